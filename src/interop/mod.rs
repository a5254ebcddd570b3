//! Where clasp meets extensions, other crates and files.

#[cfg(feature = "chrome-trace")]
pub(crate) mod chrome_trace;
#[cfg(feature = "cl-sys")]
mod cl_sys;
mod extension;
#[cfg(feature = "image")]
pub(crate) mod image;
#[cfg(feature = "ndarray")]
mod ndarray;
#[cfg(feature = "program-cache")]
pub(crate) mod program_cache;
#[cfg(feature = "tracing")]
pub(crate) mod tracing;
