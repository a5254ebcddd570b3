//! Where the pins, the overlay and the snapshot come from.

use anyhow::{Context, Result};
use clasp_generator::pipeline::{BuiltIn, Inputs};
use clasp_generator::project::Project;

const BUILT_IN: BuiltIn = include!(concat!(env!("OUT_DIR"), "/registry.rs"));

/// The checkout that the current folder is in.
pub fn checkout() -> Result<Project> {
    Project::containing(&std::env::current_dir()?).context("this command needs a checkout of clasp")
}

pub fn inputs(offline: bool) -> Result<Inputs> {
    match checkout() {
        Ok(project) => Inputs::load(&project, offline),
        Err(_) => Inputs::built_in(BUILT_IN, offline),
    }
}
