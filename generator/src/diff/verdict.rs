//! The sum of a list of changes.

use std::collections::BTreeMap;

use serde::Serialize;

use super::change::{Change, Severity};

/// The step in `clasp-sys`'s version that changes call for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Bump {
    None,
    Patch,
    Minor,
    Major,
    /// What was read calls for less than a major version, but not all was read.
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Verdict {
    /// Whether both sides were read in full. If not, the other fields cover only what was read.
    pub complete: bool,
    /// Whether anything breaks, in an experimental extension or not.
    pub breaking: bool,
    /// Experimental extensions make no promise, so a change to one is at most minor.
    pub bump: Bump,
    pub stable: BTreeMap<Severity, usize>,
    pub experimental: BTreeMap<Severity, usize>,
}

impl Verdict {
    pub(super) fn of(changes: &[Change], complete: bool) -> Self {
        let count = |experimental| {
            let is = |change: &&Change, severity| {
                change.experimental == experimental && change.severity == severity
            };
            Severity::ALL
                .map(|severity| (severity, changes.iter().filter(|c| is(c, severity)).count()))
                .into()
        };
        let any = |test: fn(&Change) -> bool| changes.iter().any(test);
        let bump = if any(|change| change.severity.is_break() && !change.experimental) {
            Bump::Major
        } else if !complete {
            Bump::Unknown
        } else if any(|change| change.severity < Severity::Note) {
            Bump::Minor
        } else if changes.is_empty() {
            Bump::None
        } else {
            Bump::Patch
        };
        let breaking = any(|change| change.severity.is_break());
        Self { complete, breaking, bump, stable: count(false), experimental: count(true) }
    }
}
