//! What could not be read, and which differences may be no more than that.

use std::collections::HashSet;

use serde::Serialize;

use super::change::{Change, Rule};
use super::surface::Surface;
use crate::gap::Gap;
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

pub struct Doubts {
    unread: HashSet<String>,
    /// Items that were read, but get their type, paths or providers from one that was not.
    dependents: HashSet<String>,
}

impl Doubts {
    pub fn of(unread: &[Unread], sides: [&Surface; 2]) -> Self {
        let unread: HashSet<_> = unread.iter().flat_map(|it| it.gap.items.clone()).collect();
        let mut dependents = HashSet::new();
        for (name, side) in unread.iter().flat_map(|name| sides.map(|side| (name, side))) {
            let model = side.model;
            dependents.extend(side.users(name).map(|user| user.id.name.to_owned()));
            dependents.extend(
                model.newtypes.get(name).into_iter().flat_map(|it| it.members.keys().cloned()),
            );
            if let Some(family) = model.families.get(name) {
                dependents.extend(family.keys.keys().chain([&family.key_type]).cloned());
            }
            // An extension has a table only as long as it has a command.
            let command = model.commands.get(name);
            dependents.extend(command.into_iter().flat_map(|it| it.availability.providers.clone()));
        }
        Self { unread, dependents }
    }

    pub fn is_unread(&self, name: &str) -> bool {
        self.unread.contains(name)
    }

    pub fn touches(&self, name: &str) -> bool {
        self.is_unread(name) || self.dependents.contains(name)
    }

    /// Whether a change would show even if the two registries said the same.
    pub fn explains(&self, change: &Change) -> bool {
        use Rule::*;
        let is_derived = matches!(
            change.rule,
            PathRemoved
                | PathAdded
                | Moved
                | Promoted
                | TypeChanged
                | QueryTypeChanged
                | Respelled
                | Stabilized
                | Destabilized
        );
        self.is_unread(&change.name) || is_derived && self.touches(&change.name)
    }
}
