//! Finds which items came and went, and what became of their names, numbers and providers.

use std::collections::{BTreeMap, HashSet};

use super::change::{Change, Rule};
use super::definitions;
use super::pair::Pair;
use super::renames::{self, Renames, Successors};
use super::sides::Sides;
use super::surface::{Id, Item, Shape, Surface, spell_key};
use super::unread::{Doubts, Unread};
use crate::model::{Model, Value};

pub fn compare(old: &Model, new: &Model, unread: &[Unread]) -> Vec<Change> {
    let (old, new) = (Surface::of(old), Surface::of(new));
    let sides = Sides { unread: Doubts::of(unread, [&old, &new]), old, new };
    let (renames, successors) = renames::find(&sides);
    let numbers = Numbers::of(&sides, &successors);
    let mut changes = Vec::new();
    for old in sides.old.items.values() {
        match sides.new.items.get(renames.get(&old.id).unwrap_or(&old.id)) {
            Some(new) => {
                let mut pair = Pair { sides: &sides, old, new, changes: &mut changes };
                pair.compare_standing();
                definitions::compare(&mut pair);
            }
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
    changes.retain(|change| !sides.unread.explains(change));
    for change in changes.iter_mut().filter(|change| change.severity.is_break()) {
        if is_placeholder(&sides, &change.name) {
            (change.rule, change.severity) = (Rule::Reserved, Rule::Reserved.severity());
        }
    }
    changes.sort_by(|a, b| order(a).cmp(&order(b)));
    changes
}

/// A snapshot of format 1 marks none, so the new side's word counts too.
fn is_placeholder(sides: &Sides, name: &str) -> bool {
    let [old, new] = [&sides.old, &sides.new].map(|side| side.model.constants.get(name));
    old.is_some_and(|old| old.is_placeholder)
        || old
            .zip(new)
            .is_some_and(|(old, new)| new.is_placeholder && old.availability == new.availability)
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
