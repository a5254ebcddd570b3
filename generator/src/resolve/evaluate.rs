//! Evaluates constant expressions as C does, but refuses to lose the high bits of a value.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};

use super::{Resolver, unusable};
use crate::{
    expr::{BinaryOp, Expr, UnaryOp},
    model::{CType, Primitive},
};

pub const SIZE_MAX: &str = "SIZE_MAX";

#[derive(Clone, Copy)]
pub enum PointerWidth {
    Bits32,
    Bits64,
}

#[derive(Clone, Copy)]
pub enum Number {
    Int(i128, Primitive),
    Float(f64, Primitive),
}

impl Number {
    pub fn primitive(self) -> Primitive {
        let (Self::Int(_, primitive) | Self::Float(_, primitive)) = self;
        primitive
    }

    fn as_float(self) -> f64 {
        match self {
            Self::Int(value, _) => value as f64,
            Self::Float(value, _) => value,
        }
    }

    fn float(value: f64, primitive: Primitive) -> Self {
        let rounded = if primitive == Primitive::F32 { f64::from(value as f32) } else { value };
        // The sign and payload of a computed NaN differ between processors.
        Self::Float(if rounded.is_nan() { f64::NAN } else { rounded }, primitive)
    }
}

/// The values of an integer type.
pub fn range(primitive: Primitive, width: PointerWidth) -> Option<RangeInclusive<i128>> {
    use Primitive::*;
    let bits = match (primitive, width) {
        (Void | F32 | F64, _) => return None,
        (Char | UChar | I8 | U8, _) => 8,
        (I16 | U16, _) => 16,
        (Int | UInt | I32 | U32, _) | (Isize | Usize, PointerWidth::Bits32) => 32,
        (I64 | U64, _) | (Isize | Usize, PointerWidth::Bits64) => 64,
    };
    Some(match primitive {
        UChar | UInt | U8 | U16 | U32 | U64 | Usize => 0..=(1 << bits) - 1,
        _ => -(1 << (bits - 1))..=(1 << (bits - 1)) - 1,
    })
}

impl Resolver<'_> {
    pub(super) fn evaluate(&self, expr: &Expr, width: PointerWidth) -> Result<Number> {
        match expr {
            &Expr::Integer { value, hex, unsigned, long } => {
                let candidates = [
                    (Primitive::Int, !unsigned && !long),
                    (Primitive::UInt, (unsigned || hex) && !long),
                    (Primitive::I64, !unsigned),
                    (Primitive::U64, true),
                ];
                let allowed = candidates.into_iter().filter(|it| it.1).map(|it| it.0);
                width.first_fit(value.into(), allowed)
            }
            Expr::Float { digits, single: true } => {
                Ok(Number::Float(digits.parse::<f32>()?.into(), Primitive::F32))
            }
            Expr::Float { digits, .. } => Ok(Number::Float(digits.parse()?, Primitive::F64)),
            Expr::Name(name) => match self.numbers.get(&name[..]) {
                Some(numbers) => Ok(numbers[width as usize]),
                None if name == SIZE_MAX => width.convert(-1, Primitive::Usize),
                None => unusable(format!("{name} has no value")),
            },
            Expr::Cast { to, value } => {
                let target = self.model.primitive_of(&CType::from_name(to));
                match (self.evaluate(value, width)?, target) {
                    (number, Some(target @ (Primitive::F32 | Primitive::F64))) => {
                        Ok(Number::float(number.as_float(), target))
                    }
                    (Number::Int(value, _), Some(target)) if target != Primitive::Void => {
                        width.convert(value, target)
                    }
                    _ => unusable(format!("it casts to {to}")),
                }
            }
            Expr::Unary(operator, operand) => match (operator, self.evaluate(operand, width)?) {
                (UnaryOp::Neg, Number::Float(value, ty)) => Ok(Number::float(-value, ty)),
                (UnaryOp::Not, Number::Float(..)) => bail!("`~` is applied to a float"),
                (UnaryOp::Neg, Number::Int(value, ty)) => width.settle(-value, width.promote(ty)),
                (UnaryOp::Not, Number::Int(value, ty)) => width.settle(!value, width.promote(ty)),
            },
            Expr::Binary(operator, left, right) => {
                match (self.evaluate(left, width)?, self.evaluate(right, width)?) {
                    (Number::Int(left, left_ty), Number::Int(right, right_ty)) => {
                        width.combine(*operator, (left, left_ty), (right, right_ty))
                    }
                    (left, right) => combine_floats(*operator, left, right),
                }
            }
        }
    }
}

impl PointerWidth {
    fn max(self, ty: Primitive) -> i128 {
        range(ty, self).map_or(0, |range| *range.end())
    }

    fn is_unsigned(self, ty: Primitive) -> bool {
        range(ty, self).is_some_and(|range| *range.start() == 0)
    }

    fn promote(self, ty: Primitive) -> Primitive {
        if self.max(ty) < self.max(Primitive::Int) { Primitive::Int } else { ty }
    }

    fn first_fit(self, value: i128, types: impl IntoIterator<Item = Primitive>) -> Result<Number> {
        let mut last = Primitive::Void;
        for ty in types {
            if range(ty, self).is_some_and(|range| range.contains(&value)) {
                return Ok(Number::Int(value, ty));
            }
            last = ty;
        }
        bail!("the value {value} overflows `{}`", last.c_name())
    }

    /// A negative number wraps around in an unsigned type, as in `(cl_uint)-1`.
    fn wrap(self, value: i128, ty: Primitive) -> i128 {
        let wrapped = value.saturating_add(self.max(ty) + 1);
        if value < 0 && wrapped >= 0 && self.is_unsigned(ty) { wrapped } else { value }
    }

    fn convert(self, value: i128, ty: Primitive) -> Result<Number> {
        self.first_fit(self.wrap(value, ty), [ty])
    }

    /// A signed result that outgrows its type takes a wider one: `0xFF << 24` means those bits.
    fn settle(self, value: i128, ty: Primitive) -> Result<Number> {
        if self.is_unsigned(ty) {
            return self.convert(value, ty);
        }
        let wider = [Primitive::UInt, Primitive::I64, Primitive::U64];
        let wider = wider.into_iter().filter(|&other| self.max(other) > self.max(ty));
        self.first_fit(value, [ty].into_iter().chain(wider))
    }

    fn combine(
        self,
        operator: BinaryOp,
        (left, left_ty): (i128, Primitive),
        (right, right_ty): (i128, Primitive),
    ) -> Result<Number> {
        let is_shift = matches!(operator, BinaryOp::Shl | BinaryOp::Shr);
        ensure!(!is_shift || (0..64).contains(&right), "a shift by {right} overflows");
        let divides = matches!(operator, BinaryOp::Div | BinaryOp::Rem);
        ensure!(!divides || right != 0, "it divides by zero");
        let right_wins = !is_shift && self.max(right_ty) > self.max(left_ty);
        let ty = self.promote(if right_wins { right_ty } else { left_ty });
        let (left, right) = (self.wrap(left, ty), self.wrap(right, ty));
        let result = match operator {
            BinaryOp::Mul => left.checked_mul(right).context("a product overflows")?,
            BinaryOp::Div => left / right,
            BinaryOp::Rem => left % right,
            BinaryOp::Add => left + right,
            BinaryOp::Sub => left - right,
            BinaryOp::Shl => left << right,
            BinaryOp::Shr => left >> right,
            BinaryOp::And => left & right,
            BinaryOp::Xor => left ^ right,
            BinaryOp::Or => left | right,
        };
        self.settle(result, ty)
    }
}

fn combine_floats(operator: BinaryOp, left: Number, right: Number) -> Result<Number> {
    let double = [left, right].iter().any(|number| number.primitive() == Primitive::F64);
    let (left, right) = (left.as_float(), right.as_float());
    let result = match operator {
        BinaryOp::Mul => left * right,
        BinaryOp::Div => left / right,
        BinaryOp::Add => left + right,
        BinaryOp::Sub => left - right,
        _ => bail!("an integer operator is applied to a float"),
    };
    Ok(Number::float(result, if double { Primitive::F64 } else { Primitive::F32 }))
}
