//! One kernel sends the primes below 20 through a pipe. Another takes them out, and launches a kernel
//! of just that many work-items to square them. The host is not asked in between.
//!
//! `cargo run --example pipes --features pipes,device-queues`

use clasp::{Buffer, Context, Device, DeviceQueue, Pipe, Program, Queue};

const SOURCE: &str = "
kernel void sift(write_only pipe uint primes) {
    uint n = get_global_id(0), divisor = 2;
    while (divisor < n && n % divisor != 0) divisor++;
    if (divisor == n) write_pipe(primes, &n);
}

kernel void square(global uint* found, read_only pipe uint primes, queue_t later) {
    uint count = get_pipe_num_packets(primes);
    for (uint i = 0; i < count; i++) read_pipe(primes, found + i);
    enqueue_kernel(later, CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(count),
        ^{ found[get_global_id(0)] *= found[get_global_id(0)]; });
}";
const LIMIT: usize = 20;

fn main() -> clasp::Result<()> {
    let queue = Queue::new(&Context::new(&Device::best()?)?)?;
    let mut primes = Pipe::<u32>::new(queue.context(), LIMIT)?;
    let later = DeviceQueue::new(&queue)?;
    let program = Program::build_with(queue.context(), SOURCE, "-cl-std=CL2.0")?;
    let mut found = Buffer::<u32>::zeroed(&queue, LIMIT)?;
    // SAFETY: `found` has room for all that the pipe can hold, and each later work-item has its own.
    unsafe {
        queue.launch(&mut program.kernel("sift")?, LIMIT, (&mut primes,))?;
        queue.launch(&mut program.kernel("square")?, 1, (&mut found, &mut primes, &later))?;
    }
    let mut squares = queue.to_vec(&found)?;
    squares.retain(|&square| square > 0);
    squares.sort();
    println!("{squares:?}");
    Ok(())
}
