//! The releases that the project knows, each fixed by commit and checksum.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::text::excerpt;
use crate::tree::is_file_name;

const HEADING: &str =
    "# Releases of KhronosGroup/OpenCL-Docs, oldest first. `sha256` is that of xml/cl.xml.";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pins {
    /// The tag that `generated/` is made from.
    pub current: String,
    /// Oldest first.
    #[serde(rename = "release")]
    pub releases: Vec<Pin>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pin {
    pub tag: String,
    /// The tag again, for a release whose commit is not known.
    pub commit: String,
    pub sha256: String,
}

impl Pins {
    pub fn load(path: &Path) -> Result<Self> {
        let load = || Self::parse(&std::fs::read(path)?);
        load().with_context(|| format!("cannot read {}", path.display()))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let pins: Self = toml::from_slice(bytes)?;
        pins.validate()?;
        Ok(pins)
    }

    /// The text of the pins file.
    pub fn render(&self) -> Result<String> {
        self.validate()?;
        Ok(format!("{HEADING}\n\n{}", toml::to_string(self)?))
    }

    pub fn current(&self) -> Result<&Pin> {
        self.get(&self.current)
    }

    pub fn get(&self, tag: &str) -> Result<&Pin> {
        self.releases.iter().find(|pin| pin.tag == tag).with_context(|| {
            let known: Vec<_> = self.releases.iter().map(|pin| pin.tag.as_str()).collect();
            format!("no release `{}` is pinned; there are {}", excerpt(tag), known.join(", "))
        })
    }

    fn validate(&self) -> Result<()> {
        for (index, Pin { tag, commit, sha256 }) in self.releases.iter().enumerate() {
            check_tag(tag)?;
            let fixed = is_hex(commit, 40) || commit == tag;
            ensure!(fixed, "the commit of {tag} is not 40 lower-case hex digits");
            ensure!(is_hex(sha256, 64), "the sha256 of {tag} is not 64 lower-case hex digits");
            ensure!(
                self.releases[..index].iter().all(|pin| pin.tag != *tag),
                "{tag} is pinned twice"
            );
        }
        self.current().map(drop)
    }
}

/// A tag names a folder and is part of an address, so it must not be able to leave either.
pub fn check_tag(tag: &str) -> Result<()> {
    ensure!(
        is_file_name(tag),
        "`{}` is not a tag: a tag has only letters, digits, `.`, `-` and `_`, as v3.1.1 does",
        excerpt(tag)
    );
    Ok(())
}

pub fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

fn is_hex(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}
