//! The first transfer of a process, which has to pay for whatever a library sets up.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use clasp::Device;

use crate::libraries::Name;
use crate::measure::{self, Samples};
use crate::operation::{Host, Operation, PATTERN};

pub const OPERATIONS: &[Operation] = &[Operation::Write, Operation::Read, Operation::ToVec];
const ROUNDS: usize = 5;

pub fn samples(operation: Operation, bytes: usize) -> Result<Samples> {
    let mut samples: Samples =
        [Name::Clasp, Name::Ocl, Name::Opencl3].map(|name| (name, Vec::new())).into();
    for _ in 0..ROUNDS {
        for (name, times) in &mut samples {
            let mut child = Command::new(std::env::current_exe()?);
            child.args(["--first-of", &word(name)?, "--only", &word(&operation)?]);
            let output = child.args(["--sizes", &(bytes / 1024).to_string()]).output()?;
            ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            times.push(String::from_utf8(output.stdout)?.trim().parse()?);
        }
    }
    Ok(samples)
}

fn word(value: &impl ValueEnum) -> Result<String> {
    Ok(value.to_possible_value().context("a hidden value")?.get_name().to_owned())
}

/// Prints the seconds of this process's first transfer, on a buffer that a fill has made resident.
pub fn child(name: Name, operation: Operation, bytes: usize) -> Result<()> {
    let (mut library, host) = (name.open(&Device::best()?)?, &mut Host::new(bytes));
    library.allocate(host.len())?;
    library.run(Operation::Fill, host, 1)?;
    host.before.fill(PATTERN);
    println!("{}", measure::time(&mut *library, operation, host, 1)?);
    let object = library.contents(operation, host)?;
    operation.check(host, &object)
}
