//! One item's life across releases.

use std::collections::BTreeSet;

use anyhow::Result;
use serde::Serialize;

use super::Subject;
use super::change::{Change, Rule};
use super::compare::compare;
use super::surface::Surface;
use crate::model::Model;

#[derive(Debug, Clone, Serialize)]
pub struct History {
    /// The C names that the item has had.
    pub names: BTreeSet<String>,
    /// Every release, oldest first.
    pub releases: Vec<Step>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Step {
    pub release: String,
    pub present: bool,
    /// Against the release before; for the first, against nothing.
    pub changes: Vec<Change>,
}

impl History {
    /// Follows a C name or a Rust path through `models`, oldest first, and through its renames.
    pub fn of(subject: &str, models: &[Model]) -> Result<Self> {
        let surfaces: Vec<_> = models.iter().map(Surface::of).collect();
        let names = Subject::new(subject).names_in(&surfaces)?;
        let mut names: BTreeSet<_> = names.into_iter().map(str::to_owned).collect();
        let nothing = Model::default();
        let befores = [&nothing].into_iter().chain(models);
        let steps: Vec<_> = befores.zip(models).map(|(old, new)| compare(old, new)).collect();

        let renames = steps.iter().flatten().filter(|change| change.rule == Rule::Renamed);
        // Forward to the later names, then back to the earlier ones.
        for rename in renames.clone().chain(renames.rev()) {
            let both = [&rename.before, &rename.after].into_iter().flatten();
            if both.clone().any(|name| names.contains(name)) {
                names.extend(both.cloned());
            }
        }

        let is_about = |change: &Change| match change.rule {
            // These are reported on one item, and happen to others too.
            Rule::ValueReused | Rule::Destabilized | Rule::Stabilized => {
                change.names().any(|name| names.contains(name.trim_start_matches("raw::")))
            }
            _ => names.contains(&change.name),
        };
        let step = |(changes, surface): (Vec<Change>, &Surface)| Step {
            release: surface.model.release.clone().unwrap_or_default(),
            present: surface.items.keys().any(|id| names.contains(id.name)),
            changes: changes.into_iter().filter(is_about).collect(),
        };
        let releases = steps.into_iter().zip(&surfaces).map(step).collect();
        Ok(Self { names, releases })
    }
}
