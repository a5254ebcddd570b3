//! The first transfer or job of a process, which has to pay for whatever a library sets up.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use clasp::Device;

use crate::libraries::Name;
use crate::measure::{self, Samples};
use crate::operation::{Host, Operation, PATTERN};

pub const OPERATIONS: &[Operation] =
    &[Operation::Write, Operation::Read, Operation::ToVec, Operation::Job];
const ROUNDS: usize = 5;

pub fn samples(operation: Operation, bytes: usize, idle_seconds: u64) -> Result<Samples> {
    let mut samples = Samples::new();
    for name in [Name::Clasp, Name::Ocl, Name::Opencl3] {
        let once = || {
            std::thread::sleep(Duration::from_secs(idle_seconds));
            let mut child = Command::new(std::env::current_exe()?);
            child.args(["--first-of", &word(&name)?, "--only", &word(&operation)?]);
            child.args(cfg!(debug_assertions).then_some("--debug"));
            let output = child.args(["--sizes", &(bytes / 1024).to_string()]).output()?;
            ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            Ok(String::from_utf8(output.stdout)?.trim().parse()?)
        };
        // A library's processes follow each other, as those of one program would.
        let times = measure::tolerate(name, || (0..ROUNDS).map(|_| once()).collect())?;
        samples.push((name, times.unwrap_or_default()));
    }
    Ok(samples)
}

fn word(value: &impl ValueEnum) -> Result<String> {
    Ok(value.to_possible_value().context("a hidden value")?.get_name().to_owned())
}

/// Prints the seconds of this process's first transfer, on a buffer that a fill has made resident, or
/// those of its first job, with a kernel that has run once.
pub fn child(name: Name, operation: Operation, bytes: usize) -> Result<()> {
    let (mut library, mut host) = ([name.open(&Device::best()?)?], [Host::new(bytes)]);
    if operation == Operation::Job {
        library[0].run(operation, &mut Host::new(4096), 1)?;
    } else {
        library[0].allocate(host[0].len())?;
        library[0].run(Operation::Fill, &mut host[0], 1)?;
        host[0].before.fill(PATTERN);
    }
    println!("{}", measure::time(&mut library, operation, &mut host, 1)?);
    let object = library[0].contents(operation, &mut host[0])?;
    operation.check(&host[0], &object)
}
