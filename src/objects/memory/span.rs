//! Runs of elements: what a buffer, shared memory and a range of either have in common.

use std::ops::{Deref, DerefMut, RangeBounds};
use std::sync::Arc;

use bytemuck::Pod;

use super::view::{Linear, Source, Target, View};
use super::{Buffer, MemoryObject, element_size};
use crate::driver::{Context, Error, Result};
use crate::objects::{Arg, Region};
use crate::submit::Place;

/// A range of a buffer or of shared memory, to be read.
pub type Slice<'a, T> = View<&'a Buffer<T>>;
/// A range of a buffer or of shared memory, to be written.
pub type SliceMut<'a, T> = View<&'a mut Buffer<T>>;

/// A [`Buffer`], an [`Svm`](crate::Svm), or a range of one. A function that takes `&impl Span<T>`
/// gives a kernel `x.as_arg()`, or `x.slice(..).with_offset()`.
///
/// ```no_run
/// use clasp::{Kernel, Queue, Span, SpanMut};
///
/// fn add(
///     queue: &Queue,
///     kernel: &mut Kernel,
///     y: &mut impl SpanMut<f32>,
///     x: &impl Span<f32>,
/// ) -> clasp::Result<()> {
///     let len = y.len().min(x.len());
///     let args = (y.slice_mut(..).with_offset(), x.slice(..).with_offset());
///     // SAFETY: each work-item touches one element of each, after the offset.
///     unsafe { queue.launch(kernel, len, args) }
/// }
/// ```
pub trait Span<T: Pod>: Source<Element = T, Kind = Linear> + IsSpan {
    /// The number of elements, or the error of a range that is out of bounds.
    fn checked_len(&self) -> Result<usize> {
        Ok(self.place()?.shape.bytes() / element_size::<T>())
    }

    /// The number of elements. A range that is out of bounds has as many as were asked for.
    fn len(&self) -> usize {
        match self.checked_len() {
            Ok(len) => len,
            Err(Error::OutOfBounds { range, .. }) => range.start.abs_diff(range.end),
            Err(_) => 0,
        }
    }

    /// Whether there are no elements. A range that is an error is not empty.
    fn is_empty(&self) -> bool {
        self.checked_len() == Ok(0)
    }

    /// The context that the elements belong to.
    fn context(&self) -> &Context {
        self.object().context()
    }

    /// A range of the elements, for commands that read.
    fn slice(&self, range: impl RangeBounds<usize>) -> Slice<'_, T> {
        View::new(self.object(), narrow(self, range))
    }

    /// All of the elements, for a kernel that reads them.
    fn as_arg(&self) -> Arg<'_>;
}

/// A [`Span`] that can be written.
pub trait SpanMut<T: Pod>: Span<T> + Target {
    /// A range of the elements, for commands that write.
    fn slice_mut(&mut self, range: impl RangeBounds<usize>) -> SliceMut<'_, T> {
        View::new(self.object(), narrow(self, range))
    }

    /// All of the elements, for a kernel that writes them.
    #[inline]
    fn as_arg_mut(&mut self) -> Arg<'_> {
        self.as_arg().written()
    }

    /// The elements before `middle`, and the rest. One launch can take both.
    fn split_at_mut(&mut self, middle: usize) -> (SliceMut<'_, T>, SliceMut<'_, T>) {
        let (before, rest) = (narrow(self, ..middle), narrow(self, middle..));
        (View::new(self.object(), before), View::new(self.object(), rest))
    }

    /// Ranges of `size` elements, of which the last may be shorter.
    ///
    /// # Panics
    /// If `size` is 0, as for a slice.
    fn chunks_mut(&mut self, size: usize) -> impl ExactSizeIterator<Item = SliceMut<'_, T>> {
        // A range that is an error gives one chunk, which carries the error.
        let len = self.checked_len().unwrap_or(1);
        (0..len).step_by(size).map(move |start| {
            View::new(self.object(), narrow(self, start..len.min(start.saturating_add(size))))
        })
    }

    /// The same elements twice, for a kernel whose output may be its input.
    fn in_place(&mut self) -> (SliceMut<'_, T>, Slice<'_, T>) {
        let place = self.place().map(|place| Place { in_place: true, ..place });
        (View::new(self.object(), place.clone()), View::new(self.object(), place))
    }
}

/// Keeps others from implementing [`Span`], whose lengths unsafe code relies on.
///
/// ```compile_fail,E0277
/// # #[derive(Clone, Copy)] struct Own(u8);
/// # unsafe impl clasp::Zeroable for Own {}
/// # unsafe impl clasp::Pod for Own {}
/// impl clasp::Span<Own> for &clasp::Buffer<Own> {
///     fn as_arg(&self) -> clasp::Arg<'_> { unreachable!() }
/// }
/// ```
pub trait IsSpan {}

impl<S: IsSpan> IsSpan for Arc<S> {}
impl<B: Deref<Target: Source + MemoryObject>> IsSpan for View<B> {}

impl<T: Pod, S: Span<T>> Span<T> for Arc<S> {
    fn as_arg(&self) -> Arg<'_> {
        S::as_arg(self)
    }
}

impl<T: Pod, B: Deref<Target: Source<Element = T> + MemoryObject>> Span<T> for View<B> {
    #[inline]
    fn as_arg(&self) -> Arg<'_> {
        Arg::range(self, false)
    }
}

impl<T: Pod, B: DerefMut<Target: Source<Element = T> + MemoryObject>> SpanMut<T> for View<B> {}

impl<'a, S: Source + MemoryObject> View<&'a S> {
    /// A range of this range, which may outlive it.
    pub fn slice(&self, range: impl RangeBounds<usize>) -> Self {
        self.with(narrow(self, range))
    }

    /// The same bytes as elements of another type. They must be whole and aligned.
    pub fn cast<U: Pod>(self) -> Slice<'a, U> {
        self.with(self.place().and_then(check_elements::<U>))
    }
}

impl<'a, S: Source + MemoryObject> View<&'a mut S> {
    /// The same bytes as elements of another type. They must be whole and aligned.
    pub fn cast<U: Pod>(self) -> SliceMut<'a, U> {
        self.with(self.place().and_then(check_elements::<U>))
    }
}

#[inline]
pub(crate) fn narrow<S: Source + ?Sized>(
    span: &S,
    range: impl RangeBounds<usize>,
) -> Result<Place<'_>> {
    let (place, element) = (span.place()?, element_size::<S::Element>());
    let grid = [place.shape.bytes() / element, 1, 1];
    place.select(grid, element, (range,).ranges(grid))
}

pub(super) fn check_elements<T>(place: Place<'_>) -> Result<Place<'_>> {
    let (bytes, element) = (place.shape.bytes(), element_size::<T>());
    if bytes % element != 0 {
        return Err(Error::ElementSize { what: "a buffer", bytes, element });
    }
    let (offset, alignment) = (place.shape.origin[0], align_of::<T>());
    if offset % alignment != 0 {
        return Err(Error::Misaligned { what: "the range", offset, alignment });
    }
    place.memory.check_host_alignment(alignment).map(|()| place)
}

/// Makes a type whose field `memory` is a buffer of `T` a [`Span`], with the common methods as its own.
macro_rules! span {
    ($object:ident) => {
        impl<T: Pod> $crate::objects::view::Source for $object<T> {
            type Element = T;
            type Kind = $crate::objects::view::Linear;

            fn object(&self) -> &Arc<Memory> {
                &self.memory
            }

            fn place(&self) -> Result<Place<'_>> {
                Ok(Place::whole(&self.memory))
            }
        }

        impl<T: Pod> $crate::objects::view::Target for $object<T> {}
        impl<T: Pod> $crate::objects::memory::span::IsSpan for $object<T> {}
        impl<T: Pod> $crate::objects::SpanMut<T> for $object<T> {}

        impl<T: Pod> $crate::objects::Span<T> for $object<T> {
            #[inline]
            fn as_arg(&self) -> $crate::objects::Arg<'_> {
                $crate::objects::Arg::whole(self, false)
            }
        }

        /// [`Span`](crate::Span) and [`SpanMut`](crate::SpanMut) have more ways to take a range.
        impl<T: Pod> $object<T> {
            /// The number of elements.
            pub fn len(&self) -> usize {
                self.memory.bytes / element_size::<T>()
            }

            /// Whether there are no elements.
            pub fn is_empty(&self) -> bool {
                self.len() == 0
            }

            /// A range of elements, for commands that read.
            pub fn slice(&self, range: impl RangeBounds<usize>) -> View<&Self> {
                View::new(&self.memory, narrow(self, range))
            }

            /// A range of elements, for commands that write.
            pub fn slice_mut(&mut self, range: impl RangeBounds<usize>) -> View<&mut Self> {
                View::new(&self.memory, narrow(self, range))
            }
        }
    };
}
pub(crate) use span;
