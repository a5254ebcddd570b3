//! Compares a tree with a folder. Checking reports the comparison, and writing acts on it.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::manifest::{MANIFEST, Manifest};
use super::{Tree, is_inner_path};
use crate::text::{excerpt, plain};

/// Which files of a folder the generator may replace or delete.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ownership {
    /// All, but for Cargo's and for hidden ones: any other that is not in the tree is an orphan.
    Folder,
    /// Those that the tree names.
    Named,
    /// Those that the generator wrote and nobody has changed, as a manifest in the folder records.
    Recorded,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Changed,
    Missing,
    Orphaned,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Changed => "changed",
            Self::Missing => "missing",
            Self::Orphaned => "orphaned",
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Difference {
    pub change: Change,
    /// Relative to the folder.
    pub path: PathBuf,
}

#[derive(Debug)]
pub struct Plan<'a> {
    pub(super) folder: PathBuf,
    /// Each with the text that the file should have.
    differences: Vec<(Difference, Option<&'a str>)>,
    /// The manifest's new text, if it has to change.
    manifest: Option<String>,
    /// Files in the way that are not the generator's.
    pub(super) foreign: Vec<String>,
}

impl Tree {
    /// Finds what differs in `folder`, and writes nothing.
    pub fn plan(&self, folder: &Path, ownership: Ownership) -> Result<Plan<'_>> {
        self.check_paths()?;
        let recorded = match ownership {
            Ownership::Recorded => {
                let text = read(folder, MANIFEST)?.unwrap_or_default();
                Some(Manifest::parse(&String::from_utf8_lossy(&text)))
            }
            Ownership::Folder | Ownership::Named => None,
        };
        let (mut differences, mut foreign) = (Vec::new(), Vec::new());
        for (path, text) in self.iter() {
            let change = match read(folder, path)? {
                None => Change::Missing,
                Some(found) if found == text.as_bytes() => continue,
                Some(found) => {
                    if recorded.as_ref().is_some_and(|manifest| !manifest.lists(path, &found)) {
                        foreign.push(path.to_owned());
                    }
                    Change::Changed
                }
            };
            differences.push((Difference { change, path: path.into() }, Some(text)));
        }
        let orphans = match &recorded {
            Some(manifest) => self.recorded_orphans(folder, manifest),
            None if ownership == Ownership::Folder && folder.exists() => {
                self.other_files(folder)?
            }
            None => Vec::new(),
        };
        let orphan = |path| (Difference { change: Change::Orphaned, path }, None);
        differences.extend(orphans.into_iter().map(orphan));
        let wanted = recorded.as_ref().map(|_| Manifest::of(self.iter()));
        let manifest = wanted.filter(|it| Some(it) != recorded.as_ref()).map(|it| it.to_string());
        Ok(Plan { folder: folder.to_owned(), differences, manifest, foreign })
    }

    fn check_paths(&self) -> Result<()> {
        let mut folded = BTreeSet::new();
        for (path, _) in self.iter() {
            ensure!(is_inner_path(path), "`{}` cannot be a generated file's path", excerpt(path));
            let distinct = folded.insert(path.to_ascii_lowercase());
            ensure!(distinct, "{path} differs from another generated file only in case");
        }
        Ok(())
    }

    fn recorded_orphans(&self, folder: &Path, manifest: &Manifest) -> Vec<PathBuf> {
        let untouched =
            |path| matches!(read(folder, path), Ok(Some(found)) if manifest.lists(path, &found));
        let paths = manifest.paths().into_iter();
        paths
            .filter(|path| self.get(path).is_none() && untouched(path))
            .map(PathBuf::from)
            .collect()
    }

    fn other_files(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let wanted: BTreeSet<_> = self.iter().map(|(path, _)| Path::new(path)).collect();
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let mut others = Vec::new();
        for entry in walk.filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            let cargos = entry.depth() == 1 && matches!(&*name, "target" | "Cargo.lock");
            !cargos && !name.starts_with('.')
        }) {
            let entry = entry?;
            let path = entry.path().strip_prefix(folder)?;
            if !entry.file_type().is_dir() && !wanted.contains(path) {
                others.push(path.to_owned());
            }
        }
        Ok(others)
    }
}

impl Plan<'_> {
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn differences(&self) -> impl Iterator<Item = &Difference> {
        self.differences.iter().map(|(difference, _)| difference)
    }

    /// The manifest is last, so that it never lists a file that a run cut short did not write.
    pub(super) fn writes(&self) -> impl Iterator<Item = (&Path, &str)> {
        let files = self.differences.iter().filter_map(|(it, text)| Some((&*it.path, (*text)?)));
        files.chain(self.manifest.as_deref().map(|text| (Path::new(MANIFEST), text)))
    }

    pub(super) fn orphans(&self) -> impl Iterator<Item = &Path> {
        self.differences().filter(|it| it.change == Change::Orphaned).map(|it| &*it.path)
    }
}

/// The file's content, or `None` if it is missing. A link on the way could lead out of the folder.
fn read(folder: &Path, path: &str) -> Result<Option<Vec<u8>>> {
    let file = folder.join(path);
    let shown = |path: &Path| plain(&path.display().to_string());
    for part in file.ancestors().take(path.split('/').count()) {
        ensure!(!part.is_symlink(), "{} is a link, which the generator never follows", shown(part));
    }
    ensure!(file.is_file() || !file.exists(), "{} is in the way of a generated file", shown(&file));
    match fs::read(&file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some).with_context(|| format!("cannot read {}", shown(&file))),
    }
}
