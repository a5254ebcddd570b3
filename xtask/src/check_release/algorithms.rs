//! The example of clasp-algorithms, run from its package.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::json;

use super::{NewProject, TARGETS};
use crate::programs::output;

pub const EXAMPLE: &str = "examples/readings.rs";

/// Its random numbers are the same on every device.
const PRINTS: &str = "[99288, 493197, 888015, 987481]";

/// Turns a project that depends on the packaged `clasp` into that example.
pub fn run_readings(user: &NewProject<'_>, clasp: &Path, algorithms: &Path) -> Result<()> {
    let manifest = user.folder.join("Cargo.toml");
    let before = fs::read_to_string(&manifest)?;
    // The manifest ends in its table of patches.
    let (patch, dependency) = (json!(clasp), json!(algorithms));
    let more =
        format!("clasp.path = {patch}\n[dependencies.clasp-algorithms]\npath = {dependency}\n");
    fs::write(&manifest, format!("{before}{more}"))?;
    fs::write(user.folder.join("src/main.rs"), fs::read(algorithms.join(EXAMPLE))?)?;

    let printed = output(user.cargo().args(["run", "--quiet"]))?;
    ensure!(printed.trim().ends_with(PRINTS), "readings printed {printed:?}, without {PRINTS}");
    let targets = TARGETS.iter().map(|name| format!("--target={name}"));
    output(user.cargo().args(["check", "--quiet"]).args(targets))?;
    Ok(fs::write(manifest, before)?)
}
