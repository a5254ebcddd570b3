//! Pinned host memory, which OpenCL offers only as the map of a buffer. No command names that buffer,
//! so it needs no turns.

use std::ptr::{null, null_mut};

use crate::driver::{Context, Owned, Result};
use crate::sys::raw::{cl_command_queue, cl_mem};
use crate::sys::{MapFlags, MemFlags};

/// Uninitialised pinned bytes. It holds no `Context`, so that a context can own one.
pub(crate) struct PinnedBlock {
    pub(crate) start: *mut u8,
    buffer: Owned<cl_mem>,
    queue: Owned<cl_command_queue>,
}

// SAFETY: the block owns its memory as a `Box` does.
unsafe impl Send for PinnedBlock {}
// SAFETY: as above.
unsafe impl Sync for PinnedBlock {}

impl PinnedBlock {
    /// `queue` is one of the context's own, on which nothing waits for the caller's commands.
    pub(crate) fn new(
        context: &Context,
        queue: Owned<cl_command_queue>,
        bytes: usize,
    ) -> Result<Self> {
        let (api, context, mut event) = (context.api(), context.as_raw(), null_mut());
        let (flags, access) =
            (MemFlags::READ_WRITE | MemFlags::ALLOC_HOST_PTR, MapFlags::READ | MapFlags::WRITE);
        // SAFETY: the queue and its context are live; each new object comes with one reference.
        unsafe {
            let buffer = Owned::new(api, api.create_buffer(context, flags, bytes, null_mut())?);
            let (on, raw) = (queue.raw, buffer.raw);
            let start =
                api.enqueue_map_buffer(on, raw, true, access, 0, bytes, 0, null(), &mut event)?;
            let block = Self { start: start.cast(), buffer, queue };
            Owned::new(api, event).wait().map(|()| block)
        }
    }
}

impl Drop for PinnedBlock {
    fn drop(&mut self) {
        let Self { start, buffer, queue: Owned { raw: queue, api } } = &*self;
        let mut event = null_mut();
        // SAFETY: it is this buffer's map, and its owner is done with it.
        unsafe {
            let unmapped = api.enqueue_unmap_mem_object(
                *queue,
                buffer.raw,
                start.cast(),
                0,
                null(),
                &mut event,
            );
            let _ = unmapped.map(|()| Owned::new(api, event).wait());
        }
    }
}
