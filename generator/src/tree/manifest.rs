//! The record of which files in a shared folder are the generator's.

use std::collections::BTreeSet;
use std::fmt;

use super::is_inner_path;
use crate::pins::sha256;

/// The manifest's file name. It is in the format of `sha256sum`.
pub const MANIFEST: &str = ".clasp-generated";

/// Paths with checksums: a file that someone has edited since is no longer the generator's.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Manifest {
    entries: BTreeSet<(String, String)>,
}

impl Manifest {
    pub fn parse(text: &str) -> Self {
        let entries = text
            .lines()
            .filter_map(|line| line.split_once("  "))
            .filter(|(_, path)| is_inner_path(path))
            .map(|(checksum, path)| (path.to_owned(), checksum.to_owned()));
        Self { entries: entries.collect() }
    }

    pub fn of<'a>(files: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let entries = files.map(|(path, text)| (path.to_owned(), sha256(text.as_bytes())));
        Self { entries: entries.collect() }
    }

    pub fn paths(&self) -> BTreeSet<&str> {
        self.entries.iter().map(|(path, _)| path.as_str()).collect()
    }

    pub fn lists(&self, path: &str, content: &[u8]) -> bool {
        self.entries.contains(&(path.to_owned(), sha256(content)))
    }
}

impl fmt::Display for Manifest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entries.iter().try_for_each(|(path, checksum)| writeln!(f, "{checksum}  {path}"))
    }
}
