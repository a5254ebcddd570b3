//! Extensions, and the optional features.

#[cfg(feature = "chrome-trace")]
pub mod chrome_trace;
pub mod extension;
#[cfg(feature = "half")]
pub mod half;
#[cfg(feature = "image")]
pub mod image;
#[cfg(feature = "ndarray")]
pub mod ndarray;
#[cfg(feature = "program-cache")]
pub mod program_cache;
#[cfg(feature = "recording")]
pub mod recording;
#[cfg(feature = "serde")]
pub mod serde;
#[cfg(feature = "tracing")]
pub mod tracing;
