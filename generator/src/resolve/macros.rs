//! Turns each `#define` into a constant, or into a function on 32-bit unsigned numbers.

use std::collections::HashMap;

use anyhow::Result;

use super::{
    Resolver,
    names::{Scope, parameter_name},
    unusable,
};
use crate::{
    cdecl,
    expr::{self, BinaryOp},
    model::{Availability, CType, Expr, Macro, Operator, Primitive},
};

const TYPE: CType = CType::Primitive(Primitive::U32);

impl<'a> Resolver<'a> {
    pub(super) fn define_macro(&mut self, name: &'a str, body: &cdecl::Macro) -> Result<()> {
        let (parameters, body) = match body {
            cdecl::Macro::Value(expr) => return self.define_value(name, [expr, expr], true),
            cdecl::Macro::ByPointerWidth { bits32, bits64 } => {
                return self.define_value(name, [bits32, bits64], true);
            }
            cdecl::Macro::Function { parameters, body } => (parameters, body),
        };
        let mut scope = Scope::default();
        let params: Vec<_> =
            parameters.iter().map(|c| scope.take(parameter_name(c), c)).collect::<Result<_>>()?;
        let body = self.macro_body(body, &parameters.iter().zip(&params).collect())?;
        let function = Macro { params, ty: TYPE, body, availability: Availability::default() };
        self.model.macros.insert(name.to_owned(), function);
        Ok(())
    }

    fn macro_body(&self, expr: &expr::Expr, params: &HashMap<&String, &String>) -> Result<Expr> {
        const BEYOND: &str = "it is more than arithmetic on 32-bit unsigned numbers";
        Ok(match expr {
            expr::Expr::Integer { value, .. } => {
                Expr::Int(u32::try_from(*value).or_else(|_| unusable(BEYOND))?)
            }
            expr::Expr::Name(name) => match (params.get(name), self.model.constants.get(name)) {
                (Some(&param), _) => Expr::Param(param.clone()),
                (_, Some(it)) if self.fits(it.value, &TYPE) => Expr::Constant(name.clone()),
                _ => return unusable(BEYOND),
            },
            expr::Expr::Binary(operator, left, right) => {
                let operator = match operator {
                    BinaryOp::Mul => Operator::Mul,
                    BinaryOp::Add => Operator::Add,
                    BinaryOp::Sub => Operator::Sub,
                    BinaryOp::Shl => Operator::Shl,
                    BinaryOp::Shr => Operator::Shr,
                    BinaryOp::And => Operator::And,
                    BinaryOp::Xor => Operator::Xor,
                    BinaryOp::Or => Operator::Or,
                    BinaryOp::Div | BinaryOp::Rem => return unusable("it divides"),
                };
                let operand = |expr| self.macro_body(expr, params).map(Box::new);
                Expr::Binary(operand(left)?, operator, operand(right)?)
            }
            _ => return unusable(BEYOND),
        })
    }
}
