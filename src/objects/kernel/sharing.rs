//! Arguments that lie in one allocation.
//!
//! OpenCL lets a kernel take one object for several parameters, or sub-buffers that do not overlap.
//! If one is written, any other mix is undefined.

use std::ops::Range;
use std::ptr;

use super::args::{Arg, Kind, MemoryArg};
use crate::driver::Result;

/// The memory arguments in the same allocation as `arg`, itself included, with their parameters.
pub(super) fn neighbours<'a>(
    arg: &MemoryArg<'_>,
    args: &'a [Arg<'a>],
) -> impl Iterator<Item = (usize, &'a MemoryArg<'a>)> + Clone {
    let root = ptr::from_ref(arg.memory.root());
    let numbered = args.iter().scan(0, |next, arg| {
        let index = *next;
        *next += arg.parameters();
        Some((index, arg))
    });
    numbered.filter_map(move |(index, other)| match &other.kind {
        Kind::Memory(other) if ptr::eq(other.memory.root(), root) => Some((index, other)),
        _ => None,
    })
}

/// The bytes of the allocation that the object for `arg` must cover.
pub(super) fn window(arg: &MemoryArg<'_>, args: &[Arg<'_>]) -> Result<Range<usize>> {
    let (own, whole) = (arg.in_root(), 0..arg.memory.root().bytes);
    let mut group = neighbours(arg, args).map(|(_, other)| other);
    let root_will_do = |arg: &MemoryArg<'_>| {
        arg.image.is_none() && (arg.with_offset || arg.in_root().start == 0)
            || arg.memory.svm_pointer().is_some()
    };
    let is_contested = group.clone().count() > 1 && group.clone().any(|other| other.writes);
    Ok(match is_contested {
        true if group.all(root_will_do) => whole,
        true if arg.with_offset => {
            own.start - own.start % arg.memory.context().sub_buffer_alignment()?..own.end
        }
        false if arg.with_offset => whole,
        false if arg.offset == 0 => own.start..own.start + arg.memory.bytes,
        _ => own,
    })
}

/// Whether the two cannot be passed together.
pub(super) fn collide(a: &MemoryArg<'_>, b: &MemoryArg<'_>, args: &[Arg<'_>]) -> Result<bool> {
    let overlap = |a: Range<usize>, b: Range<usize>| a.start.max(b.start) < a.end.min(b.end);
    if !(a.writes || b.writes) {
        return Ok(false);
    }
    let is_meant = a.in_place && b.in_place && a.in_root() == b.in_root();
    let (a_window, b_window) = (window(a, args)?, window(b, args)?);
    Ok((overlap(a.in_root(), b.in_root()) && !is_meant)
        || (a_window != b_window && overlap(a_window, b_window)))
}

impl Arg<'_> {
    /// How many of the kernel's parameters it fills.
    #[inline]
    pub(super) fn parameters(&self) -> usize {
        match &self.kind {
            Kind::Memory(arg) => 1 + usize::from(arg.with_offset),
            Kind::Indirect(_) => 0,
            _ => 1,
        }
    }
}
