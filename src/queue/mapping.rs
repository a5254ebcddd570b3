//! The life of one map, whatever it holds.

use std::ptr;
use std::sync::Arc;
use std::sync::atomic::AtomicPtr;

use super::{Call, Command, Core, Request, Submitted};
use crate::event::wait::settle;
use crate::handle::lock;
use crate::memory::{Access, Layout, Memory, Place, Shape};
use crate::sys::{MapFlags, MemObjectType};
use crate::threads::{self, Busy};
use crate::{Error, Event, Result, UserEvent};

/// A mapped box, which is unmapped on drop. Its bytes may be used once its command has succeeded.
pub(super) struct Mapping {
    pub(super) start: *mut u8,
    pub(super) shape: Shape,
    pub(super) pitch: [usize; 2],
    writes: bool,
    /// Absent for an empty box, and after the unmap.
    live: Option<(Arc<Core>, Arc<Memory>)>,
    /// The map's event, unless it is known to have succeeded.
    unconfirmed: Option<Event>,
}

// SAFETY: it lends its bytes as a slice does, and any thread may unmap.
unsafe impl Send for Mapping {}
// SAFETY: as above.
unsafe impl Sync for Mapping {}

impl Request<'_> {
    /// Maps a range or an image region for elements that need `alignment`.
    pub(super) fn map(
        self,
        place: Place<'_>,
        writes: bool,
        blocking: bool,
        alignment: usize,
    ) -> Result<(Mapping, Submitted)> {
        let (shape, (object, mapped)) = (place.shape, place.resolved());
        place.memory.check_host_may(writes)?;
        let request = Self { wants_event: self.wants_event || !blocking, ..self };
        let mut start = ptr::without_provenance_mut(alignment);
        let mut pitch = [0; 2];
        if shape.bytes() == 0 {
            let mapping = Mapping { start, shape, pitch, writes, live: None, unconfirmed: None };
            return Ok((mapping, Submitted::without_effect(request.nothing()?)));
        }
        // `WRITE` keeps the contents, as `WRITE_INVALIDATE_REGION` would not.
        let flags = match (writes, place.memory.check_host_may(false)) {
            (false, _) => MapFlags::READ,
            (true, Ok(())) => MapFlags::READ | MapFlags::WRITE,
            (true, Err(_)) => MapFlags::WRITE,
        };
        let uses = [(&**place.memory, Access::Map { writes })];
        let command = Command { blocking, ..Command::new("map", shape.bytes(), &uses) };
        let submitted = request.submit(command, &mut |c| {
            let (origin, size, [row, slice]) =
                (shape.origin.as_ptr(), shape.size.as_ptr(), &mut pitch);
            // SAFETY: the box lies within the borrowed object.
            let address = unsafe {
                match mapped.layout {
                    Layout::Image(_) => c.api.enqueue_map_image(
                        c.queue, object, c.blocking, flags, origin, size, row, slice, c.count,
                        c.wait, c.event,
                    ),
                    _ => c.api.enqueue_map_buffer(
                        c.queue,
                        object,
                        c.blocking,
                        flags,
                        mapped.origin[0],
                        shape.bytes(),
                        c.count,
                        c.wait,
                        c.event,
                    ),
                }
            };
            start = address?.cast();
            Ok(())
        })?;
        if shape.layout == Layout::Image(MemObjectType::IMAGE1D_ARRAY) && pitch[1] > 0 {
            // Its layers are the rows of a region.
            pitch[0] = pitch[1];
        }
        if shape.size[1] == 1 {
            // Not every driver gives the pitch of a single row.
            pitch[0] = pitch[0].max(shape.row_bytes());
        }
        let live = Some((self.queue.clone(), place.memory.clone()));
        let mut mapping =
            Mapping { start, shape, pitch, writes, live, unconfirmed: submitted.event.clone() };
        mapping.check_layout(alignment)?;
        if blocking {
            mapping.confirm(&submitted)?;
            self.queue.context().check_native_kernels()?;
        } else {
            // Whoever waits flushes again, and sees the error then.
            let _ = submitted.event().flush();
        }
        Ok((mapping, submitted))
    }
}

impl Mapping {
    fn check_layout(&self, alignment: usize) -> Result<()> {
        let [row, slice] = self.pitch;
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

    /// Waits for the map, after which its bytes may be used.
    pub(super) fn confirm(&mut self, submitted: &Submitted) -> Result<()> {
        submitted.wait()?;
        self.unconfirmed = None;
        Ok(())
    }

    pub(super) fn unmap(&mut self) -> Result<()> {
        let Some((queue, memory)) = &self.live else { return Ok(()) };
        // rusticl refuses to unmap ahead of the map, and an unmap behind it could be cancelled.
        let mut ahead = lock(&memory.root().usage).pending_maps();
        ahead.extend(self.unconfirmed.clone());
        let may_be_held = |map: &Event| {
            queue.context().gate().is_holding() && !matches!(map.outcome(), Ok(Some(_)))
        };
        if ahead.iter().any(may_be_held) {
            return self.unmap_aside(ahead, true);
        }
        if !have_run(&ahead)? {
            return self.unmap_aside(ahead, false);
        }
        let request = Request { uncancellable: true, ..Request::on(queue) };
        let uses = [(&**memory, Access::Unmap { writes: self.writes })];
        let mut aside = false;
        let event =
            request.enqueue(Command::new("unmap", self.shape.bytes(), &uses), &mut |call| {
                aside = !Arc::ptr_eq(call.core, queue);
                // SAFETY: it is this object's map, and the guard that lent its bytes is gone.
                unsafe { enqueue_unmap(call, Place::new(memory, self.shape), self.start) }
            })?;
        self.live = None;
        // `finish` on the caller's queue does not cover the side queue.
        event.filter(|_| aside).map_or(Ok(()), |event| event.settle())
    }

    /// Unmaps on the side queue after the maps `ahead`, however they end. If a user event may be
    /// holding those back, a thread does it, and later commands wait for that.
    fn unmap_aside(&mut self, ahead: Vec<Event>, held: bool) -> Result<()> {
        let Some((queue, memory)) = &self.live else { return Ok(()) };
        // Elsewhere, unmapping what was never mapped would write garbage to the object.
        let even_if_cancelled = queue.context().quirks().keeps_cancelled_maps
            && (queue.shares_host_memory || !self.writes);
        let (side, object, own) = (queue.side()?.clone(), memory.clone(), self.unconfirmed.clone());
        let (shape, start) = (self.shape, AtomicPtr::new(self.start));
        let unmap = move || {
            have_run(&ahead)?;
            if !have_run(own.as_slice())? && !even_if_cancelled {
                return Ok(());
            }
            let (place, start) = (Place::new(&object, shape), start.into_inner());
            let call = Call::bare(&side, false, ptr::null_mut());
            let usage = lock(&object.root().usage);
            // SAFETY: it is this object's map, and the guard that lent its bytes is gone.
            let event = call.with_event(|call| unsafe { enqueue_unmap(call, place, start) })?;
            drop(usage);
            settle(&event)
        };
        let unmapped = if held {
            let done = UserEvent::new(queue.context())?;
            let unmapped = done.event();
            let task = move || {
                let _busy = Busy::new();
                let _ = unmap().and_then(|()| done.complete());
            };
            threads::spawn("clasp unmap", Box::new(task))?;
            Some(unmapped)
        } else {
            unmap()?;
            None
        };
        lock(&memory.root().usage).abandon_map(queue, unmapped);
        self.live = None;
        Ok(())
    }
}

/// Waits for every map, and tells whether all succeeded.
fn have_run(maps: &[Event]) -> Result<bool> {
    maps.iter().try_fold(true, |all, map| match map.settle() {
        Err(Error::CommandFailed { .. }) => Ok(false),
        ended => ended.map(|()| all),
    })
}

/// # Safety
/// `start` is a map of `place` whose bytes are no longer used.
unsafe fn enqueue_unmap(c: &Call<'_>, place: Place<'_>, start: *mut u8) -> Result<()> {
    let (object, _) = place.resolved();
    // SAFETY: passed on to the caller.
    Ok(unsafe {
        c.api.enqueue_unmap_mem_object(c.queue, object, start.cast(), c.count, c.wait, c.event)
    }?)
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // Left mapped, the object would be of no more use, which is worth a second try.
        let _ = self.unmap().or_else(|_| self.unmap());
    }
}
