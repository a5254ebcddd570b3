// Written by `cargo xtask regenerate`. Do not edit.

use super::Extension;

/// Every extension, by name.
pub const ALL: &[Extension] = &[
    APPLE_CONTEXT_LOGGING_FUNCTIONS,
    APPLE_SET_MEM_OBJECT_DESTRUCTOR,
    AMD_DEVICE_ATTRIBUTE_QUERY,
    ARM_CONTROLLED_KERNEL_TERMINATION,
    ARM_CORE_ID,
    ARM_IMPORT_MEMORY,
    ARM_JOB_SLOT_SELECTION,
    ARM_PRINTF,
    ARM_PROTECTED_MEMORY_ALLOCATION,
    ARM_SCHEDULING_CONTROLS,
    ARM_SHARED_VIRTUAL_MEMORY,
    EXT_BUFFER_DEVICE_ADDRESS,
    EXT_CXX_FOR_OPENCL,
    EXT_DEVICE_FISSION,
    EXT_FLOAT_ATOMICS,
    EXT_IMAGE_FROM_BUFFER,
    EXT_IMAGE_RAW10_RAW12,
    EXT_IMAGE_REQUIREMENTS_INFO,
    EXT_IMAGE_UNORM_INT_2_101010,
    EXT_IMAGE_UNSIGNED_10X6_12X4_14X2,
    EXT_IMMUTABLE_MEMORY_OBJECTS,
    EXT_MIGRATE_MEMOBJECT,
    IMG_CACHED_ALLOCATIONS,
    IMG_CANCEL_COMMAND,
    IMG_GENERATE_MIPMAP,
    IMG_MEM_PROPERTIES,
    IMG_SAFETY_MECHANISMS,
    IMG_SCHEDULING_CONTROLS,
    IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF,
    IMG_USE_GRALLOC_PTR,
    IMG_YUV_IMAGE,
    INTEL_ACCELERATOR,
    INTEL_ADVANCED_MOTION_ESTIMATION,
    INTEL_COMMAND_QUEUE_FAMILIES,
    INTEL_CREATE_BUFFER_WITH_PROPERTIES,
    INTEL_CREATE_MEM_OBJECT_PROPERTIES,
    INTEL_DEVICE_ATTRIBUTE_QUERY,
    INTEL_DEVICE_PARTITION_BY_NAMES,
    INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION,
    INTEL_DRIVER_DIAGNOSTICS,
    INTEL_DX9_MEDIA_SHARING,
    INTEL_EGL_IMAGE_YUV,
    INTEL_EXEC_BY_LOCAL_THREAD,
    INTEL_KERNEL_ALLOCATIONS_INFO,
    INTEL_MEM_ALLOC_BUFFER_LOCATION,
    INTEL_MEM_CHANNEL_PROPERTY,
    INTEL_MEM_FORCE_HOST_MEMORY,
    INTEL_MOTION_ESTIMATION,
    INTEL_PACKED_YUV,
    INTEL_PLANAR_YUV,
    INTEL_PROGRAM_SCOPE_HOST_PIPE,
    INTEL_QUEUE_NO_SYNC_OPERATIONS,
    INTEL_REQUIRED_SUBGROUP_SIZE,
    INTEL_SHARING_FORMAT_QUERY,
    INTEL_SHARING_FORMAT_QUERY_D3D10,
    INTEL_SHARING_FORMAT_QUERY_D3D11,
    INTEL_SHARING_FORMAT_QUERY_DX9,
    INTEL_SHARING_FORMAT_QUERY_GL,
    INTEL_SHARING_FORMAT_QUERY_VA_API,
    INTEL_SIMULTANEOUS_SHARING,
    INTEL_UNIFIED_SHARED_MEMORY,
    INTEL_VA_API_MEDIA_SHARING,
    KHR_3D_IMAGE_WRITES,
    KHR_ASYNC_WORK_GROUP_COPY_FENCE,
    KHR_BYTE_ADDRESSABLE_STORE,
    KHR_COMMAND_BUFFER,
    KHR_COMMAND_BUFFER_MULTI_DEVICE,
    KHR_COMMAND_BUFFER_MUTABLE_DISPATCH,
    KHR_CREATE_COMMAND_QUEUE,
    KHR_D3D10_SHARING,
    KHR_D3D11_SHARING,
    KHR_DEPTH_IMAGES,
    KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES,
    KHR_DEVICE_UUID,
    KHR_DX9_MEDIA_SHARING,
    KHR_EGL_EVENT,
    KHR_EGL_IMAGE,
    KHR_EXPECT_ASSUME,
    KHR_EXTENDED_ASYNC_COPIES,
    KHR_EXTENDED_BIT_OPS,
    KHR_EXTENDED_VERSIONING,
    KHR_EXTERNAL_MEMORY,
    KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER,
    KHR_EXTERNAL_MEMORY_DMA_BUF,
    KHR_EXTERNAL_MEMORY_OPAQUE_FD,
    KHR_EXTERNAL_MEMORY_WIN32,
    KHR_EXTERNAL_SEMAPHORE,
    KHR_EXTERNAL_SEMAPHORE_DX_FENCE,
    KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD,
    KHR_EXTERNAL_SEMAPHORE_SYNC_FD,
    KHR_EXTERNAL_SEMAPHORE_WIN32,
    KHR_FP16,
    KHR_FP64,
    KHR_GL_DEPTH_IMAGES,
    KHR_GL_EVENT,
    KHR_GL_MSAA_SHARING,
    KHR_GL_SHARING,
    KHR_GLOBAL_INT32_BASE_ATOMICS,
    KHR_GLOBAL_INT32_EXTENDED_ATOMICS,
    KHR_ICD,
    KHR_ICD_UNLOADABLE,
    KHR_IL_PROGRAM,
    KHR_IMAGE2D_FROM_BUFFER,
    KHR_INITIALIZE_MEMORY,
    KHR_INT64_BASE_ATOMICS,
    KHR_INT64_EXTENDED_ATOMICS,
    KHR_INTEGER_DOT_PRODUCT,
    KHR_KERNEL_CLOCK,
    KHR_LOCAL_INT32_BASE_ATOMICS,
    KHR_LOCAL_INT32_EXTENDED_ATOMICS,
    KHR_MIPMAP_IMAGE,
    KHR_MIPMAP_IMAGE_WRITES,
    KHR_PCI_BUS_INFO,
    KHR_PRIORITY_HINTS,
    KHR_SELECT_FPROUNDING_MODE,
    KHR_SEMAPHORE,
    KHR_SPIR,
    KHR_SPIRV_EXTENDED_DEBUG_INFO,
    KHR_SPIRV_LINKONCE_ODR,
    KHR_SPIRV_NO_INTEGER_WRAP_DECORATION,
    KHR_SPIRV_QUERIES,
    KHR_SRGB_IMAGE_WRITES,
    KHR_SUBGROUP_BALLOT,
    KHR_SUBGROUP_CLUSTERED_REDUCE,
    KHR_SUBGROUP_EXTENDED_TYPES,
    KHR_SUBGROUP_NAMED_BARRIER,
    KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC,
    KHR_SUBGROUP_NON_UNIFORM_VOTE,
    KHR_SUBGROUP_ROTATE,
    KHR_SUBGROUP_SHUFFLE,
    KHR_SUBGROUP_SHUFFLE_RELATIVE,
    KHR_SUBGROUPS,
    KHR_SUGGESTED_LOCAL_WORK_SIZE,
    KHR_TERMINATE_CONTEXT,
    KHR_THROTTLE_HINTS,
    KHR_UNIFIED_SVM,
    KHR_WORK_GROUP_UNIFORM_ARITHMETIC,
    LOADER_INFO,
    LOADER_LAYERS,
    NV_DEVICE_ATTRIBUTE_QUERY,
    POCL_CONTENT_SIZE,
    QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR,
    QCOM_EXT_HOST_PTR,
    QCOM_EXT_HOST_PTR_IOCOHERENT,
    QCOM_ION_HOST_PTR,
    QCOM_PERF_HINT,
];

/// `cl_APPLE_ContextLoggingFunctions`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_APPLE_ContextLoggingFunctions")]
pub const APPLE_CONTEXT_LOGGING_FUNCTIONS: Extension = Extension::new(
    "cl_APPLE_ContextLoggingFunctions",
    Some("cl_APPLE_ContextLoggingFunctions"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_APPLE_SetMemObjectDestructor`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_APPLE_SetMemObjectDestructor")]
pub const APPLE_SET_MEM_OBJECT_DESTRUCTOR: Extension = Extension::new(
    "cl_APPLE_SetMemObjectDestructor",
    Some("cl_APPLE_SetMemObjectDestructor"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_amd_device_attribute_query`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_amd_device_attribute_query")]
pub const AMD_DEVICE_ATTRIBUTE_QUERY: Extension = Extension::new(
    "cl_amd_device_attribute_query",
    Some("cl_amd_device_attribute_query"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_arm_controlled_kernel_termination`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_arm_controlled_kernel_termination")]
pub const ARM_CONTROLLED_KERNEL_TERMINATION: Extension = Extension::new(
    "cl_arm_controlled_kernel_termination",
    Some("cl_arm_controlled_kernel_termination"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_arm_core_id`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_arm_core_id")]
pub const ARM_CORE_ID: Extension = Extension::new(
    "cl_arm_core_id",
    Some("cl_arm_core_id"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_arm_import_memory`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_arm_import_memory")]
pub const ARM_IMPORT_MEMORY: Extension = Extension::new(
    "cl_arm_import_memory",
    Some("cl_arm_import_memory"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_arm_job_slot_selection`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_arm_job_slot_selection")]
pub const ARM_JOB_SLOT_SELECTION: Extension = Extension::new(
    "cl_arm_job_slot_selection",
    Some("cl_arm_job_slot_selection"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_arm_printf`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_arm_printf")]
pub const ARM_PRINTF: Extension = Extension::new(
    "cl_arm_printf",
    Some("cl_arm_printf"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_arm_protected_memory_allocation`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_arm_protected_memory_allocation")]
pub const ARM_PROTECTED_MEMORY_ALLOCATION: Extension = Extension::new(
    "cl_arm_protected_memory_allocation",
    Some("cl_arm_protected_memory_allocation"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_arm_scheduling_controls`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_arm_scheduling_controls")]
pub const ARM_SCHEDULING_CONTROLS: Extension = Extension::new(
    "cl_arm_scheduling_controls",
    Some("cl_arm_scheduling_controls"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_arm_shared_virtual_memory`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_arm_shared_virtual_memory")]
pub const ARM_SHARED_VIRTUAL_MEMORY: Extension = Extension::new(
    "cl_arm_shared_virtual_memory",
    Some("cl_arm_shared_virtual_memory"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_ext_buffer_device_address`, revision 1.0.2. Needs `CL_VERSION_3_0`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_buffer_device_address>
#[doc(alias = "cl_ext_buffer_device_address")]
pub const EXT_BUFFER_DEVICE_ADDRESS: Extension = Extension::new(
    "cl_ext_buffer_device_address",
    Some("cl_ext_buffer_device_address"),
    Some(crate::Version::new(1, 0, 2)),
    false,
);

/// `cl_ext_cxx_for_opencl`, revision 1.0.0. Needs `(CL_VERSION_3_0 or CL_VERSION_2_0) and cl_khr_extended_versioning`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_cxx_for_opencl>
#[doc(alias = "cl_ext_cxx_for_opencl")]
pub const EXT_CXX_FOR_OPENCL: Extension = Extension::new(
    "cl_ext_cxx_for_opencl",
    Some("cl_ext_cxx_for_opencl"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_ext_device_fission`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_device_fission>
#[doc(alias = "cl_ext_device_fission")]
pub const EXT_DEVICE_FISSION: Extension = Extension::new(
    "cl_ext_device_fission",
    Some("cl_ext_device_fission"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_ext_float_atomics`, revision 1.0.0. Needs `CL_VERSION_2_0 or CL_VERSION_3_0`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_float_atomics>
#[doc(alias = "cl_ext_float_atomics")]
pub const EXT_FLOAT_ATOMICS: Extension = Extension::new(
    "cl_ext_float_atomics",
    Some("cl_ext_float_atomics"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_ext_image_from_buffer`, revision 1.0.0. Needs `CL_VERSION_3_0 and cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_image_from_buffer>
#[doc(alias = "cl_ext_image_from_buffer")]
pub const EXT_IMAGE_FROM_BUFFER: Extension = Extension::new(
    "cl_ext_image_from_buffer",
    Some("cl_ext_image_from_buffer"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_ext_image_raw10_raw12`, revision 1.0.0. Needs `CL_VERSION_1_2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_image_raw10_raw12>
#[doc(alias = "cl_ext_image_raw10_raw12")]
pub const EXT_IMAGE_RAW10_RAW12: Extension = Extension::new(
    "cl_ext_image_raw10_raw12",
    Some("cl_ext_image_raw10_raw12"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_ext_image_requirements_info`, revision 0.5.0. Needs `CL_VERSION_3_0`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_image_requirements_info>
#[doc(alias = "cl_ext_image_requirements_info")]
pub const EXT_IMAGE_REQUIREMENTS_INFO: Extension = Extension::new(
    "cl_ext_image_requirements_info",
    Some("cl_ext_image_requirements_info"),
    Some(crate::Version::new(0, 5, 0)),
    false,
);

/// `cl_ext_image_unorm_int_2_101010`, revision 1.0.0. Needs `CL_VERSION_1_2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_image_unorm_int_2_101010>
#[doc(alias = "cl_ext_image_unorm_int_2_101010")]
pub const EXT_IMAGE_UNORM_INT_2_101010: Extension = Extension::new(
    "cl_ext_image_unorm_int_2_101010",
    Some("cl_ext_image_unorm_int_2_101010"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_ext_image_unsigned_10x6_12x4_14x2`, revision 1.0.0. Needs `CL_VERSION_1_2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_image_unsigned_10x6_12x4_14x2>
#[doc(alias = "cl_ext_image_unsigned_10x6_12x4_14x2")]
pub const EXT_IMAGE_UNSIGNED_10X6_12X4_14X2: Extension = Extension::new(
    "cl_ext_image_unsigned_10x6_12x4_14x2",
    Some("cl_ext_image_unsigned_10x6_12x4_14x2"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_ext_immutable_memory_objects`, revision 1.0.0. Needs `CL_VERSION_1_2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_immutable_memory_objects>
#[doc(alias = "cl_ext_immutable_memory_objects")]
pub const EXT_IMMUTABLE_MEMORY_OBJECTS: Extension = Extension::new(
    "cl_ext_immutable_memory_objects",
    Some("cl_ext_immutable_memory_objects"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_ext_migrate_memobject`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_migrate_memobject>
#[doc(alias = "cl_ext_migrate_memobject")]
pub const EXT_MIGRATE_MEMOBJECT: Extension = Extension::new(
    "cl_ext_migrate_memobject",
    Some("cl_ext_migrate_memobject"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_img_cached_allocations`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_img_cached_allocations")]
pub const IMG_CACHED_ALLOCATIONS: Extension = Extension::new(
    "cl_img_cached_allocations",
    Some("cl_img_cached_allocations"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_img_cancel_command`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_img_cancel_command")]
pub const IMG_CANCEL_COMMAND: Extension = Extension::new(
    "cl_img_cancel_command",
    Some("cl_img_cancel_command"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_img_generate_mipmap`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_img_generate_mipmap")]
pub const IMG_GENERATE_MIPMAP: Extension = Extension::new(
    "cl_img_generate_mipmap",
    Some("cl_img_generate_mipmap"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_img_mem_properties`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_img_mem_properties")]
pub const IMG_MEM_PROPERTIES: Extension = Extension::new(
    "cl_img_mem_properties",
    Some("cl_img_mem_properties"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_img_safety_mechanisms`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_img_safety_mechanisms")]
pub const IMG_SAFETY_MECHANISMS: Extension = Extension::new(
    "cl_img_safety_mechanisms",
    Some("cl_img_safety_mechanisms"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_img_scheduling_controls`, revision 0.3.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_img_scheduling_controls")]
pub const IMG_SCHEDULING_CONTROLS: Extension = Extension::new(
    "cl_img_scheduling_controls",
    Some("cl_img_scheduling_controls"),
    Some(crate::Version::new(0, 3, 0)),
    false,
);

/// `cl_img_unified_svm_external_memory_dma_buf`, revision 1.1.0 (experimental). Needs `cl_khr_unified_svm`.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_img_unified_svm_external_memory_dma_buf")]
pub const IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF: Extension = Extension::new(
    "cl_img_unified_svm_external_memory_dma_buf",
    Some("cl_img_unified_svm_external_memory_dma_buf"),
    Some(crate::Version::new(1, 1, 0)),
    true,
);

/// `cl_img_use_gralloc_ptr`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_img_use_gralloc_ptr")]
pub const IMG_USE_GRALLOC_PTR: Extension = Extension::new(
    "cl_img_use_gralloc_ptr",
    Some("cl_img_use_gralloc_ptr"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_img_yuv_image`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_img_yuv_image")]
pub const IMG_YUV_IMAGE: Extension = Extension::new(
    "cl_img_yuv_image",
    Some("cl_img_yuv_image"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_accelerator`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_accelerator")]
pub const INTEL_ACCELERATOR: Extension = Extension::new(
    "cl_intel_accelerator",
    Some("cl_intel_accelerator"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_advanced_motion_estimation`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_advanced_motion_estimation")]
pub const INTEL_ADVANCED_MOTION_ESTIMATION: Extension = Extension::new(
    "cl_intel_advanced_motion_estimation",
    Some("cl_intel_advanced_motion_estimation"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_command_queue_families`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_command_queue_families")]
pub const INTEL_COMMAND_QUEUE_FAMILIES: Extension = Extension::new(
    "cl_intel_command_queue_families",
    Some("cl_intel_command_queue_families"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_create_buffer_with_properties`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_create_buffer_with_properties")]
pub const INTEL_CREATE_BUFFER_WITH_PROPERTIES: Extension = Extension::new(
    "cl_intel_create_buffer_with_properties",
    Some("cl_intel_create_buffer_with_properties"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_create_mem_object_properties`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_create_mem_object_properties")]
pub const INTEL_CREATE_MEM_OBJECT_PROPERTIES: Extension = Extension::new(
    "cl_intel_create_mem_object_properties",
    Some("cl_intel_create_mem_object_properties"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_device_attribute_query`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_device_attribute_query")]
pub const INTEL_DEVICE_ATTRIBUTE_QUERY: Extension = Extension::new(
    "cl_intel_device_attribute_query",
    Some("cl_intel_device_attribute_query"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_device_partition_by_names`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_device_partition_by_names")]
pub const INTEL_DEVICE_PARTITION_BY_NAMES: Extension = Extension::new(
    "cl_intel_device_partition_by_names",
    Some("cl_intel_device_partition_by_names"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_device_side_avc_motion_estimation`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_device_side_avc_motion_estimation")]
pub const INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION: Extension = Extension::new(
    "cl_intel_device_side_avc_motion_estimation",
    Some("cl_intel_device_side_avc_motion_estimation"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_driver_diagnostics`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_driver_diagnostics")]
pub const INTEL_DRIVER_DIAGNOSTICS: Extension = Extension::new(
    "cl_intel_driver_diagnostics",
    Some("cl_intel_driver_diagnostics"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_dx9_media_sharing`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_dx9_media_sharing")]
pub const INTEL_DX9_MEDIA_SHARING: Extension = Extension::new(
    "cl_intel_dx9_media_sharing",
    Some("cl_intel_dx9_media_sharing"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_egl_image_yuv`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_egl_image_yuv")]
pub const INTEL_EGL_IMAGE_YUV: Extension = Extension::new(
    "cl_intel_egl_image_yuv",
    Some("cl_intel_egl_image_yuv"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_exec_by_local_thread`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_exec_by_local_thread")]
pub const INTEL_EXEC_BY_LOCAL_THREAD: Extension = Extension::new(
    "cl_intel_exec_by_local_thread",
    Some("cl_intel_exec_by_local_thread"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_kernel_allocations_info`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_kernel_allocations_info")]
pub const INTEL_KERNEL_ALLOCATIONS_INFO: Extension = Extension::new(
    "cl_intel_kernel_allocations_info",
    Some("cl_intel_kernel_allocations_info"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_intel_mem_alloc_buffer_location`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_mem_alloc_buffer_location")]
pub const INTEL_MEM_ALLOC_BUFFER_LOCATION: Extension = Extension::new(
    "cl_intel_mem_alloc_buffer_location",
    Some("cl_intel_mem_alloc_buffer_location"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_mem_channel_property`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_mem_channel_property")]
pub const INTEL_MEM_CHANNEL_PROPERTY: Extension = Extension::new(
    "cl_intel_mem_channel_property",
    Some("cl_intel_mem_channel_property"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_mem_force_host_memory`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_mem_force_host_memory")]
pub const INTEL_MEM_FORCE_HOST_MEMORY: Extension = Extension::new(
    "cl_intel_mem_force_host_memory",
    Some("cl_intel_mem_force_host_memory"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_motion_estimation`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_motion_estimation")]
pub const INTEL_MOTION_ESTIMATION: Extension = Extension::new(
    "cl_intel_motion_estimation",
    Some("cl_intel_motion_estimation"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_packed_yuv`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_packed_yuv")]
pub const INTEL_PACKED_YUV: Extension = Extension::new(
    "cl_intel_packed_yuv",
    Some("cl_intel_packed_yuv"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_planar_yuv`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_planar_yuv")]
pub const INTEL_PLANAR_YUV: Extension = Extension::new(
    "cl_intel_planar_yuv",
    Some("cl_intel_planar_yuv"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_program_scope_host_pipe`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_program_scope_host_pipe")]
pub const INTEL_PROGRAM_SCOPE_HOST_PIPE: Extension = Extension::new(
    "cl_intel_program_scope_host_pipe",
    Some("cl_intel_program_scope_host_pipe"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_queue_no_sync_operations`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_queue_no_sync_operations")]
pub const INTEL_QUEUE_NO_SYNC_OPERATIONS: Extension = Extension::new(
    "cl_intel_queue_no_sync_operations",
    Some("cl_intel_queue_no_sync_operations"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_required_subgroup_size`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_required_subgroup_size")]
pub const INTEL_REQUIRED_SUBGROUP_SIZE: Extension = Extension::new(
    "cl_intel_required_subgroup_size",
    Some("cl_intel_required_subgroup_size"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_sharing_format_query`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_sharing_format_query")]
pub const INTEL_SHARING_FORMAT_QUERY: Extension = Extension::new(
    "cl_intel_sharing_format_query",
    Some("cl_intel_sharing_format_query"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_sharing_format_query_d3d10`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_sharing_format_query_d3d10")]
pub const INTEL_SHARING_FORMAT_QUERY_D3D10: Extension = Extension::new(
    "cl_intel_sharing_format_query_d3d10",
    Some("cl_intel_sharing_format_query"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_sharing_format_query_d3d11`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_sharing_format_query_d3d11")]
pub const INTEL_SHARING_FORMAT_QUERY_D3D11: Extension = Extension::new(
    "cl_intel_sharing_format_query_d3d11",
    Some("cl_intel_sharing_format_query"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_sharing_format_query_dx9`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_sharing_format_query_dx9")]
pub const INTEL_SHARING_FORMAT_QUERY_DX9: Extension = Extension::new(
    "cl_intel_sharing_format_query_dx9",
    Some("cl_intel_sharing_format_query"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_sharing_format_query_gl`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_sharing_format_query_gl")]
pub const INTEL_SHARING_FORMAT_QUERY_GL: Extension = Extension::new(
    "cl_intel_sharing_format_query_gl",
    Some("cl_intel_sharing_format_query"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_sharing_format_query_va_api`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_sharing_format_query_va_api")]
pub const INTEL_SHARING_FORMAT_QUERY_VA_API: Extension = Extension::new(
    "cl_intel_sharing_format_query_va_api",
    Some("cl_intel_sharing_format_query"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_simultaneous_sharing`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_simultaneous_sharing")]
pub const INTEL_SIMULTANEOUS_SHARING: Extension = Extension::new(
    "cl_intel_simultaneous_sharing",
    Some("cl_intel_simultaneous_sharing"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_intel_unified_shared_memory`, revision 1.1.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_unified_shared_memory")]
pub const INTEL_UNIFIED_SHARED_MEMORY: Extension = Extension::new(
    "cl_intel_unified_shared_memory",
    Some("cl_intel_unified_shared_memory"),
    Some(crate::Version::new(1, 1, 0)),
    false,
);

/// `cl_intel_va_api_media_sharing`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_va_api_media_sharing")]
pub const INTEL_VA_API_MEDIA_SHARING: Extension = Extension::new(
    "cl_intel_va_api_media_sharing",
    Some("cl_intel_va_api_media_sharing"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_khr_3d_image_writes`, revision 1.0.0. Promoted to OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_3d_image_writes>
#[doc(alias = "cl_khr_3d_image_writes")]
pub const KHR_3D_IMAGE_WRITES: Extension = Extension::new(
    "cl_khr_3d_image_writes",
    Some("cl_khr_3d_image_writes"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_async_work_group_copy_fence`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_async_work_group_copy_fence>
#[doc(alias = "cl_khr_async_work_group_copy_fence")]
pub const KHR_ASYNC_WORK_GROUP_COPY_FENCE: Extension = Extension::new(
    "cl_khr_async_work_group_copy_fence",
    Some("cl_khr_async_work_group_copy_fence"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_byte_addressable_store`, revision 1.0.0. Promoted to OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_byte_addressable_store>
#[doc(alias = "cl_khr_byte_addressable_store")]
pub const KHR_BYTE_ADDRESSABLE_STORE: Extension = Extension::new(
    "cl_khr_byte_addressable_store",
    Some("cl_khr_byte_addressable_store"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_command_buffer`, revision 0.9.8 (experimental). Needs `CL_VERSION_1_2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_command_buffer>
#[doc(alias = "cl_khr_command_buffer")]
pub const KHR_COMMAND_BUFFER: Extension = Extension::new(
        "cl_khr_command_buffer",
        Some("cl_khr_command_buffer"),
        Some(crate::Version::new(0, 9, 8)),
        true,
    )
    .accepting(
        crate::Version::new(0, 9, 0),
        &[("Intel(R) OpenCL", crate::Version::new(1, 0, 0))],
    );

/// `cl_khr_command_buffer_multi_device`, revision 0.9.2 (experimental). Needs `cl_khr_command_buffer`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_command_buffer_multi_device>
#[doc(alias = "cl_khr_command_buffer_multi_device")]
pub const KHR_COMMAND_BUFFER_MULTI_DEVICE: Extension = Extension::new(
        "cl_khr_command_buffer_multi_device",
        Some("cl_khr_command_buffer_multi_device"),
        Some(crate::Version::new(0, 9, 2)),
        true,
    )
    .accepting(crate::Version::new(0, 9, 0), &[]);

/// `cl_khr_command_buffer_mutable_dispatch`, revision 0.9.5 (experimental). Needs `cl_khr_command_buffer`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_command_buffer_mutable_dispatch>
#[doc(alias = "cl_khr_command_buffer_mutable_dispatch")]
pub const KHR_COMMAND_BUFFER_MUTABLE_DISPATCH: Extension = Extension::new(
        "cl_khr_command_buffer_mutable_dispatch",
        Some("cl_khr_command_buffer_mutable_dispatch"),
        Some(crate::Version::new(0, 9, 5)),
        true,
    )
    .accepting(crate::Version::new(0, 9, 0), &[]);

/// `cl_khr_create_command_queue`, revision 1.0.0. Promoted to OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_create_command_queue>
#[doc(alias = "cl_khr_create_command_queue")]
pub const KHR_CREATE_COMMAND_QUEUE: Extension = Extension::new(
    "cl_khr_create_command_queue",
    Some("cl_khr_create_command_queue"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_d3d10_sharing`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_d3d10_sharing>
#[doc(alias = "cl_khr_d3d10_sharing")]
pub const KHR_D3D10_SHARING: Extension = Extension::new(
    "cl_khr_d3d10_sharing",
    Some("cl_khr_d3d10_sharing"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_d3d11_sharing`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_d3d11_sharing>
#[doc(alias = "cl_khr_d3d11_sharing")]
pub const KHR_D3D11_SHARING: Extension = Extension::new(
    "cl_khr_d3d11_sharing",
    Some("cl_khr_d3d11_sharing"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_depth_images`, revision 1.0.0. Promoted to OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_depth_images>
#[doc(alias = "cl_khr_depth_images")]
pub const KHR_DEPTH_IMAGES: Extension = Extension::new(
    "cl_khr_depth_images",
    Some("cl_khr_depth_images"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_device_enqueue_local_arg_types`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_device_enqueue_local_arg_types>
#[doc(alias = "cl_khr_device_enqueue_local_arg_types")]
pub const KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES: Extension = Extension::new(
    "cl_khr_device_enqueue_local_arg_types",
    Some("cl_khr_device_enqueue_local_arg_types"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_device_uuid`, revision 1.0.0. Promoted to OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_device_uuid>
#[doc(alias = "cl_khr_device_uuid")]
pub const KHR_DEVICE_UUID: Extension = Extension::new(
    "cl_khr_device_uuid",
    Some("cl_khr_device_uuid"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_dx9_media_sharing`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_dx9_media_sharing>
#[doc(alias = "cl_khr_dx9_media_sharing")]
pub const KHR_DX9_MEDIA_SHARING: Extension = Extension::new(
    "cl_khr_dx9_media_sharing",
    Some("cl_khr_dx9_media_sharing"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_egl_event`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_egl_event>
#[doc(alias = "cl_khr_egl_event")]
pub const KHR_EGL_EVENT: Extension = Extension::new(
    "cl_khr_egl_event",
    Some("cl_khr_egl_event"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_egl_image`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_egl_image>
#[doc(alias = "cl_khr_egl_image")]
pub const KHR_EGL_IMAGE: Extension = Extension::new(
    "cl_khr_egl_image",
    Some("cl_khr_egl_image"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_expect_assume`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_expect_assume>
#[doc(alias = "cl_khr_expect_assume")]
pub const KHR_EXPECT_ASSUME: Extension = Extension::new(
    "cl_khr_expect_assume",
    Some("cl_khr_expect_assume"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_extended_async_copies`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_extended_async_copies>
#[doc(alias = "cl_khr_extended_async_copies")]
pub const KHR_EXTENDED_ASYNC_COPIES: Extension = Extension::new(
    "cl_khr_extended_async_copies",
    Some("cl_khr_extended_async_copies"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_extended_bit_ops`, revision 1.0.0. Promoted to OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_extended_bit_ops>
#[doc(alias = "cl_khr_extended_bit_ops")]
pub const KHR_EXTENDED_BIT_OPS: Extension = Extension::new(
    "cl_khr_extended_bit_ops",
    Some("cl_khr_extended_bit_ops"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_extended_versioning`, revision 1.0.0. Promoted to OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_extended_versioning>
#[doc(alias = "cl_khr_extended_versioning")]
pub const KHR_EXTENDED_VERSIONING: Extension = Extension::new(
    "cl_khr_extended_versioning",
    Some("cl_khr_extended_versioning"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_external_memory`, revision 1.0.1. Needs `CL_VERSION_3_0`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_memory>
#[doc(alias = "cl_khr_external_memory")]
pub const KHR_EXTERNAL_MEMORY: Extension = Extension::new(
    "cl_khr_external_memory",
    Some("cl_khr_external_memory"),
    Some(crate::Version::new(1, 0, 1)),
    false,
);

/// `cl_khr_external_memory_android_hardware_buffer`, revision 0.9.2 (experimental). Needs `CL_VERSION_3_0 and cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_memory_android_hardware_buffer>
#[doc(alias = "cl_khr_external_memory_android_hardware_buffer")]
pub const KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER: Extension = Extension::new(
    "cl_khr_external_memory_android_hardware_buffer",
    Some("cl_khr_external_memory_android_hardware_buffer"),
    Some(crate::Version::new(0, 9, 2)),
    true,
);

/// `cl_khr_external_memory_dma_buf`, revision 1.0.0. Needs `CL_VERSION_3_0 and cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_memory_dma_buf>
#[doc(alias = "cl_khr_external_memory_dma_buf")]
pub const KHR_EXTERNAL_MEMORY_DMA_BUF: Extension = Extension::new(
    "cl_khr_external_memory_dma_buf",
    Some("cl_khr_external_memory_dma_buf"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_external_memory_opaque_fd`, revision 1.0.0. Needs `CL_VERSION_3_0 and cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_memory_opaque_fd>
#[doc(alias = "cl_khr_external_memory_opaque_fd")]
pub const KHR_EXTERNAL_MEMORY_OPAQUE_FD: Extension = Extension::new(
    "cl_khr_external_memory_opaque_fd",
    Some("cl_khr_external_memory_opaque_fd"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_external_memory_win32`, revision 1.1.0. Needs `CL_VERSION_3_0 and cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_memory_win32>
#[doc(alias = "cl_khr_external_memory_win32")]
pub const KHR_EXTERNAL_MEMORY_WIN32: Extension = Extension::new(
    "cl_khr_external_memory_win32",
    Some("cl_khr_external_memory_win32"),
    Some(crate::Version::new(1, 1, 0)),
    false,
);

/// `cl_khr_external_semaphore`, revision 1.0.1. Needs `CL_VERSION_1_2 and cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_semaphore>
#[doc(alias = "cl_khr_external_semaphore")]
pub const KHR_EXTERNAL_SEMAPHORE: Extension = Extension::new(
    "cl_khr_external_semaphore",
    Some("cl_khr_external_semaphore"),
    Some(crate::Version::new(1, 0, 1)),
    false,
);

/// `cl_khr_external_semaphore_dx_fence`, revision 0.9.0 (experimental). Needs `CL_VERSION_1_2 and cl_khr_semaphore and cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_semaphore_dx_fence>
#[doc(alias = "cl_khr_external_semaphore_dx_fence")]
pub const KHR_EXTERNAL_SEMAPHORE_DX_FENCE: Extension = Extension::new(
    "cl_khr_external_semaphore_dx_fence",
    Some("cl_khr_external_semaphore_dx_fence"),
    Some(crate::Version::new(0, 9, 0)),
    true,
);

/// `cl_khr_external_semaphore_opaque_fd`, revision 1.0.0. Needs `CL_VERSION_1_2 and cl_khr_semaphore and cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_semaphore_opaque_fd>
#[doc(alias = "cl_khr_external_semaphore_opaque_fd")]
pub const KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD: Extension = Extension::new(
    "cl_khr_external_semaphore_opaque_fd",
    Some("cl_khr_external_semaphore_opaque_fd"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_external_semaphore_sync_fd`, revision 1.0.0. Needs `CL_VERSION_1_2 and cl_khr_semaphore and cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_semaphore_sync_fd>
#[doc(alias = "cl_khr_external_semaphore_sync_fd")]
pub const KHR_EXTERNAL_SEMAPHORE_SYNC_FD: Extension = Extension::new(
    "cl_khr_external_semaphore_sync_fd",
    Some("cl_khr_external_semaphore_sync_fd"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_external_semaphore_win32`, revision 0.9.1 (experimental). Needs `CL_VERSION_1_2 and cl_khr_semaphore and cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_semaphore_win32>
#[doc(alias = "cl_khr_external_semaphore_win32")]
pub const KHR_EXTERNAL_SEMAPHORE_WIN32: Extension = Extension::new(
    "cl_khr_external_semaphore_win32",
    Some("cl_khr_external_semaphore_win32"),
    Some(crate::Version::new(0, 9, 1)),
    true,
);

/// `cl_khr_fp16`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_fp16>
#[doc(alias = "cl_khr_fp16")]
pub const KHR_FP16: Extension = Extension::new(
    "cl_khr_fp16",
    Some("cl_khr_fp16"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_fp64`, revision 1.0.0. Promoted to OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_fp64>
#[doc(alias = "cl_khr_fp64")]
pub const KHR_FP64: Extension = Extension::new(
    "cl_khr_fp64",
    Some("cl_khr_fp64"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_gl_depth_images`, revision 1.0.0. Needs `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_gl_depth_images>
#[doc(alias = "cl_khr_gl_depth_images")]
pub const KHR_GL_DEPTH_IMAGES: Extension = Extension::new(
    "cl_khr_gl_depth_images",
    Some("cl_khr_gl_depth_images"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_gl_event`, revision 1.0.0. Needs `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_gl_event>
#[doc(alias = "cl_khr_gl_event")]
pub const KHR_GL_EVENT: Extension = Extension::new(
    "cl_khr_gl_event",
    Some("cl_khr_gl_event"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_gl_msaa_sharing`, revision 1.0.0. Needs `cl_khr_gl_depth_images and cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_gl_msaa_sharing>
#[doc(alias = "cl_khr_gl_msaa_sharing")]
pub const KHR_GL_MSAA_SHARING: Extension = Extension::new(
    "cl_khr_gl_msaa_sharing",
    Some("cl_khr_gl_msaa_sharing"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_gl_sharing`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_gl_sharing>
#[doc(alias = "cl_khr_gl_sharing")]
pub const KHR_GL_SHARING: Extension = Extension::new(
    "cl_khr_gl_sharing",
    Some("cl_khr_gl_sharing"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_global_int32_base_atomics`, revision 1.0.0. Promoted to OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_global_int32_base_atomics>
#[doc(alias = "cl_khr_global_int32_base_atomics")]
pub const KHR_GLOBAL_INT32_BASE_ATOMICS: Extension = Extension::new(
    "cl_khr_global_int32_base_atomics",
    Some("cl_khr_global_int32_base_atomics"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_global_int32_extended_atomics`, revision 1.0.0. Promoted to OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_global_int32_extended_atomics>
#[doc(alias = "cl_khr_global_int32_extended_atomics")]
pub const KHR_GLOBAL_INT32_EXTENDED_ATOMICS: Extension = Extension::new(
    "cl_khr_global_int32_extended_atomics",
    Some("cl_khr_global_int32_extended_atomics"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_icd`, revision 2.0.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_icd>
#[doc(alias = "cl_khr_icd")]
pub const KHR_ICD: Extension = Extension::new(
    "cl_khr_icd",
    Some("cl_khr_icd"),
    Some(crate::Version::new(2, 0, 1)),
    false,
);

/// `cl_khr_icd_unloadable`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_icd_unloadable>
#[doc(alias = "cl_khr_icd_unloadable")]
pub const KHR_ICD_UNLOADABLE: Extension = Extension::new(
    "cl_khr_icd_unloadable",
    Some("cl_khr_icd_unloadable"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_il_program`, revision 1.0.0. Promoted to OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_il_program>
#[doc(alias = "cl_khr_il_program")]
pub const KHR_IL_PROGRAM: Extension = Extension::new(
    "cl_khr_il_program",
    Some("cl_khr_il_program"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_image2d_from_buffer`, revision 1.0.0. Promoted to OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_image2d_from_buffer>
#[doc(alias = "cl_khr_image2d_from_buffer")]
pub const KHR_IMAGE2D_FROM_BUFFER: Extension = Extension::new(
    "cl_khr_image2d_from_buffer",
    Some("cl_khr_image2d_from_buffer"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_initialize_memory`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_initialize_memory>
#[doc(alias = "cl_khr_initialize_memory")]
pub const KHR_INITIALIZE_MEMORY: Extension = Extension::new(
    "cl_khr_initialize_memory",
    Some("cl_khr_initialize_memory"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_int64_base_atomics`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_int64_base_atomics>
#[doc(alias = "cl_khr_int64_base_atomics")]
pub const KHR_INT64_BASE_ATOMICS: Extension = Extension::new(
    "cl_khr_int64_base_atomics",
    Some("cl_khr_int64_base_atomics"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_int64_extended_atomics`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_int64_extended_atomics>
#[doc(alias = "cl_khr_int64_extended_atomics")]
pub const KHR_INT64_EXTENDED_ATOMICS: Extension = Extension::new(
    "cl_khr_int64_extended_atomics",
    Some("cl_khr_int64_extended_atomics"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_integer_dot_product`, revision 2.0.0. Promoted to OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_integer_dot_product>
#[doc(alias = "cl_khr_integer_dot_product")]
pub const KHR_INTEGER_DOT_PRODUCT: Extension = Extension::new(
    "cl_khr_integer_dot_product",
    Some("cl_khr_integer_dot_product"),
    Some(crate::Version::new(2, 0, 0)),
    false,
);

/// `cl_khr_kernel_clock`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_kernel_clock>
#[doc(alias = "cl_khr_kernel_clock")]
pub const KHR_KERNEL_CLOCK: Extension = Extension::new(
    "cl_khr_kernel_clock",
    Some("cl_khr_kernel_clock"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_local_int32_base_atomics`, revision 1.0.0. Promoted to OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_local_int32_base_atomics>
#[doc(alias = "cl_khr_local_int32_base_atomics")]
pub const KHR_LOCAL_INT32_BASE_ATOMICS: Extension = Extension::new(
    "cl_khr_local_int32_base_atomics",
    Some("cl_khr_local_int32_base_atomics"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_local_int32_extended_atomics`, revision 1.0.0. Promoted to OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_local_int32_extended_atomics>
#[doc(alias = "cl_khr_local_int32_extended_atomics")]
pub const KHR_LOCAL_INT32_EXTENDED_ATOMICS: Extension = Extension::new(
    "cl_khr_local_int32_extended_atomics",
    Some("cl_khr_local_int32_extended_atomics"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_mipmap_image`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_mipmap_image>
#[doc(alias = "cl_khr_mipmap_image")]
pub const KHR_MIPMAP_IMAGE: Extension = Extension::new(
    "cl_khr_mipmap_image",
    Some("cl_khr_mipmap_image"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_mipmap_image_writes`, revision 1.0.0. Needs `cl_khr_mipmap_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_mipmap_image_writes>
#[doc(alias = "cl_khr_mipmap_image_writes")]
pub const KHR_MIPMAP_IMAGE_WRITES: Extension = Extension::new(
    "cl_khr_mipmap_image_writes",
    Some("cl_khr_mipmap_image_writes"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_pci_bus_info`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_pci_bus_info>
#[doc(alias = "cl_khr_pci_bus_info")]
pub const KHR_PCI_BUS_INFO: Extension = Extension::new(
    "cl_khr_pci_bus_info",
    Some("cl_khr_pci_bus_info"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_priority_hints`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_priority_hints>
#[doc(alias = "cl_khr_priority_hints")]
pub const KHR_PRIORITY_HINTS: Extension = Extension::new(
    "cl_khr_priority_hints",
    Some("cl_khr_priority_hints"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_select_fprounding_mode`, revision 1.0.0. **Deprecated** by OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_select_fprounding_mode>
#[doc(alias = "cl_khr_select_fprounding_mode")]
pub const KHR_SELECT_FPROUNDING_MODE: Extension = Extension::new(
    "cl_khr_select_fprounding_mode",
    Some("cl_khr_select_fprounding_mode"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_semaphore`, revision 1.0.0. Needs `CL_VERSION_1_2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_semaphore>
#[doc(alias = "cl_khr_semaphore")]
pub const KHR_SEMAPHORE: Extension = Extension::new(
    "cl_khr_semaphore",
    Some("cl_khr_semaphore"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_spir`, revision 1.0.0. **Deprecated** by `cl_khr_il_program`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_spir>
#[doc(alias = "cl_khr_spir")]
pub const KHR_SPIR: Extension = Extension::new(
    "cl_khr_spir",
    Some("cl_khr_spir"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_spirv_extended_debug_info`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_spirv_extended_debug_info>
#[doc(alias = "cl_khr_spirv_extended_debug_info")]
pub const KHR_SPIRV_EXTENDED_DEBUG_INFO: Extension = Extension::new(
    "cl_khr_spirv_extended_debug_info",
    Some("cl_khr_spirv_extended_debug_info"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_spirv_linkonce_odr`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_spirv_linkonce_odr>
#[doc(alias = "cl_khr_spirv_linkonce_odr")]
pub const KHR_SPIRV_LINKONCE_ODR: Extension = Extension::new(
    "cl_khr_spirv_linkonce_odr",
    Some("cl_khr_spirv_linkonce_odr"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_spirv_no_integer_wrap_decoration`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_spirv_no_integer_wrap_decoration>
#[doc(alias = "cl_khr_spirv_no_integer_wrap_decoration")]
pub const KHR_SPIRV_NO_INTEGER_WRAP_DECORATION: Extension = Extension::new(
    "cl_khr_spirv_no_integer_wrap_decoration",
    Some("cl_khr_spirv_no_integer_wrap_decoration"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_spirv_queries`, revision 1.0.0. Promoted to OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_spirv_queries>
#[doc(alias = "cl_khr_spirv_queries")]
pub const KHR_SPIRV_QUERIES: Extension = Extension::new(
    "cl_khr_spirv_queries",
    Some("cl_khr_spirv_queries"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_srgb_image_writes`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_srgb_image_writes>
#[doc(alias = "cl_khr_srgb_image_writes")]
pub const KHR_SRGB_IMAGE_WRITES: Extension = Extension::new(
    "cl_khr_srgb_image_writes",
    Some("cl_khr_srgb_image_writes"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_subgroup_ballot`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_subgroup_ballot>
#[doc(alias = "cl_khr_subgroup_ballot")]
pub const KHR_SUBGROUP_BALLOT: Extension = Extension::new(
    "cl_khr_subgroup_ballot",
    Some("cl_khr_subgroup_ballot"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_subgroup_clustered_reduce`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_subgroup_clustered_reduce>
#[doc(alias = "cl_khr_subgroup_clustered_reduce")]
pub const KHR_SUBGROUP_CLUSTERED_REDUCE: Extension = Extension::new(
    "cl_khr_subgroup_clustered_reduce",
    Some("cl_khr_subgroup_clustered_reduce"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_subgroup_extended_types`, revision 1.0.0. Promoted to OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_subgroup_extended_types>
#[doc(alias = "cl_khr_subgroup_extended_types")]
pub const KHR_SUBGROUP_EXTENDED_TYPES: Extension = Extension::new(
    "cl_khr_subgroup_extended_types",
    Some("cl_khr_subgroup_extended_types"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_subgroup_named_barrier`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_subgroup_named_barrier>
#[doc(alias = "cl_khr_subgroup_named_barrier")]
pub const KHR_SUBGROUP_NAMED_BARRIER: Extension = Extension::new(
    "cl_khr_subgroup_named_barrier",
    Some("cl_khr_subgroup_named_barrier"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_subgroup_non_uniform_arithmetic`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_subgroup_non_uniform_arithmetic>
#[doc(alias = "cl_khr_subgroup_non_uniform_arithmetic")]
pub const KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC: Extension = Extension::new(
    "cl_khr_subgroup_non_uniform_arithmetic",
    Some("cl_khr_subgroup_non_uniform_arithmetic"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_subgroup_non_uniform_vote`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_subgroup_non_uniform_vote>
#[doc(alias = "cl_khr_subgroup_non_uniform_vote")]
pub const KHR_SUBGROUP_NON_UNIFORM_VOTE: Extension = Extension::new(
    "cl_khr_subgroup_non_uniform_vote",
    Some("cl_khr_subgroup_non_uniform_vote"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_subgroup_rotate`, revision 1.0.0. Promoted to OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_subgroup_rotate>
#[doc(alias = "cl_khr_subgroup_rotate")]
pub const KHR_SUBGROUP_ROTATE: Extension = Extension::new(
    "cl_khr_subgroup_rotate",
    Some("cl_khr_subgroup_rotate"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_subgroup_shuffle`, revision 1.0.0. Promoted to OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_subgroup_shuffle>
#[doc(alias = "cl_khr_subgroup_shuffle")]
pub const KHR_SUBGROUP_SHUFFLE: Extension = Extension::new(
    "cl_khr_subgroup_shuffle",
    Some("cl_khr_subgroup_shuffle"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_subgroup_shuffle_relative`, revision 1.0.0. Promoted to OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_subgroup_shuffle_relative>
#[doc(alias = "cl_khr_subgroup_shuffle_relative")]
pub const KHR_SUBGROUP_SHUFFLE_RELATIVE: Extension = Extension::new(
    "cl_khr_subgroup_shuffle_relative",
    Some("cl_khr_subgroup_shuffle_relative"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_subgroups`, revision 1.0.0. Promoted to OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_subgroups>
#[doc(alias = "cl_khr_subgroups")]
pub const KHR_SUBGROUPS: Extension = Extension::new(
    "cl_khr_subgroups",
    Some("cl_khr_subgroups"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_suggested_local_work_size`, revision 1.0.0. Promoted to OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_suggested_local_work_size>
#[doc(alias = "cl_khr_suggested_local_work_size")]
pub const KHR_SUGGESTED_LOCAL_WORK_SIZE: Extension = Extension::new(
    "cl_khr_suggested_local_work_size",
    Some("cl_khr_suggested_local_work_size"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_terminate_context`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_terminate_context>
#[doc(alias = "cl_khr_terminate_context")]
pub const KHR_TERMINATE_CONTEXT: Extension = Extension::new(
    "cl_khr_terminate_context",
    Some("cl_khr_terminate_context"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_throttle_hints`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_throttle_hints>
#[doc(alias = "cl_khr_throttle_hints")]
pub const KHR_THROTTLE_HINTS: Extension = Extension::new(
    "cl_khr_throttle_hints",
    Some("cl_khr_throttle_hints"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_khr_unified_svm`, revision 0.9.0 (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_unified_svm>
#[doc(alias = "cl_khr_unified_svm")]
pub const KHR_UNIFIED_SVM: Extension = Extension::new(
    "cl_khr_unified_svm",
    Some("cl_khr_unified_svm"),
    Some(crate::Version::new(0, 9, 0)),
    true,
);

/// `cl_khr_work_group_uniform_arithmetic`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_work_group_uniform_arithmetic>
#[doc(alias = "cl_khr_work_group_uniform_arithmetic")]
pub const KHR_WORK_GROUP_UNIFORM_ARITHMETIC: Extension = Extension::new(
    "cl_khr_work_group_uniform_arithmetic",
    Some("cl_khr_work_group_uniform_arithmetic"),
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_loader_info`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_loader_info")]
pub const LOADER_INFO: Extension = Extension::new(
    "cl_loader_info",
    None,
    Some(crate::Version::new(1, 0, 0)),
    false,
);

/// `cl_loader_layers`, revision 1.0.1.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_loader_layers")]
pub const LOADER_LAYERS: Extension = Extension::new(
    "cl_loader_layers",
    None,
    Some(crate::Version::new(1, 0, 1)),
    false,
);

/// `cl_nv_device_attribute_query`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_nv_device_attribute_query")]
pub const NV_DEVICE_ATTRIBUTE_QUERY: Extension = Extension::new(
    "cl_nv_device_attribute_query",
    Some("cl_nv_device_attribute_query"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_pocl_content_size`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_pocl_content_size")]
pub const POCL_CONTENT_SIZE: Extension = Extension::new(
    "cl_pocl_content_size",
    Some("cl_pocl_content_size"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_qcom_android_native_buffer_host_ptr`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_qcom_android_native_buffer_host_ptr")]
pub const QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR: Extension = Extension::new(
    "cl_qcom_android_native_buffer_host_ptr",
    Some("cl_qcom_android_native_buffer_host_ptr"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_qcom_ext_host_ptr`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_qcom_ext_host_ptr")]
pub const QCOM_EXT_HOST_PTR: Extension = Extension::new(
    "cl_qcom_ext_host_ptr",
    Some("cl_qcom_ext_host_ptr"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_qcom_ext_host_ptr_iocoherent`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_qcom_ext_host_ptr_iocoherent")]
pub const QCOM_EXT_HOST_PTR_IOCOHERENT: Extension = Extension::new(
    "cl_qcom_ext_host_ptr_iocoherent",
    Some("cl_qcom_ext_host_ptr_iocoherent"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_qcom_ion_host_ptr`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_qcom_ion_host_ptr")]
pub const QCOM_ION_HOST_PTR: Extension = Extension::new(
    "cl_qcom_ion_host_ptr",
    Some("cl_qcom_ion_host_ptr"),
    Some(crate::Version::new(0, 0, 0)),
    false,
);

/// `cl_qcom_perf_hint`, revision 1.0.5.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_qcom_perf_hint")]
pub const QCOM_PERF_HINT: Extension = Extension::new(
    "cl_qcom_perf_hint",
    Some("cl_qcom_perf_hint"),
    Some(crate::Version::new(1, 0, 5)),
    false,
);
