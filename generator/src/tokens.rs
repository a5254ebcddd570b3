//! The tokens of the C that the registry holds.

use std::fmt;

use crate::text::{excerpt, is_word_char};

/// How deep brackets and operators may nest. It bounds every recursion over parsed C.
pub const MAX_NESTING: usize = 64;
/// The longest declaration or expression, in bytes.
pub const MAX_LENGTH: usize = 64 * 1024;

/// Why a piece of C was not parsed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CError {
    /// It is not C.
    Invalid(String),
    PastLimit(String),
    /// It may be C, but of a form that the parser does not know.
    Unsupported(String),
}

impl fmt::Display for CError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Invalid(why) | Self::PastLimit(why) | Self::Unsupported(why)) = self;
        f.write_str(why)
    }
}

impl std::error::Error for CError {}

impl CError {
    pub(crate) fn too_deep(limit: usize) -> Self {
        Self::PastLimit(format!("it nests deeper than the limit of {limit}"))
    }
}

pub type CResult<T> = Result<T, CError>;

/// A cursor over tokens whose brackets are balanced and no deeper than [`MAX_NESTING`].
pub(crate) struct Tokens<'a> {
    tokens: Vec<&'a str>,
    next: usize,
}

impl<'a> Tokens<'a> {
    /// Runs `parse`, which must use all of `text`.
    pub fn parse_all<T>(text: &'a str, parse: impl FnOnce(&mut Self) -> CResult<T>) -> CResult<T> {
        let mut tokens = Self { tokens: split(text)?, next: 0 };
        check_brackets(&tokens.tokens)?;
        let parsed = parse(&mut tokens)?;
        if tokens.rest().is_empty() { Ok(parsed) } else { Err(tokens.expected("the end")) }
    }

    pub fn rest(&self) -> &[&'a str] {
        &self.tokens[self.next..]
    }

    /// The next token, or the empty string at the end.
    pub fn peek(&self) -> &'a str {
        self.rest().first().copied().unwrap_or_default()
    }

    pub fn skip(&mut self, count: usize) {
        self.next += count;
    }

    /// Moves past `tokens` if they come next.
    pub fn eat(&mut self, tokens: &[&str]) -> bool {
        let found = self.rest().starts_with(tokens);
        if found {
            self.skip(tokens.len());
        }
        found
    }

    pub fn expect(&mut self, tokens: &[&str]) -> CResult<()> {
        if self.eat(tokens) {
            Ok(())
        } else {
            Err(self.expected(&format!("`{}`", tokens.join(" "))))
        }
    }

    pub fn eat_name(&mut self) -> Option<&'a str> {
        let token = Some(self.peek()).filter(|token| is_name(token))?;
        self.skip(1);
        Some(token)
    }

    pub fn name(&mut self) -> CResult<&'a str> {
        self.eat_name().ok_or_else(|| self.expected("a name"))
    }

    /// A type of one name, or of several words such as `unsigned char`.
    pub fn type_name(&mut self) -> CResult<String> {
        let count = self.rest().iter().take_while(|token| is_type_word(token)).count();
        if count == 0 {
            return self.name().map(str::to_owned);
        }
        let words = self.rest()[..count].join(" ");
        self.skip(count);
        Ok(words)
    }

    pub fn expected(&self, what: &str) -> CError {
        CError::Unsupported(match self.peek() {
            "" => format!("expected {what}, found the end"),
            found => format!("expected {what}, found `{}`", excerpt(found)),
        })
    }
}

pub(crate) fn is_type_word(token: &str) -> bool {
    matches!(
        token,
        "void" | "char" | "short" | "int" | "long" | "float" | "double" | "signed" | "unsigned"
    )
}

/// An identifier that has no meaning of its own in a declaration.
pub(crate) fn is_name(token: &str) -> bool {
    crate::text::is_identifier(token)
        && !is_type_word(token)
        && !matches!(token, "const" | "volatile" | "struct" | "union" | "enum" | "typedef")
        && !matches!(token, "sizeof" | "CL_CALLBACK" | "CL_API_CALL" | "__attribute__")
}

pub(crate) fn is_number(token: &str) -> bool {
    token.strip_prefix('.').unwrap_or(token).starts_with(|c: char| c.is_ascii_digit())
}

/// Line breaks mean nothing here, so that a file can be reindented.
fn split(text: &str) -> CResult<Vec<&str>> {
    if text.len() > MAX_LENGTH {
        return Err(CError::PastLimit(format!(
            "it is longer than the limit of {MAX_LENGTH} bytes"
        )));
    }
    let unclosed = |what| CError::Invalid(format!("{what} is never closed"));
    let mut tokens = Vec::new();
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\\');
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").ok_or_else(|| unclosed("a comment"))?.1;
            continue;
        }
        if rest.starts_with("//") {
            rest = rest.split_once('\n').unwrap_or_default().1;
            continue;
        }
        let length = match rest.chars().next() {
            None => return Ok(tokens),
            Some(_) if is_number(rest) => number_length(rest),
            Some(c) if is_word_char(c) => rest.find(|c| !is_word_char(c)).unwrap_or(rest.len()),
            Some('"') => 2 + rest[1..].find('"').ok_or_else(|| unclosed("a string"))?,
            Some(_) if ["<<", ">>", "=="].iter().any(|pair| rest.starts_with(pair)) => 2,
            Some(c) => c.len_utf8(),
        };
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
}

fn number_length(text: &str) -> usize {
    let hex = text.starts_with("0x") || text.starts_with("0X");
    let exponent = if hex { ['p', 'P'] } else { ['e', 'E'] };
    let continues = |&(at, c): &(usize, char)| {
        is_word_char(c) || c == '.' || (matches!(c, '+' | '-') && text[..at].ends_with(exponent))
    };
    text.char_indices().take_while(continues).count()
}

fn check_brackets(tokens: &[&str]) -> CResult<()> {
    let mut closers = Vec::new();
    for &token in tokens {
        match token {
            "(" => closers.push(")"),
            "[" => closers.push("]"),
            "{" => closers.push("}"),
            ")" | "]" | "}" if closers.pop() != Some(token) => {
                return Err(CError::Invalid(format!("a `{token}` closes nothing")));
            }
            _ => {}
        }
        if closers.len() > MAX_NESTING {
            return Err(CError::too_deep(MAX_NESTING));
        }
    }
    closers.pop().map_or(Ok(()), |closer| Err(CError::Invalid(format!("a `{closer}` is missing"))))
}
