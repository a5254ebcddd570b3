//! Crates that a test writes and builds. They share one target folder, so a second run is quick.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use clasp_generator::pipeline::Inputs;
use clasp_generator::project::Project;
use clasp_generator::regenerate::{self, Options};
use clasp_harness::Outcome;
pub use clasp_harness::stdout;

pub fn project() -> Project {
    Project::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
}

pub fn folder(name: &str) -> Outcome<PathBuf> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sys").join(name);
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Leaves a file that has this text alone, so that cargo does not build it again.
pub fn write(path: &Path, text: &str) -> Outcome {
    if fs::read_to_string(path).ok().as_deref() != Some(text) {
        fs::write(path, text)?;
    }
    Ok(())
}

pub struct Crate(pub PathBuf);

impl Crate {
    /// A `clasp-sys`, as `regenerate --out` writes it.
    pub fn generate(name: &str, options: Options) -> Outcome<Self> {
        let out = folder(name)?;
        let inputs = Inputs::load(&project(), true)?;
        regenerate::run(&inputs, &Options { out: Some(out.clone()), ..options })?;
        Self::locked(out)
    }

    /// A program that depends on the `clasp-sys` in `sys`, and on what `more` lists.
    pub fn program(name: &str, sys: &Path, more: &str, source: &str) -> Outcome<Self> {
        let folder = folder(name)?;
        let manifest = format!(
            "[workspace]\n[package]\nname = {name:?}\nedition = '2024'\n\
             [[bin]]\nname = {name:?}\npath = 'main.rs'\n\
             [dependencies]\nclasp-sys.path = {sys:?}\n{more}\n"
        );
        write(&folder.join("Cargo.toml"), &manifest)?;
        write(&folder.join("main.rs"), source)?;
        Self::locked(folder)
    }

    /// With the workspace's versions, which cargo has already downloaded.
    pub fn locked(folder: PathBuf) -> Outcome<Self> {
        fs::copy(project().root().join("Cargo.lock"), folder.join("Cargo.lock"))?;
        Ok(Self(folder))
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).current_dir(&self.0);
        cargo.env("CARGO_TARGET_DIR", self.0.with_file_name("target"));
        cargo.envs([
            ("CARGO_NET_OFFLINE", "true"),
            ("CARGO_TERM_QUIET", "true"),
            ("CARGO_TERM_COLOR", "never"),
            ("CARGO_INCREMENTAL", "0"),
            ("CARGO_PROFILE_DEV_DEBUG", "false"),
            ("RUSTFLAGS", "-Dwarnings"),
        ]);
        cargo
    }
}

/// The items of a source file.
pub fn items(path: &Path) -> Outcome<Vec<syn::Item>> {
    Ok(syn::parse_file(&fs::read_to_string(path)?)?.items)
}
