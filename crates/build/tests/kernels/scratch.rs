//! Files and crates that a test writes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use clasp_build::{Bindings, Kernels};
use clasp_harness::{Outcome, Stop};
use tempfile::TempDir;

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The bindings, or the message that refuses them.
pub fn attempt(kernels: &Kernels) -> Outcome<Result<Bindings, String>> {
    match kernels.bindings().map_err(|error| error.to_string()) {
        Err(why) if why.contains("Install libclang") => Err(Stop::Missing("libclang".into())),
        other => Ok(other),
    }
}

pub fn code(kernels: &Kernels) -> Outcome<String> {
    Ok(attempt(kernels)??.code)
}

pub fn refusal(kernels: &Kernels) -> Outcome<String> {
    Ok(attempt(kernels)?.err().ok_or("it was accepted")?)
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// Files in a folder with a space in its name. The first is the program.
pub struct Sources {
    pub folder: TempDir,
    pub kernels: Kernels,
}

impl Sources {
    pub fn new(files: &[(&str, impl AsRef<[u8]>)]) -> Outcome<Self> {
        let folder = tempfile::Builder::new().prefix("my kernels").tempdir()?;
        files.iter().try_for_each(|(name, bytes)| write(&folder.path().join(name), bytes))?;
        Ok(Self { kernels: Kernels::new(folder.path().join(files[0].0)), folder })
    }

    pub fn one(source: impl AsRef<[u8]>) -> Outcome<Self> {
        Self::new(&[("main.cl", source)])
    }
}

/// Leaves a file that has these bytes alone, so that cargo does not build it again.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Outcome {
    if fs::read(path).ok().as_deref() != Some(bytes.as_ref()) {
        fs::create_dir_all(path.parent().ok_or("a file has a folder")?)?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// A program that depends on clasp. All share one target folder.
pub struct Crate(pub PathBuf);

impl Crate {
    pub fn new(name: &str, main: &str) -> Outcome<Self> {
        let this = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join("kernels").join(name));
        let (clasp, build) = (checkout(), env!("CARGO_MANIFEST_DIR"));
        let manifest = format!(
            "[workspace]\n[package]\nname = {name:?}\nedition = '2024'\n\
             [dependencies]\nclasp = {{ path = {clasp:?}, features = ['program-cache'] }}\n\
             [build-dependencies]\nclasp-build.path = {build:?}\n"
        );
        this.write("Cargo.toml", manifest)?;
        this.write("src/main.rs", main)?;
        // With the workspace's versions, which cargo has already downloaded.
        fs::copy(clasp.join("Cargo.lock"), this.0.join("Cargo.lock"))?;
        Ok(this)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Outcome {
        write(&self.0.join(name), bytes)
    }

    pub fn module(&self, name: &str, kernels: &Kernels) -> Outcome {
        self.write(&format!("src/{name}.rs"), code(kernels)?)
    }

    pub fn cargo(&self, arguments: &[&str]) -> Outcome<Output> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).current_dir(&self.0).env("CARGO_TERM_COLOR", "never");
        cargo.env("CARGO_TARGET_DIR", self.0.with_file_name("target"));
        cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
        Ok(cargo.output()?)
    }

    /// What a command prints, on both streams, that must end as `succeeds` says.
    pub fn expect(&self, succeeds: bool, arguments: &[&str]) -> Outcome<String> {
        let Output { status, stdout, stderr } = self.cargo(arguments)?;
        let printed = String::from_utf8_lossy(&[stderr, stdout].concat()).into_owned();
        if status.success() != succeeds {
            return Err(Stop::Failed(format!("cargo {arguments:?}: {status}\n{printed}")));
        }
        Ok(printed)
    }

    pub fn passes_clippy(&self) -> Outcome {
        clasp_harness::tool("cargo-clippy")?;
        self.expect(true, &["clippy", "--quiet", "--", "--deny=warnings"]).map(drop)
    }

    /// Runs a program that has programs/each_device.rs, and so prints the name of each device.
    pub fn run_on_devices(&self) -> Outcome {
        self.write("src/each_device.rs", include_str!("../programs/each_device.rs"))?;
        self.passes_clippy()?;
        match self.expect(true, &["run", "--quiet"])?.contains("passed on ") {
            true => Ok(()),
            false => Err(Stop::Missing("an OpenCL driver".into())),
        }
    }
}
