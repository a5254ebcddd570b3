//! The command line: `clasp-gen` once installed, and `cargo xtask` in a checkout.

mod bench;
mod check_release;
mod diff;
mod extension;
mod history;
mod home;
mod kernels;
mod programs;
mod regenerate;
mod report;
mod test;
mod update;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use clasp_generator::text::visible;

// Building tokens and syntax trees is mostly small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Generates OpenCL bindings from the Khronos registry, and compares its revisions
///
/// In a checkout of clasp it uses that checkout's pins, overlay and snapshot, and elsewhere those
/// that it was built with. Exits with 1 when a check finds something, and with 2 when the tool fails.
#[derive(Parser)]
#[command(version)]
enum Command {
    Regenerate(regenerate::Arguments),
    Diff(diff::Arguments),
    History(history::Arguments),
    Extension(extension::Arguments),
    Update(update::Arguments),
    Kernels(kernels::Arguments),
    Test(test::Arguments),
    Bench(bench::Arguments),
    /// Package the crates, and use them from new projects on the oldest supported Rust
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
    match command {
        Command::Regenerate(arguments) => regenerate::run(arguments),
        Command::Diff(arguments) => diff::run(&arguments),
        Command::History(arguments) => history::run(&arguments),
        Command::Extension(arguments) => extension::run(arguments),
        Command::Update(arguments) => update::run(&home::checkout()?, arguments),
        Command::Kernels(arguments) => kernels::run(arguments),
        Command::Bench(arguments) => bench::run(&home::checkout()?, &arguments),
        Command::Test(arguments) => test::run(&home::checkout()?, &arguments),
        Command::CheckRelease => check_release::run(&home::checkout()?),
    }
}
