//! Transfers for a device with memory of its own.
//!
//! Each thread has a lane of two pinned slots. It copies one part between the host's memory and a
//! slot while the device moves the other.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use super::copy::Stores;
use super::workers::Workers;
use super::{Direction, Job, MIB, PinnedBlock};
use crate::event::wait::settle;
use crate::handle::{Owned, lock};
use crate::queue::{Call, Core};
use crate::sys::raw::cl_event;
use crate::{Error, Result};

const SLOT: usize = 2 * MIB;
const LANE: usize = 2 * SLOT;
const MOST_LANES: usize = 128 * MIB / LANE;

/// Whether staging beats the driver's own copy, which is better at downloads.
pub(super) fn pays(job: &Job) -> bool {
    job.shape.bytes() >= if job.direction == Direction::Upload { 3 * MIB } else { 6 * MIB }
}

#[derive(Default)]
pub(super) struct Staging(Mutex<Stock>);

#[derive(Default)]
struct Stock {
    free: Vec<Lane>,
    lanes: usize,
    /// The traffic so far, in uploaded bytes, which pays for pinning.
    earned: usize,
}

struct Lane {
    block: Arc<PinnedBlock>,
    offset: usize,
}

impl Stock {
    /// Adds a transfer to the traffic, and tells how many lanes that has paid for.
    ///
    /// Pinning a lane takes about as long as staging saves on 16 MiB. A first transfer may be the
    /// only one, so it has to come out ahead by itself.
    fn earn(&mut self, job: &Job) -> usize {
        let price = if self.earned == 0 { 48 * MIB } else { 16 * MIB };
        let gain = job.shape.bytes() / if job.direction == Direction::Upload { 1 } else { 2 };
        self.earned = self.earned.saturating_add(gain);
        self.earned / price
    }
}

impl Staging {
    pub(super) fn bytes(&self) -> usize {
        lock(&self.0).lanes * LANE
    }

    /// Gives `None` if there are too few lanes to gain from them.
    ///
    /// # Safety
    /// As for `Engine::run`.
    pub(super) unsafe fn run(
        &self,
        workers: &Workers,
        queue: &Arc<Core>,
        job: &Job,
        forced: bool,
    ) -> Option<Result<()>> {
        // Each thread saves a share of the copying, and costs a fixed time in the driver.
        let useful = (2 * (job.shape.bytes() / MIB)).isqrt();
        let wanted = useful.max(2).min(workers.limit() + 1).min(MOST_LANES);
        let fewest = if forced { 1 } else { 2 };
        let mut lanes = self.check_out(queue, job, fewest, wanted, forced);
        let done = (lanes.len() >= fewest).then(|| {
            let (taken, failure) = Default::default();
            let run = Run { queue, job, lanes: lanes.len(), taken, failure };
            let next_lane = AtomicUsize::new(0);
            // SAFETY: passed on to the caller; each thread gets a lane of its own.
            workers.share(lanes.len(), &|| unsafe {
                run.work(&lanes[next_lane.fetch_add(1, Relaxed)])
            });
            run.failure.into_inner().map_or(Ok(()), Err)
        });
        lock(&self.0).free.append(&mut lanes);
        done
    }

    /// Takes up to `wanted` lanes, pinning new ones only as far as the traffic has paid for.
    fn check_out(
        &self,
        queue: &Core,
        job: &Job,
        fewest: usize,
        wanted: usize,
        forced: bool,
    ) -> Vec<Lane> {
        let mut stock = lock(&self.0);
        let kept = stock.free.len().saturating_sub(wanted);
        let mut lanes = stock.free.split_off(kept);
        let paid_for = if forced { MOST_LANES } else { stock.earn(job).min(MOST_LANES) };
        let new = paid_for.saturating_sub(stock.lanes).min(wanted - lanes.len());
        if new == 0 || lanes.len() + new < fewest {
            return lanes;
        }
        stock.lanes += new;
        drop(stock);
        if let Ok(block) = PinnedBlock::new(queue, new * LANE).map(Arc::new) {
            for index in 0..new {
                lanes.push(Lane { block: block.clone(), offset: index * LANE });
            }
        } else {
            let mut stock = lock(&self.0);
            (stock.lanes, stock.earned) = (stock.lanes - new, 0);
        }
        lanes
    }
}

struct Run<'a> {
    queue: &'a Arc<Core>,
    job: &'a Job,
    lanes: usize,
    /// How many of the job's bytes threads have taken.
    taken: Mutex<usize>,
    failure: OnceLock<Error>,
}

type InFlight = Option<(Job, Owned<cl_event>)>;

impl Run<'_> {
    /// Takes parts until there are none, or one has failed. It leaves nothing in flight.
    ///
    /// # Safety
    /// As for `Engine::run`, and no other thread has the lane.
    unsafe fn work(&self, lane: &Lane) {
        let mut in_flight: [InFlight; 2] = [None, None];
        for turn in (0..2).cycle() {
            let slot = lane.block.start().wrapping_add(lane.offset + turn * SLOT);
            // SAFETY: the slot is this thread's, and holds any part.
            let step = unsafe {
                self.land(in_flight[turn].take(), slot)
                    .and_then(|()| self.launch(&mut in_flight[turn], slot))
            };
            if let Err(error) = step {
                let _ = self.failure.set(error);
            }
            if let [None, None] = in_flight {
                return;
            }
        }
    }

    /// Each part costs the driver some microseconds, so there are no more than every slot needs.
    fn next_part(&self) -> Option<Job> {
        let (mut taken, bytes) = (lock(&self.taken), self.job.shape.bytes());
        if *taken == bytes || self.failure.get().is_some() {
            return None;
        }
        let most = bytes.div_ceil(2 * self.lanes).next_multiple_of(4096).min(SLOT);
        let part = self.job.part(*taken, most);
        *taken += part.shape.bytes();
        Some(part)
    }

    /// # Safety
    /// As for `work`, with an idle slot of the lane.
    unsafe fn launch(&self, in_flight: &mut InFlight, slot: *mut u8) -> Result<()> {
        let Some(part) = self.next_part() else { return Ok(()) };
        let call = Call::bare(self.queue, false, std::ptr::null_mut());
        // SAFETY: each part goes to one thread, and the slot is left alone until `land`.
        unsafe {
            if part.direction == Direction::Upload {
                part.copy(slot, Stores::Streamed);
            }
            *in_flight = Some((part, call.with_event(|call| part.through(slot).enqueue(call))?));
        }
        self.queue.flush()
    }

    /// # Safety
    /// `slot` is the one that the part went through.
    unsafe fn land(&self, in_flight: InFlight, slot: *mut u8) -> Result<()> {
        if let Some((part, event)) = in_flight {
            settle(&event)?;
            if part.direction == Direction::Download {
                // SAFETY: the device has filled the slot, and each part goes to one thread.
                unsafe { part.copy(slot, Stores::for_target_of(self.job.shape.bytes())) };
            }
        }
        Ok(())
    }
}
