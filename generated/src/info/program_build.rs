// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetProgramBuildInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetProgramBuildInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetProgramBuildInfo`.
#[doc(alias = "clGetProgramBuildInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = (raw::cl_program, raw::cl_device_id);
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetProgramBuildInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_program_build_info(
                    target.0,
                    target.1,
                    crate::ProgramBuildInfo(call.key as _),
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
                0x1181 => {
                    <reply::Scalar<crate::BuildStatus>>::read(query)
                        .map(Value::BuildStatus)
                }
                0x1184 => {
                    <reply::Scalar<crate::ProgramBinaryType>>::read(query)
                        .map(Value::ProgramBinaryType)
                }
                0x1185 => <reply::Scalar<usize>>::read(query).map(Value::Usize),
                0x1182 | 0x1183 => <reply::Text>::read(query).map(Value::Text),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::ProgramBuildInfo {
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
    /// The result for a key such as `CL_PROGRAM_BUILD_STATUS`.
    BuildStatus(crate::BuildStatus),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_PROGRAM_BINARY_TYPE`.
    ProgramBinaryType(crate::ProgramBinaryType),
    /// The result for a key such as `CL_PROGRAM_BUILD_OPTIONS`.
    Text(String),
    /// The result for a key such as `CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE`.
    Usize(usize),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::BuildStatus(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            Self::ProgramBinaryType(value) => value.to_plain(),
            Self::Text(value) => value.to_plain(),
            Self::Usize(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::ProgramBuildInfo>] = &[
    support::key_info(
        crate::ProgramBuildInfo(0x1181),
        "CL_PROGRAM_BUILD_STATUS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProgramBuildInfo(0x1182),
        "CL_PROGRAM_BUILD_OPTIONS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProgramBuildInfo(0x1183),
        "CL_PROGRAM_BUILD_LOG",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProgramBuildInfo(0x1184),
        "CL_PROGRAM_BINARY_TYPE",
        BY_CL_VERSION_1_2,
    ),
    support::key_info(
        crate::ProgramBuildInfo(0x1185),
        "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE",
        BY_CL_VERSION_2_0,
    ),
];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_1_2: &[Provider] = &[Provider::Core(crate::Version::V1_2)];
const BY_CL_VERSION_2_0: &[Provider] = &[Provider::Core(crate::Version::V2_0)];

/// `CL_PROGRAM_BUILD_STATUS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_STATUS>
///
/// The result in C is `cl_build_status`.
#[doc(alias = "CL_PROGRAM_BUILD_STATUS")]
pub struct Status;

unsafe impl info::Key<Family> for Status {
    type Reply = reply::Scalar<crate::BuildStatus>;

    #[inline]
    fn key(&self) -> u32 {
        0x1181
    }
}

/// `CL_PROGRAM_BUILD_OPTIONS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_OPTIONS>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_PROGRAM_BUILD_OPTIONS")]
pub struct Options;

unsafe impl info::Key<Family> for Options {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x1182
    }
}

/// `CL_PROGRAM_BUILD_LOG`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_LOG>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_PROGRAM_BUILD_LOG")]
pub struct Log;

unsafe impl info::Key<Family> for Log {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x1183
    }
}

/// `CL_PROGRAM_BINARY_TYPE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE>
///
/// The result in C is `cl_program_binary_type`.
#[doc(alias = "CL_PROGRAM_BINARY_TYPE")]
pub struct BinaryType;

unsafe impl info::Key<Family> for BinaryType {
    type Reply = reply::Scalar<crate::ProgramBinaryType>;

    #[inline]
    fn key(&self) -> u32 {
        0x1184
    }
}

/// `CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE")]
pub struct GlobalVariableTotalSize;

unsafe impl info::Key<Family> for GlobalVariableTotalSize {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1185
    }
}
