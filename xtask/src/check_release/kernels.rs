//! The heat example as a project of its own, whose build script generates the bindings.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::NewProject;
use crate::programs::output;

const SCRIPT: &str = r#"fn main() -> clasp_build::Result<()> {
    clasp_build::Kernels::new("heat.cl").generate()
}"#;
const MODULE: &str = r#"include!(concat!(env!("OUT_DIR"), "/heat.rs"));"#;
const PRINTS: &str = "The centre is at 25.0 degrees";

/// Turns a project that depends on clasp into that. `clasp_build` is the dependency's table.
pub fn run_heat(user: &NewProject<'_>, checkout: &Path, clasp_build: &str) -> Result<()> {
    let (example, manifest) = (checkout.join("examples/heat"), user.folder.join("Cargo.toml"));
    for (from, to) in [("main.rs", "src/main.rs"), ("heat.cl", "heat.cl"), ("plate.h", "plate.h")] {
        fs::write(user.folder.join(to), fs::read(example.join(from))?)?;
    }
    fs::write(user.folder.join("src/heat.rs"), MODULE)?;
    fs::write(user.folder.join("build.rs"), SCRIPT)?;
    let dependencies = fs::read_to_string(&manifest)?;
    fs::write(
        manifest,
        format!("{dependencies}[build-dependencies.clasp-build]\n{clasp_build}\n"),
    )?;

    let printed = output(user.cargo().args(["run", "--quiet"]))?;
    ensure!(printed.trim() == PRINTS, "heat printed {printed:?}, not {PRINTS}");
    Ok(fs::remove_file(user.folder.join("build.rs"))?)
}
