//! Indexes what the registry and the overlay define.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, anyhow, ensure};

use super::{Report, names};
use crate::{
    cdecl::{self, CType, Macro},
    model::{Origin, Primitive},
    overlay::{Overlay, Place, Text},
    registry::{Command, Member, Registry, TypeKind, Value},
};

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
    pub(super) all: Vec<Definition<'a>>,
    pub(super) index: HashMap<&'a str, usize>,
    /// Items that the XML has in a form which the parser does not know.
    unparsed: HashSet<&'a str>,
}

impl<'a> Definitions<'a> {
    /// A type of the overlay takes the place of the registry's.
    pub fn collect(
        registry: &'a Registry,
        overlay: &'a [OverlayType<'a>],
        report: &mut Report,
    ) -> Self {
        let mut this = Self::default();
        this.unparsed.extend(registry.unknown.iter().filter_map(|it| it.item.as_deref()));
        for OverlayType { name, place, kind, origin } in overlay {
            let (place, item, origin) = (*place, Item::Type(kind), *origin);
            report.sound(name, this.add(Definition { name, place, item, origin }));
        }
        let replaced: HashSet<_> = overlay.iter().map(|ty| ty.name).collect();
        let mut add = |name, line, item, origin| {
            let place = registry.at(line);
            report.sound(name, this.add(Definition { name, place, item, origin }));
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
            add(&ty.name, ty.line, item, origin);
        }
        for constant in registry.enum_blocks.iter().flat_map(|block| &block.constants) {
            add(&constant.name, constant.line, Item::Constant(&constant.value), Origin::OpenCl);
        }
        for command in &registry.commands {
            add(&command.name, command.line, Item::Command(command), Origin::OpenCl);
        }
        this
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
}
