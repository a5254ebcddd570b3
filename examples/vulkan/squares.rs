//! Vulkan fills its own memory, a kernel changes it there, and Vulkan reads the result. Semaphores
//! order the three, and the host waits only at the end.
//!
//! `cargo run --manifest-path examples/vulkan/Cargo.toml`

mod gpu;

use anyhow::{Context as _, Result, ensure};
use clasp::{Buffer, Context, Device, Program, Queue, Semaphore, Shared, info};

const SOURCE: &str = "kernel void add_squares(global uint* x) {
    uint i = get_global_id(0);
    x[i] += i * i;
}";
const LEN: usize = 1 << 20;

fn main() -> Result<()> {
    let device = Device::best()?;
    let uuid = device.info(info::device::UuidKhr).context("the device lacks cl_khr_device_uuid")?;
    let vulkan = gpu::Gpu::new(uuid, LEN)?;
    let queue = Queue::new(&Context::new(&device)?)?;
    let mut add_squares = Program::build(queue.context(), SOURCE)?.kernel("add_squares")?;

    // SAFETY: all three are of this device. Vulkan writes the memory and signals `filled` before
    // each acquire, and next touches it after `computed`.
    let (mut shared, filled, computed) = unsafe {
        (
            Shared::<Buffer<u32>>::from_vulkan(queue.context(), vulkan.export_memory()?, LEN)?,
            Semaphore::from_vulkan(&queue, vulkan.export(vulkan.filled)?)?,
            Semaphore::from_vulkan(&queue, vulkan.export(vulkan.computed)?)?,
        )
    };

    for frame in 1..=3 {
        vulkan.fill_and_signal(frame)?;

        queue.wait_for(&filled)?;
        let mut x = queue.acquire(&mut shared)?;
        // SAFETY: each work-item touches its own element.
        unsafe { queue.launch(&mut add_squares, LEN, (&mut *x,))? };
        x.release_async()?;
        queue.signal(&computed)?;

        let seen = vulkan.wait_and_read()?;
        queue.finish()?;
        let expected = (0..LEN as u32).map(|i| i.wrapping_mul(i).wrapping_add(frame));
        ensure!(expected.eq(seen.iter().copied()), "Vulkan read {:?}", &seen[..5]);
        println!("frame {frame}: Vulkan read {:?} and {} more, all right", &seen[..5], LEN - 5);
    }
    Ok(())
}
