// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetMemAllocInfoINTEL`, from `cl_intel_unified_shared_memory`.
//!
//! <https://registry.khronos.org/OpenCL/>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetMemAllocInfoINTEL`.
#[doc(alias = "clGetMemAllocInfoINTEL")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = (raw::cl_context, *const std::ffi::c_void);
    type Table = crate::ext::IntelUnifiedSharedMemory;
    type Value = Value;
    const COMMAND: &str = "clGetMemAllocInfoINTEL";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_mem_alloc_info_intel(
                    target.0,
                    target.1,
                    crate::MemInfoIntel(call.key as _),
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
                0x4195 => {
                    <reply::Scalar<crate::MemAllocFlagsIntel>>::read(query)
                        .map(Value::MemAllocFlagsIntel)
                }
                0x419A => {
                    <reply::Scalar<crate::UnifiedSharedMemoryTypeIntel>>::read(query)
                        .map(Value::UnifiedSharedMemoryTypeIntel)
                }
                0x419B | 0x419D => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }
                0x419E => <reply::Scalar<u32>>::read(query).map(Value::U32),
                0x419C => <reply::Scalar<usize>>::read(query).map(Value::Usize),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::MemInfoIntel {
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
    /// The result for a key such as `CL_MEM_ALLOC_BASE_PTR_INTEL`.
    Address(crate::info::Address),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_MEM_ALLOC_FLAGS_INTEL`.
    MemAllocFlagsIntel(crate::MemAllocFlagsIntel),
    /// The result for a key such as `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`.
    U32(u32),
    /// The result for a key such as `CL_MEM_ALLOC_TYPE_INTEL`.
    UnifiedSharedMemoryTypeIntel(crate::UnifiedSharedMemoryTypeIntel),
    /// The result for a key such as `CL_MEM_ALLOC_SIZE_INTEL`.
    Usize(usize),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Address(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            Self::MemAllocFlagsIntel(value) => value.to_plain(),
            Self::U32(value) => value.to_plain(),
            Self::UnifiedSharedMemoryTypeIntel(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::MemInfoIntel>] = &[
    support::key_info(
        crate::MemInfoIntel(0x4195),
        "CL_MEM_ALLOC_FLAGS_INTEL",
        BY_cl_intel_unified_shared_memory,
    ),
    support::key_info(
        crate::MemInfoIntel(0x419A),
        "CL_MEM_ALLOC_TYPE_INTEL",
        BY_cl_intel_unified_shared_memory,
    ),
    support::key_info(
        crate::MemInfoIntel(0x419B),
        "CL_MEM_ALLOC_BASE_PTR_INTEL",
        BY_cl_intel_unified_shared_memory,
    ),
    support::key_info(
        crate::MemInfoIntel(0x419C),
        "CL_MEM_ALLOC_SIZE_INTEL",
        BY_cl_intel_unified_shared_memory,
    ),
    support::key_info(
        crate::MemInfoIntel(0x419D),
        "CL_MEM_ALLOC_DEVICE_INTEL",
        BY_cl_intel_unified_shared_memory,
    ),
    support::key_info(
        crate::MemInfoIntel(0x419E),
        "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL",
        BY_cl_intel_mem_alloc_buffer_location,
    ),
];
const BY_cl_intel_mem_alloc_buffer_location: &[Provider] = &[
    Provider::Extension("cl_intel_mem_alloc_buffer_location"),
];
const BY_cl_intel_unified_shared_memory: &[Provider] = &[
    Provider::Extension("cl_intel_unified_shared_memory"),
];

/// `CL_MEM_ALLOC_FLAGS_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_mem_alloc_flags_intel`.
#[doc(alias = "CL_MEM_ALLOC_FLAGS_INTEL")]
pub struct Flags;

unsafe impl info::Key<Family> for Flags {
    type Reply = reply::Scalar<crate::MemAllocFlagsIntel>;

    #[inline]
    fn key(&self) -> u32 {
        0x4195
    }
}

/// `CL_MEM_ALLOC_TYPE_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_unified_shared_memory_type_intel`.
#[doc(alias = "CL_MEM_ALLOC_TYPE_INTEL")]
pub struct Type;

unsafe impl info::Key<Family> for Type {
    type Reply = reply::Scalar<crate::UnifiedSharedMemoryTypeIntel>;

    #[inline]
    fn key(&self) -> u32 {
        0x419A
    }
}

/// `CL_MEM_ALLOC_BASE_PTR_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `void*`.
#[doc(alias = "CL_MEM_ALLOC_BASE_PTR_INTEL")]
pub struct BasePtr;

unsafe impl info::Key<Family> for BasePtr {
    type Reply = reply::Scalar<*mut std::ffi::c_void>;

    #[inline]
    fn key(&self) -> u32 {
        0x419B
    }
}

/// `CL_MEM_ALLOC_SIZE_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_MEM_ALLOC_SIZE_INTEL")]
pub struct Size;

unsafe impl info::Key<Family> for Size {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x419C
    }
}

/// `CL_MEM_ALLOC_DEVICE_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_device_id`.
#[doc(alias = "CL_MEM_ALLOC_DEVICE_INTEL")]
pub struct Device;

unsafe impl info::Key<Family> for Device {
    type Reply = reply::Handle<raw::cl_device_id>;

    #[inline]
    fn key(&self) -> u32 {
        0x419D
    }
}

/// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`, from `cl_intel_mem_alloc_buffer_location`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
pub struct BufferLocation;

unsafe impl info::Key<Family> for BufferLocation {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x419E
    }
}
