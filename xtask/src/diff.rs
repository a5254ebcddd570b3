//! `cargo xtask diff`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clasp_generator::diff::{Diff, Severity, Unread, Usage};
use clasp_generator::emit::emit;
use clasp_generator::git;
use clasp_generator::model::Model;
use clasp_generator::pins::check_tag;
use clasp_generator::pipeline::{Inputs, Resolved};
use clasp_generator::resolve::Strictness;
use clasp_generator::text::excerpt;

use crate::home;
use crate::report::{self, Format};

/// Show what a release of the specification does to the bindings
#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
pub struct Arguments {
    /// A pinned tag, a cl.xml, a snapshot or REV:xml/cl.xml [default: the current snapshot]
    old: Option<String>,
    /// A pinned tag, a cl.xml, a snapshot or REV:xml/cl.xml
    new: String,
    /// The git repository in which a side of the form REV:PATH is looked up
    #[arg(long, value_name = "DIR", default_value = ".")]
    repo: PathBuf,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Exit with 1 if a change that is shown is this bad or worse, or if a side was not read in full
    #[arg(long, value_enum, value_name = "LEVEL")]
    fail_on: Option<Level>,
    /// Keep the changes to these core versions (3.0), extensions, C names or Rust paths
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    only: Vec<String>,
    /// Keep the changes that touch the Rust, C or C++ source in this folder, and say where
    #[arg(long, value_name = "DIR")]
    used_by: Option<PathBuf>,
    /// Leave out experimental extensions
    #[arg(long)]
    stable: bool,
    /// Add the unified diff of the generated code
    #[arg(long)]
    rust: bool,
    /// Never download
    #[arg(long)]
    offline: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    /// Old code compiles and means something else
    Silent,
    /// A silent break or a source break
    Breaking,
    Deprecation,
    Any,
}

impl Level {
    fn mildest(self) -> Severity {
        match self {
            Self::Silent => Severity::Silent,
            Self::Breaking => Severity::Source,
            Self::Deprecation => Severity::Deprecation,
            Self::Any => Severity::Note,
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let inputs = home::inputs(arguments.offline)?;
    let (old, new) = std::thread::scope(|scope| {
        let new = scope.spawn(|| side(&inputs, &arguments.repo, &arguments.new));
        let old = arguments.old.as_ref().map(|name| side(&inputs, &arguments.repo, name));
        (old, new.join().unwrap_or_else(|why| std::panic::resume_unwind(why)))
    });
    let old = match old {
        Some(resolved) => resolved?,
        None => Resolved { model: inputs.snapshot()?.model, ..Resolved::default() },
    };
    let new = new?;
    [&old, &new].into_iter().for_each(report::warn_of_fallback);
    let unread = Unread::of(&old.report, &new.report);
    let (old, new) = (old.model, new.model);

    let mut diff = Diff::with_gaps(&old, &new, unread);
    diff.old = arguments.old.clone().unwrap_or_else(|| format!("{} (snapshot)", diff.old));
    diff.new.clone_from(&arguments.new);
    if !arguments.only.is_empty() {
        diff.keep_only(&arguments.only, [&old, &new]).context("--only")?;
    }
    if arguments.stable {
        diff.keep_stable();
    }
    if let Some(folder) = &arguments.used_by {
        let usage = Usage::scan(folder).context("--used-by")?;
        usage.skipped.iter().for_each(|why| report::warn(&format!("skipped {why}")));
        diff.keep_used(&usage);
    }
    if arguments.rust {
        // Without their tags, the two crates differ only where the API does.
        let untagged = |model| emit(&Model { release: None, ..model });
        diff.add_rust(&untagged(old)?, &untagged(new)?);
    }
    report::print(&diff.render(arguments.format.into()))?;

    let is_bad =
        |level: Level| diff.changes.iter().any(|change| change.severity <= level.mildest());
    let fails = |level| is_bad(level) || !diff.unread.is_empty();
    Ok(if arguments.fail_on.is_some_and(fails) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// A pinned tag wins over a file of the same name, which `./` reaches.
fn side(inputs: &Inputs, repository: &Path, name: &str) -> Result<Resolved> {
    let path = Path::new(name);
    match inputs.pins.get(name) {
        // Lenient, so that an overlay can be tried out before it is complete.
        Ok(_) => inputs.release_with(name, Strictness::Lenient),
        Err(unknown) if check_tag(name).is_ok() && !path.exists() => {
            Err(unknown.context(format!("there is no file `{}`", excerpt(name))))
        }
        Err(_) if path.is_dir() => inputs.file(&path.join("cl.xml")),
        Err(_) if git::names_a_blob(name) => inputs.document(&git::read_blob(repository, name)?),
        Err(_) => inputs.file(path),
    }
}
