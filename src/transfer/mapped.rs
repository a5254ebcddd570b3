//! Transfers for a device that shares the host's memory, where a map copies nothing.

use std::ptr;
use std::sync::Arc;

use super::workers::Workers;
use super::{Direction, Job};
use crate::Result;
use crate::event::wait::settle;
use crate::queue::{Call, Core};
use crate::sys::MapFlags;

/// Gives `None` if the object could not be mapped.
///
/// # Safety
/// As for `Engine::run`, with a linear job.
pub(super) unsafe fn run(workers: &Workers, queue: &Arc<Core>, job: &Job) -> Option<Result<()>> {
    let (offset, bytes) = (job.shape.origin[0], job.shape.bytes());
    let flags = match job.direction {
        Direction::Upload => MapFlags::WRITE_INVALIDATE_REGION,
        Direction::Download => MapFlags::READ,
    };
    let stores = job.stores();
    let call = Call::bare(queue, true, ptr::null_mut());
    // SAFETY: the range is the job's, and is mapped from the blocking map to the unmap.
    unsafe {
        let Call { api, queue, wait, event, .. } = call;
        let map = api
            .enqueue_map_buffer(queue, job.object, true, flags, offset, bytes, 0, wait, event)
            .ok()?;
        match job.direction {
            Direction::Upload => workers.copy(job.host, map.cast(), bytes, stores),
            Direction::Download => workers.copy(map.cast(), job.host, bytes, stores),
        }
        let unmap = |call: &Call<'_>| {
            Ok(api.enqueue_unmap_mem_object(queue, job.object, map, 0, wait, call.event)?)
        };
        // Left mapped, the object would be of no more use, which is worth a second try.
        Some(
            call.with_event(unmap)
                .or_else(|_| call.with_event(unmap))
                .and_then(|event| settle(&event)),
        )
    }
}
