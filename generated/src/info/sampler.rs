// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetSamplerInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSamplerInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetSamplerInfo`.
#[doc(alias = "clGetSamplerInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_sampler;
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetSamplerInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_sampler_info(
                    target,
                    crate::SamplerInfo(call.key as _),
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
                0x1158 => <reply::Array<u64>>::read(query).map(Value::U64List),
                0x1152 => <reply::Bool>::read(query).map(Value::Bool),
                0x1153 => {
                    <reply::Scalar<crate::AddressingMode>>::read(query)
                        .map(Value::AddressingMode)
                }
                0x1154 => {
                    <reply::Scalar<crate::FilterMode>>::read(query)
                        .map(Value::FilterMode)
                }
                0x1151 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }
                0x1150 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::SamplerInfo {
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
    /// The result for a key such as `CL_SAMPLER_CONTEXT`.
    Address(crate::info::Address),
    /// The result for a key such as `CL_SAMPLER_ADDRESSING_MODE`.
    AddressingMode(crate::AddressingMode),
    /// The result for a key such as `CL_SAMPLER_NORMALIZED_COORDS`.
    Bool(bool),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_SAMPLER_FILTER_MODE`.
    FilterMode(crate::FilterMode),
    /// The result for a key such as `CL_SAMPLER_REFERENCE_COUNT`.
    U32(u32),
    /// The result for a key such as `CL_SAMPLER_PROPERTIES`.
    U64List(Vec<u64>),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Address(value) => value.to_plain(),
            Self::AddressingMode(value) => value.to_plain(),
            Self::Bool(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            Self::FilterMode(value) => value.to_plain(),
            Self::U32(value) => value.to_plain(),
            Self::U64List(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::SamplerInfo>] = &[
    support::key_info(
        crate::SamplerInfo(0x1150),
        "CL_SAMPLER_REFERENCE_COUNT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::SamplerInfo(0x1151),
        "CL_SAMPLER_CONTEXT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::SamplerInfo(0x1152),
        "CL_SAMPLER_NORMALIZED_COORDS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::SamplerInfo(0x1153),
        "CL_SAMPLER_ADDRESSING_MODE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::SamplerInfo(0x1154),
        "CL_SAMPLER_FILTER_MODE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::SamplerInfo(0x1158),
        "CL_SAMPLER_PROPERTIES",
        BY_CL_VERSION_3_0,
    ),
];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_3_0: &[Provider] = &[Provider::Core(crate::Version::V3_0)];

/// `CL_SAMPLER_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_REFERENCE_COUNT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_SAMPLER_REFERENCE_COUNT")]
pub struct ReferenceCount;

unsafe impl info::Key<Family> for ReferenceCount {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1150
    }
}

/// `CL_SAMPLER_CONTEXT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_CONTEXT>
///
/// The result in C is `cl_context`.
#[doc(alias = "CL_SAMPLER_CONTEXT")]
pub struct Context;

unsafe impl info::Key<Family> for Context {
    type Reply = reply::Handle<raw::cl_context>;

    #[inline]
    fn key(&self) -> u32 {
        0x1151
    }
}

/// `CL_SAMPLER_NORMALIZED_COORDS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_NORMALIZED_COORDS>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_SAMPLER_NORMALIZED_COORDS")]
pub struct NormalizedCoords;

unsafe impl info::Key<Family> for NormalizedCoords {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1152
    }
}

/// `CL_SAMPLER_ADDRESSING_MODE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_ADDRESSING_MODE>
///
/// The result in C is `cl_addressing_mode`.
#[doc(alias = "CL_SAMPLER_ADDRESSING_MODE")]
pub struct AddressingMode;

unsafe impl info::Key<Family> for AddressingMode {
    type Reply = reply::Scalar<crate::AddressingMode>;

    #[inline]
    fn key(&self) -> u32 {
        0x1153
    }
}

/// `CL_SAMPLER_FILTER_MODE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_FILTER_MODE>
///
/// The result in C is `cl_filter_mode`.
#[doc(alias = "CL_SAMPLER_FILTER_MODE")]
pub struct FilterMode;

unsafe impl info::Key<Family> for FilterMode {
    type Reply = reply::Scalar<crate::FilterMode>;

    #[inline]
    fn key(&self) -> u32 {
        0x1154
    }
}

/// `CL_SAMPLER_PROPERTIES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_PROPERTIES>
///
/// The result in C is `cl_sampler_properties[]`.
#[doc(alias = "CL_SAMPLER_PROPERTIES")]
pub struct Properties;

unsafe impl info::Key<Family> for Properties {
    type Reply = reply::Array<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x1158
    }
}
