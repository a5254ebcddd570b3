//! What clasp's two generators share: names, doc comments and printing.
//!
//! It serves `clasp-build` and the generator of `clasp-sys`, and has no stable interface.

pub mod doc;
pub mod names;

use proc_macro2::TokenStream;

/// Formats code, with a blank line between items, which prettyplease leaves out.
pub fn print(header: &str, code: TokenStream) -> syn::Result<String> {
    let mut text = String::from(header);
    let mut previous = "";
    for line in prettyplease::unparse(&syn::parse2(code)?).lines() {
        let starts_with = |starts: &[&str], line: &str| starts.iter().any(|s| line.starts_with(s));
        let starts_item = starts_with(&["///", "#["], line.trim_start())
            || starts_with(&["impl", "unsafe impl"], line);
        let ends_head = starts_with(&["//!", "#!["], previous) && !line.starts_with("//!");
        let ends_item = previous.ends_with([';', '}']) && !previous.trim_start().starts_with("//");
        if ends_head || (starts_item && ends_item) {
            text.push('\n');
        }
        match line.find("//").filter(|_| starts_with(&["///", "//!"], line.trim_start())) {
            Some(indent) => {
                let marker = &line[..indent + "///".len()];
                text += &line.replace(doc::PARAGRAPH_BREAK, &format!("\n{marker}\n{marker}"));
            }
            None => text += line,
        }
        text.push('\n');
        previous = line;
    }
    Ok(text)
}
