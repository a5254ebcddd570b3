//! Events that the host sets, and the releases that must wait for them.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Condvar, Mutex, RwLock, RwLockReadGuard};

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
    /// Read during each of clasp's own waits, which a caller's new event must not get in front of.
    waiting: RwLock<()>,
    /// Oldest first.
    list: Mutex<Vec<Unset>>,
    was_set: Condvar,
}

/// An event, and what happened while it was the newest.
struct Unset {
    address: usize,
    dropped: Kept,
    allocated_bytes: usize,
}

impl UnsetEvents {
    #[inline]
    pub(crate) fn any(&self) -> bool {
        self.count.load(SeqCst) > 0
    }

    #[inline]
    pub(crate) fn any_of_callers(&self) -> bool {
        self.of_callers.load(SeqCst) > 0
    }

    /// Lets clasp wait of its own accord while the guard lives, unless such a wait may be endless.
    #[inline]
    pub(crate) fn leave_to_wait(&self) -> Option<RwLockReadGuard<'_, ()>> {
        self.waiting.try_read().ok().filter(|_| !self.any_of_callers())
    }

    /// Keeps `object` until the events that are unset now have been set, or gives it back at once.
    pub(crate) fn put_off<T: Send + 'static>(&self, object: T) -> Option<T> {
        let mut list = self.any().then(|| lock(&self.list));
        let Some(newest) = list.as_mut().and_then(|list| list.last_mut()) else {
            return Some(object);
        };
        newest.dropped.push(Box::new(object));
        None
    }

    /// Waits for clasp's own events if the releases that they hold up could take much memory.
    pub(crate) fn before_allocating(&self, bytes: usize) {
        const MOST_BYTES: usize = 256 << 20;
        let Some(_leave) = self.any().then(|| self.leave_to_wait()).flatten() else { return };
        let holds_much = |list: &mut Vec<Unset>| {
            list.iter().any(|unset| !unset.dropped.is_empty())
                && list.iter().map(|unset| unset.allocated_bytes).sum::<usize>() > MOST_BYTES
        };
        if let Ok(mut list) = self.was_set.wait_while(lock(&self.list), holds_much) {
            list.last_mut().into_iter().for_each(|newest| newest.allocated_bytes += bytes);
        }
    }
}

impl UserEvent {
    /// A new, unset event. It may wait for blocking transfers that other threads have under way.
    /// Oclgrind cannot hold back commands, and gives [`Error::Unsupported`].
    ///
    /// # Safety
    /// The event gets set, and not forgotten. From the time that a command waits for it, whoever is
    /// to set it does not first wait for any command of the context. Blocking transfers wait, and
    /// so may creating a memory object, dropping shared memory or a
    /// [`PendingMap`](crate::PendingMap), and dropping a [`Queue`](crate::Queue) or a pool, recorder
    /// or map that outlives it.
    pub unsafe fn new(context: &Context) -> Result<Self> {
        if context.quirks().runs_in_flush {
            let text =
                format!("{:?} hangs on a command that waits for a user event", context.platform());
            return Err(Error::Unsupported(text));
        }
        let unset = context.unset_events();
        unset.of_callers.fetch_add(1, SeqCst);
        drop(unset.waiting.write());
        let mut event =
            Self::own(context).inspect_err(|_| _ = unset.of_callers.fetch_sub(1, SeqCst))?;
        event.is_callers = true;
        Ok(event)
    }

    /// One that clasp completes by itself.
    pub(crate) fn own(context: &Context) -> Result<Self> {
        let (api, unset) = (context.api(), context.unset_events());
        // SAFETY: the context is live, and the new event comes with one reference.
        let handle = unsafe { Owned::new(api, api.create_user_event(context.as_raw())?) };
        let address = handle.raw.addr();
        lock(&unset.list).push(Unset { address, dropped: Vec::new(), allocated_bytes: 0 });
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
        let mut list = lock(&unset.list);
        let index = list.iter().position(|unset| unset.address == event.as_raw().addr());
        let index = index.expect("an unset event is listed");
        let mut own = list.remove(index);
        if let Some(older) = index.checked_sub(1) {
            list[older].dropped.append(&mut own.dropped);
            list[older].allocated_bytes += own.allocated_bytes;
        }
        // Releasing calls the driver, which may call back.
        drop((list, own));
        unset.was_set.notify_all();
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
