//! An older Rust, beside the one that runs this.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anstream::eprintln;
use anyhow::{Context, Result, ensure};

use crate::programs::{output, output_of};

pub enum Toolchain {
    Conda { bin: PathBuf, path: OsString },
    Rustup { version: String },
}

impl Toolchain {
    /// The first release of `rust`, such as `1.85`, with the standard library of each target.
    pub fn install(rust: &str, targets: &[&str], target_folder: &Path) -> Result<Self> {
        let version = if rust.split('.').count() == 2 { format!("{rust}.0") } else { rust.into() };
        let toolchain = if cfg!(unix) && output_of("micromamba", &["--version"]).is_some() {
            Self::with_micromamba(
                &version,
                targets,
                &target_folder.join(format!("rust-{version}")),
            )?
        } else {
            let mut rustup = Command::new("rustup");
            rustup.args([
                "toolchain",
                "install",
                &version,
                "--profile=minimal",
                "--no-self-update",
            ]);
            output(rustup.arg("--target").arg(targets.join(","))).with_context(|| {
                format!("Rust {version} is installed with micromamba or rustup")
            })?;
            Self::Rustup { version: version.clone() }
        };
        let found = output(toolchain.command("rustc").arg("--version"))?;
        ensure!(found.starts_with(&format!("rustc {version} ")), "{found:?} is not Rust {version}");
        Ok(toolchain)
    }

    fn with_micromamba(version: &str, targets: &[&str], prefix: &Path) -> Result<Self> {
        if !targets.iter().all(|target| prefix.join("lib/rustlib").join(target).exists()) {
            eprintln!("Installing Rust {version} in {}", prefix.display());
            let mut create = Command::new("micromamba");
            create.args(["create", "--yes", "--quiet", "--override-channels", "-c", "conda-forge"]);
            create.arg("--prefix").arg(prefix).arg(format!("rust={version}"));
            output(
                create.args(targets.iter().map(|target| format!("rust-std-{target}={version}"))),
            )?;
        }
        let (bin, others) = (prefix.join("bin"), env::var_os("PATH").unwrap_or_default());
        let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&others)))?;
        Ok(Self::Conda { bin, path })
    }

    pub fn cargo(&self) -> Command {
        self.command("cargo")
    }

    fn command(&self, program: &str) -> Command {
        let mut command;
        match self {
            Self::Conda { bin, path } => {
                command = Command::new(bin.join(program));
                command.env("PATH", path);
            }
            Self::Rustup { version } => {
                command = Command::new("rustup");
                command.args(["run", version, program]);
            }
        }
        // These would lead back to the toolchain that runs this.
        for variable in ["CARGO", "RUSTC", "RUSTDOC", "RUSTUP_TOOLCHAIN"] {
            command.env_remove(variable);
        }
        command
    }
}
