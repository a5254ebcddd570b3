//! What the registry lacks or has wrong, read from `registry/overlay/*.toml`.

pub mod schema;

use std::{collections::BTreeMap, fs, mem::take, ops::Deref, path::Path};

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

pub use crate::text::Place;
use schema::Absorb;
pub use schema::Text;

#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub commands: Sheet<schema::Commands>,
    pub constants: Sheet<schema::Constants>,
    pub errors: Sheet<schema::Errors>,
    pub extensions: Sheet<schema::Extensions>,
    pub loader: Sheet<schema::Loader>,
    pub names: Sheet<schema::Names>,
    pub properties: Sheet<schema::Properties>,
    pub queries: Sheet<schema::Queries>,
    pub types: Sheet<schema::Types>,
    fingerprint: String,
    /// No string has an offset beyond this.
    length: usize,
}

impl Overlay {
    /// Reads every `.toml` file in `dir`.
    pub fn load(dir: &Path) -> Result<Self> {
        let files = Self::read(dir)?;
        let files: Vec<_> = files.iter().map(|(name, text)| (&name[..], &text[..])).collect();
        Self::parse(&files)
    }

    /// Whether a file of this name in the overlay's folder is a part of it.
    pub fn is_file(name: &str) -> bool {
        name.ends_with(".toml") && !name.starts_with('.')
    }

    /// The text of each `.toml` file in `dir`, by name.
    pub fn read(dir: &Path) -> Result<BTreeMap<String, String>> {
        let cannot_read = |path: &Path| format!("cannot read {}", path.display());
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(dir).with_context(|| cannot_read(dir))? {
            let entry = entry.with_context(|| cannot_read(dir))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if Self::is_file(&name) {
                let bytes = fs::read(entry.path()).with_context(|| cannot_read(&entry.path()))?;
                files.insert(name, encoding_rs::UTF_8.decode(&bytes).0.into_owned());
            }
        }
        Ok(files)
    }

    /// Takes each file's name and text. A file that is absent counts as empty.
    pub fn parse(files: &[(&str, &str)]) -> Result<Self> {
        let mut files = files.to_vec();
        files.sort_unstable();
        let mut overlay = Self::default();
        let mut digest = Sha256::new();
        for (name, text) in files {
            let text = text.replace("\r\n", "\n");
            overlay.length += text.len();
            digest.update(format!("{name}\0{text}\0"));
            match name {
                "commands.toml" => overlay.commands = Sheet::parse(name, &text)?,
                "constants.toml" => overlay.constants = Sheet::parse(name, &text)?,
                "errors.toml" => overlay.errors = Sheet::parse(name, &text)?,
                "extensions.toml" => overlay.extensions = Sheet::parse(name, &text)?,
                "loader.toml" => overlay.loader = Sheet::parse(name, &text)?,
                "names.toml" => overlay.names = Sheet::parse(name, &text)?,
                "properties.toml" => overlay.properties = Sheet::parse(name, &text)?,
                "queries.toml" => overlay.queries = Sheet::parse(name, &text)?,
                "types.toml" => overlay.types = Sheet::parse(name, &text)?,
                _ => bail!("overlay/{name}: not one of the files that docs/overlay.md lists"),
            }
        }
        overlay.fingerprint = format!("{:x}", digest.finalize());
        Ok(overlay)
    }

    /// Adds one file that has a table for each file of the overlay.
    pub fn extend(&mut self, file: &str, text: &str) -> Result<()> {
        let sheet = Sheet::<schema::Addition>::parse_at(self.length, file.to_owned(), text)?;
        let Sheet { content: mut addition, sources } = sheet;
        self.length += text.len();
        self.commands.add(addition.commands, &sources);
        self.constants.add(addition.constants, &sources);
        self.errors.add(addition.errors, &sources);
        self.extensions.add(addition.extensions, &sources);
        self.names.add(addition.names, &sources);
        // A list that is already there gains the keys, and stays one list.
        let known = &mut self.properties.content.lists;
        addition.properties.lists.retain_mut(|more| {
            let same = |it: &&mut schema::PropertyList| {
                it.element == more.element && it.module == more.module
            };
            let Some(list) = known.iter_mut().find(same) else { return true };
            list.keys.absorb(take(&mut more.keys));
            list.ends.absorb(take(&mut more.ends));
            list.other.absorb(take(&mut more.other));
            false
        });
        self.properties.add(addition.properties, &sources);
        self.queries.add(schema::Queries { queries: addition.queries }, &sources);
        self.types.add(addition.types, &sources);
        Ok(())
    }

    /// Whether a constant of this name, if nothing provides it, only keeps a number free.
    pub fn is_placeholder(&self, name: &str) -> bool {
        let mut parts = self.constants.placeholders.iter().flat_map(|group| &group.containing);
        parts.any(|part| name.contains(&**part))
    }

    /// The SHA-256 of the files, whatever their line endings.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }
}

/// The content of one file and its additions, which can say where each of its strings stands.
#[derive(Clone, Debug, Default)]
pub struct Sheet<T> {
    content: T,
    /// In the order of their offsets.
    sources: Vec<Source>,
}

#[derive(Clone, Debug)]
struct Source {
    file: String,
    start: usize,
    line_ends: Vec<usize>,
}

impl<T: DeserializeOwned> Sheet<T> {
    fn parse(name: &str, text: &str) -> Result<Self> {
        Self::parse_at(0, format!("overlay/{name}"), text)
    }

    /// The offsets of its strings count from `start`.
    fn parse_at(start: usize, file: String, text: &str) -> Result<Self> {
        let text = " ".repeat(start) + text;
        let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        match toml::from_str(&text) {
            Ok(content) => Ok(Self { content, sources: vec![Source { file, start, line_ends }] }),
            Err(error) => {
                let line = line_at(&line_ends, error.span().map_or(0, |span| span.start));
                bail!("{file}:{line}: {}", error.message())
            }
        }
    }
}

impl<T> Sheet<T> {
    pub fn place(&self, text: &Text) -> Place<'_> {
        let source = self.sources.iter().rfind(|source| source.start <= text.offset());
        let Source { file, line_ends, .. } = source.expect("a string comes from a file");
        Place { file, line: line_at(line_ends, text.offset()) }
    }

    fn add(&mut self, addition: T, sources: &[Source])
    where
        T: Absorb,
    {
        self.content.absorb(addition);
        self.sources.extend_from_slice(sources);
    }
}

impl<T> Deref for Sheet<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.content
    }
}

fn line_at(line_ends: &[usize], offset: usize) -> u32 {
    line_ends.partition_point(|&end| end < offset) as u32 + 1
}
