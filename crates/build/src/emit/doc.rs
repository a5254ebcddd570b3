//! Doc comments from a kernel's comments.

use clasp_codegen::doc::{code, prose};
use proc_macro2::TokenStream;
use quote::quote;

use crate::model::Item;

/// The item's comment, and then how and where C declares it.
pub fn doc(item: &Item, declaration: &str) -> TokenStream {
    let mut lines: Vec<_> = item.comment.iter().map(|line| with_code_spans(line)).collect();
    lines.push(String::new());
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    let file = &item.place.file;
    lines.push(match file.starts_with('<') {
        true => format!("{}.", code(declaration)),
        false => format!("{} in {}.", code(declaration), code(file)),
    });
    let lines = lines.iter().skip_while(|line| line.is_empty());
    let lines = lines.map(|line| if line.is_empty() { String::new() } else { format!(" {line}") });
    quote!(#(#[doc = #lines])*)
}

/// Plain text, in which only what stands between single backticks is markup.
fn with_code_spans(line: &str) -> String {
    let parts: Vec<_> = line.split('`').collect();
    let mut inner = parts.iter().skip(1).take(parts.len().saturating_sub(2));
    if parts.len() % 2 == 0 || inner.any(|part| prose(part).is_empty() && *part != " ") {
        return prose(line);
    }
    let mut text = String::new();
    for (index, part) in parts.into_iter().enumerate() {
        if index % 2 == 0 {
            let space = |has: bool| if has { " " } else { "" };
            text += space(part.starts_with(' '));
            text += &prose(part);
            text += space(part.ends_with(' ') && !part.trim().is_empty());
        } else if part != " " {
            text += &code(part);
        }
    }
    text.trim().into()
}
