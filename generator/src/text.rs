//! Outside text, made fit to show.

/// One line of visible characters: runs of white space become one space, and characters that steer
/// a terminal or the direction of writing become U+FFFD.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !plain.is_empty() {
            plain.push(' ');
        }
        plain.extend(word.chars().map(|c| match c {
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
            _ if c.is_control() => char::REPLACEMENT_CHARACTER,
            _ => c,
        }));
    }
    plain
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
