//! The drivers that Debian lacks, from conda-forge.

use std::path::{Path, PathBuf};
use std::process::Command;

use anstream::eprintln;
use anyhow::Result;

use crate::programs::{output, output_of};

pub struct Driver {
    pub name: &'static str,
    pub platform: &'static str,
    package: &'static str,
    release: &'static str,
    only_on_x86: bool,
}

const DRIVERS: [Driver; 2] = [
    Driver {
        name: "PoCL 7.1",
        platform: "Portable Computing Language",
        package: "pocl-cpu",
        release: "7.1",
        only_on_x86: false,
    },
    Driver {
        name: "Intel's CPU runtime",
        platform: "Intel(R) OpenCL",
        package: "intel-opencl-rt",
        release: "2026.2",
        only_on_x86: true,
    },
];

/// Those that exist for this machine.
pub fn drivers() -> impl Iterator<Item = &'static Driver> {
    let fits = |driver: &&Driver| cfg!(target_arch = "x86_64") || !driver.only_on_x86;
    DRIVERS.iter().filter(|_| cfg!(target_os = "linux")).filter(fits)
}

impl Driver {
    fn prefix(&self, target: &Path) -> PathBuf {
        target.join("drivers").join(format!("{}-{}", self.package, self.release))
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
    for driver @ Driver { name, package, release, .. } in drivers() {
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
        output(create.arg("--prefix").arg(prefix).arg(format!("{package}={release}")))?;
    }
    Ok(())
}
