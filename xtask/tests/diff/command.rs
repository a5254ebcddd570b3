//! The flags and exit codes of `diff` and `history`.

use serde_json::{Value, json};

use crate::checkout::Checkout;
use crate::{GADGETS, QUERIES};

/// new.xml has another value, a wider type, a renamed flag and a newer experimental extension.
fn checkout() -> Checkout {
    let checkout = crate::checkout();
    let new = GADGETS
        .replace("0x1001", "0x1009")
        .replace("cl_uint</type> <name>cl_gadget_count", "cl_ulong</type> <name>cl_gadget_count")
        .replace("SPIN_LEFT", "SPIN_BACK")
        .replace("0.9.1", "0.9.2");
    checkout.write("new.xml", new);
    checkout
}

fn report(checkout: &Checkout, arguments: &[&str]) -> Value {
    let run = checkout.xtask(&[&["diff", "--format", "json"], arguments].concat()).expect(0, &[]);
    serde_json::from_str(&run.text).unwrap()
}

fn names(checkout: &Checkout, arguments: &[&str]) -> Vec<String> {
    let report = report(checkout, arguments);
    let changes = report["changes"].as_array().unwrap().iter();
    changes.map(|change| change["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_side_is_a_tag_a_file_or_a_snapshot() {
    let checkout = checkout();
    let expected = ["CL_GADGET_SIZE", "CL_SPIN_LEFT_EXT", "cl_gadget_count", "cl_ext_fold"];
    assert_eq!(names(&checkout, &["new.xml"]), expected);
    for old in ["v2", "mirror/v2/cl.xml", "mirror/v2", "registry/snapshot.txt"] {
        assert_eq!(names(&checkout, &[old, "new.xml"]), expected);
    }
}

#[test]
fn the_overlays_changes_show_against_the_snapshot() {
    let checkout = checkout();
    checkout.xtask(&["diff", "v2", "--fail-on", "any"]).expect(0, &["no changes"]);
    checkout.write(QUERIES, "[queries.types]\nCL_GADGET_SIZE = \"size_t\"");
    checkout.xtask(&["diff", "v2"]).expect(0, &["[query-type-changed]", "cl_uint -> size_t"]);
}

#[test]
fn text_is_worst_first_ends_with_the_verdict_and_has_no_colour_in_a_pipe() {
    let text = checkout().xtask(&["diff", "new.xml"]).expect(0, &[]).text;
    let parts = ["[value-changed]", "0x1001 -> 0x1009", "[renamed]", "Experimental ext", "0.9.2"];
    assert!(parts.map(|part| text.find(part).unwrap()).is_sorted(), "{text}");
    assert!(text.ends_with("It calls for a major version.\n") && !text.contains('\x1b'));
}

#[test]
fn json_has_the_documented_fields() {
    let expected = json!({
        "format": 1, "old": "v2", "new": "new.xml", "left_out": 3, "unread": [], "rust_diff": null,
        "changes": [{
            "rule": "value-changed", "severity": "silent", "experimental": false, "kind": "query",
            "name": "CL_GADGET_SIZE", "providers": ["CL_VERSION_1_0"],
            "rust": ["info::gadget::Size", "GadgetInfo::SIZE", "raw::CL_GADGET_SIZE"],
            "before": "0x1001", "after": "0x1009", "details": [], "uses": [],
        }],
        "verdict": {
            "complete": true, "breaking": true, "bump": "major",
            "stable": { "silent": 1, "source": 0, "deprecation": 0, "addition": 0, "note": 0 },
            "experimental": { "silent": 0, "source": 0, "deprecation": 0, "addition": 0, "note": 0 },
        },
    });
    assert_eq!(report(&checkout(), &["v2", "new.xml", "--only", "CL_GADGET_SIZE"]), expected);
}

#[test]
fn markdown_has_a_row_for_each_change() {
    let row = "| `CL_GADGET_SIZE` | `info::gadget::Size` | `OpenCL 1.0` | `0x1001` → `0x1009` |\n";
    checkout()
        .xtask(&["diff", "new.xml", "--format", "markdown"])
        .expect(0, &[row, "**Verdict:**"]);
}

#[test]
fn fail_on_judges_what_is_shown() {
    let checkout = checkout();
    let run =
        |level, only| checkout.xtask(&["diff", "new.xml", "--fail-on", level, "--only", only]);
    run("breaking", "1.0").expect(1, &[]);
    run("breaking", "cl_ext_spin").expect(1, &[]);
    run("silent", "cl_ext_spin").expect(0, &[]);
    run("breaking", "cl_ext_fold").expect(0, &[]);
    run("any", "cl_ext_fold").expect(1, &[]);
}

#[test]
fn only_takes_providers_types_and_names_and_refuses_a_slip() {
    let checkout = checkout();
    for only in ["cl_ext_spin", "cl_spin_flags_ext", "CL_SPIN_BACK_EXT"] {
        assert_eq!(names(&checkout, &["new.xml", "--only", only]), ["CL_SPIN_LEFT_EXT"]);
    }
    assert_eq!(names(&checkout, &["new.xml", "--only", "gadget::Size"]), ["CL_GADGET_SIZE"]);
    assert_eq!(names(&checkout, &["new.xml", "--only", "1.2"]), [""; 0]);
    assert_eq!(names(&checkout, &["new.xml", "--stable"]).len(), 3);
    checkout.xtask(&["diff", "new.xml", "--only", "cl_ext_spun"]).expect(2, &["`cl_ext_spin`"]);
}

#[test]
fn used_by_keeps_what_the_project_names() {
    let checkout = checkout();
    let source = "\u{feff}// CL_SPIN_LEFT_EXT\r\nuse clasp_sys::info::gadget::*;\r\nfn f() {\r\n    \
        get(api, gadget, Size);\r\n    api.fill_gadget(gadget, 0, 1, 2);\r\n}";
    checkout.write("app/src/main.rs", source);
    checkout.write("app/Cargo.toml", "");
    checkout.write("app/target/built.rs", "const A: u64 = CL_SPIN_LEFT_EXT;");
    let report = report(&checkout, &["new.xml", "--used-by", "app"]);
    let uses = |change: &Value| json!([change["name"], change["uses"][0]["line"]]);
    let found: Vec<_> = report["changes"].as_array().unwrap().iter().map(uses).collect();
    assert_eq!(found, [json!(["CL_GADGET_SIZE", 4]), json!(["cl_gadget_count", 5])]);

    checkout.write("app/src/draft.rs", "\nfn f( {");
    let run = |folder| checkout.xtask(&["diff", "new.xml", "--used-by", folder]);
    run("app").expect(0, &["main.rs:4", "warning: skipped app", "draft.rs:2"]);
    run("mirror").expect(2, &["no Rust, C or C++ source in mirror"]);
    run("nowhere").expect(2, &["cannot read nowhere"]);
}

#[test]
fn used_by_reads_c_and_cpp_but_not_a_copy_of_the_headers() {
    let checkout = checkout();
    checkout
        .write("app/a.c", "/* CL_SPIN_LEFT_EXT */ int GadgetInfo;\r\nint key = CL_GADGET_SIZE;");
    checkout.write("app/b.cpp", b"// caf\xe9\n\n::clFillGadget(g, 0, 1'000, 2);");
    checkout.write("app/CL/cl_platform.h", "#define CL_SPIN_LEFT_EXT 1");
    let report = report(&checkout, &["new.xml", "--used-by", "app"]);
    let uses = |change: &Value| json!([change["name"], change["uses"][0]["line"]]);
    let found: Vec<_> = report["changes"].as_array().unwrap().iter().map(uses).collect();
    assert_eq!(found, [json!(["CL_GADGET_SIZE", 2]), json!(["cl_gadget_count", 3])]);
}

#[test]
fn what_cannot_be_read_is_in_every_format_is_no_change_and_fails_a_gate() {
    let checkout = checkout();
    for (from, to, item) in [
        (
            "cl_uint</type> <name>cl_gadget_count",
            "cl_none</type> <name>cl_gadget_count",
            "clFillGadget",
        ),
        (
            "cl_uint</type> <name>cl_gadget_info",
            "cl_none</type> <name>cl_gadget_info",
            "cl_gadget_info",
        ),
        ("<name>flags</name>", "<name>flags</name> : 3", "clSpinGadgetEXT"),
        ("0x1001", "0x1001 +", "CL_GADGET_SIZE"),
        ("revision=\"1.0.0", "revision=\"first", "first"),
        ("<commands>", "<formats/><commands>", "<formats>"),
    ] {
        checkout.write("bad.xml", GADGETS.replace(from, to));
        for sides in [["v2", "bad.xml"], ["bad.xml", "v2"]] {
            let report = report(&checkout, &sides);
            assert_eq!(report["changes"], json!([]), "{to}");
            assert_eq!(report["verdict"]["bump"], "unknown");
            assert_eq!(report["verdict"]["complete"], false);
            assert!(report["unread"].to_string().contains(item), "{report}");
        }
        for format in ["text", "markdown"] {
            let gate =
                ["diff", "bad.xml", "--format", format, "--fail-on", "silent", "--only", "1.2"];
            checkout.xtask(&gate).expect(1, &["Not read", item, "incomplete"]);
        }
    }
}

#[test]
fn rust_shows_the_generated_code_and_follows_the_filter() {
    let checkout = checkout();
    let parts =
        ["--- a/src/raw/constants.rs", "+pub const CL_GADGET_SIZE: cl_gadget_info = 0x1009;"];
    checkout.xtask(&["diff", "new.xml", "--rust"]).expect(0, &parts).expect(0, &["ext/list.rs"]);
    let run = checkout.xtask(&["diff", "new.xml", "--rust", "--only", "CL_GADGET_SIZE"]);
    assert!(!run.expect(0, &parts).text.contains("ext/list.rs"));

    // The wrapper's C name is too far above its last parameter to be in the hunk.
    checkout.write(
        "new.xml",
        GADGETS.replace("<type>cl_gadget_count<", "<type>cl_int<").replace("0.9.1", "0.9.2"),
    );
    let run = checkout.xtask(&["diff", "new.xml", "--rust", "--only", "clFillGadget"]);
    run.expect(0, &["--- a/src/commands.rs"]);
}

#[test]
fn a_side_that_cannot_be_read_exits_with_2() {
    let checkout = checkout();
    checkout.xtask(&["diff", "v9"]).expect(2, &["v9", "v1, v2"]);
    checkout.xtask(&["diff", "../v2"]).expect(2, &["cannot read ../v2"]);
    checkout.write("cut.xml", &GADGETS[..2000]);
    checkout.xtask(&["diff", "cut.xml", "--fail-on", "breaking"]).expect(2, &["cut.xml:"]);
}

#[test]
fn history_shows_each_step_in_each_format() {
    let checkout = checkout();
    let run = |name, format| checkout.xtask(&["history", name, "--format", format]);
    run("CL_GADGET_SIZE", "text").expect(0, &["v2\n  addition [added]", "In 1 of 2"]);
    run("clResetWidgets", "markdown").expect(0, &["| `v2` | `removed` |", "the last was v1"]);
    let history: Value = serde_json::from_str(&run("Api::fill_gadget", "json").text).unwrap();
    assert_eq!(history["names"], json!(["clFillGadget"]));
    assert_eq!(history["releases"][0], json!({ "release": "v1", "present": false, "changes": [] }));
    run("clFillGadjet", "text").expect(2, &["`clFillGadget`"]);
}
