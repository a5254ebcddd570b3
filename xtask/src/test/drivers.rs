//! The sets of drivers that the device tests run on, besides the system's own.

use std::fs;
use std::path::Path;
use std::process::Command;

use anstream::eprintln;
use anyhow::{Context, Result};

use super::{Arguments, conda, skipped, succeeds};

/// Where a loader on Linux finds drivers, unless `OCL_ICD_VENDORS` names another folder.
const VENDORS: &str = "/etc/OpenCL/vendors";
/// Oclgrind's package does not list it there.
const OCLGRIND: &str = "/usr/lib/oclgrind/liboclgrind-rt-icd.so";

const DEVICE: &[&str] = &["--test=device"];
const ALL_WITH_A_DEVICE: &[&str] = &["--test=device", "--test=algorithms", "--test=kernels"];

/// Runs the device tests on Debian's drivers in one process, on each of conda-forge's, on two devices
/// of one platform, and on no driver. Tells whether all passed.
pub fn run(
    cargo_test: impl Fn(&[&str]) -> Command,
    target: &Path,
    arguments: &Arguments,
) -> Result<bool> {
    let Ok(installed) = fs::read_dir(VENDORS) else {
        eprintln!("There is no {VENDORS}, so the device tests run on the system's drivers only.");
        return Ok(true);
    };
    let (all, none) = (tempfile::tempdir()?, tempfile::tempdir()?);
    for entry in installed {
        let entry = entry?;
        fs::copy(entry.path(), all.path().join(entry.file_name()))
            .with_context(|| format!("cannot copy {}", entry.path().display()))?;
    }
    if Path::new(OCLGRIND).exists() {
        fs::write(all.path().join("oclgrind.icd"), OCLGRIND)?;
    }

    let on = |programs: &[&str], what: &str, vendors: &Path, platforms: &str| {
        eprintln!("The tests on {what}");
        let mut tests = cargo_test(programs);
        tests.env("OCL_ICD_VENDORS", vendors).env("CLASP_TEST_PLATFORMS", platforms);
        // The real programs are slow to build, so a short run has them on one driver only.
        tests.envs((!arguments.long).then_some(("CLASP_TEST_KERNELS", "")));
        tests
    };
    let programs = if arguments.long { ALL_WITH_A_DEVICE } else { DEVICE };
    let platforms = "Portable Computing Language,Oclgrind,rusticl";
    let mut debian = on(programs, "Debian's drivers", all.path(), platforms);
    let mut passed = succeeds(debian.env("RUSTICL_ENABLE", "llvmpipe"))?;
    for driver @ conda::Driver { name, platform, .. } in conda::drivers() {
        passed &= match driver.vendors(target) {
            Some(vendors) => succeeds(&mut on(programs, name, &vendors, platform))?,
            None => skipped(&format!("The tests on {name} need --install, and micromamba.")),
        };
    }
    let remote = &conda::REMOTE;
    if let Some(vendors) = remote.vendors(target) {
        let prefix = remote.prefix(target);
        let tests = on(DEVICE, remote.name, &vendors, remote.platform);
        passed &= succeeds(&mut with_servers(&prefix, 1, &tests))?;
        if arguments.test_arguments.is_empty() {
            let mut example = on(&["--test=examples"], "two servers", &vendors, remote.platform);
            passed &= succeeds(&mut with_servers(&prefix, 2, example.arg("lose_a_server")))?;
        }
    } else if remote.exists() {
        passed &= skipped(&format!("The tests on {} need --install, and micromamba.", remote.name));
    }
    let mut two = on(DEVICE, "two PoCL devices", VENDORS.as_ref(), "");
    // A test program takes only one filter.
    two.args(arguments.test_arguments.is_empty().then_some("two_devices"));
    passed &= succeeds(two.env("POCL_DEVICES", "pthread pthread"))?;
    let mut no_driver = on(DEVICE, "no driver", none.path(), "none");
    passed &= succeeds(no_driver.env_remove("CLASP_TEST_STRICT"))?;
    Ok(passed)
}

/// `tests` on this many servers of PoCL-Remote, in a network namespace of their own.
fn with_servers(prefix: &Path, count: usize, tests: &Command) -> Command {
    let root = tests.get_current_dir().expect("cargo runs in the project's folder");
    let mut command = Command::new(root.join("tests/with-servers"));
    command.current_dir(root).arg(prefix).arg(count.to_string());
    command.arg(tests.get_program()).args(tests.get_args());
    command.envs(tests.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command
}
