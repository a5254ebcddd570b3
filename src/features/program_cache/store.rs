//! The cache's folder and files.
//!
//! An entry is a SHA-256 of its name and body, then the body: each part behind its length.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sha2::{Digest, Sha256};

/// Older files are deleted, so that those of old sources and drivers do not pile up.
const LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Clone, Debug)]
pub(super) struct Store(PathBuf);

impl Store {
    pub(super) fn open(parent: &Path) -> io::Result<Self> {
        let store = Self(std::path::absolute(parent.join("clasp-programs"))?);
        store.make_folder()?;
        Ok(store)
    }

    pub(super) fn folder(&self) -> &Path {
        &self.0
    }

    #[cfg(unix)]
    fn make_folder(&self) -> io::Result<()> {
        use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
        DirBuilder::new().recursive(true).mode(0o700).create(&self.0)?;
        let metadata = fs::symlink_metadata(&self.0)?;
        if !metadata.is_dir() || !is_own(&metadata) {
            let text = "its `clasp-programs` is a link, or belongs to another user";
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, text));
        }
        if !is_private(&metadata) {
            fs::set_permissions(&self.0, fs::Permissions::from_mode(0o700))?;
        }
        Ok(())
    }

    #[cfg(not(unix))]
    fn make_folder(&self) -> io::Result<()> {
        DirBuilder::new().recursive(true).create(&self.0)
    }

    /// The binaries, if the entry is there, whole, and was written under this name by this user.
    pub(super) fn load(&self, name: &str) -> Option<Vec<Vec<u8>>> {
        let path = self.0.join(name);
        // Opening a pipe would block.
        fs::symlink_metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let mut file = File::open(path).ok()?;
        // The open file is asked, so that it does not matter who can rename the folders above.
        #[cfg(unix)]
        file.metadata().ok().filter(|metadata| is_own(metadata) && is_private(metadata))?;
        let mut entry = Vec::new();
        file.read_to_end(&mut entry).ok()?;
        let (stored, mut body) = entry.split_first_chunk()?;
        if *stored != checksum(name, body) {
            return None;
        }
        let mut binaries = Vec::new();
        while let Some((len, rest)) = body.split_first_chunk() {
            let (binary, rest) =
                rest.split_at_checked(u64::from_le_bytes(*len).try_into().ok()?)?;
            binaries.push(binary.to_vec());
            body = rest;
        }
        Some(binaries)
    }

    /// Replaces the entry in one step. There is no sync, as the checksum shows a torn file.
    pub(super) fn save(&self, name: &str, binaries: &[Vec<u8>]) -> io::Result<()> {
        self.make_folder()?;
        self.delete_old()?;
        let mut body = Vec::new();
        for binary in binaries {
            body.extend((binary.len() as u64).to_le_bytes());
            body.extend(binary);
        }
        let mut file = tempfile::NamedTempFile::new_in(&self.0)?;
        file.write_all(&checksum(name, &body))?;
        file.write_all(&body)?;
        file.persist(self.0.join(name))?;
        Ok(())
    }

    fn delete_old(&self) -> io::Result<()> {
        for file in fs::read_dir(&self.0)?.flatten() {
            let written = file.metadata().and_then(|metadata| metadata.modified());
            if written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LIFETIME)) {
                // Another process may have been faster.
                let _ = fs::remove_file(file.path());
            }
        }
        Ok(())
    }
}

fn checksum(name: &str, body: &[u8]) -> [u8; 32] {
    Sha256::new_with_prefix(name).chain_update(body).finalize().into()
}

#[cfg(unix)]
fn is_own(metadata: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::uid(metadata) == rustix::process::geteuid().as_raw()
}

#[cfg(unix)]
fn is_private(metadata: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::mode(metadata) & 0o077 == 0
}
