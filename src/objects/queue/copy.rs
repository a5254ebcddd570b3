//! Copies on the device.

use std::ops::RangeBounds;

use bytemuck::Pod;

use super::{Form, Queue};
use crate::driver::{Error, Event, Result};
use crate::objects::Buffer;
use crate::objects::memory::narrow;
use crate::objects::view::{Source, Target};
use crate::submit::{Access, Command, Layout, Memory, Place, RawCommand, Request, call};
use crate::sys::{self, MemObjectType};

impl<F: Form> Queue<F> {
    /// Copies between buffers, images, or parts of them, which must have as many elements and must
    /// not overlap. Two rectangles or regions must also have the same shape.
    pub fn copy<S: Source, D>(&self, source: &S, target: &mut D) -> Result<F::Done>
    where
        D: Target<Element = S::Element>,
    {
        self.request().copy(source.place()?, target.place()?, size_of::<S::Element>()).map(F::done)
    }

    /// Copies a range of a buffer to the index `to` of the same buffer. The two must not overlap.
    pub fn copy_within<T: Pod>(
        &self,
        buffer: &mut Buffer<T>,
        from: impl RangeBounds<usize>,
        to: usize,
    ) -> Result<F::Done> {
        let source = narrow(buffer, from)?;
        let target = narrow(buffer, to..to.saturating_add(source.shape.bytes() / size_of::<T>()))?;
        self.request().copy(source, target, size_of::<T>()).map(F::done)
    }
}

impl Request<'_> {
    pub(crate) fn copy(
        self,
        source: Place<'_>,
        target: Place<'_>,
        element: usize,
    ) -> Result<Option<Event>> {
        let (from, to) = (source.shape, target.shape);
        let bytes = from.bytes();
        if from.layout != Layout::Linear && to.layout != Layout::Linear {
            let [source, target] =
                [from, to].map(|shape| [shape.row_bytes() / element, shape.size[1], shape.size[2]]);
            if source != target {
                return Err(Error::ShapeMismatch { source, target });
            }
        } else if bytes != to.bytes() {
            return Err(Error::LengthMismatch {
                source: bytes / element,
                target: to.bytes() / element,
            });
        }
        if bytes == 0 {
            return self.nothing();
        }
        source.check_disjoint(&target)?;
        self.check_reaches(source).and(self.check_reaches(target))?;
        #[cfg(feature = "usm")]
        if let Some(event) = self.copy_unified_in_steps(source, target)? {
            return Ok(event);
        }
        match (from.layout, to.layout) {
            (Layout::Image(_), Layout::Image(_)) if from.unit != to.unit => Err(Error::Invalid(
                format!("pixels of {} bytes cannot be copied to ones of {}", from.unit, to.unit),
            )),
            _ if self.needs_buffer_between(source, target) => {
                // SAFETY: the first copy writes it, and the second waits for that.
                let between = unsafe { Memory::scratch(self.queue.context(), bytes) }?;
                let first = self.copy(source, Place::whole(&between), element)?;
                Ok(spanning(first, self.copy(Place::whole(&between), target, element)?))
            }
            _ => {
                #[cfg(feature = "recording")]
                if let Some(tape) = self.tape {
                    return tape.copy(source, target);
                }
                let uses = [(&**source.memory, Access::Read), (&**target.memory, Access::Write)];
                self.enqueue(Command::new("copy", bytes, &uses), &mut |call| {
                    enqueue(call, source, target)
                })
            }
        }
    }

    fn needs_buffer_between(self, source: Place<'_>, target: Place<'_>) -> bool {
        match (source.shape.layout, target.shape.layout) {
            // OpenCL copies images only to and from contiguous ranges.
            (Layout::Image(_), Layout::Rect(_)) | (Layout::Rect(_), Layout::Image(_)) => true,
            (Layout::Image(from), Layout::Image(to)) => {
                [from, to].contains(&MemObjectType::IMAGE1D_ARRAY)
                    && self.queue.context().quirks().confuses_layers_and_rows
            }
            // Within one buffer, OpenCL copies only between rectangles of the same pitches.
            (from @ Layout::Rect(_), to) | (from, to @ Layout::Rect(_)) => {
                from != to && std::ptr::eq(source.memory.root(), target.memory.root())
            }
            _ => false,
        }
    }
}

/// The event of the last of several commands, with the times of them all.
pub(super) fn spanning(first: Option<Event>, last: Option<Event>) -> Option<Event> {
    last.inspect(|last| last.set_span(first, None))
}

/// The one call that copies between two places that were checked.
pub(crate) fn enqueue(c: RawCommand, source: Place<'_>, target: Place<'_>) -> sys::Result<()> {
    #[cfg(feature = "usm")]
    if let Some(result) = super::copy_unified::enqueue(c, source, target) {
        return result;
    }
    let ((source, from), (target, to)) = (source.resolved(), target.resolved());
    // A contiguous range takes the shape of the other side.
    let shape = if from.layout == Layout::Linear { to } else { from };
    let (start, end, size) = (from.origin.as_ptr(), to.origin.as_ptr(), shape.size.as_ptr());
    macro_rules! copy {
        ($command:ident, $($place:expr),*) => {
            call!(c.$command(source, target, $($place),*))
        };
    }
    // SAFETY: both places lie within their borrowed objects, and hold as many bytes.
    unsafe {
        match (from.layout, to.layout) {
            (Layout::Linear, Layout::Linear) => {
                copy!(enqueue_copy_buffer, from.origin[0], to.origin[0], from.bytes())
            }
            (Layout::Image(_), Layout::Image(_)) => copy!(enqueue_copy_image, start, end, size),
            (Layout::Image(_), _) => copy!(enqueue_copy_image_to_buffer, start, size, to.origin[0]),
            (_, Layout::Image(_)) => copy!(enqueue_copy_buffer_to_image, from.origin[0], end, size),
            (from, to) => {
                let [from, to] = [from, to].map(|layout| match layout {
                    Layout::Rect(pitch) => pitch,
                    _ => shape.packed(),
                });
                copy!(enqueue_copy_buffer_rect, start, end, size, from[0], from[1], to[0], to[1])
            }
        }
    }
}
