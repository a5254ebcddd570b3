//! `cargo xtask history`

use std::process::ExitCode;

use anyhow::Result;
use clasp_generator::diff::History;
use clasp_generator::resolve::Strictness;

use crate::home;
use crate::report::{self, Format};

/// Show one item's life across all pinned releases
#[derive(clap::Args)]
pub struct Arguments {
    /// A C name, an extension or a Rust path
    name: String,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Never download
    #[arg(long)]
    offline: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let inputs = home::inputs(arguments.offline)?;
    let mut models = Vec::new();
    for pin in &inputs.pins.releases {
        let resolved = inputs.release_with(&pin.tag, Strictness::Lenient)?;
        report::warn_of_fallback(&resolved);
        models.push((resolved.model, resolved.report));
    }
    report::print(&History::of(&arguments.name, &models)?.render(arguments.format.into()))?;
    Ok(ExitCode::SUCCESS)
}
