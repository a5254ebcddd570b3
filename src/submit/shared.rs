//! Allocations of shared virtual memory.

use std::ffi::c_void;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use super::Memory;
use crate::driver::{Context, Error, Owned, Result};
use crate::sys::raw::{cl_context, cl_mem};
use crate::sys::{MemFlags, SvmMemFlags};

/// It is freed when dropped, or once the context's user events are set.
pub(super) struct SharedBlock {
    pub(super) pointer: *mut c_void,
    allocation: AssertUnwindSafe<Option<Box<dyn Send>>>,
    context: Context,
}

struct Allocation {
    pointer: *mut c_void,
    /// The reference to the buffer over it, which must be released before it is freed.
    buffer: Option<Owned<cl_mem>>,
    owner: Owned<cl_context>,
}

// SAFETY: the pointer is only read, and freed once from any thread.
unsafe impl Send for Allocation {}
// SAFETY: as above.
unsafe impl Send for SharedBlock {}
// SAFETY: as above.
unsafe impl Sync for SharedBlock {}

impl Memory {
    /// Shared memory with a buffer over it, which gives it every command.
    ///
    /// # Safety
    /// It is not read before it is written, and is idle when it is dropped: the driver frees it at
    /// once, whatever commands still use it.
    pub(crate) unsafe fn shared(
        context: &Context,
        flags: SvmMemFlags,
        bytes: usize,
        alignment: usize,
    ) -> Result<Arc<Self>> {
        // SAFETY: the context is live; an alignment of 0 is that of the largest type.
        let mut allocation = unsafe {
            let owner = Owned::retain(context.api(), context.as_raw())?;
            let pointer = owner.api.svm_alloc(owner.raw, flags, bytes.max(1), 0)?;
            Allocation { pointer, buffer: None, owner }
        };
        let (pointer, offset) = (allocation.pointer, allocation.pointer.addr());
        if offset % alignment != 0 {
            return Err(Error::Misaligned { what: "the shared memory", offset, alignment });
        }
        let flags = MemFlags::READ_WRITE | MemFlags::USE_HOST_PTR;
        // SAFETY: the allocation is freed after the buffer; the rest is passed on to the caller.
        let mut buffer = unsafe { Self::buffer(context, bytes, flags, pointer) }?;
        allocation.buffer = buffer.handle.owned.take();
        let block = SharedBlock::new(context, pointer, Box::new(allocation));
        Ok(Arc::new(Self { svm: Some(block), ..buffer }))
    }

    /// Waits until the host may read shared memory directly, or write it.
    pub(crate) fn wait_for_host(&self, write: bool) -> Result<()> {
        #[cfg(feature = "recording")]
        if self.recordings.load(std::sync::atomic::Ordering::SeqCst) > 0 {
            let text =
                "a recording can use this memory at any time, so it is reached through a map";
            return Err(Error::Invalid(text.into()));
        }
        self.check_unmapped(write)?;
        self.wait_until_idle(write)?;
        self.context().health().confirm(u64::MAX)
    }
}

impl SharedBlock {
    pub(super) fn new(context: &Context, pointer: *mut c_void, allocation: Box<dyn Send>) -> Self {
        Self { pointer, allocation: AssertUnwindSafe(Some(allocation)), context: context.clone() }
    }
}

impl Drop for SharedBlock {
    fn drop(&mut self) {
        self.context.unset_events().put_off(self.allocation.take());
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        self.buffer = None;
        // SAFETY: it came from this context, and its last command has ended.
        let _ = unsafe { self.owner.api.svm_free(self.owner.raw, self.pointer) };
    }
}
