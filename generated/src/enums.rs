// Written by `cargo xtask regenerate`. Do not edit.

#![allow(non_upper_case_globals, unused_imports)]

use crate::{Named, raw};

/// `cl_accelerator_info_intel`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_accelerator_info_intel")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct AcceleratorInfoIntel(pub raw::cl_accelerator_info_intel);

impl AcceleratorInfoIntel {
    /// `CL_ACCELERATOR_DESCRIPTOR_INTEL`, from `cl_intel_accelerator`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ACCELERATOR_DESCRIPTOR_INTEL")]
    pub const DESCRIPTOR: Self = Self(0x4090);

    /// `CL_ACCELERATOR_REFERENCE_COUNT_INTEL`, from `cl_intel_accelerator`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ACCELERATOR_REFERENCE_COUNT_INTEL")]
    pub const REFERENCE_COUNT: Self = Self(0x4091);

    /// `CL_ACCELERATOR_CONTEXT_INTEL`, from `cl_intel_accelerator`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ACCELERATOR_CONTEXT_INTEL")]
    pub const CONTEXT: Self = Self(0x4092);

    /// `CL_ACCELERATOR_TYPE_INTEL`, from `cl_intel_accelerator`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ACCELERATOR_TYPE_INTEL")]
    pub const TYPE: Self = Self(0x4093);
}

impl Named for AcceleratorInfoIntel {
    type Int = raw::cl_accelerator_info_intel;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x4090, "DESCRIPTOR", "CL_ACCELERATOR_DESCRIPTOR_INTEL"),
        (0x4091, "REFERENCE_COUNT", "CL_ACCELERATOR_REFERENCE_COUNT_INTEL"),
        (0x4092, "CONTEXT", "CL_ACCELERATOR_CONTEXT_INTEL"),
        (0x4093, "TYPE", "CL_ACCELERATOR_TYPE_INTEL"),
    ];
}
clasp_newtype!(AcceleratorInfoIntel);

/// `cl_accelerator_type_intel`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_accelerator_type_intel")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct AcceleratorTypeIntel(pub raw::cl_accelerator_type_intel);

impl AcceleratorTypeIntel {
    /// `CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL`, from `cl_intel_motion_estimation`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL")]
    pub const MOTION_ESTIMATION: Self = Self(0);
}

impl Named for AcceleratorTypeIntel {
    type Int = raw::cl_accelerator_type_intel;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "MOTION_ESTIMATION", "CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL"),
    ];
}
clasp_newtype!(AcceleratorTypeIntel);

/// `cl_addressing_mode`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_addressing_mode>
#[doc(alias = "cl_addressing_mode")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct AddressingMode(pub raw::cl_addressing_mode);

impl AddressingMode {
    /// `CL_ADDRESS_NONE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_NONE>
    #[doc(alias = "CL_ADDRESS_NONE")]
    pub const NONE: Self = Self(0x1130);

    /// `CL_ADDRESS_CLAMP_TO_EDGE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_CLAMP_TO_EDGE>
    #[doc(alias = "CL_ADDRESS_CLAMP_TO_EDGE")]
    pub const CLAMP_TO_EDGE: Self = Self(0x1131);

    /// `CL_ADDRESS_CLAMP`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_CLAMP>
    #[doc(alias = "CL_ADDRESS_CLAMP")]
    pub const CLAMP: Self = Self(0x1132);

    /// `CL_ADDRESS_REPEAT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_REPEAT>
    #[doc(alias = "CL_ADDRESS_REPEAT")]
    pub const REPEAT: Self = Self(0x1133);

    /// `CL_ADDRESS_MIRRORED_REPEAT`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_MIRRORED_REPEAT>
    #[doc(alias = "CL_ADDRESS_MIRRORED_REPEAT")]
    pub const MIRRORED_REPEAT: Self = Self(0x1134);
}

impl Named for AddressingMode {
    type Int = raw::cl_addressing_mode;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1130, "NONE", "CL_ADDRESS_NONE"),
        (0x1131, "CLAMP_TO_EDGE", "CL_ADDRESS_CLAMP_TO_EDGE"),
        (0x1132, "CLAMP", "CL_ADDRESS_CLAMP"),
        (0x1133, "REPEAT", "CL_ADDRESS_REPEAT"),
        (0x1134, "MIRRORED_REPEAT", "CL_ADDRESS_MIRRORED_REPEAT"),
    ];
}
clasp_newtype!(AddressingMode);

/// `cl_buffer_create_type`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_buffer_create_type>
#[doc(alias = "cl_buffer_create_type")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct BufferCreateType(pub raw::cl_buffer_create_type);

impl BufferCreateType {
    /// `CL_BUFFER_CREATE_TYPE_REGION`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUFFER_CREATE_TYPE_REGION>
    #[doc(alias = "CL_BUFFER_CREATE_TYPE_REGION")]
    pub const REGION: Self = Self(0x1220);
}

impl Named for BufferCreateType {
    type Int = raw::cl_buffer_create_type;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1220, "REGION", "CL_BUFFER_CREATE_TYPE_REGION"),
    ];
}
clasp_newtype!(BufferCreateType);

/// `cl_build_status`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_build_status>
#[doc(alias = "cl_build_status")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct BuildStatus(pub raw::cl_build_status);

impl BuildStatus {
    /// `CL_BUILD_IN_PROGRESS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_IN_PROGRESS>
    #[doc(alias = "CL_BUILD_IN_PROGRESS")]
    pub const IN_PROGRESS: Self = Self(-3);

    /// `CL_BUILD_ERROR`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_ERROR>
    #[doc(alias = "CL_BUILD_ERROR")]
    pub const ERROR: Self = Self(-2);

    /// `CL_BUILD_NONE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_NONE>
    #[doc(alias = "CL_BUILD_NONE")]
    pub const NONE: Self = Self(-1);

    /// `CL_BUILD_SUCCESS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_SUCCESS>
    #[doc(alias = "CL_BUILD_SUCCESS")]
    pub const SUCCESS: Self = Self(0);
}

impl Named for BuildStatus {
    type Int = raw::cl_build_status;
    const NAMES: &[(i128, &str, &str)] = &[
        (-3, "IN_PROGRESS", "CL_BUILD_IN_PROGRESS"),
        (-2, "ERROR", "CL_BUILD_ERROR"),
        (-1, "NONE", "CL_BUILD_NONE"),
        (0, "SUCCESS", "CL_BUILD_SUCCESS"),
    ];
}
clasp_newtype!(BuildStatus);

/// `cl_channel_order`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_channel_order>
#[doc(alias = "cl_channel_order")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ChannelOrder(pub raw::cl_channel_order);

impl ChannelOrder {
    /// `CL_R`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_R>
    #[doc(alias = "CL_R")]
    pub const R: Self = Self(0x10B0);

    /// `CL_A`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_A>
    #[doc(alias = "CL_A")]
    pub const A: Self = Self(0x10B1);

    /// `CL_RG`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RG>
    #[doc(alias = "CL_RG")]
    pub const RG: Self = Self(0x10B2);

    /// `CL_RA`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RA>
    #[doc(alias = "CL_RA")]
    pub const RA: Self = Self(0x10B3);

    /// `CL_RGB`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RGB>
    #[doc(alias = "CL_RGB")]
    pub const RGB: Self = Self(0x10B4);

    /// `CL_RGBA`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RGBA>
    #[doc(alias = "CL_RGBA")]
    pub const RGBA: Self = Self(0x10B5);

    /// `CL_BGRA`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BGRA>
    #[doc(alias = "CL_BGRA")]
    pub const BGRA: Self = Self(0x10B6);

    /// `CL_ARGB`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ARGB>
    #[doc(alias = "CL_ARGB")]
    pub const ARGB: Self = Self(0x10B7);

    /// `CL_INTENSITY`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INTENSITY>
    #[doc(alias = "CL_INTENSITY")]
    pub const INTENSITY: Self = Self(0x10B8);

    /// `CL_LUMINANCE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LUMINANCE>
    #[doc(alias = "CL_LUMINANCE")]
    pub const LUMINANCE: Self = Self(0x10B9);

    /// `CL_Rx`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_Rx>
    #[doc(alias = "CL_Rx")]
    pub const RX: Self = Self(0x10BA);

    /// `CL_RGx`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RGx>
    #[doc(alias = "CL_RGx")]
    pub const RGX: Self = Self(0x10BB);

    /// `CL_RGBx`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RGBx>
    #[doc(alias = "CL_RGBx")]
    pub const RGBX: Self = Self(0x10BC);

    /// `CL_DEPTH`, from OpenCL 2.0 or `cl_khr_depth_images`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEPTH>
    #[doc(alias = "CL_DEPTH")]
    pub const DEPTH: Self = Self(0x10BD);

    /// `CL_DEPTH_STENCIL`, from `cl_khr_gl_depth_images`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEPTH_STENCIL>
    #[doc(alias = "CL_DEPTH_STENCIL")]
    pub const DEPTH_STENCIL: Self = Self(0x10BE);

    /// `CL_sRGB`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_sRGB>
    #[doc(alias = "CL_sRGB")]
    pub const SRGB: Self = Self(0x10BF);

    /// `CL_sRGBx`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_sRGBx>
    #[doc(alias = "CL_sRGBx")]
    pub const SRGBX: Self = Self(0x10C0);

    /// `CL_sRGBA`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_sRGBA>
    #[doc(alias = "CL_sRGBA")]
    pub const SRGBA: Self = Self(0x10C1);

    /// `CL_sBGRA`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_sBGRA>
    #[doc(alias = "CL_sBGRA")]
    pub const SBGRA: Self = Self(0x10C2);

    /// `CL_ABGR`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ABGR>
    #[doc(alias = "CL_ABGR")]
    pub const ABGR: Self = Self(0x10C3);

    /// `CL_YUYV_INTEL`, from `cl_intel_packed_yuv`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_YUYV_INTEL")]
    pub const YUYV_INTEL: Self = Self(0x4076);

    /// `CL_UYVY_INTEL`, from `cl_intel_packed_yuv`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_UYVY_INTEL")]
    pub const UYVY_INTEL: Self = Self(0x4077);

    /// `CL_YVYU_INTEL`, from `cl_intel_packed_yuv`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_YVYU_INTEL")]
    pub const YVYU_INTEL: Self = Self(0x4078);

    /// `CL_VYUY_INTEL`, from `cl_intel_packed_yuv`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_VYUY_INTEL")]
    pub const VYUY_INTEL: Self = Self(0x4079);

    /// `CL_NV21`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_NV21")]
    pub const NV21: Self = Self(0x40D0);

    /// `CL_NV21_IMG`, from `cl_img_yuv_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_NV21_IMG")]
    pub const NV21_IMG: Self = Self(0x40D0);

    /// `CL_YV12`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_YV12")]
    pub const YV12: Self = Self(0x40D1);

    /// `CL_YV12_IMG`, from `cl_img_yuv_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_YV12_IMG")]
    pub const YV12_IMG: Self = Self(0x40D1);

    /// `CL_NV12_INTEL`, from `cl_intel_planar_yuv`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_NV12_INTEL")]
    pub const NV12_INTEL: Self = Self(0x410E);
}

impl Named for ChannelOrder {
    type Int = raw::cl_channel_order;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x10B0, "R", "CL_R"),
        (0x10B1, "A", "CL_A"),
        (0x10B2, "RG", "CL_RG"),
        (0x10B3, "RA", "CL_RA"),
        (0x10B4, "RGB", "CL_RGB"),
        (0x10B5, "RGBA", "CL_RGBA"),
        (0x10B6, "BGRA", "CL_BGRA"),
        (0x10B7, "ARGB", "CL_ARGB"),
        (0x10B8, "INTENSITY", "CL_INTENSITY"),
        (0x10B9, "LUMINANCE", "CL_LUMINANCE"),
        (0x10BA, "RX", "CL_Rx"),
        (0x10BB, "RGX", "CL_RGx"),
        (0x10BC, "RGBX", "CL_RGBx"),
        (0x10BD, "DEPTH", "CL_DEPTH"),
        (0x10BE, "DEPTH_STENCIL", "CL_DEPTH_STENCIL"),
        (0x10BF, "SRGB", "CL_sRGB"),
        (0x10C0, "SRGBX", "CL_sRGBx"),
        (0x10C1, "SRGBA", "CL_sRGBA"),
        (0x10C2, "SBGRA", "CL_sBGRA"),
        (0x10C3, "ABGR", "CL_ABGR"),
        (0x4076, "YUYV_INTEL", "CL_YUYV_INTEL"),
        (0x4077, "UYVY_INTEL", "CL_UYVY_INTEL"),
        (0x4078, "YVYU_INTEL", "CL_YVYU_INTEL"),
        (0x4079, "VYUY_INTEL", "CL_VYUY_INTEL"),
        (0x40D0, "NV21", "CL_NV21"),
        (0x40D0, "NV21_IMG", "CL_NV21_IMG"),
        (0x40D1, "YV12", "CL_YV12"),
        (0x40D1, "YV12_IMG", "CL_YV12_IMG"),
        (0x410E, "NV12_INTEL", "CL_NV12_INTEL"),
    ];
}
clasp_newtype!(ChannelOrder);

/// `cl_channel_type`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_channel_type>
#[doc(alias = "cl_channel_type")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ChannelType(pub raw::cl_channel_type);

impl ChannelType {
    /// `CL_SNORM_INT8`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SNORM_INT8>
    #[doc(alias = "CL_SNORM_INT8")]
    pub const SNORM_INT8: Self = Self(0x10D0);

    /// `CL_SNORM_INT16`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SNORM_INT16>
    #[doc(alias = "CL_SNORM_INT16")]
    pub const SNORM_INT16: Self = Self(0x10D1);

    /// `CL_UNORM_INT8`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT8>
    #[doc(alias = "CL_UNORM_INT8")]
    pub const UNORM_INT8: Self = Self(0x10D2);

    /// `CL_UNORM_INT16`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT16>
    #[doc(alias = "CL_UNORM_INT16")]
    pub const UNORM_INT16: Self = Self(0x10D3);

    /// `CL_UNORM_SHORT_565`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_SHORT_565>
    #[doc(alias = "CL_UNORM_SHORT_565")]
    pub const UNORM_SHORT_565: Self = Self(0x10D4);

    /// `CL_UNORM_SHORT_555`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_SHORT_555>
    #[doc(alias = "CL_UNORM_SHORT_555")]
    pub const UNORM_SHORT_555: Self = Self(0x10D5);

    /// `CL_UNORM_INT_101010`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT_101010>
    #[doc(alias = "CL_UNORM_INT_101010")]
    pub const UNORM_INT_101010: Self = Self(0x10D6);

    /// `CL_SIGNED_INT8`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SIGNED_INT8>
    #[doc(alias = "CL_SIGNED_INT8")]
    pub const SIGNED_INT8: Self = Self(0x10D7);

    /// `CL_SIGNED_INT16`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SIGNED_INT16>
    #[doc(alias = "CL_SIGNED_INT16")]
    pub const SIGNED_INT16: Self = Self(0x10D8);

    /// `CL_SIGNED_INT32`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SIGNED_INT32>
    #[doc(alias = "CL_SIGNED_INT32")]
    pub const SIGNED_INT32: Self = Self(0x10D9);

    /// `CL_UNSIGNED_INT8`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT8>
    #[doc(alias = "CL_UNSIGNED_INT8")]
    pub const UNSIGNED_INT8: Self = Self(0x10DA);

    /// `CL_UNSIGNED_INT16`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT16>
    #[doc(alias = "CL_UNSIGNED_INT16")]
    pub const UNSIGNED_INT16: Self = Self(0x10DB);

    /// `CL_UNSIGNED_INT32`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT32>
    #[doc(alias = "CL_UNSIGNED_INT32")]
    pub const UNSIGNED_INT32: Self = Self(0x10DC);

    /// `CL_HALF_FLOAT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_HALF_FLOAT>
    #[doc(alias = "CL_HALF_FLOAT")]
    pub const HALF_FLOAT: Self = Self(0x10DD);

    /// `CL_FLOAT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLOAT>
    #[doc(alias = "CL_FLOAT")]
    pub const FLOAT: Self = Self(0x10DE);

    /// `CL_UNORM_INT24`, from `cl_khr_gl_depth_images`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT24>
    #[doc(alias = "CL_UNORM_INT24")]
    pub const UNORM_INT24: Self = Self(0x10DF);

    /// `CL_UNORM_INT_101010_2`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT_101010_2>
    #[doc(alias = "CL_UNORM_INT_101010_2")]
    pub const UNORM_INT_101010_2: Self = Self(0x10E0);

    /// `CL_UNORM_INT10X6_EXT`, from `cl_ext_image_unsigned_10x6_12x4_14x2`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT10X6_EXT>
    #[doc(alias = "CL_UNORM_INT10X6_EXT")]
    pub const UNORM_INT10X6_EXT: Self = Self(0x10E1);

    /// `CL_UNSIGNED_INT_RAW10_EXT`, from `cl_ext_image_raw10_raw12`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT_RAW10_EXT>
    #[doc(alias = "CL_UNSIGNED_INT_RAW10_EXT")]
    pub const UNSIGNED_INT_RAW10_EXT: Self = Self(0x10E3);

    /// `CL_UNSIGNED_INT_RAW12_EXT`, from `cl_ext_image_raw10_raw12`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT_RAW12_EXT>
    #[doc(alias = "CL_UNSIGNED_INT_RAW12_EXT")]
    pub const UNSIGNED_INT_RAW12_EXT: Self = Self(0x10E4);

    /// `CL_UNORM_INT_2_101010_EXT`, from `cl_ext_image_unorm_int_2_101010`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT_2_101010_EXT>
    #[doc(alias = "CL_UNORM_INT_2_101010_EXT")]
    pub const UNORM_INT_2_101010_EXT: Self = Self(0x10E5);

    /// `CL_UNSIGNED_INT10X6_EXT`, from `cl_ext_image_unsigned_10x6_12x4_14x2`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT10X6_EXT>
    #[doc(alias = "CL_UNSIGNED_INT10X6_EXT")]
    pub const UNSIGNED_INT10X6_EXT: Self = Self(0x10E6);

    /// `CL_UNSIGNED_INT12X4_EXT`, from `cl_ext_image_unsigned_10x6_12x4_14x2`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT12X4_EXT>
    #[doc(alias = "CL_UNSIGNED_INT12X4_EXT")]
    pub const UNSIGNED_INT12X4_EXT: Self = Self(0x10E7);

    /// `CL_UNSIGNED_INT14X2_EXT`, from `cl_ext_image_unsigned_10x6_12x4_14x2`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT14X2_EXT>
    #[doc(alias = "CL_UNSIGNED_INT14X2_EXT")]
    pub const UNSIGNED_INT14X2_EXT: Self = Self(0x10E8);

    /// `CL_UNORM_INT12X4_EXT`, from `cl_ext_image_unsigned_10x6_12x4_14x2`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT12X4_EXT>
    #[doc(alias = "CL_UNORM_INT12X4_EXT")]
    pub const UNORM_INT12X4_EXT: Self = Self(0x10E9);

    /// `CL_UNORM_INT14X2_EXT`, from `cl_ext_image_unsigned_10x6_12x4_14x2`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT14X2_EXT>
    #[doc(alias = "CL_UNORM_INT14X2_EXT")]
    pub const UNORM_INT14X2_EXT: Self = Self(0x10EA);
}

impl Named for ChannelType {
    type Int = raw::cl_channel_type;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x10D0, "SNORM_INT8", "CL_SNORM_INT8"),
        (0x10D1, "SNORM_INT16", "CL_SNORM_INT16"),
        (0x10D2, "UNORM_INT8", "CL_UNORM_INT8"),
        (0x10D3, "UNORM_INT16", "CL_UNORM_INT16"),
        (0x10D4, "UNORM_SHORT_565", "CL_UNORM_SHORT_565"),
        (0x10D5, "UNORM_SHORT_555", "CL_UNORM_SHORT_555"),
        (0x10D6, "UNORM_INT_101010", "CL_UNORM_INT_101010"),
        (0x10D7, "SIGNED_INT8", "CL_SIGNED_INT8"),
        (0x10D8, "SIGNED_INT16", "CL_SIGNED_INT16"),
        (0x10D9, "SIGNED_INT32", "CL_SIGNED_INT32"),
        (0x10DA, "UNSIGNED_INT8", "CL_UNSIGNED_INT8"),
        (0x10DB, "UNSIGNED_INT16", "CL_UNSIGNED_INT16"),
        (0x10DC, "UNSIGNED_INT32", "CL_UNSIGNED_INT32"),
        (0x10DD, "HALF_FLOAT", "CL_HALF_FLOAT"),
        (0x10DE, "FLOAT", "CL_FLOAT"),
        (0x10DF, "UNORM_INT24", "CL_UNORM_INT24"),
        (0x10E0, "UNORM_INT_101010_2", "CL_UNORM_INT_101010_2"),
        (0x10E1, "UNORM_INT10X6_EXT", "CL_UNORM_INT10X6_EXT"),
        (0x10E3, "UNSIGNED_INT_RAW10_EXT", "CL_UNSIGNED_INT_RAW10_EXT"),
        (0x10E4, "UNSIGNED_INT_RAW12_EXT", "CL_UNSIGNED_INT_RAW12_EXT"),
        (0x10E5, "UNORM_INT_2_101010_EXT", "CL_UNORM_INT_2_101010_EXT"),
        (0x10E6, "UNSIGNED_INT10X6_EXT", "CL_UNSIGNED_INT10X6_EXT"),
        (0x10E7, "UNSIGNED_INT12X4_EXT", "CL_UNSIGNED_INT12X4_EXT"),
        (0x10E8, "UNSIGNED_INT14X2_EXT", "CL_UNSIGNED_INT14X2_EXT"),
        (0x10E9, "UNORM_INT12X4_EXT", "CL_UNORM_INT12X4_EXT"),
        (0x10EA, "UNORM_INT14X2_EXT", "CL_UNORM_INT14X2_EXT"),
    ];
}
clasp_newtype!(ChannelType);

/// `cl_command_buffer_info_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_info_khr>
#[doc(alias = "cl_command_buffer_info_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct CommandBufferInfoKhr(pub raw::cl_command_buffer_info_khr);

#[cfg(feature = "experimental")]
impl CommandBufferInfoKhr {
    /// `CL_COMMAND_BUFFER_QUEUES_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_QUEUES_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_QUEUES_KHR")]
    #[cfg(feature = "experimental")]
    pub const QUEUES: Self = Self(0x1294);

    /// `CL_COMMAND_BUFFER_NUM_QUEUES_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_NUM_QUEUES_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_NUM_QUEUES_KHR")]
    #[cfg(feature = "experimental")]
    pub const NUM_QUEUES: Self = Self(0x1295);

    /// `CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR")]
    #[cfg(feature = "experimental")]
    pub const REFERENCE_COUNT: Self = Self(0x1296);

    /// `CL_COMMAND_BUFFER_STATE_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_KHR")]
    #[cfg(feature = "experimental")]
    pub const STATE: Self = Self(0x1297);

    /// `CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR")]
    #[cfg(feature = "experimental")]
    pub const PROPERTIES_ARRAY: Self = Self(0x1298);

    /// `CL_COMMAND_BUFFER_CONTEXT_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CONTEXT_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_CONTEXT_KHR")]
    #[cfg(feature = "experimental")]
    pub const CONTEXT: Self = Self(0x1299);
}

#[cfg(feature = "experimental")]
impl Named for CommandBufferInfoKhr {
    type Int = raw::cl_command_buffer_info_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1294, "QUEUES", "CL_COMMAND_BUFFER_QUEUES_KHR"),
        (0x1295, "NUM_QUEUES", "CL_COMMAND_BUFFER_NUM_QUEUES_KHR"),
        (0x1296, "REFERENCE_COUNT", "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR"),
        (0x1297, "STATE", "CL_COMMAND_BUFFER_STATE_KHR"),
        (0x1298, "PROPERTIES_ARRAY", "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR"),
        (0x1299, "CONTEXT", "CL_COMMAND_BUFFER_CONTEXT_KHR"),
    ];
}

#[cfg(feature = "experimental")]
clasp_newtype!(CommandBufferInfoKhr);

/// `cl_command_buffer_properties_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_properties_khr>
#[doc(alias = "cl_command_buffer_properties_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct CommandBufferPropertiesKhr(pub raw::cl_command_buffer_properties_khr);

#[cfg(feature = "experimental")]
impl CommandBufferPropertiesKhr {
    /// `CL_COMMAND_BUFFER_FLAGS_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_FLAGS_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_FLAGS_KHR")]
    #[cfg(feature = "experimental")]
    pub const FLAGS: Self = Self(0x1293);

    /// `CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR")]
    #[cfg(feature = "experimental")]
    pub const MUTABLE_DISPATCH_ASSERTS: Self = Self(0x12B7);
}

#[cfg(feature = "experimental")]
impl Named for CommandBufferPropertiesKhr {
    type Int = raw::cl_command_buffer_properties_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1293, "FLAGS", "CL_COMMAND_BUFFER_FLAGS_KHR"),
        (
            0x12B7,
            "MUTABLE_DISPATCH_ASSERTS",
            "CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR",
        ),
    ];
}

#[cfg(feature = "experimental")]
clasp_newtype!(CommandBufferPropertiesKhr);

/// `cl_command_buffer_state_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_state_khr>
#[doc(alias = "cl_command_buffer_state_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct CommandBufferStateKhr(pub raw::cl_command_buffer_state_khr);

#[cfg(feature = "experimental")]
impl CommandBufferStateKhr {
    /// `CL_COMMAND_BUFFER_STATE_RECORDING_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_RECORDING_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_RECORDING_KHR")]
    #[cfg(feature = "experimental")]
    pub const RECORDING: Self = Self(0);

    /// `CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR")]
    #[cfg(feature = "experimental")]
    pub const EXECUTABLE: Self = Self(1);

    /// `CL_COMMAND_BUFFER_STATE_FINALIZED_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_FINALIZED_KHR>
    #[doc(alias = "CL_COMMAND_BUFFER_STATE_FINALIZED_KHR")]
    #[cfg(feature = "experimental")]
    pub const FINALIZED: Self = Self(2);
}

#[cfg(feature = "experimental")]
impl Named for CommandBufferStateKhr {
    type Int = raw::cl_command_buffer_state_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "RECORDING", "CL_COMMAND_BUFFER_STATE_RECORDING_KHR"),
        (1, "EXECUTABLE", "CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR"),
        (2, "FINALIZED", "CL_COMMAND_BUFFER_STATE_FINALIZED_KHR"),
    ];
}

#[cfg(feature = "experimental")]
clasp_newtype!(CommandBufferStateKhr);

/// `cl_command_buffer_update_type_khr`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_buffer_update_type_khr>
#[doc(alias = "cl_command_buffer_update_type_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct CommandBufferUpdateTypeKhr(pub raw::cl_command_buffer_update_type_khr);

#[cfg(feature = "experimental")]
impl CommandBufferUpdateTypeKhr {
    /// `CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR>
    #[doc(alias = "CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR")]
    #[cfg(feature = "experimental")]
    pub const MUTABLE_DISPATCH_CONFIG: Self = Self(0);
}

#[cfg(feature = "experimental")]
impl Named for CommandBufferUpdateTypeKhr {
    type Int = raw::cl_command_buffer_update_type_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "MUTABLE_DISPATCH_CONFIG", "CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR"),
    ];
}

#[cfg(feature = "experimental")]
clasp_newtype!(CommandBufferUpdateTypeKhr);

/// Named values that C passes as `cl_int`.
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct CommandExecutionStatus(pub raw::cl_int);

impl CommandExecutionStatus {
    /// `CL_ECC_UNRECOVERED_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ECC_UNRECOVERED_IMG")]
    pub const ECC_UNRECOVERED_IMG: Self = Self(-1130);

    /// `CL_GENERAL_FAULT_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_GENERAL_FAULT_IMG")]
    pub const GENERAL_FAULT_IMG: Self = Self(-1129);

    /// `CL_SAFETY_FAULT_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_SAFETY_FAULT_IMG")]
    pub const SAFETY_FAULT_IMG: Self = Self(-1128);

    /// `CL_PAGE_FAULT_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_PAGE_FAULT_IMG")]
    pub const PAGE_FAULT_IMG: Self = Self(-1127);

    /// `CL_CANCELLED_IMG`, from `cl_img_cancel_command`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CANCELLED_IMG")]
    pub const CANCELLED_IMG: Self = Self(-1126);

    /// `CL_COMPLETE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMPLETE>
    #[doc(alias = "CL_COMPLETE")]
    pub const COMPLETE: Self = Self(0);

    /// `CL_RUNNING`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RUNNING>
    #[doc(alias = "CL_RUNNING")]
    pub const RUNNING: Self = Self(1);

    /// `CL_SUBMITTED`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SUBMITTED>
    #[doc(alias = "CL_SUBMITTED")]
    pub const SUBMITTED: Self = Self(2);

    /// `CL_QUEUED`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUED>
    #[doc(alias = "CL_QUEUED")]
    pub const QUEUED: Self = Self(3);

    /// `CL_ECC_RECOVERED_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ECC_RECOVERED_IMG")]
    pub const ECC_RECOVERED_IMG: Self = Self(0x40DD);
}

impl Named for CommandExecutionStatus {
    type Int = raw::cl_int;
    const NAMES: &[(i128, &str, &str)] = &[
        (-1130, "ECC_UNRECOVERED_IMG", "CL_ECC_UNRECOVERED_IMG"),
        (-1129, "GENERAL_FAULT_IMG", "CL_GENERAL_FAULT_IMG"),
        (-1128, "SAFETY_FAULT_IMG", "CL_SAFETY_FAULT_IMG"),
        (-1127, "PAGE_FAULT_IMG", "CL_PAGE_FAULT_IMG"),
        (-1126, "CANCELLED_IMG", "CL_CANCELLED_IMG"),
        (0, "COMPLETE", "CL_COMPLETE"),
        (1, "RUNNING", "CL_RUNNING"),
        (2, "SUBMITTED", "CL_SUBMITTED"),
        (3, "QUEUED", "CL_QUEUED"),
        (0x40DD, "ECC_RECOVERED_IMG", "CL_ECC_RECOVERED_IMG"),
    ];
}
clasp_newtype!(CommandExecutionStatus);

/// `cl_command_properties_khr`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_properties_khr>
#[doc(alias = "cl_command_properties_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct CommandPropertiesKhr(pub raw::cl_command_properties_khr);

#[cfg(feature = "experimental")]
impl CommandPropertiesKhr {
    /// `CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR")]
    #[cfg(feature = "experimental")]
    pub const MUTABLE_DISPATCH_UPDATABLE_FIELDS: Self = Self(0x12B1);

    /// `CL_MUTABLE_DISPATCH_ASSERTS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_ASSERTS_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_ASSERTS_KHR")]
    #[cfg(feature = "experimental")]
    pub const MUTABLE_DISPATCH_ASSERTS: Self = Self(0x12B8);
}

#[cfg(feature = "experimental")]
impl Named for CommandPropertiesKhr {
    type Int = raw::cl_command_properties_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (
            0x12B1,
            "MUTABLE_DISPATCH_UPDATABLE_FIELDS",
            "CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR",
        ),
        (0x12B8, "MUTABLE_DISPATCH_ASSERTS", "CL_MUTABLE_DISPATCH_ASSERTS_KHR"),
    ];
}

#[cfg(feature = "experimental")]
clasp_newtype!(CommandPropertiesKhr);

/// `cl_command_queue_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_queue_info>
#[doc(alias = "cl_command_queue_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct CommandQueueInfo(pub raw::cl_command_queue_info);

impl CommandQueueInfo {
    /// `CL_QUEUE_CONTEXT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_CONTEXT>
    #[doc(alias = "CL_QUEUE_CONTEXT")]
    pub const CONTEXT: Self = Self(0x1090);

    /// `CL_QUEUE_DEVICE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_DEVICE>
    #[doc(alias = "CL_QUEUE_DEVICE")]
    pub const DEVICE: Self = Self(0x1091);

    /// `CL_QUEUE_REFERENCE_COUNT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_REFERENCE_COUNT>
    #[doc(alias = "CL_QUEUE_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(0x1092);

    /// `CL_QUEUE_PROPERTIES`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROPERTIES>
    #[doc(alias = "CL_QUEUE_PROPERTIES")]
    pub const PROPERTIES: Self = Self(0x1093);

    /// `CL_QUEUE_SIZE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_SIZE>
    #[doc(alias = "CL_QUEUE_SIZE")]
    pub const SIZE: Self = Self(0x1094);

    /// `CL_QUEUE_DEVICE_DEFAULT`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_DEVICE_DEFAULT>
    #[doc(alias = "CL_QUEUE_DEVICE_DEFAULT")]
    pub const DEVICE_DEFAULT: Self = Self(0x1095);

    /// `CL_QUEUE_PROPERTIES_ARRAY`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROPERTIES_ARRAY>
    #[doc(alias = "CL_QUEUE_PROPERTIES_ARRAY")]
    pub const PROPERTIES_ARRAY: Self = Self(0x1098);

    /// `CL_QUEUE_FAMILY_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_FAMILY_INTEL")]
    pub const FAMILY_INTEL: Self = Self(0x418C);

    /// `CL_QUEUE_INDEX_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_INDEX_INTEL")]
    pub const INDEX_INTEL: Self = Self(0x418D);
}

impl Named for CommandQueueInfo {
    type Int = raw::cl_command_queue_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1090, "CONTEXT", "CL_QUEUE_CONTEXT"),
        (0x1091, "DEVICE", "CL_QUEUE_DEVICE"),
        (0x1092, "REFERENCE_COUNT", "CL_QUEUE_REFERENCE_COUNT"),
        (0x1093, "PROPERTIES", "CL_QUEUE_PROPERTIES"),
        (0x1094, "SIZE", "CL_QUEUE_SIZE"),
        (0x1095, "DEVICE_DEFAULT", "CL_QUEUE_DEVICE_DEFAULT"),
        (0x1098, "PROPERTIES_ARRAY", "CL_QUEUE_PROPERTIES_ARRAY"),
        (0x418C, "FAMILY_INTEL", "CL_QUEUE_FAMILY_INTEL"),
        (0x418D, "INDEX_INTEL", "CL_QUEUE_INDEX_INTEL"),
    ];
}
clasp_newtype!(CommandQueueInfo);

/// Named values that C passes as `cl_uint`.
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct CommandTerminationReasonArm(pub raw::cl_uint);

impl CommandTerminationReasonArm {
    /// `CL_COMMAND_TERMINATION_COMPLETION_ARM`, from `cl_arm_controlled_kernel_termination`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_TERMINATION_COMPLETION_ARM")]
    pub const COMPLETION: Self = Self(0);

    /// `CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM`, from `cl_arm_controlled_kernel_termination`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM")]
    pub const CONTROLLED_SUCCESS: Self = Self(1);

    /// `CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM`, from `cl_arm_controlled_kernel_termination`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM")]
    pub const CONTROLLED_FAILURE: Self = Self(2);

    /// `CL_COMMAND_TERMINATION_ERROR_ARM`, from `cl_arm_controlled_kernel_termination`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_TERMINATION_ERROR_ARM")]
    pub const ERROR: Self = Self(3);
}

impl Named for CommandTerminationReasonArm {
    type Int = raw::cl_uint;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "COMPLETION", "CL_COMMAND_TERMINATION_COMPLETION_ARM"),
        (1, "CONTROLLED_SUCCESS", "CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM"),
        (2, "CONTROLLED_FAILURE", "CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM"),
        (3, "ERROR", "CL_COMMAND_TERMINATION_ERROR_ARM"),
    ];
}
clasp_newtype!(CommandTerminationReasonArm);

/// `cl_command_type`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_command_type>
#[doc(alias = "cl_command_type")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct CommandType(pub raw::cl_command_type);

impl CommandType {
    /// `CL_COMMAND_NDRANGE_KERNEL`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_NDRANGE_KERNEL>
    #[doc(alias = "CL_COMMAND_NDRANGE_KERNEL")]
    pub const NDRANGE_KERNEL: Self = Self(0x11F0);

    /// `CL_COMMAND_TASK`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_TASK>
    #[doc(alias = "CL_COMMAND_TASK")]
    pub const TASK: Self = Self(0x11F1);

    /// `CL_COMMAND_NATIVE_KERNEL`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_NATIVE_KERNEL>
    #[doc(alias = "CL_COMMAND_NATIVE_KERNEL")]
    pub const NATIVE_KERNEL: Self = Self(0x11F2);

    /// `CL_COMMAND_READ_BUFFER`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_READ_BUFFER>
    #[doc(alias = "CL_COMMAND_READ_BUFFER")]
    pub const READ_BUFFER: Self = Self(0x11F3);

    /// `CL_COMMAND_WRITE_BUFFER`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_WRITE_BUFFER>
    #[doc(alias = "CL_COMMAND_WRITE_BUFFER")]
    pub const WRITE_BUFFER: Self = Self(0x11F4);

    /// `CL_COMMAND_COPY_BUFFER`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_BUFFER>
    #[doc(alias = "CL_COMMAND_COPY_BUFFER")]
    pub const COPY_BUFFER: Self = Self(0x11F5);

    /// `CL_COMMAND_READ_IMAGE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_READ_IMAGE>
    #[doc(alias = "CL_COMMAND_READ_IMAGE")]
    pub const READ_IMAGE: Self = Self(0x11F6);

    /// `CL_COMMAND_WRITE_IMAGE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_WRITE_IMAGE>
    #[doc(alias = "CL_COMMAND_WRITE_IMAGE")]
    pub const WRITE_IMAGE: Self = Self(0x11F7);

    /// `CL_COMMAND_COPY_IMAGE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_IMAGE>
    #[doc(alias = "CL_COMMAND_COPY_IMAGE")]
    pub const COPY_IMAGE: Self = Self(0x11F8);

    /// `CL_COMMAND_COPY_IMAGE_TO_BUFFER`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_IMAGE_TO_BUFFER>
    #[doc(alias = "CL_COMMAND_COPY_IMAGE_TO_BUFFER")]
    pub const COPY_IMAGE_TO_BUFFER: Self = Self(0x11F9);

    /// `CL_COMMAND_COPY_BUFFER_TO_IMAGE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_BUFFER_TO_IMAGE>
    #[doc(alias = "CL_COMMAND_COPY_BUFFER_TO_IMAGE")]
    pub const COPY_BUFFER_TO_IMAGE: Self = Self(0x11FA);

    /// `CL_COMMAND_MAP_BUFFER`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MAP_BUFFER>
    #[doc(alias = "CL_COMMAND_MAP_BUFFER")]
    pub const MAP_BUFFER: Self = Self(0x11FB);

    /// `CL_COMMAND_MAP_IMAGE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MAP_IMAGE>
    #[doc(alias = "CL_COMMAND_MAP_IMAGE")]
    pub const MAP_IMAGE: Self = Self(0x11FC);

    /// `CL_COMMAND_UNMAP_MEM_OBJECT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_UNMAP_MEM_OBJECT>
    #[doc(alias = "CL_COMMAND_UNMAP_MEM_OBJECT")]
    pub const UNMAP_MEM_OBJECT: Self = Self(0x11FD);

    /// `CL_COMMAND_MARKER`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MARKER>
    #[doc(alias = "CL_COMMAND_MARKER")]
    pub const MARKER: Self = Self(0x11FE);

    /// `CL_COMMAND_ACQUIRE_GL_OBJECTS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_GL_OBJECTS>
    #[doc(alias = "CL_COMMAND_ACQUIRE_GL_OBJECTS")]
    pub const ACQUIRE_GL_OBJECTS: Self = Self(0x11FF);

    /// `CL_COMMAND_RELEASE_GL_OBJECTS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_GL_OBJECTS>
    #[doc(alias = "CL_COMMAND_RELEASE_GL_OBJECTS")]
    pub const RELEASE_GL_OBJECTS: Self = Self(0x1200);

    /// `CL_COMMAND_READ_BUFFER_RECT`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_READ_BUFFER_RECT>
    #[doc(alias = "CL_COMMAND_READ_BUFFER_RECT")]
    pub const READ_BUFFER_RECT: Self = Self(0x1201);

    /// `CL_COMMAND_WRITE_BUFFER_RECT`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_WRITE_BUFFER_RECT>
    #[doc(alias = "CL_COMMAND_WRITE_BUFFER_RECT")]
    pub const WRITE_BUFFER_RECT: Self = Self(0x1202);

    /// `CL_COMMAND_COPY_BUFFER_RECT`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_BUFFER_RECT>
    #[doc(alias = "CL_COMMAND_COPY_BUFFER_RECT")]
    pub const COPY_BUFFER_RECT: Self = Self(0x1203);

    /// `CL_COMMAND_USER`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_USER>
    #[doc(alias = "CL_COMMAND_USER")]
    pub const USER: Self = Self(0x1204);

    /// `CL_COMMAND_BARRIER`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BARRIER>
    #[doc(alias = "CL_COMMAND_BARRIER")]
    pub const BARRIER: Self = Self(0x1205);

    /// `CL_COMMAND_MIGRATE_MEM_OBJECTS`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MIGRATE_MEM_OBJECTS>
    #[doc(alias = "CL_COMMAND_MIGRATE_MEM_OBJECTS")]
    pub const MIGRATE_MEM_OBJECTS: Self = Self(0x1206);

    /// `CL_COMMAND_FILL_BUFFER`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_FILL_BUFFER>
    #[doc(alias = "CL_COMMAND_FILL_BUFFER")]
    pub const FILL_BUFFER: Self = Self(0x1207);

    /// `CL_COMMAND_FILL_IMAGE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_FILL_IMAGE>
    #[doc(alias = "CL_COMMAND_FILL_IMAGE")]
    pub const FILL_IMAGE: Self = Self(0x1208);

    /// `CL_COMMAND_SVM_FREE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_FREE>
    #[doc(alias = "CL_COMMAND_SVM_FREE")]
    pub const SVM_FREE: Self = Self(0x1209);

    /// `CL_COMMAND_SVM_MEMCPY`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_MEMCPY>
    #[doc(alias = "CL_COMMAND_SVM_MEMCPY")]
    pub const SVM_MEMCPY: Self = Self(0x120A);

    /// `CL_COMMAND_SVM_MEMFILL`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_MEMFILL>
    #[doc(alias = "CL_COMMAND_SVM_MEMFILL")]
    pub const SVM_MEMFILL: Self = Self(0x120B);

    /// `CL_COMMAND_SVM_MAP`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_MAP>
    #[doc(alias = "CL_COMMAND_SVM_MAP")]
    pub const SVM_MAP: Self = Self(0x120C);

    /// `CL_COMMAND_SVM_UNMAP`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_UNMAP>
    #[doc(alias = "CL_COMMAND_SVM_UNMAP")]
    pub const SVM_UNMAP: Self = Self(0x120D);

    /// `CL_COMMAND_SVM_MIGRATE_MEM`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_MIGRATE_MEM>
    #[doc(alias = "CL_COMMAND_SVM_MIGRATE_MEM")]
    pub const SVM_MIGRATE_MEM: Self = Self(0x120E);

    /// `CL_COMMAND_COMMAND_BUFFER_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COMMAND_BUFFER_KHR>
    #[doc(alias = "CL_COMMAND_COMMAND_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_KHR: Self = Self(0x12A8);

    /// `CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR`, from `cl_khr_gl_event`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR>
    #[doc(alias = "CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR")]
    pub const GL_FENCE_SYNC_OBJECT_KHR: Self = Self(0x200D);

    /// `CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR>
    #[doc(alias = "CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR")]
    pub const ACQUIRE_DX9_MEDIA_SURFACES_KHR: Self = Self(0x202B);

    /// `CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR>
    #[doc(alias = "CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR")]
    pub const RELEASE_DX9_MEDIA_SURFACES_KHR: Self = Self(0x202C);

    /// `CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR`, from `cl_khr_egl_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR>
    #[doc(alias = "CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR")]
    pub const ACQUIRE_EGL_OBJECTS_KHR: Self = Self(0x202D);

    /// `CL_COMMAND_RELEASE_EGL_OBJECTS_KHR`, from `cl_khr_egl_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_EGL_OBJECTS_KHR>
    #[doc(alias = "CL_COMMAND_RELEASE_EGL_OBJECTS_KHR")]
    pub const RELEASE_EGL_OBJECTS_KHR: Self = Self(0x202E);

    /// `CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR`, from `cl_khr_egl_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR>
    #[doc(alias = "CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR")]
    pub const EGL_FENCE_SYNC_OBJECT_KHR: Self = Self(0x202F);

    /// `CL_COMMAND_SEMAPHORE_WAIT_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SEMAPHORE_WAIT_KHR>
    #[doc(alias = "CL_COMMAND_SEMAPHORE_WAIT_KHR")]
    pub const SEMAPHORE_WAIT_KHR: Self = Self(0x2042);

    /// `CL_COMMAND_SEMAPHORE_SIGNAL_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SEMAPHORE_SIGNAL_KHR>
    #[doc(alias = "CL_COMMAND_SEMAPHORE_SIGNAL_KHR")]
    pub const SEMAPHORE_SIGNAL_KHR: Self = Self(0x2043);

    /// `CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR`, from `cl_khr_external_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR>
    #[doc(alias = "CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR")]
    pub const ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: Self = Self(0x2047);

    /// `CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR`, from `cl_khr_external_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR>
    #[doc(alias = "CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR")]
    pub const RELEASE_EXTERNAL_MEM_OBJECTS_KHR: Self = Self(0x2048);

    /// `CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR>
    #[doc(alias = "CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR")]
    pub const ACQUIRE_D3D10_OBJECTS_KHR: Self = Self(0x4017);

    /// `CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR>
    #[doc(alias = "CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR")]
    pub const RELEASE_D3D10_OBJECTS_KHR: Self = Self(0x4018);

    /// `CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR>
    #[doc(alias = "CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR")]
    pub const ACQUIRE_D3D11_OBJECTS_KHR: Self = Self(0x4020);

    /// `CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR>
    #[doc(alias = "CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR")]
    pub const RELEASE_D3D11_OBJECTS_KHR: Self = Self(0x4021);

    /// `CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL")]
    pub const ACQUIRE_DX9_OBJECTS_INTEL: Self = Self(0x402A);

    /// `CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL")]
    pub const ACQUIRE_D3D9_OBJECTS_INTEL: Self = Self(0x402A);

    /// `CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL")]
    pub const RELEASE_DX9_OBJECTS_INTEL: Self = Self(0x402B);

    /// `CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL")]
    pub const RELEASE_D3D9_OBJECTS_INTEL: Self = Self(0x402B);

    /// `CL_COMMAND_MIGRATE_MEM_OBJECT_EXT`, from `cl_ext_migrate_memobject`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MIGRATE_MEM_OBJECT_EXT>
    #[doc(alias = "CL_COMMAND_MIGRATE_MEM_OBJECT_EXT")]
    pub const MIGRATE_MEM_OBJECT_EXT: Self = Self(0x4040);

    /// `CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL")]
    pub const ACQUIRE_VA_API_MEDIA_SURFACES_INTEL: Self = Self(0x409A);

    /// `CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL")]
    pub const RELEASE_VA_API_MEDIA_SURFACES_INTEL: Self = Self(0x409B);

    /// `CL_COMMAND_SVM_FREE_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_SVM_FREE_ARM")]
    pub const SVM_FREE_ARM: Self = Self(0x40BA);

    /// `CL_COMMAND_SVM_MEMCPY_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_SVM_MEMCPY_ARM")]
    pub const SVM_MEMCPY_ARM: Self = Self(0x40BB);

    /// `CL_COMMAND_SVM_MEMFILL_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_SVM_MEMFILL_ARM")]
    pub const SVM_MEMFILL_ARM: Self = Self(0x40BC);

    /// `CL_COMMAND_SVM_MAP_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_SVM_MAP_ARM")]
    pub const SVM_MAP_ARM: Self = Self(0x40BD);

    /// `CL_COMMAND_SVM_UNMAP_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_SVM_UNMAP_ARM")]
    pub const SVM_UNMAP_ARM: Self = Self(0x40BE);

    /// `CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG`, from `cl_img_use_gralloc_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG")]
    pub const ACQUIRE_GRALLOC_OBJECTS_IMG: Self = Self(0x40D2);

    /// `CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG`, from `cl_img_use_gralloc_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG")]
    pub const RELEASE_GRALLOC_OBJECTS_IMG: Self = Self(0x40D3);

    /// `CL_COMMAND_GENERATE_MIPMAP_IMG`, from `cl_img_generate_mipmap`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_GENERATE_MIPMAP_IMG")]
    pub const GENERATE_MIPMAP_IMG: Self = Self(0x40D6);

    /// `CL_COMMAND_MEMFILL_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_MEMFILL_INTEL")]
    pub const MEMFILL_INTEL: Self = Self(0x4204);

    /// `CL_COMMAND_MEMCPY_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_MEMCPY_INTEL")]
    pub const MEMCPY_INTEL: Self = Self(0x4205);

    /// `CL_COMMAND_MIGRATEMEM_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_MIGRATEMEM_INTEL")]
    pub const MIGRATEMEM_INTEL: Self = Self(0x4206);

    /// `CL_COMMAND_MEMADVISE_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_MEMADVISE_INTEL")]
    pub const MEMADVISE_INTEL: Self = Self(0x4207);

    /// `CL_COMMAND_READ_HOST_PIPE_INTEL`, from `cl_intel_program_scope_host_pipe`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_READ_HOST_PIPE_INTEL")]
    pub const READ_HOST_PIPE_INTEL: Self = Self(0x4214);

    /// `CL_COMMAND_WRITE_HOST_PIPE_INTEL`, from `cl_intel_program_scope_host_pipe`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_WRITE_HOST_PIPE_INTEL")]
    pub const WRITE_HOST_PIPE_INTEL: Self = Self(0x4215);
}

impl Named for CommandType {
    type Int = raw::cl_command_type;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x11F0, "NDRANGE_KERNEL", "CL_COMMAND_NDRANGE_KERNEL"),
        (0x11F1, "TASK", "CL_COMMAND_TASK"),
        (0x11F2, "NATIVE_KERNEL", "CL_COMMAND_NATIVE_KERNEL"),
        (0x11F3, "READ_BUFFER", "CL_COMMAND_READ_BUFFER"),
        (0x11F4, "WRITE_BUFFER", "CL_COMMAND_WRITE_BUFFER"),
        (0x11F5, "COPY_BUFFER", "CL_COMMAND_COPY_BUFFER"),
        (0x11F6, "READ_IMAGE", "CL_COMMAND_READ_IMAGE"),
        (0x11F7, "WRITE_IMAGE", "CL_COMMAND_WRITE_IMAGE"),
        (0x11F8, "COPY_IMAGE", "CL_COMMAND_COPY_IMAGE"),
        (0x11F9, "COPY_IMAGE_TO_BUFFER", "CL_COMMAND_COPY_IMAGE_TO_BUFFER"),
        (0x11FA, "COPY_BUFFER_TO_IMAGE", "CL_COMMAND_COPY_BUFFER_TO_IMAGE"),
        (0x11FB, "MAP_BUFFER", "CL_COMMAND_MAP_BUFFER"),
        (0x11FC, "MAP_IMAGE", "CL_COMMAND_MAP_IMAGE"),
        (0x11FD, "UNMAP_MEM_OBJECT", "CL_COMMAND_UNMAP_MEM_OBJECT"),
        (0x11FE, "MARKER", "CL_COMMAND_MARKER"),
        (0x11FF, "ACQUIRE_GL_OBJECTS", "CL_COMMAND_ACQUIRE_GL_OBJECTS"),
        (0x1200, "RELEASE_GL_OBJECTS", "CL_COMMAND_RELEASE_GL_OBJECTS"),
        (0x1201, "READ_BUFFER_RECT", "CL_COMMAND_READ_BUFFER_RECT"),
        (0x1202, "WRITE_BUFFER_RECT", "CL_COMMAND_WRITE_BUFFER_RECT"),
        (0x1203, "COPY_BUFFER_RECT", "CL_COMMAND_COPY_BUFFER_RECT"),
        (0x1204, "USER", "CL_COMMAND_USER"),
        (0x1205, "BARRIER", "CL_COMMAND_BARRIER"),
        (0x1206, "MIGRATE_MEM_OBJECTS", "CL_COMMAND_MIGRATE_MEM_OBJECTS"),
        (0x1207, "FILL_BUFFER", "CL_COMMAND_FILL_BUFFER"),
        (0x1208, "FILL_IMAGE", "CL_COMMAND_FILL_IMAGE"),
        (0x1209, "SVM_FREE", "CL_COMMAND_SVM_FREE"),
        (0x120A, "SVM_MEMCPY", "CL_COMMAND_SVM_MEMCPY"),
        (0x120B, "SVM_MEMFILL", "CL_COMMAND_SVM_MEMFILL"),
        (0x120C, "SVM_MAP", "CL_COMMAND_SVM_MAP"),
        (0x120D, "SVM_UNMAP", "CL_COMMAND_SVM_UNMAP"),
        (0x120E, "SVM_MIGRATE_MEM", "CL_COMMAND_SVM_MIGRATE_MEM"),
        (0x12A8, "COMMAND_BUFFER_KHR", "CL_COMMAND_COMMAND_BUFFER_KHR"),
        (0x200D, "GL_FENCE_SYNC_OBJECT_KHR", "CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR"),
        (
            0x202B,
            "ACQUIRE_DX9_MEDIA_SURFACES_KHR",
            "CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR",
        ),
        (
            0x202C,
            "RELEASE_DX9_MEDIA_SURFACES_KHR",
            "CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR",
        ),
        (0x202D, "ACQUIRE_EGL_OBJECTS_KHR", "CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR"),
        (0x202E, "RELEASE_EGL_OBJECTS_KHR", "CL_COMMAND_RELEASE_EGL_OBJECTS_KHR"),
        (0x202F, "EGL_FENCE_SYNC_OBJECT_KHR", "CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR"),
        (0x2042, "SEMAPHORE_WAIT_KHR", "CL_COMMAND_SEMAPHORE_WAIT_KHR"),
        (0x2043, "SEMAPHORE_SIGNAL_KHR", "CL_COMMAND_SEMAPHORE_SIGNAL_KHR"),
        (
            0x2047,
            "ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR",
            "CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR",
        ),
        (
            0x2048,
            "RELEASE_EXTERNAL_MEM_OBJECTS_KHR",
            "CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR",
        ),
        (0x4017, "ACQUIRE_D3D10_OBJECTS_KHR", "CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR"),
        (0x4018, "RELEASE_D3D10_OBJECTS_KHR", "CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR"),
        (0x4020, "ACQUIRE_D3D11_OBJECTS_KHR", "CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR"),
        (0x4021, "RELEASE_D3D11_OBJECTS_KHR", "CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR"),
        (0x402A, "ACQUIRE_DX9_OBJECTS_INTEL", "CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL"),
        (0x402A, "ACQUIRE_D3D9_OBJECTS_INTEL", "CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL"),
        (0x402B, "RELEASE_DX9_OBJECTS_INTEL", "CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL"),
        (0x402B, "RELEASE_D3D9_OBJECTS_INTEL", "CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL"),
        (0x4040, "MIGRATE_MEM_OBJECT_EXT", "CL_COMMAND_MIGRATE_MEM_OBJECT_EXT"),
        (
            0x409A,
            "ACQUIRE_VA_API_MEDIA_SURFACES_INTEL",
            "CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL",
        ),
        (
            0x409B,
            "RELEASE_VA_API_MEDIA_SURFACES_INTEL",
            "CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL",
        ),
        (0x40BA, "SVM_FREE_ARM", "CL_COMMAND_SVM_FREE_ARM"),
        (0x40BB, "SVM_MEMCPY_ARM", "CL_COMMAND_SVM_MEMCPY_ARM"),
        (0x40BC, "SVM_MEMFILL_ARM", "CL_COMMAND_SVM_MEMFILL_ARM"),
        (0x40BD, "SVM_MAP_ARM", "CL_COMMAND_SVM_MAP_ARM"),
        (0x40BE, "SVM_UNMAP_ARM", "CL_COMMAND_SVM_UNMAP_ARM"),
        (
            0x40D2,
            "ACQUIRE_GRALLOC_OBJECTS_IMG",
            "CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG",
        ),
        (
            0x40D3,
            "RELEASE_GRALLOC_OBJECTS_IMG",
            "CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG",
        ),
        (0x40D6, "GENERATE_MIPMAP_IMG", "CL_COMMAND_GENERATE_MIPMAP_IMG"),
        (0x4204, "MEMFILL_INTEL", "CL_COMMAND_MEMFILL_INTEL"),
        (0x4205, "MEMCPY_INTEL", "CL_COMMAND_MEMCPY_INTEL"),
        (0x4206, "MIGRATEMEM_INTEL", "CL_COMMAND_MIGRATEMEM_INTEL"),
        (0x4207, "MEMADVISE_INTEL", "CL_COMMAND_MEMADVISE_INTEL"),
        (0x4214, "READ_HOST_PIPE_INTEL", "CL_COMMAND_READ_HOST_PIPE_INTEL"),
        (0x4215, "WRITE_HOST_PIPE_INTEL", "CL_COMMAND_WRITE_HOST_PIPE_INTEL"),
    ];
}
clasp_newtype!(CommandType);

/// `cl_context_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_context_info>
#[doc(alias = "cl_context_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ContextInfo(pub raw::cl_context_info);

impl ContextInfo {
    /// `CL_CONTEXT_REFERENCE_COUNT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_REFERENCE_COUNT>
    #[doc(alias = "CL_CONTEXT_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(0x1080);

    /// `CL_CONTEXT_DEVICES`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_DEVICES>
    #[doc(alias = "CL_CONTEXT_DEVICES")]
    pub const DEVICES: Self = Self(0x1081);

    /// `CL_CONTEXT_PROPERTIES`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_PROPERTIES>
    #[doc(alias = "CL_CONTEXT_PROPERTIES")]
    pub const PROPERTIES: Self = Self(0x1082);

    /// `CL_CONTEXT_NUM_DEVICES`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_NUM_DEVICES>
    #[doc(alias = "CL_CONTEXT_NUM_DEVICES")]
    pub const NUM_DEVICES: Self = Self(0x1083);

    /// `CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR>
    #[doc(alias = "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR")]
    pub const D3D10_PREFER_SHARED_RESOURCES_KHR: Self = Self(0x402C);

    /// `CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR>
    #[doc(alias = "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR")]
    pub const D3D11_PREFER_SHARED_RESOURCES_KHR: Self = Self(0x402D);
}

impl Named for ContextInfo {
    type Int = raw::cl_context_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1080, "REFERENCE_COUNT", "CL_CONTEXT_REFERENCE_COUNT"),
        (0x1081, "DEVICES", "CL_CONTEXT_DEVICES"),
        (0x1082, "PROPERTIES", "CL_CONTEXT_PROPERTIES"),
        (0x1083, "NUM_DEVICES", "CL_CONTEXT_NUM_DEVICES"),
        (
            0x402C,
            "D3D10_PREFER_SHARED_RESOURCES_KHR",
            "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR",
        ),
        (
            0x402D,
            "D3D11_PREFER_SHARED_RESOURCES_KHR",
            "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR",
        ),
    ];
}
clasp_newtype!(ContextInfo);

/// `cl_context_properties`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_context_properties>
#[doc(alias = "cl_context_properties")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ContextProperties(pub raw::cl_context_properties);

impl ContextProperties {
    /// `CL_CONTEXT_PLATFORM`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_PLATFORM>
    #[doc(alias = "CL_CONTEXT_PLATFORM")]
    pub const PLATFORM: Self = Self(0x1084);

    /// `CL_CONTEXT_INTEROP_USER_SYNC`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_INTEROP_USER_SYNC>
    #[doc(alias = "CL_CONTEXT_INTEROP_USER_SYNC")]
    pub const INTEROP_USER_SYNC: Self = Self(0x1085);

    /// `CL_GL_CONTEXT_KHR`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_CONTEXT_KHR>
    #[doc(alias = "CL_GL_CONTEXT_KHR")]
    pub const GL_CONTEXT_KHR: Self = Self(0x2008);

    /// `CL_EGL_DISPLAY_KHR`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EGL_DISPLAY_KHR>
    #[doc(alias = "CL_EGL_DISPLAY_KHR")]
    pub const EGL_DISPLAY_KHR: Self = Self(0x2009);

    /// `CL_GLX_DISPLAY_KHR`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GLX_DISPLAY_KHR>
    #[doc(alias = "CL_GLX_DISPLAY_KHR")]
    pub const GLX_DISPLAY_KHR: Self = Self(0x200A);

    /// `CL_WGL_HDC_KHR`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_WGL_HDC_KHR>
    #[doc(alias = "CL_WGL_HDC_KHR")]
    pub const WGL_HDC_KHR: Self = Self(0x200B);

    /// `CL_CGL_SHAREGROUP_KHR`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CGL_SHAREGROUP_KHR>
    #[doc(alias = "CL_CGL_SHAREGROUP_KHR")]
    pub const CGL_SHAREGROUP_KHR: Self = Self(0x200C);

    /// `CL_CONTEXT_ADAPTER_D3D9_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_ADAPTER_D3D9_KHR>
    #[doc(alias = "CL_CONTEXT_ADAPTER_D3D9_KHR")]
    pub const ADAPTER_D3D9_KHR: Self = Self(0x2025);

    /// `CL_CONTEXT_ADAPTER_D3D9EX_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_ADAPTER_D3D9EX_KHR>
    #[doc(alias = "CL_CONTEXT_ADAPTER_D3D9EX_KHR")]
    pub const ADAPTER_D3D9EX_KHR: Self = Self(0x2026);

    /// `CL_CONTEXT_ADAPTER_DXVA_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_ADAPTER_DXVA_KHR>
    #[doc(alias = "CL_CONTEXT_ADAPTER_DXVA_KHR")]
    pub const ADAPTER_DXVA_KHR: Self = Self(0x2027);

    /// `CL_CONTEXT_MEMORY_INITIALIZE_KHR`, from `cl_khr_initialize_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_MEMORY_INITIALIZE_KHR>
    #[doc(alias = "CL_CONTEXT_MEMORY_INITIALIZE_KHR")]
    pub const MEMORY_INITIALIZE_KHR: Self = Self(0x2030);

    /// `CL_CONTEXT_TERMINATE_KHR`, from `cl_khr_terminate_context`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_TERMINATE_KHR>
    #[doc(alias = "CL_CONTEXT_TERMINATE_KHR")]
    pub const TERMINATE_KHR: Self = Self(0x2032);

    /// `CL_CONTEXT_D3D10_DEVICE_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_D3D10_DEVICE_KHR>
    #[doc(alias = "CL_CONTEXT_D3D10_DEVICE_KHR")]
    pub const D3D10_DEVICE_KHR: Self = Self(0x4014);

    /// `CL_CONTEXT_D3D11_DEVICE_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_D3D11_DEVICE_KHR>
    #[doc(alias = "CL_CONTEXT_D3D11_DEVICE_KHR")]
    pub const D3D11_DEVICE_KHR: Self = Self(0x401D);

    /// `CL_CONTEXT_D3D9_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_D3D9_DEVICE_INTEL")]
    pub const D3D9_DEVICE_INTEL: Self = Self(0x4026);

    /// `CL_CONTEXT_D3D9EX_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_D3D9EX_DEVICE_INTEL")]
    pub const D3D9EX_DEVICE_INTEL: Self = Self(0x4072);

    /// `CL_CONTEXT_DXVA_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_DXVA_DEVICE_INTEL")]
    pub const DXVA_DEVICE_INTEL: Self = Self(0x4073);

    /// `CL_CONTEXT_VA_API_DISPLAY_INTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_VA_API_DISPLAY_INTEL")]
    pub const VA_API_DISPLAY_INTEL: Self = Self(0x4097);

    /// `CL_PRINTF_CALLBACK_ARM`, from `cl_arm_printf`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_PRINTF_CALLBACK_ARM")]
    pub const PRINTF_CALLBACK_ARM: Self = Self(0x40B0);

    /// `CL_PRINTF_BUFFERSIZE_ARM`, from `cl_arm_printf`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_PRINTF_BUFFERSIZE_ARM")]
    pub const PRINTF_BUFFERSIZE_ARM: Self = Self(0x40B1);

    /// `CL_CONTEXT_PERF_HINT_QCOM`, from `cl_qcom_perf_hint`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_PERF_HINT_QCOM")]
    pub const PERF_HINT_QCOM: Self = Self(0x40C2);

    /// `CL_CONTEXT_SAFETY_PROPERTIES_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_SAFETY_PROPERTIES_IMG")]
    pub const SAFETY_PROPERTIES_IMG: Self = Self(0x40D9);

    /// `CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL`, from `cl_intel_driver_diagnostics`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL")]
    pub const SHOW_DIAGNOSTICS_INTEL: Self = Self(0x4106);
}

impl Named for ContextProperties {
    type Int = raw::cl_context_properties;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1084, "PLATFORM", "CL_CONTEXT_PLATFORM"),
        (0x1085, "INTEROP_USER_SYNC", "CL_CONTEXT_INTEROP_USER_SYNC"),
        (0x2008, "GL_CONTEXT_KHR", "CL_GL_CONTEXT_KHR"),
        (0x2009, "EGL_DISPLAY_KHR", "CL_EGL_DISPLAY_KHR"),
        (0x200A, "GLX_DISPLAY_KHR", "CL_GLX_DISPLAY_KHR"),
        (0x200B, "WGL_HDC_KHR", "CL_WGL_HDC_KHR"),
        (0x200C, "CGL_SHAREGROUP_KHR", "CL_CGL_SHAREGROUP_KHR"),
        (0x2025, "ADAPTER_D3D9_KHR", "CL_CONTEXT_ADAPTER_D3D9_KHR"),
        (0x2026, "ADAPTER_D3D9EX_KHR", "CL_CONTEXT_ADAPTER_D3D9EX_KHR"),
        (0x2027, "ADAPTER_DXVA_KHR", "CL_CONTEXT_ADAPTER_DXVA_KHR"),
        (0x2030, "MEMORY_INITIALIZE_KHR", "CL_CONTEXT_MEMORY_INITIALIZE_KHR"),
        (0x2032, "TERMINATE_KHR", "CL_CONTEXT_TERMINATE_KHR"),
        (0x4014, "D3D10_DEVICE_KHR", "CL_CONTEXT_D3D10_DEVICE_KHR"),
        (0x401D, "D3D11_DEVICE_KHR", "CL_CONTEXT_D3D11_DEVICE_KHR"),
        (0x4026, "D3D9_DEVICE_INTEL", "CL_CONTEXT_D3D9_DEVICE_INTEL"),
        (0x4072, "D3D9EX_DEVICE_INTEL", "CL_CONTEXT_D3D9EX_DEVICE_INTEL"),
        (0x4073, "DXVA_DEVICE_INTEL", "CL_CONTEXT_DXVA_DEVICE_INTEL"),
        (0x4097, "VA_API_DISPLAY_INTEL", "CL_CONTEXT_VA_API_DISPLAY_INTEL"),
        (0x40B0, "PRINTF_CALLBACK_ARM", "CL_PRINTF_CALLBACK_ARM"),
        (0x40B1, "PRINTF_BUFFERSIZE_ARM", "CL_PRINTF_BUFFERSIZE_ARM"),
        (0x40C2, "PERF_HINT_QCOM", "CL_CONTEXT_PERF_HINT_QCOM"),
        (0x40D9, "SAFETY_PROPERTIES_IMG", "CL_CONTEXT_SAFETY_PROPERTIES_IMG"),
        (0x4106, "SHOW_DIAGNOSTICS_INTEL", "CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL"),
    ];
}
clasp_newtype!(ContextProperties);

/// `cl_d3d10_device_set_khr`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_d3d10_device_set_khr>
#[doc(alias = "cl_d3d10_device_set_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct D3d10DeviceSetKhr(pub raw::cl_d3d10_device_set_khr);

impl D3d10DeviceSetKhr {
    /// `CL_PREFERRED_DEVICES_FOR_D3D10_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PREFERRED_DEVICES_FOR_D3D10_KHR>
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_D3D10_KHR")]
    pub const PREFERRED_DEVICES_FOR_D3D10: Self = Self(0x4012);

    /// `CL_ALL_DEVICES_FOR_D3D10_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ALL_DEVICES_FOR_D3D10_KHR>
    #[doc(alias = "CL_ALL_DEVICES_FOR_D3D10_KHR")]
    pub const ALL_DEVICES_FOR_D3D10: Self = Self(0x4013);
}

impl Named for D3d10DeviceSetKhr {
    type Int = raw::cl_d3d10_device_set_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x4012, "PREFERRED_DEVICES_FOR_D3D10", "CL_PREFERRED_DEVICES_FOR_D3D10_KHR"),
        (0x4013, "ALL_DEVICES_FOR_D3D10", "CL_ALL_DEVICES_FOR_D3D10_KHR"),
    ];
}
clasp_newtype!(D3d10DeviceSetKhr);

/// `cl_d3d10_device_source_khr`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_d3d10_device_source_khr>
#[doc(alias = "cl_d3d10_device_source_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct D3d10DeviceSourceKhr(pub raw::cl_d3d10_device_source_khr);

impl D3d10DeviceSourceKhr {
    /// `CL_D3D10_DEVICE_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D10_DEVICE_KHR>
    #[doc(alias = "CL_D3D10_DEVICE_KHR")]
    pub const DEVICE: Self = Self(0x4010);

    /// `CL_D3D10_DXGI_ADAPTER_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D10_DXGI_ADAPTER_KHR>
    #[doc(alias = "CL_D3D10_DXGI_ADAPTER_KHR")]
    pub const DXGI_ADAPTER: Self = Self(0x4011);
}

impl Named for D3d10DeviceSourceKhr {
    type Int = raw::cl_d3d10_device_source_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x4010, "DEVICE", "CL_D3D10_DEVICE_KHR"),
        (0x4011, "DXGI_ADAPTER", "CL_D3D10_DXGI_ADAPTER_KHR"),
    ];
}
clasp_newtype!(D3d10DeviceSourceKhr);

/// `cl_d3d11_device_set_khr`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_d3d11_device_set_khr>
#[doc(alias = "cl_d3d11_device_set_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct D3d11DeviceSetKhr(pub raw::cl_d3d11_device_set_khr);

impl D3d11DeviceSetKhr {
    /// `CL_PREFERRED_DEVICES_FOR_D3D11_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PREFERRED_DEVICES_FOR_D3D11_KHR>
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_D3D11_KHR")]
    pub const PREFERRED_DEVICES_FOR_D3D11: Self = Self(0x401B);

    /// `CL_ALL_DEVICES_FOR_D3D11_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ALL_DEVICES_FOR_D3D11_KHR>
    #[doc(alias = "CL_ALL_DEVICES_FOR_D3D11_KHR")]
    pub const ALL_DEVICES_FOR_D3D11: Self = Self(0x401C);
}

impl Named for D3d11DeviceSetKhr {
    type Int = raw::cl_d3d11_device_set_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x401B, "PREFERRED_DEVICES_FOR_D3D11", "CL_PREFERRED_DEVICES_FOR_D3D11_KHR"),
        (0x401C, "ALL_DEVICES_FOR_D3D11", "CL_ALL_DEVICES_FOR_D3D11_KHR"),
    ];
}
clasp_newtype!(D3d11DeviceSetKhr);

/// `cl_d3d11_device_source_khr`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_d3d11_device_source_khr>
#[doc(alias = "cl_d3d11_device_source_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct D3d11DeviceSourceKhr(pub raw::cl_d3d11_device_source_khr);

impl D3d11DeviceSourceKhr {
    /// `CL_D3D11_DEVICE_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D11_DEVICE_KHR>
    #[doc(alias = "CL_D3D11_DEVICE_KHR")]
    pub const DEVICE: Self = Self(0x4019);

    /// `CL_D3D11_DXGI_ADAPTER_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D11_DXGI_ADAPTER_KHR>
    #[doc(alias = "CL_D3D11_DXGI_ADAPTER_KHR")]
    pub const DXGI_ADAPTER: Self = Self(0x401A);
}

impl Named for D3d11DeviceSourceKhr {
    type Int = raw::cl_d3d11_device_source_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x4019, "DEVICE", "CL_D3D11_DEVICE_KHR"),
        (0x401A, "DXGI_ADAPTER", "CL_D3D11_DXGI_ADAPTER_KHR"),
    ];
}
clasp_newtype!(D3d11DeviceSourceKhr);

/// `cl_device_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_info>
#[doc(alias = "cl_device_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceInfo(pub raw::cl_device_info);

impl DeviceInfo {
    /// `CL_DEVICE_TYPE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE>
    #[doc(alias = "CL_DEVICE_TYPE")]
    pub const TYPE: Self = Self(0x1000);

    /// `CL_DEVICE_VENDOR_ID`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_VENDOR_ID>
    #[doc(alias = "CL_DEVICE_VENDOR_ID")]
    pub const VENDOR_ID: Self = Self(0x1001);

    /// `CL_DEVICE_MAX_COMPUTE_UNITS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_COMPUTE_UNITS>
    #[doc(alias = "CL_DEVICE_MAX_COMPUTE_UNITS")]
    pub const MAX_COMPUTE_UNITS: Self = Self(0x1002);

    /// `CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS>
    #[doc(alias = "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS")]
    pub const MAX_WORK_ITEM_DIMENSIONS: Self = Self(0x1003);

    /// `CL_DEVICE_MAX_WORK_GROUP_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_GROUP_SIZE>
    #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZE")]
    pub const MAX_WORK_GROUP_SIZE: Self = Self(0x1004);

    /// `CL_DEVICE_MAX_WORK_GROUP_SIZES`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_GROUP_SIZES>
    #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZES")]
    pub const MAX_WORK_GROUP_SIZES: Self = Self(0x1005);

    /// `CL_DEVICE_MAX_WORK_ITEM_SIZES`, from OpenCL 1.0. **Deprecated** since OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_ITEM_SIZES>
    #[doc(alias = "CL_DEVICE_MAX_WORK_ITEM_SIZES")]
    pub const MAX_WORK_ITEM_SIZES: Self = Self(0x1005);

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR>
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR")]
    pub const PREFERRED_VECTOR_WIDTH_CHAR: Self = Self(0x1006);

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT>
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT")]
    pub const PREFERRED_VECTOR_WIDTH_SHORT: Self = Self(0x1007);

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT>
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT")]
    pub const PREFERRED_VECTOR_WIDTH_INT: Self = Self(0x1008);

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG>
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG")]
    pub const PREFERRED_VECTOR_WIDTH_LONG: Self = Self(0x1009);

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT>
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT")]
    pub const PREFERRED_VECTOR_WIDTH_FLOAT: Self = Self(0x100A);

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE>
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE")]
    pub const PREFERRED_VECTOR_WIDTH_DOUBLE: Self = Self(0x100B);

    /// `CL_DEVICE_MAX_CLOCK_FREQUENCY`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_CLOCK_FREQUENCY>
    #[doc(alias = "CL_DEVICE_MAX_CLOCK_FREQUENCY")]
    pub const MAX_CLOCK_FREQUENCY: Self = Self(0x100C);

    /// `CL_DEVICE_ADDRESS_BITS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ADDRESS_BITS>
    #[doc(alias = "CL_DEVICE_ADDRESS_BITS")]
    pub const ADDRESS_BITS: Self = Self(0x100D);

    /// `CL_DEVICE_MAX_READ_IMAGE_ARGS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_READ_IMAGE_ARGS>
    #[doc(alias = "CL_DEVICE_MAX_READ_IMAGE_ARGS")]
    pub const MAX_READ_IMAGE_ARGS: Self = Self(0x100E);

    /// `CL_DEVICE_MAX_WRITE_IMAGE_ARGS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WRITE_IMAGE_ARGS>
    #[doc(alias = "CL_DEVICE_MAX_WRITE_IMAGE_ARGS")]
    pub const MAX_WRITE_IMAGE_ARGS: Self = Self(0x100F);

    /// `CL_DEVICE_MAX_MEM_ALLOC_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_MEM_ALLOC_SIZE>
    #[doc(alias = "CL_DEVICE_MAX_MEM_ALLOC_SIZE")]
    pub const MAX_MEM_ALLOC_SIZE: Self = Self(0x1010);

    /// `CL_DEVICE_IMAGE2D_MAX_WIDTH`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE2D_MAX_WIDTH>
    #[doc(alias = "CL_DEVICE_IMAGE2D_MAX_WIDTH")]
    pub const IMAGE2D_MAX_WIDTH: Self = Self(0x1011);

    /// `CL_DEVICE_IMAGE2D_MAX_HEIGHT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE2D_MAX_HEIGHT>
    #[doc(alias = "CL_DEVICE_IMAGE2D_MAX_HEIGHT")]
    pub const IMAGE2D_MAX_HEIGHT: Self = Self(0x1012);

    /// `CL_DEVICE_IMAGE3D_MAX_WIDTH`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE3D_MAX_WIDTH>
    #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_WIDTH")]
    pub const IMAGE3D_MAX_WIDTH: Self = Self(0x1013);

    /// `CL_DEVICE_IMAGE3D_MAX_HEIGHT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE3D_MAX_HEIGHT>
    #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_HEIGHT")]
    pub const IMAGE3D_MAX_HEIGHT: Self = Self(0x1014);

    /// `CL_DEVICE_IMAGE3D_MAX_DEPTH`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE3D_MAX_DEPTH>
    #[doc(alias = "CL_DEVICE_IMAGE3D_MAX_DEPTH")]
    pub const IMAGE3D_MAX_DEPTH: Self = Self(0x1015);

    /// `CL_DEVICE_IMAGE_SUPPORT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_SUPPORT>
    #[doc(alias = "CL_DEVICE_IMAGE_SUPPORT")]
    pub const IMAGE_SUPPORT: Self = Self(0x1016);

    /// `CL_DEVICE_MAX_PARAMETER_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_PARAMETER_SIZE>
    #[doc(alias = "CL_DEVICE_MAX_PARAMETER_SIZE")]
    pub const MAX_PARAMETER_SIZE: Self = Self(0x1017);

    /// `CL_DEVICE_MAX_SAMPLERS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_SAMPLERS>
    #[doc(alias = "CL_DEVICE_MAX_SAMPLERS")]
    pub const MAX_SAMPLERS: Self = Self(0x1018);

    /// `CL_DEVICE_MEM_BASE_ADDR_ALIGN`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MEM_BASE_ADDR_ALIGN>
    #[doc(alias = "CL_DEVICE_MEM_BASE_ADDR_ALIGN")]
    pub const MEM_BASE_ADDR_ALIGN: Self = Self(0x1019);

    /// `CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE>
    #[doc(alias = "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE")]
    pub const MIN_DATA_TYPE_ALIGN_SIZE: Self = Self(0x101A);

    /// `CL_DEVICE_SINGLE_FP_CONFIG`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SINGLE_FP_CONFIG>
    #[doc(alias = "CL_DEVICE_SINGLE_FP_CONFIG")]
    pub const SINGLE_FP_CONFIG: Self = Self(0x101B);

    /// `CL_DEVICE_GLOBAL_MEM_CACHE_TYPE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_CACHE_TYPE>
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE")]
    pub const GLOBAL_MEM_CACHE_TYPE: Self = Self(0x101C);

    /// `CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE>
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE")]
    pub const GLOBAL_MEM_CACHELINE_SIZE: Self = Self(0x101D);

    /// `CL_DEVICE_GLOBAL_MEM_CACHE_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE")]
    pub const GLOBAL_MEM_CACHE_SIZE: Self = Self(0x101E);

    /// `CL_DEVICE_GLOBAL_MEM_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_SIZE>
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_SIZE")]
    pub const GLOBAL_MEM_SIZE: Self = Self(0x101F);

    /// `CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE>
    #[doc(alias = "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE")]
    pub const MAX_CONSTANT_BUFFER_SIZE: Self = Self(0x1020);

    /// `CL_DEVICE_MAX_CONSTANT_ARGS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_CONSTANT_ARGS>
    #[doc(alias = "CL_DEVICE_MAX_CONSTANT_ARGS")]
    pub const MAX_CONSTANT_ARGS: Self = Self(0x1021);

    /// `CL_DEVICE_LOCAL_MEM_TYPE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_MEM_TYPE>
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_TYPE")]
    pub const LOCAL_MEM_TYPE: Self = Self(0x1022);

    /// `CL_DEVICE_LOCAL_MEM_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_MEM_SIZE>
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_SIZE")]
    pub const LOCAL_MEM_SIZE: Self = Self(0x1023);

    /// `CL_DEVICE_ERROR_CORRECTION_SUPPORT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ERROR_CORRECTION_SUPPORT>
    #[doc(alias = "CL_DEVICE_ERROR_CORRECTION_SUPPORT")]
    pub const ERROR_CORRECTION_SUPPORT: Self = Self(0x1024);

    /// `CL_DEVICE_PROFILING_TIMER_RESOLUTION`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PROFILING_TIMER_RESOLUTION>
    #[doc(alias = "CL_DEVICE_PROFILING_TIMER_RESOLUTION")]
    pub const PROFILING_TIMER_RESOLUTION: Self = Self(0x1025);

    /// `CL_DEVICE_ENDIAN_LITTLE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ENDIAN_LITTLE>
    #[doc(alias = "CL_DEVICE_ENDIAN_LITTLE")]
    pub const ENDIAN_LITTLE: Self = Self(0x1026);

    /// `CL_DEVICE_AVAILABLE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AVAILABLE>
    #[doc(alias = "CL_DEVICE_AVAILABLE")]
    pub const AVAILABLE: Self = Self(0x1027);

    /// `CL_DEVICE_COMPILER_AVAILABLE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMPILER_AVAILABLE>
    #[doc(alias = "CL_DEVICE_COMPILER_AVAILABLE")]
    pub const COMPILER_AVAILABLE: Self = Self(0x1028);

    /// `CL_DEVICE_EXECUTION_CAPABILITIES`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXECUTION_CAPABILITIES>
    #[doc(alias = "CL_DEVICE_EXECUTION_CAPABILITIES")]
    pub const EXECUTION_CAPABILITIES: Self = Self(0x1029);

    /// `CL_DEVICE_QUEUE_ON_HOST_PROPERTIES`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_HOST_PROPERTIES>
    #[doc(alias = "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES")]
    pub const QUEUE_ON_HOST_PROPERTIES: Self = Self(0x102A);

    /// `CL_DEVICE_QUEUE_PROPERTIES`, from OpenCL 1.0. **Deprecated** since OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_PROPERTIES>
    #[doc(alias = "CL_DEVICE_QUEUE_PROPERTIES")]
    pub const QUEUE_PROPERTIES: Self = Self(0x102A);

    /// `CL_DEVICE_NAME`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NAME>
    #[doc(alias = "CL_DEVICE_NAME")]
    pub const NAME: Self = Self(0x102B);

    /// `CL_DEVICE_VENDOR`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_VENDOR>
    #[doc(alias = "CL_DEVICE_VENDOR")]
    pub const VENDOR: Self = Self(0x102C);

    /// `CL_DRIVER_VERSION`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DRIVER_VERSION>
    #[doc(alias = "CL_DRIVER_VERSION")]
    pub const DRIVER_VERSION: Self = Self(0x102D);

    /// `CL_DEVICE_PROFILE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PROFILE>
    #[doc(alias = "CL_DEVICE_PROFILE")]
    pub const PROFILE: Self = Self(0x102E);

    /// `CL_DEVICE_VERSION`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_VERSION>
    #[doc(alias = "CL_DEVICE_VERSION")]
    pub const VERSION: Self = Self(0x102F);

    /// `CL_DEVICE_EXTENSIONS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTENSIONS>
    #[doc(alias = "CL_DEVICE_EXTENSIONS")]
    pub const EXTENSIONS: Self = Self(0x1030);

    /// `CL_DEVICE_PLATFORM`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PLATFORM>
    #[doc(alias = "CL_DEVICE_PLATFORM")]
    pub const PLATFORM: Self = Self(0x1031);

    /// `CL_DEVICE_DOUBLE_FP_CONFIG`, from OpenCL 1.2 or `cl_khr_fp64`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_DOUBLE_FP_CONFIG>
    #[doc(alias = "CL_DEVICE_DOUBLE_FP_CONFIG")]
    pub const DOUBLE_FP_CONFIG: Self = Self(0x1032);

    /// `CL_DEVICE_HALF_FP_CONFIG`, from `cl_khr_fp16`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_HALF_FP_CONFIG>
    #[doc(alias = "CL_DEVICE_HALF_FP_CONFIG")]
    pub const HALF_FP_CONFIG: Self = Self(0x1033);

    /// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF>
    #[doc(alias = "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF")]
    pub const PREFERRED_VECTOR_WIDTH_HALF: Self = Self(0x1034);

    /// `CL_DEVICE_HOST_UNIFIED_MEMORY`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_HOST_UNIFIED_MEMORY>
    #[doc(alias = "CL_DEVICE_HOST_UNIFIED_MEMORY")]
    pub const HOST_UNIFIED_MEMORY: Self = Self(0x1035);

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR>
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR")]
    pub const NATIVE_VECTOR_WIDTH_CHAR: Self = Self(0x1036);

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT>
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT")]
    pub const NATIVE_VECTOR_WIDTH_SHORT: Self = Self(0x1037);

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_INT`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_INT>
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT")]
    pub const NATIVE_VECTOR_WIDTH_INT: Self = Self(0x1038);

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG>
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG")]
    pub const NATIVE_VECTOR_WIDTH_LONG: Self = Self(0x1039);

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT>
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT")]
    pub const NATIVE_VECTOR_WIDTH_FLOAT: Self = Self(0x103A);

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE>
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE")]
    pub const NATIVE_VECTOR_WIDTH_DOUBLE: Self = Self(0x103B);

    /// `CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF>
    #[doc(alias = "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF")]
    pub const NATIVE_VECTOR_WIDTH_HALF: Self = Self(0x103C);

    /// `CL_DEVICE_OPENCL_C_VERSION`, from OpenCL 1.1. **Deprecated** since OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_VERSION>
    #[doc(alias = "CL_DEVICE_OPENCL_C_VERSION")]
    pub const OPENCL_C_VERSION: Self = Self(0x103D);

    /// `CL_DEVICE_LINKER_AVAILABLE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LINKER_AVAILABLE>
    #[doc(alias = "CL_DEVICE_LINKER_AVAILABLE")]
    pub const LINKER_AVAILABLE: Self = Self(0x103E);

    /// `CL_DEVICE_BUILT_IN_KERNELS`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_BUILT_IN_KERNELS>
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS")]
    pub const BUILT_IN_KERNELS: Self = Self(0x103F);

    /// `CL_DEVICE_IMAGE_MAX_BUFFER_SIZE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_MAX_BUFFER_SIZE>
    #[doc(alias = "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE")]
    pub const IMAGE_MAX_BUFFER_SIZE: Self = Self(0x1040);

    /// `CL_DEVICE_IMAGE_MAX_ARRAY_SIZE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_MAX_ARRAY_SIZE>
    #[doc(alias = "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE")]
    pub const IMAGE_MAX_ARRAY_SIZE: Self = Self(0x1041);

    /// `CL_DEVICE_PARENT_DEVICE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARENT_DEVICE>
    #[doc(alias = "CL_DEVICE_PARENT_DEVICE")]
    pub const PARENT_DEVICE: Self = Self(0x1042);

    /// `CL_DEVICE_PARTITION_MAX_SUB_DEVICES`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_MAX_SUB_DEVICES>
    #[doc(alias = "CL_DEVICE_PARTITION_MAX_SUB_DEVICES")]
    pub const PARTITION_MAX_SUB_DEVICES: Self = Self(0x1043);

    /// `CL_DEVICE_PARTITION_PROPERTIES`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_PROPERTIES>
    #[doc(alias = "CL_DEVICE_PARTITION_PROPERTIES")]
    pub const PARTITION_PROPERTIES: Self = Self(0x1044);

    /// `CL_DEVICE_PARTITION_AFFINITY_DOMAIN`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_AFFINITY_DOMAIN>
    #[doc(alias = "CL_DEVICE_PARTITION_AFFINITY_DOMAIN")]
    pub const PARTITION_AFFINITY_DOMAIN: Self = Self(0x1045);

    /// `CL_DEVICE_PARTITION_TYPE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_TYPE>
    #[doc(alias = "CL_DEVICE_PARTITION_TYPE")]
    pub const PARTITION_TYPE: Self = Self(0x1046);

    /// `CL_DEVICE_REFERENCE_COUNT`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_REFERENCE_COUNT>
    #[doc(alias = "CL_DEVICE_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(0x1047);

    /// `CL_DEVICE_PREFERRED_INTEROP_USER_SYNC`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_INTEROP_USER_SYNC>
    #[doc(alias = "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC")]
    pub const PREFERRED_INTEROP_USER_SYNC: Self = Self(0x1048);

    /// `CL_DEVICE_PRINTF_BUFFER_SIZE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PRINTF_BUFFER_SIZE>
    #[doc(alias = "CL_DEVICE_PRINTF_BUFFER_SIZE")]
    pub const PRINTF_BUFFER_SIZE: Self = Self(0x1049);

    /// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_PITCH_ALIGNMENT>
    #[doc(alias = "CL_DEVICE_IMAGE_PITCH_ALIGNMENT")]
    pub const IMAGE_PITCH_ALIGNMENT: Self = Self(0x104A);

    /// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR`, from `cl_khr_image2d_from_buffer`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR>
    #[doc(alias = "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR")]
    pub const IMAGE_PITCH_ALIGNMENT_KHR: Self = Self(0x104A);

    /// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT>
    #[doc(alias = "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT")]
    pub const IMAGE_BASE_ADDRESS_ALIGNMENT: Self = Self(0x104B);

    /// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR`, from `cl_khr_image2d_from_buffer`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR>
    #[doc(alias = "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR")]
    pub const IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: Self = Self(0x104B);

    /// `CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS>
    #[doc(alias = "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS")]
    pub const MAX_READ_WRITE_IMAGE_ARGS: Self = Self(0x104C);

    /// `CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE>
    #[doc(alias = "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE")]
    pub const MAX_GLOBAL_VARIABLE_SIZE: Self = Self(0x104D);

    /// `CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES>
    #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES")]
    pub const QUEUE_ON_DEVICE_PROPERTIES: Self = Self(0x104E);

    /// `CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE>
    #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE")]
    pub const QUEUE_ON_DEVICE_PREFERRED_SIZE: Self = Self(0x104F);

    /// `CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE>
    #[doc(alias = "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE")]
    pub const QUEUE_ON_DEVICE_MAX_SIZE: Self = Self(0x1050);

    /// `CL_DEVICE_MAX_ON_DEVICE_QUEUES`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_ON_DEVICE_QUEUES>
    #[doc(alias = "CL_DEVICE_MAX_ON_DEVICE_QUEUES")]
    pub const MAX_ON_DEVICE_QUEUES: Self = Self(0x1051);

    /// `CL_DEVICE_MAX_ON_DEVICE_EVENTS`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_ON_DEVICE_EVENTS>
    #[doc(alias = "CL_DEVICE_MAX_ON_DEVICE_EVENTS")]
    pub const MAX_ON_DEVICE_EVENTS: Self = Self(0x1052);

    /// `CL_DEVICE_SVM_CAPABILITIES`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_CAPABILITIES>
    #[doc(alias = "CL_DEVICE_SVM_CAPABILITIES")]
    pub const SVM_CAPABILITIES: Self = Self(0x1053);

    /// `CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE>
    #[doc(alias = "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE")]
    pub const GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: Self = Self(0x1054);

    /// `CL_DEVICE_MAX_PIPE_ARGS`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_PIPE_ARGS>
    #[doc(alias = "CL_DEVICE_MAX_PIPE_ARGS")]
    pub const MAX_PIPE_ARGS: Self = Self(0x1055);

    /// `CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS>
    #[doc(alias = "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS")]
    pub const PIPE_MAX_ACTIVE_RESERVATIONS: Self = Self(0x1056);

    /// `CL_DEVICE_PIPE_MAX_PACKET_SIZE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PIPE_MAX_PACKET_SIZE>
    #[doc(alias = "CL_DEVICE_PIPE_MAX_PACKET_SIZE")]
    pub const PIPE_MAX_PACKET_SIZE: Self = Self(0x1057);

    /// `CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT>
    #[doc(alias = "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT")]
    pub const PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: Self = Self(0x1058);

    /// `CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT>
    #[doc(alias = "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT")]
    pub const PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: Self = Self(0x1059);

    /// `CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT>
    #[doc(alias = "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT")]
    pub const PREFERRED_LOCAL_ATOMIC_ALIGNMENT: Self = Self(0x105A);

    /// `CL_DEVICE_IL_VERSION`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IL_VERSION>
    #[doc(alias = "CL_DEVICE_IL_VERSION")]
    pub const IL_VERSION: Self = Self(0x105B);

    /// `CL_DEVICE_IL_VERSION_KHR`, from `cl_khr_il_program`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IL_VERSION_KHR>
    #[doc(alias = "CL_DEVICE_IL_VERSION_KHR")]
    pub const IL_VERSION_KHR: Self = Self(0x105B);

    /// `CL_DEVICE_MAX_NUM_SUB_GROUPS`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_NUM_SUB_GROUPS>
    #[doc(alias = "CL_DEVICE_MAX_NUM_SUB_GROUPS")]
    pub const MAX_NUM_SUB_GROUPS: Self = Self(0x105C);

    /// `CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS>
    #[doc(alias = "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS")]
    pub const SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: Self = Self(0x105D);

    /// `CL_DEVICE_NUMERIC_VERSION`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NUMERIC_VERSION>
    #[doc(alias = "CL_DEVICE_NUMERIC_VERSION")]
    pub const NUMERIC_VERSION: Self = Self(0x105E);

    /// `CL_DEVICE_NUMERIC_VERSION_KHR`, from `cl_khr_extended_versioning`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NUMERIC_VERSION_KHR>
    #[doc(alias = "CL_DEVICE_NUMERIC_VERSION_KHR")]
    pub const NUMERIC_VERSION_KHR: Self = Self(0x105E);

    /// `CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR`, from `cl_khr_extended_versioning`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR>
    #[doc(alias = "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR")]
    pub const OPENCL_C_NUMERIC_VERSION_KHR: Self = Self(0x105F);

    /// `CL_DEVICE_EXTENSIONS_WITH_VERSION`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTENSIONS_WITH_VERSION>
    #[doc(alias = "CL_DEVICE_EXTENSIONS_WITH_VERSION")]
    pub const EXTENSIONS_WITH_VERSION: Self = Self(0x1060);

    /// `CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR`, from `cl_khr_extended_versioning`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR>
    #[doc(alias = "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR")]
    pub const EXTENSIONS_WITH_VERSION_KHR: Self = Self(0x1060);

    /// `CL_DEVICE_ILS_WITH_VERSION`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ILS_WITH_VERSION>
    #[doc(alias = "CL_DEVICE_ILS_WITH_VERSION")]
    pub const ILS_WITH_VERSION: Self = Self(0x1061);

    /// `CL_DEVICE_ILS_WITH_VERSION_KHR`, from `cl_khr_extended_versioning`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ILS_WITH_VERSION_KHR>
    #[doc(alias = "CL_DEVICE_ILS_WITH_VERSION_KHR")]
    pub const ILS_WITH_VERSION_KHR: Self = Self(0x1061);

    /// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION>
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION")]
    pub const BUILT_IN_KERNELS_WITH_VERSION: Self = Self(0x1062);

    /// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR`, from `cl_khr_extended_versioning`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR>
    #[doc(alias = "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR")]
    pub const BUILT_IN_KERNELS_WITH_VERSION_KHR: Self = Self(0x1062);

    /// `CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES>
    #[doc(alias = "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES")]
    pub const ATOMIC_MEMORY_CAPABILITIES: Self = Self(0x1063);

    /// `CL_DEVICE_ATOMIC_FENCE_CAPABILITIES`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_FENCE_CAPABILITIES>
    #[doc(alias = "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES")]
    pub const ATOMIC_FENCE_CAPABILITIES: Self = Self(0x1064);

    /// `CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT>
    #[doc(alias = "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT")]
    pub const NON_UNIFORM_WORK_GROUP_SUPPORT: Self = Self(0x1065);

    /// `CL_DEVICE_OPENCL_C_ALL_VERSIONS`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_ALL_VERSIONS>
    #[doc(alias = "CL_DEVICE_OPENCL_C_ALL_VERSIONS")]
    pub const OPENCL_C_ALL_VERSIONS: Self = Self(0x1066);

    /// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>
    #[doc(alias = "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
    pub const PREFERRED_WORK_GROUP_SIZE_MULTIPLE: Self = Self(0x1067);

    /// `CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT>
    #[doc(alias = "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT")]
    pub const WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: Self = Self(0x1068);

    /// `CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT>
    #[doc(alias = "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT")]
    pub const GENERIC_ADDRESS_SPACE_SUPPORT: Self = Self(0x1069);

    /// `CL_DEVICE_UUID`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_UUID>
    #[doc(alias = "CL_DEVICE_UUID")]
    pub const UUID: Self = Self(0x106A);

    /// `CL_DEVICE_UUID_KHR`, from `cl_khr_device_uuid`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_UUID_KHR>
    #[doc(alias = "CL_DEVICE_UUID_KHR")]
    pub const UUID_KHR: Self = Self(0x106A);

    /// `CL_DRIVER_UUID`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DRIVER_UUID>
    #[doc(alias = "CL_DRIVER_UUID")]
    pub const DRIVER_UUID: Self = Self(0x106B);

    /// `CL_DRIVER_UUID_KHR`, from `cl_khr_device_uuid`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DRIVER_UUID_KHR>
    #[doc(alias = "CL_DRIVER_UUID_KHR")]
    pub const DRIVER_UUID_KHR: Self = Self(0x106B);

    /// `CL_DEVICE_LUID_VALID`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID_VALID>
    #[doc(alias = "CL_DEVICE_LUID_VALID")]
    pub const LUID_VALID: Self = Self(0x106C);

    /// `CL_DEVICE_LUID_VALID_KHR`, from `cl_khr_device_uuid`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID_VALID_KHR>
    #[doc(alias = "CL_DEVICE_LUID_VALID_KHR")]
    pub const LUID_VALID_KHR: Self = Self(0x106C);

    /// `CL_DEVICE_LUID`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID>
    #[doc(alias = "CL_DEVICE_LUID")]
    pub const LUID: Self = Self(0x106D);

    /// `CL_DEVICE_LUID_KHR`, from `cl_khr_device_uuid`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID_KHR>
    #[doc(alias = "CL_DEVICE_LUID_KHR")]
    pub const LUID_KHR: Self = Self(0x106D);

    /// `CL_DEVICE_NODE_MASK`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NODE_MASK>
    #[doc(alias = "CL_DEVICE_NODE_MASK")]
    pub const NODE_MASK: Self = Self(0x106E);

    /// `CL_DEVICE_NODE_MASK_KHR`, from `cl_khr_device_uuid`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NODE_MASK_KHR>
    #[doc(alias = "CL_DEVICE_NODE_MASK_KHR")]
    pub const NODE_MASK_KHR: Self = Self(0x106E);

    /// `CL_DEVICE_OPENCL_C_FEATURES`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_FEATURES>
    #[doc(alias = "CL_DEVICE_OPENCL_C_FEATURES")]
    pub const OPENCL_C_FEATURES: Self = Self(0x106F);

    /// `CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES>
    #[doc(alias = "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES")]
    pub const DEVICE_ENQUEUE_CAPABILITIES: Self = Self(0x1070);

    /// `CL_DEVICE_PIPE_SUPPORT`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PIPE_SUPPORT>
    #[doc(alias = "CL_DEVICE_PIPE_SUPPORT")]
    pub const PIPE_SUPPORT: Self = Self(0x1071);

    /// `CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED>
    #[doc(alias = "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED")]
    pub const LATEST_CONFORMANCE_VERSION_PASSED: Self = Self(0x1072);

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES>
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES")]
    pub const INTEGER_DOT_PRODUCT_CAPABILITIES: Self = Self(0x1073);

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR`, from `cl_khr_integer_dot_product`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR>
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR")]
    pub const INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: Self = Self(0x1073);

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT>
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: Self = Self(0x1074);

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR`, from `cl_khr_integer_dot_product`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR>
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: Self = Self(0x1074);

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED>
    #[doc(alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED")]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED: Self = Self(
        0x1075,
    );

    /// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR`, from `cl_khr_integer_dot_product`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR>
    #[doc(
        alias = "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR"
    )]
    pub const INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR: Self = Self(
        0x1075,
    );

    /// `CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR`, from `cl_khr_kernel_clock`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR>
    #[doc(alias = "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR")]
    pub const KERNEL_CLOCK_CAPABILITIES_KHR: Self = Self(0x1076);

    /// `CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR>
    #[doc(alias = "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const SVM_TYPE_CAPABILITIES_KHR: Self = Self(0x1077);

    /// `CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR>
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: Self = Self(0x129A);

    /// `CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR>
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_CAPABILITIES_KHR: Self = Self(0x12A9);

    /// `CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR>
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: Self = Self(0x12AA);

    /// `CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR>
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: Self = Self(0x12AB);

    /// `CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR>
    #[doc(alias = "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_SYNC_DEVICES_KHR: Self = Self(0x12AC);

    /// `CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR>
    #[doc(alias = "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const MUTABLE_DISPATCH_CAPABILITIES_KHR: Self = Self(0x12B0);

    /// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS>
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS")]
    pub const SPIRV_EXTENDED_INSTRUCTION_SETS: Self = Self(0x12B9);

    /// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR`, from `cl_khr_spirv_queries`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR>
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR")]
    pub const SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: Self = Self(0x12B9);

    /// `CL_DEVICE_SPIRV_EXTENSIONS`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENSIONS>
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENSIONS")]
    pub const SPIRV_EXTENSIONS: Self = Self(0x12BA);

    /// `CL_DEVICE_SPIRV_EXTENSIONS_KHR`, from `cl_khr_spirv_queries`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENSIONS_KHR>
    #[doc(alias = "CL_DEVICE_SPIRV_EXTENSIONS_KHR")]
    pub const SPIRV_EXTENSIONS_KHR: Self = Self(0x12BA);

    /// `CL_DEVICE_SPIRV_CAPABILITIES`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_CAPABILITIES>
    #[doc(alias = "CL_DEVICE_SPIRV_CAPABILITIES")]
    pub const SPIRV_CAPABILITIES: Self = Self(0x12BB);

    /// `CL_DEVICE_SPIRV_CAPABILITIES_KHR`, from `cl_khr_spirv_queries`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_CAPABILITIES_KHR>
    #[doc(alias = "CL_DEVICE_SPIRV_CAPABILITIES_KHR")]
    pub const SPIRV_CAPABILITIES_KHR: Self = Self(0x12BB);

    /// `CL_DEVICE_TERMINATE_CAPABILITY_KHR`, from `cl_khr_terminate_context`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TERMINATE_CAPABILITY_KHR>
    #[doc(alias = "CL_DEVICE_TERMINATE_CAPABILITY_KHR")]
    pub const TERMINATE_CAPABILITY_KHR: Self = Self(0x2031);

    /// `CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR`, from `cl_khr_subgroup_named_barrier`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR>
    #[doc(alias = "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR")]
    pub const MAX_NAMED_BARRIER_COUNT_KHR: Self = Self(0x2035);

    /// `CL_DEVICE_SEMAPHORE_TYPES_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SEMAPHORE_TYPES_KHR>
    #[doc(alias = "CL_DEVICE_SEMAPHORE_TYPES_KHR")]
    pub const SEMAPHORE_TYPES_KHR: Self = Self(0x204C);

    /// `CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR>
    #[doc(alias = "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
    pub const SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Self = Self(0x204D);

    /// `CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
    #[doc(alias = "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    pub const SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Self = Self(0x204E);

    /// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR>
    #[doc(alias = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
    pub const EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Self = Self(0x204F);

    /// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR`, from `cl_khr_external_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR>
    #[doc(
        alias = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR"
    )]
    pub const EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: Self = Self(
        0x2052,
    );

    /// `CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV`, from `cl_nv_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV")]
    pub const COMPUTE_CAPABILITY_MAJOR_NV: Self = Self(0x4000);

    /// `CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV`, from `cl_nv_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV")]
    pub const COMPUTE_CAPABILITY_MINOR_NV: Self = Self(0x4001);

    /// `CL_DEVICE_REGISTERS_PER_BLOCK_NV`, from `cl_nv_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_REGISTERS_PER_BLOCK_NV")]
    pub const REGISTERS_PER_BLOCK_NV: Self = Self(0x4002);

    /// `CL_DEVICE_WARP_SIZE_NV`, from `cl_nv_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_WARP_SIZE_NV")]
    pub const WARP_SIZE_NV: Self = Self(0x4003);

    /// `CL_DEVICE_GPU_OVERLAP_NV`, from `cl_nv_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_GPU_OVERLAP_NV")]
    pub const GPU_OVERLAP_NV: Self = Self(0x4004);

    /// `CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV`, from `cl_nv_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV")]
    pub const KERNEL_EXEC_TIMEOUT_NV: Self = Self(0x4005);

    /// `CL_DEVICE_INTEGRATED_MEMORY_NV`, from `cl_nv_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_INTEGRATED_MEMORY_NV")]
    pub const INTEGRATED_MEMORY_NV: Self = Self(0x4006);

    /// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD")]
    pub const PREFERRED_WORK_GROUP_SIZE_AMD: Self = Self(0x4030);

    /// `CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD")]
    pub const MAX_WORK_GROUP_SIZE_AMD: Self = Self(0x4031);

    /// `CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD")]
    pub const PREFERRED_CONSTANT_BUFFER_SIZE_AMD: Self = Self(0x4033);

    /// `CL_DEVICE_PCIE_ID_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_PCIE_ID_AMD")]
    pub const PCIE_ID_AMD: Self = Self(0x4034);

    /// `CL_DEVICE_PROFILING_TIMER_OFFSET_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD")]
    pub const PROFILING_TIMER_OFFSET_AMD: Self = Self(0x4036);

    /// `CL_DEVICE_TOPOLOGY_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_TOPOLOGY_AMD")]
    pub const TOPOLOGY_AMD: Self = Self(0x4037);

    /// `CL_DEVICE_BOARD_NAME_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_BOARD_NAME_AMD")]
    pub const BOARD_NAME_AMD: Self = Self(0x4038);

    /// `CL_DEVICE_GLOBAL_FREE_MEMORY_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD")]
    pub const GLOBAL_FREE_MEMORY_AMD: Self = Self(0x4039);

    /// `CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD")]
    pub const SIMD_PER_COMPUTE_UNIT_AMD: Self = Self(0x4040);

    /// `CL_DEVICE_SIMD_WIDTH_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SIMD_WIDTH_AMD")]
    pub const SIMD_WIDTH_AMD: Self = Self(0x4041);

    /// `CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD")]
    pub const SIMD_INSTRUCTION_WIDTH_AMD: Self = Self(0x4042);

    /// `CL_DEVICE_WAVEFRONT_WIDTH_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_WAVEFRONT_WIDTH_AMD")]
    pub const WAVEFRONT_WIDTH_AMD: Self = Self(0x4043);

    /// `CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD")]
    pub const GLOBAL_MEM_CHANNELS_AMD: Self = Self(0x4044);

    /// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD")]
    pub const GLOBAL_MEM_CHANNEL_BANKS_AMD: Self = Self(0x4045);

    /// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD")]
    pub const GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: Self = Self(0x4046);

    /// `CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD")]
    pub const LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: Self = Self(0x4047);

    /// `CL_DEVICE_LOCAL_MEM_BANKS_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_LOCAL_MEM_BANKS_AMD")]
    pub const LOCAL_MEM_BANKS_AMD: Self = Self(0x4048);

    /// `CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD")]
    pub const THREAD_TRACE_SUPPORTED_AMD: Self = Self(0x4049);

    /// `CL_DEVICE_GFXIP_MAJOR_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_GFXIP_MAJOR_AMD")]
    pub const GFXIP_MAJOR_AMD: Self = Self(0x404A);

    /// `CL_DEVICE_GFXIP_MINOR_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_GFXIP_MINOR_AMD")]
    pub const GFXIP_MINOR_AMD: Self = Self(0x404B);

    /// `CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD`, from `cl_amd_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD")]
    pub const AVAILABLE_ASYNC_QUEUES_AMD: Self = Self(0x404C);

    /// `CL_DEVICE_PARENT_DEVICE_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARENT_DEVICE_EXT>
    #[doc(alias = "CL_DEVICE_PARENT_DEVICE_EXT")]
    pub const PARENT_DEVICE_EXT: Self = Self(0x4054);

    /// `CL_DEVICE_PARTITION_TYPES_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_TYPES_EXT>
    #[doc(alias = "CL_DEVICE_PARTITION_TYPES_EXT")]
    pub const PARTITION_TYPES_EXT: Self = Self(0x4055);

    /// `CL_DEVICE_AFFINITY_DOMAINS_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAINS_EXT>
    #[doc(alias = "CL_DEVICE_AFFINITY_DOMAINS_EXT")]
    pub const AFFINITY_DOMAINS_EXT: Self = Self(0x4056);

    /// `CL_DEVICE_REFERENCE_COUNT_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_REFERENCE_COUNT_EXT>
    #[doc(alias = "CL_DEVICE_REFERENCE_COUNT_EXT")]
    pub const REFERENCE_COUNT_EXT: Self = Self(0x4057);

    /// `CL_DEVICE_PARTITION_STYLE_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_STYLE_EXT>
    #[doc(alias = "CL_DEVICE_PARTITION_STYLE_EXT")]
    pub const PARTITION_STYLE_EXT: Self = Self(0x4058);

    /// `CL_DEVICE_ME_VERSION_INTEL`, from `cl_intel_advanced_motion_estimation`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_ME_VERSION_INTEL")]
    pub const ME_VERSION_INTEL: Self = Self(0x407E);

    /// `CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM`, from `cl_qcom_ext_host_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM")]
    pub const EXT_MEM_PADDING_IN_BYTES_QCOM: Self = Self(0x40A0);

    /// `CL_DEVICE_PAGE_SIZE_QCOM`, from `cl_qcom_ext_host_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_PAGE_SIZE_QCOM")]
    pub const PAGE_SIZE_QCOM: Self = Self(0x40A1);

    /// `CL_DEVICE_SVM_CAPABILITIES_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SVM_CAPABILITIES_ARM")]
    pub const SVM_CAPABILITIES_ARM: Self = Self(0x40B6);

    /// `CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM`, from `cl_arm_core_id`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM")]
    pub const COMPUTE_UNITS_BITFIELD_ARM: Self = Self(0x40BF);

    /// `CL_DEVICE_MEMORY_CAPABILITIES_IMG`, from `cl_img_mem_properties`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_MEMORY_CAPABILITIES_IMG")]
    pub const MEMORY_CAPABILITIES_IMG: Self = Self(0x40D8);

    /// `CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG")]
    pub const WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: Self = Self(0x40DA);

    /// `CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG")]
    pub const WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: Self = Self(0x40DB);

    /// `CL_DEVICE_SAFETY_MEM_SIZE_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SAFETY_MEM_SIZE_IMG")]
    pub const SAFETY_MEM_SIZE_IMG: Self = Self(0x40DC);

    /// `CL_DEVICE_SPIR_VERSIONS`, from `cl_khr_spir`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIR_VERSIONS>
    #[doc(alias = "CL_DEVICE_SPIR_VERSIONS")]
    pub const SPIR_VERSIONS: Self = Self(0x40E0);

    /// `CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL`, from `cl_intel_simultaneous_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL")]
    pub const SIMULTANEOUS_INTEROPS_INTEL: Self = Self(0x4104);

    /// `CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL`, from `cl_intel_simultaneous_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL")]
    pub const NUM_SIMULTANEOUS_INTEROPS_INTEL: Self = Self(0x4105);

    /// `CL_DEVICE_SUB_GROUP_SIZES_INTEL`, from `cl_intel_required_subgroup_size`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SUB_GROUP_SIZES_INTEL")]
    pub const SUB_GROUP_SIZES_INTEL: Self = Self(0x4108);

    /// `CL_DEVICE_AVC_ME_VERSION_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_AVC_ME_VERSION_INTEL")]
    pub const AVC_ME_VERSION_INTEL: Self = Self(0x410B);

    /// `CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL")]
    pub const AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: Self = Self(0x410C);

    /// `CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL")]
    pub const AVC_ME_SUPPORTS_PREEMPTION_INTEL: Self = Self(0x410D);

    /// `CL_DEVICE_PCI_BUS_INFO_KHR`, from `cl_khr_pci_bus_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PCI_BUS_INFO_KHR>
    #[doc(alias = "CL_DEVICE_PCI_BUS_INFO_KHR")]
    pub const PCI_BUS_INFO_KHR: Self = Self(0x410F);

    /// `CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL`, from `cl_intel_planar_yuv`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL")]
    pub const PLANAR_YUV_MAX_WIDTH_INTEL: Self = Self(0x417E);

    /// `CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL`, from `cl_intel_planar_yuv`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL")]
    pub const PLANAR_YUV_MAX_HEIGHT_INTEL: Self = Self(0x417F);

    /// `CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL")]
    pub const QUEUE_FAMILY_PROPERTIES_INTEL: Self = Self(0x418B);

    /// `CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL")]
    pub const HOST_MEM_CAPABILITIES_INTEL: Self = Self(0x4190);

    /// `CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL")]
    pub const DEVICE_MEM_CAPABILITIES_INTEL: Self = Self(0x4191);

    /// `CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
    pub const SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: Self = Self(0x4192);

    /// `CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL")]
    pub const CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: Self = Self(0x4193);

    /// `CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL")]
    pub const SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: Self = Self(0x4194);

    /// `CL_DEVICE_JOB_SLOTS_ARM`, from `cl_arm_job_slot_selection`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_JOB_SLOTS_ARM")]
    pub const JOB_SLOTS_ARM: Self = Self(0x41E0);

    /// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM")]
    pub const SCHEDULING_CONTROLS_CAPABILITIES_ARM: Self = Self(0x41E4);

    /// `CL_DEVICE_MAX_WARP_COUNT_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_MAX_WARP_COUNT_ARM")]
    pub const MAX_WARP_COUNT_ARM: Self = Self(0x41EA);

    /// `CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM")]
    pub const SUPPORTED_REGISTER_ALLOCATIONS_ARM: Self = Self(0x41EB);

    /// `CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM`, from `cl_arm_controlled_kernel_termination`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM")]
    pub const CONTROLLED_TERMINATION_CAPABILITIES_ARM: Self = Self(0x41EE);

    /// `CL_DEVICE_MAX_HOST_READ_PIPES_INTEL`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_MAX_HOST_READ_PIPES_INTEL")]
    pub const MAX_HOST_READ_PIPES_INTEL: Self = Self(0x4211);

    /// `CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL")]
    pub const MAX_HOST_WRITE_PIPES_INTEL: Self = Self(0x4212);

    /// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG`, from `cl_img_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG")]
    pub const SCHEDULING_CONTROLS_CAPABILITIES_IMG: Self = Self(0x4222);

    /// `CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT`, from `cl_ext_cxx_for_opencl`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT>
    #[doc(alias = "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT")]
    pub const CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: Self = Self(0x4230);

    /// `CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT`, from `cl_ext_float_atomics`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT>
    #[doc(alias = "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT")]
    pub const SINGLE_FP_ATOMIC_CAPABILITIES_EXT: Self = Self(0x4231);

    /// `CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT`, from `cl_ext_float_atomics`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT>
    #[doc(alias = "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT")]
    pub const DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: Self = Self(0x4232);

    /// `CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT`, from `cl_ext_float_atomics`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT>
    #[doc(alias = "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT")]
    pub const HALF_FP_ATOMIC_CAPABILITIES_EXT: Self = Self(0x4233);

    /// `CL_DEVICE_IP_VERSION_INTEL`, from `cl_intel_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_IP_VERSION_INTEL")]
    pub const IP_VERSION_INTEL: Self = Self(0x4250);

    /// `CL_DEVICE_ID_INTEL`, from `cl_intel_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_ID_INTEL")]
    pub const ID_INTEL: Self = Self(0x4251);

    /// `CL_DEVICE_NUM_SLICES_INTEL`, from `cl_intel_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_NUM_SLICES_INTEL")]
    pub const NUM_SLICES_INTEL: Self = Self(0x4252);

    /// `CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL`, from `cl_intel_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL")]
    pub const NUM_SUB_SLICES_PER_SLICE_INTEL: Self = Self(0x4253);

    /// `CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL`, from `cl_intel_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL")]
    pub const NUM_EUS_PER_SUB_SLICE_INTEL: Self = Self(0x4254);

    /// `CL_DEVICE_NUM_THREADS_PER_EU_INTEL`, from `cl_intel_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_NUM_THREADS_PER_EU_INTEL")]
    pub const NUM_THREADS_PER_EU_INTEL: Self = Self(0x4255);

    /// `CL_DEVICE_FEATURE_CAPABILITIES_INTEL`, from `cl_intel_device_attribute_query`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_FEATURE_CAPABILITIES_INTEL")]
    pub const FEATURE_CAPABILITIES_INTEL: Self = Self(0x4256);
}

impl Named for DeviceInfo {
    type Int = raw::cl_device_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1000, "TYPE", "CL_DEVICE_TYPE"),
        (0x1001, "VENDOR_ID", "CL_DEVICE_VENDOR_ID"),
        (0x1002, "MAX_COMPUTE_UNITS", "CL_DEVICE_MAX_COMPUTE_UNITS"),
        (0x1003, "MAX_WORK_ITEM_DIMENSIONS", "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS"),
        (0x1004, "MAX_WORK_GROUP_SIZE", "CL_DEVICE_MAX_WORK_GROUP_SIZE"),
        (0x1005, "MAX_WORK_GROUP_SIZES", "CL_DEVICE_MAX_WORK_GROUP_SIZES"),
        (0x1005, "MAX_WORK_ITEM_SIZES", "CL_DEVICE_MAX_WORK_ITEM_SIZES"),
        (0x1006, "PREFERRED_VECTOR_WIDTH_CHAR", "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR"),
        (
            0x1007,
            "PREFERRED_VECTOR_WIDTH_SHORT",
            "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT",
        ),
        (0x1008, "PREFERRED_VECTOR_WIDTH_INT", "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT"),
        (0x1009, "PREFERRED_VECTOR_WIDTH_LONG", "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG"),
        (
            0x100A,
            "PREFERRED_VECTOR_WIDTH_FLOAT",
            "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT",
        ),
        (
            0x100B,
            "PREFERRED_VECTOR_WIDTH_DOUBLE",
            "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE",
        ),
        (0x100C, "MAX_CLOCK_FREQUENCY", "CL_DEVICE_MAX_CLOCK_FREQUENCY"),
        (0x100D, "ADDRESS_BITS", "CL_DEVICE_ADDRESS_BITS"),
        (0x100E, "MAX_READ_IMAGE_ARGS", "CL_DEVICE_MAX_READ_IMAGE_ARGS"),
        (0x100F, "MAX_WRITE_IMAGE_ARGS", "CL_DEVICE_MAX_WRITE_IMAGE_ARGS"),
        (0x1010, "MAX_MEM_ALLOC_SIZE", "CL_DEVICE_MAX_MEM_ALLOC_SIZE"),
        (0x1011, "IMAGE2D_MAX_WIDTH", "CL_DEVICE_IMAGE2D_MAX_WIDTH"),
        (0x1012, "IMAGE2D_MAX_HEIGHT", "CL_DEVICE_IMAGE2D_MAX_HEIGHT"),
        (0x1013, "IMAGE3D_MAX_WIDTH", "CL_DEVICE_IMAGE3D_MAX_WIDTH"),
        (0x1014, "IMAGE3D_MAX_HEIGHT", "CL_DEVICE_IMAGE3D_MAX_HEIGHT"),
        (0x1015, "IMAGE3D_MAX_DEPTH", "CL_DEVICE_IMAGE3D_MAX_DEPTH"),
        (0x1016, "IMAGE_SUPPORT", "CL_DEVICE_IMAGE_SUPPORT"),
        (0x1017, "MAX_PARAMETER_SIZE", "CL_DEVICE_MAX_PARAMETER_SIZE"),
        (0x1018, "MAX_SAMPLERS", "CL_DEVICE_MAX_SAMPLERS"),
        (0x1019, "MEM_BASE_ADDR_ALIGN", "CL_DEVICE_MEM_BASE_ADDR_ALIGN"),
        (0x101A, "MIN_DATA_TYPE_ALIGN_SIZE", "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE"),
        (0x101B, "SINGLE_FP_CONFIG", "CL_DEVICE_SINGLE_FP_CONFIG"),
        (0x101C, "GLOBAL_MEM_CACHE_TYPE", "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE"),
        (0x101D, "GLOBAL_MEM_CACHELINE_SIZE", "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE"),
        (0x101E, "GLOBAL_MEM_CACHE_SIZE", "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE"),
        (0x101F, "GLOBAL_MEM_SIZE", "CL_DEVICE_GLOBAL_MEM_SIZE"),
        (0x1020, "MAX_CONSTANT_BUFFER_SIZE", "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE"),
        (0x1021, "MAX_CONSTANT_ARGS", "CL_DEVICE_MAX_CONSTANT_ARGS"),
        (0x1022, "LOCAL_MEM_TYPE", "CL_DEVICE_LOCAL_MEM_TYPE"),
        (0x1023, "LOCAL_MEM_SIZE", "CL_DEVICE_LOCAL_MEM_SIZE"),
        (0x1024, "ERROR_CORRECTION_SUPPORT", "CL_DEVICE_ERROR_CORRECTION_SUPPORT"),
        (0x1025, "PROFILING_TIMER_RESOLUTION", "CL_DEVICE_PROFILING_TIMER_RESOLUTION"),
        (0x1026, "ENDIAN_LITTLE", "CL_DEVICE_ENDIAN_LITTLE"),
        (0x1027, "AVAILABLE", "CL_DEVICE_AVAILABLE"),
        (0x1028, "COMPILER_AVAILABLE", "CL_DEVICE_COMPILER_AVAILABLE"),
        (0x1029, "EXECUTION_CAPABILITIES", "CL_DEVICE_EXECUTION_CAPABILITIES"),
        (0x102A, "QUEUE_ON_HOST_PROPERTIES", "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES"),
        (0x102A, "QUEUE_PROPERTIES", "CL_DEVICE_QUEUE_PROPERTIES"),
        (0x102B, "NAME", "CL_DEVICE_NAME"),
        (0x102C, "VENDOR", "CL_DEVICE_VENDOR"),
        (0x102D, "DRIVER_VERSION", "CL_DRIVER_VERSION"),
        (0x102E, "PROFILE", "CL_DEVICE_PROFILE"),
        (0x102F, "VERSION", "CL_DEVICE_VERSION"),
        (0x1030, "EXTENSIONS", "CL_DEVICE_EXTENSIONS"),
        (0x1031, "PLATFORM", "CL_DEVICE_PLATFORM"),
        (0x1032, "DOUBLE_FP_CONFIG", "CL_DEVICE_DOUBLE_FP_CONFIG"),
        (0x1033, "HALF_FP_CONFIG", "CL_DEVICE_HALF_FP_CONFIG"),
        (0x1034, "PREFERRED_VECTOR_WIDTH_HALF", "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF"),
        (0x1035, "HOST_UNIFIED_MEMORY", "CL_DEVICE_HOST_UNIFIED_MEMORY"),
        (0x1036, "NATIVE_VECTOR_WIDTH_CHAR", "CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR"),
        (0x1037, "NATIVE_VECTOR_WIDTH_SHORT", "CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT"),
        (0x1038, "NATIVE_VECTOR_WIDTH_INT", "CL_DEVICE_NATIVE_VECTOR_WIDTH_INT"),
        (0x1039, "NATIVE_VECTOR_WIDTH_LONG", "CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG"),
        (0x103A, "NATIVE_VECTOR_WIDTH_FLOAT", "CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT"),
        (0x103B, "NATIVE_VECTOR_WIDTH_DOUBLE", "CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE"),
        (0x103C, "NATIVE_VECTOR_WIDTH_HALF", "CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF"),
        (0x103D, "OPENCL_C_VERSION", "CL_DEVICE_OPENCL_C_VERSION"),
        (0x103E, "LINKER_AVAILABLE", "CL_DEVICE_LINKER_AVAILABLE"),
        (0x103F, "BUILT_IN_KERNELS", "CL_DEVICE_BUILT_IN_KERNELS"),
        (0x1040, "IMAGE_MAX_BUFFER_SIZE", "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE"),
        (0x1041, "IMAGE_MAX_ARRAY_SIZE", "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE"),
        (0x1042, "PARENT_DEVICE", "CL_DEVICE_PARENT_DEVICE"),
        (0x1043, "PARTITION_MAX_SUB_DEVICES", "CL_DEVICE_PARTITION_MAX_SUB_DEVICES"),
        (0x1044, "PARTITION_PROPERTIES", "CL_DEVICE_PARTITION_PROPERTIES"),
        (0x1045, "PARTITION_AFFINITY_DOMAIN", "CL_DEVICE_PARTITION_AFFINITY_DOMAIN"),
        (0x1046, "PARTITION_TYPE", "CL_DEVICE_PARTITION_TYPE"),
        (0x1047, "REFERENCE_COUNT", "CL_DEVICE_REFERENCE_COUNT"),
        (0x1048, "PREFERRED_INTEROP_USER_SYNC", "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC"),
        (0x1049, "PRINTF_BUFFER_SIZE", "CL_DEVICE_PRINTF_BUFFER_SIZE"),
        (0x104A, "IMAGE_PITCH_ALIGNMENT", "CL_DEVICE_IMAGE_PITCH_ALIGNMENT"),
        (0x104A, "IMAGE_PITCH_ALIGNMENT_KHR", "CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR"),
        (
            0x104B,
            "IMAGE_BASE_ADDRESS_ALIGNMENT",
            "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT",
        ),
        (
            0x104B,
            "IMAGE_BASE_ADDRESS_ALIGNMENT_KHR",
            "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR",
        ),
        (0x104C, "MAX_READ_WRITE_IMAGE_ARGS", "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS"),
        (0x104D, "MAX_GLOBAL_VARIABLE_SIZE", "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE"),
        (0x104E, "QUEUE_ON_DEVICE_PROPERTIES", "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES"),
        (
            0x104F,
            "QUEUE_ON_DEVICE_PREFERRED_SIZE",
            "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE",
        ),
        (0x1050, "QUEUE_ON_DEVICE_MAX_SIZE", "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE"),
        (0x1051, "MAX_ON_DEVICE_QUEUES", "CL_DEVICE_MAX_ON_DEVICE_QUEUES"),
        (0x1052, "MAX_ON_DEVICE_EVENTS", "CL_DEVICE_MAX_ON_DEVICE_EVENTS"),
        (0x1053, "SVM_CAPABILITIES", "CL_DEVICE_SVM_CAPABILITIES"),
        (
            0x1054,
            "GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE",
            "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE",
        ),
        (0x1055, "MAX_PIPE_ARGS", "CL_DEVICE_MAX_PIPE_ARGS"),
        (
            0x1056,
            "PIPE_MAX_ACTIVE_RESERVATIONS",
            "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS",
        ),
        (0x1057, "PIPE_MAX_PACKET_SIZE", "CL_DEVICE_PIPE_MAX_PACKET_SIZE"),
        (
            0x1058,
            "PREFERRED_PLATFORM_ATOMIC_ALIGNMENT",
            "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT",
        ),
        (
            0x1059,
            "PREFERRED_GLOBAL_ATOMIC_ALIGNMENT",
            "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT",
        ),
        (
            0x105A,
            "PREFERRED_LOCAL_ATOMIC_ALIGNMENT",
            "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT",
        ),
        (0x105B, "IL_VERSION", "CL_DEVICE_IL_VERSION"),
        (0x105B, "IL_VERSION_KHR", "CL_DEVICE_IL_VERSION_KHR"),
        (0x105C, "MAX_NUM_SUB_GROUPS", "CL_DEVICE_MAX_NUM_SUB_GROUPS"),
        (
            0x105D,
            "SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS",
            "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS",
        ),
        (0x105E, "NUMERIC_VERSION", "CL_DEVICE_NUMERIC_VERSION"),
        (0x105E, "NUMERIC_VERSION_KHR", "CL_DEVICE_NUMERIC_VERSION_KHR"),
        (
            0x105F,
            "OPENCL_C_NUMERIC_VERSION_KHR",
            "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR",
        ),
        (0x1060, "EXTENSIONS_WITH_VERSION", "CL_DEVICE_EXTENSIONS_WITH_VERSION"),
        (0x1060, "EXTENSIONS_WITH_VERSION_KHR", "CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR"),
        (0x1061, "ILS_WITH_VERSION", "CL_DEVICE_ILS_WITH_VERSION"),
        (0x1061, "ILS_WITH_VERSION_KHR", "CL_DEVICE_ILS_WITH_VERSION_KHR"),
        (
            0x1062,
            "BUILT_IN_KERNELS_WITH_VERSION",
            "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION",
        ),
        (
            0x1062,
            "BUILT_IN_KERNELS_WITH_VERSION_KHR",
            "CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR",
        ),
        (0x1063, "ATOMIC_MEMORY_CAPABILITIES", "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES"),
        (0x1064, "ATOMIC_FENCE_CAPABILITIES", "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES"),
        (
            0x1065,
            "NON_UNIFORM_WORK_GROUP_SUPPORT",
            "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT",
        ),
        (0x1066, "OPENCL_C_ALL_VERSIONS", "CL_DEVICE_OPENCL_C_ALL_VERSIONS"),
        (
            0x1067,
            "PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
            "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
        ),
        (
            0x1068,
            "WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT",
            "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT",
        ),
        (
            0x1069,
            "GENERIC_ADDRESS_SPACE_SUPPORT",
            "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT",
        ),
        (0x106A, "UUID", "CL_DEVICE_UUID"),
        (0x106A, "UUID_KHR", "CL_DEVICE_UUID_KHR"),
        (0x106B, "DRIVER_UUID", "CL_DRIVER_UUID"),
        (0x106B, "DRIVER_UUID_KHR", "CL_DRIVER_UUID_KHR"),
        (0x106C, "LUID_VALID", "CL_DEVICE_LUID_VALID"),
        (0x106C, "LUID_VALID_KHR", "CL_DEVICE_LUID_VALID_KHR"),
        (0x106D, "LUID", "CL_DEVICE_LUID"),
        (0x106D, "LUID_KHR", "CL_DEVICE_LUID_KHR"),
        (0x106E, "NODE_MASK", "CL_DEVICE_NODE_MASK"),
        (0x106E, "NODE_MASK_KHR", "CL_DEVICE_NODE_MASK_KHR"),
        (0x106F, "OPENCL_C_FEATURES", "CL_DEVICE_OPENCL_C_FEATURES"),
        (0x1070, "DEVICE_ENQUEUE_CAPABILITIES", "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES"),
        (0x1071, "PIPE_SUPPORT", "CL_DEVICE_PIPE_SUPPORT"),
        (
            0x1072,
            "LATEST_CONFORMANCE_VERSION_PASSED",
            "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED",
        ),
        (
            0x1073,
            "INTEGER_DOT_PRODUCT_CAPABILITIES",
            "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES",
        ),
        (
            0x1073,
            "INTEGER_DOT_PRODUCT_CAPABILITIES_KHR",
            "CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR",
        ),
        (
            0x1074,
            "INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT",
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT",
        ),
        (
            0x1074,
            "INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR",
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR",
        ),
        (
            0x1075,
            "INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED",
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED",
        ),
        (
            0x1075,
            "INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR",
            "CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR",
        ),
        (
            0x1076,
            "KERNEL_CLOCK_CAPABILITIES_KHR",
            "CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR",
        ),
        (0x1077, "SVM_TYPE_CAPABILITIES_KHR", "CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR"),
        (
            0x129A,
            "COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR",
            "CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR",
        ),
        (
            0x12A9,
            "COMMAND_BUFFER_CAPABILITIES_KHR",
            "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR",
        ),
        (
            0x12AA,
            "COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR",
            "CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR",
        ),
        (
            0x12AB,
            "COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR",
            "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR",
        ),
        (
            0x12AC,
            "COMMAND_BUFFER_SYNC_DEVICES_KHR",
            "CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR",
        ),
        (
            0x12B0,
            "MUTABLE_DISPATCH_CAPABILITIES_KHR",
            "CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR",
        ),
        (
            0x12B9,
            "SPIRV_EXTENDED_INSTRUCTION_SETS",
            "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS",
        ),
        (
            0x12B9,
            "SPIRV_EXTENDED_INSTRUCTION_SETS_KHR",
            "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR",
        ),
        (0x12BA, "SPIRV_EXTENSIONS", "CL_DEVICE_SPIRV_EXTENSIONS"),
        (0x12BA, "SPIRV_EXTENSIONS_KHR", "CL_DEVICE_SPIRV_EXTENSIONS_KHR"),
        (0x12BB, "SPIRV_CAPABILITIES", "CL_DEVICE_SPIRV_CAPABILITIES"),
        (0x12BB, "SPIRV_CAPABILITIES_KHR", "CL_DEVICE_SPIRV_CAPABILITIES_KHR"),
        (0x2031, "TERMINATE_CAPABILITY_KHR", "CL_DEVICE_TERMINATE_CAPABILITY_KHR"),
        (0x2035, "MAX_NAMED_BARRIER_COUNT_KHR", "CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR"),
        (0x204C, "SEMAPHORE_TYPES_KHR", "CL_DEVICE_SEMAPHORE_TYPES_KHR"),
        (
            0x204D,
            "SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
            "CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
        ),
        (
            0x204E,
            "SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
            "CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        ),
        (
            0x204F,
            "EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
            "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
        ),
        (
            0x2052,
            "EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR",
            "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR",
        ),
        (0x4000, "COMPUTE_CAPABILITY_MAJOR_NV", "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV"),
        (0x4001, "COMPUTE_CAPABILITY_MINOR_NV", "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV"),
        (0x4002, "REGISTERS_PER_BLOCK_NV", "CL_DEVICE_REGISTERS_PER_BLOCK_NV"),
        (0x4003, "WARP_SIZE_NV", "CL_DEVICE_WARP_SIZE_NV"),
        (0x4004, "GPU_OVERLAP_NV", "CL_DEVICE_GPU_OVERLAP_NV"),
        (0x4005, "KERNEL_EXEC_TIMEOUT_NV", "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV"),
        (0x4006, "INTEGRATED_MEMORY_NV", "CL_DEVICE_INTEGRATED_MEMORY_NV"),
        (
            0x4030,
            "PREFERRED_WORK_GROUP_SIZE_AMD",
            "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD",
        ),
        (0x4031, "MAX_WORK_GROUP_SIZE_AMD", "CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD"),
        (
            0x4033,
            "PREFERRED_CONSTANT_BUFFER_SIZE_AMD",
            "CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD",
        ),
        (0x4034, "PCIE_ID_AMD", "CL_DEVICE_PCIE_ID_AMD"),
        (0x4036, "PROFILING_TIMER_OFFSET_AMD", "CL_DEVICE_PROFILING_TIMER_OFFSET_AMD"),
        (0x4037, "TOPOLOGY_AMD", "CL_DEVICE_TOPOLOGY_AMD"),
        (0x4038, "BOARD_NAME_AMD", "CL_DEVICE_BOARD_NAME_AMD"),
        (0x4039, "GLOBAL_FREE_MEMORY_AMD", "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD"),
        (0x4040, "SIMD_PER_COMPUTE_UNIT_AMD", "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD"),
        (0x4041, "SIMD_WIDTH_AMD", "CL_DEVICE_SIMD_WIDTH_AMD"),
        (0x4042, "SIMD_INSTRUCTION_WIDTH_AMD", "CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD"),
        (0x4043, "WAVEFRONT_WIDTH_AMD", "CL_DEVICE_WAVEFRONT_WIDTH_AMD"),
        (0x4044, "GLOBAL_MEM_CHANNELS_AMD", "CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD"),
        (
            0x4045,
            "GLOBAL_MEM_CHANNEL_BANKS_AMD",
            "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD",
        ),
        (
            0x4046,
            "GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD",
            "CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD",
        ),
        (
            0x4047,
            "LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD",
            "CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD",
        ),
        (0x4048, "LOCAL_MEM_BANKS_AMD", "CL_DEVICE_LOCAL_MEM_BANKS_AMD"),
        (0x4049, "THREAD_TRACE_SUPPORTED_AMD", "CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD"),
        (0x404A, "GFXIP_MAJOR_AMD", "CL_DEVICE_GFXIP_MAJOR_AMD"),
        (0x404B, "GFXIP_MINOR_AMD", "CL_DEVICE_GFXIP_MINOR_AMD"),
        (0x404C, "AVAILABLE_ASYNC_QUEUES_AMD", "CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD"),
        (0x4054, "PARENT_DEVICE_EXT", "CL_DEVICE_PARENT_DEVICE_EXT"),
        (0x4055, "PARTITION_TYPES_EXT", "CL_DEVICE_PARTITION_TYPES_EXT"),
        (0x4056, "AFFINITY_DOMAINS_EXT", "CL_DEVICE_AFFINITY_DOMAINS_EXT"),
        (0x4057, "REFERENCE_COUNT_EXT", "CL_DEVICE_REFERENCE_COUNT_EXT"),
        (0x4058, "PARTITION_STYLE_EXT", "CL_DEVICE_PARTITION_STYLE_EXT"),
        (0x407E, "ME_VERSION_INTEL", "CL_DEVICE_ME_VERSION_INTEL"),
        (
            0x40A0,
            "EXT_MEM_PADDING_IN_BYTES_QCOM",
            "CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM",
        ),
        (0x40A1, "PAGE_SIZE_QCOM", "CL_DEVICE_PAGE_SIZE_QCOM"),
        (0x40B6, "SVM_CAPABILITIES_ARM", "CL_DEVICE_SVM_CAPABILITIES_ARM"),
        (0x40BF, "COMPUTE_UNITS_BITFIELD_ARM", "CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM"),
        (0x40D8, "MEMORY_CAPABILITIES_IMG", "CL_DEVICE_MEMORY_CAPABILITIES_IMG"),
        (
            0x40DA,
            "WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG",
            "CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG",
        ),
        (
            0x40DB,
            "WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG",
            "CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG",
        ),
        (0x40DC, "SAFETY_MEM_SIZE_IMG", "CL_DEVICE_SAFETY_MEM_SIZE_IMG"),
        (0x40E0, "SPIR_VERSIONS", "CL_DEVICE_SPIR_VERSIONS"),
        (0x4104, "SIMULTANEOUS_INTEROPS_INTEL", "CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL"),
        (
            0x4105,
            "NUM_SIMULTANEOUS_INTEROPS_INTEL",
            "CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL",
        ),
        (0x4108, "SUB_GROUP_SIZES_INTEL", "CL_DEVICE_SUB_GROUP_SIZES_INTEL"),
        (0x410B, "AVC_ME_VERSION_INTEL", "CL_DEVICE_AVC_ME_VERSION_INTEL"),
        (
            0x410C,
            "AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL",
            "CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL",
        ),
        (
            0x410D,
            "AVC_ME_SUPPORTS_PREEMPTION_INTEL",
            "CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL",
        ),
        (0x410F, "PCI_BUS_INFO_KHR", "CL_DEVICE_PCI_BUS_INFO_KHR"),
        (0x417E, "PLANAR_YUV_MAX_WIDTH_INTEL", "CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL"),
        (0x417F, "PLANAR_YUV_MAX_HEIGHT_INTEL", "CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL"),
        (
            0x418B,
            "QUEUE_FAMILY_PROPERTIES_INTEL",
            "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL",
        ),
        (0x4190, "HOST_MEM_CAPABILITIES_INTEL", "CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL"),
        (
            0x4191,
            "DEVICE_MEM_CAPABILITIES_INTEL",
            "CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL",
        ),
        (
            0x4192,
            "SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
            "CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
        ),
        (
            0x4193,
            "CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
            "CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL",
        ),
        (
            0x4194,
            "SHARED_SYSTEM_MEM_CAPABILITIES_INTEL",
            "CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL",
        ),
        (0x41E0, "JOB_SLOTS_ARM", "CL_DEVICE_JOB_SLOTS_ARM"),
        (
            0x41E4,
            "SCHEDULING_CONTROLS_CAPABILITIES_ARM",
            "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM",
        ),
        (0x41EA, "MAX_WARP_COUNT_ARM", "CL_DEVICE_MAX_WARP_COUNT_ARM"),
        (
            0x41EB,
            "SUPPORTED_REGISTER_ALLOCATIONS_ARM",
            "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM",
        ),
        (
            0x41EE,
            "CONTROLLED_TERMINATION_CAPABILITIES_ARM",
            "CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM",
        ),
        (0x4211, "MAX_HOST_READ_PIPES_INTEL", "CL_DEVICE_MAX_HOST_READ_PIPES_INTEL"),
        (0x4212, "MAX_HOST_WRITE_PIPES_INTEL", "CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL"),
        (
            0x4222,
            "SCHEDULING_CONTROLS_CAPABILITIES_IMG",
            "CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG",
        ),
        (
            0x4230,
            "CXX_FOR_OPENCL_NUMERIC_VERSION_EXT",
            "CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT",
        ),
        (
            0x4231,
            "SINGLE_FP_ATOMIC_CAPABILITIES_EXT",
            "CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT",
        ),
        (
            0x4232,
            "DOUBLE_FP_ATOMIC_CAPABILITIES_EXT",
            "CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT",
        ),
        (
            0x4233,
            "HALF_FP_ATOMIC_CAPABILITIES_EXT",
            "CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT",
        ),
        (0x4250, "IP_VERSION_INTEL", "CL_DEVICE_IP_VERSION_INTEL"),
        (0x4251, "ID_INTEL", "CL_DEVICE_ID_INTEL"),
        (0x4252, "NUM_SLICES_INTEL", "CL_DEVICE_NUM_SLICES_INTEL"),
        (
            0x4253,
            "NUM_SUB_SLICES_PER_SLICE_INTEL",
            "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL",
        ),
        (0x4254, "NUM_EUS_PER_SUB_SLICE_INTEL", "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL"),
        (0x4255, "NUM_THREADS_PER_EU_INTEL", "CL_DEVICE_NUM_THREADS_PER_EU_INTEL"),
        (0x4256, "FEATURE_CAPABILITIES_INTEL", "CL_DEVICE_FEATURE_CAPABILITIES_INTEL"),
    ];
}
clasp_newtype!(DeviceInfo);

/// `cl_device_local_mem_type`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_local_mem_type>
#[doc(alias = "cl_device_local_mem_type")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceLocalMemType(pub raw::cl_device_local_mem_type);

impl DeviceLocalMemType {
    /// `CL_LOCAL`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LOCAL>
    #[doc(alias = "CL_LOCAL")]
    pub const LOCAL: Self = Self(1);

    /// `CL_GLOBAL`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GLOBAL>
    #[doc(alias = "CL_GLOBAL")]
    pub const GLOBAL: Self = Self(2);
}

impl Named for DeviceLocalMemType {
    type Int = raw::cl_device_local_mem_type;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "LOCAL", "CL_LOCAL"),
        (2, "GLOBAL", "CL_GLOBAL"),
    ];
}
clasp_newtype!(DeviceLocalMemType);

/// `cl_device_mem_cache_type`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_mem_cache_type>
#[doc(alias = "cl_device_mem_cache_type")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct DeviceMemCacheType(pub raw::cl_device_mem_cache_type);

impl DeviceMemCacheType {
    /// `CL_NONE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_NONE>
    #[doc(alias = "CL_NONE")]
    pub const NONE: Self = Self(0);

    /// `CL_READ_ONLY_CACHE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_READ_ONLY_CACHE>
    #[doc(alias = "CL_READ_ONLY_CACHE")]
    pub const READ_ONLY_CACHE: Self = Self(1);

    /// `CL_READ_WRITE_CACHE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_READ_WRITE_CACHE>
    #[doc(alias = "CL_READ_WRITE_CACHE")]
    pub const READ_WRITE_CACHE: Self = Self(2);
}

impl Named for DeviceMemCacheType {
    type Int = raw::cl_device_mem_cache_type;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "NONE", "CL_NONE"),
        (1, "READ_ONLY_CACHE", "CL_READ_ONLY_CACHE"),
        (2, "READ_WRITE_CACHE", "CL_READ_WRITE_CACHE"),
    ];
}
clasp_newtype!(DeviceMemCacheType);

/// `cl_device_partition_property`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_partition_property>
#[doc(alias = "cl_device_partition_property")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevicePartitionProperty(pub raw::cl_device_partition_property);

impl DevicePartitionProperty {
    /// `CL_PARTITION_BY_NAMES_LIST_END_INTEL`, from `cl_intel_device_partition_by_names`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_PARTITION_BY_NAMES_LIST_END_INTEL")]
    pub const BY_NAMES_LIST_END_INTEL: Self = Self(-1);

    /// `CL_DEVICE_PARTITION_BY_COUNTS_LIST_END`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_COUNTS_LIST_END>
    #[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS_LIST_END")]
    pub const BY_COUNTS_LIST_END: Self = Self(0);

    /// `CL_DEVICE_PARTITION_EQUALLY`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_EQUALLY>
    #[doc(alias = "CL_DEVICE_PARTITION_EQUALLY")]
    pub const EQUALLY: Self = Self(0x1086);

    /// `CL_DEVICE_PARTITION_BY_COUNTS`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_COUNTS>
    #[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS")]
    pub const BY_COUNTS: Self = Self(0x1087);

    /// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN>
    #[doc(alias = "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN")]
    pub const BY_AFFINITY_DOMAIN: Self = Self(0x1088);

    /// `CL_DEVICE_PARTITION_BY_NAMES_INTEL`, from `cl_intel_device_partition_by_names`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DEVICE_PARTITION_BY_NAMES_INTEL")]
    pub const BY_NAMES_INTEL: Self = Self(0x4052);
}

impl Named for DevicePartitionProperty {
    type Int = raw::cl_device_partition_property;
    const NAMES: &[(i128, &str, &str)] = &[
        (-1, "BY_NAMES_LIST_END_INTEL", "CL_PARTITION_BY_NAMES_LIST_END_INTEL"),
        (0, "BY_COUNTS_LIST_END", "CL_DEVICE_PARTITION_BY_COUNTS_LIST_END"),
        (0x1086, "EQUALLY", "CL_DEVICE_PARTITION_EQUALLY"),
        (0x1087, "BY_COUNTS", "CL_DEVICE_PARTITION_BY_COUNTS"),
        (0x1088, "BY_AFFINITY_DOMAIN", "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN"),
        (0x4052, "BY_NAMES_INTEL", "CL_DEVICE_PARTITION_BY_NAMES_INTEL"),
    ];
}
clasp_newtype!(DevicePartitionProperty);

/// `cl_device_partition_property_ext`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_device_partition_property_ext>
#[doc(alias = "cl_device_partition_property_ext")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct DevicePartitionPropertyExt(pub raw::cl_device_partition_property_ext);

impl DevicePartitionPropertyExt {
    /// `CL_PROPERTIES_LIST_END_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROPERTIES_LIST_END_EXT>
    #[doc(alias = "CL_PROPERTIES_LIST_END_EXT")]
    pub const PROPERTIES_LIST_END: Self = Self(0);

    /// `CL_PARTITION_BY_COUNTS_LIST_END_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PARTITION_BY_COUNTS_LIST_END_EXT>
    #[doc(alias = "CL_PARTITION_BY_COUNTS_LIST_END_EXT")]
    pub const BY_COUNTS_LIST_END: Self = Self(0);

    /// `CL_AFFINITY_DOMAIN_L1_CACHE_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_AFFINITY_DOMAIN_L1_CACHE_EXT>
    #[doc(alias = "CL_AFFINITY_DOMAIN_L1_CACHE_EXT")]
    pub const AFFINITY_DOMAIN_L1_CACHE: Self = Self(1);

    /// `CL_AFFINITY_DOMAIN_L2_CACHE_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_AFFINITY_DOMAIN_L2_CACHE_EXT>
    #[doc(alias = "CL_AFFINITY_DOMAIN_L2_CACHE_EXT")]
    pub const AFFINITY_DOMAIN_L2_CACHE: Self = Self(2);

    /// `CL_AFFINITY_DOMAIN_L3_CACHE_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_AFFINITY_DOMAIN_L3_CACHE_EXT>
    #[doc(alias = "CL_AFFINITY_DOMAIN_L3_CACHE_EXT")]
    pub const AFFINITY_DOMAIN_L3_CACHE: Self = Self(3);

    /// `CL_AFFINITY_DOMAIN_L4_CACHE_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_AFFINITY_DOMAIN_L4_CACHE_EXT>
    #[doc(alias = "CL_AFFINITY_DOMAIN_L4_CACHE_EXT")]
    pub const AFFINITY_DOMAIN_L4_CACHE: Self = Self(4);

    /// `CL_AFFINITY_DOMAIN_NUMA_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_AFFINITY_DOMAIN_NUMA_EXT>
    #[doc(alias = "CL_AFFINITY_DOMAIN_NUMA_EXT")]
    pub const AFFINITY_DOMAIN_NUMA: Self = Self(16);

    /// `CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT>
    #[doc(alias = "CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT")]
    pub const AFFINITY_DOMAIN_NEXT_FISSIONABLE: Self = Self(0x100);

    /// `CL_DEVICE_PARTITION_EQUALLY_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_EQUALLY_EXT>
    #[doc(alias = "CL_DEVICE_PARTITION_EQUALLY_EXT")]
    pub const EQUALLY: Self = Self(0x4050);

    /// `CL_DEVICE_PARTITION_BY_COUNTS_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_COUNTS_EXT>
    #[doc(alias = "CL_DEVICE_PARTITION_BY_COUNTS_EXT")]
    pub const BY_COUNTS: Self = Self(0x4051);

    /// `CL_DEVICE_PARTITION_BY_NAMES_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_NAMES_EXT>
    #[doc(alias = "CL_DEVICE_PARTITION_BY_NAMES_EXT")]
    pub const BY_NAMES: Self = Self(0x4052);

    /// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT>
    #[doc(alias = "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT")]
    pub const BY_AFFINITY_DOMAIN: Self = Self(0x4053);

    /// `CL_PARTITION_BY_NAMES_LIST_END_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PARTITION_BY_NAMES_LIST_END_EXT>
    #[doc(alias = "CL_PARTITION_BY_NAMES_LIST_END_EXT")]
    pub const BY_NAMES_LIST_END: Self = Self(0xFFFFFFFFFFFFFFFF);
}

impl Named for DevicePartitionPropertyExt {
    type Int = raw::cl_device_partition_property_ext;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "PROPERTIES_LIST_END", "CL_PROPERTIES_LIST_END_EXT"),
        (0, "BY_COUNTS_LIST_END", "CL_PARTITION_BY_COUNTS_LIST_END_EXT"),
        (1, "AFFINITY_DOMAIN_L1_CACHE", "CL_AFFINITY_DOMAIN_L1_CACHE_EXT"),
        (2, "AFFINITY_DOMAIN_L2_CACHE", "CL_AFFINITY_DOMAIN_L2_CACHE_EXT"),
        (3, "AFFINITY_DOMAIN_L3_CACHE", "CL_AFFINITY_DOMAIN_L3_CACHE_EXT"),
        (4, "AFFINITY_DOMAIN_L4_CACHE", "CL_AFFINITY_DOMAIN_L4_CACHE_EXT"),
        (16, "AFFINITY_DOMAIN_NUMA", "CL_AFFINITY_DOMAIN_NUMA_EXT"),
        (
            0x100,
            "AFFINITY_DOMAIN_NEXT_FISSIONABLE",
            "CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT",
        ),
        (0x4050, "EQUALLY", "CL_DEVICE_PARTITION_EQUALLY_EXT"),
        (0x4051, "BY_COUNTS", "CL_DEVICE_PARTITION_BY_COUNTS_EXT"),
        (0x4052, "BY_NAMES", "CL_DEVICE_PARTITION_BY_NAMES_EXT"),
        (0x4053, "BY_AFFINITY_DOMAIN", "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT"),
        (0xFFFFFFFFFFFFFFFF, "BY_NAMES_LIST_END", "CL_PARTITION_BY_NAMES_LIST_END_EXT"),
    ];
}
clasp_newtype!(DevicePartitionPropertyExt);

/// `cl_dx9_device_set_intel`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_dx9_device_set_intel")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct Dx9DeviceSetIntel(pub raw::cl_dx9_device_set_intel);

impl Dx9DeviceSetIntel {
    /// `CL_PREFERRED_DEVICES_FOR_DX9_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_DX9_INTEL")]
    pub const PREFERRED_DEVICES_FOR_DX9: Self = Self(0x4024);

    /// `CL_ALL_DEVICES_FOR_DX9_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ALL_DEVICES_FOR_DX9_INTEL")]
    pub const ALL_DEVICES_FOR_DX9: Self = Self(0x4025);
}

impl Named for Dx9DeviceSetIntel {
    type Int = raw::cl_dx9_device_set_intel;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x4024, "PREFERRED_DEVICES_FOR_DX9", "CL_PREFERRED_DEVICES_FOR_DX9_INTEL"),
        (0x4025, "ALL_DEVICES_FOR_DX9", "CL_ALL_DEVICES_FOR_DX9_INTEL"),
    ];
}
clasp_newtype!(Dx9DeviceSetIntel);

/// `cl_dx9_device_source_intel`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_dx9_device_source_intel")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct Dx9DeviceSourceIntel(pub raw::cl_dx9_device_source_intel);

impl Dx9DeviceSourceIntel {
    /// `CL_D3D9_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_D3D9_DEVICE_INTEL")]
    pub const D3D9_DEVICE: Self = Self(0x4022);

    /// `CL_D3D9EX_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_D3D9EX_DEVICE_INTEL")]
    pub const D3D9EX_DEVICE: Self = Self(0x4070);

    /// `CL_DXVA_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_DXVA_DEVICE_INTEL")]
    pub const DXVA_DEVICE: Self = Self(0x4071);
}

impl Named for Dx9DeviceSourceIntel {
    type Int = raw::cl_dx9_device_source_intel;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x4022, "D3D9_DEVICE", "CL_D3D9_DEVICE_INTEL"),
        (0x4070, "D3D9EX_DEVICE", "CL_D3D9EX_DEVICE_INTEL"),
        (0x4071, "DXVA_DEVICE", "CL_DXVA_DEVICE_INTEL"),
    ];
}
clasp_newtype!(Dx9DeviceSourceIntel);

/// `cl_dx9_media_adapter_set_khr`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_dx9_media_adapter_set_khr>
#[doc(alias = "cl_dx9_media_adapter_set_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct Dx9MediaAdapterSetKhr(pub raw::cl_dx9_media_adapter_set_khr);

impl Dx9MediaAdapterSetKhr {
    /// `CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR>
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR")]
    pub const PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER: Self = Self(0x2023);

    /// `CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR>
    #[doc(alias = "CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR")]
    pub const ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER: Self = Self(0x2024);
}

impl Named for Dx9MediaAdapterSetKhr {
    type Int = raw::cl_dx9_media_adapter_set_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (
            0x2023,
            "PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER",
            "CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR",
        ),
        (
            0x2024,
            "ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER",
            "CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR",
        ),
    ];
}
clasp_newtype!(Dx9MediaAdapterSetKhr);

/// `cl_dx9_media_adapter_type_khr`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_dx9_media_adapter_type_khr>
#[doc(alias = "cl_dx9_media_adapter_type_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct Dx9MediaAdapterTypeKhr(pub raw::cl_dx9_media_adapter_type_khr);

impl Dx9MediaAdapterTypeKhr {
    /// `CL_ADAPTER_D3D9_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADAPTER_D3D9_KHR>
    #[doc(alias = "CL_ADAPTER_D3D9_KHR")]
    pub const D3D9: Self = Self(0x2020);

    /// `CL_ADAPTER_D3D9EX_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADAPTER_D3D9EX_KHR>
    #[doc(alias = "CL_ADAPTER_D3D9EX_KHR")]
    pub const D3D9EX: Self = Self(0x2021);

    /// `CL_ADAPTER_DXVA_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADAPTER_DXVA_KHR>
    #[doc(alias = "CL_ADAPTER_DXVA_KHR")]
    pub const DXVA: Self = Self(0x2022);
}

impl Named for Dx9MediaAdapterTypeKhr {
    type Int = raw::cl_dx9_media_adapter_type_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x2020, "D3D9", "CL_ADAPTER_D3D9_KHR"),
        (0x2021, "D3D9EX", "CL_ADAPTER_D3D9EX_KHR"),
        (0x2022, "DXVA", "CL_ADAPTER_DXVA_KHR"),
    ];
}
clasp_newtype!(Dx9MediaAdapterTypeKhr);

/// `cl_egl_image_properties_khr`, from `cl_khr_egl_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_egl_image_properties_khr>
#[doc(alias = "cl_egl_image_properties_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct EglImagePropertiesKhr(pub raw::cl_egl_image_properties_khr);

impl EglImagePropertiesKhr {
    /// `CL_EGL_YUV_PLANE_INTEL`, from `cl_intel_egl_image_yuv`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_EGL_YUV_PLANE_INTEL")]
    pub const YUV_PLANE_INTEL: Self = Self(0x4107);
}

impl Named for EglImagePropertiesKhr {
    type Int = raw::cl_egl_image_properties_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x4107, "YUV_PLANE_INTEL", "CL_EGL_YUV_PLANE_INTEL"),
    ];
}
clasp_newtype!(EglImagePropertiesKhr);

/// `cl_event_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_event_info>
#[doc(alias = "cl_event_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct EventInfo(pub raw::cl_event_info);

impl EventInfo {
    /// `CL_EVENT_COMMAND_QUEUE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_COMMAND_QUEUE>
    #[doc(alias = "CL_EVENT_COMMAND_QUEUE")]
    pub const COMMAND_QUEUE: Self = Self(0x11D0);

    /// `CL_EVENT_COMMAND_TYPE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_COMMAND_TYPE>
    #[doc(alias = "CL_EVENT_COMMAND_TYPE")]
    pub const COMMAND_TYPE: Self = Self(0x11D1);

    /// `CL_EVENT_REFERENCE_COUNT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_REFERENCE_COUNT>
    #[doc(alias = "CL_EVENT_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(0x11D2);

    /// `CL_EVENT_COMMAND_EXECUTION_STATUS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_COMMAND_EXECUTION_STATUS>
    #[doc(alias = "CL_EVENT_COMMAND_EXECUTION_STATUS")]
    pub const COMMAND_EXECUTION_STATUS: Self = Self(0x11D3);

    /// `CL_EVENT_CONTEXT`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_CONTEXT>
    #[doc(alias = "CL_EVENT_CONTEXT")]
    pub const CONTEXT: Self = Self(0x11D4);

    /// `CL_EVENT_COMMAND_TERMINATION_REASON_ARM`, from `cl_arm_controlled_kernel_termination`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_EVENT_COMMAND_TERMINATION_REASON_ARM")]
    pub const COMMAND_TERMINATION_REASON_ARM: Self = Self(0x41ED);
}

impl Named for EventInfo {
    type Int = raw::cl_event_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x11D0, "COMMAND_QUEUE", "CL_EVENT_COMMAND_QUEUE"),
        (0x11D1, "COMMAND_TYPE", "CL_EVENT_COMMAND_TYPE"),
        (0x11D2, "REFERENCE_COUNT", "CL_EVENT_REFERENCE_COUNT"),
        (0x11D3, "COMMAND_EXECUTION_STATUS", "CL_EVENT_COMMAND_EXECUTION_STATUS"),
        (0x11D4, "CONTEXT", "CL_EVENT_CONTEXT"),
        (
            0x41ED,
            "COMMAND_TERMINATION_REASON_ARM",
            "CL_EVENT_COMMAND_TERMINATION_REASON_ARM",
        ),
    ];
}
clasp_newtype!(EventInfo);

/// `cl_external_memory_handle_type_khr`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_external_memory_handle_type_khr>
#[doc(alias = "cl_external_memory_handle_type_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalMemoryHandleTypeKhr(pub raw::cl_external_memory_handle_type_khr);

impl ExternalMemoryHandleTypeKhr {
    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR`, from `cl_khr_external_memory_opaque_fd`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR>
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR")]
    pub const OPAQUE_FD: Self = Self(0x2060);

    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR`, from `cl_khr_external_memory_win32`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR>
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR")]
    pub const OPAQUE_WIN32: Self = Self(0x2061);

    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR`, from `cl_khr_external_memory_win32`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR>
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR")]
    pub const OPAQUE_WIN32_KMT: Self = Self(0x2062);

    /// `CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR`, from `cl_khr_external_memory_dma_buf`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR>
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR")]
    pub const DMA_BUF: Self = Self(0x2067);

    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR`, from `cl_khr_external_memory_win32`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR>
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR")]
    pub const OPAQUE_WIN32_NAME: Self = Self(0x2069);

    /// `CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR`, from `cl_khr_external_memory_android_hardware_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR>
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const ANDROID_HARDWARE_BUFFER: Self = Self(0x2070);
}

impl Named for ExternalMemoryHandleTypeKhr {
    type Int = raw::cl_external_memory_handle_type_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x2060, "OPAQUE_FD", "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR"),
        (0x2061, "OPAQUE_WIN32", "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR"),
        (0x2062, "OPAQUE_WIN32_KMT", "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR"),
        (0x2067, "DMA_BUF", "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR"),
        (0x2069, "OPAQUE_WIN32_NAME", "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR"),
        (
            0x2070,
            "ANDROID_HARDWARE_BUFFER",
            "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR",
        ),
    ];
}
clasp_newtype!(ExternalMemoryHandleTypeKhr);

/// `cl_external_semaphore_handle_type_khr`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_external_semaphore_handle_type_khr>
#[doc(alias = "cl_external_semaphore_handle_type_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ExternalSemaphoreHandleTypeKhr(
    pub raw::cl_external_semaphore_handle_type_khr,
);

impl ExternalSemaphoreHandleTypeKhr {
    /// `CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR`, from `cl_khr_external_semaphore_opaque_fd`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR>
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR")]
    pub const OPAQUE_FD: Self = Self(0x2055);

    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR`, from `cl_khr_external_semaphore_win32` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR>
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR")]
    #[cfg(feature = "experimental")]
    pub const OPAQUE_WIN32: Self = Self(0x2056);

    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR`, from `cl_khr_external_semaphore_win32` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR>
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR")]
    #[cfg(feature = "experimental")]
    pub const OPAQUE_WIN32_KMT: Self = Self(0x2057);

    /// `CL_SEMAPHORE_HANDLE_SYNC_FD_KHR`, from `cl_khr_external_semaphore_sync_fd`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_SYNC_FD_KHR>
    #[doc(alias = "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR")]
    pub const SYNC_FD: Self = Self(0x2058);

    /// `CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR`, from `cl_khr_external_semaphore_dx_fence` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR>
    #[doc(alias = "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR")]
    #[cfg(feature = "experimental")]
    pub const D3D12_FENCE: Self = Self(0x2059);

    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR`, from `cl_khr_external_semaphore_win32` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR>
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR")]
    #[cfg(feature = "experimental")]
    pub const OPAQUE_WIN32_NAME: Self = Self(0x2068);
}

impl Named for ExternalSemaphoreHandleTypeKhr {
    type Int = raw::cl_external_semaphore_handle_type_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x2055, "OPAQUE_FD", "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR"),
        (0x2056, "OPAQUE_WIN32", "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR"),
        (0x2057, "OPAQUE_WIN32_KMT", "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR"),
        (0x2058, "SYNC_FD", "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR"),
        (0x2059, "D3D12_FENCE", "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR"),
        (0x2068, "OPAQUE_WIN32_NAME", "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR"),
    ];
}
clasp_newtype!(ExternalSemaphoreHandleTypeKhr);

/// `cl_filter_mode`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_filter_mode>
#[doc(alias = "cl_filter_mode")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct FilterMode(pub raw::cl_filter_mode);

impl FilterMode {
    /// `CL_FILTER_NEAREST`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FILTER_NEAREST>
    #[doc(alias = "CL_FILTER_NEAREST")]
    pub const NEAREST: Self = Self(0x1140);

    /// `CL_FILTER_LINEAR`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FILTER_LINEAR>
    #[doc(alias = "CL_FILTER_LINEAR")]
    pub const LINEAR: Self = Self(0x1141);
}

impl Named for FilterMode {
    type Int = raw::cl_filter_mode;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1140, "NEAREST", "CL_FILTER_NEAREST"),
        (0x1141, "LINEAR", "CL_FILTER_LINEAR"),
    ];
}
clasp_newtype!(FilterMode);

/// `cl_gl_context_info`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_gl_context_info>
#[doc(alias = "cl_gl_context_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct GlContextInfo(pub raw::cl_gl_context_info);

impl GlContextInfo {
    /// `CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR>
    #[doc(alias = "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR")]
    pub const CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: Self = Self(0x2006);

    /// `CL_DEVICES_FOR_GL_CONTEXT_KHR`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICES_FOR_GL_CONTEXT_KHR>
    #[doc(alias = "CL_DEVICES_FOR_GL_CONTEXT_KHR")]
    pub const DEVICES_FOR_GL_CONTEXT_KHR: Self = Self(0x2007);
}

impl Named for GlContextInfo {
    type Int = raw::cl_gl_context_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (
            0x2006,
            "CURRENT_DEVICE_FOR_GL_CONTEXT_KHR",
            "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR",
        ),
        (0x2007, "DEVICES_FOR_GL_CONTEXT_KHR", "CL_DEVICES_FOR_GL_CONTEXT_KHR"),
    ];
}
clasp_newtype!(GlContextInfo);

/// `cl_gl_object_type`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_gl_object_type>
#[doc(alias = "cl_gl_object_type")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct GlObjectType(pub raw::cl_gl_object_type);

impl GlObjectType {
    /// `CL_GL_OBJECT_BUFFER`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_BUFFER>
    #[doc(alias = "CL_GL_OBJECT_BUFFER")]
    pub const BUFFER: Self = Self(0x2000);

    /// `CL_GL_OBJECT_TEXTURE2D`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE2D>
    #[doc(alias = "CL_GL_OBJECT_TEXTURE2D")]
    pub const TEXTURE2D: Self = Self(0x2001);

    /// `CL_GL_OBJECT_TEXTURE3D`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE3D>
    #[doc(alias = "CL_GL_OBJECT_TEXTURE3D")]
    pub const TEXTURE3D: Self = Self(0x2002);

    /// `CL_GL_OBJECT_RENDERBUFFER`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_RENDERBUFFER>
    #[doc(alias = "CL_GL_OBJECT_RENDERBUFFER")]
    pub const RENDERBUFFER: Self = Self(0x2003);

    /// `CL_GL_OBJECT_TEXTURE2D_ARRAY`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE2D_ARRAY>
    #[doc(alias = "CL_GL_OBJECT_TEXTURE2D_ARRAY")]
    pub const TEXTURE2D_ARRAY: Self = Self(0x200E);

    /// `CL_GL_OBJECT_TEXTURE1D`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE1D>
    #[doc(alias = "CL_GL_OBJECT_TEXTURE1D")]
    pub const TEXTURE1D: Self = Self(0x200F);

    /// `CL_GL_OBJECT_TEXTURE1D_ARRAY`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE1D_ARRAY>
    #[doc(alias = "CL_GL_OBJECT_TEXTURE1D_ARRAY")]
    pub const TEXTURE1D_ARRAY: Self = Self(0x2010);

    /// `CL_GL_OBJECT_TEXTURE_BUFFER`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE_BUFFER>
    #[doc(alias = "CL_GL_OBJECT_TEXTURE_BUFFER")]
    pub const TEXTURE_BUFFER: Self = Self(0x2011);
}

impl Named for GlObjectType {
    type Int = raw::cl_gl_object_type;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x2000, "BUFFER", "CL_GL_OBJECT_BUFFER"),
        (0x2001, "TEXTURE2D", "CL_GL_OBJECT_TEXTURE2D"),
        (0x2002, "TEXTURE3D", "CL_GL_OBJECT_TEXTURE3D"),
        (0x2003, "RENDERBUFFER", "CL_GL_OBJECT_RENDERBUFFER"),
        (0x200E, "TEXTURE2D_ARRAY", "CL_GL_OBJECT_TEXTURE2D_ARRAY"),
        (0x200F, "TEXTURE1D", "CL_GL_OBJECT_TEXTURE1D"),
        (0x2010, "TEXTURE1D_ARRAY", "CL_GL_OBJECT_TEXTURE1D_ARRAY"),
        (0x2011, "TEXTURE_BUFFER", "CL_GL_OBJECT_TEXTURE_BUFFER"),
    ];
}
clasp_newtype!(GlObjectType);

/// `cl_gl_texture_info`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_gl_texture_info>
#[doc(alias = "cl_gl_texture_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct GlTextureInfo(pub raw::cl_gl_texture_info);

impl GlTextureInfo {
    /// `CL_GL_TEXTURE_TARGET`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_TEXTURE_TARGET>
    #[doc(alias = "CL_GL_TEXTURE_TARGET")]
    pub const TARGET: Self = Self(0x2004);

    /// `CL_GL_MIPMAP_LEVEL`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_MIPMAP_LEVEL>
    #[doc(alias = "CL_GL_MIPMAP_LEVEL")]
    pub const MIPMAP_LEVEL: Self = Self(0x2005);

    /// `CL_GL_NUM_SAMPLES`, from `cl_khr_gl_msaa_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_NUM_SAMPLES>
    #[doc(alias = "CL_GL_NUM_SAMPLES")]
    pub const NUM_SAMPLES: Self = Self(0x2012);
}

impl Named for GlTextureInfo {
    type Int = raw::cl_gl_texture_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x2004, "TARGET", "CL_GL_TEXTURE_TARGET"),
        (0x2005, "MIPMAP_LEVEL", "CL_GL_MIPMAP_LEVEL"),
        (0x2012, "NUM_SAMPLES", "CL_GL_NUM_SAMPLES"),
    ];
}
clasp_newtype!(GlTextureInfo);

/// `cl_icdl_info`, from `cl_loader_info`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_icdl_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct IcdlInfo(pub raw::cl_icdl_info);

impl IcdlInfo {
    /// `CL_ICDL_OCL_VERSION`, from `cl_loader_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ICDL_OCL_VERSION")]
    pub const OCL_VERSION: Self = Self(1);

    /// `CL_ICDL_VERSION`, from `cl_loader_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ICDL_VERSION")]
    pub const VERSION: Self = Self(2);

    /// `CL_ICDL_NAME`, from `cl_loader_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ICDL_NAME")]
    pub const NAME: Self = Self(3);

    /// `CL_ICDL_VENDOR`, from `cl_loader_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ICDL_VENDOR")]
    pub const VENDOR: Self = Self(4);
}

impl Named for IcdlInfo {
    type Int = raw::cl_icdl_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "OCL_VERSION", "CL_ICDL_OCL_VERSION"),
        (2, "VERSION", "CL_ICDL_VERSION"),
        (3, "NAME", "CL_ICDL_NAME"),
        (4, "VENDOR", "CL_ICDL_VENDOR"),
    ];
}
clasp_newtype!(IcdlInfo);

/// `cl_image_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_image_info>
#[doc(alias = "cl_image_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ImageInfo(pub raw::cl_image_info);

impl ImageInfo {
    /// `CL_IMAGE_FORMAT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_FORMAT>
    #[doc(alias = "CL_IMAGE_FORMAT")]
    pub const FORMAT: Self = Self(0x1110);

    /// `CL_IMAGE_ELEMENT_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ELEMENT_SIZE>
    #[doc(alias = "CL_IMAGE_ELEMENT_SIZE")]
    pub const ELEMENT_SIZE: Self = Self(0x1111);

    /// `CL_IMAGE_ROW_PITCH`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ROW_PITCH>
    #[doc(alias = "CL_IMAGE_ROW_PITCH")]
    pub const ROW_PITCH: Self = Self(0x1112);

    /// `CL_IMAGE_SLICE_PITCH`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_SLICE_PITCH>
    #[doc(alias = "CL_IMAGE_SLICE_PITCH")]
    pub const SLICE_PITCH: Self = Self(0x1113);

    /// `CL_IMAGE_WIDTH`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_WIDTH>
    #[doc(alias = "CL_IMAGE_WIDTH")]
    pub const WIDTH: Self = Self(0x1114);

    /// `CL_IMAGE_HEIGHT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_HEIGHT>
    #[doc(alias = "CL_IMAGE_HEIGHT")]
    pub const HEIGHT: Self = Self(0x1115);

    /// `CL_IMAGE_DEPTH`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_DEPTH>
    #[doc(alias = "CL_IMAGE_DEPTH")]
    pub const DEPTH: Self = Self(0x1116);

    /// `CL_IMAGE_ARRAY_SIZE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ARRAY_SIZE>
    #[doc(alias = "CL_IMAGE_ARRAY_SIZE")]
    pub const ARRAY_SIZE: Self = Self(0x1117);

    /// `CL_IMAGE_BUFFER`, from OpenCL 1.2. **Deprecated** since OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_BUFFER>
    #[doc(alias = "CL_IMAGE_BUFFER")]
    pub const BUFFER: Self = Self(0x1118);

    /// `CL_IMAGE_NUM_MIP_LEVELS`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_NUM_MIP_LEVELS>
    #[doc(alias = "CL_IMAGE_NUM_MIP_LEVELS")]
    pub const NUM_MIP_LEVELS: Self = Self(0x1119);

    /// `CL_IMAGE_NUM_SAMPLES`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_NUM_SAMPLES>
    #[doc(alias = "CL_IMAGE_NUM_SAMPLES")]
    pub const NUM_SAMPLES: Self = Self(0x111A);

    /// `CL_IMAGE_DX9_MEDIA_PLANE_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_DX9_MEDIA_PLANE_KHR>
    #[doc(alias = "CL_IMAGE_DX9_MEDIA_PLANE_KHR")]
    pub const DX9_MEDIA_PLANE_KHR: Self = Self(0x202A);

    /// `CL_IMAGE_D3D10_SUBRESOURCE_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_D3D10_SUBRESOURCE_KHR>
    #[doc(alias = "CL_IMAGE_D3D10_SUBRESOURCE_KHR")]
    pub const D3D10_SUBRESOURCE_KHR: Self = Self(0x4016);

    /// `CL_IMAGE_D3D11_SUBRESOURCE_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_D3D11_SUBRESOURCE_KHR>
    #[doc(alias = "CL_IMAGE_D3D11_SUBRESOURCE_KHR")]
    pub const D3D11_SUBRESOURCE_KHR: Self = Self(0x401F);

    /// `CL_IMAGE_DX9_PLANE_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMAGE_DX9_PLANE_INTEL")]
    pub const DX9_PLANE_INTEL: Self = Self(0x4075);

    /// `CL_IMAGE_VA_API_PLANE_INTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMAGE_VA_API_PLANE_INTEL")]
    pub const VA_API_PLANE_INTEL: Self = Self(0x4099);

    /// `CL_EGL_YUV_PLANE_INTEL`, from `cl_intel_egl_image_yuv`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_EGL_YUV_PLANE_INTEL")]
    pub const EGL_YUV_PLANE_INTEL: Self = Self(0x4107);
}

impl Named for ImageInfo {
    type Int = raw::cl_image_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1110, "FORMAT", "CL_IMAGE_FORMAT"),
        (0x1111, "ELEMENT_SIZE", "CL_IMAGE_ELEMENT_SIZE"),
        (0x1112, "ROW_PITCH", "CL_IMAGE_ROW_PITCH"),
        (0x1113, "SLICE_PITCH", "CL_IMAGE_SLICE_PITCH"),
        (0x1114, "WIDTH", "CL_IMAGE_WIDTH"),
        (0x1115, "HEIGHT", "CL_IMAGE_HEIGHT"),
        (0x1116, "DEPTH", "CL_IMAGE_DEPTH"),
        (0x1117, "ARRAY_SIZE", "CL_IMAGE_ARRAY_SIZE"),
        (0x1118, "BUFFER", "CL_IMAGE_BUFFER"),
        (0x1119, "NUM_MIP_LEVELS", "CL_IMAGE_NUM_MIP_LEVELS"),
        (0x111A, "NUM_SAMPLES", "CL_IMAGE_NUM_SAMPLES"),
        (0x202A, "DX9_MEDIA_PLANE_KHR", "CL_IMAGE_DX9_MEDIA_PLANE_KHR"),
        (0x4016, "D3D10_SUBRESOURCE_KHR", "CL_IMAGE_D3D10_SUBRESOURCE_KHR"),
        (0x401F, "D3D11_SUBRESOURCE_KHR", "CL_IMAGE_D3D11_SUBRESOURCE_KHR"),
        (0x4075, "DX9_PLANE_INTEL", "CL_IMAGE_DX9_PLANE_INTEL"),
        (0x4099, "VA_API_PLANE_INTEL", "CL_IMAGE_VA_API_PLANE_INTEL"),
        (0x4107, "EGL_YUV_PLANE_INTEL", "CL_EGL_YUV_PLANE_INTEL"),
    ];
}
clasp_newtype!(ImageInfo);

/// `cl_image_pitch_info_qcom`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_image_pitch_info_qcom")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ImagePitchInfoQcom(pub raw::cl_image_pitch_info_qcom);

impl ImagePitchInfoQcom {
    /// `CL_IMAGE_ROW_ALIGNMENT_QCOM`, from `cl_qcom_ext_host_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMAGE_ROW_ALIGNMENT_QCOM")]
    pub const ROW_ALIGNMENT: Self = Self(0x40A2);

    /// `CL_IMAGE_SLICE_ALIGNMENT_QCOM`, from `cl_qcom_ext_host_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMAGE_SLICE_ALIGNMENT_QCOM")]
    pub const SLICE_ALIGNMENT: Self = Self(0x40A3);
}

impl Named for ImagePitchInfoQcom {
    type Int = raw::cl_image_pitch_info_qcom;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x40A2, "ROW_ALIGNMENT", "CL_IMAGE_ROW_ALIGNMENT_QCOM"),
        (0x40A3, "SLICE_ALIGNMENT", "CL_IMAGE_SLICE_ALIGNMENT_QCOM"),
    ];
}
clasp_newtype!(ImagePitchInfoQcom);

/// `cl_image_requirements_info_ext`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_image_requirements_info_ext>
#[doc(alias = "cl_image_requirements_info_ext")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ImageRequirementsInfoExt(pub raw::cl_image_requirements_info_ext);

impl ImageRequirementsInfoExt {
    /// `CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT`, from `cl_ext_image_requirements_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT>
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT")]
    pub const ROW_PITCH_ALIGNMENT: Self = Self(0x1290);

    /// `CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT`, from `cl_ext_image_from_buffer`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT>
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT")]
    pub const SLICE_PITCH_ALIGNMENT: Self = Self(0x1291);

    /// `CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT`, from `cl_ext_image_requirements_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT>
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT")]
    pub const BASE_ADDRESS_ALIGNMENT: Self = Self(0x1292);

    /// `CL_IMAGE_REQUIREMENTS_SIZE_EXT`, from `cl_ext_image_requirements_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_SIZE_EXT>
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_SIZE_EXT")]
    pub const SIZE: Self = Self(0x12B2);

    /// `CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT`, from `cl_ext_image_requirements_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT>
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT")]
    pub const MAX_WIDTH: Self = Self(0x12B3);

    /// `CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT`, from `cl_ext_image_requirements_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT>
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT")]
    pub const MAX_HEIGHT: Self = Self(0x12B4);

    /// `CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT`, from `cl_ext_image_requirements_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT>
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT")]
    pub const MAX_DEPTH: Self = Self(0x12B5);

    /// `CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT`, from `cl_ext_image_requirements_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT>
    #[doc(alias = "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT")]
    pub const MAX_ARRAY_SIZE: Self = Self(0x12B6);
}

impl Named for ImageRequirementsInfoExt {
    type Int = raw::cl_image_requirements_info_ext;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1290, "ROW_PITCH_ALIGNMENT", "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT"),
        (
            0x1291,
            "SLICE_PITCH_ALIGNMENT",
            "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT",
        ),
        (
            0x1292,
            "BASE_ADDRESS_ALIGNMENT",
            "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT",
        ),
        (0x12B2, "SIZE", "CL_IMAGE_REQUIREMENTS_SIZE_EXT"),
        (0x12B3, "MAX_WIDTH", "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT"),
        (0x12B4, "MAX_HEIGHT", "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT"),
        (0x12B5, "MAX_DEPTH", "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT"),
        (0x12B6, "MAX_ARRAY_SIZE", "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT"),
    ];
}
clasp_newtype!(ImageRequirementsInfoExt);

/// `cl_import_properties_arm`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_import_properties_arm")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ImportPropertiesArm(pub raw::cl_import_properties_arm);

impl ImportPropertiesArm {
    /// `CL_IMPORT_TYPE_ARM`, from `cl_arm_import_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMPORT_TYPE_ARM")]
    pub const TYPE: Self = Self(0x40B2);

    /// `CL_IMPORT_TYPE_HOST_ARM`, from `cl_arm_import_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMPORT_TYPE_HOST_ARM")]
    pub const TYPE_HOST: Self = Self(0x40B3);

    /// `CL_IMPORT_TYPE_DMA_BUF_ARM`, from `cl_arm_import_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMPORT_TYPE_DMA_BUF_ARM")]
    pub const TYPE_DMA_BUF: Self = Self(0x40B4);

    /// `CL_IMPORT_TYPE_PROTECTED_ARM`, from `cl_arm_import_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMPORT_TYPE_PROTECTED_ARM")]
    pub const TYPE_PROTECTED: Self = Self(0x40B5);

    /// `CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM`, from `cl_arm_import_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM")]
    pub const TYPE_ANDROID_HARDWARE_BUFFER: Self = Self(0x41E2);

    /// `CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM`, from `cl_arm_import_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM")]
    pub const DMA_BUF_DATA_CONSISTENCY_WITH_HOST: Self = Self(0x41E3);

    /// `CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM`, from `cl_arm_import_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM")]
    pub const ANDROID_HARDWARE_BUFFER_PLANE_INDEX: Self = Self(0x41EF);

    /// `CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM`, from `cl_arm_import_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM")]
    pub const ANDROID_HARDWARE_BUFFER_LAYER_INDEX: Self = Self(0x41F0);
}

impl Named for ImportPropertiesArm {
    type Int = raw::cl_import_properties_arm;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x40B2, "TYPE", "CL_IMPORT_TYPE_ARM"),
        (0x40B3, "TYPE_HOST", "CL_IMPORT_TYPE_HOST_ARM"),
        (0x40B4, "TYPE_DMA_BUF", "CL_IMPORT_TYPE_DMA_BUF_ARM"),
        (0x40B5, "TYPE_PROTECTED", "CL_IMPORT_TYPE_PROTECTED_ARM"),
        (
            0x41E2,
            "TYPE_ANDROID_HARDWARE_BUFFER",
            "CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM",
        ),
        (
            0x41E3,
            "DMA_BUF_DATA_CONSISTENCY_WITH_HOST",
            "CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM",
        ),
        (
            0x41EF,
            "ANDROID_HARDWARE_BUFFER_PLANE_INDEX",
            "CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM",
        ),
        (
            0x41F0,
            "ANDROID_HARDWARE_BUFFER_LAYER_INDEX",
            "CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM",
        ),
    ];
}
clasp_newtype!(ImportPropertiesArm);

/// Named values that C passes as `cl_import_properties_arm`.
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ImportTypeArm(pub raw::cl_import_properties_arm);

impl ImportTypeArm {
    /// `CL_IMPORT_TYPE_HOST_ARM`, from `cl_arm_import_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMPORT_TYPE_HOST_ARM")]
    pub const HOST: Self = Self(0x40B3);

    /// `CL_IMPORT_TYPE_DMA_BUF_ARM`, from `cl_arm_import_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMPORT_TYPE_DMA_BUF_ARM")]
    pub const DMA_BUF: Self = Self(0x40B4);

    /// `CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM`, from `cl_arm_import_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM")]
    pub const ANDROID_HARDWARE_BUFFER: Self = Self(0x41E2);
}

impl Named for ImportTypeArm {
    type Int = raw::cl_import_properties_arm;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x40B3, "HOST", "CL_IMPORT_TYPE_HOST_ARM"),
        (0x40B4, "DMA_BUF", "CL_IMPORT_TYPE_DMA_BUF_ARM"),
        (0x41E2, "ANDROID_HARDWARE_BUFFER", "CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM"),
    ];
}
clasp_newtype!(ImportTypeArm);

/// `cl_kernel_arg_access_qualifier`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_arg_access_qualifier>
#[doc(alias = "cl_kernel_arg_access_qualifier")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct KernelArgAccessQualifier(pub raw::cl_kernel_arg_access_qualifier);

impl KernelArgAccessQualifier {
    /// `CL_KERNEL_ARG_ACCESS_READ_ONLY`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_READ_ONLY>
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_READ_ONLY")]
    pub const READ_ONLY: Self = Self(0x11A0);

    /// `CL_KERNEL_ARG_ACCESS_WRITE_ONLY`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_WRITE_ONLY>
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_WRITE_ONLY")]
    pub const WRITE_ONLY: Self = Self(0x11A1);

    /// `CL_KERNEL_ARG_ACCESS_READ_WRITE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_READ_WRITE>
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_READ_WRITE")]
    pub const READ_WRITE: Self = Self(0x11A2);

    /// `CL_KERNEL_ARG_ACCESS_NONE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_NONE>
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_NONE")]
    pub const NONE: Self = Self(0x11A3);
}

impl Named for KernelArgAccessQualifier {
    type Int = raw::cl_kernel_arg_access_qualifier;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x11A0, "READ_ONLY", "CL_KERNEL_ARG_ACCESS_READ_ONLY"),
        (0x11A1, "WRITE_ONLY", "CL_KERNEL_ARG_ACCESS_WRITE_ONLY"),
        (0x11A2, "READ_WRITE", "CL_KERNEL_ARG_ACCESS_READ_WRITE"),
        (0x11A3, "NONE", "CL_KERNEL_ARG_ACCESS_NONE"),
    ];
}
clasp_newtype!(KernelArgAccessQualifier);

/// `cl_kernel_arg_address_qualifier`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_arg_address_qualifier>
#[doc(alias = "cl_kernel_arg_address_qualifier")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct KernelArgAddressQualifier(pub raw::cl_kernel_arg_address_qualifier);

impl KernelArgAddressQualifier {
    /// `CL_KERNEL_ARG_ADDRESS_GLOBAL`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_GLOBAL>
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_GLOBAL")]
    pub const GLOBAL: Self = Self(0x119B);

    /// `CL_KERNEL_ARG_ADDRESS_LOCAL`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_LOCAL>
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_LOCAL")]
    pub const LOCAL: Self = Self(0x119C);

    /// `CL_KERNEL_ARG_ADDRESS_CONSTANT`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_CONSTANT>
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_CONSTANT")]
    pub const CONSTANT: Self = Self(0x119D);

    /// `CL_KERNEL_ARG_ADDRESS_PRIVATE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_PRIVATE>
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_PRIVATE")]
    pub const PRIVATE: Self = Self(0x119E);
}

impl Named for KernelArgAddressQualifier {
    type Int = raw::cl_kernel_arg_address_qualifier;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x119B, "GLOBAL", "CL_KERNEL_ARG_ADDRESS_GLOBAL"),
        (0x119C, "LOCAL", "CL_KERNEL_ARG_ADDRESS_LOCAL"),
        (0x119D, "CONSTANT", "CL_KERNEL_ARG_ADDRESS_CONSTANT"),
        (0x119E, "PRIVATE", "CL_KERNEL_ARG_ADDRESS_PRIVATE"),
    ];
}
clasp_newtype!(KernelArgAddressQualifier);

/// `cl_kernel_arg_info`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_arg_info>
#[doc(alias = "cl_kernel_arg_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct KernelArgInfo(pub raw::cl_kernel_arg_info);

impl KernelArgInfo {
    /// `CL_KERNEL_ARG_ADDRESS_QUALIFIER`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_QUALIFIER>
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_QUALIFIER")]
    pub const ADDRESS_QUALIFIER: Self = Self(0x1196);

    /// `CL_KERNEL_ARG_ACCESS_QUALIFIER`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_QUALIFIER>
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_QUALIFIER")]
    pub const ACCESS_QUALIFIER: Self = Self(0x1197);

    /// `CL_KERNEL_ARG_TYPE_NAME`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_NAME>
    #[doc(alias = "CL_KERNEL_ARG_TYPE_NAME")]
    pub const TYPE_NAME: Self = Self(0x1198);

    /// `CL_KERNEL_ARG_TYPE_QUALIFIER`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_QUALIFIER>
    #[doc(alias = "CL_KERNEL_ARG_TYPE_QUALIFIER")]
    pub const TYPE_QUALIFIER: Self = Self(0x1199);

    /// `CL_KERNEL_ARG_NAME`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_NAME>
    #[doc(alias = "CL_KERNEL_ARG_NAME")]
    pub const NAME: Self = Self(0x119A);

    /// `CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL")]
    pub const HOST_ACCESSIBLE_PIPE_INTEL: Self = Self(0x4210);
}

impl Named for KernelArgInfo {
    type Int = raw::cl_kernel_arg_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1196, "ADDRESS_QUALIFIER", "CL_KERNEL_ARG_ADDRESS_QUALIFIER"),
        (0x1197, "ACCESS_QUALIFIER", "CL_KERNEL_ARG_ACCESS_QUALIFIER"),
        (0x1198, "TYPE_NAME", "CL_KERNEL_ARG_TYPE_NAME"),
        (0x1199, "TYPE_QUALIFIER", "CL_KERNEL_ARG_TYPE_QUALIFIER"),
        (0x119A, "NAME", "CL_KERNEL_ARG_NAME"),
        (
            0x4210,
            "HOST_ACCESSIBLE_PIPE_INTEL",
            "CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL",
        ),
    ];
}
clasp_newtype!(KernelArgInfo);

/// `cl_kernel_exec_info`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_exec_info>
#[doc(alias = "cl_kernel_exec_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct KernelExecInfo(pub raw::cl_kernel_exec_info);

impl KernelExecInfo {
    /// `CL_KERNEL_EXEC_INFO_SVM_PTRS`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_EXEC_INFO_SVM_PTRS>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_PTRS")]
    pub const SVM_PTRS: Self = Self(0x11B6);

    /// `CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM")]
    pub const SVM_FINE_GRAIN_SYSTEM: Self = Self(0x11B7);

    /// `CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR")]
    #[cfg(feature = "experimental")]
    pub const SVM_INDIRECT_ACCESS_KHR: Self = Self(0x11BB);

    /// `CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM")]
    pub const WORKGROUP_BATCH_SIZE_ARM: Self = Self(0x41E5);

    /// `CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM")]
    pub const WORKGROUP_BATCH_SIZE_MODIFIER_ARM: Self = Self(0x41E6);

    /// `CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM")]
    pub const WARP_COUNT_LIMIT_ARM: Self = Self(0x41E8);

    /// `CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM")]
    pub const COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM: Self = Self(0x41F1);

    /// `CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL")]
    pub const INDIRECT_HOST_ACCESS_INTEL: Self = Self(0x4200);

    /// `CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL")]
    pub const INDIRECT_DEVICE_ACCESS_INTEL: Self = Self(0x4201);

    /// `CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL")]
    pub const INDIRECT_SHARED_ACCESS_INTEL: Self = Self(0x4202);

    /// `CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL")]
    pub const USM_PTRS_INTEL: Self = Self(0x4203);

    /// `CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT`, from `cl_ext_buffer_device_address`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT")]
    pub const DEVICE_PTRS_EXT: Self = Self(0x5002);
}

impl Named for KernelExecInfo {
    type Int = raw::cl_kernel_exec_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x11B6, "SVM_PTRS", "CL_KERNEL_EXEC_INFO_SVM_PTRS"),
        (0x11B7, "SVM_FINE_GRAIN_SYSTEM", "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM"),
        (
            0x11BB,
            "SVM_INDIRECT_ACCESS_KHR",
            "CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR",
        ),
        (
            0x41E5,
            "WORKGROUP_BATCH_SIZE_ARM",
            "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM",
        ),
        (
            0x41E6,
            "WORKGROUP_BATCH_SIZE_MODIFIER_ARM",
            "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM",
        ),
        (0x41E8, "WARP_COUNT_LIMIT_ARM", "CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM"),
        (
            0x41F1,
            "COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM",
            "CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM",
        ),
        (
            0x4200,
            "INDIRECT_HOST_ACCESS_INTEL",
            "CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL",
        ),
        (
            0x4201,
            "INDIRECT_DEVICE_ACCESS_INTEL",
            "CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL",
        ),
        (
            0x4202,
            "INDIRECT_SHARED_ACCESS_INTEL",
            "CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL",
        ),
        (0x4203, "USM_PTRS_INTEL", "CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL"),
        (0x5002, "DEVICE_PTRS_EXT", "CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT"),
    ];
}
clasp_newtype!(KernelExecInfo);

/// `cl_kernel_exec_info_arm`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_kernel_exec_info_arm")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct KernelExecInfoArm(pub raw::cl_kernel_exec_info_arm);

impl KernelExecInfoArm {
    /// `CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM")]
    pub const SVM_PTRS: Self = Self(0x40B8);

    /// `CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM")]
    pub const SVM_FINE_GRAIN_SYSTEM: Self = Self(0x40B9);
}

impl Named for KernelExecInfoArm {
    type Int = raw::cl_kernel_exec_info_arm;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x40B8, "SVM_PTRS", "CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM"),
        (
            0x40B9,
            "SVM_FINE_GRAIN_SYSTEM",
            "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM",
        ),
    ];
}
clasp_newtype!(KernelExecInfoArm);

/// `cl_kernel_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_info>
#[doc(alias = "cl_kernel_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct KernelInfo(pub raw::cl_kernel_info);

impl KernelInfo {
    /// `CL_KERNEL_FUNCTION_NAME`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_FUNCTION_NAME>
    #[doc(alias = "CL_KERNEL_FUNCTION_NAME")]
    pub const FUNCTION_NAME: Self = Self(0x1190);

    /// `CL_KERNEL_NUM_ARGS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_NUM_ARGS>
    #[doc(alias = "CL_KERNEL_NUM_ARGS")]
    pub const NUM_ARGS: Self = Self(0x1191);

    /// `CL_KERNEL_REFERENCE_COUNT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_REFERENCE_COUNT>
    #[doc(alias = "CL_KERNEL_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(0x1192);

    /// `CL_KERNEL_CONTEXT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_CONTEXT>
    #[doc(alias = "CL_KERNEL_CONTEXT")]
    pub const CONTEXT: Self = Self(0x1193);

    /// `CL_KERNEL_PROGRAM`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_PROGRAM>
    #[doc(alias = "CL_KERNEL_PROGRAM")]
    pub const PROGRAM: Self = Self(0x1194);

    /// `CL_KERNEL_ATTRIBUTES`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ATTRIBUTES>
    #[doc(alias = "CL_KERNEL_ATTRIBUTES")]
    pub const ATTRIBUTES: Self = Self(0x1195);

    /// `CL_KERNEL_MAX_WARP_COUNT_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_MAX_WARP_COUNT_ARM")]
    pub const MAX_WARP_COUNT_ARM: Self = Self(0x41E9);
}

impl Named for KernelInfo {
    type Int = raw::cl_kernel_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1190, "FUNCTION_NAME", "CL_KERNEL_FUNCTION_NAME"),
        (0x1191, "NUM_ARGS", "CL_KERNEL_NUM_ARGS"),
        (0x1192, "REFERENCE_COUNT", "CL_KERNEL_REFERENCE_COUNT"),
        (0x1193, "CONTEXT", "CL_KERNEL_CONTEXT"),
        (0x1194, "PROGRAM", "CL_KERNEL_PROGRAM"),
        (0x1195, "ATTRIBUTES", "CL_KERNEL_ATTRIBUTES"),
        (0x41E9, "MAX_WARP_COUNT_ARM", "CL_KERNEL_MAX_WARP_COUNT_ARM"),
    ];
}
clasp_newtype!(KernelInfo);

/// `cl_kernel_sub_group_info`, from OpenCL 2.1 or `cl_khr_subgroups`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_sub_group_info>
#[doc(alias = "cl_kernel_sub_group_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct KernelSubGroupInfo(pub raw::cl_kernel_sub_group_info);

impl KernelSubGroupInfo {
    /// `CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT>
    #[doc(alias = "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT")]
    pub const LOCAL_SIZE_FOR_SUB_GROUP_COUNT: Self = Self(0x11B8);

    /// `CL_KERNEL_MAX_NUM_SUB_GROUPS`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_MAX_NUM_SUB_GROUPS>
    #[doc(alias = "CL_KERNEL_MAX_NUM_SUB_GROUPS")]
    pub const MAX_NUM_SUB_GROUPS: Self = Self(0x11B9);

    /// `CL_KERNEL_COMPILE_NUM_SUB_GROUPS`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_COMPILE_NUM_SUB_GROUPS>
    #[doc(alias = "CL_KERNEL_COMPILE_NUM_SUB_GROUPS")]
    pub const COMPILE_NUM_SUB_GROUPS: Self = Self(0x11BA);

    /// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE>
    #[doc(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE")]
    pub const MAX_SUB_GROUP_SIZE_FOR_NDRANGE: Self = Self(0x2033);

    /// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR`, from `cl_khr_subgroups`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR>
    #[doc(alias = "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR")]
    pub const MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: Self = Self(0x2033);

    /// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE>
    #[doc(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE")]
    pub const SUB_GROUP_COUNT_FOR_NDRANGE: Self = Self(0x2034);

    /// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR`, from `cl_khr_subgroups`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR>
    #[doc(alias = "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR")]
    pub const SUB_GROUP_COUNT_FOR_NDRANGE_KHR: Self = Self(0x2034);

    /// `CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL`, from `cl_intel_required_subgroup_size`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL")]
    pub const COMPILE_SUB_GROUP_SIZE_INTEL: Self = Self(0x410A);
}

impl Named for KernelSubGroupInfo {
    type Int = raw::cl_kernel_sub_group_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (
            0x11B8,
            "LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
            "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT",
        ),
        (0x11B9, "MAX_NUM_SUB_GROUPS", "CL_KERNEL_MAX_NUM_SUB_GROUPS"),
        (0x11BA, "COMPILE_NUM_SUB_GROUPS", "CL_KERNEL_COMPILE_NUM_SUB_GROUPS"),
        (
            0x2033,
            "MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
            "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE",
        ),
        (
            0x2033,
            "MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR",
            "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR",
        ),
        (0x2034, "SUB_GROUP_COUNT_FOR_NDRANGE", "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE"),
        (
            0x2034,
            "SUB_GROUP_COUNT_FOR_NDRANGE_KHR",
            "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR",
        ),
        (
            0x410A,
            "COMPILE_SUB_GROUP_SIZE_INTEL",
            "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL",
        ),
    ];
}
clasp_newtype!(KernelSubGroupInfo);

/// `cl_kernel_work_group_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_kernel_work_group_info>
#[doc(alias = "cl_kernel_work_group_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct KernelWorkGroupInfo(pub raw::cl_kernel_work_group_info);

impl KernelWorkGroupInfo {
    /// `CL_KERNEL_WORK_GROUP_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_WORK_GROUP_SIZE>
    #[doc(alias = "CL_KERNEL_WORK_GROUP_SIZE")]
    pub const WORK_GROUP_SIZE: Self = Self(0x11B0);

    /// `CL_KERNEL_COMPILE_WORK_GROUP_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_COMPILE_WORK_GROUP_SIZE>
    #[doc(alias = "CL_KERNEL_COMPILE_WORK_GROUP_SIZE")]
    pub const COMPILE_WORK_GROUP_SIZE: Self = Self(0x11B1);

    /// `CL_KERNEL_LOCAL_MEM_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_LOCAL_MEM_SIZE>
    #[doc(alias = "CL_KERNEL_LOCAL_MEM_SIZE")]
    pub const LOCAL_MEM_SIZE: Self = Self(0x11B2);

    /// `CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>
    #[doc(alias = "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE")]
    pub const PREFERRED_WORK_GROUP_SIZE_MULTIPLE: Self = Self(0x11B3);

    /// `CL_KERNEL_PRIVATE_MEM_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_PRIVATE_MEM_SIZE>
    #[doc(alias = "CL_KERNEL_PRIVATE_MEM_SIZE")]
    pub const PRIVATE_MEM_SIZE: Self = Self(0x11B4);

    /// `CL_KERNEL_GLOBAL_WORK_SIZE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_GLOBAL_WORK_SIZE>
    #[doc(alias = "CL_KERNEL_GLOBAL_WORK_SIZE")]
    pub const GLOBAL_WORK_SIZE: Self = Self(0x11B5);

    /// `CL_KERNEL_SPILL_MEM_SIZE_INTEL`, from `cl_intel_required_subgroup_size`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_SPILL_MEM_SIZE_INTEL")]
    pub const SPILL_MEM_SIZE_INTEL: Self = Self(0x4109);

    /// `CL_KERNEL_ALLOCATIONS_INFO_INTEL`, from `cl_intel_kernel_allocations_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_KERNEL_ALLOCATIONS_INFO_INTEL")]
    pub const ALLOCATIONS_INFO_INTEL: Self = Self(0x425A);
}

impl Named for KernelWorkGroupInfo {
    type Int = raw::cl_kernel_work_group_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x11B0, "WORK_GROUP_SIZE", "CL_KERNEL_WORK_GROUP_SIZE"),
        (0x11B1, "COMPILE_WORK_GROUP_SIZE", "CL_KERNEL_COMPILE_WORK_GROUP_SIZE"),
        (0x11B2, "LOCAL_MEM_SIZE", "CL_KERNEL_LOCAL_MEM_SIZE"),
        (
            0x11B3,
            "PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
            "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE",
        ),
        (0x11B4, "PRIVATE_MEM_SIZE", "CL_KERNEL_PRIVATE_MEM_SIZE"),
        (0x11B5, "GLOBAL_WORK_SIZE", "CL_KERNEL_GLOBAL_WORK_SIZE"),
        (0x4109, "SPILL_MEM_SIZE_INTEL", "CL_KERNEL_SPILL_MEM_SIZE_INTEL"),
        (0x425A, "ALLOCATIONS_INFO_INTEL", "CL_KERNEL_ALLOCATIONS_INFO_INTEL"),
    ];
}
clasp_newtype!(KernelWorkGroupInfo);

/// `cl_khronos_vendor_id`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khronos_vendor_id>
#[doc(alias = "cl_khronos_vendor_id")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct KhronosVendorId(pub raw::cl_khronos_vendor_id);

impl KhronosVendorId {
    /// `CL_KHRONOS_VENDOR_ID_CODEPLAY`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHRONOS_VENDOR_ID_CODEPLAY>
    #[doc(alias = "CL_KHRONOS_VENDOR_ID_CODEPLAY")]
    pub const CODEPLAY: Self = Self(0x10004);

    /// `CL_KHRONOS_VENDOR_ID_POCL`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHRONOS_VENDOR_ID_POCL>
    #[doc(alias = "CL_KHRONOS_VENDOR_ID_POCL")]
    pub const POCL: Self = Self(0x10006);
}

impl Named for KhronosVendorId {
    type Int = raw::cl_khronos_vendor_id;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x10004, "CODEPLAY", "CL_KHRONOS_VENDOR_ID_CODEPLAY"),
        (0x10006, "POCL", "CL_KHRONOS_VENDOR_ID_POCL"),
    ];
}
clasp_newtype!(KhronosVendorId);

/// `cl_layer_api_version`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_layer_api_version")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct LayerApiVersion(pub raw::cl_layer_api_version);

impl LayerApiVersion {
    /// `CL_LAYER_API_VERSION_100`, from `cl_loader_layers`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_LAYER_API_VERSION_100")]
    pub const VERSION_100: Self = Self(100);
}

impl Named for LayerApiVersion {
    type Int = raw::cl_layer_api_version;
    const NAMES: &[(i128, &str, &str)] = &[
        (100, "VERSION_100", "CL_LAYER_API_VERSION_100"),
    ];
}
clasp_newtype!(LayerApiVersion);

/// `cl_layer_info`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_layer_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct LayerInfo(pub raw::cl_layer_info);

impl LayerInfo {
    /// `CL_LAYER_API_VERSION`, from `cl_loader_layers`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_LAYER_API_VERSION")]
    pub const API_VERSION: Self = Self(0x4240);

    /// `CL_LAYER_NAME`, from `cl_loader_layers`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_LAYER_NAME")]
    pub const NAME: Self = Self(0x4241);
}

impl Named for LayerInfo {
    type Int = raw::cl_layer_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x4240, "API_VERSION", "CL_LAYER_API_VERSION"),
        (0x4241, "NAME", "CL_LAYER_NAME"),
    ];
}
clasp_newtype!(LayerInfo);

/// `cl_layer_properties`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_layer_properties")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct LayerProperties(pub raw::cl_layer_properties);

impl LayerProperties {
    /// `CL_LAYER_PROPERTIES_LIST_END`, from `cl_loader_layers`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_LAYER_PROPERTIES_LIST_END")]
    pub const LIST_END: Self = Self(0);
}

impl Named for LayerProperties {
    type Int = raw::cl_layer_properties;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "LIST_END", "CL_LAYER_PROPERTIES_LIST_END"),
    ];
}
clasp_newtype!(LayerProperties);

/// `cl_mem_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_info>
#[doc(alias = "cl_mem_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemInfo(pub raw::cl_mem_info);

impl MemInfo {
    /// `CL_MEM_TYPE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_TYPE>
    #[doc(alias = "CL_MEM_TYPE")]
    pub const TYPE: Self = Self(0x1100);

    /// `CL_MEM_FLAGS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_FLAGS>
    #[doc(alias = "CL_MEM_FLAGS")]
    pub const FLAGS: Self = Self(0x1101);

    /// `CL_MEM_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_SIZE>
    #[doc(alias = "CL_MEM_SIZE")]
    pub const SIZE: Self = Self(0x1102);

    /// `CL_MEM_HOST_PTR`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_PTR>
    #[doc(alias = "CL_MEM_HOST_PTR")]
    pub const HOST_PTR: Self = Self(0x1103);

    /// `CL_MEM_MAP_COUNT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_MAP_COUNT>
    #[doc(alias = "CL_MEM_MAP_COUNT")]
    pub const MAP_COUNT: Self = Self(0x1104);

    /// `CL_MEM_REFERENCE_COUNT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_REFERENCE_COUNT>
    #[doc(alias = "CL_MEM_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(0x1105);

    /// `CL_MEM_CONTEXT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_CONTEXT>
    #[doc(alias = "CL_MEM_CONTEXT")]
    pub const CONTEXT: Self = Self(0x1106);

    /// `CL_MEM_ASSOCIATED_MEMOBJECT`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_ASSOCIATED_MEMOBJECT>
    #[doc(alias = "CL_MEM_ASSOCIATED_MEMOBJECT")]
    pub const ASSOCIATED_MEMOBJECT: Self = Self(0x1107);

    /// `CL_MEM_OFFSET`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OFFSET>
    #[doc(alias = "CL_MEM_OFFSET")]
    pub const OFFSET: Self = Self(0x1108);

    /// `CL_MEM_USES_SVM_POINTER`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_USES_SVM_POINTER>
    #[doc(alias = "CL_MEM_USES_SVM_POINTER")]
    pub const USES_SVM_POINTER: Self = Self(0x1109);

    /// `CL_MEM_PROPERTIES`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_PROPERTIES>
    #[doc(alias = "CL_MEM_PROPERTIES")]
    pub const PROPERTIES: Self = Self(0x110A);

    /// `CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR>
    #[doc(alias = "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR")]
    pub const DX9_MEDIA_ADAPTER_TYPE_KHR: Self = Self(0x2028);

    /// `CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR>
    #[doc(alias = "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR")]
    pub const DX9_MEDIA_SURFACE_INFO_KHR: Self = Self(0x2029);

    /// `CL_MEM_D3D10_RESOURCE_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_D3D10_RESOURCE_KHR>
    #[doc(alias = "CL_MEM_D3D10_RESOURCE_KHR")]
    pub const D3D10_RESOURCE_KHR: Self = Self(0x4015);

    /// `CL_MEM_D3D11_RESOURCE_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_D3D11_RESOURCE_KHR>
    #[doc(alias = "CL_MEM_D3D11_RESOURCE_KHR")]
    pub const D3D11_RESOURCE_KHR: Self = Self(0x401E);

    /// `CL_MEM_DX9_RESOURCE_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_DX9_RESOURCE_INTEL")]
    pub const DX9_RESOURCE_INTEL: Self = Self(0x4027);

    /// `CL_MEM_DX9_SHARED_HANDLE_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_DX9_SHARED_HANDLE_INTEL")]
    pub const DX9_SHARED_HANDLE_INTEL: Self = Self(0x4074);

    /// `CL_MEM_VA_API_MEDIA_SURFACE_INTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_VA_API_MEDIA_SURFACE_INTEL")]
    pub const VA_API_MEDIA_SURFACE_INTEL: Self = Self(0x4098);

    /// `CL_MEM_USES_SVM_POINTER_ARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_USES_SVM_POINTER_ARM")]
    pub const USES_SVM_POINTER_ARM: Self = Self(0x40B7);

    /// `CL_MEM_DEVICE_ADDRESS_EXT`, from `cl_ext_buffer_device_address`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_ADDRESS_EXT>
    #[doc(alias = "CL_MEM_DEVICE_ADDRESS_EXT")]
    pub const DEVICE_ADDRESS_EXT: Self = Self(0x5001);
}

impl Named for MemInfo {
    type Int = raw::cl_mem_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1100, "TYPE", "CL_MEM_TYPE"),
        (0x1101, "FLAGS", "CL_MEM_FLAGS"),
        (0x1102, "SIZE", "CL_MEM_SIZE"),
        (0x1103, "HOST_PTR", "CL_MEM_HOST_PTR"),
        (0x1104, "MAP_COUNT", "CL_MEM_MAP_COUNT"),
        (0x1105, "REFERENCE_COUNT", "CL_MEM_REFERENCE_COUNT"),
        (0x1106, "CONTEXT", "CL_MEM_CONTEXT"),
        (0x1107, "ASSOCIATED_MEMOBJECT", "CL_MEM_ASSOCIATED_MEMOBJECT"),
        (0x1108, "OFFSET", "CL_MEM_OFFSET"),
        (0x1109, "USES_SVM_POINTER", "CL_MEM_USES_SVM_POINTER"),
        (0x110A, "PROPERTIES", "CL_MEM_PROPERTIES"),
        (0x2028, "DX9_MEDIA_ADAPTER_TYPE_KHR", "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR"),
        (0x2029, "DX9_MEDIA_SURFACE_INFO_KHR", "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR"),
        (0x4015, "D3D10_RESOURCE_KHR", "CL_MEM_D3D10_RESOURCE_KHR"),
        (0x401E, "D3D11_RESOURCE_KHR", "CL_MEM_D3D11_RESOURCE_KHR"),
        (0x4027, "DX9_RESOURCE_INTEL", "CL_MEM_DX9_RESOURCE_INTEL"),
        (0x4074, "DX9_SHARED_HANDLE_INTEL", "CL_MEM_DX9_SHARED_HANDLE_INTEL"),
        (0x4098, "VA_API_MEDIA_SURFACE_INTEL", "CL_MEM_VA_API_MEDIA_SURFACE_INTEL"),
        (0x40B7, "USES_SVM_POINTER_ARM", "CL_MEM_USES_SVM_POINTER_ARM"),
        (0x5001, "DEVICE_ADDRESS_EXT", "CL_MEM_DEVICE_ADDRESS_EXT"),
    ];
}
clasp_newtype!(MemInfo);

/// `cl_mem_info_intel`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_mem_info_intel")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemInfoIntel(pub raw::cl_mem_info_intel);

impl MemInfoIntel {
    /// `CL_MEM_ALLOC_FLAGS_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_FLAGS_INTEL")]
    pub const FLAGS: Self = Self(0x4195);

    /// `CL_MEM_ALLOC_TYPE_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_TYPE_INTEL")]
    pub const TYPE: Self = Self(0x419A);

    /// `CL_MEM_ALLOC_BASE_PTR_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_BASE_PTR_INTEL")]
    pub const BASE_PTR: Self = Self(0x419B);

    /// `CL_MEM_ALLOC_SIZE_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_SIZE_INTEL")]
    pub const SIZE: Self = Self(0x419C);

    /// `CL_MEM_ALLOC_DEVICE_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_DEVICE_INTEL")]
    pub const DEVICE: Self = Self(0x419D);

    /// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`, from `cl_intel_mem_alloc_buffer_location`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
    pub const BUFFER_LOCATION: Self = Self(0x419E);
}

impl Named for MemInfoIntel {
    type Int = raw::cl_mem_info_intel;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x4195, "FLAGS", "CL_MEM_ALLOC_FLAGS_INTEL"),
        (0x419A, "TYPE", "CL_MEM_ALLOC_TYPE_INTEL"),
        (0x419B, "BASE_PTR", "CL_MEM_ALLOC_BASE_PTR_INTEL"),
        (0x419C, "SIZE", "CL_MEM_ALLOC_SIZE_INTEL"),
        (0x419D, "DEVICE", "CL_MEM_ALLOC_DEVICE_INTEL"),
        (0x419E, "BUFFER_LOCATION", "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL"),
    ];
}
clasp_newtype!(MemInfoIntel);

/// `cl_mem_object_type`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_object_type>
#[doc(alias = "cl_mem_object_type")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemObjectType(pub raw::cl_mem_object_type);

impl MemObjectType {
    /// `CL_MEM_OBJECT_BUFFER`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_BUFFER>
    #[doc(alias = "CL_MEM_OBJECT_BUFFER")]
    pub const BUFFER: Self = Self(0x10F0);

    /// `CL_MEM_OBJECT_IMAGE2D`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE2D>
    #[doc(alias = "CL_MEM_OBJECT_IMAGE2D")]
    pub const IMAGE2D: Self = Self(0x10F1);

    /// `CL_MEM_OBJECT_IMAGE3D`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE3D>
    #[doc(alias = "CL_MEM_OBJECT_IMAGE3D")]
    pub const IMAGE3D: Self = Self(0x10F2);

    /// `CL_MEM_OBJECT_IMAGE2D_ARRAY`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE2D_ARRAY>
    #[doc(alias = "CL_MEM_OBJECT_IMAGE2D_ARRAY")]
    pub const IMAGE2D_ARRAY: Self = Self(0x10F3);

    /// `CL_MEM_OBJECT_IMAGE1D`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE1D>
    #[doc(alias = "CL_MEM_OBJECT_IMAGE1D")]
    pub const IMAGE1D: Self = Self(0x10F4);

    /// `CL_MEM_OBJECT_IMAGE1D_ARRAY`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE1D_ARRAY>
    #[doc(alias = "CL_MEM_OBJECT_IMAGE1D_ARRAY")]
    pub const IMAGE1D_ARRAY: Self = Self(0x10F5);

    /// `CL_MEM_OBJECT_IMAGE1D_BUFFER`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE1D_BUFFER>
    #[doc(alias = "CL_MEM_OBJECT_IMAGE1D_BUFFER")]
    pub const IMAGE1D_BUFFER: Self = Self(0x10F6);

    /// `CL_MEM_OBJECT_PIPE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_PIPE>
    #[doc(alias = "CL_MEM_OBJECT_PIPE")]
    pub const PIPE: Self = Self(0x10F7);
}

impl Named for MemObjectType {
    type Int = raw::cl_mem_object_type;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x10F0, "BUFFER", "CL_MEM_OBJECT_BUFFER"),
        (0x10F1, "IMAGE2D", "CL_MEM_OBJECT_IMAGE2D"),
        (0x10F2, "IMAGE3D", "CL_MEM_OBJECT_IMAGE3D"),
        (0x10F3, "IMAGE2D_ARRAY", "CL_MEM_OBJECT_IMAGE2D_ARRAY"),
        (0x10F4, "IMAGE1D", "CL_MEM_OBJECT_IMAGE1D"),
        (0x10F5, "IMAGE1D_ARRAY", "CL_MEM_OBJECT_IMAGE1D_ARRAY"),
        (0x10F6, "IMAGE1D_BUFFER", "CL_MEM_OBJECT_IMAGE1D_BUFFER"),
        (0x10F7, "PIPE", "CL_MEM_OBJECT_PIPE"),
    ];
}
clasp_newtype!(MemObjectType);

/// `cl_mem_properties`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mem_properties>
#[doc(alias = "cl_mem_properties")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemProperties(pub raw::cl_mem_properties);

impl MemProperties {
    /// `CL_MEM_DEVICE_HANDLE_LIST_END_KHR`, from `cl_khr_external_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_HANDLE_LIST_END_KHR>
    #[doc(alias = "CL_MEM_DEVICE_HANDLE_LIST_END_KHR")]
    pub const DEVICE_HANDLE_LIST_END_KHR: Self = Self(0);

    /// `CL_MEM_DEVICE_HANDLE_LIST_KHR`, from `cl_khr_external_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_HANDLE_LIST_KHR>
    #[doc(alias = "CL_MEM_DEVICE_HANDLE_LIST_KHR")]
    pub const DEVICE_HANDLE_LIST_KHR: Self = Self(0x2051);

    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR`, from `cl_khr_external_memory_opaque_fd`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR>
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR")]
    pub const EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR: Self = Self(0x2060);

    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR`, from `cl_khr_external_memory_win32`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR>
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR")]
    pub const EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR: Self = Self(0x2061);

    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR`, from `cl_khr_external_memory_win32`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR>
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR")]
    pub const EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR: Self = Self(0x2062);

    /// `CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR`, from `cl_khr_external_memory_dma_buf`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR>
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR")]
    pub const EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR: Self = Self(0x2067);

    /// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR`, from `cl_khr_external_memory_win32`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR>
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR")]
    pub const EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR: Self = Self(0x2069);

    /// `CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR`, from `cl_khr_external_memory_android_hardware_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR>
    #[doc(alias = "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR: Self = Self(0x2070);

    /// `CL_MEM_ALLOC_FLAGS_IMG`, from `cl_img_mem_properties`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_FLAGS_IMG")]
    pub const ALLOC_FLAGS_IMG: Self = Self(0x40D7);

    /// `CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL`, from `cl_intel_create_mem_object_properties`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL")]
    pub const LOCALLY_UNCACHED_RESOURCE_INTEL: Self = Self(0x4218);

    /// `CL_MEM_DEVICE_ID_INTEL`, from `cl_intel_create_mem_object_properties`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_DEVICE_ID_INTEL")]
    pub const DEVICE_ID_INTEL: Self = Self(0x4219);

    /// `CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT`, from `cl_ext_buffer_device_address`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT>
    #[doc(alias = "CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT")]
    pub const DEVICE_PRIVATE_ADDRESS_EXT: Self = Self(0x5000);
}

impl Named for MemProperties {
    type Int = raw::cl_mem_properties;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "DEVICE_HANDLE_LIST_END_KHR", "CL_MEM_DEVICE_HANDLE_LIST_END_KHR"),
        (0x2051, "DEVICE_HANDLE_LIST_KHR", "CL_MEM_DEVICE_HANDLE_LIST_KHR"),
        (
            0x2060,
            "EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR",
            "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR",
        ),
        (
            0x2061,
            "EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR",
            "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR",
        ),
        (
            0x2062,
            "EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR",
            "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR",
        ),
        (
            0x2067,
            "EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR",
            "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR",
        ),
        (
            0x2069,
            "EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR",
            "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR",
        ),
        (
            0x2070,
            "EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR",
            "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR",
        ),
        (0x40D7, "ALLOC_FLAGS_IMG", "CL_MEM_ALLOC_FLAGS_IMG"),
        (
            0x4218,
            "LOCALLY_UNCACHED_RESOURCE_INTEL",
            "CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL",
        ),
        (0x4219, "DEVICE_ID_INTEL", "CL_MEM_DEVICE_ID_INTEL"),
        (0x5000, "DEVICE_PRIVATE_ADDRESS_EXT", "CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT"),
    ];
}
clasp_newtype!(MemProperties);

/// `cl_mem_properties_intel`, from `cl_intel_create_buffer_with_properties` or `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_mem_properties_intel")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct MemPropertiesIntel(pub raw::cl_mem_properties_intel);

impl MemPropertiesIntel {
    /// `CL_MEM_ALLOC_FLAGS_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_FLAGS_INTEL")]
    pub const ALLOC_FLAGS: Self = Self(0x4195);

    /// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`, from `cl_intel_mem_alloc_buffer_location`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
    pub const ALLOC_BUFFER_LOCATION: Self = Self(0x419E);

    /// `CL_MEM_CHANNEL_INTEL`, from `cl_intel_mem_channel_property`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_CHANNEL_INTEL")]
    pub const CHANNEL: Self = Self(0x4213);
}

impl Named for MemPropertiesIntel {
    type Int = raw::cl_mem_properties_intel;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x4195, "ALLOC_FLAGS", "CL_MEM_ALLOC_FLAGS_INTEL"),
        (0x419E, "ALLOC_BUFFER_LOCATION", "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL"),
        (0x4213, "CHANNEL", "CL_MEM_CHANNEL_INTEL"),
    ];
}
clasp_newtype!(MemPropertiesIntel);

/// `cl_mipmap_filter_mode_img`, from `cl_img_generate_mipmap`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_mipmap_filter_mode_img")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct MipmapFilterModeImg(pub raw::cl_mipmap_filter_mode_img);

impl MipmapFilterModeImg {
    /// `CL_MIPMAP_FILTER_ANY_IMG`, from `cl_img_generate_mipmap`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MIPMAP_FILTER_ANY_IMG")]
    pub const ANY: Self = Self(0);

    /// `CL_MIPMAP_FILTER_BOX_IMG`, from `cl_img_generate_mipmap`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MIPMAP_FILTER_BOX_IMG")]
    pub const BOX: Self = Self(1);
}

impl Named for MipmapFilterModeImg {
    type Int = raw::cl_mipmap_filter_mode_img;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "ANY", "CL_MIPMAP_FILTER_ANY_IMG"),
        (1, "BOX", "CL_MIPMAP_FILTER_BOX_IMG"),
    ];
}
clasp_newtype!(MipmapFilterModeImg);

/// `cl_mutable_command_info_khr`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_mutable_command_info_khr>
#[doc(alias = "cl_mutable_command_info_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct MutableCommandInfoKhr(pub raw::cl_mutable_command_info_khr);

#[cfg(feature = "experimental")]
impl MutableCommandInfoKhr {
    /// `CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR>
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_QUEUE: Self = Self(0x12A0);

    /// `CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR>
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER: Self = Self(0x12A1);

    /// `CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR>
    #[doc(alias = "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR")]
    #[cfg(feature = "experimental")]
    pub const PROPERTIES_ARRAY: Self = Self(0x12A2);

    /// `CL_MUTABLE_DISPATCH_KERNEL_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_KERNEL_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_KERNEL_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_KERNEL: Self = Self(0x12A3);

    /// `CL_MUTABLE_DISPATCH_DIMENSIONS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_DIMENSIONS_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_DIMENSIONS: Self = Self(0x12A4);

    /// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_GLOBAL_WORK_OFFSET: Self = Self(0x12A5);

    /// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_GLOBAL_WORK_SIZE: Self = Self(0x12A6);

    /// `CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR>
    #[doc(alias = "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    pub const DISPATCH_LOCAL_WORK_SIZE: Self = Self(0x12A7);

    /// `CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR>
    #[doc(alias = "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_TYPE: Self = Self(0x12AD);
}

#[cfg(feature = "experimental")]
impl Named for MutableCommandInfoKhr {
    type Int = raw::cl_mutable_command_info_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x12A0, "COMMAND_QUEUE", "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR"),
        (0x12A1, "COMMAND_BUFFER", "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR"),
        (0x12A2, "PROPERTIES_ARRAY", "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR"),
        (0x12A3, "DISPATCH_KERNEL", "CL_MUTABLE_DISPATCH_KERNEL_KHR"),
        (0x12A4, "DISPATCH_DIMENSIONS", "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR"),
        (
            0x12A5,
            "DISPATCH_GLOBAL_WORK_OFFSET",
            "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR",
        ),
        (
            0x12A6,
            "DISPATCH_GLOBAL_WORK_SIZE",
            "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR",
        ),
        (0x12A7, "DISPATCH_LOCAL_WORK_SIZE", "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR"),
        (0x12AD, "COMMAND_TYPE", "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR"),
    ];
}

#[cfg(feature = "experimental")]
clasp_newtype!(MutableCommandInfoKhr);

/// `cl_perf_hint_qcom`, from `cl_qcom_perf_hint`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_perf_hint_qcom")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct PerfHintQcom(pub raw::cl_perf_hint_qcom);

impl PerfHintQcom {
    /// `CL_PERF_HINT_HIGH_QCOM`, from `cl_qcom_perf_hint`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_PERF_HINT_HIGH_QCOM")]
    pub const HIGH: Self = Self(0x40C3);

    /// `CL_PERF_HINT_NORMAL_QCOM`, from `cl_qcom_perf_hint`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_PERF_HINT_NORMAL_QCOM")]
    pub const NORMAL: Self = Self(0x40C4);

    /// `CL_PERF_HINT_LOW_QCOM`, from `cl_qcom_perf_hint`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_PERF_HINT_LOW_QCOM")]
    pub const LOW: Self = Self(0x40C5);
}

impl Named for PerfHintQcom {
    type Int = raw::cl_perf_hint_qcom;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x40C3, "HIGH", "CL_PERF_HINT_HIGH_QCOM"),
        (0x40C4, "NORMAL", "CL_PERF_HINT_NORMAL_QCOM"),
        (0x40C5, "LOW", "CL_PERF_HINT_LOW_QCOM"),
    ];
}
clasp_newtype!(PerfHintQcom);

/// `cl_pipe_info`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_pipe_info>
#[doc(alias = "cl_pipe_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct PipeInfo(pub raw::cl_pipe_info);

impl PipeInfo {
    /// `CL_PIPE_PACKET_SIZE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PIPE_PACKET_SIZE>
    #[doc(alias = "CL_PIPE_PACKET_SIZE")]
    pub const PACKET_SIZE: Self = Self(0x1120);

    /// `CL_PIPE_MAX_PACKETS`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PIPE_MAX_PACKETS>
    #[doc(alias = "CL_PIPE_MAX_PACKETS")]
    pub const MAX_PACKETS: Self = Self(0x1121);

    /// `CL_PIPE_PROPERTIES`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PIPE_PROPERTIES>
    #[doc(alias = "CL_PIPE_PROPERTIES")]
    pub const PROPERTIES: Self = Self(0x1122);
}

impl Named for PipeInfo {
    type Int = raw::cl_pipe_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1120, "PACKET_SIZE", "CL_PIPE_PACKET_SIZE"),
        (0x1121, "MAX_PACKETS", "CL_PIPE_MAX_PACKETS"),
        (0x1122, "PROPERTIES", "CL_PIPE_PROPERTIES"),
    ];
}
clasp_newtype!(PipeInfo);

/// `cl_platform_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_platform_info>
#[doc(alias = "cl_platform_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct PlatformInfo(pub raw::cl_platform_info);

impl PlatformInfo {
    /// `CL_PLATFORM_PROFILE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_PROFILE>
    #[doc(alias = "CL_PLATFORM_PROFILE")]
    pub const PROFILE: Self = Self(0x900);

    /// `CL_PLATFORM_VERSION`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_VERSION>
    #[doc(alias = "CL_PLATFORM_VERSION")]
    pub const VERSION: Self = Self(0x901);

    /// `CL_PLATFORM_NAME`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NAME>
    #[doc(alias = "CL_PLATFORM_NAME")]
    pub const NAME: Self = Self(0x902);

    /// `CL_PLATFORM_VENDOR`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_VENDOR>
    #[doc(alias = "CL_PLATFORM_VENDOR")]
    pub const VENDOR: Self = Self(0x903);

    /// `CL_PLATFORM_EXTENSIONS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS>
    #[doc(alias = "CL_PLATFORM_EXTENSIONS")]
    pub const EXTENSIONS: Self = Self(0x904);

    /// `CL_PLATFORM_HOST_TIMER_RESOLUTION`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_HOST_TIMER_RESOLUTION>
    #[doc(alias = "CL_PLATFORM_HOST_TIMER_RESOLUTION")]
    pub const HOST_TIMER_RESOLUTION: Self = Self(0x905);

    /// `CL_PLATFORM_NUMERIC_VERSION`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NUMERIC_VERSION>
    #[doc(alias = "CL_PLATFORM_NUMERIC_VERSION")]
    pub const NUMERIC_VERSION: Self = Self(0x906);

    /// `CL_PLATFORM_NUMERIC_VERSION_KHR`, from `cl_khr_extended_versioning`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NUMERIC_VERSION_KHR>
    #[doc(alias = "CL_PLATFORM_NUMERIC_VERSION_KHR")]
    pub const NUMERIC_VERSION_KHR: Self = Self(0x906);

    /// `CL_PLATFORM_EXTENSIONS_WITH_VERSION`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS_WITH_VERSION>
    #[doc(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION")]
    pub const EXTENSIONS_WITH_VERSION: Self = Self(0x907);

    /// `CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR`, from `cl_khr_extended_versioning`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR>
    #[doc(alias = "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR")]
    pub const EXTENSIONS_WITH_VERSION_KHR: Self = Self(0x907);

    /// `CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR>
    #[doc(alias = "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const COMMAND_BUFFER_CAPABILITIES_KHR: Self = Self(0x908);

    /// `CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR>
    #[doc(alias = "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const SVM_TYPE_CAPABILITIES_KHR: Self = Self(0x909);

    /// `CL_PLATFORM_ICD_SUFFIX_KHR`, from `cl_khr_icd`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_ICD_SUFFIX_KHR>
    #[doc(alias = "CL_PLATFORM_ICD_SUFFIX_KHR")]
    pub const ICD_SUFFIX_KHR: Self = Self(0x920);

    /// `CL_PLATFORM_UNLOADABLE_KHR`, from `cl_khr_icd_unloadable`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_UNLOADABLE_KHR>
    #[doc(alias = "CL_PLATFORM_UNLOADABLE_KHR")]
    pub const UNLOADABLE_KHR: Self = Self(0x921);

    /// `CL_PLATFORM_SEMAPHORE_TYPES_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SEMAPHORE_TYPES_KHR>
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_TYPES_KHR")]
    pub const SEMAPHORE_TYPES_KHR: Self = Self(0x2036);

    /// `CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR>
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR")]
    pub const SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Self = Self(0x2037);

    /// `CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
    #[doc(alias = "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    pub const SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Self = Self(0x2038);

    /// `CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR>
    #[doc(alias = "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR")]
    pub const EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Self = Self(0x2044);
}

impl Named for PlatformInfo {
    type Int = raw::cl_platform_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x900, "PROFILE", "CL_PLATFORM_PROFILE"),
        (0x901, "VERSION", "CL_PLATFORM_VERSION"),
        (0x902, "NAME", "CL_PLATFORM_NAME"),
        (0x903, "VENDOR", "CL_PLATFORM_VENDOR"),
        (0x904, "EXTENSIONS", "CL_PLATFORM_EXTENSIONS"),
        (0x905, "HOST_TIMER_RESOLUTION", "CL_PLATFORM_HOST_TIMER_RESOLUTION"),
        (0x906, "NUMERIC_VERSION", "CL_PLATFORM_NUMERIC_VERSION"),
        (0x906, "NUMERIC_VERSION_KHR", "CL_PLATFORM_NUMERIC_VERSION_KHR"),
        (0x907, "EXTENSIONS_WITH_VERSION", "CL_PLATFORM_EXTENSIONS_WITH_VERSION"),
        (
            0x907,
            "EXTENSIONS_WITH_VERSION_KHR",
            "CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR",
        ),
        (
            0x908,
            "COMMAND_BUFFER_CAPABILITIES_KHR",
            "CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR",
        ),
        (0x909, "SVM_TYPE_CAPABILITIES_KHR", "CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR"),
        (0x920, "ICD_SUFFIX_KHR", "CL_PLATFORM_ICD_SUFFIX_KHR"),
        (0x921, "UNLOADABLE_KHR", "CL_PLATFORM_UNLOADABLE_KHR"),
        (0x2036, "SEMAPHORE_TYPES_KHR", "CL_PLATFORM_SEMAPHORE_TYPES_KHR"),
        (
            0x2037,
            "SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
            "CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR",
        ),
        (
            0x2038,
            "SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
            "CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
        ),
        (
            0x2044,
            "EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
            "CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR",
        ),
    ];
}
clasp_newtype!(PlatformInfo);

/// `cl_profiling_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_profiling_info>
#[doc(alias = "cl_profiling_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ProfilingInfo(pub raw::cl_profiling_info);

impl ProfilingInfo {
    /// `CL_PROFILING_COMMAND_QUEUED`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_QUEUED>
    #[doc(alias = "CL_PROFILING_COMMAND_QUEUED")]
    pub const COMMAND_QUEUED: Self = Self(0x1280);

    /// `CL_PROFILING_COMMAND_SUBMIT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_SUBMIT>
    #[doc(alias = "CL_PROFILING_COMMAND_SUBMIT")]
    pub const COMMAND_SUBMIT: Self = Self(0x1281);

    /// `CL_PROFILING_COMMAND_START`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_START>
    #[doc(alias = "CL_PROFILING_COMMAND_START")]
    pub const COMMAND_START: Self = Self(0x1282);

    /// `CL_PROFILING_COMMAND_END`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_END>
    #[doc(alias = "CL_PROFILING_COMMAND_END")]
    pub const COMMAND_END: Self = Self(0x1283);

    /// `CL_PROFILING_COMMAND_COMPLETE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_COMPLETE>
    #[doc(alias = "CL_PROFILING_COMMAND_COMPLETE")]
    pub const COMMAND_COMPLETE: Self = Self(0x1284);
}

impl Named for ProfilingInfo {
    type Int = raw::cl_profiling_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1280, "COMMAND_QUEUED", "CL_PROFILING_COMMAND_QUEUED"),
        (0x1281, "COMMAND_SUBMIT", "CL_PROFILING_COMMAND_SUBMIT"),
        (0x1282, "COMMAND_START", "CL_PROFILING_COMMAND_START"),
        (0x1283, "COMMAND_END", "CL_PROFILING_COMMAND_END"),
        (0x1284, "COMMAND_COMPLETE", "CL_PROFILING_COMMAND_COMPLETE"),
    ];
}
clasp_newtype!(ProfilingInfo);

/// `cl_program_binary_type`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_program_binary_type>
#[doc(alias = "cl_program_binary_type")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ProgramBinaryType(pub raw::cl_program_binary_type);

impl ProgramBinaryType {
    /// `CL_PROGRAM_BINARY_TYPE_NONE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_NONE>
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_NONE")]
    pub const NONE: Self = Self(0);

    /// `CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT>
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT")]
    pub const COMPILED_OBJECT: Self = Self(1);

    /// `CL_PROGRAM_BINARY_TYPE_LIBRARY`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_LIBRARY>
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_LIBRARY")]
    pub const LIBRARY: Self = Self(2);

    /// `CL_PROGRAM_BINARY_TYPE_EXECUTABLE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_EXECUTABLE>
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_EXECUTABLE")]
    pub const EXECUTABLE: Self = Self(4);

    /// `CL_PROGRAM_BINARY_TYPE_INTERMEDIATE`, from `cl_khr_spir`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_INTERMEDIATE>
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE_INTERMEDIATE")]
    pub const INTERMEDIATE: Self = Self(0x40E1);
}

impl Named for ProgramBinaryType {
    type Int = raw::cl_program_binary_type;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "NONE", "CL_PROGRAM_BINARY_TYPE_NONE"),
        (1, "COMPILED_OBJECT", "CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT"),
        (2, "LIBRARY", "CL_PROGRAM_BINARY_TYPE_LIBRARY"),
        (4, "EXECUTABLE", "CL_PROGRAM_BINARY_TYPE_EXECUTABLE"),
        (0x40E1, "INTERMEDIATE", "CL_PROGRAM_BINARY_TYPE_INTERMEDIATE"),
    ];
}
clasp_newtype!(ProgramBinaryType);

/// `cl_program_build_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_program_build_info>
#[doc(alias = "cl_program_build_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ProgramBuildInfo(pub raw::cl_program_build_info);

impl ProgramBuildInfo {
    /// `CL_PROGRAM_BUILD_STATUS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_STATUS>
    #[doc(alias = "CL_PROGRAM_BUILD_STATUS")]
    pub const STATUS: Self = Self(0x1181);

    /// `CL_PROGRAM_BUILD_OPTIONS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_OPTIONS>
    #[doc(alias = "CL_PROGRAM_BUILD_OPTIONS")]
    pub const OPTIONS: Self = Self(0x1182);

    /// `CL_PROGRAM_BUILD_LOG`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_LOG>
    #[doc(alias = "CL_PROGRAM_BUILD_LOG")]
    pub const LOG: Self = Self(0x1183);

    /// `CL_PROGRAM_BINARY_TYPE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE>
    #[doc(alias = "CL_PROGRAM_BINARY_TYPE")]
    pub const BINARY_TYPE: Self = Self(0x1184);

    /// `CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE>
    #[doc(alias = "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE")]
    pub const GLOBAL_VARIABLE_TOTAL_SIZE: Self = Self(0x1185);
}

impl Named for ProgramBuildInfo {
    type Int = raw::cl_program_build_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1181, "STATUS", "CL_PROGRAM_BUILD_STATUS"),
        (0x1182, "OPTIONS", "CL_PROGRAM_BUILD_OPTIONS"),
        (0x1183, "LOG", "CL_PROGRAM_BUILD_LOG"),
        (0x1184, "BINARY_TYPE", "CL_PROGRAM_BINARY_TYPE"),
        (
            0x1185,
            "GLOBAL_VARIABLE_TOTAL_SIZE",
            "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE",
        ),
    ];
}
clasp_newtype!(ProgramBuildInfo);

/// `cl_program_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_program_info>
#[doc(alias = "cl_program_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct ProgramInfo(pub raw::cl_program_info);

impl ProgramInfo {
    /// `CL_PROGRAM_REFERENCE_COUNT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_REFERENCE_COUNT>
    #[doc(alias = "CL_PROGRAM_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(0x1160);

    /// `CL_PROGRAM_CONTEXT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_CONTEXT>
    #[doc(alias = "CL_PROGRAM_CONTEXT")]
    pub const CONTEXT: Self = Self(0x1161);

    /// `CL_PROGRAM_NUM_DEVICES`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_NUM_DEVICES>
    #[doc(alias = "CL_PROGRAM_NUM_DEVICES")]
    pub const NUM_DEVICES: Self = Self(0x1162);

    /// `CL_PROGRAM_DEVICES`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_DEVICES>
    #[doc(alias = "CL_PROGRAM_DEVICES")]
    pub const DEVICES: Self = Self(0x1163);

    /// `CL_PROGRAM_SOURCE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_SOURCE>
    #[doc(alias = "CL_PROGRAM_SOURCE")]
    pub const SOURCE: Self = Self(0x1164);

    /// `CL_PROGRAM_BINARY_SIZES`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_SIZES>
    #[doc(alias = "CL_PROGRAM_BINARY_SIZES")]
    pub const BINARY_SIZES: Self = Self(0x1165);

    /// `CL_PROGRAM_BINARIES`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARIES>
    #[doc(alias = "CL_PROGRAM_BINARIES")]
    pub const BINARIES: Self = Self(0x1166);

    /// `CL_PROGRAM_NUM_KERNELS`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_NUM_KERNELS>
    #[doc(alias = "CL_PROGRAM_NUM_KERNELS")]
    pub const NUM_KERNELS: Self = Self(0x1167);

    /// `CL_PROGRAM_KERNEL_NAMES`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_KERNEL_NAMES>
    #[doc(alias = "CL_PROGRAM_KERNEL_NAMES")]
    pub const KERNEL_NAMES: Self = Self(0x1168);

    /// `CL_PROGRAM_IL`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_IL>
    #[doc(alias = "CL_PROGRAM_IL")]
    pub const IL: Self = Self(0x1169);

    /// `CL_PROGRAM_IL_KHR`, from `cl_khr_il_program`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_IL_KHR>
    #[doc(alias = "CL_PROGRAM_IL_KHR")]
    pub const IL_KHR: Self = Self(0x1169);

    /// `CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT`, from OpenCL 2.2. **Deprecated** since OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT>
    #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT")]
    pub const SCOPE_GLOBAL_CTORS_PRESENT: Self = Self(0x116A);

    /// `CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT`, from OpenCL 2.2. **Deprecated** since OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT>
    #[doc(alias = "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT")]
    pub const SCOPE_GLOBAL_DTORS_PRESENT: Self = Self(0x116B);

    /// `CL_PROGRAM_NUM_HOST_PIPES_INTEL`, from `cl_intel_program_scope_host_pipe`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_PROGRAM_NUM_HOST_PIPES_INTEL")]
    pub const NUM_HOST_PIPES_INTEL: Self = Self(0x4216);

    /// `CL_PROGRAM_HOST_PIPE_NAMES_INTEL`, from `cl_intel_program_scope_host_pipe`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_PROGRAM_HOST_PIPE_NAMES_INTEL")]
    pub const HOST_PIPE_NAMES_INTEL: Self = Self(0x4217);
}

impl Named for ProgramInfo {
    type Int = raw::cl_program_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1160, "REFERENCE_COUNT", "CL_PROGRAM_REFERENCE_COUNT"),
        (0x1161, "CONTEXT", "CL_PROGRAM_CONTEXT"),
        (0x1162, "NUM_DEVICES", "CL_PROGRAM_NUM_DEVICES"),
        (0x1163, "DEVICES", "CL_PROGRAM_DEVICES"),
        (0x1164, "SOURCE", "CL_PROGRAM_SOURCE"),
        (0x1165, "BINARY_SIZES", "CL_PROGRAM_BINARY_SIZES"),
        (0x1166, "BINARIES", "CL_PROGRAM_BINARIES"),
        (0x1167, "NUM_KERNELS", "CL_PROGRAM_NUM_KERNELS"),
        (0x1168, "KERNEL_NAMES", "CL_PROGRAM_KERNEL_NAMES"),
        (0x1169, "IL", "CL_PROGRAM_IL"),
        (0x1169, "IL_KHR", "CL_PROGRAM_IL_KHR"),
        (0x116A, "SCOPE_GLOBAL_CTORS_PRESENT", "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT"),
        (0x116B, "SCOPE_GLOBAL_DTORS_PRESENT", "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT"),
        (0x4216, "NUM_HOST_PIPES_INTEL", "CL_PROGRAM_NUM_HOST_PIPES_INTEL"),
        (0x4217, "HOST_PIPE_NAMES_INTEL", "CL_PROGRAM_HOST_PIPE_NAMES_INTEL"),
    ];
}
clasp_newtype!(ProgramInfo);

/// `cl_queue_priority_khr`, from `cl_khr_priority_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_queue_priority_khr>
#[doc(alias = "cl_queue_priority_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct QueuePriorityKhr(pub raw::cl_queue_priority_khr);

impl QueuePriorityKhr {
    /// `CL_QUEUE_PRIORITY_HIGH_KHR`, from `cl_khr_priority_hints`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_HIGH_KHR>
    #[doc(alias = "CL_QUEUE_PRIORITY_HIGH_KHR")]
    pub const HIGH: Self = Self(1);

    /// `CL_QUEUE_PRIORITY_MED_KHR`, from `cl_khr_priority_hints`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_MED_KHR>
    #[doc(alias = "CL_QUEUE_PRIORITY_MED_KHR")]
    pub const MED: Self = Self(2);

    /// `CL_QUEUE_PRIORITY_LOW_KHR`, from `cl_khr_priority_hints`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_LOW_KHR>
    #[doc(alias = "CL_QUEUE_PRIORITY_LOW_KHR")]
    pub const LOW: Self = Self(4);
}

impl Named for QueuePriorityKhr {
    type Int = raw::cl_queue_priority_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "HIGH", "CL_QUEUE_PRIORITY_HIGH_KHR"),
        (2, "MED", "CL_QUEUE_PRIORITY_MED_KHR"),
        (4, "LOW", "CL_QUEUE_PRIORITY_LOW_KHR"),
    ];
}
clasp_newtype!(QueuePriorityKhr);

/// `cl_queue_properties`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_queue_properties>
#[doc(alias = "cl_queue_properties")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct QueueProperties(pub raw::cl_queue_properties);

impl QueueProperties {
    /// `CL_QUEUE_PROPERTIES`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROPERTIES>
    #[doc(alias = "CL_QUEUE_PROPERTIES")]
    pub const PROPERTIES: Self = Self(0x1093);

    /// `CL_QUEUE_SIZE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_SIZE>
    #[doc(alias = "CL_QUEUE_SIZE")]
    pub const SIZE: Self = Self(0x1094);

    /// `CL_QUEUE_PRIORITY_KHR`, from `cl_khr_priority_hints`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_KHR>
    #[doc(alias = "CL_QUEUE_PRIORITY_KHR")]
    pub const PRIORITY_KHR: Self = Self(0x1096);

    /// `CL_QUEUE_THROTTLE_KHR`, from `cl_khr_throttle_hints`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_KHR>
    #[doc(alias = "CL_QUEUE_THROTTLE_KHR")]
    pub const THROTTLE_KHR: Self = Self(0x1097);

    /// `CL_QUEUE_FAMILY_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_FAMILY_INTEL")]
    pub const FAMILY_INTEL: Self = Self(0x418C);

    /// `CL_QUEUE_INDEX_INTEL`, from `cl_intel_command_queue_families`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_INDEX_INTEL")]
    pub const INDEX_INTEL: Self = Self(0x418D);

    /// `CL_QUEUE_JOB_SLOT_ARM`, from `cl_arm_job_slot_selection`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_JOB_SLOT_ARM")]
    pub const JOB_SLOT_ARM: Self = Self(0x41E1);

    /// `CL_QUEUE_KERNEL_BATCHING_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_KERNEL_BATCHING_ARM")]
    pub const KERNEL_BATCHING_ARM: Self = Self(0x41E7);

    /// `CL_QUEUE_DEFERRED_FLUSH_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_DEFERRED_FLUSH_ARM")]
    pub const DEFERRED_FLUSH_ARM: Self = Self(0x41EC);

    /// `CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM`, from `cl_arm_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM")]
    pub const COMPUTE_UNIT_LIMIT_ARM: Self = Self(0x41F3);

    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG`, from `cl_img_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG")]
    pub const WORK_GROUP_SCHEDULING_ALGORITHM_IMG: Self = Self(0x4223);

    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG`, from `cl_img_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG")]
    pub const WORK_GROUP_ARBITRATION_ALGORITHM_IMG: Self = Self(0x4224);

    /// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG`, from `cl_img_scheduling_controls`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG")]
    pub const WORK_GROUP_EXECUTE_COUNT_IMG: Self = Self(0x422B);
}

impl Named for QueueProperties {
    type Int = raw::cl_queue_properties;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1093, "PROPERTIES", "CL_QUEUE_PROPERTIES"),
        (0x1094, "SIZE", "CL_QUEUE_SIZE"),
        (0x1096, "PRIORITY_KHR", "CL_QUEUE_PRIORITY_KHR"),
        (0x1097, "THROTTLE_KHR", "CL_QUEUE_THROTTLE_KHR"),
        (0x418C, "FAMILY_INTEL", "CL_QUEUE_FAMILY_INTEL"),
        (0x418D, "INDEX_INTEL", "CL_QUEUE_INDEX_INTEL"),
        (0x41E1, "JOB_SLOT_ARM", "CL_QUEUE_JOB_SLOT_ARM"),
        (0x41E7, "KERNEL_BATCHING_ARM", "CL_QUEUE_KERNEL_BATCHING_ARM"),
        (0x41EC, "DEFERRED_FLUSH_ARM", "CL_QUEUE_DEFERRED_FLUSH_ARM"),
        (0x41F3, "COMPUTE_UNIT_LIMIT_ARM", "CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM"),
        (
            0x4223,
            "WORK_GROUP_SCHEDULING_ALGORITHM_IMG",
            "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG",
        ),
        (
            0x4224,
            "WORK_GROUP_ARBITRATION_ALGORITHM_IMG",
            "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG",
        ),
        (
            0x422B,
            "WORK_GROUP_EXECUTE_COUNT_IMG",
            "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG",
        ),
    ];
}
clasp_newtype!(QueueProperties);

/// `cl_queue_throttle_khr`, from `cl_khr_throttle_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_queue_throttle_khr>
#[doc(alias = "cl_queue_throttle_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct QueueThrottleKhr(pub raw::cl_queue_throttle_khr);

impl QueueThrottleKhr {
    /// `CL_QUEUE_THROTTLE_HIGH_KHR`, from `cl_khr_throttle_hints`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_HIGH_KHR>
    #[doc(alias = "CL_QUEUE_THROTTLE_HIGH_KHR")]
    pub const HIGH: Self = Self(1);

    /// `CL_QUEUE_THROTTLE_MED_KHR`, from `cl_khr_throttle_hints`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_MED_KHR>
    #[doc(alias = "CL_QUEUE_THROTTLE_MED_KHR")]
    pub const MED: Self = Self(2);

    /// `CL_QUEUE_THROTTLE_LOW_KHR`, from `cl_khr_throttle_hints`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_LOW_KHR>
    #[doc(alias = "CL_QUEUE_THROTTLE_LOW_KHR")]
    pub const LOW: Self = Self(4);
}

impl Named for QueueThrottleKhr {
    type Int = raw::cl_queue_throttle_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "HIGH", "CL_QUEUE_THROTTLE_HIGH_KHR"),
        (2, "MED", "CL_QUEUE_THROTTLE_MED_KHR"),
        (4, "LOW", "CL_QUEUE_THROTTLE_LOW_KHR"),
    ];
}
clasp_newtype!(QueueThrottleKhr);

/// `cl_sampler_info`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_sampler_info>
#[doc(alias = "cl_sampler_info")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct SamplerInfo(pub raw::cl_sampler_info);

impl SamplerInfo {
    /// `CL_SAMPLER_REFERENCE_COUNT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_REFERENCE_COUNT>
    #[doc(alias = "CL_SAMPLER_REFERENCE_COUNT")]
    pub const REFERENCE_COUNT: Self = Self(0x1150);

    /// `CL_SAMPLER_CONTEXT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_CONTEXT>
    #[doc(alias = "CL_SAMPLER_CONTEXT")]
    pub const CONTEXT: Self = Self(0x1151);

    /// `CL_SAMPLER_NORMALIZED_COORDS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_NORMALIZED_COORDS>
    #[doc(alias = "CL_SAMPLER_NORMALIZED_COORDS")]
    pub const NORMALIZED_COORDS: Self = Self(0x1152);

    /// `CL_SAMPLER_ADDRESSING_MODE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_ADDRESSING_MODE>
    #[doc(alias = "CL_SAMPLER_ADDRESSING_MODE")]
    pub const ADDRESSING_MODE: Self = Self(0x1153);

    /// `CL_SAMPLER_FILTER_MODE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_FILTER_MODE>
    #[doc(alias = "CL_SAMPLER_FILTER_MODE")]
    pub const FILTER_MODE: Self = Self(0x1154);

    /// `CL_SAMPLER_PROPERTIES`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_PROPERTIES>
    #[doc(alias = "CL_SAMPLER_PROPERTIES")]
    pub const PROPERTIES: Self = Self(0x1158);
}

impl Named for SamplerInfo {
    type Int = raw::cl_sampler_info;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1150, "REFERENCE_COUNT", "CL_SAMPLER_REFERENCE_COUNT"),
        (0x1151, "CONTEXT", "CL_SAMPLER_CONTEXT"),
        (0x1152, "NORMALIZED_COORDS", "CL_SAMPLER_NORMALIZED_COORDS"),
        (0x1153, "ADDRESSING_MODE", "CL_SAMPLER_ADDRESSING_MODE"),
        (0x1154, "FILTER_MODE", "CL_SAMPLER_FILTER_MODE"),
        (0x1158, "PROPERTIES", "CL_SAMPLER_PROPERTIES"),
    ];
}
clasp_newtype!(SamplerInfo);

/// `cl_sampler_properties`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_sampler_properties>
#[doc(alias = "cl_sampler_properties")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct SamplerProperties(pub raw::cl_sampler_properties);

impl SamplerProperties {
    /// `CL_SAMPLER_NORMALIZED_COORDS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_NORMALIZED_COORDS>
    #[doc(alias = "CL_SAMPLER_NORMALIZED_COORDS")]
    pub const NORMALIZED_COORDS: Self = Self(0x1152);

    /// `CL_SAMPLER_ADDRESSING_MODE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_ADDRESSING_MODE>
    #[doc(alias = "CL_SAMPLER_ADDRESSING_MODE")]
    pub const ADDRESSING_MODE: Self = Self(0x1153);

    /// `CL_SAMPLER_FILTER_MODE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_FILTER_MODE>
    #[doc(alias = "CL_SAMPLER_FILTER_MODE")]
    pub const FILTER_MODE: Self = Self(0x1154);

    /// `CL_SAMPLER_MIP_FILTER_MODE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_MIP_FILTER_MODE>
    #[doc(alias = "CL_SAMPLER_MIP_FILTER_MODE")]
    pub const MIP_FILTER_MODE: Self = Self(0x1155);

    /// `CL_SAMPLER_MIP_FILTER_MODE_KHR`, from `cl_khr_mipmap_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_MIP_FILTER_MODE_KHR>
    #[doc(alias = "CL_SAMPLER_MIP_FILTER_MODE_KHR")]
    pub const MIP_FILTER_MODE_KHR: Self = Self(0x1155);

    /// `CL_SAMPLER_LOD_MIN`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_LOD_MIN>
    #[doc(alias = "CL_SAMPLER_LOD_MIN")]
    pub const LOD_MIN: Self = Self(0x1156);

    /// `CL_SAMPLER_LOD_MIN_KHR`, from `cl_khr_mipmap_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_LOD_MIN_KHR>
    #[doc(alias = "CL_SAMPLER_LOD_MIN_KHR")]
    pub const LOD_MIN_KHR: Self = Self(0x1156);

    /// `CL_SAMPLER_LOD_MAX`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_LOD_MAX>
    #[doc(alias = "CL_SAMPLER_LOD_MAX")]
    pub const LOD_MAX: Self = Self(0x1157);

    /// `CL_SAMPLER_LOD_MAX_KHR`, from `cl_khr_mipmap_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_LOD_MAX_KHR>
    #[doc(alias = "CL_SAMPLER_LOD_MAX_KHR")]
    pub const LOD_MAX_KHR: Self = Self(0x1157);
}

impl Named for SamplerProperties {
    type Int = raw::cl_sampler_properties;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x1152, "NORMALIZED_COORDS", "CL_SAMPLER_NORMALIZED_COORDS"),
        (0x1153, "ADDRESSING_MODE", "CL_SAMPLER_ADDRESSING_MODE"),
        (0x1154, "FILTER_MODE", "CL_SAMPLER_FILTER_MODE"),
        (0x1155, "MIP_FILTER_MODE", "CL_SAMPLER_MIP_FILTER_MODE"),
        (0x1155, "MIP_FILTER_MODE_KHR", "CL_SAMPLER_MIP_FILTER_MODE_KHR"),
        (0x1156, "LOD_MIN", "CL_SAMPLER_LOD_MIN"),
        (0x1156, "LOD_MIN_KHR", "CL_SAMPLER_LOD_MIN_KHR"),
        (0x1157, "LOD_MAX", "CL_SAMPLER_LOD_MAX"),
        (0x1157, "LOD_MAX_KHR", "CL_SAMPLER_LOD_MAX_KHR"),
    ];
}
clasp_newtype!(SamplerProperties);

/// `cl_semaphore_info_khr`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_info_khr>
#[doc(alias = "cl_semaphore_info_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct SemaphoreInfoKhr(pub raw::cl_semaphore_info_khr);

impl SemaphoreInfoKhr {
    /// `CL_SEMAPHORE_CONTEXT_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_CONTEXT_KHR>
    #[doc(alias = "CL_SEMAPHORE_CONTEXT_KHR")]
    pub const CONTEXT: Self = Self(0x2039);

    /// `CL_SEMAPHORE_REFERENCE_COUNT_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_REFERENCE_COUNT_KHR>
    #[doc(alias = "CL_SEMAPHORE_REFERENCE_COUNT_KHR")]
    pub const REFERENCE_COUNT: Self = Self(0x203A);

    /// `CL_SEMAPHORE_PROPERTIES_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_PROPERTIES_KHR>
    #[doc(alias = "CL_SEMAPHORE_PROPERTIES_KHR")]
    pub const PROPERTIES: Self = Self(0x203B);

    /// `CL_SEMAPHORE_PAYLOAD_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_PAYLOAD_KHR>
    #[doc(alias = "CL_SEMAPHORE_PAYLOAD_KHR")]
    pub const PAYLOAD: Self = Self(0x203C);

    /// `CL_SEMAPHORE_TYPE_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_TYPE_KHR>
    #[doc(alias = "CL_SEMAPHORE_TYPE_KHR")]
    pub const TYPE: Self = Self(0x203D);

    /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
    #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    pub const EXPORT_HANDLE_TYPES: Self = Self(0x203F);

    /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR>
    #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
    pub const DEVICE_HANDLE_LIST: Self = Self(0x2053);

    /// `CL_SEMAPHORE_EXPORTABLE_KHR`, from `cl_khr_external_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORTABLE_KHR>
    #[doc(alias = "CL_SEMAPHORE_EXPORTABLE_KHR")]
    pub const EXPORTABLE: Self = Self(0x2054);
}

impl Named for SemaphoreInfoKhr {
    type Int = raw::cl_semaphore_info_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x2039, "CONTEXT", "CL_SEMAPHORE_CONTEXT_KHR"),
        (0x203A, "REFERENCE_COUNT", "CL_SEMAPHORE_REFERENCE_COUNT_KHR"),
        (0x203B, "PROPERTIES", "CL_SEMAPHORE_PROPERTIES_KHR"),
        (0x203C, "PAYLOAD", "CL_SEMAPHORE_PAYLOAD_KHR"),
        (0x203D, "TYPE", "CL_SEMAPHORE_TYPE_KHR"),
        (0x203F, "EXPORT_HANDLE_TYPES", "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"),
        (0x2053, "DEVICE_HANDLE_LIST", "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR"),
        (0x2054, "EXPORTABLE", "CL_SEMAPHORE_EXPORTABLE_KHR"),
    ];
}
clasp_newtype!(SemaphoreInfoKhr);

/// `cl_semaphore_properties_khr`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_properties_khr>
#[doc(alias = "cl_semaphore_properties_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct SemaphorePropertiesKhr(pub raw::cl_semaphore_properties_khr);

impl SemaphorePropertiesKhr {
    /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR>
    #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR")]
    pub const DEVICE_HANDLE_LIST_END: Self = Self(0);

    /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR`, from `cl_khr_external_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR>
    #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR")]
    pub const EXPORT_HANDLE_TYPES_LIST_END: Self = Self(0);

    /// `CL_SEMAPHORE_TYPE_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_TYPE_KHR>
    #[doc(alias = "CL_SEMAPHORE_TYPE_KHR")]
    pub const TYPE: Self = Self(0x203D);

    /// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
    #[doc(alias = "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR")]
    pub const EXPORT_HANDLE_TYPES: Self = Self(0x203F);

    /// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR>
    #[doc(alias = "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR")]
    pub const DEVICE_HANDLE_LIST: Self = Self(0x2053);

    /// `CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR`, from `cl_khr_external_semaphore_opaque_fd`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR>
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR")]
    pub const HANDLE_OPAQUE_FD: Self = Self(0x2055);

    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR`, from `cl_khr_external_semaphore_win32` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR>
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR")]
    #[cfg(feature = "experimental")]
    pub const HANDLE_OPAQUE_WIN32: Self = Self(0x2056);

    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR`, from `cl_khr_external_semaphore_win32` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR>
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR")]
    #[cfg(feature = "experimental")]
    pub const HANDLE_OPAQUE_WIN32_KMT: Self = Self(0x2057);

    /// `CL_SEMAPHORE_HANDLE_SYNC_FD_KHR`, from `cl_khr_external_semaphore_sync_fd`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_SYNC_FD_KHR>
    #[doc(alias = "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR")]
    pub const HANDLE_SYNC_FD: Self = Self(0x2058);

    /// `CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR`, from `cl_khr_external_semaphore_dx_fence` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR>
    #[doc(alias = "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR")]
    #[cfg(feature = "experimental")]
    pub const HANDLE_D3D12_FENCE: Self = Self(0x2059);

    /// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR`, from `cl_khr_external_semaphore_win32` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR>
    #[doc(alias = "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR")]
    #[cfg(feature = "experimental")]
    pub const HANDLE_OPAQUE_WIN32_NAME: Self = Self(0x2068);
}

impl Named for SemaphorePropertiesKhr {
    type Int = raw::cl_semaphore_properties_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0, "DEVICE_HANDLE_LIST_END", "CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR"),
        (
            0,
            "EXPORT_HANDLE_TYPES_LIST_END",
            "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR",
        ),
        (0x203D, "TYPE", "CL_SEMAPHORE_TYPE_KHR"),
        (0x203F, "EXPORT_HANDLE_TYPES", "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"),
        (0x2053, "DEVICE_HANDLE_LIST", "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR"),
        (0x2055, "HANDLE_OPAQUE_FD", "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR"),
        (0x2056, "HANDLE_OPAQUE_WIN32", "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR"),
        (0x2057, "HANDLE_OPAQUE_WIN32_KMT", "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR"),
        (0x2058, "HANDLE_SYNC_FD", "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR"),
        (0x2059, "HANDLE_D3D12_FENCE", "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR"),
        (0x2068, "HANDLE_OPAQUE_WIN32_NAME", "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR"),
    ];
}
clasp_newtype!(SemaphorePropertiesKhr);

/// `cl_semaphore_type_khr`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_semaphore_type_khr>
#[doc(alias = "cl_semaphore_type_khr")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct SemaphoreTypeKhr(pub raw::cl_semaphore_type_khr);

impl SemaphoreTypeKhr {
    /// `CL_SEMAPHORE_TYPE_BINARY_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_TYPE_BINARY_KHR>
    #[doc(alias = "CL_SEMAPHORE_TYPE_BINARY_KHR")]
    pub const BINARY: Self = Self(1);
}

impl Named for SemaphoreTypeKhr {
    type Int = raw::cl_semaphore_type_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (1, "BINARY", "CL_SEMAPHORE_TYPE_BINARY_KHR"),
    ];
}
clasp_newtype!(SemaphoreTypeKhr);

/// `cl_svm_alloc_properties_khr`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_alloc_properties_khr>
#[doc(alias = "cl_svm_alloc_properties_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct SvmAllocPropertiesKhr(pub raw::cl_svm_alloc_properties_khr);

#[cfg(feature = "experimental")]
impl SvmAllocPropertiesKhr {
    /// `CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR>
    #[doc(alias = "CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR")]
    #[cfg(feature = "experimental")]
    pub const ASSOCIATED_DEVICE_HANDLE: Self = Self(0x2078);

    /// `CL_SVM_ALLOC_ACCESS_FLAGS_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ACCESS_FLAGS_KHR>
    #[doc(alias = "CL_SVM_ALLOC_ACCESS_FLAGS_KHR")]
    #[cfg(feature = "experimental")]
    pub const ACCESS_FLAGS: Self = Self(0x2079);

    /// `CL_SVM_ALLOC_ALIGNMENT_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ALIGNMENT_KHR>
    #[doc(alias = "CL_SVM_ALLOC_ALIGNMENT_KHR")]
    #[cfg(feature = "experimental")]
    pub const ALIGNMENT: Self = Self(0x207A);

    /// `CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG`, from `cl_img_unified_svm_external_memory_dma_buf` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG")]
    #[cfg(feature = "experimental")]
    pub const EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG: Self = Self(0x4220);

    /// `CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG`, from `cl_img_unified_svm_external_memory_dma_buf` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG")]
    #[cfg(feature = "experimental")]
    pub const EXTERNAL_MEMORY_DMA_BUF_IMG: Self = Self(0x4221);
}

#[cfg(feature = "experimental")]
impl Named for SvmAllocPropertiesKhr {
    type Int = raw::cl_svm_alloc_properties_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (
            0x2078,
            "ASSOCIATED_DEVICE_HANDLE",
            "CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR",
        ),
        (0x2079, "ACCESS_FLAGS", "CL_SVM_ALLOC_ACCESS_FLAGS_KHR"),
        (0x207A, "ALIGNMENT", "CL_SVM_ALLOC_ALIGNMENT_KHR"),
        (
            0x4220,
            "EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG",
            "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG",
        ),
        (
            0x4221,
            "EXTERNAL_MEMORY_DMA_BUF_IMG",
            "CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG",
        ),
    ];
}

#[cfg(feature = "experimental")]
clasp_newtype!(SvmAllocPropertiesKhr);

/// `cl_svm_pointer_info_khr`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_svm_pointer_info_khr>
#[doc(alias = "cl_svm_pointer_info_khr")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct SvmPointerInfoKhr(pub raw::cl_svm_pointer_info_khr);

#[cfg(feature = "experimental")]
impl SvmPointerInfoKhr {
    /// `CL_SVM_INFO_TYPE_INDEX_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_TYPE_INDEX_KHR>
    #[doc(alias = "CL_SVM_INFO_TYPE_INDEX_KHR")]
    #[cfg(feature = "experimental")]
    pub const TYPE_INDEX: Self = Self(0x2088);

    /// `CL_SVM_INFO_CAPABILITIES_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_CAPABILITIES_KHR>
    #[doc(alias = "CL_SVM_INFO_CAPABILITIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const CAPABILITIES: Self = Self(0x2089);

    /// `CL_SVM_INFO_PROPERTIES_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_PROPERTIES_KHR>
    #[doc(alias = "CL_SVM_INFO_PROPERTIES_KHR")]
    #[cfg(feature = "experimental")]
    pub const PROPERTIES: Self = Self(0x208A);

    /// `CL_SVM_INFO_ACCESS_FLAGS_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_ACCESS_FLAGS_KHR>
    #[doc(alias = "CL_SVM_INFO_ACCESS_FLAGS_KHR")]
    #[cfg(feature = "experimental")]
    pub const ACCESS_FLAGS: Self = Self(0x208B);

    /// `CL_SVM_INFO_BASE_PTR_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_BASE_PTR_KHR>
    #[doc(alias = "CL_SVM_INFO_BASE_PTR_KHR")]
    #[cfg(feature = "experimental")]
    pub const BASE_PTR: Self = Self(0x419B);

    /// `CL_SVM_INFO_SIZE_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_SIZE_KHR>
    #[doc(alias = "CL_SVM_INFO_SIZE_KHR")]
    #[cfg(feature = "experimental")]
    pub const SIZE: Self = Self(0x419C);

    /// `CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR>
    #[doc(alias = "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR")]
    #[cfg(feature = "experimental")]
    pub const ASSOCIATED_DEVICE_HANDLE: Self = Self(0x419D);
}

#[cfg(feature = "experimental")]
impl Named for SvmPointerInfoKhr {
    type Int = raw::cl_svm_pointer_info_khr;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x2088, "TYPE_INDEX", "CL_SVM_INFO_TYPE_INDEX_KHR"),
        (0x2089, "CAPABILITIES", "CL_SVM_INFO_CAPABILITIES_KHR"),
        (0x208A, "PROPERTIES", "CL_SVM_INFO_PROPERTIES_KHR"),
        (0x208B, "ACCESS_FLAGS", "CL_SVM_INFO_ACCESS_FLAGS_KHR"),
        (0x419B, "BASE_PTR", "CL_SVM_INFO_BASE_PTR_KHR"),
        (0x419C, "SIZE", "CL_SVM_INFO_SIZE_KHR"),
        (0x419D, "ASSOCIATED_DEVICE_HANDLE", "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR"),
    ];
}

#[cfg(feature = "experimental")]
clasp_newtype!(SvmPointerInfoKhr);

/// `cl_unified_shared_memory_type_intel`, from `cl_intel_kernel_allocations_info` or `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_unified_shared_memory_type_intel")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct UnifiedSharedMemoryTypeIntel(pub raw::cl_unified_shared_memory_type_intel);

impl UnifiedSharedMemoryTypeIntel {
    /// `CL_MEM_TYPE_UNKNOWN_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_TYPE_UNKNOWN_INTEL")]
    pub const UNKNOWN: Self = Self(0x4196);

    /// `CL_MEM_TYPE_HOST_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_TYPE_HOST_INTEL")]
    pub const HOST: Self = Self(0x4197);

    /// `CL_MEM_TYPE_DEVICE_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_TYPE_DEVICE_INTEL")]
    pub const DEVICE: Self = Self(0x4198);

    /// `CL_MEM_TYPE_SHARED_INTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_MEM_TYPE_SHARED_INTEL")]
    pub const SHARED: Self = Self(0x4199);
}

impl Named for UnifiedSharedMemoryTypeIntel {
    type Int = raw::cl_unified_shared_memory_type_intel;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x4196, "UNKNOWN", "CL_MEM_TYPE_UNKNOWN_INTEL"),
        (0x4197, "HOST", "CL_MEM_TYPE_HOST_INTEL"),
        (0x4198, "DEVICE", "CL_MEM_TYPE_DEVICE_INTEL"),
        (0x4199, "SHARED", "CL_MEM_TYPE_SHARED_INTEL"),
    ];
}
clasp_newtype!(UnifiedSharedMemoryTypeIntel);

/// `cl_va_api_device_set_intel`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_va_api_device_set_intel")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct VaApiDeviceSetIntel(pub raw::cl_va_api_device_set_intel);

impl VaApiDeviceSetIntel {
    /// `CL_PREFERRED_DEVICES_FOR_VA_API_INTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_PREFERRED_DEVICES_FOR_VA_API_INTEL")]
    pub const PREFERRED_DEVICES_FOR_VA_API: Self = Self(0x4095);

    /// `CL_ALL_DEVICES_FOR_VA_API_INTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_ALL_DEVICES_FOR_VA_API_INTEL")]
    pub const ALL_DEVICES_FOR_VA_API: Self = Self(0x4096);
}

impl Named for VaApiDeviceSetIntel {
    type Int = raw::cl_va_api_device_set_intel;
    const NAMES: &[(i128, &str, &str)] = &[
        (
            0x4095,
            "PREFERRED_DEVICES_FOR_VA_API",
            "CL_PREFERRED_DEVICES_FOR_VA_API_INTEL",
        ),
        (0x4096, "ALL_DEVICES_FOR_VA_API", "CL_ALL_DEVICES_FOR_VA_API_INTEL"),
    ];
}
clasp_newtype!(VaApiDeviceSetIntel);

/// `cl_va_api_device_source_intel`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_va_api_device_source_intel")]
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(transparent)]
pub struct VaApiDeviceSourceIntel(pub raw::cl_va_api_device_source_intel);

impl VaApiDeviceSourceIntel {
    /// `CL_VA_API_DISPLAY_INTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "CL_VA_API_DISPLAY_INTEL")]
    pub const DISPLAY: Self = Self(0x4094);
}

impl Named for VaApiDeviceSourceIntel {
    type Int = raw::cl_va_api_device_source_intel;
    const NAMES: &[(i128, &str, &str)] = &[
        (0x4094, "DISPLAY", "CL_VA_API_DISPLAY_INTEL"),
    ];
}
clasp_newtype!(VaApiDeviceSourceIntel);
