//! `cargo xtask bench`

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clasp_generator::project::Project;

use crate::programs::{cargo, succeeds};

/// Times clasp, ocl, opencl3 and raw calls on a device
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Arguments {
    /// Time clasp-algorithms, pyopencl and Boost.Compute instead
    #[arg(long)]
    algorithms: bool,
    /// The benchmark's own options, which `--help` lists
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    options: Vec<OsString>,
}

pub fn run(project: &Project, arguments: &Arguments) -> Result<ExitCode> {
    let mut bench = cargo(project);
    let package = if arguments.algorithms { "algorithms" } else { "peers" };
    let is_debug = arguments.options.iter().any(|option| option == "--debug");
    bench.args(["run", "--profile", if is_debug { "dev" } else { "release" }]);
    bench.args([&format!("--manifest-path=benches/{package}/Cargo.toml"), "--"]);
    ensure!(succeeds(bench.args(&arguments.options))?, "the benchmark failed");
    Ok(ExitCode::SUCCESS)
}
