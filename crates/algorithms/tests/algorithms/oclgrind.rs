//! Runs this program again on Oclgrind, with its checks for races and invalid accesses.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use clasp::{Buffer, Context, Device, Program, Queue};
use clasp_harness::{Outcome, Stop, Trial, test};

const LIBRARY: &str = "/usr/lib/oclgrind/liboclgrind-rt-icd.so";

/// Set in the run that is being watched.
const WATCHED: &str = "OCLGRIND_DATA_RACES";

pub fn trials(devices: &[Device]) -> Vec<Trial> {
    match (env::var_os(WATCHED), devices.first().cloned()) {
        (Some(_), Some(device)) => vec![test("planted", move || planted(&device))],
        _ => vec![test("oclgrind::finds_nothing", finds_nothing)],
    }
}

/// What Oclgrind reports about the tests that `arguments` choose, which must pass.
fn report(arguments: &[&str]) -> Outcome<String> {
    if !Path::new(LIBRARY).exists() {
        return Err(Stop::Missing("Oclgrind".into()));
    }
    let vendors = tempfile::tempdir()?;
    fs::write(vendors.path().join("oclgrind.icd"), LIBRARY)?;
    let mut tests = Command::new(env::current_exe()?);
    tests.args(arguments).env("OCL_ICD_VENDORS", vendors.path()).env_remove("OCL_ICD_FILENAMES");
    let output = tests.env(WATCHED, "1").env("OCLGRIND_UNIFORM_WRITES", "1").output()?;
    let [printed, report] =
        [output.stdout, output.stderr].map(|text| String::from_utf8_lossy(&text).into_owned());
    assert!(output.status.success(), "{printed}{report}");
    Ok(report)
}

fn finds_nothing() -> Outcome {
    let planted = report(&["planted"])?;
    assert!(planted.contains("data race") && planted.contains("Invalid read"), "{planted}");
    let report = report(&["--skip", "planted"])?;
    assert!(report.is_empty(), "{report}");
    Ok(())
}

/// Faults of both kinds, to show that the checks are on.
fn planted(device: &Device) -> Outcome {
    let queue = Queue::new(&Context::new(device)?)?;
    let source = "kernel void faulty(global int* x) { x[0] = x[1] + get_global_id(0); }";
    let mut faulty = Program::build(queue.context(), source)?.kernel("faulty")?;
    unsafe { queue.launch(&mut faulty, 2, (&mut Buffer::<i32>::zeroed(&queue, 1)?,))? };
    Ok(queue.finish()?)
}
