//! No file panics the XML reader, and no message of its holds a control character.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let messages = match clasp_generator::xml::parse(bytes, "cl.xml") {
        Ok(registry) => registry.unknown.iter().map(ToString::to_string).collect(),
        Err(error) => error.to_string(),
    };
    assert!(!messages.contains(char::is_control), "{messages:?}");
});
