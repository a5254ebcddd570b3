//! Everything that decides what a build gives.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

use sha2::{Digest, Sha256};

use super::includes::{self, Include, Why};
use crate::driver::{Context, Device, Result};
use crate::sys::info;

/// It is part of every key, so an entry of another format is never read.
const FORMAT: &str = "2";

/// Variables through which a driver's compiler takes more options or folders.
const COMPILER_VARIABLES: &[&str] = &[
    "AMD_OCL_BUILD_OPTIONS",
    "AMD_OCL_BUILD_OPTIONS_APPEND",
    "CLOVER_EXTRA_BUILD_OPTIONS",
    "CLOVER_EXTRA_COMPILE_OPTIONS",
    "IGC_ExtraOCLOptions",
    "OCLGRIND_BUILD_OPTIONS",
    "POCL_EXTRA_BUILD_FLAGS",
];

#[derive(PartialEq)]
pub(super) struct Key {
    /// A SHA-256 in hexadecimal.
    pub(super) name: String,
    /// These are not in the name. They show a file that was changed and changed back in a build.
    modified: Vec<Option<SystemTime>>,
}

impl Key {
    pub(super) fn of(context: &Context, source: &str, options: &str) -> Result<Self, Why> {
        if let Some(name) = COMPILER_VARIABLES.iter().find(|name| env::var_os(name).is_some()) {
            return Err(format!("{name} gives the compiler options that the cache cannot see"));
        }
        let mut parts = Parts { folders: includes::folders(options)?, ..Parts::default() };
        for part in [FORMAT, env!("CARGO_PKG_VERSION"), env::consts::ARCH, source, options] {
            parts.add(part);
        }
        for device in context.devices() {
            parts.add_device(device).map_err(|error| error.to_string())?;
        }
        let mut unread = vec![(None, includes::named_in(source.as_bytes())?)];
        while let Some((beside, includes)) = unread.pop() {
            for include in &includes {
                parts.add_candidates(include, beside.as_deref(), &mut unread)?;
            }
        }
        let name = parts.hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(Self { name, modified: parts.modified })
    }

    pub(super) fn includes_files(&self) -> bool {
        !self.modified.is_empty()
    }
}

#[derive(Default)]
struct Parts {
    hash: Sha256,
    folders: Vec<PathBuf>,
    read: HashSet<PathBuf>,
    modified: Vec<Option<SystemTime>>,
}

/// The includes that are yet to be followed, with the folder of the file that has them.
type Unread = Vec<(Option<PathBuf>, Vec<Include>)>;

impl Parts {
    fn add(&mut self, part: impl AsRef<[u8]>) {
        self.hash.update((part.as_ref().len() as u64).to_le_bytes());
        self.hash.update(part);
    }

    fn add_device(&mut self, device: &Device) -> Result<()> {
        self.add(device.platform().info(info::platform::Name)?);
        self.add(device.platform().info(info::platform::Version)?);
        self.add(device.info(info::device::Name)?);
        self.add(device.info(info::device::Vendor)?);
        self.add(device.info(info::device::Version)?);
        self.add(device.info(info::device::DriverVersion)?);
        self.add(device.info(info::device::Extensions)?);
        Ok(())
    }

    /// Drivers search in different orders, so every file that the name could mean counts, and so
    /// does every place that lacks one.
    fn add_candidates(
        &mut self,
        include: &Include,
        beside: Option<&Path>,
        unread: &mut Unread,
    ) -> Result<(), Why> {
        let name = Path::new(&include.name);
        // Every compiler looks in these before any folder of its own.
        let certain = beside.filter(|_| include.quoted).into_iter();
        let certain = certain.chain(self.folders.iter().map(PathBuf::as_path));
        let mut found = false;
        for path in certain.map(|folder| folder.join(name)).collect::<Vec<_>>() {
            found |= self.add_file(&path, unread)?;
        }
        // Only some look in the working directory.
        found |= self.add_file(&Path::new(".").join(name), unread)? && name.is_absolute();
        if !found {
            return Err(format!("{name:?} is included, and is in none of the `-I` folders"));
        }
        Ok(())
    }

    /// Tells whether the file is there.
    fn add_file(&mut self, path: &Path, unread: &mut Unread) -> Result<bool, Why> {
        let unreadable = |error: io::Error| format!("{path:?} cannot be read: {error}");
        let metadata = match fs::metadata(path) {
            Ok(metadata) if metadata.is_file() => metadata,
            Ok(metadata) if !metadata.is_dir() => return Err(format!("{path:?} is no plain file")),
            Err(error)
                if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Err(unreadable(error));
            }
            _ => {
                self.add("");
                return Ok(false);
            }
        };
        // A link to a file is not resolved, because its own includes are looked up beside the link.
        let folder = path.parent().unwrap_or(path);
        let identity = fs::canonicalize(folder).map_err(unreadable)?;
        let identity = identity.join(path.file_name().unwrap_or_default());
        self.add(identity.as_os_str().as_encoded_bytes());
        if self.read.insert(identity) {
            let text = fs::read(path).map_err(unreadable)?;
            let includes = includes::named_in(&text).map_err(|why| format!("{path:?}: {why}"))?;
            self.add(text);
            self.modified.push(metadata.modified().ok());
            unread.push((Some(folder.into()), includes));
        }
        Ok(true)
    }
}
