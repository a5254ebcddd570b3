//! Runs what may crash or hang in a child process: this program, with `ROLE` set.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clasp::Device;

use crate::rig::{Outcome, PATIENCE};

/// The index of a device, a space, and the name of what to run on it.
const ROLE: &str = "CLASP_TEST_CHILD";
/// Starts the line with which a child says how many seconds it may now be silent for.
const AT_RISK: &str = "at risk for ";

/// What became of a child.
#[derive(Debug)]
pub struct Fate {
    /// Absent if it hung.
    pub status: Option<ExitStatus>,
    /// It got as far as [`at_risk`].
    pub was_at_risk: bool,
    pub last_line: String,
    pub errors: String,
}

/// In a child: the device, and the name of what to run.
pub fn role(devices: &[Device]) -> Option<(Device, String)> {
    let role = std::env::var(ROLE).ok()?;
    let (index, name) = role.split_once(' ').expect("an index and a name");
    Some((devices[index.parse::<usize>().expect("an index")].clone(), name.into()))
}

/// In a child: its preparations are done, and it has hung if it is now silent for this long.
pub fn at_risk(limit: Duration) {
    println!("{AT_RISK}{}", limit.as_secs());
}

pub fn run(device: &Device, name: &str, variables: &[(&str, &str)]) -> Outcome<Fate> {
    let index = Device::all()?.iter().position(|it| it == device).ok_or("no such device")?;
    let mut command = Command::new(std::env::current_exe()?);
    command.env(ROLE, format!("{index} {name}")).stdout(Stdio::piped()).stderr(Stdio::piped());
    // glibc then overwrites all freed memory, so that a use of it shows every time.
    command.env("GLIBC_TUNABLES", "glibc.malloc.perturb=90:glibc.malloc.tcache_count=0");
    let mut child = command.envs(variables.iter().copied()).spawn()?;
    let (output, mut errors) = child.stdout.take().zip(child.stderr.take()).ok_or("no pipes")?;
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(output).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
    });
    let errors = thread::spawn(move || {
        let mut bytes = Vec::new();
        errors.read_to_end(&mut bytes).map(|_| String::from_utf8_lossy(&bytes).into_owned())
    });
    let (mut limit, mut last_line) = (None, String::new());
    let hung = loop {
        match lines.recv_timeout(limit.unwrap_or(3 * PATIENCE)) {
            Ok(line) => match line.strip_prefix(AT_RISK) {
                Some(seconds) => limit = Some(Duration::from_secs(seconds.parse()?)),
                None => last_line = line,
            },
            Err(cause) => break cause == RecvTimeoutError::Timeout,
        }
    };
    if hung {
        child.kill()?;
    }
    let status = Some(child.wait()?).filter(|_| !hung);
    let errors = errors.join().map_err(|_| "the reader panicked")??;
    Ok(Fate { status, was_at_risk: limit.is_some(), last_line, errors })
}

/// Runs one of the modules' `CHILDREN`, which must return from `main` without an error.
pub fn passes(device: &Device, name: &str, variables: &[(&str, &str)]) -> Outcome {
    match run(device, name, variables)? {
        Fate { status: Some(status), .. } if status.success() => Ok(()),
        Fate { status: Some(status), errors, .. } => Err(format!("{status}: {errors}").into()),
        Fate { errors, .. } => Err(format!("it hangs: {errors}").into()),
    }
}
