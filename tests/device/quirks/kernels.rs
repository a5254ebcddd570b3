//! Faults of launches.

#![allow(unsafe_op_in_unsafe_fn, reason = "every line is a raw call")]

use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use clasp::sys::raw::{cl_buffer_region, cl_kernel, cl_mem};
use clasp::sys::{BufferCreateType, DeviceExecCapabilities, SvmMemFlags};
use clasp::{AddressingMode, FilterMode, MemFlags, MemObjectType, info};

use super::ask;
use super::raw::{Raw, enqueue};
use crate::child::at_risk;
use crate::rig::{Outcome, PATIENCE, needs};

const BRIEFLY: Duration = Duration::from_secs(1);

/// Whether a kernel's event fails while a later read on its queue succeeds.
pub unsafe fn fail_in_silence(raw: &Raw) -> Outcome<bool> {
    let buffer = raw.buffer(&[0])?;
    let source = "kernel void k(global uint* x) { x[((ulong)1 << 44) + x[0]] = 1; }";
    let kernel = raw.kernel(source, &[buffer.cast()])?;
    at_risk(PATIENCE);
    let event = raw.launch_one(kernel)?;
    let read = raw.read::<1>(buffer);
    let status = ask(raw.api, event, info::event::CommandExecutionStatus);
    let failed = !status.is_ok_and(|status| status.0 >= 0);
    Ok(failed && (read.is_ok() || raw.read::<1>(buffer).is_ok()))
}

/// Launches, and has `release` run before the kernel does. Tells whether the output is not 7.
unsafe fn release_early(
    raw: &Raw,
    kernel: cl_kernel,
    output: cl_mem,
    release: impl Fn() -> clasp::sys::Result<()>,
) -> Outcome<bool> {
    let hold = raw.hold(BRIEFLY)?;
    raw.launch_one(kernel)?;
    at_risk(PATIENCE);
    release()?;
    hold.end();
    Ok(raw.read(output) != Ok([7]))
}

pub unsafe fn release_a_sampler(raw: &Raw) -> Outcome<bool> {
    let (image, output) =
        (raw.image(MemObjectType::IMAGE2D, [2, 1], Ok(&[1, 0x0707_0707]))?, raw.buffer(&[0])?);
    let (edges, filter) = (AddressingMode::CLAMP_TO_EDGE, FilterMode::NEAREST);
    #[allow(deprecated, reason = "OpenCL 1.2 has no other")]
    let sampler = raw.api.create_sampler(raw.context, false, edges, filter)?;
    let source = "kernel void k(global uint* x, read_only image2d_t image, sampler_t sampler) {
        *x = read_imageui(image, sampler, (int2)(5, 0)).x;
    }";
    let kernel = raw.kernel(source, &[output.cast(), image.cast(), sampler.cast()])?;
    release_early(raw, kernel, output, || raw.api.release_sampler(sampler))
}

pub unsafe fn release_an_image_in_a_buffer(raw: &Raw) -> Outcome<bool> {
    let (buffer, output) = (raw.buffer(&[0x0707_0707; 64])?, raw.buffer(&[0])?);
    let image = raw.image(MemObjectType::IMAGE1D_BUFFER, [64, 1], Err(buffer))?;
    let source = "kernel void k(global uint* x, read_only image1d_buffer_t image) {
        *x = read_imageui(image, 1).x;
    }";
    let kernel = raw.kernel(source, &[output.cast(), image.cast()])?;
    release_early(raw, kernel, output, || raw.api.release_mem_object(image))
}

/// The destructor callback is where a program frees the memory that it lent.
pub unsafe fn release_an_argument(raw: &Raw) -> Outcome<bool> {
    static DESTROYED: AtomicBool = AtomicBool::new(false);
    unsafe extern "system" fn note(_: cl_mem, _: *mut c_void) {
        DESTROYED.store(true, SeqCst);
    }
    let host = vec![7u32; 1024].leak().as_mut_ptr().cast();
    let lent = raw.api.create_buffer(raw.context, MemFlags::USE_HOST_PTR, 4096, host)?;
    raw.api.set_mem_object_destructor_callback(lent, Some(note), null_mut())?;
    let (source, output) =
        ("kernel void k(global uint* x, global uint* y) { *x = *y; }", raw.buffer(&[0])?);
    let kernel = raw.kernel(source, &[output.cast(), lent.cast()])?;
    let (start, hold) = (Instant::now(), raw.hold(BRIEFLY)?);
    raw.launch_one(kernel)?;
    at_risk(PATIENCE);
    raw.api.set_kernel_arg(kernel, 1, size_of_val(&output), (&raw const output).cast())?;
    raw.api.release_mem_object(lent)?;
    thread::sleep(Duration::from_millis(20));
    let too_early = DESTROYED.load(SeqCst) && start.elapsed() < BRIEFLY;
    hold.end();
    Ok(raw.read(output) != Ok([7]) || too_early)
}

/// Each side of the group is within the device's limit, and their product is not.
pub unsafe fn launch_too_large_a_group(raw: &Raw) -> Outcome<bool> {
    let (sides, output) = (raw.device.info(info::device::MaxWorkItemSizes)?, raw.buffer(&[0])?);
    let size = [sides[0], raw.device.info(info::device::MaxWorkGroupSize)? / sides[0] * 2];
    let source = "kernel void k(global uint* x) { barrier(CLK_GLOBAL_MEM_FENCE); atomic_inc(x); }";
    let kernel = raw.kernel(source, &[output.cast()])?;
    at_risk(PATIENCE);
    let is_taken = raw.launch(kernel, [[0; 2], size, size]).is_ok();
    raw.read::<1>(output)?;
    Ok(is_taken)
}

/// An error at any stage is right.
pub unsafe fn declare_too_much_local_memory(raw: &Raw) -> Outcome<bool> {
    let (len, output) = (raw.device.info(info::device::LocalMemSize)? * 16, raw.buffer(&[1])?);
    let source = format!(
        "kernel void k(global uint* x) {{
            volatile local uint room[{len}];
            room[{len} - *x] = 3;
            room[*x] = 4;
            barrier(CLK_LOCAL_MEM_FENCE);
            *x = room[{len} - 1] + room[1];
        }}"
    );
    at_risk(PATIENCE);
    let Ok(kernel) = raw.kernel(&source, &[output.cast()]) else { return Ok(false) };
    let Ok(event) = raw.launch_one(kernel) else { return Ok(false) };
    let result = raw.read::<1>(output);
    Ok(raw.api.wait_for_events(1, &event).is_ok() && result.is_ok())
}

/// Whether a launch is taken, and its last work-item does not run.
unsafe fn loses_the_last_item(raw: &Raw, global: [u64; 2], local: usize) -> Outcome<bool> {
    let is_simulator = raw.device.platform().info(info::platform::Name)? == "Oclgrind";
    needs(!is_simulator, "speed for billions of work-items")?;
    needs(raw.device.info(info::device::AddressBits)? == 64, "addresses of 64 bits")?;
    let ([x, y], output) = (global.map(|side| side - 1), raw.buffer(&[0])?);
    let source = format!(
        "kernel void k(global uint* x) {{
            if (get_global_id(0) == {x}UL && get_global_id(1) == {y}UL) *x = 7;
        }}"
    );
    let kernel = raw.kernel(&source, &[output.cast()])?;
    at_risk(9 * PATIENCE);
    let launched = raw.launch(kernel, [[0; 2], global.map(|side| side as usize), [local, 1]]);
    let Ok(event) = launched else { return Ok(false) };
    // Taking long is not the fault.
    thread::spawn(|| {
        thread::sleep(8 * PATIENCE);
        println!("inapplicable: the launch takes too long");
        std::process::abort();
    });
    let result = raw.read(output);
    Ok(raw.api.wait_for_events(1, &event).is_ok() && result != Ok([7]))
}

pub unsafe fn launch_many_groups(raw: &Raw) -> Outcome<bool> {
    // A single row is quicker, unless its length is a fault of its own.
    match super::assumed(&raw.device)?.counts_items_in_32_bits {
        true => loses_the_last_item(raw, [(1 << 17) + 1, 1 << 15], 1),
        false => loses_the_last_item(raw, [(1 << 32) + 15, 1], 1),
    }
}

pub unsafe fn launch_a_long_row(raw: &Raw) -> Outcome<bool> {
    loses_the_last_item(raw, [(1 << 32) + 32, 1], 32)
}

pub unsafe fn launch_natively_on_a_divided_buffer(raw: &Raw) -> Outcome<bool> {
    unsafe extern "system" fn store(args: *mut c_void) {
        args.cast::<*mut u32>().read().write(7);
    }
    let kinds = raw.device.info(info::device::ExecutionCapabilities)?;
    needs(kinds.contains(DeviceExecCapabilities::NATIVE_KERNEL), "native kernels")?;
    let buffer = raw.buffer(&[0; 4096])?;
    let region = cl_buffer_region { origin: 4096, size: 4096 };
    let (flags, kind) = (MemFlags::empty(), BufferCreateType::REGION);
    raw.api.create_sub_buffer(buffer, flags, kind, (&raw const region).cast())?;
    let mut args = buffer;
    let (size, args) = (size_of_val(&args), (&raw mut args).cast::<c_void>());
    let mut place = args.cast_const();
    at_risk(PATIENCE);
    enqueue!(raw.enqueue_native_kernel(
        raw.queue,
        Some(store),
        args,
        size,
        1,
        &buffer,
        &mut place
    ))?;
    Ok(raw.read(buffer) != Ok([7]))
}

pub unsafe fn pass_a_buffer_after_shared_memory(raw: &Raw) -> Outcome<bool> {
    let kinds = raw.device.info(info::device::SvmCapabilities);
    needs(kinds.is_ok_and(|kinds| kinds.0 != 0), "shared virtual memory")?;
    let kernel = raw.kernel("kernel void k(global uint* x) { *x = 7; }", &[])?;
    let shared = raw.api.svm_alloc(raw.context, SvmMemFlags::READ_WRITE, 4, 0)?;
    raw.api.set_kernel_arg_svm_pointer(kernel, 0, shared)?;
    raw.launch_one(kernel)?;
    let buffer = raw.buffer(&[0])?;
    at_risk(PATIENCE);
    raw.api.set_kernel_arg(kernel, 0, size_of_val(&buffer), (&raw const buffer).cast())?;
    Ok(raw.launch_one(kernel).is_err() || raw.read(buffer) != Ok([7]))
}

pub unsafe fn launch_at_a_large_offset(raw: &Raw) -> Outcome<bool> {
    let output = raw.buffer(&[0; 2])?;
    let source = "kernel void k(global uint2* x) {
        ulong id = get_global_id(0);
        *x = (uint2)((uint)id, (uint)(id >> 32));
    }";
    let kernel = raw.kernel(source, &[output.cast()])?;
    at_risk(PATIENCE);
    Ok(raw.launch(kernel, [[1 << 31], [1], [1]]).is_ok() && raw.read(output)? != [1 << 31, 0])
}
