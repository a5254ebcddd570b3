// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_mem_properties`, from OpenCL 3.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_properties>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_mem_properties;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_mem_properties")]
pub type List = super::List<Family>;

/// `CL_MEM_DEVICE_HANDLE_LIST_KHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_HANDLE_LIST_KHR>
#[doc(alias = "CL_MEM_DEVICE_HANDLE_LIST_KHR")]
pub struct DeviceHandleListKhr;

impl super::Key<Family> for DeviceHandleListKhr {
    type Value<'a> = &'a [raw::cl_device_id];
    const KEY: i128 = 0x2051;
    const END: Option<i128> = Some(raw::CL_MEM_DEVICE_HANDLE_LIST_END_KHR as i128);
}

/// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR`, from `cl_khr_external_memory_opaque_fd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR>
#[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR")]
pub struct ExternalMemoryHandleOpaqueFdKhr;

impl super::Key<Family> for ExternalMemoryHandleOpaqueFdKhr {
    type Value<'a> = raw::cl_int;
    const KEY: i128 = 0x2060;
}

/// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR`, from `cl_khr_external_memory_win32`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR>
#[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR")]
pub struct ExternalMemoryHandleOpaqueWin32Khr;

impl super::Key<Family> for ExternalMemoryHandleOpaqueWin32Khr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x2061;
}

/// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR`, from `cl_khr_external_memory_win32`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR>
#[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR")]
pub struct ExternalMemoryHandleOpaqueWin32KmtKhr;

impl super::Key<Family> for ExternalMemoryHandleOpaqueWin32KmtKhr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x2062;
}

/// `CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR`, from `cl_khr_external_memory_dma_buf`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR>
#[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR")]
pub struct ExternalMemoryHandleDmaBufKhr;

impl super::Key<Family> for ExternalMemoryHandleDmaBufKhr {
    type Value<'a> = raw::cl_int;
    const KEY: i128 = 0x2067;
}

/// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR`, from `cl_khr_external_memory_win32`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR>
#[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR")]
pub struct ExternalMemoryHandleOpaqueWin32NameKhr;

impl super::Key<Family> for ExternalMemoryHandleOpaqueWin32NameKhr {
    type Value<'a> = *const std::ffi::c_void;
    const KEY: i128 = 0x2069;
}

/// `CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR`, from `cl_khr_external_memory_android_hardware_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR>
#[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR")]
#[cfg(feature = "experimental")]
pub struct ExternalMemoryHandleAndroidHardwareBufferKhr;

#[cfg(feature = "experimental")]
impl super::Key<Family> for ExternalMemoryHandleAndroidHardwareBufferKhr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x2070;
}

/// `CL_MEM_ALLOC_FLAGS_IMG`, from `cl_img_mem_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_MEM_ALLOC_FLAGS_IMG")]
pub struct AllocFlagsImg;

impl super::Key<Family> for AllocFlagsImg {
    type Value<'a> = crate::MemAllocFlagsImg;
    const KEY: i128 = 0x40D7;
}

/// `CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT`, from `cl_ext_buffer_device_address`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT>
#[doc(alias = "CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT")]
pub struct DevicePrivateAddressExt;

impl super::Key<Family> for DevicePrivateAddressExt {
    type Value<'a> = bool;
    const KEY: i128 = 0x5000;
}
