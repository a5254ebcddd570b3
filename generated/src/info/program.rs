// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetProgramInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetProgramInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetProgramInfo`.
#[doc(alias = "clGetProgramInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_program;
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetProgramInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_program_info(
                    target,
                    crate::ProgramInfo(call.key as _),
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
                0x1163 => {
                    <reply::Array<crate::info::Address>>::read(query)
                        .map(Value::AddressList)
                }
                0x1169 => <reply::Array<u8>>::read(query).map(Value::Bytes),
                0x1165 => <reply::Array<usize>>::read(query).map(Value::UsizeList),
                0x1166 => <reply::Binaries<0x1165>>::read(query).map(Value::Binaries),
                0x116A | 0x116B => <reply::Bool>::read(query).map(Value::Bool),
                0x1161 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }
                0x1160 | 0x1162 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                0x1167 | 0x4216 => <reply::Scalar<usize>>::read(query).map(Value::Usize),
                0x1164 | 0x1168 | 0x4217 => <reply::Text>::read(query).map(Value::Text),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::ProgramInfo {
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
    /// The result for a key such as `CL_PROGRAM_CONTEXT`.
    Address(crate::info::Address),
    /// The result for a key such as `CL_PROGRAM_DEVICES`.
    AddressList(Vec<crate::info::Address>),
    /// The result for a key such as `CL_PROGRAM_BINARIES`.
    Binaries(Vec<Vec<u8>>),
    /// The result for a key such as `CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT`.
    Bool(bool),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_PROGRAM_SOURCE`.
    Text(String),
    /// The result for a key such as `CL_PROGRAM_REFERENCE_COUNT`.
    U32(u32),
    /// The result for a key such as `CL_PROGRAM_NUM_KERNELS`.
    Usize(usize),
    /// The result for a key such as `CL_PROGRAM_BINARY_SIZES`.
    UsizeList(Vec<usize>),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Address(value) => value.to_plain(),
            Self::AddressList(value) => value.to_plain(),
            Self::Binaries(value) => value.to_plain(),
            Self::Bool(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            Self::Text(value) => value.to_plain(),
            Self::U32(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::ProgramInfo>] = &[
    support::key_info(
        crate::ProgramInfo(0x1160),
        "CL_PROGRAM_REFERENCE_COUNT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProgramInfo(0x1161),
        "CL_PROGRAM_CONTEXT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProgramInfo(0x1162),
        "CL_PROGRAM_NUM_DEVICES",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProgramInfo(0x1163),
        "CL_PROGRAM_DEVICES",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProgramInfo(0x1164),
        "CL_PROGRAM_SOURCE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProgramInfo(0x1165),
        "CL_PROGRAM_BINARY_SIZES",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProgramInfo(0x1166),
        "CL_PROGRAM_BINARIES",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProgramInfo(0x1167),
        "CL_PROGRAM_NUM_KERNELS",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::ProgramInfo(0x1168),
        "CL_PROGRAM_KERNEL_NAMES",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(crate::ProgramInfo(0x1169), "CL_PROGRAM_IL", BY_CL_VERSION_2_1),
    support::key_info(
        crate::ProgramInfo(0x1169),
        "CL_PROGRAM_IL_KHR",
        BY_cl_khr_il_program,
    ),
    support::key_info(
        crate::ProgramInfo(0x116A),
        "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT",
        BY_CL_VERSION_2_2,
    ),
    support::key_info(
        crate::ProgramInfo(0x116B),
        "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT",
        BY_CL_VERSION_2_2,
    ),
    support::key_info(
        crate::ProgramInfo(0x4216),
        "CL_PROGRAM_NUM_HOST_PIPES_INTEL",
        BY_cl_intel_program_scope_host_pipe,
    ),
    support::key_info(
        crate::ProgramInfo(0x4217),
        "CL_PROGRAM_HOST_PIPE_NAMES_INTEL",
        BY_cl_intel_program_scope_host_pipe,
    ),
];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_1_2: &[Provider] = &[Provider::Core(crate::Version::V1_2)];
const BY_CL_VERSION_2_1: &[Provider] = &[Provider::Core(crate::Version::V2_1)];
const BY_CL_VERSION_2_2: &[Provider] = &[Provider::Core(crate::Version::V2_2)];
const BY_cl_intel_program_scope_host_pipe: &[Provider] = &[
    Provider::Extension("cl_intel_program_scope_host_pipe"),
];
const BY_cl_khr_il_program: &[Provider] = &[Provider::Extension("cl_khr_il_program")];

/// `CL_PROGRAM_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_REFERENCE_COUNT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_PROGRAM_REFERENCE_COUNT")]
pub struct ReferenceCount;

unsafe impl info::Key<Family> for ReferenceCount {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1160
    }
}

/// `CL_PROGRAM_CONTEXT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_CONTEXT>
///
/// The result in C is `cl_context`.
#[doc(alias = "CL_PROGRAM_CONTEXT")]
pub struct Context;

unsafe impl info::Key<Family> for Context {
    type Reply = reply::Handle<raw::cl_context>;

    #[inline]
    fn key(&self) -> u32 {
        0x1161
    }
}

/// `CL_PROGRAM_NUM_DEVICES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_NUM_DEVICES>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_PROGRAM_NUM_DEVICES")]
pub struct NumDevices;

unsafe impl info::Key<Family> for NumDevices {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1162
    }
}

/// `CL_PROGRAM_DEVICES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_DEVICES>
///
/// The result in C is `cl_device_id[]`.
#[doc(alias = "CL_PROGRAM_DEVICES")]
pub struct Devices;

unsafe impl info::Key<Family> for Devices {
    type Reply = reply::Handles<raw::cl_device_id>;

    #[inline]
    fn key(&self) -> u32 {
        0x1163
    }
}

/// `CL_PROGRAM_SOURCE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_SOURCE>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_PROGRAM_SOURCE")]
pub struct Source;

unsafe impl info::Key<Family> for Source {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x1164
    }
}

/// `CL_PROGRAM_BINARY_SIZES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_SIZES>
///
/// The result in C is `size_t[]`.
#[doc(alias = "CL_PROGRAM_BINARY_SIZES")]
pub struct BinarySizes;

unsafe impl info::Key<Family> for BinarySizes {
    type Reply = reply::Array<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1165
    }
}

/// `CL_PROGRAM_BINARIES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARIES>
///
/// The result in C is `unsigned char*[]`.
#[doc(alias = "CL_PROGRAM_BINARIES")]
pub struct Binaries;

unsafe impl info::Key<Family> for Binaries {
    type Reply = reply::Binaries<0x1165>;

    #[inline]
    fn key(&self) -> u32 {
        0x1166
    }
}

/// `CL_PROGRAM_NUM_KERNELS`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_NUM_KERNELS>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_PROGRAM_NUM_KERNELS")]
pub struct NumKernels;

unsafe impl info::Key<Family> for NumKernels {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1167
    }
}

/// `CL_PROGRAM_KERNEL_NAMES`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_KERNEL_NAMES>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_PROGRAM_KERNEL_NAMES")]
pub struct KernelNames;

unsafe impl info::Key<Family> for KernelNames {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x1168
    }
}

/// `CL_PROGRAM_IL`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_IL>
///
/// The result in C is `unsigned char[]`.
#[doc(alias = "CL_PROGRAM_IL")]
pub struct Il;

unsafe impl info::Key<Family> for Il {
    type Reply = reply::Array<u8>;

    #[inline]
    fn key(&self) -> u32 {
        0x1169
    }
}

/// `CL_PROGRAM_IL_KHR`, from `cl_khr_il_program`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_IL_KHR>
///
/// The result in C is `unsigned char[]`.
#[doc(alias = "CL_PROGRAM_IL_KHR")]
pub struct IlKhr;

unsafe impl info::Key<Family> for IlKhr {
    type Reply = reply::Array<u8>;

    #[inline]
    fn key(&self) -> u32 {
        0x1169
    }
}

/// `CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT`, from OpenCL 2.2. **Deprecated** since OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT")]
pub struct ScopeGlobalCtorsPresent;

unsafe impl info::Key<Family> for ScopeGlobalCtorsPresent {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x116A
    }
}

/// `CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT`, from OpenCL 2.2. **Deprecated** since OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT")]
pub struct ScopeGlobalDtorsPresent;

unsafe impl info::Key<Family> for ScopeGlobalDtorsPresent {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x116B
    }
}

/// `CL_PROGRAM_NUM_HOST_PIPES_INTEL`, from `cl_intel_program_scope_host_pipe`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_PROGRAM_NUM_HOST_PIPES_INTEL")]
pub struct NumHostPipesIntel;

unsafe impl info::Key<Family> for NumHostPipesIntel {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x4216
    }
}

/// `CL_PROGRAM_HOST_PIPE_NAMES_INTEL`, from `cl_intel_program_scope_host_pipe`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_PROGRAM_HOST_PIPE_NAMES_INTEL")]
pub struct HostPipeNamesIntel;

unsafe impl info::Key<Family> for HostPipeNamesIntel {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x4217
    }
}
