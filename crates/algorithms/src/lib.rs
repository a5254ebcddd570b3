//! Map, reduce, scan and sort on [`clasp`]'s buffers, with no `unsafe` and no kernels to write.
//!
//! ```no_run
#![doc = include_str!("../examples/readings.rs")]
//! ```
//!
//! Every algorithm is a method of [`Algorithms`]. A closure runs once, on the host, and sees
//! symbolic [`Value`]s: what it does with them becomes one kernel.

#![warn(missing_docs)]

mod expression;
mod indexed;
mod inputs;
mod kernels;
mod map;
mod operands;
mod programs;
mod random;
mod reduce;
mod scalar;
mod scan;
mod scratch;
mod select;
mod sort;
#[doc(hidden)]
pub mod tuning;

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use clasp::{Queue, Result};

pub use expression::Value;
pub use inputs::{Inputs, Single};
use programs::Programs;
pub use random::Random;
pub use reduce::Reduction;
pub use scalar::{Count, Float, Integer, Scalar, Symbolic};
use scratch::Scratch;
use tuning::Tuning;

/// Runs algorithms on a queue, and keeps their kernels and scratch memory for the next call.
///
/// Each takes buffers or ranges of them, and is ordered with all other commands on those. One that
/// returns a number blocks until it has it; the others only enqueue, unless they say otherwise. A
/// call that is refused changes no data. Threads may share it.
pub struct Algorithms {
    queue: Queue,
    tuning: Tuning,
    programs: Programs,
    scratch: Scratch,
}

impl Algorithms {
    /// Algorithms for the queue's device. Each kernel is compiled when it is first used.
    pub fn new(queue: &Queue) -> Result<Self> {
        let (programs, scratch) = (Programs::new(queue)?, Scratch::new(queue)?);
        Ok(Self { queue: queue.clone(), tuning: Tuning::of(queue.device())?, programs, scratch })
    }

    /// For the tests and the benchmark of this crate.
    ///
    /// # Safety
    /// The tuning keeps the rules that its fields state.
    #[doc(hidden)]
    pub unsafe fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    /// The queue that the algorithms run on.
    pub fn queue(&self) -> &Queue {
        &self.queue
    }

    /// The bytes of device memory that are kept for later calls.
    pub fn scratch_bytes(&self) -> usize {
        self.scratch.idle_bytes()
    }

    /// Sets the most bytes to keep between calls, and frees what is over. It starts as an eighth of
    /// the device's memory. A call that needs more allocates it, and frees it afterwards.
    pub fn set_scratch_limit(&self, bytes: usize) {
        self.scratch.set_limit(bytes);
    }

    /// How many programs have been compiled so far.
    pub fn programs_built(&self) -> usize {
        self.programs.built()
    }
}

impl fmt::Debug for Algorithms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Algorithms").field("queue", &self.queue).finish_non_exhaustive()
    }
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/algorithms.md")]
mod manual {}

/// No lock here guards a state that a panic could leave half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
