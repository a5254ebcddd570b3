<?xml version="1.0" encoding="UTF-8"?>
<registry>
    <comment>A small registry with one of each form that the real ones use.</comment>
    <types>
        <type category="include" name="stdint">#include &lt;stdint.h&gt;</type>
        <type category="include" name="paint.h">#include &lt;paint.h&gt;</type>
        <type category="include" requires="paint.h" name="PaintBrush"/>
        <type category="basetype" name="void"/>
        <type category="basetype" name="char"/>
        <type category="basetype" name="unsigned char"/>
        <type category="basetype" name="size_t"/>
        <type category="basetype" name="intptr_t"/>
        <type category="basetype" name="int32_t"/>
        <type category="basetype" name="uint32_t"/>
        <type category="basetype" name="uint64_t"/>
        <type category="define" requires="stdint">typedef <type>int32_t</type> <name>cl_int</name> __attribute__((aligned(4)));</type>
        <type category="define" requires="stdint">typedef <type>uint32_t</type> <name>cl_uint</name> __attribute__((aligned(4)));</type>
        <type category="define" requires="stdint">typedef <type>uint64_t</type> <name>cl_ulong</name> __attribute__((aligned(8)));</type>
        <type category="define">typedef <type>cl_ulong</type> <name>cl_bitfield</name>;</type>
        <type category="define">typedef <type>cl_bitfield</type> <name>cl_widget_flags</name></type>
        <type category="define">typedef <type>cl_uint</type> <name>cl_widget_shape</name>;</type>
        <type category="define">typedef struct _cl_widget * <name>cl_widget</name>;</type>
        <type category="define">#define <name>CL_WIDGET_MASK</name> ((1 &lt;&lt; CL_WIDGET_BITS) - 1)</type>
        <type category="define">#define <name>CL_MAKE_WIDGET_ID</name>(high, low) \
            (((high) &lt;&lt; CL_WIDGET_BITS) | ((low) &amp; CL_WIDGET_MASK))</type>
        <type category="define" name="CL_WIDGET_TAG">#if INTPTR_MAX == INT32_MAX
#define CL_WIDGET_TAG ((intptr_t)0x1234)
#else
#define CL_WIDGET_TAG ((intptr_t)0x123456789)
#endif</type>
        <type category="struct" name="cl_widget_desc">
            <member><type>cl_uint</type> <name>width</name></member>
            <member><type>char</type><name>label</name>[<enum>CL_WIDGET_LABEL_SIZE</enum>]</member>
            <member>union { cl_widget parent; cl_widget owner; }</member>
        </type>
    </types>
    <enums name="Constants" vendor="Test">
        <enum value="10" name="CL_WIDGET_BITS"/>
        <enum value="(CL_WIDGET_BITS * 2)" name="CL_WIDGET_LABEL_SIZE"/>
        <enum value="1.5e-3f" name="CL_WIDGET_EPSILON"/>
    </enums>
    <enums name="ErrorCodes.0" vendor="Test" start="0" end="-9">
        <enum value="0" name="CL_SUCCESS"/>
        <enum value="-1" name="CL_INVALID_WIDGET"/>
        <unused start="-2" end="-9"/>
    </enums>
    <enums name="cl_widget_flags" vendor="Test" type="bitmask">
        <enum bitpos="0" name="CL_WIDGET_SHINY"/>
        <enum bitpos="40" name="CL_WIDGET_HEAVY" comment="Größer &amp; schwerer"/>
    </enums>
    <enums name="enums.1000" vendor="Test" start="0x1000" end="0x100F">
        <enum value="0x1000" name="CL_WIDGET_SHAPE_ROUND"/>
        <enum value="0x1001" name="CL_WIDGET_SHAPE_SQUARE"/>
        <enum value="0x1002" name="CL_WIDGET_SHAPE_STAR_EXT"/>
    </enums>
    <commands>
        <command suffix="CL_API_SUFFIX__VERSION_1_0">
            <proto><type>cl_widget</type> <name>clCreateWidget</name></proto>
            <param><type>cl_widget_flags</type> <name>flags</name></param>
            <param>const <type>cl_widget_desc</type>* <name>desc</name></param>
            <param>void (CL_CALLBACK* <name>pfn_notify</name>)(const char* note, void* parts[], size_t)</param>
            <param><type>cl_int</type>* <name>errcode_ret</name></param>
        </command>
        <command suffix="CL_API_SUFFIX__VERSION_1_2">
            <proto><type>cl_int</type> <name>clResetWidgets</name></proto>
            <param><type>void</type></param>
        </command>
        <command>
            <proto><type>cl_int</type> <name>clPaintWidgetEXT</name></proto>
            <param><type>cl_widget</type> <name>widget</name></param>
            <param>const <type>unsigned char</type>** <name>colours</name></param>
        </command>
    </commands>
    <feature api="opencl" name="CL_VERSION_1_0" number="1.0">
        <require>
            <type name="cl_widget"/>
            <type name="cl_widget_desc"/>
            <command name="clCreateWidget"/>
        </require>
        <require comment="Error codes">
            <enum name="CL_SUCCESS"/>
            <enum name="CL_INVALID_WIDGET"/>
        </require>
        <require comment="cl_widget_flags">
            <enum name="CL_WIDGET_SHINY"/>
            <enum name="CL_WIDGET_HEAVY"/>
        </require>
        <require comment="cl_widget_shape">
            <enum name="CL_WIDGET_SHAPE_ROUND"/>
            <enum name="CL_WIDGET_SHAPE_SQUARE"/>
        </require>
    </feature>
    <feature api="opencl" name="CL_VERSION_1_2" number="1.2">
        <require>
            <command name="clResetWidgets"/>
        </require>
    </feature>
    <extensions>
        <extension name="cl_ext_star" revision="1.0.0" supported="opencl" ratified="opencl">
            <require comment="cl_widget_shape">
                <enum name="CL_WIDGET_SHAPE_STAR_EXT"/>
            </require>
        </extension>
        <extension name="cl_ext_paint" revision="0.9.1" supported="opencl" depends="CL_VERSION_1_2+cl_ext_star" experimental="true">
            <require>
                <command name="clPaintWidgetEXT"/>
            </require>
        </extension>
    </extensions>
</registry>
