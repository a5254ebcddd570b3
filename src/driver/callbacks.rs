//! The thread that runs callbacks.
//!
//! A driver calls back on its own threads or inline, where user code may neither block nor unwind,
//! and some drivers never call back for a failed command. So a driver's callback carries only a
//! number and wakes this thread, which also polls. The thread exists only while it has work.

use std::collections::HashMap;
use std::ffi::c_void;
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, ptr};

use super::threads::{self, Busy, Task, contain_panic};
use super::{Error, Event, Result, lock};
use crate::sys::CommandExecutionStatus;
use crate::sys::raw::cl_event;

pub(crate) type OnText = Arc<dyn Fn(&str) + Send + Sync>;

const POLL: Duration = Duration::from_millis(20);
/// How long the thread stays without work, so that a stream of callbacks starts it once.
const LINGER: Duration = Duration::from_millis(200);

struct Agenda {
    running: bool,
    last_number: usize,
    watched: HashMap<usize, (Event, Task), BuildHasherDefault<DefaultHasher>>,
    listeners: Vec<(usize, OnText)>,
    ready: Vec<Task>,
}

static AGENDA: Mutex<Agenda> = Mutex::new(Agenda {
    running: false,
    last_number: 0,
    watched: HashMap::with_hasher(BuildHasherDefault::new()),
    listeners: Vec::new(),
    ready: Vec::new(),
});
static WORK: Condvar = Condvar::new();

impl Agenda {
    fn number(&mut self) -> usize {
        self.last_number = self.last_number.wrapping_add(1);
        self.last_number
    }

    /// If no thread can be started, the work stays until a later call starts one.
    fn wake(&mut self) -> Result<()> {
        if !self.running {
            threads::spawn("clasp callbacks", Box::new(run))?;
            self.running = true;
        }
        WORK.notify_one();
        Ok(())
    }

    fn finish(&mut self, number: usize) {
        if let Some((event, task)) = self.watched.remove(&number) {
            // The event must not be released here, inside the driver's callback.
            self.ready.push(Box::new(move || {
                drop(event);
                task();
            }));
            WORK.notify_one();
        }
    }
}

/// Runs `task` on the callback thread.
pub(crate) fn post(task: Task) {
    let mut agenda = lock(&AGENDA);
    agenda.ready.push(task);
    let _ = agenda.wake();
}

/// Runs `task` once `event` has completed or failed. If no thread can be started, it gives it back.
pub(super) fn watch(event: &Event, task: Task) -> Result<(), (Error, Task)> {
    let mut agenda = lock(&AGENDA);
    if let Err(error) = agenda.wake() {
        return Err((error, task));
    }
    let number = agenda.number();
    agenda.watched.insert(number, (event.clone(), task));
    drop(agenda);
    let (status, data) = (CommandExecutionStatus::COMPLETE.0, ptr::without_provenance_mut(number));
    // Polling makes up for either of these failing.
    // SAFETY: the event is live, and `data` is a number, not a pointer.
    let _ = unsafe { event.api().set_event_callback(event.as_raw(), status, Some(finished), data) };
    let _ = event.flush();
    Ok(())
}

unsafe extern "system" fn finished(_: cl_event, _status: i32, number: *mut c_void) {
    lock(&AGENDA).finish(number.addr());
}

fn run() {
    let mut next_poll = Instant::now() + POLL;
    let mut agenda = lock(&AGENDA);
    loop {
        if agenda.ready.is_empty() {
            let idle = agenda.watched.is_empty();
            let pause =
                if idle { LINGER } else { next_poll.saturating_duration_since(Instant::now()) };
            agenda = WORK.wait_timeout(agenda, pause).unwrap_or_else(PoisonError::into_inner).0;
            if idle && agenda.watched.is_empty() && agenda.ready.is_empty() {
                agenda.running = false;
                return;
            }
        }
        let ready = mem::take(&mut agenda.ready);
        drop(agenda);
        for task in ready {
            let _busy = Busy::new();
            contain_panic(task);
        }
        agenda = lock(&AGENDA);
        let now = Instant::now();
        if now >= next_poll {
            poll(agenda);
            // However many events there are, polling takes a small share of the time.
            next_poll = Instant::now() + POLL.max(now.elapsed() * 20);
            agenda = lock(&AGENDA);
        }
    }
}

fn poll(agenda: MutexGuard<'_, Agenda>) {
    let watched: Vec<_> =
        agenda.watched.iter().map(|(n, (event, _))| (*n, event.clone())).collect();
    drop(agenda);
    let _busy = Busy::new();
    for (number, event) in watched {
        // A task waits for its event itself, and so reports a status that cannot be read.
        if event.has_ended() != Ok(false) {
            lock(&AGENDA).finish(number);
        }
    }
}

/// A callback that a driver may call at any time, even after it is dropped.
pub(crate) struct Listener(usize);

impl Listener {
    pub(crate) fn new(callback: OnText) -> Self {
        let mut agenda = lock(&AGENDA);
        let number = agenda.number();
        agenda.listeners.push((number, callback));
        Self(number)
    }

    pub(crate) fn user_data(&self) -> *mut c_void {
        ptr::without_provenance_mut(self.0)
    }

    pub(crate) fn tell(user_data: *mut c_void, text: String) {
        let is_meant = |(number, _): &&(usize, _)| *number == user_data.addr();
        let listener = lock(&AGENDA).listeners.iter().find(is_meant).cloned();
        if let Some((_, callback)) = listener {
            post(Box::new(move || callback(&text)));
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        // What the callback captured is user code too, and this may run under a lock.
        let mut agenda = lock(&AGENDA);
        let index = agenda.listeners.iter().position(|(number, _)| *number == self.0);
        let callback = index.map(|index| agenda.listeners.swap_remove(index));
        drop(agenda);
        post(Box::new(move || drop(callback)));
    }
}
