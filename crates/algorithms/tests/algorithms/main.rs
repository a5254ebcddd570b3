//! Seeded comparisons with the standard library. Each test runs on each device found, and is named
//! after it and the tuning.

#![allow(clippy::undocumented_unsafe_blocks, reason = "each launch stands beside its kernel")]

#[macro_use]
mod rig;

mod expressions;
mod huge;
mod indexed;
mod map;
mod oclgrind;
mod random;
mod reduce;
mod refusals;
mod scan;
mod select;
mod sharing;
mod sort;

use std::sync::Arc;

use clasp::{Device, info};
use clasp_harness::{Stop, test};
use rig::{Rig, Test};

/// These run with every tuning.
const KERNELS: &[&[Test]] = &[
    indexed::TESTS,
    map::TESTS,
    random::TESTS,
    reduce::TESTS,
    scan::TESTS,
    select::TESTS,
    sort::TESTS,
];

/// These run with the device's own.
const REST: &[&[Test]] = &[expressions::TESTS, huge::TESTS, refusals::TESTS, sharing::TESTS];

fn main() {
    let devices = match Device::all() {
        Err(clasp::Error::Driver(clasp::sys::Error::NoLibrary { .. })) => Vec::new(),
        found => found.expect("listing devices"),
    };
    let mut trials = oclgrind::trials(&devices);
    if devices.is_empty() {
        trials.push(test("algorithms", || Err(Stop::Missing("an OpenCL driver".into()))));
    }
    for device in &devices {
        let label = device.info(info::device::Name).expect("a device's name");
        for (tuning, rig) in Rig::all(device).expect("a queue") {
            let rest = if tuning == "own" { REST } else { &[] };
            let rig = Arc::new(rig);
            for &(name, body) in KERNELS.iter().chain(rest).copied().flatten() {
                let (name, rig) = (name.trim_start_matches("algorithms::"), rig.clone());
                trials.push(test(format!("{name} [{label}, {tuning}]"), move || rig.run(body)));
            }
        }
    }
    clasp_harness::run(trials)
}
