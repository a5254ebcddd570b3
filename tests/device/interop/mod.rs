//! Extensions, and the optional features.

#[cfg(feature = "chrome-trace")]
pub mod chrome_trace;
#[cfg(feature = "device-queues")]
pub mod device_queues;
pub mod extension;
#[cfg(feature = "half")]
pub mod half;
#[cfg(feature = "image")]
pub mod image;
#[cfg(feature = "ndarray")]
pub mod ndarray;
#[cfg(feature = "pipes")]
pub mod pipes;
#[cfg(feature = "program-cache")]
pub mod program_cache;
#[cfg(feature = "recording")]
pub mod recording;
#[cfg(feature = "serde")]
pub mod serde;
#[cfg(feature = "tracing")]
pub mod tracing;
#[cfg(feature = "usm")]
pub mod usm;
