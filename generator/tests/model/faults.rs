//! Registries that are wrong. Each fault gets its cause and its line: as an error in the current
//! release, and as a gap in any other.

use clasp_generator::emit::emit;
use clasp_generator::resolve::Strictness;

use crate::fixture::{Xml, assert_mentions};

/// `culprit` is text on the line that the message has to name.
#[track_caller]
fn assert_refused(xml: Xml, culprit: &str, cause: &str) {
    let parts = [&xml.place_of(culprit), cause];
    let error = xml.resolve(&[], Strictness::Strict).expect_err(cause);
    assert_mentions(&format!("{error:#}"), &parts);
    let (model, report) = xml.lenient(&[]);
    assert_mentions(&report.faults[0].cause, &parts);
    emit(&model).unwrap();
}

fn constants(list: &[(&str, &str)]) -> Xml {
    Xml::new().typedef("cl_uint", "cl_color").block("cl_color", list)
}

#[test]
fn a_reference_to_nothing() {
    assert_refused(constants(&[("CL_A", "CL_GONE")]), "CL_A", "the constant `CL_GONE`");
    assert_refused(constants(&[("CL_A", "cl_int")]), "CL_A", "the constant `cl_int`");
    assert_refused(Xml::new().typedef("cl_gone*", "cl_a"), "cl_a", "the type `cl_gone`");
    assert_refused(
        Xml::new().command("cl_int", "clA", &["cl_gone x"]),
        "clA",
        "the type `cl_gone`",
    );
    assert_refused(Xml::new().structure("cl_a", &["char x[CL_GONE]"]), "cl_a", "`CL_GONE`");
    for name in ["CL_GONE", "cl_gone", "clGone"] {
        assert_refused(Xml::new().version("1.0", &[("", name)]), name, "which is not defined");
    }
    let needy = Xml::new().extension("cl_khr_a", r#"depends="cl_khr_gone""#, &[]);
    assert_refused(needy, "cl_khr_a", "\"cl_khr_gone\", which is no version or extension");
}

#[test]
fn a_cycle() {
    let pair = constants(&[("CL_A", "CL_B"), ("CL_B", "(CL_A + 1)")]);
    assert_refused(pair, "\"CL_A\"", "cycle: CL_A -> CL_B -> CL_A");
    assert_refused(Xml::new().typedef("cl_a*", "cl_a"), "cl_a", "cycle: cl_a -> cl_a");
    let nested = Xml::new().structure("cl_a", &["cl_b b[2]"]).structure("cl_b", &["cl_a a"]);
    assert_refused(nested, "\"cl_a\"", "cycle: cl_a -> cl_b -> cl_a");
    let mixed = constants(&[("CL_A", "((cl_a)1)")])
        .typedef("cl_s", "cl_a")
        .structure("cl_s", &["char x[CL_A]"]);
    assert_refused(mixed, "<name>cl_a<", "cycle: cl_a -> cl_s -> CL_A -> cl_a");
}

#[test]
fn a_long_cycle_gets_a_short_message() {
    const LENGTH: usize = 20_000;
    let links: Vec<_> =
        (0..LENGTH).map(|n| (format!("CL_N{n}"), format!("CL_N{}", (n + 1) % LENGTH))).collect();
    let ring =
        constants(&links.iter().map(|(name, value)| (&name[..], &value[..])).collect::<Vec<_>>());
    assert_refused(ring, "name=\"CL_N0\"", "CL_N7 -> ... -> CL_N0");
}

#[test]
fn a_chain_of_types_past_the_limit() {
    let chain = |length: usize| {
        let start = Xml::new().typedef("int", "cl_t1");
        (1..length)
            .fold(start, |xml, n| xml.typedef(&format!("cl_t{n}"), &format!("cl_t{}", n + 1)))
    };
    assert!(chain(64).model(&[]).types.contains_key("cl_t64"));
    let xml = chain(20_000);
    let error = xml.resolve(&[], Strictness::Lenient).unwrap_err().to_string();
    assert_mentions(&error, &[&xml.place_of("<name>cl_t65<"), "nested more than 64 deep"]);
}

#[test]
fn a_value_that_overflows() {
    for (value, cause) in [
        ("0x100000000", "overflows `cl_color`"),
        ("-1", "overflows `cl_color`"),
        ("(0xFFFFFFFFFFFFFFFF + 1)", "overflows `uint64_t`"),
        ("(0xFFFFFFFFFFFFFFFF * 0xFFFFFFFFFFFFFFFF)", "a product overflows"),
        ("(0xFFFFFFFFFFFFFFFF << 63)", "overflows `uint64_t`"),
        ("(1 << 64)", "a shift by 64"),
        ("(1 << -1)", "a shift by -1"),
        ("((cl_int)0x1FFFFFFFF)", "overflows `int32_t`"),
        ("(1 % 0)", "divides by zero"),
        ("(1.0 | 1)", "applied to a float"),
    ] {
        assert_refused(constants(&[("CL_A", value)]), "CL_A", cause);
    }
    assert_refused(Xml::new().block("ErrorCodes", &[("CL_A", "0x80000000")]), "CL_A", "`cl_int`");
    for member in ["char x[0]", "char x[0x100000001]"] {
        assert_refused(Xml::new().structure("cl_a", &[member]), "cl_a", "the length of an array");
    }
}

#[test]
fn two_names_that_become_one() {
    let members = constants(&[("CL_COLOR_RED", "1"), ("CL_RED", "2")]);
    assert_refused(members, "CL_RED", "`CL_COLOR_RED` and `CL_RED` both become `RED`");
    let commands = Xml::new().command("void", "clDoIT", &[]).command("void", "clDoIt", &[]);
    assert_refused(commands, "clDoIt", "both become `do_it`");
    let types = Xml::new().typedef("cl_bitfield", "cl_a_1").typedef("cl_bitfield", "cl_a1");
    assert_refused(types, "cl_a_1", "both become `A1`");
    let params = Xml::new().command("void", "clA", &["int fooBar", "int foo_bar"]);
    assert_refused(params, "clA", "both become `foo_bar`");
    let fields = Xml::new().structure("cl_a", &["int type", "int type_"]);
    assert_refused(fields, "cl_a", "both become `type_`");
    let keys = Xml::new()
        .typedef("cl_uint", "cl_x_info")
        .block("cl_x_info", &[("CL_X_L1", "1"), ("CL_X_L_1", "2")])
        .query("clGetXInfo", &["cl_x_info param_name"]);
    assert_refused(keys, "CL_X_L_1", "both become `L1`");
    let tag = Xml::new().typedef("int", "_cl_a").typedef("struct _cl_a*", "cl_a");
    assert_refused(tag, ">cl_a<", "the Rust name `_cl_a`");
}

#[test]
fn two_definitions_that_differ() {
    assert_refused(
        constants(&[("CL_A", "1"), ("CL_A", "2")]),
        "CL_A",
        "already defined differently",
    );
    assert_refused(Xml::new().typedef("int8_t", "cl_int"), "cl_int", "already defined differently");
    let extensions = Xml::new().extension("cl_khr_a", "", &[]).extension("cl_khr_a", "", &[]);
    assert_refused(extensions, "cl_khr_a", "defined twice");
}

#[test]
fn a_name_that_rust_cannot_have() {
    assert_refused(constants(&[("match", "1")]), "match", "`match` is a Rust keyword");
    assert_refused(Xml::new().typedef("int", "Self"), "Self", "`Self` is a Rust keyword");
    assert_refused(Xml::new().typedef("int", "u32"), "u32", "would hide");
    assert_refused(
        Xml::new().typedef("cl_bitfield", "cl_3d"),
        "cl_3d",
        "\"3d\" is not an identifier",
    );
    assert_refused(Xml::new().extension("cl_loop", "", &[]), "cl_loop", "`loop` is a Rust keyword");
}

#[test]
fn only_the_broken_item_and_what_needs_it_are_left_out() {
    let xml = constants(&[("CL_A", "CL_GONE"), ("CL_B", "CL_A"), ("CL_C", "3")])
        .typedef("cl_gone", "cl_size")
        .command("cl_int", "clByValue", &["cl_size size"])
        .command("cl_int", "clByPointer", &["cl_size* size"]);
    let (model, report) = xml.lenient(&[]);
    let kept = model.constants.keys().chain(model.commands.keys());
    assert_eq!(kept.collect::<Vec<_>>(), ["CL_C", "clByPointer"]);
    let lost: Vec<_> = report.gaps().map(|gap| gap.items.join(" ")).collect();
    assert_eq!(lost, ["cl_size cl_gone", "CL_A CL_GONE", "CL_B", "clByValue"]);
}
