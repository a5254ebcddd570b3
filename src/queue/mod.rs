//! Queues, and the forms that their commands come in.

mod copy;
mod core;
mod echo;
mod fill;
mod handover;
mod launch;
mod map;
mod mapping;
mod native;
mod pending;
mod read_write;
mod submit;

use std::fmt;
use std::sync::Arc;

pub(crate) use self::core::Core;
pub use launch::RawCommand;
pub use map::{Map, PendingMap};
pub use pending::Pending;
pub(crate) use submit::{Call, Command, Request, Submitted};

use crate::handle::{Child, identified_by_handle, list};
use crate::memory::{Access, MemoryObject};
use crate::query::{ask, queries};
use crate::sys::raw::cl_command_queue;
use crate::sys::{Api, CommandQueueProperties, MemMigrationFlags};
use crate::{Context, Device, Event, Result, info};

/// Sends commands to one device. Clones are the same queue, and threads may share it.
///
/// Commands on one memory object run in the order of the calls, whichever queues they are on.
/// `read`, `write`, `to_vec`, `map` and `map_mut` return when they are done with the host's
/// memory; their `_async` forms, and the other commands, return at once. A driver may hold those
/// others back until something waits or calls [`flush`](Queue::flush). The last reference to a queue
/// waits for its commands when it is dropped; objects that it has used and its events hold one.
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
    pub(crate) core: Arc<Core>,
    form: F,
}

/// The form of commands that return no event.
#[derive(Clone, Copy, Debug)]
pub struct Direct;

/// The form of commands that take a wait list and return their event.
#[derive(Clone, Copy, Debug)]
pub struct After<'a>(&'a [Event]);

/// What the commands of a [`Queue`] return: [`Direct`] or [`After`].
pub trait Form: crate::sealed::Sealed {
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

impl crate::sealed::Sealed for Direct {}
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

impl crate::sealed::Sealed for After<'_> {}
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

    /// Lets commands that share no memory object run in any order.
    pub fn out_of_order(mut self) -> Self {
        self.properties |= CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE;
        self
    }

    /// Records each command's times, for [`Event::profile`].
    pub fn profiling(mut self) -> Self {
        self.properties |= CommandQueueProperties::PROFILING_ENABLE;
        self
    }

    /// Creates the queue.
    pub fn build(self) -> Result<Queue> {
        Ok(Queue { core: Core::create(self.context, self.device, self.properties)?, form: Direct })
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
        Queue { core: self.core.clone(), form: After(events) }
    }

    /// Sends the commands so far to the device, without waiting for them.
    pub fn flush(&self) -> Result<()> {
        self.core.flush()
    }

    /// Waits until every command so far has ended.
    pub fn finish(&self) -> Result<()> {
        self.core.finish()?;
        self.context().check_native_kernels()
    }

    /// The context that the queue belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        self.core.context()
    }

    /// The device that runs the commands.
    pub fn device(&self) -> &Device {
        &self.core.device
    }

    queries!(info, queue);

    /// The handle, which is live as long as `self`.
    #[inline]
    pub fn as_raw(&self) -> cl_command_queue {
        self.core.handle.raw
    }

    /// Adopts a handle, taking a reference of its own.
    ///
    /// # Safety
    /// `raw` is a live host queue of the library that [`Api::load`] loads. No command that clasp did
    /// not enqueue on it, nor one of another `Queue` made from it, waits for a user event.
    pub unsafe fn from_raw(raw: cl_command_queue) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let (handle, device, properties) = unsafe {
            let api = Api::load()?;
            let handle = Child::retain(&ask(api, raw, info::queue::Context)?, raw)?;
            (handle, ask(api, raw, info::queue::Device)?, ask(api, raw, info::queue::Properties)?)
        };
        Ok(Self { core: Core::adopt(handle, device, properties)?, form: Direct })
    }

    #[inline]
    pub(crate) fn api(&self) -> &'static Api {
        self.core.api()
    }
}

impl<F: Form> Queue<F> {
    /// Completes after the wait list, or if that is empty after every command so far.
    pub fn marker(&self) -> Result<F::Done> {
        self.request().marker().map(F::done)
    }

    /// A [`marker`](Self::marker) that also holds back all later commands.
    pub fn barrier(&self) -> Result<F::Done> {
        // SAFETY: `Call` holds a live queue and wait list.
        let event = self.request().enqueue(Command::new("barrier", 0, &[]), &mut |c| unsafe {
            Ok(c.api.enqueue_barrier_with_wait_list(c.queue, c.count, c.wait, c.event)?)
        });
        event.map(F::done)
    }

    /// Moves buffers and images to this queue's device ahead of their use, or with
    /// `MemMigrationFlags::HOST` to the host. Their contents are always kept. It is a hint, and is
    /// dropped while a user event or a large non-blocking transfer holds commands back.
    pub fn migrate(
        &self,
        objects: &[&dyn MemoryObject],
        flags: MemMigrationFlags,
    ) -> Result<F::Done> {
        self.request().migrate(objects, flags).map(F::done)
    }

    pub(crate) fn request(&self) -> Request<'_> {
        let wait = self.form.wait_list();
        Request {
            wait: wait.unwrap_or(&[]),
            wants_event: wait.is_some(),
            ..Request::on(&self.core)
        }
    }
}

impl Request<'_> {
    fn migrate(
        self,
        objects: &[&dyn MemoryObject],
        flags: MemMigrationFlags,
    ) -> Result<Option<Event>> {
        if objects.is_empty() {
            return self.nothing();
        }
        // Undefined contents could be read; keeping them is one of the things that "undefined" allows.
        let flags = flags & !MemMigrationFlags::CONTENT_UNDEFINED;
        let uses: Vec<_> =
            objects.iter().map(|object| (&**object.memory(), Access::Write)).collect();
        let addresses: Arc<[usize]> =
            uses.iter().map(|(memory, _)| memory.raw().expose_provenance()).collect();
        let (count, start) = list(&addresses);
        let bytes = uses.iter().fold(0, |sum, (memory, _)| memory.bytes.saturating_add(sum));
        let request = Self { wants_event: true, ..self };
        // SAFETY: the objects are borrowed, and `Call` holds a live queue and wait list.
        let event = request.enqueue(Command::new("migrate", bytes, &uses), &mut |c| unsafe {
            // PoCL and NVIDIA crash if a transfer's thread uses an object whose migration is waiting.
            // Commands move what they need anyway.
            if c.core.context().gate().is_holding() {
                return c.marker();
            }
            Ok(c.api.enqueue_migrate_mem_objects(
                c.queue,
                count,
                start.cast(),
                flags,
                c.count,
                c.wait,
                c.event,
            )?)
        })?;
        // NVIDIA reads the list only when the command runs.
        event.iter().for_each(|event| event.drop_later(Box::new(addresses.clone())));
        Ok(event)
    }
}

identified_by_handle!(Queue);

impl<F> fmt::Debug for Queue<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Core { handle, device, properties, .. } = &*self.core;
        write!(f, "Queue({:p}, {device:?}, {properties:?})", handle.raw)
    }
}
