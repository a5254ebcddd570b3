//! One staged transfer. Its parts go round a few pinned slots: while the device moves one, threads
//! copy the pieces of another.
//!
//! Only the caller's thread uses the driver. Once NVIDIA's has seen calls from several threads at the
//! same time, all later ones in that context take a third longer.

use std::collections::VecDeque;

use super::pages::{self, HUGE_PAGE};
use super::slots::{SLOT, Slot};
use super::workers::{Batch, Crew};
use super::{Direction, Engine, Job, MIB, Stores};
use crate::driver::threads::Task;
use crate::driver::{Event, Result};
use crate::submit::Turn;

/// Gives `None` if there are too few slots to gain from them.
///
/// # Safety
/// As for `Engine::run_in_parallel`.
pub(super) unsafe fn run(engine: &Engine, turn: &mut Turn<'_>, job: &Job) -> Option<Result<Event>> {
    let free = VecDeque::from(engine.slots.take(engine, turn.queue, job, 6));
    if free.len() < 2 {
        engine.slots.put_back(free);
        return None;
    }
    let (crew, queue) = (engine.workers.crew(), turn.queue);
    let (copying, moving, faults) = Default::default();
    let mut ring = Ring {
        crew: &crew,
        turn,
        job,
        taken: 0,
        faulted: 0,
        faults,
        free,
        copying,
        moving,
        last: None,
    };
    let mut result = ring.turn_until_done();
    let Ring { mut free, copying, moving, last, faults, .. } = ring;
    drop(faults);
    free.extend(copying.into_iter().map(|(slot, ..)| slot));
    // An upload is left to finish by itself, as the host's memory has no more part in it.
    for (mut slot, _, event) in moving {
        result = result.and(slot.leave_to(&event, queue));
        free.push_back(slot);
    }
    engine.slots.put_back(free);
    Some(result.map(|()| last.expect("a transfer has a part")))
}

struct Ring<'a, 'turn> {
    crew: &'a Crew<'a>,
    turn: &'a mut Turn<'turn>,
    job: &'a Job,
    /// How many of the job's bytes are in parts so far.
    taken: usize,
    /// How many bytes of a new target have had their pages asked for.
    faulted: usize,
    faults: Vec<Batch<'a>>,
    free: VecDeque<Slot>,
    copying: Vec<(Slot, Job, Batch<'a>)>,
    /// With the device, oldest first.
    moving: VecDeque<(Slot, Job, Event)>,
    last: Option<Event>,
}

impl Ring<'_, '_> {
    fn turn_until_done(&mut self) -> Result<()> {
        let uploads = self.job.direction == Direction::Upload;
        let mut idle_since = None;
        while self.taken < self.job.shape.bytes()
            || !self.copying.is_empty()
            || (!uploads && !self.moving.is_empty())
        {
            // With nothing to copy, all that can happen is the device's next step.
            let wait = self.copying.is_empty();
            if self.finish_copy()? || self.begin_part(wait)? || self.finish_move(wait)? {
                idle_since = None;
            } else {
                self.last.iter().try_for_each(Event::flush)?;
                self.crew.help_or_pause(&mut idle_since);
            }
        }
        self.last.iter().try_for_each(Event::flush)
    }

    /// Each of these takes one slot a step further, and tells whether it could.
    fn begin_part(&mut self, wait: bool) -> Result<bool> {
        let (bytes, wait) = (self.job.shape.bytes(), wait && self.moving.is_empty());
        let Some(slot) = self.free.front_mut().filter(|_| self.taken < bytes) else {
            return Ok(false);
        };
        if !slot.is_vacant(wait)? {
            return Ok(false);
        }
        // Each part costs the driver some microseconds, but the first and the last overlap nothing.
        let most = (bytes / 4).next_multiple_of(4096).clamp(4096, SLOT);
        let part = self.job.part(self.taken, most);
        self.taken += part.shape.bytes();
        let slot = self.free.pop_front().expect("it has a front");
        match part.direction {
            Direction::Upload => self.copy(slot, part),
            Direction::Download => self.send(slot, part)?,
        }
        if self.job.fresh {
            self.fault_ahead();
        }
        Ok(true)
    }

    fn finish_copy(&mut self) -> Result<bool> {
        let Some(index) = self.copying.iter().position(|(.., batch)| batch.is_done()) else {
            return Ok(false);
        };
        let (slot, part, _) = self.copying.remove(index);
        match part.direction {
            Direction::Upload => self.send(slot, part)?,
            Direction::Download => self.free.push_back(slot),
        }
        Ok(true)
    }

    fn finish_move(&mut self, wait: bool) -> Result<bool> {
        let Some((_, _, event)) = self.moving.front() else { return Ok(false) };
        if !wait && !event.has_ended()? {
            return Ok(false);
        }
        self.last.iter().try_for_each(Event::flush)?;
        event.wait()?;
        let (slot, part, _) = self.moving.pop_front().expect("it has a front");
        match part.direction {
            Direction::Upload => self.free.push_back(slot),
            Direction::Download => self.copy(slot, part),
        }
        Ok(true)
    }

    fn send(&mut self, slot: Slot, part: Job) -> Result<()> {
        // SAFETY: the slot holds any part, and is left alone until the event has ended.
        match self.turn.step(&mut |call| unsafe { part.through(slot.start()).enqueue(call) }) {
            Ok(event) => self.moving.push_back((slot, part, self.last.insert(event).clone())),
            Err(error) => {
                self.free.push_back(slot);
                return Err(error);
            }
        }
        Ok(())
    }

    fn copy(&mut self, slot: Slot, part: Job) {
        let stores = match self.job.direction {
            Direction::Upload => Stores::Streamed,
            Direction::Download => self.job.stores(),
        };
        let most = (self.job.shape.bytes() / 16).clamp(64 << 10, 256 << 10);
        let (mut pieces, mut done) = (Vec::<Task>::new(), 0);
        while done < part.shape.bytes() {
            let piece = part.part(done, most);
            let in_slot = piece.through(slot.start().wrapping_add(done));
            // SAFETY: the batch ends before the transfer does, and no other piece has these bytes.
            pieces.push(Box::new(move || unsafe { piece.copy({ in_slot }.host, stores) }));
            done += piece.shape.bytes();
        }
        self.copying.push((slot, part, self.crew.post(pieces)));
    }

    /// Has the helpers fault in a new target ahead of the copies, one thread to a huge page.
    fn fault_ahead(&mut self) {
        let (start, bytes) = (self.job.host.expose_provenance(), self.job.shape.bytes());
        let mut pages = Vec::<Task>::new();
        while self.faulted < bytes.min(self.taken + 32 * MIB) {
            let at = start + self.faulted;
            let len = (HUGE_PAGE - at % HUGE_PAGE).min(bytes - self.faulted);
            pages.push(Box::new(move || pages::fault_in(at, len)));
            self.faulted += len;
        }
        self.faults.retain(|batch| !batch.is_done());
        self.faults.push(self.crew.post(pages));
    }
}
