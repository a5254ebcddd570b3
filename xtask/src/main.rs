//! The command line of clasp's maintainers.

mod bench;
mod check_release;
mod diff;
mod history;
mod programs;
mod regenerate;
mod report;
mod test;
mod update;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use clasp_generator::project::Project;
use clasp_generator::text::visible;

// Building tokens and syntax trees is mostly small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Maintains clasp. Exits with 1 when a check finds something, and with 2 when the tool fails.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    Regenerate(regenerate::Arguments),
    Diff(diff::Arguments),
    History(history::Arguments),
    Update(update::Arguments),
    Test(test::Arguments),
    Bench(bench::Arguments),
    /// Package both crates, and use them from new projects on the oldest supported Rust
    ///
    /// It needs an OpenCL driver, and installs that Rust with micromamba, or else with rustup.
    CheckRelease,
}

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| {
        // Causes can quote outside text, which must not steer the terminal.
        let lines: Vec<_> = format!("{error:#}").lines().map(visible).collect();
        anstream::eprintln!("error: {}", lines.join("\n"));
        ExitCode::from(2)
    })
}

fn run(command: Command) -> Result<ExitCode> {
    let built_in = || Project::containing(Path::new(env!("CARGO_MANIFEST_DIR")));
    let project = Project::containing(&std::env::current_dir()?).or_else(built_in);
    let project = project.context("this is not a checkout of clasp")?;
    match command {
        Command::Regenerate(arguments) => regenerate::run(&project, arguments),
        Command::Diff(arguments) => diff::run(&project, &arguments),
        Command::History(arguments) => history::run(&project, &arguments),
        Command::Update(arguments) => update::run(&project, arguments),
        Command::Bench(arguments) => bench::run(&project, &arguments),
        Command::Test(arguments) => test::run(&project, &arguments),
        Command::CheckRelease => check_release::run(&project),
    }
}
