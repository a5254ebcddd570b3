// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_svm_alloc_properties_khr`, from `cl_khr_unified_svm` (experimental).
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_alloc_properties_khr>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_svm_alloc_properties_khr;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_svm_alloc_properties_khr")]
pub type List = super::List<Family>;

/// `CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR>
#[doc(alias = "CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR")]
#[cfg(feature = "experimental")]
pub struct AssociatedDeviceHandle;

#[cfg(feature = "experimental")]
impl super::Key<Family> for AssociatedDeviceHandle {
    type Value<'a> = raw::cl_device_id;
    const KEY: i128 = 0x2078;
}

/// `CL_SVM_ALLOC_ACCESS_FLAGS_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ACCESS_FLAGS_KHR>
#[doc(alias = "CL_SVM_ALLOC_ACCESS_FLAGS_KHR")]
#[cfg(feature = "experimental")]
pub struct AccessFlags;

#[cfg(feature = "experimental")]
impl super::Key<Family> for AccessFlags {
    type Value<'a> = crate::SvmAllocAccessFlagsKhr;
    const KEY: i128 = 0x2079;
}

/// `CL_SVM_ALLOC_ALIGNMENT_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ALIGNMENT_KHR>
#[doc(alias = "CL_SVM_ALLOC_ALIGNMENT_KHR")]
#[cfg(feature = "experimental")]
pub struct Alignment;

#[cfg(feature = "experimental")]
impl super::Key<Family> for Alignment {
    type Value<'a> = usize;
    const KEY: i128 = 0x207A;
}
