//! Queues, and the forms that their commands come in.

use std::fmt;
use std::sync::Arc;

pub use map::{Map, PendingMap};
pub use pending::Pending;

use crate::driver::{Child, Context, Device, Event, QueueState, Result, Sealed};
use crate::driver::{ask, identified_by_handle, queries};
use crate::submit::{Command, Request, call};
use crate::sys::raw::cl_command_queue;
use crate::sys::{Api, CommandQueueProperties, info};

/// Sends commands to one device. Clones are the same queue, and threads may share it.
///
/// Commands on one memory object run in the order of the calls, whichever queues they are on.
/// `read`, `write`, `to_vec`, `map` and `map_mut` return when they are done with the host's
/// memory; their `_async` forms, and the other commands, return at once. A driver may hold those
/// others back until something waits or calls [`flush`](Queue::flush). Dropping the last clone waits
/// for its commands, so a program can return from `main` with work in flight.
///
/// Each command has two forms. On a `Queue` it returns no event. On what [`after`](Queue::after)
/// returns, it first waits for a list of events and returns its own.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// use clasp::{Buffer, Context, Device, Queue};
///
/// let queue = Queue::new(&Context::new(&Device::best()?)?)?;
/// let mut buffer = Buffer::from_slice(&queue, &[1, 2, 3, 4])?;
/// queue.write(&mut buffer.slice_mut(..2), &[8, 9])?;
/// queue.after(&[]).fill(&mut buffer.slice_mut(3..), 0)?.wait()?;
/// assert_eq!(queue.to_vec(&buffer)?, [8, 9, 3, 0]);
/// # Ok(())
/// # }
/// ```
#[derive(Clone)]
pub struct Queue<F = Direct> {
    owner: Arc<Owner>,
    form: F,
}

/// What the caller's clones share. Events and allocations hold only the state.
struct Owner(Arc<QueueState>);

impl Drop for Owner {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// The form of commands that return no event.
#[derive(Clone, Copy, Debug)]
pub struct Direct;

/// The form of commands that take a wait list and return their event.
#[derive(Clone, Copy, Debug)]
pub struct After<'a>(&'a [Event]);

/// What the commands of a [`Queue`] return: [`Direct`] or [`After`].
pub trait Form: Sealed {
    /// The result of a command without a value: `()`, or the event.
    type Done;
    /// The result of a command with a value: the value, or a pair of it and the event.
    type With<T>;

    #[doc(hidden)]
    fn wait_list(&self) -> Option<&[Event]>;
    #[doc(hidden)]
    fn done(event: Option<Event>) -> Self::Done;
    #[doc(hidden)]
    fn with<T>(value: T, event: Option<Event>) -> Self::With<T>;
}

impl Sealed for Direct {}
impl Form for Direct {
    type Done = ();
    type With<T> = T;

    #[inline]
    fn wait_list(&self) -> Option<&[Event]> {
        None
    }

    #[inline]
    fn done(_: Option<Event>) {}

    fn with<T>(value: T, _: Option<Event>) -> T {
        value
    }
}

impl Sealed for After<'_> {}
impl Form for After<'_> {
    type Done = Event;
    type With<T> = (T, Event);

    #[inline]
    fn wait_list(&self) -> Option<&[Event]> {
        Some(self.0)
    }

    #[inline]
    fn done(event: Option<Event>) -> Event {
        event.expect("a request with a wait list gets an event")
    }

    fn with<T>(value: T, event: Option<Event>) -> (T, Event) {
        (value, Self::done(event))
    }
}

/// The options of a new [`Queue`].
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct QueueBuilder<'a> {
    context: &'a Context,
    device: &'a Device,
    properties: CommandQueueProperties,
}

impl<'a> QueueBuilder<'a> {
    /// Chooses one of the context's devices, instead of its first.
    pub fn device(self, device: &'a Device) -> Self {
        Self { device, ..self }
    }

    /// Lets commands that share no memory object run in any order. On Intel's CPU runtime, where such
    /// a queue can deadlock, they still run in order.
    pub fn out_of_order(mut self) -> Self {
        if !self.context.quirks().hangs_out_of_order {
            self.properties |= CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE;
        }
        self
    }

    /// Records each command's times, for [`Event::profile`].
    pub fn profiling(mut self) -> Self {
        self.properties |= CommandQueueProperties::PROFILING_ENABLE;
        self
    }

    /// Creates the queue.
    pub fn build(self) -> Result<Queue> {
        let Self { context, device, properties } = self;
        let handle = Child::of(context, QueueState::create(context, device, properties)?);
        QueueState::new(handle, device.clone(), properties).map(Queue::owning)
    }
}

impl Queue {
    /// An in-order queue on the context's first device.
    pub fn new(context: &Context) -> Result<Self> {
        Self::builder(context).build()
    }

    /// Starts a queue with options.
    pub fn builder(context: &Context) -> QueueBuilder<'_> {
        let (device, properties) = (&context.devices()[0], CommandQueueProperties::empty());
        QueueBuilder { context, device, properties }
    }

    /// The same queue, whose commands wait for `events` and return their own event.
    #[inline]
    pub fn after<'a>(&self, events: &'a [Event]) -> Queue<After<'a>> {
        Queue { owner: self.owner.clone(), form: After(events) }
    }

    /// Sends the commands so far to the device, without waiting for them.
    pub fn flush(&self) -> Result<()> {
        self.state().flush()
    }

    /// Waits until every command so far has ended, and tells whether all succeeded.
    pub fn finish(&self) -> Result<()> {
        self.state().wait_until_idle()?;
        self.context().health().confirm(u64::MAX)
    }

    /// The context that the queue belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        self.state().context()
    }

    /// The device that runs the commands.
    pub fn device(&self) -> &Device {
        &self.state().device
    }

    queries!(info, queue);

    /// The handle, which is live as long as `self`.
    #[inline]
    pub fn as_raw(&self) -> cl_command_queue {
        self.state().handle.raw
    }

    /// Adopts a handle, taking a reference of its own.
    ///
    /// # Safety
    /// `raw` is a live host queue of the library that [`Api::load`] loads. No command that clasp did
    /// not enqueue on it waits for a user event that is not a [`UserEvent`](crate::UserEvent).
    pub unsafe fn from_raw(raw: cl_command_queue) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let (handle, device, properties) = unsafe {
            let api = Api::load()?;
            let handle = Child::retain(&ask(api, raw, info::queue::Context)?, raw)?;
            (handle, ask(api, raw, info::queue::Device)?, ask(api, raw, info::queue::Properties)?)
        };
        QueueState::new(handle, device, properties).map(Self::owning)
    }

    fn owning(state: Arc<QueueState>) -> Self {
        Self { owner: Arc::new(Owner(state)), form: Direct }
    }

    #[inline]
    pub(crate) fn api(&self) -> &'static Api {
        self.state().api()
    }
}

impl<F: Form> Queue<F> {
    /// Completes after the wait list, or if that is empty after every command so far.
    pub fn marker(&self) -> Result<F::Done> {
        self.request().marker().map(F::done)
    }

    /// A [`marker`](Self::marker) that also holds back all later commands.
    pub fn barrier(&self) -> Result<F::Done> {
        // SAFETY: a `RawCommand` holds a live queue and wait list.
        let event = self.request().enqueue(Command::new("barrier", 0, &[]), &mut |c| unsafe {
            call!(c.enqueue_barrier_with_wait_list())
        });
        event.map(F::done)
    }

    #[inline]
    pub(crate) fn request(&self) -> Request<'_> {
        let wait = self.form.wait_list();
        let (wants_event, wait) = (wait.is_some(), wait.unwrap_or(&[]));
        Request { wait, wants_event, ..Request::on(self.state()) }
    }
}

impl<F> Queue<F> {
    #[inline]
    pub(crate) fn state(&self) -> &Arc<QueueState> {
        &self.owner.0
    }

    #[cfg(any(feature = "opengl", all(feature = "vulkan", unix)))]
    pub(crate) fn direct(&self) -> Queue {
        Queue { owner: self.owner.clone(), form: Direct }
    }
}

identified_by_handle!(Queue);

impl<F> fmt::Debug for Queue<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let QueueState { handle, device, properties, .. } = &**self.state();
        write!(f, "Queue({:p}, {device:?}, {properties:?})", handle.raw)
    }
}

// These come last, so that rustdoc lists the constructors first.
pub(crate) mod copy;
#[cfg(feature = "usm")]
mod copy_unified;
pub(crate) mod fill;
mod foreign;
mod launch;
mod map;
mod migrate;
mod native;
mod pending;
mod read_write;
