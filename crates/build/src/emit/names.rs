//! Rust names that collide with nothing.

use std::collections::HashSet;

use clasp_codegen::names::{escape_keyword, parameter_name};
use heck::{ToShoutySnakeCase, ToUpperCamelCase};
use proc_macro2::{Ident, Span};

#[derive(Clone, Copy)]
pub enum Case {
    Snake,
    Camel,
    Upper,
}

impl Case {
    fn apply(self, c_name: &str) -> String {
        let name = c_name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let starts_well = name.trim_start_matches('_').starts_with(char::is_alphabetic);
        let name = if starts_well { name } else { format!("x{name}") };
        match self {
            Self::Snake => parameter_name(&name),
            Self::Camel => escape_keyword(name.to_upper_camel_case()),
            Self::Upper if !name.contains(char::is_lowercase) => name,
            Self::Upper => name.to_shouty_snake_case(),
        }
    }
}

/// One namespace. A name that is taken gets a `_` at its end.
pub struct Scope(HashSet<String>);

impl Scope {
    pub fn reserving(names: &[&str]) -> Self {
        Self(names.iter().map(|&name| name.into()).collect())
    }

    pub fn take(&mut self, case: Case, c_name: &str) -> Ident {
        let mut name = case.apply(c_name);
        while !self.0.insert(name.clone()) {
            name.push('_');
        }
        ident(&name)
    }

    /// A name that is the same in both languages goes first, so that it never means another item.
    pub fn take_all<'a>(
        &mut self,
        case: Case,
        c_names: impl IntoIterator<Item = &'a str>,
    ) -> Vec<Ident> {
        let keep = |name: &'a str| (name, case.apply(name) == name && self.0.insert(name.into()));
        let kept: Vec<_> = c_names.into_iter().map(keep).collect();
        let named = |(name, kept)| if kept { ident(name) } else { self.take(case, name) };
        kept.into_iter().map(named).collect()
    }
}

pub fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}
