//! Algorithms whose addresses come from data, and so must be checked.

use clasp::{Error, Local, Pod, Result, Span, SpanMut, Zeroable};

use crate::kernels::Family;
use crate::operands::{Operands, Owned};
use crate::programs::Setting;
use crate::scalar::{Class, type_of};
use crate::{Algorithms, Count, Inputs, Integer, Reduction, Value};

impl Algorithms {
    /// Sets each element of `out` to the element of `source` at the index in `indices` there.
    ///
    /// An index out of range is an error, so it blocks until all have been checked.
    pub fn gather<T: Pod, N: Integer>(
        &self,
        source: &impl Span<T>,
        indices: &impl Span<N>,
        out: &mut impl SpanMut<T>,
    ) -> Result<()> {
        let (source_len, len) = (source.checked_len()?, out.checked_len()?);
        let mut operands = Operands::mapping(Owned(indices.slice(..)), Value::cast::<u64>)?;
        operands.declared.has_len(len)?;
        if len > 0 {
            // Without its sign, a negative index is greater than any other.
            let greatest = self.reduce(Reduction::max(&indices.slice(..).cast::<N::Bits>()))?;
            check_index::<N>("the index", word(greatest), source_len)?;
        }
        let (word, words) = self.tuning.words_of::<T>()?;
        let settings = [("Word", Setting::Type(word)), ("WORDS", Setting::Number(words))];
        let job = self.job(Family::Gather, self.tuning.map, &settings, operands)?;
        let (out, source) = (out.slice_mut(..).with_offset(), source.slice(..).with_offset());
        let (groups, source_len, len) =
            (len.div_ceil(job.geometry.tile()), source_len as u64, len as u64);
        // SAFETY: each work-item writes its own element. An index was in range, so the source has an
        // element to clamp to.
        unsafe { job.launch("gather", groups, &[&out, &source, &source_len, &len]) }
    }

    /// Sets each element of `counts` to how often its index is in `bins`.
    ///
    /// A bin out of range is an error, so it blocks until all have been counted. More than
    /// `u32::MAX` elements need counts of `u64`.
    pub fn histogram<N: Integer, C: Count>(
        &self,
        bins: &impl Span<N>,
        counts: &mut impl SpanMut<C>,
    ) -> Result<()> {
        self.histogram_by(Owned(bins.slice(..)), counts, |bin| bin)
    }

    /// [`histogram`](Self::histogram) of the bins that `bin` gives for the inputs' elements.
    ///
    /// ```
    /// # fn f(algorithms: clasp_algorithms::Algorithms, mut x: clasp::Buffer<f32>, mut tenths: clasp::Buffer<u32>) -> clasp::Result<()> {
    /// algorithms.histogram_by(&x, &mut tenths, |x| (x * 10.0).cast::<u32>().min(9))?;
    /// # Ok(()) }
    /// ```
    pub fn histogram_by<I: Inputs, N: Integer, C: Count>(
        &self,
        inputs: I,
        counts: &mut impl SpanMut<C>,
        bin: impl FnOnce(I::Values) -> Value<N>,
    ) -> Result<()> {
        let operands = Operands::mapping(inputs, |values| bin(values).to_bits())?
            .combining(N::Bits::zeroed(), Value::max)?;
        let (len, bins) = (operands.len()?, counts.checked_len()?);
        let limit = u64::MAX >> (64 - 8 * size_of::<C>());
        if len as u64 > limit {
            let what = "the number of elements for 32-bit counts";
            return Err(Error::TooLarge { what, size: len as u128, limit });
        }
        let is_local = bins <= self.tuning.local_bins;
        let settings = [
            ("LOCAL_TALLY", Setting::Flag(is_local)),
            ("WORDS", Setting::Number(size_of::<C>() / 4)),
            ("LOW_WORD", Setting::Number(cfg!(target_endian = "big").into())),
        ];
        let job = self.job(Family::Histogram, self.tuning.histogram, &settings, operands)?;

        let mut geometry = job.geometry;
        if is_local && self.tuning.serial {
            // Each chunk ends with an atomic addition for each bin, which is slow on a CPU.
            geometry.chunks = geometry.chunks.min(len / 16 / bins.max(1)).max(1);
        }
        let chunks = geometry.cut(len, geometry.tile());
        // The counts stay in scratch memory until the bins are known to be in range.
        let mut pending = self.scratch.borrow::<C>(bins)?;
        let mut greatest = self.scratch.borrow::<N::Bits>(chunks.count)?;
        self.queue.fill(&mut pending.write(), C::zeroed())?;
        let tally = Local::<u32>::new(if is_local { bins.max(1) } else { 1 });
        // SAFETY: it skips bins out of range, counts atomically, and writes one total for each group.
        unsafe {
            let (counts, bins, totals) = (pending.write(), bins as u64, greatest.write());
            let (len, each) = (&chunks.len, &chunks.each);
            job.launch("histogram", chunks.count, &[&counts, &bins, &tally, &totals, len, each])?;
        }
        if len > 0 {
            let greatest = self.queue.to_vec(&greatest.read())?.into_iter().map(word).max();
            check_index::<N>("the bin", greatest.unwrap_or(0), bins)?;
        }
        self.queue.copy(&pending.read(), counts)
    }
}

fn word<N: Integer>(number: N) -> u64 {
    number.to_word()
}

/// Checks the `N` that has these bits.
fn check_index<N: Integer>(what: &'static str, bits: u64, len: usize) -> Result<()> {
    let unused = 64 - 8 * size_of::<N>();
    let signed = (bits << unused) as i64 >> unused;
    if type_of::<N>().class == Class::Signed && signed < 0 {
        return Err(Error::Invalid(format!("{what} {signed} is negative")));
    }
    match usize::try_from(bits).unwrap_or(usize::MAX) {
        index if index < len => Ok(()),
        index => Err(Error::OutOfBounds { what, range: index..index.saturating_add(1), len }),
    }
}
