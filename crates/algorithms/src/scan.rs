//! Running totals.

use clasp::{KernelArg, Result, Slice, SliceMut, Span, SpanMut};

use crate::kernels::Family;
use crate::operands::{Operands, Owned};
use crate::programs::Setting::Flag;
use crate::scalar::{Class, type_of};
use crate::tuning::Chunks;
use crate::{Algorithms, Scalar, Value};

#[derive(Clone, Copy, PartialEq)]
enum Own {
    Included,
    Excluded,
}

impl Algorithms {
    /// Sets each element of `out` to the sum of `x` up to and including that place. Integers wrap.
    pub fn inclusive_scan<T: Scalar>(
        &self,
        x: &impl Span<T>,
        out: &mut impl SpanMut<T>,
    ) -> Result<()> {
        self.running_sums((out.slice_mut(..), x.slice(..)), Own::Included)
    }

    /// Sets each element of `out` to the sum of `x` before that place, so the first is 0.
    pub fn exclusive_scan<T: Scalar>(
        &self,
        x: &impl Span<T>,
        out: &mut impl SpanMut<T>,
    ) -> Result<()> {
        self.running_sums((out.slice_mut(..), x.slice(..)), Own::Excluded)
    }

    /// [`inclusive_scan`](Self::inclusive_scan) that overwrites its input.
    pub fn inclusive_scan_in_place<T: Scalar>(&self, data: &mut impl SpanMut<T>) -> Result<()> {
        self.running_sums(data.in_place(), Own::Included)
    }

    /// [`exclusive_scan`](Self::exclusive_scan) that overwrites its input.
    pub fn exclusive_scan_in_place<T: Scalar>(&self, data: &mut impl SpanMut<T>) -> Result<()> {
        self.running_sums(data.in_place(), Own::Excluded)
    }

    /// [`inclusive_scan`](Self::inclusive_scan) with `combine` in place of the sum. The rules are
    /// those of [`map_reduce`](Self::map_reduce).
    ///
    /// ```
    /// # fn f(algorithms: clasp_algorithms::Algorithms, mut x: clasp::Buffer<u32>, mut filled: clasp::Buffer<u32>) -> clasp::Result<()> {
    /// // Fills each gap with the last element that is not 0.
    /// algorithms.inclusive_scan_by(&x, &mut filled, 0, |a, b| b.ne(0).select(b, a))?;
    /// # Ok(()) }
    /// ```
    pub fn inclusive_scan_by<T: Scalar>(
        &self,
        x: &impl Span<T>,
        out: &mut impl SpanMut<T>,
        identity: T,
        combine: impl FnOnce(Value<T>, Value<T>) -> Value<T>,
    ) -> Result<()> {
        let operands = terms(x.slice(..))?.combining(identity, combine)?;
        self.scan(operands, out.slice_mut(..), Own::Included, false)
    }

    /// [`inclusive_scan_by`](Self::inclusive_scan_by) without each place's own element, so the
    /// first result is `identity`.
    pub fn exclusive_scan_by<T: Scalar>(
        &self,
        x: &impl Span<T>,
        out: &mut impl SpanMut<T>,
        identity: T,
        combine: impl FnOnce(Value<T>, Value<T>) -> Value<T>,
    ) -> Result<()> {
        let operands = terms(x.slice(..))?.combining(identity, combine)?;
        self.scan(operands, out.slice_mut(..), Own::Excluded, false)
    }

    fn running_sums<T: Scalar>(
        &self,
        (out, x): (SliceMut<'_, T>, Slice<'_, T>),
        own: Own,
    ) -> Result<()> {
        // The kernel adds whole vectors with `+`, which wraps only if they are unsigned.
        match type_of::<T>().class {
            Class::Signed => self.running_sums::<T::Bits>((out.cast(), x.cast()), own),
            _ => self.scan(terms(x)?.adding::<T>()?, out, own, true),
        }
    }

    fn scan<T: Scalar>(
        &self,
        mut operands: Operands<'_>,
        out: SliceMut<'_, T>,
        own: Own,
        adds: bool,
    ) -> Result<()> {
        let (len, geometry) = (out.checked_len()?, self.run_geometry::<T>());
        operands.declared.has_len(len)?;
        let streams = adds && len > self.tuning.cached_bytes / size_of::<T>();
        let settings = [("COMMUTES", Flag(adds)), ("ADDS", Flag(adds)), ("STREAMS", Flag(streams))];
        let job = self.job(Family::Scan, geometry, &settings, operands)?;
        let Chunks { count, each, len } = job.cut(len);
        let mut totals = self.scratch.borrow::<T>(count)?;
        let (out, inclusive) = (out.with_offset(), u32::from(own == Own::Included));
        let launch = |name, groups, totals: &dyn KernelArg| {
            // SAFETY: each group has one chunk, which it reads before it writes it. It writes its own
            // total in the first launch, and reads those before its own in the second.
            unsafe { job.launch(name, groups, &[&out, totals, &len, &each, &inclusive]) }
        };
        launch("total_chunks", (count - 1).max(1), &totals.write())?;
        launch("scan_chunks", count - 1, &totals.read())
    }
}

fn terms<T: Scalar>(x: Slice<'_, T>) -> Result<Operands<'_>> {
    Operands::mapping(Owned(x), |x| x)
}
