//! Giving new objects their first contents.

use std::ptr;
use std::sync::Arc;

use crate::driver::{Error, Result};
use crate::objects::Queue;
use crate::submit::{Memory, Place};
use crate::sys::MemFlags;
use crate::transfer::{self, Engine, HostMemory, Pages};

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

/// A buffer of `bytes` bytes that holds `data`, or zeros.
pub(super) fn buffer(
    queue: &Queue,
    bytes: usize,
    data: Option<&[u8]>,
    flags: MemFlags,
) -> Result<Arc<Memory>> {
    check_flags(flags)?;
    let (context, engine) = (queue.context(), Engine::of(queue.context())?);
    if engine.backs_with_pages(queue.state(), bytes)? && !flags.contains(MemFlags::ALLOC_HOST_PTR) {
        let mut pages = match data {
            Some(data) => Pages::copy_of(data, engine)?,
            None => Pages::zeroed(bytes)?,
        };
        let host = pages.as_mut_ptr();
        // SAFETY: the pages are initialised, and do not move with their owner.
        return unsafe { Memory::over(context, host, bytes, flags, Box::new(|| drop(pages))) };
    }
    if let (Some(data), true) = (data, engine.creates_by_copy(queue.state(), bytes)) {
        return Memory::copy_of(context, data, flags);
    }
    // SAFETY: it is written below, or dropped.
    let memory = Arc::new(unsafe { Memory::buffer(context, bytes, flags, ptr::null_mut()) }?);
    initialise(queue, Place::whole(&memory), data)?;
    Ok(memory)
}

/// Writes `data`, which is as long as `place`, or else zeros, whatever the object's flags.
pub(crate) fn initialise(queue: &Queue, place: Place<'_>, data: Option<&[u8]>) -> Result<()> {
    let request = queue.request();
    match data {
        None => request.fill(place, &[0]),
        Some(data) if place.memory.check_host_may(true).is_ok() => {
            // SAFETY: an upload only reads, and `data` is borrowed until it returns.
            unsafe { transfer::run(request, place, HostMemory::source(data)) }
        }
        Some(data) => {
            let staged = buffer(queue, data.len(), Some(data), MemFlags::READ_WRITE)?;
            request.copy(Place::whole(&staged), place, 1)
        }
    }
    .map(drop)
}
