use std::fs;
use std::process::Command;

use crate::checkout::{Checkout, SMALL, mentions, with};

#[test]
fn every_run_gives_the_same_bytes() {
    let (first, second) = (Checkout::generated(), Checkout::generated());
    assert!(mentions(&first.files("generated"), "clCreateWidget"));
    assert!(first.files("") == second.files(""));
    first.run(&[]).expect(0, &["up to date"]);
    first.run(&["--check"]).expect(0, &["up to date"]);
}

#[test]
fn check_lists_every_difference_and_writes_nothing() {
    let checkout = Checkout::generated();
    let clean = checkout.files("");
    checkout.write("generated/src/lib.rs", "edited");
    checkout.write("generated/src/stray.rs", "");
    checkout.write("registry/snapshot.txt", "edited");
    fs::remove_file(checkout.path("generated/Cargo.toml")).unwrap();
    let damaged = checkout.files("");

    let listing = checkout.run(&["--check"]).expect(1, &[]).text.replace('\\', "/");
    for line in [
        "changed: generated/src/lib.rs",
        "changed: registry/snapshot.txt",
        "missing: generated/Cargo.toml",
        "orphaned: generated/src/stray.rs",
    ] {
        assert!(listing.contains(line), "{listing}");
    }
    assert!(checkout.files("") == damaged);
    checkout.run(&[]).expect(0, &["4 files changed"]);
    assert!(checkout.files("") == clean);
}

#[test]
fn another_release_goes_elsewhere() {
    let checkout = Checkout::generated();
    let before = (checkout.files("generated"), checkout.files("registry"));
    checkout.run(&["--spec", "v1", "--out", "out"]).expect(0, &["v1"]);
    assert!(mentions(&before.0, "SHINY") && !mentions(&checkout.files("out"), "SHINY"));
    checkout.run(&["--spec", "v1", "--out", "out", "--check"]).expect(0, &[]);
    checkout.run(&["--out", "out", "--check"]).expect(1, &["changed"]);

    for arguments in
        [["--spec", "v1"], ["--registry", "mirror/v1/cl.xml"], ["--api-version", "1.0"]]
    {
        checkout.run(&arguments).expect(2, &["--out"]);
    }
    assert!((checkout.files("generated"), checkout.files("registry")) == before);
}

#[test]
fn a_subset_keeps_what_it_depends_on() {
    let checkout = Checkout::new();
    let names = ["clResetWidgets", "clPaintWidgetEXT", "CL_WIDGET_SHAPE_STAR_EXT"];
    for (version, extensions, kept) in [
        ("1.2", "cl_ext_paint", [true, true, true]),
        ("1.0", "cl_ext_star", [false, false, true]),
        ("1.2", "", [true, false, false]),
    ] {
        let arguments = ["--api-version", version, "--extensions", extensions, "--out", "out"];
        checkout.run(&arguments).expect(0, &[]);
        let files = checkout.files("out");
        assert_eq!(names.map(|name| mentions(&files, name)), kept, "{arguments:?}");
    }
    checkout.run(&["--extensions", "cl_ext_none", "--out", "out"]).expect(2, &["cl_ext_none"]);
}

#[test]
fn unknown_xml_stops_only_the_current_release() {
    let checkout = Checkout::new();
    let (xml, line) = with("<formats/>", "<commands>");
    let message = format!(".xml:{line}: unknown element <formats>");
    checkout.run_on(&xml).expect(0, &[&message]);
    checkout.pin(&xml);
    checkout.run(&[]).expect(2, &[&message]);
}

#[test]
fn a_struct_that_cannot_be_read_is_still_usable_by_pointer() {
    let checkout = Checkout::new();
    let xml = SMALL.replace("<name>width</name>", "<name>width</name> : 3");
    checkout.run_on(xml).expect(0, &["left out", "cl_widget_desc"]);
    assert!(mentions(&checkout.files("out"), "desc: *const cl_widget_desc"));
}

#[test]
fn out_spares_files_that_are_not_the_generators() {
    let checkout = Checkout::new();
    checkout.write("out/src/lib.rs", "mine");
    checkout.run(&["--out", "out"]).expect(2, &["src/lib.rs", "did not write"]);
    assert_eq!(checkout.files("out").into_values().collect::<Vec<_>>(), ["mine"]);
}

/// Cargo loads every manifest of the workspace before it runs the command that restores the source.
#[test]
fn cargo_loads_the_manifest_without_the_source() {
    let checkout = Checkout::generated();
    checkout.remove("generated/src");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]);
    let output = cargo.current_dir(checkout.path("generated")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    checkout.run(&[]).expect(0, &["Wrote"]);
    assert!(mentions(&checkout.files("generated"), "clCreateWidget"));
}
