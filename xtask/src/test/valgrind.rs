//! Runs the device tests in which a mistake would touch freed memory, under valgrind on PoCL.

use std::process::{Command, Stdio};

use anstream::{eprintln, print};
use anyhow::{Context, Result, ensure};
use clasp_generator::project::Project;

use super::skipped;
use crate::programs::{output, output_of};

/// Parts of the names of the tests.
const FILTERS: &[&str] = &["maps::", "non_blocking", "panic", "dropp"];
/// A part of the names of those that build a kernel, which is slow under valgrind.
const SLOW: &str = "after_a_launch";

pub fn passes(
    project: &Project,
    cargo_test: impl Fn(&[&str]) -> Command,
    with_slow: bool,
) -> Result<bool> {
    if output_of("valgrind", &["--version"]).is_none() {
        return Ok(skipped("The last tests need valgrind."));
    }
    let (program, mut passed) = (device_tests(cargo_test)?, true);
    for filter in FILTERS {
        eprintln!("Under valgrind: {filter}");
        let mut valgrind = Command::new("valgrind");
        valgrind.args(["--quiet", "--error-exitcode=1", "--suppressions=tests/valgrind.supp"]);
        valgrind.args(["--fair-sched=try", &program, filter]).current_dir(project.root());
        valgrind.args(if with_slow { &[][..] } else { &["--skip", SLOW] });
        valgrind.env("OCL_ICD_VENDORS", "pocl.icd").env("HWLOC_COMPONENTS", "-x86");
        let output = valgrind.stderr(Stdio::inherit()).output().context("cannot run valgrind")?;
        let text = String::from_utf8_lossy(&output.stdout);
        print!("{text}");
        ensure!(!text.contains("running 0 tests"), "no device test has {filter:?} in its name");
        passed &= output.status.success();
    }
    Ok(passed)
}

fn device_tests(cargo_test: impl Fn(&[&str]) -> Command) -> Result<String> {
    let options = ["--test=device", "--no-run", "--message-format=json-render-diagnostics"];
    (output(&mut cargo_test(&options))?.lines())
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
        .filter(|message| message["target"]["name"] == "device")
        .find_map(|message| message["executable"].as_str().map(String::from))
        .context("cargo built no device tests")
}
