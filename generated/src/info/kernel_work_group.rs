// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetKernelWorkGroupInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelWorkGroupInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetKernelWorkGroupInfo`.
#[doc(alias = "clGetKernelWorkGroupInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = (raw::cl_kernel, raw::cl_device_id);
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetKernelWorkGroupInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_kernel_work_group_info(
                    target.0,
                    target.1,
                    crate::KernelWorkGroupInfo(call.key as _),
                    call.size,
                    call.value,
                    call.size_ret,
                )
        }
    }

    #[inline]
    unsafe fn value(query: &support::Query<'_>) -> crate::Result<Value> {
        unsafe {
            match query.key {
                0x425A => {
                    <reply::Array<crate::record::KernelAllocationInfoIntel>>::read(query)
                        .map(Value::KernelAllocationInfoIntelList)
                }
                0x11B1 | 0x11B5 => {
                    <reply::Scalar<[usize; 3]>>::read(query)
                        .map(Vec::from)
                        .map(Value::UsizeList)
                }
                0x11B2 | 0x11B4 | 0x4109 => {
                    <reply::Scalar<u64>>::read(query).map(Value::U64)
                }
                0x11B0 | 0x11B3 => <reply::Scalar<usize>>::read(query).map(Value::Usize),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::KernelWorkGroupInfo {
    type Reply = reply::Dynamic<Family>;

    #[inline]
    fn key(&self) -> u32 {
        self.0 as _
    }
}

/// The result for a key chosen at run time, by its type. An unknown key gives `Bytes`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Value {
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_KERNEL_ALLOCATIONS_INFO_INTEL`.
    KernelAllocationInfoIntelList(Vec<crate::record::KernelAllocationInfoIntel>),
    /// The result for a key such as `CL_KERNEL_LOCAL_MEM_SIZE`.
    U64(u64),
    /// The result for a key such as `CL_KERNEL_WORK_GROUP_SIZE`.
    Usize(usize),
    /// The result for a key such as `CL_KERNEL_COMPILE_WORK_GROUP_SIZE`.
    UsizeList(Vec<usize>),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Bytes(value) => value.to_plain(),
            Self::KernelAllocationInfoIntelList(value) => value.to_plain(),
            Self::U64(value) => value.to_plain(),
            Self::Usize(value) => value.to_plain(),
            Self::UsizeList(value) => value.to_plain(),
        }
    }
}

impl std::fmt::Display for Value {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        info::ToPlain::to_plain(self).fmt(f)
    }
}

/// Every key, by number.
pub const KEYS: &[info::KeyInfo<crate::KernelWorkGroupInfo>] = &[
    support::key_info(
        crate::KernelWorkGroupInfo(0x11B0),
        "CL_KERNEL_WORK_GROUP_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::KernelWorkGroupInfo(0x11B1),
        "CL_KERNEL_COMPILE_WORK_GROUP_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::KernelWorkGroupInfo(0x11B2),
        "CL_KERNEL_LOCAL_MEM_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::KernelWorkGroupInfo(0x11B3),
        "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::KernelWorkGroupInfo(0x11B4),
        "CL_KERNEL_PRIVATE_MEM_SIZE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::KernelWorkGroupInfo(0x11B5),
        "CL_KERNEL_GLOBAL_WORK_SIZE",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::KernelWorkGroupInfo(0x4109),
        "CL_KERNEL_SPILL_MEM_SIZE_INTEL",
        BY_cl_intel_required_subgroup_size,
    ),
    support::key_info(
        crate::KernelWorkGroupInfo(0x425A),
        "CL_KERNEL_ALLOCATIONS_INFO_INTEL",
        BY_cl_intel_kernel_allocations_info,
    ),
];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_1_2: &[Provider] = &[Provider::Core(crate::Version::V1_2)];
const BY_cl_intel_kernel_allocations_info: &[Provider] = &[
    Provider::Extension("cl_intel_kernel_allocations_info"),
];
const BY_cl_intel_required_subgroup_size: &[Provider] = &[
    Provider::Extension("cl_intel_required_subgroup_size"),
];

/// `CL_KERNEL_WORK_GROUP_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_WORK_GROUP_SIZE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_KERNEL_WORK_GROUP_SIZE")]
pub struct WorkGroupSize;

unsafe impl info::Key<Family> for WorkGroupSize {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x11B0
    }
}

/// `CL_KERNEL_COMPILE_WORK_GROUP_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_COMPILE_WORK_GROUP_SIZE>
///
/// The result in C is `size_t[3]`.
#[doc(alias = "CL_KERNEL_COMPILE_WORK_GROUP_SIZE")]
pub struct CompileWorkGroupSize;

unsafe impl info::Key<Family> for CompileWorkGroupSize {
    type Reply = reply::Scalar<[usize; 3]>;

    #[inline]
    fn key(&self) -> u32 {
        0x11B1
    }
}

/// `CL_KERNEL_LOCAL_MEM_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_LOCAL_MEM_SIZE>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_KERNEL_LOCAL_MEM_SIZE")]
pub struct LocalMemSize;

unsafe impl info::Key<Family> for LocalMemSize {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x11B2
    }
}

/// `CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
pub struct PreferredWorkGroupSizeMultiple;

unsafe impl info::Key<Family> for PreferredWorkGroupSizeMultiple {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x11B3
    }
}

/// `CL_KERNEL_PRIVATE_MEM_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_PRIVATE_MEM_SIZE>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_KERNEL_PRIVATE_MEM_SIZE")]
pub struct PrivateMemSize;

unsafe impl info::Key<Family> for PrivateMemSize {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x11B4
    }
}

/// `CL_KERNEL_GLOBAL_WORK_SIZE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_GLOBAL_WORK_SIZE>
///
/// The result in C is `size_t[3]`.
#[doc(alias = "CL_KERNEL_GLOBAL_WORK_SIZE")]
pub struct GlobalWorkSize;

unsafe impl info::Key<Family> for GlobalWorkSize {
    type Reply = reply::Scalar<[usize; 3]>;

    #[inline]
    fn key(&self) -> u32 {
        0x11B5
    }
}

/// `CL_KERNEL_SPILL_MEM_SIZE_INTEL`, from `cl_intel_required_subgroup_size`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_KERNEL_SPILL_MEM_SIZE_INTEL")]
pub struct SpillMemSizeIntel;

unsafe impl info::Key<Family> for SpillMemSizeIntel {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x4109
    }
}

/// `CL_KERNEL_ALLOCATIONS_INFO_INTEL`, from `cl_intel_kernel_allocations_info`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_kernel_allocation_info_intel[]`.
#[doc(alias = "CL_KERNEL_ALLOCATIONS_INFO_INTEL")]
pub struct AllocationsInfoIntel;

unsafe impl info::Key<Family> for AllocationsInfoIntel {
    type Reply = reply::Array<crate::record::KernelAllocationInfoIntel>;

    #[inline]
    fn key(&self) -> u32 {
        0x425A
    }
}
