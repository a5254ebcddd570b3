//! Whether a command of a context has failed.
//!
//! After a failure OpenCL promises nothing of the context: later commands may run on data that was
//! never written, and report success. So every event is logged until it is seen to end, and the log is
//! checked before any result is shown. From the first failure on, every result is an error.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};

use super::{Error, Event, Kept, Result, lock};
use crate::sys::{self, ErrorCode};

#[derive(Default)]
pub(crate) struct Health {
    /// The code of the first failure, or 0.
    failure: AtomicI32,
    native_kernel_panicked: AtomicBool,
    log: Mutex<Log>,
}

#[derive(Default)]
struct Log {
    /// The entries of each in-order queue by its address, and all others under `None`.
    lists: Vec<(Option<usize>, VecDeque<Entry>)>,
    last_number: u64,
    prune_at: u64,
}

struct Entry {
    number: u64,
    event: Event,
    /// They may be in no list, or have failed behind a command that still runs.
    waited_for: Vec<Event>,
    _kept: Kept,
}

impl Entry {
    fn has_ended(&self) -> Result<bool> {
        let has_ended = self.event.has_ended()?;
        for earlier in self.waited_for.iter().filter(|_| has_ended) {
            earlier.has_ended()?;
        }
        Ok(has_ended)
    }
}

impl Health {
    pub(crate) fn note_failure(&self, code: ErrorCode) {
        let _ = self.failure.compare_exchange(0, code.0.min(-1), SeqCst, SeqCst);
    }

    /// For an error that leaves an object's contents unknown, and that no caller can be given.
    pub(crate) fn note_error(&self, error: &Error) {
        self.note_failure(error.code().unwrap_or(ErrorCode::OUT_OF_RESOURCES));
    }

    /// A call that waits can return the failure of an earlier command in the place of its own error.
    pub(crate) fn note_error_of_wait(&self, error: &sys::Error) {
        const ITS_OWN: [ErrorCode; 8] = [
            ErrorCode::IMAGE_FORMAT_NOT_SUPPORTED,
            ErrorCode::INVALID_IMAGE_SIZE,
            ErrorCode::INVALID_OPERATION,
            ErrorCode::INVALID_VALUE,
            ErrorCode::MAP_FAILURE,
            ErrorCode::MEM_OBJECT_ALLOCATION_FAILURE,
            ErrorCode::OUT_OF_HOST_MEMORY,
            ErrorCode::OUT_OF_RESOURCES,
        ];
        error
            .code()
            .filter(|code| !ITS_OWN.contains(code))
            .inspect(|&code| self.note_failure(code));
    }

    pub(crate) fn note_native_kernel_panic(&self) {
        self.native_kernel_panicked.store(true, SeqCst);
    }

    /// An error if a failure has been seen.
    #[inline]
    pub(crate) fn check(&self) -> Result<()> {
        match self.failure.load(SeqCst) {
            0 => Ok(()),
            code => Err(Error::EarlierCommandFailed { code: ErrorCode(code) }),
        }
    }

    /// Logs `event`, keeps `kept` until it is seen to end, and gives its number in the log.
    pub(crate) fn log(&self, event: &Event, waits: &[Event], kept: Kept) -> u64 {
        let (mut log, order) = (lock(&self.log), event.in_order_queue());
        log.last_number += 1;
        let (number, known) = (log.last_number, log.lists.iter().position(|list| list.0 == order));
        let index = known.unwrap_or(log.lists.len());
        if known.is_none() {
            log.lists.push((order, VecDeque::new()));
        }
        let entry = Entry { number, event: event.clone(), waited_for: waits.to_vec(), _kept: kept };
        log.lists[index].1.push_back(entry);
        if number > log.prune_at.max(64) {
            drop(log);
            // A query that fails leaves its entry for `confirm` to report.
            let _ = self.sweep(u64::MAX);
        }
        number
    }

    /// Succeeds if no command up to `number` has failed. The caller has waited for that one, so
    /// those that are still running are none that it depends on.
    #[inline]
    pub(crate) fn confirm(&self, number: u64) -> Result<()> {
        self.sweep(number).and_then(|()| self.check())?;
        // A native kernel cannot fail its command, so the next wait reports its panic.
        let panicked = &self.native_kernel_panicked;
        if panicked.load(SeqCst) && panicked.swap(false, SeqCst) {
            return Err(Error::NativeKernelPanicked);
        }
        Ok(())
    }

    /// An error if any command has ended in failure.
    pub(crate) fn sweep_and_check(&self) -> Result<()> {
        self.sweep(u64::MAX).and_then(|()| self.check())
    }

    /// Drops the entries up to `number` that have ended, and so notes their failures.
    fn sweep(&self, number: u64) -> Result<()> {
        // Declared first, so that the entries are dropped outside the lock.
        let (mut ended, mut result) = (Vec::new(), Ok(()));
        let log = &mut *lock(&self.log);
        for (order, entries) in &mut log.lists {
            let mut running = Vec::new();
            while entries.front().is_some_and(|entry| entry.number <= number)
                && (order.is_none() || running.is_empty())
            {
                let entry = entries.pop_front().expect("it has a front");
                // Once the context is lost, a driver that does not answer has nothing more to tell.
                let state = entry
                    .has_ended()
                    .or_else(|error| self.check().map_or(Ok(true), |()| Err(error)));
                if state == Ok(true) { &mut ended } else { &mut running }.push(entry);
                result = result.and(state.map(drop));
            }
            running.into_iter().rev().for_each(|entry| entries.push_front(entry));
        }
        log.lists.retain(|(_, entries)| !entries.is_empty());
        let len: usize = log.lists.iter().map(|(_, entries)| entries.len()).sum();
        log.prune_at = log.last_number + len.max(64) as u64;
        result
    }

    /// Waits for the logged events that `chosen` picks, and drops them whatever the driver says.
    pub(crate) fn drain(&self, chosen: impl Fn(&Event) -> bool) {
        let all = |log: &Log| -> Vec<Event> {
            let entries = log.lists.iter().flat_map(|(_, entries)| entries);
            entries.map(|entry| &entry.event).filter(|event| chosen(event)).cloned().collect()
        };
        let events = all(&lock(&self.log));
        Event::wait_for_good(&events);
        if let Err(error) = self.sweep(u64::MAX) {
            self.note_error(&error);
            let _ = self.sweep(u64::MAX);
        }
    }
}
