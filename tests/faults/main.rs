//! Tests of the safe layer behind a library that watches, fails and garbles its calls.

#![allow(clippy::undocumented_unsafe_blocks, reason = "the library's pointers are the caller's")]

#[macro_use]
mod case;

mod economy;
mod endurance;
mod environment;
mod failure;
mod front;
mod impostors;
mod loss;
mod reports;
#[cfg(all(feature = "opengl", feature = "vulkan"))]
mod sharing;
mod support;
mod sweep;

use std::sync::atomic::Ordering::Relaxed;

fn main() {
    let suites = [
        endurance::cases(),
        failure::cases(),
        loss::cases(),
        sweep::cases(),
        economy::cases(),
        environment::cases(),
        impostors::cases(),
        reports::cases(),
        #[cfg(all(feature = "opengl", feature = "vulkan"))]
        sharing::cases(),
    ];
    let mut cases = suites.into_iter().flatten();
    if let [_, flag, name, library] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == "--case"
    {
        cases.find(|case| case.name == *name).expect("a case of that name").run(library.as_ref());
    }
    clasp_harness::run_then(cases.map(case::Case::trial).collect(), || {
        match case::FAULT_POINTS.load(Relaxed) {
            0 => {}
            points => println!("{points} fault points were tried\n"),
        }
    })
}
