// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetKernelInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetKernelInfo`.
#[doc(alias = "clGetKernelInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_kernel;
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetKernelInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_kernel_info(
                    target,
                    crate::KernelInfo(call.key as _),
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
                0x1193 | 0x1194 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }
                0x1191 | 0x1192 | 0x41E9 => {
                    <reply::Scalar<u32>>::read(query).map(Value::U32)
                }
                0x1190 | 0x1195 => <reply::Text>::read(query).map(Value::Text),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::KernelInfo {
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
    /// The result for a key such as `CL_KERNEL_CONTEXT`.
    Address(crate::info::Address),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_KERNEL_FUNCTION_NAME`.
    Text(String),
    /// The result for a key such as `CL_KERNEL_NUM_ARGS`.
    U32(u32),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Address(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            Self::Text(value) => value.to_plain(),
            Self::U32(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::KernelInfo>] = &[
    support::key_info(
        crate::KernelInfo(0x1190),
        "CL_KERNEL_FUNCTION_NAME",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::KernelInfo(0x1191),
        "CL_KERNEL_NUM_ARGS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::KernelInfo(0x1192),
        "CL_KERNEL_REFERENCE_COUNT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(crate::KernelInfo(0x1193), "CL_KERNEL_CONTEXT", BY_CL_VERSION_1_0),
    support::key_info(crate::KernelInfo(0x1194), "CL_KERNEL_PROGRAM", BY_CL_VERSION_1_0),
    support::key_info(
        crate::KernelInfo(0x1195),
        "CL_KERNEL_ATTRIBUTES",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::KernelInfo(0x41E9),
        "CL_KERNEL_MAX_WARP_COUNT_ARM",
        BY_cl_arm_scheduling_controls,
    ),
];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_1_2: &[Provider] = &[Provider::Core(crate::Version::V1_2)];
const BY_cl_arm_scheduling_controls: &[Provider] = &[
    Provider::Extension("cl_arm_scheduling_controls"),
];

/// `CL_KERNEL_FUNCTION_NAME`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_FUNCTION_NAME>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_KERNEL_FUNCTION_NAME")]
pub struct FunctionName;

unsafe impl info::Key<Family> for FunctionName {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x1190
    }
}

/// `CL_KERNEL_NUM_ARGS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_NUM_ARGS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_KERNEL_NUM_ARGS")]
pub struct NumArgs;

unsafe impl info::Key<Family> for NumArgs {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1191
    }
}

/// `CL_KERNEL_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_REFERENCE_COUNT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_KERNEL_REFERENCE_COUNT")]
pub struct ReferenceCount;

unsafe impl info::Key<Family> for ReferenceCount {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1192
    }
}

/// `CL_KERNEL_CONTEXT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_CONTEXT>
///
/// The result in C is `cl_context`.
#[doc(alias = "CL_KERNEL_CONTEXT")]
pub struct Context;

unsafe impl info::Key<Family> for Context {
    type Reply = reply::Handle<raw::cl_context>;

    #[inline]
    fn key(&self) -> u32 {
        0x1193
    }
}

/// `CL_KERNEL_PROGRAM`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_PROGRAM>
///
/// The result in C is `cl_program`.
#[doc(alias = "CL_KERNEL_PROGRAM")]
pub struct Program;

unsafe impl info::Key<Family> for Program {
    type Reply = reply::Handle<raw::cl_program>;

    #[inline]
    fn key(&self) -> u32 {
        0x1194
    }
}

/// `CL_KERNEL_ATTRIBUTES`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ATTRIBUTES>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_KERNEL_ATTRIBUTES")]
pub struct Attributes;

unsafe impl info::Key<Family> for Attributes {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x1195
    }
}

/// `CL_KERNEL_MAX_WARP_COUNT_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_KERNEL_MAX_WARP_COUNT_ARM")]
pub struct MaxWarpCountArm;

unsafe impl info::Key<Family> for MaxWarpCountArm {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x41E9
    }
}
