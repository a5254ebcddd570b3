// Written by `cargo xtask regenerate`. Do not edit.

//! Property lists with typed keys, one module for each kind.

#![allow(unused_imports)]

pub use crate::property_list::{Family, Key, List, Value, Word};

#[cfg(feature = "experimental")]
pub mod command_buffer_khr;

#[cfg(feature = "experimental")]
pub mod command_khr;
pub mod context;
pub mod partition;
pub mod partition_ext;
pub mod egl_image_khr;
pub mod import_arm;
pub mod mem;
pub mod mem_intel;
pub mod pipe;
pub mod queue;
pub mod sampler;
pub mod semaphore_khr;

#[cfg(feature = "experimental")]
pub mod svm_alloc_khr;
