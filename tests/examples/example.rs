//! Building and running one example.

use std::path::PathBuf;
use std::process::Command;

use clasp::Device;
use clasp_harness::{Outcome, Stop, stdout};
use serde_json::Value;

/// The features that examples need, and whether this test was built with them.
const FEATURES: &[(&str, bool)] = &[
    ("image", cfg!(feature = "image")),
    ("ndarray", cfg!(feature = "ndarray")),
    ("pipes", cfg!(feature = "pipes")),
    ("device-queues", cfg!(feature = "device-queues")),
    ("recording", cfg!(feature = "recording")),
    ("usm", cfg!(feature = "usm")),
];

pub struct Example {
    program: PathBuf,
    /// The device that it will choose.
    pub device: Device,
}

impl Example {
    /// Asks cargo for the program, since `cargo test --test` would leave a stale one in place.
    pub fn build(name: &str, needs: Option<&str>) -> Outcome<Self> {
        let device = match Device::best() {
            Err(
                clasp::Error::NoDevice { wanted: None, .. }
                | clasp::Error::Driver(clasp::sys::Error::NoLibrary { .. }),
            ) => return Err(Stop::Missing("an OpenCL driver".into())),
            found => found?,
        };
        let features: Vec<_> =
            FEATURES.iter().filter_map(|&(name, on)| on.then_some(name)).collect();
        if let Some(missing) = needs.filter(|feature| !features.contains(feature)) {
            return Err(Stop::Missing(format!("--features {missing}")));
        }
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(env!("CARGO_MANIFEST_DIR"));
        cargo.args(["build", "--package=clasp", "--message-format=json-render-diagnostics"]);
        let messages = stdout(cargo.args(["--example", name, "--features", &features.join(",")]))?;
        let program = messages
            .lines()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok())
            .find_map(|message| message["executable"].as_str().map(PathBuf::from))
            .ok_or("cargo names no program")?;
        Ok(Self { program, device })
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.program);
        command.args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome<String> {
        stdout(&mut self.command(arguments))
    }

    /// Asserts that it ends with an error, not a panic, whose message has `cause` in it.
    pub fn refuses(&self, arguments: &[&str], cause: &str) -> Outcome {
        let output = self.command(arguments).output()?;
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{arguments:?}: {message}");
        assert!(message.contains(cause), "{arguments:?}: {message}");
        Ok(())
    }
}
