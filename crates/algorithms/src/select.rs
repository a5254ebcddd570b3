//! Keeping some of the elements, in order.

use clasp::{Error, Result, Span, SpanMut};

use crate::kernels::Family;
use crate::operands::{Operands, Owned};
use crate::{Algorithms, Inputs, Scalar, Value};

impl Algorithms {
    /// Copies the elements for which `predicate` holds to the start of `out`, in order, and returns
    /// how many they are.
    ///
    /// The rest of `out` stays as it is. It is an error if they do not all fit.
    pub fn select<T: Scalar>(
        &self,
        x: &impl Span<T>,
        out: &mut impl SpanMut<T>,
        predicate: impl FnOnce(Value<T>) -> Value<bool>,
    ) -> Result<usize> {
        self.select_map(Owned(x.slice(..)), out, |x| (predicate(x), x))
    }

    /// [`select`](Self::select) over any inputs: `f` gives whether to keep a place, and what to
    /// write for it.
    ///
    /// ```
    /// # fn f(algorithms: clasp_algorithms::Algorithms, mut x: clasp::Buffer<f32>, mut places: clasp::Buffer<u64>) -> clasp::Result<()> {
    /// let count = algorithms.select_map((&x, 0..x.len()), &mut places, |(x, i)| (x.is_nan(), i))?;
    /// # Ok(()) }
    /// ```
    pub fn select_map<I: Inputs, T: Scalar>(
        &self,
        inputs: I,
        out: &mut impl SpanMut<T>,
        f: impl FnOnce(I::Values) -> (Value<bool>, Value<T>),
    ) -> Result<usize> {
        let operands = Operands::filtering(inputs, f)?.adding::<u64>()?;
        let (len, room) = (operands.len()?, out.checked_len()?);
        let job = self.job(Family::Select, self.tuning.select, &[], operands)?;

        // A work-item fills a whole word of marks in each step.
        let (geometry, step) = (job.geometry, job.geometry.group * 32);
        let chunks = geometry.cut(len, step);
        let mut marks = self.scratch.borrow::<u32>(len.div_ceil(step).max(1) * geometry.group)?;
        let mut totals = self.scratch.borrow::<u64>(chunks.count)?;
        let (out, len, each) = (out.slice_mut(..).with_offset(), &chunks.len, &chunks.each);
        // SAFETY: each group has its own marks and total. It writes as many elements as it marked,
        // after those of the groups before it, and only if all of them fit.
        unsafe {
            job.launch("mark", chunks.count, &[&marks.write(), &totals.write(), len, each])?;
            let (room, marks, totals) = (room as u64, marks.read(), totals.read());
            job.launch("pack", chunks.count, &[&out, &room, &marks, &totals, len, each])?;
        }
        match self.queue.to_vec(&totals.read())?.iter().sum::<u64>() as usize {
            kept if kept <= room => Ok(kept),
            kept => Err(Error::OutOfBounds { what: "the selection", range: 0..kept, len: room }),
        }
    }
}
