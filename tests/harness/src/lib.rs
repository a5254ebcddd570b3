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

/// The files and options of each program in the folder that `CLASP_TEST_KERNELS` names.
///
/// Its `builds.tsv` has a line for each: the files, a tab, and the options.
pub fn real_programs() -> Outcome<Vec<(Vec<PathBuf>, Vec<String>)>> {
    let missing = || Stop::Missing("a folder of programs in CLASP_TEST_KERNELS".into());
    let folder = PathBuf::from(std::env::var_os("CLASP_TEST_KERNELS").ok_or_else(missing)?);
    if folder.as_os_str().is_empty() {
        return Err(Stop::Inapplicable("CLASP_TEST_KERNELS is empty".into()));
    }
    let option = |word: &str| match word.starts_with('-') {
        true => word.into(),
        false => folder.join(word).display().to_string(),
    };
    let program = |line: &str| {
        let (files, options) = line.split_once('\t').ok_or("a line has no tab")?;
        let files = files.split(' ').map(|file| folder.join(file));
        Ok((files.collect(), options.split_whitespace().map(option).collect()))
    };
    std::fs::read_to_string(folder.join("builds.tsv"))?.lines().map(program).collect()
}

/// Skips a test for a capability that the device says it lacks.
pub fn needs(present: bool, capability: &str) -> Outcome {
    let absent = || Stop::Inapplicable(format!("the device has no {capability}"));
    present.then_some(()).ok_or_else(absent)
}

/// What a command prints, which has to succeed.
pub fn stdout(command: &mut Command) -> Outcome<String> {
    let output = command.output()?;
    if !output.status.success() {
        let message = String::from_utf8_lossy(&output.stderr);
        return Err(Stop::Failed(format!("{command:?}: {}\n{message}", output.status)));
    }
    Ok(String::from_utf8(output.stdout)?)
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
