//! Transfers that the host does while their queue waits.

use std::sync::{Arc, Mutex};
use std::thread::{self, Thread};

use super::Core;
use crate::handle::lock;
use crate::memory::Memory;
use crate::sys::ErrorCode;
use crate::threads::Busy;
use crate::transfer::{Job, TransferPath};
use crate::{Event, Result, UserEvent};

/// A transfer that the host does in the place of a command. Its queue waits for `done` meanwhile.
pub(super) struct Handover {
    pub(super) waits: Vec<Event>,
    pub(super) queue: Arc<Core>,
    pub(super) object: Arc<Memory>,
    pub(super) job: Job,
    pub(super) path: TransferPath,
    pub(super) done: UserEvent,
}

impl Handover {
    /// # Safety
    /// The job's host memory is valid until `done` is set.
    pub(super) unsafe fn run(self) -> Result<()> {
        let Self { waits, queue, object, job, path, done } = self;
        let moved = waits.iter().rev().try_for_each(Event::settle).and_then(|()| {
            // SAFETY: earlier commands on the object have ended, and later ones wait for `done`.
            unsafe { queue.context().engine().run(path, queue.side()?, &job) }
        });
        // Whoever waits for `done` may then want to release the object.
        drop((waits, object, queue));
        match moved {
            Ok(()) => done.complete(),
            Err(error) => {
                let code = error.code().filter(|code| code.0 < 0);
                done.fail(code.unwrap_or(ErrorCode::OUT_OF_RESOURCES)).and(Err(error))
            }
        }
    }
}

/// A thread for one handover. It starts first, since a transfer must go another way if it cannot.
pub(super) struct Background {
    /// Filled once: with the handover, or with `None` to end the thread.
    order: Arc<Mutex<Option<Option<Handover>>>>,
    thread: Thread,
}

impl Background {
    pub(super) fn start() -> Option<Self> {
        let order = Arc::new(Mutex::new(None::<Option<Handover>>));
        let awaited = order.clone();
        let serve = move || {
            let handover = loop {
                let order = lock(&awaited).take();
                match order {
                    Some(handover) => break handover,
                    None => thread::park(),
                }
            };
            let _busy = Busy::new();
            // SAFETY: the caller of `Background::run` vouches for it.
            drop(handover.map(|handover| unsafe { handover.run() }));
        };
        let thread = crate::threads::spawn("clasp transfer", Box::new(serve)).ok()?;
        Some(Self { order, thread: thread.thread().clone() })
    }

    /// # Safety
    /// As for [`Handover::run`].
    pub(super) unsafe fn run(self, handover: Option<Handover>) {
        *lock(&self.order) = Some(handover);
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        lock(&self.order).get_or_insert(None);
        self.thread.unpark();
    }
}
