//! Transfers for a device that shares the host's memory, where a map copies nothing.

use std::ptr;

use super::{Direction, Engine, Job};
use crate::driver::{Event, Result};
use crate::submit::{Turn, call};
use crate::sys::MapFlags;

/// Gives `None` if the object could not be mapped.
///
/// # Safety
/// As for `Engine::run_in_parallel`, with a linear job.
pub(super) unsafe fn run(engine: &Engine, turn: &mut Turn<'_>, job: &Job) -> Option<Result<Event>> {
    #[cfg(feature = "usm")]
    if job.unified.is_some() {
        return None;
    }
    // An unmap cannot tell two maps at one address apart.
    if turn.is_mapped() {
        return None;
    }
    let (object, offset, bytes) = (job.object, job.shape.origin[0], job.shape.bytes());
    let uploads = job.direction == Direction::Upload;
    let flags = if uploads { MapFlags::WRITE_INVALIDATE_REGION } else { MapFlags::READ };
    let mut map = ptr::null_mut();
    // A map that moves nothing may have no times.
    if turn.queue.is_profiling() {
        // SAFETY: a `RawCommand` holds a live queue and wait list.
        turn.step(&mut |c| unsafe { call!(c.enqueue_marker_with_wait_list()) }).ok()?;
    }
    // SAFETY: the range is the job's.
    let mapped = turn.step(&mut |c| unsafe {
        call!(c.enqueue_map_buffer(object, false, flags, offset, bytes)).map(|it| map = it)
    });
    let mapped = mapped.ok()?;
    let health = turn.queue.context().health();
    let copied = mapped.wait_for_end().and_then(|()| health.sweep_and_check()).map(|()| {
        let (from, to) = if uploads { (job.host, map.cast()) } else { (map.cast(), job.host) };
        // SAFETY: the map has succeeded, and the caller vouches for the host's memory.
        unsafe { engine.workers.copy(from, to, bytes, job.stores(), job.is_fresh()) }
    });
    if let (Err(error), true) = (&copied, uploads) {
        // The map has made the range's contents undefined.
        health.note_error(error);
    }
    let unmapped = mapped.wait_for_end().and_then(|()| {
        // SAFETY: it is this object's map, and the copy is done.
        turn.step(&mut |c| unsafe { call!(c.enqueue_unmap_mem_object(object, map)) })
    });
    Some(copied.and(unmapped.inspect_err(|_| turn.leave_mapped())))
}
