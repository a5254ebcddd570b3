//! Commands.

use serde::{Deserialize, Serialize};

use super::{Availability, Signature, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// The wrapper's name, vendor suffix included: `enqueue_nd_range_kernel`, `retain_device_ext`.
    pub rust: String,
    #[serde(flatten)]
    pub signature: Signature,
    pub convention: Convention,
    /// It may return an object together with an error.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creates_on_failure: bool,
    /// The error codes that the specification lists for it; not a closed set.
    #[serde(default, skip_serializing_if = "is_default")]
    pub errors: Vec<String>,
    #[serde(flatten)]
    pub availability: Availability,
}

/// How a command reports failure.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Convention {
    /// It returns an error code.
    Status,
    /// It writes an error code through its last parameter.
    ErrcodeRet,
    /// It returns a null pointer, and no code.
    Null,
    /// It reports none.
    Infallible,
}
