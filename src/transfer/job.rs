//! One transfer, checked: its call to the driver, and its division into parts.

use super::Stores;
use crate::driver::{Context, Error, Result};
use crate::submit::{Layout, Place, RawCommand, Shape, call};
use crate::sys::raw::cl_mem;
use crate::sys::{self, MemObjectType};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Direction {
    Upload,
    Download,
}

/// A slice on the host, without its type or lifetime.
#[derive(Clone, Copy)]
pub(crate) struct HostMemory {
    start: *mut u8,
    bytes: usize,
    element: usize,
    direction: Direction,
    fresh: bool,
}

impl HostMemory {
    #[inline]
    fn new(start: *mut u8, bytes: usize, element: usize, direction: Direction) -> Self {
        Self { start, bytes, element, direction, fresh: false }
    }

    pub(crate) fn source<T>(data: &[T]) -> Self {
        Self::new(
            data.as_ptr().cast_mut().cast(),
            size_of_val(data),
            size_of::<T>(),
            Direction::Upload,
        )
    }

    pub(crate) fn target<T>(data: &mut [T]) -> Self {
        let bytes = size_of_val(data);
        Self::new(data.as_mut_ptr().cast(), bytes, size_of::<T>(), Direction::Download)
    }

    /// A target that was just allocated.
    pub(crate) fn fresh<T>(data: &mut [T]) -> Self {
        Self { fresh: true, ..Self::target(data) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Job {
    pub(crate) object: cl_mem,
    /// The start of the memory that stands in for `object`.
    #[cfg(feature = "usm")]
    pub(super) unified: Option<crate::submit::unified::Address>,
    pub(crate) shape: Shape,
    /// The first byte of the box on the host, and the pitches there.
    pub(crate) host: *mut u8,
    pub(crate) pitch: [usize; 2],
    pub(crate) direction: Direction,
    /// The host memory was just allocated.
    fresh: bool,
}

// SAFETY: a job only describes memory; whoever runs it vouches for that memory.
unsafe impl Send for Job {}
// SAFETY: as above.
unsafe impl Sync for Job {}

impl Job {
    /// Checks what the driver cannot: that the host's slice has the length that `place` needs.
    #[inline]
    pub(crate) fn new(place: Place<'_>, host: HostMemory) -> Result<Self> {
        let HostMemory { start, bytes, element, direction, fresh } = host;
        place.memory.check_host_may(direction == Direction::Upload)?;
        let (object, shape) = place.resolved();
        let (offset, pitch, needed) = match place.host {
            Some(layout) => (layout.offset, layout.pitch, layout.bytes),
            None => (0, shape.packed(), shape.bytes()),
        };
        if bytes != needed {
            let (host, device) = (bytes / element, needed / element);
            return Err(match direction {
                Direction::Upload => Error::LengthMismatch { source: host, target: device },
                Direction::Download => Error::LengthMismatch { source: device, target: host },
            });
        }
        Ok(Self {
            object,
            #[cfg(feature = "usm")]
            unified: place.memory.unified.as_ref().map(|it| it.start),
            shape,
            host: start.wrapping_add(offset),
            pitch,
            direction,
            fresh,
        })
    }

    /// OpenCL needs host memory that is aligned to an image's pixels, and some drivers need no gaps.
    #[inline]
    pub(crate) fn check_host(&self, context: &Context) -> Result<()> {
        if context.quirks().ignores_host_pitches && self.runs().nth(1).is_some() {
            let text = "this driver ignores gaps between rows on the host; use a blocking transfer";
            return Err(Error::Unsupported(text.into()));
        }
        match (self.host.addr(), self.shape.alignment()) {
            (offset, alignment) if offset & (alignment - 1) == 0 => Ok(()),
            (offset, alignment) => {
                Err(Error::Misaligned { what: "the host's pixels", offset, alignment })
            }
        }
    }

    /// # Safety
    /// The object is live, and the host memory is the job's until the command has ended.
    pub(super) unsafe fn enqueue(&self, c: RawCommand) -> sys::Result<()> {
        let Self { object, shape, pitch: [row, slice], .. } = *self;
        let (at, size, host) = (shape.origin.as_ptr(), shape.size.as_ptr(), self.host.cast());
        // Reading and writing take the same arguments.
        macro_rules! either {
            ($write:ident / $read:ident($($place:expr),*)) => {
                match self.direction {
                    Direction::Upload => call!(c.$write(object, c.blocking, $($place,)* host)),
                    Direction::Download => call!(c.$read(object, c.blocking, $($place,)* host)),
                }
            };
        }
        let (offset, zero) = (shape.origin[0], [0; 3].as_ptr());
        // SAFETY: `new` checked the box against the host memory, and `Place` against the object.
        unsafe {
            #[cfg(feature = "usm")]
            if let Some(start) = self.unified {
                let is_source = self.direction == Direction::Download;
                return start.plus(offset).copy(c, is_source, host, shape.size[0]);
            }
            match shape.layout {
                Layout::Linear => {
                    either!(enqueue_write_buffer / enqueue_read_buffer(offset, shape.size[0]))
                }
                Layout::Rect([own_row, own_slice]) => either!(
                    enqueue_write_buffer_rect
                        / enqueue_read_buffer_rect(at, zero, size, own_row, own_slice, row, slice)
                ),
                Layout::Image(kind) => {
                    let slice = match kind {
                        MemObjectType::IMAGE3D | MemObjectType::IMAGE2D_ARRAY => slice,
                        MemObjectType::IMAGE1D_ARRAY => row,
                        _ => 0,
                    };
                    either!(enqueue_write_image / enqueue_read_image(at, size, row, slice))
                }
            }
        }
    }

    /// The largest box of at most `most` bytes, but at least one unit, that follows the first `done`
    /// bytes of the job.
    pub(super) fn part(mut self, done: usize, most: usize) -> Self {
        let strides = [self.shape.unit, self.pitch[0], self.pitch[1]];
        let (mut skipped, mut room) = (done / self.shape.unit, most / self.shape.unit);
        for (axis, stride) in strides.into_iter().enumerate() {
            let size = self.shape.size[axis];
            let at = skipped % size;
            self.shape.origin[axis] += at;
            self.shape.size[axis] = room.clamp(1, size - at);
            self.host = self.host.wrapping_add(at * stride);
            // Only whole rows make up a slice, and only whole slices a block.
            (skipped, room) = (skipped / size, if at == 0 { room / size } else { 0 });
        }
        self
    }

    /// Whether the host's pages are yet to be faulted in. Allocators reuse smaller blocks.
    pub(super) fn is_fresh(&self) -> bool {
        self.fresh && self.shape.bytes() >= 32 * super::MIB
    }

    /// A target that fits in the cache is best left there, and a new page is there from being cleared.
    pub(super) fn stores(&self) -> Stores {
        if self.fresh || self.shape.bytes() <= 32 * super::MIB {
            Stores::Cached
        } else {
            Stores::Streamed
        }
    }

    /// The same transfer with `slot` in place of the host memory.
    pub(crate) fn through(self, slot: *mut u8) -> Self {
        Self { host: slot, pitch: self.shape.packed(), ..self }
    }

    /// Copies between the host memory and the same box, packed at `device`, in the job's direction.
    ///
    /// # Safety
    /// Both are valid for the box, and no other thread uses the one that is written.
    pub(crate) unsafe fn copy(&self, device: *mut u8, stores: Stores) {
        for (host, packed, bytes) in self.runs() {
            // SAFETY: passed on to the caller.
            unsafe {
                match self.direction {
                    Direction::Upload => stores.copy(host, device.add(packed), bytes),
                    Direction::Download => stores.copy(device.add(packed), host, bytes),
                }
            }
        }
    }

    /// After a failure a driver may have read memory that was never written, so this zeroes the target.
    ///
    /// # Safety
    /// The host memory is valid, and nothing else uses it.
    pub(super) unsafe fn hide_after_failure(&self, context: &Context) {
        if self.direction == Direction::Download && context.health().check().is_err() {
            // SAFETY: passed on to the caller.
            self.runs().for_each(|(host, _, bytes)| unsafe { host.write_bytes(0, bytes) });
        }
    }

    /// Each run of bytes on the host: its start, its offset in the packed box, and its length.
    fn runs(&self) -> impl Iterator<Item = (*mut u8, usize, usize)> {
        let ([_, height, depth], packed) = (self.shape.size, self.shape.packed());
        let gapless = (height == 1 || self.pitch[0] == packed[0])
            && (depth == 1 || self.pitch[1] == packed[1]);
        let (runs, run) =
            if gapless { (1, self.shape.bytes()) } else { (height * depth, packed[0]) };
        (0..runs).filter(move |_| run > 0).map(move |index| {
            let offset = index % height * self.pitch[0] + index / height * self.pitch[1];
            (self.host.wrapping_add(offset), index * run, run)
        })
    }
}
