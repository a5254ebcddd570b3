//! Whether other processes keep the host's CPUs busy.
//!
//! A transfer has to wait for a helper that loses its CPU in the middle of a piece. That takes longer
//! than the driver needs for all of a small transfer.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::driver::lock;

/// One stall can be chance. A second within this time shows a busy host.
const SUSPICION: Duration = Duration::from_millis(100);
/// So that finding out again costs about a hundredth of the time.
const BUSY_FOR: Duration = Duration::from_secs(1);

/// The time of the last stall, or the later one until which the host counts as busy.
#[derive(Default)]
pub(super) struct Load(Mutex<Option<Instant>>);

impl Load {
    /// Notes how long a transfer's copies took. It has stalled if one thread would have been faster.
    pub(super) fn note(&self, bytes: usize, copy_time: Duration) {
        if copy_time > Duration::from_nanos(500_000 + bytes as u64 / 8) {
            let (mut last, now) = (lock(&self.0), Instant::now());
            let repeats = last.is_some_and(|last| now - copy_time < last + SUSPICION);
            *last = Some(if repeats { now + BUSY_FOR } else { now });
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        lock(&self.0).is_some_and(|until| Instant::now() < until)
    }
}
