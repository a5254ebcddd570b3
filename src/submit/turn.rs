//! A command's turn on its allocations: they are locked, and what it must wait for is known.

use std::ptr;
use std::sync::{Arc, MutexGuard};

use smallvec::SmallVec;

use super::call::{self, Enqueue};
use super::usage::Usage;
use super::{Access, Layout, Memory, Place};
use crate::driver::{Error, Event, QueueState, Result, UserEvent, lock};

/// What the caller asks of a command, whatever the command is.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) queue: &'a Arc<QueueState>,
    pub(crate) wait: &'a [Event],
    pub(crate) wants_event: bool,
    /// Where fills and copies are noted, instead of being enqueued.
    #[cfg(feature = "recording")]
    pub(crate) tape: Option<&'a super::tape::Tape>,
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
}

impl<'a> Command<'a> {
    #[inline]
    pub(crate) fn new(name: &'a str, bytes: usize, uses: &'a [(&'a Memory, Access)]) -> Self {
        Self { name, bytes, work_items: 0, uses }
    }
}

/// One or more calls that run in order, with no other command on their allocations between them.
pub(crate) struct Turn<'a> {
    pub(crate) queue: &'a Arc<QueueState>,
    locked: SmallVec<[(MutexGuard<'a, Usage>, Access); 8]>,
    /// What the next call waits for.
    pub(super) waits: Vec<Event>,
    wants_event: bool,
    first: Option<Event>,
    #[cfg(feature = "chrome-trace")]
    recording: Option<super::trace::Recording<'a>>,
    /// It comes last, as the subscriber must run outside the locks.
    #[cfg(feature = "tracing")]
    _span: Option<super::span::Span>,
}

impl<'a> Request<'a> {
    #[inline]
    pub(crate) fn on(queue: &'a Arc<QueueState>) -> Self {
        Self {
            queue,
            wait: &[],
            wants_event: false,
            #[cfg(feature = "recording")]
            tape: None,
        }
    }

    #[inline]
    pub(crate) fn with_event(self, wanted: bool) -> Self {
        Self { wants_event: self.wants_event || wanted, ..self }
    }

    /// Refuses a place that the driver would crash on.
    #[inline]
    pub(crate) fn check_reaches(self, place: Place<'_>) -> Result<()> {
        let device = &self.queue.device;
        if matches!(place.shape.layout, Layout::Image(_))
            && self.queue.context().quirks().keeps_images_from_sub_devices
            && device.whole() != device
        {
            let text = format!("{device:?} is a sub-device, where only kernels can use images");
            return Err(Error::Unsupported(text));
        }
        Ok(())
    }

    pub(crate) fn marker(self) -> Result<Option<Event>> {
        self.enqueue(Command::new("marker", 0, &[]), &mut call::marker)
    }

    /// A command with nothing to do, which the driver would refuse.
    pub(crate) fn nothing(self) -> Result<Option<Event>> {
        if self.wants_event { self.marker() } else { Ok(None) }
    }

    /// A command that is one call, and does not block.
    pub(crate) fn enqueue(self, command: Command<'a>, call: Enqueue<'_>) -> Result<Option<Event>> {
        const IS_OBSERVED: bool = cfg!(any(feature = "tracing", feature = "chrome-trace"));
        // The search for an allocation that is listed twice suits only short lists.
        let is_plain = self.wait.is_empty() && !self.wants_event && command.uses.len() <= 16;
        if is_plain && self.queue.in_order() && !IS_OBSERVED {
            let mut locks = SmallVec::new();
            if self.is_in_line(command.uses, &mut locks) {
                self.queue.context().health().check()?;
                return call::make(self.queue, &[], false, false, call);
            }
        }
        self.enqueue_in_turn(command, call)
    }

    #[inline(never)]
    fn enqueue_in_turn(self, command: Command<'a>, call: Enqueue<'_>) -> Result<Option<Event>> {
        self.turn(command)?.only_call(false, call)
    }

    /// The common case in few instructions: the allocations were last used on this very queue.
    #[inline]
    fn is_in_line(
        &self,
        uses: &[(&'a Memory, Access)],
        locks: &mut SmallVec<[MutexGuard<'a, Usage>; 16]>,
    ) -> bool {
        uses.iter().enumerate().all(|(index, &(memory, access))| {
            uses[..index].iter().any(|other| ptr::eq(other.0, memory) && other.1 == access)
                || memory.root().usage.try_lock().is_ok_and(|usage| {
                    usage.is_left_to(self.queue, access).then(|| locks.push(usage)).is_some()
                })
        })
    }

    #[inline]
    pub(crate) fn turn(self, command: Command<'a>) -> Result<Turn<'a>> {
        let mut turn = Turn::idle(self.queue);
        turn.begin(self, command)?;
        Ok(turn)
    }

    /// Waits for a command that blocked or has `event`, and checks that it really ran.
    #[inline]
    pub(crate) fn confirm(self, event: &Option<Event>) -> Result<()> {
        match event {
            Some(event) => event.wait(),
            None => self.queue.context().health().confirm(u64::MAX),
        }
    }
}

impl<'a> Turn<'a> {
    #[inline]
    fn idle(queue: &'a Arc<QueueState>) -> Self {
        Self {
            queue,
            locked: SmallVec::new(),
            waits: Vec::new(),
            wants_event: !queue.in_order(),
            first: None,
            #[cfg(feature = "chrome-trace")]
            recording: None,
            #[cfg(feature = "tracing")]
            _span: None,
        }
    }

    #[inline]
    fn begin(&mut self, request: Request<'a>, command: Command<'a>) -> Result<()> {
        let (queue, context) = (self.queue, self.queue.context());
        #[cfg(feature = "tracing")]
        {
            self._span = Some(super::span::enter(queue, &command));
        }
        #[cfg(feature = "chrome-trace")]
        {
            self.recording = super::trace::Recording::start(queue, command);
            self.wants_event |= self.recording.is_some();
        }
        self.wants_event |= request.wants_event;
        for event in request.wait {
            context.check_owns("event", event.context())?;
            self.waits.push(event.clone());
        }
        self.lock(command.uses)?;
        for (usage, access) in &mut self.locked {
            usage.admit(queue, *access, &mut self.waits)?;
            self.wants_event |= usage.is_shared;
        }
        // An unmap frees what the map took, so it goes on after a failure.
        let unmaps = matches!(command.uses, [(_, Access::Unmap { .. })]);
        for index in (0..self.waits.len()).rev() {
            match self.waits[index].must_precede(queue) {
                Ok(true) => continue,
                Err(Error::CommandFailed { .. }) if unmaps => {}
                Err(_) if unmaps => continue,
                other => drop(other?),
            }
            self.waits.swap_remove(index);
        }
        if unmaps { Ok(()) } else { context.health().check() }
    }

    /// Locks each allocation once, in the order of their addresses, so that turns cannot deadlock.
    #[inline]
    fn lock(&mut self, uses: &[(&'a Memory, Access)]) -> Result<()> {
        let mut roots = SmallVec::<[(&Memory, Access); 16]>::new();
        for &(memory, access) in uses {
            self.queue.context().check_owns("memory object", memory.context())?;
            roots.push((memory.root(), access));
        }
        roots.sort_unstable_by_key(|(root, access)| (ptr::from_ref(*root), !access.writes()));
        let mut last = ptr::null();
        for &(root, access) in &roots {
            if !ptr::eq(root, std::mem::replace(&mut last, root)) {
                self.locked.push((lock(&root.usage), access));
            }
        }
        Ok(())
    }

    /// Makes the turn's one call. If the caller `will_wait`, the call blocks or gets an event.
    #[inline]
    pub(crate) fn only_call(
        &mut self,
        will_wait: bool,
        call: Enqueue<'_>,
    ) -> Result<Option<Event>> {
        let context = self.queue.context();
        // The locks are held during the call, so it must not block on what another thread may owe.
        let may_block = will_wait && self.waits.is_empty() && !context.quirks().returns_early;
        let leave = may_block.then(|| context.unset_events().leave_to_wait()).flatten();
        let blocking = leave.is_some();
        let wants_event = self.wants_event || (will_wait && !blocking);
        let event = call::make(self.queue, &self.waits, wants_event, blocking, call)?;
        for (usage, access) in &mut self.locked {
            usage.count_maps(*access);
            // A blocking write may return before the device has the data, so it still counts.
            if access.writes() || !blocking {
                usage.record(self.queue, access.writes(), &event);
            }
        }
        Ok(self.stands_for_all(event, None))
    }

    /// Makes one of several calls. It does not block, and runs after the one before.
    pub(crate) fn step(&mut self, call: Enqueue<'_>) -> Result<Event> {
        let event = call::make(self.queue, &self.waits, true, false, call)?;
        self.record(&event);
        self.waits.clear();
        self.waits.extend(event.clone().filter(|_| !self.queue.in_order()));
        let event = event.expect("it asked for an event");
        self.first.get_or_insert_with(|| event.clone());
        Ok(event)
    }

    pub(super) fn record(&mut self, event: &Option<Event>) {
        for (usage, access) in &mut self.locked {
            usage.record(self.queue, access.writes(), event);
        }
    }

    /// Makes `event` that of the whole turn, with times from its first step to `last` or itself.
    #[inline]
    pub(crate) fn stands_for_all(
        &mut self,
        event: Option<Event>,
        last: Option<Event>,
    ) -> Option<Event> {
        let event = event?;
        if self.first.is_some() {
            event.set_span(self.first.take(), last);
        }
        #[cfg(feature = "chrome-trace")]
        self.recording.iter().for_each(|recording| recording.add(&event));
        Some(event)
    }

    /// Whether the caller has a map of one of the allocations, which may have yet to run.
    pub(crate) fn is_mapped(&self) -> bool {
        self.locked.iter().any(|(usage, _)| usage.check_unmapped(true).is_err())
    }

    /// Notes a map that the driver would not undo, so that later commands are refused.
    pub(crate) fn leave_mapped(&mut self) {
        for (usage, access) in &mut self.locked {
            usage.count_maps(Access::Map { writes: access.writes() });
        }
    }

    /// Runs `foreign`, which enqueues commands of its own, between a barrier and a marker.
    pub(crate) fn around(&mut self, foreign: &mut dyn FnMut()) -> Result<Option<Event>> {
        if !self.waits.is_empty() || self.queue.is_profiling() {
            // SAFETY: a `RawCommand` holds a live queue and wait list.
            self.step(&mut |c| unsafe { call::call!(c.enqueue_barrier_with_wait_list()) })?;
        }
        // With no wait list, a marker follows all earlier commands. This record stands for the
        // foreign ones if `foreign` panics, or the marker below is refused.
        self.waits.clear();
        self.record(&None);
        foreign();
        self.only_call(false, &mut call::marker)
    }

    /// Holds this place on an in-order queue for work that another thread does. The event ends when
    /// the reservation does.
    pub(crate) fn reserve(&mut self, memory: &Arc<Memory>) -> Result<(Event, Reservation)> {
        let done = UserEvent::own(self.queue.context())?;
        let ready = self.step(&mut call::marker)?;
        self.waits.push(done.event());
        let event = self.step(&mut call::marker)?;
        // A marker that waited for a user event may have no times.
        let last = self.queue.is_profiling().then(|| self.step(&mut call::marker)).transpose()?;
        event.flush()?;
        self.stands_for_all(Some(event.clone()), last);
        Ok((event, Reservation { ready, _memory: memory.clone(), done }))
    }
}

/// A place in the order of an allocation, which later commands wait behind.
pub(crate) struct Reservation {
    ready: Event,
    /// Dropped before `done`, as whoever waits for that may then release the object.
    _memory: Arc<Memory>,
    done: UserEvent,
}

impl Reservation {
    /// Waits for the place to come up, and lets `work` make calls on a queue of its own. The held
    /// queue always goes on afterwards; an error is a failure of the context.
    pub(crate) fn redeem(
        self,
        queue: &Arc<QueueState>,
        work: impl FnOnce(&mut Turn<'_>) -> Result<()>,
    ) {
        let health = queue.context().health();
        let ready = self.ready.wait_for_end().and_then(|()| health.sweep_and_check());
        if let Err(error) = ready.and_then(|()| work(&mut Turn::idle(queue))) {
            health.note_error(&error);
        }
        queue.close();
        drop((self._memory, self.done));
    }
}
