//! What several suites use.

use std::pin::pin;
use std::sync::Arc;
use std::task::{self, Poll, Wake};
use std::thread::{self, Thread};
use std::time::Duration;

use clasp::{Context, Queue};
use clasp_harness::Outcome;

pub const PATIENCE: Duration = Duration::from_secs(20);

/// The data is a grid of this size, which the staged path cuts into several uneven parts.
pub const GRID: [usize; 2] = [101, 53];
pub const LEN: usize = GRID[0] * GRID[1];

pub const SOURCE: &str = "
    kernel void put(global uint* to, global const uint* from, local uint* spare, uint add) {
        to[get_global_id(0)] = from[get_global_id(0)] + add;
    }
    kernel void follow(ulong address) { *(global uint*)address = 7; }";

pub fn old() -> Vec<u32> {
    (0x1000_0000..).take(LEN).collect()
}

pub fn new() -> Vec<u32> {
    (0x2000_0000..).take(LEN).collect()
}

pub fn queue() -> Outcome<Queue> {
    Ok(Queue::new(&Context::new(&crate::case::device()?)?)?)
}

/// An executor that polls only when it is woken, so that a lost wake-up hangs.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    struct Unpark(Thread);
    impl Wake for Unpark {
        fn wake(self: Arc<Self>) {
            self.0.unpark();
        }
    }
    let (waker, mut future) = (Arc::new(Unpark(thread::current())).into(), pin!(future));
    loop {
        match future.as_mut().poll(&mut task::Context::from_waker(&waker)) {
            Poll::Ready(value) => return value,
            Poll::Pending => thread::park(),
        }
    }
}
