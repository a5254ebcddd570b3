//! Maps: a memory object's contents as slices on the host.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::pin::Pin;
use std::task::{self, Poll, ready};
use std::{fmt, slice};

use super::{Form, Queue};
use crate::driver::{Event, Result};
use crate::objects::view::{Linear, Mappable, Pixels, Source, Target};
use crate::submit::Mapping;

/// A mapped object, unmapped on drop. `B` is `&[T]` for reading and `&mut [T]` for writing.
///
/// The map of a buffer is a slice, and that of an image has [rows](Map::row). While it lives,
/// commands that conflict with it are errors, also on sub-buffers and parents, and on every queue.
#[must_use]
pub struct Map<B, K = Linear> {
    mapping: Mapping,
    borrow: PhantomData<(B, K)>,
}

/// A map that is on its way. Wait for it, or `.await` it.
///
/// Dropping it waits for the map.
#[must_use]
pub struct PendingMap<B, K = Linear> {
    map: Option<Map<B, K>>,
    event: Event,
}

impl<F: Form> Queue<F> {
    /// Maps a buffer, an image or a part of one for reading.
    #[allow(clippy::type_complexity, reason = "an alias would hide the borrow")]
    pub fn map<'a, S: Source<Kind: Mappable>>(
        &self,
        source: &'a S,
    ) -> Result<F::With<Map<&'a [S::Element], S::Kind>>> {
        self.map_as(source, false, true).map(Map::in_form::<F>)
    }

    /// Maps a buffer, an image or a part of one for reading and writing.
    #[allow(clippy::type_complexity, reason = "an alias would hide the borrow")]
    pub fn map_mut<'a, D: Target<Kind: Mappable>>(
        &self,
        target: &'a mut D,
    ) -> Result<F::With<Map<&'a mut [D::Element], D::Kind>>> {
        self.map_as(target, true, true).map(Map::in_form::<F>)
    }

    /// Starts a [`map`](Self::map).
    pub fn map_async<'a, S: Source<Kind: Mappable>>(
        &self,
        source: &'a S,
    ) -> Result<PendingMap<&'a [S::Element], S::Kind>> {
        self.map_as(source, false, false).map(PendingMap::new)
    }

    /// Starts a [`map_mut`](Self::map_mut).
    pub fn map_mut_async<'a, D: Target<Kind: Mappable>>(
        &self,
        target: &'a mut D,
    ) -> Result<PendingMap<&'a mut [D::Element], D::Kind>> {
        self.map_as(target, true, false).map(PendingMap::new)
    }

    fn map_as<S: Source, B>(
        &self,
        source: &S,
        writes: bool,
        blocking: bool,
    ) -> Result<Map<B, S::Kind>> {
        let alignment = align_of::<S::Element>();
        let mapping = self.request().map(source.place()?, writes, blocking, alignment)?;
        Ok(Map { mapping, borrow: PhantomData })
    }
}

impl<B, K> Map<B, K> {
    fn in_form<F: Form>(self) -> F::With<Self> {
        let event = self.mapping.event.clone();
        F::with(self, event)
    }

    /// Drops the map, and tells if the driver refused to unmap.
    pub fn unmap(mut self) -> Result<()> {
        self.mapping.unmap()
    }
}

impl<T, B: Deref<Target = [T]>, K> Map<B, K> {
    fn row_at(&self, y: usize, z: usize) -> (*mut T, usize) {
        let Mapping { start, shape, pitch: [row, slice], .. } = self.mapping;
        let [_, height, depth] = shape.size;
        assert!(
            y < height && z < depth,
            "row {y} of layer {z} is not among {height} rows of {depth} layers"
        );
        (start.wrapping_add(y * row + z * slice).cast(), shape.row_bytes() / size_of::<T>())
    }

    fn read_row(&self, y: usize, z: usize) -> &[T] {
        let (start, len) = self.row_at(y, z);
        // SAFETY: the row is mapped, aligned and initialised, and nothing may write it meanwhile.
        unsafe { slice::from_raw_parts(start, len) }
    }

    fn write_row(&mut self, y: usize, z: usize) -> &mut [T]
    where
        B: DerefMut,
    {
        let (start, len) = self.row_at(y, z);
        // SAFETY: as for `read_row`, and a map for writing is the only use of its allocation.
        unsafe { slice::from_raw_parts_mut(start, len) }
    }
}

impl<T, B: Deref<Target = [T]>> Deref for Map<B> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.read_row(0, 0)
    }
}

impl<T, B: DerefMut<Target = [T]>> DerefMut for Map<B> {
    fn deref_mut(&mut self) -> &mut [T] {
        self.write_row(0, 0)
    }
}

impl<T, B: Deref<Target = [T]>> Map<B, Pixels> {
    /// The width, height and depth of the region, in pixels.
    pub fn size(&self) -> [usize; 3] {
        self.mapping.shape.size
    }

    /// The bytes from one row to the next. The gaps between rows cannot be reached.
    pub fn row_pitch(&self) -> usize {
        self.mapping.pitch[0]
    }

    /// The bytes from one layer to the next, or 0 for an image without layers.
    pub fn slice_pitch(&self) -> usize {
        self.mapping.pitch[1]
    }

    /// Row `y` of layer `z` of the region.
    ///
    /// # Panics
    /// If the region has no such row, as indexing a slice does.
    pub fn row(&self, y: usize, z: usize) -> &[T] {
        self.read_row(y, z)
    }

    /// [`row`](Self::row) for writing.
    pub fn row_mut(&mut self, y: usize, z: usize) -> &mut [T]
    where
        B: DerefMut,
    {
        self.write_row(y, z)
    }
}

impl<B, K> fmt::Debug for Map<B, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Map({:p}, {} bytes)", self.mapping.start, self.mapping.shape.bytes())
    }
}

impl<B, K> PendingMap<B, K> {
    fn new(map: Map<B, K>) -> Self {
        let event = map.mapping.event.clone().expect("a map that does not block has an event");
        Self { map: Some(map), event }
    }

    /// The map's event, for wait lists, its status and its times.
    pub fn event(&self) -> Event {
        self.event.clone()
    }

    /// Blocks until the map is there.
    pub fn wait(mut self) -> Result<Map<B, K>> {
        self.finish()
    }

    fn finish(&mut self) -> Result<Map<B, K>> {
        let map = self.map.take().expect("a finished future is not polled again");
        self.event.wait().and_then(|()| map.mapping.check_layout()).map(|()| map)
    }
}

impl<B, K> Future for PendingMap<B, K> {
    type Output = Result<Map<B, K>>;

    fn poll(self: Pin<&mut Self>, task: &mut task::Context<'_>) -> Poll<Self::Output> {
        ready!(self.event.poll_done(task));
        Poll::Ready(self.get_mut().finish())
    }
}

impl<B, K> Unpin for PendingMap<B, K> {}

impl<B, K> fmt::Debug for PendingMap<B, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PendingMap").field(&self.event).finish()
    }
}
