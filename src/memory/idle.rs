//! Waiting for an allocation's commands where the driver does not.

use std::mem;
use std::sync::Arc;

use super::Memory;
use crate::handle::lock;
use crate::{Event, Result};

/// The commands that the host must wait for before it reads, or writes.
pub(super) fn unfinished(memory: &Memory, write: bool) -> Result<Vec<Event>> {
    let armed = memory.context().gate().enter();
    let mut events = Vec::new();
    lock(&memory.root().usage).unfinished(write, *armed, &mut events)?;
    Ok(events)
}

/// Keeps an object, when it is dropped, until the commands on its allocation have ended.
pub(super) struct UntilIdle(pub(super) Arc<Memory>);

impl Drop for UntilIdle {
    fn drop(&mut self) {
        match unfinished(&self.0, true).or_else(|_| unfinished(&self.0, true)) {
            Ok(events) if events.is_empty() => {}
            Ok(events) => {
                let rest = Arc::new(Self(self.0.clone()));
                events.iter().for_each(|event| event.then_drop(Box::new(rest.clone())));
            }
            // The driver does not answer, so there is no safe time to free it.
            Err(_) => mem::forget(self.0.clone()),
        }
    }
}
