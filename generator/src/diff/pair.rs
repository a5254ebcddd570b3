//! One item on both sides: what became of its name, paths, providers and status.

use std::collections::HashSet;

use super::change::{Change, Kind, Rule, provider_list, provider_name};
use super::sides::Sides;
use super::surface::{Item, Shape};
use crate::model::{Deprecation, Provider};

impl Change {
    pub(super) fn of(rule: Rule, item: &Item) -> Self {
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
    pub changes: &'a mut Vec<Change>,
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

    pub fn compare_standing(&mut self) {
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
        self.removal();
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

    /// A variant of a query command's `Value` goes with the last key of its type.
    fn value_variants(&mut self) {
        let sides = self.sides;
        let (old, new) = (sides.old.model, sides.new.model);
        let families = (old.families.get(self.old.id.name), new.families.get(self.new.id.name));
        let (Some(was), Some(is)) = families else { return };
        let after = new.variants(is);
        for (name, before) in old.variants(was) {
            let (rule, now) = match after.get(&name).map(|variant| &variant.superseded_by) {
                _ if before.key.is_some_and(|key| sides.unread.touches(key)) => continue,
                None => (Rule::PathRemoved, "no such variant".to_owned()),
                Some(Some(twin)) if before.superseded_by.is_none() => (
                    Rule::Deprecated,
                    format!("never given: its keys give {}", is.variant_path(twin)),
                ),
                Some(_) => continue,
            };
            let path = was.variant_path(&name);
            let change = self.report(rule, &path, now);
            change.experimental |= before.experimental;
            (change.rust, change.also_named) = (vec![path], Vec::new());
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

    fn removal(&mut self) {
        let (old, new) = (&self.old.availability.removed_by, &self.new.availability.removed_by);
        let state = |by: &[String]| match by {
            [] => "current".to_owned(),
            _ => format!("removed by {}", provider_list(by)),
        };
        if old != new {
            let is_worse = new.iter().any(|provider| !old.contains(provider));
            self.report(
                if is_worse { Rule::Withdrawn } else { Rule::Moved },
                state(old),
                state(new),
            );
        }
    }

    fn deprecation(&mut self) {
        let state = |item: &Item| match (&item.shape, item.availability.deprecated) {
            (Shape::Provider(Provider::Extension(extension)), _) => match &extension.obsoleted_by {
                Some(by) => Some(format!("obsoleted by {}", provider_name(by))),
                None => extension.abandoned.then(|| "deprecated".to_owned()),
            },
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
