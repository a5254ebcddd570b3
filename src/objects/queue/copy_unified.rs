//! Copies that have unified shared memory on one side or both.
//!
//! A buffer is read into it or written from it, as if it were the host's memory.

use super::copy::spanning;
use crate::driver::{Event, Result};
use crate::submit::unified::UsmKind;
use crate::submit::{Layout, Memory, Place, RawCommand, Request, call};
use crate::sys;

impl Request<'_> {
    /// Copies in two steps if one call cannot do it, and otherwise gives `None`.
    pub(super) fn copy_unified_in_steps(
        self,
        source: Place<'_>,
        target: Place<'_>,
    ) -> Result<Option<Option<Event>>> {
        let (kind, other, writes) = match (&source.memory.unified, &target.memory.unified) {
            (Some(unified), None) => (unified.kind, target, true),
            (None, Some(unified)) => (unified.kind, source, false),
            _ => return Ok(None),
        };
        let (context, bytes) = (self.queue.context(), source.shape.bytes());
        // SAFETY: the first copy writes it, the second waits for that, and each event keeps it.
        let between = unsafe {
            if other.shape.layout != Layout::Linear || other.memory.check_host_may(writes).is_err()
            {
                Memory::scratch(context, bytes)?
            } else if kind == UsmKind::Shared {
                // The extension does not let a buffer's transfers take shared memory.
                Memory::unified(context, UsmKind::Host, bytes, 1)?
            } else {
                return Ok(None);
            }
        };
        let step = |source, target| {
            let event = self.with_event(true).copy(source, target, 1)?;
            event.iter().for_each(|event| event.keep(vec![Box::new(between.unified.clone())]));
            Ok::<_, crate::driver::Error>(event)
        };
        let first = step(source, Place::whole(&between))?;
        Ok(Some(spanning(first, step(Place::whole(&between), target)?)))
    }
}

/// The call, if a side is unified shared memory.
pub(super) fn enqueue(
    c: RawCommand,
    source: Place<'_>,
    target: Place<'_>,
) -> Option<sys::Result<()>> {
    let ((read, from), (written, to)) = (source.resolved(), target.resolved());
    let (from, to, bytes) = (from.origin[0], to.origin[0], from.bytes());
    // SAFETY: both are ranges of as many bytes, and shared memory is freed only when it is idle.
    Some(unsafe {
        match (source.unified(), target.unified()) {
            (Some(source), Some(target)) => source.copy(c, true, target.pointer, bytes),
            (Some(it), None) => {
                call!(c.enqueue_write_buffer(written, false, to, bytes, it.pointer))
            }
            (None, Some(it)) => call!(c.enqueue_read_buffer(read, false, from, bytes, it.pointer)),
            (None, None) => return None,
        }
    })
}
