//! Where things are in a checkout.

use std::path::{Path, PathBuf};

/// The snapshot's name within [`Project::registry`].
pub const SNAPSHOT: &str = "snapshot.txt";
/// The name of the pins, in the same folder.
pub const PINS: &str = "pins.toml";

#[derive(Debug, Clone)]
pub struct Project {
    root: PathBuf,
}

impl Project {
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// The checkout that `folder` is in.
    pub fn containing(folder: &Path) -> Option<Self> {
        folder.ancestors().map(Self::new).find(|project| project.pins().is_file())
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn generated(&self) -> PathBuf {
        self.root.join("generated")
    }

    pub fn registry(&self) -> PathBuf {
        self.root.join("registry")
    }

    pub fn pins(&self) -> PathBuf {
        self.registry().join(PINS)
    }

    pub fn overlay(&self) -> PathBuf {
        self.registry().join("overlay")
    }

    pub fn snapshot(&self) -> PathBuf {
        self.registry().join(SNAPSHOT)
    }

    pub fn cache(&self) -> PathBuf {
        self.registry().join("cache")
    }
}
