// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetPlatformInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetPlatformInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetPlatformInfo`.
#[doc(alias = "clGetPlatformInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_platform_id;
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetPlatformInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_platform_info(
                    target,
                    crate::PlatformInfo(call.key as _),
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
                0x2044 => {
                    <reply::Array<crate::ExternalMemoryHandleTypeKhr>>::read(query)
                        .map(Value::ExternalMemoryHandleTypeKhrList)
                }
                0x2037 | 0x2038 => {
                    <reply::Array<crate::ExternalSemaphoreHandleTypeKhr>>::read(query)
                        .map(Value::ExternalSemaphoreHandleTypeKhrList)
                }
                0x2036 => {
                    <reply::Array<crate::SemaphoreTypeKhr>>::read(query)
                        .map(Value::SemaphoreTypeKhrList)
                }
                0x907 => {
                    <reply::Array<crate::record::NameVersion>>::read(query)
                        .map(Value::NameVersionList)
                }
                0x921 => <reply::Bool>::read(query).map(Value::Bool),
                0x906 => <reply::Scalar<crate::Version>>::read(query).map(Value::Version),
                0x905 => <reply::Scalar<u64>>::read(query).map(Value::U64),
                0x900 | 0x901 | 0x902 | 0x903 | 0x904 | 0x920 => {
                    <reply::Text>::read(query).map(Value::Text)
                }

                #[cfg(feature = "experimental")]
                0x909 => {
                    <reply::Array<crate::SvmCapabilitiesKhr>>::read(query)
                        .map(Value::SvmCapabilitiesKhrList)
                }

                #[cfg(feature = "experimental")]
                0x908 => {
                    <reply::Scalar<
                        crate::PlatformCommandBufferCapabilitiesKhr,
                    >>::read(query)
                        .map(Value::PlatformCommandBufferCapabilitiesKhr)
                }
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::PlatformInfo {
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
    /// The result for a key such as `CL_PLATFORM_UNLOADABLE_KHR`.
    Bool(bool),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`.
    ExternalMemoryHandleTypeKhrList(Vec<crate::ExternalMemoryHandleTypeKhr>),
    /// The result for a key such as `CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`.
    ExternalSemaphoreHandleTypeKhrList(Vec<crate::ExternalSemaphoreHandleTypeKhr>),
    /// The result for a key such as `CL_PLATFORM_EXTENSIONS_WITH_VERSION`.
    NameVersionList(Vec<crate::record::NameVersion>),
    /// The result for a key such as `CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR`.
    #[cfg(feature = "experimental")]
    PlatformCommandBufferCapabilitiesKhr(crate::PlatformCommandBufferCapabilitiesKhr),
    /// The result for a key such as `CL_PLATFORM_SEMAPHORE_TYPES_KHR`.
    SemaphoreTypeKhrList(Vec<crate::SemaphoreTypeKhr>),
    /// The result for a key such as `CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR`.
    #[cfg(feature = "experimental")]
    SvmCapabilitiesKhrList(Vec<crate::SvmCapabilitiesKhr>),
    /// The result for a key such as `CL_PLATFORM_PROFILE`.
    Text(String),
    /// The result for a key such as `CL_PLATFORM_HOST_TIMER_RESOLUTION`.
    U64(u64),
    /// The result for a key such as `CL_PLATFORM_NUMERIC_VERSION`.
    Version(crate::Version),
    /// The result for a key such as `CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR`.
    #[deprecated = "never given: its keys give `NameVersionList`"]
    NameVersionKhrList(Vec<crate::record::NameVersionKhr>),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Bool(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            Self::ExternalMemoryHandleTypeKhrList(value) => value.to_plain(),
            Self::ExternalSemaphoreHandleTypeKhrList(value) => value.to_plain(),
            Self::NameVersionList(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::PlatformCommandBufferCapabilitiesKhr(value) => value.to_plain(),
            Self::SemaphoreTypeKhrList(value) => value.to_plain(),
            #[cfg(feature = "experimental")]
            Self::SvmCapabilitiesKhrList(value) => value.to_plain(),
            Self::Text(value) => value.to_plain(),
            Self::U64(value) => value.to_plain(),
            Self::Version(value) => value.to_plain(),
            Self::NameVersionKhrList(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::PlatformInfo>] = &[
    support::key_info(
        crate::PlatformInfo(0x900),
        "CL_PLATFORM_PROFILE",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::PlatformInfo(0x901),
        "CL_PLATFORM_VERSION",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(crate::PlatformInfo(0x902), "CL_PLATFORM_NAME", BY_CL_VERSION_1_0),
    support::key_info(
        crate::PlatformInfo(0x903),
        "CL_PLATFORM_VENDOR",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::PlatformInfo(0x904),
        "CL_PLATFORM_EXTENSIONS",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(
        crate::PlatformInfo(0x905),
        "CL_PLATFORM_HOST_TIMER_RESOLUTION",
        BY_CL_VERSION_2_1,
    ),
    support::key_info(
        crate::PlatformInfo(0x906),
        "CL_PLATFORM_NUMERIC_VERSION",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::PlatformInfo(0x906),
        "CL_PLATFORM_NUMERIC_VERSION_KHR",
        BY_cl_khr_extended_versioning,
    ),
    support::key_info(
        crate::PlatformInfo(0x907),
        "CL_PLATFORM_EXTENSIONS_WITH_VERSION",
        BY_CL_VERSION_3_0,
    ),
    support::key_info(
        crate::PlatformInfo(0x907),
        "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR",
        BY_cl_khr_extended_versioning,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::PlatformInfo(0x908),
        "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR",
        BY_cl_khr_command_buffer_multi_device,
    ),
    #[cfg(feature = "experimental")]
    support::key_info(
        crate::PlatformInfo(0x909),
        "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR",
        BY_cl_khr_unified_svm,
    ),
    support::key_info(
        crate::PlatformInfo(0x920),
        "CL_PLATFORM_ICD_SUFFIX_KHR",
        BY_cl_khr_icd,
    ),
    support::key_info(
        crate::PlatformInfo(0x921),
        "CL_PLATFORM_UNLOADABLE_KHR",
        BY_cl_khr_icd_unloadable,
    ),
    support::key_info(
        crate::PlatformInfo(0x2036),
        "CL_PLATFORM_SEMAPHORE_TYPES_KHR",
        BY_cl_khr_semaphore,
    ),
    support::key_info(
        crate::PlatformInfo(0x2037),
        "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
        BY_cl_khr_external_semaphore,
    ),
    support::key_info(
        crate::PlatformInfo(0x2038),
        "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        BY_cl_khr_external_semaphore,
    ),
    support::key_info(
        crate::PlatformInfo(0x2044),
        "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
        BY_cl_khr_external_memory,
    ),
];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_2_1: &[Provider] = &[Provider::Core(crate::Version::V2_1)];
const BY_CL_VERSION_3_0: &[Provider] = &[Provider::Core(crate::Version::V3_0)];

#[cfg(feature = "experimental")]
const BY_cl_khr_command_buffer_multi_device: &[Provider] = &[
    Provider::Extension("cl_khr_command_buffer_multi_device"),
];
const BY_cl_khr_extended_versioning: &[Provider] = &[
    Provider::Extension("cl_khr_extended_versioning"),
];
const BY_cl_khr_external_memory: &[Provider] = &[
    Provider::Extension("cl_khr_external_memory"),
];
const BY_cl_khr_external_semaphore: &[Provider] = &[
    Provider::Extension("cl_khr_external_semaphore"),
];
const BY_cl_khr_icd: &[Provider] = &[Provider::Extension("cl_khr_icd")];
const BY_cl_khr_icd_unloadable: &[Provider] = &[
    Provider::Extension("cl_khr_icd_unloadable"),
];
const BY_cl_khr_semaphore: &[Provider] = &[Provider::Extension("cl_khr_semaphore")];

#[cfg(feature = "experimental")]
const BY_cl_khr_unified_svm: &[Provider] = &[Provider::Extension("cl_khr_unified_svm")];

/// `CL_PLATFORM_PROFILE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_PROFILE>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_PLATFORM_PROFILE")]
pub struct Profile;

unsafe impl info::Key<Family> for Profile {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x900
    }
}

/// `CL_PLATFORM_VERSION`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_VERSION>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_PLATFORM_VERSION")]
pub struct Version;

unsafe impl info::Key<Family> for Version {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x901
    }
}

/// `CL_PLATFORM_NAME`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NAME>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_PLATFORM_NAME")]
pub struct Name;

unsafe impl info::Key<Family> for Name {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x902
    }
}

/// `CL_PLATFORM_VENDOR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_VENDOR>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_PLATFORM_VENDOR")]
pub struct Vendor;

unsafe impl info::Key<Family> for Vendor {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x903
    }
}

/// `CL_PLATFORM_EXTENSIONS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_PLATFORM_EXTENSIONS")]
pub struct Extensions;

unsafe impl info::Key<Family> for Extensions {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x904
    }
}

/// `CL_PLATFORM_HOST_TIMER_RESOLUTION`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_HOST_TIMER_RESOLUTION>
///
/// The result in C is `cl_ulong`.
#[doc(alias = "CL_PLATFORM_HOST_TIMER_RESOLUTION")]
pub struct HostTimerResolution;

unsafe impl info::Key<Family> for HostTimerResolution {
    type Reply = reply::Scalar<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x905
    }
}

/// `CL_PLATFORM_NUMERIC_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NUMERIC_VERSION>
///
/// The result in C is `cl_version`.
#[doc(alias = "CL_PLATFORM_NUMERIC_VERSION")]
pub struct NumericVersion;

unsafe impl info::Key<Family> for NumericVersion {
    type Reply = reply::Scalar<crate::Version>;

    #[inline]
    fn key(&self) -> u32 {
        0x906
    }
}

/// `CL_PLATFORM_NUMERIC_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NUMERIC_VERSION_KHR>
///
/// The result in C is `cl_version_khr`.
#[doc(alias = "CL_PLATFORM_NUMERIC_VERSION_KHR")]
pub struct NumericVersionKhr;

unsafe impl info::Key<Family> for NumericVersionKhr {
    type Reply = reply::Scalar<crate::Version>;

    #[inline]
    fn key(&self) -> u32 {
        0x906
    }
}

/// `CL_PLATFORM_EXTENSIONS_WITH_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS_WITH_VERSION>
///
/// The result in C is `cl_name_version[]`.
#[doc(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION")]
pub struct ExtensionsWithVersion;

unsafe impl info::Key<Family> for ExtensionsWithVersion {
    type Reply = reply::Array<crate::record::NameVersion>;

    #[inline]
    fn key(&self) -> u32 {
        0x907
    }
}

/// `CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR>
///
/// The result in C is `cl_name_version_khr[]`.
#[doc(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR")]
pub struct ExtensionsWithVersionKhr;

unsafe impl info::Key<Family> for ExtensionsWithVersionKhr {
    type Reply = reply::Array<crate::record::NameVersionKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x907
    }
}

/// `CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR>
///
/// The result in C is `cl_platform_command_buffer_capabilities_khr`.
#[doc(alias = "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR")]
#[cfg(feature = "experimental")]
pub struct CommandBufferCapabilitiesKhr;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for CommandBufferCapabilitiesKhr {
    type Reply = reply::Scalar<crate::PlatformCommandBufferCapabilitiesKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x908
    }
}

/// `CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR>
///
/// The result in C is `cl_svm_capabilities_khr[]`.
#[doc(alias = "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR")]
#[cfg(feature = "experimental")]
pub struct SvmTypeCapabilitiesKhr;

#[cfg(feature = "experimental")]
unsafe impl info::Key<Family> for SvmTypeCapabilitiesKhr {
    type Reply = reply::Array<crate::SvmCapabilitiesKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x909
    }
}

/// `CL_PLATFORM_ICD_SUFFIX_KHR`, from `cl_khr_icd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_ICD_SUFFIX_KHR>
///
/// The result in C is `char[]`.
#[doc(alias = "CL_PLATFORM_ICD_SUFFIX_KHR")]
pub struct IcdSuffixKhr;

unsafe impl info::Key<Family> for IcdSuffixKhr {
    type Reply = reply::Text;

    #[inline]
    fn key(&self) -> u32 {
        0x920
    }
}

/// `CL_PLATFORM_UNLOADABLE_KHR`, from `cl_khr_icd_unloadable`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_UNLOADABLE_KHR>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_PLATFORM_UNLOADABLE_KHR")]
pub struct UnloadableKhr;

unsafe impl info::Key<Family> for UnloadableKhr {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x921
    }
}

/// `CL_PLATFORM_SEMAPHORE_TYPES_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SEMAPHORE_TYPES_KHR>
///
/// The result in C is `cl_semaphore_type_khr[]`.
#[doc(alias = "CL_PLATFORM_SEMAPHORE_TYPES_KHR")]
pub struct SemaphoreTypesKhr;

unsafe impl info::Key<Family> for SemaphoreTypesKhr {
    type Reply = reply::Array<crate::SemaphoreTypeKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x2036
    }
}

/// `CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR>
///
/// The result in C is `cl_external_semaphore_handle_type_khr[]`.
#[doc(alias = "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
pub struct SemaphoreImportHandleTypesKhr;

unsafe impl info::Key<Family> for SemaphoreImportHandleTypesKhr {
    type Reply = reply::Array<crate::ExternalSemaphoreHandleTypeKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x2037
    }
}

/// `CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
///
/// The result in C is `cl_external_semaphore_handle_type_khr[]`.
#[doc(alias = "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
pub struct SemaphoreExportHandleTypesKhr;

unsafe impl info::Key<Family> for SemaphoreExportHandleTypesKhr {
    type Reply = reply::Array<crate::ExternalSemaphoreHandleTypeKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x2038
    }
}

/// `CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR>
///
/// The result in C is `cl_external_memory_handle_type_khr[]`.
#[doc(alias = "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
pub struct ExternalMemoryImportHandleTypesKhr;

unsafe impl info::Key<Family> for ExternalMemoryImportHandleTypesKhr {
    type Reply = reply::Array<crate::ExternalMemoryHandleTypeKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x2044
    }
}
