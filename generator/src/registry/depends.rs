use std::fmt;

use crate::tokens::{CError, CResult, MAX_NESTING, Tokens};

/// The versions and extensions that something needs. `All` and `Any` hold two or more.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Depends {
    Name(String),
    All(Vec<Depends>),
    Any(Vec<Depends>),
}

impl Depends {
    /// Parses `A,B+C`. As the registry's schema says, `+` and `,` bind alike, from left to right.
    pub fn parse(text: &str) -> CResult<Self> {
        Tokens::parse_all(text, |tokens| list(tokens, &mut 0))
    }

    /// Every name in it, from left to right.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Name(name) => vec![name],
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::names).collect(),
        }
    }
}

/// The registry's notation: `+` is "and" and `,` is "or".
impl fmt::Display for Depends {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (parts, separator) = match self {
            Self::Name(name) => return f.write_str(name),
            Self::All(parts) => (parts, "+"),
            Self::Any(parts) => (parts, ","),
        };
        for (index, part) in parts.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { separator })?;
            match part {
                Self::Name(_) => write!(f, "{part}")?,
                _ => write!(f, "({part})")?,
            }
        }
        Ok(())
    }
}

/// `groups` counts every `All` and `Any`, and so bounds the depth.
fn list(tokens: &mut Tokens, groups: &mut usize) -> CResult<Depends> {
    let mut left = term(tokens, groups)?;
    while let separator @ ("+" | ",") = tokens.peek() {
        *groups += 1;
        if *groups > MAX_NESTING {
            return Err(CError::too_deep(MAX_NESTING));
        }
        let mut parts = vec![left];
        while tokens.eat(&[separator]) {
            parts.push(term(tokens, groups)?);
        }
        left = if separator == "+" { Depends::All(parts) } else { Depends::Any(parts) };
    }
    Ok(left)
}

fn term(tokens: &mut Tokens, groups: &mut usize) -> CResult<Depends> {
    if !tokens.eat(&["("]) {
        return Ok(Depends::Name(tokens.name()?.to_owned()));
    }
    let inner = list(tokens, groups)?;
    tokens.expect(&[")"])?;
    Ok(inner)
}
