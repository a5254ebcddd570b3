// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetSemaphoreInfoKHR`, from `cl_khr_semaphore`.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSemaphoreInfoKHR>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetSemaphoreInfoKHR`.
#[doc(alias = "clGetSemaphoreInfoKHR")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_semaphore_khr;
    type Table = crate::ext::KhrSemaphore;
    type Value = Value;
    const COMMAND: &str = "clGetSemaphoreInfoKHR";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_semaphore_info_khr(
                    target,
                    crate::SemaphoreInfoKhr(call.key as _),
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
                0x203F => {
                    <reply::Array<crate::ExternalSemaphoreHandleTypeKhr>>::read(query)
                        .map(Value::ExternalSemaphoreHandleTypeKhrList)
                }
                0x2053 => {
                    <reply::Array<crate::info::Address>>::read(query)
                        .map(Value::AddressList)
                }
                0x203B => <reply::Array<u64>>::read(query).map(Value::U64List),
                0x2054 => <reply::Bool>::read(query).map(Value::Bool),
                0x203D => {
                    <reply::Scalar<crate::SemaphoreTypeKhr>>::read(query)
                        .map(Value::SemaphoreTypeKhr)
                }
                0x2039 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }
                0x203A => <reply::Scalar<u32>>::read(query).map(Value::U32),
                0x203C => <reply::Scalar<u64>>::read(query).map(Value::U64),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::SemaphoreInfoKhr {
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
    /// The result for a key such as `CL_SEMAPHORE_CONTEXT_KHR`.
    Address(crate::info::Address),
    /// The result for a key such as `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`.
    AddressList(Vec<crate::info::Address>),
    /// The result for a key such as `CL_SEMAPHORE_EXPORTABLE_KHR`.
    Bool(bool),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`.
    ExternalSemaphoreHandleTypeKhrList(Vec<crate::ExternalSemaphoreHandleTypeKhr>),
    /// The result for a key such as `CL_SEMAPHORE_TYPE_KHR`.
    SemaphoreTypeKhr(crate::SemaphoreTypeKhr),
    /// The result for a key such as `CL_SEMAPHORE_REFERENCE_COUNT_KHR`.
    U32(u32),
    /// The result for a key such as `CL_SEMAPHORE_PAYLOAD_KHR`.
    U64(u64),
    /// The result for a key such as `CL_SEMAPHORE_PROPERTIES_KHR`.
    U64List(Vec<u64>),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Address(value) => value.to_plain(),
            Self::AddressList(value) => value.to_plain(),
            Self::Bool(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            Self::ExternalSemaphoreHandleTypeKhrList(value) => value.to_plain(),
            Self::SemaphoreTypeKhr(value) => value.to_plain(),
            Self::U32(value) => value.to_plain(),
            Self::U64(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::SemaphoreInfoKhr>] = &[
    support::key_info(
        crate::SemaphoreInfoKhr(0x2039),
        "CL_SEMAPHORE_CONTEXT_KHR",
        BY_cl_khr_semaphore,
    ),
    support::key_info(
        crate::SemaphoreInfoKhr(0x203A),
        "CL_SEMAPHORE_REFERENCE_COUNT_KHR",
        BY_cl_khr_semaphore,
    ),
    support::key_info(
        crate::SemaphoreInfoKhr(0x203B),
        "CL_SEMAPHORE_PROPERTIES_KHR",
        BY_cl_khr_semaphore,
    ),
    support::key_info(
        crate::SemaphoreInfoKhr(0x203C),
        "CL_SEMAPHORE_PAYLOAD_KHR",
        BY_cl_khr_semaphore,
    ),
    support::key_info(
        crate::SemaphoreInfoKhr(0x203D),
        "CL_SEMAPHORE_TYPE_KHR",
        BY_cl_khr_semaphore,
    ),
    support::key_info(
        crate::SemaphoreInfoKhr(0x203F),
        "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        BY_cl_khr_external_semaphore,
    ),
    support::key_info(
        crate::SemaphoreInfoKhr(0x2053),
        "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR",
        BY_cl_khr_semaphore,
    ),
    support::key_info(
        crate::SemaphoreInfoKhr(0x2054),
        "CL_SEMAPHORE_EXPORTABLE_KHR",
        BY_cl_khr_external_semaphore,
    ),
];
const BY_cl_khr_external_semaphore: &[Provider] = &[
    Provider::Extension("cl_khr_external_semaphore"),
];
const BY_cl_khr_semaphore: &[Provider] = &[Provider::Extension("cl_khr_semaphore")];

/// `CL_SEMAPHORE_CONTEXT_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_CONTEXT_KHR>
///
/// The result in C is `cl_context`.
#[doc(alias = "CL_SEMAPHORE_CONTEXT_KHR")]
pub struct Context;

unsafe impl info::Key<Family> for Context {
    type Reply = reply::Handle<raw::cl_context>;

    #[inline]
    fn key(&self) -> u32 {
        0x2039
    }
}

/// `CL_SEMAPHORE_REFERENCE_COUNT_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_REFERENCE_COUNT_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_SEMAPHORE_REFERENCE_COUNT_KHR")]
pub struct ReferenceCount;

unsafe impl info::Key<Family> for ReferenceCount {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x203A
    }
}

/// `CL_SEMAPHORE_PROPERTIES_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_PROPERTIES_KHR>
///
/// The result in C is `cl_semaphore_properties_khr[]`.
#[doc(alias = "CL_SEMAPHORE_PROPERTIES_KHR")]
pub struct Properties;

unsafe impl info::Key<Family> for Properties {
    type Reply = reply::Array<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x203B
    }
}

/// `CL_SEMAPHORE_PAYLOAD_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_PAYLOAD_KHR>
///
/// The result in C is `cl_semaphore_payload_khr`.
#[doc(alias = "CL_SEMAPHORE_PAYLOAD_KHR")]
pub struct Payload;

unsafe impl info::Key<Family> for Payload {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x203C
    }
}

/// `CL_SEMAPHORE_TYPE_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_TYPE_KHR>
///
/// The result in C is `cl_semaphore_type_khr`.
#[doc(alias = "CL_SEMAPHORE_TYPE_KHR")]
pub struct Type;

unsafe impl info::Key<Family> for Type {
    type Reply = reply::Scalar<crate::SemaphoreTypeKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x203D
    }
}

/// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
///
/// The result in C is `cl_external_semaphore_handle_type_khr[]`.
#[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
pub struct ExportHandleTypes;

unsafe impl info::Key<Family> for ExportHandleTypes {
    type Reply = reply::Array<crate::ExternalSemaphoreHandleTypeKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x203F
    }
}

/// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR>
///
/// The result in C is `cl_device_id[]`.
#[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
pub struct DeviceHandleList;

unsafe impl info::Key<Family> for DeviceHandleList {
    type Reply = reply::Handles<raw::cl_device_id>;

    #[inline]
    fn key(&self) -> u32 {
        0x2053
    }
}

/// `CL_SEMAPHORE_EXPORTABLE_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORTABLE_KHR>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_SEMAPHORE_EXPORTABLE_KHR")]
pub struct Exportable;

unsafe impl info::Key<Family> for Exportable {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x2054
    }
}
