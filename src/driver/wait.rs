//! Waiting for a raw event.

use std::time::Duration;

use super::{Error, Owned, Result};
use crate::sys::raw::cl_event;
use crate::sys::{CommandExecutionStatus, ErrorCode, info};

impl Owned<cl_event> {
    pub(crate) fn status(&self) -> Result<CommandExecutionStatus> {
        // SAFETY: `self` keeps its handle live.
        Ok(unsafe { info::get(self.api, self.raw, info::event::CommandExecutionStatus) }?)
    }

    /// Returns only when the command has ended, or the driver has stopped answering. After success
    /// its writes are visible, which a status alone does not promise.
    ///
    /// A driver may tell of a failure through the wait or through the status, so both are asked.
    pub(crate) fn wait(&self) -> Result<()> {
        const FAILED: ErrorCode = ErrorCode::EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
        const PATIENCE: u32 = 100;
        let mut unanswered = 0;
        loop {
            // SAFETY: `self` keeps its handle live.
            let waited = unsafe { self.api.wait_for_events(1, &self.raw) };
            match (self.status().map(|status| status.0), waited) {
                (Ok(code @ ..0), _) => return Err(Error::CommandFailed { code: ErrorCode(code) }),
                (Ok(1..), _) => unanswered = 0,
                (Ok(0), Ok(())) => return Ok(()),
                (Ok(0), Err(error)) if error.code() == Some(FAILED) => {
                    return Err(Error::CommandFailed { code: FAILED });
                }
                // The command may still be using the host's memory, so a refusal is not the end.
                _ if unanswered < PATIENCE => unanswered += 1,
                (status, waited) => return status.and(Ok(waited?)),
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
