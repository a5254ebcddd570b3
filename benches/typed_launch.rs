//! Times a launch through generated bindings against the same one through `Queue::launch`.

#[path = "../examples/heat/heat.rs"]
mod heat;

use std::time::Instant;

use clasp::{Buffer, Context, Device, NdRange, Queue, Result};

const ROUNDS: usize = 101;
const LAUNCHES: u32 = 500;

fn main() -> Result<()> {
    let context = Context::new(&Device::best()?)?;
    let queue = Queue::new(&context)?;
    let mut typed = heat::Kernels::build(&context)?;
    let mut plain = typed.program().kernel("advance")?;
    let plate = heat::Plate { width: 1, height: 1, rate: 0.25 };
    let (mut next, now) = (Buffer::<f32>::zeroed(&queue, 1)?, Buffer::<f32>::zeroed(&queue, 1)?);
    let tile = [heat::TILE as usize; 2];

    println!("| Launch | `Queue::launch` | Generated |\n|---|---|---|");
    // A launch of no work-items does all but enqueue, so the driver does not drown the difference.
    for (what, items) in [("One work-group", tile), ("No work-items", [0, 0])] {
        let mut times = [Vec::new(), Vec::new()];
        for round in 0..2 * ROUNDS {
            let start = Instant::now();
            for _ in 0..LAUNCHES {
                // SAFETY: the plate has one cell, and so has each buffer.
                unsafe {
                    if round % 2 == 0 {
                        let range = NdRange::new(items).local(tile);
                        queue.launch(&mut plain, range, (&mut next, &now, plate))?;
                    } else {
                        typed.advance(&queue, items, &mut next, &now, plate)?;
                    }
                }
            }
            queue.finish()?;
            times[round % 2].push(start.elapsed() / LAUNCHES);
        }
        times.iter_mut().for_each(|times| times.sort());
        println!("| {what} | {:?} | {:?} |", times[0][ROUNDS / 2], times[1][ROUNDS / 2]);
    }
    Ok(())
}
