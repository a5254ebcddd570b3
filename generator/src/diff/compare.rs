//! Finds which items came and went, and what became of their names, numbers and providers.

use std::collections::{BTreeMap, HashSet};

use super::change::{Change, Kind, Rule};
use super::definitions;
use super::renames::{self, Renames, Successors};
use super::sides::Sides;
use super::surface::{Id, Item, Shape, Surface, spell_key};
use crate::emit::info::value_variants;
use crate::model::{Deprecation, Model, Provider, Value};

pub fn compare(old: &Model, new: &Model) -> Vec<Change> {
    let sides = Sides { old: Surface::of(old), new: Surface::of(new) };
    let (renames, successors) = renames::find(&sides);
    let numbers = Numbers::of(&sides, &successors);
    let mut changes = Vec::new();
    for old in sides.old.items.values() {
        match sides.new.items.get(renames.get(&old.id).unwrap_or(&old.id)) {
            Some(new) => Pair { sides: &sides, old, new, changes: &mut changes }.compare(),
            None => {
                let mut change = Change::of(Rule::Removed, old);
                change.before = Some(summary(old));
                change.details.extend(numbers.synonym(old, |ty| successors.of(ty)));
                changes.push(change);
            }
        }
    }
    let renamed: HashSet<_> = renames.values().collect();
    for new in sides.new.items.values() {
        if !sides.old.items.contains_key(&new.id) && !renamed.contains(&new.id) {
            let mut change = Change::of(Rule::Added, new);
            change.after = Some(summary(new));
            change.details.extend(numbers.synonym(new, |ty| ty));
            changes.push(change);
        }
    }
    changes.extend(numbers.reused(&sides, &renames));
    changes.sort_by(|a, b| order(a).cmp(&order(b)));
    changes
}

fn order(change: &Change) -> impl Ord {
    (
        change.experimental,
        change.rule,
        change.providers.is_empty(),
        &change.providers,
        change.kind,
        &change.name,
    )
}

fn summary(item: &Item) -> String {
    match &item.shape {
        Shape::Constant(constant, roles) => match roles.queries.values().next() {
            Some(key) => format!("{}, returns {}", constant.value, spell_key(key)),
            None => constant.value.to_string(),
        },
        shape => shape.spell(),
    }
}

impl Change {
    fn of(rule: Rule, item: &Item) -> Self {
        let mut groups = item.availability.providers.clone();
        if let Shape::Constant(_, roles) = &item.shape {
            groups.extend(roles.member_of.keys().map(|&ty| ty.to_owned()));
        }
        Self {
            rule,
            severity: rule.severity(),
            experimental: item.experimental,
            kind: item.kind,
            name: item.id.name.to_owned(),
            rust: item.paths.clone(),
            providers: item.availability.providers.clone(),
            before: None,
            after: None,
            details: Vec::new(),
            uses: Vec::new(),
            also_named: Vec::new(),
            groups,
        }
    }
}

/// One item as it was and as it is.
pub struct Pair<'a, 'm> {
    pub sides: &'a Sides<'m>,
    pub old: &'a Item<'m>,
    pub new: &'a Item<'m>,
    changes: &'a mut Vec<Change>,
}

impl Pair<'_, '_> {
    pub fn report(
        &mut self,
        rule: Rule,
        before: impl ToString,
        after: impl ToString,
    ) -> &mut Change {
        let mut change = Change::of(rule, self.old);
        change.providers.clone_from(&self.new.availability.providers);
        change.groups.extend_from_slice(&change.providers);
        change.also_named.extend_from_slice(&self.new.paths);
        change.before = Some(before.to_string());
        change.after = Some(after.to_string());
        let touches_its_users = match self.old.kind {
            Kind::Type => rule.severity().is_break() && !matches!(rule, Rule::Renamed),
            Kind::Extension => matches!(rule, Rule::Destabilized | Rule::Stabilized),
            _ => false,
        };
        if touches_its_users {
            let users = self.sides.old.users(self.old.id.name);
            change.also_named.extend(users.flat_map(|user| user.paths.iter().cloned()));
        }
        let at = self.changes.len();
        self.changes.push(change);
        &mut self.changes[at]
    }

    fn compare(&mut self) {
        if self.old.id == self.new.id {
            self.paths();
        } else {
            let now = self.new.paths.first().filter(|path| !path.starts_with("raw::"));
            let now = now.filter(|path| !self.old.paths.contains(path)).cloned();
            let change = self.report(Rule::Renamed, self.old.id.name, self.new.id.name);
            change.also_named.extend(change.after.clone());
            change.details.extend(now.map(|path| format!("now {path}")));
        }
        self.value_variants();
        self.providers();
        self.deprecation();
        definitions::compare(self);
    }

    fn paths(&mut self) {
        let (old, new) = (&self.old.paths, &self.new.paths);
        let only_in = |these: &[String], those: &[String]| -> Vec<String> {
            let those: HashSet<_> = those.iter().collect();
            these.iter().filter(|path| !those.contains(path)).cloned().collect()
        };
        let (lost, gained) = (only_in(old, new), only_in(new, old));
        if !lost.is_empty() {
            let instead = if gained.is_empty() { new } else { &gained };
            let change = self.report(Rule::PathRemoved, lost.join(", "), instead.join(", "));
            change.also_named.retain(|path| !new.contains(path));
            change.rust = lost;
        } else if !gained.is_empty() {
            let change = self.report(Rule::PathAdded, "", "");
            (change.before, change.after, change.rust) = (None, None, gained);
            change.also_named.clear();
        }
    }

    /// A variant of a query command's `Value` goes with the last key that gives it.
    fn value_variants(&mut self) {
        let (old, new) = (self.sides.old.model, self.sides.new.model);
        let families = (old.families.get(self.old.id.name), new.families.get(self.new.id.name));
        let (Some(was), Some(is)) = families else { return };
        let (before, after) = (value_variants(old, was), value_variants(new, is));
        let gained = after.keys().filter(|variant| !before.contains_key(*variant));
        let gained: Vec<_> = gained.map(String::as_str).collect();
        for (variant, &experimental) in before.iter().filter(|it| !after.contains_key(it.0)) {
            // An extension's type gives way to its twin in core, which is named without the suffix.
            let twin = (1..variant.len())
                .rev()
                .map(|end| &variant[..end])
                .find(|it| gained.binary_search(it).is_ok());
            let path = |variant| format!("info::{}::Value::{variant}", was.rust);
            let lost = path(variant.as_str());
            let change = self.report(
                Rule::PathRemoved,
                &lost,
                twin.map_or("no such variant".to_owned(), path),
            );
            change.experimental |= experimental;
            (change.rust, change.also_named) = (vec![lost], Vec::new());
        }
    }

    fn providers(&mut self) {
        let (old, new) = (&self.old.availability, &self.new.availability);
        let has_moved = old.providers != new.providers && self.old.kind != Kind::Extension;
        let (before, after) = (provider_list(&old.providers), provider_list(&new.providers));
        if has_moved {
            let is_promoted = !old.providers.is_empty()
                && self.sides.old.model.core_version(old).is_none()
                && self.sides.new.model.core_version(new).is_some();
            self.report(if is_promoted { Rule::Promoted } else { Rule::Moved }, before, after);
        }
        // An extension's change of status speaks for all the items that stay in it.
        if has_moved || self.old.kind == Kind::Extension {
            match (self.old.experimental, self.new.experimental) {
                (false, true) => _ = self.report(Rule::Destabilized, "stable", "experimental"),
                (true, false) => {
                    self.report(Rule::Stabilized, "experimental", "stable").experimental = false;
                }
                _ => {}
            }
        }
    }

    fn deprecation(&mut self) {
        let state = |item: &Item| match (&item.shape, item.availability.deprecated) {
            (Shape::Provider(Provider::Extension(extension)), _) => extension
                .obsoleted_by
                .as_ref()
                .map(|by| format!("obsoleted by {}", provider_name(by))),
            (_, Some(Deprecation { since: Some(version) })) => {
                Some(format!("deprecated by OpenCL {version}"))
            }
            (_, deprecation) => deprecation.map(|_| "deprecated".to_owned()),
        };
        match (state(self.old), state(self.new)) {
            (Some(old), None) => _ = self.report(Rule::Undeprecated, old, "current"),
            (old, Some(new)) if old.as_ref() != Some(&new) => {
                self.report(Rule::Deprecated, old.as_deref().unwrap_or("current"), new);
            }
            _ => {}
        }
    }
}

/// `OpenCL 1.2` for `CL_VERSION_1_2`.
pub fn provider_name(name: &str) -> String {
    match name.strip_prefix("CL_VERSION_") {
        Some(number) => format!("OpenCL {}", number.replace('_', ".")),
        None => name.to_owned(),
    }
}

pub fn provider_list(names: &[String]) -> String {
    if names.is_empty() {
        return "no provider".to_owned();
    }
    names.iter().map(|name| provider_name(name)).collect::<Vec<_>>().join(", ")
}

/// The constants that hold each number of each type.
struct Numbers<'m>(BTreeMap<(&'m str, Value), Holders<'m>>);

#[derive(Default)]
struct Holders<'m> {
    old: Vec<Id<'m>>,
    new: Vec<Id<'m>>,
    /// One that holds the number on both sides.
    lasting: Option<Id<'m>>,
}

impl<'m> Numbers<'m> {
    fn of(sides: &Sides<'m>, successors: &Successors<'m>) -> Self {
        let mut numbers = BTreeMap::<_, Holders>::new();
        for item in sides.old.items.values() {
            for (ty, value) in numbers_of(item) {
                let holders = numbers.entry((successors.of(ty), value)).or_default();
                holders.old.push(item.id);
                if value_in(&sides.new, item.id) == Some(value) {
                    holders.lasting.get_or_insert(item.id);
                }
            }
        }
        for item in sides.new.items.values() {
            for number in numbers_of(item) {
                let holders = numbers.entry(number).or_default();
                holders.new.push(item.id);
                if value_in(&sides.old, item.id) == Some(number.1) {
                    holders.lasting.get_or_insert(item.id);
                }
            }
        }
        Self(numbers)
    }

    fn synonym(&self, item: &Item<'m>, now: impl Fn(&'m str) -> &'m str) -> Option<String> {
        let lasting = numbers_of(item).find_map(|(ty, value)| self.0[&(now(ty), value)].lasting)?;
        Some(format!("same value as {}", lasting.name))
    }

    fn reused(&self, sides: &Sides<'m>, renames: &Renames<'m>) -> Vec<Change> {
        let mut changes = Vec::new();
        let mut reported = HashSet::new();
        for ((_, value), Holders { old, new, lasting }) in &self.0 {
            let (Some(new), None) = (new.first(), lasting) else { continue };
            if old.iter().any(|id| renames.contains_key(id)) {
                continue;
            }
            for &id in old.iter().filter(|&&id| reported.insert(id)) {
                let mut change = Change::of(Rule::ValueReused, &sides.old.items[&id]);
                change.before = Some(format!("{value} means {}", id.name));
                change.after = Some(format!("{value} means {}", new.name));
                change.also_named.push(new.name.to_owned());
                change.also_named.extend_from_slice(&sides.new.items[new].paths);
                changes.push(change);
            }
        }
        changes
    }
}

fn numbers_of<'m>(item: &Item<'m>) -> impl Iterator<Item = (&'m str, Value)> {
    let constant = match &item.shape {
        Shape::Constant(constant, roles) => Some((constant.value, roles)),
        _ => None,
    };
    constant
        .into_iter()
        .flat_map(|(value, roles)| roles.member_of.keys().map(move |&ty| (ty, value)))
}

fn value_in(side: &Surface, id: Id) -> Option<Value> {
    side.model.constants.get(id.name).map(|constant| constant.value)
}
