//! The two sides together: which types are the same, and how lists of them differ.

use std::collections::{HashMap, VecDeque};

use super::surface::Surface;
use super::unread::Doubts;
use crate::model::{CType, Model, TypeKind};

pub struct Sides<'m> {
    pub old: Surface<'m>,
    pub new: Surface<'m>,
    pub unread: Doubts,
}

/// How far apart two definitions are, nearest first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distance {
    #[default]
    Same,
    /// Other names for the same Rust types.
    Respelled,
    /// Code written for one compiles against the other, with things in other places.
    Reordered,
    Different,
}

/// A parameter or a field.
pub type Member<'m> = (&'m str, &'m CType);

/// How two lists of members differ, with a line for each member that does.
#[derive(Default)]
pub struct Edits {
    pub distance: Distance,
    pub lines: Vec<String>,
}

impl Edits {
    pub fn add(&mut self, distance: Distance, line: impl FnOnce() -> String) {
        if distance != Distance::Same {
            self.distance = self.distance.max(distance);
            self.lines.push(line());
        }
    }
}

impl Sides<'_> {
    /// A type that keeps its name is the same here: a change to it is reported once, on the type.
    pub fn raw_distance(&self, old: &CType, new: &CType) -> Distance {
        use CType::{Array, ConstPtr, MutPtr};
        if old.to_string() == new.to_string() {
            return Distance::Same;
        }
        let inner = match (unaliased(self.old.model, old), unaliased(self.new.model, new)) {
            (ConstPtr(old), ConstPtr(new)) | (MutPtr(old), MutPtr(new)) => {
                self.raw_distance(old, new)
            }
            (Array(old, n), Array(new, m)) if n == m => self.raw_distance(old, new),
            (old, new) if in_rust(old) == in_rust(new) => Distance::Same,
            _ => Distance::Different,
        };
        inner.max(Distance::Respelled)
    }

    /// As [`Self::raw_distance`], where the typed API shows the type too.
    pub fn distance(&self, old: &CType, new: &CType) -> Distance {
        match self.raw_distance(old, new) {
            Distance::Respelled if self.old.face(old) != self.new.face(new) => Distance::Different,
            distance => distance,
        }
    }

    /// Callers pass parameters by position, so a new name is no change, unless it was another's.
    pub fn parameters(&self, old: &[Member], new: &[Member]) -> Edits {
        let mut in_place = Edits::default();
        for (at, ((_, was), (name, is))) in old.iter().zip(new).enumerate() {
            in_place.add(self.distance(was, is), || {
                format!("~ parameter {}, {name}: {was} -> {is}", at + 1)
            });
        }
        if old.len() == new.len() && in_place.distance != Distance::Different {
            let positions = positions(old);
            for (at, (name, _)) in new.iter().enumerate() {
                if let Some(&was) = positions.get(name).filter(|&&was| was != at) {
                    in_place.add(Distance::Reordered, || moved("parameter", at, name, was));
                }
            }
            return in_place;
        }
        Edits { distance: Distance::Different, ..self.by_name("parameter", old, new) }
    }

    /// Code names fields, so a new name breaks it and a new order does not.
    pub fn fields(&self, old: &[Member], new: &[Member]) -> Edits {
        self.by_name("field", old, new)
    }

    fn by_name(&self, noun: &str, old: &[Member], new: &[Member]) -> Edits {
        let partners = partners(old, new);
        let mut kept: Vec<usize> = partners.iter().flatten().copied().collect();
        kept.sort_unstable();
        let mut edits = Edits::default();
        for (at, (name, ty)) in old.iter().enumerate() {
            if kept.binary_search(&at).is_err() {
                edits.add(Distance::Different, || format!("- {noun} {}: {ty} {name}", at + 1));
            }
        }
        let mut in_order = kept.into_iter();
        for (at, (&(name, ty), partner)) in new.iter().zip(partners).enumerate() {
            let Some(was) = partner else {
                edits.add(Distance::Different, || format!("+ {noun} {}: {ty} {name}", at + 1));
                continue;
            };
            let (old_name, old_ty) = old[was];
            edits.add(self.distance(old_ty, ty), || {
                format!("~ {noun} {}, {name}: {old_ty} -> {ty}", at + 1)
            });
            if noun == "field" && old_name != name {
                edits.add(Distance::Different, || {
                    format!("~ field {}: {old_name} -> {name}", at + 1)
                });
            }
            if in_order.next() != Some(was) {
                edits.add(Distance::Reordered, || moved(noun, at, name, was));
            }
        }
        edits
    }
}

fn moved(noun: &str, at: usize, name: &str, was: usize) -> String {
    format!("~ {noun} {}, {name}: was {noun} {}", at + 1, was + 1)
}

fn positions<'m>(members: &[Member<'m>]) -> HashMap<&'m str, usize> {
    members.iter().enumerate().map(|(at, &(name, _))| (name, at)).collect()
}

/// For each new member, the old one with its name, or else one of its type in the same gap between
/// those that kept their names.
fn partners(old: &[Member], new: &[Member]) -> Vec<Option<usize>> {
    let (in_old, in_new) = (positions(old), positions(new));
    let mut unmatched = HashMap::<_, VecDeque<usize>>::new();
    let mut gap = None;
    for (at, &(name, ty)) in old.iter().enumerate() {
        if in_new.contains_key(name) {
            gap = Some(name);
        } else {
            unmatched.entry((gap, ty.to_string())).or_default().push_back(at);
        }
    }
    gap = None;
    new.iter()
        .map(|&(name, ty)| match in_old.get(name) {
            Some(&at) => {
                gap = Some(name);
                Some(at)
            }
            None => unmatched.get_mut(&(gap, ty.to_string()))?.pop_front(),
        })
        .collect()
}

fn unaliased<'m>(model: &'m Model, mut ty: &'m CType) -> &'m CType {
    while let Some(TypeKind::Alias(target)) =
        ty.name().and_then(|name| model.types.get(name)).map(|ty| &ty.kind)
    {
        ty = target;
    }
    ty
}

/// A spelling that is equal for the types of C that are one type in Rust.
fn in_rust(ty: &CType) -> String {
    match ty {
        CType::Primitive(primitive) => primitive.rust_name().to_owned(),
        other => other.to_string(),
    }
}
