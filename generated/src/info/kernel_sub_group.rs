// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetKernelSubGroupInfo`, from OpenCL 2.1.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSubGroupInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetKernelSubGroupInfo`.
#[doc(alias = "clGetKernelSubGroupInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = (raw::cl_kernel, raw::cl_device_id);
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetKernelSubGroupInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_kernel_sub_group_info(
                    target.0,
                    target.1,
                    crate::KernelSubGroupInfo(call.key as _),
                    call.input.len(),
                    call.input_pointer(),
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
                0x11B8 => <reply::Array<usize>>::read(query).map(Value::UsizeList),
                0x11B9 | 0x11BA | 0x2033 | 0x2034 | 0x410A => {
                    <reply::Scalar<usize>>::read(query).map(Value::Usize)
                }
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::KernelSubGroupInfo {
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
    /// The result for a key such as `CL_KERNEL_MAX_NUM_SUB_GROUPS`.
    Usize(usize),
    /// The result for a key such as `CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT`.
    UsizeList(Vec<usize>),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Bytes(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::KernelSubGroupInfo>] = &[
    support::key_info(
        crate::KernelSubGroupInfo(0x11B8),
        "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
        BY_CL_VERSION_2_1,
    ),
    support::key_info(
        crate::KernelSubGroupInfo(0x11B9),
        "CL_KERNEL_MAX_NUM_SUB_GROUPS",
        BY_CL_VERSION_2_1,
    ),
    support::key_info(
        crate::KernelSubGroupInfo(0x11BA),
        "CL_KERNEL_COMPILE_NUM_SUB_GROUPS",
        BY_CL_VERSION_2_1,
    ),
    support::key_info(
        crate::KernelSubGroupInfo(0x2033),
        "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
        BY_CL_VERSION_2_1,
    ),
    support::key_info(
        crate::KernelSubGroupInfo(0x2033),
        "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR",
        BY_cl_khr_subgroups,
    ),
    support::key_info(
        crate::KernelSubGroupInfo(0x2034),
        "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE",
        BY_CL_VERSION_2_1,
    ),
    support::key_info(
        crate::KernelSubGroupInfo(0x2034),
        "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR",
        BY_cl_khr_subgroups,
    ),
    support::key_info(
        crate::KernelSubGroupInfo(0x410A),
        "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL",
        BY_cl_intel_required_subgroup_size,
    ),
];
const BY_CL_VERSION_2_1: &[Provider] = &[Provider::Core(crate::Version::V2_1)];
const BY_cl_intel_required_subgroup_size: &[Provider] = &[
    Provider::Extension("cl_intel_required_subgroup_size"),
];
const BY_cl_khr_subgroups: &[Provider] = &[Provider::Extension("cl_khr_subgroups")];

/// `CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT>
///
/// The result in C is `size_t[]`.
#[doc(alias = "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT")]
pub struct LocalSizeForSubGroupCount {
    /// What the question is about.
    pub input: usize,
    /// How many elements the result shall have.
    pub len: usize,
}

unsafe impl info::Key<Family> for LocalSizeForSubGroupCount {
    type Reply = reply::Array<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x11B8
    }

    #[inline]
    fn input(&self) -> &[u8] {
        bytemuck::bytes_of(&self.input)
    }

    #[inline]
    fn reply_len(&self) -> Option<usize> {
        Some(self.len)
    }
}

/// `CL_KERNEL_MAX_NUM_SUB_GROUPS`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_MAX_NUM_SUB_GROUPS>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_KERNEL_MAX_NUM_SUB_GROUPS")]
pub struct MaxNumSubGroups;

unsafe impl info::Key<Family> for MaxNumSubGroups {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x11B9
    }
}

/// `CL_KERNEL_COMPILE_NUM_SUB_GROUPS`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_COMPILE_NUM_SUB_GROUPS>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_KERNEL_COMPILE_NUM_SUB_GROUPS")]
pub struct CompileNumSubGroups;

unsafe impl info::Key<Family> for CompileNumSubGroups {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x11BA
    }
}

/// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE")]
pub struct MaxSubGroupSizeForNdrange<'a> {
    /// What the question is about.
    pub input: &'a [usize],
}

unsafe impl info::Key<Family> for MaxSubGroupSizeForNdrange<'_> {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x2033
    }

    #[inline]
    fn input(&self) -> &[u8] {
        bytemuck::cast_slice(self.input)
    }
}

/// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR`, from `cl_khr_subgroups`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR")]
pub struct MaxSubGroupSizeForNdrangeKhr<'a> {
    /// What the question is about.
    pub input: &'a [usize],
}

unsafe impl info::Key<Family> for MaxSubGroupSizeForNdrangeKhr<'_> {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x2033
    }

    #[inline]
    fn input(&self) -> &[u8] {
        bytemuck::cast_slice(self.input)
    }
}

/// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE")]
pub struct SubGroupCountForNdrange<'a> {
    /// What the question is about.
    pub input: &'a [usize],
}

unsafe impl info::Key<Family> for SubGroupCountForNdrange<'_> {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x2034
    }

    #[inline]
    fn input(&self) -> &[u8] {
        bytemuck::cast_slice(self.input)
    }
}

/// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR`, from `cl_khr_subgroups`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR")]
pub struct SubGroupCountForNdrangeKhr<'a> {
    /// What the question is about.
    pub input: &'a [usize],
}

unsafe impl info::Key<Family> for SubGroupCountForNdrangeKhr<'_> {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x2034
    }

    #[inline]
    fn input(&self) -> &[u8] {
        bytemuck::cast_slice(self.input)
    }
}

/// `CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL`, from `cl_intel_required_subgroup_size`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL")]
pub struct CompileSubGroupSizeIntel;

unsafe impl info::Key<Family> for CompileSubGroupSizeIntel {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x410A
    }
}
