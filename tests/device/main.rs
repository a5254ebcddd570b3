//! Tests of the safe layer. Each runs once for each device found, and is named after it.

#![allow(clippy::undocumented_unsafe_blocks, reason = "each launch stands beside its kernel")]

#[macro_use]
mod rig;

mod buffers;
mod child;
mod events;
mod exit;
mod failure;
mod files;
mod formats;
mod images;
mod installed;
mod interop;
mod kernels;
mod maps;
mod model;
mod objects;
mod programs;
mod queries;
mod quirks;
mod ranges;
mod real_programs;
mod rects;
mod remote;
mod shared_memory;
mod transfers;
mod types;

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use clasp::{Device, TransferPath, info, sys};
use clasp_harness::{Outcome, Stop, test};
use rig::Rig;

const SUITES: &[&[rig::Test]] = &[
    buffers::TESTS,
    events::TESTS,
    exit::TESTS,
    failure::TESTS,
    files::TESTS,
    formats::TESTS,
    images::TESTS,
    #[cfg(feature = "chrome-trace")]
    interop::chrome_trace::TESTS,
    #[cfg(feature = "device-queues")]
    interop::device_queues::TESTS,
    interop::extension::TESTS,
    #[cfg(feature = "half")]
    interop::half::TESTS,
    #[cfg(feature = "image")]
    interop::image::TESTS,
    #[cfg(feature = "ndarray")]
    interop::ndarray::TESTS,
    #[cfg(feature = "pipes")]
    interop::pipes::TESTS,
    #[cfg(feature = "program-cache")]
    interop::program_cache::TESTS,
    #[cfg(feature = "recording")]
    interop::recording::TESTS,
    #[cfg(feature = "serde")]
    interop::serde::TESTS,
    #[cfg(feature = "tracing")]
    interop::tracing::TESTS,
    #[cfg(feature = "usm")]
    interop::usm::TESTS,
    kernels::TESTS,
    maps::TESTS,
    model::TESTS,
    objects::TESTS,
    programs::TESTS,
    queries::TESTS,
    quirks::TESTS,
    ranges::TESTS,
    real_programs::TESTS,
    rects::TESTS,
    remote::TESTS,
    shared_memory::TESTS,
    transfers::TESTS,
    types::TESTS,
];

/// What tests run in a process of its own.
const CHILDREN: &[&[rig::Test]] = &[exit::CHILDREN, failure::CHILDREN];

fn main() {
    let devices = match Device::all() {
        Err(clasp::Error::Driver(sys::Error::NoLibrary { .. })) => Vec::new(),
        found => found.expect("listing devices"),
    };
    if let Some((device, name)) = child::role(&devices) {
        quirks::reproduce(&device, &name);
        let mut children = CHILDREN.iter().copied().flatten();
        let (_, body) = children.find(|(known, _)| known.ends_with(&name)).expect("a known role");
        return Rig::new(&device, TransferPath::Auto).and_then(|rig| body(&rig)).unwrap();
    }
    let mut trials = installed::trials(&devices);
    for &(name, body) in SUITES.iter().copied().flatten() {
        let name = name.trim_start_matches("device::");
        if devices.is_empty() {
            trials.push(test(name, || Err(Stop::Missing("an OpenCL driver".into()))));
        }
        for device in devices.clone() {
            let label = device.info(info::device::Name).expect("a device's name");
            let run = move || {
                if let Some(outcome) = quirks::run_elsewhere(&device, name) {
                    return outcome;
                }
                watched(move || body(&Rig::new(&device, TransferPath::Auto)?))
            };
            trials.push(test(format!("{name} [{label}]"), run));
        }
    }
    clasp_harness::run_then(trials, || {
        if HAS_HUNG.load(SeqCst) {
            // A driver's exit handler would wait for the thread that hangs.
            std::process::abort();
        }
    })
}

static HAS_HUNG: AtomicBool = AtomicBool::new(false);

/// Fails a test that hangs, so that the others still run. `CLASP_TEST_TIMEOUT` is in seconds.
fn watched(body: impl FnOnce() -> Outcome + Send + 'static) -> Outcome {
    let seconds = std::env::var("CLASP_TEST_TIMEOUT").map_or(Ok(300), |text| text.parse())?;
    let (sender, ended) = mpsc::channel();
    // Compilers recurse deeply, and expect the stack of a main thread.
    let test =
        thread::Builder::new().stack_size(8 << 20).spawn(move || drop(sender.send(body())))?;
    match ended.recv_timeout(Duration::from_secs(seconds)) {
        Ok(outcome) => outcome,
        Err(RecvTimeoutError::Timeout) => {
            HAS_HUNG.store(true, SeqCst);
            Err(format!("no result after {seconds} seconds").into())
        }
        Err(RecvTimeoutError::Disconnected) => panic::resume_unwind(test.join().unwrap_err()),
    }
}
