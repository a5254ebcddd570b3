//! The pinned memory through which transfers reach a device with memory of its own.
//!
//! It comes in lanes: two slots for each thread, so that one is copied while the device moves the other.

use std::sync::{Arc, Mutex};

use super::ring::{self, SLOT};
use super::workers::Workers;
use super::{Direction, Job, MIB, PinnedBlock};
use crate::Result;
use crate::handle::lock;
use crate::queue::Core;

const LANE: usize = 2 * SLOT;
const MOST_LANES: usize = 128 * MIB / LANE;

/// Whether staging beats the driver's own copy, which is better at downloads.
pub(super) fn pays(job: &Job) -> bool {
    job.shape.bytes() >= if job.direction == Direction::Upload { 3 * MIB } else { 8 * MIB }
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
    /// Pinning a lane takes about as long as staging saves on 18 MiB. A first transfer may be the
    /// only one, so it has to come out ahead by itself.
    fn earn(&mut self, job: &Job) -> usize {
        let price = if self.earned == 0 { 48 * MIB } else { 18 * MIB };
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
        let useful = (3 * (job.shape.bytes() / MIB)).isqrt();
        // By then memory is saturated, unless the threads also have new pages to clear.
        let most = if job.fresh { MOST_LANES } else { 12 };
        let wanted = useful.max(2).min(workers.limit + 1).min(most);
        let fewest = if forced { 1 } else { 2 };
        let mut lanes = self.check_out(queue, job, fewest, wanted, forced);
        let slots = lanes.iter().flat_map(|lane| {
            [0, SLOT].map(|slot| lane.block.start().wrapping_add(lane.offset + slot))
        });
        // SAFETY: passed on to the caller; the slots are this transfer's until it returns them.
        let done = (lanes.len() >= fewest)
            .then(|| unsafe { ring::run(workers, queue, job, slots.collect()) });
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
