//! Commands that clasp does not make: those of extensions, and of other libraries.

use super::{Form, Queue};
use crate::driver::{Error, Result};
use crate::objects::MemoryObject;
use crate::submit::{Access, Command, Memory, RawCommand};
use crate::sys::raw::cl_command_queue;

impl<F: Form> Queue<F> {
    /// Enqueues a command of your own, such as an extension's, in order with the other commands on
    /// the objects that it `reads` and `writes`.
    ///
    /// # Safety
    /// `enqueue` makes one non-blocking call with all of the [`RawCommand`] and returns its result.
    /// It does not use clasp. The command obeys the specification, touches no other object of
    /// clasp's, and leaves these initialised.
    pub unsafe fn enqueue_raw(
        &self,
        reads: &[&dyn MemoryObject],
        writes: &[&mut dyn MemoryObject],
        mut enqueue: impl FnMut(RawCommand) -> crate::sys::Result<()>,
    ) -> Result<F::Done> {
        let uses = uses(reads, writes);
        self.request().enqueue(Command::new("raw", 0, &uses), &mut enqueue).map(F::done)
    }

    /// Lends the queue to a library such as CLBlast, which takes no wait list and may enqueue any
    /// number of commands. They run in order with the other commands on the objects that they read
    /// and write, also if `library` returns an error.
    ///
    /// # Safety
    /// `library` does not use clasp. Its commands obey the specification, wait for no user event,
    /// touch no other object of clasp's, and leave these initialised. They are on this queue, or one
    /// on this queue waits for them.
    pub unsafe fn enqueue_foreign<T, E: From<Error>>(
        &self,
        reads: &[&dyn MemoryObject],
        writes: &[&mut dyn MemoryObject],
        library: impl FnOnce(cl_command_queue) -> Result<T, E>,
    ) -> Result<F::With<T>, E> {
        let (uses, mut library, mut result) = (uses(reads, writes), Some(library), None);
        let mut lend = || result = library.take().map(|library| library(self.state().handle.raw));
        let event = self.request().turn(Command::new("foreign", 0, &uses))?.around(&mut lend);
        let value = result.transpose()?;
        let event = event?;
        Ok(F::with(value.expect("the library has run if there is no error"), event))
    }
}

fn uses<'a>(
    reads: &'a [&dyn MemoryObject],
    writes: &'a [&mut dyn MemoryObject],
) -> Vec<(&'a Memory, Access)> {
    let reads = reads.iter().map(|object| (&**object.memory(), Access::Read));
    reads.chain(writes.iter().map(|object| (&**object.memory(), Access::Write))).collect()
}
