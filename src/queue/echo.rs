//! Safe cancellation on a driver that cancels without a lock.
//!
//! It takes the failed event off a command's wait list, unlocks the command, and only then cancels
//! it. If the list's last other event ends in between, the command is run too. So each event in a
//! list gets an echo: an empty command that waits for it alone. Whichever is taken off first, the
//! other keeps the list from becoming empty. An echo has one event to wait for, and so is safe itself.

use std::ffi::c_void;
use std::sync::Arc;
use std::{ptr, slice};

use super::{Call, Core};
use crate::handle::list;
use crate::sys::raw::cl_event;
use crate::sys::{CommandQueueProperties, DeviceExecCapabilities};
use crate::{Event, Result, info};

impl Core {
    /// Whether commands that a user event may cancel get echoes.
    pub(super) fn has_echoes(&self) -> Result<bool> {
        Ok(self.context().quirks().cancels_without_lock
            && (self.device.info(info::device::ExecutionCapabilities)?)
                .contains(DeviceExecCapabilities::NATIVE_KERNEL))
    }

    /// Adds to the next command's wait list the echoes of its events and of the queue's own order.
    /// The result keeps them live.
    pub(super) fn add_echoes(self: &Arc<Self>, wait: &mut Vec<cl_event>) -> Result<Vec<Event>> {
        if wait.is_empty() {
            return Ok(Vec::new());
        }
        let unordered = CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE;
        let aside = self.companion(&self.echoes, unordered)?;
        let in_turn = self.empty_command(&[])?;
        wait.push(in_turn.as_raw());
        let echo = |event| aside.empty_command(slice::from_ref(event));
        let mut echoes = wait.iter().map(echo).collect::<Result<Vec<_>>>()?;
        wait.extend(echoes.iter().map(Event::as_raw));
        echoes.push(in_turn);
        Ok(echoes)
    }

    /// Echoes a command of an out-of-order queue on that queue, for the markers and barriers that
    /// wait for everything on it.
    pub(super) fn echo_in_place(self: &Arc<Self>, event: &Event) -> Result<()> {
        let mut wait = vec![event.as_raw()];
        let _echoes = self.add_echoes(&mut wait)?;
        self.empty_command(&wait).map(drop)
    }

    /// A marker would not do: PoCL 3.1 has it wait for the whole of an out-of-order queue.
    fn empty_command(self: &Arc<Self>, wait: &[cl_event]) -> Result<Event> {
        unsafe extern "system" fn nothing(_: *mut c_void) {}
        let (count, wait) = list(wait);
        // SAFETY: callers pass live events, and the function takes no arguments.
        let event = Call::bare(self, false, ptr::null_mut()).with_event(|c| unsafe {
            let (args, objects, places) = (ptr::null_mut(), ptr::null(), ptr::null_mut());
            Ok(c.api.enqueue_native_kernel(
                c.queue,
                Some(nothing),
                args,
                0,
                0,
                objects,
                places,
                count,
                wait,
                c.event,
            )?)
        });
        event.map(|event| self.event(event))
    }
}
