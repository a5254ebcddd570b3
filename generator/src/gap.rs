//! What a model lacks because the registry could not be read in full.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Gap {
    /// The C names that are missing or incomplete for it; none where nothing tells.
    pub items: Vec<String>,
    /// The file, the line and what is wrong there.
    pub cause: String,
}

impl Gap {
    pub fn new(items: &[&str], cause: impl ToString) -> Self {
        let items = items.iter().map(|&item| item.to_owned()).collect();
        Self { items, cause: cause.to_string() }
    }
}
