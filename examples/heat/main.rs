//! Heats one edge of a square plate, through typed bindings for the kernel in heat.cl.
//!
//! After a change to heat.cl or plate.h, run:
//! `cargo xtask kernels examples/heat/heat.cl --out examples/heat/heat.rs`

mod heat;

use clasp::{Buffer, Context, Device, Queue};

const SIDE: usize = 41;
const STEPS: usize = 5000;

fn main() -> clasp::Result<()> {
    let context = Context::new(&Device::best()?)?;
    let queue = Queue::new(&context)?;
    let mut kernels = heat::Kernels::build(&context)?;

    let plate = heat::Plate { width: SIDE as u32, height: SIDE as u32, rate: 0.25 };
    let mut now = Buffer::<f32>::zeroed(&queue, SIDE * SIDE)?;
    let mut next = Buffer::<f32>::zeroed(&queue, SIDE * SIDE)?;
    queue.fill(&mut now.slice_mut(..SIDE), 100.0)?;

    let items = [SIDE.next_multiple_of(heat::TILE as usize); 2];
    for _ in 0..STEPS {
        // SAFETY: both buffers have a value for each cell, and a work-item writes only its own.
        unsafe { kernels.advance(&queue, items, &mut next, &now, plate)? };
        std::mem::swap(&mut now, &mut next);
    }

    // By symmetry, the centre settles at a quarter of the hot edge's temperature.
    println!("The centre is at {:.1} degrees", queue.to_vec(&now)?[SIDE * SIDE / 2]);
    Ok(())
}
