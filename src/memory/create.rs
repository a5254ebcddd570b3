//! Making buffer objects, and giving new objects their first contents.

use std::ffi::c_void;
use std::ops::Range;
use std::ptr;
use std::sync::Arc;

use super::{Memory, Place};
use crate::handle::Child;
use crate::queue::{Core, Request};
use crate::sys::raw::cl_buffer_region;
use crate::sys::{BufferCreateType, MemFlags};
use crate::threads::Task;
use crate::transfer::{HostMemory, Pages};
use crate::{Context, Error, Result};

/// Refuses the flags that would hand the driver a pointer, and any that clasp does not know.
pub(super) fn check_flags(flags: MemFlags) -> Result<()> {
    let known = MemFlags::READ_WRITE
        | MemFlags::READ_ONLY
        | MemFlags::WRITE_ONLY
        | MemFlags::HOST_READ_ONLY
        | MemFlags::HOST_WRITE_ONLY
        | MemFlags::HOST_NO_ACCESS
        | MemFlags::ALLOC_HOST_PTR;
    if known.contains(flags) {
        return Ok(());
    }
    let others = flags & !known;
    Err(Error::Invalid(format!("{others:?} is not among the safe flags, which are {known:?}")))
}

impl Memory {
    /// # Safety
    /// `host` is what `flags` call for, and without contents the object is not read before it is
    /// written.
    pub(super) unsafe fn buffer(
        context: &Context,
        bytes: usize,
        flags: MemFlags,
        host: *mut c_void,
    ) -> Result<Self> {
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

    /// A buffer that lies in host memory, which `free` frees. An error gives `free` back.
    ///
    /// # Safety
    /// `host` holds `bytes` initialised bytes that nothing else uses until `free` runs or is dropped.
    pub(super) unsafe fn over(
        context: &Context,
        host: *mut u8,
        bytes: usize,
        flags: MemFlags,
        free: Task,
    ) -> Result<Arc<Self>, (Error, Task)> {
        // SAFETY: passed on to the caller. After an error the object is released unused.
        match unsafe { Self::buffer(context, bytes, flags | MemFlags::USE_HOST_PTR, host.cast()) } {
            Ok(memory) => memory.when_destroyed(free).map(|()| Arc::new(Self { flags, ..memory })),
            Err(error) => Err((error, free)),
        }
    }

    /// A buffer of `bytes` bytes that holds `data`, or zeros.
    pub(super) fn initialised(
        queue: &Arc<Core>,
        bytes: usize,
        data: Option<&[u8]>,
        flags: MemFlags,
    ) -> Result<Arc<Self>> {
        check_flags(flags)?;
        let context = queue.context();
        let engine = context.engine();
        if engine.backs_with_pages(queue, bytes) && !flags.contains(MemFlags::ALLOC_HOST_PTR) {
            let mut pages = match data {
                Some(data) => Pages::copy_of(data, engine)?,
                None => Pages::zeroed(bytes)?,
            };
            let host = pages.as_mut_ptr();
            // SAFETY: the pages are initialised, and do not move with their owner.
            return unsafe { Self::over(context, host, bytes, flags, Box::new(|| drop(pages))) }
                .map_err(|(error, _)| error);
        }
        if let (Some(data), true) = (data, engine.creates_by_copy(queue, bytes)) {
            return Self::copy_of(context, data, flags);
        }
        // SAFETY: it is written below, or dropped.
        let memory = Arc::new(unsafe { Self::buffer(context, bytes, flags, ptr::null_mut()) }?);
        initialise(queue, Place::whole(&memory), data)?;
        Ok(memory)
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
        let region = cl_buffer_region { origin, size: bytes };
        let (inherit, kind) = (MemFlags::empty(), BufferCreateType::REGION);
        // SAFETY: the region is what `REGION` takes; the new object comes with one reference.
        let handle = unsafe {
            let region = ptr::from_ref(&region).cast();
            Child::new(context, context.api().create_sub_buffer(root.raw(), inherit, kind, region)?)
        };
        Ok(Arc::new(Self { flags: self.flags, ..Self::within(root, handle, origin, bytes) }))
    }
}

/// Writes `data`, which is as long as `place`, or else zeros, whatever the object's flags.
pub(super) fn initialise(queue: &Arc<Core>, place: Place<'_>, data: Option<&[u8]>) -> Result<()> {
    let request = Request { uncancellable: true, ..Request::on(queue) };
    match data {
        None => request.fill(place, &[0]),
        Some(data) if place.memory.check_host_may(true).is_ok() => {
            // SAFETY: an upload only reads, and `data` is borrowed until it returns.
            unsafe { request.transfer(place, HostMemory::source(data)) }
        }
        Some(data) => {
            let staged = Memory::initialised(queue, data.len(), Some(data), MemFlags::READ_WRITE)?;
            request.copy(Place::whole(&staged), place, 1)
        }
    }
    .map(drop)
}
