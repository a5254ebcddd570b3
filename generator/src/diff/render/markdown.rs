//! The report for a pull request. All outside text is in code spans, where it cannot be markup.

use super::UNREAD;
use crate::diff::change::provider_list;
use crate::diff::{Change, Diff, History, Severity};
use crate::text::{code_span, visible};

const COLUMNS: &str = "| C name | Rust | Provider | Change |\n|---|---|---|---|\n";

pub fn diff(diff: &Diff) -> String {
    let mut page = format!("## OpenCL {} → {}\n\n", code_span(&diff.old), code_span(&diff.new));
    page += &format!("**Verdict:** {}\n\n", diff.verdict().sentence());
    for (label, total) in diff.totals() {
        page += &format!("- {label}: {total}\n");
    }
    if !diff.unread.is_empty() {
        page += &format!("\n### {UNREAD}\n\n");
        page.extend(diff.unread.iter().map(|it| format!("- {}\n", code_span(&it.gap.cause))));
    }
    let mut section = None;
    for group in diff.groups() {
        let Change { experimental, rule, severity, .. } = group[0];
        if section.replace(experimental) != Some(experimental) {
            page +=
                if experimental { "\n### Experimental extensions\n" } else { "\n### Stable API\n" };
        }
        let (noun, id, meaning) = (severity.noun(), rule.id(), rule.meaning());
        let table: String = group.iter().map(|change| row(change) + "\n").collect();
        // What needs no action is folded away.
        page += &if severity <= Severity::Deprecation {
            format!("\n**{noun}** `{id}`: {meaning}\n\n{COLUMNS}{table}")
        } else {
            let summary = format!("{noun} <code>{id}</code>: {meaning} ({})", group.len());
            folded(&summary, &format!("{COLUMNS}{table}"))
        };
    }
    if let Some(patch) = diff.rust_diff.as_ref().filter(|patch| !patch.is_empty()) {
        let longest_run = patch.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest_run.max(2) + 1);
        let patch: String = patch.lines().map(|line| visible(line) + "\n").collect();
        page += &folded("The generated code", &format!("{fence}diff\n{patch}{fence}\n"));
    }
    page.trim_end().to_owned() + "\n"
}

pub fn history(history: &History) -> String {
    let names: Vec<_> = history.names.iter().map(|name| code_span(name)).collect();
    let mut page = format!("## {}\n\n", names.join(", "));
    page += "| Release | Rule | C name | Rust | Provider | Change |\n|---|---|---|---|---|---|\n";
    for step in &history.releases {
        for gap in &step.unread {
            page +=
                &format!("| {} | not read | | | | {} |\n", cell(&step.release), cell(&gap.cause));
        }
        for change in &step.changes {
            page +=
                &format!("| {} | `{}` {}\n", cell(&step.release), change.rule.id(), row(change));
        }
    }
    page + &format!("\n{}\n", history.outcome())
}

fn folded(summary: &str, body: &str) -> String {
    format!("\n<details><summary>{summary}</summary>\n\n{body}\n</details>\n")
}

fn row(change: &Change) -> String {
    let mut lines = Vec::new();
    if !change.is_itemized() {
        let sides = [&change.before, &change.after].into_iter().flatten();
        lines.push(sides.map(|side| cell(side)).collect::<Vec<_>>().join(" → "));
    }
    lines.extend(change.details.iter().map(|detail| cell(detail)));
    let uses = change.uses.iter().map(|found| format!("{}:{}", found.file, found.line));
    lines.extend(uses.map(|place| format!("used at {}", cell(&place))));
    format!(
        "| {} | {} | {} | {} |",
        cell(&change.name),
        change.rust.first().map(|path| cell(path)).unwrap_or_default(),
        cell(&provider_list(&change.providers)),
        lines.join("<br>"),
    )
}

/// A table is split at `|` before code spans are seen.
fn cell(text: &str) -> String {
    code_span(text).replace('|', "\\|")
}
