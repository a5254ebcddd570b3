//! One staged transfer: parts go round a set of pinned slots, between copying threads and the device.
//!
//! Only the caller's thread uses the driver. Once NVIDIA's has seen calls from several threads at the
//! same time, all later ones in that context take a third longer.

use std::collections::VecDeque;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU8};
use std::sync::{Arc, Mutex};
use std::{ptr, thread};

use super::copy::Stores;
use super::pages::HUGE_PAGE;
use super::workers::Workers;
use super::{Direction, Job, MIB};
use crate::Result;
use crate::event::wait::{outcome, settle};
use crate::handle::{Owned, lock};
use crate::queue::{Call, Core};
use crate::sys::raw::cl_event;

pub(super) const SLOT: usize = 2 * MIB;

const FREE: u8 = 0;
const TO_COPY: u8 = 1;
/// Being copied, or moved by the device.
const IN_USE: u8 = 2;
const COPIED: u8 = 3;

struct Slot {
    state: AtomicU8,
    start: *mut u8,
    part: Mutex<Job>,
}

// SAFETY: `state` gives the memory to one thread at a time.
unsafe impl Sync for Slot {}

struct Ring {
    slots: Vec<Slot>,
    stores: Stores,
    helped: AtomicBool,
    over: AtomicBool,
}

/// # Safety
/// As for `Engine::run`, and nothing else uses `slots`, which are pinned and `SLOT` bytes long.
pub(super) unsafe fn run(
    workers: &Workers,
    queue: &Arc<Core>,
    job: &Job,
    slots: Vec<*mut u8>,
) -> Result<()> {
    // One thread sleeps through the commands ahead, instead of all of them spinning.
    if queue.in_order() {
        queue.finish()?;
    }
    let slot = |start| Slot { state: AtomicU8::new(FREE), start, part: Mutex::new(*job) };
    let stores = if job.direction == Direction::Upload { Stores::Streamed } else { job.stores() };
    let (helped, over) = Default::default();
    let ring = Ring { slots: slots.into_iter().map(slot).collect(), stores, helped, over };
    let mut lead =
        Lead { ring: &ring, queue, job, taken: 0, unfinished: 0, in_flight: VecDeque::new() };
    let mut result = Ok(());
    let help = || {
        ring.helped.store(true, Relaxed);
        while !ring.over.load(Relaxed) {
            if !ring.copy_one() {
                thread::yield_now();
            }
        }
    };
    workers.share(ring.slots.len() / 2, &help, &mut || {
        result = lead.drive();
        ring.over.store(true, Relaxed);
    });
    lead.in_flight.iter().for_each(|(_, event)| drop(settle(event)));
    result
}

impl Ring {
    /// Copies a slot that waits for it, and tells whether there was one.
    fn copy_one(&self) -> bool {
        let claim = |slot: &&Slot| {
            slot.state.load(Relaxed) == TO_COPY
                && slot.state.compare_exchange(TO_COPY, IN_USE, Acquire, Relaxed).is_ok()
        };
        let Some(slot) = self.slots.iter().find(claim) else { return false };
        // SAFETY: the slot is this thread's, and no other part covers the same host memory.
        unsafe { lock(&slot.part).copy(slot.start, self.stores) };
        slot.state.store(COPIED, Release);
        true
    }
}

/// The caller's side, which hands out the parts and makes the calls.
struct Lead<'a> {
    ring: &'a Ring,
    queue: &'a Arc<Core>,
    job: &'a Job,
    /// How many of the job's bytes are in parts so far.
    taken: usize,
    unfinished: usize,
    in_flight: VecDeque<(&'a Slot, Owned<cl_event>)>,
}

impl<'a> Lead<'a> {
    /// After an error, `in_flight` may still be running.
    fn drive(&mut self) -> Result<()> {
        // While it copies it serves nobody, which pays only if there are few to serve.
        let copies_too = self.ring.slots.len() <= 2 * 4;
        while self.taken < self.job.shape.bytes() || self.unfinished > 0 {
            if self.land()? | self.advance()? {
                continue;
            }
            if !((copies_too || !self.ring.helped.load(Relaxed)) && self.ring.copy_one()) {
                thread::yield_now();
            }
        }
        Ok(())
    }

    /// Takes back the oldest slot from the device, and tells whether that had ended.
    fn land(&mut self) -> Result<bool> {
        let Some((slot, event)) = self.in_flight.front() else { return Ok(false) };
        match outcome(event) {
            Ok(None) => return Ok(false),
            Ok(Some(Ok(()))) => {}
            _ => settle(event)?,
        }
        match self.job.direction {
            Direction::Upload => self.free(slot),
            Direction::Download => slot.state.store(TO_COPY, Release),
        }
        self.in_flight.pop_front();
        Ok(true)
    }

    /// Gives each slot that waits for the lead its next step, and tells whether there was one.
    fn advance(&mut self) -> Result<bool> {
        let (uploads, sent) = (self.job.direction == Direction::Upload, self.in_flight.len());
        let mut advanced = false;
        for slot in &self.ring.slots {
            match slot.state.load(Acquire) {
                COPIED if uploads => self.send(slot)?,
                COPIED => self.free(slot),
                FREE if self.taken < self.job.shape.bytes() => {
                    *lock(&slot.part) = self.next_part();
                    if uploads { slot.state.store(TO_COPY, Release) } else { self.send(slot)? }
                }
                _ => continue,
            }
            advanced = true;
        }
        if self.in_flight.len() > sent {
            self.queue.flush()?;
        }
        Ok(advanced)
    }

    fn free(&mut self, slot: &Slot) {
        slot.state.store(FREE, Relaxed);
        self.unfinished -= 1;
    }

    fn send(&mut self, slot: &'a Slot) -> Result<()> {
        slot.state.store(IN_USE, Relaxed);
        let part = lock(&slot.part).through(slot.start);
        let call = Call::bare(self.queue, false, ptr::null_mut());
        // SAFETY: the slot holds any part, and is left alone until the event has ended.
        let event = call.with_event(|call| unsafe { part.enqueue(call) })?;
        self.in_flight.push_back((slot, event));
        Ok(())
    }

    /// Each part costs the driver some microseconds, so there are no more than the slots need.
    fn next_part(&mut self) -> Job {
        let most = match self.job.shape.bytes().div_ceil(self.ring.slots.len()) {
            share @ ..SLOT => share.next_multiple_of(4096),
            // Two threads that meet in a new huge page both have the kernel clear one.
            _ => SLOT.min(HUGE_PAGE - (self.job.host.addr() + self.taken) % HUGE_PAGE),
        };
        let part = self.job.part(self.taken, most);
        self.taken += part.shape.bytes();
        self.unfinished += 1;
        part
    }
}
