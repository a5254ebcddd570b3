// Written by `cargo xtask regenerate`. Do not edit.

use super::dispatch::*;

/// `CLeglDisplayKHR`, from `cl_khr_egl_event` or `cl_khr_egl_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CLeglDisplayKHR>
pub type CLeglDisplayKHR = *mut std::ffi::c_void;

/// `CLeglImageKHR`, from `cl_khr_egl_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CLeglImageKHR>
pub type CLeglImageKHR = *mut std::ffi::c_void;

/// `CLeglSyncKHR`, from `cl_khr_egl_event`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CLeglSyncKHR>
pub type CLeglSyncKHR = *mut std::ffi::c_void;

/// `D3DFORMAT`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type D3DFORMAT = u32;

/// `DXGI_FORMAT`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type DXGI_FORMAT = u32;

/// `HANDLE`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type HANDLE = *mut std::ffi::c_void;

/// `ID3D10Buffer`.
///
/// <https://registry.khronos.org/OpenCL/>
#[repr(C)]
pub struct ID3D10Buffer {
    _opaque: [u8; 0],
}

/// `ID3D10Resource`.
///
/// <https://registry.khronos.org/OpenCL/>
#[repr(C)]
pub struct ID3D10Resource {
    _opaque: [u8; 0],
}

/// `ID3D10Texture2D`.
///
/// <https://registry.khronos.org/OpenCL/>
#[repr(C)]
pub struct ID3D10Texture2D {
    _opaque: [u8; 0],
}

/// `ID3D10Texture3D`.
///
/// <https://registry.khronos.org/OpenCL/>
#[repr(C)]
pub struct ID3D10Texture3D {
    _opaque: [u8; 0],
}

/// `ID3D11Buffer`.
///
/// <https://registry.khronos.org/OpenCL/>
#[repr(C)]
pub struct ID3D11Buffer {
    _opaque: [u8; 0],
}

/// `ID3D11Resource`.
///
/// <https://registry.khronos.org/OpenCL/>
#[repr(C)]
pub struct ID3D11Resource {
    _opaque: [u8; 0],
}

/// `ID3D11Texture2D`.
///
/// <https://registry.khronos.org/OpenCL/>
#[repr(C)]
pub struct ID3D11Texture2D {
    _opaque: [u8; 0],
}

/// `ID3D11Texture3D`.
///
/// <https://registry.khronos.org/OpenCL/>
#[repr(C)]
pub struct ID3D11Texture3D {
    _opaque: [u8; 0],
}

/// `IDirect3DResource9`.
///
/// <https://registry.khronos.org/OpenCL/>
#[repr(C)]
pub struct IDirect3DResource9 {
    _opaque: [u8; 0],
}

/// `IDirect3DSurface9`.
///
/// <https://registry.khronos.org/OpenCL/>
#[repr(C)]
pub struct IDirect3DSurface9 {
    _opaque: [u8; 0],
}

/// `UINT`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type UINT = u32;

/// `VAImageFormat`.
///
/// <https://registry.khronos.org/OpenCL/>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct VAImageFormat {
    /// `uint32_t fourcc`
    pub fourcc: u32,
    /// `uint32_t byte_order`
    pub byte_order: u32,
    /// `uint32_t bits_per_pixel`
    pub bits_per_pixel: u32,
    /// `uint32_t depth`
    pub depth: u32,
    /// `uint32_t red_mask`
    pub red_mask: u32,
    /// `uint32_t green_mask`
    pub green_mask: u32,
    /// `uint32_t blue_mask`
    pub blue_mask: u32,
    /// `uint32_t alpha_mask`
    pub alpha_mask: u32,
    /// `uint32_t[4] va_reserved`
    pub va_reserved: [u32; 4],
}

unsafe impl bytemuck::Zeroable for VAImageFormat {}

/// `VASurfaceID`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type VASurfaceID = u32;

/// `cl_GLenum`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_GLenum>
pub type cl_GLenum = u32;

/// `cl_GLint`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_GLint>
pub type cl_GLint = i32;

/// `cl_GLsync`, from `cl_khr_gl_event`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_GLsync>
pub type cl_GLsync = *mut __GLsync;

/// What a `cl_GLsync` points to.
#[repr(C)]
pub struct __GLsync {
    _opaque: [u8; 0],
}

/// `cl_GLuint`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_GLuint>
pub type cl_GLuint = u32;

/// `cl_accelerator_info_intel`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_accelerator_info_intel = cl_uint;

/// `cl_accelerator_intel`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_accelerator_intel = *mut _cl_accelerator_intel;

/// What a `cl_accelerator_intel` points to.
#[repr(C)]
pub struct _cl_accelerator_intel {
    _opaque: [u8; 0],
}

/// `cl_accelerator_type_intel`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_accelerator_type_intel = cl_uint;

/// `cl_addressing_mode`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_addressing_mode>
pub type cl_addressing_mode = cl_uint;

/// `cl_bitfield`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_bitfield>
pub type cl_bitfield = cl_ulong;

/// `cl_bool`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_bool>
pub type cl_bool = cl_uint;

/// `cl_buffer_create_type`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_buffer_create_type>
pub type cl_buffer_create_type = cl_uint;

/// `cl_buffer_region`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_buffer_region>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_buffer_region {
    /// `size_t origin`
    pub origin: usize,
    /// `size_t size`
    pub size: usize,
}

unsafe impl bytemuck::Zeroable for cl_buffer_region {}

/// `cl_build_status`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_build_status>
pub type cl_build_status = cl_int;

/// `cl_channel_order`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_channel_order>
pub type cl_channel_order = cl_uint;

/// `cl_channel_type`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_channel_type>
pub type cl_channel_type = cl_uint;

/// `cl_char`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_char>
pub type cl_char = i8;

/// `cl_char16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_char16>
pub type cl_char16 = crate::vector::Char16;

/// `cl_char2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_char2>
pub type cl_char2 = crate::vector::Char2;

/// `cl_char3`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_char3>
pub type cl_char3 = crate::vector::Char3;

/// `cl_char4`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_char4>
pub type cl_char4 = crate::vector::Char4;

/// `cl_char8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_char8>
pub type cl_char8 = crate::vector::Char8;

/// `cl_command_buffer_flags_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_flags_khr>
pub type cl_command_buffer_flags_khr = cl_bitfield;

/// `cl_command_buffer_info_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_info_khr>
pub type cl_command_buffer_info_khr = cl_uint;

/// `cl_command_buffer_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_khr>
pub type cl_command_buffer_khr = *mut _cl_command_buffer_khr;

/// What a `cl_command_buffer_khr` points to.
#[repr(C)]
pub struct _cl_command_buffer_khr {
    _opaque: [u8; 0],
}

/// `cl_command_buffer_properties_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_properties_khr>
pub type cl_command_buffer_properties_khr = cl_properties;

/// `cl_command_buffer_state_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_state_khr>
pub type cl_command_buffer_state_khr = cl_uint;

/// `cl_command_buffer_update_type_khr`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_update_type_khr>
pub type cl_command_buffer_update_type_khr = cl_uint;

/// `cl_command_properties_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_properties_khr>
pub type cl_command_properties_khr = cl_properties;

/// `cl_command_queue`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_queue>
pub type cl_command_queue = *mut _cl_command_queue;

/// What a `cl_command_queue` points to.
#[repr(C)]
pub struct _cl_command_queue {
    _opaque: [u8; 0],
}

/// `cl_command_queue_capabilities_intel`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_command_queue_capabilities_intel = cl_bitfield;

/// `cl_command_queue_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_queue_info>
pub type cl_command_queue_info = cl_uint;

/// `cl_command_queue_properties`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_queue_properties>
pub type cl_command_queue_properties = cl_bitfield;

/// `cl_command_type`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_type>
pub type cl_command_type = cl_uint;

/// `cl_context`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_context>
pub type cl_context = *mut _cl_context;

/// What a `cl_context` points to.
#[repr(C)]
pub struct _cl_context {
    _opaque: [u8; 0],
}

/// `cl_context_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_context_info>
pub type cl_context_info = cl_uint;

/// `cl_context_memory_initialize_khr`, from `cl_khr_initialize_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_context_memory_initialize_khr>
pub type cl_context_memory_initialize_khr = cl_bitfield;

/// `cl_context_properties`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_context_properties>
pub type cl_context_properties = isize;

/// `cl_context_safety_properties_img`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_context_safety_properties_img = cl_bitfield;

/// `cl_d3d10_device_set_khr`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_d3d10_device_set_khr>
pub type cl_d3d10_device_set_khr = cl_uint;

/// `cl_d3d10_device_source_khr`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_d3d10_device_source_khr>
pub type cl_d3d10_device_source_khr = cl_uint;

/// `cl_d3d11_device_set_khr`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_d3d11_device_set_khr>
pub type cl_d3d11_device_set_khr = cl_uint;

/// `cl_d3d11_device_source_khr`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_d3d11_device_source_khr>
pub type cl_d3d11_device_source_khr = cl_uint;

/// `cl_device_affinity_domain`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_affinity_domain>
pub type cl_device_affinity_domain = cl_bitfield;

/// `cl_device_atomic_capabilities`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_atomic_capabilities>
pub type cl_device_atomic_capabilities = cl_bitfield;

/// `cl_device_command_buffer_capabilities_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_command_buffer_capabilities_khr>
pub type cl_device_command_buffer_capabilities_khr = cl_bitfield;

/// `cl_device_controlled_termination_capabilities_arm`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_device_controlled_termination_capabilities_arm = cl_bitfield;

/// `cl_device_device_enqueue_capabilities`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_device_enqueue_capabilities>
pub type cl_device_device_enqueue_capabilities = cl_bitfield;

/// `cl_device_exec_capabilities`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_exec_capabilities>
pub type cl_device_exec_capabilities = cl_bitfield;

/// `cl_device_feature_capabilities_intel`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_device_feature_capabilities_intel = cl_bitfield;

/// `cl_device_fp_atomic_capabilities_ext`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_fp_atomic_capabilities_ext>
pub type cl_device_fp_atomic_capabilities_ext = cl_bitfield;

/// `cl_device_fp_config`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_fp_config>
pub type cl_device_fp_config = cl_bitfield;

/// `cl_device_id`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_id>
pub type cl_device_id = *mut _cl_device_id;

/// What a `cl_device_id` points to.
#[repr(C)]
pub struct _cl_device_id {
    _opaque: [u8; 0],
}

/// `cl_device_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_info>
pub type cl_device_info = cl_uint;

/// `cl_device_integer_dot_product_acceleration_properties`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_integer_dot_product_acceleration_properties>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_device_integer_dot_product_acceleration_properties {
    /// `cl_bool signed_accelerated`
    pub signed_accelerated: cl_bool,
    /// `cl_bool unsigned_accelerated`
    pub unsigned_accelerated: cl_bool,
    /// `cl_bool mixed_signedness_accelerated`
    pub mixed_signedness_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_signed_accelerated`
    pub accumulating_saturating_signed_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_unsigned_accelerated`
    pub accumulating_saturating_unsigned_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_mixed_signedness_accelerated`
    pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
}

unsafe impl bytemuck::Zeroable
for cl_device_integer_dot_product_acceleration_properties {}

/// `cl_device_integer_dot_product_acceleration_properties_khr`, from `cl_khr_integer_dot_product`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_integer_dot_product_acceleration_properties_khr>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_device_integer_dot_product_acceleration_properties_khr {
    /// `cl_bool signed_accelerated`
    pub signed_accelerated: cl_bool,
    /// `cl_bool unsigned_accelerated`
    pub unsigned_accelerated: cl_bool,
    /// `cl_bool mixed_signedness_accelerated`
    pub mixed_signedness_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_signed_accelerated`
    pub accumulating_saturating_signed_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_unsigned_accelerated`
    pub accumulating_saturating_unsigned_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_mixed_signedness_accelerated`
    pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
}

unsafe impl bytemuck::Zeroable
for cl_device_integer_dot_product_acceleration_properties_khr {}

/// `cl_device_integer_dot_product_capabilities`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_integer_dot_product_capabilities>
pub type cl_device_integer_dot_product_capabilities = cl_bitfield;

/// `cl_device_integer_dot_product_capabilities_khr`, from `cl_khr_integer_dot_product`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_integer_dot_product_capabilities_khr>
pub type cl_device_integer_dot_product_capabilities_khr = cl_bitfield;

/// `cl_device_kernel_clock_capabilities_khr`, from `cl_khr_kernel_clock`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_kernel_clock_capabilities_khr>
pub type cl_device_kernel_clock_capabilities_khr = cl_bitfield;

/// `cl_device_local_mem_type`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_local_mem_type>
pub type cl_device_local_mem_type = cl_uint;

/// `cl_device_mem_cache_type`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_mem_cache_type>
pub type cl_device_mem_cache_type = cl_uint;

/// `cl_device_partition_property`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_partition_property>
pub type cl_device_partition_property = isize;

/// `cl_device_partition_property_ext`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_partition_property_ext>
pub type cl_device_partition_property_ext = cl_ulong;

/// `cl_device_pci_bus_info_khr`, from `cl_khr_pci_bus_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_pci_bus_info_khr>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_device_pci_bus_info_khr {
    /// `cl_uint pci_domain`
    pub pci_domain: cl_uint,
    /// `cl_uint pci_bus`
    pub pci_bus: cl_uint,
    /// `cl_uint pci_device`
    pub pci_device: cl_uint,
    /// `cl_uint pci_function`
    pub pci_function: cl_uint,
}

unsafe impl bytemuck::Zeroable for cl_device_pci_bus_info_khr {}

/// `cl_device_scheduling_controls_capabilities_arm`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_device_scheduling_controls_capabilities_arm = cl_bitfield;

/// `cl_device_scheduling_controls_capabilities_img`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_device_scheduling_controls_capabilities_img = cl_bitfield;

/// `cl_device_svm_capabilities`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_svm_capabilities>
pub type cl_device_svm_capabilities = cl_bitfield;

/// `cl_device_svm_capabilities_arm`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_device_svm_capabilities_arm = cl_bitfield;

/// `cl_device_terminate_capability_khr`, from `cl_khr_terminate_context`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_terminate_capability_khr>
pub type cl_device_terminate_capability_khr = cl_bitfield;

/// `cl_device_type`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_type>
pub type cl_device_type = cl_bitfield;

/// `cl_device_unified_shared_memory_capabilities_intel`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_device_unified_shared_memory_capabilities_intel = cl_bitfield;

/// `cl_diagnostic_verbose_level_intel`, from `cl_intel_driver_diagnostics`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_diagnostic_verbose_level_intel = cl_bitfield;

/// `cl_double`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_double>
pub type cl_double = f64;

/// `cl_double16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_double16>
pub type cl_double16 = crate::vector::Double16;

/// `cl_double2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_double2>
pub type cl_double2 = crate::vector::Double2;

/// `cl_double3`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_double3>
pub type cl_double3 = crate::vector::Double3;

/// `cl_double4`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_double4>
pub type cl_double4 = crate::vector::Double4;

/// `cl_double8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_double8>
pub type cl_double8 = crate::vector::Double8;

/// `cl_dx9_device_set_intel`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_dx9_device_set_intel = cl_uint;

/// `cl_dx9_device_source_intel`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_dx9_device_source_intel = cl_uint;

/// `cl_dx9_media_adapter_set_khr`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_dx9_media_adapter_set_khr>
pub type cl_dx9_media_adapter_set_khr = cl_uint;

/// `cl_dx9_media_adapter_type_khr`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_dx9_media_adapter_type_khr>
pub type cl_dx9_media_adapter_type_khr = cl_uint;

/// `cl_dx9_surface_info_khr`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_dx9_surface_info_khr>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_dx9_surface_info_khr {
    /// `IDirect3DSurface9* resource`
    pub resource: *mut IDirect3DSurface9,
    /// `HANDLE shared_handle`
    pub shared_handle: HANDLE,
}

unsafe impl bytemuck::Zeroable for cl_dx9_surface_info_khr {}

/// `cl_egl_image_properties_khr`, from `cl_khr_egl_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_egl_image_properties_khr>
pub type cl_egl_image_properties_khr = isize;

/// `cl_event`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_event>
pub type cl_event = *mut _cl_event;

/// What a `cl_event` points to.
#[repr(C)]
pub struct _cl_event {
    _opaque: [u8; 0],
}

/// `cl_event_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_event_info>
pub type cl_event_info = cl_uint;

/// `cl_external_memory_handle_type_khr`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_external_memory_handle_type_khr>
pub type cl_external_memory_handle_type_khr = cl_uint;

/// `cl_external_semaphore_handle_type_khr`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_external_semaphore_handle_type_khr>
pub type cl_external_semaphore_handle_type_khr = cl_uint;

/// `cl_filter_mode`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_filter_mode>
pub type cl_filter_mode = cl_uint;

/// `cl_float`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_float>
pub type cl_float = f32;

/// `cl_float16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_float16>
pub type cl_float16 = crate::vector::Float16;

/// `cl_float2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_float2>
pub type cl_float2 = crate::vector::Float2;

/// `cl_float3`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_float3>
pub type cl_float3 = crate::vector::Float3;

/// `cl_float4`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_float4>
pub type cl_float4 = crate::vector::Float4;

/// `cl_float8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_float8>
pub type cl_float8 = crate::vector::Float8;

/// `cl_gl_context_info`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_gl_context_info>
pub type cl_gl_context_info = cl_uint;

/// `cl_gl_object_type`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_gl_object_type>
pub type cl_gl_object_type = cl_uint;

/// `cl_gl_platform_info`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_gl_platform_info>
pub type cl_gl_platform_info = cl_uint;

/// `cl_gl_texture_info`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_gl_texture_info>
pub type cl_gl_texture_info = cl_uint;

/// `cl_half`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_half = u16;

/// `cl_half16`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_half16 = crate::vector::Half16;

/// `cl_half2`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_half2 = crate::vector::Half2;

/// `cl_half3`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_half3 = crate::vector::Half3;

/// `cl_half4`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_half4 = crate::vector::Half4;

/// `cl_half8`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_half8 = crate::vector::Half8;

/// `cl_icdl_info`, from `cl_loader_info`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_icdl_info = cl_uint;

/// `cl_image_desc`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_image_desc>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_image_desc {
    /// `cl_mem_object_type image_type`
    pub image_type: cl_mem_object_type,
    /// `size_t image_width`
    pub image_width: usize,
    /// `size_t image_height`
    pub image_height: usize,
    /// `size_t image_depth`
    pub image_depth: usize,
    /// `size_t image_array_size`
    pub image_array_size: usize,
    /// `size_t image_row_pitch`
    pub image_row_pitch: usize,
    /// `size_t image_slice_pitch`
    pub image_slice_pitch: usize,
    /// `cl_uint num_mip_levels`
    pub num_mip_levels: cl_uint,
    /// `cl_uint num_samples`
    pub num_samples: cl_uint,
    /// A union that has no name in C.
    pub mem: cl_image_desc_mem,
}

unsafe impl bytemuck::Zeroable for cl_image_desc {}

/// `cl_image_desc_mem`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_image_desc_mem>
#[derive(Clone, Copy)]
#[repr(C)]
pub union cl_image_desc_mem {
    /// `cl_mem buffer`
    pub buffer: cl_mem,
    /// `cl_mem mem_object`
    pub mem_object: cl_mem,
}

unsafe impl bytemuck::Zeroable for cl_image_desc_mem {}

impl std::fmt::Debug for cl_image_desc_mem {
    #[inline]
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("cl_image_desc_mem").finish_non_exhaustive()
    }
}

/// `cl_image_format`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_image_format>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_image_format {
    /// `cl_channel_order image_channel_order`
    pub image_channel_order: cl_channel_order,
    /// `cl_channel_type image_channel_data_type`
    pub image_channel_data_type: cl_channel_type,
}

unsafe impl bytemuck::Zeroable for cl_image_format {}

/// `cl_image_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_image_info>
pub type cl_image_info = cl_uint;

/// `cl_image_pitch_info_qcom`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_image_pitch_info_qcom = cl_uint;

/// `cl_image_requirements_info_ext`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_image_requirements_info_ext>
pub type cl_image_requirements_info_ext = cl_uint;

/// `cl_import_properties_arm`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_import_properties_arm = isize;

/// `cl_int`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_int>
pub type cl_int = i32;

/// `cl_int16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_int16>
pub type cl_int16 = crate::vector::Int16;

/// `cl_int2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_int2>
pub type cl_int2 = crate::vector::Int2;

/// `cl_int3`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_int3>
pub type cl_int3 = crate::vector::Int3;

/// `cl_int4`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_int4>
pub type cl_int4 = crate::vector::Int4;

/// `cl_int8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_int8>
pub type cl_int8 = crate::vector::Int8;

/// `cl_kernel`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel>
pub type cl_kernel = *mut _cl_kernel;

/// What a `cl_kernel` points to.
#[repr(C)]
pub struct _cl_kernel {
    _opaque: [u8; 0],
}

/// `cl_kernel_allocation_info_intel`, from `cl_intel_kernel_allocations_info`.
///
/// <https://registry.khronos.org/OpenCL/>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_kernel_allocation_info_intel {
    /// `void* base`
    pub base: *mut std::ffi::c_void,
    /// `size_t size`
    pub size: usize,
    /// `cl_unified_shared_memory_type_intel type`
    pub type_: cl_unified_shared_memory_type_intel,
    /// `cl_int arg_index`
    pub arg_index: cl_int,
}

unsafe impl bytemuck::Zeroable for cl_kernel_allocation_info_intel {}

/// `cl_kernel_arg_access_qualifier`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_arg_access_qualifier>
pub type cl_kernel_arg_access_qualifier = cl_uint;

/// `cl_kernel_arg_address_qualifier`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_arg_address_qualifier>
pub type cl_kernel_arg_address_qualifier = cl_uint;

/// `cl_kernel_arg_info`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_arg_info>
pub type cl_kernel_arg_info = cl_uint;

/// `cl_kernel_arg_type_qualifier`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_arg_type_qualifier>
pub type cl_kernel_arg_type_qualifier = cl_bitfield;

/// `cl_kernel_exec_info`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_exec_info>
pub type cl_kernel_exec_info = cl_uint;

/// `cl_kernel_exec_info_arm`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_kernel_exec_info_arm = cl_uint;

/// `cl_kernel_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_info>
pub type cl_kernel_info = cl_uint;

/// `cl_kernel_sub_group_info`, from OpenCL 2.1 or `cl_khr_subgroups`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_sub_group_info>
pub type cl_kernel_sub_group_info = cl_uint;

/// `cl_kernel_work_group_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_work_group_info>
pub type cl_kernel_work_group_info = cl_uint;

/// `cl_khronos_vendor_id`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khronos_vendor_id>
pub type cl_khronos_vendor_id = cl_uint;

/// `cl_layer_api_version`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_layer_api_version = cl_uint;

/// `cl_layer_info`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_layer_info = cl_uint;

/// `cl_layer_properties`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_layer_properties = cl_properties;

/// `cl_long`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_long>
pub type cl_long = i64;

/// `cl_long16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_long16>
pub type cl_long16 = crate::vector::Long16;

/// `cl_long2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_long2>
pub type cl_long2 = crate::vector::Long2;

/// `cl_long3`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_long3>
pub type cl_long3 = crate::vector::Long3;

/// `cl_long4`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_long4>
pub type cl_long4 = crate::vector::Long4;

/// `cl_long8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_long8>
pub type cl_long8 = crate::vector::Long8;

/// `cl_map_flags`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_map_flags>
pub type cl_map_flags = cl_bitfield;

/// `cl_mem`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem>
pub type cl_mem = *mut _cl_mem;

/// What a `cl_mem` points to.
#[repr(C)]
pub struct _cl_mem {
    _opaque: [u8; 0],
}

/// `cl_mem_advice_intel`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_mem_advice_intel = cl_uint;

/// `cl_mem_alloc_flags_img`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_mem_alloc_flags_img = cl_bitfield;

/// `cl_mem_alloc_flags_intel`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_mem_alloc_flags_intel = cl_bitfield;

/// `cl_mem_android_native_buffer_host_ptr`, from `cl_qcom_android_native_buffer_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_mem_android_native_buffer_host_ptr {
    /// `cl_mem_ext_host_ptr ext_host_ptr`
    pub ext_host_ptr: cl_mem_ext_host_ptr,
    /// `void* anb_ptr`
    pub anb_ptr: *mut std::ffi::c_void,
}

unsafe impl bytemuck::Zeroable for cl_mem_android_native_buffer_host_ptr {}

/// `cl_mem_device_address_ext`, from `cl_ext_buffer_device_address`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_device_address_ext>
pub type cl_mem_device_address_ext = cl_ulong;

/// `cl_mem_ext_host_ptr`, from `cl_qcom_android_native_buffer_host_ptr` or `cl_qcom_ext_host_ptr` or `cl_qcom_ion_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_mem_ext_host_ptr {
    /// `cl_uint allocation_type`
    pub allocation_type: cl_uint,
    /// `cl_uint host_cache_policy`
    pub host_cache_policy: cl_uint,
}

unsafe impl bytemuck::Zeroable for cl_mem_ext_host_ptr {}

/// `cl_mem_flags`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_flags>
pub type cl_mem_flags = cl_bitfield;

/// `cl_mem_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_info>
pub type cl_mem_info = cl_uint;

/// `cl_mem_info_intel`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_mem_info_intel = cl_uint;

/// `cl_mem_ion_host_ptr`, from `cl_qcom_ion_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_mem_ion_host_ptr {
    /// `cl_mem_ext_host_ptr ext_host_ptr`
    pub ext_host_ptr: cl_mem_ext_host_ptr,
    /// `int ion_filedesc`
    pub ion_filedesc: i32,
    /// `void* ion_hostptr`
    pub ion_hostptr: *mut std::ffi::c_void,
}

unsafe impl bytemuck::Zeroable for cl_mem_ion_host_ptr {}

/// `cl_mem_migration_flags`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_migration_flags>
pub type cl_mem_migration_flags = cl_bitfield;

/// `cl_mem_migration_flags_ext`, from `cl_ext_migrate_memobject`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_migration_flags_ext>
pub type cl_mem_migration_flags_ext = cl_bitfield;

/// `cl_mem_object_type`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_object_type>
pub type cl_mem_object_type = cl_uint;

/// `cl_mem_properties`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_properties>
pub type cl_mem_properties = cl_properties;

/// `cl_mem_properties_intel`, from `cl_intel_create_buffer_with_properties` or `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_mem_properties_intel = cl_properties;

/// `cl_mipmap_filter_mode_img`, from `cl_img_generate_mipmap`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_mipmap_filter_mode_img = cl_uint;

/// `cl_motion_estimation_desc_intel`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_motion_estimation_desc_intel {
    /// `cl_uint mb_block_type`
    pub mb_block_type: cl_uint,
    /// `cl_uint subpixel_mode`
    pub subpixel_mode: cl_uint,
    /// `cl_uint sad_adjust_mode`
    pub sad_adjust_mode: cl_uint,
    /// `cl_uint search_path_type`
    pub search_path_type: cl_uint,
}

unsafe impl bytemuck::Zeroable for cl_motion_estimation_desc_intel {}

/// `cl_mutable_command_info_khr`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_command_info_khr>
pub type cl_mutable_command_info_khr = cl_uint;

/// `cl_mutable_command_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_command_khr>
pub type cl_mutable_command_khr = *mut _cl_mutable_command_khr;

/// What a `cl_mutable_command_khr` points to.
#[repr(C)]
pub struct _cl_mutable_command_khr {
    _opaque: [u8; 0],
}

/// `cl_mutable_dispatch_arg_khr`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_dispatch_arg_khr>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_mutable_dispatch_arg_khr {
    /// `cl_uint arg_index`
    pub arg_index: cl_uint,
    /// `size_t arg_size`
    pub arg_size: usize,
    /// `const void* arg_value`
    pub arg_value: *const std::ffi::c_void,
}

unsafe impl bytemuck::Zeroable for cl_mutable_dispatch_arg_khr {}

/// `cl_mutable_dispatch_asserts_khr`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_dispatch_asserts_khr>
pub type cl_mutable_dispatch_asserts_khr = cl_bitfield;

/// `cl_mutable_dispatch_config_khr`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_dispatch_config_khr>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_mutable_dispatch_config_khr {
    /// `cl_mutable_command_khr command`
    pub command: cl_mutable_command_khr,
    /// `cl_uint num_args`
    pub num_args: cl_uint,
    /// `cl_uint num_svm_args`
    pub num_svm_args: cl_uint,
    /// `cl_uint num_exec_infos`
    pub num_exec_infos: cl_uint,
    /// `cl_uint work_dim`
    pub work_dim: cl_uint,
    /// `const cl_mutable_dispatch_arg_khr* arg_list`
    pub arg_list: *const cl_mutable_dispatch_arg_khr,
    /// `const cl_mutable_dispatch_arg_khr* arg_svm_list`
    pub arg_svm_list: *const cl_mutable_dispatch_arg_khr,
    /// `const cl_mutable_dispatch_exec_info_khr* exec_info_list`
    pub exec_info_list: *const cl_mutable_dispatch_exec_info_khr,
    /// `const size_t* global_work_offset`
    pub global_work_offset: *const usize,
    /// `const size_t* global_work_size`
    pub global_work_size: *const usize,
    /// `const size_t* local_work_size`
    pub local_work_size: *const usize,
}

unsafe impl bytemuck::Zeroable for cl_mutable_dispatch_config_khr {}

/// `cl_mutable_dispatch_exec_info_khr`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_dispatch_exec_info_khr>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_mutable_dispatch_exec_info_khr {
    /// `cl_uint param_name`
    pub param_name: cl_uint,
    /// `size_t param_value_size`
    pub param_value_size: usize,
    /// `const void* param_value`
    pub param_value: *const std::ffi::c_void,
}

unsafe impl bytemuck::Zeroable for cl_mutable_dispatch_exec_info_khr {}

/// `cl_mutable_dispatch_fields_khr`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_dispatch_fields_khr>
pub type cl_mutable_dispatch_fields_khr = cl_bitfield;

/// `cl_name_version`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_name_version>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_name_version {
    /// `cl_version version`
    pub version: cl_version,
    /// `char[64] name`
    pub name: [std::ffi::c_char; 64],
}

unsafe impl bytemuck::Zeroable for cl_name_version {}

/// `cl_name_version_khr`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_name_version_khr>
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct cl_name_version_khr {
    /// `cl_version_khr version`
    pub version: cl_version_khr,
    /// `char[64] name`
    pub name: [std::ffi::c_char; 64],
}

unsafe impl bytemuck::Zeroable for cl_name_version_khr {}

/// `cl_perf_hint_qcom`, from `cl_qcom_perf_hint`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_perf_hint_qcom = cl_uint;

/// `cl_pipe_info`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_pipe_info>
pub type cl_pipe_info = cl_uint;

/// `cl_pipe_properties`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_pipe_properties>
pub type cl_pipe_properties = isize;

/// `cl_platform_command_buffer_capabilities_khr`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_platform_command_buffer_capabilities_khr>
pub type cl_platform_command_buffer_capabilities_khr = cl_bitfield;

/// `cl_platform_id`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_platform_id>
pub type cl_platform_id = *mut _cl_platform_id;

/// What a `cl_platform_id` points to.
#[repr(C)]
pub struct _cl_platform_id {
    _opaque: [u8; 0],
}

/// `cl_platform_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_platform_info>
pub type cl_platform_info = cl_uint;

/// `cl_profiling_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_profiling_info>
pub type cl_profiling_info = cl_uint;

/// `cl_program`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_program>
pub type cl_program = *mut _cl_program;

/// What a `cl_program` points to.
#[repr(C)]
pub struct _cl_program {
    _opaque: [u8; 0],
}

/// `cl_program_binary_type`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_program_binary_type>
pub type cl_program_binary_type = cl_uint;

/// `cl_program_build_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_program_build_info>
pub type cl_program_build_info = cl_uint;

/// `cl_program_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_program_info>
pub type cl_program_info = cl_uint;

/// `cl_properties`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_properties>
pub type cl_properties = cl_ulong;

/// `cl_queue_family_properties_intel`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
#[derive(Clone, Copy, Debug)]
#[repr(C, align(8))]
pub struct cl_queue_family_properties_intel {
    /// `cl_command_queue_properties properties`
    pub properties: cl_command_queue_properties,
    /// `cl_command_queue_capabilities_intel capabilities`
    pub capabilities: cl_command_queue_capabilities_intel,
    /// `cl_uint count`
    pub count: cl_uint,
    /// `char[64] name`
    pub name: [std::ffi::c_char; 64],
}

unsafe impl bytemuck::Zeroable for cl_queue_family_properties_intel {}

/// `cl_queue_priority_khr`, from `cl_khr_priority_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_queue_priority_khr>
pub type cl_queue_priority_khr = cl_uint;

/// `cl_queue_properties`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_queue_properties>
pub type cl_queue_properties = cl_properties;

/// `cl_queue_properties_khr`, from `cl_khr_create_command_queue`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_queue_properties_khr>
pub type cl_queue_properties_khr = cl_properties;

/// `cl_queue_throttle_khr`, from `cl_khr_throttle_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_queue_throttle_khr>
pub type cl_queue_throttle_khr = cl_uint;

/// `cl_sampler`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_sampler>
pub type cl_sampler = *mut _cl_sampler;

/// What a `cl_sampler` points to.
#[repr(C)]
pub struct _cl_sampler {
    _opaque: [u8; 0],
}

/// `cl_sampler_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_sampler_info>
pub type cl_sampler_info = cl_uint;

/// `cl_sampler_properties`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_sampler_properties>
pub type cl_sampler_properties = cl_properties;

/// `cl_semaphore_info_khr`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_info_khr>
pub type cl_semaphore_info_khr = cl_uint;

/// `cl_semaphore_khr`, from `cl_khr_external_semaphore` or `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_khr>
pub type cl_semaphore_khr = *mut _cl_semaphore_khr;

/// What a `cl_semaphore_khr` points to.
#[repr(C)]
pub struct _cl_semaphore_khr {
    _opaque: [u8; 0],
}

/// `cl_semaphore_payload_khr`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_payload_khr>
pub type cl_semaphore_payload_khr = cl_ulong;

/// `cl_semaphore_properties_khr`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_properties_khr>
pub type cl_semaphore_properties_khr = cl_properties;

/// `cl_semaphore_reimport_properties_khr`, from `cl_khr_external_semaphore_sync_fd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_reimport_properties_khr>
pub type cl_semaphore_reimport_properties_khr = cl_properties;

/// `cl_semaphore_type_khr`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_type_khr>
pub type cl_semaphore_type_khr = cl_uint;

/// `cl_short`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_short>
pub type cl_short = i16;

/// `cl_short16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_short16>
pub type cl_short16 = crate::vector::Short16;

/// `cl_short2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_short2>
pub type cl_short2 = crate::vector::Short2;

/// `cl_short3`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_short3>
pub type cl_short3 = crate::vector::Short3;

/// `cl_short4`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_short4>
pub type cl_short4 = crate::vector::Short4;

/// `cl_short8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_short8>
pub type cl_short8 = crate::vector::Short8;

/// `cl_svm_alloc_access_flags_khr`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_alloc_access_flags_khr>
pub type cl_svm_alloc_access_flags_khr = cl_bitfield;

/// `cl_svm_alloc_properties_khr`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_alloc_properties_khr>
pub type cl_svm_alloc_properties_khr = cl_properties;

/// `cl_svm_capabilities_khr`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_capabilities_khr>
pub type cl_svm_capabilities_khr = cl_bitfield;

/// `cl_svm_free_flags_khr`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_free_flags_khr>
pub type cl_svm_free_flags_khr = cl_bitfield;

/// `cl_svm_free_properties_khr`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_free_properties_khr>
pub type cl_svm_free_properties_khr = cl_properties;

/// `cl_svm_mem_flags`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_mem_flags>
pub type cl_svm_mem_flags = cl_bitfield;

/// `cl_svm_mem_flags_arm`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_svm_mem_flags_arm = cl_bitfield;

/// `cl_svm_pointer_info_khr`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_pointer_info_khr>
pub type cl_svm_pointer_info_khr = cl_uint;

/// `cl_sync_point_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_sync_point_khr>
pub type cl_sync_point_khr = cl_uint;

/// `cl_uchar`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uchar>
pub type cl_uchar = u8;

/// `cl_uchar16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uchar16>
pub type cl_uchar16 = crate::vector::Uchar16;

/// `cl_uchar2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uchar2>
pub type cl_uchar2 = crate::vector::Uchar2;

/// `cl_uchar3`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uchar3>
pub type cl_uchar3 = crate::vector::Uchar3;

/// `cl_uchar4`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uchar4>
pub type cl_uchar4 = crate::vector::Uchar4;

/// `cl_uchar8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uchar8>
pub type cl_uchar8 = crate::vector::Uchar8;

/// `cl_uint`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uint>
pub type cl_uint = u32;

/// `cl_uint16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uint16>
pub type cl_uint16 = crate::vector::Uint16;

/// `cl_uint2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uint2>
pub type cl_uint2 = crate::vector::Uint2;

/// `cl_uint3`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uint3>
pub type cl_uint3 = crate::vector::Uint3;

/// `cl_uint4`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uint4>
pub type cl_uint4 = crate::vector::Uint4;

/// `cl_uint8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_uint8>
pub type cl_uint8 = crate::vector::Uint8;

/// `cl_ulong`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ulong>
pub type cl_ulong = u64;

/// `cl_ulong16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ulong16>
pub type cl_ulong16 = crate::vector::Ulong16;

/// `cl_ulong2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ulong2>
pub type cl_ulong2 = crate::vector::Ulong2;

/// `cl_ulong3`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ulong3>
pub type cl_ulong3 = crate::vector::Ulong3;

/// `cl_ulong4`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ulong4>
pub type cl_ulong4 = crate::vector::Ulong4;

/// `cl_ulong8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ulong8>
pub type cl_ulong8 = crate::vector::Ulong8;

/// `cl_unified_shared_memory_type_intel`, from `cl_intel_kernel_allocations_info` or `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_unified_shared_memory_type_intel = cl_uint;

/// `cl_ushort`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ushort>
pub type cl_ushort = u16;

/// `cl_ushort16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ushort16>
pub type cl_ushort16 = crate::vector::Ushort16;

/// `cl_ushort2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ushort2>
pub type cl_ushort2 = crate::vector::Ushort2;

/// `cl_ushort3`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ushort3>
pub type cl_ushort3 = crate::vector::Ushort3;

/// `cl_ushort4`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ushort4>
pub type cl_ushort4 = crate::vector::Ushort4;

/// `cl_ushort8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ushort8>
pub type cl_ushort8 = crate::vector::Ushort8;

/// `cl_va_api_device_set_intel`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_va_api_device_set_intel = cl_uint;

/// `cl_va_api_device_source_intel`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type cl_va_api_device_source_intel = cl_uint;

/// `cl_version`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_version>
pub type cl_version = cl_uint;

/// `cl_version_khr`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_version_khr>
pub type cl_version_khr = cl_uint;
