//! Moving objects ahead of their use.

use super::{Form, Queue};
use crate::driver::{Event, Result, list};
use crate::objects::MemoryObject;
use crate::submit::{Access, Command, Request, call};
use crate::sys::MemMigrationFlags;

impl<F: Form> Queue<F> {
    /// Moves buffers and images to this queue's device ahead of their use, or with
    /// `MemMigrationFlags::HOST` to the host. Their contents are always kept. It is a hint, which
    /// is left out where the driver would crash on it.
    pub fn migrate(
        &self,
        objects: &[&dyn MemoryObject],
        flags: MemMigrationFlags,
    ) -> Result<F::Done> {
        migrate(self.request(), objects, flags).map(F::done)
    }
}

#[inline]
fn migrate(
    request: Request<'_>,
    objects: &[&dyn MemoryObject],
    flags: MemMigrationFlags,
) -> Result<Option<Event>> {
    #[cfg(feature = "usm")]
    let objects = Vec::from_iter(objects.iter().filter(|it| it.memory().unified.is_none()));
    if objects.is_empty() {
        return request.nothing();
    }
    // Undefined contents could be read; keeping them is one of the things that "undefined" allows.
    let flags = flags & !MemMigrationFlags::CONTENT_UNDEFINED;
    let uses: Vec<_> = objects.iter().map(|object| (&**object.memory(), Access::Write)).collect();
    let handles: Vec<_> = uses.iter().map(|(memory, _)| memory.raw()).collect();
    let (count, start) = list(&handles);
    let bytes = uses.iter().fold(0, |sum, (memory, _)| memory.bytes.saturating_add(sum));
    let (context, quirks) = (request.queue.context(), request.queue.context().quirks());
    // SAFETY: the objects are borrowed.
    request.enqueue(Command::new("migrate", bytes, &uses), &mut |c| unsafe {
        match quirks.crashes_in_migration || (quirks.migrates_early && context.unset_events().any())
        {
            true => call!(c.enqueue_marker_with_wait_list()),
            false => call!(c.enqueue_migrate_mem_objects(count, start, flags)),
        }
    })
}
