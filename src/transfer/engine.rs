//! A context's means of transfer, and the choice among them.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use super::background::Background;
use super::load::Load;
use super::slots::Slots;
use super::workers::Workers;
use super::{Job, MIB, mapped, staged};
use crate::driver::{Context, Device, Error, Event, Owned, QueueState, Result, lock};
use crate::submit::{Layout, Turn};
use crate::sys::CommandQueueProperties;
use crate::sys::raw::cl_command_queue;

/// The way in which a context's transfers move data. Each gives the same results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TransferPath {
    /// The fastest for the device's kind of memory and the transfer's size.
    #[default]
    Auto,
    /// One call to the driver with the caller's slice. No memory is pinned and no thread started.
    Plain,
    /// In parts through pinned memory, as for a discrete GPU, at every size.
    Staged,
    /// Through a map, as for a CPU or an integrated GPU, at every size of a contiguous range.
    Mapped,
}

pub(crate) struct Engine {
    pub(super) path: TransferPath,
    pub(super) workers: Workers,
    pub(super) slots: Slots,
    pub(super) load: Load,
    pub(super) background: Arc<Background>,
    /// The addresses of each `Pinned`, in ascending order.
    pinned: Mutex<Vec<Range<usize>>>,
    queues: Mutex<Vec<(Device, Owned<cl_command_queue>)>>,
}

impl Engine {
    pub(crate) fn attach(
        context: &Context,
        path: TransferPath,
        threads: Option<usize>,
    ) -> Result<()> {
        let threads = match (threads, std::env::var_os("CLASP_TRANSFER_THREADS")) {
            // Such a driver would hang on the event that holds the queue of a background transfer.
            _ if context.quirks().runs_in_flush => Some(0),
            (None, Some(text)) if !text.is_empty() => {
                let invalid =
                    || Error::Invalid(format!("CLASP_TRANSFER_THREADS is {text:?}, not a number"));
                Some(text.to_string_lossy().trim().parse().map_err(|_| invalid())?)
            }
            _ => threads,
        };
        let (slots, load, background, pinned, queues) = Default::default();
        let engine =
            Self { path, workers: Workers::new(threads), slots, load, background, pinned, queues };
        context.attached().get_or_init(|| Box::new(engine));
        Ok(())
    }

    /// A context that was adopted gets its engine here.
    #[inline]
    pub(crate) fn of(context: &Context) -> Result<&Self> {
        if context.attached().get().is_none() {
            Self::attach(context, TransferPath::Auto, None)?;
        }
        let attached = context.attached().get().and_then(|attached| attached.downcast_ref());
        Ok(attached.expect("a context holds nothing but its engine"))
    }

    /// The way for `job`, which is never `Auto`.
    #[inline]
    pub(super) fn choose(&self, queue: &QueueState, job: &Job) -> TransferPath {
        use TransferPath::{Auto, Mapped, Plain, Staged};
        let (bytes, linear) = (job.shape.bytes(), job.shape.layout == Layout::Linear);
        match self.path {
            Auto if bytes < MIB || self.workers.limit == 0 => Plain,
            Auto if queue.context().quirks().is_remote => Plain,
            Auto if queue.shares_host_memory && linear && bytes >= 8 * MIB => Mapped,
            Auto if queue.shares_host_memory || self.is_pinned(job) => Plain,
            Auto if bytes < 32 * MIB && self.load.is_busy() => Plain,
            Auto => Staged,
            Mapped if !linear => Plain,
            forced => forced,
        }
    }

    /// Does `job` and gives its last command, or gives `None` if one call to the driver is better.
    ///
    /// # Safety
    /// The turn is on the job's object, and the job's host memory is valid until this returns.
    #[inline]
    pub(super) unsafe fn run_in_parallel(
        &self,
        turn: &mut Turn<'_>,
        job: &Job,
    ) -> Option<Result<Event>> {
        let run = match self.choose(turn.queue, job) {
            TransferPath::Mapped => mapped::run,
            TransferPath::Staged => staged::run,
            _ => return None,
        };
        // Both ways wait while they hold the allocation.
        let _leave = turn.queue.context().unset_events().leave_to_wait()?;
        // SAFETY: passed on to the caller.
        unsafe { run(self, turn, job) }
    }

    /// A reference to the context's own in-order queue on `device`. Nothing on it waits for the
    /// caller's commands.
    pub(crate) fn queue(
        &self,
        context: &Context,
        device: &Device,
    ) -> Result<Owned<cl_command_queue>> {
        let mut queues = lock(&self.queues);
        if let Some((_, queue)) = queues.iter().find(|(known, _)| known == device) {
            return queue.try_clone();
        }
        let queue = QueueState::create(context, device, CommandQueueProperties::empty())?;
        queues.push((device.clone(), queue.try_clone()?));
        Ok(queue)
    }

    /// Whether a new buffer should lie in huge pages of clasp's own. On a CPU, page faults are most of
    /// the cost of a large buffer. A GPU might keep a second copy of it.
    pub(crate) fn backs_with_pages(&self, queue: &QueueState, bytes: usize) -> Result<bool> {
        match self.path {
            TransferPath::Auto if queue.shares_host_memory && bytes >= 2 * MIB => {
                let mut devices = queue.context().devices().iter();
                devices.try_fold(true, |all, device| Ok(all && device.is_cpu()?))
            }
            path => Ok(path == TransferPath::Mapped && bytes > 0),
        }
    }

    /// Whether the driver should copy a new buffer's contents as it creates it, saving a command.
    pub(crate) fn creates_by_copy(&self, queue: &QueueState, bytes: usize) -> bool {
        let most = if queue.shares_host_memory { 8 * MIB } else { 32 << 10 };
        self.path == TransferPath::Auto && bytes <= most
    }

    pub(crate) fn add_pinned(&self, start: *mut u8, bytes: usize) {
        let mut pinned = lock(&self.pinned);
        let index = pinned.partition_point(|range| range.start < start.addr());
        pinned.insert(index, start.addr()..start.addr() + bytes);
    }

    pub(crate) fn remove_pinned(&self, start: *mut u8) {
        let mut pinned = lock(&self.pinned);
        if let Ok(index) = pinned.binary_search_by_key(&start.addr(), |range| range.start) {
            pinned.remove(index);
        }
    }

    fn is_pinned(&self, job: &Job) -> bool {
        let (pinned, address) = (lock(&self.pinned), job.host.addr());
        let begun = pinned.partition_point(|range| range.start <= address);
        pinned[..begun].last().is_some_and(|range| address < range.end)
    }
}

impl Context {
    /// How many bytes of pinned memory the context holds to speed up transfers: at most 128 MiB.
    pub fn staging_bytes(&self) -> usize {
        Engine::of(self).map_or(0, |engine| engine.slots.bytes())
    }
}
