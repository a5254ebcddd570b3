//! `cargo xtask extension`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clasp_generator::addon::{self, Addon};
use clasp_generator::emit::Package;
use clasp_generator::text::plain;
use clasp_generator::tree::Ownership;

use crate::{home, report};

/// Generate a crate for an extension that the registry lacks, to use beside clasp
#[derive(clap::Args)]
pub struct Arguments {
    /// A registry file that holds only the extension's types, constants, commands and itself
    fragment: PathBuf,
    /// The types of its queries and properties, and the causes of its errors
    #[arg(long, value_name = "FILE")]
    overlay: Option<PathBuf>,
    /// Write the crate here
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The crate's name [default: the extension's]
    #[arg(long)]
    name: Option<String>,
    /// Depend on the clasp-sys at this git URL, or in this folder as seen from the new crate
    #[arg(long, value_name = "URL|DIR")]
    clasp_sys: Option<String>,
    /// Write nothing; list the files that differ, and exit with 1 if there are any
    #[arg(long)]
    check: bool,
    /// Never download
    #[arg(long)]
    offline: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { fragment, overlay, out, name, clasp_sys, check, offline } = arguments;
    let (inputs, package) = (home::inputs(offline)?, Package { name, clasp_sys });
    let Addon { files, notes } = addon::generate(&inputs, &fragment, overlay.as_deref(), &package)?;
    let plan = files.plan(&out, Ownership::Recorded)?;
    let is_stale = plan.differences().next().is_some();
    let mut lines = notes;
    if check {
        lines.extend(
            plan.differences().map(|it| format!("{}: {}", it.change, out.join(&it.path).display())),
        );
    } else {
        plan.write()?;
    }
    lines.push(match (is_stale, check) {
        (false, _) => format!("{} is up to date", out.display()),
        (true, true) => {
            format!("{} is out of date; run the same command without --check", out.display())
        }
        (true, false) => format!("Wrote {}", out.display()),
    });
    report::print(&lines.iter().map(|line| plain(line) + "\n").collect::<String>())?;
    Ok(if check && is_stale { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
