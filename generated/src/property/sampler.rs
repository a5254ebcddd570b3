// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_sampler_properties`, from OpenCL 2.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_sampler_properties>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_sampler_properties;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_sampler_properties")]
pub type List = super::List<Family>;

/// `CL_SAMPLER_NORMALIZED_COORDS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_NORMALIZED_COORDS>
#[doc(alias = "CL_SAMPLER_NORMALIZED_COORDS")]
pub struct NormalizedCoords;

impl super::Key<Family> for NormalizedCoords {
    type Value<'a> = bool;
    const KEY: i128 = 0x1152;
}

/// `CL_SAMPLER_ADDRESSING_MODE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_ADDRESSING_MODE>
#[doc(alias = "CL_SAMPLER_ADDRESSING_MODE")]
pub struct AddressingMode;

impl super::Key<Family> for AddressingMode {
    type Value<'a> = crate::AddressingMode;
    const KEY: i128 = 0x1153;
}

/// `CL_SAMPLER_FILTER_MODE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_FILTER_MODE>
#[doc(alias = "CL_SAMPLER_FILTER_MODE")]
pub struct FilterMode;

impl super::Key<Family> for FilterMode {
    type Value<'a> = crate::FilterMode;
    const KEY: i128 = 0x1154;
}

/// `CL_SAMPLER_MIP_FILTER_MODE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_MIP_FILTER_MODE>
#[doc(alias = "CL_SAMPLER_MIP_FILTER_MODE")]
pub struct MipFilterMode;

impl super::Key<Family> for MipFilterMode {
    type Value<'a> = crate::FilterMode;
    const KEY: i128 = 0x1155;
}

/// `CL_SAMPLER_MIP_FILTER_MODE_KHR`, from `cl_khr_mipmap_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_MIP_FILTER_MODE_KHR>
#[doc(alias = "CL_SAMPLER_MIP_FILTER_MODE_KHR")]
pub struct MipFilterModeKhr;

impl super::Key<Family> for MipFilterModeKhr {
    type Value<'a> = crate::FilterMode;
    const KEY: i128 = 0x1155;
}
