//! The specification's text: a checkout of OpenCL-Docs, or downloads from it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};

use super::tables::{QueryRow, query_rows};
use crate::source::{self, Source, Unavailable};

/// The chapters that hold the tables of core, and of the Khronos and multi-vendor extensions.
const CHAPTERS: [&str; 2] =
    ["api/opencl_platform_layer.asciidoc", "api/opencl_runtime_layer.asciidoc"];

pub enum Spec<'a> {
    Checkout(&'a Path),
    Remote { source: &'a Source, revision: &'a str },
}

impl Spec<'_> {
    /// The rows of the chapters and of each extension's own file. The chapters win.
    pub fn query_rows(&self, extensions: &BTreeSet<&str>) -> Result<BTreeMap<String, QueryRow>> {
        let own_files = extensions.iter().flat_map(|extension| {
            ["api", "extensions"].map(|folder| format!("{folder}/{extension}.asciidoc"))
        });
        let mut rows = BTreeMap::new();
        let mut found_any = false;
        for path in CHAPTERS.map(str::to_owned).into_iter().chain(own_files) {
            let Some(bytes) = self.read(&path)? else { continue };
            found_any = true;
            for (key, row) in query_rows(&encoding_rs::UTF_8.decode(&bytes).0) {
                rows.entry(key).or_insert(row);
            }
        }
        let place = match self {
            Self::Checkout(folder) => folder.display().to_string(),
            Self::Remote { revision, .. } => format!("the download of {revision}"),
        };
        ensure!(found_any, "{place} is not OpenCL-Docs: it has no {}", CHAPTERS[0]);
        Ok(rows)
    }

    fn read(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let file = match self {
            Self::Checkout(folder) if !folder.join(path).exists() => return Ok(None),
            Self::Checkout(folder) => source::read_file(&folder.join(path)),
            Self::Remote { source, revision } => source.download(revision, path),
        };
        match file {
            Err(error) if is_not_found(&error) => Ok(None),
            other => Ok(Some(other?.bytes)),
        }
    }
}

pub fn is_not_found(error: &anyhow::Error) -> bool {
    error.downcast_ref::<Unavailable>().is_some_and(|why| why.not_found)
}
