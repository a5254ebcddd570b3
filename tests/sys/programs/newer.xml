<!-- before </types> -->
<type category="define">typedef struct _cl_loom_acme* <name>cl_loom_acme</name>;</type>
<type category="define">typedef <type>cl_uint</type> <name>cl_loom_info_acme</name>;</type>
<type category="define">typedef <type>cl_bitfield</type> <name>cl_loom_flags_acme</name>;</type>
<type category="define">typedef <type>cl_properties</type> <name>cl_loom_properties_acme</name>;</type>
<type category="struct" name="cl_loom_desc_acme">
    <member><type>cl_ulong</type> <name>match</name></member>
    <member><type>cl_float</type> <name>tension</name>[3]</member>
</type>

<!-- before <commands -->
<enums name="enums.acme" vendor="Acme">
    <enum value="0x7F00" name="CL_LOOM_WIDTH_ACME"/>
    <enum value="0x7F01" name="CL_DEVICE_LOOM_COUNT_ACME"/>
    <enum value="0x7F02" name="CL_LOOM_COLOUR_ACME"/>
    <enum value="0x7F03" name="CL_SOMETHING_ACME"/>
    <enum value="-7000" name="CL_INVALID_LOOM_ACME"/>
</enums>
<enums name="cl_loom_flags_acme" vendor="Acme" type="bitmask">
    <enum bitpos="63" name="CL_LOOM_3D_ACME"/>
    <enum bitpos="0" name="CL_LOOM_FAST_ACME"/>
</enums>

<!-- before </commands> -->
<command>
    <proto><type>cl_int</type> <name>clRestPlatform</name></proto>
    <param><type>cl_platform_id</type> <name>function</name></param>
</command>
<command>
    <proto><type>cl_loom_acme</type> <name>clCreateLoomACME</name></proto>
    <param>const <type>cl_loom_properties_acme</type>* <name>type</name></param>
    <param><type>cl_loom_flags_acme</type> <name>code</name></param>
    <param>const <type>cl_loom_desc_acme</type>* <name>self</name></param>
    <param><type>cl_int</type>* <name>errcode_ret</name></param>
</command>
<command>
    <proto><type>cl_int</type> <name>clGetLoomInfoACME</name></proto>
    <param><type>cl_loom_acme</type> <name>loom</name></param>
    <param><type>cl_loom_info_acme</type> <name>param_name</name></param>
    <param><type>size_t</type> <name>param_value_size</name></param>
    <param><type>void</type>* <name>param_value</name></param>
    <param><type>size_t</type>* <name>param_value_size_ret</name></param>
</command>

<!-- before <extensions -->
<feature api="opencl" name="CL_VERSION_9_0" number="9.0">
    <require><command name="clRestPlatform"/></require>
</feature>

<!-- before </extensions> -->
<extension name="cl_acme_loom" revision="1.0.0" supported="opencl">
    <require>
        <type name="cl_loom_acme"/>
        <type name="cl_loom_info_acme"/>
        <type name="cl_loom_flags_acme"/>
        <type name="cl_loom_properties_acme"/>
        <type name="cl_loom_desc_acme"/>
        <command name="clCreateLoomACME"/>
        <command name="clGetLoomInfoACME"/>
        <enum name="CL_SOMETHING_ACME"/>
    </require>
    <require comment="cl_loom_info_acme"><enum name="CL_LOOM_WIDTH_ACME"/></require>
    <require comment="cl_device_info"><enum name="CL_DEVICE_LOOM_COUNT_ACME"/></require>
    <require comment="cl_loom_properties_acme"><enum name="CL_LOOM_COLOUR_ACME"/></require>
    <require comment="cl_loom_flags_acme">
        <enum name="CL_LOOM_3D_ACME"/>
        <enum name="CL_LOOM_FAST_ACME"/>
    </require>
    <require comment="Error codes"><enum name="CL_INVALID_LOOM_ACME"/></require>
</extension>
