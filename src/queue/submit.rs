//! The one path that every command takes to the driver.

use std::ptr;
use std::sync::{Arc, MutexGuard};

use super::Core;
use crate::handle::{Owned, list, lock};
use crate::memory::{Access, Memory, Usage};
use crate::sys::Api;
use crate::sys::raw::{cl_command_queue, cl_event};
use crate::{Error, Event, Result};

/// What the caller asks of a command, whatever the command is.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) queue: &'a Arc<Core>,
    pub(crate) wait: &'a [Event],
    pub(crate) wants_event: bool,
    /// No user event may hold back or cancel the command, so it has nothing to wait for that one
    /// could. This is for first contents and unmaps.
    pub(crate) uncancellable: bool,
}

#[derive(Clone, Copy)]
#[cfg_attr(
    not(any(feature = "tracing", feature = "chrome-trace")),
    expect(dead_code, reason = "only these features read the name and the sizes")
)]
pub(crate) struct Command<'a> {
    pub(crate) name: &'a str,
    pub(crate) bytes: usize,
    pub(crate) work_items: usize,
    pub(crate) uses: &'a [(&'a Memory, Access)],
    /// The caller waits for the command.
    pub(crate) blocking: bool,
}

impl<'a> Command<'a> {
    #[inline]
    pub(crate) fn new(name: &'a str, bytes: usize, uses: &'a [(&'a Memory, Access)]) -> Self {
        Self { name, bytes, work_items: 0, uses, blocking: false }
    }
}

/// The arguments that every `clEnqueue` function takes.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub(crate) api: &'static Api,
    pub(crate) core: &'a Arc<Core>,
    pub(crate) queue: cl_command_queue,
    pub(crate) blocking: bool,
    pub(crate) count: u32,
    pub(crate) wait: *const cl_event,
    pub(crate) event: *mut cl_event,
}

impl<'a> Call<'a> {
    /// A call that clasp orders and waits for itself.
    #[inline]
    pub(crate) fn bare(core: &'a Arc<Core>, blocking: bool, event: *mut cl_event) -> Self {
        let (api, queue) = (core.api(), core.handle.raw);
        Self { api, core, queue, blocking, count: 0, wait: ptr::null(), event }
    }

    pub(crate) fn marker(&self) -> Result<()> {
        // SAFETY: a `Call` holds a live queue and wait list.
        Ok(unsafe {
            self.api.enqueue_marker_with_wait_list(self.queue, self.count, self.wait, self.event)
        }?)
    }

    /// Runs `enqueue` with an event of its own.
    pub(crate) fn with_event(
        &self,
        enqueue: impl FnOnce(&Call<'_>) -> Result<()>,
    ) -> Result<Owned<cl_event>> {
        let mut event = ptr::null_mut();
        enqueue(&Call { event: &mut event, ..*self })?;
        // SAFETY: a command that was enqueued has set its event, with one reference.
        Ok(unsafe { Owned::new(self.api, event) })
    }

    /// Makes `event` the command's, if it is to have one.
    pub(crate) fn answer_with(&self, event: Owned<cl_event>) {
        if !self.event.is_null() {
            // SAFETY: it points at the variable of whoever made the `Call`.
            unsafe { self.event.write(event.into_raw()) };
        }
    }
}

pub(crate) struct Submitted {
    pub(crate) event: Option<Event>,
    /// Not every driver cancels a command when one of these fails.
    pub(super) waited_for: Vec<Event>,
    ended: bool,
}

impl Submitted {
    /// Waits for a command that was blocking or has an event, and checks that it really ran.
    #[inline]
    pub(super) fn wait(&self) -> Result<()> {
        if let (false, Some(event)) = (self.ended, &self.event) {
            event.wait()?;
        }
        self.waited_for.iter().try_for_each(refuse_failed)
    }

    pub(super) fn without_effect(event: Option<Event>) -> Self {
        Self { event, waited_for: Vec::new(), ended: false }
    }

    pub(super) fn event(&self) -> &Event {
        self.event.as_ref().expect("a command that does not block gets an event")
    }
}

fn refuse_failed(event: &Event) -> Result<()> {
    match event.outcome()? {
        Some(Err(code)) => {
            event.see_failure();
            Err(Error::CommandFailed { code })
        }
        _ => Ok(()),
    }
}

type Enqueue<'a> = &'a mut dyn FnMut(&Call<'_>) -> Result<()>;

impl<'a> Request<'a> {
    #[inline]
    pub(crate) fn on(queue: &'a Arc<Core>) -> Self {
        Self { queue, wait: &[], wants_event: false, uncancellable: false }
    }

    pub(crate) fn marker(self) -> Result<Option<Event>> {
        self.enqueue(Command::new("marker", 0, &[]), &mut |call| call.marker())
    }

    /// A command with nothing to do, which the driver would refuse.
    pub(crate) fn nothing(self) -> Result<Option<Event>> {
        if self.wants_event { self.marker() } else { Ok(None) }
    }

    #[inline]
    pub(crate) fn enqueue(
        self,
        command: Command<'_>,
        enqueue: Enqueue<'_>,
    ) -> Result<Option<Event>> {
        Ok(self.submit(command, enqueue)?.event)
    }

    /// Orders the command after the earlier uses of its objects, has `enqueue` make the call, and
    /// records the new use. After an error nothing is left running.
    pub(crate) fn submit(self, command: Command<'_>, enqueue: Enqueue<'_>) -> Result<Submitted> {
        #[cfg(feature = "tracing")]
        let _span = crate::interop::tracing::enter(self.queue, &command);
        #[cfg(feature = "chrome-trace")]
        let recording = self.queue.recorder.start();
        let context = self.queue.context();
        let gate = context.gate().enter();
        let queue = if *gate && self.uncancellable { self.queue.side()? } else { self.queue };
        // Whether a user event can hold back or cancel this command.
        let armed = *gate && !self.uncancellable;
        if armed {
            queue.checkpoint()?;
        }

        let mut waited_for = Vec::new();
        for event in self.wait {
            context.check_owns("event", event.context())?;
            refuse_failed(event)?;
            waited_for.push(event.clone());
        }
        let mut locked = lock_roots(self.queue, command.uses)?;
        let mut wants_event = self.wants_event || *gate || !queue.in_order();
        #[cfg(feature = "chrome-trace")]
        {
            wants_event |= recording.is_some();
        }
        for (usage, access) in &mut locked {
            usage.admit(queue, *access, *gate, &mut waited_for)?;
            wants_event |= usage.is_shared();
        }
        let mut wait = Vec::with_capacity(waited_for.len());
        for event in &waited_for {
            event.prepare_wait_on(queue)?;
            wait.push(event.as_raw());
        }
        let mut echoes = None;
        if armed && context.gate().is_holding() {
            context.gate().count_command();
            if queue.has_echoes()? {
                echoes = Some(queue.add_echoes(&mut wait)?);
            }
        }

        let ended = command.blocking && !armed;
        let (count, wait) = list(&wait);
        let call = Call { count, wait, ..Call::bare(queue, ended, ptr::null_mut()) };
        let event = match wants_event {
            true => Some(queue.event(call.with_event(enqueue)?)),
            false => enqueue(&call).map(|()| None)?,
        };
        if let (Some(_), Some(event), false) = (&echoes, &event, queue.in_order()) {
            // The command is enqueued, so this can no longer be an error.
            let _ = queue.echo_in_place(event);
        }
        if !ended && context.quirks().runs_in_flush {
            // A long queue would overflow the stack. Whoever waits flushes again, and sees the error.
            let _ = queue.flush();
        }
        for (usage, access) in &mut locked {
            usage.record(queue, *access, &event, ended, armed);
        }
        #[cfg(feature = "chrome-trace")]
        if let (Some(recording), Some(event)) = (&recording, &event) {
            recording.add(&command, event);
        }
        Ok(Submitted { event, waited_for, ended })
    }
}

/// Locks each allocation once, in the order of their addresses, so that commands cannot deadlock.
fn lock_roots<'a>(
    queue: &Core,
    uses: &[(&'a Memory, Access)],
) -> Result<Vec<(MutexGuard<'a, Usage>, Access)>> {
    let mut locked = Vec::with_capacity(uses.len());
    let mut last = ptr::null();
    loop {
        let mut next: Option<(&Memory, Access)> = None;
        for &(memory, access) in uses {
            let root = memory.root();
            let address = ptr::from_ref(root);
            match next {
                _ if address <= last => {}
                Some((lowest, _)) if address > ptr::from_ref(lowest) => {}
                Some((lowest, _)) if ptr::eq(lowest, root) && !access.writes() => {}
                _ => next = Some((root, access)),
            }
        }
        let Some((root, access)) = next else { return Ok(locked) };
        queue.context().check_owns("memory object", root.context())?;
        locked.push((lock(&root.usage), access));
        last = root;
    }
}
