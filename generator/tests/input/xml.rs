use clasp_generator::cdecl::Macro;
use clasp_generator::registry::{Registry, TypeKind, Value};
use clasp_generator::xml::{self, MAX_ATTRIBUTES, MAX_DEPTH, MAX_NODES};

const SMALL: &str = include_str!("../data/small.xml");
const FEATURE: &str = r#"<feature api="opencl" name="CL_VERSION_1_0" number="1.0"/>"#;

/// A registry with `content` on line 2.
fn holding(content: &str) -> String {
    format!("<registry>{FEATURE}\n{content}\n</registry>")
}

fn parse(text: &str) -> Registry {
    xml::parse(text.as_bytes(), "cl.xml").unwrap()
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, start: &str, cause: &str) {
    let message = xml::parse(bytes.as_ref(), "cl.xml").unwrap_err().to_string();
    assert!(message.starts_with(start) && message.contains(cause), "{message}");
}

#[test]
fn reads_each_form() {
    let registry = parse(SMALL);
    assert_eq!(registry.unknown, []);
    let kind = |name| &registry.types.iter().find(|ty| ty.name == name).unwrap().kind;
    assert_eq!((kind("paint.h"), kind("PaintBrush")), (&TypeKind::Header, &TypeKind::Foreign));
    assert!(matches!(kind("cl_ulong"), TypeKind::Typedef { align: Some(8), .. }));
    assert!(matches!(kind("CL_WIDGET_TAG"), TypeKind::Macro(Macro::ByPointerWidth { .. })));
    let TypeKind::Struct(members) = kind("cl_widget_desc") else { panic!() };
    let members: Vec<_> = members.iter().map(|member| member.declaration.to_string()).collect();
    let union = "union { cl_widget parent; cl_widget owner; }";
    assert_eq!(members, ["cl_uint width", "char label[CL_WIDGET_LABEL_SIZE]", union]);

    let heavy = &registry.enum_blocks[2].constants[1];
    assert_eq!(
        (&heavy.value, heavy.comment.as_deref()),
        (&Value::Bit(40), Some("Größer & schwerer"))
    );
    assert!(SMALL.lines().nth(heavy.line as usize - 1).unwrap().contains(&heavy.name));

    let callback = registry.commands[0].signature.parameters[2].to_string();
    assert_eq!(callback, "void (CL_CALLBACK* pfn_notify)(const char* note, void** parts, size_t)");
    assert_eq!(registry.commands[1].signature.parameters, []);
    let paint = &registry.extensions[1];
    assert_eq!(
        (paint.revision, paint.experimental, paint.ratified),
        (Some([0, 9, 1]), true, false)
    );
}

#[test]
fn reads_the_spellings_of_older_releases() {
    let registry = parse(&holding(
        r#"<types><type category="struct" name="s"><member>#ifdef __GNUC__
            __extension__ /* why */
            #endif
            union { int a; }</member></type></types>
        <enums name="e" commant="note"/>
        <extensions><extension name="cl_x" requires="cl_a,cl_b" provisional="true">
            <require feature="CL_VERSION_1_0"><require><enum name="CL_A"/></require></require>
        </extension></extensions>"#,
    ));
    assert_eq!((registry.types.len(), registry.unknown.len()), (1, 0));
    assert_eq!(registry.enum_blocks[0].comment.as_deref(), Some("note"));
    let extension = &registry.extensions[0];
    assert!(extension.experimental);
    assert_eq!(extension.depends.as_ref().unwrap().to_string(), "cl_a+cl_b");
    assert_eq!(extension.requires[1].references[0].name, "CL_A");
}

#[test]
fn lists_what_it_does_not_know() {
    for (content, what, item) in [
        ("<formats/>", "unknown element <formats>", None),
        (r#"<enums name="e" width="64"/>"#, "unknown attribute `width`", None),
        ("<commands>stray</commands>", "unknown text `stray`", None),
        (
            r#"<types><type category="class" name="cl_h"/></types>"#,
            "category `class`",
            Some("cl_h"),
        ),
        (r#"<enums name="e"><enum name="CL_S" value='"s"'/></enums>"#, "cannot read", Some("CL_S")),
        (r#"<enums name="e"><enum name="a b" value="1"/></enums>"#, "no C identifier", Some("a b")),
        (
            r#"<types><type category="struct" name="s"><member>int a : 3</member></type></types>"#,
            "found `:`",
            Some("s"),
        ),
    ] {
        let [unknown] = &parse(&holding(content)).unknown[..] else { panic!("{content}") };
        assert!(unknown.what.contains(what), "{unknown}");
        assert_eq!((unknown.line, unknown.item.as_deref()), (2, item));
    }
}

#[test]
fn a_wrong_item_is_left_out_with_its_line() {
    for (content, cause, item) in [
        (r#"<enums><enum value="1"/></enums>"#, "no attribute `name`", None),
        (r#"<enums><enum name="A" value="0xZ"/></enums>"#, "not a number", Some("A")),
        (r#"<enums><enum name="A" bitpos="64"/></enums>"#, "overflows", Some("A")),
        (r#"<enums><enum name="A" value="1" bitpos="0"/></enums>"#, "more than one", Some("A")),
        (r#"<enums><enum name="A" offset="1" extends="t"/></enums>"#, "offset", Some("A")),
        (r#"<types><type>typedef int <name>t</name>"/></type></types>"#, "never closed", Some("t")),
        ("<commands><command/></commands>", "<proto>", None),
        (r#"<commands><command name="a" alias="b"/></commands>"#, "not defined", Some("a")),
        (r#"<feature api="opencl" name="F" number="one"/>"#, "number `one`", Some("F")),
        (
            r#"<extensions><extension name="e" revision="1.1024.0"/></extensions>"#,
            "overflows",
            Some("e"),
        ),
        (r#"<extensions><extension name="e" depends="a+"/></extensions>"#, "dependencies", None),
    ] {
        let [unknown] = &parse(&holding(content)).unknown[..] else { panic!("{content}") };
        assert!(unknown.what.contains(cause), "{unknown}");
        assert_eq!((unknown.line, unknown.item.as_deref()), (2, item));
    }
}

#[test]
fn malformed_content_names_its_line() {
    for (content, cause) in [
        ("<types></enums>", "not well-formed"),
        (r#"<enums name="a" name="b"/>"#, "not well-formed"),
        ("<comment>&nbsp;</comment>", "&nbsp;"),
        ("</registry><registry>", "after the end"),
    ] {
        assert_refused(holding(content), "cl.xml:2: ", cause);
    }
    assert_refused(b"<registry>\n\xe9</registry>", "cl.xml:2: ", "UTF-8");
}

#[test]
fn no_cut_of_a_file_passes_for_a_whole_one() {
    let whole = SMALL.trim_end().as_bytes();
    for length in (0..whole.len()).step_by(7) {
        assert_refused(&whole[..length], "cl.xml:", "");
    }
}

#[test]
fn size_and_nesting_have_limits() {
    let attributes: String = (0..=MAX_ATTRIBUTES).map(|n| format!(" a{n}=''")).collect();
    for content in ["<a>".repeat(MAX_DEPTH), "<a/>".repeat(MAX_NODES), format!("<a{attributes}/>")]
    {
        assert_refused(holding(&content), "cl.xml:2: ", "limit");
    }
}

#[test]
fn entities_are_bounded_and_never_fetched() {
    let with = |declarations: &str, content| {
        format!("<!DOCTYPE registry [{declarations}]>{}", holding(content))
    };
    let block = r#"<enums name="&a;&a;"/>"#;
    assert_eq!(
        parse(&with("<!-- <!ENTITY b 'z'> --><!ENTITY b 'x'><!ENTITY a \"&b;&#121;\">", block))
            .enum_blocks[0]
            .name,
        "xyxy"
    );

    let doubling: String =
        (0..40).map(|n| format!("<!ENTITY e{} '&e{n};&e{n};'>", n + 1)).collect();
    assert_refused(with(&format!("<!ENTITY e0 'ha'>{doubling}"), ""), "cl.xml:1: ", "limit");
    let large = format!("<!ENTITY a '{}'>", "x".repeat(400_000));
    assert_refused(with(&large, block), "cl.xml:2: ", "limit");
    assert_refused(with("<!ENTITY a '&a;'>", block), "cl.xml:1: ", "&a;");
    assert_refused(with("<!ENTITY a SYSTEM 'Cargo.toml'>", block), "cl.xml:2: ", "fetched");
}

#[test]
fn free_text_is_one_visible_line() {
    let registry = parse(&holding("<enums name='a&#10;\t b&#27;[2J&#x202e;'/>"));
    assert_eq!(registry.enum_blocks[0].name, "a b\u{fffd}[2J\u{fffd}");
}
