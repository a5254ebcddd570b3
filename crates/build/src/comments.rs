//! The comment that belongs to a declaration.

use crate::clang::Place;
use crate::file::{Comment, File};
use crate::files::Files;

/// The text of the comment that ends right above the line, or else of the one after its code.
pub fn at(files: &Files<'_>, place: &Place) -> Vec<String> {
    let Some(file) = files.get(place) else { return Vec::new() };
    let first_line = |comment: &Comment| file.line_at(comment.bytes.start);
    let split = file.comments.partition_point(|comment| first_line(comment) < place.line);
    let (before, after) = file.comments.split_at(split);

    let mut line = place.line;
    let above = before.iter().rev().take_while(|comment| {
        let touches = !comment.follows_code && file.line_at(comment.bytes.end) + 1 == line;
        line = first_line(comment);
        touches
    });
    let mut comments = &before[before.len() - above.count()..];
    if comments.is_empty() && after.first().is_some_and(|it| first_line(it) == place.line) {
        comments = &after[..1];
    }
    comments.iter().flat_map(|comment| lines(file, comment)).collect()
}

/// Without the comment's marks. A line of mere decoration is empty.
fn lines<'a>(file: &'a File, comment: &Comment) -> impl Iterator<Item = String> + 'a {
    let text = &file.text[comment.bytes.clone()];
    let text = text.strip_suffix("*/").map_or(text, |text| text.trim_end_matches('*'));
    text.lines().map(|line| {
        let line = line.trim().trim_start_matches(['/', '*', '!', '<']).trim();
        if line.contains(char::is_alphanumeric) { line.into() } else { String::new() }
    })
}
