//! Copies on the device.

use std::ops::RangeBounds;
use std::sync::Arc;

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
        if matches!((from.layout, to.layout), (Layout::Image(_), Layout::Image(_)))
            && from.unit != to.unit
        {
            let text =
                format!("pixels of {} bytes cannot be copied to ones of {}", from.unit, to.unit);
            return Err(Error::Invalid(text));
        }
        let stops = self.stops(source, target)?;
        if !stops.is_empty() {
            return self.copy_in_steps("copy", bytes, &legs(source, &stops, target));
        }
        #[cfg(feature = "recording")]
        if let Some(tape) = self.tape {
            return tape.copy(source, target);
        }
        let uses = [(&**source.memory, Access::Read), (&**target.memory, Access::Write)];
        self.enqueue(Command::new("copy", bytes, &uses), &mut |call| enqueue(call, source, target))
    }

    /// Makes copies of one call each in one turn, so that no other thread's command gets between them.
    pub(super) fn copy_in_steps(
        self,
        name: &str,
        bytes: usize,
        copies: &[(Place<'_>, Place<'_>)],
    ) -> Result<Option<Event>> {
        #[cfg(feature = "recording")]
        if let Some(tape) = self.tape {
            return copies.iter().try_fold(None, |_, &(from, to)| tape.copy(from, to));
        }
        let uses: Vec<_> = (copies.iter())
            .flat_map(|(from, to)| [(&**from.memory, Access::Read), (&**to.memory, Access::Write)])
            .collect();
        let (mut turn, mut last) = (self.turn(Command::new(name, bytes, &uses))?, None);
        for &(from, to) in copies {
            let event = turn.step(&mut |call| enqueue(call, from, to))?;
            #[cfg(feature = "usm")]
            super::copy_unified::keep_stops(&event, [from, to]);
            last = Some(event);
        }
        Ok(turn.stands_for_all(last, None))
    }

    /// The scratch memory that a copy must pass through, in order. It is not initialised.
    pub(super) fn stops(self, source: Place<'_>, target: Place<'_>) -> Result<Vec<Arc<Memory>>> {
        let (context, bytes) = (self.queue.context(), source.shape.bytes());
        // SAFETY: one leg writes it before the next reads it.
        let scratch = || unsafe { Memory::scratch(context, bytes) };
        let stop = self.needs_buffer_between(source, target).then(scratch);
        #[cfg(feature = "usm")]
        let stop = stop.or_else(|| super::copy_unified::stop(context, source, target));
        let Some(stop) = stop.transpose()? else { return Ok(Vec::new()) };
        let (before, after) =
            (self.stops(source, Place::whole(&stop))?, self.stops(Place::whole(&stop), target)?);
        Ok([before, vec![stop], after].concat())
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

/// The copies that lead from `source` by way of `stops` to `target`.
pub(super) fn legs<'a>(
    source: Place<'a>,
    stops: &'a [Arc<Memory>],
    target: Place<'a>,
) -> Vec<(Place<'a>, Place<'a>)> {
    let stops = || stops.iter().map(Place::whole);
    [source].into_iter().chain(stops()).zip(stops().chain([target])).collect()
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
