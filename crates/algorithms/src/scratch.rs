//! Device memory that calls borrow for what lies between their launches.
//!
//! A buffer goes back as soon as its commands are enqueued: clasp orders the next user's after them.

use std::marker::PhantomData;
use std::sync::Mutex;

use clasp::{Buffer, Error, Pod, Queue, Result, Slice, SliceMut, Span, SpanMut, info};

use crate::lock;

/// Small requests all get this much, so that they can share buffers.
const SMALLEST: usize = 1 << 16;

/// A call holds at most three.
const MOST_BUFFERS: usize = 8;

struct Idle {
    /// The one that was used last is at the end.
    buffers: Vec<Buffer<u8>>,
    limit: usize,
}

impl Idle {
    fn bytes(&self) -> usize {
        self.buffers.iter().map(Buffer::len).sum()
    }

    fn trim(&mut self) {
        self.buffers.retain(|buffer| buffer.len() <= self.limit);
        while self.buffers.len() > MOST_BUFFERS || self.bytes() > self.limit {
            self.buffers.remove(0);
        }
    }

    /// The smallest that is large enough. Without one, those that the request has outgrown by less
    /// than a factor of two are freed first.
    fn take(&mut self, bytes: usize) -> Option<Buffer<u8>> {
        let sizes = self.buffers.iter().map(Buffer::len).zip(0..);
        let best = sizes.filter(|&(size, _)| size >= bytes).min();
        if best.is_none() {
            self.buffers.retain(|buffer| buffer.len() < bytes / 2);
        }
        best.map(|(_, index)| self.buffers.remove(index))
    }
}

pub(crate) struct Scratch {
    queue: Queue,
    idle: Mutex<Idle>,
    largest_allocation: usize,
}

impl Scratch {
    pub(crate) fn new(queue: &Queue) -> Result<Self> {
        let size = |bytes: u64| usize::try_from(bytes).unwrap_or(usize::MAX);
        let limit = size(queue.device().info(info::device::GlobalMemSize)? / 8);
        let largest_allocation = size(queue.device().info(info::device::MaxMemAllocSize)?);
        let idle = Mutex::new(Idle { buffers: Vec::new(), limit });
        Ok(Self { queue: queue.clone(), idle, largest_allocation })
    }

    pub(crate) fn idle_bytes(&self) -> usize {
        lock(&self.idle).bytes()
    }

    pub(crate) fn set_limit(&self, bytes: usize) {
        let mut idle = lock(&self.idle);
        idle.limit = bytes;
        idle.trim();
    }

    /// Room for `len` elements, which hold whatever an earlier call left.
    pub(crate) fn borrow<T: Pod>(&self, len: usize) -> Result<Loan<'_, T>> {
        let (size, limit) = (len as u128 * size_of::<T>() as u128, self.largest_allocation as u64);
        if size > limit.into() {
            return Err(Error::TooLarge { what: "the scratch memory in bytes", size, limit });
        }
        let bytes = size as usize;
        let kept = lock(&self.idle).take(bytes);
        let buffer = kept.map_or_else(|| Buffer::zeroed(&self.queue, self.rounded(bytes)), Ok)?;
        Ok(Loan { scratch: self, buffer: Some(buffer), bytes, element: PhantomData })
    }

    /// Up to an eighth more, so that a slowly growing input does not allocate in every call.
    fn rounded(&self, bytes: usize) -> usize {
        let step = SMALLEST.max(1 << (bytes / 8).max(1).ilog2());
        bytes.max(1).div_ceil(step).saturating_mul(step).min(self.largest_allocation)
    }
}

pub(crate) struct Loan<'a, T> {
    scratch: &'a Scratch,
    buffer: Option<Buffer<u8>>,
    bytes: usize,
    element: PhantomData<T>,
}

impl<T: Pod> Loan<'_, T> {
    pub(crate) fn read(&self) -> Slice<'_, T> {
        Span::slice(self.buffer.as_ref().expect("only drop takes it"), ..self.bytes).cast()
    }

    pub(crate) fn write(&mut self) -> SliceMut<'_, T> {
        SpanMut::slice_mut(self.buffer.as_mut().expect("only drop takes it"), ..self.bytes).cast()
    }
}

impl<T> Drop for Loan<'_, T> {
    fn drop(&mut self) {
        let mut idle = lock(&self.scratch.idle);
        idle.buffers.extend(self.buffer.take());
        idle.trim();
    }
}
