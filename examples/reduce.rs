//! Adds up the numbers from 1 to N: each pass leaves one sum for each work-group, until one is left.
//!
//! `cargo run --example reduce -- [N]`

use anyhow::{Context as _, Result};
use clasp::{Buffer, Context, Device, Local, NdRange, Program, Queue};

const SOURCE: &str = "
kernel void add_pairs(global ulong* sums, global const ulong* values, ulong len, local ulong* part) {
    size_t me = get_local_id(0), i = 2 * get_global_id(0);
    part[me] = (i < len ? values[i] : 0) + (i + 1 < len ? values[i + 1] : 0);
    for (size_t step = get_local_size(0) / 2; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < step)
            part[me] += part[me + step];
    }
    if (me == 0)
        sums[get_group_id(0)] = part[0];
}";

fn main() -> Result<()> {
    let n = std::env::args().nth(1).map_or(Ok(1_000_000), |n| n.parse::<u32>());
    let n = n.context("N is a number from 0 to 4294967295")?;
    let queue = Queue::new(&Context::new(&Device::best()?)?)?;
    let values = Buffer::from_iter(&queue, (1..=n).map(u64::from))?;
    println!("{}", sum(&queue, values)?);
    Ok(())
}

fn sum(queue: &Queue, mut values: Buffer<u64>) -> clasp::Result<u64> {
    let mut kernel = Program::build(queue.context(), SOURCE)?.kernel("add_pairs")?;
    let largest = kernel.max_group_size(queue.device())?;
    // The kernel halves the group at each step, so its size is a power of two.
    let group = 1 << largest.min(256).ilog2();

    while values.len() > 1 {
        let mut sums = Buffer::zeroed(queue, values.len().div_ceil(2 * group))?;
        let range = NdRange::new(sums.len() * group).local(group);
        let arguments = (&mut sums, &values, values.len() as u64, Local::<u64>::new(group));
        // SAFETY: reads are checked against the length, each group writes its own sum, and a
        // barrier parts each step from the next.
        unsafe { queue.launch(&mut kernel, range, arguments)? };
        // The kernel may still be reading the old buffer. It is freed when that is done.
        values = sums;
    }
    Ok(queue.to_vec(&values)?.pop().unwrap_or(0))
}
