//! A library that stands in front of the real one. It keeps a ledger of every call, and lets a
//! test's script answer in the driver's place.

mod call;
mod commands;
pub mod heap;
pub mod ledger;
pub mod library;

use std::cell::Cell;
use std::ffi::c_void;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex};

pub use call::{Answer, Call};
use clasp::ErrorCode;
use clasp::sys::raw;
pub use commands::Role;
use commands::{COMMANDS, START_THREAD};
use libloading::Library;

type Forward = unsafe extern "C" fn(*const c_void, *const u64) -> Answer;
type Handler = unsafe extern "C" fn(usize, *const u64, Forward) -> Answer;
type Script = Arc<dyn Fn(&Call<'_>) -> Option<Answer> + Send + Sync>;

pub const REAL_LIBRARY: &str = "libOpenCL.so.1";

static SCRIPT: Mutex<Option<Script>> = Mutex::new(None);
static REAL: LazyLock<Library> = LazyLock::new(|| unsafe { Library::new(REAL_LIBRARY) }.unwrap());

thread_local! {
    static UNSCRIPTED: Cell<bool> = const { Cell::new(false) };
    static DOOMED: Cell<bool> = const { Cell::new(false) };
}

/// Has the library at `path` hand its calls to this process.
pub fn attach(path: &Path) {
    LazyLock::force(&COMMANDS);
    let library = Box::leak(Box::new(unsafe { Library::new(path) }.unwrap()));
    unsafe { library.get::<extern "C" fn(Handler)>(b"attach") }.unwrap()(handle);
}

/// Ends a script when it is dropped, and brings back the one before.
#[must_use]
pub struct Scripted(Option<Script>);

/// Asks `script` about each call, on any thread. A call that it does not answer goes to the script
/// before it, and then to the driver.
pub fn script(script: impl Fn(&Call<'_>) -> Option<Answer> + Send + Sync + 'static) -> Scripted {
    let mut current = SCRIPT.lock().unwrap();
    let earlier = current.clone();
    Scripted(
        current.replace(Arc::new(move |call| script(call).or_else(|| earlier.as_ref()?(call)))),
    )
}

impl Drop for Scripted {
    fn drop(&mut self) {
        *SCRIPT.lock().unwrap() = self.0.take();
    }
}

/// Fails every call that `refused` picks.
pub fn refuse(refused: fn(&Call<'_>) -> bool) -> Scripted {
    script(move |call| refused(call).then(|| call.fail(ErrorCode::OUT_OF_RESOURCES)))
}

/// Keeps scripts away from the calls that `work` makes on this thread.
pub fn unscripted<T>(work: impl FnOnce() -> T) -> T {
    let before = UNSCRIPTED.replace(true);
    let result = work();
    UNSCRIPTED.set(before);
    result
}

/// A call as `record` keeps it.
#[derive(Debug, PartialEq)]
pub struct Seen {
    pub name: &'static str,
    pub key: Option<u32>,
    pub wants_event: bool,
}

/// The calls that any thread makes during `work`.
pub fn record<T>(work: impl FnOnce() -> T) -> (T, Vec<Seen>) {
    let calls = Arc::new(Mutex::new(Vec::new()));
    let log = calls.clone();
    let _listening = script(move |call| {
        let wants_event = call.name().starts_with("clEnqueue") && call.argument("event") > Some(0);
        log.lock().unwrap().push(Seen { name: call.name(), key: call.key(), wants_event });
        None
    });
    (work(), std::mem::take(&mut calls.lock().unwrap()))
}

/// Accepts a command that has an event, does none of its work, and has the event end in an error.
pub fn fail_later(call: &Call<'_>) -> Answer {
    assert!(
        call.pointer::<usize>("event").is_some(),
        "{} could not tell of a failure",
        call.name()
    );
    DOOMED.set(true);
    do_nothing(call)
}

/// Accepts a command, and does none of its work.
pub fn do_nothing(call: &Call<'_>) -> Answer {
    let &[queue, .., count, wait, event] = call.arguments else { panic!("it enqueues nothing") };
    unsafe {
        let marker = REAL.get::<raw::clEnqueueMarkerWithWaitList>(b"clEnqueueMarkerWithWaitList");
        marker.unwrap()(call::at(queue), count as u32, call::at(wait), call::at(event)) as Answer
    }
}

unsafe extern "C" fn handle(index: usize, arguments: *const u64, forward: Forward) -> Answer {
    heap::uncounted(|| unsafe { answer(index, arguments, forward) })
}

unsafe fn answer(index: usize, arguments: *const u64, forward: Forward) -> Answer {
    static FUNCTIONS: LazyLock<Vec<usize>> = LazyLock::new(|| {
        let find = |name: &str| unsafe { REAL.get::<usize>(name.as_bytes()) }.map_or(0, |it| *it);
        COMMANDS.iter().map(|command| find(&command.name)).collect()
    });
    let command = &COMMANDS[index];
    let call = Call {
        command,
        arguments: unsafe { std::slice::from_raw_parts(arguments, command.parameters.len()) },
        real: &|| unscripted(|| unsafe { forward(call::at(FUNCTIONS[index] as u64), arguments) }),
    };
    if !ledger::open().admit(&call) {
        return call.fail(ErrorCode::INVALID_VALUE);
    }
    let answer = scripted(&call).unwrap_or_else(|| call.forward());
    let mut ledger = ledger::open();
    ledger.record(&call, answer);
    if DOOMED.take() && answer == 0 {
        ledger.doom(unsafe { call.pointer::<usize>("event").expect("an event").read() });
    }
    let doomed = || answer == 0 && call.objects().iter().any(|&event| ledger.is_doomed(event));
    if call.name() == "clWaitForEvents" && doomed() {
        return call.fail(ErrorCode::EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
    }
    if call.key() == Some(raw::CL_EVENT_COMMAND_EXECUTION_STATUS)
        && call.pointer::<i32>("param_value").is_some_and(|status| unsafe { status.read() } == 0)
        && doomed()
    {
        call.set("param_value", ErrorCode::OUT_OF_RESOURCES.0);
    }
    answer
}

fn scripted(call: &Call<'_>) -> Option<Answer> {
    if UNSCRIPTED.get() {
        return None;
    }
    let script = SCRIPT.lock().unwrap().clone();
    script?(call)
}

/// Takes the place of the C library's, so that a script can refuse a thread.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[unsafe(no_mangle)]
unsafe extern "C" fn pthread_create(thread: usize, options: usize, run: usize, data: usize) -> i32 {
    const RTLD_NEXT: isize = -1;
    const EAGAIN: i32 = 11;
    type Create = unsafe extern "C" fn(usize, usize, usize, usize) -> i32;
    unsafe extern "C" {
        fn dlsym(library: isize, name: *const std::ffi::c_char) -> Create;
    }
    match scripted(&Call { command: &START_THREAD, arguments: &[], real: &|| 0 }) {
        Some(_) => EAGAIN,
        None => unsafe { dlsym(RTLD_NEXT, c"pthread_create".as_ptr())(thread, options, run, data) },
    }
}
