//! The report for a terminal.

use super::UNREAD;
use crate::diff::change::provider_list;
use crate::diff::{Change, Diff, History, Kind, Rule, Severity};
use crate::text::visible;

const BOLD: &str = "1";
const DIM: &str = "2";
const RED: &str = "31";
const GREEN: &str = "32";
const YELLOW: &str = "33";
const CYAN: &str = "36";

/// How long a line may get by joining before and after, or names.
const WIDTH: usize = 88;
/// More items than this that made the same move are listed by name alone.
const FEW: usize = 3;

#[derive(Default)]
pub struct Page {
    text: String,
}

impl Page {
    pub fn diff(mut self, diff: &Diff) -> String {
        self.line(0, &[(BOLD, &format!("{} -> {}", diff.old, diff.new))]);
        let mut in_experimental = false;
        for group in diff.groups() {
            if group[0].experimental && !std::mem::replace(&mut in_experimental, true) {
                self.line(0, &[]);
                self.line(0, &[(BOLD, "== Experimental extensions ==")]);
            }
            self.line(0, &[]);
            self.heading(0, group[0].rule);
            for changes in group.chunk_by(|a, b| a.providers == b.providers) {
                self.of_provider(changes);
            }
        }
        if let Some(patch) = diff.rust_diff.as_ref().filter(|patch| !patch.is_empty()) {
            self.line(0, &[]);
            patch.lines().for_each(|line| self.signed(0, line));
        }
        if !diff.unread.is_empty() {
            self.line(0, &[]);
            self.line(0, &[("1;33", UNREAD)]);
            diff.unread.iter().for_each(|it| self.line(1, &[("", &it.gap.cause)]));
        }
        self.line(0, &[]);
        for (label, total) in diff.totals() {
            self.line(0, &[("", &format!("{label}: {total}"))]);
        }
        let verdict = diff.verdict();
        let style = if verdict.breaking || !verdict.complete { "1;31" } else { "1;32" };
        self.line(0, &[(style, "Verdict: "), (BOLD, verdict.sentence())]);
        self.text
    }

    pub fn history(mut self, history: &History) -> String {
        let names: Vec<_> = history.names.iter().map(String::as_str).collect();
        self.line(0, &[(BOLD, &names.join(", "))]);
        for (at, step) in history.releases.iter().enumerate() {
            if !step.changes.is_empty() || !step.unread.is_empty() {
                self.line(0, &[]);
                self.line(0, &[(BOLD, &step.release)]);
            }
            for gap in &step.unread {
                self.line(1, &[(YELLOW, "not read: "), ("", &gap.cause)]);
            }
            for change in &step.changes {
                if at == 0 {
                    self.line(1, &[(GREEN, "in the oldest pinned release")]);
                } else {
                    self.heading(1, change.rule);
                }
                let status = if change.experimental { ", experimental" } else { "" };
                let provider = format!("  ({}{status})", provider_list(&change.providers));
                self.title(2, change, &provider);
                self.body(3, change, true);
            }
        }
        self.line(0, &[]);
        self.line(0, &[("", &history.outcome())]);
        self.text
    }

    fn heading(&mut self, depth: usize, rule: Rule) {
        let style = match rule.severity() {
            Severity::Silent => "1;35",
            Severity::Source => "1;31",
            Severity::Deprecation => "1;33",
            Severity::Addition => "1;32",
            Severity::Note => "1;34",
        };
        let label = format!("{} [{}]", rule.severity().noun(), rule.id());
        self.line(depth, &[(style, &label), ("", ": "), ("", rule.meaning())]);
    }

    /// A change to the provider itself comes first, and serves as the heading.
    fn of_provider(&mut self, changes: &[Change]) {
        let is_provider = |change: &Change| matches!(change.kind, Kind::Version | Kind::Extension);
        if !is_provider(&changes[0]) {
            self.line(1, &[(CYAN, &provider_list(&changes[0].providers))]);
        }
        let is_plain_move = |change: &Change| change.rule == Rule::Moved && change.uses.is_empty();
        for run in
            changes.chunk_by(|a, b| is_plain_move(a) && is_plain_move(b) && a.before == b.before)
        {
            if run.len() > FEW {
                self.body(2, &run[0], true);
                self.names(3, run);
                continue;
            }
            for change in run {
                let depth = if is_provider(change) { 1 } else { 2 };
                // What comes or goes takes one line, without the signature or the fields.
                let lone = change.before.as_ref().xor(change.after.as_ref());
                let value = match (lone, change.kind) {
                    (None, _) | (_, Kind::Command | Kind::Type) => String::new(),
                    (Some(value), Kind::Extension | Kind::Version) => format!(" ({value})"),
                    (Some(value), _) => format!(" = {value}"),
                };
                self.title(depth, change, &value);
                self.body(depth + 1, change, lone.is_none());
            }
        }
    }

    fn names(&mut self, depth: usize, changes: &[Change]) {
        let mut line = String::new();
        for Change { name, .. } in changes {
            if !line.is_empty() && line.len() + name.len() > WIDTH {
                self.line(depth, &[(BOLD, std::mem::take(&mut line).trim_end())]);
            }
            line.extend([name, " "]);
        }
        self.line(depth, &[(BOLD, line.trim_end())]);
    }

    fn title(&mut self, depth: usize, change: &Change, remark: &str) {
        let style = if depth == 1 { CYAN } else { BOLD };
        let is_telling = |path: &&String| change.severity.is_break() || !path.starts_with("raw::");
        let path = change
            .rust
            .first()
            .filter(is_telling)
            .map(|path| format!("  {path}"))
            .unwrap_or_default();
        self.line(depth, &[(style, &change.name), ("", remark), (DIM, &path)]);
    }

    fn body(&mut self, depth: usize, change: &Change, with_sides: bool) {
        match (&change.before, &change.after) {
            _ if !with_sides || change.is_itemized() => {}
            (Some(before), Some(after)) if before.len() + after.len() <= WIDTH => {
                self.line(depth, &[(RED, before), ("", " -> "), (GREEN, after)]);
            }
            (before, after) => {
                for (sign, side) in [('-', before), ('+', after)] {
                    side.iter().for_each(|side| self.signed(depth, &format!("{sign} {side}")));
                }
            }
        }
        change.details.iter().for_each(|detail| self.signed(depth, detail));
        for found in &change.uses {
            self.line(depth, &[("", &format!("used at {}:{}", found.file, found.line))]);
        }
    }

    fn signed(&mut self, depth: usize, line: &str) {
        let style = match line.chars().next() {
            Some('-') => RED,
            Some('+') => GREEN,
            Some('~' | '@') => YELLOW,
            _ => "",
        };
        self.line(depth, &[(style, line)]);
    }

    /// All text passes through here, so none can steer the terminal.
    fn line(&mut self, depth: usize, parts: &[(&str, &str)]) {
        self.text += &"  ".repeat(depth);
        for &(style, text) in parts {
            let text = visible(text);
            if !style.is_empty() && !text.is_empty() {
                self.text += &format!("\x1b[{style}m{text}\x1b[0m");
            } else {
                self.text += &text;
            }
        }
        self.text.push('\n');
    }
}
