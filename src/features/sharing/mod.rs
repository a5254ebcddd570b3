//! Objects that another API owns, and that OpenCL uses between an acquire and a release.
//!
//! While the other API has one, it counts as mapped for writing. So every command on it is refused,
//! also one through a sub-buffer or a recording that has outlived the scope.

#[cfg(feature = "opengl")]
pub(crate) mod opengl;
#[cfg(all(feature = "vulkan", unix))]
pub(crate) mod vulkan;

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use crate::driver::{Context, Error, Event, Owned, Result};
use crate::objects::{Form, MemoryObject, Queue};
use crate::submit::{Access, Command, Memory, RawCommand, Request};
use crate::sys;
use crate::sys::raw::cl_mem;

/// An extension's two commands.
trait HandOver: Send + Sync {
    /// # Safety
    /// `object` is live, and was made by this extension.
    unsafe fn enqueue(&self, c: RawCommand, acquires: bool, object: cl_mem) -> sys::Result<()>;
}

macro_rules! hands_over {
    ($table:ty, $acquire:ident, $release:ident) => {
        impl super::HandOver for $table {
            unsafe fn enqueue(
                &self,
                c: $crate::submit::RawCommand,
                acquires: bool,
                object: $crate::sys::raw::cl_mem,
            ) -> $crate::sys::Result<()> {
                let command = if acquires { Self::$acquire } else { Self::$release };
                // SAFETY: passed on to the caller.
                unsafe { command(self, c.queue, 1, &object, c.wait_count, c.wait_list, c.event) }
            }
        }
    };
}
use hands_over;

/// A [`Buffer`](crate::Buffer) or an [`Image`](crate::Image) that belongs to Vulkan or OpenGL.
/// [`Queue::acquire`] gives access to it.
pub struct Shared<M> {
    object: M,
    state: State,
}

struct State {
    /// The object's memory, even if the caller swaps the object for another.
    memory: Arc<Memory>,
    commands: Box<dyn HandOver>,
    is_acquired: bool,
}

/// A [`Shared`] object while OpenCL has it. `&*guard` and `&mut *guard` go to any command, on any
/// queue of the context. Dropping it is a [`release`](Self::release).
#[must_use]
pub struct Acquired<'a, M> {
    shared: &'a mut Shared<M>,
    /// Absent once a release has been tried.
    queue: Option<Queue>,
}

impl<M: MemoryObject> Shared<M> {
    /// # Safety
    /// The caller gives up a reference to `raw`, which `commands` take and `adopt` may be given.
    unsafe fn new(
        context: &Context,
        raw: cl_mem,
        adopt: unsafe fn(cl_mem) -> Result<M>,
        commands: Box<dyn HandOver>,
    ) -> Result<Self> {
        // SAFETY: passed on to the caller; `adopt` takes a reference of its own.
        let object = unsafe { adopt(Owned::new(context.api(), raw).raw) }?;
        let memory = object.memory().clone();
        memory.start_with_another_api();
        Ok(Self { object, state: State { memory, commands, is_acquired: false } })
    }
}

impl<M> Shared<M> {
    /// The context that it is shared with.
    pub fn context(&self) -> &Context {
        self.state.memory.context()
    }
}

impl State {
    fn hand_over(&mut self, request: Request<'_>, acquires: bool) -> Result<Option<Event>> {
        let (name, access) = match acquires {
            true => ("acquire", Access::Unmap { writes: true }),
            false => ("release", Access::Map { writes: true }),
        };
        // A turn lets an unmap through after a failure.
        request.queue.context().health().check()?;
        let uses = [(&*self.memory, access)];
        // SAFETY: `memory` keeps the object, which came with these commands.
        let event = request
            .enqueue(Command::new(name, self.memory.bytes, &uses), &mut |c| unsafe {
                self.commands.enqueue(c, acquires, self.memory.raw())
            })?;
        self.is_acquired = acquires;
        Ok(event)
    }
}

/// With the feature `vulkan` or `opengl`.
impl<F: Form> Queue<F> {
    /// Takes an object over from the API that it is shared with, until the guard is released.
    pub fn acquire<'a, M>(&self, shared: &'a mut Shared<M>) -> Result<F::With<Acquired<'a, M>>> {
        if shared.state.is_acquired {
            // Its guard was forgotten, or its release was refused. An object is acquired only once.
            shared.state.hand_over(Request::on(self.state()), false)?;
        }
        let event = shared.state.hand_over(self.request(), true)?;
        Ok(F::with(Acquired { shared, queue: Some(self.direct()) }, event))
    }
}

impl<M> Acquired<'_, M> {
    /// Gives the object back, and waits until its commands on every queue have ended. After `Ok`
    /// the other API may use it.
    pub fn release(mut self) -> Result<()> {
        self.start_release()?.wait()
    }

    /// Gives the object back without waiting. The other API may use it after the event, or after a
    /// semaphore that the same queue signals next.
    pub fn release_async(mut self) -> Result<Event> {
        self.start_release()
    }

    fn start_release(&mut self) -> Result<Event> {
        let queue = self.queue.take().ok_or_else(|| Error::Invalid("it was released".into()))?;
        let event = self.shared.state.hand_over(queue.request().with_event(true), false)?;
        let event = event.expect("it asked for one");
        event.flush().map(|()| event)
    }
}

impl<M> Drop for Acquired<'_, M> {
    fn drop(&mut self) {
        if self.queue.is_some() {
            // A failed command stays with the context, so a later result reports it.
            let _ = self.start_release().map(|event| event.wait_for_end());
        }
    }
}

impl<M> Deref for Acquired<'_, M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.shared.object
    }
}

impl<M> DerefMut for Acquired<'_, M> {
    fn deref_mut(&mut self) -> &mut M {
        &mut self.shared.object
    }
}

impl<M: fmt::Debug> fmt::Debug for Shared<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Shared").field(&self.object).finish()
    }
}

impl<M: fmt::Debug> fmt::Debug for Acquired<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Acquired").field(&self.shared.object).finish()
    }
}

/// Refuses a context of which a device lacks one of the extensions.
fn check_extensions(context: &Context, extensions: &[&'static str]) -> Result<()> {
    for device in context.devices() {
        for extension in extensions {
            if !device.has_extension(extension)? {
                return Err(Error::Unsupported(format!("{device:?} lacks {extension}")));
            }
        }
    }
    Ok(())
}
