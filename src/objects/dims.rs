//! Sizes and ranges in one to three dimensions.

use std::ops::{Bound, Range, RangeBounds};

use crate::driver::Sealed;

/// One to three numbers: a `usize`, or an array of `usize`, `u32` or `i32` with the width first.
pub trait Dims: Copy + Sealed {
    #[doc(hidden)]
    const COUNT: usize;

    /// The numbers, with `rest` for the dimensions that it lacks.
    #[doc(hidden)]
    fn padded(self, rest: usize) -> [usize; 3];
}

impl Sealed for usize {}
impl Dims for usize {
    const COUNT: usize = 1;

    #[inline]
    fn padded(self, rest: usize) -> [usize; 3] {
        [self, rest, rest]
    }
}

macro_rules! dims {
    ($($number:ty),*) => {$(dims!(@each $number: 1 2 3);)*};
    (@each $number:ty: $($count:literal)*) => {$(
        impl Sealed for [$number; $count] {}
        impl Dims for [$number; $count] {
            const COUNT: usize = $count;

            #[inline]
            fn padded(self, rest: usize) -> [usize; 3] {
                // A negative number becomes one that every command refuses.
                let size = |number: &$number| usize::try_from(*number).unwrap_or(usize::MAX);
                std::array::from_fn(|axis| self.get(axis).map_or(rest, size))
            }
        }
    )*};
}

// Literals without a suffix are `i32`, as there is a choice.
dims!(usize, u32, i32);

/// A tuple of one to three ranges, columns first, such as `(2..5, ..)`.
///
/// A dimension that it lacks is taken whole.
pub trait Region {
    /// The ranges, with open ends closed by `size`.
    fn ranges(self, size: [usize; 3]) -> [Range<usize>; 3];
}

impl<X: RangeBounds<usize>> Region for (X,) {
    fn ranges(self, size: [usize; 3]) -> [Range<usize>; 3] {
        (self.0, .., ..).ranges(size)
    }
}

impl<X: RangeBounds<usize>, Y: RangeBounds<usize>> Region for (X, Y) {
    fn ranges(self, size: [usize; 3]) -> [Range<usize>; 3] {
        (self.0, self.1, ..).ranges(size)
    }
}

impl<X: RangeBounds<usize>, Y: RangeBounds<usize>, Z: RangeBounds<usize>> Region for (X, Y, Z) {
    fn ranges(self, size: [usize; 3]) -> [Range<usize>; 3] {
        [closed(self.0, size[0]), closed(self.1, size[1]), closed(self.2, size[2])]
    }
}

/// An end that saturates is out of bounds all the same, as nothing is `usize::MAX` long.
fn closed(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&start) => start.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&end) => end.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    start..end
}
