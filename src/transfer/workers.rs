//! The threads that help with a transfer. They exist only while it runs.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::MIB;

pub(super) struct Workers {
    asked: Option<usize>,
    limit: OnceLock<usize>,
    busy: AtomicUsize,
}

impl Workers {
    pub(super) fn new(asked: Option<usize>) -> Self {
        Self { asked, limit: OnceLock::new(), busy: AtomicUsize::new(0) }
    }

    /// How many helpers may run at once, beside the callers' own threads.
    pub(super) fn limit(&self) -> usize {
        *self.limit.get_or_init(|| {
            let cpus = thread::available_parallelism().map_or(1, usize::from);
            // Memory is saturated by then, and the driver needs a CPU too.
            self.asked.unwrap_or(11).min(cpus - 1)
        })
    }

    pub(super) fn has_any(&self) -> bool {
        self.limit() > 0
    }

    /// Runs `work` on this thread and on as many others as can be had, up to `threads` in all.
    pub(super) fn share(&self, threads: usize, work: &(dyn Fn() + Sync)) {
        let mut helpers = 0;
        let _ = self.busy.fetch_update(Relaxed, Relaxed, |busy| {
            helpers = threads.saturating_sub(1).min(self.limit() - busy);
            Some(busy + helpers)
        });
        thread::scope(|scope| {
            for _ in 0..helpers {
                if thread::Builder::new()
                    .name("clasp transfer".into())
                    .spawn_scoped(scope, work)
                    .is_err()
                {
                    break;
                }
            }
            work();
        });
        self.busy.fetch_sub(helpers, Relaxed);
    }

    /// Copies in parallel.
    ///
    /// # Safety
    /// As for [`std::ptr::copy_nonoverlapping`].
    pub(super) unsafe fn copy(&self, from: *const u8, to: *mut u8, bytes: usize) {
        // One huge page, so that each is faulted in by one thread.
        const PART: usize = 2 * MIB;
        let skew = to.addr() % PART;
        let (from, to) = (from.expose_provenance(), to.expose_provenance());
        let next = AtomicUsize::new(0);
        self.share(bytes / PART, &|| {
            loop {
                let edge = next.fetch_add(PART, Relaxed);
                let (start, end) = (edge.saturating_sub(skew), (edge + PART - skew).min(bytes));
                if start >= end {
                    return;
                }
                let from = std::ptr::with_exposed_provenance::<u8>(from + start);
                // SAFETY: the caller vouches for the whole, and each part goes to one thread.
                unsafe {
                    super::pages::copy(
                        from,
                        std::ptr::with_exposed_provenance_mut(to + start),
                        end - start,
                        4,
                    )
                };
            }
        });
    }
}
