//! Outside text, made fit to show.

use std::fmt;

/// Replaces each character that steers a terminal or the direction of writing with U+FFFD.
pub fn visible(line: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    line.replace(steers, "\u{fffd}")
}

/// One [`visible`] line, in which each run of white space is one space.
pub fn plain(text: &str) -> String {
    visible(&text.split_whitespace().flat_map(|word| [" ", word]).skip(1).collect::<String>())
}

/// The start of `text`, plain and short enough for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 160;
    let mut plain = plain(text);
    if let Some((end, _)) = plain.char_indices().nth(LONGEST) {
        plain.replace_range(end.., "...");
    }
    plain
}

pub fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit()) && text.chars().all(is_word_char)
}

pub fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// `text` as a span of code in markdown, which nothing in it can end.
pub fn code_span(text: &str) -> String {
    format!("`{}`", plain(text).replace('`', "'"))
}

/// A line of the overlay or of the registry.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    pub file: &'a str,
    pub line: u32,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}
