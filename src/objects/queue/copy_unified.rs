//! Copies that have unified shared memory on one side or both.
//!
//! A buffer is read into it or written from it, as if it were the host's memory.

use std::sync::Arc;

use crate::driver::{Context, Event, Result};
use crate::submit::unified::UsmKind;
use crate::submit::{Layout, Memory, Place, RawCommand, call};
use crate::sys;

/// Memory for a copy to pass through, if one call cannot do it. It is not initialised.
pub(super) fn stop(
    context: &Context,
    source: Place<'_>,
    target: Place<'_>,
) -> Option<Result<Arc<Memory>>> {
    let (kind, other, writes) = match (&source.memory.unified, &target.memory.unified) {
        (Some(unified), None) => (unified.kind, target, true),
        (None, Some(unified)) => (unified.kind, source, false),
        _ => return None,
    };
    let bytes = source.shape.bytes();
    // SAFETY: one leg writes it before the next reads it, and `keep_stops` keeps it for both.
    unsafe {
        if other.shape.layout != Layout::Linear || other.memory.check_host_may(writes).is_err() {
            return Some(Memory::scratch(context, bytes));
        }
        // The extension does not let a buffer's transfers take shared memory.
        let host =
            || Memory::unified(context, UsmKind::Host, context.allocation_size(bytes, 1)?, 1);
        (kind == UsmKind::Shared).then(host)
    }
}

/// The driver does not keep unified memory for a command, and no object waits for a stop's.
pub(super) fn keep_stops(event: &Event, sides: [Place<'_>; 2]) {
    for unified in sides.iter().filter_map(|side| side.memory.unified.clone()) {
        if unified.kind == UsmKind::Host {
            event.keep(vec![Box::new(unified)]);
        }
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
