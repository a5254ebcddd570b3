//! What a closure can be given.

use std::ops::Range;

use clasp::view::Source;
use clasp::{Error, Result, Span};

use crate::expression::Op;
use crate::operands::Declared;
use crate::{Scalar, Value};

/// What an algorithm reads, element by element. All that have a length must have the same.
///
/// | Input | The closure gets |
/// |---|---|
/// | `&buffer`, `&buffer.slice(..)`, `&svm` | each element, as a [`Value`] |
/// | a `Range<usize>`, such as `0..x.len()` | each number in it, as a `Value<u64>` |
/// | [`Single`]`(&buffer)` | its one element, every time |
/// | a tuple of up to 8 inputs | a tuple; but `(&x,)` gives the same as `&x` |
pub trait Inputs {
    /// What the closure gets.
    type Values;

    #[doc(hidden)]
    fn declare<'a>(self, declared: &mut Declared<'a>) -> Result<Self::Values>
    where
        Self: 'a;
}

/// An input of one element that goes with every element of the others, such as the result of
/// [`reduce_into`](crate::Algorithms::reduce_into).
#[derive(Clone, Copy, Debug)]
pub struct Single<'a, S>(pub &'a S);

impl<T: Scalar, S: Source<Element = T> + Span<T>> Inputs for &S {
    type Values = Value<T>;

    fn declare<'a>(self, declared: &mut Declared<'a>) -> Result<Value<T>>
    where
        Self: 'a,
    {
        declared.elements(self.slice(..))
    }
}

impl<T: Scalar, S: Source<Element = T> + Span<T>> Inputs for Single<'_, S> {
    type Values = Value<T>;

    fn declare<'a>(self, declared: &mut Declared<'a>) -> Result<Value<T>>
    where
        Self: 'a,
    {
        match self.0.checked_len()? {
            1 => Ok(declared.input(self.0.slice(..), Op::Single)),
            source => Err(Error::LengthMismatch { source, target: 1 }),
        }
    }
}

impl Inputs for Range<usize> {
    type Values = Value<u64>;

    fn declare<'a>(self, declared: &mut Declared<'a>) -> Result<Value<u64>>
    where
        Self: 'a,
    {
        declared.has_len(self.len())?;
        Ok(Value::of(Op::Index, &[]) + self.start as u64)
    }
}

macro_rules! tuples {
    ($($name:ident)*) => {
        #[allow(non_snake_case, reason = "each input is named after its type")]
        #[allow(unused, reason = "one input needs no parentheses, and none declares nothing")]
        #[allow(clippy::needless_question_mark, reason = "it is needless only for one input")]
        impl<$($name: Inputs),*> Inputs for ($($name,)*) {
            type Values = ($($name::Values),*);

            fn declare<'a>(self, declared: &mut Declared<'a>) -> Result<Self::Values>
            where
                Self: 'a,
            {
                let ($($name,)*) = self;
                Ok(($($name.declare(declared)?),*))
            }
        }
        tuples!(@shorter $($name)*);
    };
    (@shorter) => {};
    (@shorter $first:ident $($name:ident)*) => { tuples!($($name)*); };
}

tuples!(A B C D E F G H);
