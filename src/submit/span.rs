//! A `tracing` span for each command.

use tracing::span::EnteredSpan;

use super::Command;
use crate::driver::QueueState;
use crate::driver::threads::contain_panic;

pub(crate) struct Span(Option<EnteredSpan>);

impl Drop for Span {
    fn drop(&mut self) {
        // The command is running by now, and unwinding would free the host memory that it uses.
        contain_panic(|| drop(self.0.take()));
    }
}

/// The subscriber is the user's code, so the span must be entered and left outside clasp's locks.
#[inline]
pub(crate) fn enter(queue: &QueueState, command: &Command<'_>) -> Span {
    let Command { name, bytes, work_items, .. } = *command;
    let queue = queue.handle.raw;
    let span =
        tracing::debug_span!(target: "clasp", "command", command = name, bytes, work_items, ?queue);
    Span(Some(span.entered()))
}
