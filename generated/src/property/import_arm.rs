// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_import_properties_arm`, from `cl_arm_import_memory`.
//!
//! <https://registry.khronos.org/OpenCL/>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_import_properties_arm;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_import_properties_arm")]
pub type List = super::List<Family>;

/// `CL_IMPORT_TYPE_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_IMPORT_TYPE_ARM")]
pub struct Type;

impl super::Key<Family> for Type {
    type Value<'a> = crate::ImportTypeArm;
    const KEY: i128 = 0x40B2;
}

/// `CL_IMPORT_TYPE_PROTECTED_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_IMPORT_TYPE_PROTECTED_ARM")]
pub struct TypeProtected;

impl super::Key<Family> for TypeProtected {
    type Value<'a> = bool;
    const KEY: i128 = 0x40B5;
}

/// `CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM")]
pub struct DmaBufDataConsistencyWithHost;

impl super::Key<Family> for DmaBufDataConsistencyWithHost {
    type Value<'a> = bool;
    const KEY: i128 = 0x41E3;
}

/// `CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM")]
pub struct AndroidHardwareBufferPlaneIndex;

impl super::Key<Family> for AndroidHardwareBufferPlaneIndex {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x41EF;
}

/// `CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM")]
pub struct AndroidHardwareBufferLayerIndex;

impl super::Key<Family> for AndroidHardwareBufferLayerIndex {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x41F0;
}
