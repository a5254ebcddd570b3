//! Other processes that keep every CPU busy.

use std::io::Read;
use std::process::{Child, Command, Stdio};

use anyhow::Result;

/// They end when this is dropped, or when this process does.
pub struct Rivals(Vec<Child>);

impl Rivals {
    pub fn start() -> Result<Self> {
        let mut rival = Command::new(std::env::current_exe()?);
        rival.arg("--spin").stdin(Stdio::piped());
        let cpus = std::thread::available_parallelism()?.get();
        Ok(Self((0..cpus).map(|_| rival.spawn()).collect::<Result<_, _>>()?))
    }
}

impl Drop for Rivals {
    fn drop(&mut self) {
        // Waiting closes the child's input first.
        self.0.iter_mut().for_each(|child| drop(child.wait()));
    }
}

/// Computes until standard input is closed.
pub fn spin() -> Result<()> {
    std::thread::spawn(|| (0..u64::MAX).for_each(|count| _ = std::hint::black_box(count)));
    std::io::stdin().read_to_end(&mut Vec::new())?;
    Ok(())
}
