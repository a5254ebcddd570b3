//! A stable radix sort.

use clasp::{Error, KernelArg, Pod, Result, Slice, SliceMut, Span, SpanMut};

use crate::kernels::Family;
use crate::operands::Operands;
use crate::programs::{Job, Setting};
use crate::scalar::{Class, Type, type_of};
use crate::scratch::Loan;
use crate::tuning::Chunks;
use crate::{Algorithms, Scalar};

/// Up to this many chunks, each group adds up the counts for itself.
const FEW_CHUNKS: usize = 64;

/// Up to this many keys, positions fit 32 bits, those of a tile's padding too.
const MOST_FOR_32_BITS: usize = 0xfff0_0000;

impl Algorithms {
    /// Sorts in ascending order. Floats are in the order of [`f32::total_cmp`].
    ///
    /// It needs scratch memory as large as `keys`.
    pub fn sort<K: Scalar>(&self, keys: &mut impl SpanMut<K>) -> Result<()> {
        self.radix_sort::<K, u8>(keys.slice_mut(..), None)
    }

    /// [`sort`](Self::sort) that moves each of `values` with its key. Equal keys keep their order.
    ///
    /// It needs scratch memory as large as both.
    pub fn sort_by_key<K: Scalar, V: Pod>(
        &self,
        keys: &mut impl SpanMut<K>,
        values: &mut impl SpanMut<V>,
    ) -> Result<()> {
        match (keys.checked_len()?, values.checked_len()?) {
            (source, target) if source != target => Err(Error::LengthMismatch { source, target }),
            _ => self.radix_sort(keys.slice_mut(..), Some(values.slice_mut(..))),
        }
    }

    fn radix_sort<K: Scalar, V: Pod>(
        &self,
        mut keys: SliceMut<'_, K>,
        mut values: Option<SliceMut<'_, V>>,
    ) -> Result<()> {
        let len = keys.checked_len()?;
        let words = values.as_ref().map(|_| self.tuning.words_of::<V>()).transpose()?;
        let mut passes = self.passes(type_of::<K>(), words, len)?;
        let mut spare_keys = self.scratch.borrow::<K>(len)?;
        let mut spare_values =
            values.as_ref().map(|_| self.scratch.borrow::<V>(len)).transpose()?;
        // The first pass writes only scratch memory, and the second is the first to be refused if
        // the caller's cannot be written. Their number is even, so the last one ends there.
        for shift in (0..8 * size_of::<K>() as u32).step_by(2 * passes.bits as usize) {
            let there = spare_values.as_mut().zip(values.as_ref());
            let there = there.map(|(spare, values)| (spare.write(), values.slice(..)));
            passes.run(shift, (spare_keys.write(), keys.slice(..)), there)?;
            let back = values.as_mut().zip(spare_values.as_ref());
            let back = back.map(|(values, spare)| (values.slice_mut(..), spare.read()));
            passes.run(shift + passes.bits, (keys.slice_mut(..), spare_keys.read()), back)?;
        }
        Ok(())
    }

    fn passes(&self, key: Type, value: Option<(Type, usize)>, len: usize) -> Result<Passes<'_>> {
        let geometry = if value.is_some() { self.tuning.sort_pairs } else { self.tuning.sort };
        let (word, words) = value.unwrap_or((key.bits(), 0));
        let mut geometry = geometry.for_bytes(key.bytes.max(word.bytes).into());
        // Wide values make for more turns of a chunk's loops.
        geometry.longest = geometry.longest.div_ceil(words.div_ceil(16).max(1));
        let settings = [
            ("Key", Setting::Type(key.bits())),
            ("SIGNED", Setting::Flag(key.class != Class::Unsigned)),
            ("FLOATS", Setting::Flag(key.class == Class::Float)),
            ("Word", Setting::Type(word)),
            ("WORDS", Setting::Number(words)),
        ];
        let operands = match len <= MOST_FOR_32_BITS {
            true => Operands::default().adding::<u32>()?,
            false => Operands::default().adding::<u64>()?,
        };
        let job = self.job(Family::Sort, geometry, &settings, operands)?;
        // As DIGIT_BITS, which depends on the size of group that the device has accepted.
        let has_room = self.tuning.serial || job.geometry.group >= 256;
        let (chunks, bits) = (job.cut(len), if has_room && key.bytes > 1 { 8 } else { 4 });
        let counts = self.scratch.borrow((chunks.count + 1) << bits)?;
        Ok(Passes { job, chunks, bits, counts })
    }
}

/// What the passes of one sort share.
struct Passes<'a> {
    job: Job<'a>,
    chunks: Chunks,
    bits: u32,
    counts: Loan<'a, u64>,
}

/// An output and an input, both as long as the sort.
type Move<'a, T> = (SliceMut<'a, T>, Slice<'a, T>);

impl Passes<'_> {
    /// Sorts by the digit that starts at bit `shift`.
    fn run<K: Pod, V: Pod>(
        &mut self,
        shift: u32,
        keys: Move<'_, K>,
        values: Option<Move<'_, V>>,
    ) -> Result<()> {
        let Self { job, chunks: Chunks { count, each, len }, bits, counts } = self;
        let (keys_out, keys) = (keys.0.with_offset(), keys.1.with_offset());
        let values = values.map(|(out, values)| (out.with_offset(), values.with_offset()));
        let scanned = u32::from(*count > FEW_CHUNKS);
        // SAFETY: each group reads its chunk, and writes its row of the counts.
        unsafe {
            job.launch("count_digits", *count, &[&counts.write(), &keys, len, each, &shift])
        }?;
        if scanned == 1 {
            // SAFETY: each group has a column of the counts, which have a row for the totals.
            unsafe { job.launch("scan_counts", 1 << *bits, &[&counts.write(), &(*count as u32)]) }?;
        }
        let counts = counts.read();
        let mut arguments: Vec<&dyn KernelArg> =
            vec![&counts, &scanned, len, each, &shift, &keys_out, &keys];
        arguments.extend(values.iter().flat_map(|(out, values)| [out as &dyn KernelArg, values]));
        // SAFETY: the counts give each key a position of its own, which is checked to be in bounds.
        unsafe { job.launch("scatter", *count, &arguments) }
    }
}
