//! Transfers in flight.

use std::fmt;
use std::mem::ManuallyDrop;
use std::pin::Pin;
use std::ptr::NonNull;
use std::task::{self, Poll, ready};

use super::Submitted;
use crate::{Event, HostError};

/// A transfer in flight, which holds the host's memory `H`. Wait for it, or `.await` it, to get
/// the memory back.
///
/// Dropping it neither cancels the transfer nor waits for it: the memory is dropped when that is
/// done. Forgetting it leaks the memory.
#[must_use = "its result tells whether the transfer succeeded"]
pub struct Pending<H: Send + 'static> {
    held: Option<Held<H>>,
    submitted: Submitted,
}

impl<H: Send + 'static> Pending<H> {
    pub(super) fn new(held: Held<H>, submitted: Submitted) -> Self {
        Self { held: Some(held), submitted }
    }

    /// The transfer's event, for wait lists, its status and its times.
    pub fn event(&self) -> Event {
        self.submitted.event().clone()
    }

    /// Blocks until the transfer has ended.
    pub fn wait(mut self) -> Result<H, HostError<H>> {
        self.finish()
    }

    fn finish(&mut self) -> Result<H, HostError<H>> {
        let ended = self.submitted.wait();
        let host = self.held.take().expect("a finished future is not polled again").into_inner();
        match ended {
            Ok(()) => Ok(host),
            Err(error) => Err(HostError { error, host }),
        }
    }
}

impl<H: Send + 'static> Future for Pending<H> {
    type Output = Result<H, HostError<H>>;

    fn poll(self: Pin<&mut Self>, task: &mut task::Context<'_>) -> Poll<Self::Output> {
        ready!(self.submitted.event().poll_done(task));
        Poll::Ready(self.get_mut().finish())
    }
}

impl<H: Send + 'static> Unpin for Pending<H> {}

impl<H: Send + 'static> Drop for Pending<H> {
    fn drop(&mut self) {
        if let Some(held) = self.held.take() {
            self.submitted.event().suspect();
            self.submitted.event().drop_later(Box::new(held));
        }
    }
}

impl<H: Send + 'static> fmt::Debug for Pending<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Pending").field(self.submitted.event()).finish()
    }
}

/// A box whose moves leave pointers into it valid, which those of a `Box` do not.
pub(super) struct Held<H>(NonNull<H>);

// SAFETY: it owns its value.
unsafe impl<H: Send> Send for Held<H> {}
// SAFETY: a shared reference gives no access to the value.
unsafe impl<H> Sync for Held<H> {}

impl<H> Held<H> {
    pub(super) fn new(value: H) -> Self {
        Self(NonNull::from(Box::leak(Box::new(value))))
    }

    pub(super) fn get_mut(&mut self) -> &mut H {
        // SAFETY: it owns its value.
        unsafe { self.0.as_mut() }
    }

    pub(super) fn into_inner(self) -> H {
        // SAFETY: the pointer came from a box, and `drop` will not free it again.
        *unsafe { Box::from_raw(ManuallyDrop::new(self).0.as_ptr()) }
    }
}

impl<H> Drop for Held<H> {
    fn drop(&mut self) {
        // SAFETY: the pointer came from a box.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}
