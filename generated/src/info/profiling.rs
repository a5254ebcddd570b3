// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetEventProfilingInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetEventProfilingInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetEventProfilingInfo`.
#[doc(alias = "clGetEventProfilingInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_event;
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetEventProfilingInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_event_profiling_info(
                    target,
                    crate::ProfilingInfo(call.key as _),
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
                0x1280 | 0x1281 | 0x1282 | 0x1283 | 0x1284 => {
                    <reply::Scalar<u64>>::read(query).map(Value::U64)
                }
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::ProfilingInfo {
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
    /// The result for a key such as `CL_PROFILING_COMMAND_QUEUED`.
    U64(u64),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Bytes(value) => value.to_plain(),
            Self::U64(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::ProfilingInfo>] = &[
    support::key_info(
        crate::ProfilingInfo(0x1280),
        "CL_PROFILING_COMMAND_QUEUED",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProfilingInfo(0x1281),
        "CL_PROFILING_COMMAND_SUBMIT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProfilingInfo(0x1282),
        "CL_PROFILING_COMMAND_START",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProfilingInfo(0x1283),
        "CL_PROFILING_COMMAND_END",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ProfilingInfo(0x1284),
        "CL_PROFILING_COMMAND_COMPLETE",
        BY_CL_VERSION_2_0,
    ),
];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_2_0: &[Provider] = &[Provider::Core(crate::Version::V2_0)];

/// `CL_PROFILING_COMMAND_QUEUED`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_QUEUED>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_PROFILING_COMMAND_QUEUED")]
pub struct CommandQueued;

unsafe impl info::Key<Family> for CommandQueued {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x1280
    }
}

/// `CL_PROFILING_COMMAND_SUBMIT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_SUBMIT>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_PROFILING_COMMAND_SUBMIT")]
pub struct CommandSubmit;

unsafe impl info::Key<Family> for CommandSubmit {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x1281
    }
}

/// `CL_PROFILING_COMMAND_START`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_START>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_PROFILING_COMMAND_START")]
pub struct CommandStart;

unsafe impl info::Key<Family> for CommandStart {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x1282
    }
}

/// `CL_PROFILING_COMMAND_END`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_END>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_PROFILING_COMMAND_END")]
pub struct CommandEnd;

unsafe impl info::Key<Family> for CommandEnd {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x1283
    }
}

/// `CL_PROFILING_COMMAND_COMPLETE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_COMPLETE>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_PROFILING_COMMAND_COMPLETE")]
pub struct CommandComplete;

unsafe impl info::Key<Family> for CommandComplete {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x1284
    }
}
