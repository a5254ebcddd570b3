//! The pinned memory through which transfers reach a device with memory of its own.

use std::sync::{Arc, Mutex};

use super::{Engine, MIB, TransferPath};
use crate::driver::{Event, Owned, QueueState, Result, lock};
use crate::submit::PinnedBlock;
use crate::sys::raw::cl_event;

pub(super) const SLOT: usize = 2 * MIB;
const MOST_SLOTS: usize = 128 * MIB / SLOT;

/// How many slots this many bytes of traffic pay for. Pinning one takes about as long as staging saves
/// on 14 MiB. The first four bring most of the gain.
fn paid_for(traffic: usize) -> usize {
    ((traffic / (14 * MIB)).min(4) + traffic / (192 * MIB)).min(MOST_SLOTS)
}

#[derive(Default)]
pub(super) struct Slots(Mutex<Stock>);

#[derive(Default)]
struct Stock {
    /// Those that were used longest ago come first.
    free: Vec<Slot>,
    pinned: usize,
    /// The bytes of all transfers that staging would suit.
    traffic: usize,
}

pub(super) struct Slot {
    block: Arc<PinnedBlock>,
    offset: usize,
    /// An upload that may still be reading it, and the address of its queue. This is no `Event`,
    /// which would keep the context alive.
    upload: Option<(usize, Owned<cl_event>)>,
}

impl Slot {
    pub(super) fn start(&self) -> *mut u8 {
        self.block.start.wrapping_add(self.offset)
    }

    pub(super) fn leave_to(&mut self, upload: &Event, queue: &QueueState) -> Result<()> {
        let handle = upload.handle().try_clone().inspect_err(|_| drop(upload.wait_for_end()))?;
        self.upload = Some((std::ptr::from_ref(queue).addr(), handle));
        Ok(())
    }

    /// Whether the last transfer has left it. With `wait`, it has when this returns.
    pub(super) fn is_vacant(&mut self, wait: bool) -> Result<bool> {
        if let Some((_, upload)) = &self.upload {
            if !wait && upload.status()?.0 > 0 {
                return Ok(false);
            }
            upload.wait()?;
        }
        self.upload = None;
        Ok(true)
    }
}

impl Slots {
    pub(super) fn bytes(&self) -> usize {
        lock(&self.0).pinned * SLOT
    }

    /// Takes up to `wanted` slots, pinning new ones only as far as the traffic has paid for.
    pub(super) fn take(
        &self,
        engine: &Engine,
        queue: &QueueState,
        bytes: usize,
        wanted: usize,
    ) -> Vec<Slot> {
        let (mut stock, mut slots) = (lock(&self.0), Vec::new());
        // Some are left for other threads.
        let wanted = wanted.min((3 * (MOST_SLOTS - stock.pinned + stock.free.len()) / 8).max(2));
        // An upload on another queue may be behind any amount of work.
        let here = std::ptr::from_ref(queue).addr();
        for mut slot in std::mem::take(&mut stock.free) {
            let is_next = slot.upload.as_ref().is_some_and(|(queue, _)| *queue == here);
            let suits = slots.len() < wanted
                && ((is_next && queue.in_order()) || slot.is_vacant(false) == Ok(true));
            if suits { &mut slots } else { &mut stock.free }.push(slot);
        }
        stock.traffic = stock.traffic.saturating_add(bytes);
        let is_forced = engine.path == TransferPath::Staged;
        let allowed = if is_forced { MOST_SLOTS } else { paid_for(stock.traffic) };
        let new = allowed.saturating_sub(stock.pinned).min(wanted - slots.len());
        if new == 0 || slots.len() + new < 2 {
            return slots;
        }
        stock.pinned += new;
        drop(stock);
        let own = engine.queue(queue.context(), &queue.device);
        match own.and_then(|own| PinnedBlock::new(queue.context(), own, new * SLOT)).map(Arc::new) {
            Ok(block) => slots.extend((0..new).map(|index| Slot {
                block: block.clone(),
                offset: index * SLOT,
                upload: None,
            })),
            Err(_) => {
                let mut stock = lock(&self.0);
                (stock.pinned, stock.traffic) = (stock.pinned - new, 0);
            }
        }
        slots
    }

    pub(super) fn put_back(&self, slots: impl IntoIterator<Item = Slot>) {
        lock(&self.0).free.extend(slots);
    }
}
