//! What an allocation remembers: its maps, and the commands that may still be using it.

use std::sync::Arc;

use super::call;
use crate::driver::{Child, Error, Event, QueueState, Result};
use crate::sys::raw::cl_mem;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Read,
    Write,
    Map { writes: bool },
    Unmap { writes: bool },
}

impl Access {
    #[inline]
    pub(super) fn writes(self) -> bool {
        matches!(self, Self::Write | Self::Map { writes: true } | Self::Unmap { writes: true })
    }
}

#[derive(Clone)]
pub(super) struct Use {
    pub(super) queue: Arc<QueueState>,
    /// Absent while one in-order queue has had the allocation to itself.
    pub(super) event: Option<Event>,
}

#[derive(Default)]
pub(super) struct Usage {
    maps: usize,
    mapped_for_writing: bool,
    /// The last write, which waited for all uses before it.
    write: Option<Use>,
    /// The reads since then. An in-order queue has only its last.
    reads: Vec<Use>,
    prune_reads_at: usize,
    /// Several queues have used it, so an event for each use is cheaper than markers.
    pub(super) is_shared: bool,
    /// For a driver that may destroy sub-buffers only while no command is being enqueued.
    pub(super) sub_buffers: Vec<Child<cl_mem>>,
}

impl Usage {
    #[inline]
    pub(super) fn check_unmapped(&self, writes: bool) -> Result<()> {
        if self.maps > 0 && (writes || self.mapped_for_writing) {
            return Err(Error::Mapped { for_writing: self.mapped_for_writing });
        }
        Ok(())
    }

    /// Whether a command of `queue` without an event has nothing to wait for, and nothing to record.
    #[inline]
    pub(super) fn is_left_to(&self, queue: &Arc<QueueState>, access: Access) -> bool {
        let last = match access {
            Access::Write => self.write.as_ref(),
            Access::Read => self.write.as_ref().or(self.reads.first()),
            Access::Map { .. } | Access::Unmap { .. } => None,
        };
        // The marker that such a use gets when another queue comes follows all commands until then.
        last.is_some_and(|last| last.event.is_none() && Arc::ptr_eq(&last.queue, queue))
            && (self.maps, self.is_shared) == (0, false)
    }

    /// The uses that a read, or a write, must follow.
    #[inline]
    pub(super) fn before(&mut self, writing: bool) -> impl Iterator<Item = &mut Use> {
        self.write.iter_mut().chain(if writing { &mut self.reads[..] } else { &mut [] })
    }

    /// Checks that a command may use the allocation, and adds what it must wait for to `waits`.
    #[inline]
    pub(super) fn admit(
        &mut self,
        queue: &Arc<QueueState>,
        access: Access,
        waits: &mut Vec<Event>,
    ) -> Result<()> {
        let mut after_reads = access.writes();
        match access {
            // Other maps are among the reads.
            Access::Unmap { .. } => after_reads |= queue.context().quirks().unmaps_oldest,
            _ => self.check_unmapped(after_reads)?,
        }
        after_reads |= queue.context().quirks().reads_ahead_of_contents;
        let mut is_shared = self.is_shared;
        for earlier in self.before(after_reads) {
            let same_queue = Arc::ptr_eq(&earlier.queue, queue);
            if same_queue && queue.in_order() {
                continue;
            }
            is_shared |= !same_queue;
            if earlier.event.is_none() {
                earlier.event = call::make(&earlier.queue, &[], true, false, &mut call::marker)?;
                earlier.event.iter().try_for_each(Event::flush)?;
            }
            waits.extend(earlier.event.clone());
        }
        self.is_shared = is_shared;
        Ok(())
    }

    /// Notes a map, or an unmap, that was enqueued.
    #[inline]
    pub(super) fn count_maps(&mut self, access: Access) {
        match access {
            Access::Map { writes } => {
                (self.maps, self.mapped_for_writing) = (self.maps + 1, writes)
            }
            Access::Unmap { .. } => self.maps -= 1,
            Access::Read | Access::Write => {}
        }
    }

    /// Notes a command that was admitted and enqueued.
    #[inline]
    pub(super) fn record(&mut self, queue: &Arc<QueueState>, writes: bool, event: &Option<Event>) {
        if writes {
            self.reads.clear();
        }
        let is_ours = |earlier: &&mut Use| Arc::ptr_eq(&earlier.queue, queue);
        let replaced = match writes {
            true => self.write.as_mut().filter(is_ours),
            false if queue.in_order() => self.reads.iter_mut().find(is_ours),
            false => None,
        };
        match replaced {
            Some(earlier) => earlier.event.clone_from(event),
            None if writes => self.write = Some(Use { queue: queue.clone(), event: event.clone() }),
            None => self.add_read(Use { queue: queue.clone(), event: event.clone() }),
        }
    }

    /// Keeps a long run of reads from growing the list, at a constant cost for each.
    fn add_read(&mut self, read: Use) {
        if self.reads.len() > self.prune_reads_at.max(16) {
            self.reads.retain(|read| match &read.event {
                Some(event) => event.has_ended() != Ok(true),
                None => !(read.queue.is_closed() && read.queue.wait_until_idle().is_ok()),
            });
            self.prune_reads_at = self.reads.len() * 2;
        }
        self.reads.push(read);
    }
}
