//! Another library, in a process of its own.
//!
//! Its arguments are the names of the platform and the device. It answers each line
//! `OPERATION LENGTH RUNS` with a line that has the witness and then the seconds of each run.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use clasp::{Device, info};

use crate::work::Timing;

pub struct Peer {
    pub name: &'static str,
    process: Child,
}

impl Peer {
    pub fn pyopencl(python: &Path, device: &Device) -> Result<Self> {
        let mut command = Command::new(python);
        command.args(["-W", "ignore", "-c", include_str!("../peers/with_pyopencl.py")]);
        Self::start("pyopencl", &mut command, device)
    }

    /// Without a `program`, it is compiled into `folder`.
    pub fn boost(program: Option<&Path>, folder: &Path, device: &Device) -> Result<Self> {
        let (source, built) = (folder.join("with_boost.cpp"), folder.join("with_boost"));
        if program.is_none() {
            std::fs::write(&source, include_str!("../peers/with_boost.cpp"))?;
            let mut compiler = Command::new("c++");
            compiler.args(["-O2", "-w"]).arg(&source).args(["-lOpenCL", "-o"]).arg(&built);
            ensure!(
                compiler.status().context("cannot start c++")?.success(),
                "the Boost.Compute peer needs Boost's and OpenCL's headers; on Debian, install \
                 libboost-dev and ocl-icd-opencl-dev"
            );
        }
        Self::start("Boost.Compute", &mut Command::new(program.unwrap_or(&built)), device)
    }

    fn start(name: &'static str, command: &mut Command, device: &Device) -> Result<Self> {
        let names =
            [device.platform().info(info::platform::Name)?, device.info(info::device::Name)?];
        command
            .args(names.iter().map(|name| name.trim()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let process =
            command.spawn().with_context(|| format!("cannot start {:?}", command.get_program()))?;
        Ok(Self { name, process })
    }

    pub fn time(&mut self, operation: &str, len: usize, runs: usize) -> Result<Timing> {
        let ended = || format!("{} has ended; is it installed? See --help", self.name);
        let mut reply = String::new();
        let (requests, replies) = (self.process.stdin.as_mut(), self.process.stdout.as_mut());
        let (requests, replies) = requests.zip(replies).with_context(ended)?;
        writeln!(requests, "{operation} {len} {runs}").with_context(ended)?;
        BufReader::new(replies).read_line(&mut reply)?;
        let mut words = reply.split_whitespace();
        let witness = words.next().with_context(ended)?.parse()?;
        Ok(Timing { witness, seconds: words.map(str::parse).collect::<Result<_, _>>()? })
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.process.wait();
    }
}
