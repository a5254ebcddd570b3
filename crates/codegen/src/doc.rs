//! Outside text in doc comments, where it must not become markup or a doctest.

/// Stands between paragraphs until the file is printed. One attribute for a whole comment is much
/// quicker to build and parse than one for each line, and no text can hold this character.
pub const PARAGRAPH_BREAK: char = '\u{B6}';

/// A code span that nothing in `text` can end.
pub fn code(text: &str) -> String {
    format!("`{}`", one_line(text).replace('`', "'"))
}

/// Text that markdown shows as it is.
pub fn prose(text: &str) -> String {
    let mut escaped = String::new();
    let mut in_word = false;
    for c in one_line(text).chars() {
        let harmless = matches!(c, ',' | ';' | '\'' | '"' | '(') || (in_word && "_.-)".contains(c));
        if c.is_ascii_punctuation() && !harmless {
            escaped.push('\\');
        }
        escaped.push(c);
        in_word = c.is_alphabetic() || (in_word && c.is_alphanumeric());
    }
    escaped
}

/// Without line breaks, indentation, or characters that do not print.
fn one_line(text: &str) -> String {
    let steers = |c| matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}');
    let separates =
        |c: char| c.is_whitespace() || c.is_control() || steers(c) || c == PARAGRAPH_BREAK;
    text.split(separates).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_cannot_become_markup() {
        assert_eq!(prose("x\n```\npanic!()\n```"), r"x \`\`\` panic\!(\) \`\`\`");
        assert_eq!(prose("    [a](b) <b> http://c"), r"\[a\](b) \<b\> http\:\/\/c");
        assert_eq!(prose("1.\u{B6}_a\u{202e}*/"), r"1\. \_a \*\/");
        assert_eq!(prose("Pass CL_TRUE, or wait."), "Pass CL_TRUE, or wait.");
    }

    #[test]
    fn prose_keeps_symbols_and_accents() {
        assert_eq!(prose("5 \u{B0}C \u{2264} e\u{301}"), "5 \u{B0}C \u{2264} e\u{301}");
    }

    #[test]
    fn code_cannot_leave_its_span() {
        assert_eq!(code("a`\n\n```\n<b>"), "`a' ''' <b>`");
    }
}
