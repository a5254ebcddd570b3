//! What commands read and write: whole objects, and views of their parts.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;
use std::sync::Arc;

use bytemuck::Pod;

use super::MemoryObject;
use crate::driver::{Error, Result, Sealed};
use crate::objects::Dims;
use crate::submit::{HostLayout, Memory, Place, Shape};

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
    fn object(&self) -> &Arc<Memory>;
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
/// A part that is out of bounds is an error of the command that it is given to. A range is a
/// [`Span`](crate::Span), so it has a length and ranges of its own.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let queue = Queue::new(&Context::new(&Device::best()?)?)?;
/// let mut buffer = Buffer::from_iter(&queue, 0..6u32)?;
/// let (front, mut back) = buffer.split_at_mut(2);
/// queue.copy(&front, &mut back.slice_mut(2..))?;
/// assert_eq!(queue.to_vec(&back.cast::<[u32; 2]>())?, [[2, 3], [0, 1]]);
/// # Ok(())
/// # }
/// ```
#[must_use]
pub struct View<B, K = Linear> {
    /// It points into the object that `B` borrows. Several views can share one `&mut`.
    memory: NonNull<Arc<Memory>>,
    /// The rest of its `Place`.
    part: Result<(Shape, Option<HostLayout>, bool)>,
    borrow: PhantomData<(B, K)>,
}

// SAFETY: the pointer stands for a shared reference to what is `Sync`.
unsafe impl<B: Send, K> Send for View<B, K> {}
// SAFETY: as above.
unsafe impl<B: Sync, K> Sync for View<B, K> {}

impl<B, K> View<B, K> {
    /// Callers choose a `B` that borrows `memory`.
    pub(crate) fn new(memory: &Arc<Memory>, place: Result<Place<'_>>) -> Self {
        let part = place.map(|place| (place.shape, place.host, place.in_place));
        Self { memory: memory.into(), part, borrow: PhantomData }
    }

    /// Another part of the same object.
    pub(super) fn with<C>(&self, place: Result<Place<'_>>) -> View<C, K> {
        View::new(self.memory(), place)
    }

    fn memory(&self) -> &Arc<Memory> {
        // SAFETY: `B` borrows it, and nothing changes an object's `memory`.
        unsafe { self.memory.as_ref() }
    }

    pub(crate) fn checked(&self) -> Result<Place<'_>, &Error> {
        self.part.as_ref().map(|&(shape, host, in_place)| Place {
            memory: self.memory(),
            shape,
            host,
            in_place,
        })
    }
}

impl<S, K> Clone for View<&S, K> {
    fn clone(&self) -> Self {
        self.with(self.checked().map_err(Error::clone))
    }
}

impl<B: Deref<Target: Source + MemoryObject>, K> View<B, K> {
    fn in_host_cells(self, grid: [usize; 3], origin: [usize; 3], cell: Option<usize>) -> Self {
        let placed = self.place().and_then(|place| {
            let cell = cell.unwrap_or(place.shape.unit);
            place.in_host(grid, origin, cell)
        });
        self.with(placed)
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

    fn object(&self) -> &Arc<Memory> {
        self.memory()
    }

    fn place(&self) -> Result<Place<'_>> {
        self.checked().map_err(Error::clone)
    }
}

impl<B: DerefMut<Target: Source + MemoryObject>, K> Target for View<B, K> {}

impl<B, K> std::fmt::Debug for View<B, K> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let part = self.part.as_ref().map(|(shape, ..)| (shape.origin, shape.size));
        f.debug_struct("View").field("object", &self.memory().raw()).field("part", &part).finish()
    }
}

macro_rules! pointers_to_sources {
    ($($pointer:ty),*) => {$(
        impl<S: Source> Sealed for $pointer {}

        impl<S: Source> Source for $pointer {
            type Element = S::Element;
            type Kind = S::Kind;

            fn object(&self) -> &Arc<Memory> {
                S::object(self)
            }

            fn place(&self) -> Result<Place<'_>> {
                S::place(self)
            }
        }
    )*};
}

pointers_to_sources!(&S, &mut S, Arc<S>);

impl<S: Target> Target for &mut S {}
