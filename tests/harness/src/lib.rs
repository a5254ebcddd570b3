//! Runs tests that need a driver, a tool or the registry mirror.
//!
//! A test whose need is not met shows as ignored, with the reason. With `CLASP_TEST_STRICT` set it
//! fails instead, so that a full run cannot pass by skipping.

mod waiting;

use std::path::PathBuf;
use std::process::Command;

pub use libtest_mimic::Trial;
use libtest_mimic::{Arguments, Completion};
pub use waiting::{PATIENCE, block_on, shortly};

/// Why a test did not pass.
#[derive(Debug)]
pub enum Stop {
    /// The machine lacks something that can be installed.
    Missing(String),
    /// The test does not apply: the device says that it lacks the capability.
    Inapplicable(String),
    Failed(String),
}

impl<E: std::fmt::Display> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(format!("{error:#}"))
    }
}

pub type Outcome<T = ()> = Result<T, Stop>;

pub fn test(name: impl Into<String>, body: impl FnOnce() -> Outcome + Send + 'static) -> Trial {
    Trial::ignorable_test(name, move || match body() {
        Ok(()) => Ok(Completion::Completed),
        Err(Stop::Missing(what)) if std::env::var_os("CLASP_TEST_STRICT").is_some() => {
            Err(format!("needs {what}").into())
        }
        Err(Stop::Missing(what)) => Ok(Completion::ignored_with(format!("needs {what}"))),
        Err(Stop::Inapplicable(why)) => Ok(Completion::ignored_with(why)),
        Err(Stop::Failed(why)) => Err(why.into()),
    })
}

/// One trial for each named `fn() -> Outcome`.
#[macro_export]
macro_rules! tests {
    ($($body:path),* $(,)?) => { vec![$($crate::test(stringify!($body), $body)),*] };
}

pub fn run(trials: Vec<Trial>) -> ! {
    run_then(trials, || ())
}

/// [`run`], with `summarise` between the last test and the exit.
pub fn run_then(trials: Vec<Trial>, summarise: impl FnOnce()) -> ! {
    let conclusion = libtest_mimic::run(&Arguments::from_args(), trials);
    summarise();
    conclusion.exit()
}

/// The folder of registry releases, laid out as `<tag>/cl.xml`.
pub fn mirror() -> Outcome<PathBuf> {
    std::env::var_os("CLASP_REGISTRY_MIRROR")
        .map(PathBuf::from)
        .ok_or_else(|| Stop::Missing("the registry releases in CLASP_REGISTRY_MIRROR".into()))
}

/// Whether `CLASP_TEST_LONG` asks for the tests at their full length.
pub fn is_long_run() -> bool {
    std::env::var_os("CLASP_TEST_LONG").is_some()
}

/// Skips a test that is too slow for every run.
pub fn needs_long_run() -> Outcome {
    if is_long_run() { Ok(()) } else { Err(Stop::Inapplicable("only with CLASP_TEST_LONG".into())) }
}

/// A command for `program`, if that is installed.
pub fn tool(program: &str) -> Outcome<Command> {
    match Command::new(program).arg("--version").output() {
        Ok(_) => Ok(Command::new(program)),
        Err(_) => Err(Stop::Missing(format!("the program `{program}`"))),
    }
}
