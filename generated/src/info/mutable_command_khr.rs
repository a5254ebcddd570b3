// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetMutableCommandInfoKHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetMutableCommandInfoKHR>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetMutableCommandInfoKHR`.
#[doc(alias = "clGetMutableCommandInfoKHR")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_mutable_command_khr;
    type Table = crate::ext::KhrCommandBufferMutableDispatch;
    type Value = Value;
    const COMMAND: &str = "clGetMutableCommandInfoKHR";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_mutable_command_info_khr(
                    target,
                    crate::MutableCommandInfoKhr(call.key as _),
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
                0x12A2 => <reply::Array<u64>>::read(query).map(Value::U64List),
                #[cfg(feature = "experimental")]
                0x12A5 | 0x12A6 | 0x12A7 => {
                    <reply::Array<usize>>::read(query).map(Value::UsizeList)
                }

                #[cfg(feature = "experimental")]
                0x12AD => {
                    <reply::Scalar<crate::CommandType>>::read(query)
                        .map(Value::CommandType)
                }

                #[cfg(feature = "experimental")]
                0x12A0 | 0x12A1 | 0x12A3 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }

                #[cfg(feature = "experimental")]
                0x12A4 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::MutableCommandInfoKhr {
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
    /// The result for a key such as `CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR`.
    #[cfg(feature = "experimental")]
    Address(crate::info::Address),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR`.
    #[cfg(feature = "experimental")]
    CommandType(crate::CommandType),
    /// The result for a key such as `CL_MUTABLE_DISPATCH_DIMENSIONS_KHR`.
    #[cfg(feature = "experimental")]
    U32(u32),
    /// The result for a key such as `CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR`.
    #[cfg(feature = "experimental")]
    U64List(Vec<u64>),
    /// The result for a key such as `CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR`.
    #[cfg(feature = "experimental")]
    UsizeList(Vec<usize>),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            #[cfg(feature = "experimental")]
            Self::Address(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::CommandType(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::U32(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::U64List(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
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
pub const KEYS: &[info::KeyInfo<crate::MutableCommandInfoKhr>] = &[
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::MutableCommandInfoKhr(0x12A0),
        "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR",
        BY_cl_khr_command_buffer_mutable_dispatch,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::MutableCommandInfoKhr(0x12A1),
        "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR",
        BY_cl_khr_command_buffer_mutable_dispatch,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::MutableCommandInfoKhr(0x12A2),
        "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR",
        BY_cl_khr_command_buffer_mutable_dispatch,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::MutableCommandInfoKhr(0x12A3),
        "CL_MUTABLE_DISPATCH_KERNEL_KHR",
        BY_cl_khr_command_buffer_mutable_dispatch,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::MutableCommandInfoKhr(0x12A4),
        "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR",
        BY_cl_khr_command_buffer_mutable_dispatch,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::MutableCommandInfoKhr(0x12A5),
        "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR",
        BY_cl_khr_command_buffer_mutable_dispatch,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::MutableCommandInfoKhr(0x12A6),
        "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR",
        BY_cl_khr_command_buffer_mutable_dispatch,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::MutableCommandInfoKhr(0x12A7),
        "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR",
        BY_cl_khr_command_buffer_mutable_dispatch,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::MutableCommandInfoKhr(0x12AD),
        "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR",
        BY_cl_khr_command_buffer_mutable_dispatch,
    ),
];

#[cfg(feature = "experimental")]
const BY_cl_khr_command_buffer_mutable_dispatch: &[Provider] = &[
    Provider::Extension("cl_khr_command_buffer_mutable_dispatch"),
];

/// `CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR>
///
/// The result in C is `cl_command_queue`.
#[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR")]
#[cfg(feature = "experimental")]
pub struct CommandQueue;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for CommandQueue {
    type Reply = reply::Handle<raw::cl_command_queue>;

    #[inline]
    fn key(&self) -> u32 {
        0x12A0
    }
}

/// `CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR>
///
/// The result in C is `cl_command_buffer_khr`.
#[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR")]
#[cfg(feature = "experimental")]
pub struct CommandBuffer;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for CommandBuffer {
    type Reply = reply::Handle<raw::cl_command_buffer_khr>;

    #[inline]
    fn key(&self) -> u32 {
        0x12A1
    }
}

/// `CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR>
///
/// The result in C is `cl_command_properties_khr[]`.
#[doc(alias = "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR")]
#[cfg(feature = "experimental")]
pub struct PropertiesArray;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for PropertiesArray {
    type Reply = reply::Array<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x12A2
    }
}

/// `CL_MUTABLE_DISPATCH_KERNEL_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_KERNEL_KHR>
///
/// The result in C is `cl_kernel`.
#[doc(alias = "CL_MUTABLE_DISPATCH_KERNEL_KHR")]
#[cfg(feature = "experimental")]
pub struct DispatchKernel;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for DispatchKernel {
    type Reply = reply::Handle<raw::cl_kernel>;

    #[inline]
    fn key(&self) -> u32 {
        0x12A3
    }
}

/// `CL_MUTABLE_DISPATCH_DIMENSIONS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_DIMENSIONS_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR")]
#[cfg(feature = "experimental")]
pub struct DispatchDimensions;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for DispatchDimensions {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x12A4
    }
}

/// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR>
///
/// The result in C is `size_t[]`.
#[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR")]
#[cfg(feature = "experimental")]
pub struct DispatchGlobalWorkOffset;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for DispatchGlobalWorkOffset {
    type Reply = reply::Array<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x12A5
    }
}

/// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR>
///
/// The result in C is `size_t[]`.
#[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR")]
#[cfg(feature = "experimental")]
pub struct DispatchGlobalWorkSize;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for DispatchGlobalWorkSize {
    type Reply = reply::Array<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x12A6
    }
}

/// `CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR>
///
/// The result in C is `size_t[]`.
#[doc(alias = "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR")]
#[cfg(feature = "experimental")]
pub struct DispatchLocalWorkSize;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for DispatchLocalWorkSize {
    type Reply = reply::Array<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x12A7
    }
}

/// `CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR>
///
/// The result in C is `cl_command_type`.
#[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR")]
#[cfg(feature = "experimental")]
pub struct CommandType;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for CommandType {
    type Reply = reply::Scalar<crate::CommandType>;

    #[inline]
    fn key(&self) -> u32 {
        0x12AD
    }
}
