//! Runs each test in a process of its own, because the library and its script are the process's.
//! That also turns a crash or a hang into the failure of one test.

use std::path::Path;
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};
use std::{env, thread};

use clasp::{Device, Error};
use clasp_harness::{Outcome, Stop, Trial};
pub use clasp_harness::{is_long_run as is_long, needs};

use crate::front::{self, ledger};

/// How long a test may go without calling [`progress`].
const PATIENCE: Duration = Duration::from_secs(90);
const MISSING: i32 = 70;
const INAPPLICABLE: i32 = 71;
const POINTS: &str = "fault points: ";

pub static FAULT_POINTS: AtomicUsize = AtomicUsize::new(0);
static LAST_STEP: LazyLock<Mutex<(Instant, String)>> =
    LazyLock::new(|| Mutex::new((Instant::now(), String::new())));

pub struct Case {
    pub name: String,
    body: Box<dyn Fn() -> Outcome>,
    hidden: &'static [&'static str],
}

/// One case for each named `fn() -> Outcome`.
macro_rules! cases {
    ($($(#[$only:meta])* $body:ident $(without $hidden:expr)?),* $(,)?) => {
        pub fn cases() -> Vec<$crate::case::Case> {
            vec![$($(#[$only])* $crate::case::Case::new(module_path!(), stringify!($body), $body)$(.without(&$hidden))?),*]
        }
    };
}

impl Case {
    pub fn new(module: &str, name: &str, body: impl Fn() -> Outcome + 'static) -> Self {
        let name = format!("{}::{name}", module.trim_start_matches("faults::"));
        Self { name, body: Box::new(body), hidden: &[] }
    }

    /// Leaves functions out of the library.
    pub fn without(self, hidden: &'static [&'static str]) -> Self {
        Self { hidden, ..self }
    }

    pub fn trial(self) -> Trial {
        let Self { name, hidden, .. } = self;
        clasp_harness::test(name.clone(), move || supervise(&name, hidden))
    }

    /// Runs the case in this process, and checks that it leaves the driver as it found it.
    pub fn run(&self, library: &Path) -> ! {
        front::attach(library);
        thread::spawn(watch);
        let outcome =
            (self.body)().and_then(|()| left_nothing(Some(&ledger::Holdings::new()), usize::MAX));
        let (code, text) = match outcome {
            Ok(()) => (0, String::new()),
            Err(Stop::Failed(why)) => (1, why),
            Err(Stop::Missing(what)) => (MISSING, what),
            Err(Stop::Inapplicable(why)) => (INAPPLICABLE, why),
        };
        eprint!("{text}");
        process::exit(code)
    }
}

/// This program, set to run the case `name` behind `library`.
pub fn process(name: &str, library: &Path) -> Outcome<Command> {
    let mut child = Command::new(env::current_exe()?);
    child.args(["--case", name]).arg(library).env("CLASP_OPENCL_LIBRARY", library);
    child.env_remove("CLASP_TRANSFER_THREADS").env("RUST_BACKTRACE", "0");
    // glibc then fills what it allocates and frees, for the driver too, so stale memory is wrong.
    child.env("MALLOC_PERTURB_", "90");
    // Otherwise most of the time goes on faulting in the pages of each new staging block.
    child.env("MALLOC_MMAP_THRESHOLD_", "33554432").env("MALLOC_TRIM_THRESHOLD_", "268435456");
    if env::var_os("CLASP_DEVICE").is_none() {
        child.env("CLASP_DEVICE", "Portable Computing Language");
        // Loading the other drivers would take longer than most tests.
        if env::var_os("OCL_ICD_VENDORS").is_none() {
            child.env("OCL_ICD_VENDORS", "pocl.icd");
        }
    }
    Ok(child)
}

fn supervise(name: &str, hidden: &'static [&'static str]) -> Outcome {
    let output = process(name, &front::library::without(hidden))?.output()?;
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        match line.strip_prefix(POINTS) {
            Some(count) => drop(FAULT_POINTS.fetch_add(count.parse()?, Relaxed)),
            None => println!("{name}: {line}"),
        }
    }
    let text = String::from_utf8_lossy(&output.stderr).into_owned();
    match output.status.code() {
        Some(0) => Ok(()),
        Some(MISSING) => Err(Stop::Missing(text)),
        Some(INAPPLICABLE) => Err(Stop::Inapplicable(text)),
        _ => Err(Stop::Failed(format!("{text}\n{}", output.status))),
    }
}

pub fn report_fault_points(count: usize) {
    println!("{POINTS}{count}");
}

/// Tells the watchdog that the test has reached `step`.
pub fn progress(step: String) {
    *LAST_STEP.lock().unwrap() = (Instant::now(), step);
}

fn watch() {
    loop {
        thread::sleep(Duration::from_secs(1));
        let (since, step) = &*LAST_STEP.lock().unwrap();
        if since.elapsed() > PATIENCE {
            eprintln!("it hangs: {step}");
            process::abort();
        }
    }
}

/// Waits for other threads to let go, and then refuses leaks and offences.
pub fn left_nothing(holdings: Option<&ledger::Holdings>, most_heap: usize) -> Outcome {
    let deadline = Instant::now() + Duration::from_secs(10);
    let leak = loop {
        let (held, heap) = (ledger::open().holdings(), front::heap::live_bytes());
        if holdings.is_none_or(|holdings| held == *holdings) && heap <= most_heap {
            break None;
        } else if Instant::now() > deadline {
            let bytes = heap.saturating_sub(most_heap);
            break Some(format!("it leaks {bytes} bytes, and holds {held:?} for {holdings:?}"));
        }
        thread::sleep(Duration::from_micros(200));
    };
    let mut offences = ledger::open().take_offences();
    offences.extend(leak);
    if offences.is_empty() { Ok(()) } else { Err(offences.join("; ").into()) }
}

pub fn needs_loader() -> Outcome {
    match unsafe { clasp::sys::Api::open(front::REAL_LIBRARY) } {
        Ok(_) => Ok(()),
        Err(_) => Err(Stop::Missing(front::REAL_LIBRARY.into())),
    }
}

/// PoCL's device, or the one that `CLASP_DEVICE` chooses.
pub fn device() -> Outcome<Device> {
    needs_loader()?;
    match Device::best() {
        Err(Error::NoDevice { .. }) => Err(Stop::Missing("PoCL".into())),
        found => Ok(found?),
    }
}
