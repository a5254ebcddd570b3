//! Page-locked host memory.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::{fmt, slice};

use bytemuck::Pod;

use super::element_size;
use crate::driver::{Context, Error, Result};
use crate::objects::Queue;
use crate::submit::PinnedBlock;
use crate::transfer::Engine;

/// Host memory that a device reads and writes directly, at the full speed of its link.
///
/// It is a slice, and any transfer in its context recognises it, or a part of it. Pinning is slow,
/// so make one and use it many times.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let queue = Queue::new(&Context::new(&Device::best()?)?)?;
/// let mut host = Pinned::<f32>::zeroed(&queue, 1 << 20)?;
/// let mut buffer = Buffer::zeroed(&queue, host.len())?;
/// host.fill(1.5);
/// let upload = queue.write_async(&mut buffer, host)?;
/// host = upload.wait()?;
/// # Ok(())
/// # }
/// ```
pub struct Pinned<T> {
    block: Registered,
    len: usize,
    capacity: usize,
    element: PhantomData<T>,
}

/// A block that the context's transfers know to be pinned.
struct Registered {
    block: Option<PinnedBlock>,
    start: *mut u8,
    context: Context,
}

// SAFETY: `start` points into the block, which is owned as a `Box` owns its memory.
unsafe impl Send for Registered {}
// SAFETY: as above.
unsafe impl Sync for Registered {}

impl<T: Pod> Pinned<T> {
    /// Pins `len` zeros.
    pub fn zeroed(queue: &Queue, len: usize) -> Result<Self> {
        let bytes = queue.context().allocation_size(len, element_size::<T>())?;
        Ok(Self {
            block: Registered::zeroed(queue, bytes, align_of::<T>())?,
            len,
            capacity: len,
            element: PhantomData,
        })
    }

    /// Pins a copy of `data`.
    pub fn from_slice(queue: &Queue, data: &[T]) -> Result<Self> {
        let mut pinned = Self::zeroed(queue, data.len())?;
        pinned.copy_from_slice(data);
        Ok(pinned)
    }

    /// Makes the slice this long, for a last, short transfer. It can grow back to the length that it
    /// was made with, and the elements beyond its end keep their values.
    pub fn set_len(&mut self, len: usize) -> Result<()> {
        if len > self.capacity {
            return Err(Error::OutOfBounds {
                what: "the range",
                range: 0..len,
                len: self.capacity,
            });
        }
        self.len = len;
        Ok(())
    }
}

impl Registered {
    fn zeroed(queue: &Queue, bytes: usize, alignment: usize) -> Result<Self> {
        let (context, engine) = (queue.context(), Engine::of(queue.context())?);
        context.unset_events().before_allocating(bytes);
        let block =
            PinnedBlock::new(context, engine.queue(context, queue.device())?, bytes.max(1))?;
        let start = block.start;
        engine.add_pinned(start, bytes);
        let registered = Self { block: Some(block), start, context: context.clone() };
        if start.addr() % alignment != 0 {
            let (what, offset) = ("the pinned memory", start.addr());
            return Err(Error::Misaligned { what, offset, alignment });
        }
        // SAFETY: the block has that many bytes.
        unsafe { start.write_bytes(0, bytes) };
        Ok(registered)
    }
}

impl Drop for Registered {
    fn drop(&mut self) {
        let _ = Engine::of(&self.context).map(|engine| engine.remove_pinned(self.start));
        self.context.unset_events().put_off(self.block.take());
    }
}

impl<T: Pod> Deref for Pinned<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the block is owned, aligned, initialised and this long.
        unsafe { slice::from_raw_parts(self.block.start.cast(), self.len) }
    }
}

impl<T: Pod> DerefMut for Pinned<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`.
        unsafe { slice::from_raw_parts_mut(self.block.start.cast(), self.len) }
    }
}

impl<T: Pod> AsRef<[T]> for Pinned<T> {
    fn as_ref(&self) -> &[T] {
        self
    }
}

impl<T: Pod> AsMut<[T]> for Pinned<T> {
    fn as_mut(&mut self) -> &mut [T] {
        self
    }
}

impl<T> fmt::Debug for Pinned<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pinned<{}>(len {})", std::any::type_name::<T>(), self.len)
    }
}
