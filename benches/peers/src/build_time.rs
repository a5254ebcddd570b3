//! The cost of depending on a crate: a clean debug build of a program that only lists devices.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::report::quartiles;

const ROUNDS: usize = 5;

pub fn run() -> Result<()> {
    let clasp =
        format!("clasp = {{ path = {:?} }}", Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let programs = [
        ("clasp", clasp.as_str(), "clasp::Device::all()"),
        ("opencl3", "opencl3 = \"0.12\"", "opencl3::device::get_all_devices(!0)"),
    ];
    let folder = tempfile::tempdir()?;
    for (name, dependency, call) in programs {
        let root = folder.path().join(name);
        fs::create_dir_all(root.join("src"))?;
        let manifest = format!(
            "[package]\nname = \"user\"\nedition = \"2024\"\n[dependencies]\n{dependency}\n"
        );
        fs::write(root.join("Cargo.toml"), manifest)?;
        fs::write(root.join("src/main.rs"), format!("fn main() {{ assert!({call}.is_ok()) }}"))?;
        cargo(&root, &["fetch"])?;
    }
    let mut results = [(0, Vec::new()), (0, Vec::new())];
    for _ in 0..ROUNDS {
        for ((name, ..), (crates, times)) in programs.iter().zip(&mut results) {
            let root = folder.path().join(name);
            cargo(&root, &["clean"])?;
            let start = Instant::now();
            *crates = cargo(&root, &["build", "--offline"])?.matches("Compiling").count() - 1;
            times.push(start.elapsed().as_secs_f64());
        }
    }
    for ((name, ..), (crates, times)) in programs.iter().zip(&results) {
        println!("{name}: {crates} crates, {:.2} s", quartiles(times.clone())[1]);
    }
    let [low, median, high] =
        quartiles(results[0].1.iter().zip(&results[1].1).map(|(own, peer)| own / peer).collect());
    println!("clasp takes {median:.2} of opencl3's time ({low:.2}-{high:.2})");
    Ok(())
}

fn cargo(root: &Path, arguments: &[&str]) -> Result<String> {
    let mut cargo = Command::new("cargo");
    // Cargo builds a crate from a registry without incremental state, but not one from a path.
    cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_TARGET_DIR", root.join("target"));
    let output = cargo.args(arguments).current_dir(root).output()?;
    let log = String::from_utf8_lossy(&output.stderr).into_owned();
    ensure!(output.status.success(), "{log}");
    Ok(log)
}
