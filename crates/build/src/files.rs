//! The files of one program: finding them, naming them, and pointing into them.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use crate::clang::{Diagnostic, Place};
use crate::file::File;
use crate::{Error, Result};

/// A file, and its name in the embedded source.
#[derive(Clone)]
pub struct Named {
    pub name: Rc<str>,
    pub file: Rc<File>,
}

pub struct Files<'a> {
    /// Names start here, so that the output is the same on every machine and from every folder.
    base: PathBuf,
    folders: &'a [PathBuf],
    by_name: HashMap<Rc<str>, Rc<File>>,
    /// In the order of reading.
    pub paths: Vec<PathBuf>,
}

impl<'a> Files<'a> {
    pub fn new(first: &Path, folders: &'a [PathBuf]) -> Result<Self> {
        let mut base = real(first)?;
        base.pop();
        Ok(Self { base, folders, by_name: HashMap::new(), paths: Vec::new() })
    }

    pub fn open(&mut self, path: &Path) -> Result<Named> {
        let name: Rc<str> = relative(&real(path)?, &self.base).into();
        if !self.paths.iter().any(|known| known == path) {
            self.paths.push(path.into());
        }
        if !self.by_name.contains_key(&name) {
            self.by_name.insert(name.clone(), Rc::new(File::read(path)?));
        }
        Ok(Named { file: self.by_name[&name].clone(), name })
    }

    /// The file that `"name"` or `<name>` means in `includer`.
    pub fn find(&self, operand: &str, includer: &File) -> Option<PathBuf> {
        let name = operand.get(1..operand.len().checked_sub(1)?)?.replace('\\', "/");
        let beside = includer.path.parent().filter(|_| operand.starts_with('"'));
        let folders = beside.into_iter().chain(self.folders.iter().map(PathBuf::as_path));
        folders.map(|folder| folder.join(&name)).find(|path| path.is_file())
    }

    pub fn get(&self, place: &Place) -> Option<&File> {
        self.by_name.get(place.file.as_str()).map(Rc::as_ref)
    }

    /// A message as a compiler gives it: the place, the text, the source line and a caret.
    pub fn point(&self, place: &Place, message: &str) -> String {
        let Place { file: name, line, column } = place;
        let Some(file) = self.get(place) else {
            return if name.is_empty() { message.into() } else { format!("{name}: {message}") };
        };
        let mut text = format!("{}:{line}:{column}: {message}", file.path.display());
        if let Some(source) = file.line(*line) {
            let before = source.get(..column.saturating_sub(1)).unwrap_or_default();
            let [before, source] = [before, source].map(|text| text.replace('\t', "    "));
            let indent = " ".repeat(before.chars().count());
            text += &format!("\n{line:5} | {source}\n      | {indent}^");
        }
        // The file's text must not steer a terminal.
        text.replace(|c: char| c.is_control() && c != '\n', "\u{FFFD}")
    }

    pub fn error(&self, place: &Place, message: &str) -> Error {
        Error(self.point(place, &format!("error: {message}")))
    }

    pub fn render(&self, diagnostic: &Diagnostic) -> String {
        let level = if diagnostic.is_error { "error" } else { "warning" };
        let mut text = self.point(&diagnostic.place, &format!("{level}: {}", diagnostic.message));
        for note in &diagnostic.notes {
            text += &format!("\n{}", self.point(&note.place, &format!("note: {}", note.message)));
        }
        text
    }
}

fn real(path: &Path) -> Result<PathBuf> {
    path.canonicalize().map_err(|cause| Error::file(path, &cause))
}

/// The way from `base` to `path`, with `/` on every system.
fn relative(path: &Path, base: &Path) -> String {
    let shared = path.components().zip(base.components()).take_while(|(a, b)| a == b).count();
    let up = base.components().skip(shared).map(|_| Component::ParentDir);
    let parts = up.chain(path.components().skip(shared));
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}
