//! Checks what each definition refers to, and orders them by that.

use std::collections::HashSet;

use anyhow::{Result, ensure};

use super::{
    definitions::{Definition, Definitions, Item},
    evaluate::SIZE_MAX,
};
use crate::{
    cdecl::{CType, Macro, Signature},
    expr::Expr,
    gap::Gap,
    model::Primitive,
    registry::{TypeKind, Value},
};

/// How many types may be made of one another in a row. The Rust compiler gives up at 128.
const MAX_TYPE_DEPTH: usize = 64;

impl<'a> Definitions<'a> {
    /// Every definition, after those that it is made of, with its fault if it has one. Walks with a stack of its own, since a
    /// chain of constants may be as long as the file.
    pub fn in_order(&self) -> Result<Vec<(Definition<'a>, Option<Gap>)>> {
        #[derive(Clone, Copy)]
        enum State {
            New,
            Open { step: usize },
            Done { type_depth: usize },
        }
        let split =
            |parts: Result<_, _>| parts.map_or_else(|gap| (Vec::new(), Some(gap)), |it| (it, None));
        let (parts, mut faults): (Vec<_>, Vec<_>) =
            self.all.iter().map(|it| split(self.parts(it))).unzip();
        let mut states = vec![State::New; self.all.len()];
        let mut order = Vec::with_capacity(self.all.len());
        for root in 0..self.all.len() {
            let mut path = vec![(root, parts[root].iter())];
            while let Some(step) = path.len().checked_sub(1) {
                let (current, ref mut rest) = path[step];
                if matches!(states[current], State::Done { .. }) {
                    path.pop();
                    continue;
                }
                states[current] = State::Open { step };
                if let Some(&part) = rest.next() {
                    if let State::Open { step } = states[part] {
                        let members = path[step..].iter().map(|step| step.0);
                        faults[part].get_or_insert_with(|| self.cycle(members));
                    } else {
                        path.push((part, parts[part].iter()));
                    }
                    continue;
                }
                let definition @ Definition { name, place, item, .. } = self.all[current];
                let depths = parts[current].iter().map(|&part| match states[part] {
                    State::Done { type_depth } => type_depth,
                    _ => 0,
                });
                let type_depth = match item {
                    Item::Type(_) => 1 + depths.max().unwrap_or(0),
                    _ => 0,
                };
                ensure!(
                    type_depth <= MAX_TYPE_DEPTH,
                    "{place}: `{name}` is made of types nested more than {MAX_TYPE_DEPTH} deep"
                );
                states[current] = State::Done { type_depth };
                order.push((definition, faults[current].take()));
            }
        }
        Ok(order)
    }

    fn cycle(&self, members: impl Iterator<Item = usize>) -> Gap {
        const SHOWN: usize = 8;
        let mut names: Vec<_> = members.take(SHOWN + 1).map(|it| self.all[it].name).collect();
        names.iter_mut().skip(SHOWN).for_each(|name| *name = "...");
        let (name, place, names) = (names[0], self.place(names[0]), names.join(" -> "));
        Gap::new(&[name], format!("{place}: `{name}` is defined in a cycle: {names} -> {name}"))
    }

    /// The definitions that must come before this one.
    fn parts(&self, definition: &Definition<'a>) -> Result<Vec<usize>, Gap> {
        let mut uses = Uses::default();
        let mut parameters = HashSet::new();
        match definition.item {
            Item::Type(TypeKind::Typedef { target, .. }) => uses.in_type(target),
            Item::Type(TypeKind::Struct(members)) => {
                members.iter().for_each(|member| uses.in_type(&member.declaration.ty));
            }
            Item::Type(_) | Item::Constant(Value::Bit(_)) => {}
            Item::Constant(Value::Expr(expr)) | Item::Macro(Macro::Value(expr)) => {
                uses.in_expr(expr);
            }
            Item::Macro(Macro::ByPointerWidth { bits32, bits64 }) => {
                uses.in_expr(bits32);
                uses.in_expr(bits64);
            }
            Item::Macro(Macro::Function { parameters: names, body }) => {
                parameters.extend(names.iter().map(String::as_str));
                uses.in_expr(body);
            }
            Item::Command(command) => uses.in_signature(&command.signature),
        }

        let mut parts = Vec::new();
        for (name, role) in uses.0 {
            let built_in = match role {
                Role::Constant => name == SIZE_MAX || parameters.contains(name),
                Role::Type | Role::Pointee => Primitive::from_c_name(name).is_some(),
            };
            // A name of several words is a type of C, such as `unsigned long`.
            if built_in || name.contains(' ') || self.get(name).is_none() && self.is_unparsed(name)
            {
                continue;
            }
            match (role, self.get(name).map(|found| found.item)) {
                (Role::Pointee, Some(Item::Type(TypeKind::Struct(_)))) => {}
                (Role::Type | Role::Pointee, Some(Item::Type(_)))
                | (Role::Constant, Some(Item::Constant(_) | Item::Macro(_))) => {
                    parts.push(self.index[name]);
                }
                _ => {
                    let kind = if role == Role::Constant { "constant" } else { "type" };
                    let Definition { name: user, place, .. } = definition;
                    let cause = format!(
                        "{place}: `{user}` refers to the {kind} `{name}`, which is not defined"
                    );
                    let missing = self.get(name).is_none().then_some(name);
                    return Err(Gap::new(&[&[*user], missing.as_slice()].concat(), cause));
                }
            }
        }
        Ok(parts)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Type,
    /// A struct may point to itself, or to one that comes later.
    Pointee,
    Constant,
}

/// The names that a definition uses.
#[derive(Default)]
struct Uses<'a>(Vec<(&'a str, Role)>);

impl<'a> Uses<'a> {
    fn in_type(&mut self, ty: &'a CType) {
        match ty {
            CType::Named(name) => self.0.push((name, Role::Type)),
            CType::Struct(_) => {}
            CType::Pointer { to, .. } => match &**to {
                CType::Named(name) => self.0.push((name, Role::Pointee)),
                other => self.in_type(other),
            },
            CType::Array { of, length } => {
                self.in_type(of);
                self.in_expr(length);
            }
            CType::Callback(signature) => self.in_signature(signature),
            CType::Union(members) => members.iter().for_each(|member| self.in_type(&member.ty)),
        }
    }

    fn in_signature(&mut self, signature: &'a Signature) {
        self.in_type(&signature.result);
        signature.parameters.iter().for_each(|parameter| self.in_type(&parameter.ty));
    }

    fn in_expr(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Integer { .. } | Expr::Float { .. } => {}
            Expr::Name(name) => self.0.push((name, Role::Constant)),
            Expr::Cast { to, value } => {
                self.0.push((to, Role::Type));
                self.in_expr(value);
            }
            Expr::Unary(_, value) => self.in_expr(value),
            Expr::Binary(_, left, right) => {
                self.in_expr(left);
                self.in_expr(right);
            }
        }
    }
}
