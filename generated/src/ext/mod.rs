// Copied from generator/support/ext/mod.rs by `cargo xtask regenerate`. Do not edit.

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
use crate::info::reply::Text;
use crate::library::fill;
use crate::{Api, Error, Result, Version};

const PLATFORM_NAME: u32 = 0x0902;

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
    /// The oldest revision for which an experimental extension's table is given.
    oldest: Option<Version>,
    /// Platforms, by name, that list `revision` under another number.
    listed_by: &'static [(&'static str, Version)],
}

impl Extension {
    #[doc(hidden)]
    pub const fn new(
        name: &'static str,
        listed_as: Option<&'static str>,
        revision: Option<Version>,
        experimental: bool,
    ) -> Self {
        Self { name, listed_as, revision, experimental, oldest: revision, listed_by: &[] }
    }

    #[doc(hidden)]
    pub const fn accepting(
        self,
        oldest: Version,
        listed_by: &'static [(&'static str, Version)],
    ) -> Self {
        Self { oldest: Some(oldest), listed_by, ..self }
    }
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
    /// Those that older revisions lack or declare otherwise, and since when each is as it is here.
    const REVISED: &'static [(&'static CStr, Version)] = &[];
}

impl Api {
    /// The table of an extension on `platform`.
    ///
    /// The platform or one of its devices must list the extension. Use the table only with devices
    /// that list it.
    ///
    /// An experimental extension must have a revision that these bindings know. If that is an older
    /// one, the table lacks each function whose signature or types have changed since.
    ///
    /// # Safety
    /// `platform` came from this library.
    pub unsafe fn extension<T: Table>(&self, platform: Platform) -> Result<T> {
        let platform = T::EXTENSION.listed_as.map_or(std::ptr::null_mut(), |_| platform);
        // SAFETY: the caller vouches for the platform, `Table` for the layout, and the revision for
        // the signatures.
        unsafe {
            let revision = self.extension_revision(platform, T::EXTENSION)?;
            let find = self.library.resolver(platform.cast())?;
            let differs = |name| T::REVISED.iter().any(|it| it.0 == name && Some(it.1) > revision);
            Ok(fill(&|index| Some(T::COMMANDS[index]).filter(|&it| !differs(it)).and_then(&find)))
        }
    }

    /// The oldest revision of an extension on `platform` and its devices; none if one does not tell.
    ///
    /// It fails where [`extension`](Self::extension) does. Revisions differ in their rules and values
    /// too, so code that uses an experimental extension may have to ask.
    ///
    /// # Safety
    /// `platform` came from this library.
    #[inline]
    pub unsafe fn extension_revision(
        &self,
        platform: Platform,
        wanted: Extension,
    ) -> Result<Option<Version>> {
        let Some(extension) = wanted.listed_as else { return Ok(None) };
        // SAFETY: passed on to the caller.
        let mut listings = unsafe { self.library.listings(platform.cast(), extension) }?;
        if let Some(expected) = wanted.revision.filter(|_| wanted.experimental) {
            for found in &mut listings {
                let listed = *found;
                for (name, _) in wanted.listed_by.iter().filter(|it| Some(it.1) == listed) {
                    let (command, platform) = (c"clGetPlatformInfo", platform.cast());
                    // SAFETY: the key's reply is text.
                    if unsafe { self.library.ask::<Text>(command, platform, PLATFORM_NAME) }? == *name
                    {
                        *found = Some(expected);
                    }
                }
                if !(wanted.oldest..=Some(expected)).contains(found) {
                    return Err(Error::ExtensionRevision { extension, expected, found: *found });
                }
            }
        }
        listings.into_iter().min().ok_or(Error::MissingExtension { extension })
    }

    /// Checks that `platform` has all of an extension: an experimental one in the registry's revision.
    ///
    /// # Safety
    /// `platform` came from this library.
    #[inline]
    pub unsafe fn check_extension(&self, platform: Platform, wanted: Extension) -> Result<()> {
        let exact = Extension { oldest: wanted.revision, ..wanted };
        // SAFETY: passed on to the caller.
        unsafe { self.extension_revision(platform, exact) }.map(drop)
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
