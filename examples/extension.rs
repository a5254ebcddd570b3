//! Calls two extensions through their generated tables, if the device has them.

use std::{ptr, slice};

use clasp::sys::{self, ext};
use clasp::{Buffer, Context, Device, Error, Queue, Result};

fn main() -> Result<()> {
    let queue = Queue::new(&Context::new(&Device::best()?)?)?;
    println!("cl_pocl_content_size: {:?}", if_offered(copy_two_of_four(&queue))?);
    println!("cl_intel_unified_shared_memory: {:?}", if_offered(fill_host_memory(&queue))?);
    Ok(())
}

/// A missing extension is an error like any other, so a program can go another way.
pub fn if_offered<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Driver(sys::Error::MissingExtension { .. })) => Ok(None),
        other => other.map(Some),
    }
}

/// A function that takes objects: PoCL copies only as much of a buffer as a second one says.
pub fn copy_two_of_four(queue: &Queue) -> Result<Vec<u32>> {
    let table: ext::PoclContentSize = queue.device().extension()?;
    let bytes_in_use = Buffer::from_slice(queue, &[8u64])?;
    let source = Buffer::from_slice(queue, &[1u32, 2, 3, 4])?;
    let mut target = Buffer::zeroed(queue, 4)?;
    // SAFETY: both are live buffers of this platform, and the size is within `source`.
    unsafe { table.set_content_size_buffer_pocl(source.as_raw(), bytes_in_use.as_raw()) }?;
    queue.copy(&source, &mut target)?;
    queue.to_vec(&target)
}

/// A function that enqueues a command: it gets the queue, the wait list and the event from clasp.
pub fn fill_host_memory(queue: &Queue) -> Result<Vec<u32>> {
    const LEN: usize = 4;
    let usm: ext::IntelUnifiedSharedMemory = queue.device().extension()?;
    let (context, pattern, bytes) = (queue.context().as_raw(), 7u32, LEN * size_of::<u32>());
    // SAFETY: the context is live; no properties and an alignment of 0 ask for the defaults.
    let memory = unsafe { usm.host_mem_alloc_intel(context, ptr::null(), bytes, 0) }?;
    // SAFETY: one non-blocking call, which stays within `memory` and touches no object of clasp's.
    let filled = unsafe {
        queue.after(&[]).enqueue_raw(&[], &[], |raw| {
            usm.enqueue_mem_fill_intel(
                raw.queue,
                memory,
                ptr::from_ref(&pattern).cast(),
                size_of_val(&pattern),
                bytes,
                raw.wait_count,
                raw.wait_list,
                raw.event,
            )
        })
    };
    let filled = filled.and_then(|event| event.wait());
    // SAFETY: the command has written all of it, and has ended.
    let values = filled.map(|()| unsafe { slice::from_raw_parts(memory.cast(), LEN) }.to_vec());
    // SAFETY: it came from this context, and is not used again.
    unsafe { usm.mem_blocking_free_intel(context, memory) }?;
    values
}
