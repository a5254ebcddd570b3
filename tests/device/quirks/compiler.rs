//! Faults of compilers and linkers. Refusing odd options is no fault; crashing on them is.

#![allow(unsafe_op_in_unsafe_fn, reason = "every line is a raw call")]

use std::ffi::{CStr, CString};
use std::ptr::{self, null, null_mut};
use std::time::{Duration, Instant};
use std::{fs, thread};

use clasp::sys::raw::cl_program;
use clasp::{info, sys};

use super::ask;
use super::raw::Raw;
use crate::child::at_risk;
use crate::rig::{Outcome, PATIENCE};

const SOURCE: &str = "kernel void k(global int* x) { *x = 1; }";

unsafe fn compile(raw: &Raw, source: &str, options: &CStr) -> Outcome<cl_program> {
    let (program, options) = (raw.program(source)?, options.as_ptr());
    raw.api.compile_program(
        program,
        0,
        null(),
        options,
        0,
        null(),
        null_mut(),
        None,
        null_mut(),
    )?;
    Ok(program)
}

unsafe fn link(raw: &Raw, parts: &[cl_program], options: &CStr) -> sys::Result<cl_program> {
    let (count, parts, options) = (parts.len() as u32, parts.as_ptr(), options.as_ptr());
    raw.api.link_program(raw.context, 0, null(), options, count, parts, None, null_mut())
}

unsafe fn survives(raw: &Raw, options: &str) -> Outcome<bool> {
    let program = raw.program(SOURCE)?;
    at_risk(PATIENCE);
    let _ = raw.build(program, &CString::new(options)?);
    Ok(false)
}

pub unsafe fn end_with_a_bare_option(raw: &Raw) -> Outcome<bool> {
    survives(raw, "-D").and(survives(raw, "-I"))
}

pub unsafe fn repeat_an_option(raw: &Raw) -> Outcome<bool> {
    survives(raw, &"-g -cl-denorms-are-zero ".repeat(200))
}

pub unsafe fn link_with_long_options(raw: &Raw) -> Outcome<bool> {
    let part = compile(raw, SOURCE, c"")?;
    let options = "-create-library -enable-link-options".to_owned();
    at_risk(PATIENCE);
    let _ = link(raw, &[part], &CString::new(options + &" -cl-fast-relaxed-math".repeat(200))?);
    Ok(false)
}

pub unsafe fn name_a_header_at_length(raw: &Raw) -> Outcome<bool> {
    let (program, header) = (raw.program(SOURCE)?, raw.program("int f(void);")?);
    let name = CString::new("h".repeat(9000))?;
    let (options, names) = (c"".as_ptr(), &mut name.as_ptr());
    at_risk(PATIENCE);
    let _ =
        raw.api.compile_program(program, 0, null(), options, 1, &header, names, None, null_mut());
    Ok(false)
}

pub unsafe fn quote_a_folder(raw: &Raw) -> Outcome<bool> {
    let folder = tempfile::Builder::new().prefix("my  kernels").tempdir()?;
    fs::write(folder.path().join("k.h"), SOURCE)?;
    let option = CString::new(format!("-I \"{}\" -DA", folder.path().display()))?;
    Ok(raw.build(raw.program("#include \"k.h\"\n")?, &option).is_err())
}

pub unsafe fn mark_a_line(raw: &Raw) -> Outcome<bool> {
    let program = raw.program("#line 700 \"marked.cl\"\nkernel void k() { unknown = 1; }")?;
    assert!(raw.build(program, c"").is_err());
    let log = ask(raw.api, (program, raw.device.as_raw()), info::program_build::Log)?;
    Ok(!(log.contains("marked.cl") && log.contains("700")))
}

pub unsafe fn link_without_options(raw: &Raw) -> Outcome<bool> {
    let part = compile(raw, SOURCE, c"-cl-kernel-arg-info")?;
    let kernel = raw.api.create_kernel(link(raw, &[part], c"")?, c"k".as_ptr())?;
    Ok(ask(raw.api, (kernel, 0), info::kernel_arg::TypeName).is_err())
}

pub unsafe fn name_a_kernel_step(raw: &Raw) -> Outcome<bool> {
    let program = raw.program(&SOURCE.replace("k(", "step("))?;
    // A compiler may refuse the name.
    Ok(raw.build(program, c"").is_ok()
        && ask(raw.api, program, info::program::KernelNames)?.starts_with("_cl_"))
}

pub unsafe fn link_in_opposite_orders(raw: &Raw) -> Outcome<bool> {
    super::needs_threads(raw)?;
    let parts = [compile(raw, SOURCE, c"")?, compile(raw, &SOURCE.replace("k(", "j("), c"")?];
    let ([a, b], start) = (parts.map(|part| part.expose_provenance()), Instant::now());
    thread::scope(|scope| {
        for order in [[a, b], [b, a], [a, b], [b, a]] {
            scope.spawn(move || {
                while start.elapsed().as_secs() < 30 {
                    at_risk(Duration::from_secs(20));
                    let linked = link(raw, &order.map(ptr::with_exposed_provenance_mut), c"");
                    raw.api.release_program(linked.unwrap()).unwrap();
                }
            });
        }
    });
    Ok(false)
}
