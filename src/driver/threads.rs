//! clasp's own threads: starting them, running user code, and keeping them out of a driver that is
//! shutting down.

use std::ffi::c_int;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread::{self, Builder, JoinHandle};
use std::time::{Duration, Instant};

use super::{Error, Result, lock};

pub(crate) type Task = Box<dyn FnOnce() + Send>;

static EXITING: AtomicBool = AtomicBool::new(false);
static BUSY: AtomicUsize = AtomicUsize::new(0);

pub(crate) fn spawn(name: &str, task: Task) -> Result<JoinHandle<()>> {
    exit_ahead_of("the drivers", 0);
    // Drivers, and their compilers above all, expect the stack of a main thread.
    let thread = Builder::new().name(name.into()).stack_size(8 << 20).spawn(task);
    thread.map_err(|error| Error::Unsupported(format!("a thread could not be started: {error}")))
}

/// Makes the exit wait for clasp's threads before it shuts down a `part` that has just been used.
///
/// Handlers run last first, and a part of a driver registers its own on its first use.
pub(crate) fn exit_ahead_of(part: &'static str, platform: usize) {
    unsafe extern "C" {
        safe fn atexit(handler: extern "C" fn()) -> c_int;
    }
    static KNOWN: Mutex<Vec<(&str, usize)>> = Mutex::new(Vec::new());
    let mut known = lock(&KNOWN);
    if !known.contains(&(part, platform)) {
        known.push((part, platform));
        atexit(wait_until_quiet);
    }
}

/// A callback may block for ever, or be what ends the process, so this gives up after a while.
extern "C" fn wait_until_quiet() {
    if EXITING.swap(true, SeqCst) {
        return;
    }
    let start = Instant::now();
    while BUSY.load(SeqCst) > 0 && start.elapsed() < Duration::from_secs(1) {
        thread::sleep(Duration::from_millis(1));
    }
}

/// Held by a thread that nobody joins while it uses a driver.
pub(crate) struct Busy(());

impl Busy {
    /// Never returns once the process is exiting.
    pub(crate) fn new() -> Self {
        BUSY.fetch_add(1, SeqCst);
        let busy = Self(());
        if EXITING.load(SeqCst) {
            drop(busy);
            loop {
                thread::park();
            }
        }
        busy
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        BUSY.fetch_sub(1, SeqCst);
    }
}

/// Runs user code from which nothing may unwind, and tells whether it panicked.
pub(crate) fn contain_panic(code: impl FnOnce()) -> bool {
    let Err(payload) = catch_unwind(AssertUnwindSafe(code)) else { return false };
    // Dropping the payload can panic too.
    let _ = catch_unwind(AssertUnwindSafe(|| drop(payload))).map_err(std::mem::forget);
    true
}
