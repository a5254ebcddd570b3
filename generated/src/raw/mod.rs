// Written by `cargo xtask regenerate`. Do not edit.

//! Every type, constant and function signature under its C name.
//!
//! A command is the type of a pointer to it. With the feature `linked`, one that loaders export is also a function.
//!
//! Generated from release `v3.1.1`.

#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals, unused_imports)]

#![allow(clippy::approx_constant, clippy::upper_case_acronyms)]

mod commands;
mod constants;
mod dispatch;
mod types;
pub use commands::*;
pub use constants::*;
pub use dispatch::*;
pub use types::*;

#[cfg(feature = "linked")]
mod linked;

#[cfg(feature = "linked")]
pub use linked::*;
