// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_command_properties_khr`, from `cl_khr_command_buffer` (experimental).
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_properties_khr>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_command_properties_khr;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_command_properties_khr")]
pub type List = super::List<Family>;

/// `CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR>
#[doc(alias = "CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR")]
#[cfg(feature = "experimental")]
pub struct MutableDispatchUpdatableFields;

#[cfg(feature = "experimental")]
impl super::Key<Family> for MutableDispatchUpdatableFields {
    type Value<'a> = crate::MutableDispatchFieldsKhr;
    const KEY: i128 = 0x12B1;
}

/// `CL_MUTABLE_DISPATCH_ASSERTS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_ASSERTS_KHR>
#[doc(alias = "CL_MUTABLE_DISPATCH_ASSERTS_KHR")]
#[cfg(feature = "experimental")]
pub struct MutableDispatchAsserts;

#[cfg(feature = "experimental")]
impl super::Key<Family> for MutableDispatchAsserts {
    type Value<'a> = crate::MutableDispatchAssertsKhr;
    const KEY: i128 = 0x12B8;
}
