//! Typed Rust bindings for OpenCL C kernels, for use with `clasp`.
//!
//! ```no_run
//! // build.rs: writes $OUT_DIR/heat.rs
//! fn main() -> clasp_build::Result<()> {
//!     clasp_build::Kernels::new("kernels/heat.cl").define("TILE", 16).generate()
//! }
//! ```
//!
//! The module has a method for each kernel, a `Pod` type for each struct that they take, the numeric
//! `#define`s, and the source. It needs only `clasp`. Generating it needs libclang 14 or newer.

#![warn(missing_docs)]
#![allow(non_upper_case_globals, reason = "patterns name libclang's constants")]

mod checks;
mod clang;
mod comments;
mod embed;
mod emit;
mod error;
mod file;
mod files;
mod model;
mod options;
mod program;
mod read;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use error::bail;
pub use error::{Error, Result};
use files::Files;
use options::{Define, Options};
use program::Program;

/// The files and options of one OpenCL program.
#[derive(Clone, Debug)]
#[must_use]
pub struct Kernels {
    files: Vec<PathBuf>,
    name: Option<String>,
    defines: Vec<Define>,
    folders: Vec<PathBuf>,
    options: Vec<String>,
}

/// Generated code, which is not written anywhere yet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bindings {
    /// The Rust, for a module of its own.
    pub code: String,
    /// Every file that went into it.
    pub files: Vec<PathBuf>,
    /// Clang's warnings, each with its source line.
    pub warnings: Vec<String>,
}

impl Kernels {
    /// The kernels in `file`.
    pub fn new(file: impl Into<PathBuf>) -> Self {
        Self {
            files: vec![file.into()],
            name: None,
            defines: Vec::new(),
            folders: Vec::new(),
            options: Vec::new(),
        }
    }

    /// Appends another file to the program.
    pub fn file(mut self, file: impl Into<PathBuf>) -> Self {
        self.files.push(file.into());
        self
    }

    /// Names the output `NAME.rs`, and not after the first file.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Defines a macro for good, as `-D` does. `value` is C, or a number of Rust's.
    pub fn define(self, name: impl Into<String>, value: impl Display) -> Self {
        self.with_define(name.into(), in_c(value), false)
    }

    /// Defines a macro unless it is defined at run time. It gives no Rust constant.
    pub fn define_default(self, name: impl Into<String>, value: impl Display) -> Self {
        self.with_define(name.into(), in_c(value), true)
    }

    fn with_define(mut self, head: String, value: String, is_default: bool) -> Self {
        self.defines.push(Define { head, value, is_default });
        self
    }

    /// Adds a folder in which `#include` looks, as `-I` does.
    pub fn include(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folders.push(folder.into());
        self
    }

    /// Adds OpenCL build options, one to an item: `["-cl-std=CL2.0", "-DTILE=16"]`.
    pub fn options(mut self, options: impl IntoIterator<Item: Into<String>>) -> Self {
        self.options.extend(options.into_iter().map(Into::into));
        self
    }

    /// For a build script: writes `$OUT_DIR/NAME.rs`, and has cargo watch the files.
    ///
    /// Warnings and errors become cargo's, so an error fails the build even if it is ignored here.
    pub fn generate(&self) -> Result<()> {
        let tell =
            |key: &str, text: &str| text.lines().for_each(|it| println!("cargo::{key}={it}"));
        let written = self.output().and_then(|output| {
            let bindings = self.bindings()?;
            for file in &bindings.files {
                tell("rerun-if-changed", &file.to_string_lossy());
            }
            bindings.warnings.iter().for_each(|warning| tell("warning", warning));
            claim(&output, &bindings.code)?;
            bindings.write(output).map(drop)
        });
        written.inspect_err(|error| tell("error", &error.0))
    }

    /// Reads the files and makes the code. It writes and prints nothing.
    pub fn bindings(&self) -> Result<Bindings> {
        let options = Options::new(&self.defines, &self.folders, &self.options)?;
        let mut files = Files::new(&self.files[0], &options.folders)?;
        let program = Program::read(&self.files, &options, &mut files)?;
        let code = emit::module(&program, &options.for_driver.join(" "))?;
        Ok(Bindings { code, files: files.paths, warnings: program.warnings })
    }

    fn output(&self) -> Result<PathBuf> {
        let Some(folder) = std::env::var_os("OUT_DIR") else {
            bail!("OUT_DIR is not set; outside a build script, use `bindings`");
        };
        let stem = self.files[0].file_stem().unwrap_or_default().to_string_lossy();
        let name = self.name.as_deref().unwrap_or(&stem);
        if name.contains(['/', '\\', ':']) {
            bail!("the name {name:?} is not that of a file");
        }
        Ok(Path::new(&folder).join(format!("{name}.rs")))
    }
}

impl Bindings {
    /// Whether `path` holds this code, whatever its line ends.
    pub fn is_in(&self, path: impl AsRef<Path>) -> bool {
        fs::read_to_string(path).is_ok_and(|text| text.lines().eq(self.code.lines()))
    }

    /// Replaces `path` in one step, and tells whether it differed. It refuses to replace a file that
    /// this crate did not write.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<bool> {
        let path = path.as_ref();
        if self.is_in(path) {
            return Ok(false);
        }
        if fs::read(path)
            .is_ok_and(|old| !old.is_empty() && !old.starts_with(emit::MARK.as_bytes()))
        {
            bail!("{} was not written by clasp-build; delete it first", path.display());
        }
        let draft = path.with_extension(format!("{}.tmp", std::process::id()));
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let written = folder.and_then(|()| fs::write(&draft, &self.code));
        written.and_then(|()| fs::rename(&draft, path)).map_err(|cause| {
            _ = fs::remove_file(&draft);
            Error::file(path, &cause)
        })?;
        Ok(true)
    }
}

/// Keeps one program of a build script from overwriting another.
fn claim(output: &Path, code: &str) -> Result<()> {
    static WRITTEN: Mutex<BTreeMap<PathBuf, String>> = Mutex::new(BTreeMap::new());
    let mut written = WRITTEN.lock().unwrap_or_else(PoisonError::into_inner);
    if written.entry(output.into()).or_insert_with(|| code.into()) != code {
        bail!("{} is generated twice; give each its own `name`", output.display());
    }
    Ok(())
}

/// Rust prints `2.0` as `2`, which C would take for an integer.
fn in_c(value: impl Display) -> String {
    let text = value.to_string();
    let point = if text.contains('.') { "" } else { ".0" };
    match std::any::type_name_of_val(&value).trim_start_matches('&') {
        "f32" | "f64" if text.ends_with(char::is_alphabetic) => {
            text.replace("inf", "INFINITY").replace("NaN", "NAN")
        }
        "f32" => format!("{text}{point}f"),
        "f64" => format!("{text}{point}"),
        _ => text,
    }
}
