//! Events that the host sets.

use super::Event;
use super::gate::Ticket;
use crate::handle::Owned;
use crate::sys::{CommandExecutionStatus, ErrorCode};
use crate::{Context, Error, Result};

/// An event that the host completes or fails, to hold back commands until then.
///
/// Dropped unset, it fails, which cancels the commands that wait for it. Like a locked mutex, it
/// blocks the thread that should set it if that thread first waits for one of those commands.
/// While it is unset, or for good once it has failed, every command of its context gets an event.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let context = Context::new(&Device::best()?)?;
/// # let queue = Queue::new(&context)?;
/// let mut buffer = Buffer::<u32>::zeroed(&queue, 4)?;
/// let start = UserEvent::new(&context)?;
/// let filled = queue.after(&[start.event()]).fill(&mut buffer, 7)?;
/// start.complete()?;
/// filled.wait()
/// # }
/// ```
#[derive(Debug)]
pub struct UserEvent {
    event: Event,
    set: bool,
}

/// What a user event fails with when it is dropped.
const CANCELLED: ErrorCode = ErrorCode::EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;

impl UserEvent {
    /// A new, unset event. Oclgrind cannot hold back commands, and gives [`Error::Unsupported`].
    pub fn new(context: &Context) -> Result<Self> {
        if context.quirks().runs_in_flush {
            let text =
                format!("{:?} hangs on a command that waits for a user event", context.platform());
            return Err(Error::Unsupported(text));
        }
        context.gate().arm();
        let event = Self::in_armed(context);
        context.gate().drop_reason();
        event
    }

    /// For callers that know the gate to stay armed during the call.
    pub(crate) fn in_armed(context: &Context) -> Result<Self> {
        let api = context.api();
        // SAFETY: the context is live, and the new event comes with one reference.
        let handle = unsafe { Owned::new(api, api.create_user_event(context.as_raw())?) };
        context.gate().add_reason();
        Ok(Self { event: Event::new(handle, context, None, Some(Ticket::default())), set: false })
    }

    /// The event, for wait lists.
    pub fn event(&self) -> Event {
        self.event.clone()
    }

    /// Lets the waiting commands run.
    pub fn complete(mut self) -> Result<()> {
        self.set(CommandExecutionStatus::COMPLETE)
    }

    /// Cancels the waiting commands. `code` must be negative.
    pub fn fail(mut self, code: ErrorCode) -> Result<()> {
        if code.0 >= 0 {
            return Err(Error::Invalid(format!("{} is not negative, so not a failure", code.0)));
        }
        self.set(CommandExecutionStatus(code.0))
    }

    fn set(&mut self, status: CommandExecutionStatus) -> Result<()> {
        let gate = self.event.context().gate();
        let closed = (status.0 < 0).then(|| gate.close());
        let ticket = self.event.0.ticket.as_ref().expect("a user event has a ticket");
        let cancelled = if status.0 < 0 { gate.commands_behind(ticket) } else { 0 };
        with_stack_for(cancelled, || {
            // SAFETY: the event is live and a user event.
            Ok(unsafe { self.event.api().set_user_event_status(self.event.as_raw(), status.0) }?)
        })?;
        drop(closed);
        self.set = true;
        gate.lift(ticket);
        // Nothing tells when a failure has stopped spreading.
        if status.0 >= 0 {
            gate.drop_reason();
        }
        Ok(())
    }
}

/// PoCL cancels a chain of commands by recursion, on the stack of the thread that fails the event.
fn with_stack_for(commands: u64, cancel: impl FnOnce() -> Result<()> + Send) -> Result<()> {
    const FEW: u64 = 32;
    /// For a command and its echoes.
    const BYTES_EACH: u64 = 2 << 10;
    if commands <= FEW {
        return cancel();
    }
    let bytes = usize::try_from(commands * BYTES_EACH).unwrap_or(usize::MAX);
    crate::threads::run_with_stack("clasp cancel", bytes, cancel)?
}

impl Drop for UserEvent {
    fn drop(&mut self) {
        // Left unset, it would block its commands for ever, which is worth a second try.
        for _ in 0..2 {
            if !self.set {
                let _ = self.set(CommandExecutionStatus(CANCELLED.0));
            }
        }
    }
}
