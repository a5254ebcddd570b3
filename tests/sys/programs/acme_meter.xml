<!-- An experimental extension with an object, a query command, a record and a list of its own. -->
<registry>
    <types>
        <type category="define">typedef struct _cl_meter_acme* <name>cl_meter_acme</name>;</type>
        <type category="define">typedef <type>cl_uint</type> <name>cl_meter_info_acme</name>;</type>
        <type category="define">typedef <type>cl_properties</type> <name>cl_meter_properties_acme</name>;</type>
        <type category="struct" name="cl_reading_acme">
            <member><type>cl_name_version</type> <name>sensor</name></member>
            <member><type>char</type> <name>unit</name>[8]</member>
        </type>
    </types>
    <commands>
        <command>
            <proto><type>cl_meter_acme</type> <name>clCreateMeterACME</name></proto>
            <param><type>cl_command_buffer_flags_khr</type> <name>flags</name></param>
            <param>const <type>cl_meter_properties_acme</type>* <name>properties</name></param>
            <param><type>cl_int</type>* <name>errcode_ret</name></param>
        </command>
        <command>
            <proto><type>cl_int</type> <name>clGetMeterInfoACME</name></proto>
            <param><type>cl_meter_acme</type> <name>meter</name></param>
            <param><type>cl_meter_info_acme</type> <name>param_name</name></param>
            <param><type>size_t</type> <name>param_value_size</name></param>
            <param><type>void</type>* <name>param_value</name></param>
            <param><type>size_t</type>* <name>param_value_size_ret</name></param>
        </command>
    </commands>
    <extensions>
        <extension name="cl_acme_meter" revision="0.1.0" supported="opencl" experimental="true">
            <require>
                <enum name="CL_METER_READINGS_ACME" value="0x7A10" extends="cl_meter_info_acme"/>
                <enum name="CL_METER_DEVICE_ACME" value="0x7A11" extends="cl_meter_properties_acme"/>
                <enum name="CL_COMMAND_BUFFER_METER_ACME" value="0x7A12" extends="cl_command_buffer_info_khr"/>
                <command name="clCreateMeterACME"/>
                <command name="clGetMeterInfoACME"/>
            </require>
        </extension>
    </extensions>
</registry>
