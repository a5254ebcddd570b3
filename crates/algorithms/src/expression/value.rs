//! Symbolic values and their methods.

use std::fmt;
use std::marker::PhantomData;

use super::{Handle, Op, apply};
use crate::scalar::type_of;
use crate::{Float, Integer, Scalar, Symbolic};

/// A number or a `bool` that will be on the device when the kernel runs.
///
/// It has Rust's operators, and methods named as those of Rust's numbers. Either side of an
/// operator can be a plain number, which the kernel takes as an argument, so another value compiles
/// nothing. Comparisons are methods, such as [`lt`](Self::lt), and [`select`](Self::select) stands
/// for `if`.
///
/// - Integer arithmetic wraps, and a shift counts modulo the width. `x / 0` is 0 and `x % 0` is `x`.
/// - Floats round as in Rust: a product and a sum are fused only by [`mul_add`](Self::mul_add).
///   Functions such as [`sin`](Self::sin) are as exact as OpenCL requires.
///
/// A value belongs to the closure that computed it. Using it in another is an error of that call.
///
/// ```
/// use clasp_algorithms::Value;
///
/// fn leaky(x: Value<f32>, slope: f32) -> Value<f32> {
///     x.gt(0.0).select(x, slope * x)
/// }
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Value<T> {
    pub(crate) handle: Handle,
    ty: PhantomData<T>,
}

impl<T: Symbolic> Value<T> {
    pub(crate) fn of(op: Op, arguments: &[Handle]) -> Self {
        Self { handle: apply(op, type_of::<T>(), arguments), ty: PhantomData }
    }

    pub(super) fn unary<U: Symbolic>(self, op: Op) -> Value<U> {
        Value::of(op, &[self.handle])
    }

    pub(super) fn binary<U: Symbolic, V>(self, op: Op, other: Value<V>) -> Value<U> {
        Value::of(op, &[self.handle, other.handle])
    }

    /// Converts as `as` does: integers wrap, floats saturate, and NaN gives 0.
    pub fn cast<U: Scalar>(self) -> Value<U> {
        self.unary(Op::Cast)
    }
}

impl<T: Symbolic> From<T> for Value<T> {
    fn from(number: T) -> Self {
        Self { handle: Handle::Number(type_of::<T>(), number.to_word()), ty: PhantomData }
    }
}

impl<T> fmt::Debug for Value<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Value<{}>", std::any::type_name::<T>())
    }
}

impl Value<bool> {
    /// `then` where this is true, and `otherwise` elsewhere. Both are computed.
    pub fn select<T: Symbolic>(
        self,
        then: impl Into<Value<T>>,
        otherwise: impl Into<Value<T>>,
    ) -> Value<T> {
        Value::of(Op::Select, &[self.handle, then.into().handle, otherwise.into().handle])
    }
}

macro_rules! comparisons {
    ($($name:ident $operator:literal)*) => {$(
        #[doc = concat!("`self ", $operator, " other`")]
        pub fn $name(self, other: impl Into<Self>) -> Value<bool> {
            self.binary(Op::Infix($operator), other.into())
        }
    )*};
}

impl<T: Scalar> Value<T> {
    comparisons!(eq "==" ne "!=" lt "<" le "<=" gt ">" ge ">=");

    /// The lesser of the two. If one is NaN, it is the other.
    pub fn min(self, other: impl Into<Self>) -> Self {
        self.binary(Op::Defined("least"), other.into())
    }

    /// The greater of the two. If one is NaN, it is the other.
    pub fn max(self, other: impl Into<Self>) -> Self {
        self.binary(Op::Defined("greatest"), other.into())
    }

    /// `low` if it is less than that, and `high` if it is greater than that. NaN stays NaN.
    pub fn clamp(self, low: impl Into<Self>, high: impl Into<Self>) -> Self {
        let (low, high) = (low.into(), high.into());
        self.lt(low).select(low, self.gt(high).select::<T>(high, self))
    }

    /// The absolute value. That of the least signed integer is itself.
    pub fn abs(self) -> Self {
        self.unary(Op::Defined("magnitude"))
    }

    /// The same bits as an unsigned integer.
    pub fn to_bits(self) -> Value<T::Bits> {
        self.unary(Op::Reinterpret)
    }

    /// The number that has these bits.
    pub fn from_bits(bits: Value<T::Bits>) -> Self {
        bits.unary(Op::Reinterpret)
    }
}

macro_rules! builtins {
    ($like:literal -> $result:ty: $($name:ident $builtin:literal)*) => {$(
        #[doc = concat!("As [`", $like, "::", stringify!($name), "`].")]
        pub fn $name(self) -> $result {
            self.unary(Op::Builtin($builtin))
        }
    )*};
}

impl<T: Integer> Value<T> {
    builtins!("u32" -> Value<u32>: count_ones "popcount");

    /// As [`u32::leading_zeros`].
    pub fn leading_zeros(self) -> Value<u32> {
        // rusticl miscounts those of a narrow constant.
        match 32u32.saturating_sub(8 * size_of::<T>() as u32) {
            0 => self.unary(Op::Builtin("clz")),
            unused => self.to_bits().cast::<u32>().leading_zeros() - unused,
        }
    }
}

impl<T: Float> Value<T> {
    builtins!("f32" -> Value<bool>: is_nan "isnan" is_finite "isfinite" is_infinite "isinf");
    builtins!("f32" -> Self:
        floor "floor" ceil "ceil" round "round" round_ties_even "rint" trunc "trunc"
        sqrt "sqrt" cbrt "cbrt" exp "exp" exp2 "exp2" exp_m1 "expm1"
        ln "log" log2 "log2" log10 "log10" ln_1p "log1p"
        sin "sin" cos "cos" tan "tan" asin "asin" acos "acos" atan "atan"
        sinh "sinh" cosh "cosh" tanh "tanh" asinh "asinh" acosh "acosh" atanh "atanh"
    );

    /// The error function.
    pub fn erf(self) -> Self {
        self.unary(Op::Builtin("erf"))
    }

    /// As [`f32::powf`].
    pub fn powf(self, exponent: impl Into<Self>) -> Self {
        self.binary(Op::Builtin("pow"), exponent.into())
    }

    /// As [`f32::powi`].
    pub fn powi(self, exponent: impl Into<Value<i32>>) -> Self {
        self.binary(Op::Builtin("pown"), exponent.into())
    }

    /// As [`f32::atan2`].
    pub fn atan2(self, x: impl Into<Self>) -> Self {
        self.binary(Op::Builtin("atan2"), x.into())
    }

    /// As [`f32::hypot`].
    pub fn hypot(self, other: impl Into<Self>) -> Self {
        self.binary(Op::Builtin("hypot"), other.into())
    }

    /// As [`f32::copysign`].
    pub fn copysign(self, sign: impl Into<Self>) -> Self {
        self.binary(Op::Builtin("copysign"), sign.into())
    }

    /// `self * factor + term`, rounded once.
    pub fn mul_add(self, factor: impl Into<Self>, term: impl Into<Self>) -> Self {
        Self::of(Op::Builtin("fma"), &[self.handle, factor.into().handle, term.into().handle])
    }
}
