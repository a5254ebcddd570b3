//! The optional features, one to a file.

#[cfg(feature = "chrome-trace")]
pub(crate) mod chrome_trace;
#[cfg(feature = "tracing")]
pub(crate) mod tracing;
