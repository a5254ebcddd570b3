// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_semaphore_properties_khr`, from `cl_khr_semaphore`.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_properties_khr>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_semaphore_properties_khr;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_semaphore_properties_khr")]
pub type List = super::List<Family>;

/// `CL_SEMAPHORE_TYPE_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_TYPE_KHR>
#[doc(alias = "CL_SEMAPHORE_TYPE_KHR")]
pub struct Type;

impl super::Key<Family> for Type {
    type Value<'a> = crate::SemaphoreTypeKhr;
    const KEY: i128 = 0x203D;
}

/// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
#[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
pub struct ExportHandleTypes;

impl super::Key<Family> for ExportHandleTypes {
    type Value<'a> = &'a [crate::ExternalSemaphoreHandleTypeKhr];
    const KEY: i128 = 0x203F;
    const END: Option<i128> = Some(
        raw::CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR as i128,
    );
}

/// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR>
#[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
pub struct DeviceHandleList;

impl super::Key<Family> for DeviceHandleList {
    type Value<'a> = &'a [raw::cl_device_id];
    const KEY: i128 = 0x2053;
    const END: Option<i128> = Some(raw::CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR as i128);
}

/// `CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR`, from `cl_khr_external_semaphore_opaque_fd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR>
#[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR")]
pub struct HandleOpaqueFd;

impl super::Key<Family> for HandleOpaqueFd {
    type Value<'a> = raw::cl_int;
    const KEY: i128 = 0x2055;
}

/// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR`, from `cl_khr_external_semaphore_win32` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR>
#[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR")]
#[cfg(feature = "experimental")]
pub struct HandleOpaqueWin32;

#[cfg(feature = "experimental")]
impl super::Key<Family> for HandleOpaqueWin32 {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x2056;
}

/// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR`, from `cl_khr_external_semaphore_win32` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR>
#[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR")]
#[cfg(feature = "experimental")]
pub struct HandleOpaqueWin32Kmt;

#[cfg(feature = "experimental")]
impl super::Key<Family> for HandleOpaqueWin32Kmt {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x2057;
}

/// `CL_SEMAPHORE_HANDLE_SYNC_FD_KHR`, from `cl_khr_external_semaphore_sync_fd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_SYNC_FD_KHR>
#[doc(alias = "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR")]
pub struct HandleSyncFd;

impl super::Key<Family> for HandleSyncFd {
    type Value<'a> = raw::cl_int;
    const KEY: i128 = 0x2058;
}

/// `CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR`, from `cl_khr_external_semaphore_dx_fence` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR>
#[doc(alias = "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR")]
#[cfg(feature = "experimental")]
pub struct HandleD3d12Fence;

#[cfg(feature = "experimental")]
impl super::Key<Family> for HandleD3d12Fence {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x2059;
}

/// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR`, from `cl_khr_external_semaphore_win32` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR>
#[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR")]
#[cfg(feature = "experimental")]
pub struct HandleOpaqueWin32Name;

#[cfg(feature = "experimental")]
impl super::Key<Family> for HandleOpaqueWin32Name {
    type Value<'a> = *const std::ffi::c_void;
    const KEY: i128 = 0x2068;
}
