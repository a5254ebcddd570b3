//! `cargo xtask regenerate`

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clasp_generator::model::{ApiVersion, Reply};
use clasp_generator::pipeline::Resolved;
use clasp_generator::regenerate::{self, Input, Options, Outcome};
use clasp_generator::text::plain;

use crate::home;

/// Generate clasp-sys and the model snapshot from the OpenCL registry
#[derive(clap::Args)]
pub struct Arguments {
    /// Write nothing; list changed, missing and orphaned files, and exit with 1 if there are any
    #[arg(long)]
    check: bool,
    /// Use this pinned release in place of the current one
    #[arg(long, value_name = "TAG", conflicts_with = "registry")]
    spec: Option<String>,
    /// Use this cl.xml in place of the current release
    #[arg(long, value_name = "FILE")]
    registry: Option<PathBuf>,
    /// Write the crate here, and leave generated/ and the snapshot alone
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Keep the core API up to this version only, such as 1.2
    #[arg(long, value_name = "VERSION")]
    api_version: Option<ApiVersion>,
    /// Keep only these extensions and what they depend on; "" keeps none
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    extensions: Option<Vec<String>>,
    /// Never download
    #[arg(long)]
    offline: bool,
    /// Name each query key that has no result type
    #[arg(long, short)]
    verbose: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { check, spec, registry, out, api_version, extensions, offline, verbose } =
        arguments;
    let input = spec.map(Input::Release).or(registry.map(Input::File)).unwrap_or_default();
    let extensions = extensions.map(|names| {
        names.iter().map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()).collect()
    });
    let options = Options { input, out, check, api_version, extensions };
    let inputs = home::inputs(offline)?;
    let Outcome { resolved, folder, differences } = regenerate::run(&inputs, &options)?;

    let root = inputs.project().map_or(Path::new(""), |project| project.root());
    let shown = |path: &Path| path.strip_prefix(root).unwrap_or(path).display().to_string();
    let folder = shown(&folder);
    let mut lines = summary(&resolved, verbose);
    if check {
        lines.extend(differences.iter().map(|it| format!("{}: {}", it.change, shown(&it.path))));
    }
    lines.push(match (differences.len(), check) {
        (0, _) => format!("{folder} is up to date"),
        (_, true) => format!("{folder} is out of date; run the same command without --check"),
        (1, false) => format!("Wrote {folder} (1 file changed)"),
        (count, false) => format!("Wrote {folder} ({count} files changed)"),
    });
    let mut stdout = anstream::stdout().lock();
    lines.iter().try_for_each(|line| writeln!(stdout, "{}", plain(line)))?;
    Ok(if check && !differences.is_empty() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn summary(Resolved { model, report, fallback }: &Resolved, verbose: bool) -> Vec<String> {
    let mut lines = Vec::from_iter(fallback.iter().map(|why| format!("Using the snapshot: {why}")));
    lines.extend(report.lines());
    // Two commands may share their keys.
    let keys: BTreeMap<_, _> = model.families.values().flat_map(|family| &family.keys).collect();
    let (untyped, typed): (Vec<_>, Vec<_>) =
        keys.into_iter().partition(|(_, key)| key.reply == Reply::Untyped);
    if verbose {
        lines.extend(untyped.iter().map(|(name, _)| format!("untyped: {name}")));
    }
    lines.push(format!(
        "{}: {} commands, {} constants and macros, {} types; {} query keys are typed and {} give bytes",
        model.release.as_deref().unwrap_or("The registry"),
        model.commands.len(),
        model.constants.len() + model.macros.len(),
        model.types.len(),
        typed.len(),
        untyped.len()
    ));
    lines
}
