// Written by `cargo xtask regenerate`. Do not edit.

impl crate::ErrorCode {
    /// `CL_INVALID_SEMAPHORE_KHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_SEMAPHORE_KHR>
    ///
    /// The semaphore handle is not valid, usually because it has been released.
    #[doc(alias = "CL_INVALID_SEMAPHORE_KHR")]
    pub const INVALID_SEMAPHORE_KHR: Self = Self(-1142);

    /// `CL_INVALID_MUTABLE_COMMAND_KHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_MUTABLE_COMMAND_KHR>
    ///
    /// The command handle is not valid, or comes from another command buffer.
    #[doc(alias = "CL_INVALID_MUTABLE_COMMAND_KHR")]
    #[cfg(feature = "experimental")]
    pub const INVALID_MUTABLE_COMMAND_KHR: Self = Self(-1141);

    /// `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INCOMPATIBLE_COMMAND_QUEUE_KHR>
    ///
    /// The queue's device or properties do not suit the command buffer.
    #[doc(alias = "CL_INCOMPATIBLE_COMMAND_QUEUE_KHR")]
    #[cfg(feature = "experimental")]
    pub const INCOMPATIBLE_COMMAND_QUEUE_KHR: Self = Self(-1140);

    /// `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_SYNC_POINT_WAIT_LIST_KHR>
    ///
    /// The wait list holds a sync point that this command buffer did not make, or its count and its pointer disagree.
    #[doc(alias = "CL_INVALID_SYNC_POINT_WAIT_LIST_KHR")]
    #[cfg(feature = "experimental")]
    pub const INVALID_SYNC_POINT_WAIT_LIST_KHR: Self = Self(-1139);

    /// `CL_INVALID_COMMAND_BUFFER_KHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_COMMAND_BUFFER_KHR>
    ///
    /// The command buffer handle is not valid, usually because it has been released.
    #[doc(alias = "CL_INVALID_COMMAND_BUFFER_KHR")]
    #[cfg(feature = "experimental")]
    pub const INVALID_COMMAND_BUFFER_KHR: Self = Self(-1138);

    /// `CL_ECC_UNRECOVERED_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The device met a memory error that it could not correct while the command was running.
    #[doc(alias = "CL_ECC_UNRECOVERED_IMG")]
    pub const ECC_UNRECOVERED_IMG: Self = Self(-1130);

    /// `CL_GENERAL_FAULT_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The device faulted while the command was running.
    #[doc(alias = "CL_GENERAL_FAULT_IMG")]
    pub const GENERAL_FAULT_IMG: Self = Self(-1129);

    /// `CL_SAFETY_FAULT_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// Work-group protection found that the command computed a wrong result.
    #[doc(alias = "CL_SAFETY_FAULT_IMG")]
    pub const SAFETY_FAULT_IMG: Self = Self(-1128);

    /// `CL_PAGE_FAULT_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The device touched unmapped memory while the command was running.
    #[doc(alias = "CL_PAGE_FAULT_IMG")]
    pub const PAGE_FAULT_IMG: Self = Self(-1127);

    /// `CL_CANCELLED_IMG`, from `cl_img_cancel_command`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The command was cancelled before it ran.
    #[doc(alias = "CL_CANCELLED_IMG")]
    pub const CANCELLED_IMG: Self = Self(-1126);

    /// `CL_ERROR_RESERVED3_IMG`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// Imagination has set this code aside, and publishes no cause for it.
    #[doc(alias = "CL_ERROR_RESERVED3_IMG")]
    pub const ERROR_RESERVED3_IMG: Self = Self(-1125);

    /// `CL_ERROR_RESERVED2_IMG`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// Imagination has set this code aside, and publishes no cause for it.
    #[doc(alias = "CL_ERROR_RESERVED2_IMG")]
    pub const ERROR_RESERVED2_IMG: Self = Self(-1124);

    /// `CL_ERROR_RESERVED1_IMG`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// Imagination has set this code aside, and publishes no cause for it.
    #[doc(alias = "CL_ERROR_RESERVED1_IMG")]
    pub const ERROR_RESERVED1_IMG: Self = Self(-1123);

    /// `CL_ERROR_RESERVED0_IMG`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// Imagination has set this code aside, and publishes no cause for it.
    #[doc(alias = "CL_ERROR_RESERVED0_IMG")]
    pub const ERROR_RESERVED0_IMG: Self = Self(-1122);

    /// `CL_CONTEXT_TERMINATED_KHR`, from `cl_khr_terminate_context`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_TERMINATED_KHR>
    ///
    /// The context has been terminated, and can only be released.
    #[doc(alias = "CL_CONTEXT_TERMINATED_KHR")]
    pub const CONTEXT_TERMINATED_KHR: Self = Self(-1121);

    /// `CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM`, from `cl_arm_controlled_kernel_termination`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The kernel ended itself early and reported a failure.
    #[doc(alias = "CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM")]
    pub const COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM: Self = Self(-1108);

    /// `CL_PIPE_EMPTY_INTEL`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The host pipe has no packet to read yet.
    #[doc(alias = "CL_PIPE_EMPTY_INTEL")]
    pub const PIPE_EMPTY_INTEL: Self = Self(-1107);

    /// `CL_PIPE_FULL_INTEL`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The host pipe has no room for another packet yet.
    #[doc(alias = "CL_PIPE_FULL_INTEL")]
    pub const PIPE_FULL_INTEL: Self = Self(-1106);

    /// `CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// A command used or released a VA-API surface that OpenCL has not acquired.
    #[doc(alias = "CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL")]
    pub const VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL: Self = Self(-1101);

    /// `CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The VA-API surface was acquired twice without a release between.
    #[doc(alias = "CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL")]
    pub const VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL: Self = Self(-1100);

    /// `CL_INVALID_VA_API_MEDIA_SURFACE_INTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The VA-API surface cannot be shared, or the memory object was not made from one.
    #[doc(alias = "CL_INVALID_VA_API_MEDIA_SURFACE_INTEL")]
    pub const INVALID_VA_API_MEDIA_SURFACE_INTEL: Self = Self(-1099);

    /// `CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The VA-API display is not valid, or cannot share with these OpenCL devices.
    #[doc(alias = "CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL")]
    pub const INVALID_VA_API_MEDIA_ADAPTER_INTEL: Self = Self(-1098);

    /// `CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL`, from `cl_intel_accelerator`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// No device of the context has this type of accelerator.
    #[doc(alias = "CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL")]
    pub const ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL: Self = Self(-1097);

    /// `CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL`, from `cl_intel_accelerator`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The accelerator's descriptor holds values that do not suit its type.
    #[doc(alias = "CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL")]
    pub const INVALID_ACCELERATOR_DESCRIPTOR_INTEL: Self = Self(-1096);

    /// `CL_INVALID_ACCELERATOR_TYPE_INTEL`, from `cl_intel_accelerator`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The driver knows no such type of accelerator, or the kernel expects another.
    #[doc(alias = "CL_INVALID_ACCELERATOR_TYPE_INTEL")]
    pub const INVALID_ACCELERATOR_TYPE_INTEL: Self = Self(-1095);

    /// `CL_INVALID_ACCELERATOR_INTEL`, from `cl_intel_accelerator`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The accelerator handle is not valid, usually because it has been released.
    #[doc(alias = "CL_INVALID_ACCELERATOR_INTEL")]
    pub const INVALID_ACCELERATOR_INTEL: Self = Self(-1094);

    /// `CL_INVALID_EGL_OBJECT_KHR`, from `cl_khr_egl_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_EGL_OBJECT_KHR>
    ///
    /// The EGL image is not valid, or the memory object was not made from one.
    #[doc(alias = "CL_INVALID_EGL_OBJECT_KHR")]
    pub const INVALID_EGL_OBJECT_KHR: Self = Self(-1093);

    /// `CL_EGL_RESOURCE_NOT_ACQUIRED_KHR`, from `cl_khr_egl_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EGL_RESOURCE_NOT_ACQUIRED_KHR>
    ///
    /// A command used an EGL image that OpenCL has not acquired.
    #[doc(alias = "CL_EGL_RESOURCE_NOT_ACQUIRED_KHR")]
    pub const EGL_RESOURCE_NOT_ACQUIRED_KHR: Self = Self(-1092);

    /// `CL_INVALID_PARTITION_NAME_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PARTITION_NAME_EXT>
    ///
    /// The partition names a compute unit that the device does not have.
    #[doc(alias = "CL_INVALID_PARTITION_NAME_EXT")]
    pub const INVALID_PARTITION_NAME_EXT: Self = Self(-1059);

    /// `CL_INVALID_PARTITION_COUNT_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PARTITION_COUNT_EXT>
    ///
    /// The partition asks for more compute units than the device has.
    #[doc(alias = "CL_INVALID_PARTITION_COUNT_EXT")]
    pub const INVALID_PARTITION_COUNT_EXT: Self = Self(-1058);

    /// `CL_DEVICE_PARTITION_FAILED_EXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_FAILED_EXT>
    ///
    /// The device cannot be divided as asked.
    #[doc(alias = "CL_DEVICE_PARTITION_FAILED_EXT")]
    pub const DEVICE_PARTITION_FAILED_EXT: Self = Self(-1057);

    /// `CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// A command used or released a Direct3D 9 resource that OpenCL has not acquired.
    #[doc(alias = "CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL")]
    pub const DX9_RESOURCE_NOT_ACQUIRED_INTEL: Self = Self(-1013);

    /// `CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR>
    ///
    /// A command used or released a DirectX 9 surface that OpenCL has not acquired.
    #[doc(alias = "CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR")]
    pub const DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR: Self = Self(-1013);

    /// `CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The Direct3D 9 resource was acquired twice without a release between.
    #[doc(alias = "CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL")]
    pub const DX9_RESOURCE_ALREADY_ACQUIRED_INTEL: Self = Self(-1012);

    /// `CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR>
    ///
    /// The DirectX 9 surface was acquired twice without a release between.
    #[doc(alias = "CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR")]
    pub const DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR: Self = Self(-1012);

    /// `CL_INVALID_DX9_RESOURCE_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The Direct3D 9 resource cannot be shared, or the memory object was not made from one.
    #[doc(alias = "CL_INVALID_DX9_RESOURCE_INTEL")]
    pub const INVALID_DX9_RESOURCE_INTEL: Self = Self(-1011);

    /// `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DX9_MEDIA_SURFACE_KHR>
    ///
    /// The DirectX 9 surface cannot be shared, or the memory object was not made from one.
    #[doc(alias = "CL_INVALID_DX9_MEDIA_SURFACE_KHR")]
    pub const INVALID_DX9_MEDIA_SURFACE_KHR: Self = Self(-1011);

    /// `CL_INVALID_DX9_DEVICE_INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The Direct3D 9 device is not valid, or cannot share with these OpenCL devices.
    #[doc(alias = "CL_INVALID_DX9_DEVICE_INTEL")]
    pub const INVALID_DX9_DEVICE_INTEL: Self = Self(-1010);

    /// `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DX9_MEDIA_ADAPTER_KHR>
    ///
    /// The DirectX 9 media adapter is not valid, or cannot share with these OpenCL devices.
    #[doc(alias = "CL_INVALID_DX9_MEDIA_ADAPTER_KHR")]
    pub const INVALID_DX9_MEDIA_ADAPTER_KHR: Self = Self(-1010);

    /// `CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR>
    ///
    /// A command used or released a Direct3D 11 resource that OpenCL has not acquired.
    #[doc(alias = "CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR")]
    pub const D3D11_RESOURCE_NOT_ACQUIRED_KHR: Self = Self(-1009);

    /// `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR>
    ///
    /// The Direct3D 11 resource was acquired twice without a release between.
    #[doc(alias = "CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR")]
    pub const D3D11_RESOURCE_ALREADY_ACQUIRED_KHR: Self = Self(-1008);

    /// `CL_INVALID_D3D11_RESOURCE_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_D3D11_RESOURCE_KHR>
    ///
    /// The Direct3D 11 resource cannot be shared or is shared already, or the memory object was not made from one.
    #[doc(alias = "CL_INVALID_D3D11_RESOURCE_KHR")]
    pub const INVALID_D3D11_RESOURCE_KHR: Self = Self(-1007);

    /// `CL_INVALID_D3D11_DEVICE_KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_D3D11_DEVICE_KHR>
    ///
    /// The Direct3D 11 device is not valid, or cannot share with these OpenCL devices.
    #[doc(alias = "CL_INVALID_D3D11_DEVICE_KHR")]
    pub const INVALID_D3D11_DEVICE_KHR: Self = Self(-1006);

    /// `CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR>
    ///
    /// A command used or released a Direct3D 10 resource that OpenCL has not acquired.
    #[doc(alias = "CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR")]
    pub const D3D10_RESOURCE_NOT_ACQUIRED_KHR: Self = Self(-1005);

    /// `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR>
    ///
    /// The Direct3D 10 resource was acquired twice without a release between.
    #[doc(alias = "CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR")]
    pub const D3D10_RESOURCE_ALREADY_ACQUIRED_KHR: Self = Self(-1004);

    /// `CL_INVALID_D3D10_RESOURCE_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_D3D10_RESOURCE_KHR>
    ///
    /// The Direct3D 10 resource cannot be shared or is shared already, or the memory object was not made from one.
    #[doc(alias = "CL_INVALID_D3D10_RESOURCE_KHR")]
    pub const INVALID_D3D10_RESOURCE_KHR: Self = Self(-1003);

    /// `CL_INVALID_D3D10_DEVICE_KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_D3D10_DEVICE_KHR>
    ///
    /// The Direct3D 10 device is not valid, or cannot share with these OpenCL devices.
    #[doc(alias = "CL_INVALID_D3D10_DEVICE_KHR")]
    pub const INVALID_D3D10_DEVICE_KHR: Self = Self(-1002);

    /// `CL_PLATFORM_NOT_FOUND_KHR`, from `cl_khr_icd`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_NOT_FOUND_KHR>
    ///
    /// The ICD loader found no OpenCL driver.
    #[doc(alias = "CL_PLATFORM_NOT_FOUND_KHR")]
    pub const PLATFORM_NOT_FOUND_KHR: Self = Self(-1001);

    /// `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR>
    ///
    /// The OpenGL context or share group in the properties is not valid, or runs on another device.
    #[doc(alias = "CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR")]
    pub const INVALID_GL_SHAREGROUP_REFERENCE_KHR: Self = Self(-1000);

    /// `CL_MAX_SIZE_RESTRICTION_EXCEEDED`, from OpenCL 2.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAX_SIZE_RESTRICTION_EXCEEDED>
    ///
    /// The argument is larger than the limit that the SPIR-V module declares for it.
    #[doc(alias = "CL_MAX_SIZE_RESTRICTION_EXCEEDED")]
    pub const MAX_SIZE_RESTRICTION_EXCEEDED: Self = Self(-72);

    /// `CL_INVALID_SPEC_ID`, from OpenCL 2.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_SPEC_ID>
    ///
    /// The SPIR-V module has no specialization constant with that id.
    #[doc(alias = "CL_INVALID_SPEC_ID")]
    pub const INVALID_SPEC_ID: Self = Self(-71);

    /// `CL_INVALID_DEVICE_QUEUE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DEVICE_QUEUE>
    ///
    /// A queue_t parameter of the kernel was given something other than an on-device queue.
    #[doc(alias = "CL_INVALID_DEVICE_QUEUE")]
    pub const INVALID_DEVICE_QUEUE: Self = Self(-70);

    /// `CL_INVALID_PIPE_SIZE`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PIPE_SIZE>
    ///
    /// The pipe's packet size or packet count is zero, or its packets are too large for the device.
    #[doc(alias = "CL_INVALID_PIPE_SIZE")]
    pub const INVALID_PIPE_SIZE: Self = Self(-69);

    /// `CL_INVALID_DEVICE_PARTITION_COUNT`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DEVICE_PARTITION_COUNT>
    ///
    /// The partition asks for more sub-devices or compute units than the device has.
    #[doc(alias = "CL_INVALID_DEVICE_PARTITION_COUNT")]
    pub const INVALID_DEVICE_PARTITION_COUNT: Self = Self(-68);

    /// `CL_INVALID_LINKER_OPTIONS`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_LINKER_OPTIONS>
    ///
    /// The link options hold one that the linker does not know.
    #[doc(alias = "CL_INVALID_LINKER_OPTIONS")]
    pub const INVALID_LINKER_OPTIONS: Self = Self(-67);

    /// `CL_INVALID_COMPILER_OPTIONS`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_COMPILER_OPTIONS>
    ///
    /// The compile options hold one that the compiler does not know.
    #[doc(alias = "CL_INVALID_COMPILER_OPTIONS")]
    pub const INVALID_COMPILER_OPTIONS: Self = Self(-66);

    /// `CL_INVALID_IMAGE_DESCRIPTOR`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_IMAGE_DESCRIPTOR>
    ///
    /// The type, sizes, pitches and backing memory of the image do not agree.
    #[doc(alias = "CL_INVALID_IMAGE_DESCRIPTOR")]
    pub const INVALID_IMAGE_DESCRIPTOR: Self = Self(-65);

    /// `CL_INVALID_PROPERTY`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PROPERTY>
    ///
    /// A property list has an unknown key, a bad value or the same key twice.
    #[doc(alias = "CL_INVALID_PROPERTY")]
    pub const INVALID_PROPERTY: Self = Self(-64);

    /// `CL_INVALID_GLOBAL_WORK_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_GLOBAL_WORK_SIZE>
    ///
    /// The global size is missing, is more than the device can index, or is zero before OpenCL 2\.1\.
    #[doc(alias = "CL_INVALID_GLOBAL_WORK_SIZE")]
    pub const INVALID_GLOBAL_WORK_SIZE: Self = Self(-63);

    /// `CL_INVALID_MIP_LEVEL`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_MIP_LEVEL>
    ///
    /// The texture or image has no such mipmap level, or the driver shares only level 0\.
    #[doc(alias = "CL_INVALID_MIP_LEVEL")]
    pub const INVALID_MIP_LEVEL: Self = Self(-62);

    /// `CL_INVALID_BUFFER_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_BUFFER_SIZE>
    ///
    /// The size is zero, or more than the device allows in one allocation.
    #[doc(alias = "CL_INVALID_BUFFER_SIZE")]
    pub const INVALID_BUFFER_SIZE: Self = Self(-61);

    /// `CL_INVALID_GL_OBJECT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_GL_OBJECT>
    ///
    /// The OpenGL object does not exist or has no storage, or the memory object was not made from one.
    #[doc(alias = "CL_INVALID_GL_OBJECT")]
    pub const INVALID_GL_OBJECT: Self = Self(-60);

    /// `CL_INVALID_OPERATION`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_OPERATION>
    ///
    /// The device lacks this feature, or the object's state or flags forbid the call.
    #[doc(alias = "CL_INVALID_OPERATION")]
    pub const INVALID_OPERATION: Self = Self(-59);

    /// `CL_INVALID_EVENT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_EVENT>
    ///
    /// The event has been released, or the call needs a user event and this is not one.
    #[doc(alias = "CL_INVALID_EVENT")]
    pub const INVALID_EVENT: Self = Self(-58);

    /// `CL_INVALID_EVENT_WAIT_LIST`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_EVENT_WAIT_LIST>
    ///
    /// The wait list holds an invalid event, or its count and its pointer disagree.
    #[doc(alias = "CL_INVALID_EVENT_WAIT_LIST")]
    pub const INVALID_EVENT_WAIT_LIST: Self = Self(-57);

    /// `CL_INVALID_GLOBAL_OFFSET`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_GLOBAL_OFFSET>
    ///
    /// The global offset plus the global size is more than the device can index.
    #[doc(alias = "CL_INVALID_GLOBAL_OFFSET")]
    pub const INVALID_GLOBAL_OFFSET: Self = Self(-56);

    /// `CL_INVALID_WORK_ITEM_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_WORK_ITEM_SIZE>
    ///
    /// The local size is beyond the device's limit in one dimension.
    #[doc(alias = "CL_INVALID_WORK_ITEM_SIZE")]
    pub const INVALID_WORK_ITEM_SIZE: Self = Self(-55);

    /// `CL_INVALID_WORK_GROUP_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_WORK_GROUP_SIZE>
    ///
    /// The local size does not divide the global size, is too large for the kernel, or differs from the size that the kernel requires.
    #[doc(alias = "CL_INVALID_WORK_GROUP_SIZE")]
    pub const INVALID_WORK_GROUP_SIZE: Self = Self(-54);

    /// `CL_INVALID_WORK_DIMENSION`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_WORK_DIMENSION>
    ///
    /// The launch has no dimensions, or more than the device supports.
    #[doc(alias = "CL_INVALID_WORK_DIMENSION")]
    pub const INVALID_WORK_DIMENSION: Self = Self(-53);

    /// `CL_INVALID_KERNEL_ARGS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_KERNEL_ARGS>
    ///
    /// The kernel was launched before all its arguments were set.
    #[doc(alias = "CL_INVALID_KERNEL_ARGS")]
    pub const INVALID_KERNEL_ARGS: Self = Self(-52);

    /// `CL_INVALID_ARG_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_ARG_SIZE>
    ///
    /// The size of the argument differs from that of the kernel parameter's type.
    #[doc(alias = "CL_INVALID_ARG_SIZE")]
    pub const INVALID_ARG_SIZE: Self = Self(-51);

    /// `CL_INVALID_ARG_VALUE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_ARG_VALUE>
    ///
    /// The value does not suit the kernel parameter, such as data for a local pointer or a read-only image for a written one.
    #[doc(alias = "CL_INVALID_ARG_VALUE")]
    pub const INVALID_ARG_VALUE: Self = Self(-50);

    /// `CL_INVALID_ARG_INDEX`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_ARG_INDEX>
    ///
    /// The kernel has fewer parameters than this index needs.
    #[doc(alias = "CL_INVALID_ARG_INDEX")]
    pub const INVALID_ARG_INDEX: Self = Self(-49);

    /// `CL_INVALID_KERNEL`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_KERNEL>
    ///
    /// The kernel handle is not valid, usually because it has been released.
    #[doc(alias = "CL_INVALID_KERNEL")]
    pub const INVALID_KERNEL: Self = Self(-48);

    /// `CL_INVALID_KERNEL_DEFINITION`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_KERNEL_DEFINITION>
    ///
    /// The kernel has different parameters on different devices of the program.
    #[doc(alias = "CL_INVALID_KERNEL_DEFINITION")]
    pub const INVALID_KERNEL_DEFINITION: Self = Self(-47);

    /// `CL_INVALID_KERNEL_NAME`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_KERNEL_NAME>
    ///
    /// The program has no kernel of that name.
    #[doc(alias = "CL_INVALID_KERNEL_NAME")]
    pub const INVALID_KERNEL_NAME: Self = Self(-46);

    /// `CL_INVALID_PROGRAM_EXECUTABLE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PROGRAM_EXECUTABLE>
    ///
    /// The program has not been built successfully for this device.
    #[doc(alias = "CL_INVALID_PROGRAM_EXECUTABLE")]
    pub const INVALID_PROGRAM_EXECUTABLE: Self = Self(-45);

    /// `CL_INVALID_PROGRAM`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PROGRAM>
    ///
    /// The program handle is not valid, usually because it has been released.
    #[doc(alias = "CL_INVALID_PROGRAM")]
    pub const INVALID_PROGRAM: Self = Self(-44);

    /// `CL_INVALID_BUILD_OPTIONS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_BUILD_OPTIONS>
    ///
    /// The build options hold one that the compiler does not know.
    #[doc(alias = "CL_INVALID_BUILD_OPTIONS")]
    pub const INVALID_BUILD_OPTIONS: Self = Self(-43);

    /// `CL_INVALID_BINARY`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_BINARY>
    ///
    /// The program binary is damaged, or was made for another device or driver version.
    #[doc(alias = "CL_INVALID_BINARY")]
    pub const INVALID_BINARY: Self = Self(-42);

    /// `CL_INVALID_SAMPLER`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_SAMPLER>
    ///
    /// The sampler has been released, or the kernel argument is not a sampler.
    #[doc(alias = "CL_INVALID_SAMPLER")]
    pub const INVALID_SAMPLER: Self = Self(-41);

    /// `CL_INVALID_IMAGE_SIZE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_IMAGE_SIZE>
    ///
    /// A dimension of the image is beyond the device's limits.
    #[doc(alias = "CL_INVALID_IMAGE_SIZE")]
    pub const INVALID_IMAGE_SIZE: Self = Self(-40);

    /// `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_IMAGE_FORMAT_DESCRIPTOR>
    ///
    /// The image format is missing, or its channel order and channel type do not go together.
    #[doc(alias = "CL_INVALID_IMAGE_FORMAT_DESCRIPTOR")]
    pub const INVALID_IMAGE_FORMAT_DESCRIPTOR: Self = Self(-39);

    /// `CL_INVALID_MEM_OBJECT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_MEM_OBJECT>
    ///
    /// The buffer, image or pipe has been released, or is of the wrong kind for this call.
    #[doc(alias = "CL_INVALID_MEM_OBJECT")]
    pub const INVALID_MEM_OBJECT: Self = Self(-38);

    /// `CL_INVALID_HOST_PTR`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_HOST_PTR>
    ///
    /// A host pointer was given without a flag to use or copy it, or such a flag without a pointer.
    #[doc(alias = "CL_INVALID_HOST_PTR")]
    pub const INVALID_HOST_PTR: Self = Self(-37);

    /// `CL_INVALID_COMMAND_QUEUE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_COMMAND_QUEUE>
    ///
    /// The queue has been released, or the driver gave it up after a kernel crashed.
    #[doc(alias = "CL_INVALID_COMMAND_QUEUE")]
    pub const INVALID_COMMAND_QUEUE: Self = Self(-36);

    /// `CL_INVALID_QUEUE_PROPERTIES`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_QUEUE_PROPERTIES>
    ///
    /// The device does not support a property asked of the queue, such as out-of-order execution.
    #[doc(alias = "CL_INVALID_QUEUE_PROPERTIES")]
    pub const INVALID_QUEUE_PROPERTIES: Self = Self(-35);

    /// `CL_INVALID_CONTEXT`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_CONTEXT>
    ///
    /// The context is not valid, or the objects of this call belong to different contexts.
    #[doc(alias = "CL_INVALID_CONTEXT")]
    pub const INVALID_CONTEXT: Self = Self(-34);

    /// `CL_INVALID_DEVICE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DEVICE>
    ///
    /// The device handle is not valid, or the device is not one of this context or program.
    #[doc(alias = "CL_INVALID_DEVICE")]
    pub const INVALID_DEVICE: Self = Self(-33);

    /// `CL_INVALID_PLATFORM`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_PLATFORM>
    ///
    /// The platform handle is not valid, or none was given and the loader could not choose one.
    #[doc(alias = "CL_INVALID_PLATFORM")]
    pub const INVALID_PLATFORM: Self = Self(-32);

    /// `CL_INVALID_DEVICE_TYPE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_DEVICE_TYPE>
    ///
    /// The device type has no bits, or bits that the platform does not know.
    #[doc(alias = "CL_INVALID_DEVICE_TYPE")]
    pub const INVALID_DEVICE_TYPE: Self = Self(-31);

    /// `CL_INVALID_VALUE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_INVALID_VALUE>
    ///
    /// An argument is out of range, such as a region past the end of a buffer, conflicting flags or a query that the driver does not know.
    #[doc(alias = "CL_INVALID_VALUE")]
    pub const INVALID_VALUE: Self = Self(-30);

    /// `CL_KERNEL_ARG_INFO_NOT_AVAILABLE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ARG_INFO_NOT_AVAILABLE>
    ///
    /// The program was not built from source with the option \-cl-kernel-arg-info.
    #[doc(alias = "CL_KERNEL_ARG_INFO_NOT_AVAILABLE")]
    pub const KERNEL_ARG_INFO_NOT_AVAILABLE: Self = Self(-19);

    /// `CL_DEVICE_PARTITION_FAILED`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_FAILED>
    ///
    /// The device supports this way of partitioning but cannot be divided as asked.
    #[doc(alias = "CL_DEVICE_PARTITION_FAILED")]
    pub const DEVICE_PARTITION_FAILED: Self = Self(-18);

    /// `CL_LINK_PROGRAM_FAILURE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LINK_PROGRAM_FAILURE>
    ///
    /// The programs did not link, often for an undefined function; the build log says why.
    #[doc(alias = "CL_LINK_PROGRAM_FAILURE")]
    pub const LINK_PROGRAM_FAILURE: Self = Self(-17);

    /// `CL_LINKER_NOT_AVAILABLE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_LINKER_NOT_AVAILABLE>
    ///
    /// The driver has no linker for this device.
    #[doc(alias = "CL_LINKER_NOT_AVAILABLE")]
    pub const LINKER_NOT_AVAILABLE: Self = Self(-16);

    /// `CL_COMPILE_PROGRAM_FAILURE`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMPILE_PROGRAM_FAILURE>
    ///
    /// The source did not compile; the build log says why.
    #[doc(alias = "CL_COMPILE_PROGRAM_FAILURE")]
    pub const COMPILE_PROGRAM_FAILURE: Self = Self(-15);

    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST>
    ///
    /// A command that this one waited for has failed.
    #[doc(alias = "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST")]
    pub const EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: Self = Self(-14);

    /// `CL_MISALIGNED_SUB_BUFFER_OFFSET`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MISALIGNED_SUB_BUFFER_OFFSET>
    ///
    /// A sub-buffer starts at an offset that is not a multiple of the device's base address alignment.
    #[doc(alias = "CL_MISALIGNED_SUB_BUFFER_OFFSET")]
    pub const MISALIGNED_SUB_BUFFER_OFFSET: Self = Self(-13);

    /// `CL_MAP_FAILURE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MAP_FAILURE>
    ///
    /// The driver could not map the region into the host's address space.
    #[doc(alias = "CL_MAP_FAILURE")]
    pub const MAP_FAILURE: Self = Self(-12);

    /// `CL_BUILD_PROGRAM_FAILURE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_BUILD_PROGRAM_FAILURE>
    ///
    /// The program did not compile or link; the build log says why.
    #[doc(alias = "CL_BUILD_PROGRAM_FAILURE")]
    pub const BUILD_PROGRAM_FAILURE: Self = Self(-11);

    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_FORMAT_NOT_SUPPORTED>
    ///
    /// The device cannot use this pair of channel order and channel type for this kind of image.
    #[doc(alias = "CL_IMAGE_FORMAT_NOT_SUPPORTED")]
    pub const IMAGE_FORMAT_NOT_SUPPORTED: Self = Self(-10);

    /// `CL_IMAGE_FORMAT_MISMATCH`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_FORMAT_MISMATCH>
    ///
    /// The two images of a copy have different formats.
    #[doc(alias = "CL_IMAGE_FORMAT_MISMATCH")]
    pub const IMAGE_FORMAT_MISMATCH: Self = Self(-9);

    /// `CL_MEM_COPY_OVERLAP`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_COPY_OVERLAP>
    ///
    /// The source and the destination of a copy share some memory.
    #[doc(alias = "CL_MEM_COPY_OVERLAP")]
    pub const MEM_COPY_OVERLAP: Self = Self(-8);

    /// `CL_PROFILING_INFO_NOT_AVAILABLE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROFILING_INFO_NOT_AVAILABLE>
    ///
    /// The queue was made without profiling, or the command has not finished, or the event is a user event.
    #[doc(alias = "CL_PROFILING_INFO_NOT_AVAILABLE")]
    pub const PROFILING_INFO_NOT_AVAILABLE: Self = Self(-7);

    /// `CL_OUT_OF_HOST_MEMORY`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_OUT_OF_HOST_MEMORY>
    ///
    /// The driver could not allocate memory on the host.
    #[doc(alias = "CL_OUT_OF_HOST_MEMORY")]
    pub const OUT_OF_HOST_MEMORY: Self = Self(-6);

    /// `CL_OUT_OF_RESOURCES`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_OUT_OF_RESOURCES>
    ///
    /// The device ran out of memory or registers, or an earlier kernel accessed memory out of bounds.
    #[doc(alias = "CL_OUT_OF_RESOURCES")]
    pub const OUT_OF_RESOURCES: Self = Self(-5);

    /// `CL_MEM_OBJECT_ALLOCATION_FAILURE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_OBJECT_ALLOCATION_FAILURE>
    ///
    /// The device has no room for a buffer or image, which many drivers notice only at its first use.
    #[doc(alias = "CL_MEM_OBJECT_ALLOCATION_FAILURE")]
    pub const MEM_OBJECT_ALLOCATION_FAILURE: Self = Self(-4);

    /// `CL_COMPILER_NOT_AVAILABLE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_COMPILER_NOT_AVAILABLE>
    ///
    /// The driver has no compiler for this device, so it needs a program binary.
    #[doc(alias = "CL_COMPILER_NOT_AVAILABLE")]
    pub const COMPILER_NOT_AVAILABLE: Self = Self(-3);

    /// `CL_DEVICE_NOT_AVAILABLE`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NOT_AVAILABLE>
    ///
    /// The device exists but cannot be used now, often because another process holds it.
    #[doc(alias = "CL_DEVICE_NOT_AVAILABLE")]
    pub const DEVICE_NOT_AVAILABLE: Self = Self(-2);

    /// `CL_DEVICE_NOT_FOUND`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_NOT_FOUND>
    ///
    /// The platform has no device of the type asked for.
    #[doc(alias = "CL_DEVICE_NOT_FOUND")]
    pub const DEVICE_NOT_FOUND: Self = Self(-1);

    /// `CL_SUCCESS`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_SUCCESS>
    ///
    /// The call succeeded.
    #[doc(alias = "CL_SUCCESS")]
    pub const SUCCESS: Self = Self(0);

    /// `CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG`, from `cl_img_use_gralloc_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// A command used a gralloc buffer that OpenCL has not acquired.
    #[doc(alias = "CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG")]
    pub const GRALLOC_RESOURCE_NOT_ACQUIRED_IMG: Self = Self(0x40D4);

    /// `CL_INVALID_GRALLOC_OBJECT_IMG`, from `cl_img_use_gralloc_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The memory object was not made from a gralloc buffer.
    #[doc(alias = "CL_INVALID_GRALLOC_OBJECT_IMG")]
    pub const INVALID_GRALLOC_OBJECT_IMG: Self = Self(0x40D5);

    /// `CL_ECC_RECOVERED_IMG`, from `cl_img_safety_mechanisms`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    ///
    /// The command completed, and the device corrected a memory error on the way.
    #[doc(alias = "CL_ECC_RECOVERED_IMG")]
    pub const ECC_RECOVERED_IMG: Self = Self(0x40DD);
}

impl crate::Named for crate::ErrorCode {
    type Int = i32;
    const NAMES: &[(i128, &str, &str)] = &[
        (-1142, "INVALID_SEMAPHORE_KHR", "CL_INVALID_SEMAPHORE_KHR"),
        (-1141, "INVALID_MUTABLE_COMMAND_KHR", "CL_INVALID_MUTABLE_COMMAND_KHR"),
        (-1140, "INCOMPATIBLE_COMMAND_QUEUE_KHR", "CL_INCOMPATIBLE_COMMAND_QUEUE_KHR"),
        (
            -1139,
            "INVALID_SYNC_POINT_WAIT_LIST_KHR",
            "CL_INVALID_SYNC_POINT_WAIT_LIST_KHR",
        ),
        (-1138, "INVALID_COMMAND_BUFFER_KHR", "CL_INVALID_COMMAND_BUFFER_KHR"),
        (-1130, "ECC_UNRECOVERED_IMG", "CL_ECC_UNRECOVERED_IMG"),
        (-1129, "GENERAL_FAULT_IMG", "CL_GENERAL_FAULT_IMG"),
        (-1128, "SAFETY_FAULT_IMG", "CL_SAFETY_FAULT_IMG"),
        (-1127, "PAGE_FAULT_IMG", "CL_PAGE_FAULT_IMG"),
        (-1126, "CANCELLED_IMG", "CL_CANCELLED_IMG"),
        (-1125, "ERROR_RESERVED3_IMG", "CL_ERROR_RESERVED3_IMG"),
        (-1124, "ERROR_RESERVED2_IMG", "CL_ERROR_RESERVED2_IMG"),
        (-1123, "ERROR_RESERVED1_IMG", "CL_ERROR_RESERVED1_IMG"),
        (-1122, "ERROR_RESERVED0_IMG", "CL_ERROR_RESERVED0_IMG"),
        (-1121, "CONTEXT_TERMINATED_KHR", "CL_CONTEXT_TERMINATED_KHR"),
        (
            -1108,
            "COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM",
            "CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM",
        ),
        (-1107, "PIPE_EMPTY_INTEL", "CL_PIPE_EMPTY_INTEL"),
        (-1106, "PIPE_FULL_INTEL", "CL_PIPE_FULL_INTEL"),
        (
            -1101,
            "VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL",
            "CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL",
        ),
        (
            -1100,
            "VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL",
            "CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL",
        ),
        (
            -1099,
            "INVALID_VA_API_MEDIA_SURFACE_INTEL",
            "CL_INVALID_VA_API_MEDIA_SURFACE_INTEL",
        ),
        (
            -1098,
            "INVALID_VA_API_MEDIA_ADAPTER_INTEL",
            "CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL",
        ),
        (
            -1097,
            "ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL",
            "CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL",
        ),
        (
            -1096,
            "INVALID_ACCELERATOR_DESCRIPTOR_INTEL",
            "CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL",
        ),
        (-1095, "INVALID_ACCELERATOR_TYPE_INTEL", "CL_INVALID_ACCELERATOR_TYPE_INTEL"),
        (-1094, "INVALID_ACCELERATOR_INTEL", "CL_INVALID_ACCELERATOR_INTEL"),
        (-1093, "INVALID_EGL_OBJECT_KHR", "CL_INVALID_EGL_OBJECT_KHR"),
        (-1092, "EGL_RESOURCE_NOT_ACQUIRED_KHR", "CL_EGL_RESOURCE_NOT_ACQUIRED_KHR"),
        (-1059, "INVALID_PARTITION_NAME_EXT", "CL_INVALID_PARTITION_NAME_EXT"),
        (-1058, "INVALID_PARTITION_COUNT_EXT", "CL_INVALID_PARTITION_COUNT_EXT"),
        (-1057, "DEVICE_PARTITION_FAILED_EXT", "CL_DEVICE_PARTITION_FAILED_EXT"),
        (-1013, "DX9_RESOURCE_NOT_ACQUIRED_INTEL", "CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL"),
        (
            -1013,
            "DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR",
            "CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR",
        ),
        (
            -1012,
            "DX9_RESOURCE_ALREADY_ACQUIRED_INTEL",
            "CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL",
        ),
        (
            -1012,
            "DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR",
            "CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR",
        ),
        (-1011, "INVALID_DX9_RESOURCE_INTEL", "CL_INVALID_DX9_RESOURCE_INTEL"),
        (-1011, "INVALID_DX9_MEDIA_SURFACE_KHR", "CL_INVALID_DX9_MEDIA_SURFACE_KHR"),
        (-1010, "INVALID_DX9_DEVICE_INTEL", "CL_INVALID_DX9_DEVICE_INTEL"),
        (-1010, "INVALID_DX9_MEDIA_ADAPTER_KHR", "CL_INVALID_DX9_MEDIA_ADAPTER_KHR"),
        (-1009, "D3D11_RESOURCE_NOT_ACQUIRED_KHR", "CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR"),
        (
            -1008,
            "D3D11_RESOURCE_ALREADY_ACQUIRED_KHR",
            "CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR",
        ),
        (-1007, "INVALID_D3D11_RESOURCE_KHR", "CL_INVALID_D3D11_RESOURCE_KHR"),
        (-1006, "INVALID_D3D11_DEVICE_KHR", "CL_INVALID_D3D11_DEVICE_KHR"),
        (-1005, "D3D10_RESOURCE_NOT_ACQUIRED_KHR", "CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR"),
        (
            -1004,
            "D3D10_RESOURCE_ALREADY_ACQUIRED_KHR",
            "CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR",
        ),
        (-1003, "INVALID_D3D10_RESOURCE_KHR", "CL_INVALID_D3D10_RESOURCE_KHR"),
        (-1002, "INVALID_D3D10_DEVICE_KHR", "CL_INVALID_D3D10_DEVICE_KHR"),
        (-1001, "PLATFORM_NOT_FOUND_KHR", "CL_PLATFORM_NOT_FOUND_KHR"),
        (
            -1000,
            "INVALID_GL_SHAREGROUP_REFERENCE_KHR",
            "CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR",
        ),
        (-72, "MAX_SIZE_RESTRICTION_EXCEEDED", "CL_MAX_SIZE_RESTRICTION_EXCEEDED"),
        (-71, "INVALID_SPEC_ID", "CL_INVALID_SPEC_ID"),
        (-70, "INVALID_DEVICE_QUEUE", "CL_INVALID_DEVICE_QUEUE"),
        (-69, "INVALID_PIPE_SIZE", "CL_INVALID_PIPE_SIZE"),
        (-68, "INVALID_DEVICE_PARTITION_COUNT", "CL_INVALID_DEVICE_PARTITION_COUNT"),
        (-67, "INVALID_LINKER_OPTIONS", "CL_INVALID_LINKER_OPTIONS"),
        (-66, "INVALID_COMPILER_OPTIONS", "CL_INVALID_COMPILER_OPTIONS"),
        (-65, "INVALID_IMAGE_DESCRIPTOR", "CL_INVALID_IMAGE_DESCRIPTOR"),
        (-64, "INVALID_PROPERTY", "CL_INVALID_PROPERTY"),
        (-63, "INVALID_GLOBAL_WORK_SIZE", "CL_INVALID_GLOBAL_WORK_SIZE"),
        (-62, "INVALID_MIP_LEVEL", "CL_INVALID_MIP_LEVEL"),
        (-61, "INVALID_BUFFER_SIZE", "CL_INVALID_BUFFER_SIZE"),
        (-60, "INVALID_GL_OBJECT", "CL_INVALID_GL_OBJECT"),
        (-59, "INVALID_OPERATION", "CL_INVALID_OPERATION"),
        (-58, "INVALID_EVENT", "CL_INVALID_EVENT"),
        (-57, "INVALID_EVENT_WAIT_LIST", "CL_INVALID_EVENT_WAIT_LIST"),
        (-56, "INVALID_GLOBAL_OFFSET", "CL_INVALID_GLOBAL_OFFSET"),
        (-55, "INVALID_WORK_ITEM_SIZE", "CL_INVALID_WORK_ITEM_SIZE"),
        (-54, "INVALID_WORK_GROUP_SIZE", "CL_INVALID_WORK_GROUP_SIZE"),
        (-53, "INVALID_WORK_DIMENSION", "CL_INVALID_WORK_DIMENSION"),
        (-52, "INVALID_KERNEL_ARGS", "CL_INVALID_KERNEL_ARGS"),
        (-51, "INVALID_ARG_SIZE", "CL_INVALID_ARG_SIZE"),
        (-50, "INVALID_ARG_VALUE", "CL_INVALID_ARG_VALUE"),
        (-49, "INVALID_ARG_INDEX", "CL_INVALID_ARG_INDEX"),
        (-48, "INVALID_KERNEL", "CL_INVALID_KERNEL"),
        (-47, "INVALID_KERNEL_DEFINITION", "CL_INVALID_KERNEL_DEFINITION"),
        (-46, "INVALID_KERNEL_NAME", "CL_INVALID_KERNEL_NAME"),
        (-45, "INVALID_PROGRAM_EXECUTABLE", "CL_INVALID_PROGRAM_EXECUTABLE"),
        (-44, "INVALID_PROGRAM", "CL_INVALID_PROGRAM"),
        (-43, "INVALID_BUILD_OPTIONS", "CL_INVALID_BUILD_OPTIONS"),
        (-42, "INVALID_BINARY", "CL_INVALID_BINARY"),
        (-41, "INVALID_SAMPLER", "CL_INVALID_SAMPLER"),
        (-40, "INVALID_IMAGE_SIZE", "CL_INVALID_IMAGE_SIZE"),
        (-39, "INVALID_IMAGE_FORMAT_DESCRIPTOR", "CL_INVALID_IMAGE_FORMAT_DESCRIPTOR"),
        (-38, "INVALID_MEM_OBJECT", "CL_INVALID_MEM_OBJECT"),
        (-37, "INVALID_HOST_PTR", "CL_INVALID_HOST_PTR"),
        (-36, "INVALID_COMMAND_QUEUE", "CL_INVALID_COMMAND_QUEUE"),
        (-35, "INVALID_QUEUE_PROPERTIES", "CL_INVALID_QUEUE_PROPERTIES"),
        (-34, "INVALID_CONTEXT", "CL_INVALID_CONTEXT"),
        (-33, "INVALID_DEVICE", "CL_INVALID_DEVICE"),
        (-32, "INVALID_PLATFORM", "CL_INVALID_PLATFORM"),
        (-31, "INVALID_DEVICE_TYPE", "CL_INVALID_DEVICE_TYPE"),
        (-30, "INVALID_VALUE", "CL_INVALID_VALUE"),
        (-19, "KERNEL_ARG_INFO_NOT_AVAILABLE", "CL_KERNEL_ARG_INFO_NOT_AVAILABLE"),
        (-18, "DEVICE_PARTITION_FAILED", "CL_DEVICE_PARTITION_FAILED"),
        (-17, "LINK_PROGRAM_FAILURE", "CL_LINK_PROGRAM_FAILURE"),
        (-16, "LINKER_NOT_AVAILABLE", "CL_LINKER_NOT_AVAILABLE"),
        (-15, "COMPILE_PROGRAM_FAILURE", "CL_COMPILE_PROGRAM_FAILURE"),
        (
            -14,
            "EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST",
            "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST",
        ),
        (-13, "MISALIGNED_SUB_BUFFER_OFFSET", "CL_MISALIGNED_SUB_BUFFER_OFFSET"),
        (-12, "MAP_FAILURE", "CL_MAP_FAILURE"),
        (-11, "BUILD_PROGRAM_FAILURE", "CL_BUILD_PROGRAM_FAILURE"),
        (-10, "IMAGE_FORMAT_NOT_SUPPORTED", "CL_IMAGE_FORMAT_NOT_SUPPORTED"),
        (-9, "IMAGE_FORMAT_MISMATCH", "CL_IMAGE_FORMAT_MISMATCH"),
        (-8, "MEM_COPY_OVERLAP", "CL_MEM_COPY_OVERLAP"),
        (-7, "PROFILING_INFO_NOT_AVAILABLE", "CL_PROFILING_INFO_NOT_AVAILABLE"),
        (-6, "OUT_OF_HOST_MEMORY", "CL_OUT_OF_HOST_MEMORY"),
        (-5, "OUT_OF_RESOURCES", "CL_OUT_OF_RESOURCES"),
        (-4, "MEM_OBJECT_ALLOCATION_FAILURE", "CL_MEM_OBJECT_ALLOCATION_FAILURE"),
        (-3, "COMPILER_NOT_AVAILABLE", "CL_COMPILER_NOT_AVAILABLE"),
        (-2, "DEVICE_NOT_AVAILABLE", "CL_DEVICE_NOT_AVAILABLE"),
        (-1, "DEVICE_NOT_FOUND", "CL_DEVICE_NOT_FOUND"),
        (0, "SUCCESS", "CL_SUCCESS"),
        (
            0x40D4,
            "GRALLOC_RESOURCE_NOT_ACQUIRED_IMG",
            "CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG",
        ),
        (0x40D5, "INVALID_GRALLOC_OBJECT_IMG", "CL_INVALID_GRALLOC_OBJECT_IMG"),
        (0x40DD, "ECC_RECOVERED_IMG", "CL_ECC_RECOVERED_IMG"),
    ];
}
pub(crate) static CAUSES: &[(i32, &str)] = &[
    (-1142, "The semaphore handle is not valid, usually because it has been released."),
    (-1141, "The command handle is not valid, or comes from another command buffer."),
    (-1140, "The queue's device or properties do not suit the command buffer."),
    (
        -1139,
        "The wait list holds a sync point that this command buffer did not make, or its count and its pointer disagree.",
    ),
    (
        -1138,
        "The command buffer handle is not valid, usually because it has been released.",
    ),
    (
        -1130,
        "The device met a memory error that it could not correct while the command was running.",
    ),
    (-1129, "The device faulted while the command was running."),
    (-1128, "Work-group protection found that the command computed a wrong result."),
    (-1127, "The device touched unmapped memory while the command was running."),
    (-1126, "The command was cancelled before it ran."),
    (-1125, "Imagination has set this code aside, and publishes no cause for it."),
    (-1124, "Imagination has set this code aside, and publishes no cause for it."),
    (-1123, "Imagination has set this code aside, and publishes no cause for it."),
    (-1122, "Imagination has set this code aside, and publishes no cause for it."),
    (-1121, "The context has been terminated, and can only be released."),
    (-1108, "The kernel ended itself early and reported a failure."),
    (-1107, "The host pipe has no packet to read yet."),
    (-1106, "The host pipe has no room for another packet yet."),
    (-1101, "A command used or released a VA-API surface that OpenCL has not acquired."),
    (-1100, "The VA-API surface was acquired twice without a release between."),
    (
        -1099,
        "The VA-API surface cannot be shared, or the memory object was not made from one.",
    ),
    (
        -1098,
        "The VA-API display is not valid, or cannot share with these OpenCL devices.",
    ),
    (-1097, "No device of the context has this type of accelerator."),
    (-1096, "The accelerator's descriptor holds values that do not suit its type."),
    (
        -1095,
        "The driver knows no such type of accelerator, or the kernel expects another.",
    ),
    (
        -1094,
        "The accelerator handle is not valid, usually because it has been released.",
    ),
    (-1093, "The EGL image is not valid, or the memory object was not made from one."),
    (-1092, "A command used an EGL image that OpenCL has not acquired."),
    (-1059, "The partition names a compute unit that the device does not have."),
    (-1058, "The partition asks for more compute units than the device has."),
    (-1057, "The device cannot be divided as asked."),
    (
        -1013,
        "A command used or released a Direct3D 9 resource that OpenCL has not acquired.",
    ),
    (
        -1013,
        "A command used or released a DirectX 9 surface that OpenCL has not acquired.",
    ),
    (-1012, "The Direct3D 9 resource was acquired twice without a release between."),
    (-1012, "The DirectX 9 surface was acquired twice without a release between."),
    (
        -1011,
        "The Direct3D 9 resource cannot be shared, or the memory object was not made from one.",
    ),
    (
        -1011,
        "The DirectX 9 surface cannot be shared, or the memory object was not made from one.",
    ),
    (
        -1010,
        "The Direct3D 9 device is not valid, or cannot share with these OpenCL devices.",
    ),
    (
        -1010,
        "The DirectX 9 media adapter is not valid, or cannot share with these OpenCL devices.",
    ),
    (
        -1009,
        "A command used or released a Direct3D 11 resource that OpenCL has not acquired.",
    ),
    (-1008, "The Direct3D 11 resource was acquired twice without a release between."),
    (
        -1007,
        "The Direct3D 11 resource cannot be shared or is shared already, or the memory object was not made from one.",
    ),
    (
        -1006,
        "The Direct3D 11 device is not valid, or cannot share with these OpenCL devices.",
    ),
    (
        -1005,
        "A command used or released a Direct3D 10 resource that OpenCL has not acquired.",
    ),
    (-1004, "The Direct3D 10 resource was acquired twice without a release between."),
    (
        -1003,
        "The Direct3D 10 resource cannot be shared or is shared already, or the memory object was not made from one.",
    ),
    (
        -1002,
        "The Direct3D 10 device is not valid, or cannot share with these OpenCL devices.",
    ),
    (-1001, "The ICD loader found no OpenCL driver."),
    (
        -1000,
        "The OpenGL context or share group in the properties is not valid, or runs on another device.",
    ),
    (
        -72,
        "The argument is larger than the limit that the SPIR-V module declares for it.",
    ),
    (-71, "The SPIR-V module has no specialization constant with that id."),
    (
        -70,
        "A queue_t parameter of the kernel was given something other than an on-device queue.",
    ),
    (
        -69,
        "The pipe's packet size or packet count is zero, or its packets are too large for the device.",
    ),
    (
        -68,
        "The partition asks for more sub-devices or compute units than the device has.",
    ),
    (-67, "The link options hold one that the linker does not know."),
    (-66, "The compile options hold one that the compiler does not know."),
    (-65, "The type, sizes, pitches and backing memory of the image do not agree."),
    (-64, "A property list has an unknown key, a bad value or the same key twice."),
    (
        -63,
        "The global size is missing, is more than the device can index, or is zero before OpenCL 2.1.",
    ),
    (
        -62,
        "The texture or image has no such mipmap level, or the driver shares only level 0.",
    ),
    (-61, "The size is zero, or more than the device allows in one allocation."),
    (
        -60,
        "The OpenGL object does not exist or has no storage, or the memory object was not made from one.",
    ),
    (
        -59,
        "The device lacks this feature, or the object's state or flags forbid the call.",
    ),
    (
        -58,
        "The event has been released, or the call needs a user event and this is not one.",
    ),
    (
        -57,
        "The wait list holds an invalid event, or its count and its pointer disagree.",
    ),
    (-56, "The global offset plus the global size is more than the device can index."),
    (-55, "The local size is beyond the device's limit in one dimension."),
    (
        -54,
        "The local size does not divide the global size, is too large for the kernel, or differs from the size that the kernel requires.",
    ),
    (-53, "The launch has no dimensions, or more than the device supports."),
    (-52, "The kernel was launched before all its arguments were set."),
    (-51, "The size of the argument differs from that of the kernel parameter's type."),
    (
        -50,
        "The value does not suit the kernel parameter, such as data for a local pointer or a read-only image for a written one.",
    ),
    (-49, "The kernel has fewer parameters than this index needs."),
    (-48, "The kernel handle is not valid, usually because it has been released."),
    (-47, "The kernel has different parameters on different devices of the program."),
    (-46, "The program has no kernel of that name."),
    (-45, "The program has not been built successfully for this device."),
    (-44, "The program handle is not valid, usually because it has been released."),
    (-43, "The build options hold one that the compiler does not know."),
    (
        -42,
        "The program binary is damaged, or was made for another device or driver version.",
    ),
    (-41, "The sampler has been released, or the kernel argument is not a sampler."),
    (-40, "A dimension of the image is beyond the device's limits."),
    (
        -39,
        "The image format is missing, or its channel order and channel type do not go together.",
    ),
    (
        -38,
        "The buffer, image or pipe has been released, or is of the wrong kind for this call.",
    ),
    (
        -37,
        "A host pointer was given without a flag to use or copy it, or such a flag without a pointer.",
    ),
    (
        -36,
        "The queue has been released, or the driver gave it up after a kernel crashed.",
    ),
    (
        -35,
        "The device does not support a property asked of the queue, such as out-of-order execution.",
    ),
    (
        -34,
        "The context is not valid, or the objects of this call belong to different contexts.",
    ),
    (
        -33,
        "The device handle is not valid, or the device is not one of this context or program.",
    ),
    (
        -32,
        "The platform handle is not valid, or none was given and the loader could not choose one.",
    ),
    (-31, "The device type has no bits, or bits that the platform does not know."),
    (
        -30,
        "An argument is out of range, such as a region past the end of a buffer, conflicting flags or a query that the driver does not know.",
    ),
    (-19, "The program was not built from source with the option -cl-kernel-arg-info."),
    (
        -18,
        "The device supports this way of partitioning but cannot be divided as asked.",
    ),
    (
        -17,
        "The programs did not link, often for an undefined function; the build log says why.",
    ),
    (-16, "The driver has no linker for this device."),
    (-15, "The source did not compile; the build log says why."),
    (-14, "A command that this one waited for has failed."),
    (
        -13,
        "A sub-buffer starts at an offset that is not a multiple of the device's base address alignment.",
    ),
    (-12, "The driver could not map the region into the host's address space."),
    (-11, "The program did not compile or link; the build log says why."),
    (
        -10,
        "The device cannot use this pair of channel order and channel type for this kind of image.",
    ),
    (-9, "The two images of a copy have different formats."),
    (-8, "The source and the destination of a copy share some memory."),
    (
        -7,
        "The queue was made without profiling, or the command has not finished, or the event is a user event.",
    ),
    (-6, "The driver could not allocate memory on the host."),
    (
        -5,
        "The device ran out of memory or registers, or an earlier kernel accessed memory out of bounds.",
    ),
    (
        -4,
        "The device has no room for a buffer or image, which many drivers notice only at its first use.",
    ),
    (-3, "The driver has no compiler for this device, so it needs a program binary."),
    (
        -2,
        "The device exists but cannot be used now, often because another process holds it.",
    ),
    (-1, "The platform has no device of the type asked for."),
    (0, "The call succeeded."),
    (0x40D4, "A command used a gralloc buffer that OpenCL has not acquired."),
    (0x40D5, "The memory object was not made from a gralloc buffer."),
    (
        0x40DD,
        "The command completed, and the device corrected a memory error on the way.",
    ),
];
