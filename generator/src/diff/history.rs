//! One item's life across releases.

use std::collections::BTreeSet;

use anyhow::Result;
use serde::Serialize;

use super::change::{Change, Rule};
use super::compare::compare;
use super::subject::Subject;
use super::surface::Surface;
use super::unread::Unread;
use crate::gap::Gap;
use crate::model::Model;
use crate::resolve::Report;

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
    /// Why the item could not be read in this release.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<Gap>,
}

impl History {
    /// Follows a C name or a Rust path through `releases`, oldest first, and through its renames.
    pub fn of(subject: &str, releases: &[(Model, Report)]) -> Result<Self> {
        let surfaces: Vec<_> = releases.iter().map(|(model, _)| Surface::of(model)).collect();
        let names = Subject::new(subject).names_in(&surfaces)?;
        let mut names: BTreeSet<_> = names.into_iter().map(str::to_owned).collect();
        let nothing = Default::default();
        let pairs = [&nothing].into_iter().chain(releases).zip(releases);
        let steps = pairs.map(|(old, new)| compare(&old.0, &new.0, &Unread::of(&old.1, &new.1)));
        let steps: Vec<_> = steps.collect();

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
        let names_it = |gap: &&Gap| gap.items.iter().any(|item| names.contains(item));
        let reports = releases.iter().map(|(_, report)| report);
        let step = |((changes, surface), report): ((Vec<Change>, &Surface), &Report)| Step {
            release: surface.model.release.clone().unwrap_or_default(),
            present: surface.items.keys().any(|id| names.contains(id.name)),
            changes: changes.into_iter().filter(is_about).collect(),
            unread: report.gaps().filter(names_it).cloned().collect(),
        };
        let releases = steps.into_iter().zip(&surfaces).zip(reports).map(step).collect();
        Ok(Self { names, releases })
    }
}
