//! Typed buffers.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Range, RangeBounds};
use std::sync::{Arc, Mutex};

use bytemuck::Pod;

use super::span::{check_elements, narrow, span};
use super::view::{Rect, View};
use super::{create, element_size, memory_object, pool};
use crate::driver::{Context, Error, HostError, Result, callbacks, lock};
use crate::objects::{Dims, Queue, Region};
use crate::submit::{Layout, Memory, Place, pitches};
use crate::sys::raw::cl_mem;
use crate::sys::{MemFlags, MemObjectType, info};

/// An array of `T` in device memory. It is always initialised, and freed when dropped.
///
/// Dropping it while commands still use it is fine: the driver frees it when they are done.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let queue = Queue::new(&Context::new(&Device::best()?)?)?;
/// let squares = Buffer::from_iter(&queue, (0..9).map(|n| n * n))?;
/// assert_eq!(queue.to_vec(&squares.slice(7..))?, [49, 64]);
/// // The middle column, with the buffer seen as 3 by 3.
/// assert_eq!(queue.to_vec(&squares.rect([3, 3], (1..2, ..)))?, [1, 16, 49]);
/// # Ok(())
/// # }
/// ```
pub struct Buffer<T> {
    pub(super) memory: Arc<Memory>,
    pub(super) loan: Option<pool::Loan>,
    element: PhantomData<T>,
}

impl<T: Pod> Buffer<T> {
    /// A buffer of `len` zeros.
    pub fn zeroed(queue: &Queue, len: usize) -> Result<Self> {
        Self::zeroed_with(queue, len, MemFlags::READ_WRITE)
    }

    /// A buffer that holds a copy of `data`. It blocks as [`Queue::write`] does.
    pub fn from_slice(queue: &Queue, data: &[T]) -> Result<Self> {
        Self::from_slice_with(queue, data, MemFlags::READ_WRITE)
    }

    /// A buffer that holds the items.
    pub fn from_iter(queue: &Queue, items: impl IntoIterator<Item = T>) -> Result<Self> {
        let items = items.into_iter();
        queue.context().allocation_size(items.size_hint().0, element_size::<T>())?;
        Self::from_slice(queue, &items.collect::<Vec<_>>())
    }

    /// [`zeroed`](Self::zeroed) with flags.
    ///
    /// `READ_ONLY` and `WRITE_ONLY` limit kernels, `HOST_READ_ONLY`, `HOST_WRITE_ONLY` and
    /// `HOST_NO_ACCESS` limit the host, and `ALLOC_HOST_PTR` asks for host memory. Others are an error.
    pub fn zeroed_with(queue: &Queue, len: usize, flags: MemFlags) -> Result<Self> {
        let bytes = queue.context().allocation_size(len, element_size::<T>())?;
        create::buffer(queue, bytes, None, flags).map(Self::new)
    }

    /// [`from_slice`](Self::from_slice) with flags, as for [`zeroed_with`](Self::zeroed_with).
    pub fn from_slice_with(queue: &Queue, data: &[T], flags: MemFlags) -> Result<Self> {
        let bytes = queue.context().allocation_size(data.len(), element_size::<T>())?;
        let data = Some(bytemuck::cast_slice(data));
        create::buffer(queue, bytes, data, flags).map(Self::new)
    }

    /// A buffer that lies in `host`, such as a `Vec`, and drops it when the driver is done with it.
    ///
    /// A device that shares the host's memory copies nothing. Others keep a copy. Kernels may
    /// take it only as types that `host` is aligned for: a `Vec<f32>` will not do for `float8`.
    pub fn from_host<H>(context: &Context, host: H, flags: MemFlags) -> Result<Self, HostError<H>>
    where
        H: AsMut<[T]> + Send + 'static,
    {
        // The elements may be inside `H`, so it must not move once they are borrowed.
        let home = Arc::new(Mutex::new(Some(host)));
        let data = lock(&home).as_mut().map_or(&mut [][..], H::as_mut) as *mut [T];
        let held = home.clone();
        let free = Box::new(|| callbacks::post(Box::new(|| drop(held))));
        let memory = create::check_flags(flags)
            .and_then(|()| context.allocation_size(data.len(), element_size::<T>()))
            .and_then(|bytes| {
                // SAFETY: `held` keeps the elements, and nothing touches their owner again.
                unsafe { Memory::over(context, data.cast(), bytes, flags, free) }
            });
        memory.map(Self::new).map_err(|error| HostError {
            error,
            host: lock(&home).take().expect("only an error takes the host memory back"),
        })
    }

    /// A buffer that shares a range of this one's memory, and keeps it alive.
    ///
    /// The range must start at a multiple of the device's base alignment, which the error names.
    pub fn sub_buffer(&self, range: impl RangeBounds<usize>) -> Result<Self> {
        let (_, shape) = narrow(self, range)?.resolved();
        let start = shape.origin[0];
        self.memory.sub_buffer_of_root(start..start + shape.bytes()).map(Self::new)
    }

    /// A rectangle or box, for commands that read. The buffer is seen as a grid of this width,
    /// height and perhaps depth, stored row by row.
    pub fn rect(&self, grid: impl Dims, region: impl Region) -> View<&Self, Rect> {
        View::new(&self.memory, self.rect_place(grid.padded(1), region))
    }

    /// [`rect`](Self::rect) for commands that write.
    pub fn rect_mut(&mut self, grid: impl Dims, region: impl Region) -> View<&mut Self, Rect> {
        View::new(&self.memory, self.rect_place(grid.padded(1), region))
    }

    fn rect_place(&self, grid: [usize; 3], region: impl Region) -> Result<Place<'_>> {
        rect_place(&self.memory, grid, element_size::<T>(), region.ranges(grid))
    }

    /// The same bytes as elements of another type. An error gives the buffer back.
    pub fn cast<U: Pod>(self) -> Result<Buffer<U>, HostError<Self>> {
        match check_elements::<U>(Place::whole(&self.memory)) {
            Ok(_) => Ok(Buffer { memory: self.memory, loan: self.loan, element: PhantomData }),
            Err(error) => Err(HostError { error, host: self }),
        }
    }

    /// Drops the buffer, and tells if that did not release it: because the driver refused, it is
    /// mapped, or a sub-buffer or an image still needs it.
    pub fn release(self) -> Result<()> {
        if let Some(loan) = self.loan {
            loan.cancel();
        }
        self.memory.release()
    }

    /// Adopts a handle, taking a reference of its own.
    ///
    /// # Safety
    /// `raw` is a live buffer of the library that [`Api::load`](crate::sys::Api::load) loads, and its
    /// contents are initialised. While the `Buffer` is mapped or a command uses it, nothing else uses
    /// its memory or its parent's: clasp does not know of other owners, other `Buffer`s from this handle included.
    pub unsafe fn from_raw(raw: cl_mem) -> Result<Self> {
        // SAFETY: passed on to the caller.
        let buffer = Self::new(Arc::new(unsafe { Memory::adopt(raw) }?));
        match buffer.info(info::mem::Type)? {
            MemObjectType::BUFFER => _ = check_elements::<T>(Place::whole(&buffer.memory))?,
            other => return Err(Error::Invalid(format!("the object is no buffer but {other:?}"))),
        }
        Ok(buffer)
    }

    pub(super) fn new(memory: Arc<Memory>) -> Self {
        Self { memory, loan: None, element: PhantomData }
    }
}

span!(Buffer);
memory_object!(Buffer);

fn rect_place(
    memory: &Arc<Memory>,
    grid: [usize; 3],
    element: usize,
    ranges: [Range<usize>; 3],
) -> Result<Place<'_>> {
    let [row, slice, bytes] = pitches("the grid's size in bytes", grid, element)?;
    if bytes > memory.bytes {
        let (range, len) = (0..bytes / element, memory.bytes / element);
        return Err(Error::OutOfBounds { what: "the grid", range, len });
    }
    let mut place = Place::whole(memory).select(grid, element, ranges)?;
    place.shape.layout = Layout::Rect([row, slice]);
    Ok(place)
}

impl<T: Pod> fmt::Debug for Buffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (element, flags) = (std::any::type_name::<T>(), self.memory.flags);
        write!(f, "Buffer<{element}>({:p}, len {}, {flags:?})", self.as_raw(), self.len())
    }
}
