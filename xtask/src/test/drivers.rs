//! The sets of drivers that the device tests run on, besides the system's own.

use std::fs;
use std::path::Path;
use std::process::Command;

use anstream::eprintln;
use anyhow::{Context, Result};

use super::succeeds;

/// Where a loader on Linux finds drivers, unless `OCL_ICD_VENDORS` names another folder.
const VENDORS: &str = "/etc/OpenCL/vendors";
/// Oclgrind's package does not list it there.
const OCLGRIND: &str = "/usr/lib/oclgrind/liboclgrind-rt-icd.so";

/// Runs what `device_tests` gives on all drivers in one process, on two devices of one platform,
/// and on no driver. Tells whether all passed.
///
/// A test program takes one filter, so none is added if the command `has_arguments`.
pub fn run(device_tests: impl Fn() -> Command, has_arguments: bool) -> Result<bool> {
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

    let on = |what: &str, vendors: &Path, platforms: &str| {
        eprintln!("The device tests on {what}");
        let mut tests = device_tests();
        tests.env("OCL_ICD_VENDORS", vendors).env("CLASP_TEST_PLATFORMS", platforms);
        tests
    };
    let platforms = "Portable Computing Language,Oclgrind,rusticl";
    let mut passed =
        succeeds(on("all drivers", all.path(), platforms).env("RUSTICL_ENABLE", "llvmpipe"))?;
    let mut two = on("two PoCL devices", VENDORS.as_ref(), "");
    two.env("POCL_DEVICES", "pthread pthread").args((!has_arguments).then_some("two_devices"));
    passed &= succeeds(&mut two)?;
    passed &= succeeds(on("no driver", none.path(), "none").env_remove("CLASP_TEST_STRICT"))?;
    Ok(passed)
}
