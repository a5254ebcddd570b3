//! Which files a compiler could read, told from source and options without preprocessing them.
//!
//! Conditions, comments and strings are not understood, so an `#include` counts wherever it stands.
//! That can name too many files, but never too few: what is unclear is an error.

use std::path::PathBuf;

/// Why a program cannot be cached.
pub(super) type Why = String;

pub(super) struct Include {
    pub(super) name: String,
    pub(super) quoted: bool,
}

/// Whatever has one of these may read files in another way, or differ from one build to the next.
const UNTRACKED: &[&str] = &[
    "??=",
    "??/",
    ".incbin",
    ".include",
    "include_alias",
    "__has_include",
    "__has_embed",
    "__DATE__",
    "__TIME__",
    "__TIMESTAMP__",
];

pub(super) fn named_in(text: &[u8]) -> Result<Vec<Include>, Why> {
    let text = spliced(&String::from_utf8_lossy(text));
    check_tracked(&text)?;
    let marks = text.match_indices('#').chain(text.match_indices("%:"));
    let mut includes = Vec::new();
    for (at, mark) in marks {
        let directive = text[at + mark.len()..].trim_start_matches(is_blank);
        let unclear = || {
            let line: String = text[at..].chars().take(60).take_while(|&c| !is_break(c)).collect();
            format!("what {line:?} reads cannot be told")
        };
        let rest = directive.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        match &directive[..directive.len() - rest.len()] {
            "include" => includes.push(literal(rest).ok_or_else(unclear)?),
            "include_next" | "import" | "embed" | "__include_macros" => return Err(unclear()),
            // The directive's name may follow a comment or an exotic space.
            "" if rest.starts_with("/*") || rest.starts_with('\\') => return Err(unclear()),
            "" if rest.starts_with(|c: char| !c.is_ascii()) => return Err(unclear()),
            _ => {}
        }
    }
    Ok(includes)
}

fn literal(after_directive: &str) -> Option<Include> {
    let text = after_directive.trim_start_matches(is_blank);
    let (text, end) = match text.strip_prefix('"') {
        Some(text) => (text, '"'),
        None => (text.strip_prefix('<')?, '>'),
    };
    // A name with bytes that are not UTF-8 has lost them, and one with a mark would be read twice.
    let stop = text.find(|c| c == end || is_break(c) || matches!(c, '\u{FFFD}' | '#' | '%'))?;
    let name = &text[..stop];
    (text[stop..].starts_with(end) && !name.ends_with('\\'))
        .then(|| Include { name: name.into(), quoted: end == '"' })
}

/// Joins each line that ends in a backslash to the next.
fn spliced(text: &str) -> String {
    let mut parts = text.split('\\');
    let mut joined = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let rest = part.trim_start_matches(is_blank);
        match ["\r\n", "\n\r", "\n", "\r"].into_iter().find_map(|end| rest.strip_prefix(end)) {
            Some(next_line) => joined.push_str(next_line),
            None => joined.extend(["\\", part]),
        }
    }
    joined
}

fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\x0B' | '\x0C' | '\0')
}

fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

fn check_tracked(text: &str) -> Result<(), Why> {
    match UNTRACKED.iter().find(|word| text.contains(**word)) {
        Some(word) => Err(format!("`{word}` makes the build depend on more than its text")),
        None => Ok(()),
    }
}

/// The `-I` folders, if each of the other options is known to read no file.
pub(super) fn folders(options: &str) -> Result<Vec<PathBuf>, Why> {
    check_tracked(options)?;
    let mut in_quotes = false;
    let words = options.split(|c: char| {
        in_quotes ^= c == '"';
        c.is_ascii_whitespace() && !in_quotes
    });
    let mut words = words.filter(|word| !word.is_empty());
    let mut folders = Vec::new();
    while let Some(word) = words.next() {
        let unclear = || format!("what the option {word:?} reads cannot be told");
        let (flag, value) = match word.split_at_checked(2) {
            Some((flag @ ("-I" | "-D"), "")) => (flag, words.next().ok_or_else(unclear)?),
            Some((flag @ ("-I" | "-D"), value)) => (flag, value),
            _ if word.starts_with("-cl-") || ["-w", "-Werror", "-g"].contains(&word) => ("", word),
            _ => return Err(unclear()),
        };
        // Drivers differ in how they take quotes and escapes.
        let unquoted = value.strip_prefix('"').and_then(|value| value.strip_suffix('"'));
        let folder = unquoted.unwrap_or(value);
        let odd = |c| matches!(c, '"' | '\'') || (c == '\\' && !cfg!(windows));
        if folder.starts_with(['@', '-', '=', '$']) && !flag.is_empty() {
            return Err(unclear());
        }
        match flag {
            "-I" if !folder.is_empty() && !folder.contains(odd) => folders.push(folder.into()),
            "-D" | "" if !value.contains(char::is_whitespace) && is_balanced(value) => {}
            _ => return Err(unclear()),
        }
    }
    Ok(folders)
}

/// Whether the word ends where it seems to, however a driver takes quotes and escapes.
fn is_balanced(word: &str) -> bool {
    !word.contains('\\') && ['"', '\''].iter().all(|&quote| word.matches(quote).count() % 2 == 0)
}
