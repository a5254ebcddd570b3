// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetSVMPointerInfoKHR`, from `cl_khr_unified_svm` (experimental).
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSVMPointerInfoKHR>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetSVMPointerInfoKHR`.
#[doc(alias = "clGetSVMPointerInfoKHR")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = (raw::cl_context, raw::cl_device_id, *const std::ffi::c_void);
    type Table = crate::ext::KhrUnifiedSvm;
    type Value = Value;
    const COMMAND: &str = "clGetSVMPointerInfoKHR";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_svm_pointer_info_khr(
                    target.0,
                    target.1,
                    target.2,
                    crate::SvmPointerInfoKhr(call.key as _),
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
                0x208A => <reply::Array<u64>>::read(query).map(Value::U64List),
                #[cfg(feature = "experimental")]
                0x208B => {
                    <reply::Scalar<crate::SvmAllocAccessFlagsKhr>>::read(query)
                        .map(Value::SvmAllocAccessFlagsKhr)
                }

                #[cfg(feature = "experimental")]
                0x2089 => {
                    <reply::Scalar<crate::SvmCapabilitiesKhr>>::read(query)
                        .map(Value::SvmCapabilitiesKhr)
                }

                #[cfg(feature = "experimental")]
                0x419B | 0x419D => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }

                #[cfg(feature = "experimental")]
                0x2088 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                #[cfg(feature = "experimental")]
                0x419C => <reply::Scalar<usize>>::read(query).map(Value::Usize),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::SvmPointerInfoKhr {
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
    /// The result for a key such as `CL_SVM_INFO_BASE_PTR_KHR`.
    #[cfg(feature = "experimental")]
    Address(crate::info::Address),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_SVM_INFO_ACCESS_FLAGS_KHR`.
    #[cfg(feature = "experimental")]
    SvmAllocAccessFlagsKhr(crate::SvmAllocAccessFlagsKhr),
    /// The result for a key such as `CL_SVM_INFO_CAPABILITIES_KHR`.
    #[cfg(feature = "experimental")]
    SvmCapabilitiesKhr(crate::SvmCapabilitiesKhr),
    /// The result for a key such as `CL_SVM_INFO_TYPE_INDEX_KHR`.
    #[cfg(feature = "experimental")]
    U32(u32),
    /// The result for a key such as `CL_SVM_INFO_PROPERTIES_KHR`.
    #[cfg(feature = "experimental")]
    U64List(Vec<u64>),
    /// The result for a key such as `CL_SVM_INFO_SIZE_KHR`.
    #[cfg(feature = "experimental")]
    Usize(usize),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            #[cfg(feature = "experimental")]
            Self::Address(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::SvmAllocAccessFlagsKhr(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::SvmCapabilitiesKhr(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::U32(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::U64List(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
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
pub const KEYS: &[info::KeyInfo<crate::SvmPointerInfoKhr>] = &[
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::SvmPointerInfoKhr(0x2088),
        "CL_SVM_INFO_TYPE_INDEX_KHR",
        BY_cl_khr_unified_svm,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::SvmPointerInfoKhr(0x2089),
        "CL_SVM_INFO_CAPABILITIES_KHR",
        BY_cl_khr_unified_svm,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::SvmPointerInfoKhr(0x208A),
        "CL_SVM_INFO_PROPERTIES_KHR",
        BY_cl_khr_unified_svm,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::SvmPointerInfoKhr(0x208B),
        "CL_SVM_INFO_ACCESS_FLAGS_KHR",
        BY_cl_khr_unified_svm,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::SvmPointerInfoKhr(0x419B),
        "CL_SVM_INFO_BASE_PTR_KHR",
        BY_cl_khr_unified_svm,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::SvmPointerInfoKhr(0x419C),
        "CL_SVM_INFO_SIZE_KHR",
        BY_cl_khr_unified_svm,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::SvmPointerInfoKhr(0x419D),
        "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR",
        BY_cl_khr_unified_svm,
    ),
];

#[cfg(feature = "experimental")]
const BY_cl_khr_unified_svm: &[Provider] = &[Provider::Extension("cl_khr_unified_svm")];

/// `CL_SVM_INFO_TYPE_INDEX_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_TYPE_INDEX_KHR>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_SVM_INFO_TYPE_INDEX_KHR")]
#[cfg(feature = "experimental")]
pub struct TypeIndex;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for TypeIndex {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x2088
    }
}

/// `CL_SVM_INFO_CAPABILITIES_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_CAPABILITIES_KHR>
///
/// The result in C is `cl_svm_capabilities_khr`.
#[doc(alias = "CL_SVM_INFO_CAPABILITIES_KHR")]
#[cfg(feature = "experimental")]
pub struct Capabilities;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for Capabilities {
    type Reply = reply::Scalar<crate::SvmCapabilitiesKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x2089
    }
}

/// `CL_SVM_INFO_PROPERTIES_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_PROPERTIES_KHR>
///
/// The result in C is `cl_svm_alloc_properties_khr[]`.
#[doc(alias = "CL_SVM_INFO_PROPERTIES_KHR")]
#[cfg(feature = "experimental")]
pub struct Properties;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for Properties {
    type Reply = reply::Array<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x208A
    }
}

/// `CL_SVM_INFO_ACCESS_FLAGS_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_ACCESS_FLAGS_KHR>
///
/// The result in C is `cl_svm_alloc_access_flags_khr`.
#[doc(alias = "CL_SVM_INFO_ACCESS_FLAGS_KHR")]
#[cfg(feature = "experimental")]
pub struct AccessFlags;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for AccessFlags {
    type Reply = reply::Scalar<crate::SvmAllocAccessFlagsKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x208B
    }
}

/// `CL_SVM_INFO_BASE_PTR_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_BASE_PTR_KHR>
///
/// The result in C is `void*`.
#[doc(alias = "CL_SVM_INFO_BASE_PTR_KHR")]
#[cfg(feature = "experimental")]
pub struct BasePtr;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for BasePtr {
    type Reply = reply::Scalar<*mut std::ffi::c_void>;

    #[inline]
    fn key(&self) -> u32 {
        0x419B
    }
}

/// `CL_SVM_INFO_SIZE_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_SIZE_KHR>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_SVM_INFO_SIZE_KHR")]
#[cfg(feature = "experimental")]
pub struct Size;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for Size {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x419C
    }
}

/// `CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR>
///
/// The result in C is `cl_device_id`.
#[doc(alias = "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR")]
#[cfg(feature = "experimental")]
pub struct AssociatedDeviceHandle;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for AssociatedDeviceHandle {
    type Reply = reply::Handle<raw::cl_device_id>;

    #[inline]
    fn key(&self) -> u32 {
        0x419D
    }
}
