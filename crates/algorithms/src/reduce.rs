//! Algorithms that give one number.

use std::fmt;
use std::marker::PhantomData;

use clasp::{Error, KernelArg, Result, SliceMut, Span, SpanMut};

use crate::kernels::Family;
use crate::operands::{Operands, Owned};
use crate::programs::Setting::Flag;
use crate::tuning::Geometry;
use crate::{Algorithms, Inputs, Scalar, Value};

/// The size of the largest `Total`, that of position.cl.
type Room = [u64; 2];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// The elements may be combined in any order.
    Commutative,
    Ordered,
    /// The result is where the element is that `combine` picks.
    Position,
}

/// A reduction to a `T` that has not run yet, for [`Algorithms::reduce_into`].
///
/// Each constructor does what the method of [`Algorithms`] with its name does.
#[must_use]
pub struct Reduction<'a, T> {
    operands: Result<Operands<'a>>,
    kind: Kind,
    result: PhantomData<T>,
}

impl<'a, T: Scalar> Reduction<'a, T> {
    fn new(kind: Kind, operands: Result<Operands<'a>>) -> Self {
        Self { operands, kind, result: PhantomData }
    }

    /// The sum of the elements.
    pub fn sum(x: &'a impl Span<T>) -> Self {
        Self::sum_by(Owned(x.slice(..)), |x| x)
    }

    /// The sum of `f` of the inputs' elements.
    pub fn sum_by<I: Inputs + 'a>(inputs: I, f: impl FnOnce(I::Values) -> Value<T>) -> Self {
        Self::new(Kind::Commutative, Operands::mapping(inputs, f).and_then(Operands::adding::<T>))
    }

    /// The sum of the products of `x` and `y`.
    pub fn dot(x: &'a impl Span<T>, y: &'a impl Span<T>) -> Self {
        Self::sum_by((Owned(x.slice(..)), Owned(y.slice(..))), |(x, y)| x * y)
    }

    /// The least element. If there is none, it is the greatest integer, or NaN.
    pub fn min(x: &'a impl Span<T>) -> Self {
        Self::new(Kind::Commutative, least(x))
    }

    /// The greatest element. If there is none, it is the least integer, or NaN.
    pub fn max(x: &'a impl Span<T>) -> Self {
        Self::new(Kind::Commutative, greatest(x))
    }

    /// `map` of the inputs' elements, joined by `combine`.
    pub fn map_reduce<I: Inputs + 'a>(
        inputs: I,
        map: impl FnOnce(I::Values) -> Value<T>,
        identity: T,
        combine: impl FnOnce(Value<T>, Value<T>) -> Value<T>,
    ) -> Self {
        let operands = Operands::mapping(inputs, map);
        Self::new(Kind::Ordered, operands.and_then(|mapped| mapped.combining(identity, combine)))
    }
}

impl<'a> Reduction<'a, u64> {
    /// How often `predicate` holds.
    pub fn count<I: Inputs + 'a>(
        inputs: I,
        predicate: impl FnOnce(I::Values) -> Value<bool>,
    ) -> Self {
        Self::sum_by(inputs, |values| predicate(values).cast())
    }

    /// The first index of the least element. If there is none, it is `u64::MAX`.
    pub fn min_position<T: Scalar>(x: &'a impl Span<T>) -> Self {
        Self::new(Kind::Position, least(x))
    }

    /// The first index of the greatest element. If there is none, it is `u64::MAX`.
    pub fn max_position<T: Scalar>(x: &'a impl Span<T>) -> Self {
        Self::new(Kind::Position, greatest(x))
    }
}

impl<T> fmt::Debug for Reduction<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Reduction<{}>", std::any::type_name::<T>())
    }
}

fn least<T: Scalar>(x: &impl Span<T>) -> Result<Operands<'_>> {
    Operands::mapping(Owned(x.slice(..)), |x| x)?.combining(T::MIN_AND_MAX_START[0], Value::min)
}

fn greatest<T: Scalar>(x: &impl Span<T>) -> Result<Operands<'_>> {
    Operands::mapping(Owned(x.slice(..)), |x| x)?.combining(T::MIN_AND_MAX_START[1], Value::max)
}

impl Algorithms {
    /// The sum of the elements. Integers wrap: for a wider sum, cast in [`sum_by`](Self::sum_by).
    ///
    /// Floats are added in many partial sums, in an order that depends only on the device and the
    /// length. So the result is the same on every run.
    pub fn sum<T: Scalar>(&self, x: &impl Span<T>) -> Result<T> {
        self.reduce(Reduction::sum(x))
    }

    /// The [`sum`](Self::sum) of `f` of the inputs' elements, in one pass.
    pub fn sum_by<I: Inputs, T: Scalar>(
        &self,
        inputs: I,
        f: impl FnOnce(I::Values) -> Value<T>,
    ) -> Result<T> {
        self.reduce(Reduction::sum_by(inputs, f))
    }

    /// The [`sum`](Self::sum) of the products of `x` and `y`.
    pub fn dot<T: Scalar>(&self, x: &impl Span<T>, y: &impl Span<T>) -> Result<T> {
        self.reduce(Reduction::dot(x, y))
    }

    /// How often `predicate` holds.
    pub fn count<I: Inputs>(
        &self,
        inputs: I,
        predicate: impl FnOnce(I::Values) -> Value<bool>,
    ) -> Result<usize> {
        Ok(self.reduce(Reduction::count(inputs, predicate))? as usize)
    }

    /// The least element, or `None` if there are none. It is NaN only if all are.
    pub fn min<T: Scalar>(&self, x: &impl Span<T>) -> Result<Option<T>> {
        Ok(Some(self.reduce(Reduction::min(x))?).filter(|_| !x.is_empty()))
    }

    /// The greatest element, or `None` if there are none. It is NaN only if all are.
    pub fn max<T: Scalar>(&self, x: &impl Span<T>) -> Result<Option<T>> {
        Ok(Some(self.reduce(Reduction::max(x))?).filter(|_| !x.is_empty()))
    }

    /// The first index of the least element that is not NaN.
    pub fn min_position<T: Scalar>(&self, x: &impl Span<T>) -> Result<Option<usize>> {
        self.reduce(Reduction::min_position(x)).map(found)
    }

    /// The first index of the greatest element that is not NaN.
    pub fn max_position<T: Scalar>(&self, x: &impl Span<T>) -> Result<Option<usize>> {
        self.reduce(Reduction::max_position(x)).map(found)
    }

    /// Joins `map` of the inputs' elements with `combine`, in one pass.
    ///
    /// `combine` must be associative, and leave the other side as it is when one is `identity`. It
    /// need not be commutative.
    ///
    /// ```
    /// # fn f(algorithms: clasp_algorithms::Algorithms, mut x: clasp::Buffer<f32>, mut y: clasp::Buffer<f32>) -> clasp::Result<()> {
    /// let gap = algorithms.map_reduce((&x, &y), |(x, y)| (x - y).abs(), 0.0, |a, b| a.max(b))?;
    /// # Ok(()) }
    /// ```
    pub fn map_reduce<I: Inputs, T: Scalar>(
        &self,
        inputs: I,
        map: impl FnOnce(I::Values) -> Value<T>,
        identity: T,
        combine: impl FnOnce(Value<T>, Value<T>) -> Value<T>,
    ) -> Result<T> {
        self.reduce(Reduction::map_reduce(inputs, map, identity, combine))
    }

    /// Leaves the result on the device, in the one element of `out`, and does not block.
    ///
    /// ```
    /// # use clasp_algorithms::{Reduction, Single};
    /// # fn f(algorithms: clasp_algorithms::Algorithms, mut x: clasp::Buffer<f32>, mut total: clasp::Buffer<f32>) -> clasp::Result<()> {
    /// algorithms.reduce_into(Reduction::sum(&x), &mut total)?;
    /// algorithms.update(&mut x, Single(&total), |x, total| x / total)?;
    /// # Ok(()) }
    /// ```
    pub fn reduce_into<T: Scalar>(
        &self,
        reduction: Reduction<'_, T>,
        out: &mut impl SpanMut<T>,
    ) -> Result<()> {
        match out.checked_len()? {
            1 => self.run_reduction(reduction.operands?, reduction.kind, out.slice_mut(..)),
            target => Err(Error::LengthMismatch { source: 1, target }),
        }
    }

    pub(crate) fn reduce<T: Scalar>(&self, reduction: Reduction<'_, T>) -> Result<T> {
        let (mut out, mut result) = (self.scratch.borrow::<T>(1)?, [T::zeroed()]);
        self.reduce_into(reduction, &mut out.write())?;
        self.queue.read(&out.read(), &mut result)?;
        Ok(result[0])
    }

    fn run_reduction<T: Scalar>(
        &self,
        operands: Operands<'_>,
        kind: Kind,
        out: SliceMut<'_, T>,
    ) -> Result<()> {
        let family = if kind == Kind::Position { Family::Position } else { Family::Reduce };
        let geometry = match kind {
            Kind::Ordered => self.run_geometry::<T>(),
            _ => self.tuning.reduce.for_bytes(size_of::<T>()),
        };
        let len = operands.len()?;
        let settings = [("COMMUTES", Flag(kind != Kind::Ordered))];
        let (job, out) = (self.job(family, geometry, &settings, operands)?, out.with_offset());
        let chunks = job.cut(len);
        let reduce_chunks = |totals: &dyn KernelArg| {
            // SAFETY: each group reads its chunk, and writes one total.
            unsafe {
                job.launch("reduce_chunks", chunks.count, &[totals, &chunks.len, &chunks.each])
            }
        };
        if chunks.count == 1 && kind != Kind::Position {
            return reduce_chunks(&out);
        }
        let mut totals = self.scratch.borrow::<Room>(chunks.count)?;
        reduce_chunks(&totals.write().with_offset())?;
        // SAFETY: it reads the totals that were just written, and writes one `T`.
        unsafe { job.launch("reduce_totals", 1, &[&out, &totals.read(), &(chunks.count as u32)]) }
    }

    /// For kernels that keep the order of the elements, and so give each work-item a run of them.
    pub(crate) fn run_geometry<T>(&self) -> Geometry {
        let geometry = self.tuning.scan.for_bytes(size_of::<T>());
        if self.tuning.serial {
            geometry
        } else {
            Geometry { items: geometry.items | 1, ..geometry }
        }
    }
}

fn found(position: u64) -> Option<usize> {
    (position != u64::MAX).then_some(position as usize)
}
