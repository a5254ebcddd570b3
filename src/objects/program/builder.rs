//! Programs from files.

use std::any::type_name_of_val;
use std::fmt::{self, Display};
use std::path::{Path, absolute};

use super::probe::quoted_include;
use super::{Program, Source};
use crate::driver::{Context, Error, Result};

/// The parts of a new [`Program`]. The first mistake is the error of [`build`](Self::build).
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let context = Context::new(&Device::best()?)?;
/// let program = Program::builder(&context)
///     .file("kernels/heat.cl")
///     .include("my headers")
///     .header("config.h", "#define STEPS 4")
///     .define("REAL", "float")
///     .build()?;
/// # Ok(())
/// # }
/// ```
#[must_use]
pub struct ProgramBuilder {
    context: Context,
    defines: String,
    source: Source,
    mistake: Result<()>,
}

impl ProgramBuilder {
    pub(super) fn new(context: &Context) -> Self {
        let (defines, source) = Default::default();
        Self { context: context.clone(), defines, source, mistake: Ok(()) }
    }

    /// Appends a file to the source. Errors give its name and lines, and it may include its neighbours.
    /// Bytes that are not UTF-8 become U+FFFD.
    pub fn file(self, path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        let (bytes, full) = match std::fs::read(path).and_then(|it| Ok((it, absolute(path)?))) {
            Ok(read) => read,
            Err(error) => return self.refuse(Error::file(path, &error)),
        };
        let (folder, text) = (full.parent().unwrap_or(&full), String::from_utf8_lossy(&bytes));
        // The compiler gets only text, and would take a namesake from any other folder.
        let pointed = text.split_inclusive('\n').map(|line| match quoted_include(line) {
            Some(name) if folder.join(name).is_file() => line.replacen(
                &format!("\"{name}\""),
                &format!("\"{}\"", folder.join(name).display()),
                1,
            ),
            _ => line.into(),
        });
        self.include(folder).source(&path.to_string_lossy(), &pointed.collect::<String>())
    }

    /// Appends text to the source. Errors call it `name`.
    #[inline]
    pub fn source(mut self, name: &str, text: &str) -> Self {
        let name = name.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
        self.source.text +=
            &format!("#line 1 \"{name}\"\n{}\n\n", text.trim_start_matches('\u{FEFF}'));
        self
    }

    /// Gives the source a file to `#include` that is not on disk. The device needs a linker then.
    #[inline]
    pub fn header(mut self, name: &str, text: &str) -> Self {
        self.source.headers.push((name.into(), text.into()));
        self
    }

    /// Adds a folder in which `#include` looks.
    pub fn include(self, folder: impl AsRef<Path>) -> Self {
        let folder = folder.as_ref();
        match folder.to_str().filter(|text| !text.is_empty() && !text.contains(['"', '\n', '\r'])) {
            Some(text) if text.contains(char::is_whitespace) => {
                self.options(&format!("-I \"{text}\""))
            }
            Some(text) => self.options(&format!("-I {text}")),
            None => {
                self.refuse(Error::Invalid(format!("no option can name the folder {folder:?}")))
            }
        }
    }

    /// Defines a macro ahead of all the source. The value is one line, and may have spaces. An
    /// `f32` stays a `float`, and an `f64` a `double`.
    pub fn define(mut self, name: &str, value: impl Display) -> Self {
        let text = value.to_string();
        let point = if text.contains('.') { "" } else { ".0" };
        let value = match type_name_of_val(&value).trim_start_matches('&') {
            "f32" | "f64" if text.ends_with(char::is_alphabetic) => {
                text.replace("inf", "INFINITY").replace("NaN", "NAN")
            }
            "f32" => format!("{text}{point}f"),
            "f64" => format!("{text}{point}"),
            _ => text,
        };
        let is_name = name.starts_with(|c: char| !c.is_ascii_digit())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_name || value.contains(['\n', '\r']) || value.contains("/*") {
            return self.refuse(Error::Invalid(format!("{name:?} cannot be defined as {value:?}")));
        }
        // The empty line ends the definition even after a backslash.
        self.defines += &format!("#define {name} {value}\n\n");
        self
    }

    /// Adds options for the compiler, such as `-cl-std=CL2.0`.
    #[inline]
    pub fn options(mut self, options: &str) -> Self {
        self.source.options += &format!(" {options}");
        self
    }

    /// Builds the program. If that fails, the error holds the compiler's log and the options.
    #[inline]
    pub fn build(self) -> Result<Program> {
        let (context, source) = self.into_source()?;
        source.build(&context).map(Program::probed_in_time)
    }

    fn into_source(mut self) -> Result<(Context, Source)> {
        self.source.text.insert_str(0, &self.defines);
        self.mistake.map(|()| (self.context, self.source))
    }

    /// The context, the source and the options, and whether there are headers besides.
    #[cfg(feature = "program-cache")]
    pub(crate) fn parts(&self) -> Result<(&Context, String, &str, bool)> {
        let (text, source) = (self.defines.clone() + &self.source.text, &self.source);
        self.mistake
            .clone()
            .map(|()| (&self.context, text, &*source.options, !source.headers.is_empty()))
    }

    fn refuse(self, error: Error) -> Self {
        Self { mistake: self.mistake.and(Err(error)), ..self }
    }
}

impl fmt::Debug for ProgramBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ProgramBuilder")
            .field("options", &self.source.options)
            .finish_non_exhaustive()
    }
}
