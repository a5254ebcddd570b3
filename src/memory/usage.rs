//! What an allocation remembers: its maps, and the commands that may still be using it.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::queue::Core;
use crate::sys::ErrorCode;
use crate::{Error, Event, Result};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Read,
    Write,
    Map { writes: bool },
    Unmap { writes: bool },
}

impl Access {
    #[inline]
    pub(crate) fn writes(self) -> bool {
        matches!(self, Self::Write | Self::Map { writes: true } | Self::Unmap { writes: true })
    }
}

struct Use {
    queue: Arc<Core>,
    /// Absent while one in-order queue has had the allocation to itself.
    event: Option<Event>,
    writes: bool,
}

#[derive(Default)]
pub(crate) struct Usage {
    maps: usize,
    mapped_for_writing: bool,
    /// Maps that may not have run, on a driver where no unmap may overtake them.
    pending_maps: Vec<Event>,
    writes: Vec<Use>,
    reads: Vec<Use>,
    prune_reads_at: usize,
    /// Uses that a later one waits for. If that one is cancelled, they may still be running.
    superseded: VecDeque<Use>,
    unreported_failure: Option<ErrorCode>,
    shared: bool,
}

impl Use {
    fn event(&mut self, armed: bool) -> Result<&Event> {
        let event = match self.event.take() {
            Some(event) => event,
            // A new marker could be behind commands that wait for a user event.
            None if armed => self.queue.event(self.queue.checkpoint()?),
            None => self.queue.event(self.queue.marker(&[])?),
        };
        Ok(self.event.insert(event))
    }
}

impl Usage {
    /// Whether several queues have used it, so that an event for each use is cheaper than markers.
    #[inline]
    pub(crate) fn is_shared(&self) -> bool {
        self.shared
    }

    pub(crate) fn check_unmapped(&self, writes: bool) -> Result<()> {
        if self.maps > 0 && (writes || self.mapped_for_writing) {
            return Err(Error::Mapped { for_writing: self.mapped_for_writing });
        }
        Ok(())
    }

    /// Checks that a command may use the allocation, and adds what it must wait for to `wait`.
    #[inline]
    pub(crate) fn admit(
        &mut self,
        queue: &Arc<Core>,
        access: Access,
        armed: bool,
        wait: &mut Vec<Event>,
    ) -> Result<()> {
        // An unmap follows its map, which has waited for everything else.
        if let Access::Unmap { .. } = access {
            return Ok(());
        }
        let after_reads = access.writes();
        self.check_unmapped(after_reads)?;
        let is_ours = |earlier: &Use| Arc::ptr_eq(&earlier.queue, queue);
        let ordered = |earlier: &Use| {
            is_ours(earlier)
                && queue.in_order()
                && !earlier.event.as_ref().is_some_and(Event::is_suspected)
        };
        let reads = if after_reads { &self.reads[..] } else { &[] };
        if armed || !self.writes.iter().chain(reads).all(ordered) {
            self.shared |= !armed && !self.writes.iter().chain(reads).all(is_ours);
            self.unfinished(after_reads, armed, wait)?;
        }
        self.prune_reads()?;
        self.report_failure()
    }

    pub(crate) fn pending_maps(&mut self) -> Vec<Event> {
        self.pending_maps.retain(|map| !matches!(map.outcome(), Ok(Some(_))));
        self.pending_maps.clone()
    }

    /// Ends a map without a command. Later commands also wait for `unmapped`, if there is one.
    pub(crate) fn abandon_map(&mut self, queue: &Arc<Core>, unmapped: Option<Event>) {
        self.maps -= 1;
        if unmapped.is_some() {
            let writes = self.mapped_for_writing;
            let uses = if writes { &mut self.writes } else { &mut self.reads };
            uses.push(Use { queue: queue.clone(), event: unmapped, writes });
        }
    }

    pub(crate) fn report_failure(&mut self) -> Result<()> {
        match self.unreported_failure.take() {
            Some(code) => Err(Error::EarlierCommandFailed { code }),
            None => Ok(()),
        }
    }

    /// Adds to `wait` the events of the writes, and perhaps reads, that have not ended.
    pub(crate) fn unfinished(
        &mut self,
        reads: bool,
        armed: bool,
        wait: &mut Vec<Event>,
    ) -> Result<()> {
        let mut revive = false;
        while let (false, Some(oldest)) = (revive, self.superseded.front_mut()) {
            match oldest.event(armed)?.outcome()? {
                Some(Ok(())) => drop(self.superseded.pop_front()),
                Some(Err(_)) => revive = true,
                None => break,
            }
        }
        let already = wait.len();
        loop {
            if revive {
                for earlier in self.superseded.drain(..) {
                    if earlier.writes { &mut self.writes } else { &mut self.reads }.push(earlier);
                }
            }
            let failure = &mut self.unreported_failure;
            revive = sift(&mut self.writes, armed, wait, failure)?;
            revive |= reads && sift(&mut self.reads, armed, wait, failure)?;
            if !revive || self.superseded.is_empty() {
                return Ok(());
            }
            wait.truncate(already);
        }
    }

    /// Keeps a long run of reads from growing the list, at a constant cost for each.
    #[inline]
    fn prune_reads(&mut self) -> Result<()> {
        if self.reads.len() > self.prune_reads_at.max(16) {
            for index in (0..self.reads.len()).rev() {
                if let Some(event) = &self.reads[index].event {
                    if event.outcome()? == Some(Ok(())) {
                        self.reads.swap_remove(index);
                    }
                }
            }
            self.prune_reads_at = self.reads.len() * 2;
        }
        Ok(())
    }

    /// Notes a command that was admitted and enqueued.
    #[inline]
    pub(crate) fn record(
        &mut self,
        queue: &Arc<Core>,
        access: Access,
        event: &Option<Event>,
        ended: bool,
        armed: bool,
    ) {
        let writes = access.writes();
        match access {
            Access::Map { .. } => {
                (self.maps, self.mapped_for_writing) = (self.maps + 1, writes);
                if !ended && queue.context().quirks().unmaps_oldest {
                    self.pending_maps.extend(event.clone());
                }
            }
            Access::Unmap { .. } => self.maps -= 1,
            Access::Read | Access::Write => {}
        }
        // A blocking write may return before the device has the data, so it still counts.
        if ended && !writes {
            return;
        }
        if writes && armed {
            self.superseded.extend(self.writes.drain(..).chain(self.reads.drain(..)));
        } else if writes {
            self.superseded.clear();
            self.reads.clear();
            self.writes.truncate(1);
        }
        let uses = if writes { &mut self.writes } else { &mut self.reads };
        let same_queue = |earlier: &Use| Arc::ptr_eq(&earlier.queue, queue);
        let replaced = match writes {
            true => uses.first_mut(),
            false if queue.in_order() && !armed => uses.iter_mut().find(|read| same_queue(read)),
            false => None,
        };
        match replaced {
            Some(earlier) if same_queue(earlier) => earlier.event.clone_from(event),
            Some(earlier) => *earlier = Use { queue: queue.clone(), event: event.clone(), writes },
            None => uses.push(Use { queue: queue.clone(), event: event.clone(), writes }),
        }
    }
}

/// Drops the uses that have ended, adds the others' events to `wait`, and tells whether any failed.
fn sift(
    uses: &mut Vec<Use>,
    armed: bool,
    wait: &mut Vec<Event>,
    unreported_failure: &mut Option<ErrorCode>,
) -> Result<bool> {
    let mut failed = false;
    for index in (0..uses.len()).rev() {
        let writes = uses[index].writes;
        let event = uses[index].event(armed)?;
        match event.outcome()? {
            None => {
                wait.push(event.clone());
                continue;
            }
            Some(Ok(())) => {}
            Some(Err(code)) => {
                failed = true;
                if writes && event.see_failure() {
                    *unreported_failure = Some(code);
                }
            }
        }
        uses.swap_remove(index);
    }
    Ok(failed)
}
