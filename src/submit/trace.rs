//! Logging the commands of a queue that a trace records.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use super::Command;
use crate::driver::{Event, QueueState, lock};

pub(crate) type Log = Mutex<Vec<Entry>>;

#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) bytes: usize,
    pub(crate) work_items: usize,
    /// A moment on the host's clock just before the driver had the command.
    pub(crate) before: Instant,
    pub(crate) event: Event,
}

/// A command on its way into a trace.
pub(super) struct Recording<'a>(Arc<Log>, Instant, Command<'a>);

impl<'a> Recording<'a> {
    pub(super) fn start(queue: &QueueState, command: Command<'a>) -> Option<Self> {
        let log = lock(&queue.trace).as_ref()?.upgrade()?;
        Some(Self(log.downcast().ok()?, Instant::now(), command))
    }

    pub(super) fn add(&self, event: &Event) {
        let Command { name, bytes, work_items, .. } = self.2;
        let (name, before, event) = (name.to_owned(), self.1, event.clone());
        lock(&self.0).push(Entry { name, bytes, work_items, before, event });
    }
}
