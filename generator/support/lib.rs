//! OpenCL, generated from the Khronos XML registry.
//!
//! | Where | What |
//! |---|---|
//! | [`raw`] | Every type, constant and function signature under its C name |
//! | [`Api`] | The core commands, loaded at run time, with results mapped to [`Error`] |
//! | `ext` | The extensions, and one function table for each that has commands |
//! | [`info`] | Queries whose key fixes the type of the result |
//! | [`property`] | Property lists with typed keys |
//! | [`vector`] | The vector types |
//! | the crate root | A newtype for each enumeration and bitfield |
//!
//! | Feature | Adds |
//! |---|---|
//! | `extensions` (default) | `ext`, and the modules of [`info`] for the extensions' own commands |
//! | `experimental` | Tables, keys and named values of the extensions that may still change |
//! | `layer` | `layer`, for writing a layer of the ICD loader |
//! | `linked` | The commands that loaders export as `extern` functions in [`raw`], linked against the OpenCL library |
//! | `serde` | `Serialize` and `Deserialize` for enumerations, flags and query results |
//!
//! # Calling commands
//!
//! Every command is `unsafe`. Its handles must be live, its pointers valid for the sizes passed with
//! them and for as long as the driver uses them, and the rules on its page of the specification met.

#![warn(missing_docs)]

// Nearly every function here is `#[inline]`, cold ones too, so that only a program that calls it
// pays for compiling it.

#[macro_use]
mod named;

mod api;
mod call;
mod commands;
mod element;
mod enums;
mod error;
mod error_codes;
mod flags;
mod library;
mod property_list;
mod query;
mod version;
mod versions;

#[cfg(feature = "extensions")]
pub mod ext;
pub mod info;
#[cfg(feature = "layer")]
pub mod layer;
pub mod property;
pub mod raw;
pub mod record;
#[doc(hidden)]
pub mod support;
pub mod vector;

pub use api::Api;
pub use call::Counted;
pub use commands::Functions;
#[allow(unused_imports, reason = "a small registry may have none")]
pub use enums::*;
pub use error::{Error, ErrorCode, Result};
#[allow(unused_imports, reason = "a small registry may have none")]
pub use flags::*;
pub use named::{Integer, Named, ParseError};
pub use version::{Provider, Version};
