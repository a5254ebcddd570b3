//! Staged transfers that go on while their caller does.
//!
//! Each reserves its place on the caller's queue, and a thread moves its data on the context's own.
//! Threads take them in the order of their reservations, so none waits for one that has no thread.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use super::{Engine, Job, MIB, TransferPath, staged};
use crate::driver::threads::{self, Busy, Task};
use crate::driver::{Child, Event, QueueState, Result, lock};
use crate::submit::{Memory, Turn};
use crate::sys::CommandQueueProperties;

const MOST_THREADS: usize = 8;
/// Below this, handing over to a thread costs more than it gains.
const SMALLEST: usize = 4 * MIB;

#[derive(Default)]
pub(super) struct Background(Mutex<Backlog>);

#[derive(Default)]
struct Backlog {
    transfers: VecDeque<Task>,
    threads: usize,
}

/// Gives `None` if the driver is to do the transfer.
///
/// # Safety
/// The turn is on the job's object, and the job's host memory is valid until the event has ended.
pub(super) unsafe fn start(
    engine: &Engine,
    turn: &mut Turn<'_>,
    memory: &Arc<Memory>,
    job: Job,
) -> Option<Result<Event>> {
    let (queue, context) = (turn.queue, turn.queue.context());
    // With several devices, a driver may plan a later command's migration before the parts exist.
    let suits = engine.choose(queue, &job) == TransferPath::Staged
        && (job.shape.bytes() >= SMALLEST || engine.path == TransferPath::Staged)
        && engine.workers.limit > 0
        && queue.in_order()
        && !context.unset_events().any_of_callers()
        && context.devices().len() == 1;
    let own = suits.then(|| engine.queue(context, &queue.device))?.ok()?;
    let properties = CommandQueueProperties::empty();
    let own = QueueState::new(Child::of(context, own), queue.device.clone(), properties).ok()?;

    let mut backlog = lock(&engine.background.0);
    if backlog.threads < MOST_THREADS {
        let background = engine.background.clone();
        threads::spawn("clasp transfer", Box::new(move || background.serve())).ok()?;
        backlog.threads += 1;
    }
    Some(turn.reserve(memory).map(|(event, reservation)| {
        // SAFETY: passed on to the caller. The reservation waits for every step before it ends.
        let work = move |turn: &mut Turn<'_>| unsafe {
            let staged = staged::run(Engine::of(turn.queue.context())?, turn, &job);
            staged.unwrap_or_else(|| turn.step(&mut |call| job.enqueue(call))).map(drop)
        };
        backlog.transfers.push_back(Box::new(move || reservation.redeem(&own, work)));
        event
    }))
}

impl Background {
    fn serve(&self) {
        let _busy = Busy::new();
        loop {
            let mut backlog = lock(&self.0);
            let Some(transfer) = backlog.transfers.pop_front() else {
                backlog.threads -= 1;
                return;
            };
            drop(backlog);
            transfer();
        }
    }
}
