//! Doc comments. All that comes from the registry or the overlay passes through [`code`] or [`prose`].

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::model::{Availability, Model, Provider};

const REGISTRY: &str = "https://registry.khronos.org/OpenCL/";
const API_SPECIFICATION: &str = "specs/3.0-unified/html/OpenCL_API.html";

/// Stands between paragraphs until the file is printed. One attribute for a whole comment is much
/// quicker to build and parse than one for each line, and no text can hold this character.
pub const PARAGRAPH_BREAK: char = '\u{B6}';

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
    let prints = |c: char| c.is_ascii_graphic() || c.is_alphanumeric();
    text.split(|c| !prints(c)).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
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
    fn code_cannot_leave_its_span() {
        assert_eq!(code("a`\n\n```\n<b>"), "`a' ''' <b>`");
    }
}
