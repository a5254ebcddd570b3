//! The optional features, one file or folder each.

#[cfg(feature = "chrome-trace")]
pub(crate) mod chrome_trace;
#[cfg(feature = "cl-sys")]
mod cl_sys;
#[cfg(feature = "image")]
pub(crate) mod image;
#[cfg(feature = "ndarray")]
mod ndarray;
#[cfg(feature = "program-cache")]
pub(crate) mod program_cache;
#[cfg(feature = "recording")]
pub(crate) mod recording;
