//! Finds the longest Collatz chain that starts at 1 to N, with half of the starts on each of two
//! devices. Where there is only one device, it is split in two. The two may be on other machines:
//! see docs/remote.md.
//!
//! `cargo run --example two_devices -- [N]`

use std::ops::Range;
use std::time::Duration;

use anyhow::{Context as _, Result, bail, ensure};
use clasp::{Buffer, Context, Device, Partition, Pending, Program, Queue, info};

const SOURCE: &str = "kernel void collatz(global uint* steps, ulong first) {
    uint count = 0;
    for (ulong n = first + get_global_id(0); n > 1; count++)
        n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    steps[get_global_id(0)] = count;
}";

fn main() -> Result<()> {
    let n = std::env::args().nth(1).map_or(Ok(1_000_000), |n| n.parse::<u32>());
    let n = u64::from(n.ok().filter(|&n| n > 0).context("N is a number from 1 to 4294967295")?);
    let middle = 1 + n / 2;

    // Both halves are started before either is waited for.
    let mut halves = Vec::new();
    for (device, starts) in two_devices()?.iter().zip([1..middle, middle..n + 1]) {
        halves.push(start(device, starts.clone())?);
        println!("{starts:?} on {}", device.info(info::device::Name)?);
    }
    let steps = finish(halves)?;
    let total: u64 = steps.iter().copied().map(u64::from).sum();
    let (most, longest) = steps.into_iter().zip(1u64..).max().expect("N is not 0");
    println!("{total} steps in all; the most, {most}, from {longest}");
    Ok(())
}

/// The best device and another, or else the two halves of the best.
fn two_devices() -> Result<Vec<Device>> {
    let best = Device::best()?;
    if let Some(other) = Device::all()?.into_iter().find(|device| *device != best) {
        return Ok(vec![best, other]);
    }
    let can_split = best.info(info::device::PartitionMaxSubDevices)? >= 2;
    ensure!(can_split, "there is only one device, and it cannot be split");
    let units = best.info(info::device::MaxComputeUnits)?;
    Ok(best.partition(Partition::ByCounts(&[units / 2, units - units / 2]))?)
}

/// Work in flight. Dropping the queue would wait for it.
struct Half {
    steps: Pending<Vec<u32>>,
    queue: Queue,
}

/// Each device gets a context of its own, because the two may be of different platforms.
fn start(device: &Device, starts: Range<u64>) -> clasp::Result<Half> {
    let queue = Queue::new(&Context::new(device)?)?;
    let mut kernel = Program::build(queue.context(), SOURCE)?.kernel("collatz")?;
    let mut steps = Buffer::zeroed(&queue, (starts.end - starts.start) as usize)?;
    // SAFETY: each work-item writes its own element.
    unsafe { queue.launch(&mut kernel, steps.len(), (&mut steps, starts.start))? };
    Ok(Half { steps: queue.to_vec_async(&steps)?, queue })
}

/// Asks in a loop, because a wait would never end once a server is lost.
fn finish(halves: Vec<Half>) -> Result<Vec<u32>> {
    let is_lost = |half: &Half| half.queue.device().info(info::device::Available) != Ok(true);
    loop {
        let ended: clasp::Result<Vec<_>> =
            halves.iter().map(|half| half.steps.event().is_done()).collect();
        if let Some(index) = halves.iter().position(is_lost) {
            // Dropping them would wait too.
            std::mem::forget(halves);
            bail!("the device of half {} is lost", index + 1);
        }
        if !ended?.contains(&false) {
            break;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    let mut steps = Vec::new();
    for half in halves {
        steps.extend(half.steps.wait()?);
    }
    Ok(steps)
}
