//! The part of a launch that comes from the caller: inputs, closures and the numbers in them.

use clasp::{Error, KernelArg, Result, Slice, Span};

use crate::expression::{Graph, Op, Role};
use crate::{Inputs, Scalar, Value};

/// The inputs of one call. It cannot be named outside this crate, which seals [`Inputs`].
#[derive(Default)]
pub struct Declared<'a> {
    pub(crate) arguments: Vec<Box<dyn KernelArg + 'a>>,
    len: Option<usize>,
}

impl<'a> Declared<'a> {
    pub(crate) fn has_len(&mut self, len: usize) -> Result<()> {
        match *self.len.get_or_insert(len) {
            source if source == len => Ok(()),
            source => Err(Error::LengthMismatch { source, target: len }),
        }
    }

    pub(crate) fn input<T: Scalar>(&mut self, slice: Slice<'a, T>, op: fn(u32) -> Op) -> Value<T> {
        self.arguments.push(Box::new(slice.with_offset()));
        Value::of(op(self.arguments.len() as u32 - 1), &[])
    }

    pub(crate) fn elements<T: Scalar>(&mut self, slice: Slice<'a, T>) -> Result<Value<T>> {
        self.has_len(slice.checked_len()?)?;
        Ok(self.input(slice, Op::Element))
    }
}

/// A slice by value, for an input that has no place to be borrowed from.
pub(crate) struct Owned<'a, T: Scalar>(pub(crate) Slice<'a, T>);

impl<T: Scalar> Inputs for Owned<'_, T> {
    type Values = Value<T>;

    fn declare<'a>(self, declared: &mut Declared<'a>) -> Result<Value<T>>
    where
        Self: 'a,
    {
        declared.elements(self.0)
    }
}

#[derive(Default)]
pub(crate) struct Operands<'a> {
    pub(crate) declared: Declared<'a>,
    pub(crate) graph: Graph,
}

impl<'a> Operands<'a> {
    /// With `closure` as the kernel's `element`.
    pub(crate) fn mapping<I: Inputs + 'a, T: Scalar>(
        inputs: I,
        closure: impl FnOnce(I::Values) -> Value<T>,
    ) -> Result<Self> {
        let Self { mut declared, mut graph } = Self::default();
        graph.record([Role::Element], || Ok([closure(inputs.declare(&mut declared)?).handle]))?;
        Ok(Self { declared, graph })
    }

    /// With `closure` as the kernel's `keep` and `element`.
    pub(crate) fn filtering<I: Inputs + 'a, T: Scalar>(
        inputs: I,
        closure: impl FnOnce(I::Values) -> (Value<bool>, Value<T>),
    ) -> Result<Self> {
        let Self { mut declared, mut graph } = Self::default();
        graph.record([Role::Keep, Role::Element], || {
            let (keep, element) = closure(inputs.declare(&mut declared)?);
            Ok([keep.handle, element.handle])
        })?;
        Ok(Self { declared, graph })
    }

    /// Adds the kernel's `identity` and `combine`.
    pub(crate) fn combining<T: Scalar>(
        mut self,
        identity: T,
        combine: impl FnOnce(Value<T>, Value<T>) -> Value<T>,
    ) -> Result<Self> {
        self.graph.record([Role::Identity, Role::Combine], || {
            let [left, right] = ["left", "right"].map(|name| Value::of(Op::Parameter(name), &[]));
            Ok([Value::from(identity).handle, combine(left, right).handle])
        })?;
        Ok(self)
    }

    /// Makes `combine` a sum of `T`.
    pub(crate) fn adding<T: Scalar>(self) -> Result<Self> {
        self.combining(T::zeroed(), |left, right| left + right)
    }

    /// The length of the inputs.
    pub(crate) fn len(&self) -> Result<usize> {
        let none = || Error::Invalid("no input has a length; add a range such as `0..len`".into());
        self.declared.len.ok_or_else(none)
    }
}
