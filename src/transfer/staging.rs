//! Transfers for a device with memory of its own.
//!
//! Each thread has a lane of two pinned slots. It copies one part between the host's memory and a
//! slot while the device moves the other.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use super::job::Parts;
use super::workers::Workers;
use super::{Direction, Job, MIB, PinnedBlock, tune};
use crate::event::wait::settle;
use crate::handle::{Owned, lock};
use crate::queue::{Call, Core};
use crate::sys::raw::cl_event;
use crate::{Error, Result};

const MOST_PINNED: usize = 128 * MIB;

fn slot_bytes() -> usize {
    tune("T_SLOT", 2048) << 10
}

pub(super) fn pays(job: &Job) -> bool {
    job.shape.bytes() >= tune("T_MIN", 4096) << 10
}

#[derive(Default)]
pub(super) struct Staging(Mutex<Stock>);

#[derive(Default)]
struct Stock {
    free: Vec<Lane>,
    lanes: usize,
    /// The bytes moved so far, which pay for pinning.
    earned: usize,
}

struct Lane {
    block: Arc<PinnedBlock>,
    offset: usize,
}

impl Staging {
    pub(super) fn bytes(&self) -> usize {
        lock(&self.0).lanes * 2 * slot_bytes()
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
        let bytes = job.shape.bytes();
        let wanted = (bytes / (tune("T_PER", 1024) << 10))
            .clamp(1 + usize::from(forced), tune("T_LANES", 12))
            .min(workers.limit() + 1);
        let mut lanes = self.check_out(queue, job, wanted, forced);
        let done = (lanes.len() >= if forced { 1 } else { 2 }).then(|| {
            let part = (bytes / (lanes.len() * tune("T_DIV", 2)))
                .next_multiple_of(4096)
                .clamp(4096, slot_bytes());
            let run = Run {
                queue,
                parts: job.split(part),
                next: AtomicUsize::new(0),
                failure: OnceLock::new(),
            };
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
    fn check_out(&self, queue: &Core, job: &Job, wanted: usize, forced: bool) -> Vec<Lane> {
        let lane_bytes = 2 * slot_bytes();
        let mut stock = lock(&self.0);
        let gain = job.shape.bytes() / if job.direction == Direction::Upload { 1 } else { 2 };
        stock.earned = stock.earned.saturating_add(gain);
        let kept = stock.free.len().saturating_sub(wanted);
        let mut lanes = stock.free.split_off(kept);
        let affordable =
            if forced { usize::MAX } else { stock.earned / (tune("T_PRICE", 8) * lane_bytes) };
        let room = affordable.min(MOST_PINNED / lane_bytes).saturating_sub(stock.lanes);
        let new = room.min(wanted - lanes.len());
        stock.lanes += new;
        drop(stock);
        if new > 0 {
            match PinnedBlock::new(queue, new * lane_bytes).map(Arc::new) {
                Ok(block) => lanes.extend(
                    (0..new).map(|index| Lane { block: block.clone(), offset: index * lane_bytes }),
                ),
                Err(_) => {
                    let mut stock = lock(&self.0);
                    stock.lanes -= new;
                    stock.earned = 0;
                }
            }
        }
        lanes
    }
}

struct Run<'a> {
    queue: &'a Arc<Core>,
    parts: Parts,
    next: AtomicUsize,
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
            let slot = lane.block.start().wrapping_add(lane.offset + turn * slot_bytes());
            // SAFETY: the slot is this thread's, and holds any part.
            let step = unsafe {
                land(in_flight[turn].take(), slot)
                    .and_then(|()| self.launch(&mut in_flight[turn], slot))
            };
            if let Err(error) = step {
                let _ = self.failure.set(error);
            }
            if in_flight.iter().all(Option::is_none) {
                return;
            }
        }
    }

    /// # Safety
    /// As for `work`, with an idle slot of the lane.
    unsafe fn launch(&self, in_flight: &mut InFlight, slot: *mut u8) -> Result<()> {
        let index = self.next.fetch_add(1, Relaxed);
        if index >= self.parts.len() || self.failure.get().is_some() {
            return Ok(());
        }
        let part = self.parts.get(index);
        let call = Call::bare(self.queue, false, std::ptr::null_mut());
        // SAFETY: each part goes to one thread, and the slot is left alone until `land`.
        unsafe {
            if part.direction == Direction::Upload {
                part.copy(slot);
            }
            *in_flight = Some((part, call.with_event(|call| part.through(slot).enqueue(call))?));
        }
        self.queue.flush()
    }
}

/// # Safety
/// `slot` is the one that the part went through.
unsafe fn land(in_flight: InFlight, slot: *mut u8) -> Result<()> {
    if let Some((part, event)) = in_flight {
        settle(&event)?;
        if part.direction == Direction::Download {
            // SAFETY: the device has filled the slot, and each part goes to one thread.
            unsafe { part.copy(slot) };
        }
    }
    Ok(())
}
