//! No text panics the declaration parsers, and what parses prints as text that parses the same.
#![no_main]

use clasp_generator::cdecl;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for parse in [cdecl::parse_declaration, cdecl::parse_parameter] {
        if let Ok(parsed) = parse(text) {
            assert_eq!(parse(&parsed.to_string()), Ok(parsed));
        }
    }
    _ = cdecl::parse_typedef(text);
    _ = cdecl::parse_macro(text);
});
