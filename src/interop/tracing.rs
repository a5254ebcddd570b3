//! A `tracing` span for each command.

use tracing::span::EnteredSpan;

use crate::queue::{Command, Core};

/// The subscriber is the user's code, so the span must be entered and left outside clasp's locks.
#[inline]
pub(crate) fn enter(queue: &Core, command: &Command<'_>) -> EnteredSpan {
    let Command { name, bytes, work_items, .. } = *command;
    let queue = queue.handle.raw;
    tracing::debug_span!(target: "clasp", "command", command = name, bytes, work_items, ?queue)
        .entered()
}
