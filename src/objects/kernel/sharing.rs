//! Arguments that lie in one allocation.
//!
//! OpenCL lets a kernel take one object for several parameters, or sub-buffers that do not overlap.
//! If one is written, any other mix is undefined.

use std::ops::Range;
use std::ptr;

use smallvec::SmallVec;

use super::args::{Arg, Kind, MemoryArg};
use crate::driver::Result;

/// A memory argument, with the bytes of the allocation that the object for it must cover.
pub(super) struct Neighbour<'a> {
    pub(super) parameter: usize,
    arg: &'a MemoryArg<'a>,
    pub(super) window: Range<usize>,
}

/// The memory arguments in the same allocation as `arg`, itself included.
pub(super) fn neighbours<'a>(
    arg: &MemoryArg<'_>,
    args: &'a [Arg<'a>],
) -> Result<SmallVec<[Neighbour<'a>; 2]>> {
    let (root, mut group, mut parameter) = (arg.memory.root(), SmallVec::new(), 0);
    for other in args {
        match &other.kind {
            Kind::Memory(arg) if ptr::eq(arg.memory.root(), root) => {
                group.push(Neighbour { parameter, arg, window: arg.in_root() });
            }
            _ => {}
        }
        parameter += other.parameters();
    }
    let is_contested = group.len() > 1 && group.iter().any(|it: &Neighbour<'_>| it.arg.writes);
    let root_will_do = group.iter().all(|it| it.arg.can_start_at(0));
    for Neighbour { arg, window, .. } in &mut group {
        match is_contested {
            true if root_will_do => *window = 0..root.bytes,
            true if arg.with_offset => {
                window.start -= window.start % root.context().sub_buffer_alignment()?;
            }
            false if arg.with_offset => *window = 0..root.bytes,
            false if arg.offset == 0 => window.end = window.start + arg.memory.bytes,
            _ => {}
        }
    }
    if is_contested && !root_will_do {
        merge(&mut group);
    }
    Ok(group)
}

/// Gives windows that overlap one that covers them all, where their arguments can take that.
fn merge(mut rest: &mut [Neighbour<'_>]) {
    rest.sort_unstable_by_key(|it| (it.window.start, it.parameter));
    while let Some(mut all) = rest.first().map(|first| first.window.clone()) {
        let mut count = 1;
        while rest.get(count).is_some_and(|next| next.window.start < all.end) {
            all.end = all.end.max(rest[count].window.end);
            count += 1;
        }
        let (run, later) = rest.split_at_mut(count);
        let able = run.iter_mut().filter(|it| it.arg.can_start_at(all.start));
        able.for_each(|it| it.window = all.clone());
        rest = later;
    }
}

impl Neighbour<'_> {
    /// Whether the two cannot be passed together.
    pub(super) fn collides_with(&self, other: &Self) -> bool {
        let overlap = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start) < a.end.min(b.end);
        let (a, b) = (self.arg, other.arg);
        let is_meant = a.in_place && b.in_place && a.in_root() == b.in_root();
        (self.parameter != other.parameter && (a.writes || b.writes))
            && ((overlap(&a.in_root(), &b.in_root()) && !is_meant)
                || (self.window != other.window && overlap(&self.window, &other.window)))
    }
}

impl MemoryArg<'_> {
    /// Whether the kernel finds it in an object that starts at this byte of the allocation.
    fn can_start_at(&self, start: usize) -> bool {
        self.image.is_none() && (self.with_offset || self.in_root().start == start)
            || self.memory.svm_pointer().is_some()
    }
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
