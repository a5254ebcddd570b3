// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetPipeInfo`, from OpenCL 2.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetPipeInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetPipeInfo`.
#[doc(alias = "clGetPipeInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_mem;
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetPipeInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_pipe_info(
                    target,
                    crate::PipeInfo(call.key as _),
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
                0x1122 => <reply::Array<isize>>::read(query).map(Value::IsizeList),
                0x1120 | 0x1121 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::PipeInfo {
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
    /// The result for a key such as `CL_PIPE_PROPERTIES`.
    IsizeList(Vec<isize>),
    /// The result for a key such as `CL_PIPE_PACKET_SIZE`.
    U32(u32),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Bytes(value) => value.to_plain(),
            Self::IsizeList(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::PipeInfo>] = &[
    support::key_info(crate::PipeInfo(0x1120), "CL_PIPE_PACKET_SIZE", BY_CL_VERSION_2_0),
    support::key_info(crate::PipeInfo(0x1121), "CL_PIPE_MAX_PACKETS", BY_CL_VERSION_2_0),
    support::key_info(crate::PipeInfo(0x1122), "CL_PIPE_PROPERTIES", BY_CL_VERSION_3_0),
];
const BY_CL_VERSION_2_0: &[Provider] = &[Provider::Core(crate::Version::V2_0)];
const BY_CL_VERSION_3_0: &[Provider] = &[Provider::Core(crate::Version::V3_0)];

/// `CL_PIPE_PACKET_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PIPE_PACKET_SIZE>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_PIPE_PACKET_SIZE")]
pub struct PacketSize;

unsafe impl info::Key<Family> for PacketSize {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1120
    }
}

/// `CL_PIPE_MAX_PACKETS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PIPE_MAX_PACKETS>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_PIPE_MAX_PACKETS")]
pub struct MaxPackets;

unsafe impl info::Key<Family> for MaxPackets {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1121
    }
}

/// `CL_PIPE_PROPERTIES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PIPE_PROPERTIES>
///
/// The result in C is `cl_pipe_properties[]`.
#[doc(alias = "CL_PIPE_PROPERTIES")]
pub struct Properties;

unsafe impl info::Key<Family> for Properties {
    type Reply = reply::Array<isize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1122
    }
}
