// Written by `cargo xtask regenerate`. Do not edit.

use super::types::*;

/// `CL_A`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_A>
pub const CL_A: cl_channel_order = 0x10B1;

/// `CL_ABGR`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ABGR>
pub const CL_ABGR: cl_channel_order = 0x10C3;

/// `CL_ACCELERATOR_CONTEXT_INTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ACCELERATOR_CONTEXT_INTEL: cl_accelerator_info_intel = 0x4092;

/// `CL_ACCELERATOR_DESCRIPTOR_INTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ACCELERATOR_DESCRIPTOR_INTEL: cl_accelerator_info_intel = 0x4090;

/// `CL_ACCELERATOR_REFERENCE_COUNT_INTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ACCELERATOR_REFERENCE_COUNT_INTEL: cl_accelerator_info_intel = 0x4091;

/// `CL_ACCELERATOR_TYPE_INTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ACCELERATOR_TYPE_INTEL: cl_accelerator_info_intel = 0x4093;

/// `CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL: cl_accelerator_type_intel = 0;

/// `CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL: cl_int = -1097;

/// `CL_ADAPTER_D3D9EX_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADAPTER_D3D9EX_KHR>
pub const CL_ADAPTER_D3D9EX_KHR: cl_dx9_media_adapter_type_khr = 0x2021;

/// `CL_ADAPTER_D3D9_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADAPTER_D3D9_KHR>
pub const CL_ADAPTER_D3D9_KHR: cl_dx9_media_adapter_type_khr = 0x2020;

/// `CL_ADAPTER_DXVA_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADAPTER_DXVA_KHR>
pub const CL_ADAPTER_DXVA_KHR: cl_dx9_media_adapter_type_khr = 0x2022;

/// `CL_ADDRESS_CLAMP`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_CLAMP>
pub const CL_ADDRESS_CLAMP: cl_addressing_mode = 0x1132;

/// `CL_ADDRESS_CLAMP_TO_EDGE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_CLAMP_TO_EDGE>
pub const CL_ADDRESS_CLAMP_TO_EDGE: cl_addressing_mode = 0x1131;

/// `CL_ADDRESS_MIRRORED_REPEAT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_MIRRORED_REPEAT>
pub const CL_ADDRESS_MIRRORED_REPEAT: cl_addressing_mode = 0x1134;

/// `CL_ADDRESS_NONE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_NONE>
pub const CL_ADDRESS_NONE: cl_addressing_mode = 0x1130;

/// `CL_ADDRESS_REPEAT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ADDRESS_REPEAT>
pub const CL_ADDRESS_REPEAT: cl_addressing_mode = 0x1133;

/// `CL_AFFINITY_DOMAIN_L1_CACHE_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_AFFINITY_DOMAIN_L1_CACHE_EXT>
pub const CL_AFFINITY_DOMAIN_L1_CACHE_EXT: cl_device_partition_property_ext = 1;

/// `CL_AFFINITY_DOMAIN_L2_CACHE_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_AFFINITY_DOMAIN_L2_CACHE_EXT>
pub const CL_AFFINITY_DOMAIN_L2_CACHE_EXT: cl_device_partition_property_ext = 2;

/// `CL_AFFINITY_DOMAIN_L3_CACHE_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_AFFINITY_DOMAIN_L3_CACHE_EXT>
pub const CL_AFFINITY_DOMAIN_L3_CACHE_EXT: cl_device_partition_property_ext = 3;

/// `CL_AFFINITY_DOMAIN_L4_CACHE_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_AFFINITY_DOMAIN_L4_CACHE_EXT>
pub const CL_AFFINITY_DOMAIN_L4_CACHE_EXT: cl_device_partition_property_ext = 4;

/// `CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT>
pub const CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT: cl_device_partition_property_ext = 0x100;

/// `CL_AFFINITY_DOMAIN_NUMA_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_AFFINITY_DOMAIN_NUMA_EXT>
pub const CL_AFFINITY_DOMAIN_NUMA_EXT: cl_device_partition_property_ext = 16;

/// `CL_ALL_DEVICES_FOR_D3D10_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ALL_DEVICES_FOR_D3D10_KHR>
pub const CL_ALL_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4013;

/// `CL_ALL_DEVICES_FOR_D3D11_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ALL_DEVICES_FOR_D3D11_KHR>
pub const CL_ALL_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401C;

/// `CL_ALL_DEVICES_FOR_DX9_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ALL_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4025;

/// `CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR>
pub const CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2024;

/// `CL_ALL_DEVICES_FOR_VA_API_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ALL_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4096;

/// `CL_ARGB`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ARGB>
pub const CL_ARGB: cl_channel_order = 0x10B7;

/// `CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 32;

/// `CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 16;

/// `CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 21;

/// `CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 48;

/// `CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 43;

/// `CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL: cl_uint = 0;

/// `CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL: cl_uint = 128;

/// `CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL: cl_uint = 8;

/// `CL_AVC_ME_BORDER_REACHED_LEFT_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_BORDER_REACHED_LEFT_INTEL: cl_uint = 0;

/// `CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL: cl_uint = 2;

/// `CL_AVC_ME_BORDER_REACHED_TOP_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_BORDER_REACHED_TOP_INTEL: cl_uint = 4;

/// `CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0;

/// `CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 1;

/// `CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 3;

/// `CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 2;

/// `CL_AVC_ME_COST_PRECISION_DPEL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 3;

/// `CL_AVC_ME_COST_PRECISION_HPEL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 1;

/// `CL_AVC_ME_COST_PRECISION_PEL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_COST_PRECISION_PEL_INTEL: cl_uint = 2;

/// `CL_AVC_ME_COST_PRECISION_QPEL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0;

/// `CL_AVC_ME_FRAME_BACKWARD_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_FRAME_BACKWARD_INTEL: cl_uint = 2;

/// `CL_AVC_ME_FRAME_DUAL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_FRAME_DUAL_INTEL: cl_uint = 3;

/// `CL_AVC_ME_FRAME_FORWARD_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_FRAME_FORWARD_INTEL: cl_uint = 1;

/// `CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL: cl_uint = 1;

/// `CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL: cl_uint = 0;

/// `CL_AVC_ME_INTRA_16x16_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_INTRA_16x16_INTEL: cl_uint = 0;

/// `CL_AVC_ME_INTRA_4x4_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_INTRA_4x4_INTEL: cl_uint = 2;

/// `CL_AVC_ME_INTRA_8x8_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_INTRA_8x8_INTEL: cl_uint = 1;

/// `CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL: cl_uint = 6;

/// `CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL: cl_uint = 3;

/// `CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL: cl_uint = 5;

/// `CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL: cl_uint = 96;

/// `CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL: cl_uint = 4;

/// `CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL: cl_uint = 16;

/// `CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL: cl_uint = 8;

/// `CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 2;

/// `CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 3;

/// `CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 4;

/// `CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 6;

/// `CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 1;

/// `CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 8;

/// `CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 4;

/// `CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0;

/// `CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 7;

/// `CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 5;

/// `CL_AVC_ME_MAJOR_16x16_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_MAJOR_16x16_INTEL: cl_uint = 0;

/// `CL_AVC_ME_MAJOR_16x8_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_MAJOR_16x8_INTEL: cl_uint = 1;

/// `CL_AVC_ME_MAJOR_8x16_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_MAJOR_8x16_INTEL: cl_uint = 2;

/// `CL_AVC_ME_MAJOR_8x8_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_MAJOR_8x8_INTEL: cl_uint = 3;

/// `CL_AVC_ME_MAJOR_BACKWARD_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_MAJOR_BACKWARD_INTEL: cl_uint = 1;

/// `CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL: cl_uint = 2;

/// `CL_AVC_ME_MAJOR_FORWARD_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_MAJOR_FORWARD_INTEL: cl_uint = 0;

/// `CL_AVC_ME_MINOR_4x4_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_MINOR_4x4_INTEL: cl_uint = 3;

/// `CL_AVC_ME_MINOR_4x8_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_MINOR_4x8_INTEL: cl_uint = 2;

/// `CL_AVC_ME_MINOR_8x4_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_MINOR_8x4_INTEL: cl_uint = 1;

/// `CL_AVC_ME_MINOR_8x8_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_MINOR_8x8_INTEL: cl_uint = 0;

/// `CL_AVC_ME_PARTITION_MASK_16x16_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_PARTITION_MASK_16x16_INTEL: cl_uint = 126;

/// `CL_AVC_ME_PARTITION_MASK_16x8_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_PARTITION_MASK_16x8_INTEL: cl_uint = 125;

/// `CL_AVC_ME_PARTITION_MASK_4x4_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_PARTITION_MASK_4x4_INTEL: cl_uint = 63;

/// `CL_AVC_ME_PARTITION_MASK_4x8_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_PARTITION_MASK_4x8_INTEL: cl_uint = 95;

/// `CL_AVC_ME_PARTITION_MASK_8x16_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_PARTITION_MASK_8x16_INTEL: cl_uint = 123;

/// `CL_AVC_ME_PARTITION_MASK_8x4_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_PARTITION_MASK_8x4_INTEL: cl_uint = 111;

/// `CL_AVC_ME_PARTITION_MASK_8x8_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_PARTITION_MASK_8x8_INTEL: cl_uint = 119;

/// `CL_AVC_ME_PARTITION_MASK_ALL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_PARTITION_MASK_ALL_INTEL: cl_uint = 0;

/// `CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 2;

/// `CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0;

/// `CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL: cl_uint = 9;

/// `CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL: cl_uint = 10;

/// `CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL: cl_uint = 2;

/// `CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL: cl_uint = 8;

/// `CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL: cl_uint = 4;

/// `CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL: cl_uint = 0;

/// `CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL: cl_uint = 3;

/// `CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL: cl_uint = 5;

/// `CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL: cl_uint = 6;

/// `CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL: cl_uint = 7;

/// `CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL: cl_uint = 1;

/// `CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL: cl_uint = 2;

/// `CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL: cl_uint = 0x2000000;

/// `CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL: cl_uint = 0x3000000;

/// `CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL: cl_uint = 0x1000000;

/// `CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL: cl_uint = 0x2000000;

/// `CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL: cl_uint = 0x1000000;

/// `CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL: cl_uint = 0x8000000;

/// `CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL: cl_uint = 0x4000000;

/// `CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL: cl_uint = 0x20000000;

/// `CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL: cl_uint = 0x10000000;

/// `CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL: cl_uint = 0x80000000;

/// `CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL: cl_uint = 0x40000000;

/// `CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL: cl_uint = 0xAA000000;

/// `CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL: cl_uint = 0xFF000000;

/// `CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL: cl_uint = 0x55000000;

/// `CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL: cl_uint = 0;

/// `CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL: cl_uint = 0x4000;

/// `CL_AVC_ME_SLICE_TYPE_BPRED_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SLICE_TYPE_BPRED_INTEL: cl_uint = 1;

/// `CL_AVC_ME_SLICE_TYPE_INTRA_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SLICE_TYPE_INTRA_INTEL: cl_uint = 2;

/// `CL_AVC_ME_SLICE_TYPE_PRED_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SLICE_TYPE_PRED_INTEL: cl_uint = 0;

/// `CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 1;

/// `CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0;

/// `CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 3;

/// `CL_AVC_ME_VERSION_0_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_VERSION_0_INTEL: cl_uint = 0;

/// `CL_AVC_ME_VERSION_1_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_AVC_ME_VERSION_1_INTEL: cl_uint = 1;

/// `CL_BGRA`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BGRA>
pub const CL_BGRA: cl_channel_order = 0x10B6;

/// `CL_BLOCKING`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BLOCKING>
pub const CL_BLOCKING: cl_bool = 1;

/// `CL_BUFFER_CREATE_TYPE_REGION`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUFFER_CREATE_TYPE_REGION>
pub const CL_BUFFER_CREATE_TYPE_REGION: cl_buffer_create_type = 0x1220;

/// `CL_BUILD_ERROR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_ERROR>
pub const CL_BUILD_ERROR: cl_build_status = -2;

/// `CL_BUILD_IN_PROGRESS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_IN_PROGRESS>
pub const CL_BUILD_IN_PROGRESS: cl_build_status = -3;

/// `CL_BUILD_NONE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_NONE>
pub const CL_BUILD_NONE: cl_build_status = -1;

/// `CL_BUILD_PROGRAM_FAILURE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_PROGRAM_FAILURE>
pub const CL_BUILD_PROGRAM_FAILURE: cl_int = -11;

/// `CL_BUILD_SUCCESS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_SUCCESS>
pub const CL_BUILD_SUCCESS: cl_build_status = 0;

/// `CL_CANCELLED_IMG`, from `cl_img_cancel_command`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CANCELLED_IMG: cl_int = -1126;

/// `CL_CGL_SHAREGROUP_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CGL_SHAREGROUP_KHR>
pub const CL_CGL_SHAREGROUP_KHR: cl_context_properties = 0x200C;

/// `CL_CHAR_BIT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CHAR_BIT>
pub const CL_CHAR_BIT: i32 = 8;

/// `CL_CHAR_MAX`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CHAR_MAX>
pub const CL_CHAR_MAX: i32 = 127;

/// `CL_CHAR_MIN`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CHAR_MIN>
pub const CL_CHAR_MIN: i32 = -128;

/// `CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR>
pub const CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR: cl_command_type = 0x4017;

/// `CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR>
pub const CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR: cl_command_type = 0x4020;

/// `CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL: cl_command_type = 0x402A;

/// `CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR>
pub const CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202B;

/// `CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL: cl_command_type = 0x402A;

/// `CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR`, from `cl_khr_egl_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR>
pub const CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR: cl_command_type = 0x202D;

/// `CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR>
pub const CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2047;

/// `CL_COMMAND_ACQUIRE_GL_OBJECTS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_ACQUIRE_GL_OBJECTS>
pub const CL_COMMAND_ACQUIRE_GL_OBJECTS: cl_command_type = 0x11FF;

/// `CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG`, from `cl_img_use_gralloc_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D2;

/// `CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409A;

/// `CL_COMMAND_BARRIER`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BARRIER>
pub const CL_COMMAND_BARRIER: cl_command_type = 0x1205;

/// `CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR>
pub const CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR: cl_device_command_buffer_capabilities_khr = 2;

/// `CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR>
pub const CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR: cl_device_command_buffer_capabilities_khr = 1;

/// `CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR>
pub const CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR: cl_device_command_buffer_capabilities_khr = 16;

/// `CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR>
pub const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR: cl_device_command_buffer_capabilities_khr = 4;

/// `CL_COMMAND_BUFFER_CONTEXT_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_CONTEXT_KHR>
pub const CL_COMMAND_BUFFER_CONTEXT_KHR: cl_command_buffer_info_khr = 0x1299;

/// `CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR>
pub const CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR: cl_command_buffer_flags_khr = 4;

/// `CL_COMMAND_BUFFER_FLAGS_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_FLAGS_KHR>
pub const CL_COMMAND_BUFFER_FLAGS_KHR: cl_command_buffer_properties_khr = 0x1293;

/// `CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR>
pub const CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_buffer_properties_khr = 0x12B7;

/// `CL_COMMAND_BUFFER_MUTABLE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_MUTABLE_KHR>
pub const CL_COMMAND_BUFFER_MUTABLE_KHR: cl_command_buffer_flags_khr = 2;

/// `CL_COMMAND_BUFFER_NUM_QUEUES_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_NUM_QUEUES_KHR>
pub const CL_COMMAND_BUFFER_NUM_QUEUES_KHR: cl_command_buffer_info_khr = 0x1295;

/// `CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR>
pub const CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR: cl_platform_command_buffer_capabilities_khr = 4;

/// `CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR>
pub const CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR: cl_platform_command_buffer_capabilities_khr = 2;

/// `CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR>
pub const CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR: cl_platform_command_buffer_capabilities_khr = 1;

/// `CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR>
pub const CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: cl_command_buffer_info_khr = 0x1298;

/// `CL_COMMAND_BUFFER_QUEUES_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_QUEUES_KHR>
pub const CL_COMMAND_BUFFER_QUEUES_KHR: cl_command_buffer_info_khr = 0x1294;

/// `CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR>
pub const CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR: cl_command_buffer_info_khr = 0x1296;

/// `CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR>
pub const CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR: cl_command_buffer_flags_khr = 1;

/// `CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR>
pub const CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR: cl_command_buffer_state_khr = 1;

/// `CL_COMMAND_BUFFER_STATE_FINALIZED_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_FINALIZED_KHR>
pub const CL_COMMAND_BUFFER_STATE_FINALIZED_KHR: cl_command_buffer_state_khr = 2;

/// `CL_COMMAND_BUFFER_STATE_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_KHR>
pub const CL_COMMAND_BUFFER_STATE_KHR: cl_command_buffer_info_khr = 0x1297;

/// `CL_COMMAND_BUFFER_STATE_RECORDING_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_BUFFER_STATE_RECORDING_KHR>
pub const CL_COMMAND_BUFFER_STATE_RECORDING_KHR: cl_command_buffer_state_khr = 0;

/// `CL_COMMAND_COMMAND_BUFFER_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COMMAND_BUFFER_KHR>
pub const CL_COMMAND_COMMAND_BUFFER_KHR: cl_command_type = 0x12A8;

/// `CL_COMMAND_COPY_BUFFER`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_BUFFER>
pub const CL_COMMAND_COPY_BUFFER: cl_command_type = 0x11F5;

/// `CL_COMMAND_COPY_BUFFER_RECT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_BUFFER_RECT>
pub const CL_COMMAND_COPY_BUFFER_RECT: cl_command_type = 0x1203;

/// `CL_COMMAND_COPY_BUFFER_TO_IMAGE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_BUFFER_TO_IMAGE>
pub const CL_COMMAND_COPY_BUFFER_TO_IMAGE: cl_command_type = 0x11FA;

/// `CL_COMMAND_COPY_IMAGE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_IMAGE>
pub const CL_COMMAND_COPY_IMAGE: cl_command_type = 0x11F8;

/// `CL_COMMAND_COPY_IMAGE_TO_BUFFER`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_COPY_IMAGE_TO_BUFFER>
pub const CL_COMMAND_COPY_IMAGE_TO_BUFFER: cl_command_type = 0x11F9;

/// `CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR`, from `cl_khr_egl_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR>
pub const CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x202F;

/// `CL_COMMAND_FILL_BUFFER`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_FILL_BUFFER>
pub const CL_COMMAND_FILL_BUFFER: cl_command_type = 0x1207;

/// `CL_COMMAND_FILL_IMAGE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_FILL_IMAGE>
pub const CL_COMMAND_FILL_IMAGE: cl_command_type = 0x1208;

/// `CL_COMMAND_GENERATE_MIPMAP_IMG`, from `cl_img_generate_mipmap`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_GENERATE_MIPMAP_IMG: cl_command_type = 0x40D6;

/// `CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR`, from `cl_khr_gl_event`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR>
pub const CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x200D;

/// `CL_COMMAND_MAP_BUFFER`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MAP_BUFFER>
pub const CL_COMMAND_MAP_BUFFER: cl_command_type = 0x11FB;

/// `CL_COMMAND_MAP_IMAGE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MAP_IMAGE>
pub const CL_COMMAND_MAP_IMAGE: cl_command_type = 0x11FC;

/// `CL_COMMAND_MARKER`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MARKER>
pub const CL_COMMAND_MARKER: cl_command_type = 0x11FE;

/// `CL_COMMAND_MEMADVISE_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_MEMADVISE_INTEL: cl_command_type = 0x4207;

/// `CL_COMMAND_MEMCPY_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_MEMCPY_INTEL: cl_command_type = 0x4205;

/// `CL_COMMAND_MEMFILL_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_MEMFILL_INTEL: cl_command_type = 0x4204;

/// `CL_COMMAND_MIGRATEMEM_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_MIGRATEMEM_INTEL: cl_command_type = 0x4206;

/// `CL_COMMAND_MIGRATE_MEM_OBJECTS`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MIGRATE_MEM_OBJECTS>
pub const CL_COMMAND_MIGRATE_MEM_OBJECTS: cl_command_type = 0x1206;

/// `CL_COMMAND_MIGRATE_MEM_OBJECT_EXT`, from `cl_ext_migrate_memobject`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_MIGRATE_MEM_OBJECT_EXT>
pub const CL_COMMAND_MIGRATE_MEM_OBJECT_EXT: cl_command_type = 0x4040;

/// `CL_COMMAND_NATIVE_KERNEL`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_NATIVE_KERNEL>
pub const CL_COMMAND_NATIVE_KERNEL: cl_command_type = 0x11F2;

/// `CL_COMMAND_NDRANGE_KERNEL`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_NDRANGE_KERNEL>
pub const CL_COMMAND_NDRANGE_KERNEL: cl_command_type = 0x11F0;

/// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG: cl_queue_properties = 0x4224;

/// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG: cl_uint = 0x422A;

/// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG: cl_uint = 0x4229;

/// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG: cl_queue_properties = 0x422B;

/// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG: cl_queue_properties = 0x4223;

/// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG: cl_uint = 0x4225;

/// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG: cl_uint = 0x4226;

/// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG: cl_uint = 0x4228;

/// `CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG: cl_uint = 0x4227;

/// `CL_COMMAND_READ_BUFFER`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_READ_BUFFER>
pub const CL_COMMAND_READ_BUFFER: cl_command_type = 0x11F3;

/// `CL_COMMAND_READ_BUFFER_RECT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_READ_BUFFER_RECT>
pub const CL_COMMAND_READ_BUFFER_RECT: cl_command_type = 0x1201;

/// `CL_COMMAND_READ_HOST_PIPE_INTEL`, from `cl_intel_program_scope_host_pipe`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_READ_HOST_PIPE_INTEL: cl_command_type = 0x4214;

/// `CL_COMMAND_READ_IMAGE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_READ_IMAGE>
pub const CL_COMMAND_READ_IMAGE: cl_command_type = 0x11F6;

/// `CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR>
pub const CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR: cl_command_type = 0x4018;

/// `CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR>
pub const CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR: cl_command_type = 0x4021;

/// `CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL: cl_command_type = 0x402B;

/// `CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR>
pub const CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202C;

/// `CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL: cl_command_type = 0x402B;

/// `CL_COMMAND_RELEASE_EGL_OBJECTS_KHR`, from `cl_khr_egl_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_EGL_OBJECTS_KHR>
pub const CL_COMMAND_RELEASE_EGL_OBJECTS_KHR: cl_command_type = 0x202E;

/// `CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR>
pub const CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2048;

/// `CL_COMMAND_RELEASE_GL_OBJECTS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_RELEASE_GL_OBJECTS>
pub const CL_COMMAND_RELEASE_GL_OBJECTS: cl_command_type = 0x1200;

/// `CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG`, from `cl_img_use_gralloc_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D3;

/// `CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409B;

/// `CL_COMMAND_SEMAPHORE_SIGNAL_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SEMAPHORE_SIGNAL_KHR>
pub const CL_COMMAND_SEMAPHORE_SIGNAL_KHR: cl_command_type = 0x2043;

/// `CL_COMMAND_SEMAPHORE_WAIT_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SEMAPHORE_WAIT_KHR>
pub const CL_COMMAND_SEMAPHORE_WAIT_KHR: cl_command_type = 0x2042;

/// `CL_COMMAND_SVM_FREE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_FREE>
pub const CL_COMMAND_SVM_FREE: cl_command_type = 0x1209;

/// `CL_COMMAND_SVM_FREE_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_SVM_FREE_ARM: cl_command_type = 0x40BA;

/// `CL_COMMAND_SVM_MAP`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_MAP>
pub const CL_COMMAND_SVM_MAP: cl_command_type = 0x120C;

/// `CL_COMMAND_SVM_MAP_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_SVM_MAP_ARM: cl_command_type = 0x40BD;

/// `CL_COMMAND_SVM_MEMCPY`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_MEMCPY>
pub const CL_COMMAND_SVM_MEMCPY: cl_command_type = 0x120A;

/// `CL_COMMAND_SVM_MEMCPY_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_SVM_MEMCPY_ARM: cl_command_type = 0x40BB;

/// `CL_COMMAND_SVM_MEMFILL`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_MEMFILL>
pub const CL_COMMAND_SVM_MEMFILL: cl_command_type = 0x120B;

/// `CL_COMMAND_SVM_MEMFILL_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_SVM_MEMFILL_ARM: cl_command_type = 0x40BC;

/// `CL_COMMAND_SVM_MIGRATE_MEM`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_MIGRATE_MEM>
pub const CL_COMMAND_SVM_MIGRATE_MEM: cl_command_type = 0x120E;

/// `CL_COMMAND_SVM_UNMAP`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_SVM_UNMAP>
pub const CL_COMMAND_SVM_UNMAP: cl_command_type = 0x120D;

/// `CL_COMMAND_SVM_UNMAP_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_SVM_UNMAP_ARM: cl_command_type = 0x40BE;

/// `CL_COMMAND_TASK`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_TASK>
pub const CL_COMMAND_TASK: cl_command_type = 0x11F1;

/// `CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM: cl_int = -1108;

/// `CL_COMMAND_TERMINATION_COMPLETION_ARM`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_TERMINATION_COMPLETION_ARM: cl_uint = 0;

/// `CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM: cl_uint = 2;

/// `CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM: cl_uint = 1;

/// `CL_COMMAND_TERMINATION_ERROR_ARM`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_TERMINATION_ERROR_ARM: cl_uint = 3;

/// `CL_COMMAND_UNMAP_MEM_OBJECT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_UNMAP_MEM_OBJECT>
pub const CL_COMMAND_UNMAP_MEM_OBJECT: cl_command_type = 0x11FD;

/// `CL_COMMAND_USER`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_USER>
pub const CL_COMMAND_USER: cl_command_type = 0x1204;

/// `CL_COMMAND_WRITE_BUFFER`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_WRITE_BUFFER>
pub const CL_COMMAND_WRITE_BUFFER: cl_command_type = 0x11F4;

/// `CL_COMMAND_WRITE_BUFFER_RECT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_WRITE_BUFFER_RECT>
pub const CL_COMMAND_WRITE_BUFFER_RECT: cl_command_type = 0x1202;

/// `CL_COMMAND_WRITE_HOST_PIPE_INTEL`, from `cl_intel_program_scope_host_pipe`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_COMMAND_WRITE_HOST_PIPE_INTEL: cl_command_type = 0x4215;

/// `CL_COMMAND_WRITE_IMAGE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMMAND_WRITE_IMAGE>
pub const CL_COMMAND_WRITE_IMAGE: cl_command_type = 0x11F7;

/// `CL_COMPILER_NOT_AVAILABLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMPILER_NOT_AVAILABLE>
pub const CL_COMPILER_NOT_AVAILABLE: cl_int = -3;

/// `CL_COMPILE_PROGRAM_FAILURE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMPILE_PROGRAM_FAILURE>
pub const CL_COMPILE_PROGRAM_FAILURE: cl_int = -15;

/// `CL_COMPLETE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMPLETE>
pub const CL_COMPLETE: cl_int = 0;

/// `CL_CONTEXT_ADAPTER_D3D9EX_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_ADAPTER_D3D9EX_KHR>
pub const CL_CONTEXT_ADAPTER_D3D9EX_KHR: cl_context_properties = 0x2026;

/// `CL_CONTEXT_ADAPTER_D3D9_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_ADAPTER_D3D9_KHR>
pub const CL_CONTEXT_ADAPTER_D3D9_KHR: cl_context_properties = 0x2025;

/// `CL_CONTEXT_ADAPTER_DXVA_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_ADAPTER_DXVA_KHR>
pub const CL_CONTEXT_ADAPTER_DXVA_KHR: cl_context_properties = 0x2027;

/// `CL_CONTEXT_D3D10_DEVICE_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_D3D10_DEVICE_KHR>
pub const CL_CONTEXT_D3D10_DEVICE_KHR: cl_context_properties = 0x4014;

/// `CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR>
pub const CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402C;

/// `CL_CONTEXT_D3D11_DEVICE_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_D3D11_DEVICE_KHR>
pub const CL_CONTEXT_D3D11_DEVICE_KHR: cl_context_properties = 0x401D;

/// `CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR>
pub const CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402D;

/// `CL_CONTEXT_D3D9EX_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_D3D9EX_DEVICE_INTEL: cl_context_properties = 0x4072;

/// `CL_CONTEXT_D3D9_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_D3D9_DEVICE_INTEL: cl_context_properties = 0x4026;

/// `CL_CONTEXT_DEVICES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_DEVICES>
pub const CL_CONTEXT_DEVICES: cl_context_info = 0x1081;

/// `CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL`, from `cl_intel_driver_diagnostics`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL: cl_diagnostic_verbose_level_intel = 255;

/// `CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL`, from `cl_intel_driver_diagnostics`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL: cl_diagnostic_verbose_level_intel = 2;

/// `CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL`, from `cl_intel_driver_diagnostics`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL: cl_diagnostic_verbose_level_intel = 1;

/// `CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL`, from `cl_intel_driver_diagnostics`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL: cl_diagnostic_verbose_level_intel = 4;

/// `CL_CONTEXT_DXVA_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_DXVA_DEVICE_INTEL: cl_context_properties = 0x4073;

/// `CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG: cl_context_safety_properties_img = 2;

/// `CL_CONTEXT_INTEROP_USER_SYNC`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_INTEROP_USER_SYNC>
pub const CL_CONTEXT_INTEROP_USER_SYNC: cl_context_properties = 0x1085;

/// `CL_CONTEXT_MEMORY_INITIALIZE_KHR`, from `cl_khr_initialize_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_MEMORY_INITIALIZE_KHR>
pub const CL_CONTEXT_MEMORY_INITIALIZE_KHR: cl_context_properties = 0x2030;

/// `CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR`, from `cl_khr_initialize_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR>
pub const CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR: cl_context_memory_initialize_khr = 1;

/// `CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR`, from `cl_khr_initialize_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR>
pub const CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR: cl_context_memory_initialize_khr = 2;

/// `CL_CONTEXT_NUM_DEVICES`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_NUM_DEVICES>
pub const CL_CONTEXT_NUM_DEVICES: cl_context_info = 0x1083;

/// `CL_CONTEXT_PERF_HINT_QCOM`, from `cl_qcom_perf_hint`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_PERF_HINT_QCOM: cl_context_properties = 0x40C2;

/// `CL_CONTEXT_PLATFORM`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_PLATFORM>
pub const CL_CONTEXT_PLATFORM: cl_context_properties = 0x1084;

/// `CL_CONTEXT_PROPERTIES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_PROPERTIES>
pub const CL_CONTEXT_PROPERTIES: cl_context_info = 0x1082;

/// `CL_CONTEXT_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_REFERENCE_COUNT>
pub const CL_CONTEXT_REFERENCE_COUNT: cl_context_info = 0x1080;

/// `CL_CONTEXT_SAFETY_PROPERTIES_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_SAFETY_PROPERTIES_IMG: cl_context_properties = 0x40D9;

/// `CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL`, from `cl_intel_driver_diagnostics`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL: cl_context_properties = 0x4106;

/// `CL_CONTEXT_TERMINATED_KHR`, from `cl_khr_terminate_context`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_TERMINATED_KHR>
pub const CL_CONTEXT_TERMINATED_KHR: cl_int = -1121;

/// `CL_CONTEXT_TERMINATE_KHR`, from `cl_khr_terminate_context`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_TERMINATE_KHR>
pub const CL_CONTEXT_TERMINATE_KHR: cl_context_properties = 0x2032;

/// `CL_CONTEXT_VA_API_DISPLAY_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_VA_API_DISPLAY_INTEL: cl_context_properties = 0x4097;

/// `CL_CONTEXT_WORKGROUP_PROTECTION_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_CONTEXT_WORKGROUP_PROTECTION_IMG: cl_context_safety_properties_img = 1;

/// `CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR>
pub const CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2006;

/// `CL_D3D10_DEVICE_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D10_DEVICE_KHR>
pub const CL_D3D10_DEVICE_KHR: cl_d3d10_device_source_khr = 0x4010;

/// `CL_D3D10_DXGI_ADAPTER_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D10_DXGI_ADAPTER_KHR>
pub const CL_D3D10_DXGI_ADAPTER_KHR: cl_d3d10_device_source_khr = 0x4011;

/// `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR>
pub const CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1004;

/// `CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR>
pub const CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1005;

/// `CL_D3D11_DEVICE_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D11_DEVICE_KHR>
pub const CL_D3D11_DEVICE_KHR: cl_d3d11_device_source_khr = 0x4019;

/// `CL_D3D11_DXGI_ADAPTER_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D11_DXGI_ADAPTER_KHR>
pub const CL_D3D11_DXGI_ADAPTER_KHR: cl_d3d11_device_source_khr = 0x401A;

/// `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR>
pub const CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1008;

/// `CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR>
pub const CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1009;

/// `CL_D3D9EX_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_D3D9EX_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4070;

/// `CL_D3D9_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_D3D9_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4022;

/// `CL_DBL_DIG`, from OpenCL 1.0 or OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DBL_DIG>
pub const CL_DBL_DIG: i32 = 15;

/// `CL_DBL_EPSILON`, from OpenCL 1.0 or OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DBL_EPSILON>
pub const CL_DBL_EPSILON: f64 = 2.220446049250313e-16;

/// `CL_DBL_MANT_DIG`, from OpenCL 1.0 or OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DBL_MANT_DIG>
pub const CL_DBL_MANT_DIG: i32 = 53;

/// `CL_DBL_MAX`, from OpenCL 1.0 or OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DBL_MAX>
pub const CL_DBL_MAX: f64 = 1.7976931348623157e308;

/// `CL_DBL_MAX_10_EXP`, from OpenCL 1.0 or OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DBL_MAX_10_EXP>
pub const CL_DBL_MAX_10_EXP: i32 = 0x134;

/// `CL_DBL_MAX_EXP`, from OpenCL 1.0 or OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DBL_MAX_EXP>
pub const CL_DBL_MAX_EXP: i32 = 0x400;

/// `CL_DBL_MIN`, from OpenCL 1.0 or OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DBL_MIN>
pub const CL_DBL_MIN: f64 = 2.2250738585072014e-308;

/// `CL_DBL_MIN_10_EXP`, from OpenCL 1.0 or OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DBL_MIN_10_EXP>
pub const CL_DBL_MIN_10_EXP: i32 = -307;

/// `CL_DBL_MIN_EXP`, from OpenCL 1.0 or OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DBL_MIN_EXP>
pub const CL_DBL_MIN_EXP: i32 = -1021;

/// `CL_DBL_RADIX`, from OpenCL 1.0 or OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DBL_RADIX>
pub const CL_DBL_RADIX: i32 = 2;

/// `CL_DEPTH`, from OpenCL 2.0 or `cl_khr_depth_images`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEPTH>
pub const CL_DEPTH: cl_channel_order = 0x10BD;

/// `CL_DEPTH_STENCIL`, from `cl_khr_gl_depth_images`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEPTH_STENCIL>
pub const CL_DEPTH_STENCIL: cl_channel_order = 0x10BE;

/// `CL_DEVICES_FOR_GL_CONTEXT_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICES_FOR_GL_CONTEXT_KHR>
pub const CL_DEVICES_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2007;

/// `CL_DEVICE_ADDRESS_BITS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ADDRESS_BITS>
pub const CL_DEVICE_ADDRESS_BITS: cl_device_info = 0x100D;

/// `CL_DEVICE_AFFINITY_DOMAINS_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAINS_EXT>
pub const CL_DEVICE_AFFINITY_DOMAINS_EXT: cl_device_info = 0x4056;

/// `CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE>
pub const CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE: cl_device_affinity_domain = 16;

/// `CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE>
pub const CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE: cl_device_affinity_domain = 8;

/// `CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE>
pub const CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE: cl_device_affinity_domain = 4;

/// `CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE>
pub const CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE: cl_device_affinity_domain = 2;

/// `CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE>
pub const CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE: cl_device_affinity_domain = 32;

/// `CL_DEVICE_AFFINITY_DOMAIN_NUMA`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AFFINITY_DOMAIN_NUMA>
pub const CL_DEVICE_AFFINITY_DOMAIN_NUMA: cl_device_affinity_domain = 1;

/// `CL_DEVICE_ATOMIC_FENCE_CAPABILITIES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_FENCE_CAPABILITIES>
pub const CL_DEVICE_ATOMIC_FENCE_CAPABILITIES: cl_device_info = 0x1064;

/// `CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES>
pub const CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: cl_device_info = 0x1063;

/// `CL_DEVICE_ATOMIC_ORDER_ACQ_REL`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_ORDER_ACQ_REL>
pub const CL_DEVICE_ATOMIC_ORDER_ACQ_REL: cl_device_atomic_capabilities = 2;

/// `CL_DEVICE_ATOMIC_ORDER_RELAXED`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_ORDER_RELAXED>
pub const CL_DEVICE_ATOMIC_ORDER_RELAXED: cl_device_atomic_capabilities = 1;

/// `CL_DEVICE_ATOMIC_ORDER_SEQ_CST`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_ORDER_SEQ_CST>
pub const CL_DEVICE_ATOMIC_ORDER_SEQ_CST: cl_device_atomic_capabilities = 4;

/// `CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES>
pub const CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES: cl_device_atomic_capabilities = 64;

/// `CL_DEVICE_ATOMIC_SCOPE_DEVICE`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_SCOPE_DEVICE>
pub const CL_DEVICE_ATOMIC_SCOPE_DEVICE: cl_device_atomic_capabilities = 32;

/// `CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP>
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP: cl_device_atomic_capabilities = 16;

/// `CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM>
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM: cl_device_atomic_capabilities = 8;

/// `CL_DEVICE_AVAILABLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_AVAILABLE>
pub const CL_DEVICE_AVAILABLE: cl_device_info = 0x1027;

/// `CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: cl_device_info = 0x404C;

/// `CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL: cl_device_info = 0x410D;

/// `CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: cl_device_info = 0x410C;

/// `CL_DEVICE_AVC_ME_VERSION_INTEL`, from `cl_intel_device_side_avc_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_AVC_ME_VERSION_INTEL: cl_device_info = 0x410B;

/// `CL_DEVICE_BOARD_NAME_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_BOARD_NAME_AMD: cl_device_info = 0x4038;

/// `CL_DEVICE_BUILT_IN_KERNELS`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_BUILT_IN_KERNELS>
pub const CL_DEVICE_BUILT_IN_KERNELS: cl_device_info = 0x103F;

/// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION>
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION: cl_device_info = 0x1062;

/// `CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR>
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR: cl_device_info = 0x1062;

/// `CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR>
pub const CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: cl_device_info = 0x12A9;

/// `CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR>
pub const CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: cl_device_info = 0x12AB;

/// `CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR>
pub const CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x12AA;

/// `CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR>
pub const CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x129A;

/// `CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR>
pub const CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR: cl_device_info = 0x12AC;

/// `CL_DEVICE_COMPILER_AVAILABLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_COMPILER_AVAILABLE>
pub const CL_DEVICE_COMPILER_AVAILABLE: cl_device_info = 0x1028;

/// `CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: cl_device_info = 0x4000;

/// `CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: cl_device_info = 0x4001;

/// `CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM`, from `cl_arm_core_id`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM: cl_device_info = 0x40BF;

/// `CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM: cl_device_info = 0x41EE;

/// `CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM: cl_device_controlled_termination_capabilities_arm = 2;

/// `CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM: cl_device_controlled_termination_capabilities_arm = 4;

/// `CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM: cl_device_controlled_termination_capabilities_arm = 1;

/// `CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4193;

/// `CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT`, from `cl_ext_cxx_for_opencl`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT>
pub const CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: cl_device_info = 0x4230;

/// `CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES>
pub const CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: cl_device_info = 0x1070;

/// `CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4191;

/// `CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT>
pub const CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4232;

/// `CL_DEVICE_DOUBLE_FP_CONFIG`, from OpenCL 1.2 or `cl_khr_fp64`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_DOUBLE_FP_CONFIG>
pub const CL_DEVICE_DOUBLE_FP_CONFIG: cl_device_info = 0x1032;

/// `CL_DEVICE_ENDIAN_LITTLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ENDIAN_LITTLE>
pub const CL_DEVICE_ENDIAN_LITTLE: cl_device_info = 0x1026;

/// `CL_DEVICE_ERROR_CORRECTION_SUPPORT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ERROR_CORRECTION_SUPPORT>
pub const CL_DEVICE_ERROR_CORRECTION_SUPPORT: cl_device_info = 0x1024;

/// `CL_DEVICE_EXECUTION_CAPABILITIES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXECUTION_CAPABILITIES>
pub const CL_DEVICE_EXECUTION_CAPABILITIES: cl_device_info = 0x1029;

/// `CL_DEVICE_EXTENSIONS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTENSIONS>
pub const CL_DEVICE_EXTENSIONS: cl_device_info = 0x1030;

/// `CL_DEVICE_EXTENSIONS_WITH_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTENSIONS_WITH_VERSION>
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION: cl_device_info = 0x1060;

/// `CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR>
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR: cl_device_info = 0x1060;

/// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR>
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: cl_device_info = 0x2052;

/// `CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR>
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204F;

/// `CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM: cl_device_info = 0x40A0;

/// `CL_DEVICE_FEATURE_CAPABILITIES_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_FEATURE_CAPABILITIES_INTEL: cl_device_info = 0x4256;

/// `CL_DEVICE_FEATURE_FLAG_DP4A_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_FEATURE_FLAG_DP4A_INTEL: cl_device_feature_capabilities_intel = 1;

/// `CL_DEVICE_FEATURE_FLAG_DPAS_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_FEATURE_FLAG_DPAS_INTEL: cl_device_feature_capabilities_intel = 2;

/// `CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT>
pub const CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT: cl_device_info = 0x1069;

/// `CL_DEVICE_GFXIP_MAJOR_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_GFXIP_MAJOR_AMD: cl_device_info = 0x404A;

/// `CL_DEVICE_GFXIP_MINOR_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_GFXIP_MINOR_AMD: cl_device_info = 0x404B;

/// `CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT>
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 2;

/// `CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT>
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 1;

/// `CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT>
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 4;

/// `CL_DEVICE_GLOBAL_FREE_MEMORY_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: cl_device_info = 0x4039;

/// `CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE>
pub const CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE: cl_device_info = 0x101D;

/// `CL_DEVICE_GLOBAL_MEM_CACHE_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>
pub const CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: cl_device_info = 0x101E;

/// `CL_DEVICE_GLOBAL_MEM_CACHE_TYPE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_CACHE_TYPE>
pub const CL_DEVICE_GLOBAL_MEM_CACHE_TYPE: cl_device_info = 0x101C;

/// `CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: cl_device_info = 0x4044;

/// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: cl_device_info = 0x4045;

/// `CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: cl_device_info = 0x4046;

/// `CL_DEVICE_GLOBAL_MEM_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_MEM_SIZE>
pub const CL_DEVICE_GLOBAL_MEM_SIZE: cl_device_info = 0x101F;

/// `CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE>
pub const CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: cl_device_info = 0x1054;

/// `CL_DEVICE_GPU_OVERLAP_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_GPU_OVERLAP_NV: cl_device_info = 0x4004;

/// `CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT>
pub const CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4233;

/// `CL_DEVICE_HALF_FP_CONFIG`, from `cl_khr_fp16`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_HALF_FP_CONFIG>
pub const CL_DEVICE_HALF_FP_CONFIG: cl_device_info = 0x1033;

/// `CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4190;

/// `CL_DEVICE_HOST_UNIFIED_MEMORY`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_HOST_UNIFIED_MEMORY>
pub const CL_DEVICE_HOST_UNIFIED_MEMORY: cl_device_info = 0x1035;

/// `CL_DEVICE_ID_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_ID_INTEL: cl_device_info = 0x4251;

/// `CL_DEVICE_ILS_WITH_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ILS_WITH_VERSION>
pub const CL_DEVICE_ILS_WITH_VERSION: cl_device_info = 0x1061;

/// `CL_DEVICE_ILS_WITH_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_ILS_WITH_VERSION_KHR>
pub const CL_DEVICE_ILS_WITH_VERSION_KHR: cl_device_info = 0x1061;

/// `CL_DEVICE_IL_VERSION`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IL_VERSION>
pub const CL_DEVICE_IL_VERSION: cl_device_info = 0x105B;

/// `CL_DEVICE_IL_VERSION_KHR`, from `cl_khr_il_program`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IL_VERSION_KHR>
pub const CL_DEVICE_IL_VERSION_KHR: cl_device_info = 0x105B;

/// `CL_DEVICE_IMAGE2D_MAX_HEIGHT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE2D_MAX_HEIGHT>
pub const CL_DEVICE_IMAGE2D_MAX_HEIGHT: cl_device_info = 0x1012;

/// `CL_DEVICE_IMAGE2D_MAX_WIDTH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE2D_MAX_WIDTH>
pub const CL_DEVICE_IMAGE2D_MAX_WIDTH: cl_device_info = 0x1011;

/// `CL_DEVICE_IMAGE3D_MAX_DEPTH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE3D_MAX_DEPTH>
pub const CL_DEVICE_IMAGE3D_MAX_DEPTH: cl_device_info = 0x1015;

/// `CL_DEVICE_IMAGE3D_MAX_HEIGHT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE3D_MAX_HEIGHT>
pub const CL_DEVICE_IMAGE3D_MAX_HEIGHT: cl_device_info = 0x1014;

/// `CL_DEVICE_IMAGE3D_MAX_WIDTH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE3D_MAX_WIDTH>
pub const CL_DEVICE_IMAGE3D_MAX_WIDTH: cl_device_info = 0x1013;

/// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT>
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT: cl_device_info = 0x104B;

/// `CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR`, from `cl_khr_image2d_from_buffer`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR>
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: cl_device_info = 0x104B;

/// `CL_DEVICE_IMAGE_MAX_ARRAY_SIZE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_MAX_ARRAY_SIZE>
pub const CL_DEVICE_IMAGE_MAX_ARRAY_SIZE: cl_device_info = 0x1041;

/// `CL_DEVICE_IMAGE_MAX_BUFFER_SIZE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_MAX_BUFFER_SIZE>
pub const CL_DEVICE_IMAGE_MAX_BUFFER_SIZE: cl_device_info = 0x1040;

/// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_PITCH_ALIGNMENT>
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT: cl_device_info = 0x104A;

/// `CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR`, from `cl_khr_image2d_from_buffer`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR>
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR: cl_device_info = 0x104A;

/// `CL_DEVICE_IMAGE_SUPPORT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_IMAGE_SUPPORT>
pub const CL_DEVICE_IMAGE_SUPPORT: cl_device_info = 0x1016;

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: cl_device_info = 0x1075;

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR`, from `cl_khr_integer_dot_product`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: cl_device_info = 0x1075;

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: cl_device_info = 0x1074;

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR`, from `cl_khr_integer_dot_product`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: cl_device_info = 0x1074;

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: cl_device_info = 0x1073;

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR`, from `cl_khr_integer_dot_product`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: cl_device_info = 0x1073;

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT: cl_device_integer_dot_product_capabilities = 2;

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR`, from `cl_khr_integer_dot_product`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR: cl_device_integer_dot_product_capabilities_khr = 2;

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED: cl_device_integer_dot_product_capabilities = 1;

/// `CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR`, from `cl_khr_integer_dot_product`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR>
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR: cl_device_integer_dot_product_capabilities_khr = 1;

/// `CL_DEVICE_INTEGRATED_MEMORY_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_INTEGRATED_MEMORY_NV: cl_device_info = 0x4006;

/// `CL_DEVICE_IP_VERSION_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_IP_VERSION_INTEL: cl_device_info = 0x4250;

/// `CL_DEVICE_JOB_SLOTS_ARM`, from `cl_arm_job_slot_selection`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_JOB_SLOTS_ARM: cl_device_info = 0x41E0;

/// `CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR`, from `cl_khr_kernel_clock`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR>
pub const CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: cl_device_info = 0x1076;

/// `CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR`, from `cl_khr_kernel_clock`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR>
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR: cl_device_kernel_clock_capabilities_khr = 1;

/// `CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR`, from `cl_khr_kernel_clock`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR>
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 4;

/// `CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR`, from `cl_khr_kernel_clock`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR>
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 2;

/// `CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV: cl_device_info = 0x4005;

/// `CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED>
pub const CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED: cl_device_info = 0x1072;

/// `CL_DEVICE_LINKER_AVAILABLE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LINKER_AVAILABLE>
pub const CL_DEVICE_LINKER_AVAILABLE: cl_device_info = 0x103E;

/// `CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT>
pub const CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 0x20000;

/// `CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT>
pub const CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 0x10000;

/// `CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT>
pub const CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 0x40000;

/// `CL_DEVICE_LOCAL_MEM_BANKS_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_LOCAL_MEM_BANKS_AMD: cl_device_info = 0x4048;

/// `CL_DEVICE_LOCAL_MEM_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_MEM_SIZE>
pub const CL_DEVICE_LOCAL_MEM_SIZE: cl_device_info = 0x1023;

/// `CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4047;

/// `CL_DEVICE_LOCAL_MEM_TYPE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_MEM_TYPE>
pub const CL_DEVICE_LOCAL_MEM_TYPE: cl_device_info = 0x1022;

/// `CL_DEVICE_LUID`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID>
pub const CL_DEVICE_LUID: cl_device_info = 0x106D;

/// `CL_DEVICE_LUID_KHR`, from `cl_khr_device_uuid`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID_KHR>
pub const CL_DEVICE_LUID_KHR: cl_device_info = 0x106D;

/// `CL_DEVICE_LUID_VALID`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID_VALID>
pub const CL_DEVICE_LUID_VALID: cl_device_info = 0x106C;

/// `CL_DEVICE_LUID_VALID_KHR`, from `cl_khr_device_uuid`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LUID_VALID_KHR>
pub const CL_DEVICE_LUID_VALID_KHR: cl_device_info = 0x106C;

/// `CL_DEVICE_MAX_CLOCK_FREQUENCY`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_CLOCK_FREQUENCY>
pub const CL_DEVICE_MAX_CLOCK_FREQUENCY: cl_device_info = 0x100C;

/// `CL_DEVICE_MAX_COMPUTE_UNITS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_COMPUTE_UNITS>
pub const CL_DEVICE_MAX_COMPUTE_UNITS: cl_device_info = 0x1002;

/// `CL_DEVICE_MAX_CONSTANT_ARGS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_CONSTANT_ARGS>
pub const CL_DEVICE_MAX_CONSTANT_ARGS: cl_device_info = 0x1021;

/// `CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE>
pub const CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: cl_device_info = 0x1020;

/// `CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE>
pub const CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: cl_device_info = 0x104D;

/// `CL_DEVICE_MAX_HOST_READ_PIPES_INTEL`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_MAX_HOST_READ_PIPES_INTEL: cl_device_info = 0x4211;

/// `CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL: cl_device_info = 0x4212;

/// `CL_DEVICE_MAX_MEM_ALLOC_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_MEM_ALLOC_SIZE>
pub const CL_DEVICE_MAX_MEM_ALLOC_SIZE: cl_device_info = 0x1010;

/// `CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR`, from `cl_khr_subgroup_named_barrier`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR>
pub const CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: cl_device_info = 0x2035;

/// `CL_DEVICE_MAX_NUM_SUB_GROUPS`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_NUM_SUB_GROUPS>
pub const CL_DEVICE_MAX_NUM_SUB_GROUPS: cl_device_info = 0x105C;

/// `CL_DEVICE_MAX_ON_DEVICE_EVENTS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_ON_DEVICE_EVENTS>
pub const CL_DEVICE_MAX_ON_DEVICE_EVENTS: cl_device_info = 0x1052;

/// `CL_DEVICE_MAX_ON_DEVICE_QUEUES`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_ON_DEVICE_QUEUES>
pub const CL_DEVICE_MAX_ON_DEVICE_QUEUES: cl_device_info = 0x1051;

/// `CL_DEVICE_MAX_PARAMETER_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_PARAMETER_SIZE>
pub const CL_DEVICE_MAX_PARAMETER_SIZE: cl_device_info = 0x1017;

/// `CL_DEVICE_MAX_PIPE_ARGS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_PIPE_ARGS>
pub const CL_DEVICE_MAX_PIPE_ARGS: cl_device_info = 0x1055;

/// `CL_DEVICE_MAX_READ_IMAGE_ARGS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_READ_IMAGE_ARGS>
pub const CL_DEVICE_MAX_READ_IMAGE_ARGS: cl_device_info = 0x100E;

/// `CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS>
pub const CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS: cl_device_info = 0x104C;

/// `CL_DEVICE_MAX_SAMPLERS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_SAMPLERS>
pub const CL_DEVICE_MAX_SAMPLERS: cl_device_info = 0x1018;

/// `CL_DEVICE_MAX_WARP_COUNT_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_MAX_WARP_COUNT_ARM: cl_device_info = 0x41EA;

/// `CL_DEVICE_MAX_WORK_GROUP_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_GROUP_SIZE>
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE: cl_device_info = 0x1004;

/// `CL_DEVICE_MAX_WORK_GROUP_SIZES`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_GROUP_SIZES>
pub const CL_DEVICE_MAX_WORK_GROUP_SIZES: cl_device_info = 0x1005;

/// `CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4031;

/// `CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS>
pub const CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: cl_device_info = 0x1003;

/// `CL_DEVICE_MAX_WORK_ITEM_SIZES`, from OpenCL 1.0. **Deprecated** since OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WORK_ITEM_SIZES>
pub const CL_DEVICE_MAX_WORK_ITEM_SIZES: cl_device_info = 0x1005;

/// `CL_DEVICE_MAX_WRITE_IMAGE_ARGS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MAX_WRITE_IMAGE_ARGS>
pub const CL_DEVICE_MAX_WRITE_IMAGE_ARGS: cl_device_info = 0x100F;

/// `CL_DEVICE_MEMORY_CAPABILITIES_IMG`, from `cl_img_mem_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_MEMORY_CAPABILITIES_IMG: cl_device_info = 0x40D8;

/// `CL_DEVICE_MEM_BASE_ADDR_ALIGN`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MEM_BASE_ADDR_ALIGN>
pub const CL_DEVICE_MEM_BASE_ADDR_ALIGN: cl_device_info = 0x1019;

/// `CL_DEVICE_ME_VERSION_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_ME_VERSION_INTEL: cl_device_info = 0x407E;

/// `CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE>
pub const CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE: cl_device_info = 0x101A;

/// `CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR>
pub const CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR: cl_device_info = 0x12B0;

/// `CL_DEVICE_NAME`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NAME>
pub const CL_DEVICE_NAME: cl_device_info = 0x102B;

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR: cl_device_info = 0x1036;

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x103B;

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: cl_device_info = 0x103A;

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: cl_device_info = 0x103C;

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_INT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_INT>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_INT: cl_device_info = 0x1038;

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG: cl_device_info = 0x1039;

/// `CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT>
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT: cl_device_info = 0x1037;

/// `CL_DEVICE_NODE_MASK`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NODE_MASK>
pub const CL_DEVICE_NODE_MASK: cl_device_info = 0x106E;

/// `CL_DEVICE_NODE_MASK_KHR`, from `cl_khr_device_uuid`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NODE_MASK_KHR>
pub const CL_DEVICE_NODE_MASK_KHR: cl_device_info = 0x106E;

/// `CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT>
pub const CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: cl_device_info = 0x1065;

/// `CL_DEVICE_NOT_AVAILABLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NOT_AVAILABLE>
pub const CL_DEVICE_NOT_AVAILABLE: cl_int = -2;

/// `CL_DEVICE_NOT_FOUND`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NOT_FOUND>
pub const CL_DEVICE_NOT_FOUND: cl_int = -1;

/// `CL_DEVICE_NUMERIC_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NUMERIC_VERSION>
pub const CL_DEVICE_NUMERIC_VERSION: cl_device_info = 0x105E;

/// `CL_DEVICE_NUMERIC_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NUMERIC_VERSION_KHR>
pub const CL_DEVICE_NUMERIC_VERSION_KHR: cl_device_info = 0x105E;

/// `CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL: cl_device_info = 0x4254;

/// `CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL`, from `cl_intel_simultaneous_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4105;

/// `CL_DEVICE_NUM_SLICES_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_NUM_SLICES_INTEL: cl_device_info = 0x4252;

/// `CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL: cl_device_info = 0x4253;

/// `CL_DEVICE_NUM_THREADS_PER_EU_INTEL`, from `cl_intel_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_NUM_THREADS_PER_EU_INTEL: cl_device_info = 0x4255;

/// `CL_DEVICE_OPENCL_C_ALL_VERSIONS`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_ALL_VERSIONS>
pub const CL_DEVICE_OPENCL_C_ALL_VERSIONS: cl_device_info = 0x1066;

/// `CL_DEVICE_OPENCL_C_FEATURES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_FEATURES>
pub const CL_DEVICE_OPENCL_C_FEATURES: cl_device_info = 0x106F;

/// `CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR>
pub const CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: cl_device_info = 0x105F;

/// `CL_DEVICE_OPENCL_C_VERSION`, from OpenCL 1.1. **Deprecated** since OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_OPENCL_C_VERSION>
pub const CL_DEVICE_OPENCL_C_VERSION: cl_device_info = 0x103D;

/// `CL_DEVICE_PAGE_SIZE_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_PAGE_SIZE_QCOM: cl_device_info = 0x40A1;

/// `CL_DEVICE_PARENT_DEVICE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARENT_DEVICE>
pub const CL_DEVICE_PARENT_DEVICE: cl_device_info = 0x1042;

/// `CL_DEVICE_PARENT_DEVICE_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARENT_DEVICE_EXT>
pub const CL_DEVICE_PARENT_DEVICE_EXT: cl_device_info = 0x4054;

/// `CL_DEVICE_PARTITION_AFFINITY_DOMAIN`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_AFFINITY_DOMAIN>
pub const CL_DEVICE_PARTITION_AFFINITY_DOMAIN: cl_device_info = 0x1045;

/// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN>
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: cl_device_partition_property = 0x1088;

/// `CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT>
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT: cl_device_partition_property_ext = 0x4053;

/// `CL_DEVICE_PARTITION_BY_COUNTS`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_COUNTS>
pub const CL_DEVICE_PARTITION_BY_COUNTS: cl_device_partition_property = 0x1087;

/// `CL_DEVICE_PARTITION_BY_COUNTS_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_COUNTS_EXT>
pub const CL_DEVICE_PARTITION_BY_COUNTS_EXT: cl_device_partition_property_ext = 0x4051;

/// `CL_DEVICE_PARTITION_BY_COUNTS_LIST_END`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_COUNTS_LIST_END>
pub const CL_DEVICE_PARTITION_BY_COUNTS_LIST_END: cl_device_partition_property = 0;

/// `CL_DEVICE_PARTITION_BY_NAMES_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_BY_NAMES_EXT>
pub const CL_DEVICE_PARTITION_BY_NAMES_EXT: cl_device_partition_property_ext = 0x4052;

/// `CL_DEVICE_PARTITION_BY_NAMES_INTEL`, from `cl_intel_device_partition_by_names`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_PARTITION_BY_NAMES_INTEL: cl_device_partition_property = 0x4052;

/// `CL_DEVICE_PARTITION_EQUALLY`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_EQUALLY>
pub const CL_DEVICE_PARTITION_EQUALLY: cl_device_partition_property = 0x1086;

/// `CL_DEVICE_PARTITION_EQUALLY_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_EQUALLY_EXT>
pub const CL_DEVICE_PARTITION_EQUALLY_EXT: cl_device_partition_property_ext = 0x4050;

/// `CL_DEVICE_PARTITION_FAILED`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_FAILED>
pub const CL_DEVICE_PARTITION_FAILED: cl_int = -18;

/// `CL_DEVICE_PARTITION_FAILED_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_FAILED_EXT>
pub const CL_DEVICE_PARTITION_FAILED_EXT: cl_int = -1057;

/// `CL_DEVICE_PARTITION_MAX_SUB_DEVICES`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_MAX_SUB_DEVICES>
pub const CL_DEVICE_PARTITION_MAX_SUB_DEVICES: cl_device_info = 0x1043;

/// `CL_DEVICE_PARTITION_PROPERTIES`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_PROPERTIES>
pub const CL_DEVICE_PARTITION_PROPERTIES: cl_device_info = 0x1044;

/// `CL_DEVICE_PARTITION_STYLE_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_STYLE_EXT>
pub const CL_DEVICE_PARTITION_STYLE_EXT: cl_device_info = 0x4058;

/// `CL_DEVICE_PARTITION_TYPE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_TYPE>
pub const CL_DEVICE_PARTITION_TYPE: cl_device_info = 0x1046;

/// `CL_DEVICE_PARTITION_TYPES_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_TYPES_EXT>
pub const CL_DEVICE_PARTITION_TYPES_EXT: cl_device_info = 0x4055;

/// `CL_DEVICE_PCIE_ID_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_PCIE_ID_AMD: cl_device_info = 0x4034;

/// `CL_DEVICE_PCI_BUS_INFO_KHR`, from `cl_khr_pci_bus_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PCI_BUS_INFO_KHR>
pub const CL_DEVICE_PCI_BUS_INFO_KHR: cl_device_info = 0x410F;

/// `CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS>
pub const CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS: cl_device_info = 0x1056;

/// `CL_DEVICE_PIPE_MAX_PACKET_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PIPE_MAX_PACKET_SIZE>
pub const CL_DEVICE_PIPE_MAX_PACKET_SIZE: cl_device_info = 0x1057;

/// `CL_DEVICE_PIPE_SUPPORT`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PIPE_SUPPORT>
pub const CL_DEVICE_PIPE_SUPPORT: cl_device_info = 0x1071;

/// `CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL`, from `cl_intel_planar_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL: cl_device_info = 0x417F;

/// `CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL`, from `cl_intel_planar_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL: cl_device_info = 0x417E;

/// `CL_DEVICE_PLATFORM`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PLATFORM>
pub const CL_DEVICE_PLATFORM: cl_device_info = 0x1031;

/// `CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: cl_device_info = 0x4033;

/// `CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT>
pub const CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: cl_device_info = 0x1059;

/// `CL_DEVICE_PREFERRED_INTEROP_USER_SYNC`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_INTEROP_USER_SYNC>
pub const CL_DEVICE_PREFERRED_INTEROP_USER_SYNC: cl_device_info = 0x1048;

/// `CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT>
pub const CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT: cl_device_info = 0x105A;

/// `CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT>
pub const CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: cl_device_info = 0x1058;

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR: cl_device_info = 0x1006;

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x100B;

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT: cl_device_info = 0x100A;

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF: cl_device_info = 0x1034;

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT: cl_device_info = 0x1008;

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG: cl_device_info = 0x1009;

/// `CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT>
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT: cl_device_info = 0x1007;

/// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4030;

/// `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_device_info = 0x1067;

/// `CL_DEVICE_PRINTF_BUFFER_SIZE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PRINTF_BUFFER_SIZE>
pub const CL_DEVICE_PRINTF_BUFFER_SIZE: cl_device_info = 0x1049;

/// `CL_DEVICE_PROFILE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PROFILE>
pub const CL_DEVICE_PROFILE: cl_device_info = 0x102E;

/// `CL_DEVICE_PROFILING_TIMER_OFFSET_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: cl_device_info = 0x4036;

/// `CL_DEVICE_PROFILING_TIMER_RESOLUTION`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PROFILING_TIMER_RESOLUTION>
pub const CL_DEVICE_PROFILING_TIMER_RESOLUTION: cl_device_info = 0x1025;

/// `CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL: cl_device_info = 0x418B;

/// `CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE>
pub const CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE: cl_device_info = 0x1050;

/// `CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE>
pub const CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE: cl_device_info = 0x104F;

/// `CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES>
pub const CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES: cl_device_info = 0x104E;

/// `CL_DEVICE_QUEUE_ON_HOST_PROPERTIES`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_ON_HOST_PROPERTIES>
pub const CL_DEVICE_QUEUE_ON_HOST_PROPERTIES: cl_device_info = 0x102A;

/// `CL_DEVICE_QUEUE_PROPERTIES`, from OpenCL 1.0. **Deprecated** since OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_PROPERTIES>
pub const CL_DEVICE_QUEUE_PROPERTIES: cl_device_info = 0x102A;

/// `CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT>
pub const CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT: cl_device_device_enqueue_capabilities = 2;

/// `CL_DEVICE_QUEUE_SUPPORTED`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_QUEUE_SUPPORTED>
pub const CL_DEVICE_QUEUE_SUPPORTED: cl_device_device_enqueue_capabilities = 1;

/// `CL_DEVICE_REFERENCE_COUNT`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_REFERENCE_COUNT>
pub const CL_DEVICE_REFERENCE_COUNT: cl_device_info = 0x1047;

/// `CL_DEVICE_REFERENCE_COUNT_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_REFERENCE_COUNT_EXT>
pub const CL_DEVICE_REFERENCE_COUNT_EXT: cl_device_info = 0x4057;

/// `CL_DEVICE_REGISTERS_PER_BLOCK_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_REGISTERS_PER_BLOCK_NV: cl_device_info = 0x4002;

/// `CL_DEVICE_SAFETY_MEM_SIZE_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SAFETY_MEM_SIZE_IMG: cl_device_info = 0x40DC;

/// `CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = 64;

/// `CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM: cl_device_scheduling_controls_capabilities_arm = 128;

/// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: cl_device_info = 0x41E4;

/// `CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG: cl_device_info = 0x4222;

/// `CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM: cl_device_scheduling_controls_capabilities_arm = 8;

/// `CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM: cl_device_scheduling_controls_capabilities_arm = 1;

/// `CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM: cl_device_scheduling_controls_capabilities_arm = 16;

/// `CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM: cl_device_scheduling_controls_capabilities_arm = 32;

/// `CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = 2;

/// `CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_device_scheduling_controls_capabilities_arm = 4;

/// `CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
pub const CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204E;

/// `CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR>
pub const CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204D;

/// `CL_DEVICE_SEMAPHORE_TYPES_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SEMAPHORE_TYPES_KHR>
pub const CL_DEVICE_SEMAPHORE_TYPES_KHR: cl_device_info = 0x204C;

/// `CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4194;

/// `CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: cl_device_info = 0x4042;

/// `CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4040;

/// `CL_DEVICE_SIMD_WIDTH_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SIMD_WIDTH_AMD: cl_device_info = 0x4041;

/// `CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL`, from `cl_intel_simultaneous_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4104;

/// `CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4192;

/// `CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT`, from `cl_ext_float_atomics`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT>
pub const CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4231;

/// `CL_DEVICE_SINGLE_FP_CONFIG`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SINGLE_FP_CONFIG>
pub const CL_DEVICE_SINGLE_FP_CONFIG: cl_device_info = 0x101B;

/// `CL_DEVICE_SPIRV_CAPABILITIES`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_CAPABILITIES>
pub const CL_DEVICE_SPIRV_CAPABILITIES: cl_device_info = 0x12BB;

/// `CL_DEVICE_SPIRV_CAPABILITIES_KHR`, from `cl_khr_spirv_queries`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_CAPABILITIES_KHR>
pub const CL_DEVICE_SPIRV_CAPABILITIES_KHR: cl_device_info = 0x12BB;

/// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS>
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: cl_device_info = 0x12B9;

/// `CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR`, from `cl_khr_spirv_queries`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR>
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: cl_device_info = 0x12B9;

/// `CL_DEVICE_SPIRV_EXTENSIONS`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENSIONS>
pub const CL_DEVICE_SPIRV_EXTENSIONS: cl_device_info = 0x12BA;

/// `CL_DEVICE_SPIRV_EXTENSIONS_KHR`, from `cl_khr_spirv_queries`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIRV_EXTENSIONS_KHR>
pub const CL_DEVICE_SPIRV_EXTENSIONS_KHR: cl_device_info = 0x12BA;

/// `CL_DEVICE_SPIR_VERSIONS`, from `cl_khr_spir`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SPIR_VERSIONS>
pub const CL_DEVICE_SPIR_VERSIONS: cl_device_info = 0x40E0;

/// `CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS>
pub const CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: cl_device_info = 0x105D;

/// `CL_DEVICE_SUB_GROUP_SIZES_INTEL`, from `cl_intel_required_subgroup_size`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SUB_GROUP_SIZES_INTEL: cl_device_info = 0x4108;

/// `CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM: cl_device_info = 0x41EB;

/// `CL_DEVICE_SVM_ATOMICS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_ATOMICS>
pub const CL_DEVICE_SVM_ATOMICS: cl_device_svm_capabilities = 8;

/// `CL_DEVICE_SVM_ATOMICS_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SVM_ATOMICS_ARM: cl_device_svm_capabilities_arm = 8;

/// `CL_DEVICE_SVM_CAPABILITIES`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_CAPABILITIES>
pub const CL_DEVICE_SVM_CAPABILITIES: cl_device_info = 0x1053;

/// `CL_DEVICE_SVM_CAPABILITIES_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SVM_CAPABILITIES_ARM: cl_device_info = 0x40B6;

/// `CL_DEVICE_SVM_COARSE_GRAIN_BUFFER`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_COARSE_GRAIN_BUFFER>
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER: cl_device_svm_capabilities = 1;

/// `CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 1;

/// `CL_DEVICE_SVM_FINE_GRAIN_BUFFER`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_FINE_GRAIN_BUFFER>
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER: cl_device_svm_capabilities = 2;

/// `CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 2;

/// `CL_DEVICE_SVM_FINE_GRAIN_SYSTEM`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_FINE_GRAIN_SYSTEM>
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM: cl_device_svm_capabilities = 4;

/// `CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM: cl_device_svm_capabilities_arm = 4;

/// `CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR>
pub const CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR: cl_device_info = 0x1077;

/// `CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR`, from `cl_khr_terminate_context`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR>
pub const CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR: cl_device_terminate_capability_khr = 1;

/// `CL_DEVICE_TERMINATE_CAPABILITY_KHR`, from `cl_khr_terminate_context`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TERMINATE_CAPABILITY_KHR>
pub const CL_DEVICE_TERMINATE_CAPABILITY_KHR: cl_device_info = 0x2031;

/// `CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: cl_device_info = 0x4049;

/// `CL_DEVICE_TOPOLOGY_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_TOPOLOGY_AMD: cl_device_info = 0x4037;

/// `CL_DEVICE_TYPE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE>
pub const CL_DEVICE_TYPE: cl_device_info = 0x1000;

/// `CL_DEVICE_TYPE_ACCELERATOR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_ACCELERATOR>
pub const CL_DEVICE_TYPE_ACCELERATOR: cl_device_type = 8;

/// `CL_DEVICE_TYPE_ALL`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_ALL>
pub const CL_DEVICE_TYPE_ALL: cl_device_type = 0xFFFFFFFF;

/// `CL_DEVICE_TYPE_CPU`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_CPU>
pub const CL_DEVICE_TYPE_CPU: cl_device_type = 2;

/// `CL_DEVICE_TYPE_CUSTOM`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_CUSTOM>
pub const CL_DEVICE_TYPE_CUSTOM: cl_device_type = 16;

/// `CL_DEVICE_TYPE_DEFAULT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_DEFAULT>
pub const CL_DEVICE_TYPE_DEFAULT: cl_device_type = 1;

/// `CL_DEVICE_TYPE_GPU`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_GPU>
pub const CL_DEVICE_TYPE_GPU: cl_device_type = 4;

/// `CL_DEVICE_TYPE_RESERVED0_QCOM`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_TYPE_RESERVED0_QCOM: cl_bitfield = 0x100000000;

/// `CL_DEVICE_UUID`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_UUID>
pub const CL_DEVICE_UUID: cl_device_info = 0x106A;

/// `CL_DEVICE_UUID_KHR`, from `cl_khr_device_uuid`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_UUID_KHR>
pub const CL_DEVICE_UUID_KHR: cl_device_info = 0x106A;

/// `CL_DEVICE_VENDOR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_VENDOR>
pub const CL_DEVICE_VENDOR: cl_device_info = 0x102C;

/// `CL_DEVICE_VENDOR_ID`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_VENDOR_ID>
pub const CL_DEVICE_VENDOR_ID: cl_device_info = 0x1001;

/// `CL_DEVICE_VERSION`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_VERSION>
pub const CL_DEVICE_VERSION: cl_device_info = 0x102F;

/// `CL_DEVICE_WARP_SIZE_NV`, from `cl_nv_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_WARP_SIZE_NV: cl_device_info = 0x4003;

/// `CL_DEVICE_WAVEFRONT_WIDTH_AMD`, from `cl_amd_device_attribute_query`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_WAVEFRONT_WIDTH_AMD: cl_device_info = 0x4043;

/// `CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: cl_device_info = 0x40DB;

/// `CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: cl_device_info = 0x40DA;

/// `CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG: cl_device_scheduling_controls_capabilities_img = 0x200;

/// `CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG: cl_device_scheduling_controls_capabilities_img = 0x100;

/// `CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT>
pub const CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: cl_device_info = 0x1068;

/// `CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG: cl_device_scheduling_controls_capabilities_img = 0x400;

/// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 1;

/// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 2;

/// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 8;

/// `CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG`, from `cl_img_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 4;

/// `CL_DRIVER_UUID`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DRIVER_UUID>
pub const CL_DRIVER_UUID: cl_device_info = 0x106B;

/// `CL_DRIVER_UUID_KHR`, from `cl_khr_device_uuid`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DRIVER_UUID_KHR>
pub const CL_DRIVER_UUID_KHR: cl_device_info = 0x106B;

/// `CL_DRIVER_VERSION`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DRIVER_VERSION>
pub const CL_DRIVER_VERSION: cl_device_info = 0x102D;

/// `CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR>
pub const CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR: cl_int = -1012;

/// `CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR>
pub const CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR: cl_int = -1013;

/// `CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL: cl_int = -1012;

/// `CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL: cl_int = -1013;

/// `CL_DXVA_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_DXVA_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4071;

/// `CL_ECC_RECOVERED_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ECC_RECOVERED_IMG: cl_int = 0x40DD;

/// `CL_ECC_UNRECOVERED_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ECC_UNRECOVERED_IMG: cl_int = -1130;

/// `CL_EGL_DISPLAY_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EGL_DISPLAY_KHR>
pub const CL_EGL_DISPLAY_KHR: cl_context_properties = 0x2009;

/// `CL_EGL_RESOURCE_NOT_ACQUIRED_KHR`, from `cl_khr_egl_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EGL_RESOURCE_NOT_ACQUIRED_KHR>
pub const CL_EGL_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1092;

/// `CL_EGL_YUV_PLANE_INTEL`, from `cl_intel_egl_image_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_EGL_YUV_PLANE_INTEL: cl_egl_image_properties_khr = 0x4107;

/// `CL_ERROR_RESERVED0_IMG`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ERROR_RESERVED0_IMG: cl_int = -1122;

/// `CL_ERROR_RESERVED1_IMG`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ERROR_RESERVED1_IMG: cl_int = -1123;

/// `CL_ERROR_RESERVED2_IMG`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ERROR_RESERVED2_IMG: cl_int = -1124;

/// `CL_ERROR_RESERVED3_IMG`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ERROR_RESERVED3_IMG: cl_int = -1125;

/// `CL_EVENT_COMMAND_EXECUTION_STATUS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_COMMAND_EXECUTION_STATUS>
pub const CL_EVENT_COMMAND_EXECUTION_STATUS: cl_event_info = 0x11D3;

/// `CL_EVENT_COMMAND_QUEUE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_COMMAND_QUEUE>
pub const CL_EVENT_COMMAND_QUEUE: cl_event_info = 0x11D0;

/// `CL_EVENT_COMMAND_TERMINATION_REASON_ARM`, from `cl_arm_controlled_kernel_termination`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_EVENT_COMMAND_TERMINATION_REASON_ARM: cl_event_info = 0x41ED;

/// `CL_EVENT_COMMAND_TYPE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_COMMAND_TYPE>
pub const CL_EVENT_COMMAND_TYPE: cl_event_info = 0x11D1;

/// `CL_EVENT_CONTEXT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_CONTEXT>
pub const CL_EVENT_CONTEXT: cl_event_info = 0x11D4;

/// `CL_EVENT_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EVENT_REFERENCE_COUNT>
pub const CL_EVENT_REFERENCE_COUNT: cl_event_info = 0x11D2;

/// `CL_EXEC_KERNEL`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXEC_KERNEL>
pub const CL_EXEC_KERNEL: cl_device_exec_capabilities = 1;

/// `CL_EXEC_NATIVE_KERNEL`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXEC_NATIVE_KERNEL>
pub const CL_EXEC_NATIVE_KERNEL: cl_device_exec_capabilities = 2;

/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST>
pub const CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: cl_int = -14;

/// `CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR`, from `cl_khr_external_memory_android_hardware_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR>
pub const CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR: cl_external_memory_handle_type_khr = 0x2070;

/// `CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR`, from `cl_khr_external_memory_dma_buf`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR>
pub const CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR: cl_external_memory_handle_type_khr = 0x2067;

/// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR`, from `cl_khr_external_memory_opaque_fd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR>
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR: cl_external_memory_handle_type_khr = 0x2060;

/// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR`, from `cl_khr_external_memory_win32`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR>
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR: cl_external_memory_handle_type_khr = 0x2061;

/// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR`, from `cl_khr_external_memory_win32`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR>
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_memory_handle_type_khr = 0x2062;

/// `CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR`, from `cl_khr_external_memory_win32`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR>
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_memory_handle_type_khr = 0x2069;

/// `CL_FALSE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FALSE>
pub const CL_FALSE: cl_bool = 0;

/// `CL_FILTER_LINEAR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FILTER_LINEAR>
pub const CL_FILTER_LINEAR: cl_filter_mode = 0x1141;

/// `CL_FILTER_NEAREST`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FILTER_NEAREST>
pub const CL_FILTER_NEAREST: cl_filter_mode = 0x1140;

/// `CL_FLOAT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLOAT>
pub const CL_FLOAT: cl_channel_type = 0x10DE;

/// `CL_FLT_DIG`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLT_DIG>
pub const CL_FLT_DIG: i32 = 6;

/// `CL_FLT_EPSILON`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLT_EPSILON>
pub const CL_FLT_EPSILON: f32 = 1.1920929e-7;

/// `CL_FLT_MANT_DIG`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLT_MANT_DIG>
pub const CL_FLT_MANT_DIG: i32 = 24;

/// `CL_FLT_MAX`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLT_MAX>
pub const CL_FLT_MAX: f32 = 3.4028235e38;

/// `CL_FLT_MAX_10_EXP`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLT_MAX_10_EXP>
pub const CL_FLT_MAX_10_EXP: i32 = 38;

/// `CL_FLT_MAX_EXP`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLT_MAX_EXP>
pub const CL_FLT_MAX_EXP: i32 = 128;

/// `CL_FLT_MIN`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLT_MIN>
pub const CL_FLT_MIN: f32 = 1.1754944e-38;

/// `CL_FLT_MIN_10_EXP`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLT_MIN_10_EXP>
pub const CL_FLT_MIN_10_EXP: i32 = -37;

/// `CL_FLT_MIN_EXP`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLT_MIN_EXP>
pub const CL_FLT_MIN_EXP: i32 = -125;

/// `CL_FLT_RADIX`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FLT_RADIX>
pub const CL_FLT_RADIX: i32 = 2;

/// `CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT>
pub const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: cl_device_fp_config = 128;

/// `CL_FP_DENORM`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_DENORM>
pub const CL_FP_DENORM: cl_device_fp_config = 1;

/// `CL_FP_FMA`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_FMA>
pub const CL_FP_FMA: cl_device_fp_config = 32;

/// `CL_FP_INF_NAN`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_INF_NAN>
pub const CL_FP_INF_NAN: cl_device_fp_config = 2;

/// `CL_FP_ROUND_TO_INF`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_ROUND_TO_INF>
pub const CL_FP_ROUND_TO_INF: cl_device_fp_config = 16;

/// `CL_FP_ROUND_TO_NEAREST`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_ROUND_TO_NEAREST>
pub const CL_FP_ROUND_TO_NEAREST: cl_device_fp_config = 4;

/// `CL_FP_ROUND_TO_ZERO`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_ROUND_TO_ZERO>
pub const CL_FP_ROUND_TO_ZERO: cl_device_fp_config = 8;

/// `CL_FP_SOFT_FLOAT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_FP_SOFT_FLOAT>
pub const CL_FP_SOFT_FLOAT: cl_device_fp_config = 64;

/// `CL_GENERAL_FAULT_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_GENERAL_FAULT_IMG: cl_int = -1129;

/// `CL_GLOBAL`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GLOBAL>
pub const CL_GLOBAL: cl_device_local_mem_type = 2;

/// `CL_GLX_DISPLAY_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GLX_DISPLAY_KHR>
pub const CL_GLX_DISPLAY_KHR: cl_context_properties = 0x200A;

/// `CL_GL_CONTEXT_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_CONTEXT_KHR>
pub const CL_GL_CONTEXT_KHR: cl_context_properties = 0x2008;

/// `CL_GL_MIPMAP_LEVEL`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_MIPMAP_LEVEL>
pub const CL_GL_MIPMAP_LEVEL: cl_gl_texture_info = 0x2005;

/// `CL_GL_NUM_SAMPLES`, from `cl_khr_gl_msaa_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_NUM_SAMPLES>
pub const CL_GL_NUM_SAMPLES: cl_gl_texture_info = 0x2012;

/// `CL_GL_OBJECT_BUFFER`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_BUFFER>
pub const CL_GL_OBJECT_BUFFER: cl_gl_object_type = 0x2000;

/// `CL_GL_OBJECT_RENDERBUFFER`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_RENDERBUFFER>
pub const CL_GL_OBJECT_RENDERBUFFER: cl_gl_object_type = 0x2003;

/// `CL_GL_OBJECT_TEXTURE1D`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE1D>
pub const CL_GL_OBJECT_TEXTURE1D: cl_gl_object_type = 0x200F;

/// `CL_GL_OBJECT_TEXTURE1D_ARRAY`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE1D_ARRAY>
pub const CL_GL_OBJECT_TEXTURE1D_ARRAY: cl_gl_object_type = 0x2010;

/// `CL_GL_OBJECT_TEXTURE2D`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE2D>
pub const CL_GL_OBJECT_TEXTURE2D: cl_gl_object_type = 0x2001;

/// `CL_GL_OBJECT_TEXTURE2D_ARRAY`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE2D_ARRAY>
pub const CL_GL_OBJECT_TEXTURE2D_ARRAY: cl_gl_object_type = 0x200E;

/// `CL_GL_OBJECT_TEXTURE3D`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE3D>
pub const CL_GL_OBJECT_TEXTURE3D: cl_gl_object_type = 0x2002;

/// `CL_GL_OBJECT_TEXTURE_BUFFER`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_OBJECT_TEXTURE_BUFFER>
pub const CL_GL_OBJECT_TEXTURE_BUFFER: cl_gl_object_type = 0x2011;

/// `CL_GL_TEXTURE_TARGET`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_GL_TEXTURE_TARGET>
pub const CL_GL_TEXTURE_TARGET: cl_gl_texture_info = 0x2004;

/// `CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG`, from `cl_img_use_gralloc_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG: cl_int = 0x40D4;

/// `CL_HALF_DIG`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_HALF_DIG: i32 = 3;

/// `CL_HALF_EPSILON`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_HALF_EPSILON: f32 = 0.0009765625;

/// `CL_HALF_FLOAT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_HALF_FLOAT>
pub const CL_HALF_FLOAT: cl_channel_type = 0x10DD;

/// `CL_HALF_MANT_DIG`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_HALF_MANT_DIG: i32 = 11;

/// `CL_HALF_MAX`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_HALF_MAX: f32 = 65504.0;

/// `CL_HALF_MAX_10_EXP`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_HALF_MAX_10_EXP: i32 = 4;

/// `CL_HALF_MAX_EXP`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_HALF_MAX_EXP: i32 = 16;

/// `CL_HALF_MIN`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_HALF_MIN: f32 = 6.1035156e-5;

/// `CL_HALF_MIN_10_EXP`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_HALF_MIN_10_EXP: i32 = -4;

/// `CL_HALF_MIN_EXP`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_HALF_MIN_EXP: i32 = -13;

/// `CL_HALF_RADIX`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_HALF_RADIX: i32 = 2;

/// `CL_HUGE_VAL`, from OpenCL 1.0 or OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_HUGE_VAL>
pub const CL_HUGE_VAL: cl_double = f64::INFINITY;

/// `CL_HUGE_VALF`, from OpenCL 1.0 or OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_HUGE_VALF>
pub const CL_HUGE_VALF: cl_float = f32::INFINITY;

/// `CL_ICD2_TAG_KHR`, from `cl_khr_icd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ICD2_TAG_KHR>
#[cfg(target_pointer_width = "32")]
pub const CL_ICD2_TAG_KHR: isize = 0x434C3331;

/// `CL_ICD2_TAG_KHR`, from `cl_khr_icd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ICD2_TAG_KHR>
#[cfg(target_pointer_width = "64")]
pub const CL_ICD2_TAG_KHR: isize = 0x4F50454E434C3331;

/// `CL_ICDL_NAME`, from `cl_loader_info`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ICDL_NAME: cl_icdl_info = 3;

/// `CL_ICDL_OCL_VERSION`, from `cl_loader_info`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ICDL_OCL_VERSION: cl_icdl_info = 1;

/// `CL_ICDL_VENDOR`, from `cl_loader_info`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ICDL_VENDOR: cl_icdl_info = 4;

/// `CL_ICDL_VERSION`, from `cl_loader_info`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ICDL_VERSION: cl_icdl_info = 2;

/// `CL_IMAGE_ARRAY_SIZE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ARRAY_SIZE>
pub const CL_IMAGE_ARRAY_SIZE: cl_image_info = 0x1117;

/// `CL_IMAGE_BUFFER`, from OpenCL 1.2. **Deprecated** since OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_BUFFER>
pub const CL_IMAGE_BUFFER: cl_image_info = 0x1118;

/// `CL_IMAGE_D3D10_SUBRESOURCE_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_D3D10_SUBRESOURCE_KHR>
pub const CL_IMAGE_D3D10_SUBRESOURCE_KHR: cl_image_info = 0x4016;

/// `CL_IMAGE_D3D11_SUBRESOURCE_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_D3D11_SUBRESOURCE_KHR>
pub const CL_IMAGE_D3D11_SUBRESOURCE_KHR: cl_image_info = 0x401F;

/// `CL_IMAGE_DEPTH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_DEPTH>
pub const CL_IMAGE_DEPTH: cl_image_info = 0x1116;

/// `CL_IMAGE_DX9_MEDIA_PLANE_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_DX9_MEDIA_PLANE_KHR>
pub const CL_IMAGE_DX9_MEDIA_PLANE_KHR: cl_image_info = 0x202A;

/// `CL_IMAGE_DX9_PLANE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_IMAGE_DX9_PLANE_INTEL: cl_image_info = 0x4075;

/// `CL_IMAGE_ELEMENT_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ELEMENT_SIZE>
pub const CL_IMAGE_ELEMENT_SIZE: cl_image_info = 0x1111;

/// `CL_IMAGE_FORMAT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_FORMAT>
pub const CL_IMAGE_FORMAT: cl_image_info = 0x1110;

/// `CL_IMAGE_FORMAT_MISMATCH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_FORMAT_MISMATCH>
pub const CL_IMAGE_FORMAT_MISMATCH: cl_int = -9;

/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_FORMAT_NOT_SUPPORTED>
pub const CL_IMAGE_FORMAT_NOT_SUPPORTED: cl_int = -10;

/// `CL_IMAGE_HEIGHT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_HEIGHT>
pub const CL_IMAGE_HEIGHT: cl_image_info = 0x1115;

/// `CL_IMAGE_NUM_MIP_LEVELS`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_NUM_MIP_LEVELS>
pub const CL_IMAGE_NUM_MIP_LEVELS: cl_image_info = 0x1119;

/// `CL_IMAGE_NUM_SAMPLES`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_NUM_SAMPLES>
pub const CL_IMAGE_NUM_SAMPLES: cl_image_info = 0x111A;

/// `CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT>
pub const CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1292;

/// `CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT>
pub const CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT: cl_image_requirements_info_ext = 0x12B6;

/// `CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT>
pub const CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT: cl_image_requirements_info_ext = 0x12B5;

/// `CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT>
pub const CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT: cl_image_requirements_info_ext = 0x12B4;

/// `CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT>
pub const CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT: cl_image_requirements_info_ext = 0x12B3;

/// `CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT>
pub const CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1290;

/// `CL_IMAGE_REQUIREMENTS_SIZE_EXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_SIZE_EXT>
pub const CL_IMAGE_REQUIREMENTS_SIZE_EXT: cl_image_requirements_info_ext = 0x12B2;

/// `CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT`, from `cl_ext_image_from_buffer`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT>
pub const CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1291;

/// `CL_IMAGE_ROW_ALIGNMENT_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_IMAGE_ROW_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A2;

/// `CL_IMAGE_ROW_PITCH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ROW_PITCH>
pub const CL_IMAGE_ROW_PITCH: cl_image_info = 0x1112;

/// `CL_IMAGE_SLICE_ALIGNMENT_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_IMAGE_SLICE_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A3;

/// `CL_IMAGE_SLICE_PITCH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_SLICE_PITCH>
pub const CL_IMAGE_SLICE_PITCH: cl_image_info = 0x1113;

/// `CL_IMAGE_VA_API_PLANE_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_IMAGE_VA_API_PLANE_INTEL: cl_image_info = 0x4099;

/// `CL_IMAGE_WIDTH`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_WIDTH>
pub const CL_IMAGE_WIDTH: cl_image_info = 0x1114;

/// `CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM: cl_import_properties_arm = 0x41F0;

/// `CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM: cl_import_properties_arm = 0x41EF;

/// `CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM: cl_import_properties_arm = 0x41E3;

/// `CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[cfg(target_pointer_width = "32")]
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: usize = 0xFFFFFFFF;

/// `CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
#[cfg(target_pointer_width = "64")]
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: usize = 0xFFFFFFFFFFFFFFFF;

/// `CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM: cl_import_properties_arm = 0x41E2;

/// `CL_IMPORT_TYPE_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_IMPORT_TYPE_ARM: cl_import_properties_arm = 0x40B2;

/// `CL_IMPORT_TYPE_DMA_BUF_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_IMPORT_TYPE_DMA_BUF_ARM: cl_import_properties_arm = 0x40B4;

/// `CL_IMPORT_TYPE_HOST_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_IMPORT_TYPE_HOST_ARM: cl_import_properties_arm = 0x40B3;

/// `CL_IMPORT_TYPE_PROTECTED_ARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_IMPORT_TYPE_PROTECTED_ARM: cl_import_properties_arm = 0x40B5;

/// `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INCOMPATIBLE_COMMAND_QUEUE_KHR>
pub const CL_INCOMPATIBLE_COMMAND_QUEUE_KHR: cl_int = -1140;

/// `CL_INFINITY`, from OpenCL 1.0 or OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INFINITY>
pub const CL_INFINITY: f32 = f32::INFINITY;

/// `CL_INTENSITY`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INTENSITY>
pub const CL_INTENSITY: cl_channel_order = 0x10B8;

/// `CL_INT_MAX`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INT_MAX>
pub const CL_INT_MAX: i32 = 0x7FFFFFFF;

/// `CL_INT_MIN`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INT_MIN>
pub const CL_INT_MIN: i32 = -2147483648;

/// `CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL: cl_int = -1096;

/// `CL_INVALID_ACCELERATOR_INTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_INVALID_ACCELERATOR_INTEL: cl_int = -1094;

/// `CL_INVALID_ACCELERATOR_TYPE_INTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_INVALID_ACCELERATOR_TYPE_INTEL: cl_int = -1095;

/// `CL_INVALID_ARG_INDEX`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_ARG_INDEX>
pub const CL_INVALID_ARG_INDEX: cl_int = -49;

/// `CL_INVALID_ARG_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_ARG_SIZE>
pub const CL_INVALID_ARG_SIZE: cl_int = -51;

/// `CL_INVALID_ARG_VALUE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_ARG_VALUE>
pub const CL_INVALID_ARG_VALUE: cl_int = -50;

/// `CL_INVALID_BINARY`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_BINARY>
pub const CL_INVALID_BINARY: cl_int = -42;

/// `CL_INVALID_BUFFER_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_BUFFER_SIZE>
pub const CL_INVALID_BUFFER_SIZE: cl_int = -61;

/// `CL_INVALID_BUILD_OPTIONS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_BUILD_OPTIONS>
pub const CL_INVALID_BUILD_OPTIONS: cl_int = -43;

/// `CL_INVALID_COMMAND_BUFFER_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_COMMAND_BUFFER_KHR>
pub const CL_INVALID_COMMAND_BUFFER_KHR: cl_int = -1138;

/// `CL_INVALID_COMMAND_QUEUE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_COMMAND_QUEUE>
pub const CL_INVALID_COMMAND_QUEUE: cl_int = -36;

/// `CL_INVALID_COMPILER_OPTIONS`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_COMPILER_OPTIONS>
pub const CL_INVALID_COMPILER_OPTIONS: cl_int = -66;

/// `CL_INVALID_CONTEXT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_CONTEXT>
pub const CL_INVALID_CONTEXT: cl_int = -34;

/// `CL_INVALID_D3D10_DEVICE_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_D3D10_DEVICE_KHR>
pub const CL_INVALID_D3D10_DEVICE_KHR: cl_int = -1002;

/// `CL_INVALID_D3D10_RESOURCE_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_D3D10_RESOURCE_KHR>
pub const CL_INVALID_D3D10_RESOURCE_KHR: cl_int = -1003;

/// `CL_INVALID_D3D11_DEVICE_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_D3D11_DEVICE_KHR>
pub const CL_INVALID_D3D11_DEVICE_KHR: cl_int = -1006;

/// `CL_INVALID_D3D11_RESOURCE_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_D3D11_RESOURCE_KHR>
pub const CL_INVALID_D3D11_RESOURCE_KHR: cl_int = -1007;

/// `CL_INVALID_DEVICE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DEVICE>
pub const CL_INVALID_DEVICE: cl_int = -33;

/// `CL_INVALID_DEVICE_PARTITION_COUNT`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DEVICE_PARTITION_COUNT>
pub const CL_INVALID_DEVICE_PARTITION_COUNT: cl_int = -68;

/// `CL_INVALID_DEVICE_QUEUE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DEVICE_QUEUE>
pub const CL_INVALID_DEVICE_QUEUE: cl_int = -70;

/// `CL_INVALID_DEVICE_TYPE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DEVICE_TYPE>
pub const CL_INVALID_DEVICE_TYPE: cl_int = -31;

/// `CL_INVALID_DX9_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_INVALID_DX9_DEVICE_INTEL: cl_int = -1010;

/// `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DX9_MEDIA_ADAPTER_KHR>
pub const CL_INVALID_DX9_MEDIA_ADAPTER_KHR: cl_int = -1010;

/// `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DX9_MEDIA_SURFACE_KHR>
pub const CL_INVALID_DX9_MEDIA_SURFACE_KHR: cl_int = -1011;

/// `CL_INVALID_DX9_RESOURCE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_INVALID_DX9_RESOURCE_INTEL: cl_int = -1011;

/// `CL_INVALID_EGL_OBJECT_KHR`, from `cl_khr_egl_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_EGL_OBJECT_KHR>
pub const CL_INVALID_EGL_OBJECT_KHR: cl_int = -1093;

/// `CL_INVALID_EVENT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_EVENT>
pub const CL_INVALID_EVENT: cl_int = -58;

/// `CL_INVALID_EVENT_WAIT_LIST`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_EVENT_WAIT_LIST>
pub const CL_INVALID_EVENT_WAIT_LIST: cl_int = -57;

/// `CL_INVALID_GLOBAL_OFFSET`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_GLOBAL_OFFSET>
pub const CL_INVALID_GLOBAL_OFFSET: cl_int = -56;

/// `CL_INVALID_GLOBAL_WORK_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_GLOBAL_WORK_SIZE>
pub const CL_INVALID_GLOBAL_WORK_SIZE: cl_int = -63;

/// `CL_INVALID_GL_OBJECT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_GL_OBJECT>
pub const CL_INVALID_GL_OBJECT: cl_int = -60;

/// `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR>
pub const CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: cl_int = -1000;

/// `CL_INVALID_GRALLOC_OBJECT_IMG`, from `cl_img_use_gralloc_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_INVALID_GRALLOC_OBJECT_IMG: cl_int = 0x40D5;

/// `CL_INVALID_HOST_PTR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_HOST_PTR>
pub const CL_INVALID_HOST_PTR: cl_int = -37;

/// `CL_INVALID_IMAGE_DESCRIPTOR`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_IMAGE_DESCRIPTOR>
pub const CL_INVALID_IMAGE_DESCRIPTOR: cl_int = -65;

/// `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_IMAGE_FORMAT_DESCRIPTOR>
pub const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR: cl_int = -39;

/// `CL_INVALID_IMAGE_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_IMAGE_SIZE>
pub const CL_INVALID_IMAGE_SIZE: cl_int = -40;

/// `CL_INVALID_KERNEL`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_KERNEL>
pub const CL_INVALID_KERNEL: cl_int = -48;

/// `CL_INVALID_KERNEL_ARGS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_KERNEL_ARGS>
pub const CL_INVALID_KERNEL_ARGS: cl_int = -52;

/// `CL_INVALID_KERNEL_DEFINITION`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_KERNEL_DEFINITION>
pub const CL_INVALID_KERNEL_DEFINITION: cl_int = -47;

/// `CL_INVALID_KERNEL_NAME`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_KERNEL_NAME>
pub const CL_INVALID_KERNEL_NAME: cl_int = -46;

/// `CL_INVALID_LINKER_OPTIONS`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_LINKER_OPTIONS>
pub const CL_INVALID_LINKER_OPTIONS: cl_int = -67;

/// `CL_INVALID_MEM_OBJECT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_MEM_OBJECT>
pub const CL_INVALID_MEM_OBJECT: cl_int = -38;

/// `CL_INVALID_MIP_LEVEL`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_MIP_LEVEL>
pub const CL_INVALID_MIP_LEVEL: cl_int = -62;

/// `CL_INVALID_MUTABLE_COMMAND_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_MUTABLE_COMMAND_KHR>
pub const CL_INVALID_MUTABLE_COMMAND_KHR: cl_int = -1141;

/// `CL_INVALID_OPERATION`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_OPERATION>
pub const CL_INVALID_OPERATION: cl_int = -59;

/// `CL_INVALID_PARTITION_COUNT_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PARTITION_COUNT_EXT>
pub const CL_INVALID_PARTITION_COUNT_EXT: cl_int = -1058;

/// `CL_INVALID_PARTITION_NAME_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PARTITION_NAME_EXT>
pub const CL_INVALID_PARTITION_NAME_EXT: cl_int = -1059;

/// `CL_INVALID_PIPE_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PIPE_SIZE>
pub const CL_INVALID_PIPE_SIZE: cl_int = -69;

/// `CL_INVALID_PLATFORM`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PLATFORM>
pub const CL_INVALID_PLATFORM: cl_int = -32;

/// `CL_INVALID_PROGRAM`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PROGRAM>
pub const CL_INVALID_PROGRAM: cl_int = -44;

/// `CL_INVALID_PROGRAM_EXECUTABLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PROGRAM_EXECUTABLE>
pub const CL_INVALID_PROGRAM_EXECUTABLE: cl_int = -45;

/// `CL_INVALID_PROPERTY`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PROPERTY>
pub const CL_INVALID_PROPERTY: cl_int = -64;

/// `CL_INVALID_QUEUE_PROPERTIES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_QUEUE_PROPERTIES>
pub const CL_INVALID_QUEUE_PROPERTIES: cl_int = -35;

/// `CL_INVALID_SAMPLER`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_SAMPLER>
pub const CL_INVALID_SAMPLER: cl_int = -41;

/// `CL_INVALID_SEMAPHORE_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_SEMAPHORE_KHR>
pub const CL_INVALID_SEMAPHORE_KHR: cl_int = -1142;

/// `CL_INVALID_SPEC_ID`, from OpenCL 2.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_SPEC_ID>
pub const CL_INVALID_SPEC_ID: cl_int = -71;

/// `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_SYNC_POINT_WAIT_LIST_KHR>
pub const CL_INVALID_SYNC_POINT_WAIT_LIST_KHR: cl_int = -1139;

/// `CL_INVALID_VALUE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_VALUE>
pub const CL_INVALID_VALUE: cl_int = -30;

/// `CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL: cl_int = -1098;

/// `CL_INVALID_VA_API_MEDIA_SURFACE_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_INVALID_VA_API_MEDIA_SURFACE_INTEL: cl_int = -1099;

/// `CL_INVALID_WORK_DIMENSION`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_WORK_DIMENSION>
pub const CL_INVALID_WORK_DIMENSION: cl_int = -53;

/// `CL_INVALID_WORK_GROUP_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_WORK_GROUP_SIZE>
pub const CL_INVALID_WORK_GROUP_SIZE: cl_int = -54;

/// `CL_INVALID_WORK_ITEM_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_WORK_ITEM_SIZE>
pub const CL_INVALID_WORK_ITEM_SIZE: cl_int = -55;

/// `CL_KERNEL_ALLOCATIONS_INFO_INTEL`, from `cl_intel_kernel_allocations_info`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_ALLOCATIONS_INFO_INTEL: cl_kernel_work_group_info = 0x425A;

/// `CL_KERNEL_ARG_ACCESS_NONE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_NONE>
pub const CL_KERNEL_ARG_ACCESS_NONE: cl_kernel_arg_access_qualifier = 0x11A3;

/// `CL_KERNEL_ARG_ACCESS_QUALIFIER`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_QUALIFIER>
pub const CL_KERNEL_ARG_ACCESS_QUALIFIER: cl_kernel_arg_info = 0x1197;

/// `CL_KERNEL_ARG_ACCESS_READ_ONLY`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_READ_ONLY>
pub const CL_KERNEL_ARG_ACCESS_READ_ONLY: cl_kernel_arg_access_qualifier = 0x11A0;

/// `CL_KERNEL_ARG_ACCESS_READ_WRITE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_READ_WRITE>
pub const CL_KERNEL_ARG_ACCESS_READ_WRITE: cl_kernel_arg_access_qualifier = 0x11A2;

/// `CL_KERNEL_ARG_ACCESS_WRITE_ONLY`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ACCESS_WRITE_ONLY>
pub const CL_KERNEL_ARG_ACCESS_WRITE_ONLY: cl_kernel_arg_access_qualifier = 0x11A1;

/// `CL_KERNEL_ARG_ADDRESS_CONSTANT`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_CONSTANT>
pub const CL_KERNEL_ARG_ADDRESS_CONSTANT: cl_kernel_arg_address_qualifier = 0x119D;

/// `CL_KERNEL_ARG_ADDRESS_GLOBAL`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_GLOBAL>
pub const CL_KERNEL_ARG_ADDRESS_GLOBAL: cl_kernel_arg_address_qualifier = 0x119B;

/// `CL_KERNEL_ARG_ADDRESS_LOCAL`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_LOCAL>
pub const CL_KERNEL_ARG_ADDRESS_LOCAL: cl_kernel_arg_address_qualifier = 0x119C;

/// `CL_KERNEL_ARG_ADDRESS_PRIVATE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_PRIVATE>
pub const CL_KERNEL_ARG_ADDRESS_PRIVATE: cl_kernel_arg_address_qualifier = 0x119E;

/// `CL_KERNEL_ARG_ADDRESS_QUALIFIER`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_ADDRESS_QUALIFIER>
pub const CL_KERNEL_ARG_ADDRESS_QUALIFIER: cl_kernel_arg_info = 0x1196;

/// `CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL: cl_kernel_arg_info = 0x4210;

/// `CL_KERNEL_ARG_INFO_NOT_AVAILABLE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_INFO_NOT_AVAILABLE>
pub const CL_KERNEL_ARG_INFO_NOT_AVAILABLE: cl_int = -19;

/// `CL_KERNEL_ARG_NAME`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_NAME>
pub const CL_KERNEL_ARG_NAME: cl_kernel_arg_info = 0x119A;

/// `CL_KERNEL_ARG_TYPE_CONST`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_CONST>
pub const CL_KERNEL_ARG_TYPE_CONST: cl_kernel_arg_type_qualifier = 1;

/// `CL_KERNEL_ARG_TYPE_NAME`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_NAME>
pub const CL_KERNEL_ARG_TYPE_NAME: cl_kernel_arg_info = 0x1198;

/// `CL_KERNEL_ARG_TYPE_NONE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_NONE>
pub const CL_KERNEL_ARG_TYPE_NONE: cl_kernel_arg_type_qualifier = 0;

/// `CL_KERNEL_ARG_TYPE_PIPE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_PIPE>
pub const CL_KERNEL_ARG_TYPE_PIPE: cl_kernel_arg_type_qualifier = 8;

/// `CL_KERNEL_ARG_TYPE_QUALIFIER`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_QUALIFIER>
pub const CL_KERNEL_ARG_TYPE_QUALIFIER: cl_kernel_arg_info = 0x1199;

/// `CL_KERNEL_ARG_TYPE_RESTRICT`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_RESTRICT>
pub const CL_KERNEL_ARG_TYPE_RESTRICT: cl_kernel_arg_type_qualifier = 2;

/// `CL_KERNEL_ARG_TYPE_VOLATILE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_TYPE_VOLATILE>
pub const CL_KERNEL_ARG_TYPE_VOLATILE: cl_kernel_arg_type_qualifier = 4;

/// `CL_KERNEL_ATTRIBUTES`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ATTRIBUTES>
pub const CL_KERNEL_ATTRIBUTES: cl_kernel_info = 0x1195;

/// `CL_KERNEL_COMPILE_NUM_SUB_GROUPS`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_COMPILE_NUM_SUB_GROUPS>
pub const CL_KERNEL_COMPILE_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11BA;

/// `CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL`, from `cl_intel_required_subgroup_size`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: cl_kernel_sub_group_info = 0x410A;

/// `CL_KERNEL_COMPILE_WORK_GROUP_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_COMPILE_WORK_GROUP_SIZE>
pub const CL_KERNEL_COMPILE_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B1;

/// `CL_KERNEL_CONTEXT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_CONTEXT>
pub const CL_KERNEL_CONTEXT: cl_kernel_info = 0x1193;

/// `CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM: cl_kernel_exec_info = 0x41F1;

/// `CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT`, from `cl_ext_buffer_device_address`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT>
pub const CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT: cl_kernel_exec_info = 0x5002;

/// `CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL: cl_kernel_exec_info = 0x4201;

/// `CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL: cl_kernel_exec_info = 0x4200;

/// `CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL: cl_kernel_exec_info = 0x4202;

/// `CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM>
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM: cl_kernel_exec_info = 0x11B7;

/// `CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM: cl_kernel_exec_info_arm = 0x40B9;

/// `CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR>
pub const CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR: cl_kernel_exec_info = 0x11BB;

/// `CL_KERNEL_EXEC_INFO_SVM_PTRS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_EXEC_INFO_SVM_PTRS>
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS: cl_kernel_exec_info = 0x11B6;

/// `CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM: cl_kernel_exec_info_arm = 0x40B8;

/// `CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL: cl_kernel_exec_info = 0x4203;

/// `CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM: cl_kernel_exec_info = 0x41E8;

/// `CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM: cl_kernel_exec_info = 0x41E5;

/// `CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_kernel_exec_info = 0x41E6;

/// `CL_KERNEL_FUNCTION_NAME`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_FUNCTION_NAME>
pub const CL_KERNEL_FUNCTION_NAME: cl_kernel_info = 0x1190;

/// `CL_KERNEL_GLOBAL_WORK_SIZE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_GLOBAL_WORK_SIZE>
pub const CL_KERNEL_GLOBAL_WORK_SIZE: cl_kernel_work_group_info = 0x11B5;

/// `CL_KERNEL_LOCAL_MEM_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_LOCAL_MEM_SIZE>
pub const CL_KERNEL_LOCAL_MEM_SIZE: cl_kernel_work_group_info = 0x11B2;

/// `CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT>
pub const CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: cl_kernel_sub_group_info = 0x11B8;

/// `CL_KERNEL_MAX_NUM_SUB_GROUPS`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_MAX_NUM_SUB_GROUPS>
pub const CL_KERNEL_MAX_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11B9;

/// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE>
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2033;

/// `CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR`, from `cl_khr_subgroups`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR>
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2033;

/// `CL_KERNEL_MAX_WARP_COUNT_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_MAX_WARP_COUNT_ARM: cl_kernel_info = 0x41E9;

/// `CL_KERNEL_NUM_ARGS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_NUM_ARGS>
pub const CL_KERNEL_NUM_ARGS: cl_kernel_info = 0x1191;

/// `CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>
pub const CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_kernel_work_group_info = 0x11B3;

/// `CL_KERNEL_PRIVATE_MEM_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_PRIVATE_MEM_SIZE>
pub const CL_KERNEL_PRIVATE_MEM_SIZE: cl_kernel_work_group_info = 0x11B4;

/// `CL_KERNEL_PROGRAM`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_PROGRAM>
pub const CL_KERNEL_PROGRAM: cl_kernel_info = 0x1194;

/// `CL_KERNEL_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_REFERENCE_COUNT>
pub const CL_KERNEL_REFERENCE_COUNT: cl_kernel_info = 0x1192;

/// `CL_KERNEL_SPILL_MEM_SIZE_INTEL`, from `cl_intel_required_subgroup_size`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_KERNEL_SPILL_MEM_SIZE_INTEL: cl_kernel_work_group_info = 0x4109;

/// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE>
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2034;

/// `CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR`, from `cl_khr_subgroups`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR>
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2034;

/// `CL_KERNEL_WORK_GROUP_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_WORK_GROUP_SIZE>
pub const CL_KERNEL_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B0;

/// `CL_KHRONOS_VENDOR_ID_CODEPLAY`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHRONOS_VENDOR_ID_CODEPLAY>
pub const CL_KHRONOS_VENDOR_ID_CODEPLAY: cl_khronos_vendor_id = 0x10004;

/// `CL_KHRONOS_VENDOR_ID_POCL`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KHRONOS_VENDOR_ID_POCL>
pub const CL_KHRONOS_VENDOR_ID_POCL: cl_khronos_vendor_id = 0x10006;

/// `CL_LAYER_API_VERSION`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_LAYER_API_VERSION: cl_layer_info = 0x4240;

/// `CL_LAYER_API_VERSION_100`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_LAYER_API_VERSION_100: cl_layer_api_version = 100;

/// `CL_LAYER_NAME`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_LAYER_NAME: cl_layer_info = 0x4241;

/// `CL_LAYER_PROPERTIES_LIST_END`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_LAYER_PROPERTIES_LIST_END: cl_layer_properties = 0;

/// `CL_LINKER_NOT_AVAILABLE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LINKER_NOT_AVAILABLE>
pub const CL_LINKER_NOT_AVAILABLE: cl_int = -16;

/// `CL_LINK_PROGRAM_FAILURE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LINK_PROGRAM_FAILURE>
pub const CL_LINK_PROGRAM_FAILURE: cl_int = -17;

/// `CL_LOCAL`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LOCAL>
pub const CL_LOCAL: cl_device_local_mem_type = 1;

/// `CL_LONG_MAX`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LONG_MAX>
pub const CL_LONG_MAX: cl_long = 0x7FFFFFFFFFFFFFFF;

/// `CL_LONG_MIN`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LONG_MIN>
pub const CL_LONG_MIN: i64 = -9223372036854775808;

/// `CL_LUID_SIZE`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LUID_SIZE>
pub const CL_LUID_SIZE: usize = 8;

/// `CL_LUID_SIZE_KHR`, from `cl_khr_device_uuid`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LUID_SIZE_KHR>
pub const CL_LUID_SIZE_KHR: usize = 8;

/// `CL_LUMINANCE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LUMINANCE>
pub const CL_LUMINANCE: cl_channel_order = 0x10B9;

/// `CL_MAP_FAILURE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAP_FAILURE>
pub const CL_MAP_FAILURE: cl_int = -12;

/// `CL_MAP_READ`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAP_READ>
pub const CL_MAP_READ: cl_map_flags = 1;

/// `CL_MAP_WRITE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAP_WRITE>
pub const CL_MAP_WRITE: cl_map_flags = 2;

/// `CL_MAP_WRITE_INVALIDATE_REGION`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAP_WRITE_INVALIDATE_REGION>
pub const CL_MAP_WRITE_INVALIDATE_REGION: cl_map_flags = 4;

/// `CL_MAXFLOAT`, from OpenCL 1.0 or OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAXFLOAT>
pub const CL_MAXFLOAT: f32 = 3.4028235e38;

/// `CL_MAX_SIZE_RESTRICTION_EXCEEDED`, from OpenCL 2.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAX_SIZE_RESTRICTION_EXCEEDED>
pub const CL_MAX_SIZE_RESTRICTION_EXCEEDED: cl_int = -72;

/// `CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL`, from `cl_intel_planar_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL: cl_mem_flags = 0x2000000;

/// `CL_MEM_ALLOC_BASE_PTR_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_BASE_PTR_INTEL: cl_mem_info_intel = 0x419B;

/// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`, from `cl_intel_mem_alloc_buffer_location`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_mem_properties_intel = 0x419E;

/// `CL_MEM_ALLOC_CPU_LOCAL_IMG`, from `cl_img_mem_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_CPU_LOCAL_IMG: cl_mem_alloc_flags_img = 8;

/// `CL_MEM_ALLOC_DEVICE_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_DEVICE_INTEL: cl_mem_info_intel = 0x419D;

/// `CL_MEM_ALLOC_FLAGS_IMG`, from `cl_img_mem_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_FLAGS_IMG: cl_mem_properties = 0x40D7;

/// `CL_MEM_ALLOC_FLAGS_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_FLAGS_INTEL: cl_mem_properties_intel = 0x4195;

/// `CL_MEM_ALLOC_GPU_CACHED_IMG`, from `cl_img_mem_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_GPU_CACHED_IMG: cl_mem_alloc_flags_img = 4;

/// `CL_MEM_ALLOC_GPU_LOCAL_IMG`, from `cl_img_mem_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_GPU_LOCAL_IMG: cl_mem_alloc_flags_img = 16;

/// `CL_MEM_ALLOC_GPU_PRIVATE_IMG`, from `cl_img_mem_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_GPU_PRIVATE_IMG: cl_mem_alloc_flags_img = 32;

/// `CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG`, from `cl_img_mem_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG: cl_mem_alloc_flags_img = 2;

/// `CL_MEM_ALLOC_HOST_PTR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_ALLOC_HOST_PTR>
pub const CL_MEM_ALLOC_HOST_PTR: cl_mem_flags = 16;

/// `CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL: cl_mem_alloc_flags_intel = 2;

/// `CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL: cl_mem_alloc_flags_intel = 4;

/// `CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG`, from `cl_img_mem_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG: cl_mem_alloc_flags_img = 1;

/// `CL_MEM_ALLOC_SIZE_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_SIZE_INTEL: cl_mem_info_intel = 0x419C;

/// `CL_MEM_ALLOC_TYPE_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_TYPE_INTEL: cl_mem_info_intel = 0x419A;

/// `CL_MEM_ALLOC_WRITE_COMBINED_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ALLOC_WRITE_COMBINED_INTEL: cl_mem_alloc_flags_intel = 1;

/// `CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM`, from `cl_qcom_android_native_buffer_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM: cl_uint = 0x40C6;

/// `CL_MEM_ASSOCIATED_MEMOBJECT`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_ASSOCIATED_MEMOBJECT>
pub const CL_MEM_ASSOCIATED_MEMOBJECT: cl_mem_info = 0x1107;

/// `CL_MEM_CHANNEL_INTEL`, from `cl_intel_mem_channel_property`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_CHANNEL_INTEL: cl_mem_properties_intel = 0x4213;

/// `CL_MEM_CONTEXT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_CONTEXT>
pub const CL_MEM_CONTEXT: cl_mem_info = 0x1106;

/// `CL_MEM_COPY_HOST_PTR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_COPY_HOST_PTR>
pub const CL_MEM_COPY_HOST_PTR: cl_mem_flags = 32;

/// `CL_MEM_COPY_OVERLAP`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_COPY_OVERLAP>
pub const CL_MEM_COPY_OVERLAP: cl_int = -8;

/// `CL_MEM_D3D10_RESOURCE_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_D3D10_RESOURCE_KHR>
pub const CL_MEM_D3D10_RESOURCE_KHR: cl_mem_info = 0x4015;

/// `CL_MEM_D3D11_RESOURCE_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_D3D11_RESOURCE_KHR>
pub const CL_MEM_D3D11_RESOURCE_KHR: cl_mem_info = 0x401E;

/// `CL_MEM_DEVICE_ADDRESS_EXT`, from `cl_ext_buffer_device_address`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_ADDRESS_EXT>
pub const CL_MEM_DEVICE_ADDRESS_EXT: cl_mem_info = 0x5001;

/// `CL_MEM_DEVICE_HANDLE_LIST_END_KHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_HANDLE_LIST_END_KHR>
pub const CL_MEM_DEVICE_HANDLE_LIST_END_KHR: cl_mem_properties = 0;

/// `CL_MEM_DEVICE_HANDLE_LIST_KHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_HANDLE_LIST_KHR>
pub const CL_MEM_DEVICE_HANDLE_LIST_KHR: cl_mem_properties = 0x2051;

/// `CL_MEM_DEVICE_ID_INTEL`, from `cl_intel_create_mem_object_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_DEVICE_ID_INTEL: cl_mem_properties = 0x4219;

/// `CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT`, from `cl_ext_buffer_device_address`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT>
pub const CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT: cl_mem_properties = 0x5000;

/// `CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR>
pub const CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR: cl_mem_info = 0x2028;

/// `CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR>
pub const CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR: cl_mem_info = 0x2029;

/// `CL_MEM_DX9_RESOURCE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_DX9_RESOURCE_INTEL: cl_mem_info = 0x4027;

/// `CL_MEM_DX9_SHARED_HANDLE_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_DX9_SHARED_HANDLE_INTEL: cl_mem_info = 0x4074;

/// `CL_MEM_EXT_HOST_PTR_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_EXT_HOST_PTR_QCOM: cl_mem_flags = 0x20000000;

/// `CL_MEM_FLAGS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_FLAGS>
pub const CL_MEM_FLAGS: cl_mem_info = 0x1101;

/// `CL_MEM_FORCE_HOST_MEMORY_INTEL`, from `cl_intel_mem_force_host_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_FORCE_HOST_MEMORY_INTEL: cl_mem_flags = 0x100000;

/// `CL_MEM_HOST_IOCOHERENT_QCOM`, from `cl_qcom_ext_host_ptr_iocoherent`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_HOST_IOCOHERENT_QCOM: cl_uint = 0x40A9;

/// `CL_MEM_HOST_NO_ACCESS`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_NO_ACCESS>
pub const CL_MEM_HOST_NO_ACCESS: cl_mem_flags = 0x200;

/// `CL_MEM_HOST_PTR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_PTR>
pub const CL_MEM_HOST_PTR: cl_mem_info = 0x1103;

/// `CL_MEM_HOST_READ_ONLY`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_READ_ONLY>
pub const CL_MEM_HOST_READ_ONLY: cl_mem_flags = 0x100;

/// `CL_MEM_HOST_UNCACHED_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_HOST_UNCACHED_QCOM: cl_uint = 0x40A4;

/// `CL_MEM_HOST_WRITEBACK_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_HOST_WRITEBACK_QCOM: cl_uint = 0x40A5;

/// `CL_MEM_HOST_WRITETHROUGH_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_HOST_WRITETHROUGH_QCOM: cl_uint = 0x40A6;

/// `CL_MEM_HOST_WRITE_COMBINING_QCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_HOST_WRITE_COMBINING_QCOM: cl_uint = 0x40A7;

/// `CL_MEM_HOST_WRITE_ONLY`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_WRITE_ONLY>
pub const CL_MEM_HOST_WRITE_ONLY: cl_mem_flags = 128;

/// `CL_MEM_IMMUTABLE_EXT`, from `cl_ext_immutable_memory_objects`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_IMMUTABLE_EXT>
pub const CL_MEM_IMMUTABLE_EXT: cl_mem_flags = 64;

/// `CL_MEM_ION_HOST_PTR_QCOM`, from `cl_qcom_ion_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_ION_HOST_PTR_QCOM: cl_uint = 0x40A8;

/// `CL_MEM_KERNEL_READ_AND_WRITE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_KERNEL_READ_AND_WRITE>
pub const CL_MEM_KERNEL_READ_AND_WRITE: cl_mem_flags = 0x1000;

/// `CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL`, from `cl_intel_create_mem_object_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL: cl_mem_properties = 0x4218;

/// `CL_MEM_MAP_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_MAP_COUNT>
pub const CL_MEM_MAP_COUNT: cl_mem_info = 0x1104;

/// `CL_MEM_NO_ACCESS_INTEL`, from `cl_intel_planar_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_NO_ACCESS_INTEL: cl_mem_flags = 0x1000000;

/// `CL_MEM_OBJECT_ALLOCATION_FAILURE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_ALLOCATION_FAILURE>
pub const CL_MEM_OBJECT_ALLOCATION_FAILURE: cl_int = -4;

/// `CL_MEM_OBJECT_BUFFER`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_BUFFER>
pub const CL_MEM_OBJECT_BUFFER: cl_mem_object_type = 0x10F0;

/// `CL_MEM_OBJECT_IMAGE1D`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE1D>
pub const CL_MEM_OBJECT_IMAGE1D: cl_mem_object_type = 0x10F4;

/// `CL_MEM_OBJECT_IMAGE1D_ARRAY`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE1D_ARRAY>
pub const CL_MEM_OBJECT_IMAGE1D_ARRAY: cl_mem_object_type = 0x10F5;

/// `CL_MEM_OBJECT_IMAGE1D_BUFFER`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE1D_BUFFER>
pub const CL_MEM_OBJECT_IMAGE1D_BUFFER: cl_mem_object_type = 0x10F6;

/// `CL_MEM_OBJECT_IMAGE2D`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE2D>
pub const CL_MEM_OBJECT_IMAGE2D: cl_mem_object_type = 0x10F1;

/// `CL_MEM_OBJECT_IMAGE2D_ARRAY`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE2D_ARRAY>
pub const CL_MEM_OBJECT_IMAGE2D_ARRAY: cl_mem_object_type = 0x10F3;

/// `CL_MEM_OBJECT_IMAGE3D`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_IMAGE3D>
pub const CL_MEM_OBJECT_IMAGE3D: cl_mem_object_type = 0x10F2;

/// `CL_MEM_OBJECT_PIPE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_PIPE>
pub const CL_MEM_OBJECT_PIPE: cl_mem_object_type = 0x10F7;

/// `CL_MEM_OFFSET`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OFFSET>
pub const CL_MEM_OFFSET: cl_mem_info = 0x1108;

/// `CL_MEM_PROPERTIES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_PROPERTIES>
pub const CL_MEM_PROPERTIES: cl_mem_info = 0x110A;

/// `CL_MEM_PROTECTED_ALLOC_ARM`, from `cl_arm_protected_memory_allocation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_PROTECTED_ALLOC_ARM: cl_mem_flags = 0x1000000000;

/// `CL_MEM_READ_ONLY`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_READ_ONLY>
pub const CL_MEM_READ_ONLY: cl_mem_flags = 4;

/// `CL_MEM_READ_WRITE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_READ_WRITE>
pub const CL_MEM_READ_WRITE: cl_mem_flags = 1;

/// `CL_MEM_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_REFERENCE_COUNT>
pub const CL_MEM_REFERENCE_COUNT: cl_mem_info = 0x1105;

/// `CL_MEM_RESERVED0_ARM`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_RESERVED0_ARM: cl_bitfield = 0x100000000;

/// `CL_MEM_RESERVED0_QCOM`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_RESERVED0_QCOM: cl_bitfield = 0x2000000000;

/// `CL_MEM_RESERVED1_ARM`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_RESERVED1_ARM: cl_bitfield = 0x200000000;

/// `CL_MEM_RESERVED1_QCOM`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_RESERVED1_QCOM: cl_bitfield = 0x4000000000;

/// `CL_MEM_RESERVED21_INTEL`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_RESERVED21_INTEL: cl_bitfield = 0x200000;

/// `CL_MEM_RESERVED22_INTEL`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_RESERVED22_INTEL: cl_bitfield = 0x400000;

/// `CL_MEM_RESERVED2_ARM`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_RESERVED2_ARM: cl_bitfield = 0x400000000;

/// `CL_MEM_RESERVED2_QCOM`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_RESERVED2_QCOM: cl_bitfield = 0x8000000000;

/// `CL_MEM_RESERVED3_ARM`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_RESERVED3_ARM: cl_bitfield = 0x800000000;

/// `CL_MEM_RESERVED3_QCOM`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_RESERVED3_QCOM: cl_bitfield = 0x10000000000;

/// `CL_MEM_SIZE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_SIZE>
pub const CL_MEM_SIZE: cl_mem_info = 0x1102;

/// `CL_MEM_SVM_ATOMICS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_SVM_ATOMICS>
pub const CL_MEM_SVM_ATOMICS: cl_svm_mem_flags = 0x800;

/// `CL_MEM_SVM_ATOMICS_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_SVM_ATOMICS_ARM: cl_svm_mem_flags_arm = 0x800;

/// `CL_MEM_SVM_FINE_GRAIN_BUFFER`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_SVM_FINE_GRAIN_BUFFER>
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER: cl_svm_mem_flags = 0x400;

/// `CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM: cl_svm_mem_flags_arm = 0x400;

/// `CL_MEM_TYPE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_TYPE>
pub const CL_MEM_TYPE: cl_mem_info = 0x1100;

/// `CL_MEM_TYPE_DEVICE_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_TYPE_DEVICE_INTEL: cl_unified_shared_memory_type_intel = 0x4198;

/// `CL_MEM_TYPE_HOST_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_TYPE_HOST_INTEL: cl_unified_shared_memory_type_intel = 0x4197;

/// `CL_MEM_TYPE_SHARED_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_TYPE_SHARED_INTEL: cl_unified_shared_memory_type_intel = 0x4199;

/// `CL_MEM_TYPE_UNKNOWN_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_TYPE_UNKNOWN_INTEL: cl_unified_shared_memory_type_intel = 0x4196;

/// `CL_MEM_USES_SVM_POINTER`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_USES_SVM_POINTER>
pub const CL_MEM_USES_SVM_POINTER: cl_mem_info = 0x1109;

/// `CL_MEM_USES_SVM_POINTER_ARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_USES_SVM_POINTER_ARM: cl_mem_info = 0x40B7;

/// `CL_MEM_USE_CACHED_CPU_MEMORY_IMG`, from `cl_img_cached_allocations`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_USE_CACHED_CPU_MEMORY_IMG: cl_mem_flags = 0x8000000;

/// `CL_MEM_USE_GRALLOC_PTR_IMG`, from `cl_img_use_gralloc_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_USE_GRALLOC_PTR_IMG: cl_mem_flags = 0x10000000;

/// `CL_MEM_USE_HOST_PTR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_USE_HOST_PTR>
pub const CL_MEM_USE_HOST_PTR: cl_mem_flags = 8;

/// `CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG`, from `cl_img_cached_allocations`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG: cl_mem_flags = 0x4000000;

/// `CL_MEM_VA_API_MEDIA_SURFACE_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MEM_VA_API_MEDIA_SURFACE_INTEL: cl_mem_info = 0x4098;

/// `CL_MEM_WRITE_ONLY`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_WRITE_ONLY>
pub const CL_MEM_WRITE_ONLY: cl_mem_flags = 2;

/// `CL_ME_BACKWARD_INPUT_MODE_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_BACKWARD_INPUT_MODE_INTEL: cl_uint = 2;

/// `CL_ME_BIDIRECTION_INPUT_MODE_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_BIDIRECTION_INPUT_MODE_INTEL: cl_uint = 3;

/// `CL_ME_BIDIR_WEIGHT_HALF_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 32;

/// `CL_ME_BIDIR_WEIGHT_QUARTER_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 16;

/// `CL_ME_BIDIR_WEIGHT_THIRD_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 21;

/// `CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 48;

/// `CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 43;

/// `CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 1;

/// `CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0;

/// `CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 1;

/// `CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 3;

/// `CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 2;

/// `CL_ME_COST_PENALTY_HIGH_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_COST_PENALTY_HIGH_INTEL: cl_uint = 3;

/// `CL_ME_COST_PENALTY_LOW_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_COST_PENALTY_LOW_INTEL: cl_uint = 1;

/// `CL_ME_COST_PENALTY_NONE_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_COST_PENALTY_NONE_INTEL: cl_uint = 0;

/// `CL_ME_COST_PENALTY_NORMAL_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_COST_PENALTY_NORMAL_INTEL: cl_uint = 2;

/// `CL_ME_COST_PRECISION_DPEL_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 3;

/// `CL_ME_COST_PRECISION_HPEL_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 1;

/// `CL_ME_COST_PRECISION_PEL_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_COST_PRECISION_PEL_INTEL: cl_uint = 2;

/// `CL_ME_COST_PRECISION_QPEL_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0;

/// `CL_ME_FORWARD_INPUT_MODE_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_FORWARD_INPUT_MODE_INTEL: cl_uint = 1;

/// `CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 2;

/// `CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 2;

/// `CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 3;

/// `CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 4;

/// `CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 6;

/// `CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 1;

/// `CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 8;

/// `CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 4;

/// `CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0;

/// `CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 7;

/// `CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 5;

/// `CL_ME_MB_TYPE_16x16_INTEL`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_MB_TYPE_16x16_INTEL: cl_uint = 0;

/// `CL_ME_MB_TYPE_4x4_INTEL`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_MB_TYPE_4x4_INTEL: cl_uint = 2;

/// `CL_ME_MB_TYPE_8x8_INTEL`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_MB_TYPE_8x8_INTEL: cl_uint = 1;

/// `CL_ME_SAD_ADJUST_MODE_HAAR_INTEL`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 1;

/// `CL_ME_SAD_ADJUST_MODE_NONE_INTEL`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0;

/// `CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL: cl_uint = 5;

/// `CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL: cl_uint = 0;

/// `CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL: cl_uint = 1;

/// `CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL: cl_uint = 0;

/// `CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL: cl_uint = 4;

/// `CL_ME_SUBPIXEL_MODE_HPEL_INTEL`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 1;

/// `CL_ME_SUBPIXEL_MODE_INTEGER_INTEL`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0;

/// `CL_ME_SUBPIXEL_MODE_QPEL_INTEL`, from `cl_intel_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 2;

/// `CL_ME_VERSION_ADVANCED_VER_1_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_VERSION_ADVANCED_VER_1_INTEL: cl_uint = 1;

/// `CL_ME_VERSION_ADVANCED_VER_2_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_VERSION_ADVANCED_VER_2_INTEL: cl_uint = 2;

/// `CL_ME_VERSION_LEGACY_INTEL`, from `cl_intel_advanced_motion_estimation`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_ME_VERSION_LEGACY_INTEL: cl_uint = 0;

/// `CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED>
pub const CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED: cl_mem_migration_flags = 2;

/// `CL_MIGRATE_MEM_OBJECT_HOST`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MIGRATE_MEM_OBJECT_HOST>
pub const CL_MIGRATE_MEM_OBJECT_HOST: cl_mem_migration_flags = 1;

/// `CL_MIGRATE_MEM_OBJECT_HOST_EXT`, from `cl_ext_migrate_memobject`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MIGRATE_MEM_OBJECT_HOST_EXT>
pub const CL_MIGRATE_MEM_OBJECT_HOST_EXT: cl_mem_migration_flags_ext = 1;

/// `CL_MIPMAP_FILTER_ANY_IMG`, from `cl_img_generate_mipmap`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MIPMAP_FILTER_ANY_IMG: cl_mipmap_filter_mode_img = 0;

/// `CL_MIPMAP_FILTER_BOX_IMG`, from `cl_img_generate_mipmap`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_MIPMAP_FILTER_BOX_IMG: cl_mipmap_filter_mode_img = 1;

/// `CL_MISALIGNED_SUB_BUFFER_OFFSET`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MISALIGNED_SUB_BUFFER_OFFSET>
pub const CL_MISALIGNED_SUB_BUFFER_OFFSET: cl_int = -13;

/// `CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR>
pub const CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR: cl_mutable_command_info_khr = 0x12A1;

/// `CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR>
pub const CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR: cl_mutable_command_info_khr = 0x12A0;

/// `CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR>
pub const CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR: cl_mutable_command_info_khr = 0x12AD;

/// `CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR>
pub const CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR: cl_mutable_command_info_khr = 0x12A2;

/// `CL_MUTABLE_DISPATCH_ARGUMENTS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_ARGUMENTS_KHR>
pub const CL_MUTABLE_DISPATCH_ARGUMENTS_KHR: cl_mutable_dispatch_fields_khr = 8;

/// `CL_MUTABLE_DISPATCH_ASSERTS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_ASSERTS_KHR>
pub const CL_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_properties_khr = 0x12B8;

/// `CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR>
pub const CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR: cl_mutable_dispatch_asserts_khr = 1;

/// `CL_MUTABLE_DISPATCH_DIMENSIONS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_DIMENSIONS_KHR>
pub const CL_MUTABLE_DISPATCH_DIMENSIONS_KHR: cl_mutable_command_info_khr = 0x12A4;

/// `CL_MUTABLE_DISPATCH_EXEC_INFO_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_EXEC_INFO_KHR>
pub const CL_MUTABLE_DISPATCH_EXEC_INFO_KHR: cl_mutable_dispatch_fields_khr = 16;

/// `CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR>
pub const CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR: cl_mutable_dispatch_fields_khr = 1;

/// `CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR>
pub const CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 2;

/// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR>
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR: cl_mutable_command_info_khr = 0x12A5;

/// `CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR>
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A6;

/// `CL_MUTABLE_DISPATCH_KERNEL_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_KERNEL_KHR>
pub const CL_MUTABLE_DISPATCH_KERNEL_KHR: cl_mutable_command_info_khr = 0x12A3;

/// `CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR>
pub const CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 4;

/// `CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR>
pub const CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A7;

/// `CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR>
pub const CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR: cl_command_properties_khr = 0x12B1;

/// `CL_M_1_PI`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_1_PI>
pub const CL_M_1_PI: f64 = 0.3183098861837907;

/// `CL_M_1_PI_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_1_PI_F>
pub const CL_M_1_PI_F: f32 = 0.31830987;

/// `CL_M_2_PI`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_2_PI>
pub const CL_M_2_PI: f64 = 0.6366197723675814;

/// `CL_M_2_PI_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_2_PI_F>
pub const CL_M_2_PI_F: f32 = 0.63661975;

/// `CL_M_2_SQRTPI`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_2_SQRTPI>
pub const CL_M_2_SQRTPI: f64 = 1.1283791670955126;

/// `CL_M_2_SQRTPI_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_2_SQRTPI_F>
pub const CL_M_2_SQRTPI_F: f32 = 1.1283792;

/// `CL_M_E`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_E>
pub const CL_M_E: f64 = 2.718281828459045;

/// `CL_M_E_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_E_F>
pub const CL_M_E_F: f32 = 2.7182817;

/// `CL_M_LN10`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_LN10>
pub const CL_M_LN10: f64 = 2.302585092994046;

/// `CL_M_LN10_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_LN10_F>
pub const CL_M_LN10_F: f32 = 2.3025851;

/// `CL_M_LN2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_LN2>
pub const CL_M_LN2: f64 = 0.6931471805599453;

/// `CL_M_LN2_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_LN2_F>
pub const CL_M_LN2_F: f32 = 0.6931472;

/// `CL_M_LOG10E`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_LOG10E>
pub const CL_M_LOG10E: f64 = 0.4342944819032518;

/// `CL_M_LOG10E_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_LOG10E_F>
pub const CL_M_LOG10E_F: f32 = 0.4342945;

/// `CL_M_LOG2E`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_LOG2E>
pub const CL_M_LOG2E: f64 = 1.4426950408889634;

/// `CL_M_LOG2E_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_LOG2E_F>
pub const CL_M_LOG2E_F: f32 = 1.442695;

/// `CL_M_PI`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_PI>
pub const CL_M_PI: f64 = 3.141592653589793;

/// `CL_M_PI_2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_PI_2>
pub const CL_M_PI_2: f64 = 1.5707963267948966;

/// `CL_M_PI_2_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_PI_2_F>
pub const CL_M_PI_2_F: f32 = 1.5707964;

/// `CL_M_PI_4`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_PI_4>
pub const CL_M_PI_4: f64 = 0.7853981633974483;

/// `CL_M_PI_4_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_PI_4_F>
pub const CL_M_PI_4_F: f32 = 0.7853982;

/// `CL_M_PI_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_PI_F>
pub const CL_M_PI_F: f32 = 3.1415927;

/// `CL_M_SQRT1_2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_SQRT1_2>
pub const CL_M_SQRT1_2: f64 = 0.7071067811865476;

/// `CL_M_SQRT1_2_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_SQRT1_2_F>
pub const CL_M_SQRT1_2_F: f32 = 0.70710677;

/// `CL_M_SQRT2`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_SQRT2>
pub const CL_M_SQRT2: f64 = 1.4142135623730951;

/// `CL_M_SQRT2_F`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_M_SQRT2_F>
pub const CL_M_SQRT2_F: f32 = 1.4142135;

/// `CL_NAME_VERSION_MAX_NAME_SIZE`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_NAME_VERSION_MAX_NAME_SIZE>
pub const CL_NAME_VERSION_MAX_NAME_SIZE: usize = 64;

/// `CL_NAME_VERSION_MAX_NAME_SIZE_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_NAME_VERSION_MAX_NAME_SIZE_KHR>
pub const CL_NAME_VERSION_MAX_NAME_SIZE_KHR: usize = 64;

/// `CL_NAN`, from OpenCL 1.0 or OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_NAN>
pub const CL_NAN: f32 = f32::NAN;

/// `CL_NONE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_NONE>
pub const CL_NONE: cl_device_mem_cache_type = 0;

/// `CL_NON_BLOCKING`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_NON_BLOCKING>
pub const CL_NON_BLOCKING: cl_bool = 0;

/// `CL_NV12_INTEL`, from `cl_intel_planar_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_NV12_INTEL: cl_channel_order = 0x410E;

/// `CL_NV21`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_NV21: cl_channel_order = 0x40D0;

/// `CL_NV21_IMG`, from `cl_img_yuv_image`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_NV21_IMG: cl_channel_order = 0x40D0;

/// `CL_OUT_OF_HOST_MEMORY`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_OUT_OF_HOST_MEMORY>
pub const CL_OUT_OF_HOST_MEMORY: cl_int = -6;

/// `CL_OUT_OF_RESOURCES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_OUT_OF_RESOURCES>
pub const CL_OUT_OF_RESOURCES: cl_int = -5;

/// `CL_PAGE_FAULT_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PAGE_FAULT_IMG: cl_int = -1127;

/// `CL_PARTITION_BY_COUNTS_LIST_END_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PARTITION_BY_COUNTS_LIST_END_EXT>
pub const CL_PARTITION_BY_COUNTS_LIST_END_EXT: cl_device_partition_property_ext = 0;

/// `CL_PARTITION_BY_NAMES_LIST_END_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PARTITION_BY_NAMES_LIST_END_EXT>
pub const CL_PARTITION_BY_NAMES_LIST_END_EXT: cl_device_partition_property_ext = 0xFFFFFFFFFFFFFFFF;

/// `CL_PARTITION_BY_NAMES_LIST_END_INTEL`, from `cl_intel_device_partition_by_names`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PARTITION_BY_NAMES_LIST_END_INTEL: cl_device_partition_property = -1;

/// `CL_PERF_HINT_HIGH_QCOM`, from `cl_qcom_perf_hint`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PERF_HINT_HIGH_QCOM: cl_perf_hint_qcom = 0x40C3;

/// `CL_PERF_HINT_LOW_QCOM`, from `cl_qcom_perf_hint`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PERF_HINT_LOW_QCOM: cl_perf_hint_qcom = 0x40C5;

/// `CL_PERF_HINT_NORMAL_QCOM`, from `cl_qcom_perf_hint`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PERF_HINT_NORMAL_QCOM: cl_perf_hint_qcom = 0x40C4;

/// `CL_PIPE_EMPTY_INTEL`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PIPE_EMPTY_INTEL: cl_int = -1107;

/// `CL_PIPE_FULL_INTEL`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PIPE_FULL_INTEL: cl_int = -1106;

/// `CL_PIPE_MAX_PACKETS`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PIPE_MAX_PACKETS>
pub const CL_PIPE_MAX_PACKETS: cl_pipe_info = 0x1121;

/// `CL_PIPE_PACKET_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PIPE_PACKET_SIZE>
pub const CL_PIPE_PACKET_SIZE: cl_pipe_info = 0x1120;

/// `CL_PIPE_PROPERTIES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PIPE_PROPERTIES>
pub const CL_PIPE_PROPERTIES: cl_pipe_info = 0x1122;

/// `CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR>
pub const CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: cl_platform_info = 0x908;

/// `CL_PLATFORM_EXTENSIONS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS>
pub const CL_PLATFORM_EXTENSIONS: cl_platform_info = 0x904;

/// `CL_PLATFORM_EXTENSIONS_WITH_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS_WITH_VERSION>
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION: cl_platform_info = 0x907;

/// `CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR>
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR: cl_platform_info = 0x907;

/// `CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR>
pub const CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2044;

/// `CL_PLATFORM_HOST_TIMER_RESOLUTION`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_HOST_TIMER_RESOLUTION>
pub const CL_PLATFORM_HOST_TIMER_RESOLUTION: cl_platform_info = 0x905;

/// `CL_PLATFORM_ICD_SUFFIX_KHR`, from `cl_khr_icd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_ICD_SUFFIX_KHR>
pub const CL_PLATFORM_ICD_SUFFIX_KHR: cl_platform_info = 0x920;

/// `CL_PLATFORM_NAME`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NAME>
pub const CL_PLATFORM_NAME: cl_platform_info = 0x902;

/// `CL_PLATFORM_NOT_FOUND_KHR`, from `cl_khr_icd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NOT_FOUND_KHR>
pub const CL_PLATFORM_NOT_FOUND_KHR: cl_int = -1001;

/// `CL_PLATFORM_NUMERIC_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NUMERIC_VERSION>
pub const CL_PLATFORM_NUMERIC_VERSION: cl_platform_info = 0x906;

/// `CL_PLATFORM_NUMERIC_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NUMERIC_VERSION_KHR>
pub const CL_PLATFORM_NUMERIC_VERSION_KHR: cl_platform_info = 0x906;

/// `CL_PLATFORM_PROFILE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_PROFILE>
pub const CL_PLATFORM_PROFILE: cl_platform_info = 0x900;

/// `CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
pub const CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2038;

/// `CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR>
pub const CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2037;

/// `CL_PLATFORM_SEMAPHORE_TYPES_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SEMAPHORE_TYPES_KHR>
pub const CL_PLATFORM_SEMAPHORE_TYPES_KHR: cl_platform_info = 0x2036;

/// `CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR>
pub const CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR: cl_platform_info = 0x909;

/// `CL_PLATFORM_UNLOADABLE_KHR`, from `cl_khr_icd_unloadable`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_UNLOADABLE_KHR>
pub const CL_PLATFORM_UNLOADABLE_KHR: cl_platform_info = 0x921;

/// `CL_PLATFORM_VENDOR`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_VENDOR>
pub const CL_PLATFORM_VENDOR: cl_platform_info = 0x903;

/// `CL_PLATFORM_VERSION`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_VERSION>
pub const CL_PLATFORM_VERSION: cl_platform_info = 0x901;

/// `CL_PREFERRED_DEVICES_FOR_D3D10_KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PREFERRED_DEVICES_FOR_D3D10_KHR>
pub const CL_PREFERRED_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4012;

/// `CL_PREFERRED_DEVICES_FOR_D3D11_KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PREFERRED_DEVICES_FOR_D3D11_KHR>
pub const CL_PREFERRED_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401B;

/// `CL_PREFERRED_DEVICES_FOR_DX9_INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PREFERRED_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4024;

/// `CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR>
pub const CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2023;

/// `CL_PREFERRED_DEVICES_FOR_VA_API_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PREFERRED_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4095;

/// `CL_PRINTF_BUFFERSIZE_ARM`, from `cl_arm_printf`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PRINTF_BUFFERSIZE_ARM: cl_context_properties = 0x40B1;

/// `CL_PRINTF_CALLBACK_ARM`, from `cl_arm_printf`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PRINTF_CALLBACK_ARM: cl_context_properties = 0x40B0;

/// `CL_PROFILING_COMMAND_COMPLETE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_COMPLETE>
pub const CL_PROFILING_COMMAND_COMPLETE: cl_profiling_info = 0x1284;

/// `CL_PROFILING_COMMAND_END`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_END>
pub const CL_PROFILING_COMMAND_END: cl_profiling_info = 0x1283;

/// `CL_PROFILING_COMMAND_QUEUED`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_QUEUED>
pub const CL_PROFILING_COMMAND_QUEUED: cl_profiling_info = 0x1280;

/// `CL_PROFILING_COMMAND_START`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_START>
pub const CL_PROFILING_COMMAND_START: cl_profiling_info = 0x1282;

/// `CL_PROFILING_COMMAND_SUBMIT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_COMMAND_SUBMIT>
pub const CL_PROFILING_COMMAND_SUBMIT: cl_profiling_info = 0x1281;

/// `CL_PROFILING_INFO_NOT_AVAILABLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_INFO_NOT_AVAILABLE>
pub const CL_PROFILING_INFO_NOT_AVAILABLE: cl_int = -7;

/// `CL_PROGRAM_BINARIES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARIES>
pub const CL_PROGRAM_BINARIES: cl_program_info = 0x1166;

/// `CL_PROGRAM_BINARY_SIZES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_SIZES>
pub const CL_PROGRAM_BINARY_SIZES: cl_program_info = 0x1165;

/// `CL_PROGRAM_BINARY_TYPE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE>
pub const CL_PROGRAM_BINARY_TYPE: cl_program_build_info = 0x1184;

/// `CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT>
pub const CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: cl_program_binary_type = 1;

/// `CL_PROGRAM_BINARY_TYPE_EXECUTABLE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_EXECUTABLE>
pub const CL_PROGRAM_BINARY_TYPE_EXECUTABLE: cl_program_binary_type = 4;

/// `CL_PROGRAM_BINARY_TYPE_INTERMEDIATE`, from `cl_khr_spir`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_INTERMEDIATE>
pub const CL_PROGRAM_BINARY_TYPE_INTERMEDIATE: cl_program_binary_type = 0x40E1;

/// `CL_PROGRAM_BINARY_TYPE_LIBRARY`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_LIBRARY>
pub const CL_PROGRAM_BINARY_TYPE_LIBRARY: cl_program_binary_type = 2;

/// `CL_PROGRAM_BINARY_TYPE_NONE`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_TYPE_NONE>
pub const CL_PROGRAM_BINARY_TYPE_NONE: cl_program_binary_type = 0;

/// `CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE>
pub const CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: cl_program_build_info = 0x1185;

/// `CL_PROGRAM_BUILD_LOG`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_LOG>
pub const CL_PROGRAM_BUILD_LOG: cl_program_build_info = 0x1183;

/// `CL_PROGRAM_BUILD_OPTIONS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_OPTIONS>
pub const CL_PROGRAM_BUILD_OPTIONS: cl_program_build_info = 0x1182;

/// `CL_PROGRAM_BUILD_STATUS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_STATUS>
pub const CL_PROGRAM_BUILD_STATUS: cl_program_build_info = 0x1181;

/// `CL_PROGRAM_CONTEXT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_CONTEXT>
pub const CL_PROGRAM_CONTEXT: cl_program_info = 0x1161;

/// `CL_PROGRAM_DEVICES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_DEVICES>
pub const CL_PROGRAM_DEVICES: cl_program_info = 0x1163;

/// `CL_PROGRAM_HOST_PIPE_NAMES_INTEL`, from `cl_intel_program_scope_host_pipe`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PROGRAM_HOST_PIPE_NAMES_INTEL: cl_program_info = 0x4217;

/// `CL_PROGRAM_IL`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_IL>
pub const CL_PROGRAM_IL: cl_program_info = 0x1169;

/// `CL_PROGRAM_IL_KHR`, from `cl_khr_il_program`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_IL_KHR>
pub const CL_PROGRAM_IL_KHR: cl_program_info = 0x1169;

/// `CL_PROGRAM_KERNEL_NAMES`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_KERNEL_NAMES>
pub const CL_PROGRAM_KERNEL_NAMES: cl_program_info = 0x1168;

/// `CL_PROGRAM_NUM_DEVICES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_NUM_DEVICES>
pub const CL_PROGRAM_NUM_DEVICES: cl_program_info = 0x1162;

/// `CL_PROGRAM_NUM_HOST_PIPES_INTEL`, from `cl_intel_program_scope_host_pipe`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_PROGRAM_NUM_HOST_PIPES_INTEL: cl_program_info = 0x4216;

/// `CL_PROGRAM_NUM_KERNELS`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_NUM_KERNELS>
pub const CL_PROGRAM_NUM_KERNELS: cl_program_info = 0x1167;

/// `CL_PROGRAM_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_REFERENCE_COUNT>
pub const CL_PROGRAM_REFERENCE_COUNT: cl_program_info = 0x1160;

/// `CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT`, from OpenCL 2.2. **Deprecated** since OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT>
pub const CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT: cl_program_info = 0x116A;

/// `CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT`, from OpenCL 2.2. **Deprecated** since OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT>
pub const CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT: cl_program_info = 0x116B;

/// `CL_PROGRAM_SOURCE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_SOURCE>
pub const CL_PROGRAM_SOURCE: cl_program_info = 0x1164;

/// `CL_PROPERTIES_LIST_END_EXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROPERTIES_LIST_END_EXT>
pub const CL_PROPERTIES_LIST_END_EXT: cl_device_partition_property_ext = 0;

/// `CL_QUEUED`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUED>
pub const CL_QUEUED: cl_int = 3;

/// `CL_QUEUE_CAPABILITY_BARRIER_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_BARRIER_INTEL: cl_command_queue_capabilities_intel = 0x2000000;

/// `CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = 2;

/// `CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = 1;

/// `CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = 8;

/// `CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x800;

/// `CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x4000;

/// `CL_QUEUE_CAPABILITY_KERNEL_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_KERNEL_INTEL: cl_command_queue_capabilities_intel = 0x4000000;

/// `CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x400;

/// `CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x2000;

/// `CL_QUEUE_CAPABILITY_MARKER_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_MARKER_INTEL: cl_command_queue_capabilities_intel = 0x1000000;

/// `CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = 4;

/// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x8000;

/// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x100;

/// `CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL: cl_command_queue_capabilities_intel = 0x200;

/// `CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x10000;

/// `CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x1000;

/// `CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM: cl_queue_properties = 0x41F3;

/// `CL_QUEUE_CONTEXT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_CONTEXT>
pub const CL_QUEUE_CONTEXT: cl_command_queue_info = 0x1090;

/// `CL_QUEUE_DEFAULT_CAPABILITIES_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_DEFAULT_CAPABILITIES_INTEL: cl_command_queue_capabilities_intel = 0;

/// `CL_QUEUE_DEFERRED_FLUSH_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_DEFERRED_FLUSH_ARM: cl_queue_properties = 0x41EC;

/// `CL_QUEUE_DEVICE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_DEVICE>
pub const CL_QUEUE_DEVICE: cl_command_queue_info = 0x1091;

/// `CL_QUEUE_DEVICE_DEFAULT`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_DEVICE_DEFAULT>
pub const CL_QUEUE_DEVICE_DEFAULT: cl_command_queue_info = 0x1095;

/// `CL_QUEUE_FAMILY_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_FAMILY_INTEL: cl_queue_properties = 0x418C;

/// `CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL: usize = 64;

/// `CL_QUEUE_INDEX_INTEL`, from `cl_intel_command_queue_families`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_INDEX_INTEL: cl_queue_properties = 0x418D;

/// `CL_QUEUE_JOB_SLOT_ARM`, from `cl_arm_job_slot_selection`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_JOB_SLOT_ARM: cl_queue_properties = 0x41E1;

/// `CL_QUEUE_KERNEL_BATCHING_ARM`, from `cl_arm_scheduling_controls`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_KERNEL_BATCHING_ARM: cl_queue_properties = 0x41E7;

/// `CL_QUEUE_NO_SYNC_OPERATIONS_INTEL`, from `cl_intel_queue_no_sync_operations`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_NO_SYNC_OPERATIONS_INTEL: cl_command_queue_properties = 0x20000000;

/// `CL_QUEUE_ON_DEVICE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_ON_DEVICE>
pub const CL_QUEUE_ON_DEVICE: cl_command_queue_properties = 4;

/// `CL_QUEUE_ON_DEVICE_DEFAULT`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_ON_DEVICE_DEFAULT>
pub const CL_QUEUE_ON_DEVICE_DEFAULT: cl_command_queue_properties = 8;

/// `CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE>
pub const CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE: cl_command_queue_properties = 1;

/// `CL_QUEUE_PRIORITY_HIGH_KHR`, from `cl_khr_priority_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_HIGH_KHR>
pub const CL_QUEUE_PRIORITY_HIGH_KHR: cl_queue_priority_khr = 1;

/// `CL_QUEUE_PRIORITY_KHR`, from `cl_khr_priority_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_KHR>
pub const CL_QUEUE_PRIORITY_KHR: cl_queue_properties = 0x1096;

/// `CL_QUEUE_PRIORITY_LOW_KHR`, from `cl_khr_priority_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_LOW_KHR>
pub const CL_QUEUE_PRIORITY_LOW_KHR: cl_queue_priority_khr = 4;

/// `CL_QUEUE_PRIORITY_MED_KHR`, from `cl_khr_priority_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PRIORITY_MED_KHR>
pub const CL_QUEUE_PRIORITY_MED_KHR: cl_queue_priority_khr = 2;

/// `CL_QUEUE_PROFILING_ENABLE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROFILING_ENABLE>
pub const CL_QUEUE_PROFILING_ENABLE: cl_command_queue_properties = 2;

/// `CL_QUEUE_PROPERTIES`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROPERTIES>
pub const CL_QUEUE_PROPERTIES: cl_command_queue_info = 0x1093;

/// `CL_QUEUE_PROPERTIES_ARRAY`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROPERTIES_ARRAY>
pub const CL_QUEUE_PROPERTIES_ARRAY: cl_command_queue_info = 0x1098;

/// `CL_QUEUE_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_REFERENCE_COUNT>
pub const CL_QUEUE_REFERENCE_COUNT: cl_command_queue_info = 0x1092;

/// `CL_QUEUE_RESERVED_QCOM`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_RESERVED_QCOM: cl_bitfield = 0x40000000;

/// `CL_QUEUE_SIZE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_SIZE>
pub const CL_QUEUE_SIZE: cl_command_queue_info = 0x1094;

/// `CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL`, from `cl_intel_exec_by_local_thread`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL: cl_command_queue_properties = 0x80000000;

/// `CL_QUEUE_THROTTLE_HIGH_KHR`, from `cl_khr_throttle_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_HIGH_KHR>
pub const CL_QUEUE_THROTTLE_HIGH_KHR: cl_queue_throttle_khr = 1;

/// `CL_QUEUE_THROTTLE_KHR`, from `cl_khr_throttle_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_KHR>
pub const CL_QUEUE_THROTTLE_KHR: cl_queue_properties = 0x1097;

/// `CL_QUEUE_THROTTLE_LOW_KHR`, from `cl_khr_throttle_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_LOW_KHR>
pub const CL_QUEUE_THROTTLE_LOW_KHR: cl_queue_throttle_khr = 4;

/// `CL_QUEUE_THROTTLE_MED_KHR`, from `cl_khr_throttle_hints`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_THROTTLE_MED_KHR>
pub const CL_QUEUE_THROTTLE_MED_KHR: cl_queue_throttle_khr = 2;

/// `CL_R`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_R>
pub const CL_R: cl_channel_order = 0x10B0;

/// `CL_RA`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RA>
pub const CL_RA: cl_channel_order = 0x10B3;

/// `CL_READ_ONLY_CACHE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_READ_ONLY_CACHE>
pub const CL_READ_ONLY_CACHE: cl_device_mem_cache_type = 1;

/// `CL_READ_WRITE_CACHE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_READ_WRITE_CACHE>
pub const CL_READ_WRITE_CACHE: cl_device_mem_cache_type = 2;

/// `CL_RG`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RG>
pub const CL_RG: cl_channel_order = 0x10B2;

/// `CL_RGB`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RGB>
pub const CL_RGB: cl_channel_order = 0x10B4;

/// `CL_RGBA`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RGBA>
pub const CL_RGBA: cl_channel_order = 0x10B5;

/// `CL_RGBx`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RGBx>
pub const CL_RGBx: cl_channel_order = 0x10BC;

/// `CL_RGx`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RGx>
pub const CL_RGx: cl_channel_order = 0x10BB;

/// `CL_RUNNING`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_RUNNING>
pub const CL_RUNNING: cl_int = 1;

/// `CL_Rx`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_Rx>
pub const CL_Rx: cl_channel_order = 0x10BA;

/// `CL_SAFETY_FAULT_IMG`, from `cl_img_safety_mechanisms`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_SAFETY_FAULT_IMG: cl_int = -1128;

/// `CL_SAMPLER_ADDRESSING_MODE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_ADDRESSING_MODE>
pub const CL_SAMPLER_ADDRESSING_MODE: cl_sampler_info = 0x1153;

/// `CL_SAMPLER_CONTEXT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_CONTEXT>
pub const CL_SAMPLER_CONTEXT: cl_sampler_info = 0x1151;

/// `CL_SAMPLER_FILTER_MODE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_FILTER_MODE>
pub const CL_SAMPLER_FILTER_MODE: cl_sampler_info = 0x1154;

/// `CL_SAMPLER_LOD_MAX`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_LOD_MAX>
pub const CL_SAMPLER_LOD_MAX: cl_sampler_properties = 0x1157;

/// `CL_SAMPLER_LOD_MAX_KHR`, from `cl_khr_mipmap_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_LOD_MAX_KHR>
pub const CL_SAMPLER_LOD_MAX_KHR: cl_sampler_properties = 0x1157;

/// `CL_SAMPLER_LOD_MIN`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_LOD_MIN>
pub const CL_SAMPLER_LOD_MIN: cl_sampler_properties = 0x1156;

/// `CL_SAMPLER_LOD_MIN_KHR`, from `cl_khr_mipmap_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_LOD_MIN_KHR>
pub const CL_SAMPLER_LOD_MIN_KHR: cl_sampler_properties = 0x1156;

/// `CL_SAMPLER_MIP_FILTER_MODE`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_MIP_FILTER_MODE>
pub const CL_SAMPLER_MIP_FILTER_MODE: cl_sampler_properties = 0x1155;

/// `CL_SAMPLER_MIP_FILTER_MODE_KHR`, from `cl_khr_mipmap_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_MIP_FILTER_MODE_KHR>
pub const CL_SAMPLER_MIP_FILTER_MODE_KHR: cl_sampler_properties = 0x1155;

/// `CL_SAMPLER_NORMALIZED_COORDS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_NORMALIZED_COORDS>
pub const CL_SAMPLER_NORMALIZED_COORDS: cl_sampler_info = 0x1152;

/// `CL_SAMPLER_PROPERTIES`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_PROPERTIES>
pub const CL_SAMPLER_PROPERTIES: cl_sampler_info = 0x1158;

/// `CL_SAMPLER_REFERENCE_COUNT`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SAMPLER_REFERENCE_COUNT>
pub const CL_SAMPLER_REFERENCE_COUNT: cl_sampler_info = 0x1150;

/// `CL_SCHAR_MAX`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SCHAR_MAX>
pub const CL_SCHAR_MAX: i32 = 127;

/// `CL_SCHAR_MIN`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SCHAR_MIN>
pub const CL_SCHAR_MIN: i32 = -128;

/// `CL_SEMAPHORE_CONTEXT_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_CONTEXT_KHR>
pub const CL_SEMAPHORE_CONTEXT_KHR: cl_semaphore_info_khr = 0x2039;

/// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR>
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR: cl_semaphore_properties_khr = 0;

/// `CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR>
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: cl_semaphore_info_khr = 0x2053;

/// `CL_SEMAPHORE_EXPORTABLE_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORTABLE_KHR>
pub const CL_SEMAPHORE_EXPORTABLE_KHR: cl_semaphore_info_khr = 0x2054;

/// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR>
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_semaphore_properties_khr = 0x203F;

/// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR>
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR: cl_semaphore_properties_khr = 0;

/// `CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR`, from `cl_khr_external_semaphore_dx_fence` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR>
pub const CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR: cl_external_semaphore_handle_type_khr = 0x2059;

/// `CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR`, from `cl_khr_external_semaphore_opaque_fd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR>
pub const CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2055;

/// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR`, from `cl_khr_external_semaphore_win32` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR>
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR: cl_external_semaphore_handle_type_khr = 0x2056;

/// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR`, from `cl_khr_external_semaphore_win32` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR>
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_semaphore_handle_type_khr = 0x2057;

/// `CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR`, from `cl_khr_external_semaphore_win32` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR>
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_semaphore_handle_type_khr = 0x2068;

/// `CL_SEMAPHORE_HANDLE_SYNC_FD_KHR`, from `cl_khr_external_semaphore_sync_fd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_HANDLE_SYNC_FD_KHR>
pub const CL_SEMAPHORE_HANDLE_SYNC_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2058;

/// `CL_SEMAPHORE_PAYLOAD_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_PAYLOAD_KHR>
pub const CL_SEMAPHORE_PAYLOAD_KHR: cl_semaphore_info_khr = 0x203C;

/// `CL_SEMAPHORE_PROPERTIES_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_PROPERTIES_KHR>
pub const CL_SEMAPHORE_PROPERTIES_KHR: cl_semaphore_info_khr = 0x203B;

/// `CL_SEMAPHORE_REFERENCE_COUNT_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_REFERENCE_COUNT_KHR>
pub const CL_SEMAPHORE_REFERENCE_COUNT_KHR: cl_semaphore_info_khr = 0x203A;

/// `CL_SEMAPHORE_TYPE_BINARY_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_TYPE_BINARY_KHR>
pub const CL_SEMAPHORE_TYPE_BINARY_KHR: cl_semaphore_type_khr = 1;

/// `CL_SEMAPHORE_TYPE_KHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SEMAPHORE_TYPE_KHR>
pub const CL_SEMAPHORE_TYPE_KHR: cl_semaphore_info_khr = 0x203D;

/// `CL_SHRT_MAX`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SHRT_MAX>
pub const CL_SHRT_MAX: i32 = 0x7FFF;

/// `CL_SHRT_MIN`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SHRT_MIN>
pub const CL_SHRT_MIN: i32 = -32768;

/// `CL_SIGNED_INT16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SIGNED_INT16>
pub const CL_SIGNED_INT16: cl_channel_type = 0x10D8;

/// `CL_SIGNED_INT32`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SIGNED_INT32>
pub const CL_SIGNED_INT32: cl_channel_type = 0x10D9;

/// `CL_SIGNED_INT8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SIGNED_INT8>
pub const CL_SIGNED_INT8: cl_channel_type = 0x10D7;

/// `CL_SNORM_INT16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SNORM_INT16>
pub const CL_SNORM_INT16: cl_channel_type = 0x10D1;

/// `CL_SNORM_INT8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SNORM_INT8>
pub const CL_SNORM_INT8: cl_channel_type = 0x10D0;

/// `CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR>
pub const CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR: cl_command_buffer_update_type_khr = 0;

/// `CL_SUBMITTED`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SUBMITTED>
pub const CL_SUBMITTED: cl_int = 2;

/// `CL_SUCCESS`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SUCCESS>
pub const CL_SUCCESS: cl_int = 0;

/// `CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR>
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 0x100;

/// `CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR>
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 0x200;

/// `CL_SVM_ALLOC_ACCESS_FLAGS_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ACCESS_FLAGS_KHR>
pub const CL_SVM_ALLOC_ACCESS_FLAGS_KHR: cl_svm_alloc_properties_khr = 0x2079;

/// `CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR>
pub const CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 1;

/// `CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR>
pub const CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 2;

/// `CL_SVM_ALLOC_ALIGNMENT_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ALIGNMENT_KHR>
pub const CL_SVM_ALLOC_ALIGNMENT_KHR: cl_svm_alloc_properties_khr = 0x207A;

/// `CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR>
pub const CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_alloc_properties_khr = 0x2078;

/// `CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG`, from `cl_img_unified_svm_external_memory_dma_buf` (experimental).
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG: cl_svm_alloc_properties_khr = 0x4221;

/// `CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG`, from `cl_img_unified_svm_external_memory_dma_buf` (experimental).
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG: cl_svm_alloc_properties_khr = 0x4220;

/// `CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR>
pub const CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR: cl_svm_capabilities_khr = 0x1000;

/// `CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR>
pub const CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 0x2000;

/// `CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR>
pub const CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR: cl_svm_capabilities_khr = 16;

/// `CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR>
pub const CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 0x800;

/// `CL_SVM_CAPABILITY_DEVICE_OWNED_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_DEVICE_OWNED_KHR>
pub const CL_SVM_CAPABILITY_DEVICE_OWNED_KHR: cl_svm_capabilities_khr = 4;

/// `CL_SVM_CAPABILITY_DEVICE_READ_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_DEVICE_READ_KHR>
pub const CL_SVM_CAPABILITY_DEVICE_READ_KHR: cl_svm_capabilities_khr = 0x200;

/// `CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR>
pub const CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR: cl_svm_capabilities_khr = 8;

/// `CL_SVM_CAPABILITY_DEVICE_WRITE_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_DEVICE_WRITE_KHR>
pub const CL_SVM_CAPABILITY_DEVICE_WRITE_KHR: cl_svm_capabilities_khr = 0x400;

/// `CL_SVM_CAPABILITY_HOST_MAP_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_HOST_MAP_KHR>
pub const CL_SVM_CAPABILITY_HOST_MAP_KHR: cl_svm_capabilities_khr = 0x100;

/// `CL_SVM_CAPABILITY_HOST_OWNED_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_HOST_OWNED_KHR>
pub const CL_SVM_CAPABILITY_HOST_OWNED_KHR: cl_svm_capabilities_khr = 32;

/// `CL_SVM_CAPABILITY_HOST_READ_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_HOST_READ_KHR>
pub const CL_SVM_CAPABILITY_HOST_READ_KHR: cl_svm_capabilities_khr = 64;

/// `CL_SVM_CAPABILITY_HOST_WRITE_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_HOST_WRITE_KHR>
pub const CL_SVM_CAPABILITY_HOST_WRITE_KHR: cl_svm_capabilities_khr = 128;

/// `CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR>
pub const CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR: cl_svm_capabilities_khr = 0x4000;

/// `CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR>
pub const CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR: cl_svm_capabilities_khr = 1;

/// `CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR>
pub const CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR: cl_svm_capabilities_khr = 2;

/// `CL_SVM_INFO_ACCESS_FLAGS_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_ACCESS_FLAGS_KHR>
pub const CL_SVM_INFO_ACCESS_FLAGS_KHR: cl_svm_pointer_info_khr = 0x208B;

/// `CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR>
pub const CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_pointer_info_khr = 0x419D;

/// `CL_SVM_INFO_BASE_PTR_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_BASE_PTR_KHR>
pub const CL_SVM_INFO_BASE_PTR_KHR: cl_svm_pointer_info_khr = 0x419B;

/// `CL_SVM_INFO_CAPABILITIES_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_CAPABILITIES_KHR>
pub const CL_SVM_INFO_CAPABILITIES_KHR: cl_svm_pointer_info_khr = 0x2089;

/// `CL_SVM_INFO_PROPERTIES_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_PROPERTIES_KHR>
pub const CL_SVM_INFO_PROPERTIES_KHR: cl_svm_pointer_info_khr = 0x208A;

/// `CL_SVM_INFO_SIZE_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_SIZE_KHR>
pub const CL_SVM_INFO_SIZE_KHR: cl_svm_pointer_info_khr = 0x419C;

/// `CL_SVM_INFO_TYPE_INDEX_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_INFO_TYPE_INDEX_KHR>
pub const CL_SVM_INFO_TYPE_INDEX_KHR: cl_svm_pointer_info_khr = 0x2088;

/// `CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR>
pub const CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0xF19;

/// `CL_SVM_TYPE_MACRO_DEVICE_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_TYPE_MACRO_DEVICE_KHR>
pub const CL_SVM_TYPE_MACRO_DEVICE_KHR: cl_svm_capabilities_khr = 0x4E05;

/// `CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR>
pub const CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0x1FD9;

/// `CL_SVM_TYPE_MACRO_HOST_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_TYPE_MACRO_HOST_KHR>
pub const CL_SVM_TYPE_MACRO_HOST_KHR: cl_svm_capabilities_khr = 0x46F9;

/// `CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR>
pub const CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR: cl_svm_capabilities_khr = 0x46C1;

/// `CL_SVM_TYPE_MACRO_SYSTEM_KHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SVM_TYPE_MACRO_SYSTEM_KHR>
pub const CL_SVM_TYPE_MACRO_SYSTEM_KHR: cl_svm_capabilities_khr = 0x7FDB;

/// `CL_TRUE`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_TRUE>
pub const CL_TRUE: cl_bool = 1;

/// `CL_UCHAR_MAX`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UCHAR_MAX>
pub const CL_UCHAR_MAX: i32 = 255;

/// `CL_UINT_MAX`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UINT_MAX>
pub const CL_UINT_MAX: u32 = 0xFFFFFFFF;

/// `CL_ULONG_MAX`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_ULONG_MAX>
pub const CL_ULONG_MAX: cl_ulong = 0xFFFFFFFFFFFFFFFF;

/// `CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 1;

/// `CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 2;

/// `CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 4;

/// `CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 8;

/// `CL_UNORM_INT10X6_EXT`, from `cl_ext_image_unsigned_10x6_12x4_14x2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT10X6_EXT>
pub const CL_UNORM_INT10X6_EXT: cl_channel_type = 0x10E1;

/// `CL_UNORM_INT12X4_EXT`, from `cl_ext_image_unsigned_10x6_12x4_14x2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT12X4_EXT>
pub const CL_UNORM_INT12X4_EXT: cl_channel_type = 0x10E9;

/// `CL_UNORM_INT14X2_EXT`, from `cl_ext_image_unsigned_10x6_12x4_14x2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT14X2_EXT>
pub const CL_UNORM_INT14X2_EXT: cl_channel_type = 0x10EA;

/// `CL_UNORM_INT16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT16>
pub const CL_UNORM_INT16: cl_channel_type = 0x10D3;

/// `CL_UNORM_INT24`, from `cl_khr_gl_depth_images`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT24>
pub const CL_UNORM_INT24: cl_channel_type = 0x10DF;

/// `CL_UNORM_INT8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT8>
pub const CL_UNORM_INT8: cl_channel_type = 0x10D2;

/// `CL_UNORM_INT_101010`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT_101010>
pub const CL_UNORM_INT_101010: cl_channel_type = 0x10D6;

/// `CL_UNORM_INT_101010_2`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT_101010_2>
pub const CL_UNORM_INT_101010_2: cl_channel_type = 0x10E0;

/// `CL_UNORM_INT_2_101010_EXT`, from `cl_ext_image_unorm_int_2_101010`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_INT_2_101010_EXT>
pub const CL_UNORM_INT_2_101010_EXT: cl_channel_type = 0x10E5;

/// `CL_UNORM_SHORT_555`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_SHORT_555>
pub const CL_UNORM_SHORT_555: cl_channel_type = 0x10D5;

/// `CL_UNORM_SHORT_565`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNORM_SHORT_565>
pub const CL_UNORM_SHORT_565: cl_channel_type = 0x10D4;

/// `CL_UNSIGNED_INT10X6_EXT`, from `cl_ext_image_unsigned_10x6_12x4_14x2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT10X6_EXT>
pub const CL_UNSIGNED_INT10X6_EXT: cl_channel_type = 0x10E6;

/// `CL_UNSIGNED_INT12X4_EXT`, from `cl_ext_image_unsigned_10x6_12x4_14x2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT12X4_EXT>
pub const CL_UNSIGNED_INT12X4_EXT: cl_channel_type = 0x10E7;

/// `CL_UNSIGNED_INT14X2_EXT`, from `cl_ext_image_unsigned_10x6_12x4_14x2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT14X2_EXT>
pub const CL_UNSIGNED_INT14X2_EXT: cl_channel_type = 0x10E8;

/// `CL_UNSIGNED_INT16`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT16>
pub const CL_UNSIGNED_INT16: cl_channel_type = 0x10DB;

/// `CL_UNSIGNED_INT32`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT32>
pub const CL_UNSIGNED_INT32: cl_channel_type = 0x10DC;

/// `CL_UNSIGNED_INT8`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT8>
pub const CL_UNSIGNED_INT8: cl_channel_type = 0x10DA;

/// `CL_UNSIGNED_INT_RAW10_EXT`, from `cl_ext_image_raw10_raw12`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT_RAW10_EXT>
pub const CL_UNSIGNED_INT_RAW10_EXT: cl_channel_type = 0x10E3;

/// `CL_UNSIGNED_INT_RAW12_EXT`, from `cl_ext_image_raw10_raw12`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UNSIGNED_INT_RAW12_EXT>
pub const CL_UNSIGNED_INT_RAW12_EXT: cl_channel_type = 0x10E4;

/// `CL_USHRT_MAX`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_USHRT_MAX>
pub const CL_USHRT_MAX: i32 = 0xFFFF;

/// `CL_UUID_SIZE`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UUID_SIZE>
pub const CL_UUID_SIZE: usize = 16;

/// `CL_UUID_SIZE_KHR`, from `cl_khr_device_uuid`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_UUID_SIZE_KHR>
pub const CL_UUID_SIZE_KHR: usize = 16;

/// `CL_UYVY_INTEL`, from `cl_intel_packed_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_UYVY_INTEL: cl_channel_order = 0x4077;

/// `CL_VA_API_DISPLAY_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_VA_API_DISPLAY_INTEL: cl_va_api_device_source_intel = 0x4094;

/// `CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL: cl_int = -1100;

/// `CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL: cl_int = -1101;

/// `CL_VERSION_MAJOR_BITS`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MAJOR_BITS>
pub const CL_VERSION_MAJOR_BITS: cl_uint = 10;

/// `CL_VERSION_MAJOR_BITS_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MAJOR_BITS_KHR>
pub const CL_VERSION_MAJOR_BITS_KHR: cl_uint = 10;

/// `CL_VERSION_MAJOR_MASK`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MAJOR_MASK>
pub const CL_VERSION_MAJOR_MASK: cl_uint = 0x3FF;

/// `CL_VERSION_MAJOR_MASK_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MAJOR_MASK_KHR>
pub const CL_VERSION_MAJOR_MASK_KHR: cl_uint = 0x3FF;

/// `CL_VERSION_MINOR_BITS`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MINOR_BITS>
pub const CL_VERSION_MINOR_BITS: cl_uint = 10;

/// `CL_VERSION_MINOR_BITS_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MINOR_BITS_KHR>
pub const CL_VERSION_MINOR_BITS_KHR: cl_uint = 10;

/// `CL_VERSION_MINOR_MASK`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MINOR_MASK>
pub const CL_VERSION_MINOR_MASK: cl_uint = 0x3FF;

/// `CL_VERSION_MINOR_MASK_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MINOR_MASK_KHR>
pub const CL_VERSION_MINOR_MASK_KHR: cl_uint = 0x3FF;

/// `CL_VERSION_PATCH_BITS`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_PATCH_BITS>
pub const CL_VERSION_PATCH_BITS: cl_uint = 12;

/// `CL_VERSION_PATCH_BITS_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_PATCH_BITS_KHR>
pub const CL_VERSION_PATCH_BITS_KHR: cl_uint = 12;

/// `CL_VERSION_PATCH_MASK`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_PATCH_MASK>
pub const CL_VERSION_PATCH_MASK: cl_uint = 0xFFF;

/// `CL_VERSION_PATCH_MASK_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_PATCH_MASK_KHR>
pub const CL_VERSION_PATCH_MASK_KHR: cl_uint = 0xFFF;

/// `CL_VYUY_INTEL`, from `cl_intel_packed_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_VYUY_INTEL: cl_channel_order = 0x4079;

/// `CL_WGL_HDC_KHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_WGL_HDC_KHR>
pub const CL_WGL_HDC_KHR: cl_context_properties = 0x200B;

/// `CL_YUYV_INTEL`, from `cl_intel_packed_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_YUYV_INTEL: cl_channel_order = 0x4076;

/// `CL_YV12`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_YV12: cl_channel_order = 0x40D1;

/// `CL_YV12_IMG`, from `cl_img_yuv_image`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_YV12_IMG: cl_channel_order = 0x40D1;

/// `CL_YVYU_INTEL`, from `cl_intel_packed_yuv`.
///
/// <https://registry.khronos.org/OpenCL/>
pub const CL_YVYU_INTEL: cl_channel_order = 0x4078;

/// `CL_sBGRA`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_sBGRA>
pub const CL_sBGRA: cl_channel_order = 0x10C2;

/// `CL_sRGB`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_sRGB>
pub const CL_sRGB: cl_channel_order = 0x10BF;

/// `CL_sRGBA`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_sRGBA>
pub const CL_sRGBA: cl_channel_order = 0x10C1;

/// `CL_sRGBx`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_sRGBx>
pub const CL_sRGBx: cl_channel_order = 0x10C0;

/// `CL_MAKE_VERSION`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAKE_VERSION>
#[inline]
pub const fn CL_MAKE_VERSION(major: u32, minor: u32, patch: u32) -> u32 {
    (((major & CL_VERSION_MAJOR_MASK) << (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS))
        | ((minor & CL_VERSION_MINOR_MASK) << CL_VERSION_PATCH_BITS))
        | (patch & CL_VERSION_PATCH_MASK)
}

/// `CL_MAKE_VERSION_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAKE_VERSION_KHR>
#[inline]
pub const fn CL_MAKE_VERSION_KHR(major: u32, minor: u32, patch: u32) -> u32 {
    (((major & CL_VERSION_MAJOR_MASK_KHR)
        << (CL_VERSION_MINOR_BITS_KHR + CL_VERSION_PATCH_BITS_KHR))
        | ((minor & CL_VERSION_MINOR_MASK_KHR) << CL_VERSION_PATCH_BITS_KHR))
        | (patch & CL_VERSION_PATCH_MASK_KHR)
}

/// `CL_VERSION_MAJOR`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MAJOR>
#[inline]
pub const fn CL_VERSION_MAJOR(version: u32) -> u32 {
    version >> (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS)
}

/// `CL_VERSION_MAJOR_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MAJOR_KHR>
#[inline]
pub const fn CL_VERSION_MAJOR_KHR(version: u32) -> u32 {
    version >> (CL_VERSION_MINOR_BITS_KHR + CL_VERSION_PATCH_BITS_KHR)
}

/// `CL_VERSION_MINOR`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MINOR>
#[inline]
pub const fn CL_VERSION_MINOR(version: u32) -> u32 {
    (version >> CL_VERSION_PATCH_BITS) & CL_VERSION_MINOR_MASK
}

/// `CL_VERSION_MINOR_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_MINOR_KHR>
#[inline]
pub const fn CL_VERSION_MINOR_KHR(version: u32) -> u32 {
    (version >> CL_VERSION_PATCH_BITS_KHR) & CL_VERSION_MINOR_MASK_KHR
}

/// `CL_VERSION_PATCH`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_PATCH>
#[inline]
pub const fn CL_VERSION_PATCH(version: u32) -> u32 {
    version & CL_VERSION_PATCH_MASK
}

/// `CL_VERSION_PATCH_KHR`, from `cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_VERSION_PATCH_KHR>
#[inline]
pub const fn CL_VERSION_PATCH_KHR(version: u32) -> u32 {
    version & CL_VERSION_PATCH_MASK_KHR
}
