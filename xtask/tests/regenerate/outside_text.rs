//! Text from the registry stays text.

use crate::checkout::{Checkout, SMALL, mentions, with};

const PAYLOAD: &str = "*/ \"#; fn smuggled() {} &#10;&#10;```&#10;smuggled();&#10;```&#10;&#10;    \
    smuggled() &lt;script&gt; [smuggled](x) &#13;&#27;[2J&#x202e;";

fn steers(c: char) -> bool {
    (c.is_control() && c != '\n') || c == '\u{202e}'
}

/// The crate takes names and numbers from the registry, and none of its prose.
#[test]
fn prose_reaches_neither_the_crate_nor_the_terminal_as_code() {
    let mut xml = SMALL.replace(r#"comment="Größer &amp; schwerer""#, "");
    for element in ["<type ", "<enum ", "<enums ", "<command ", "<feature ", "<extension "] {
        xml = xml.replace(element, &format!("{element}comment='{PAYLOAD}' "));
    }
    for attribute in [
        "vendor=\"Test\"",
        "name=\"enums.1000\"",
        "suffix=\"CL_API_SUFFIX__VERSION_1_0\"",
        "requires=\"paint.h\"",
    ] {
        let (key, _) = attribute.split_once('=').unwrap();
        xml = xml.replace(attribute, &format!("{key}='{PAYLOAD}'"));
    }
    xml = xml.replace("<require>", &format!("<require comment='{PAYLOAD}' condition='{PAYLOAD}'>"));
    let checkout = Checkout::new();
    assert!(!checkout.run_on(xml).expect(0, &[]).text.contains(steers));
    let files = checkout.files("out");
    assert!(!mentions(&files, "smuggled"));
    assert!(!files.values().any(|text| text.contains(steers)));
}

#[test]
fn a_name_that_is_no_identifier_is_left_out() {
    let checkout = Checkout::generated();
    for name in [PAYLOAD, "../../smuggled"] {
        for (addition, marker) in [
            (format!("<enum name='{name}' value='1'/>"), "</enums>"),
            (
                format!("<type category='struct' name='{name}'><member>int a</member></type>"),
                "</types>",
            ),
            (format!("<extension name='{name}'/>"), "</extensions>"),
            (format!("<feature api='opencl' name='{name}' number='9.0'/>"), "<extensions>"),
        ] {
            let run = checkout.run_on(with(&addition, marker).0).expect(0, &["no C identifier"]);
            assert!(!run.text.contains(steers), "{:?}", run.text);
            assert!(checkout.files("out") == checkout.files("generated"));
        }
    }
}

#[test]
fn an_error_quotes_the_file_harmlessly() {
    let checkout = Checkout::new();
    for (addition, code) in [("</a\x1b[2J>", 2), (&format!("<enum name='{PAYLOAD}'/>"), 0)] {
        let run = checkout.run_on(with(addition, "</require>").0).expect(code, &["\u{fffd}[2J"]);
        assert!(!run.text.contains(steers), "{:?}", run.text);
    }
}
