//! What `diff`, `history` and `update` share: the choice of format, and printing.

use std::io::{ErrorKind, Write};

use anyhow::Result;
use clasp_generator::diff;
use clasp_generator::pipeline::Resolved;
use clasp_generator::text::plain;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Markdown,
    Json,
}

impl From<Format> for diff::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Text => Self::Text,
            Format::Markdown => Self::Markdown,
            Format::Json => Self::Json,
        }
    }
}

/// Keeps colours only for a terminal. A reader such as `head` may leave early.
pub fn print(report: &str) -> Result<()> {
    match anstream::stdout().lock().write_all(report.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => Ok(other?),
    }
}

pub fn warn(message: &str) {
    anstream::eprintln!("warning: {}", plain(message));
}

/// Says where the snapshot stood in for a release.
pub fn warn_of_fallback(resolved: &Resolved) {
    resolved.fallback.iter().for_each(|why| warn(&format!("using the snapshot: {why}")));
}
