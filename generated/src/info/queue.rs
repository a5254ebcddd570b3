// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetCommandQueueInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetCommandQueueInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetCommandQueueInfo`.
#[doc(alias = "clGetCommandQueueInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_command_queue;
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetCommandQueueInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_command_queue_info(
                    target,
                    crate::CommandQueueInfo(call.key as _),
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
                0x1098 => <reply::Array<u64>>::read(query).map(Value::U64List),
                0x1093 => {
                    <reply::Scalar<crate::CommandQueueProperties>>::read(query)
                        .map(Value::CommandQueueProperties)
                }
                0x1090 | 0x1091 | 0x1095 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }
                0x1092 | 0x1094 | 0x418C | 0x418D => {
                    <reply::Scalar<u32>>::read(query).map(Value::U32)
                }
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::CommandQueueInfo {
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
    /// The result for a key such as `CL_QUEUE_CONTEXT`.
    Address(crate::info::Address),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_QUEUE_PROPERTIES`.
    CommandQueueProperties(crate::CommandQueueProperties),
    /// The result for a key such as `CL_QUEUE_REFERENCE_COUNT`.
    U32(u32),
    /// The result for a key such as `CL_QUEUE_PROPERTIES_ARRAY`.
    U64List(Vec<u64>),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Address(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            Self::CommandQueueProperties(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::CommandQueueInfo>] = &[
    support::key_info(
        crate::CommandQueueInfo(0x1090),
        "CL_QUEUE_CONTEXT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::CommandQueueInfo(0x1091),
        "CL_QUEUE_DEVICE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::CommandQueueInfo(0x1092),
        "CL_QUEUE_REFERENCE_COUNT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::CommandQueueInfo(0x1093),
        "CL_QUEUE_PROPERTIES",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::CommandQueueInfo(0x1094),
        "CL_QUEUE_SIZE",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(
        crate::CommandQueueInfo(0x1095),
        "CL_QUEUE_DEVICE_DEFAULT",
        BY_CL_VERSION_2_1,
    ),
    support::key_info(
        crate::CommandQueueInfo(0x1098),
        "CL_QUEUE_PROPERTIES_ARRAY",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::CommandQueueInfo(0x418C),
        "CL_QUEUE_FAMILY_INTEL",
        BY_cl_intel_command_queue_families,
    ),
    support::key_info(
        crate::CommandQueueInfo(0x418D),
        "CL_QUEUE_INDEX_INTEL",
        BY_cl_intel_command_queue_families,
    ),
];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_2_0: &[Provider] = &[Provider::Core(crate::Version::V2_0)];
const BY_CL_VERSION_2_1: &[Provider] = &[Provider::Core(crate::Version::V2_1)];
const BY_CL_VERSION_3_0: &[Provider] = &[Provider::Core(crate::Version::V3_0)];
const BY_cl_intel_command_queue_families: &[Provider] = &[
    Provider::Extension("cl_intel_command_queue_families"),
];

/// `CL_QUEUE_CONTEXT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_CONTEXT>
///
/// The result in C is `cl_context`.
#[doc(alias = "CL_QUEUE_CONTEXT")]
pub struct Context;

unsafe impl info::Key<Family> for Context {
    type Reply = reply::Handle<raw::cl_context>;

    #[inline]
    fn key(&self) -> u32 {
        0x1090
    }
}

/// `CL_QUEUE_DEVICE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_DEVICE>
///
/// The result in C is `cl_device_id`.
#[doc(alias = "CL_QUEUE_DEVICE")]
pub struct Device;

unsafe impl info::Key<Family> for Device {
    type Reply = reply::Handle<raw::cl_device_id>;

    #[inline]
    fn key(&self) -> u32 {
        0x1091
    }
}

/// `CL_QUEUE_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_REFERENCE_COUNT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_QUEUE_REFERENCE_COUNT")]
pub struct ReferenceCount;

unsafe impl info::Key<Family> for ReferenceCount {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1092
    }
}

/// `CL_QUEUE_PROPERTIES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROPERTIES>
///
/// The result in C is `cl_command_queue_properties`.
#[doc(alias = "CL_QUEUE_PROPERTIES")]
pub struct Properties;

unsafe impl info::Key<Family> for Properties {
    type Reply = reply::Scalar<crate::CommandQueueProperties>;

    #[inline]
    fn key(&self) -> u32 {
        0x1093
    }
}

/// `CL_QUEUE_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_SIZE>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_QUEUE_SIZE")]
pub struct Size;

unsafe impl info::Key<Family> for Size {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1094
    }
}

/// `CL_QUEUE_DEVICE_DEFAULT`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_DEVICE_DEFAULT>
///
/// The result in C is `cl_command_queue`.
#[doc(alias = "CL_QUEUE_DEVICE_DEFAULT")]
pub struct DeviceDefault;

unsafe impl info::Key<Family> for DeviceDefault {
    type Reply = reply::Handle<raw::cl_command_queue>;

    #[inline]
    fn key(&self) -> u32 {
        0x1095
    }
}

/// `CL_QUEUE_PROPERTIES_ARRAY`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROPERTIES_ARRAY>
///
/// The result in C is `cl_queue_properties[]`.
#[doc(alias = "CL_QUEUE_PROPERTIES_ARRAY")]
pub struct PropertiesArray;

unsafe impl info::Key<Family> for PropertiesArray {
    type Reply = reply::Array<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x1098
    }
}

/// `CL_QUEUE_FAMILY_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_QUEUE_FAMILY_INTEL")]
pub struct FamilyIntel;

unsafe impl info::Key<Family> for FamilyIntel {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x418C
    }
}

/// `CL_QUEUE_INDEX_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_QUEUE_INDEX_INTEL")]
pub struct IndexIntel;

unsafe impl info::Key<Family> for IndexIntel {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x418D
    }
}
