//! Waiting for a raw event.

use std::time::Duration;

use crate::handle::Owned;
use crate::sys::raw::cl_event;
use crate::sys::{self, CommandExecutionStatus, ErrorCode};
use crate::{Error, Result, info};

pub(crate) fn status(event: &Owned<cl_event>) -> Result<CommandExecutionStatus> {
    // SAFETY: `event` keeps its handle live.
    Ok(unsafe { sys::info::get(event.api, event.raw, info::event::CommandExecutionStatus) }?)
}

/// How the command ended, if it has. After success its writes are visible, which a status alone
/// does not promise.
pub(crate) fn outcome(event: &Owned<cl_event>) -> Result<Option<Result<(), ErrorCode>>> {
    let ended = ended(event)?;
    if ended == Some(Ok(())) {
        // SAFETY: `event` keeps its handle live.
        unsafe { event.api.wait_for_events(1, &event.raw) }?;
    }
    Ok(ended)
}

fn ended(event: &Owned<cl_event>) -> Result<Option<Result<(), ErrorCode>>> {
    Ok(match status(event)?.0 {
        0 => Some(Ok(())),
        code @ ..0 => Some(Err(ErrorCode(code))),
        _ => None,
    })
}

/// Returns only when the command no longer uses host memory, or the driver has stopped answering.
///
/// The status decides, because drivers report success for a wait on a cancelled command, and a wait
/// that fails may leave its command running.
pub(crate) fn settle(event: &Owned<cl_event>) -> Result<()> {
    const PATIENCE: u32 = 100;
    let mut unanswered = 0;
    loop {
        // SAFETY: `event` keeps its handle live.
        let waited = unsafe { event.api.wait_for_events(1, &event.raw) };
        match if waited.is_ok() { ended(event) } else { outcome(event) } {
            Ok(Some(ended)) => return ended.map_err(|code| Error::CommandFailed { code }),
            Ok(None) => unanswered = 0,
            Err(error) if waited.is_ok() || unanswered == PATIENCE => return Err(error),
            Err(_) => unanswered += 1,
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}
