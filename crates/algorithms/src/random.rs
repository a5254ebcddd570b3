//! Random numbers from a seed.

use clasp::{Result, SliceMut, Span, SpanMut};

use crate::kernels::Family;
use crate::operands::Operands;
use crate::programs::Setting;
use crate::scalar::{Class, type_of};
use crate::{Algorithms, Float, Scalar};

/// A place in a sequence of random bits, which is the same on every device.
///
/// The generator is Philox4x32-10, which is not fit for secrets. Its key is the seed, and its
/// counter is the block followed by the stream. Each block has 16 bytes, and each call starts with a
/// new one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Random {
    seed: u64,
    stream: u64,
    block: u64,
}

impl Random {
    /// The start of stream 0 of this seed.
    pub fn new(seed: u64) -> Self {
        Self { seed, stream: 0, block: 0 }
    }

    /// The same place in another of the seed's independent streams.
    pub fn stream(self, stream: u64) -> Self {
        Self { stream, ..self }
    }

    /// Another place in the same stream.
    pub fn at_block(self, block: u64) -> Self {
        Self { block, ..self }
    }

    /// The block that the next call starts with.
    pub fn block(&self) -> u64 {
        self.block
    }
}

impl Algorithms {
    /// Fills `out` with floats in `0.0..1.0`, or with integers from their type's whole range, and
    /// moves `random` on.
    pub fn uniform<T: Scalar>(&self, random: &mut Random, out: &mut impl SpanMut<T>) -> Result<()> {
        self.draw(random, out.slice_mut(..), false)
    }

    /// Fills `out` with normal numbers of mean 0 and variance 1, and moves `random` on.
    pub fn normal<T: Float>(&self, random: &mut Random, out: &mut impl SpanMut<T>) -> Result<()> {
        self.draw(random, out.slice_mut(..), true)
    }

    fn draw<T: Scalar>(
        &self,
        random: &mut Random,
        out: SliceMut<'_, T>,
        normal: bool,
    ) -> Result<()> {
        let (len, ty, per_block) = (out.checked_len()?, type_of::<T>(), 16 / size_of::<T>());
        let floats = ty.class == Class::Float;
        let settings = [
            ("Number", Setting::Type(if floats { ty } else { ty.bits() })),
            ("Bits", Setting::Type(ty.bits())),
            ("PER_BLOCK", Setting::Number(per_block)),
            ("FLOATS", Setting::Flag(floats)),
            ("DOUBLE", Setting::Flag(ty == type_of::<f64>())),
            ("NORMAL", Setting::Flag(normal)),
        ];
        let family = if normal { Family::Normal } else { Family::Uniform };
        let blocks = len.div_ceil(per_block);
        let job = self.job(family, self.tuning.random, &settings, Operands::default())?;
        let (groups, Random { seed, stream, block }) =
            (blocks.div_ceil(job.geometry.tile()), &*random);
        // SAFETY: each block is one work-item's, which writes the part of it that is below `len`.
        unsafe {
            job.launch("fill", groups, &[&out.with_offset(), &(len as u64), seed, stream, block])
        }?;
        random.block = random.block.wrapping_add(blocks as u64);
        Ok(())
    }
}
