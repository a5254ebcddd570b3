//! `cargo xtask check-release`

mod algorithms;
mod kernels;
mod toolchain;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anstream::eprintln;
use anyhow::{Context, Result, ensure};
use clasp_generator::project::Project;
use serde_json::{Value, json};

use self::toolchain::Toolchain;
use crate::programs::{cargo, metadata, output};

/// Windows, macOS, and a system with 32-bit pointers.
const TARGETS: &[&str] = &["x86_64-pc-windows-msvc", "aarch64-apple-darwin", "i686-linux-android"];

/// All that a default build compiles, apart from the user's own package.
const DEFAULT_BUILD: &[&str] =
    &["bitflags", "bytemuck", "cfg-if", "clasp", "clasp-sys", "libloading", "smallvec"];

const SAXPY_PRINTS: &str = "[12.0, 24.0, 36.0]";

pub fn run(project: &Project) -> Result<ExitCode> {
    let metadata = metadata(project)?;
    let [clasp, sys] = ["clasp", "clasp-sys"].map(|name| package(&metadata, name));
    let (clasp, sys) = (clasp?, sys?);
    let rust = text(clasp, "rust_version")?;
    ensure!(text(sys, "rust_version")? == rust, "the crates differ in their `rust-version`");
    let target = Path::new(text(&metadata, "target_directory")?);
    let toolchain = Toolchain::install(rust, TARGETS, target)?;
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();

    eprintln!("Packaging");
    // The projects below build what is packaged, which is all that verifying would do.
    let packaging =
        ["package", "--quiet", "--no-verify", "--allow-dirty", "-pclasp-sys", "-pclasp"];
    output(cargo(project).args(packaging).args([
        "-pclasp-codegen",
        "-pclasp-build",
        "-pclasp-algorithms",
    ]))?;
    let included = [
        "NOTICE",
        "examples/saxpy.rs",
        "docs/guide.md",
        "docs/kernels.md",
        "docs/graphics.md",
        "docs/recordings.md",
        "docs/older-bindings.md",
    ];
    let unpacked = unpack(clasp, target, scratch, &included)?;
    let unpacked_sys = unpack(sys, target, scratch, &[])?;

    eprintln!("Running saxpy from the packaged crates on Rust {rust}");
    let user = NewProject { folder: scratch.join("user"), toolchain, sys: &unpacked_sys };
    let saxpy = unpacked.join("examples/saxpy.rs");
    user.run_saxpy(&saxpy, &Dependency::Packaged(&unpacked))?;

    let features = clasp["features"].as_object().context("cargo lists no features")?;
    let features: Vec<_> = features.keys().map(|feature| format!("clasp/{feature}")).collect();
    eprintln!("Checking all features for this system, {}", TARGETS.join(", "));
    let check = ["check", "--quiet", "--features", &features.join(",")];
    output(user.cargo().args(check))?;
    output(user.cargo().args(check).args(TARGETS.iter().map(|name| format!("--target={name}"))))?;

    eprintln!("Running readings from the packaged clasp-algorithms");
    let library = package(&metadata, "clasp-algorithms")?;
    let library = unpack(library, target, scratch, &[algorithms::EXAMPLE])?;
    algorithms::run_readings(&user, &unpacked, &library)?;

    eprintln!("Running heat with the packaged clasp-build");
    let [build, codegen] = ["clasp-build", "clasp-codegen"]
        .map(|name| unpack(package(&metadata, name)?, target, scratch, &[]));
    let (build, codegen) = (json!(build?), json!(codegen?));
    let packaged = format!("path = {build}\n[patch.crates-io.clasp-codegen]\npath = {codegen}");
    kernels::run_heat(&user, project.root(), &packaged)?;

    eprintln!("Running saxpy and heat from a git URL");
    let url = commit_working_tree(project, scratch)?;
    user.run_saxpy(&saxpy, &Dependency::Git(&url))?;
    kernels::run_heat(&user, project.root(), &format!("git = {}", json!(url)))?;
    eprintln!("The crates are fit to release.");
    Ok(ExitCode::SUCCESS)
}

fn package<'a>(metadata: &'a Value, name: &str) -> Result<&'a Value> {
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    packages.find(|package| package["name"] == name).with_context(|| format!("{name} is missing"))
}

fn text<'a>(object: &'a Value, key: &str) -> Result<&'a str> {
    object[key].as_str().with_context(|| format!("{} has no `{key}`", object["name"]))
}

/// Unpacks a crate that has its metadata, its sources, the usual files, `more`, and nothing else.
fn unpack(package: &Value, target: &Path, into: &Path, more: &[&str]) -> Result<PathBuf> {
    let name = format!("{}-{}", text(package, "name")?, text(package, "version")?);
    for key in ["description", "license", "readme"] {
        text(package, key)?;
    }
    for key in ["keywords", "categories"] {
        ensure!(package[key][0].is_string(), "{name} has no {key}");
    }
    let archive = target.join("package").join(format!("{name}.crate"));
    output(Command::new("tar").arg("-xzf").arg(&archive).current_dir(into))?;
    let listing = output(Command::new("tar").arg("-tzf").arg(&archive))?;
    let files: Vec<_> = listing.lines().filter_map(|line| Some(line.split_once('/')?.1)).collect();
    let needed = [&["README.md", "LICENSE-APACHE", "LICENSE-MIT"], more].concat();
    for file in &needed {
        ensure!(files.contains(file), "{name} lacks {file}");
    }
    for file in &files {
        let is_source =
            file.starts_with("src/") && (file.ends_with(".rs") || file.ends_with(".cl"));
        let is_cargos = file.starts_with("Cargo.") || *file == ".cargo_vcs_info.json";
        ensure!(is_source || is_cargos || needed.contains(file), "{name} does not need {file}");
    }
    eprintln!("  {name}: {} files, {} KiB", files.len(), fs::metadata(archive)?.len() / 1024);
    Ok(into.join(name))
}

/// Gives the URL of a new repository, so that uncommitted changes are checked too.
fn commit_working_tree(project: &Project, scratch: &Path) -> Result<String> {
    let repository = scratch.join("clasp.git");
    output(Command::new("git").args(["init", "--quiet", "--bare"]).arg(&repository))?;
    let git = || {
        let mut git = Command::new("git");
        git.current_dir(project.root()).arg("--git-dir").arg(&repository).arg("--work-tree=.");
        git.args(["-c", "user.name=check-release", "-c", "user.email=", "-c", "commit.gpgsign=no"]);
        git
    };
    output(git().args(["add", "--all"]))?;
    output(git().args(["commit", "--quiet", "--message=The working tree"]))?;
    let path = repository.to_string_lossy().replace('\\', "/");
    Ok(format!("file:///{}", path.trim_start_matches('/')))
}

enum Dependency<'a> {
    Packaged(&'a Path),
    Git(&'a str),
}

/// A user's project, outside the checkout.
struct NewProject<'a> {
    folder: PathBuf,
    toolchain: Toolchain,
    sys: &'a Path,
}

impl NewProject<'_> {
    fn cargo(&self) -> Command {
        let mut cargo = self.toolchain.cargo();
        cargo.current_dir(&self.folder).env("CARGO_TARGET_DIR", self.folder.join("target"));
        cargo
    }

    fn run_saxpy(&self, saxpy: &Path, dependency: &Dependency<'_>) -> Result<()> {
        // A JSON string is also a TOML string.
        let dependency = match dependency {
            Dependency::Packaged(clasp) => format!(
                "clasp.path = {}\n[patch.crates-io]\nclasp-sys.path = {}",
                json!(clasp),
                json!(self.sys)
            ),
            Dependency::Git(url) => format!("clasp.git = {}", json!(url)),
        };
        let package = "[package]\nname = \"saxpy\"\nedition = \"2024\"\n[workspace]";
        fs::create_dir_all(self.folder.join("src"))?;
        fs::write(
            self.folder.join("Cargo.toml"),
            format!("{package}\n[dependencies]\n{dependency}\n"),
        )?;
        fs::write(self.folder.join("src/main.rs"), fs::read(saxpy)?)?;

        let printed = output(self.cargo().args(["run", "--quiet"]))?;
        ensure!(printed.trim() == SAXPY_PRINTS, "saxpy printed {printed:?}, not {SAXPY_PRINTS}");
        let tree = ["tree", "--quiet", "--prefix=none", "--target=x86_64-unknown-linux-gnu"];
        let tree = output(self.cargo().args(tree))?;
        let mut crates: Vec<_> =
            tree.lines().skip(1).filter_map(|line| line.split(' ').next()).collect();
        crates.sort_unstable();
        crates.dedup();
        ensure!(crates == DEFAULT_BUILD, "a default build has {crates:?}, not {DEFAULT_BUILD:?}");
        Ok(())
    }
}
