//! Objects that ocl and clasp both own.

use clasp::{Buffer, Context, Device, Program, Queue, info};
use clasp_harness::{Outcome, Stop, tests};
use ocl::core::Mem;

const ADD: &str = "kernel void add(global int* x, int y) { x[get_global_id(0)] += y; }";

fn main() {
    clasp_harness::run(tests![
        a_buffer_of_ocl_moves_to_clasp,
        a_buffer_of_clasp_is_lent_to_ocl,
        every_handle_converts_both_ways
    ])
}

fn best_device() -> Outcome<Device> {
    match Device::best() {
        Err(clasp::Error::NoDevice { .. }) => Err(Stop::Missing("an OpenCL driver".into())),
        found => Ok(found?),
    }
}

/// A program on ocl, and clasp's view of its queue.
fn started_with_ocl() -> Outcome<(ocl::ProQue, Queue)> {
    let best = best_device()?;
    let platform = unsafe { ocl::core::PlatformId::from_raw(best.platform().as_cl_sys()) };
    let device = unsafe { ocl::core::DeviceId::from_raw(best.as_cl_sys()) };
    let mut builder = ocl::ProQue::builder();
    let old = builder
        .platform(platform.into())
        .device(ocl::Device::from(device))
        .src(ADD)
        .dims(3)
        .build()?;
    let queue = unsafe { Queue::from_cl_sys(old.queue().as_ptr()) }?;
    assert_eq!(queue.context().as_cl_sys(), old.context().as_core().as_ptr());
    Ok((old, queue))
}

fn a_buffer_of_ocl_moves_to_clasp() -> Outcome {
    let (old, queue) = started_with_ocl()?;
    let theirs = old.buffer_builder().copy_host_slice(&[1, 2, 3]).build()?;
    let mut ours = unsafe { Buffer::<i32>::from_cl_sys(theirs.as_core().as_ptr()) }?;

    // Both use one in-order queue, which orders their commands.
    unsafe { old.kernel_builder("add").arg(&theirs).arg(10).build()?.enq() }?;
    let mut add = Program::build(queue.context(), ADD)?.kernel("add")?;
    unsafe { queue.launch(&mut add, 3, (&mut ours, 100)) }?;
    let mut host = [0; 3];
    theirs.read(&mut host[..]).enq()?;
    assert_eq!(host, [111, 112, 113]);

    drop((theirs, old));
    assert_eq!(queue.to_vec(&ours)?, host);
    Ok(())
}

fn a_buffer_of_clasp_is_lent_to_ocl() -> Outcome {
    let (old, queue) = started_with_ocl()?;
    let ours = Buffer::from_slice(&queue, &[1, 2, 3])?;
    let theirs = unsafe { Mem::from_raw_copied_ptr(ours.as_cl_sys()) };
    let (no_wait, no_event) = (None::<ocl::Event>, None::<&mut ocl::Event>);
    unsafe {
        ocl::core::enqueue_write_buffer(old.queue(), &theirs, true, 1, &[20], no_wait, no_event)
    }?;
    drop(theirs);
    assert_eq!(queue.to_vec(&ours)?, [1, 20, 3]);
    Ok(())
}

fn every_handle_converts_both_ways() -> Outcome {
    use clasp::{AddressingMode, Event, FilterMode, Image, ImageFormat, ImageShape};
    use clasp::{Kernel, Platform, Sampler};
    macro_rules! round_trips {
        ($($kind:ty: $object:expr),* $(,)?) => {$(
            let object = &$object;
            let adopted = unsafe { <$kind>::from_cl_sys(object.as_cl_sys()) }?;
            assert_eq!(adopted.as_raw(), object.as_raw());
        )*};
    }
    let device = best_device()?;
    let context = Context::new(&device)?;
    let (queue, program) = (Queue::new(&context)?, Program::build(&context, ADD)?);
    round_trips! {
        Platform: device.platform(),
        Device: device,
        Context: context,
        Queue: queue,
        Buffer<u8>: Buffer::<u8>::zeroed(&queue, 4)?,
        Program: program,
        Kernel: program.kernel("add")?,
        Event: queue.after(&[]).marker()?,
    }
    if device.info(info::device::ImageSupport)? {
        round_trips! {
            Image<u8>: Image::<u8>::zeroed(&queue, ImageFormat::RGBA8, ImageShape::D2(2, 2))?,
            Sampler: Sampler::new(&context, AddressingMode::CLAMP, FilterMode::NEAREST)?,
        }
    }
    Ok(())
}
