//! Reuse of buffers.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, Mutex};

use bytemuck::Pod;

use super::{Buffer, create, element_size};
use crate::driver::{Result, lock};
use crate::objects::Queue;
use crate::submit::{Memory, Place};
use crate::sys::MemFlags;

/// Hands out ordinary buffers, and keeps their memory when they are dropped, for the next buffer of
/// the same size in bytes. Clones are the same pool.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let queue = Queue::new(&Context::new(&Device::best()?)?)?;
/// let pool = BufferPool::new(&queue, 256 << 20);
/// for frame in 0..100 {
///     let input = pool.from_slice(&[frame; 1024])?; // allocates once
/// }
/// # Ok(())
/// # }
/// ```
#[derive(Clone)]
pub struct BufferPool {
    queue: Queue,
    shelf: Arc<Mutex<Shelf>>,
}

#[derive(Default)]
struct Shelf {
    limit: usize,
    bytes: usize,
    returns: u64,
    by_age: BTreeMap<u64, Arc<Memory>>,
    by_size: BTreeSet<(usize, u64)>,
}

// Inline, so that only a program that has a pool compiles its trees.
impl Shelf {
    #[inline]
    fn remove(&mut self, age: u64) -> Option<Arc<Memory>> {
        let memory = self.by_age.remove(&age)?;
        self.by_size.remove(&(memory.bytes, age));
        self.bytes -= memory.bytes;
        Some(memory)
    }

    #[inline]
    fn take(&mut self, bytes: usize) -> Option<Arc<Memory>> {
        let &(_, age) = self.by_size.range((bytes, 0)..=(bytes, u64::MAX)).next()?;
        self.remove(age)
    }

    /// Gives back what no longer fits, to be released outside the lock.
    #[inline]
    fn put(&mut self, memory: Arc<Memory>) -> Vec<Arc<Memory>> {
        if memory.bytes > self.limit || memory.bytes == 0 {
            return vec![memory];
        }
        let mut evicted = Vec::new();
        while let (true, Some(&oldest)) =
            (self.limit - self.bytes < memory.bytes, self.by_age.keys().next())
        {
            evicted.extend(self.remove(oldest));
        }
        self.returns += 1;
        self.bytes += memory.bytes;
        self.by_size.insert((memory.bytes, self.returns));
        self.by_age.insert(self.returns, memory);
        evicted
    }
}

impl BufferPool {
    /// A pool that keeps at most `limit` bytes idle, letting the oldest go first. Buffers get their
    /// contents through `queue`.
    #[inline]
    pub fn new(queue: &Queue, limit: usize) -> Self {
        Self {
            queue: queue.clone(),
            shelf: Arc::new(Mutex::new(Shelf { limit, ..Shelf::default() })),
        }
    }

    /// As [`Buffer::zeroed`].
    pub fn zeroed<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        self.lend(len, None)
    }

    /// As [`Buffer::from_slice`].
    pub fn from_slice<T: Pod>(&self, data: &[T]) -> Result<Buffer<T>> {
        self.lend(data.len(), Some(bytemuck::cast_slice(data)))
    }

    /// How many bytes wait to be used again.
    #[inline]
    pub fn idle_bytes(&self) -> usize {
        lock(&self.shelf).bytes
    }

    /// Releases the idle buffers.
    #[inline]
    pub fn clear(&self) {
        let mut shelf = lock(&self.shelf);
        let empty = Shelf { limit: shelf.limit, ..Shelf::default() };
        let _idle = std::mem::replace(&mut *shelf, empty);
        drop(shelf);
    }

    fn lend<T: Pod>(&self, len: usize, data: Option<&[u8]>) -> Result<Buffer<T>> {
        let bytes = self.queue.context().allocation_size(len, element_size::<T>())?;
        let memory = self.initialised(bytes, data)?;
        let mut buffer = Buffer::new(memory.clone());
        let shelf = Arc::downgrade(&self.shelf);
        buffer.loan = Some(Loan(Some(Box::new(move || {
            if let Some(shelf) = shelf.upgrade() {
                let _evicted = lock(&shelf).put(memory);
            }
        }))));
        Ok(buffer)
    }

    #[inline]
    fn initialised(&self, bytes: usize, data: Option<&[u8]>) -> Result<Arc<Memory>> {
        let idle = lock(&self.shelf).take(bytes);
        match idle {
            // Sub-buffers and forgotten maps outlive their buffer.
            Some(memory)
                if Arc::strong_count(&memory) == 1 && memory.check_unmapped(true).is_ok() =>
            {
                create::initialise(&self.queue, Place::whole(&memory), data).map(|()| memory)
            }
            _ => create::buffer(&self.queue, bytes, data, MemFlags::READ_WRITE),
        }
    }
}

/// Returns a buffer's memory to its pool.
pub(super) struct Loan(Option<Box<dyn FnOnce() + Send + Sync + UnwindSafe + RefUnwindSafe>>);

impl Loan {
    pub(super) fn cancel(mut self) {
        self.0 = None;
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(give_back) = self.0.take() {
            give_back();
        }
    }
}

impl fmt::Debug for BufferPool {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shelf = lock(&self.shelf);
        write!(f, "BufferPool({} of {} bytes idle)", shelf.bytes, shelf.limit)
    }
}
