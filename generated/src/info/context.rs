// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetContextInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetContextInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetContextInfo`.
#[doc(alias = "clGetContextInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_context;
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetContextInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_context_info(
                    target,
                    crate::ContextInfo(call.key as _),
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
                0x1081 => {
                    <reply::Array<crate::info::Address>>::read(query)
                        .map(Value::AddressList)
                }
                0x1082 => <reply::Array<isize>>::read(query).map(Value::IsizeList),
                0x402C | 0x402D => <reply::Bool>::read(query).map(Value::Bool),
                0x1080 | 0x1083 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::ContextInfo {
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
    /// The result for a key such as `CL_CONTEXT_DEVICES`.
    AddressList(Vec<crate::info::Address>),
    /// The result for a key such as `CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR`.
    Bool(bool),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_CONTEXT_PROPERTIES`.
    IsizeList(Vec<isize>),
    /// The result for a key such as `CL_CONTEXT_REFERENCE_COUNT`.
    U32(u32),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::AddressList(value) => value.to_plain(),
            Self::Bool(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::ContextInfo>] = &[
    support::key_info(
        crate::ContextInfo(0x1080),
        "CL_CONTEXT_REFERENCE_COUNT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ContextInfo(0x1081),
        "CL_CONTEXT_DEVICES",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ContextInfo(0x1082),
        "CL_CONTEXT_PROPERTIES",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::ContextInfo(0x1083),
        "CL_CONTEXT_NUM_DEVICES",
        BY_CL_VERSION_1_1,
    ),
    support::key_info(
        crate::ContextInfo(0x402C),
        "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR",
        BY_cl_khr_d3d10_sharing,
    ),
    support::key_info(
        crate::ContextInfo(0x402D),
        "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR",
        BY_cl_khr_d3d11_sharing,
    ),
];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_1_1: &[Provider] = &[Provider::Core(crate::Version::V1_1)];
const BY_cl_khr_d3d10_sharing: &[Provider] = &[
    Provider::Extension("cl_khr_d3d10_sharing"),
];
const BY_cl_khr_d3d11_sharing: &[Provider] = &[
    Provider::Extension("cl_khr_d3d11_sharing"),
];

/// `CL_CONTEXT_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_REFERENCE_COUNT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_CONTEXT_REFERENCE_COUNT")]
pub struct ReferenceCount;

unsafe impl info::Key<Family> for ReferenceCount {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1080
    }
}

/// `CL_CONTEXT_DEVICES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_DEVICES>
///
/// The result in C is `cl_device_id[]`.
#[doc(alias = "CL_CONTEXT_DEVICES")]
pub struct Devices;

unsafe impl info::Key<Family> for Devices {
    type Reply = reply::Handles<raw::cl_device_id>;

    #[inline]
    fn key(&self) -> u32 {
        0x1081
    }
}

/// `CL_CONTEXT_PROPERTIES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_PROPERTIES>
///
/// The result in C is `cl_context_properties[]`.
#[doc(alias = "CL_CONTEXT_PROPERTIES")]
pub struct Properties;

unsafe impl info::Key<Family> for Properties {
    type Reply = reply::Array<isize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1082
    }
}

/// `CL_CONTEXT_NUM_DEVICES`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_NUM_DEVICES>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_CONTEXT_NUM_DEVICES")]
pub struct NumDevices;

unsafe impl info::Key<Family> for NumDevices {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1083
    }
}

/// `CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR")]
pub struct D3d10PreferSharedResourcesKhr;

unsafe impl info::Key<Family> for D3d10PreferSharedResourcesKhr {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x402C
    }
}

/// `CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR")]
pub struct D3d11PreferSharedResourcesKhr;

unsafe impl info::Key<Family> for D3d11PreferSharedResourcesKhr {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x402D
    }
}
