//! Making buffer objects.

use std::ffi::c_void;
use std::ops::Range;
use std::ptr;
use std::sync::Arc;

use super::Memory;
use crate::driver::threads::Task;
use crate::driver::{Child, Context, Error, Result, ask, lock};
use crate::sys::raw::cl_buffer_region;
use crate::sys::{BufferCreateType, MemFlags, info};

impl Memory {
    /// # Safety
    /// `host` is what `flags` call for, and without contents the object is not read before it is
    /// written.
    pub(crate) unsafe fn buffer(
        context: &Context,
        bytes: usize,
        flags: MemFlags,
        host: *mut c_void,
    ) -> Result<Self> {
        context.unset_events().before_allocating(bytes);
        // OpenCL has no empty buffer. Nothing can reach the byte that stands in for one.
        let (used, host, size) = match bytes {
            0 => (flags & !(MemFlags::USE_HOST_PTR | MemFlags::COPY_HOST_PTR), ptr::null_mut(), 1),
            _ => (flags, host, bytes),
        };
        // SAFETY: passed on to the caller; the new object comes with one reference.
        let handle = unsafe {
            Child::new(context, context.api().create_buffer(context.as_raw(), used, size, host)?)
        };
        let host_address = if used.contains(MemFlags::USE_HOST_PTR) { host.addr() } else { 0 };
        Ok(Self { host_address, ..Self::new(handle, bytes, flags) })
    }

    /// A buffer for a command's own use.
    ///
    /// # Safety
    /// It is not read before it is written.
    pub(crate) unsafe fn scratch(context: &Context, bytes: usize) -> Result<Arc<Self>> {
        let bytes = context.allocation_size(bytes, 1)?;
        // SAFETY: passed on to the caller.
        unsafe { Self::buffer(context, bytes, MemFlags::READ_WRITE, ptr::null_mut()) }.map(Arc::new)
    }

    /// A buffer that the driver initialises, which is the quickest way only for a small one.
    pub(crate) fn copy_of(context: &Context, data: &[u8], flags: MemFlags) -> Result<Arc<Self>> {
        let host = data.as_ptr().cast_mut().cast();
        // SAFETY: the driver only reads the data, and only during the call.
        let memory =
            unsafe { Self::buffer(context, data.len(), flags | MemFlags::COPY_HOST_PTR, host) }?;
        Ok(Arc::new(Self { flags, ..memory }))
    }

    /// A buffer that lies in host memory, which `free` frees, or dropping it does.
    ///
    /// # Safety
    /// `host` holds `bytes` initialised bytes that nothing else uses until `free` runs or is dropped.
    pub(crate) unsafe fn over(
        context: &Context,
        host: *mut u8,
        bytes: usize,
        flags: MemFlags,
        free: Task,
    ) -> Result<Arc<Self>> {
        // SAFETY: passed on to the caller.
        let memory =
            unsafe { Self::buffer(context, bytes, flags | MemFlags::USE_HOST_PTR, host.cast()) }?;
        match memory.when_destroyed(free) {
            Ok(()) => Ok(Arc::new(Self { flags, ..memory })),
            Err((error, free)) => {
                // The object goes first, unused.
                drop((memory, free));
                Err(error)
            }
        }
    }

    /// A sub-buffer for these bytes of the allocation, made from the root as OpenCL demands.
    pub(crate) fn sub_buffer_of_root(self: &Arc<Self>, range: Range<usize>) -> Result<Arc<Self>> {
        let (context, origin, bytes) = (self.context(), range.start, range.len());
        if bytes == 0 {
            return Self::copy_of(context, &[], self.flags);
        }
        let root = self.parent.as_ref().unwrap_or(self);
        let alignment = context.sub_buffer_alignment()?;
        if origin % alignment != 0 {
            return Err(Error::Misaligned { what: "the sub-buffer", offset: origin, alignment });
        }
        // The lock keeps commands out. A transfer's thread does without it, but has an unset event.
        let mut usage = context.quirks().uses_released_sub_buffers.then(|| lock(&root.usage));
        if let (Some(usage), false) = (&mut usage, context.unset_events().any()) {
            // SAFETY: the list holds a reference to each.
            let references = |raw| unsafe { ask(context.api(), raw, info::mem::ReferenceCount) };
            usage.sub_buffers.retain(|part| references(part.raw) != Ok(1));
        }
        let region = cl_buffer_region { origin, size: bytes };
        let (inherit, kind) = (MemFlags::empty(), BufferCreateType::REGION);
        // SAFETY: the region is what `REGION` takes; the new object comes with one reference.
        let handle = unsafe {
            let region = ptr::from_ref(&region).cast();
            Child::new(context, context.api().create_sub_buffer(root.raw(), inherit, kind, region)?)
        };
        let part = Self { flags: self.flags, ..Self::within(root, handle, origin, bytes) };
        if let Some(usage) = &mut usage {
            usage.sub_buffers.push(part.retain()?);
        }
        Ok(Arc::new(part))
    }
}
