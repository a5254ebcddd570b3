// Cleans a million noisy readings and summarises them, without leaving the device.
#![forbid(unsafe_code)]

use clasp::{Buffer, Context, Device, Queue};
use clasp_algorithms::{Algorithms, Random};

fn main() -> clasp::Result<()> {
    let queue = Queue::new(&Context::new(&Device::best()?)?)?;
    let algorithms = Algorithms::new(&queue)?;

    let mut readings = Buffer::<f32>::zeroed(&queue, 1_000_000)?;
    algorithms.normal(&mut Random::new(7), &mut readings)?;
    algorithms.update(&mut readings, (), |x, ()| 20.0 + 4.0 * x)?;

    let mut room = Buffer::zeroed(&queue, readings.len())?;
    let count = algorithms.select(&readings, &mut room, |x| x.ge(10.0) & x.lt(30.0))?;
    let mut valid = room.slice_mut(..count);
    println!("{count} valid readings, mean {:.2}", algorithms.sum(&valid)? / count as f32);

    algorithms.sort(&mut valid)?;
    let mut quartiles = Buffer::zeroed(&queue, 3)?;
    let places = Buffer::from_iter(&queue, (1..4).map(|n| (n * count / 4) as u32))?;
    algorithms.gather(&valid, &places, &mut quartiles)?;
    println!("quartiles {:.2?}", queue.to_vec(&quartiles)?);

    let mut bands = Buffer::<u32>::zeroed(&queue, 4)?;
    algorithms.histogram_by(&valid, &mut bands, |x| (x.cast::<u32>() - 10) / 5)?;
    algorithms.inclusive_scan_in_place(&mut bands)?;
    println!("below 15, 20, 25 and 30: {:?}", queue.to_vec(&bands)?);
    Ok(())
}
