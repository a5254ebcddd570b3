//! What separates two models, and what that does to code written for the older one.

mod change;
mod compare;
mod definitions;
mod history;
mod renames;
mod render;
mod rust;
mod sides;
mod surface;
mod usage;
mod verdict;

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use serde::Serialize;

pub use change::{Change, Kind, Rule, Severity};
pub use history::History;
pub use render::Format;
pub(crate) use render::json;
pub use usage::{Usage, Use};
pub use verdict::{Bump, Verdict};

use crate::model::{ApiVersion, Model};
use crate::text::excerpt;
use crate::tree::Tree;
use surface::Surface;

#[derive(Debug, Clone, Serialize)]
pub struct Diff {
    /// What to call each side.
    pub old: String,
    pub new: String,
    /// Stable before experimental, and within each the worst first.
    pub changes: Vec<Change>,
    /// How many changes the filters took out.
    pub left_out: usize,
    /// The unified diff of the generated code, if it was asked for.
    pub rust_diff: Option<String>,
}

impl Diff {
    /// Each side is called by its [`Model::release`].
    pub fn between(old: &Model, new: &Model) -> Self {
        let label = |model: &Model, side: &str| model.release.clone().unwrap_or(side.to_owned());
        Self {
            old: label(old, "old"),
            new: label(new, "new"),
            changes: compare::compare(old, new),
            left_out: 0,
            rust_diff: None,
        }
    }

    /// Keeps the changes to any of `subjects`: core versions, extensions, C names or Rust paths.
    /// A subject that neither model has is an error, since a slip of the hand would else pass as
    /// "no changes".
    pub fn keep_only(&mut self, subjects: &[String], models: [&Model; 2]) -> Result<()> {
        let subjects: Vec<_> = subjects.iter().map(|text| Subject::new(text)).collect();
        let surfaces = models.map(Surface::of);
        for subject in &subjects {
            subject.names_in(&surfaces)?;
        }
        self.retain(|change| {
            let mut names = change.names().chain(change.groups.iter().map(String::as_str));
            names.any(|name| subjects.iter().any(|subject| subject.is(name)))
        });
        Ok(())
    }

    /// Keeps the changes that touch a project, and notes where.
    pub fn keep_used(&mut self, usage: &Usage) {
        self.retain(|change| {
            // Where only a path goes, code that uses the C name is not touched.
            let names = change.names().skip(usize::from(change.rule == Rule::PathRemoved));
            let mut uses: Vec<_> = names.flat_map(|name| usage.of(name)).collect();
            uses.sort();
            uses.dedup();
            change.uses = uses;
            !change.uses.is_empty()
        });
    }

    pub fn keep_stable(&mut self) {
        self.retain(|change| !change.experimental);
    }

    /// Adds the diff of the two generated crates; after a filter, the hunks about what it kept.
    pub fn add_rust(&mut self, old: &Tree, new: &Tree) {
        let kept = (self.left_out > 0).then_some(&self.changes[..]);
        self.rust_diff = Some(rust::unified(old, new, kept));
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(&self.changes)
    }

    fn retain(&mut self, keep: impl FnMut(&mut Change) -> bool) {
        let before = self.changes.len();
        self.changes.retain_mut(keep);
        self.left_out += before - self.changes.len();
    }
}

/// A name as a person types it.
struct Subject(String);

impl Subject {
    fn new(text: &str) -> Self {
        let text = text.trim().trim_start_matches("clasp_sys::").trim_start_matches("clasp::sys::");
        Self(match text.parse::<ApiVersion>() {
            Ok(version) => format!("CL_VERSION_{}_{}", version.major, version.minor),
            Err(_) => text.to_owned(),
        })
    }

    /// Whether it is `name`, or the end of that path.
    fn is(&self, name: &str) -> bool {
        name.strip_suffix(&self.0).is_some_and(|start| start.is_empty() || start.ends_with("::"))
    }

    /// The C names that it stands for; never none.
    fn names_in<'m>(&self, surfaces: &[Surface<'m>]) -> Result<Vec<&'m str>> {
        let items = || surfaces.iter().flat_map(|surface| surface.items.values());
        let named = items()
            .filter(|item| self.is(item.id.name) || item.paths.iter().any(|path| self.is(path)));
        let mut names: Vec<_> = named.map(|item| item.id.name).collect();
        names.sort_unstable();
        names.dedup();
        if names.is_empty() {
            let typed = excerpt(&self.0);
            let all: BTreeSet<_> = items().map(|item| item.id.name).collect();
            let distance =
                |name: &str| strsim::levenshtein(&name.to_lowercase(), &typed.to_lowercase());
            match all.into_iter().map(|name| (distance(name), name)).min() {
                Some((distance, near)) if distance <= typed.len() / 4 => {
                    bail!("nothing is named `{typed}`; the nearest name is `{near}`")
                }
                _ => bail!("no version, extension, C name or Rust path is `{typed}`"),
            }
        }
        Ok(names)
    }
}
