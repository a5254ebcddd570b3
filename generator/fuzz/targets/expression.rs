//! No text panics the expression parsers, and what parses prints as text that parses the same.
#![no_main]

use clasp_generator::expr;
use clasp_generator::registry::Depends;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(parsed) = expr::parse(text) {
        assert_eq!(expr::parse(&parsed.to_string()), Ok(parsed));
    }
    if let Ok(parsed) = Depends::parse(text) {
        assert_eq!(Depends::parse(&parsed.to_string()), Ok(parsed));
    }
});
