//! Rust's operators on symbolic values.

use std::ops;

use super::{Op, Value};
use crate::{Integer, Scalar, Symbolic};

/// What has `&`, `|` and `^`: integers and `bool`.
pub trait Bitwise: Symbolic {}

impl<T: Integer> Bitwise for T {}
impl Bitwise for bool {}

macro_rules! operators {
    ($bound:ident, $right:ty, $numbers:tt: $($name:ident $method:ident $assign:ident $assign_method:ident $op:expr;)*) => {$(
        impl<T: $bound, R: Into<Value<$right>>> ops::$name<R> for Value<T> {
            type Output = Self;

            fn $method(self, right: R) -> Self {
                self.binary($op, right.into())
            }
        }

        impl<T: $bound, R: Into<Value<$right>>> ops::$assign<R> for Value<T> {
            fn $assign_method(&mut self, right: R) {
                *self = self.binary($op, right.into());
            }
        }

        operators!(@number_first $name $method $numbers);
    )*};
    (@number_first $name:ident $method:ident [$($left:ty: $right:ty),*]) => {$(
        impl ops::$name<Value<$right>> for $left {
            type Output = Value<$left>;

            fn $method(self, right: Value<$right>) -> Value<$left> {
                ops::$name::$method(Value::from(self), right)
            }
        }
    )*};
}

operators! {
    Scalar, T,
    [u8: u8, u16: u16, u32: u32, u64: u64, i8: i8, i16: i16, i32: i32, i64: i64, f32: f32, f64: f64]:
    Add add AddAssign add_assign Op::Defined("plus");
    Sub sub SubAssign sub_assign Op::Defined("minus");
    Mul mul MulAssign mul_assign Op::Defined("times");
    Div div DivAssign div_assign Op::Defined("quotient");
    Rem rem RemAssign rem_assign Op::Defined("modulo");
}

operators! {
    Bitwise, T,
    [u8: u8, u16: u16, u32: u32, u64: u64, i8: i8, i16: i16, i32: i32, i64: i64, bool: bool]:
    BitAnd bitand BitAndAssign bitand_assign Op::Infix("&");
    BitOr bitor BitOrAssign bitor_assign Op::Infix("|");
    BitXor bitxor BitXorAssign bitxor_assign Op::Infix("^");
}

operators! {
    Integer, u32,
    [u8: u32, u16: u32, u32: u32, u64: u32, i8: u32, i16: u32, i32: u32, i64: u32]:
    Shl shl ShlAssign shl_assign Op::Defined("shifted_left");
    Shr shr ShrAssign shr_assign Op::Defined("shifted_right");
}

impl<T: Scalar> ops::Neg for Value<T> {
    type Output = Self;

    fn neg(self) -> Self {
        self.unary(Op::Defined("negated"))
    }
}

impl<T: Integer> ops::Not for Value<T> {
    type Output = Self;

    fn not(self) -> Self {
        self.unary(Op::Prefix("~"))
    }
}

impl ops::Not for Value<bool> {
    type Output = Self;

    fn not(self) -> Self {
        self.unary(Op::Prefix("!"))
    }
}
