// Written by `cargo xtask regenerate`. Do not edit.

//! `clGetMemObjectInfo`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetMemObjectInfo>

use crate::info::{self, Reply as _, reply};
use crate::{Provider, raw, support};

/// Stands for `clGetMemObjectInfo`.
#[doc(alias = "clGetMemObjectInfo")]
pub enum Family {}

unsafe impl info::Family for Family {
    type Target = raw::cl_mem;
    type Table = crate::Api;
    type Value = Value;
    const COMMAND: &str = "clGetMemObjectInfo";

    #[inline]
    unsafe fn call(
        table: &Self::Table,
        target: Self::Target,
        call: support::Call<'_>,
    ) -> crate::Result<()> {
        unsafe {
            table
                .get_mem_object_info(
                    target,
                    crate::MemInfo(call.key as _),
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
                0x110A | 0x5001 => <reply::Array<u64>>::read(query).map(Value::U64List),
                0x1109 | 0x40B7 => <reply::Bool>::read(query).map(Value::Bool),
                0x2028 => {
                    <reply::Scalar<crate::Dx9MediaAdapterTypeKhr>>::read(query)
                        .map(Value::Dx9MediaAdapterTypeKhr)
                }
                0x1101 => {
                    <reply::Scalar<crate::MemFlags>>::read(query).map(Value::MemFlags)
                }
                0x1100 => {
                    <reply::Scalar<crate::MemObjectType>>::read(query)
                        .map(Value::MemObjectType)
                }
                0x1103 | 0x1106 | 0x1107 | 0x4015 | 0x401E | 0x4027 | 0x4074 | 0x4098 => {
                    <reply::Scalar<crate::info::Address>>::read(query)
                        .map(Value::Address)
                }
                0x2029 => {
                    <reply::Scalar<crate::record::Dx9SurfaceInfoKhr>>::read(query)
                        .map(Value::Dx9SurfaceInfoKhr)
                }
                0x1104 | 0x1105 => <reply::Scalar<u32>>::read(query).map(Value::U32),
                0x1102 | 0x1108 => <reply::Scalar<usize>>::read(query).map(Value::Usize),
                _ => <reply::Array<u8>>::read(query).map(Value::Bytes),
            }
        }
    }
}

unsafe impl info::Key<Family> for crate::MemInfo {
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
    /// The result for a key such as `CL_MEM_HOST_PTR`.
    Address(crate::info::Address),
    /// The result for a key such as `CL_MEM_USES_SVM_POINTER`.
    Bool(bool),
    /// Binary data, or the result for a key of unknown type.
    Bytes(Vec<u8>),
    /// The result for a key such as `CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR`.
    Dx9MediaAdapterTypeKhr(crate::Dx9MediaAdapterTypeKhr),
    /// The result for a key such as `CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR`.
    Dx9SurfaceInfoKhr(crate::record::Dx9SurfaceInfoKhr),
    /// The result for a key such as `CL_MEM_FLAGS`.
    MemFlags(crate::MemFlags),
    /// The result for a key such as `CL_MEM_TYPE`.
    MemObjectType(crate::MemObjectType),
    /// The result for a key such as `CL_MEM_MAP_COUNT`.
    U32(u32),
    /// The result for a key such as `CL_MEM_PROPERTIES`.
    U64List(Vec<u64>),
    /// The result for a key such as `CL_MEM_SIZE`.
    Usize(usize),
}

impl info::ToPlain for Value {
    #[inline]
    fn to_plain(&self) -> info::Plain {
        match self {
            Self::Address(value) => value.to_plain(),
            Self::Bool(value) => value.to_plain(),
            Self::Bytes(value) => value.to_plain(),
            Self::Dx9MediaAdapterTypeKhr(value) => value.to_plain(),
            Self::Dx9SurfaceInfoKhr(value) => value.to_plain(),
            Self::MemFlags(value) => value.to_plain(),
            Self::MemObjectType(value) => value.to_plain(),
            Self::U32(value) => value.to_plain(),
            Self::U64List(value) => value.to_plain(),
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
pub const KEYS: &[info::KeyInfo<crate::MemInfo>] = &[
    support::key_info(crate::MemInfo(0x1100), "CL_MEM_TYPE", BY_CL_VERSION_1_0),
    support::key_info(crate::MemInfo(0x1101), "CL_MEM_FLAGS", BY_CL_VERSION_1_0),
    support::key_info(crate::MemInfo(0x1102), "CL_MEM_SIZE", BY_CL_VERSION_1_0),
    support::key_info(crate::MemInfo(0x1103), "CL_MEM_HOST_PTR", BY_CL_VERSION_1_0),
    support::key_info(crate::MemInfo(0x1104), "CL_MEM_MAP_COUNT", BY_CL_VERSION_1_0),
    support::key_info(
        crate::MemInfo(0x1105),
        "CL_MEM_REFERENCE_COUNT",
        BY_CL_VERSION_1_0,
    ),
    support::key_info(crate::MemInfo(0x1106), "CL_MEM_CONTEXT", BY_CL_VERSION_1_0),
    support::key_info(
        crate::MemInfo(0x1107),
        "CL_MEM_ASSOCIATED_MEMOBJECT",
        BY_CL_VERSION_1_1,
    ),
    support::key_info(crate::MemInfo(0x1108), "CL_MEM_OFFSET", BY_CL_VERSION_1_1),
    support::key_info(
        crate::MemInfo(0x1109),
        "CL_MEM_USES_SVM_POINTER",
        BY_CL_VERSION_2_0,
    ),
    support::key_info(crate::MemInfo(0x110A), "CL_MEM_PROPERTIES", BY_CL_VERSION_3_0),
    support::key_info(
        crate::MemInfo(0x2028),
        "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR",
        BY_cl_khr_dx9_media_sharing,
    ),
    support::key_info(
        crate::MemInfo(0x2029),
        "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR",
        BY_cl_khr_dx9_media_sharing,
    ),
    support::key_info(
        crate::MemInfo(0x4015),
        "CL_MEM_D3D10_RESOURCE_KHR",
        BY_cl_khr_d3d10_sharing,
    ),
    support::key_info(
        crate::MemInfo(0x401E),
        "CL_MEM_D3D11_RESOURCE_KHR",
        BY_cl_khr_d3d11_sharing,
    ),
    support::key_info(
        crate::MemInfo(0x4027),
        "CL_MEM_DX9_RESOURCE_INTEL",
        BY_cl_intel_dx9_media_sharing,
    ),
    support::key_info(
        crate::MemInfo(0x4074),
        "CL_MEM_DX9_SHARED_HANDLE_INTEL",
        BY_cl_intel_dx9_media_sharing,
    ),
    support::key_info(
        crate::MemInfo(0x4098),
        "CL_MEM_VA_API_MEDIA_SURFACE_INTEL",
        BY_cl_intel_va_api_media_sharing,
    ),
    support::key_info(
        crate::MemInfo(0x40B7),
        "CL_MEM_USES_SVM_POINTER_ARM",
        BY_cl_arm_shared_virtual_memory,
    ),
    support::key_info(
        crate::MemInfo(0x5001),
        "CL_MEM_DEVICE_ADDRESS_EXT",
        BY_cl_ext_buffer_device_address,
    ),
];
const BY_CL_VERSION_1_0: &[Provider] = &[Provider::Core(crate::Version::V1_0)];
const BY_CL_VERSION_1_1: &[Provider] = &[Provider::Core(crate::Version::V1_1)];
const BY_CL_VERSION_2_0: &[Provider] = &[Provider::Core(crate::Version::V2_0)];
const BY_CL_VERSION_3_0: &[Provider] = &[Provider::Core(crate::Version::V3_0)];
const BY_cl_arm_shared_virtual_memory: &[Provider] = &[
    Provider::Extension("cl_arm_shared_virtual_memory"),
];
const BY_cl_ext_buffer_device_address: &[Provider] = &[
    Provider::Extension("cl_ext_buffer_device_address"),
];
const BY_cl_intel_dx9_media_sharing: &[Provider] = &[
    Provider::Extension("cl_intel_dx9_media_sharing"),
];
const BY_cl_intel_va_api_media_sharing: &[Provider] = &[
    Provider::Extension("cl_intel_va_api_media_sharing"),
];
const BY_cl_khr_d3d10_sharing: &[Provider] = &[
    Provider::Extension("cl_khr_d3d10_sharing"),
];
const BY_cl_khr_d3d11_sharing: &[Provider] = &[
    Provider::Extension("cl_khr_d3d11_sharing"),
];
const BY_cl_khr_dx9_media_sharing: &[Provider] = &[
    Provider::Extension("cl_khr_dx9_media_sharing"),
];

/// `CL_MEM_TYPE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_TYPE>
///
/// The result in C is `cl_mem_object_type`.
#[doc(alias = "CL_MEM_TYPE")]
pub struct Type;

unsafe impl info::Key<Family> for Type {
    type Reply = reply::Scalar<crate::MemObjectType>;

    #[inline]
    fn key(&self) -> u32 {
        0x1100
    }
}

/// `CL_MEM_FLAGS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_FLAGS>
///
/// The result in C is `cl_mem_flags`.
#[doc(alias = "CL_MEM_FLAGS")]
pub struct Flags;

unsafe impl info::Key<Family> for Flags {
    type Reply = reply::Scalar<crate::MemFlags>;

    #[inline]
    fn key(&self) -> u32 {
        0x1101
    }
}

/// `CL_MEM_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_SIZE>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_MEM_SIZE")]
pub struct Size;

unsafe impl info::Key<Family> for Size {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1102
    }
}

/// `CL_MEM_HOST_PTR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_PTR>
///
/// The result in C is `void*`.
#[doc(alias = "CL_MEM_HOST_PTR")]
pub struct HostPtr;

unsafe impl info::Key<Family> for HostPtr {
    type Reply = reply::Scalar<*mut std::ffi::c_void>;

    #[inline]
    fn key(&self) -> u32 {
        0x1103
    }
}

/// `CL_MEM_MAP_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_MAP_COUNT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_MEM_MAP_COUNT")]
pub struct MapCount;

unsafe impl info::Key<Family> for MapCount {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1104
    }
}

/// `CL_MEM_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_REFERENCE_COUNT>
///
/// The result in C is `cl_uint`.
#[doc(alias = "CL_MEM_REFERENCE_COUNT")]
pub struct ReferenceCount;

unsafe impl info::Key<Family> for ReferenceCount {
    type Reply = reply::Scalar<u32>;

    #[inline]
    fn key(&self) -> u32 {
        0x1105
    }
}

/// `CL_MEM_CONTEXT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_CONTEXT>
///
/// The result in C is `cl_context`.
#[doc(alias = "CL_MEM_CONTEXT")]
pub struct Context;

unsafe impl info::Key<Family> for Context {
    type Reply = reply::Handle<raw::cl_context>;

    #[inline]
    fn key(&self) -> u32 {
        0x1106
    }
}

/// `CL_MEM_ASSOCIATED_MEMOBJECT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_ASSOCIATED_MEMOBJECT>
///
/// The result in C is `cl_mem`.
#[doc(alias = "CL_MEM_ASSOCIATED_MEMOBJECT")]
pub struct AssociatedMemobject;

unsafe impl info::Key<Family> for AssociatedMemobject {
    type Reply = reply::Handle<raw::cl_mem>;

    #[inline]
    fn key(&self) -> u32 {
        0x1107
    }
}

/// `CL_MEM_OFFSET`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OFFSET>
///
/// The result in C is `size_t`.
#[doc(alias = "CL_MEM_OFFSET")]
pub struct Offset;

unsafe impl info::Key<Family> for Offset {
    type Reply = reply::Scalar<usize>;

    #[inline]
    fn key(&self) -> u32 {
        0x1108
    }
}

/// `CL_MEM_USES_SVM_POINTER`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_USES_SVM_POINTER>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_MEM_USES_SVM_POINTER")]
pub struct UsesSvmPointer;

unsafe impl info::Key<Family> for UsesSvmPointer {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x1109
    }
}

/// `CL_MEM_PROPERTIES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_PROPERTIES>
///
/// The result in C is `cl_mem_properties[]`.
#[doc(alias = "CL_MEM_PROPERTIES")]
pub struct Properties;

unsafe impl info::Key<Family> for Properties {
    type Reply = reply::Array<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x110A
    }
}

/// `CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR>
///
/// The result in C is `cl_dx9_media_adapter_type_khr`.
#[doc(alias = "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR")]
pub struct Dx9MediaAdapterTypeKhr;

unsafe impl info::Key<Family> for Dx9MediaAdapterTypeKhr {
    type Reply = reply::Scalar<crate::Dx9MediaAdapterTypeKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x2028
    }
}

/// `CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR>
///
/// The result in C is `cl_dx9_surface_info_khr`.
#[doc(alias = "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR")]
pub struct Dx9MediaSurfaceInfoKhr;

unsafe impl info::Key<Family> for Dx9MediaSurfaceInfoKhr {
    type Reply = reply::Scalar<crate::record::Dx9SurfaceInfoKhr>;

    #[inline]
    fn key(&self) -> u32 {
        0x2029
    }
}

/// `CL_MEM_D3D10_RESOURCE_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_D3D10_RESOURCE_KHR>
///
/// The result in C is `ID3D10Resource*`.
#[doc(alias = "CL_MEM_D3D10_RESOURCE_KHR")]
pub struct D3d10ResourceKhr;

unsafe impl info::Key<Family> for D3d10ResourceKhr {
    type Reply = reply::Scalar<*mut raw::ID3D10Resource>;

    #[inline]
    fn key(&self) -> u32 {
        0x4015
    }
}

/// `CL_MEM_D3D11_RESOURCE_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_D3D11_RESOURCE_KHR>
///
/// The result in C is `ID3D11Resource*`.
#[doc(alias = "CL_MEM_D3D11_RESOURCE_KHR")]
pub struct D3d11ResourceKhr;

unsafe impl info::Key<Family> for D3d11ResourceKhr {
    type Reply = reply::Scalar<*mut raw::ID3D11Resource>;

    #[inline]
    fn key(&self) -> u32 {
        0x401E
    }
}

/// `CL_MEM_DX9_RESOURCE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `IDirect3DResource9*`.
#[doc(alias = "CL_MEM_DX9_RESOURCE_INTEL")]
pub struct Dx9ResourceIntel;

unsafe impl info::Key<Family> for Dx9ResourceIntel {
    type Reply = reply::Scalar<*mut raw::IDirect3DResource9>;

    #[inline]
    fn key(&self) -> u32 {
        0x4027
    }
}

/// `CL_MEM_DX9_SHARED_HANDLE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `HANDLE`.
#[doc(alias = "CL_MEM_DX9_SHARED_HANDLE_INTEL")]
pub struct Dx9SharedHandleIntel;

unsafe impl info::Key<Family> for Dx9SharedHandleIntel {
    type Reply = reply::Scalar<raw::HANDLE>;

    #[inline]
    fn key(&self) -> u32 {
        0x4074
    }
}

/// `CL_MEM_VA_API_MEDIA_SURFACE_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `VASurfaceID*`.
#[doc(alias = "CL_MEM_VA_API_MEDIA_SURFACE_INTEL")]
pub struct VaApiMediaSurfaceIntel;

unsafe impl info::Key<Family> for VaApiMediaSurfaceIntel {
    type Reply = reply::Scalar<*mut raw::VASurfaceID>;

    #[inline]
    fn key(&self) -> u32 {
        0x4098
    }
}

/// `CL_MEM_USES_SVM_POINTER_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
///
/// The result in C is `cl_bool`.
#[doc(alias = "CL_MEM_USES_SVM_POINTER_ARM")]
pub struct UsesSvmPointerArm;

unsafe impl info::Key<Family> for UsesSvmPointerArm {
    type Reply = reply::Bool;

    #[inline]
    fn key(&self) -> u32 {
        0x40B7
    }
}

/// `CL_MEM_DEVICE_ADDRESS_EXT`, from `cl_ext_buffer_device_address`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_ADDRESS_EXT>
///
/// The result in C is `cl_mem_device_address_ext[]`.
#[doc(alias = "CL_MEM_DEVICE_ADDRESS_EXT")]
pub struct DeviceAddressExt;

unsafe impl info::Key<Family> for DeviceAddressExt {
    type Reply = reply::Array<u64>;

    #[inline]
    fn key(&self) -> u32 {
        0x5001
    }
}
