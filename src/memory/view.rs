//! What commands read and write: whole objects, and views of their parts.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use bytemuck::Pod;

use super::place::{HostLayout, Place, Shape};
use crate::sealed::Sealed;
use crate::{Dims, MemoryObject, Result};

/// The kind of a run of elements: a buffer, or a range of one.
pub enum Linear {}
/// The kind of a rectangle or box within a buffer.
pub enum Rect {}
/// The kind of an image, or a region of one.
pub enum Pixels {}

/// The kinds that lie in a buffer.
pub trait Elements {}
impl Elements for Linear {}
impl Elements for Rect {}

/// The kinds that can be mapped.
pub trait Mappable {}
impl Mappable for Linear {}
impl Mappable for Pixels {}

/// What a command can read: a [`Buffer`](crate::Buffer), an [`Image`](crate::Image), an
/// [`Svm`](crate::Svm), or a [`View`] of one.
pub trait Source: Sealed {
    /// The type of the elements on the host.
    type Element: Pod;
    /// [`Linear`], [`Rect`] or [`Pixels`].
    type Kind;

    #[doc(hidden)]
    fn place(&self) -> Result<Place<'_>>;
}

/// What a command can write: an object, or a [`View`] that borrows one mutably.
#[diagnostic::on_unimplemented(
    note = "to write to a part, use `slice_mut`, `rect_mut` or `region_mut`"
)]
pub trait Target: Source {}

/// A part of the memory object that `B`, a `&` or `&mut` reference, borrows.
///
/// A part that is out of bounds is an error of the command that it is given to.
#[must_use]
pub struct View<B, K = Linear> {
    object: B,
    part: Result<(Shape, Option<HostLayout>)>,
    kind: PhantomData<K>,
}

/// Keeps what a `View` needs of a place, so that the place's borrow of the object can end.
pub(super) fn part(place: Result<Place<'_>>) -> Result<(Shape, Option<HostLayout>)> {
    place.map(|place| (place.shape, place.host))
}

impl<B, K> View<B, K> {
    pub(super) fn new(part: Result<(Shape, Option<HostLayout>)>, object: B) -> Self {
        Self { object, part, kind: PhantomData }
    }
}

impl<B: Deref<Target: Source + MemoryObject>, K> View<B, K> {
    fn in_host_cells(mut self, grid: [usize; 3], origin: [usize; 3], cell: Option<usize>) -> Self {
        let placed = |place: Place<'_>| {
            let cell = cell.unwrap_or(place.shape.unit);
            part(place.in_host(grid, origin, cell))
        };
        self.part = self.place().and_then(placed);
        self
    }
}

impl<B: Deref<Target: Source + MemoryObject>> View<B, Rect> {
    /// Has reads and writes see the host's slice as a grid of this size, with the rectangle at
    /// `origin`. Otherwise the slice holds exactly the rectangle.
    pub fn in_host(self, grid: impl Dims, origin: impl Dims) -> Self {
        let element = size_of::<<B::Target as Source>::Element>();
        self.in_host_cells(grid.padded(1), origin.padded(0), Some(element))
    }
}

impl<B: Deref<Target: Source + MemoryObject>> View<B, Pixels> {
    /// Has reads and writes see the host's slice as a grid of this many pixels, with the region at
    /// `origin`. Otherwise the slice holds exactly the region.
    pub fn in_host(self, grid: impl Dims, origin: impl Dims) -> Self {
        self.in_host_cells(grid.padded(1), origin.padded(0), None)
    }
}

impl<B, K> Sealed for View<B, K> {}

impl<B: Deref<Target: Source + MemoryObject>, K> Source for View<B, K> {
    type Element = <B::Target as Source>::Element;
    type Kind = K;

    fn place(&self) -> Result<Place<'_>> {
        let (shape, host) = self.part.clone()?;
        Ok(Place { memory: self.object.memory(), shape, host })
    }
}

impl<B: DerefMut<Target: Source + MemoryObject>, K> Target for View<B, K> {}

impl<B: std::fmt::Debug, K> std::fmt::Debug for View<B, K> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let part = self.part.as_ref().map(|(shape, _)| (shape.origin, shape.size));
        f.debug_struct("View").field("object", &self.object).field("part", &part).finish()
    }
}

macro_rules! pointers_to_sources {
    ($($pointer:ty),*) => {$(
        impl<S: Source> Sealed for $pointer {}

        impl<S: Source> Source for $pointer {
            type Element = S::Element;
            type Kind = S::Kind;

            fn place(&self) -> Result<Place<'_>> {
                S::place(self)
            }
        }
    )*};
}

pointers_to_sources!(&S, &mut S, Arc<S>);

impl<S: Target> Target for &mut S {}

/// Gives a type whose field `memory` is a buffer of `T` its length and its ranges.
macro_rules! linear_object {
    ($object:ident) => {
        impl<T: bytemuck::Pod> $crate::view::Source for $object<T> {
            type Element = T;
            type Kind = $crate::view::Linear;

            fn place(&self) -> $crate::Result<$crate::memory::Place<'_>> {
                Ok($crate::memory::Place::whole(&self.memory))
            }
        }

        impl<T: bytemuck::Pod> $crate::view::Target for $object<T> {}

        impl<T: bytemuck::Pod> $object<T> {
            /// The number of elements.
            pub fn len(&self) -> usize {
                self.memory.bytes / $crate::memory::element_size::<T>()
            }

            /// Whether there are no elements.
            pub fn is_empty(&self) -> bool {
                self.len() == 0
            }

            /// A range of elements, for commands that read.
            pub fn slice(
                &self,
                range: impl std::ops::RangeBounds<usize>,
            ) -> $crate::view::View<&Self> {
                $crate::view::View::new($crate::view::part(self.range(range)), self)
            }

            /// A range of elements, for commands that write.
            pub fn slice_mut(
                &mut self,
                range: impl std::ops::RangeBounds<usize>,
            ) -> $crate::view::View<&mut Self> {
                $crate::view::View::new($crate::view::part(self.range(range)), self)
            }

            pub(crate) fn range(
                &self,
                range: impl std::ops::RangeBounds<usize>,
            ) -> $crate::Result<$crate::memory::Place<'_>> {
                let grid = [self.len(), 1, 1];
                let ranges = $crate::Region::ranges((range,), grid);
                $crate::memory::Place::whole(&self.memory).select(grid, size_of::<T>(), ranges)
            }
        }
    };
}
pub(super) use linear_object;
