//! What a recording holds: its calls, and their objects.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use crate::driver::{Device, Error};
use crate::objects::memory::UntilIdle;
use crate::objects::queue::{copy, fill};
use crate::objects::{Kernel, NdRange};
use crate::submit::tape::Taped;
use crate::submit::{Access, Memory, RawCommand, call};
use crate::sys::{self, ErrorCode};

pub(super) enum Step {
    /// The kernel is the step's own, and its arguments never change.
    Launch(Box<Kernel>, NdRange),
    Memory(Taped),
}

impl Step {
    /// The turn is on the recording's objects.
    pub(super) fn enqueue(&self, c: RawCommand) -> sys::Result<()> {
        match self {
            Self::Launch(kernel, range) => {
                let (dimensions, [offset, global, local]) = range.as_raw();
                // SAFETY: whoever recorded it vouches for it, and the recording holds its arguments.
                unsafe {
                    call!(c.enqueue_nd_range_kernel(
                        kernel.raw(),
                        dimensions,
                        offset,
                        global,
                        local
                    ))
                }
            }
            Self::Memory(Taped::Copy { source, target }) => {
                copy::enqueue(c, source.place(), target.place())
            }
            Self::Memory(Taped::Fill { target, pattern }) => {
                fill::enqueue(c, target.place(), pattern)
            }
        }
    }

    /// Says in words why the driver refused the step, where that is known.
    pub(super) fn blame(&self, error: Error, device: &Device) -> Error {
        match (self, error.code()) {
            (Self::Launch(kernel, range), Some(ErrorCode::INVALID_WORK_GROUP_SIZE)) => {
                range.misfit(kernel, device)
            }
            _ => error,
        }
    }
}

/// An object that a replay uses without a borrow.
pub(super) struct Held {
    _idle: Option<UntilIdle>,
    memory: Arc<Memory>,
    pub(super) writes: bool,
}

impl Held {
    pub(super) fn new(memory: &Arc<Memory>) -> Self {
        memory.recordings.fetch_add(1, SeqCst);
        let idle = memory.svm_pointer().map(|_| UntilIdle(memory.clone()));
        Self { _idle: idle, memory: memory.clone(), writes: false }
    }

    pub(super) fn as_use(&self) -> (&Memory, Access) {
        (&self.memory, if self.writes { Access::Write } else { Access::Read })
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.memory.recordings.fetch_sub(1, SeqCst);
    }
}
