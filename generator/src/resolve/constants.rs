//! Gives each constant its value and its type in `raw`.

use anyhow::{Result, ensure};

use super::{
    Resolver,
    evaluate::{Number, PointerWidth, range},
    unusable,
};
use crate::{
    expr::Expr,
    model::{Availability, CType, Constant, Primitive, Value},
    registry,
};

impl<'a> Resolver<'a> {
    pub(super) fn define_constant(&mut self, name: &'a str, value: &registry::Value) -> Result<()> {
        match value {
            registry::Value::Expr(expr) => self.define_value(name, [expr, expr], false),
            registry::Value::Bit(position) => {
                let bit =
                    Expr::Integer { value: 1 << position, hex: true, unsigned: true, long: true };
                self.define_value(name, [&bit, &bit], false)
            }
        }
    }

    /// Takes the expressions for 32-bit and 64-bit pointers. The type is C's, until a later pass
    /// knows better.
    pub(super) fn define_value(
        &mut self,
        name: &'a str,
        [bits32, bits64]: [&Expr; 2],
        is_macro: bool,
    ) -> Result<()> {
        let narrow = self.evaluate(bits32, PointerWidth::Bits32)?;
        let wide = self.evaluate(bits64, PointerWidth::Bits64)?;
        let value = match (narrow, wide) {
            (Number::Int(bits32, _), Number::Int(bits64, _)) if bits32 != bits64 => {
                Value::ByPointerWidth { bits32, bits64 }
            }
            (Number::Int(..), Number::Int(value, _)) => Value::Int(value),
            (Number::Float(a, _), Number::Float(b, _)) if a.to_bits() == b.to_bits() => {
                Value::Float(a.to_bits())
            }
            _ => return unusable("it is a float that depends on the width of pointers"),
        };
        let ty = match bits64 {
            Expr::Cast { to, .. } => CType::from_name(to),
            _ => CType::Primitive(wide.primitive()),
        };
        ensure!(self.fits(value, &ty), "the value {value} overflows `{ty}`");
        self.numbers.insert(name, [narrow, wide]);
        let availability = Availability::default();
        let constant = Constant { value, ty, is_macro, is_placeholder: false, availability };
        self.model.constants.insert(name.to_owned(), constant);
        Ok(())
    }

    pub(super) fn mark_placeholders(&mut self) {
        for (name, constant) in &mut self.model.constants {
            constant.is_placeholder =
                constant.availability.providers.is_empty() && self.overlay.is_placeholder(name);
        }
    }

    /// Changes the type that a constant has in `raw`.
    pub(super) fn retype(&mut self, name: &str, ty: &CType) -> Result<()> {
        self.check_fit(name, ty)?;
        self.model.constants.entry(name.to_owned()).and_modify(|it| it.ty = ty.clone());
        Ok(())
    }

    pub(super) fn check_fit(&self, name: &str, ty: &CType) -> Result<()> {
        let (value, place) = (self.model.constants[name].value, self.definitions.place(name));
        ensure!(self.fits(value, ty), "{place}: `{name}`: the value {value} overflows `{ty}`");
        Ok(())
    }

    /// Whether a type holds a value, whatever the width of pointers.
    pub(super) fn fits(&self, value: Value, ty: &CType) -> bool {
        let Some(primitive) = self.model.primitive_of(ty) else { return false };
        let holds = |value, width| range(primitive, width).is_some_and(|it| it.contains(&value));
        match value {
            Value::Int(value) => holds(value, PointerWidth::Bits32),
            Value::Float(_) => matches!(primitive, Primitive::F32 | Primitive::F64),
            Value::ByPointerWidth { bits32, bits64 } => {
                holds(bits32, PointerWidth::Bits32) && holds(bits64, PointerWidth::Bits64)
            }
        }
    }

    pub(super) fn is_integer(&self, ty: &CType) -> bool {
        self.fits(Value::Int(0), ty)
    }

    /// The OpenCL name of a primitive, where the registry has it.
    pub(super) fn named_or(&self, name: &str, primitive: Primitive) -> CType {
        let named = CType::from_name(name);
        match self.model.primitive_of(&named) {
            Some(found) if found == primitive => named,
            _ => CType::Primitive(primitive),
        }
    }
}
