//! Doc comments. All that comes from the registry or the overlay passes through [`code`] or [`prose`].

use clasp_codegen::doc::PARAGRAPH_BREAK;
pub use clasp_codegen::doc::{code, prose};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::model::{Availability, Model, Provider};

const REGISTRY: &str = "https://registry.khronos.org/OpenCL/";
const API_SPECIFICATION: &str = "specs/3.0-unified/html/OpenCL_API.html";

#[derive(Default)]
pub struct Doc {
    text: String,
    alias: Option<String>,
}

impl Doc {
    pub fn new(summary: impl Into<String>) -> Self {
        Self::default().and(summary)
    }

    /// For an item under a Rust name, which a search for its C name should find.
    pub fn renamed(model: &Model, c_name: &str, item: &Availability) -> Self {
        Self::item(model, c_name, item).alias(c_name)
    }

    /// What provides the item, whether it is deprecated, and where it is specified.
    pub fn item(model: &Model, c_name: &str, item: &Availability) -> Self {
        let mut summary = code(c_name);
        if !item.providers.is_empty() {
            let providers: Vec<_> = item.providers.iter().map(|p| provider(model, p)).collect();
            summary += &format!(", from {}", providers.join(" or "));
        }
        summary += match model.is_experimental(item) {
            true => " (experimental).",
            false => ".",
        };
        match item.deprecated.map(|deprecation| deprecation.since) {
            Some(Some(since)) => summary += &format!(" **Deprecated** since OpenCL {since}."),
            Some(None) => summary += " **Deprecated**.",
            None => {}
        }
        if !item.removed_by.is_empty() {
            let removers: Vec<_> = item.removed_by.iter().map(|p| provider(model, p)).collect();
            summary += &format!(" **Removed** by {}.", removers.join(" and "));
        }
        Self::new(summary).and(link(model, c_name, &item.providers))
    }

    /// Adds a paragraph of markdown.
    pub fn and(mut self, paragraph: impl Into<String>) -> Self {
        if !self.text.is_empty() {
            self.text.push(PARAGRAPH_BREAK);
        }
        self.text.push(' ');
        self.text.push_str(&paragraph.into());
        self
    }

    pub fn alias(mut self, c_name: &str) -> Self {
        // A name without the prefix may stay as it is, and rustc refuses an alias that says the same.
        let has_prefix = c_name.starts_with("cl") || c_name.starts_with("CL");
        self.alias = has_prefix.then(|| c_name.to_owned());
        self
    }

    /// As the doc comment of the enclosing module.
    pub fn inner(&self) -> TokenStream {
        let text = &self.text;
        quote!(#![doc = #text])
    }
}

impl ToTokens for Doc {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let (text, alias) = (&self.text, self.alias.iter());
        tokens.extend(quote!(#[doc = #text] #(#[doc(alias = #alias)])*));
    }
}

/// The attribute for a command that should no longer be called.
pub fn deprecation(model: &Model, item: &Availability) -> Option<TokenStream> {
    let note = match (item.removed_by.first(), item.deprecated.map(|it| it.since)) {
        (Some(by), _) => format!("removed by {}", provider(model, by)),
        (None, Some(Some(since))) => format!("since OpenCL {since}"),
        (None, Some(None)) => "by its extension".to_owned(),
        (None, None) => return None,
    };
    Some(quote!(#[deprecated = #note]))
}

pub fn command_doc(model: &Model, name: &str) -> Doc {
    let command = &model.commands[name];
    let doc = Doc::item(model, name, &command.availability);
    if command.errors.is_empty() {
        return doc;
    }
    let errors: Vec<_> = command.errors.iter().map(|error| code(error)).collect();
    doc.and("# Errors").and(format!("{}.", errors.join(", ")))
}

pub fn provider(model: &Model, name: &str) -> String {
    match model.providers.get(name) {
        Some(Provider::Core(version)) => format!("OpenCL {version}"),
        _ => code(name),
    }
}

/// The API specification covers core and multi-vendor extensions; the registry lists the rest.
pub fn link(model: &Model, c_name: &str, providers: &[String]) -> String {
    let covered = |name: &String| match &model.providers[name] {
        Provider::Core(_) => true,
        Provider::Extension(extension) => {
            ["khr_", "ext_"].iter().any(|p| extension.rust.starts_with(p))
        }
    };
    if providers.iter().any(covered) {
        let anchor = c_name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "");
        format!("<{REGISTRY}{API_SPECIFICATION}#{anchor}>")
    } else {
        format!("<{REGISTRY}>")
    }
}
