//! The life of one map, whatever it holds.

use std::ptr;
use std::sync::Arc;

use super::{Access, Command, Layout, Memory, Place, Request, Shape, call};
use crate::driver::{Error, Event, QueueState, Result};
use crate::sys::{MapFlags, MemObjectType};

/// A mapped box, which is unmapped on drop. Its bytes may be used once it has been confirmed, and
/// its layout checked.
pub(crate) struct Mapping {
    pub(crate) start: *mut u8,
    pub(crate) shape: Shape,
    pub(crate) pitch: [usize; 2],
    pub(crate) event: Option<Event>,
    /// What the driver gave, which may lie before `start`.
    address: *mut u8,
    alignment: usize,
    writes: bool,
    /// Absent for an empty box, and after the unmap.
    live: Option<(Arc<QueueState>, Arc<Memory>)>,
}

// SAFETY: it lends its bytes as a slice does, and any thread may unmap.
unsafe impl Send for Mapping {}
// SAFETY: as above.
unsafe impl Sync for Mapping {}

impl Request<'_> {
    /// Maps a range or an image region for elements that need `alignment`.
    pub(crate) fn map(
        self,
        place: Place<'_>,
        writes: bool,
        blocking: bool,
        alignment: usize,
    ) -> Result<Mapping> {
        let (shape, (object, mut mapped)) = (place.shape, place.resolved());
        place.memory.check_host_may(writes)?;
        self.check_reaches(place)?;
        let request = self.with_event(!blocking);
        let (mut address, mut pitch) = (ptr::without_provenance_mut(alignment), [0; 2]);
        if shape.bytes() == 0 {
            let (start, event) = (address, request.nothing()?);
            return Ok(Mapping {
                start,
                shape,
                pitch,
                event,
                address,
                alignment,
                writes,
                live: None,
            });
        }
        let has_gaps = shape.bytes() != shape.row_bytes() && shape.bytes() != place.memory.bytes;
        if has_gaps && self.queue.context().quirks().ignores_host_pitches {
            let text = "this driver maps the wrong pixels for a region; map one row, or all";
            return Err(Error::Unsupported(text.into()));
        }
        // `WRITE` keeps the contents, as `WRITE_INVALIDATE_REGION` would not.
        let flags = match (writes, place.memory.check_host_may(false)) {
            (false, _) => MapFlags::READ,
            (true, Ok(())) => MapFlags::READ | MapFlags::WRITE,
            (true, Err(_)) => MapFlags::WRITE,
        };
        let rows_are_layers = shape.layout == Layout::Image(MemObjectType::IMAGE1D_ARRAY);
        let mut extra_layers = 0;
        if rows_are_layers && self.queue.context().quirks().confuses_layers_and_rows {
            extra_layers = std::mem::take(&mut mapped.origin[1]);
            mapped.size[1] += extra_layers;
        }
        let uses = [(&**place.memory, Access::Map { writes })];
        let command = Command::new("map", shape.bytes(), &uses);
        let event = request.turn(command)?.only_call(blocking, &mut |c| {
            #[cfg(feature = "usm")]
            if let Some(unified) = &place.memory.unified {
                // SAFETY: the range lies within the borrowed allocation.
                return unsafe { unified.map(c, shape) }.map(|given| address = given.cast());
            }
            let (origin, size, [row, slice]) = (&mapped.origin, mapped.size.as_ptr(), &mut pitch);
            // SAFETY: the box lies within the borrowed object.
            let result = unsafe {
                let (at, blocks, bytes) = (origin.as_ptr(), c.blocking, mapped.bytes());
                match mapped.layout {
                    Layout::Image(_) => {
                        call!(c.enqueue_map_image(object, blocks, flags, at, size, row, slice))
                    }
                    _ => call!(c.enqueue_map_buffer(object, blocks, flags, origin[0], bytes)),
                }
            };
            result.map(|given| address = given.cast())
        })?;
        if rows_are_layers && pitch[1] > 0 {
            pitch[0] = pitch[1];
        }
        if shape.size[1] == 1 {
            // Not every driver gives the pitch of a single row.
            pitch[0] = pitch[0].max(shape.row_bytes());
        }
        let start = address.wrapping_add(extra_layers * pitch[0]);
        let live = Some((self.queue.clone(), place.memory.clone()));
        let mapping = Mapping { start, shape, pitch, event, address, alignment, writes, live };
        if blocking {
            self.confirm(&mapping.event).and_then(|()| mapping.check_layout())?;
        } else {
            // An error would drop the mapping, which waits. Whoever waits for it flushes again.
            let _ = mapping.event.as_ref().map(Event::flush);
        }
        Ok(mapping)
    }
}

impl Mapping {
    pub(crate) fn check_layout(&self) -> Result<()> {
        let Self { pitch: [row, slice], alignment, .. } = *self;
        if self.live.is_none() {
            return Ok(());
        }
        if let Some(offset) =
            [self.start.addr(), row, slice].into_iter().find(|offset| offset % alignment != 0)
        {
            return Err(Error::Misaligned { what: "the mapped memory", offset, alignment });
        }
        let ([_, height, depth], row_bytes) = (self.shape.size, self.shape.row_bytes());
        if (height > 1 && row < row_bytes) || (depth > 1 && slice / height < row_bytes) {
            let text = format!(
                "the driver mapped rows of {row_bytes} bytes with the pitches {row} and {slice}"
            );
            return Err(Error::Unsupported(text));
        }
        Ok(())
    }

    /// If the driver refuses, the allocation stays mapped, and commands that conflict are errors.
    pub(crate) fn unmap(&mut self) -> Result<()> {
        let Some((queue, memory)) = &self.live else { return Ok(()) };
        // A map that failed has nothing to undo.
        if let Some(Err(error @ Error::CommandFailed { .. })) =
            self.event.as_ref().map(Event::wait_for_end)
        {
            return Err(error);
        }
        let (object, _) = Place::new(memory, self.shape).resolved();
        let uses = [(&**memory, Access::Unmap { writes: self.writes })];
        let command = Command::new("unmap", self.shape.bytes(), &uses);
        // The guard can outlive the owner of shared memory, which the driver does not keep.
        let is_shared = memory.svm_pointer().is_some();
        // SAFETY: it is this object's map, and the guard that lent its bytes is gone.
        let event = Request::on(queue).with_event(is_shared).enqueue(command, &mut |c| unsafe {
            #[cfg(feature = "usm")]
            if let Some(unified) = &memory.unified {
                return unified.unmap(c, self.shape, self.address.cast(), self.writes);
            }
            call!(c.enqueue_unmap_mem_object(object, self.address.cast()))
        })?;
        if let (Some(event), true) = (event, is_shared) {
            event.keep(vec![Box::new(memory.clone())]);
        }
        if queue.is_closed() {
            queue.close();
        }
        self.live = None;
        Ok(())
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        let _ = self.unmap();
    }
}
