//! Finds OpenCL's names in C, C++ and OpenCL C. Every branch of an `#if` counts.

use crate::text::is_word_char;

pub const EXTENSIONS: &[&str] =
    &["c", "h", "cc", "hh", "cpp", "hpp", "cxx", "hxx", "c++", "inl", "ipp", "cu", "m", "mm", "cl"];

/// Each name that starts with `cl` or `CL`, and its line. Comments do not count.
pub fn opencl_names(source: &str) -> Vec<(usize, &str)> {
    let (mut names, mut line, mut rest) = (Vec::new(), 1, source);
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest));
        if let Some((_, text)) = token.split_once('"').filter(|_| !token.starts_with(['/', '\''])) {
            // A command is asked for by its whole name; an extension may be named in a kernel's source.
            for (offset, part) in text.lines().enumerate() {
                let words = part.split(|c| !is_word_char(c));
                let is_meant =
                    |word: &&str| word.starts_with("cl_") || text.strip_suffix('"') == Some(word);
                names.extend(words.filter(is_meant).map(|word| (line + offset, word)));
            }
        } else {
            // The headers name the type of a pointer to `clFoo` `clFoo_fn`.
            names.push((line, token.strip_suffix("_fn").unwrap_or(token)));
        }
        line += token.matches('\n').count();
        rest = after;
    }
    names.retain(|(_, name)| name.starts_with("cl") || name.starts_with("CL"));
    names
}

/// The length of the comment, literal, word or other character that `text` starts with.
fn token_length(text: &str) -> usize {
    let through = |start: usize, end: &str| {
        text[start..].find(end).map_or(text.len(), |at| start + at + end.len())
    };
    let first = text.chars().next().unwrap_or_default();
    if text.starts_with("//") {
        return through(2, "\n");
    }
    if text.starts_with("/*") {
        return through(2, "*/");
    }
    if first == '"' || first == '\'' {
        // The end of the line ends it too, as after the apostrophe in `#error Don't`.
        let mut escaped = false;
        let ends = |c| {
            let ends = !escaped && (c == first || c == '\n');
            escaped = (c == '\\' && !escaped) || (c == '\r' && escaped);
            ends
        };
        return text[1..].find(ends).map_or(text.len(), |at| at + 2);
    }
    let continues = |c| is_word_char(c) || c == '\'' && first.is_ascii_digit();
    let word = text.find(|c| !continues(c)).unwrap_or(text.len());
    let is_raw = ["R", "LR", "uR", "UR", "u8R"].contains(&&text[..word]);
    let raw = text[word..].strip_prefix('"').filter(|_| is_raw);
    // A raw string's delimiter has 16 characters at most.
    match raw.and_then(|raw| Some(&raw[..raw.bytes().take(17).position(|byte| byte == b'(')?])) {
        Some(delimiter) => through(word, &format!("){delimiter}\"")),
        None => word.max(first.len_utf8()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_messages_are_no_use_but_code_and_lookups_are() {
        let source = r#"// clA "
            /* CL_B
            */ x = 1'000 + CL_C + '"' + myCL_D; puts("clE failed: \" // CL_F"); clG();
            #error Don't
            (clH_fn)find("clI"); R"k(" )"
            #pragma OPENCL EXTENSION cl_khr_j : enable )k"; é cl_k"#;
        let names = [(3, "CL_C"), (3, "clG"), (5, "clH"), (5, "clI"), (6, "cl_khr_j"), (6, "cl_k")];
        assert_eq!(opencl_names(source), names);
    }
}
