//! The events of cancelled commands, on a driver that goes on using them without a reference.
//!
//! Each command that a cancelled one waited for touches its event just after it reports its own end.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::wait;
use crate::handle::{Owned, lock};
use crate::queue::Core;
use crate::sys::info::get;
use crate::sys::raw::{cl_command_queue, cl_context, cl_event};
use crate::{Result, info};

/// It is dropped last of all that a context owns.
#[derive(Default)]
pub(super) struct Cancelled(Mutex<Vec<Kept>>);

struct Kept {
    event: Owned<cl_event>,
    /// Its queue and context, whose counts tell when it can go.
    owners: Option<(Owned<cl_command_queue>, Owned<cl_context>)>,
}

/// An event that joins the cancelled ones when it is dropped, if its command has failed.
pub(super) struct AtRisk {
    kept: Option<Kept>,
    cancelled: Arc<Cancelled>,
}

impl Cancelled {
    pub(super) fn at_risk(self: &Arc<Self>, event: Owned<cl_event>, queue: &Core) -> AtRisk {
        // SAFETY: the queue keeps its context live.
        let context = unsafe { Owned::retain(queue.api(), queue.context().as_raw()) };
        let owners = queue.handle.try_clone().ok().zip(context.ok());
        AtRisk { kept: Some(Kept { event, owners }), cancelled: self.clone() }
    }
}

impl Drop for AtRisk {
    fn drop(&mut self) {
        let is_well = |kept: &Kept| wait::status(&kept.event).is_ok_and(|status| status.0 >= 0);
        if let Some(kept) = self.kept.take().filter(|kept| !is_well(kept)) {
            lock(&self.cancelled.0).push(kept);
        }
    }
}

impl Drop for Cancelled {
    fn drop(&mut self) {
        // The references may stay for ever: those of another owner, or ones that the driver leaks.
        const PATIENCE: u32 = 100;
        let kept = lock(&self.0);
        for _ in 0..PATIENCE {
            if !matches!(others_remain(&kept), Ok(true)) {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Whether the context has other commands. Each holds its queue, and each queue the context.
fn others_remain(kept: &[Kept]) -> Result<bool> {
    let Some(first) = kept.iter().find_map(|kept| kept.owners.as_ref()) else { return Ok(false) };
    let owned = kept.iter().filter_map(|kept| Some(kept.owners.as_ref()?.0.raw));
    let mut queues: Vec<_> = owned.collect();
    let owners = queues.len();
    queues.sort_unstable();
    queues.dedup();
    let (mut on_queues, context) = (0, &first.1);
    for &queue in &queues {
        // SAFETY: `kept` holds it.
        on_queues += unsafe { get(context.api, queue, info::queue::ReferenceCount) }? as usize;
    }
    // SAFETY: as above.
    let on_context = unsafe { get(context.api, context.raw, info::context::ReferenceCount) }?;
    Ok(on_queues > kept.len() + owners || on_context as usize > queues.len() + owners)
}
