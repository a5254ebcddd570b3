//! Events that the host sets, and the releases that must wait for them.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use super::{Context, Error, Event, Kept, Owned, Result, lock};
use crate::sys::ErrorCode;

/// An event that the host sets, to hold back commands until then. Dropping it completes it.
///
/// OpenCL forbids releasing objects while a command waits for such an event, so those that are
/// dropped while it is unset are released when it is set.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let context = Context::new(&Device::best()?)?;
/// # let queue = Queue::new(&context)?;
/// let mut buffer = Buffer::<u32>::zeroed(&queue, 4)?;
/// // SAFETY: nothing waits before it is set.
/// let start = unsafe { UserEvent::new(&context)? };
/// let filled = queue.after(&[start.event()]).fill(&mut buffer, 7)?;
/// start.complete()?;
/// filled.wait()
/// # }
/// ```
#[derive(Debug)]
pub struct UserEvent {
    event: Event,
    /// It is not one of clasp's own, which are set in a finite time.
    is_callers: bool,
    is_set: bool,
}

/// A context's unset user events.
#[derive(Default)]
pub(crate) struct UnsetEvents {
    count: AtomicUsize,
    of_callers: AtomicUsize,
    /// Oldest first, each with what was dropped while it was the newest.
    dropped: Mutex<Vec<(usize, Kept)>>,
}

impl UnsetEvents {
    #[inline]
    pub(crate) fn any(&self) -> bool {
        self.count.load(SeqCst) > 0
    }

    /// Whether a wait may be endless, so that clasp must make none of its own accord.
    #[inline]
    pub(crate) fn any_of_callers(&self) -> bool {
        self.of_callers.load(SeqCst) > 0
    }

    /// Keeps `object` until the events that are unset now have been set, or gives it back at once.
    pub(crate) fn put_off<T: Send + 'static>(&self, object: T) -> Option<T> {
        let mut dropped = self.any().then(|| lock(&self.dropped));
        let Some((_, newest)) = dropped.as_mut().and_then(|dropped| dropped.last_mut()) else {
            return Some(object);
        };
        newest.push(Box::new(object));
        None
    }
}

impl UserEvent {
    /// A new, unset event. Oclgrind cannot hold back commands, and gives [`Error::Unsupported`].
    ///
    /// # Safety
    /// The event gets set, and not forgotten. From the time that a command waits for it, whoever is
    /// to set it does not first wait for any command of the context. Blocking transfers wait, and
    /// so may creating a memory object and dropping a [`Queue`](crate::Queue), an
    /// [`Svm`](crate::Svm) or a [`PendingMap`](crate::PendingMap).
    pub unsafe fn new(context: &Context) -> Result<Self> {
        if context.quirks().runs_in_flush {
            let text =
                format!("{:?} hangs on a command that waits for a user event", context.platform());
            return Err(Error::Unsupported(text));
        }
        let mut event = Self::own(context)?;
        event.is_callers = true;
        context.unset_events().of_callers.fetch_add(1, SeqCst);
        Ok(event)
    }

    /// One that clasp completes by itself.
    pub(crate) fn own(context: &Context) -> Result<Self> {
        let (api, unset) = (context.api(), context.unset_events());
        // SAFETY: the context is live, and the new event comes with one reference.
        let handle = unsafe { Owned::new(api, api.create_user_event(context.as_raw())?) };
        lock(&unset.dropped).push((handle.raw.addr(), Vec::new()));
        unset.count.fetch_add(1, SeqCst);
        Ok(Self { event: Event::without_queue(handle, context), is_callers: false, is_set: false })
    }

    /// The event, for wait lists.
    pub fn event(&self) -> Event {
        self.event.clone()
    }

    /// Lets the waiting commands run.
    pub fn complete(mut self) -> Result<()> {
        self.set(0)
    }

    /// Ends the waiting commands with an error. `code` must be negative; otherwise the event
    /// completes. As after any failure, every later result of the context is an error.
    ///
    /// # Safety
    /// OpenCL leaves to each driver what becomes of the context, its queues and their commands, and
    /// some drivers crash or hang. The caller knows that this one does neither.
    pub unsafe fn fail(mut self, code: ErrorCode) -> Result<()> {
        if code.0 >= 0 {
            return Err(Error::Invalid(format!("{} is not negative, so not a failure", code.0)));
        }
        self.event.context().health().note_failure(code);
        self.set(code.0)
    }

    fn set(&mut self, status: i32) -> Result<()> {
        let (event, unset) = (&self.event, self.event.context().unset_events());
        self.is_set = true;
        // SAFETY: the event is live and a user event.
        let result = unsafe { event.api().set_user_event_status(event.as_raw(), status) };
        unset.of_callers.fetch_sub(self.is_callers.into(), SeqCst);
        unset.count.fetch_sub(1, SeqCst);
        let mut dropped = lock(&unset.dropped);
        let index = dropped.iter().position(|(raw, _)| *raw == event.as_raw().addr());
        let index = index.expect("an unset event is listed");
        let (_, mut objects) = dropped.remove(index);
        if let Some(older) = index.checked_sub(1) {
            dropped[older].1.append(&mut objects);
        }
        // Releasing calls the driver, which may call back.
        drop(dropped);
        Ok(result?)
    }
}

impl Drop for UserEvent {
    fn drop(&mut self) {
        if !self.is_set {
            let _ = self.set(0);
        }
    }
}
