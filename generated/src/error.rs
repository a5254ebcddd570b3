// Copied from generator/support/error.rs by `cargo xtask regenerate`. Do not edit.

//! What can go wrong in a call.

use std::fmt;

use crate::error_codes::CAUSES;
use crate::{Named, Version};

/// The result of a call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A status that a driver returns. Codes that the registry lacks are kept as they are.
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ErrorCode(pub i32);

clasp_newtype!(ErrorCode);

impl ErrorCode {
    /// A sentence on what usually leads to this code.
    #[inline]
    pub fn cause(self) -> Option<&'static str> {
        CAUSES.iter().find(|(code, _)| *code == self.0).map(|(_, cause)| *cause)
    }
}

/// Why a call failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The driver returned an error code.
    Status {
        /// The command's C name.
        command: &'static str,
        /// What it returned.
        code: ErrorCode,
    },
    /// The driver returned a null pointer and no error code.
    Null {
        /// The command's C name.
        command: &'static str,
    },
    /// No OpenCL library could be opened.
    NoLibrary {
        /// Each name tried, with the system's reason.
        tried: String,
    },
    /// The library or the platform does not have the function.
    MissingFunction {
        /// The command's C name.
        command: &'static str,
    },
    /// The command is newer than the platform, so it was not called.
    NewerThanPlatform {
        /// The command's C name.
        command: &'static str,
        /// The version that introduced it.
        needs: Version,
        /// The platform's version.
        platform: Version,
    },
    /// The platform's version string does not start with `OpenCL major.minor`.
    PlatformVersion {
        /// The string.
        text: String,
    },
    /// The size of a query's reply does not fit the key's type.
    ReplySize {
        /// The command's C name.
        command: &'static str,
        /// The key's number.
        key: u32,
        /// The size in bytes that the driver gave.
        size: usize,
    },
    /// Neither the platform nor any of its devices lists the extension.
    MissingExtension {
        /// The extension's name.
        extension: &'static str,
    },
    /// The driver has a revision of an experimental extension whose signatures are not known.
    ExtensionRevision {
        /// The extension's name.
        extension: &'static str,
        /// The revision that these bindings describe.
        expected: Version,
        /// The driver's revision, if it tells.
        found: Option<Version>,
    },
    /// The driver lacks a function of an experimental extension in its present form.
    FunctionRevision {
        /// The command's C name.
        command: &'static str,
        /// The revision of its extension that gave it that form.
        since: Version,
    },
}

impl Error {
    /// The driver's error code, if the error came from one.
    #[inline]
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Status { code, .. } => Some(*code),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Status { command, code } => {
                let name = code.c_name().unwrap_or("an unknown error");
                write!(f, "{command} failed with {name} ({})", code.0)?;
                code.cause().map_or(Ok(()), |cause| write!(f, ": {cause}"))
            }
            Self::Null { command } => write!(f, "{command} returned a null pointer"),
            Self::NoLibrary { tried } => write!(
                f,
                "no OpenCL library could be loaded ({tried}); install an OpenCL loader and driver \
                 (on Debian and Ubuntu: ocl-icd-libopencl1 and pocl-opencl-icd or your GPU's \
                 driver), or set CLASP_OPENCL_LIBRARY to the path of one"
            ),
            Self::MissingFunction { command } => {
                write!(f, "the OpenCL library does not have the function {command}")
            }
            Self::NewerThanPlatform { command, needs, platform } => write!(
                f,
                "{command} needs OpenCL {}.{}, and the platform has {}.{}",
                needs.major(),
                needs.minor(),
                platform.major(),
                platform.minor()
            ),
            Self::PlatformVersion { text } => {
                write!(f, "the platform's version {text:?} is not of the form \"OpenCL 1.2 ...\"")
            }
            Self::ReplySize { command, key, size } => write!(
                f,
                "{command} answered key {key:#06X} with {size} bytes, which is the wrong size"
            ),
            Self::MissingExtension { extension } => {
                write!(f, "the platform does not have the extension {extension}")
            }
            Self::ExtensionRevision { extension, expected, found } => {
                write!(f, "{extension} is experimental: these bindings are for {expected}, and ")?;
                match found {
                    Some(found) => write!(f, "the driver has {found}"),
                    None => f.write_str("the driver does not tell its revision"),
                }
            }
            Self::FunctionRevision { command, since } => {
                write!(
                    f,
                    "the driver lacks {command} as its extension has it since revision {since}"
                )
            }
        }
    }
}

impl std::error::Error for Error {}
