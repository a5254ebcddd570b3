//! `cargo xtask update`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clasp_generator::project::Project;
use clasp_generator::update::{self, Options};

use crate::report::{self, Format};

/// Move to another release: pin it, type its new queries, regenerate and show the diff
#[derive(clap::Args)]
pub struct Arguments {
    /// A tag of KhronosGroup/OpenCL-Docs
    tag: String,
    /// Read the specification from this checkout of OpenCL-Docs, and do not download it
    #[arg(long, value_name = "DIR")]
    spec_dir: Option<PathBuf>,
    /// The commit that the tag names [default: from its pin, or from the checkout]
    #[arg(long, value_name = "SHA")]
    commit: Option<String>,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Never download
    #[arg(long)]
    offline: bool,
}

pub fn run(project: &Project, arguments: Arguments) -> Result<ExitCode> {
    let Arguments { tag, spec_dir, commit, format, offline } = arguments;
    let outcome = update::run(project, &Options { tag, commit, spec_dir, offline })?;
    report::print(&outcome.render(format.into()))?;
    Ok(ExitCode::SUCCESS)
}
