//! Moving data between the host and a device by the fastest way.
//!
//! A driver copies ordinary memory on one thread. Large transfers do better in parallel: through
//! pinned slots for a device with memory of its own, and through a map for one that shares the host's.

mod copy;
mod job;
mod mapped;
mod pages;
mod pinned;
mod ring;
mod staging;
mod workers;

use std::ops::Range;
use std::sync::{Arc, Mutex};

pub(crate) use copy::Stores;
pub(crate) use job::{Direction, HostMemory, Job};
pub(crate) use pages::{Pages, empty_vec, zeroed_vec};
pub(crate) use pinned::PinnedBlock;

use crate::handle::lock;
use crate::memory::Layout;
use crate::queue::{Call, Core};
use crate::{Error, Result};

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

const MIB: usize = 1 << 20;

/// A context's means of transfer.
pub(crate) struct Engine {
    path: TransferPath,
    workers: workers::Workers,
    staging: staging::Staging,
    /// The addresses of each `Pinned`. Pinning one costs far more than searching them all.
    pinned: Mutex<Vec<Range<usize>>>,
}

impl Engine {
    pub(crate) fn new(path: TransferPath, threads: Option<usize>) -> Result<Self> {
        let threads = match (threads, std::env::var_os("CLASP_TRANSFER_THREADS")) {
            (None, Some(text)) if !text.is_empty() => {
                let invalid =
                    || Error::Invalid(format!("CLASP_TRANSFER_THREADS is {text:?}, not a number"));
                Some(text.to_string_lossy().trim().parse().map_err(|_| invalid())?)
            }
            _ => threads,
        };
        let workers = workers::Workers::new(threads);
        Ok(Self { path, workers, staging: staging::Staging::default(), pinned: Mutex::default() })
    }

    /// The way for `job`, which is never `Auto`.
    #[inline]
    pub(crate) fn choose(&self, queue: &Core, job: &Job) -> TransferPath {
        let (bytes, linear) = (job.shape.bytes(), job.shape.layout == Layout::Linear);
        match self.path {
            TransferPath::Mapped if !linear => TransferPath::Plain,
            TransferPath::Auto if bytes < 2 * MIB || !self.may_start_threads() => {
                TransferPath::Plain
            }
            TransferPath::Auto if queue.shares_host_memory => match linear && bytes >= 8 * MIB {
                true => TransferPath::Mapped,
                false => TransferPath::Plain,
            },
            TransferPath::Auto if !staging::pays(job) || self.is_pinned(job) => TransferPath::Plain,
            TransferPath::Auto => TransferPath::Staged,
            forced => forced,
        }
    }

    /// Does all of `job` before it returns, on a queue where nothing waits for a user event.
    ///
    /// # Safety
    /// The job's object and host memory are live, and no other command conflicts with it.
    pub(crate) unsafe fn run(
        &self,
        path: TransferPath,
        queue: &Arc<Core>,
        job: &Job,
    ) -> Result<()> {
        // SAFETY: passed on to the caller.
        let done = unsafe {
            match path {
                TransferPath::Mapped => mapped::run(&self.workers, queue, job),
                _ => self.staging.run(&self.workers, queue, job, self.path == TransferPath::Staged),
            }
        };
        done.unwrap_or_else(|| {
            let call = Call::bare(queue, true, std::ptr::null_mut());
            // SAFETY: as above.
            crate::event::wait::settle(&call.with_event(|call| unsafe { job.enqueue(call) })?)
        })
    }

    /// Whether a new buffer should lie in huge pages of clasp's own. For a device that shares the
    /// host's memory, page faults are most of the cost of a large buffer.
    pub(crate) fn backs_with_pages(&self, queue: &Core, bytes: usize) -> bool {
        match self.path {
            TransferPath::Auto => queue.shares_host_memory && bytes >= 2 * MIB,
            TransferPath::Mapped => bytes > 0,
            _ => false,
        }
    }

    /// Whether the driver should copy a new buffer's contents as it creates it, saving a command.
    pub(crate) fn creates_by_copy(&self, queue: &Core, bytes: usize) -> bool {
        self.path == TransferPath::Auto && (queue.shares_host_memory || bytes <= 32 << 10)
    }

    pub(crate) fn may_start_threads(&self) -> bool {
        self.workers.limit > 0
    }

    pub(crate) fn staging_bytes(&self) -> usize {
        self.staging.bytes()
    }

    pub(crate) fn add_pinned(&self, start: *mut u8, bytes: usize) {
        lock(&self.pinned).push(start.addr()..start.addr() + bytes);
    }

    pub(crate) fn remove_pinned(&self, start: *mut u8) {
        lock(&self.pinned).retain(|pinned| pinned.start != start.addr());
    }

    fn is_pinned(&self, job: &Job) -> bool {
        lock(&self.pinned).iter().any(|pinned| pinned.contains(&job.host.addr()))
    }
}
