//! Faults of maps, migrations and images.

#![allow(unsafe_op_in_unsafe_fn, reason = "every line is a raw call")]

use std::ptr::{self, null_mut};
use std::thread;
use std::time::{Duration, Instant};

use clasp::sys::raw::{cl_buffer_region, cl_mem};
use clasp::sys::{BufferCreateType, CommandQueueProperties, MapFlags};
use clasp::{MemFlags, MemMigrationFlags, MemObjectType, info};

use super::needs_threads;
use super::raw::{Raw, enqueue};
use crate::child::at_risk;
use crate::rig::{Outcome, PATIENCE, needs};

const BRIEFLY: Duration = Duration::from_secs(1);

pub unsafe fn unmap_beside_a_pending_map(raw: &Raw) -> Outcome<bool> {
    let (other, buffer) = (raw.new_queue(CommandQueueProperties::empty())?, raw.buffer(&[7; 64])?);
    // The first use of a buffer may hold up others.
    raw.read::<1>(buffer)?;
    let hold = raw.hold(BRIEFLY)?;
    let map = |queue, blocks| {
        enqueue!(raw.enqueue_map_buffer(queue, buffer, blocks, MapFlags::READ, 0, 256))
    };
    let pending = map(raw.queue, false)?;
    at_risk(PATIENCE);
    enqueue!(raw.enqueue_unmap_mem_object(other, buffer, map(other, true)?))?;
    raw.api.finish(other)?;
    hold.end();
    raw.api.finish(raw.queue)?;
    let is_wrong = pending.cast::<[u32; 64]>().read() != [7; 64];
    enqueue!(raw.enqueue_unmap_mem_object(raw.queue, buffer, pending))?;
    raw.api.finish(raw.queue)?;
    Ok(is_wrong)
}

pub unsafe fn reuse_the_list_of_a_migration(raw: &Raw) -> Outcome<bool> {
    let buffer = raw.buffer(&[7])?;
    let (hold, mut lists) = (raw.hold(BRIEFLY)?, [buffer; 2]);
    let lists = lists.as_mut_ptr();
    for (index, flags) in [MemMigrationFlags::empty(), MemMigrationFlags::HOST].iter().enumerate() {
        enqueue!(raw.enqueue_migrate_mem_objects(raw.queue, 1, lists.add(index), *flags))?;
    }
    at_risk(PATIENCE);
    lists.cast::<[cl_mem; 2]>().write_volatile([ptr::dangling_mut(); 2]);
    hold.end();
    Ok(raw.read(buffer) != Ok([7]))
}

/// The user event orders the write before the migration, as it does for a background transfer.
pub unsafe fn write_beside_a_pending_migration(raw: &Raw) -> Outcome<bool> {
    const BYTES: usize = 1 << 20;
    let (other, data) = (raw.new_queue(CommandQueueProperties::empty())?, vec![7u32; BYTES / 4]);
    for flags in [MemMigrationFlags::empty(), MemMigrationFlags::HOST] {
        for is_used in [true, false] {
            let buffer =
                raw.api.create_buffer(raw.context, MemFlags::empty(), BYTES, null_mut())?;
            if is_used {
                let zero = [0u8].as_ptr().cast();
                enqueue!(raw.enqueue_fill_buffer(raw.queue, buffer, zero, 1, 0, BYTES))?;
                raw.read::<1>(buffer)?;
            }
            let (hold, list) = (raw.hold(3 * BRIEFLY)?, Box::leak(Box::new(buffer)));
            enqueue!(raw.enqueue_migrate_mem_objects(raw.queue, 1, list, flags))?;
            at_risk(PATIENCE);
            let (from, start) = (data.as_ptr().cast(), Instant::now());
            enqueue!(raw.enqueue_write_buffer(other, buffer, true, 0, BYTES, from))?;
            raw.api.finish(other)?;
            let waited_for_it = start.elapsed() > 2 * BRIEFLY;
            hold.end();
            if raw.read(buffer) != Ok([7; 4]) || waited_for_it {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

pub unsafe fn map_a_layer(raw: &Raw) -> Outcome<bool> {
    let image = raw.image(MemObjectType::IMAGE1D_ARRAY, [1, 4], Ok(&[10, 11, 12, 13]))?;
    let (origin, size, mut row, mut slice) = ([0, 3, 0], [1; 3], 0, 0);
    let (at, size, flags) = (origin.as_ptr(), size.as_ptr(), MapFlags::READ);
    let map = enqueue!(
        raw.enqueue_map_image(raw.queue, image, true, flags, at, size, &mut row, &mut slice)
    )?;
    Ok(map.cast::<u32>().read() != 13)
}

pub unsafe fn write_an_image_on_a_sub_device(raw: &Raw) -> Outcome<bool> {
    needs(raw.device.info(info::device::PartitionMaxSubDevices)? >= 2, "sub-devices")?;
    let raw = Raw::new(&raw.device.partition(clasp::Partition::Equally(1))?[0])?;
    at_risk(PATIENCE);
    let image = raw.image(MemObjectType::IMAGE2D, [1, 4], Ok(&[10, 11, 12, 13]))?;
    Ok(pixels(&raw, image, [1, 4, 1])? != [10, 11, 12, 13])
}

pub unsafe fn copy_layers_to_rows(raw: &Raw) -> Outcome<bool> {
    let layers = raw.image(MemObjectType::IMAGE1D_ARRAY, [1, 4], Ok(&[10, 11, 12, 13]))?;
    let rows = raw.image(MemObjectType::IMAGE2D, [1, 4], Ok(&[0; 4]))?;
    let (origin, size) = ([0; 3], [1, 4, 1]);
    let (at, size) = (origin.as_ptr(), size.as_ptr());
    at_risk(PATIENCE);
    // A driver that refuses the copy gives no wrong pixels.
    let copied = enqueue!(raw.enqueue_copy_image(raw.queue, layers, rows, at, at, size));
    Ok(copied.is_ok() && pixels(raw, rows, [1, 4, 1])? != [10, 11, 12, 13])
}

pub unsafe fn fill_an_image_in_a_buffer(raw: &Raw) -> Outcome<bool> {
    let buffer = raw.buffer(&[0; 8])?;
    let image = raw.image(MemObjectType::IMAGE1D_BUFFER, [8, 1], Err(buffer))?;
    at_risk(PATIENCE);
    fill(raw, image, [1; 4], 4, 3)?;
    let filled = u32::from_ne_bytes([1; 4]);
    Ok(raw.read(buffer)? != [0, 0, 0, 0, filled, filled, filled, 0])
}

pub unsafe fn fill_with_too_bright_a_color(raw: &Raw) -> Outcome<bool> {
    let image = raw.image(MemObjectType::IMAGE2D, [1, 1], Ok(&[0]))?;
    fill(raw, image, [256, 300, 1 << 20, 255], 0, 1)?;
    Ok(pixels(raw, image, [1; 3])? != [u32::MAX])
}

unsafe fn fill(raw: &Raw, image: cl_mem, color: [u32; 4], start: usize, len: usize) -> Outcome {
    let (origin, size, color) = ([start, 0, 0], [len, 1, 1], color.as_ptr().cast());
    Ok(enqueue!(raw.enqueue_fill_image(raw.queue, image, color, origin.as_ptr(), size.as_ptr()))?)
}

unsafe fn pixels(raw: &Raw, image: cl_mem, size: [usize; 3]) -> Outcome<Vec<u32>> {
    let (mut pixels, origin) = (vec![0; size.iter().product()], [0; 3]);
    let (at, size, to) = (origin.as_ptr(), size.as_ptr(), pixels.as_mut_ptr().cast());
    enqueue!(raw.enqueue_read_image(raw.queue, image, true, at, size, 0, 0, to))?;
    Ok(pixels)
}

/// Runs `first` and `second` side by side, again and again, for some seconds.
fn race(first: impl Fn() -> Outcome + Sync, second: impl Fn() -> Outcome) -> Outcome<bool> {
    at_risk(PATIENCE);
    let start = Instant::now();
    let repeat = |work: &dyn Fn() -> Outcome| {
        std::iter::repeat_with(work).take_while(|_| start.elapsed().as_secs() < 30).collect()
    };
    thread::scope(|scope| {
        let other = scope.spawn(|| repeat(&first));
        let own: Outcome = repeat(&second);
        Ok(own.and(other.join().map_err(|_| "a panic")?).is_err())
    })
}

/// The driver loses count of an event's references if a write is enqueued during a migration's call.
pub unsafe fn migrate_while_another_thread_writes(raw: &Raw) -> Outcome<bool> {
    needs_threads(raw)?;
    needs(!super::assumed(&raw.device)?.crashes_in_migration, "migrations that clasp makes")?;
    let other = Raw { queue: raw.new_queue(CommandQueueProperties::empty())?, ..raw.clone() };
    let buffer = raw.buffer(&[7])?.expose_provenance();
    let list = [buffer];
    let write = || {
        let (to, from) = (ptr::with_exposed_provenance_mut(buffer), list.as_ptr().cast());
        let raw = &other;
        for _ in 0..50 {
            enqueue!(raw.enqueue_write_buffer(raw.queue, to, false, 0, 4, from))?;
        }
        Ok(raw.api.finish(raw.queue)?)
    };
    race(write, || {
        let (mut events, flags) = ([null_mut(); 50], MemMigrationFlags::HOST);
        for event in &mut events {
            let list = list.as_ptr().cast();
            enqueue!(raw.enqueue_migrate_mem_objects(raw.queue, 1, list, flags) => event)?;
        }
        raw.api.flush(raw.queue)?;
        raw.api.wait_for_events(50, events.as_ptr())?;
        Ok(events.into_iter().try_for_each(|event| raw.api.release_event(event))?)
    })
}

pub unsafe fn release_sub_buffers_while_the_buffer_is_used(raw: &Raw) -> Outcome<bool> {
    needs_threads(raw)?;
    let buffer = raw.buffer(&[0; 4096])?.expose_provenance();
    let buffer = || ptr::with_exposed_provenance_mut(buffer);
    let divide = || {
        let region = cl_buffer_region { origin: 4096, size: 4096 };
        let (flags, kind) = (MemFlags::empty(), BufferCreateType::REGION);
        let part = raw.api.create_sub_buffer(buffer(), flags, kind, (&raw const region).cast())?;
        Ok(raw.api.release_mem_object(part)?)
    };
    race(divide, || Ok(raw.read::<1>(buffer()).map(drop)?))
}
