//! Events: waiting, profiling, callbacks and futures.

use std::collections::HashMap;
use std::pin::Pin;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, OnceLock};
use std::task::{self, Poll, Waker};
use std::time::Duration;
use std::{fmt, ptr};

use super::threads::{Task, contain_panic};
use super::{Context, Error, Kept, Owned, QueueState, Result};
use super::{ask, callbacks, identified_by_handle, lock, queries};
use crate::sys::raw::cl_event;
use crate::sys::{Api, CommandExecutionStatus, info};

/// The progress of one command. Clones are the same event.
///
/// [`Queue::after`](crate::Queue::after) gives the commands that return one. Wait for it, or `.await`
/// it on any executor.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let context = Context::new(&Device::best()?)?;
/// let queue = Queue::builder(&context).profiling().build()?;
/// let mut buffer = Buffer::<u32>::zeroed(&queue, 1 << 20)?;
/// let filled = queue.after(&[]).fill(&mut buffer, 7)?;
/// filled.wait()?;
/// println!("it took {:?}", filled.profile()?.duration());
/// # Ok(())
/// # }
/// ```
#[derive(Clone)]
pub struct Event(Arc<State>);

struct State {
    handle: Owned<cl_event>,
    /// Absent for a user event, and for one that was adopted.
    queue: Option<Arc<QueueState>>,
    context: Context,
    /// Its place in the context's log. It depends on nothing later.
    number: AtomicU64,
    /// The longest chain of wait lists that ends in it.
    chain: usize,
    flushed: AtomicBool,
    succeeded: AtomicBool,
    /// Its end is known, or will never be.
    ended: AtomicBool,
    /// The commands at which the times begin and end, where one call took several.
    span: OnceLock<[Option<Event>; 2]>,
    /// By the two addresses that make a waker what it is.
    wakers: Mutex<Option<HashMap<[usize; 2], Waker>>>,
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
    /// Blocks until the command has ended, and tells whether it and all that it depends on succeeded.
    pub fn wait(&self) -> Result<()> {
        self.wait_for_end()?;
        self.context().health().confirm(self.0.number.load(Relaxed))
    }

    /// Waits for every event, even if one has failed, and gives the first error.
    pub fn wait_all(events: &[Self]) -> Result<()> {
        let mut first = Ok(());
        for event in events {
            first = first.and(event.wait());
        }
        first
    }

    /// How far the command has come. A negative status is the code of its own failure, or of an
    /// earlier one.
    pub fn status(&self) -> Result<CommandExecutionStatus> {
        self.flush()?;
        let status = self.0.handle.status()?;
        match if status.0 <= 0 { self.wait() } else { Ok(()) } {
            Err(Error::CommandFailed { code } | Error::EarlierCommandFailed { code }) => {
                Ok(CommandExecutionStatus(code.0))
            }
            other => other.map(|()| status),
        }
    }

    /// Whether the command has ended, well or not, so that [`wait`](Self::wait) returns at once.
    pub fn is_done(&self) -> Result<bool> {
        self.flush()?;
        self.has_ended()
    }

    /// Waits for the command and gives its times. Its queue must have been made with
    /// [`profiling`](crate::QueueBuilder::profiling).
    #[inline]
    pub fn profile(&self) -> Result<Profile> {
        use info::profiling::{CommandEnd, CommandQueued, CommandStart, CommandSubmit};
        self.wait()?;
        let [first, last] = self.0.span.get().unwrap_or(&[None, None]).each_ref();
        let (first, last) = (first.as_ref().unwrap_or(self), last.as_ref().unwrap_or(self));
        last.wait_for_end()?;
        let in_ticks = self.context().quirks().counts_ticks
            && self.context().devices()[0].info(info::device::Name)?.starts_with("Apple");
        let time = |count| match Duration::from_nanos(count) {
            ticks if in_ticks => ticks * 125 / 3,
            nanoseconds => nanoseconds,
        };
        // A stage that the driver gives no time for takes that of the next.
        let or = |next, count| if count == 0 { next } else { time(count) };
        let end = time(last.profiling_info(CommandEnd)?);
        let start = or(end, first.profiling_info(CommandStart)?);
        let submitted = or(start, first.profiling_info(CommandSubmit)?);
        Ok(Profile {
            queued: or(submitted, first.profiling_info(CommandQueued)?),
            submitted,
            start,
            end,
        })
    }

    /// Calls `callback` with the command's result once it has ended, also if it failed.
    ///
    /// All callbacks run in turn on one thread of clasp's, where they may use OpenCL. One that
    /// blocks holds up the others, and futures. A panic ends only that callback.
    pub fn on_complete(&self, callback: impl FnOnce(Result<()>) + Send + 'static) -> Result<()> {
        let event = self.clone();
        callbacks::watch(self, Box::new(move || callback(event.wait()))).map_err(|(error, _)| error)
    }

    /// The context that the event belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.0.context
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
    /// it is or waits for a user event that is not a [`UserEvent`](crate::UserEvent), the conditions
    /// of that type hold, and no object is dropped while that is unset and awaited.
    pub unsafe fn from_raw(raw: cl_event) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let context = unsafe { ask(Api::load()?, raw, info::event::Context) }?;
        // SAFETY: as above.
        Ok(Self::without_queue(unsafe { Owned::retain(context.api(), raw) }?, &context))
    }

    fn new(
        handle: Owned<cl_event>,
        queue: Option<Arc<QueueState>>,
        context: Context,
        chain: usize,
    ) -> Self {
        let (flushed, succeeded, ended, span, wakers) = Default::default();
        let number = u64::MAX.into();
        let state = State {
            handle,
            queue,
            context,
            number,
            chain,
            flushed,
            succeeded,
            ended,
            span,
            wakers,
        };
        Self(Arc::new(state))
    }

    pub(super) fn without_queue(handle: Owned<cl_event>, context: &Context) -> Self {
        Self::new(handle, None, context.clone(), 0)
    }

    /// The event of a command that was just enqueued behind `waits`, entered in the context's log.
    pub(crate) fn logged(handle: Owned<cl_event>, queue: &Arc<QueueState>, waits: &[Self]) -> Self {
        let chain = waits.iter().map(|event| event.0.chain + 1).max().unwrap_or(0);
        let event = Self::new(handle, Some(queue.clone()), queue.context().clone(), chain);
        event.0.number.store(queue.context().health().log(&event, waits, Vec::new()), Relaxed);
        event
    }

    #[inline]
    pub(crate) fn api(&self) -> &'static Api {
        self.0.handle.api
    }

    pub(crate) fn handle(&self) -> &Owned<cl_event> {
        &self.0.handle
    }

    pub(crate) fn has_queue(&self) -> bool {
        self.0.queue.is_some()
    }

    pub(super) fn is_on(&self, queue: &QueueState) -> bool {
        self.0.queue.as_deref().is_some_and(|own| ptr::eq(own, queue))
    }

    pub(super) fn in_order_queue(&self) -> Option<usize> {
        self.0.queue.as_ref().filter(|queue| queue.in_order()).map(|it| Arc::as_ptr(it).addr())
    }

    /// Flushes once only: NVIDIA hangs if one thread keeps flushing a queue while another enqueues.
    pub(crate) fn flush(&self) -> Result<()> {
        if let (Some(queue), false) = (&self.0.queue, self.0.flushed.load(Relaxed)) {
            queue.flush()?;
            self.0.flushed.store(true, Relaxed);
        }
        Ok(())
    }

    /// Waits for this command alone, and notes its failure.
    pub(crate) fn wait_for_end(&self) -> Result<()> {
        if self.0.succeeded.load(Acquire) {
            return Ok(());
        }
        // A wait flushes by itself, so a flush that fails changes nothing.
        let _ = self.flush();
        let result = self.0.handle.wait();
        match result {
            Ok(()) => self.0.succeeded.store(true, Release),
            Err(Error::CommandFailed { code }) => self.context().health().note_failure(code),
            Err(_) => return result,
        }
        self.0.ended.store(true, Release);
        result
    }

    /// Waits for commands that nobody will ask about again. If the driver does not say how one ended,
    /// that counts as a failure, and the rest are given up too.
    pub(super) fn wait_for_good(events: &[Self]) {
        let mut answers = true;
        for event in events {
            if let Some(Err(error)) = answers.then(|| event.wait_for_end()) {
                event.context().health().note_error(&error);
                answers = event.0.ended.load(Acquire);
            }
            event.0.ended.store(true, Release);
        }
    }

    /// It does not flush, and notes a failure.
    pub(crate) fn has_ended(&self) -> Result<bool> {
        if !self.0.ended.load(Acquire) && self.0.handle.status()?.0 <= 0 {
            self.0.flushed.store(true, Relaxed);
            let result = self.wait_for_end();
            return if self.0.ended.load(Acquire) { Ok(true) } else { result.map(|()| true) };
        }
        Ok(self.0.ended.load(Acquire))
    }

    /// Whether a command of `queue` has to wait for it. If so, it is made able to complete meanwhile.
    pub(crate) fn must_precede(&self, queue: &QueueState) -> Result<bool> {
        const LONG_CHAIN: usize = 256;
        const LONGEST_CHAIN: usize = 2048;
        let context = self.context();
        let chain = if context.quirks().chains_events { self.0.chain } else { 0 };
        let leave = (chain >= LONG_CHAIN).then(|| context.unset_events().leave_to_wait());
        if let Some(_leave) = leave.flatten() {
            self.wait_for_end()?;
        }
        if self.has_ended()? {
            return self.wait_for_end().map(|()| false);
        }
        if chain >= LONGEST_CHAIN {
            let what = "a chain of pending commands while a user event is unset";
            return Err(Error::TooLarge { what, size: chain as u128 + 1, limit: chain as u64 });
        }
        if self.is_on(queue) { Ok(true) } else { self.flush().map(|()| true) }
    }

    pub(crate) fn set_span(&self, first: Option<Self>, last: Option<Self>) {
        let _ = self.0.span.set([first.filter(|first| first != self), last]);
    }

    /// Keeps objects of clasp's until the command is seen to have ended.
    pub(crate) fn keep(&self, objects: Kept) {
        self.context().health().log(self, &[], objects);
    }

    /// Runs `task`, which waits for the command itself, as soon as that has ended. It runs here if
    /// the command has ended, or if no thread can be started.
    pub(crate) fn then(&self, task: Task) {
        if self.has_ended() == Ok(true) {
            task();
        } else if let Err((_, task)) = callbacks::watch(self, task) {
            task();
        }
    }

    /// Ready once the command has ended.
    #[inline]
    pub(crate) fn poll_done(&self, task: &mut task::Context<'_>) -> Poll<()> {
        if self.has_ended() != Ok(false) {
            return Poll::Ready(());
        }
        let waker = task.waker().clone();
        let key = [waker.data().addr(), ptr::from_ref(waker.vtable()).addr()];
        let mut wakers = lock(&self.0.wakers);
        let is_first = wakers.is_none();
        let replaced = wakers.get_or_insert_default().insert(key, waker);
        drop((wakers, replaced));
        if is_first {
            let event = self.clone();
            let wake = Box::new(move || {
                let wakers = lock(&event.0.wakers).take();
                for (_, waker) in wakers.into_iter().flatten() {
                    contain_panic(|| waker.wake());
                }
            });
            if let Err((_, wake)) = callbacks::watch(self, wake) {
                // Nobody else will wake the task.
                wake();
            }
        }
        Poll::Pending
    }
}

impl Future for Event {
    type Output = Result<()>;

    #[inline]
    fn poll(self: Pin<&mut Self>, task: &mut task::Context<'_>) -> Poll<Result<()>> {
        self.poll_done(task).map(|()| self.wait())
    }
}

identified_by_handle!(Event);

impl fmt::Debug for Event {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.info(info::event::CommandType), self.0.handle.status()) {
            (Ok(command), Ok(status)) => write!(f, "Event({command:?}, {status:?})"),
            _ => write!(f, "Event({:p})", self.as_raw()),
        }
    }
}
