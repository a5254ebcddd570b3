//! Counts the primes below several limits in tokio tasks that share one thread.
//!
//! `cargo run --example async_tokio -- [LIMIT]...`

use anyhow::{Context as _, Result};
use clasp::{Buffer, Context, Device, Program, Queue};
use tokio::task::{self, JoinSet};

const SOURCE: &str = "kernel void count_primes(global uint* count) {
    uint n = get_global_id(0);
    for (uint divisor = 2; divisor <= n / divisor; divisor++)
        if (n % divisor == 0)
            return;
    if (n >= 2)
        atomic_inc(count);
}";

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let limits: Result<Vec<u32>, _> = std::env::args().skip(1).map(|n| n.parse()).collect();
    let mut limits = limits.context("a limit is a number from 0 to 4294967295")?;
    if limits.is_empty() {
        limits = vec![1_000_000, 10_000, 100];
    }
    // Starting a driver and compiling take long and block, so they get a thread of their own.
    let build = || Program::build(&Context::new(&Device::best()?)?, SOURCE);
    let program = task::spawn_blocking(build).await??;

    let mut tasks = JoinSet::new();
    for limit in limits {
        let program = program.clone();
        tasks.spawn(async move { (limit, count_primes(&program, limit).await) });
    }
    while let Some(finished) = tasks.join_next().await {
        let (limit, count) = finished?;
        println!("{} primes below {limit}", count?);
    }
    Ok(())
}

async fn count_primes(program: &Program, limit: u32) -> clasp::Result<u32> {
    // With a queue of its own, a short job need not wait for a long one.
    let queue = Queue::new(program.context())?;
    let mut kernel = program.kernel("count_primes")?;
    let mut count = Buffer::<u32>::zeroed(&queue, 1)?;
    // SAFETY: the kernel touches only the buffer's one element, and atomically.
    unsafe { queue.launch(&mut kernel, limit as usize, (&mut count,))? };
    let [count] = queue.read_async(&count, [0])?.await?;
    Ok(count)
}
