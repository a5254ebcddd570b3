// Written by `cargo xtask regenerate`. Do not edit.

//! `cl_context_properties`, from OpenCL 1.0.
//!
//! <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_context_properties>

use crate::raw;

/// Stands for this kind of list.
pub enum Family {}

impl super::Family for Family {
    type Word = raw::cl_context_properties;
}

/// A list that takes the keys of this module.
#[doc(alias = "cl_context_properties")]
pub type List = super::List<Family>;

/// `CL_CONTEXT_PLATFORM`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_PLATFORM>
#[doc(alias = "CL_CONTEXT_PLATFORM")]
pub struct Platform;

impl super::Key<Family> for Platform {
    type Value<'a> = raw::cl_platform_id;
    const KEY: i128 = 0x1084;
}

/// `CL_CONTEXT_INTEROP_USER_SYNC`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_INTEROP_USER_SYNC>
#[doc(alias = "CL_CONTEXT_INTEROP_USER_SYNC")]
pub struct InteropUserSync;

impl super::Key<Family> for InteropUserSync {
    type Value<'a> = bool;
    const KEY: i128 = 0x1085;
}

/// `CL_GL_CONTEXT_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_CONTEXT_KHR>
#[doc(alias = "CL_GL_CONTEXT_KHR")]
pub struct GlContextKhr;

impl super::Key<Family> for GlContextKhr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x2008;
}

/// `CL_EGL_DISPLAY_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EGL_DISPLAY_KHR>
#[doc(alias = "CL_EGL_DISPLAY_KHR")]
pub struct EglDisplayKhr;

impl super::Key<Family> for EglDisplayKhr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x2009;
}

/// `CL_GLX_DISPLAY_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GLX_DISPLAY_KHR>
#[doc(alias = "CL_GLX_DISPLAY_KHR")]
pub struct GlxDisplayKhr;

impl super::Key<Family> for GlxDisplayKhr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x200A;
}

/// `CL_WGL_HDC_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_WGL_HDC_KHR>
#[doc(alias = "CL_WGL_HDC_KHR")]
pub struct WglHdcKhr;

impl super::Key<Family> for WglHdcKhr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x200B;
}

/// `CL_CGL_SHAREGROUP_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CGL_SHAREGROUP_KHR>
#[doc(alias = "CL_CGL_SHAREGROUP_KHR")]
pub struct CglSharegroupKhr;

impl super::Key<Family> for CglSharegroupKhr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x200C;
}

/// `CL_CONTEXT_ADAPTER_D3D9_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_ADAPTER_D3D9_KHR>
#[doc(alias = "CL_CONTEXT_ADAPTER_D3D9_KHR")]
pub struct AdapterD3d9Khr;

impl super::Key<Family> for AdapterD3d9Khr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x2025;
}

/// `CL_CONTEXT_ADAPTER_D3D9EX_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_ADAPTER_D3D9EX_KHR>
#[doc(alias = "CL_CONTEXT_ADAPTER_D3D9EX_KHR")]
pub struct AdapterD3d9exKhr;

impl super::Key<Family> for AdapterD3d9exKhr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x2026;
}

/// `CL_CONTEXT_ADAPTER_DXVA_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_ADAPTER_DXVA_KHR>
#[doc(alias = "CL_CONTEXT_ADAPTER_DXVA_KHR")]
pub struct AdapterDxvaKhr;

impl super::Key<Family> for AdapterDxvaKhr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x2027;
}

/// `CL_CONTEXT_MEMORY_INITIALIZE_KHR`, from `cl_khr_initialize_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_MEMORY_INITIALIZE_KHR>
#[doc(alias = "CL_CONTEXT_MEMORY_INITIALIZE_KHR")]
pub struct MemoryInitializeKhr;

impl super::Key<Family> for MemoryInitializeKhr {
    type Value<'a> = crate::ContextMemoryInitializeKhr;
    const KEY: i128 = 0x2030;
}

/// `CL_CONTEXT_TERMINATE_KHR`, from `cl_khr_terminate_context`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_TERMINATE_KHR>
#[doc(alias = "CL_CONTEXT_TERMINATE_KHR")]
pub struct TerminateKhr;

impl super::Key<Family> for TerminateKhr {
    type Value<'a> = bool;
    const KEY: i128 = 0x2032;
}

/// `CL_CONTEXT_D3D10_DEVICE_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_D3D10_DEVICE_KHR>
#[doc(alias = "CL_CONTEXT_D3D10_DEVICE_KHR")]
pub struct D3d10DeviceKhr;

impl super::Key<Family> for D3d10DeviceKhr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x4014;
}

/// `CL_CONTEXT_D3D11_DEVICE_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_D3D11_DEVICE_KHR>
#[doc(alias = "CL_CONTEXT_D3D11_DEVICE_KHR")]
pub struct D3d11DeviceKhr;

impl super::Key<Family> for D3d11DeviceKhr {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x401D;
}

/// `CL_CONTEXT_D3D9_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_CONTEXT_D3D9_DEVICE_INTEL")]
pub struct D3d9DeviceIntel;

impl super::Key<Family> for D3d9DeviceIntel {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x4026;
}

/// `CL_CONTEXT_D3D9EX_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_CONTEXT_D3D9EX_DEVICE_INTEL")]
pub struct D3d9exDeviceIntel;

impl super::Key<Family> for D3d9exDeviceIntel {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x4072;
}

/// `CL_CONTEXT_DXVA_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_CONTEXT_DXVA_DEVICE_INTEL")]
pub struct DxvaDeviceIntel;

impl super::Key<Family> for DxvaDeviceIntel {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x4073;
}

/// `CL_CONTEXT_VA_API_DISPLAY_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_CONTEXT_VA_API_DISPLAY_INTEL")]
pub struct VaApiDisplayIntel;

impl super::Key<Family> for VaApiDisplayIntel {
    type Value<'a> = *mut std::ffi::c_void;
    const KEY: i128 = 0x4097;
}

/// `CL_PRINTF_CALLBACK_ARM`, from `cl_arm_printf`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_PRINTF_CALLBACK_ARM")]
pub struct PrintfCallbackArm;

impl super::Key<Family> for PrintfCallbackArm {
    type Value<'a> = *const std::ffi::c_void;
    const KEY: i128 = 0x40B0;
}

/// `CL_PRINTF_BUFFERSIZE_ARM`, from `cl_arm_printf`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_PRINTF_BUFFERSIZE_ARM")]
pub struct PrintfBuffersizeArm;

impl super::Key<Family> for PrintfBuffersizeArm {
    type Value<'a> = usize;
    const KEY: i128 = 0x40B1;
}

/// `CL_CONTEXT_PERF_HINT_QCOM`, from `cl_qcom_perf_hint`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_CONTEXT_PERF_HINT_QCOM")]
pub struct PerfHintQcom;

impl super::Key<Family> for PerfHintQcom {
    type Value<'a> = crate::PerfHintQcom;
    const KEY: i128 = 0x40C2;
}

/// `CL_CONTEXT_SAFETY_PROPERTIES_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_CONTEXT_SAFETY_PROPERTIES_IMG")]
pub struct SafetyPropertiesImg;

impl super::Key<Family> for SafetyPropertiesImg {
    type Value<'a> = crate::ContextSafetyPropertiesImg;
    const KEY: i128 = 0x40D9;
}

/// `CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL`, from `cl_intel_driver_diagnostics`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL")]
pub struct ShowDiagnosticsIntel;

impl super::Key<Family> for ShowDiagnosticsIntel {
    type Value<'a> = crate::DiagnosticVerboseLevelIntel;
    const KEY: i128 = 0x4106;
}
