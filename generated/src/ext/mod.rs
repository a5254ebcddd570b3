// Written by `cargo xtask regenerate`. Do not edit.

//! The extensions, and one function table for each that has commands.
//!
//! A table belongs to one platform: get it from [`Api::extension`].

mod list;
mod probe;
mod tables;

use std::ffi::CStr;

pub use list::*;
#[allow(unused_imports, reason = "a small registry may have none")]
pub use tables::*;

use crate::commands::Platform;
use crate::library::fill;
use crate::{Api, Error, Result, Version};

/// An extension as the registry describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extension {
    /// The name in the registry.
    pub name: &'static str,
    /// The name in a driver's extension list; none for an extension of the loader.
    pub listed_as: Option<&'static str>,
    /// The revision that these bindings describe, if the registry states one.
    pub revision: Option<Version>,
    /// Whether its signatures and values may still change.
    pub experimental: bool,
}

/// The function table of an extension.
///
/// # Safety
/// The type is a `#[repr(C)]` struct with one `Option` of a function pointer for each of `COMMANDS`,
/// in that order and with that command's signature.
pub unsafe trait Table: Copy {
    /// The extension that provides the commands.
    const EXTENSION: Extension;
    /// The commands' C names.
    const COMMANDS: &'static [&'static CStr];
}

impl Api {
    /// The table of an extension on `platform`.
    ///
    /// The platform or one of its devices must list the extension, and if it is experimental, all that
    /// list it must have the registry's revision. Use the table only with devices that list it.
    ///
    /// # Safety
    /// `platform` came from this library.
    pub unsafe fn extension<T: Table>(&self, platform: Platform) -> Result<T> {
        let platform = T::EXTENSION.listed_as.map_or(std::ptr::null_mut(), |_| platform);
        // SAFETY: the caller vouches for the platform, and the check for the table's signatures.
        unsafe {
            self.check_extension(platform, T::EXTENSION)?;
            self.extension_unchecked(platform)
        }
    }

    /// The check that [`extension`](Self::extension) makes, for any extension.
    ///
    /// # Safety
    /// `platform` came from this library.
    #[inline]
    pub unsafe fn check_extension(&self, platform: Platform, wanted: Extension) -> Result<()> {
        let Some(extension) = wanted.listed_as else { return Ok(()) };
        // SAFETY: passed on to the caller.
        let listings = unsafe { self.library.listings(platform.cast(), extension) }?;
        if listings.is_empty() {
            return Err(Error::MissingExtension { extension });
        }
        let Some(expected) = wanted.revision.filter(|_| wanted.experimental) else { return Ok(()) };
        match listings.into_iter().find(|&found| found != Some(expected)) {
            Some(found) => Err(Error::ExtensionRevision { extension, expected, found }),
            None => Ok(()),
        }
    }

    /// The table of an extension, whatever the platform's lists say.
    ///
    /// # Safety
    /// `platform` came from this library, or is null to ask the loader. The functions found may be
    /// stubs, or have the signatures of another revision.
    pub unsafe fn extension_unchecked<T: Table>(&self, platform: Platform) -> Result<T> {
        // SAFETY: the caller vouches for the platform, and `Table` for the layout.
        unsafe {
            let find = self.library.resolver(platform.cast())?;
            Ok(fill(&|index| find(T::COMMANDS[index])))
        }
    }
}
