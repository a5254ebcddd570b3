//! One call to a `clEnqueue` function.

use std::ptr;
use std::sync::Arc;

use crate::driver::{Event, Owned, QueueState, Result, list};
use crate::sys::raw::{cl_command_queue, cl_event};
use crate::sys::{self, Api};

/// The arguments that [`Queue::enqueue_raw`](crate::Queue::enqueue_raw) has ready for a `clEnqueue`
/// function.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RawCommand {
    /// The core commands.
    pub api: &'static Api,
    /// The queue.
    pub queue: cl_command_queue,
    /// The length of `wait_list`.
    pub wait_count: u32,
    /// The events that the command must wait for.
    pub wait_list: *const cl_event,
    /// Where the command's event goes. It may be null.
    pub event: *mut cl_event,
    pub(crate) blocking: bool,
}

/// Calls a `clEnqueue` function with a [`RawCommand`] around its own arguments.
macro_rules! call {
    ($c:ident.$function:ident($($own:expr),*)) => {
        $c.api.$function($c.queue, $($own,)* $c.wait_count, $c.wait_list, $c.event)
    };
}
pub(crate) use call;

pub(super) type Enqueue<'a> = &'a mut dyn FnMut(RawCommand) -> sys::Result<()>;

pub(super) fn marker(c: RawCommand) -> sys::Result<()> {
    // SAFETY: a `RawCommand` holds a live queue and wait list.
    unsafe { call!(c.enqueue_marker_with_wait_list()) }
}

/// Has `enqueue` make its call on `queue` behind `waits`, and gives its event if it asked for one.
#[inline(always)]
pub(super) fn make(
    queue: &Arc<QueueState>,
    waits: &[Event],
    wants_event: bool,
    blocking: bool,
    enqueue: Enqueue<'_>,
) -> Result<Option<Event>> {
    let (api, context, mut raw_event) = (queue.api(), queue.context(), ptr::null_mut());
    // An adopted event is logged along with the event of the command that waits for it.
    let wants_event = wants_event
        || !context.quirks().hides_no_failure
        || waits.iter().any(|event| !event.has_queue());
    let handles: Vec<_> = waits.iter().map(Event::as_raw).collect();
    let (wait_count, wait_list) = list(&handles);
    let event = if wants_event { &raw mut raw_event } else { ptr::null_mut() };
    let command =
        RawCommand { api, queue: queue.handle.raw, wait_count, wait_list, event, blocking };
    enqueue(command).inspect_err(|error| {
        if blocking {
            context.health().note_error_of_wait(error);
        }
    })?;
    if context.quirks().runs_in_flush {
        // Whoever waits flushes again, and sees the error then.
        let _ = queue.flush();
    }
    // SAFETY: a command that was enqueued has set its event, with one reference.
    Ok(wants_event.then(|| Event::logged(unsafe { Owned::new(api, raw_event) }, queue, waits)))
}
