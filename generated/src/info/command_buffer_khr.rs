// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetCommandBufferInfoKHR`, from `cl_khr_command_buffer` (experimental).
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetCommandBufferInfoKHR>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetCommandBufferInfoKHR`.
#[doc(alias = "clGetCommandBufferInfoKHR")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_command_buffer_khr;
    type Table = crate::ext::KhrCommandBuffer;
    type Value = Value;
    const COMMAND: &str = "clGetCommandBufferInfoKHR";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_command_buffer_info_khr(
                    target,
                    crate::CommandBufferInfoKhr(call.key as _),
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
                #[cfg(feature = "experimental")]
                0x1294 => {
                    <reply::Array<crate::info::Address>>::read(query)
                        .map(Value::AddressList)
                }

                #[cfg(feature = "experimental")]
                0x1298 => <reply::Array<u64>>::read(query).map(Value::U64List),
                #[cfg(feature = "experimental")]
                0x1297 => {
                    <reply::Scalar<crate::CommandBufferStateKhr>>::read(query)
                        .map(Value::CommandBufferStateKhr)
                }

                #[cfg(feature = "experimental")]
                0x1299 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }

                #[cfg(feature = "experimental")]
                0x1295 | 0x1296 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::CommandBufferInfoKhr {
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
    /// The result for a key such as `CL_COMMAND_BUFFER_CONTEXT_KHR`.
    #[cfg(feature = "experimental")]
    Address(crate::info::Address),
    /// The result for a key such as `CL_COMMAND_BUFFER_QUEUES_KHR`.
    #[cfg(feature = "experimental")]
    AddressList(Vec<crate::info::Address>),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_COMMAND_BUFFER_STATE_KHR`.
    #[cfg(feature = "experimental")]
    CommandBufferStateKhr(crate::CommandBufferStateKhr),
    /// The result for a key such as `CL_COMMAND_BUFFER_NUM_QUEUES_KHR`.
    #[cfg(feature = "experimental")]
    U32(u32),
    /// The result for a key such as `CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR`.
    #[cfg(feature = "experimental")]
    U64List(Vec<u64>),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            #[cfg(feature = "experimental")]
            Self::Address(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::AddressList(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::CommandBufferStateKhr(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::U32(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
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
pub const KEYS: &[info::KeyInfo<crate::CommandBufferInfoKhr>] = &[
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::CommandBufferInfoKhr(0x1294),
        "CL_COMMAND_BUFFER_QUEUES_KHR",
        BY_cl_khr_command_buffer,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::CommandBufferInfoKhr(0x1295),
        "CL_COMMAND_BUFFER_NUM_QUEUES_KHR",
        BY_cl_khr_command_buffer,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::CommandBufferInfoKhr(0x1296),
        "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR",
        BY_cl_khr_command_buffer,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::CommandBufferInfoKhr(0x1297),
        "CL_COMMAND_BUFFER_STATE_KHR",
        BY_cl_khr_command_buffer,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::CommandBufferInfoKhr(0x1298),
        "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR",
        BY_cl_khr_command_buffer,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::CommandBufferInfoKhr(0x1299),
        "CL_COMMAND_BUFFER_CONTEXT_KHR",
        BY_cl_khr_command_buffer,
    ),
];

#[cfg(feature = "experimental")]
const BY_cl_khr_command_buffer: &[Provider] = &[
    Provider::Extension("cl_khr_command_buffer"),
];

/// `CL_COMMAND_BUFFER_QUEUES_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_QUEUES_KHR>
///
/// The result in C is `cl_command_queue[]`.
#[doc(alias = "CL_COMMAND_BUFFER_QUEUES_KHR")]
#[cfg(feature = "experimental")]
pub struct Queues;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for Queues {
    type Reply = reply::Handles<raw::cl_command_queue>;

    #[inline]
    fn key(&self) -> u32 {
        0x1294
    }
}

/// `CL_COMMAND_BUFFER_NUM_QUEUES_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_NUM_QUEUES_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_COMMAND_BUFFER_NUM_QUEUES_KHR")]
#[cfg(feature = "experimental")]
pub struct NumQueues;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for NumQueues {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1295
    }
}

/// `CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR")]
#[cfg(feature = "experimental")]
pub struct ReferenceCount;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for ReferenceCount {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1296
    }
}

/// `CL_COMMAND_BUFFER_STATE_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_KHR>
///
/// The result in C is `cl_command_buffer_state_khr`.
#[doc(alias = "CL_COMMAND_BUFFER_STATE_KHR")]
#[cfg(feature = "experimental")]
pub struct State;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for State {
    type Reply = reply::Scalar<crate::CommandBufferStateKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x1297
    }
}

/// `CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR>
///
/// The result in C is `cl_command_buffer_properties_khr[]`.
#[doc(alias = "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR")]
#[cfg(feature = "experimental")]
pub struct PropertiesArray;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for PropertiesArray {
    type Reply = reply::Array<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x1298
    }
}

/// `CL_COMMAND_BUFFER_CONTEXT_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CONTEXT_KHR>
///
/// The result in C is `cl_context`.
#[doc(alias = "CL_COMMAND_BUFFER_CONTEXT_KHR")]
#[cfg(feature = "experimental")]
pub struct Context;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for Context {
    type Reply = reply::Handle<raw::cl_context>;

    #[inline]
    fn key(&self) -> u32 {
        0x1299
    }
}
