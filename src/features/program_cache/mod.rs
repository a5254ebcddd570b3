//! Built programs, kept on disk.

mod includes;
mod key;
mod store;
mod types;

use std::path::Path;

use self::key::Key;
use self::store::Store;
use crate::driver::{Context, Error, Result};
use crate::objects::{Program, ProgramBuilder};

/// Keeps built programs on disk, so that the next run need not compile them. It needs the feature
/// `program-cache`.
///
/// An entry belongs to its source, options, devices and drivers, and to the contents of every file
/// that the source may `#include`. Where those files cannot be told for certain, the program is built
/// each time; [`fetch`](Self::fetch) says why. Threads and processes may share a cache.
///
/// ```no_run
/// # fn main() -> clasp::Result<()> {
/// # use clasp::*;
/// # let context = Context::new(&Device::best()?)?;
/// let source = "kernel void clear(global int* x) { x[get_global_id(0)] = 0; }";
/// let clear = ProgramCache::for_user()?.build(&context, source)?.kernel("clear")?;
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct ProgramCache {
    store: Store,
}

/// What a [`ProgramCache`] did for a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CacheUse {
    /// It was loaded, and nothing was compiled from source.
    Loaded,
    /// It was built, and is kept for next time.
    Stored,
    /// It was built but is not kept, for this reason.
    NotKept(String),
}

impl ProgramCache {
    /// The cache in the user's cache folder, such as `~/.cache` or `%LOCALAPPDATA%`.
    pub fn for_user() -> Result<Self> {
        let none = || Error::Unsupported("the user has no cache folder".into());
        Self::new(dirs::cache_dir().ok_or_else(none)?)
    }

    /// The cache in the subfolder `clasp-programs` of `parent`. Both are made if they are missing.
    ///
    /// Entries are native code. On Unix the subfolder is closed to other users, and refused if it is
    /// one of theirs. Elsewhere it inherits its rights, so `parent` must be the user's alone.
    pub fn new(parent: impl AsRef<Path>) -> Result<Self> {
        let parent = parent.as_ref();
        Ok(Self { store: Store::open(parent).map_err(|error| Error::file(parent, &error))? })
    }

    /// The folder of the entries. It may be deleted at any time.
    pub fn folder(&self) -> &Path {
        self.store.folder()
    }

    /// [`Program::build`], through the cache.
    pub fn build(&self, context: &Context, source: &str) -> Result<Program> {
        self.build_with(context, source, "")
    }

    /// [`Program::build_with`], through the cache.
    pub fn build_with(&self, context: &Context, source: &str, options: &str) -> Result<Program> {
        Ok(self.fetch(context, source, options)?.0)
    }

    /// [`ProgramBuilder::build`], through the cache. A program with headers in memory is not kept.
    pub fn build_from(&self, builder: ProgramBuilder) -> Result<Program> {
        match builder.parts()? {
            (context, source, options, false) => self.build_with(context, &source, options),
            _ => builder.build(),
        }
    }

    /// [`build_with`](Self::build_with) that also tells what the cache did.
    ///
    /// A program that was loaded has neither its source nor the log of its first build.
    pub fn fetch(
        &self,
        context: &Context,
        source: &str,
        options: &str,
    ) -> Result<(Program, CacheUse)> {
        let key = match Key::of(context, source, options) {
            Ok(key) => key,
            Err(why) => {
                return Ok((
                    Program::build_with(context, source, options)?,
                    CacheUse::NotKept(why),
                ));
            }
        };
        let mut binaries = self.store.load(&key.name).unwrap_or_default();
        if let Some((parameters, answers)) = binaries.pop().and_then(|last| types::read(&last)) {
            // SAFETY: this user's cache wrote them, for these drivers, and their checksum holds.
            if let Ok(program) = unsafe { Program::from_binaries(context, &binaries, options) } {
                program.remember(parameters, answers);
                return Ok((program, CacheUse::Loaded));
            }
        }
        let program = match key.includes_files() {
            // A driver's own cache may be keyed by the source and the options alone.
            true => {
                Program::build_with(context, source, &format!("-DCLASP_{} {options}", key.name))
            }
            false => Program::build_with(context, source, options),
        }?;
        let kept =
            program.binaries().map_err(|error| error.to_string()).and_then(|mut binaries| {
                if binaries.iter().any(Vec::is_empty) {
                    return Err("the driver gives no binary".into());
                }
                binaries.push(types::write(&program).map_err(|error| error.to_string())?);
                if Key::of(context, source, options)? != key {
                    return Err("an included file changed during the build".into());
                }
                (self.store.save(&key.name, &binaries))
                    .map_err(|error| Error::file(self.folder(), &error).to_string())
            });
        Ok((program, kept.map_or_else(CacheUse::NotKept, |()| CacheUse::Stored)))
    }
}
