//! `cargo xtask kernels`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clasp_build::Kernels;
use clasp_generator::text::plain;

use crate::report;

/// Generate a Rust module with typed bindings for the kernels in an OpenCL C file
#[derive(clap::Args)]
pub struct Arguments {
    /// The source; several files are joined into one program
    #[arg(required = true, value_name = "FILE.cl")]
    files: Vec<PathBuf>,
    /// Where the module goes; it needs only clasp
    #[arg(long, value_name = "FILE.rs")]
    out: PathBuf,
    /// Write nothing, and exit with 1 if the module is missing or out of date
    #[arg(long)]
    check: bool,
    /// Define a macro unless it is defined at run time
    #[arg(long, value_name = "NAME=VALUE")]
    define_default: Vec<String>,
    /// OpenCL build options, such as -D TILE=16 -I include -cl-std=CL2.0
    #[arg(last = true)]
    options: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { files, out, check, define_default, options } = arguments;
    let mut kernels = files[1..].iter().fold(Kernels::new(&files[0]), Kernels::file);
    for define in &define_default {
        let (name, value) = define.split_once('=').unwrap_or((define, "1"));
        kernels = kernels.define_default(name, value);
    }
    let bindings = kernels.options(options).bindings()?;
    bindings.warnings.iter().for_each(|warning| anstream::eprintln!("{warning}"));

    let differs = if check { !bindings.is_in(&out) } else { bindings.write(&out)? };
    let out = plain(&out.to_string_lossy());
    report::print(&match (differs, check) {
        (false, _) => format!("{out} is up to date\n"),
        (true, true) => format!("{out} is out of date; run the same command without --check\n"),
        (true, false) => format!("Wrote {out}\n"),
    })?;
    Ok(if check && differs { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
