//! Returning from `main` with work in flight.

use std::time::Duration;

use clasp::vector::Float4;
use clasp::{AddressingMode, Buffer, FilterMode, Image, ImageFormat, ImageShape, Sampler};
use clasp::{Queue, TransferPath};
use clasp_harness::is_long_run;

use crate::child;
use crate::images::needs_images;
use crate::rig::{Outcome, Rig};

tests![main_may_return_with_work_in_flight];
tests![CHILDREN: leave_work_in_flight];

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
