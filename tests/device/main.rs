//! Tests of the safe layer. Each runs once for each device found, and is named after it.

#![allow(clippy::undocumented_unsafe_blocks, reason = "each launch stands beside its kernel")]

#[macro_use]
mod rig;

mod buffers;
mod cancellation;
mod events;
mod images;
mod interop;
mod kernels;
mod maps;
mod model;
mod objects;
mod programs;
mod queries;
mod rects;
mod shared_memory;
mod transfers;

use clasp::{Device, TransferPath, info};
use clasp_harness::{Stop, test};

const SUITES: &[&[rig::Test]] = &[
    buffers::TESTS,
    cancellation::TESTS,
    events::TESTS,
    images::TESTS,
    #[cfg(feature = "chrome-trace")]
    interop::chrome_trace::TESTS,
    interop::extension::TESTS,
    #[cfg(feature = "half")]
    interop::half::TESTS,
    #[cfg(feature = "image")]
    interop::image::TESTS,
    #[cfg(feature = "ndarray")]
    interop::ndarray::TESTS,
    #[cfg(feature = "program-cache")]
    interop::program_cache::TESTS,
    #[cfg(feature = "serde")]
    interop::serde::TESTS,
    #[cfg(feature = "tracing")]
    interop::tracing::TESTS,
    kernels::TESTS,
    maps::TESTS,
    model::TESTS,
    objects::TESTS,
    programs::TESTS,
    queries::TESTS,
    rects::TESTS,
    shared_memory::TESTS,
    transfers::TESTS,
];

fn main() {
    let devices = match Device::all() {
        Err(clasp::Error::Driver(clasp::sys::Error::NoLibrary { .. })) => Vec::new(),
        found => found.expect("listing devices"),
    };
    let mut trials = Vec::new();
    for &(name, body) in SUITES.iter().copied().flatten() {
        let name = name.trim_start_matches("device::");
        if devices.is_empty() {
            trials.push(test(name, || Err(Stop::Missing("an OpenCL driver".into()))));
        }
        for device in devices.iter().cloned() {
            let label = device.info(info::device::Name).expect("a device's name");
            let run = move || body(&rig::Rig::new(&device, TransferPath::Auto)?);
            trials.push(test(format!("{name} [{label}]"), run));
        }
    }
    clasp_harness::run(trials)
}
