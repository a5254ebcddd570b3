//! Starting threads.

use std::thread::{Builder, JoinHandle};

use crate::{Error, Result};

pub(crate) type Task = Box<dyn FnOnce() + Send>;

pub(crate) fn spawn(name: &str, task: Task) -> Result<JoinHandle<()>> {
    // Drivers, and their compilers above all, expect the stack of a main thread.
    let started = Builder::new().name(name.into()).stack_size(8 << 20).spawn(task);
    started.map_err(|error| Error::Unsupported(format!("a thread could not be started: {error}")))
}
