//! Lets heat spread along a ring from one hot cell. Two time steps are recorded once, and replayed.
//!
//! `cargo run --example replay --features recording -- [REPLAYS]`

use anyhow::{Context as _, Result};
use clasp::{Buffer, Context, Device, Program, Queue};

const SOURCE: &str = "kernel void spread(global float* next, global const float* now) {
    size_t i = get_global_id(0), n = get_global_size(0);
    next[i] = now[i] / 2 + (now[(i + 1) % n] + now[(i + n - 1) % n]) / 4;
}";

fn main() -> Result<()> {
    let replays = std::env::args().nth(1).map_or(Ok(2), |text| text.parse::<u32>());
    let replays = replays.context("REPLAYS is a number")?;
    let queue = Queue::new(&Context::new(&Device::best()?)?)?;
    let spread = Program::build(queue.context(), SOURCE)?.kernel("spread")?;
    let mut ring = Buffer::from_slice(&queue, &[0.0f32, 0.0, 0.0, 0.0, 256.0, 0.0, 0.0, 0.0, 0.0])?;
    let mut between = Buffer::<f32>::zeroed(&queue, ring.len())?;

    let mut recorder = queue.record();
    // SAFETY: the buffers are equally long, and each work-item writes its own cell.
    unsafe {
        recorder.launch(&spread, ring.len(), (&mut between, &ring))?;
        recorder.launch(&spread, ring.len(), (&mut ring, &between))?;
    }
    let two_steps = recorder.finish()?;

    for _ in 0..replays {
        queue.replay(&two_steps)?;
    }
    println!("{:?}", queue.to_vec(&ring)?);
    Ok(())
}
