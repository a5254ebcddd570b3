// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_device_partition_property_ext`, from `cl_ext_device_fission`.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_partition_property_ext>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_device_partition_property_ext;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_device_partition_property_ext")]
pub type List = super::List<Family>;

/// `CL_DEVICE_PARTITION_EQUALLY_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_EQUALLY_EXT>
#[doc(alias = "CL_DEVICE_PARTITION_EQUALLY_EXT")]
pub struct Equally;

impl super::Key<Family> for Equally {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x4050;
}

/// `CL_DEVICE_PARTITION_BY_COUNTS_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_COUNTS_EXT>
#[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS_EXT")]
pub struct ByCounts;

impl super::Key<Family> for ByCounts {
    type Value<'a> = &'a [raw::cl_uint];
    const KEY: i128 = 0x4051;
    const END: Option<i128> = Some(raw::CL_PARTITION_BY_COUNTS_LIST_END_EXT as i128);
}

/// `CL_DEVICE_PARTITION_BY_NAMES_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_NAMES_EXT>
#[doc(alias = "CL_DEVICE_PARTITION_BY_NAMES_EXT")]
pub struct ByNames;

impl super::Key<Family> for ByNames {
    type Value<'a> = &'a [raw::cl_uint];
    const KEY: i128 = 0x4052;
    const END: Option<i128> = Some(raw::CL_PARTITION_BY_NAMES_LIST_END_EXT as i128);
}

/// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT>
#[doc(alias = "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT")]
pub struct ByAffinityDomain;

impl super::Key<Family> for ByAffinityDomain {
    type Value<'a> = crate::DevicePartitionPropertyExt;
    const KEY: i128 = 0x4053;
}
