//! What can go wrong, with the numbers involved.

use std::ops::Range;
use std::path::PathBuf;
use std::{fmt, io};

use crate::sys::{self, ErrorCode, MemFlags};

/// The result of a clasp call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// An error of the driver, or a request that clasp refused before it changed any data.
///
/// `Debug` prints the same text as `Display`, so `unwrap` and `main` show a build log as it is.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Error {
    /// A call to the driver failed, or there is no library to call.
    Driver(sys::Error),
    /// `wanted` picks no device, or there is none at all.
    NoDevice { wanted: Option<String>, found: Vec<String> },
    /// `range` is reversed or reaches past `len`.
    OutOfBounds { what: &'static str, range: Range<usize>, len: usize },
    /// The two sides of a transfer differ in their number of elements.
    LengthMismatch { source: usize, target: usize },
    /// The two sides of a copy differ in width, height or depth.
    ShapeMismatch { source: [usize; 3], target: [usize; 3] },
    /// The two sides of a copy share these bytes of one allocation.
    Overlap { source: Range<usize>, target: Range<usize> },
    /// An object belongs to another context. The numbers are the contexts' addresses.
    WrongContext { what: &'static str, found: usize, expected: usize },
    /// A size overflows, or exceeds what the device or the host allows.
    TooLarge { what: &'static str, size: u128, limit: u64 },
    /// The object's flags do not allow `action`.
    Forbidden { action: &'static str, flags: MemFlags },
    /// The object, its parent or one of its sub-buffers is mapped, or a guard was forgotten. An
    /// object that is shared with another API counts as mapped for writing until it is acquired.
    Mapped { for_writing: bool },
    /// An offset or address in bytes is not a multiple of `alignment`.
    Misaligned { what: &'static str, offset: usize, alignment: usize },
    /// `bytes` is not a whole number of elements of `element` bytes.
    ElementSize { what: &'static str, bytes: usize, element: usize },
    /// An object cannot be released while `others` sub-buffers, images or transfers need it.
    InUse { others: usize },
    /// The command failed on the device, or an event that it waited for did.
    CommandFailed { code: ErrorCode },
    /// A command of this context has failed. OpenCL promises nothing of a context after that, so all
    /// its later results are this error. To go on, make a new context.
    EarlierCommandFailed { code: ErrorCode },
    /// Compiling or linking failed.
    Build { cause: sys::Error, log: String },
    /// A kernel was given the wrong number of arguments.
    ArgumentCount { kernel: String, expected: usize, found: usize },
    /// A kernel's parameter, counted from 0, was given an argument that does not fit.
    Argument { kernel: String, index: usize, declared: String, found: String },
    /// Two arguments of a launch share memory, and one of them is written.
    ArgumentOverlap { kernel: String, indices: [usize; 2], declared: String },
    /// A native kernel of this context panicked.
    NativeKernelPanicked,
    /// A file or folder cannot be used.
    File { path: PathBuf, kind: io::ErrorKind, cause: String },
    /// The device or the system lacks something.
    Unsupported(String),
    /// A request that makes no sense as it is.
    Invalid(String),
}

impl Error {
    /// The OpenCL error code, if the driver gave one.
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Driver(cause) | Self::Build { cause, .. } => cause.code(),
            Self::CommandFailed { code } | Self::EarlierCommandFailed { code } => Some(*code),
            _ => None,
        }
    }

    pub(crate) fn no_memory<T>(len: usize) -> Self {
        let element = size_of::<T>();
        Self::Unsupported(format!("the host cannot allocate {len} elements of {element} bytes"))
    }

    pub(crate) fn file(path: &std::path::Path, error: &io::Error) -> Self {
        Self::File { path: path.into(), kind: error.kind(), cause: error.to_string() }
    }
}

impl From<sys::Error> for Error {
    #[inline]
    fn from(error: sys::Error) -> Self {
        Self::Driver(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Driver(error) => error.fmt(f),
            Self::NoDevice { wanted: None, .. } => f.write_str(
                "no OpenCL device was found; install your GPU's driver, or PoCL for the CPU",
            ),
            Self::NoDevice { wanted: Some(wanted), found } => {
                write!(f, "CLASP_DEVICE is {wanted:?}, which picks none of {found:?}")
            }
            Self::OutOfBounds { what, range, len } => {
                write!(f, "{what} {range:?} is not within 0..{len}")
            }
            Self::LengthMismatch { source, target } => {
                write!(f, "the source has {source} elements and the target has {target}")
            }
            Self::ShapeMismatch { source, target } => {
                write!(f, "the source measures {source:?} and the target {target:?}")
            }
            Self::Overlap { source, target } => {
                write!(f, "bytes {source:?} of the source overlap bytes {target:?} of the target")
            }
            Self::WrongContext { what, found, expected } => {
                write!(f, "the {what} belongs to context {found:#x}, not to {expected:#x}")
            }
            Self::TooLarge { what, size, limit } => {
                write!(f, "{what} is {size}, and the limit is {limit}")
            }
            Self::Forbidden { action, flags } => {
                write!(f, "the flags {flags:?} do not allow {action}")
            }
            Self::Mapped { for_writing } => write!(
                f,
                "the object, or one that shares its memory, is still mapped for {}",
                if *for_writing { "writing, or is with another API" } else { "reading" }
            ),
            Self::Misaligned { what, offset, alignment } => {
                write!(f, "{what} is at byte {offset}, and must be at a multiple of {alignment}")
            }
            Self::ElementSize { what, bytes, element } => {
                write!(f, "{what} of {bytes} bytes is no whole number of {element}-byte elements")
            }
            Self::InUse { others } => {
                write!(f, "{others} sub-buffers, images or transfers still need the object")
            }
            Self::CommandFailed { code } => {
                write!(f, "a command, or an event that it waited for, failed with {code:?}")
            }
            Self::EarlierCommandFailed { code } => {
                write!(f, "the context is of no more use, as a command failed with {code:?}")
            }
            Self::Build { cause, log } => write!(f, "{cause}\n{log}"),
            Self::ArgumentCount { kernel, expected, found } => {
                write!(f, "kernel `{kernel}` takes {expected} arguments and was given {found}")
            }
            Self::Argument { kernel, index, declared, found } => write!(
                f,
                "argument {index} of kernel `{kernel}` is `{declared}`, and was given {found}"
            ),
            Self::ArgumentOverlap { kernel, indices: [first, second], declared } => write!(
                f,
                "arguments {first} and {second} of kernel `{kernel}`, `{declared}`, share memory and \
                 one is written; pass ranges that do not overlap, or the pair from `in_place`"
            ),
            Self::NativeKernelPanicked => f.write_str("a native kernel panicked"),
            Self::File { path, cause, .. } => write!(f, "{}: {cause}", path.display()),
            Self::Unsupported(text) | Self::Invalid(text) => f.write_str(text),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// The error of a call that took ownership of host memory, with that memory.
///
/// `?` turns it into an [`Error`].
pub struct HostError<H> {
    /// What went wrong.
    pub error: Error,
    /// The memory, which the driver no longer uses.
    pub host: H,
}

impl<H> From<HostError<H>> for Error {
    fn from(failure: HostError<H>) -> Self {
        failure.error
    }
}

impl<H> fmt::Display for HostError<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl<H> fmt::Debug for HostError<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<H> std::error::Error for HostError<H> {}
