//! Transfers in flight.

use std::fmt;
use std::mem::ManuallyDrop;
use std::pin::Pin;
use std::ptr::NonNull;
use std::task::{self, Poll, ready};

use crate::driver::{Event, HostError};
use crate::transfer::Started;

/// A transfer in flight, which holds the host's memory `H`. Wait for it, or `.await` it, to get
/// the memory back.
///
/// Dropping it neither cancels the transfer nor waits for it: the memory is dropped when that is
/// done. Forgetting it leaks the memory.
#[must_use = "its result tells whether the transfer succeeded"]
pub struct Pending<H: Send + 'static> {
    lent: Option<(Started, Lent<H>)>,
    event: Event,
}

impl<H: Send + 'static> Pending<H> {
    pub(super) fn new(transfer: Started, host: Lent<H>) -> Self {
        Self { event: transfer.event.clone(), lent: Some((transfer, host)) }
    }

    /// The transfer's event, for wait lists, its status and its times.
    pub fn event(&self) -> Event {
        self.event.clone()
    }

    /// Blocks until the transfer has ended. If a command has failed, the target of a read is zeros.
    pub fn wait(mut self) -> Result<H, HostError<H>> {
        self.finish()
    }

    fn finish(&mut self) -> Result<H, HostError<H>> {
        let (transfer, host) = self.lent.take().expect("a finished future is not polled again");
        match transfer.wait() {
            Ok(()) => Ok(host.into_inner()),
            Err(error) => Err(HostError { error, host: host.into_inner() }),
        }
    }
}

impl<H: Send + 'static> Future for Pending<H> {
    type Output = Result<H, HostError<H>>;

    fn poll(self: Pin<&mut Self>, task: &mut task::Context<'_>) -> Poll<Self::Output> {
        ready!(self.event.poll_done(task));
        Poll::Ready(self.get_mut().finish())
    }
}

impl<H: Send + 'static> Unpin for Pending<H> {}

impl<H: Send + 'static> Drop for Pending<H> {
    fn drop(&mut self) {
        if let Some((transfer, host)) = self.lent.take() {
            self.event.then(Box::new(move || {
                transfer.abandon();
                drop(host);
            }));
        }
    }
}

impl<H: Send + 'static> fmt::Debug for Pending<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Pending").field(&self.event).finish()
    }
}

/// A box whose moves leave pointers into it valid, which those of a `Box` do not.
pub(super) struct Lent<H>(NonNull<H>);

// SAFETY: it owns its value.
unsafe impl<H: Send> Send for Lent<H> {}
// SAFETY: a shared reference gives no access to the value.
unsafe impl<H> Sync for Lent<H> {}

impl<H> Lent<H> {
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

impl<H> Drop for Lent<H> {
    fn drop(&mut self) {
        // SAFETY: the pointer came from a box.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}
