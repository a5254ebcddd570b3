// Copied from generator/support/api.rs by `cargo xtask regenerate`. Do not edit.

//! The table of core commands.

use std::ffi::OsStr;
use std::sync::{OnceLock, PoisonError};
use std::{env, fmt};

use crate::commands::{COMMANDS, Functions, Platform};
use crate::library::{Library, fill};
use crate::{Error, Result, Version};

/// The core commands of one OpenCL library.
///
/// A library stays loaded until the process ends, because drivers do not survive being unloaded.
pub struct Api {
    pub(crate) functions: Functions,
    pub(crate) library: &'static Library,
    version: Version,
}

impl Api {
    /// Loads the system's OpenCL library, or the one that `CLASP_OPENCL_LIBRARY` names.
    ///
    /// Only the first call does any work. A command that the library lacks fails when it is called.
    #[inline]
    pub fn load() -> Result<&'static Self> {
        static LOADED: OnceLock<Result<&'static Api>> = OnceLock::new();
        let load = || {
            // SAFETY: the system, or whoever set up the process, vouches for the library.
            unsafe {
                match env::var_os("CLASP_OPENCL_LIBRARY") {
                    Some(path) if !path.is_empty() => Self::open(path),
                    _ => Library::system().map(|library| Self::view(library, Version::LATEST)),
                }
            }
        };
        LOADED.get_or_init(load).clone()
    }

    /// Loads the library at `path`, beside any other.
    ///
    /// # Safety
    /// Loading runs the library's code, and its OpenCL functions must behave as specified.
    pub unsafe fn open(path: impl AsRef<OsStr>) -> Result<&'static Self> {
        // SAFETY: passed on to the caller.
        let library = unsafe { Library::open(&[path.as_ref()]) }?;
        Ok(Self::view(library, Version::LATEST))
    }

    /// The library's commands up to `version`. Newer ones give [`Error::NewerThanPlatform`].
    ///
    /// A loader exports every command, and crashes on one that the driver behind it lacks.
    #[inline]
    pub fn for_version(&self, version: Version) -> &'static Self {
        Self::view(self.library, version)
    }

    /// [`for_version`](Self::for_version) with the version that `platform` reports.
    ///
    /// # Safety
    /// `platform` came from this library.
    #[inline]
    pub unsafe fn for_platform(&self, platform: Platform) -> Result<&'static Self> {
        // SAFETY: passed on to the caller.
        Ok(self.for_version(unsafe { self.library.platform_version(platform.cast()) }?))
    }

    /// The version that this table is limited to; [`Version::LATEST`] after loading.
    #[inline]
    pub fn version(&self) -> Version {
        self.version
    }

    /// The function pointers, for calls with exactly the C signature.
    #[inline]
    pub fn functions(&self) -> &Functions {
        &self.functions
    }

    /// This table with other function pointers.
    ///
    /// # Safety
    /// Each of `functions` behaves as the one that it replaces.
    #[doc(hidden)]
    #[inline]
    pub unsafe fn with_functions(&self, functions: Functions) -> Self {
        Self { functions, ..*self }
    }

    #[inline]
    fn view(library: &'static Library, version: Version) -> &'static Self {
        let mut views = library.views.lock().unwrap_or_else(PoisonError::into_inner);
        for view in views.iter() {
            if view.version == version {
                return view;
            }
        }
        let find = |index: usize| {
            let (name, since) = COMMANDS[index];
            if since.0 <= version.0 { library.symbol(name) } else { None }
        };
        // SAFETY: `Functions` has one optional function for each of `COMMANDS`, in order.
        let view =
            Box::leak(Box::new(Self { functions: unsafe { fill(&find) }, library, version }));
        views.push(view);
        view
    }

    /// Why the table does not hold `command`.
    #[cold]
    #[allow(dead_code, reason = "a small registry may have no commands")]
    #[inline]
    pub(crate) fn absent(&self, command: &'static str) -> Error {
        for &(name, needs) in COMMANDS {
            if name.to_bytes() == command.as_bytes() && needs.0 > self.version.0 {
                return Error::NewerThanPlatform { command, needs, platform: self.version };
            }
        }
        Error::MissingFunction { command }
    }
}

impl fmt::Debug for Api {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Api").field("version", &self.version).finish_non_exhaustive()
    }
}
