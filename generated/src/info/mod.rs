// Written by `cargo xtask regenerate`. Do not edit.

//! Queries, one module for each command. Pass a key to [`get`].
//!
//! A key's own struct, such as `device::Name`, fixes the type of the result. A key chosen at run time, such as `DeviceInfo::NAME` or an entry of `device::KEYS`, gives the module's `Value`.

#![allow(deprecated, non_upper_case_globals, unused_imports)]

#![allow(clippy::manual_range_patterns, clippy::match_single_binding)]

pub use crate::element::{Address, Element, Plain, ToPlain};
pub use crate::query::{Family, Key, KeyInfo, Reply, get};
pub mod reply;

#[cfg(feature = "extensions")]
pub mod accelerator_intel;

#[cfg(feature = "experimental")]
pub mod command_buffer_khr;
pub mod queue;
pub mod context;

#[cfg(feature = "extensions")]
pub mod device_image_qcom;
pub mod device;
pub mod event;
pub mod profiling;

#[cfg(feature = "extensions")]
pub mod gl_context_khr;

#[cfg(feature = "extensions")]
pub mod gl_texture;

#[cfg(feature = "extensions")]
pub mod icd_loader_oclicd;
pub mod image;

#[cfg(feature = "extensions")]
pub mod image_requirements_ext;
pub mod kernel_arg;
pub mod kernel;
pub mod kernel_sub_group;

#[cfg(feature = "extensions")]
pub mod kernel_sub_group_khr;
pub mod kernel_work_group;

#[cfg(feature = "extensions")]
pub mod layer;

#[cfg(feature = "extensions")]
pub mod mem_alloc_intel;
pub mod mem;

#[cfg(feature = "experimental")]
pub mod mutable_command_khr;
pub mod pipe;
pub mod platform;
pub mod program_build;
pub mod program;

#[cfg(feature = "experimental")]
pub mod svm_pointer_khr;
pub mod sampler;

#[cfg(feature = "extensions")]
pub mod semaphore_khr;
