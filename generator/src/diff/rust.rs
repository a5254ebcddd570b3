//! The unified diff of two generated crates.

use std::collections::{BTreeSet, HashSet};

use similar::{Algorithm, DiffOp, TextDiff};

use super::change::Change;
use crate::text::is_word_char;
use crate::tree::Tree;

/// How many lines above a hunk are searched for the name of the item that it is in.
const LONGEST_ITEM: usize = 60;

/// With `only`, the hunks in items that mention the C name of one of those changes.
pub fn unified(old: &Tree, new: &Tree, only: Option<&[Change]>) -> String {
    let names: Option<HashSet<_>> = only.map(|changes| {
        let names = changes.iter().flat_map(Change::names);
        names.map(|name| name.trim_start_matches("raw::")).collect()
    });
    let is_wanted = |text: &str| {
        let mut words = text.split(|c| !is_word_char(c));
        names.as_ref().is_none_or(|names| words.any(|word| names.contains(word)))
    };
    let paths: BTreeSet<_> = old.iter().chain(new.iter()).map(|(path, _)| path).collect();
    let mut patch = String::new();
    for path in paths.into_iter().filter(|path| old.get(path) != new.get(path)) {
        let (before, after) = (old.get(path), new.get(path));
        let lines = TextDiff::configure()
            .algorithm(Algorithm::Patience)
            .diff_lines(before.unwrap_or_default(), after.unwrap_or_default());
        let mut hunks = String::new();
        for hunk in lines.unified_diff().iter_hunks() {
            let text = hunk.to_string();
            if is_wanted(&text) || item_above(lines.old_slices(), hunk.ops()).any(is_wanted) {
                hunks += &text;
            }
        }
        if !hunks.is_empty() {
            let name = |text: Option<&str>, side| {
                text.map_or("/dev/null".to_owned(), |_| format!("{side}/{path}"))
            };
            patch += &format!("--- {}\n+++ {}\n{hunks}", name(before, "a"), name(after, "b"));
        }
    }
    patch
}

/// The lines from a hunk's first change up to the start of that item.
fn item_above<'a>(lines: &[&'a str], hunk: &[DiffOp]) -> impl Iterator<Item = &'a str> {
    let first_change = hunk.iter().find(|step| !matches!(step, DiffOp::Equal { .. }));
    let above = &lines[..first_change.map_or(0, |step| step.old_range().start)];
    above.iter().rev().take(LONGEST_ITEM).copied().take_while(|line| !line.trim().is_empty())
}
