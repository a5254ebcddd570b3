//! `cargo xtask test`

mod conda;
mod drivers;
mod valgrind;

use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

use anstream::eprintln;
use anyhow::{Context, Result, bail};
use clasp_generator::project::Project;
use clasp_generator::source::MIRROR_VARIABLE;
use serde_json::Value;

use crate::programs::{cargo, metadata, output_of, succeeds};

/// The Debian packages that the tests use, and what each is to someone on another system.
const PACKAGES: &[(&str, &str)] = &[
    ("pocl-opencl-icd", "PoCL, an OpenCL driver for CPUs"),
    ("oclgrind", "Oclgrind, an OpenCL simulator"),
    ("mesa-opencl-icd", "rusticl, the OpenCL driver of Mesa"),
    ("ocl-icd-opencl-dev", "an OpenCL loader library to link against"),
    ("opencl-c-headers", "the OpenCL C headers"),
    ("clinfo", "clinfo"),
    ("libclang-dev", "libclang 14 or newer, with its headers"),
    ("libclblast-dev", "CLBlast, which an example calls"),
    ("iproute2", "ip and ss, for the servers of PoCL-Remote"),
    ("valgrind", "valgrind"),
    ("build-essential", "a C compiler"),
];

/// Features that would make every test link against an OpenCL library.
const LINKING_FEATURES: &[&str] = &["cl-sys", "linked"];

/// Run every test of the workspace, and those with ocl
#[derive(clap::Args)]
pub struct Arguments {
    /// First install the drivers and tools that are missing (with apt-get and micromamba)
    #[arg(long)]
    install: bool,
    /// Try every fault point and every quirk, and run all tests that use a device on every driver
    #[arg(long)]
    long: bool,
    /// Run only the last step, which repeats some tests under valgrind
    #[arg(long, conflicts_with_all = ["long", "test_arguments"])]
    valgrind: bool,
    /// Passed to each test program, such as a part of a test's name; skips the valgrind step
    #[arg(last = true)]
    test_arguments: Vec<String>,
}

pub fn run(project: &Project, arguments: &Arguments) -> Result<ExitCode> {
    let metadata = metadata(project)?;
    let target = metadata["target_directory"].as_str().context("cargo names no target folder")?;
    let target = PathBuf::from(target);
    if arguments.install {
        install()?;
        conda::install(&target)?;
    }
    let features = features(&metadata)?;
    let cargo_test = |options: &[&str]| {
        let mut tests = cargo(project);
        // The tests build this program again, and Windows cannot replace one that is running.
        let folder = if cfg!(windows) { &target.join("tests") } else { &target };
        tests.env("CARGO_TARGET_DIR", folder).args(["test", "--no-fail-fast"]).args(options);
        tests.envs(arguments.long.then_some(("CLASP_TEST_LONG", "1")));
        tests.arg("--").args(&arguments.test_arguments);
        tests
    };
    // The same packages and features each time, so that nothing is built twice.
    let in_workspace = |options: &[&str]| {
        cargo_test(&[&["--workspace", "--features", &features], options].concat())
    };
    let mut passed = true;
    if !arguments.valgrind {
        let mut tests = in_workspace(&[]);
        // Each package's tests run in its own folder.
        if let Some(mirror) = std::env::var_os(MIRROR_VARIABLE).filter(|path| !path.is_empty()) {
            tests.env(MIRROR_VARIABLE, std::path::absolute(mirror)?);
        }
        passed &= succeeds(&mut tests)?;
        passed &= drivers::run(in_workspace, &target, arguments)?;
        passed &= match can_link_opencl()? {
            true => succeeds(&mut cargo_test(&["--manifest-path=tests/ocl/Cargo.toml"]))?,
            false => skipped("The tests in tests/ocl need an OpenCL library to link against."),
        };
    }
    if arguments.test_arguments.is_empty() {
        passed &= valgrind::passes(project, in_workspace, arguments.long || arguments.valgrind)?;
    }
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Says why a step was not run, and tells whether that counts as a pass.
fn skipped(why: &str) -> bool {
    eprintln!("{why} They were not run.");
    std::env::var_os("CLASP_TEST_STRICT").is_none()
}

/// Whether the tests of what links against an OpenCL library can be built.
fn can_link_opencl() -> Result<bool> {
    let folder = tempfile::tempdir()?;
    let source = folder.path().join("main.rs");
    std::fs::write(&source, "fn main() {}")?;
    let library = if cfg!(target_os = "macos") { "framework=OpenCL" } else { "OpenCL" };
    let mut rustc = Command::new("rustc");
    rustc.arg(source).args(["-l", library, "--out-dir"]).arg(folder.path());
    succeeds(rustc.stderr(Stdio::null()))
}

/// Every feature of the workspace that builds without an SDK, as `package/feature`.
fn features(metadata: &Value) -> Result<String> {
    let mut features = Vec::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let name = package["name"].as_str().context("a package has no name")?;
        let all = package["features"].as_object().into_iter().flat_map(|table| table.keys());
        let wanted = all.filter(|feature| !LINKING_FEATURES.contains(&feature.as_str()));
        features.extend(wanted.map(|feature| format!("{name}/{feature}")));
    }
    Ok(features.join(","))
}

fn install() -> Result<()> {
    if output_of("apt-get", &["--version"]).is_none() {
        eprintln!("Only Debian and Ubuntu are set up automatically. Here, get:");
        PACKAGES.iter().for_each(|(_, what)| eprintln!("  {what}"));
        eprintln!("A test that lacks one of them shows as ignored.");
        return Ok(());
    }
    let installed = |package: &&str| {
        output_of("dpkg-query", &["--show", "--showformat=${db:Status-Status}\n", package])
            .is_some_and(|states| states.lines().any(|state| state == "installed"))
    };
    let missing: Vec<_> =
        PACKAGES.iter().map(|(name, _)| *name).filter(|name| !installed(name)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    eprintln!("Installing {}", missing.join(", "));
    // One unreachable source fails the update, though the others may have all that is needed.
    succeeds(apt_get().arg("update"))?;
    if !succeeds(apt_get().args(["install", "--yes", "--no-install-recommends"]).args(&missing))? {
        bail!("the installation failed; as root, run: apt-get install {}", missing.join(" "));
    }
    Ok(())
}

fn apt_get() -> Command {
    let is_root = output_of("id", &["-u"]).is_some_and(|id| id.trim() == "0");
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get"]);
    command
}
