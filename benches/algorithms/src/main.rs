//! Times clasp-algorithms beside pyopencl and Boost.Compute. docs/algorithms.md has the method.

mod compare;
mod peer;
mod tune;
mod variants;
mod work;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use clasp::{Context, Device, Queue, info};

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    /// Seven operations, beside the peers
    Peers,
    /// Other types, offsets, keys and algorithms
    Variants,
    /// Other layouts than the device's own
    Tuning,
}

/// Times clasp-algorithms on the best device, or on the one that CLASP_DEVICE names
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench --algorithms")]
struct Options {
    /// The tables to print
    #[arg(long, value_delimiter = ',', default_value = "peers,variants")]
    tables: Vec<Table>,
    /// The numbers of elements
    #[arg(long, value_delimiter = ',', default_value = "100000,67108864")]
    #[arg(value_parser = clap::value_parser!(u32).range(8..))]
    lengths: Vec<u32>,
    /// Only the rows that have one of these in their name
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// A Python that has pyopencl
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// A build of peers/with_boost.cpp; without it, `c++` makes one
    #[arg(long)]
    boost: Option<PathBuf>,
}

impl Options {
    fn wants(&self, row: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|part| row.contains(part))
    }

    fn lengths(&self) -> impl Iterator<Item = usize> {
        self.lengths.iter().map(|&len| len as usize)
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    let device = Device::best()?;
    let version = device.platform().info(info::platform::Version)?;
    println!("{}, {version}", device.info(info::device::Name)?);
    let queue = Queue::new(&Context::new(&device)?)?;
    for table in &options.tables {
        match table {
            Table::Peers => compare::print(&queue, &options)?,
            Table::Variants => variants::print(&queue, &options)?,
            Table::Tuning => tune::print(&queue, &options)?,
        }
    }
    Ok(())
}
