//! The drivers that Debian lacks, from conda-forge.

use std::path::{Path, PathBuf};
use std::process::Command;

use anstream::eprintln;
use anyhow::Result;

use crate::programs::{output, output_of};

pub struct Driver {
    pub name: &'static str,
    pub platform: &'static str,
    packages: &'static [&'static str],
    release: &'static str,
    only_on_x86: bool,
}

const DRIVERS: [Driver; 2] = [
    Driver {
        name: "PoCL 7.1",
        platform: "Portable Computing Language",
        packages: &["pocl-cpu"],
        release: "7.1",
        only_on_x86: false,
    },
    Driver {
        name: "Intel's CPU runtime",
        platform: "Intel(R) OpenCL",
        packages: &["intel-opencl-rt"],
        release: "2026.2",
        only_on_x86: true,
    },
];

/// Release 7.1 hangs as it connects.
pub const REMOTE: Driver = Driver {
    name: "PoCL-Remote 6.0",
    platform: "Portable Computing Language",
    packages: &["pocl-remote", "pocl-cpu"],
    release: "6.0",
    only_on_x86: true,
};

/// Those that exist for this machine.
pub fn drivers() -> impl Iterator<Item = &'static Driver> {
    DRIVERS.iter().filter(|driver| driver.exists())
}

impl Driver {
    pub fn exists(&self) -> bool {
        cfg!(target_os = "linux") && (cfg!(target_arch = "x86_64") || !self.only_on_x86)
    }

    pub fn prefix(&self, target: &Path) -> PathBuf {
        target.join("drivers").join(format!("{}-{}", self.packages[0], self.release))
    }

    /// The value of `OCL_ICD_VENDORS` that shows only this driver, if it is installed.
    pub fn vendors(&self, target: &Path) -> Option<PathBuf> {
        let folder = self.prefix(target).join("etc/OpenCL/vendors");
        let mut files = folder.read_dir().ok()?.flatten().map(|entry| entry.path());
        files.find(|file| file.extension().is_some_and(|extension| extension == "icd"))
    }
}

/// Puts the missing ones in cargo's `target` folder.
pub fn install(target: &Path) -> Result<()> {
    for driver @ Driver { name, packages, release, .. } in
        drivers().chain(REMOTE.exists().then_some(&REMOTE))
    {
        if driver.vendors(target).is_some() {
            continue;
        }
        if output_of("micromamba", &["--version"]).is_none() {
            eprintln!("To test on {name}, install micromamba and run this again.");
            continue;
        }
        let prefix = driver.prefix(target);
        eprintln!("Installing {name} in {}", prefix.display());
        let mut create = Command::new("micromamba");
        create.args(["create", "--yes", "--quiet", "--override-channels", "-c", "conda-forge"]);
        let packages = packages.iter().map(|package| format!("{package}={release}"));
        output(create.arg("--prefix").arg(prefix).args(packages))?;
    }
    Ok(())
}
