<?xml version="1.0" encoding="UTF-8"?>
<!-- The forms that the schema allows and the releases do not use. -->
<registry>
    <platforms><platform name="desk" protect="CL_DESK" comment=""/></platforms>
    <tags><tag name="EXT" author="Test" contact="Test"/></tags>
    <types>
        <type category="basetype">typedef int32_t <name>cl_int</name>;</type>
        <type>typedef uint32_t <name>cl_tone</name>;</type>
        <type api="gl">typedef float <name>cl_tone</name>;</type>
        <type category="bitmask" bitvalues="x">typedef uint64_t <name>cl_stops</name>;</type>
        <type category="handle" parent="none">typedef struct _cl_organ* <name>cl_organ</name>;</type>
        <type category="enum" name="cl_pitch"/>
        <type name="cl_tone_ext" alias="cl_tone" deprecated="aliased"/>
        <type category="union" name="cl_note">
            <member selection="CL_PITCH_LOW">cl_pitch <name>pitch</name></member>
            <member optional="true">void* <name>sample</name></member>
        </type>
        <type category="funcpointer" name="cl_listener">
            <proto><type>void</type></proto>
            <param><type>cl_organ</type> <name>organ</name></param>
        </type>
        <type category="funcpointer">typedef void (<apientry/>* <name>cl_echo</name>)(cl_organ organ);</type>
    </types>
    <enums group="ErrorCodes.0"><enum name="CL_OUT_OF_TUNE" value="-1"/></enums>
    <enums name="cl_pitch" type="enum" bitwidth="32"><enum name="CL_PITCH_LOW" value="0"/></enums>
    <enums start="1" end="9" group="cl_tone">
        <enum name="CL_TONE_WARM" value="1" type="u"/>
        <enum name="CL_TONE_MELLOW" alias="CL_TONE_WARM" deprecated="aliased"/>
        <enum name="CL_PITCH_HIGH" value="2" group="cl_pitch"/>
        <unused start="3" vendor="Test"/>
    </enums>
    <commands>
        <command name="clPlayEXT" alias="clPlay"/>
        <command errorcodes="CL_OUT_OF_TUNE">
            <proto><type>cl_int</type> <name>clPlay</name></proto>
            <param len="1" optional="true">const <type>cl_note</type>* <name>note</name></param>
            <param api="gl"><type>cl_int</type> <name>other</name></param>
            <param><type>cl_listener</type> <name>listener</name></param>
            <description>Plays.</description>
        </command>
    </commands>
    <feature api="opencl" name="CL_VERSION_1_0" number="1.0" sortorder="1">
        <require profile="full"><command name="clPlay"/></require>
    </feature>
    <feature api="opencl" name="CL_VERSION_2_0" number="2.0">
        <remove><command name="clPlay"/></remove>
    </feature>
    <extensions>
        <extension name="cl_ext_play" revision="1.0.0" number="1" author="EXT" supported="gl|opencl" deprecatedby="">
            <require api="opencl">
                <command name="clPlayEXT"/>
                <enum name="CL_STOPS_ALL_EXT" bitpos="3" extends="cl_stops"/>
            </require>
        </extension>
        <extension name="cl_ext_unborn" revision="0.0.0" supported="disabled">
            <require><command name="clNothingEXT"/></require>
        </extension>
    </extensions>
</registry>
