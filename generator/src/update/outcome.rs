//! What an update did, and what it leaves to a person.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::diff::{Diff, Format, json};
use crate::text::{code_span, plain};

#[derive(Debug)]
pub struct Outcome {
    /// From the snapshot as it was to the new one.
    pub diff: Diff,
    /// The query keys added to the overlay, with their C types.
    pub typed: BTreeMap<String, String>,
    pub tasks: Vec<Task>,
}

#[derive(Debug, Serialize)]
pub struct Task {
    pub what: &'static str,
    pub items: Vec<String>,
}

impl Task {
    pub(super) fn new(what: &'static str, items: impl IntoIterator<Item: AsRef<str>>) -> Self {
        Self { what, items: items.into_iter().map(|item| plain(item.as_ref())).collect() }
    }
}

const TYPED: &str = "Query types taken from the specification's tables";
const TASKS: &str = "Still needs a person";
const NO_TASKS: &str = "Nothing needs a person.";

impl Outcome {
    /// The tasks go where they are seen: last on a terminal, and first in a pull request.
    pub fn render(&self, format: Format) -> String {
        #[derive(Serialize)]
        struct Fields<'a, D> {
            #[serde(flatten)]
            diff: D,
            typed: &'a BTreeMap<String, String>,
            tasks: &'a [Task],
        }
        match format {
            Format::Text => self.diff.render(format) + &self.text(),
            Format::Markdown => self.markdown() + &self.diff.render(format),
            Format::Json => {
                json(Fields { diff: self.diff.fields(), typed: &self.typed, tasks: &self.tasks })
            }
        }
    }

    fn text(&self) -> String {
        let mut text = String::new();
        if !self.typed.is_empty() {
            text += &format!("\n{TYPED}:\n");
            text.extend(self.typed.iter().map(|(key, ty)| format!("  {key}: {ty}\n")));
        }
        text += &format!("\nWrote registry/ and generated/ for {}.\n", self.diff.new);
        text +=
            &if self.tasks.is_empty() { format!("{NO_TASKS}\n") } else { format!("{TASKS}:\n") };
        for Task { what, items } in &self.tasks {
            text += &format!("  {what}.\n");
            text.extend(items.iter().map(|item| format!("    {item}\n")));
        }
        text
    }

    fn markdown(&self) -> String {
        let mut page =
            if self.tasks.is_empty() { format!("{NO_TASKS}\n") } else { format!("## {TASKS}\n\n") };
        for Task { what, items } in &self.tasks {
            page += &format!("- [ ] {what}.\n");
            page.extend(items.iter().map(|item| format!("  - {}\n", code_span(item))));
        }
        if !self.typed.is_empty() {
            page += &format!("\n## {TYPED}\n\n");
            let line = |(key, ty): (&String, &String)| {
                format!("- {}: {}\n", code_span(key), code_span(ty))
            };
            page.extend(self.typed.iter().map(line));
        }
        page + "\n"
    }
}
