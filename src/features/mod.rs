//! The optional features, one file or folder each.

#[cfg(feature = "chrome-trace")]
pub(crate) mod chrome_trace;
#[cfg(feature = "cl-sys")]
mod cl_sys;
#[cfg(feature = "device-queues")]
pub(crate) mod device_queues;
#[cfg(feature = "image")]
pub(crate) mod image;
#[cfg(feature = "ndarray")]
mod ndarray;
#[cfg(feature = "pipes")]
pub(crate) mod pipes;
#[cfg(feature = "program-cache")]
pub(crate) mod program_cache;
#[cfg(feature = "recording")]
pub(crate) mod recording;
#[cfg(any(feature = "opengl", all(feature = "vulkan", unix)))]
pub(crate) mod sharing;
#[cfg(feature = "usm")]
pub(crate) mod usm;
