//! Pinned host memory, which OpenCL offers only as the map of a buffer.

use std::ptr;

use crate::Result;
use crate::handle::Owned;
use crate::queue::Core;
use crate::sys::raw::{cl_command_queue, cl_mem};
use crate::sys::{MapFlags, MemFlags};

/// Uninitialised pinned bytes. It holds no `Context`, so that a context can own one.
pub(crate) struct PinnedBlock {
    start: *mut u8,
    buffer: Owned<cl_mem>,
    queue: Owned<cl_command_queue>,
}

// SAFETY: the block owns its memory as a `Box` does.
unsafe impl Send for PinnedBlock {}
// SAFETY: as above.
unsafe impl Sync for PinnedBlock {}

impl PinnedBlock {
    /// Nothing on `queue` may wait for a user event, now or when the block is dropped.
    pub(crate) fn new(queue: &Core, bytes: usize) -> Result<Self> {
        let (api, context) = (queue.api(), queue.context().as_raw());
        let (flags, access) =
            (MemFlags::READ_WRITE | MemFlags::ALLOC_HOST_PTR, MapFlags::READ | MapFlags::WRITE);
        // SAFETY: the queue and its context are live; the new buffer comes with one reference.
        unsafe {
            let queue = Owned::retain(api, queue.handle.raw)?;
            let buffer =
                Owned::new(api, api.create_buffer(context, flags, bytes, ptr::null_mut())?);
            let (wait, event) = (ptr::null(), ptr::null_mut());
            let start = api.enqueue_map_buffer(
                queue.raw, buffer.raw, true, access, 0, bytes, 0, wait, event,
            )?;
            Ok(Self { start: start.cast(), buffer, queue })
        }
    }

    pub(crate) fn start(&self) -> *mut u8 {
        self.start
    }
}

impl Drop for PinnedBlock {
    fn drop(&mut self) {
        let (api, queue, start) = (self.queue.api, self.queue.raw, self.start.cast());
        // SAFETY: it is this buffer's map, and its owner is done with it.
        unsafe {
            let (buffer, wait, event) = (self.buffer.raw, ptr::null(), ptr::null_mut());
            let unmap = || api.enqueue_unmap_mem_object(queue, buffer, start, 0, wait, event);
            // Left mapped, the memory might stay pinned for ever, which is worth a second try.
            let _ = unmap().or_else(|_| unmap());
            let _ = api.finish(queue);
        }
    }
}
