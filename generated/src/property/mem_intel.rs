// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_mem_properties_intel`, from `cl_intel_create_buffer_with_properties` or `cl_intel_unified_shared_memory`.
//!
//! <https://registry.khronos.org/OpenCL/>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_mem_properties_intel;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_mem_properties_intel")]
pub type List = super::List<Family>;

/// `CL_MEM_ALLOC_FLAGS_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_MEM_ALLOC_FLAGS_INTEL")]
pub struct AllocFlags;

impl super::Key<Family> for AllocFlags {
    type Value<'a> = crate::MemAllocFlagsIntel;
    const KEY: i128 = 0x4195;
}

/// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`, from `cl_intel_mem_alloc_buffer_location`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
pub struct AllocBufferLocation;

impl super::Key<Family> for AllocBufferLocation {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x419E;
}

/// `CL_MEM_CHANNEL_INTEL`, from `cl_intel_mem_channel_property`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_MEM_CHANNEL_INTEL")]
pub struct Channel;

impl super::Key<Family> for Channel {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x4213;
}
