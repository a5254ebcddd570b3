//! Each rule of `diff`, on one small change to a small registry.

use clasp_generator::diff::{Bump, Diff, Format, Rule};
use clasp_generator::model::Model;
use clasp_generator::overlay::Overlay;
use clasp_generator::resolve::{Strictness, resolve};
use clasp_generator::xml;

const GADGETS: &str = include_str!("data/gadgets.xml");
const QUERIES: &str = "[queries.types]\nCL_GADGET_SIZE = \"cl_uint\"\n";

type Edits<'a> = &'a [(&'a str, &'a str)];

fn model(xml: &str, queries: &str) -> Model {
    let registry = xml::parse(xml.as_bytes(), "gadgets.xml").unwrap();
    let overlay = Overlay::parse(&[("queries.toml", queries)]).unwrap();
    resolve(&registry, &overlay, Strictness::Lenient).unwrap().0
}

fn edited(edits: Edits) -> String {
    edits.iter().fold(GADGETS.to_owned(), |xml, (from, to)| {
        assert!(xml.contains(from), "the registry has no `{from}`");
        xml.replace(from, to)
    })
}

fn without(xml: &str, word: &str) -> String {
    xml.split_inclusive('\n').filter(|line| !line.contains(word)).collect()
}

fn between(old: &str, new: &str) -> Diff {
    Diff::between(&model(old, QUERIES), &model(new, QUERIES))
}

#[track_caller]
fn expect(diff: Diff, expected: &[&str]) -> Diff {
    let found = diff.changes.iter().map(|change| format!("{} {}", change.rule.id(), change.name));
    assert_eq!(found.collect::<Vec<_>>(), expected);
    diff
}

#[track_caller]
fn check(edits: Edits, expected: &[&str]) -> Diff {
    expect(between(GADGETS, &edited(edits)), expected)
}

#[test]
fn order_comments_spacing_and_parameter_names_are_no_change() {
    let (shiny, heavy) = (r#""0" name="CL_GADGET_SHINY""#, r#""1" name="CL_GADGET_HEAVY""#);
    let edits = [
        (shiny, "SWAP"),
        (heavy, shiny),
        ("SWAP", heavy),
        ("<commands>", "<!-- New. --><commands>"),
        ("    ", "\t"),
        (">offset<", ">start<"),
        ("high", "upper"),
        ("0x1001", "4097"),
    ];
    assert_eq!(check(&edits, &[]).verdict().bump, Bump::None);
}

#[test]
fn a_remove_is_a_silent_break() {
    let remove = r#"<remove><command name="clFillGadget"/></remove><require comment="Later"#;
    let diff = check(&[(r#"<require comment="Later"#, remove)], &["withdrawn clFillGadget"]);
    assert_eq!(diff.changes[0].after.as_deref(), Some("removed by OpenCL 1.2"));
}

#[test]
fn a_shortened_suffix_is_a_rename_even_where_the_constant_gets_its_type() {
    let claim = |value| {
        let claim = format!(
            r#"<enums><enum name="CL_GADGET_SIZE_DRAFT" value="{value}"/></enums><commands>"#
        );
        without(GADGETS, "CL_GADGET_SIZE").replace("<commands>", &claim)
    };
    let rules = |value| {
        between(&claim(value), GADGETS).changes.iter().map(|it| it.rule).collect::<Vec<_>>()
    };
    assert_eq!(rules("0x1001")[0], Rule::Renamed);
    assert_eq!(rules("0x1009"), [Rule::Removed, Rule::Added]);
}

#[test]
fn a_changed_value_is_silent() {
    let diff = check(&[("0x1001", "0x1009")], &["value-changed CL_GADGET_SIZE"]);
    let change = &diff.changes[0];
    assert_eq!(
        (change.before.as_deref(), change.after.as_deref()),
        (Some("0x1001"), Some("0x1009"))
    );
    assert_eq!(change.rust, ["info::gadget::Size", "GadgetInfo::SIZE", "raw::CL_GADGET_SIZE"]);
    assert_eq!(change.providers, ["CL_VERSION_1_0"]);
    assert_eq!(diff.verdict().bump, Bump::Major);
    check(&[("&lt; 8", "&lt; 9")], &["value-changed CL_MAKE_GADGET_ID"]);
    check(&[("(high, low)", "(low, high)")], &["value-changed CL_MAKE_GADGET_ID"]);
}

#[test]
fn a_new_revision_can_give_a_number_another_meaning() {
    let expected = [
        "value-reused CL_FOLD_STATE_PENDING_EXT",
        "removed CL_FOLD_STATE_PENDING_EXT",
        "added CL_FOLD_STATE_SHUT_EXT",
        "revision-changed cl_ext_fold",
    ];
    let diff = check(&[("PENDING", "SHUT"), ("0.9.1", "0.9.2")], &expected);
    assert!(diff.changes.iter().all(|change| change.experimental));
    assert_eq!((diff.verdict().breaking, diff.verdict().bump), (true, Bump::Minor));
}

#[test]
fn a_rename_needs_the_same_provider_or_a_like_name() {
    check(&[("SHINY", "GLOSSY")], &["renamed CL_GADGET_SHINY"]);
    let expected = ["renamed CL_GADGET_SPIN_RATE_LIMIT_EXT", "revision-changed cl_ext_spin"];
    check(&[("RATE_LIMIT", "RATE_MAX"), ("1.0.0", "1.1.0")], &expected);
    check(&[("clFillGadget", "clFillWholeGadget")], &["renamed clFillGadget"]);
    check(&[("clFillGadget", "clPolishThing")], &["removed clFillGadget", "added clPolishThing"]);
}

#[test]
fn two_flags_that_share_a_bit_are_no_rename() {
    let (old, new) = (without(GADGETS, "CL_SPIN_LEFT"), without(GADGETS, "SHINY"));
    expect(between(&old, &new), &["removed CL_GADGET_SHINY", "added CL_SPIN_LEFT_EXT"]);
}

#[test]
fn a_new_parameter_is_marked_and_a_renamed_one_beside_it_is_not() {
    let two = "<name>start</name></param><param><type>cl_int</type> <name>mode</name>";
    let diff = check(&[("<name>offset</name>", two)], &["signature-changed clFillGadget"]);
    assert_eq!(diff.changes[0].details, ["+ parameter 3: cl_int mode"]);
    assert!(diff.render(Format::Text).contains("\x1b[32m+ parameter 3: cl_int mode"));
}

#[test]
fn members_of_one_type_that_change_places_are_silent() {
    check(
        &[(">offset<", ">X<"), (">length<", ">offset<"), (">X<", ">length<")],
        &["order-changed clFillGadget"],
    );
    check(
        &[("width", "SWAP"), ("height", "width"), ("SWAP", "height")],
        &["order-changed cl_gadget_desc"],
    );
}

#[test]
fn fields_count_by_name() {
    let diff = check(&[("width", "breadth")], &["layout-changed cl_gadget_desc"]);
    assert_eq!(diff.changes[0].details, ["~ field 1: width -> breadth"]);
    let diff =
        expect(between(GADGETS, &without(GADGETS, "width")), &["layout-changed cl_gadget_desc"]);
    assert_eq!(diff.changes[0].details, ["- field 1: size_t width"]);
}

#[test]
fn a_type_breaks_code_only_if_rust_can_tell() {
    let parameter = "<type>cl_gadget_count</type> <name>repeats";
    check(&[(parameter, "<type>cl_uint</type> <name>repeats")], &["respelled clFillGadget"]);
    check(
        &[(parameter, "<type>cl_ulong</type> <name>repeats")],
        &["signature-changed clFillGadget"],
    );
    // The same integer, but the wrapper takes a newtype for it.
    check(
        &[(parameter, "<type>cl_gadget_info</type> <name>repeats")],
        &["signature-changed clFillGadget"],
    );
    let wider = ("cl_uint</type> <name>cl_gadget_count", "cl_ulong</type> <name>cl_gadget_count");
    check(&[wider], &["type-changed cl_gadget_count"]);
}

#[test]
fn a_query_type_from_the_overlay_shows() {
    let with = |ty| {
        Diff::between(&model(GADGETS, QUERIES), &model(GADGETS, &QUERIES.replace("cl_uint", ty)))
    };
    for ty in ["size_t", "cl_uint[]"] {
        let expected = ["query-type-changed CL_GADGET_SIZE", "path-removed clGetGadgetInfo"];
        assert_eq!(expect(with(ty), &expected).changes[1].rust, ["info::gadget::Value::U32"]);
    }
    expect(with("cl_gadget_count"), &["respelled CL_GADGET_SIZE"]);
}

#[test]
fn moves_and_promotions_are_told_apart() {
    let (later, spin) = (r#"comment="Later APIs">"#, r#"<command name="clSpinGadgetEXT"/>"#);
    let fill = r#"<command name="clFillGadget"/>"#;
    let diff = check(&[(fill, ""), (later, &format!("{later}{fill}"))], &["moved clFillGadget"]);
    assert_eq!(diff.verdict().bump, Bump::Patch);
    check(
        &[(later, &format!("{later}{spin}"))],
        &["promoted clSpinGadgetEXT", "path-added clSpinGadgetEXT"],
    );
    let expected =
        ["path-removed cl_ext_spin", "path-removed clSpinGadgetEXT", "promoted clSpinGadgetEXT"];
    let mut diff = between(GADGETS, &edited(&[(spin, ""), (later, &format!("{later}{spin}"))]));
    diff.changes.sort_by_key(|change| (change.rule, change.kind));
    expect(diff, &expected);
}

#[test]
fn an_extensions_status_is_followed() {
    let with = |attribute: &str, expected| {
        check(&[(r#"revision="1.0.0""#, &format!(r#"revision="1.0.0" {attribute}"#))], &[expected])
    };
    with(r#"promotedto="CL_VERSION_1_2""#, "promoted cl_ext_spin");
    with(r#"obsoletedby="CL_VERSION_1_2""#, "deprecated cl_ext_spin");
    with(r#"depends="CL_VERSION_1_2""#, "requirements-changed cl_ext_spin");
    assert_eq!(
        with(r#"experimental="true""#, "destabilized cl_ext_spin").verdict().bump,
        Bump::Major
    );
    check(&[(r#" experimental="true""#, "")], &["stabilized cl_ext_fold"]);
}

#[test]
fn deprecation_comes_and_goes() {
    let deprecated =
        edited(&[("Gadget APIs", "OpenCL 1.0 APIs that were deprecated in OpenCL 1.2")]);
    let diff = expect(between(GADGETS, &deprecated), &["deprecated clFillGadget"]);
    assert_eq!(diff.verdict().bump, Bump::Minor);
    expect(between(&deprecated, GADGETS), &["undeprecated clFillGadget"]);
}

/// Comparing every two of these names would take minutes.
#[test]
fn a_crowd_with_one_value_is_paired_by_name_or_not_at_all() {
    let crowd = |name: &dyn Fn(usize) -> String| {
        let line = |at| format!(r#"<enum value="7" name="{}"/>"#, name(at));
        let block = format!(
            r#"<enums name="Constants">{}</enums>"#,
            (0..3000).map(line).collect::<String>()
        );
        edited(&[("<commands>", &format!("{block}<commands>"))])
    };
    let old = crowd(&|at| format!("CL_ITEM_{at}_EXT"));
    let renames = |new: String| {
        between(&old, &new).changes.iter().filter(|change| change.rule == Rule::Renamed).count()
    };
    assert_eq!(renames(crowd(&|at| format!("CL_ITEM_{at}"))), 3000);
    assert_eq!(renames(crowd(&|at| format!("CL_OTHER_{at}"))), 0);
}

#[test]
fn outside_text_stays_text() {
    let mut diff = check(&[("0x1001", "0x1009")], &["value-changed CL_GADGET_SIZE"]);
    let text = "a\x1b]0;title\x07\n# `b` | <img src=x> @c";
    (diff.old, diff.changes[0].after) = (text.to_owned(), Some(text.to_owned()));
    diff.rust_diff = Some("+```\n+<img src=x>\n".to_owned());
    let terminal = diff.render(Format::Text);
    assert!(
        !terminal.contains("\x1b]") && !terminal.contains(['\x07']) && !terminal.contains("\n#")
    );
    let markdown = diff.render(Format::Markdown);
    assert!(
        markdown.contains("`a\u{fffd}]0;title\u{fffd} # 'b' \\| <img src=x> @c` |\n"),
        "{markdown}"
    );
    assert!(markdown.contains("\n````diff\n+```\n+<img src=x>\n````\n"));
}

#[test]
fn the_manual_lists_every_rule_with_its_severity() {
    let manual = include_str!("../../docs/diff.md");
    for rule in Rule::ALL {
        let row =
            format!("| `{}` | {} |", rule.id(), format!("{:?}", rule.severity()).to_lowercase());
        assert!(manual.contains(&row), "docs/diff.md lacks {row}");
    }
}
