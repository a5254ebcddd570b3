<?xml version="1.0" encoding="UTF-8"?>
<registry>
    <comment>A small registry for tests to change. Each thing has a line of its own.</comment>
    <types>
        <type category="basetype" name="void"/>
        <type category="basetype" name="char"/>
        <type category="basetype" name="size_t"/>
        <type category="basetype" name="int32_t"/>
        <type category="basetype" name="uint32_t"/>
        <type category="basetype" name="uint64_t"/>
        <type category="define">typedef <type>int32_t</type> <name>cl_int</name>;</type>
        <type category="define">typedef <type>uint32_t</type> <name>cl_uint</name>;</type>
        <type category="define">typedef <type>uint64_t</type> <name>cl_ulong</name>;</type>
        <type category="define">typedef <type>cl_ulong</type> <name>cl_bitfield</name>;</type>
        <type category="define">typedef <type>cl_bitfield</type> <name>cl_gadget_flags</name>;</type>
        <type category="define">typedef <type>cl_bitfield</type> <name>cl_spin_flags_ext</name>;</type>
        <type category="define">typedef <type>cl_uint</type> <name>cl_gadget_info</name>;</type>
        <type category="define">typedef <type>cl_uint</type> <name>cl_gadget_count</name>;</type>
        <type category="define">typedef <type>cl_uint</type> <name>cl_fold_state_ext</name>;</type>
        <type category="define">typedef struct _cl_gadget* <name>cl_gadget</name>;</type>
        <type category="define">#define <name>CL_MAKE_GADGET_ID</name>(high, low) ((high &lt;&lt; 8) | low)</type>
        <type category="struct" name="cl_gadget_desc">
            <member><type>size_t</type> <name>width</name></member>
            <member><type>size_t</type> <name>height</name></member>
        </type>
    </types>
    <enums name="ErrorCodes.0" vendor="Test" start="0" end="-9">
        <enum value="0" name="CL_SUCCESS"/>
        <enum value="-1" name="CL_INVALID_GADGET"/>
    </enums>
    <enums name="cl_gadget_flags" vendor="Test" type="bitmask">
        <enum bitpos="0" name="CL_GADGET_SHINY"/>
        <enum bitpos="1" name="CL_GADGET_HEAVY"/>
    </enums>
    <enums name="cl_spin_flags_ext" vendor="Test" type="bitmask">
        <enum bitpos="0" name="CL_SPIN_LEFT_EXT"/>
        <enum bitpos="1" name="CL_SPIN_RIGHT_EXT"/>
    </enums>
    <enums name="cl_fold_state_ext" vendor="Test">
        <enum value="0" name="CL_FOLD_STATE_OPEN_EXT"/>
        <enum value="1" name="CL_FOLD_STATE_PENDING_EXT"/>
    </enums>
    <enums name="enums.1000" vendor="Test" start="0x1000" end="0x100F">
        <enum value="0x1000" name="CL_GADGET_NAME"/>
        <enum value="0x1001" name="CL_GADGET_SIZE"/>
        <enum value="0x1002" name="CL_GADGET_SPIN_RATE_LIMIT_EXT"/>
    </enums>
    <commands>
        <command>
            <proto><type>cl_int</type> <name>clFillGadget</name></proto>
            <param><type>cl_gadget</type> <name>gadget</name></param>
            <param><type>size_t</type> <name>offset</name></param>
            <param><type>size_t</type> <name>length</name></param>
            <param><type>cl_gadget_count</type> <name>repeats</name></param>
        </command>
        <command>
            <proto><type>cl_int</type> <name>clGetGadgetInfo</name></proto>
            <param><type>cl_gadget</type> <name>subject</name></param>
            <param><type>cl_gadget_info</type> <name>param_name</name></param>
            <param><type>size_t</type> <name>param_value_size</name></param>
            <param><type>void</type>* <name>param_value</name></param>
            <param><type>size_t</type>* <name>param_value_size_ret</name></param>
        </command>
        <command>
            <proto><type>cl_int</type> <name>clSpinGadgetEXT</name></proto>
            <param><type>cl_spin_flags_ext</type> <name>flags</name></param>
        </command>
    </commands>
    <feature api="opencl" name="CL_VERSION_1_0" number="1.0">
        <require>
            <type name="cl_gadget"/>
            <type name="cl_gadget_desc"/>
            <command name="clGetGadgetInfo"/>
        </require>
        <require comment="Gadget APIs">
            <command name="clFillGadget"/>
        </require>
        <require comment="Error codes">
            <enum name="CL_SUCCESS"/>
            <enum name="CL_INVALID_GADGET"/>
        </require>
        <require comment="cl_gadget_flags">
            <enum name="CL_GADGET_SHINY"/>
            <enum name="CL_GADGET_HEAVY"/>
        </require>
        <require comment="cl_gadget_info">
            <enum name="CL_GADGET_NAME"/>
            <enum name="CL_GADGET_SIZE"/>
        </require>
    </feature>
    <feature api="opencl" name="CL_VERSION_1_2" number="1.2">
        <require comment="Later APIs">
        </require>
    </feature>
    <extensions>
        <extension name="cl_ext_spin" revision="1.0.0" supported="opencl">
            <require>
                <command name="clSpinGadgetEXT"/>
            </require>
            <require comment="cl_spin_flags_ext">
                <enum name="CL_SPIN_LEFT_EXT"/>
                <enum name="CL_SPIN_RIGHT_EXT"/>
            </require>
            <require comment="cl_gadget_info">
                <enum name="CL_GADGET_SPIN_RATE_LIMIT_EXT"/>
            </require>
        </extension>
        <extension name="cl_ext_fold" revision="0.9.1" supported="opencl" experimental="true">
            <require comment="cl_fold_state_ext">
                <enum name="CL_FOLD_STATE_OPEN_EXT"/>
                <enum name="CL_FOLD_STATE_PENDING_EXT"/>
            </require>
        </extension>
    </extensions>
</registry>
