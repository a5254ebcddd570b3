//! Returning from `main` with work in flight.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::sync::mpsc;
use std::time::Duration;

use clasp::vector::Float4;
use clasp::{AddressingMode, Buffer, FilterMode, Image, ImageFormat, ImageShape, Sampler};
use clasp::{Program, Queue, TransferPath};
use clasp_harness::is_long_run;

use crate::child;
use crate::images::needs_images;
use crate::rig::{Outcome, Rig};

tests![main_may_return_with_work_in_flight, a_callback_ends_and_no_other_begins];
tests![CHILDREN: leave_work_in_flight, leave_callbacks];

fn main_may_return_with_work_in_flight(rig: &Rig) -> Outcome {
    needs_images(rig)?;
    let runs = if is_long_run() { 40 } else { 2 };
    (0..runs).try_for_each(|_| child::passes(&rig.device, "exit::leave_work_in_flight", &[]))
}

/// Leaves each kind of work that has an object or a thread of clasp's waiting for it.
fn leave_work_in_flight(rig @ Rig { queue, context, device }: &Rig) -> Outcome {
    // No driver has this in its cache, so some are still compiling it after the launch.
    let mut sample = rig.kernel(&format!(
        "kernel void sample(global float4* x, read_only image2d_t image, sampler_t sampler) {{
            x[get_global_id(0)] = read_imagef(image, sampler, (int2)(0, 0)) + {}.0f;
        }}",
        fastrand::u16(..)
    ))?;
    let image = Image::<u8>::zeroed(queue, ImageFormat::RGBA8, ImageShape::D2(4, 4))?;
    let sampler = Sampler::new(context, AddressingMode::CLAMP, FilterMode::NEAREST)?;
    let (mut x, other) = (Buffer::<Float4>::zeroed(queue, 256)?, Queue::new(context)?);
    let staged = Rig::new(device, TransferPath::Staged)?;
    let large = Buffer::<u8>::zeroed(&staged.queue, 8 << 20)?;

    let launched =
        unsafe { queue.after(&[]).launch(&mut sample, 256, (&mut x, &image, &sampler)) }?;
    launched.on_complete(drop)?;
    drop((other.to_vec_async(&x)?, staged.queue.to_vec_async(&large)?));
    std::thread::sleep(Duration::from_millis(fastrand::u64(..20)));
    Ok(())
}

fn a_callback_ends_and_no_other_begins(Rig { device, .. }: &Rig) -> Outcome {
    let fate = child::run(device, "exit::leave_callbacks", &[])?;
    assert_eq!(fate.last_line, "1 begun, 1 ended", "{fate:?}");
    Ok(())
}

/// Returns while a callback runs and more are due, with a compiler that started after their thread.
fn leave_callbacks(Rig { queue, context, .. }: &Rig) -> Outcome {
    unsafe extern "C" {
        safe fn atexit(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    static EXITS: AtomicBool = AtomicBool::new(false);
    static COUNTS: [AtomicU32; 2] = [const { AtomicU32::new(0) }; 2];
    extern "C" fn note_the_exit() {
        EXITS.store(true, SeqCst);
    }
    extern "C" fn shut_down_as_the_compiler_does() {
        println!("{:?} begun, {:?} ended", COUNTS[0], COUNTS[1]);
    }
    let wait_until = |holds: fn() -> bool| {
        while !holds() {
            std::thread::sleep(Duration::from_millis(1));
        }
    };

    let (event, (open, gate)) = (queue.after(&[]).marker()?, mpsc::channel::<()>());
    event.wait()?;
    event.on_complete(move |_| _ = gate.recv())?;
    atexit(shut_down_as_the_compiler_does);
    Program::build(context, "kernel void k(global int* x) { *x = 0; }")?;
    atexit(note_the_exit);
    for _ in 0..3 {
        event.on_complete(move |_| {
            COUNTS[0].fetch_add(1, SeqCst);
            wait_until(|| EXITS.load(SeqCst));
            std::thread::sleep(Duration::from_millis(200));
            COUNTS[1].fetch_add(1, SeqCst);
        })?;
    }
    drop(open);
    wait_until(|| COUNTS[0].load(SeqCst) > 0);
    Ok(())
}
