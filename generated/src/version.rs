// Copied from generator/support/version.rs by `cargo xtask regenerate`. Do not edit.

//! Version numbers, and what provides an item.

use std::fmt;

/// A version of OpenCL or of an extension, packed as OpenCL packs it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias = "cl_version")]
#[repr(transparent)]
pub struct Version(pub u32);

impl Version {
    /// Keeps 10 bits of `major`, 10 of `minor` and 12 of `patch`.
    #[inline]
    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        Self((major & 0x3FF) << 22 | (minor & 0x3FF) << 12 | patch & 0xFFF)
    }

    /// The first number.
    #[inline]
    pub const fn major(self) -> u32 {
        self.0 >> 22
    }

    /// The second number.
    #[inline]
    pub const fn minor(self) -> u32 {
        self.0 >> 12 & 0x3FF
    }

    /// The third number.
    #[inline]
    pub const fn patch(self) -> u32 {
        self.0 & 0xFFF
    }

    /// Reads the version string of a platform or device: `OpenCL 3.0 and the vendor's text`.
    #[inline]
    pub fn parse(text: &str) -> Option<Self> {
        let number = text.strip_prefix("OpenCL ")?.split(' ').next()?;
        let mut parts = number.split('.').map(|part| part.parse().ok().filter(|&n| n <= 0x3FF));
        Some(Self::new(parts.next()??, parts.next()??, 0))
    }
}

impl fmt::Display for Version {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}.{}", self.major(), self.minor(), self.patch()))
    }
}

impl fmt::Debug for Version {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What makes an item available.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provider {
    /// This version of OpenCL and later ones.
    Core(Version),
    /// The extension of this name.
    Extension(&'static str),
}
