//! Memory and semaphores that Vulkan exports as opaque file descriptors.

use std::os::fd::{AsRawFd, IntoRawFd, OwnedFd};
use std::{fmt, ptr};

use bytemuck::Pod;

use super::{Shared, check_extensions, hands_over};
use crate::driver::{Context, Device, Error, Event, Result};
use crate::objects::memory::element_size;
use crate::objects::{Buffer, Form, Queue};
use crate::submit::{Command, Request};
use crate::sys::ext::{KhrExternalMemory, KhrSemaphore};
use crate::sys::property::{mem, semaphore_khr};
use crate::sys::raw::cl_semaphore_khr;
use crate::sys::{MemFlags, SemaphoreTypeKhr};

hands_over!(
    KhrExternalMemory,
    enqueue_acquire_external_mem_objects_khr,
    enqueue_release_external_mem_objects_khr
);

/// With the feature `vulkan`, on Unix.
impl<T: Pod> Shared<Buffer<T>> {
    /// Imports the first `len` elements of Vulkan's memory. The descriptor is the driver's once it
    /// has accepted it, and is closed otherwise.
    ///
    /// # Safety
    /// `memory` is from `vkGetMemoryFdKHR` with `OPAQUE_FD`, on the physical device of the context's
    /// devices, and holds `len` elements. From each acquire until the end of its release, Vulkan
    /// has no work running on the memory, and every byte that OpenCL reads has been written.
    pub unsafe fn from_vulkan(context: &Context, memory: OwnedFd, len: usize) -> Result<Self> {
        check_extensions(context, &["cl_khr_external_memory", "cl_khr_external_memory_opaque_fd"])?;
        let commands: KhrExternalMemory = context.platform().extension()?;
        let bytes = context.allocation_size(len, element_size::<T>())?;
        if bytes == 0 {
            return Err(Error::Invalid("imported memory needs at least one element".into()));
        }
        let list = mem::List::new().with(mem::ExternalMemoryHandleOpaqueFdKhr, memory.as_raw_fd());
        let (api, owner, flags) = (context.api(), context.as_raw(), MemFlags::READ_WRITE);
        // SAFETY: passed on to the caller; the new buffer comes with one reference.
        unsafe {
            let raw = api.create_buffer_with_properties(
                owner,
                list.as_ptr(),
                flags,
                bytes,
                ptr::null_mut(),
            )?;
            let _now_the_drivers = memory.into_raw_fd();
            Self::new(context, raw, Buffer::from_raw, Box::new(commands))
        }
    }
}

/// A binary semaphore of Vulkan's, which orders the work of the two APIs without the host.
pub struct Semaphore {
    /// It is released when dropped, or once the context's user events are set.
    handle: Option<Handle>,
    context: Context,
    device: Device,
}

struct Handle {
    table: KhrSemaphore,
    raw: cl_semaphore_khr,
}

// SAFETY: a semaphore's calls are thread-safe.
unsafe impl Send for Handle {}
// SAFETY: as above.
unsafe impl Sync for Handle {}

impl Semaphore {
    /// Imports a semaphore for the device of `queue`. The descriptor is the driver's once it has
    /// accepted it, and is closed otherwise.
    ///
    /// # Safety
    /// `semaphore` is a binary one from `vkGetSemaphoreFdKHR` with `OPAQUE_FD`, on the same physical
    /// device. Over both APIs, signals and waits alternate, and each wait is enqueued after its signal.
    pub unsafe fn from_vulkan(queue: &Queue, semaphore: OwnedFd) -> Result<Self> {
        let (context, device) = (queue.context().clone(), queue.device().clone());
        check_extensions(&context, &["cl_khr_semaphore", "cl_khr_external_semaphore_opaque_fd"])?;
        let table: KhrSemaphore = device.extension()?;
        let mut list = (semaphore_khr::List::new())
            .with(semaphore_khr::Type, SemaphoreTypeKhr::BINARY)
            .with(semaphore_khr::HandleOpaqueFd, semaphore.as_raw_fd());
        if context.devices().len() > 1 {
            list = list.with(semaphore_khr::DeviceHandleList, &[device.as_raw()]);
        }
        // SAFETY: passed on to the caller; the new semaphore comes with one reference.
        let raw =
            unsafe { table.create_semaphore_with_properties_khr(context.as_raw(), list.as_ptr()) }?;
        let _now_the_drivers = semaphore.into_raw_fd();
        Ok(Self { handle: Some(Handle { table, raw }), context, device })
    }

    /// The handle, which is live as long as `self`.
    pub fn as_raw(&self) -> cl_semaphore_khr {
        self.handle().raw
    }

    fn handle(&self) -> &Handle {
        self.handle.as_ref().expect("only `drop` takes it")
    }

    fn enqueue(&self, request: Request<'_>, signals: bool) -> Result<Option<Event>> {
        let (queue, Handle { table, raw }) = (request.queue, self.handle());
        queue.context().check_owns("semaphore", &self.context)?;
        if queue.device != self.device {
            let text = format!("the semaphore is for {:?}, not {:?}", self.device, queue.device);
            return Err(Error::Invalid(text));
        }
        let (name, command): (_, unsafe fn(_, _, _, _, _, _, _, _) -> _) = match signals {
            true => ("signal", KhrSemaphore::enqueue_signal_semaphores_khr),
            false => ("wait", KhrSemaphore::enqueue_wait_semaphores_khr),
        };
        // SAFETY: the semaphore is live, and a binary one has no payload. Its importer vouches for
        // the order of signals and waits.
        request.enqueue(Command::new(name, 0, &[]), &mut |c| unsafe {
            command(table, c.queue, 1, raw, ptr::null(), c.wait_count, c.wait_list, c.event)
        })
    }
}

/// With the feature `vulkan`, on Unix.
impl<F: Form> Queue<F> {
    /// Holds back this queue's later commands until Vulkan has signalled `semaphore`.
    pub fn wait_for(&self, semaphore: &Semaphore) -> Result<F::Done> {
        let event = semaphore.enqueue(self.request(), false)?;
        self.keep_order().map(|()| F::done(event))
    }

    /// Signals `semaphore` after this queue's commands so far, and flushes so that Vulkan can wait.
    pub fn signal(&self, semaphore: &Semaphore) -> Result<F::Done> {
        self.keep_order()?;
        let event = semaphore.enqueue(self.request(), true)?;
        self.state().flush().map(|()| F::done(event))
    }

    fn keep_order(&self) -> Result<()> {
        if self.state().in_order() { Ok(()) } else { self.direct().barrier() }
    }
}

impl Drop for Semaphore {
    fn drop(&mut self) {
        self.context.unset_events().put_off(self.handle.take());
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: the reference is ours. The driver keeps it until its commands have ended.
        let _ = unsafe { self.table.release_semaphore_khr(self.raw) };
    }
}

impl fmt::Debug for Semaphore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Semaphore({:p}, {:?})", self.as_raw(), self.device)
    }
}
