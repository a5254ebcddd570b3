//! One staged transfer. Its parts go round a few pinned slots: while the device moves one, threads
//! copy the pieces of others.
//!
//! Only the caller's thread uses the driver. Once NVIDIA's has seen calls from several threads at the
//! same time, all later ones in that context take a third longer.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::pages::HUGE_PAGE;
use super::slots::{SLOT, Slot};
use super::workers::{Batch, Crew};
use super::{Direction, Engine, Job, MIB, Stores, TransferPath, stores};
use crate::driver::threads::Task;
use crate::driver::{Event, Result};
use crate::submit::Turn;

/// Gives `None` if there are too few slots to gain from them.
///
/// # Safety
/// As for `Engine::run_in_parallel`.
pub(super) unsafe fn run(engine: &Engine, turn: &mut Turn<'_>, job: &Job) -> Option<Result<Event>> {
    let (queue, bytes, uploads) =
        (turn.queue, job.shape.bytes(), job.direction == Direction::Upload);
    // The device is slow to write a slot that is still in a CPU's cache, so downloads go round more.
    let slots = engine.slots.take(engine, queue, bytes, if uploads { 6 } else { 24 });
    // A new page is best copied by the thread that has just cleared it, which takes a slot for each.
    let by_pages = job.is_fresh() && slots.len() > engine.workers.limit;
    if job.is_fresh() && !by_pages {
        // SAFETY: a new target is packed, and has no contents yet.
        unsafe { engine.workers.fault_in(job.host, bytes) };
    }
    if slots.len() < 2 {
        engine.slots.put_back(slots);
        return None;
    }
    // Each helper saves a share of the copying, and costs a fixed time to wake.
    let crew =
        engine.workers.crew(if by_pages { usize::MAX } else { (36 * bytes / MIB).isqrt().min(9) });
    // Each part costs the driver some microseconds, so only a forced path makes small ones.
    let fewest_parts = if engine.path == TransferPath::Staged { 8 } else { 1 };
    let mut ring = Ring {
        crew: &crew,
        turn,
        job,
        part_size: (bytes / fewest_parts).next_multiple_of(4096).clamp(4096, SLOT),
        piece_size: if by_pages {
            SLOT
        } else {
            (bytes / 32).next_power_of_two().clamp(MIB / 8, MIB / 2)
        },
        taken: 0,
        free: slots.into(),
        copying: Vec::new(),
        moving: VecDeque::new(),
        last: None,
    };
    let mut result = ring.turn_until_done().map(|copy_time| engine.load.note(bytes, copy_time));
    let Ring { mut free, copying, moving, last, .. } = ring;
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
    part_size: usize,
    piece_size: usize,
    /// How many of the job's bytes are in parts so far.
    taken: usize,
    free: VecDeque<Slot>,
    copying: Vec<(Slot, Job, Batch<'a>)>,
    /// With the device, oldest first.
    moving: VecDeque<(Slot, Job, Event)>,
    last: Option<Event>,
}

impl Ring<'_, '_> {
    /// Gives the time during which there was something to copy.
    fn turn_until_done(&mut self) -> Result<Duration> {
        let uploads = self.job.direction == Direction::Upload;
        let (mut idle_since, mut copy_time) = (None, Duration::ZERO);
        while self.taken < self.job.shape.bytes()
            || !self.copying.is_empty()
            || (!uploads && !self.moving.is_empty())
        {
            // With nothing to copy, all that can happen is the device's next step.
            let (wait, began) = (self.copying.is_empty(), Instant::now());
            if self.finish_copy()? || self.begin_part(wait)? || self.finish_move(wait)? {
                idle_since = None;
            } else {
                // While there are parts to begin, feeding the device matters more than copying.
                self.crew.help_or_pause(&mut idle_since, self.taken < self.job.shape.bytes());
            }
            copy_time += if wait { Duration::ZERO } else { began.elapsed() };
        }
        Ok(copy_time)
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
        // Two threads that meet in a new huge page both have the kernel clear one.
        let rest_of_page = HUGE_PAGE - (self.job.host.addr() + self.taken) % HUGE_PAGE;
        let most = self.part_size.min(if self.job.is_fresh() { rest_of_page } else { usize::MAX });
        let part = self.job.part(self.taken, most);
        self.taken += part.shape.bytes();
        let slot = self.free.pop_front().expect("it has a front");
        match part.direction {
            Direction::Upload => self.copy(slot, part),
            Direction::Download => self.send(slot, part)?,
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
        if wait {
            // Helpers take as long to wake as the device does to move a part.
            self.crew.gather();
        } else if !event.has_ended()? {
            return Ok(false);
        }
        event.wait_for_end()?;
        self.turn.queue.context().health().sweep_and_check()?;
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
            Ok(event) => {
                self.moving.push_back((slot, part, event.clone()));
                self.last.insert(event).flush()
            }
            Err(error) => {
                self.free.push_back(slot);
                Err(error)
            }
        }
    }

    fn copy(&mut self, slot: Slot, part: Job) {
        let uploads = self.job.direction == Direction::Upload;
        let stores = if uploads { Stores::Streamed } else { self.job.stores() };
        let slots = self.free.len() + self.copying.len() + self.moving.len();
        let demotes = !uploads && slots < 16 && !cfg!(debug_assertions);
        let (mut pieces, mut done) = (Vec::<Task>::new(), 0);
        while done < part.shape.bytes() {
            let piece = part.part(done, self.piece_size);
            let in_slot = piece.through(slot.start().wrapping_add(done));
            // SAFETY: the batch ends before the transfer does, and no other piece has these bytes.
            pieces.push(Box::new(move || unsafe {
                piece.copy({ in_slot }.host, stores);
                if demotes {
                    stores::demote({ in_slot }.host, piece.shape.bytes());
                }
            }));
            done += piece.shape.bytes();
        }
        self.copying.push((slot, part, self.crew.post(pieces)));
    }
}
