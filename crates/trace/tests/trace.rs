//! The layer, as the system's loader puts it into real programs.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::Path;
use std::process::Command;

use clasp_harness::{Outcome, Stop, tests, tool};

const POCL: &str = "/etc/OpenCL/vendors/pocl.icd";

fn main() {
    clasp_harness::run(tests![clinfo_is_traced_and_unchanged, leaks_are_listed]);
}

/// Standard output and standard error of a program that succeeds.
fn run(program: &mut Command, traced: bool) -> Outcome<(String, String)> {
    if !Path::new(POCL).exists() {
        return Err(Stop::Missing("PoCL".into()));
    }
    let layer =
        std::env::current_exe()?.with_file_name(format!("{DLL_PREFIX}clasp_trace{DLL_SUFFIX}"));
    // PoCL otherwise derives its memory size from what is free.
    program.env("OCL_ICD_VENDORS", POCL).env("POCL_MEMORY_LIMIT", "1");
    let output = program.envs(traced.then_some(("OPENCL_LAYERS", layer))).output()?;
    let (out, error) = (String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?);
    assert!(output.status.success(), "{error}");
    Ok((out, error))
}

#[track_caller]
fn assert_line(trace: &str, parts: &[&str]) {
    let found = trace.lines().any(|line| parts.iter().all(|part| line.contains(part)));
    assert!(found, "no line has {parts:?} in:\n{trace}");
}

fn clinfo_is_traced_and_unchanged() -> Outcome {
    let stable = |text: &str| {
        Vec::from_iter(text.lines().filter(|it| !it.contains("clock")).map(str::to_owned))
    };
    let (plain, _) = run(&mut tool("clinfo")?, false)?;
    let (printed, trace) = run(&mut tool("clinfo")?, true)?;
    assert_eq!(stable(&printed), stable(&plain));
    assert_line(&trace, &["clGetDeviceInfo(", "param_name: CL_DEVICE_NAME,", "= CL_SUCCESS"]);
    assert_line(&trace, &["device_type: CL_DEVICE_TYPE_GPU", "= CL_DEVICE_NOT_FOUND"]);
    let calls = trace.lines().filter(|line| line.starts_with("clGetDeviceInfo(")).count();
    assert_line(&trace, &[&format!(" {calls} "), "  clGetDeviceInfo"]);
    Ok(())
}

fn leaks_are_listed() -> Outcome {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (program, file) = (folder.join("leaky"), folder.join("leaky.trace"));
    if !tool("cc")?.args(["tests/leaky.c", "-lOpenCL", "-o"]).arg(&program).status()?.success() {
        return Err(Stop::Missing("the OpenCL C headers and libOpenCL.so".into()));
    }
    std::fs::write(&file, "")?;
    let (_, error) = run(Command::new(program).env("CLASP_TRACE_FILE", &file), true)?;
    assert!(!error.contains("clCreate"), "{error}");

    let trace = std::fs::read_to_string(file)?;
    assert_line(&trace, &["flags: CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, size: 4,", "= 0x"]);
    assert_line(&trace, &["size: 0, host_ptr: NULL) = CL_INVALID_BUFFER_SIZE"]);
    assert_line(&trace, &["properties: [CL_QUEUE_PROPERTIES: CL_QUEUE_PROFILING_ENABLE])"]);
    assert_line(&trace, &["clBuildProgram(", "options: \"-DN=1\""]);
    let leaks = trace.split_once("Objects never released: 3\n").ok_or(&trace)?.1;
    assert_line(leaks, &["cl_mem 0x", "from clCreateBuffer, references: 1"]);
    assert_line(leaks, &["cl_event 0x", "from clEnqueueReadBuffer"]);
    assert_line(leaks, &["cl_kernel 0x", "from clCreateKernelsInProgram"]);
    Ok(())
}
