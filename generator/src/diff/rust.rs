//! The unified diff of two generated crates.

use std::collections::{BTreeSet, HashSet};

use similar::TextDiff;

use super::change::Change;
use crate::text::is_word_char;
use crate::tree::Tree;

/// With `only`, the hunks that mention the C name of one of those changes.
pub fn unified(old: &Tree, new: &Tree, only: Option<&[Change]>) -> String {
    let names: Option<HashSet<_>> = only.map(|changes| {
        let names = changes.iter().flat_map(Change::names);
        names.map(|name| name.trim_start_matches("raw::")).collect()
    });
    let is_wanted = |hunk: &String| {
        let mut words = hunk.split(|c| !is_word_char(c));
        names.as_ref().is_none_or(|names| words.any(|word| names.contains(word)))
    };
    let paths: BTreeSet<_> = old.iter().chain(new.iter()).map(|(path, _)| path).collect();
    let mut patch = String::new();
    for path in paths.into_iter().filter(|path| old.get(path) != new.get(path)) {
        let (before, after) = (old.get(path), new.get(path));
        let lines = TextDiff::configure()
            .algorithm(similar::Algorithm::Patience)
            .diff_lines(before.unwrap_or_default(), after.unwrap_or_default());
        let hunks = lines.unified_diff();
        let hunks: String =
            hunks.iter_hunks().map(|hunk| hunk.to_string()).filter(is_wanted).collect();
        if !hunks.is_empty() {
            let name = |text: Option<&str>, side| {
                text.map_or("/dev/null".to_owned(), |_| format!("{side}/{path}"))
            };
            patch += &format!("--- {}\n+++ {}\n{hunks}", name(before, "a"), name(after, "b"));
        }
    }
    patch
}
