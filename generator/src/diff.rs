//! What separates two models, and what that does to code written for the older one.

mod change;
mod compare;
mod definitions;
mod history;
mod pair;
mod renames;
mod render;
mod rust;
mod sides;
mod subject;
mod surface;
mod unread;
mod usage;
mod verdict;

use anyhow::Result;
use serde::Serialize;

pub use change::{Change, Kind, Rule, Severity};
pub use history::History;
pub use render::Format;
pub(crate) use render::json;
pub use unread::Unread;
pub use usage::{Usage, Use};
pub use verdict::{Bump, Verdict};

use crate::model::Model;
use crate::tree::Tree;
use subject::Subject;
use surface::Surface;

#[derive(Debug, Clone, Serialize)]
pub struct Diff {
    /// What to call each side.
    pub old: String,
    pub new: String,
    /// Stable before experimental, and within each the worst first.
    pub changes: Vec<Change>,
    /// What could not be read, and so was not compared. No filter takes any of it out.
    pub unread: Vec<Unread>,
    /// How many changes the filters took out.
    pub left_out: usize,
    /// The unified diff of the generated code, if it was asked for.
    pub rust_diff: Option<String>,
}

impl Diff {
    /// Each side is called by its [`Model::release`].
    pub fn between(old: &Model, new: &Model) -> Self {
        Self::with_gaps(old, new, Vec::new())
    }

    /// For models that may lack something of their registries.
    pub fn with_gaps(old: &Model, new: &Model, unread: Vec<Unread>) -> Self {
        let label = |model: &Model, side: &str| model.release.clone().unwrap_or(side.to_owned());
        Self {
            old: label(old, "old"),
            new: label(new, "new"),
            changes: compare::compare(old, new, &unread),
            unread,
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
        let unread = || self.unread.iter().flat_map(|it| &it.gap.items);
        for subject in subjects.iter().filter(|subject| !unread().any(|name| subject.is(name))) {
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
        Verdict::of(&self.changes, self.unread.is_empty())
    }

    fn retain(&mut self, keep: impl FnMut(&mut Change) -> bool) {
        let before = self.changes.len();
        self.changes.retain_mut(keep);
        self.left_out += before - self.changes.len();
    }
}
