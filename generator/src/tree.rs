//! Generated files, held in memory until all of them are ready.

mod manifest;
mod plan;
mod staged;

use std::collections::BTreeMap;

use crate::text::is_word_char;
pub use manifest::MANIFEST;
pub use plan::{Change, Difference, Ownership, Plan};
pub use staged::Staged;

/// Text files by relative path, with `/` between the parts.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tree {
    files: BTreeMap<String, String>,
}

impl Tree {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn insert(&mut self, path: impl Into<String>, text: impl Into<String>) {
        self.files.insert(path.into(), text.into());
    }

    pub fn get(&self, path: &str) -> Option<&str> {
        self.files.get(path).map(String::as_str)
    }

    /// Paths and texts, in the order of the paths.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }
}

/// Whether `name` is one part of a path, visible and the same on every system.
pub fn is_file_name(name: &str) -> bool {
    name.starts_with(is_word_char)
        && !name.ends_with('.')
        && name.chars().all(|c| is_word_char(c) || matches!(c, '.' | '-'))
}

/// Whether `path` stays inside the folder that it is joined to.
fn is_inner_path(path: &str) -> bool {
    path.split('/').all(is_file_name)
}
