//! Times clasp, ocl, opencl3 and raw calls in turn on one device.

mod build_time;
mod busy;
mod first;
mod libraries;
mod measure;
mod operation;
mod report;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use clasp::{Device, info};

use libraries::Name;
use operation::Operation;
use report::Report;

/// Compares clasp with its peers on the device that `CLASP_DEVICE` names, or else the best one.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Arguments {
    /// The operations to time [default: all]
    #[arg(long, value_delimiter = ',')]
    only: Vec<Operation>,
    /// Sizes in KiB [default: 4 KiB to 1 GiB for plain transfers, fewer for the rest]
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(u32).range(4..))]
    sizes: Vec<u32>,
    /// How long to spend on a row, in seconds. Each gets at least 5 rounds
    #[arg(long, default_value_t = 0.5)]
    seconds: f64,
    /// Keeps every CPU busy with other processes meanwhile
    #[arg(long)]
    busy: bool,
    /// Has this many threads, each with a queue of one context, do each operation at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Times the first transfer or job of a process instead
    #[arg(long, conflicts_with = "threads")]
    first: bool,
    /// Leaves the machine idle for this many seconds before each of those processes
    #[arg(long, requires = "first", default_value_t = 0)]
    idle: u64,
    /// Times an unoptimised build of all the libraries
    #[arg(long)]
    debug: bool,
    /// Times a clean build of a program that depends on clasp or opencl3 instead
    #[arg(long, conflicts_with = "first")]
    build_time: bool,
    /// Prints JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Takes the results from an earlier run's JSON
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Also draws speed against size
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
    #[arg(long, hide = true)]
    first_of: Option<Name>,
    #[arg(long, hide = true)]
    spin: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    if arguments.spin {
        return busy::spin();
    }
    ensure!(arguments.debug == cfg!(debug_assertions), "--debug goes with an unoptimised build");
    if arguments.build_time {
        return build_time::run();
    }
    if let Some(name) = arguments.first_of {
        return first::child(name, arguments.only[0], arguments.sizes[0] as usize * 1024);
    }
    let report = match &arguments.from {
        Some(path) => serde_json::from_slice(&std::fs::read(path)?)?,
        None => run(&arguments)?,
    };
    if let Some(path) = &arguments.chart {
        report.draw(path)?;
    }
    match arguments.json {
        true => println!("{}", serde_json::to_string(&report)?),
        false => report.print(),
    }
    Ok(())
}

fn run(arguments: &Arguments) -> Result<Report> {
    let device = Device::best()?;
    let largest = device.info(info::device::MaxMemAllocSize)?;
    let mut libraries = Vec::new();
    if !arguments.first {
        for name in Name::value_variants() {
            let instances = measure::tolerate(*name, || {
                let mut instances = vec![name.open(&device)?];
                for _ in 1..arguments.threads {
                    instances.push(instances[0].sibling()?);
                }
                Ok(instances)
            });
            libraries.push((*name, instances?.unwrap_or_default()));
        }
    }
    let all = if arguments.first { first::OPERATIONS } else { Operation::value_variants() };
    let _rivals = arguments.busy.then(busy::Rivals::start).transpose()?;
    // On a busy host a batch must span several time slices, or most would see none of the rivals.
    let batch = if arguments.busy || arguments.threads > 1 { 0.02 } else { 0.002 };
    let has_svm = clasp::Grain::Coarse.is_supported(&clasp::Context::new(&device)?)?;
    let mut rows = Vec::new();
    for &operation in
        all.iter().filter(|one| arguments.only.is_empty() || arguments.only.contains(one))
    {
        let sizes = match operation.sizes() {
            _ if operation.is_on_svm() && !has_svm => &[][..],
            sizes if sizes.len() == 1 || arguments.sizes.is_empty() => sizes,
            _ => &arguments.sizes,
        };
        for bytes in
            sizes.iter().map(|&kib| kib as usize * 1024).filter(|&bytes| bytes as u64 <= largest)
        {
            let samples = match arguments.first {
                true => first::samples(operation, bytes, arguments.idle)?,
                false => {
                    measure::samples(&mut libraries, operation, bytes, arguments.seconds, batch)?
                }
            };
            rows.push(report::Row::new(operation, bytes, samples));
        }
    }
    let (name, driver) =
        (device.info(info::device::Name)?, device.info(info::device::DriverVersion)?);
    Ok(Report { device: name, driver, cpus: std::thread::available_parallelism()?.get(), rows })
}
