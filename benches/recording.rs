//! A step of 20 kernels, launched one by one and replayed, on every device.
//!
//! `cargo bench --features recording --bench recording`

use std::time::Instant;

use clasp::{Buffer, Context, Device, Kernel, Program, Queue, Result, info};

const KERNELS: usize = 20;
const STEPS: usize = 50;
const ROUNDS: usize = 41;
const SOURCE: &str = "kernel void stage(global uint* to, global const uint* from, uint add) {
    to[get_global_id(0)] = from[get_global_id(0)] + add;
}";

fn main() -> Result<()> {
    println!("Median of {ROUNDS} interleaved rounds of {STEPS} steps, in us a step");
    println!("| Device | Items | Native | One by one | Replay | Gain | On another queue | Gain |");
    println!("|---|---|---|---|---|---|---|---|");
    for device in Device::all()? {
        for len in [64, 3000, 20_000, 100_000] {
            let (is_native, [plain, own, other]) = measure(&Context::new(&device)?, len)?;
            let (name, gain, other_gain) =
                (device.info(info::device::Name)?, plain / own, plain / other);
            println!(
                "| {name} | {len} | {is_native} | {plain:.1} | {own:.1} | {gain:.2} | {other:.1} | {other_gain:.2} |"
            );
        }
    }
    Ok(())
}

/// The buffers that stage `index` writes and reads.
fn sides(pair: &mut [Buffer<u32>; 2], index: usize) -> (&mut Buffer<u32>, &Buffer<u32>, u32) {
    let [even, odd] = pair;
    if index % 2 == 0 { (odd, even, 1) } else { (even, odd, 1) }
}

fn measure(context: &Context, len: usize) -> Result<(bool, [f64; 3])> {
    let (queue, other) = (Queue::new(context)?, Queue::new(context)?);
    let program = Program::build(context, SOURCE)?;
    // With a kernel for each stage no argument changes, which is the best case for launches.
    let mut kernels: Vec<Kernel> =
        (0..KERNELS).map(|_| program.kernel("stage")).collect::<Result<_>>()?;
    let pair_on =
        |queue| Ok::<_, clasp::Error>([Buffer::zeroed(queue, len)?, Buffer::zeroed(queue, len)?]);
    // Launches and replays share their buffers, whose place in memory affects the time.
    let mut pairs = [pair_on(&queue)?, pair_on(&other)?];
    let mut recordings = Vec::new();
    for pair in &mut pairs {
        let mut recorder = queue.record();
        for (index, kernel) in kernels.iter().enumerate() {
            // SAFETY: each work-item touches one element of each buffer.
            unsafe { recorder.launch(kernel, len, sides(pair, index)) }?;
        }
        recordings.push(recorder.finish()?);
    }

    let mut times = [const { Vec::new() }; 3];
    for round in 0..ROUNDS {
        for way in (0..3).map(|way| (way + round) % 3) {
            let (queue, start) = (if way == 2 { &other } else { &queue }, Instant::now());
            for _ in 0..STEPS {
                if way > 0 {
                    queue.replay(&recordings[way - 1])?;
                    continue;
                }
                for (index, kernel) in kernels.iter_mut().enumerate() {
                    // SAFETY: as above.
                    unsafe { queue.launch(kernel, len, sides(&mut pairs[0], index)) }?;
                }
            }
            queue.finish()?;
            times[way].push(start.elapsed().as_secs_f64() * 1e6 / STEPS as f64);
        }
    }
    for ([result, _], ways) in pairs.iter().zip([2, 1]) {
        let expected = ways * KERNELS * STEPS * ROUNDS;
        assert!(queue.to_vec(result)?.iter().all(|&sum| sum as usize == expected));
    }
    let medians = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    Ok((recordings[0].is_native(), medians))
}
