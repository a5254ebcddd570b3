// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_queue_properties`, from OpenCL 2.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_queue_properties>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_queue_properties;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_queue_properties")]
pub type List = super::List<Family>;

/// `CL_QUEUE_PROPERTIES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROPERTIES>
#[doc(alias = "CL_QUEUE_PROPERTIES")]
pub struct Properties;

impl super::Key<Family> for Properties {
    type Value<'a> = crate::CommandQueueProperties;
    const KEY: i128 = 0x1093;
}

/// `CL_QUEUE_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_SIZE>
#[doc(alias = "CL_QUEUE_SIZE")]
pub struct Size;

impl super::Key<Family> for Size {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x1094;
}

/// `CL_QUEUE_PRIORITY_KHR`, from `cl_khr_priority_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_KHR>
#[doc(alias = "CL_QUEUE_PRIORITY_KHR")]
pub struct PriorityKhr;

impl super::Key<Family> for PriorityKhr {
    type Value<'a> = crate::QueuePriorityKhr;
    const KEY: i128 = 0x1096;
}

/// `CL_QUEUE_THROTTLE_KHR`, from `cl_khr_throttle_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_KHR>
#[doc(alias = "CL_QUEUE_THROTTLE_KHR")]
pub struct ThrottleKhr;

impl super::Key<Family> for ThrottleKhr {
    type Value<'a> = crate::QueueThrottleKhr;
    const KEY: i128 = 0x1097;
}

/// `CL_QUEUE_FAMILY_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_QUEUE_FAMILY_INTEL")]
pub struct FamilyIntel;

impl super::Key<Family> for FamilyIntel {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x418C;
}

/// `CL_QUEUE_INDEX_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_QUEUE_INDEX_INTEL")]
pub struct IndexIntel;

impl super::Key<Family> for IndexIntel {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x418D;
}

/// `CL_QUEUE_JOB_SLOT_ARM`, from `cl_arm_job_slot_selection`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_QUEUE_JOB_SLOT_ARM")]
pub struct JobSlotArm;

impl super::Key<Family> for JobSlotArm {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x41E1;
}

/// `CL_QUEUE_KERNEL_BATCHING_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_QUEUE_KERNEL_BATCHING_ARM")]
pub struct KernelBatchingArm;

impl super::Key<Family> for KernelBatchingArm {
    type Value<'a> = bool;
    const KEY: i128 = 0x41E7;
}

/// `CL_QUEUE_DEFERRED_FLUSH_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_QUEUE_DEFERRED_FLUSH_ARM")]
pub struct DeferredFlushArm;

impl super::Key<Family> for DeferredFlushArm {
    type Value<'a> = bool;
    const KEY: i128 = 0x41EC;
}

/// `CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM")]
pub struct ComputeUnitLimitArm;

impl super::Key<Family> for ComputeUnitLimitArm {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x41F3;
}

/// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG")]
pub struct WorkGroupSchedulingAlgorithmImg;

impl super::Key<Family> for WorkGroupSchedulingAlgorithmImg {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x4223;
}

/// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG")]
pub struct WorkGroupArbitrationAlgorithmImg;

impl super::Key<Family> for WorkGroupArbitrationAlgorithmImg {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x4224;
}

/// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG")]
pub struct WorkGroupExecuteCountImg;

impl super::Key<Family> for WorkGroupExecuteCountImg {
    type Value<'a> = raw::cl_uint;
    const KEY: i128 = 0x422B;
}
