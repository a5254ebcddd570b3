// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_egl_image_properties_khr`, from `cl_khr_egl_image`.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_egl_image_properties_khr>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_egl_image_properties_khr;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_egl_image_properties_khr")]
pub type List = super::List<Family>;

/// `CL_EGL_YUV_PLANE_INTEL`, from `cl_intel_egl_image_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_EGL_YUV_PLANE_INTEL")]
pub struct YuvPlaneIntel;

impl super::Key<Family> for YuvPlaneIntel {
    type Value<'a> = raw::cl_int;
    const KEY: i128 = 0x4107;
}
