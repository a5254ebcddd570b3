//! What a context must do differently while it has user events.
//!
//! Without them every command runs to its end by itself: a blocking call can be trusted, and may
//! hold locks. A user event arms the gate until it completes, or for good if it fails. Meanwhile
//! each command gets an event whose status is checked, and nothing waits under a lock.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::cancelled::Cancelled;
use crate::handle::{Owned, lock};
use crate::queue::Core;
use crate::sys::raw::cl_event;

#[derive(Default)]
pub(crate) struct Gate {
    /// Read while a command is checked and enqueued; written to arm, and to fail a user event.
    /// PoCL never finishes a command whose wait list failed between the check and the enqueue.
    armed: RwLock<bool>,
    /// What keeps it armed.
    reasons: AtomicUsize,
    /// How often it has been armed.
    epoch: AtomicUsize,
    holding: AtomicBool,
    held: Mutex<Held>,
    cancelled: Arc<Cancelled>,
}

#[derive(Default)]
struct Held {
    /// Counts tickets and commands, so a ticket also tells how many commands came after it.
    issued: u64,
    /// The tickets of the unset user events that commands wait for, in ascending order.
    awaited: VecDeque<u64>,
    /// Objects to release once every ticket up to theirs is gone.
    deferred: VecDeque<(u64, Box<dyn Send>)>,
}

/// A user event's standing with the gate. It changes only under the gate's lock.
#[derive(Default)]
pub(crate) struct Ticket(AtomicU64);

const NOT_AWAITED: u64 = 0;
const SET: u64 = u64::MAX;

impl Gate {
    /// Tells whether the gate is armed, and keeps that and every event's failure as they are.
    #[inline]
    pub(crate) fn enter(&self) -> RwLockReadGuard<'_, bool> {
        let read = || self.armed.read().unwrap_or_else(PoisonError::into_inner);
        let armed = read();
        if !*armed || self.reasons.load(SeqCst) > 0 {
            return armed;
        }
        drop(armed);
        if let Ok(mut armed) = self.armed.try_write() {
            *armed &= self.reasons.load(SeqCst) > 0;
        }
        read()
    }

    /// Waits for the commands being enqueued, and keeps others out.
    pub(crate) fn close(&self) -> RwLockWriteGuard<'_, bool> {
        self.armed.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// Arms the gate until [`drop_reason`](Self::drop_reason).
    pub(crate) fn arm(&self) {
        self.add_reason();
        if !*self.enter() {
            let mut armed = self.close();
            if !std::mem::replace(&mut *armed, true) {
                self.epoch.fetch_add(1, SeqCst);
            }
        }
    }

    /// [`arm`](Self::arm) for a caller that knows the gate to stay armed during the call.
    pub(crate) fn add_reason(&self) {
        self.reasons.fetch_add(1, SeqCst);
    }

    pub(crate) fn drop_reason(&self) {
        self.reasons.fetch_sub(1, SeqCst);
    }

    pub(crate) fn epoch(&self) -> usize {
        self.epoch.load(SeqCst)
    }

    /// Notes that a command is about to wait for a user event.
    pub(crate) fn hold(&self, ticket: &Ticket) {
        let mut held = lock(&self.held);
        if ticket.0.load(SeqCst) == NOT_AWAITED {
            held.issued += 1;
            let number = held.issued;
            ticket.0.store(number, SeqCst);
            held.awaited.push_back(number);
            self.holding.store(true, SeqCst);
        }
    }

    /// Notes a command that a user event may hold back.
    pub(crate) fn count_command(&self) {
        lock(&self.held).issued += 1;
    }

    /// The most commands that can be behind an unset user event.
    pub(crate) fn commands_behind(&self, ticket: &Ticket) -> u64 {
        let held = lock(&self.held);
        match ticket.0.load(SeqCst) {
            NOT_AWAITED => 0,
            number => held.issued - number,
        }
    }

    /// Notes that a user event was set, and releases what only it held back.
    pub(crate) fn lift(&self, ticket: &Ticket) {
        let mut held = lock(&self.held);
        if let Ok(index) = held.awaited.binary_search(&ticket.0.swap(SET, SeqCst)) {
            held.awaited.remove(index);
        }
        self.holding.store(!held.awaited.is_empty(), SeqCst);
        let oldest = held.awaited.front().copied().unwrap_or(SET);
        let count = held.deferred.partition_point(|(newest, _)| *newest < oldest);
        let due: Vec<_> = held.deferred.drain(..count).collect();
        // Releasing calls the driver, which may call back.
        drop(held);
        drop(due);
    }

    /// Whether a command waits for an unset user event.
    #[inline]
    pub(crate) fn is_holding(&self) -> bool {
        self.holding.load(SeqCst)
    }

    /// Releases `event` once its command cannot be cancelled, or if it was, along with the context.
    pub(crate) fn keep_if_cancelled(&self, event: Owned<cl_event>, queue: &Core) {
        self.defer(self.cancelled.at_risk(event, queue));
    }

    /// Keeps `object` for as long as releasing it is undefined, or gives it back at once.
    pub(crate) fn defer<T: Send + 'static>(&self, object: T) -> Option<T> {
        if self.is_holding() {
            let mut held = lock(&self.held);
            if let Some(&newest) = held.awaited.back() {
                let newest = held.deferred.back().map_or(newest, |(last, _)| newest.max(*last));
                held.deferred.push_back((newest, Box::new(object)));
                return None;
            }
        }
        Some(object)
    }
}
