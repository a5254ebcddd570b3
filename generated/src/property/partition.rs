// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_device_partition_property`, from OpenCL 1.2.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_partition_property>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_device_partition_property;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_device_partition_property")]
pub type List = super::List<Family>;

/// `CL_DEVICE_PARTITION_EQUALLY`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_EQUALLY>
#[doc(alias = "CL_DEVICE_PARTITION_EQUALLY")]
pub struct Equally;

impl super::Key<Family> for Equally {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x1086;
}

/// `CL_DEVICE_PARTITION_BY_COUNTS`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_COUNTS>
#[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS")]
pub struct ByCounts;

impl super::Key<Family> for ByCounts {
    type Value<'a> = &'a [raw::cl_uint];
    const KEY: i128 = 0x1087;
    const END: Option<i128> = Some(raw::CL_DEVICE_PARTITION_BY_COUNTS_LIST_END as i128);
}

/// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN>
#[doc(alias = "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN")]
pub struct ByAffinityDomain;

impl super::Key<Family> for ByAffinityDomain {
    type Value<'a> = crate::DeviceAffinityDomain;
    const KEY: i128 = 0x1088;
}

/// `CL_DEVICE_PARTITION_BY_NAMES_INTEL`, from `cl_intel_device_partition_by_names`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_DEVICE_PARTITION_BY_NAMES_INTEL")]
pub struct ByNamesIntel;

impl super::Key<Family> for ByNamesIntel {
    type Value<'a> = &'a [raw::cl_uint];
    const KEY: i128 = 0x4052;
    const END: Option<i128> = Some(raw::CL_PARTITION_BY_NAMES_LIST_END_INTEL as i128);
}
