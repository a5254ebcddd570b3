//! Indexes what the registry and the overlay define, checks references, and orders by dependency.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{evaluate::SIZE_MAX, names};
use crate::{
    cdecl::{self, CType, Macro, Signature},
    expr::Expr,
    model::{Origin, Primitive},
    overlay::{Overlay, Place, Text},
    registry::{Command, Member, Registry, TypeKind, Value},
};

/// How many types may be made of one another in a row. The Rust compiler gives up at 128.
const MAX_TYPE_DEPTH: usize = 64;

#[derive(Clone, Copy)]
pub struct Definition<'a> {
    pub name: &'a str,
    pub place: Place<'a>,
    pub item: Item<'a>,
    pub origin: Origin,
}

#[derive(Clone, Copy)]
pub enum Item<'a> {
    Type(&'a TypeKind),
    Constant(&'a Value),
    Macro(&'a Macro),
    Command(&'a Command),
}

impl Item<'_> {
    /// Whether two definitions say the same, wherever they stand.
    fn agrees_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Type(TypeKind::Struct(a)), Self::Type(TypeKind::Struct(b))) => {
                a.iter().map(|m| &m.declaration).eq(b.iter().map(|m| &m.declaration))
            }
            (Self::Type(a), Self::Type(b)) => a == b,
            (Self::Constant(a), Self::Constant(b)) => a == b,
            (Self::Macro(a), Self::Macro(b)) => a == b,
            (Self::Command(a), Self::Command(b)) => a.signature == b.signature,
            _ => false,
        }
    }
}

pub struct OverlayType<'a> {
    name: &'a str,
    place: Place<'a>,
    kind: TypeKind,
    origin: Origin,
}

/// Parses the C in the overlay's type definitions.
pub fn overlay_types(overlay: &Overlay) -> Result<Vec<OverlayType<'_>>> {
    let sheet = &overlay.types;
    let in_text = |text: &Text| format!("{}: `{text}`", sheet.place(text));
    let mut types = Vec::new();
    for group in &sheet.groups {
        let mut kinds = Vec::new();
        for name in &group.opaque {
            let target = CType::Struct(name.to_string());
            kinds.push((name, TypeKind::Typedef { target, align: None }));
        }
        for (name, text) in &group.aliases {
            let target = cdecl::parse_type(text).with_context(|| in_text(text))?;
            kinds.push((name, TypeKind::Typedef { target, align: None }));
        }
        for (name, fields) in &group.structs {
            let member = |text: &Text| {
                let declaration = cdecl::parse_declaration(text).with_context(|| in_text(text))?;
                Ok(Member { line: sheet.place(text).line, declaration })
            };
            kinds.push((name, TypeKind::Struct(fields.iter().map(member).collect::<Result<_>>()?)));
        }
        let origin = if group.foreign { Origin::Foreign } else { Origin::OpenCl };
        for (name, kind) in kinds {
            types.push(OverlayType { name, place: sheet.place(name), kind, origin });
        }
    }
    Ok(types)
}

#[derive(Default)]
pub struct Definitions<'a> {
    all: Vec<Definition<'a>>,
    index: HashMap<&'a str, usize>,
    /// Items that the XML has in a form which the parser does not know.
    unparsed: HashSet<&'a str>,
}

impl<'a> Definitions<'a> {
    /// A type of the overlay takes the place of the registry's.
    pub fn collect(registry: &'a Registry, overlay: &'a [OverlayType<'a>]) -> Result<Self> {
        let mut this = Self::default();
        this.unparsed.extend(registry.unknown.iter().filter_map(|it| it.item.as_deref()));
        for OverlayType { name, place, kind, origin } in overlay {
            this.add(Definition { name, place: *place, item: Item::Type(kind), origin: *origin })?;
        }
        let replaced: HashSet<_> = overlay.iter().map(|ty| ty.name).collect();
        let mut add = |name, line, item, origin| {
            this.add(Definition {
                name,
                place: Place { file: &registry.origin, line },
                item,
                origin,
            })
        };
        for ty in registry.types.iter().filter(|ty| !replaced.contains(&ty.name[..])) {
            let (item, origin) = match &ty.kind {
                TypeKind::Header => continue,
                _ if Primitive::from_c_name(&ty.name).is_some() => continue,
                // A type of C that is spelled in several words and has no primitive.
                TypeKind::Base if ty.name.contains(' ') => continue,
                TypeKind::Macro(body) => (Item::Macro(body), Origin::OpenCl),
                TypeKind::Foreign | TypeKind::Base => (Item::Type(&ty.kind), Origin::Foreign),
                kind => (Item::Type(kind), Origin::OpenCl),
            };
            add(&ty.name, ty.line, item, origin)?;
        }
        for constant in registry.enum_blocks.iter().flat_map(|block| &block.constants) {
            add(&constant.name, constant.line, Item::Constant(&constant.value), Origin::OpenCl)?;
        }
        for command in &registry.commands {
            add(&command.name, command.line, Item::Command(command), Origin::OpenCl)?;
        }
        Ok(this)
    }

    fn add(&mut self, definition: Definition<'a>) -> Result<()> {
        let Definition { name, place, item, .. } = definition;
        names::check_raw_name(name).map_err(|why| anyhow!("{place}: {why}"))?;
        if let Some(first) = self.get(name) {
            let first_place = first.place;
            ensure!(
                first.item.agrees_with(item),
                "{place}: `{name}` is already defined differently, at {first_place}"
            );
        } else {
            self.index.insert(name, self.all.len());
            self.all.push(definition);
        }
        Ok(())
    }

    pub fn get(&self, name: &str) -> Option<&Definition<'a>> {
        self.index.get(name).map(|&index| &self.all[index])
    }

    /// Where an item of the model comes from.
    pub fn place(&self, name: &str) -> Place<'a> {
        self.get(name).map_or(Place { file: "overlay", line: 0 }, |definition| definition.place)
    }

    pub fn is_unparsed(&self, name: &str) -> bool {
        self.unparsed.contains(name)
    }

    pub fn is_struct(&self, name: &str) -> bool {
        self.get(name).is_some_and(|it| matches!(it.item, Item::Type(TypeKind::Struct(_))))
    }

    /// Every definition, after those that it is made of. Walks with a stack of its own, since a
    /// chain of constants may be as long as the file.
    pub fn in_order(&self) -> Result<Vec<Definition<'a>>> {
        #[derive(Clone, Copy, PartialEq)]
        enum State {
            New,
            Open,
            Done { type_depth: usize },
        }
        let parts = self.all.iter().map(|it| self.parts(it)).collect::<Result<Vec<_>>>()?;
        let mut states = vec![State::New; self.all.len()];
        let mut order = Vec::with_capacity(self.all.len());
        for root in 0..self.all.len() {
            let mut path = vec![(root, parts[root].iter())];
            while let Some((current, rest)) = path.last_mut() {
                let current = *current;
                if matches!(states[current], State::Done { .. }) {
                    path.pop();
                    continue;
                }
                states[current] = State::Open;
                if let Some(&part) = rest.next() {
                    if states[part] == State::Open {
                        let cycle = path.iter().map(|step| step.0).skip_while(|&step| step != part);
                        return Err(self.cycle(&cycle.collect::<Vec<_>>()));
                    }
                    path.push((part, parts[part].iter()));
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
                order.push(definition);
            }
        }
        Ok(order)
    }

    fn cycle(&self, members: &[usize]) -> anyhow::Error {
        const SHOWN: usize = 8;
        let Definition { name, place, .. } = self.all[members[0]];
        let mut names: Vec<_> = members.iter().take(SHOWN).map(|&it| self.all[it].name).collect();
        names.extend((members.len() > SHOWN).then_some("..."));
        anyhow!("{place}: `{name}` is defined in a cycle: {} -> {name}", names.join(" -> "))
    }

    /// The definitions that must come before this one.
    fn parts(&self, definition: &Definition<'a>) -> Result<Vec<usize>> {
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
                    bail!("{place}: `{user}` refers to the {kind} `{name}`, which is not defined");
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
