//! What several suites use.

use clasp::sys::raw;
use clasp::{Context, Queue, UserEvent};
use clasp_harness::Outcome;
pub use clasp_harness::{PATIENCE, block_on};

use crate::front;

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

/// The tests set each one before they wait, or have another thread set it.
pub fn user_event(context: &Context) -> clasp::Result<UserEvent> {
    unsafe { UserEvent::new(context) }
}

/// Makes PoCL a driver that clasp knows nothing about.
pub fn disguise() -> front::Scripted {
    front::script(|call| (call.key()? == raw::CL_PLATFORM_NAME).then(|| call.reply(b"Unknown\0")))
}
