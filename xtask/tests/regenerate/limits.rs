//! Runs under the shell's resource limits.

use std::fs::File;
use std::process::Command;

use clasp_generator::xml::MAX_BYTES;

use crate::checkout::{Checkout, Run, SMALL, with};

fn run_after(checkout: &Checkout, setup: &str, arguments: &[&str]) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup} && exec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_clasp-gen")]);
    checkout.run_with(shell, arguments)
}

/// A cap on the size of files stops the run in the middle of a write: by a signal, as an
/// interruption does, or with the signal ignored by an error, as a full disk does.
#[test]
fn a_run_that_is_stopped_while_writing_leaves_the_old_crate() {
    for (setup, code) in [("ulimit -c 0", None), ("trap '' XFSZ", Some(2))] {
        for (folder, arguments) in [("generated", &[][..]), ("out", &["--out", "out"])] {
            let checkout = Checkout::new();
            checkout.run(arguments).expect(0, &[]);
            checkout.pin(&SMALL.replace("SHINY", "GLOSSY"));
            let before = checkout.files("");
            let run = run_after(&checkout, &format!("{setup} && ulimit -f 1"), arguments);
            assert_eq!(run.code, code, "{}", run.text);
            assert!(checkout.files("") == before);

            checkout.run(arguments).expect(0, &["Wrote"]);
            assert!(!checkout.path(folder).join(".clasp-staging").exists());
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn input_past_a_limit_is_refused_within_512_mib() {
    let checkout = Checkout::new();
    let assert_refused = |file| {
        let arguments = ["--registry", file, "--out", "out"];
        run_after(&checkout, "ulimit -v 524288", &arguments).expect(2, &["limit"]);
    };
    File::create(checkout.path("huge.xml")).unwrap().set_len(100 * MAX_BYTES).unwrap();
    assert_refused("huge.xml");
    assert_refused("/dev/zero");

    let many = |text: &str| text.repeat(3_000_000);
    for (addition, marker) in [
        (many("<a>"), "</enums>"),
        (many("<a b=''/>"), "</enums>"),
        (format!("<enum name='CL_A' value='{}1'/>", many("(")), "</enums>"),
        (format!("<param>int {}a</param>", many("*")), "</command>"),
    ] {
        checkout.write("in.xml", with(&addition, marker).0);
        assert_refused("in.xml");
    }
}
