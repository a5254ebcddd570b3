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

use super::Event;
use crate::Result;
use crate::handle::lock;
use crate::sys::CommandExecutionStatus;
use crate::sys::raw::cl_event;
use crate::threads::{Busy, Task, contain_panic};

pub(crate) type OnText = Arc<dyn Fn(&str) + Send + Sync>;

const POLL: Duration = Duration::from_millis(20);
/// How long the thread stays without work, so that a stream of callbacks starts it once.
const LINGER: Duration = Duration::from_millis(200);

struct Board {
    running: bool,
    last_number: usize,
    watched: HashMap<usize, (Event, Task), BuildHasherDefault<DefaultHasher>>,
    listeners: Vec<(usize, OnText)>,
    ready: Vec<Task>,
}

static BOARD: Mutex<Board> = Mutex::new(Board {
    running: false,
    last_number: 0,
    watched: HashMap::with_hasher(BuildHasherDefault::new()),
    listeners: Vec::new(),
    ready: Vec::new(),
});
static WORK: Condvar = Condvar::new();

impl Board {
    fn number(&mut self) -> usize {
        self.last_number = self.last_number.wrapping_add(1);
        self.last_number
    }

    /// If no thread can be started, the work stays until a later call starts one.
    fn wake(&mut self) -> Result<()> {
        if !self.running {
            crate::threads::spawn("clasp callbacks", Box::new(run))?;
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

/// Tells whether the thread runs.
pub(crate) fn start() -> bool {
    lock(&BOARD).wake().is_ok()
}

/// Runs `task` on the callback thread.
pub(crate) fn post(task: Task) {
    let mut board = lock(&BOARD);
    board.ready.push(task);
    let _ = board.wake();
}

/// Runs `task` once `event` has completed or failed, and never drops it earlier. If no thread can be
/// started, it runs only when a later call has started one.
pub(crate) fn watch(event: &Event, task: Task) {
    let mut board = lock(&BOARD);
    let _ = board.wake();
    enter(board, event, task);
}

/// As [`watch`], but drops `task` if no thread can be started.
pub(crate) fn try_watch(event: &Event, task: Task) -> Result<()> {
    let mut board = lock(&BOARD);
    board.wake()?;
    enter(board, event, task);
    Ok(())
}

fn enter(mut board: MutexGuard<'_, Board>, event: &Event, task: Task) {
    let number = board.number();
    board.watched.insert(number, (event.clone(), task));
    drop(board);
    let (status, data) = (CommandExecutionStatus::COMPLETE.0, ptr::without_provenance_mut(number));
    // Polling makes up for either of these failing.
    // SAFETY: the event is live, and `data` is a number, not a pointer.
    let _ = unsafe { event.api().set_event_callback(event.as_raw(), status, Some(finished), data) };
    let _ = event.flush();
}

unsafe extern "system" fn finished(_: cl_event, _status: i32, number: *mut c_void) {
    lock(&BOARD).finish(number.addr());
}

fn run() {
    let mut next_poll = Instant::now() + POLL;
    let mut board = lock(&BOARD);
    loop {
        if board.ready.is_empty() {
            let idle = board.watched.is_empty();
            let pause =
                if idle { LINGER } else { next_poll.saturating_duration_since(Instant::now()) };
            board = WORK.wait_timeout(board, pause).unwrap_or_else(PoisonError::into_inner).0;
            if idle && board.watched.is_empty() && board.ready.is_empty() {
                board.running = false;
                return;
            }
        }
        let ready = mem::take(&mut board.ready);
        drop(board);
        let _busy = Busy::new();
        for task in ready {
            contain_panic(task);
        }
        board = lock(&BOARD);
        let now = Instant::now();
        if now >= next_poll {
            poll(board);
            // However many events there are, polling takes a small share of the time.
            next_poll = Instant::now() + POLL.max(now.elapsed() * 20);
            board = lock(&BOARD);
        }
    }
}

fn poll(board: MutexGuard<'_, Board>) {
    let watched: Vec<_> = board.watched.iter().map(|(n, (event, _))| (*n, event.clone())).collect();
    drop(board);
    for (number, event) in watched {
        // A task waits for its event itself, and so reports a status that cannot be read.
        if !matches!(event.outcome(), Ok(None)) {
            lock(&BOARD).finish(number);
        }
    }
}

/// A callback that a driver may call at any time, even after it is dropped.
pub(crate) struct Listener(usize);

impl Listener {
    pub(crate) fn new(callback: OnText) -> Self {
        let mut board = lock(&BOARD);
        let number = board.number();
        board.listeners.push((number, callback));
        Self(number)
    }

    pub(crate) fn user_data(&self) -> *mut c_void {
        ptr::without_provenance_mut(self.0)
    }

    pub(crate) fn tell(user_data: *mut c_void, text: String) {
        let is_meant = |(number, _): &&(usize, _)| *number == user_data.addr();
        let listener = lock(&BOARD).listeners.iter().find(is_meant).cloned();
        if let Some((_, callback)) = listener {
            post(Box::new(move || callback(&text)));
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        // What the callback captured is user code too, and this may run under a lock.
        let mut board = lock(&BOARD);
        let index = board.listeners.iter().position(|(number, _)| *number == self.0);
        let callback = index.map(|index| board.listeners.swap_remove(index));
        drop(board);
        post(Box::new(move || drop(callback)));
    }
}
