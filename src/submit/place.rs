//! A checked part of a memory object, without its element type.

use std::ops::Range;
use std::sync::Arc;

use super::Memory;
use crate::driver::{Error, Result};
use crate::sys::MemObjectType;
use crate::sys::raw::cl_mem;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    Linear,
    /// With the buffer's row and slice pitch.
    Rect([usize; 2]),
    Image(MemObjectType),
}

/// A box within an object, in units of bytes for a buffer and pixels for an image.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) layout: Layout,
    pub(crate) origin: [usize; 3],
    pub(crate) size: [usize; 3],
    pub(crate) unit: usize,
}

/// Where the box lies in host memory that holds more than the box, in bytes.
#[derive(Clone, Copy)]
pub(crate) struct HostLayout {
    pub(crate) offset: usize,
    pub(crate) pitch: [usize; 2],
    pub(crate) bytes: usize,
}

/// Its shape lies within its memory, so no arithmetic on it overflows.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub(crate) memory: &'a Arc<Memory>,
    pub(crate) shape: Shape,
    pub(crate) host: Option<HostLayout>,
    /// It is meant to share its bytes with another argument of a launch.
    pub(crate) in_place: bool,
}

impl Shape {
    #[inline]
    pub(crate) fn linear(offset: usize, bytes: usize) -> Self {
        Self { layout: Layout::Linear, origin: [offset, 0, 0], size: [bytes, 1, 1], unit: 1 }
    }

    #[inline]
    pub(crate) fn row_bytes(&self) -> usize {
        self.size[0] * self.unit
    }

    /// The pitches of the box with no gaps.
    #[inline]
    pub(crate) fn packed(&self) -> [usize; 2] {
        [self.row_bytes(), self.row_bytes() * self.size[1]]
    }

    #[inline]
    pub(crate) fn bytes(&self) -> usize {
        self.packed()[1] * self.size[2]
    }

    /// What the driver needs of a host address: that of a pixel, or of a channel if it has three.
    #[inline]
    pub(crate) fn alignment(&self) -> usize {
        1 << self.unit.trailing_zeros()
    }

    /// The pitches within a buffer.
    pub(crate) fn pitch(&self) -> [usize; 2] {
        if let Layout::Rect(pitch) = self.layout { pitch } else { self.packed() }
    }
}

impl<'a> Place<'a> {
    #[inline]
    pub(crate) fn new(memory: &'a Arc<Memory>, shape: Shape) -> Self {
        Self { memory, shape, host: None, in_place: false }
    }

    #[inline]
    pub(crate) fn whole(memory: &'a Arc<Memory>) -> Self {
        Self::new(memory, Shape::linear(0, memory.bytes))
    }

    /// The handle and shape to give the driver. Whatever is a run of a buffer's bytes is addressed
    /// through the root, because OpenCL leaves it undefined to use an object and its parts at once.
    #[inline]
    pub(crate) fn resolved(&self) -> (cl_mem, Shape) {
        let mut shape = self.shape;
        match shape.layout {
            Layout::Image(MemObjectType::IMAGE1D_BUFFER) => {
                shape = Shape::linear(shape.origin[0] * shape.unit, shape.bytes());
            }
            Layout::Image(_) => return (self.memory.raw(), shape),
            Layout::Linear | Layout::Rect(_) => {}
        }
        shape.origin[0] += self.memory.offset;
        (self.memory.root().raw(), shape)
    }

    /// Narrows it, seen as a grid of cells of `cell` units, to `ranges`.
    pub(crate) fn select(
        mut self,
        grid: [usize; 3],
        cell: usize,
        ranges: [Range<usize>; 3],
    ) -> Result<Self> {
        const AXES: [&str; 3] = ["the range", "the range of rows", "the range of layers"];
        for (axis, range) in ranges.into_iter().enumerate() {
            if range.start > range.end || range.end > grid[axis] {
                return Err(Error::OutOfBounds { what: AXES[axis], range, len: grid[axis] });
            }
            let scale = if axis == 0 { cell } else { 1 };
            self.shape.origin[axis] += range.start * scale;
            self.shape.size[axis] = range.len() * scale;
        }
        Ok(self)
    }

    /// Puts the box at `origin` in a host grid of cells of `cell` bytes.
    pub(crate) fn in_host(
        mut self,
        grid: [usize; 3],
        origin: [usize; 3],
        cell: usize,
    ) -> Result<Self> {
        let [row, slice, bytes] = pitches("the host grid's size in bytes", grid, cell)?;
        let size = [self.shape.row_bytes() / cell, self.shape.size[1], self.shape.size[2]];
        for axis in 0..3 {
            let range = origin[axis]..origin[axis].saturating_add(size[axis]);
            if range.end > grid[axis] {
                let (what, len) = ("the range in the host grid", grid[axis]);
                return Err(Error::OutOfBounds { what, range, len });
            }
        }
        let offset = match self.shape.bytes() {
            0 => 0,
            _ => origin[0] * cell + origin[1] * row + origin[2] * slice,
        };
        self.host = Some(HostLayout { offset, pitch: [row, slice], bytes });
        Ok(self)
    }

    /// The bytes of the root allocation that it covers, in ascending runs.
    fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let base = self.memory.offset;
        let shape = match self.shape.layout {
            Layout::Image(_) => Shape::linear(0, self.memory.bytes),
            _ => self.shape,
        };
        let ([x, y, z], [width, height, depth]) = (shape.origin, shape.size);
        let [row, slice] = shape.pitch();
        (0..height * depth).map(move |index| {
            let start = base + x + (y + index % height) * row + (z + index / height) * slice;
            start..start + width
        })
    }

    /// Refuses a copy to `target` that would overwrite its own source. Neither may be empty.
    pub(crate) fn check_disjoint(&self, target: &Self) -> Result<()> {
        if !std::ptr::eq(self.memory.root(), target.memory.root()) {
            return Ok(());
        }
        let mut targets = target.runs().peekable();
        for source in self.runs() {
            while targets.next_if(|target| target.end <= source.start).is_some() {}
            if let Some(target) = targets.next_if(|target| target.start < source.end) {
                return Err(Error::Overlap { source, target });
            }
        }
        Ok(())
    }
}

/// The size in bytes of a row, a slice and the whole of a grid.
pub(crate) fn pitches(what: &'static str, grid: [usize; 3], cell: usize) -> Result<[usize; 3]> {
    let (mut pitches, mut pitch) = ([0; 3], cell);
    for axis in 0..3 {
        let (size, limit) = (pitch as u128 * grid[axis] as u128, isize::MAX as u64);
        if size > u128::from(limit) {
            return Err(Error::TooLarge { what, size, limit });
        }
        pitch = size as usize;
        pitches[axis] = pitch;
    }
    Ok(pitches)
}
