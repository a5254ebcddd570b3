//! Events: waiting, profiling, callbacks and futures.

mod cancelled;
pub(crate) mod gate;
pub(crate) mod notifier;
mod user;
pub(crate) mod wait;

use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::task::{self, Poll, Waker};
use std::time::Duration;
use std::{fmt, mem};

pub use user::UserEvent;

use crate::handle::{Child, Owned, identified_by_handle, lock};
use crate::query::{ask, queries};
use crate::queue::Core;
use crate::sys::raw::cl_event;
use crate::sys::{Api, CommandExecutionStatus, ErrorCode};
use crate::{Context, Error, Result, info};

/// The progress of one command. Clones are the same event.
///
/// [`Queue::after`](crate::Queue::after) gives the commands that return one. Wait for it, or `.await` it on any executor.
#[derive(Clone)]
pub struct Event(Arc<Shared>);

struct Shared {
    handle: Child<cl_event>,
    queue: Option<Arc<Core>>,
    ticket: Option<gate::Ticket>,
    /// The commands at which the times begin and end, where one call took several.
    span: OnceLock<[Option<Event>; 2]>,
    flushed: AtomicBool,
    failure: Failure,
    wakers: Mutex<Vec<Waker>>,
    /// Whether a user event can cancel the command, on a driver that goes on using its event then.
    at_risk: bool,
}

impl Drop for Shared {
    fn drop(&mut self) {
        let event = self.at_risk.then(|| self.handle.take()).flatten();
        if let (Some(event), Some(queue)) = (event, &self.queue) {
            queue.context().gate().keep_if_cancelled(event, queue);
        }
    }
}

#[derive(Default)]
struct Failure {
    /// A wait of clasp's own has met it, or nobody is going to look for it.
    suspected: AtomicBool,
    /// The user has been told.
    seen: AtomicBool,
}

/// When a command passed each stage, on the device's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Profile {
    /// When the host enqueued it.
    pub queued: Duration,
    /// When the driver sent it to the device.
    pub submitted: Duration,
    /// When it began to run.
    pub start: Duration,
    /// When it finished.
    pub end: Duration,
}

impl Profile {
    /// How long the command ran.
    pub fn duration(&self) -> Duration {
        self.end.saturating_sub(self.start)
    }
}

impl Event {
    pub(crate) fn new(
        handle: Owned<cl_event>,
        context: &Context,
        queue: Option<Arc<Core>>,
        ticket: Option<gate::Ticket>,
    ) -> Self {
        let (span, flushed, failure, wakers) = Default::default();
        let handle = Child::of(context, handle);
        let at_risk = queue.is_some()
            && context.gate().is_holding()
            && context.quirks().uses_cancelled_events;
        Self(Arc::new(Shared { handle, queue, ticket, span, flushed, failure, wakers, at_risk }))
    }

    /// Blocks until the command has ended, and tells whether it succeeded.
    pub fn wait(&self) -> Result<()> {
        let ended = self.settle();
        if let Err(Error::CommandFailed { .. }) = ended {
            self.see_failure();
        }
        ended.and_then(|()| self.context().check_native_kernels())
    }

    /// Waits for every event, even if one has failed, and gives the first error.
    pub fn wait_all(events: &[Self]) -> Result<()> {
        let mut first = Ok(());
        for event in events {
            first = first.and(event.wait());
        }
        first
    }

    /// How far the command has come. A negative status is an error code.
    pub fn status(&self) -> Result<CommandExecutionStatus> {
        self.flush()?;
        let status = wait::status(&self.0.handle)?;
        if status.0 < 0 {
            self.see_failure();
        }
        Ok(status)
    }

    /// Whether the command has ended, well or not, so that [`wait`](Self::wait) returns at once.
    pub fn is_done(&self) -> Result<bool> {
        self.flush()?;
        Ok(self.outcome()?.is_some())
    }

    /// Waits for the command and gives its times. Its queue must have been made with
    /// [`profiling`](crate::QueueBuilder::profiling).
    pub fn profile(&self) -> Result<Profile> {
        self.wait()?;
        let [first, last] = self.0.span.get().unwrap_or(&[None, None]).each_ref();
        let (first, last) = (first.as_ref().unwrap_or(self), last.as_ref().unwrap_or(self));
        last.settle()?;
        Ok(Profile {
            queued: Duration::from_nanos(first.profiling_info(info::profiling::CommandQueued)?),
            submitted: Duration::from_nanos(first.profiling_info(info::profiling::CommandSubmit)?),
            start: Duration::from_nanos(first.profiling_info(info::profiling::CommandStart)?),
            end: Duration::from_nanos(last.profiling_info(info::profiling::CommandEnd)?),
        })
    }

    /// Calls `callback` with the command's result once it has ended, also if it failed.
    ///
    /// All callbacks run in turn on one thread of clasp's, where they may use OpenCL. One that
    /// blocks holds up the others, and futures. A panic ends only that callback.
    pub fn on_complete(&self, callback: impl FnOnce(Result<()>) + Send + 'static) -> Result<()> {
        let event = self.clone();
        notifier::try_watch(self, Box::new(move || callback(event.wait())))
    }

    /// The context that the event belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.0.handle.context
    }

    queries!(info, event);
    queries!(profiling_info, profiling);

    /// The handle, which is live as long as `self`.
    #[inline]
    pub fn as_raw(&self) -> cl_event {
        self.0.handle.raw
    }

    /// Adopts a handle, taking a reference of its own.
    ///
    /// # Safety
    /// `raw` is a live event of the library that [`Api::load`] loads, and its queue gets flushed. If
    /// it waits for a user event that is not a [`UserEvent`], or is one, no object is dropped and no
    /// command enqueued while that is unset and awaited, or being failed.
    pub unsafe fn from_raw(raw: cl_event) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let context = unsafe { ask(Api::load()?, raw, info::event::Context) }?;
        if !context.quirks().runs_in_flush {
            context.gate().arm();
        }
        // SAFETY: as above.
        Ok(Self::new(unsafe { Owned::retain(context.api(), raw) }?, &context, None, None))
    }

    #[inline]
    pub(crate) fn api(&self) -> &'static Api {
        self.0.handle.api
    }

    pub(crate) fn handle(&self) -> &Owned<cl_event> {
        &self.0.handle
    }

    /// Flushes once only: NVIDIA hangs if one thread keeps flushing a queue while another enqueues.
    pub(crate) fn flush(&self) -> Result<()> {
        if let (Some(queue), false) = (&self.0.queue, self.0.flushed.load(Relaxed)) {
            queue.flush()?;
            self.0.flushed.store(true, Relaxed);
        }
        Ok(())
    }

    pub(crate) fn outcome(&self) -> Result<Option<Result<(), ErrorCode>>> {
        wait::outcome(&self.0.handle)
    }

    /// Waits on clasp's own behalf, so that a failure still counts as unseen.
    pub(crate) fn settle(&self) -> Result<()> {
        // The wait flushes too, but not on every driver.
        let flushed = self.flush();
        let ended = wait::settle(&self.0.handle);
        if let Err(Error::CommandFailed { .. }) = ended {
            self.suspect();
        }
        ended.and(flushed)
    }

    /// Has the next command on the same object check this one, even on the same queue.
    pub(crate) fn suspect(&self) {
        self.0.failure.suspected.store(true, Relaxed);
    }

    #[inline]
    pub(crate) fn is_suspected(&self) -> bool {
        self.0.failure.suspected.load(Relaxed)
    }

    /// Marks the failure as reported, and tells whether it had not been.
    pub(crate) fn see_failure(&self) -> bool {
        !self.0.failure.seen.swap(true, Relaxed)
    }

    /// Makes sure that the event can complete while a command of `queue` waits for it.
    pub(crate) fn prepare_wait_on(&self, queue: &Arc<Core>) -> Result<()> {
        if let Some(ticket) = &self.0.ticket {
            self.context().gate().hold(ticket);
        }
        if self.0.queue.as_ref().is_some_and(|own| Arc::ptr_eq(own, queue)) {
            Ok(())
        } else {
            self.flush()
        }
    }

    pub(crate) fn set_span(&self, first: Option<Self>, last: Option<Self>) {
        let _ = self.0.span.set([first, last]);
    }

    /// Drops `held` once the command has ended. It waits for that only if no thread can.
    pub(crate) fn drop_later(&self, held: Box<dyn Send>) {
        if matches!(self.outcome(), Ok(Some(_))) {
            return;
        }
        let event = self.clone();
        let settle_and_drop = move || drop((event.settle(), held));
        if notifier::start() || self.context().gate().is_holding() {
            notifier::watch(self, Box::new(settle_and_drop));
        } else {
            settle_and_drop();
        }
    }

    /// Waits for the command and drops `held`, unless the command may be waiting for a user event
    /// that this very thread is yet to set.
    pub(crate) fn then_drop(&self, held: Box<dyn Send>) {
        if self.context().gate().is_holding() {
            self.drop_later(held);
        } else {
            drop((self.settle(), held));
        }
    }

    /// Ready once the command has ended.
    pub(crate) fn poll_done(&self, task: &mut task::Context<'_>) -> Poll<()> {
        if !matches!(self.outcome(), Ok(None)) {
            return Poll::Ready(());
        }
        let waker = task.waker().clone();
        let mut wakers = lock(&self.0.wakers);
        let unwatched = wakers.is_empty();
        if !wakers.iter().any(|known| known.will_wake(&waker)) {
            wakers.push(waker);
        }
        drop(wakers);
        if unwatched {
            let event = self.clone();
            let wake = move || {
                let wakers = mem::take(&mut *lock(&event.0.wakers));
                for waker in wakers {
                    crate::threads::contain_panic(Box::new(|| waker.wake()));
                }
            };
            if notifier::try_watch(self, Box::new(wake.clone())).is_err() {
                // Nobody else will wake the task.
                wake();
            }
        }
        Poll::Pending
    }
}

impl Future for Event {
    type Output = Result<()>;

    fn poll(self: Pin<&mut Self>, task: &mut task::Context<'_>) -> Poll<Result<()>> {
        self.poll_done(task).map(|()| self.wait())
    }
}

identified_by_handle!(Event);

impl fmt::Debug for Event {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.info(info::event::CommandType), wait::status(&self.0.handle)) {
            (Ok(command), Ok(status)) => write!(f, "Event({command:?}, {status:?})"),
            _ => write!(f, "Event({:p})", self.as_raw()),
        }
    }
}
