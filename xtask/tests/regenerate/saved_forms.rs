//! However an editor saves the registry, the crate is the same.

use crate::checkout::{Checkout, SMALL};

fn utf16(encode: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", SMALL.replace("UTF-8", "UTF-16"))
        .encode_utf16()
        .flat_map(encode)
        .collect()
}

/// Moves each tag's first attribute to the end.
fn reordered() -> String {
    let rotate = |part: &str| {
        let (tag, text) = part.split_once('>')?;
        let (tag, end) = tag.strip_suffix('/').map_or((tag, ">"), |tag| (tag, "/>"));
        let (name, attributes) = tag.split_once(' ').filter(|_| !tag.starts_with('?'))?;
        let (first, others) = attributes.split_once("\" ")?;
        Some(format!("{name} {others} {first}\"{end}{text}"))
    };
    let parts: Vec<_> = SMALL.split('<').map(|part| rotate(part).unwrap_or(part.into())).collect();
    parts.join("<")
}

#[test]
fn every_saved_form_gives_the_same_crate() {
    let declared = "<!DOCTYPE registry [<!ENTITY w 'Widget'>]><registry>";
    let forms: [(&str, Vec<u8>); 14] = [
        ("CRLF", SMALL.replace('\n', "\r\n").into()),
        ("CR", SMALL.replace('\n', "\r").into()),
        ("BOM", format!("\u{feff}{SMALL}").into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("tabs", SMALL.replace("    ", "\t").into()),
        ("one line", SMALL.lines().map(str::trim).collect::<Vec<_>>().join(" ").into()),
        ("a line for each tag", SMALL.replace('>', ">\n  ").replace("</", "\n</").into()),
        ("reordered attributes", reordered().into()),
        ("single quotes", SMALL.replace('"', "'").into()),
        ("character references", SMALL.replace('_', "&#95;").replace("&lt;", "&#x3C;").into()),
        ("entities", SMALL.replace("Widget", "&w;").replace("<registry>", declared).into()),
        (
            "CDATA",
            SMALL
                .replace("&lt;&lt;", "<![CDATA[<<]]>")
                .replace("typedef", "type<![CDATA[def]]>")
                .into(),
        ),
        ("comments", SMALL.replace("<name>", "<!-- <name> --><name>").into()),
    ];
    let checkout = Checkout::generated();
    for (form, bytes) in forms {
        assert_ne!(bytes, SMALL.as_bytes(), "{form}");
        checkout.run_on(bytes).expect(0, &[]);
        assert!(checkout.files("out") == checkout.files("generated"), "{form}");
    }
}
