//! What could not be read, and which differences may be no more than that.

use std::collections::HashSet;

use serde::Serialize;

use super::change::{Change, Rule};
use super::surface::{Item, Shape, Surface};
use crate::gap::Gap;
use crate::model::{Model, Origin, Provider, Reply, Type, TypeKind};
use crate::resolve::Report;

#[derive(Debug, Clone, Serialize)]
pub struct Unread {
    /// `old` or `new`.
    pub side: &'static str,
    #[serde(flatten)]
    pub gap: Gap,
}

impl Unread {
    pub fn of(old: &Report, new: &Report) -> Vec<Self> {
        let mut all = Vec::new();
        for (side, report) in [("old", old), ("new", new)] {
            all.extend(report.gaps().map(|gap| Self { side, gap: gap.clone() }));
        }
        all
    }
}

#[derive(Default)]
pub struct Doubts {
    unread: HashSet<String>,
    /// Items that were read, but get their type, paths or providers from one that was not.
    dependents: HashSet<String>,
    /// Types that may have a path only because one of those items needs them.
    parts: HashSet<String>,
    /// Types that no registry defines, and that come and go with an item that was not read.
    implied: HashSet<String>,
}

impl Doubts {
    pub fn of(unread: &[Unread], sides: [&Surface; 2]) -> Self {
        let unread: HashSet<_> = unread.iter().flat_map(|it| it.gap.items.clone()).collect();
        let mut doubts = Self { unread, ..Self::default() };
        if !doubts.unread.is_empty() {
            sides.into_iter().for_each(|side| doubts.follow(side));
        }
        doubts
    }

    fn follow(&mut self, side: &Surface) {
        let mut parts = Vec::new();
        for item in side.items.values() {
            let (name, needs) = (item.id.name, needs(item));
            if self.is_unread(name) {
                self.dependents.extend(kept_by(side.model, item).into_iter().map(str::to_owned));
            } else if needs.iter().any(|needed| self.is_unread(needed)) {
                self.dependents.insert(name.to_owned());
                if let Shape::Invented(_)
                | Shape::Type(Type { kind: TypeKind::Vector { .. }, .. }) = item.shape
                {
                    self.implied.insert(name.to_owned());
                }
            } else {
                continue;
            }
            parts.extend(needs);
        }
        let mut seen = HashSet::new();
        while let Some(name) = parts.pop() {
            if let Some(ty) = side.model.types.get(name).filter(|_| seen.insert(name)) {
                parts.extend(ty.kind.mentions());
                self.parts.insert(name.to_owned());
                if ty.origin != Origin::OpenCl {
                    self.implied.insert(name.to_owned());
                }
            }
        }
    }

    pub fn is_unread(&self, name: &str) -> bool {
        self.unread.contains(name)
    }

    pub fn touches(&self, name: &str) -> bool {
        self.is_unread(name) || self.dependents.contains(name)
    }

    /// Whether a change could show even if the two registries said the same.
    pub fn explains(&self, Change { rule, name, .. }: &Change) -> bool {
        use Rule::*;
        self.is_unread(name)
            || match rule {
                Removed | Added => self.implied.contains(name),
                PathRemoved | PathAdded => self.touches(name) || self.parts.contains(name),
                Moved | Promoted | Stabilized | Destabilized | RequirementsChanged => {
                    self.touches(name)
                }
                TypeChanged | QueryTypeChanged | Respelled => self.touches(name),
                _ => false,
            }
    }
}

/// The types, providers and query commands that make an item what it is.
fn needs<'i>(item: &'i Item) -> Vec<&'i str> {
    let mut names = item.shape.mentions();
    names.extend(item.availability.providers.iter().map(String::as_str));
    match &item.shape {
        Shape::Provider(Provider::Extension(extension)) => names.extend(extension.mentions()),
        Shape::Invented(newtype) => names.extend(newtype.raw.mentions()),
        Shape::Constant(constant, roles) => {
            names.extend(constant.ty.mentions());
            names.extend(
                roles.member_of.keys().chain(roles.queries.keys()).chain(roles.properties.keys()),
            );
            names.extend(roles.queries.values().flat_map(|key| key.mentions()));
            names.extend(
                roles.queries.values().filter(|key| key.reply == Reply::Bool).map(|_| "cl_bool"),
            );
        }
        _ => {}
    }
    names
}

/// A newtype lasts only as long as it has a constant or a query, and a table as it has a command.
fn kept_by<'i>(model: &'i Model, item: &'i Item) -> Vec<&'i str> {
    match &item.shape {
        Shape::Constant(_, roles) => roles.member_of.keys().copied().collect(),
        Shape::Command(_) => {
            let key_type = model.families.get(item.id.name).map(|family| &family.key_type);
            item.availability.providers.iter().chain(key_type).map(String::as_str).collect()
        }
        _ => Vec::new(),
    }
}
