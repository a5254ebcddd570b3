//! Times `regenerate` against bindgen, `diff` against parsing, and both at ten times the size.
//!
//! Every subject is a whole process of a release build. They take turns, and the best time of each
//! counts, since other work on the machine only ever adds to it.

mod scale;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clasp_generator::pipeline::Inputs;
use clasp_generator::project::Project;
use clasp_generator::xml;
use scale::Scale;

/// As in xtask, so that no subject has a better one than the others.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROUNDS: usize = 11;
/// The headers that need no other SDK, so less than the registry describes.
const HEADERS: &str = "#define CL_TARGET_OPENCL_VERSION 300
#include <CL/opencl.h>
#include <CL/cl_egl.h>
";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.split_first() {
        Some((role, [])) if role == "bindgen" => run_bindgen(),
        Some((role, files)) if role == "parse" => {
            files.iter().try_for_each(|file| xml::parse(&fs::read(file)?, file).map(drop))
        }
        Some((role, files)) if role == "resolve" => {
            let inputs = Inputs::load(&Project::new("."), true)?;
            files.iter().try_for_each(|file| inputs.file(file.as_ref()).map(drop))
        }
        _ => compare(),
    }
}

fn run_bindgen() -> Result<()> {
    // Its quickest way to formatted output: rustfmt would be another process.
    let builder = bindgen::builder().formatter(bindgen::Formatter::Prettyplease);
    let bindings =
        builder.header_contents("all.h", HEADERS).allowlist_file(".*/CL/.*").generate()?;
    fs::create_dir("out")?;
    Ok(bindings.write_to_file("out/bindings.rs")?)
}

struct Subject {
    name: String,
    command: Command,
    folder: PathBuf,
    seconds: f64,
    bytes_written: u64,
}

impl Subject {
    fn new(name: &str, folder: &Path, program: &Path, arguments: &str) -> Self {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).current_dir(folder).stdout(Stdio::null());
        Self {
            name: name.into(),
            command,
            folder: folder.into(),
            seconds: f64::MAX,
            bytes_written: 0,
        }
    }

    fn measure(&mut self) -> Result<()> {
        let start = Instant::now();
        let output = self.command.output()?;
        self.seconds = self.seconds.min(start.elapsed().as_secs_f64());
        ensure!(
            output.status.success(),
            "{}: {}",
            self.name,
            String::from_utf8_lossy(&output.stderr)
        );
        let out = self.folder.join("out");
        if out.exists() {
            self.bytes_written = size(&out)?;
            fs::remove_dir_all(out)?;
        }
        Ok(())
    }
}

fn size(path: &Path) -> Result<u64> {
    if path.is_file() {
        return Ok(path.metadata()?.len());
    }
    fs::read_dir(path)?.map(|entry| size(&entry?.path())).sum()
}

fn compare() -> Result<()> {
    let project =
        Project::containing(env!("CARGO_MANIFEST_DIR").as_ref()).context("no checkout")?;
    let inputs = Inputs::load(&project, false)?;
    let (this, xtask) = (env::current_exe()?, build_xtask(&project)?);
    let scratch = tempfile::tempdir()?;
    let (one, ten) =
        (checkout(&inputs, scratch.path(), 1)?, checkout(&inputs, scratch.path(), 10)?);
    let (regenerate, diff) = ("regenerate --registry new.xml --out out", "diff old.xml new.xml");
    let mut subjects = [
        Subject::new("bindgen", &one, &this, "bindgen"),
        Subject::new("regenerate", &one, &xtask, regenerate),
        Subject::new("regenerate x10", &ten, &xtask, regenerate),
        Subject::new("parse two", &one, &this, "parse old.xml new.xml"),
        Subject::new("parse and resolve two", &one, &this, "resolve old.xml new.xml"),
        Subject::new("diff", &one, &xtask, diff),
        Subject::new("diff x10", &ten, &xtask, diff),
    ];
    for _ in 0..ROUNDS {
        subjects.iter_mut().try_for_each(Subject::measure)?;
    }
    for Subject { name, seconds, bytes_written, .. } in &subjects {
        println!("{name:24}{:8.1} ms{:8} KiB written", seconds * 1e3, bytes_written >> 10);
    }
    println!();
    for (a, b) in
        [(1, 0), (2, 1), (5, 3), (5, 4), (6, 5)].map(|(a, b)| (&subjects[a], &subjects[b]))
    {
        println!("{:36}{:6.2}", format!("{} / {}", a.name, b.name), a.seconds / b.seconds);
    }
    Ok(())
}

fn build_xtask(project: &Project) -> Result<PathBuf> {
    let target = Path::new(env!("CARGO_MANIFEST_DIR")).join("target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--package", "clasp-gen", "--target-dir"]).arg(&target);
    ensure!(cargo.current_dir(project.root()).status()?.success(), "cannot build xtask");
    Ok(target.join("release").join("clasp-gen").with_extension(env::consts::EXE_EXTENSION))
}

/// A checkout with `new.xml`, the current release, and `old.xml`, each `factor` times as large.
fn checkout(inputs: &Inputs, parent: &Path, factor: u8) -> Result<PathBuf> {
    let copy = Project::new(parent.join(factor.to_string()));
    let scale = Scale::times(factor)?;
    scale.overlay(&inputs.project()?.overlay(), &copy.overlay())?;
    fs::copy(inputs.project()?.pins(), copy.pins())?;
    for (name, tag) in [("old.xml", "v3.0.19"), ("new.xml", &inputs.pins.current)] {
        let xml = String::from_utf8(inputs.source.registry(inputs.pins.get(tag)?)?.bytes)?;
        fs::write(copy.root().join(name), scale.registry(&xml))?;
    }
    Ok(copy.root().to_owned())
}
