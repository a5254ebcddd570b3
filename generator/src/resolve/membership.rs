//! Decides which types each constant belongs to.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use anyhow::Result;

use super::{Resolver, names::merge};
use crate::{model::CType, overlay::Text, registry::ReferenceKind};

/// Integer types that say nothing about their values, so a comment that names one gives no type.
const PLAIN_NUMBERS: &[&str] = &[
    "cl_bitfield",
    "cl_char",
    "cl_half",
    "cl_int",
    "cl_long",
    "cl_properties",
    "cl_short",
    "cl_uchar",
    "cl_uint",
    "cl_ulong",
    "cl_ushort",
];

/// For each constant its types, each with the turn at which it was added.
#[derive(Default)]
struct Membership {
    types: BTreeMap<String, BTreeMap<String, usize>>,
    turn: usize,
}

impl Membership {
    fn add(&mut self, constant: &str, ty: &str) {
        self.turn += 1;
        self.types
            .entry(constant.to_owned())
            .or_default()
            .entry(ty.to_owned())
            .or_insert(self.turn);
    }

    /// Whether it was there.
    fn remove(&mut self, constant: &str, ty: &str) -> bool {
        self.types.get_mut(constant).is_some_and(|types| types.remove(ty).is_some())
    }
}

impl<'a> Resolver<'a> {
    /// Each constant that has types, with those types. The registry's come first.
    pub(super) fn membership(&mut self) -> Result<Vec<(String, Vec<String>)>> {
        let mut membership = Membership::default();
        self.follow_comments(&mut membership)?;
        self.follow_blocks(&mut membership);
        self.follow_overlay(&mut membership);
        let plain = self.type_plain_constants();

        let mut typed = Vec::new();
        for (name, constant) in self.model.constants.iter().filter(|it| !plain.contains(it.0)) {
            let mut types = Vec::from_iter(membership.types.remove(name).unwrap_or_default());
            types.sort_by_key(|(_, turn)| *turn);
            if !types.is_empty() && constant.value.as_int().is_some() {
                typed.push((name.clone(), types.into_iter().map(|(ty, _)| ty).collect()));
            } else if !self.model.errors.contains_key(name) {
                let place = self.definitions.place(name);
                self.report.unclassified(place, format_args!("the constant {name} has no type"));
            }
        }
        Ok(typed)
    }

    /// Each `<require>` comment and each `group`, with the constants under it.
    pub(super) fn commented_constants(&self) -> Vec<(&'a str, Vec<&'a str>)> {
        let is_defined = |name: &&str| self.model.constants.contains_key(*name);
        let requires = (self.registry.features.iter().flat_map(|it| &it.requires))
            .chain(self.registry.extensions.iter().flat_map(|it| &it.requires));
        let mut all = Vec::new();
        for require in requires.filter(|require| !require.removes) {
            let constants =
                require.references.iter().filter(|it| it.kind == ReferenceKind::Constant);
            let constants = constants.map(|it| &it.name[..]).filter(is_defined);
            let texts = require.group.iter().chain(&require.comment);
            all.extend(texts.map(|text| (&text[..], constants.clone().collect())));
        }
        for constant in self.registry.enum_blocks.iter().flat_map(|block| &block.constants) {
            let group = constant.group.as_deref().filter(|_| is_defined(&&constant.name[..]));
            all.extend(group.map(|group| (group, vec![&constant.name[..]])));
        }
        all
    }

    pub(super) fn can_have_members(&self, name: &str) -> bool {
        !PLAIN_NUMBERS.contains(&name) && self.is_integer(&CType::Named(name.to_owned()))
    }

    /// A `<require>` comment names the types of its constants, alone or in a sentence.
    fn follow_comments(&mut self, membership: &mut Membership) -> Result<()> {
        /// No comment names more than two, and each costs a step for every constant.
        const MAX_TYPES: usize = 4;
        let sheet = &self.overlay.constants;
        let meanings = merge(sheet, sheet.hints.iter().map(|group| &group.comments))?;
        let mut used = HashSet::new();
        for (comment, constants) in self.commented_constants() {
            let text = meanings.get(comment).map_or(comment, |(_, meaning)| meaning);
            let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
            for ty in words.filter(|word| self.can_have_members(word)).take(MAX_TYPES) {
                for constant in &constants {
                    used.insert(comment);
                    membership.add(constant, ty);
                }
            }
        }
        for (comment, (entry, _)) in meanings {
            self.report.matches(sheet, entry, used.contains(comment));
        }
        Ok(())
    }

    /// Without a comment, the `<enums>` block gives the type, unless it is only a number range.
    fn follow_blocks(&mut self, membership: &mut Membership) {
        let sheet = &self.overlay.constants;
        let blocks = &self.registry.enum_blocks;
        let mut ranges = HashSet::new();
        for name in sheet.hints.iter().flat_map(|group| &group.ranges) {
            self.report.matches(sheet, name, blocks.iter().any(|block| block.name == **name));
            ranges.insert(&**name);
        }
        for block in blocks {
            let ty = block.name.trim();
            if ranges.contains(ty) || !self.can_have_members(ty) {
                continue;
            }
            for name in block.constants.iter().map(|constant| &constant.name) {
                if self.model.constants.contains_key(name) && !membership.types.contains_key(name) {
                    membership.add(name, ty);
                }
            }
        }
    }

    fn follow_overlay(&mut self, membership: &mut Membership) {
        let sheet = &self.overlay.constants;
        for group in &sheet.members {
            let unmatched_before = self.report.unmatched.len();
            for (ty, patterns) in &group.add {
                if self.report.matches(sheet, ty, self.can_have_members(ty)) {
                    for pattern in patterns {
                        let names = self.matching(pattern);
                        self.report.matches(sheet, pattern, !names.is_empty());
                        names.iter().for_each(|name| membership.add(name, ty));
                    }
                }
            }
            for (ty, patterns) in &group.remove {
                for pattern in patterns {
                    let names = self.matching(pattern);
                    let removed = names.iter().filter(|name| membership.remove(name, ty)).count();
                    self.report.matches(sheet, pattern, removed > 0);
                }
            }
            if group.older {
                self.report.unmatched.truncate(unmatched_before);
            }
        }
        // A key of a property list is a value of the list's type.
        for list in &self.overlay.properties.lists {
            if self.can_have_members(&list.element) {
                let keys =
                    list.keys.keys().filter(|key| self.model.constants.contains_key(&***key));
                keys.for_each(|key| membership.add(key, &list.element));
            }
        }
    }

    /// Returns the constants that the overlay says belong to no type.
    fn type_plain_constants(&mut self) -> BTreeSet<String> {
        let sheet = &self.overlay.constants;
        let mut plain = BTreeSet::new();
        for group in &sheet.plain {
            let raw = group.raw.as_ref().and_then(|text| {
                let ty = CType::from_name(text);
                self.report
                    .matches(sheet, text, self.model.primitive_of(&ty).is_some())
                    .then_some(ty)
            });
            for pattern in &group.constants {
                let names = self.matching(pattern);
                self.report.matches(sheet, pattern, !names.is_empty());
                if let Some(raw) = &raw {
                    for name in &names {
                        let typed = self.retype(name, raw);
                        self.report.sound(name, typed);
                    }
                }
                plain.extend(names);
            }
        }
        plain
    }

    /// The constants that a name matches; one `*` in it stands for any text.
    fn matching(&self, pattern: &Text) -> Vec<String> {
        let constants = &self.model.constants;
        let Some((start, end)) = pattern.split_once('*') else {
            return constants
                .get_key_value(&**pattern)
                .map(|it| it.0.clone())
                .into_iter()
                .collect();
        };
        (constants.range(start.to_owned()..).map(|(name, _)| name))
            .take_while(|name| name.starts_with(start))
            .filter(|name| name[start.len()..].ends_with(end))
            .cloned()
            .collect()
    }
}
