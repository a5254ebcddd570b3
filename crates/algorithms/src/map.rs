//! Algorithms that compute each element on its own.

use clasp::{Result, SliceMut, Span, SpanMut};

use crate::kernels::Family;
use crate::operands::{Operands, Owned};
use crate::{Algorithms, Inputs, Scalar, Value};

impl Algorithms {
    /// Sets each element of `out` to `f` of the inputs' elements there.
    ///
    /// ```
    /// # fn f(algorithms: clasp_algorithms::Algorithms, mut x: clasp::Buffer<f32>, mut y: clasp::Buffer<f32>, mut z: clasp::Buffer<f32>) -> clasp::Result<()> {
    /// algorithms.map((&x, &y), &mut z, |(x, y)| (x * x + y * y).sqrt())?;
    /// # Ok(()) }
    /// ```
    pub fn map<I: Inputs, T: Scalar>(
        &self,
        inputs: I,
        out: &mut impl SpanMut<T>,
        f: impl FnOnce(I::Values) -> Value<T>,
    ) -> Result<()> {
        self.write_each(Operands::mapping(inputs, f)?, out.slice_mut(..))
    }

    /// Replaces each element of `data` with `f` of it and the inputs' elements there. With no
    /// further input, pass `()`.
    ///
    /// ```
    /// # fn f(algorithms: clasp_algorithms::Algorithms, mut x: clasp::Buffer<f32>, mut y: clasp::Buffer<f32>) -> clasp::Result<()> {
    /// let a = 2.5;
    /// algorithms.update(&mut y, &x, |y, x| y + a * x)?;
    /// algorithms.update(&mut y, (), |y, ()| y.max(0.0))?;
    /// # Ok(()) }
    /// ```
    pub fn update<I: Inputs, T: Scalar>(
        &self,
        data: &mut impl SpanMut<T>,
        inputs: I,
        f: impl FnOnce(Value<T>, I::Values) -> Value<T>,
    ) -> Result<()> {
        let (out, old) = data.in_place();
        self.write_each(Operands::mapping((inputs, Owned(old)), |(rest, old)| f(old, rest))?, out)
    }

    /// Sets each element of `out` to `f` of its index, which counts from the start of `out`.
    pub fn generate<T: Scalar>(
        &self,
        out: &mut impl SpanMut<T>,
        f: impl FnOnce(Value<u64>) -> Value<T>,
    ) -> Result<()> {
        self.map(0..out.checked_len()?, out, f)
    }

    fn write_each<T: Scalar>(
        &self,
        mut operands: Operands<'_>,
        out: SliceMut<'_, T>,
    ) -> Result<()> {
        let len = out.checked_len()?;
        operands.declared.has_len(len)?;
        let job = self.job(Family::Map, self.tuning.map, &[], operands)?;
        // SAFETY: each index below `len` is one work-item's, which reads it before it writes it.
        unsafe {
            job.launch(
                "map",
                len.div_ceil(job.geometry.tile()),
                &[&out.with_offset(), &(len as u64)],
            )
        }
    }
}
