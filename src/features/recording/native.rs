//! A recording as the driver holds it, with `cl_khr_command_buffer`.

use std::ptr::{null, null_mut};

use super::Step;
use crate::driver::{Context, Error, QueueState, Result};
use crate::submit::tape::{Part, Taped};
use crate::submit::{Layout, RawCommand};
use crate::sys::ext::{KhrCommandBuffer, Table};
use crate::sys::property::command_buffer_khr as property;
use crate::sys::raw::{cl_command_buffer_khr, cl_mem};
use crate::sys::{self, CommandBufferFlagsKhr, DeviceCommandBufferCapabilitiesKhr, Version, info};

/// Fills and copies have had their signatures since this revision.
const OLDEST: Version = Version::new(0, 9, 5);
/// Before this revision, a buffer needs a flag to be enqueued again while it is pending.
const NEVER_PENDING: Version = Version::new(0, 9, 8);

/// It is released when dropped, or once the context's user events are set.
pub(super) struct CommandBuffer {
    handle: Option<Handle>,
    context: Context,
}

struct Handle {
    table: KhrCommandBuffer,
    raw: cl_command_buffer_khr,
}

// SAFETY: a buffer that is finalised is only enqueued and released, which any thread may do.
unsafe impl Send for Handle {}
// SAFETY: as above.
unsafe impl Sync for Handle {}

impl CommandBuffer {
    /// Gives `None` if the driver, the queue or one of the steps does not suit.
    pub(super) fn of(queue: &QueueState, steps: &[Step]) -> Result<Option<Self>> {
        if steps.is_empty() || !steps.iter().all(suits) {
            return Ok(None);
        }
        let [least, most] = queue.context().quirks().command_buffers_pay;
        let mean = steps.iter().map(work_items).fold(0, usize::saturating_add) / steps.len();
        if !(least..=most).contains(&mean) {
            return Ok(None);
        }
        let Some(flags) = flags_for(queue)? else { return Ok(None) };
        let table: KhrCommandBuffer = queue.device.extension()?;
        let list = property::List::new().with(property::Flags, flags);
        // SAFETY: the queue is live, and the new buffer comes with one reference.
        let raw = unsafe { table.create_command_buffer_khr(1, &queue.handle.raw, list.as_ptr()) }?;
        let buffer = Self { handle: Some(Handle { table, raw }), context: queue.context().clone() };
        for step in steps {
            buffer.handle().add(step).map_err(|error| step.blame(error.into(), &queue.device))?;
        }
        // SAFETY: it is live and still recording.
        unsafe { table.finalize_command_buffer_khr(raw) }?;
        Ok(Some(buffer))
    }

    /// The turn is on the recording's objects, and on the queue that it was made for.
    pub(super) fn enqueue(&self, c: RawCommand) -> sys::Result<()> {
        let Handle { table, raw } = self.handle();
        // SAFETY: the recording holds all that the buffer's commands use.
        unsafe {
            table.enqueue_command_buffer_khr(
                0,
                null_mut(),
                *raw,
                c.wait_count,
                c.wait_list,
                c.event,
            )
        }
    }

    fn handle(&self) -> &Handle {
        self.handle.as_ref().expect("only `drop` takes it")
    }
}

/// The flags with which a buffer can be replayed on `queue` again and again, if there are any.
fn flags_for(queue: &QueueState) -> Result<Option<CommandBufferFlagsKhr>> {
    let (device, platform) = (&queue.device, queue.device.platform().as_raw());
    let plain = sys::CommandQueueProperties::empty();
    // An in-order queue keeps the steps in order. A driver may time only the end of a buffer.
    if queue.properties != plain
        || !device.has_extension(KhrCommandBuffer::EXTENSION.name)?
        || device.info(info::device::CommandBufferRequiredQueuePropertiesKhr)? != plain
    {
        return Ok(None);
    }
    // SAFETY: the platform is one of this library's.
    let revision = unsafe { queue.api().extension_revision(platform, KhrCommandBuffer::EXTENSION) };
    Ok(match revision {
        Ok(Some(revision)) if revision >= NEVER_PENDING => Some(CommandBufferFlagsKhr::empty()),
        Ok(Some(revision)) if revision >= OLDEST => device
            .info(info::device::CommandBufferCapabilitiesKhr)?
            .contains(DeviceCommandBufferCapabilitiesKhr::SIMULTANEOUS_USE)
            .then_some(CommandBufferFlagsKhr::SIMULTANEOUS_USE),
        Ok(_) | Err(sys::Error::ExtensionRevision { .. }) => None,
        Err(error) => return Err(Error::Driver(error)),
    })
}

fn suits(step: &Step) -> bool {
    // Unified shared memory has no buffer.
    let is_range =
        |part: &Part| part.place().shape.layout == Layout::Linear && !part.memory.raw().is_null();
    match step {
        Step::Launch(..) => true,
        Step::Memory(Taped::Copy { source, target }) => is_range(source) && is_range(target),
        Step::Memory(Taped::Fill { target, .. }) => is_range(target),
    }
}

/// A fill or a copy counts one for each word.
fn work_items(step: &Step) -> usize {
    match step {
        Step::Launch(_, range) => range.global.into_iter().fold(1, usize::saturating_mul),
        Step::Memory(Taped::Copy { target, .. } | Taped::Fill { target, .. }) => {
            range(target).2 / 4
        }
    }
}

/// The buffer, offset and size of a part that `suits`.
fn range(part: &Part) -> (cl_mem, usize, usize) {
    let (object, shape) = part.place().resolved();
    (object, shape.origin[0], shape.bytes())
}

impl Handle {
    fn add(&self, step: &Step) -> sys::Result<()> {
        // Each command goes to the buffer's own queue, with no properties and no sync points.
        macro_rules! record {
            ($function:ident($($own:expr),*)) => {
                self.table.$function(
                    self.raw, null_mut(), null(), $($own,)* 0, null(), null_mut(), null_mut(),
                )
            };
        }
        // SAFETY: the step was checked, and holds its objects. The driver copies the rest.
        unsafe {
            match step {
                Step::Launch(kernel, range) => {
                    let (axes, [offset, global, local]) = range.as_raw();
                    record!(command_nd_range_kernel_khr(kernel.raw(), axes, offset, global, local))
                }
                Step::Memory(Taped::Copy { source, target }) => {
                    let ((source, from, bytes), (target, to, _)) = (range(source), range(target));
                    record!(command_copy_buffer_khr(source, target, from, to, bytes))
                }
                Step::Memory(Taped::Fill { target, pattern }) => {
                    let ((target, offset, bytes), start) = (range(target), pattern.as_ptr().cast());
                    record!(command_fill_buffer_khr(target, start, pattern.len(), offset, bytes))
                }
            }
        }
    }
}

impl Drop for CommandBuffer {
    fn drop(&mut self) {
        self.context.unset_events().put_off(self.handle.take());
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: the reference is ours. The driver keeps the buffer until its runs have ended.
        let _ = unsafe { self.table.release_command_buffer_khr(self.raw) };
    }
}
