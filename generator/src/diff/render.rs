//! Reports for people and for programs, and the wording that they share.

mod markdown;
mod text;

use std::collections::BTreeMap;

use serde::Serialize;

use super::change::{Change, Kind, Rule, Severity};
use super::{Bump, Diff, History, Verdict};

const UNREAD: &str = "Not read, and so not compared";

/// Goes up when a field of the JSON goes or changes its meaning.
const JSON_FORMAT: u32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// With ANSI colours, for the caller to strip where they are not wanted.
    Text,
    Markdown,
    Json,
}

impl Diff {
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Text => text::Page::default().diff(self),
            Format::Markdown => markdown::diff(self),
            Format::Json => json(self.fields()),
        }
    }

    pub(crate) fn fields(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            diff: &'a Diff,
            verdict: Verdict,
        }
        Fields { diff: self, verdict: self.verdict() }
    }

    /// The changes, one slice for each rule of the stable part and then of the experimental part.
    fn groups(&self) -> impl Iterator<Item = &[Change]> {
        self.changes.chunk_by(|a, b| (a.experimental, a.rule) == (b.experimental, b.rule))
    }

    /// The closing lines, each with its label, but for the verdict itself.
    fn totals(&self) -> Vec<(&'static str, String)> {
        let verdict = self.verdict();
        let items = |rule| inventory(self.changes.iter().filter(|change| change.rule == rule));
        let left_out = (self.left_out > 0).then(|| counted(self.left_out, "change"));
        let lines = [
            ("New", items(Rule::Added)),
            ("Gone", items(Rule::Removed)),
            ("Stable", severities(&verdict.stable)),
            ("Experimental", severities(&verdict.experimental)),
            ("Not read", tally([(self.unread.len(), "place")])),
            ("Left out by filters", left_out.unwrap_or_default()),
        ];
        lines.into_iter().filter(|(_, text)| !text.is_empty()).collect()
    }
}

impl History {
    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Text => text::Page::default().history(self),
            Format::Markdown => markdown::history(self),
            Format::Json => json(self),
        }
    }

    fn outcome(&self) -> String {
        let present = self.releases.iter().filter(|step| step.present).count();
        let last =
            self.releases.iter().rfind(|step| step.present).map_or("none", |step| &step.release);
        let all = counted(self.releases.len(), "pinned release");
        if self.releases.last().is_some_and(|step| step.present) {
            format!("In {present} of {all}, the newest included.")
        } else {
            format!("In {present} of {all}; the last was {last}.")
        }
    }
}

impl Verdict {
    fn sentence(&self) -> &'static str {
        match self.bump {
            Bump::Unknown if self.breaking => {
                "incomplete. Experimental extensions break, and what was not read may break more."
            }
            Bump::Unknown => "incomplete. What was not read may break anything.",
            Bump::Major if !self.complete => {
                "incomplete, but breaking in what was read. It calls for a major version."
            }
            Bump::Major if self.stable[&Severity::Silent] > 0 => {
                "breaking, in part without a compile error. It calls for a major version."
            }
            Bump::Major => "breaking. It calls for a major version.",
            _ if self.breaking => {
                "breaking, but only in experimental extensions. It calls for a minor version."
            }
            Bump::Minor => "compatible. It calls for a minor version.",
            Bump::Patch => "compatible. It calls for a patch version.",
            Bump::None => "no changes to the API. It calls for no new version.",
        }
    }
}

pub(crate) fn json(body: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Document<T> {
        format: u32,
        #[serde(flatten)]
        body: T,
    }
    let document = Document { format: JSON_FORMAT, body };
    serde_json::to_string_pretty(&document).expect("every key is a string") + "\n"
}

fn counted(count: usize, noun: &str) -> String {
    match (count, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "query") => format!("{count} queries"),
        _ => format!("{count} {noun}s"),
    }
}

/// `2 types, 1 macro`, without the zeros.
fn tally<'a>(counts: impl IntoIterator<Item = (usize, &'a str)>) -> String {
    let counts = counts.into_iter().filter(|&(count, _)| count > 0);
    counts.map(|(count, noun)| counted(count, noun)).collect::<Vec<_>>().join(", ")
}

fn severities(counts: &BTreeMap<Severity, usize>) -> String {
    tally(counts.iter().map(|(severity, &count)| (count, severity.noun())))
}

fn inventory<'a>(changes: impl Iterator<Item = &'a Change> + Clone) -> String {
    let count = |kind| changes.clone().filter(|change| change.kind == kind).count();
    let (queries, errors) = (count(Kind::Query), count(Kind::Error));
    let all = tally([
        (count(Kind::Version), "core version"),
        (count(Kind::Extension), "extension"),
        (count(Kind::Command), "command"),
        (count(Kind::Type), "type"),
        (count(Kind::Macro), "macro"),
        (count(Kind::Constant) + queries + errors, "constant"),
    ]);
    match tally([(queries, "query"), (errors, "error code")]) {
        among if among.is_empty() => all,
        among => format!("{all} (among them {among})"),
    }
}

impl Change {
    /// Whether `details` has a line for each member that differs, and so says it all.
    fn is_itemized(&self) -> bool {
        self.details.first().is_some_and(|line| line.starts_with(['+', '-', '~']))
    }
}
