// Written by `cargo xtask regenerate`. Do not edit.

#![allow(deprecated, non_snake_case, unused_imports)]

#![allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::unit_arg)]

use crate::{raw, support as call};

/// `cl_APPLE_ContextLoggingFunctions`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_APPLE_ContextLoggingFunctions")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct AppleContextLoggingFunctions {
    /// `clLogMessagesToStderrAPPLE`, if it is there.
    pub clLogMessagesToStderrAPPLE: Option<raw::clLogMessagesToStderrAPPLE>,
    /// `clLogMessagesToStdoutAPPLE`, if it is there.
    pub clLogMessagesToStdoutAPPLE: Option<raw::clLogMessagesToStdoutAPPLE>,
    /// `clLogMessagesToSystemLogAPPLE`, if it is there.
    pub clLogMessagesToSystemLogAPPLE: Option<raw::clLogMessagesToSystemLogAPPLE>,
}

unsafe impl super::Table for AppleContextLoggingFunctions {
    const EXTENSION: super::Extension = super::APPLE_CONTEXT_LOGGING_FUNCTIONS;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clLogMessagesToStderrAPPLE",
        c"clLogMessagesToStdoutAPPLE",
        c"clLogMessagesToSystemLogAPPLE",
    ];
}

impl AppleContextLoggingFunctions {
    /// `clLogMessagesToStderrAPPLE`, from `cl_APPLE_ContextLoggingFunctions`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clLogMessagesToStderrAPPLE")]
    #[inline]
    pub unsafe fn log_messages_to_stderr_apple(
        &self,
        errstr: *const std::ffi::c_char,
        private_info: *const std::ffi::c_void,
        cb: usize,
        user_data: *mut std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clLogMessagesToStderrAPPLE {
            Some(function) => {
                Ok(unsafe { function(errstr, private_info, cb, user_data) })
            }
            None => call::missing("clLogMessagesToStderrAPPLE"),
        }
    }

    /// `clLogMessagesToStdoutAPPLE`, from `cl_APPLE_ContextLoggingFunctions`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clLogMessagesToStdoutAPPLE")]
    #[inline]
    pub unsafe fn log_messages_to_stdout_apple(
        &self,
        errstr: *const std::ffi::c_char,
        private_info: *const std::ffi::c_void,
        cb: usize,
        user_data: *mut std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clLogMessagesToStdoutAPPLE {
            Some(function) => {
                Ok(unsafe { function(errstr, private_info, cb, user_data) })
            }
            None => call::missing("clLogMessagesToStdoutAPPLE"),
        }
    }

    /// `clLogMessagesToSystemLogAPPLE`, from `cl_APPLE_ContextLoggingFunctions`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clLogMessagesToSystemLogAPPLE")]
    #[inline]
    pub unsafe fn log_messages_to_system_log_apple(
        &self,
        errstr: *const std::ffi::c_char,
        private_info: *const std::ffi::c_void,
        cb: usize,
        user_data: *mut std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clLogMessagesToSystemLogAPPLE {
            Some(function) => {
                Ok(unsafe { function(errstr, private_info, cb, user_data) })
            }
            None => call::missing("clLogMessagesToSystemLogAPPLE"),
        }
    }
}

/// `cl_APPLE_SetMemObjectDestructor`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_APPLE_SetMemObjectDestructor")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct AppleSetMemObjectDestructor {
    /// `clSetMemObjectDestructorAPPLE`, if it is there.
    pub clSetMemObjectDestructorAPPLE: Option<raw::clSetMemObjectDestructorAPPLE>,
}

unsafe impl super::Table for AppleSetMemObjectDestructor {
    const EXTENSION: super::Extension = super::APPLE_SET_MEM_OBJECT_DESTRUCTOR;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clSetMemObjectDestructorAPPLE"];
}

impl AppleSetMemObjectDestructor {
    /// `clSetMemObjectDestructorAPPLE`, from `cl_APPLE_SetMemObjectDestructor`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clSetMemObjectDestructorAPPLE")]
    #[inline]
    pub unsafe fn set_mem_object_destructor_apple(
        &self,
        memobj: raw::cl_mem,
        pfn_notify: Option<
            unsafe extern "system" fn(
                memobj: raw::cl_mem,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clSetMemObjectDestructorAPPLE {
            Some(function) => {
                call::status(
                    "clSetMemObjectDestructorAPPLE",
                    unsafe { function(memobj, pfn_notify, user_data) },
                )
            }
            None => call::missing("clSetMemObjectDestructorAPPLE"),
        }
    }
}

/// `cl_arm_import_memory`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_arm_import_memory")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct ArmImportMemory {
    /// `clImportMemoryARM`, if it is there.
    pub clImportMemoryARM: Option<raw::clImportMemoryARM>,
}

unsafe impl super::Table for ArmImportMemory {
    const EXTENSION: super::Extension = super::ARM_IMPORT_MEMORY;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clImportMemoryARM"];
}

impl ArmImportMemory {
    /// `clImportMemoryARM`, from `cl_arm_import_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clImportMemoryARM")]
    #[inline]
    pub unsafe fn import_memory_arm(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        properties: *const raw::cl_import_properties_arm,
        memory: *mut std::ffi::c_void,
        size: usize,
    ) -> crate::Result<raw::cl_mem> {
        match self.clImportMemoryARM {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clImportMemoryARM",
                    unsafe {
                        function(context, flags.0, properties, memory, size, &mut code)
                    },
                    code,
                )
            }
            None => call::missing("clImportMemoryARM"),
        }
    }
}

/// `cl_arm_shared_virtual_memory`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_arm_shared_virtual_memory")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct ArmSharedVirtualMemory {
    /// `clEnqueueSVMFreeARM`, if it is there.
    pub clEnqueueSVMFreeARM: Option<raw::clEnqueueSVMFreeARM>,
    /// `clEnqueueSVMMapARM`, if it is there.
    pub clEnqueueSVMMapARM: Option<raw::clEnqueueSVMMapARM>,
    /// `clEnqueueSVMMemFillARM`, if it is there.
    pub clEnqueueSVMMemFillARM: Option<raw::clEnqueueSVMMemFillARM>,
    /// `clEnqueueSVMMemcpyARM`, if it is there.
    pub clEnqueueSVMMemcpyARM: Option<raw::clEnqueueSVMMemcpyARM>,
    /// `clEnqueueSVMUnmapARM`, if it is there.
    pub clEnqueueSVMUnmapARM: Option<raw::clEnqueueSVMUnmapARM>,
    /// `clSVMAllocARM`, if it is there.
    pub clSVMAllocARM: Option<raw::clSVMAllocARM>,
    /// `clSVMFreeARM`, if it is there.
    pub clSVMFreeARM: Option<raw::clSVMFreeARM>,
    /// `clSetKernelArgSVMPointerARM`, if it is there.
    pub clSetKernelArgSVMPointerARM: Option<raw::clSetKernelArgSVMPointerARM>,
    /// `clSetKernelExecInfoARM`, if it is there.
    pub clSetKernelExecInfoARM: Option<raw::clSetKernelExecInfoARM>,
}

unsafe impl super::Table for ArmSharedVirtualMemory {
    const EXTENSION: super::Extension = super::ARM_SHARED_VIRTUAL_MEMORY;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clEnqueueSVMFreeARM",
        c"clEnqueueSVMMapARM",
        c"clEnqueueSVMMemFillARM",
        c"clEnqueueSVMMemcpyARM",
        c"clEnqueueSVMUnmapARM",
        c"clSVMAllocARM",
        c"clSVMFreeARM",
        c"clSetKernelArgSVMPointerARM",
        c"clSetKernelExecInfoARM",
    ];
}

impl ArmSharedVirtualMemory {
    /// `clEnqueueSVMFreeARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueSVMFreeARM")]
    #[inline]
    pub unsafe fn enqueue_svm_free_arm(
        &self,
        command_queue: raw::cl_command_queue,
        num_svm_pointers: raw::cl_uint,
        svm_pointers: *mut *mut std::ffi::c_void,
        pfn_free_func: Option<
            unsafe extern "system" fn(
                queue: raw::cl_command_queue,
                num_svm_pointers: raw::cl_uint,
                svm_pointers: *mut *mut std::ffi::c_void,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueSVMFreeARM {
            Some(function) => {
                call::status(
                    "clEnqueueSVMFreeARM",
                    unsafe {
                        function(
                            command_queue,
                            num_svm_pointers,
                            svm_pointers,
                            pfn_free_func,
                            user_data,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueSVMFreeARM"),
        }
    }

    /// `clEnqueueSVMMapARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueSVMMapARM")]
    #[inline]
    pub unsafe fn enqueue_svm_map_arm(
        &self,
        command_queue: raw::cl_command_queue,
        blocking_map: bool,
        flags: crate::MapFlags,
        svm_ptr: *mut std::ffi::c_void,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueSVMMapARM {
            Some(function) => {
                call::status(
                    "clEnqueueSVMMapARM",
                    unsafe {
                        function(
                            command_queue,
                            blocking_map as _,
                            flags.0,
                            svm_ptr,
                            size,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueSVMMapARM"),
        }
    }

    /// `clEnqueueSVMMemFillARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueSVMMemFillARM")]
    #[inline]
    pub unsafe fn enqueue_svm_mem_fill_arm(
        &self,
        command_queue: raw::cl_command_queue,
        svm_ptr: *mut std::ffi::c_void,
        pattern: *const std::ffi::c_void,
        pattern_size: usize,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueSVMMemFillARM {
            Some(function) => {
                call::status(
                    "clEnqueueSVMMemFillARM",
                    unsafe {
                        function(
                            command_queue,
                            svm_ptr,
                            pattern,
                            pattern_size,
                            size,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueSVMMemFillARM"),
        }
    }

    /// `clEnqueueSVMMemcpyARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueSVMMemcpyARM")]
    #[inline]
    pub unsafe fn enqueue_svm_memcpy_arm(
        &self,
        command_queue: raw::cl_command_queue,
        blocking_copy: bool,
        dst_ptr: *mut std::ffi::c_void,
        src_ptr: *const std::ffi::c_void,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueSVMMemcpyARM {
            Some(function) => {
                call::status(
                    "clEnqueueSVMMemcpyARM",
                    unsafe {
                        function(
                            command_queue,
                            blocking_copy as _,
                            dst_ptr,
                            src_ptr,
                            size,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueSVMMemcpyARM"),
        }
    }

    /// `clEnqueueSVMUnmapARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueSVMUnmapARM")]
    #[inline]
    pub unsafe fn enqueue_svm_unmap_arm(
        &self,
        command_queue: raw::cl_command_queue,
        svm_ptr: *mut std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueSVMUnmapARM {
            Some(function) => {
                call::status(
                    "clEnqueueSVMUnmapARM",
                    unsafe {
                        function(
                            command_queue,
                            svm_ptr,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueSVMUnmapARM"),
        }
    }

    /// `clSVMAllocARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clSVMAllocARM")]
    #[inline]
    pub unsafe fn svm_alloc_arm(
        &self,
        context: raw::cl_context,
        flags: crate::SvmMemFlagsArm,
        size: usize,
        alignment: raw::cl_uint,
    ) -> crate::Result<*mut std::ffi::c_void> {
        match self.clSVMAllocARM {
            Some(function) => {
                call::non_null(
                    "clSVMAllocARM",
                    unsafe { function(context, flags.0, size, alignment) },
                    0,
                )
            }
            None => call::missing("clSVMAllocARM"),
        }
    }

    /// `clSVMFreeARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clSVMFreeARM")]
    #[inline]
    pub unsafe fn svm_free_arm(
        &self,
        context: raw::cl_context,
        svm_pointer: *mut std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clSVMFreeARM {
            Some(function) => Ok(unsafe { function(context, svm_pointer) }),
            None => call::missing("clSVMFreeARM"),
        }
    }

    /// `clSetKernelArgSVMPointerARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clSetKernelArgSVMPointerARM")]
    #[inline]
    pub unsafe fn set_kernel_arg_svm_pointer_arm(
        &self,
        kernel: raw::cl_kernel,
        arg_index: raw::cl_uint,
        arg_value: *const std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clSetKernelArgSVMPointerARM {
            Some(function) => {
                call::status(
                    "clSetKernelArgSVMPointerARM",
                    unsafe { function(kernel, arg_index, arg_value) },
                )
            }
            None => call::missing("clSetKernelArgSVMPointerARM"),
        }
    }

    /// `clSetKernelExecInfoARM`, from `cl_arm_shared_virtual_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clSetKernelExecInfoARM")]
    #[inline]
    pub unsafe fn set_kernel_exec_info_arm(
        &self,
        kernel: raw::cl_kernel,
        param_name: crate::KernelExecInfoArm,
        param_value_size: usize,
        param_value: *const std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clSetKernelExecInfoARM {
            Some(function) => {
                call::status(
                    "clSetKernelExecInfoARM",
                    unsafe {
                        function(kernel, param_name.0, param_value_size, param_value)
                    },
                )
            }
            None => call::missing("clSetKernelExecInfoARM"),
        }
    }
}

/// `cl_ext_buffer_device_address`, revision 1.0.2. Needs `CL_VERSION_3_0`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_buffer_device_address>
#[doc(alias = "cl_ext_buffer_device_address")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct ExtBufferDeviceAddress {
    /// `clSetKernelArgDevicePointerEXT`, if it is there.
    pub clSetKernelArgDevicePointerEXT: Option<raw::clSetKernelArgDevicePointerEXT>,
}

unsafe impl super::Table for ExtBufferDeviceAddress {
    const EXTENSION: super::Extension = super::EXT_BUFFER_DEVICE_ADDRESS;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clSetKernelArgDevicePointerEXT"];
}

impl ExtBufferDeviceAddress {
    /// `clSetKernelArgDevicePointerEXT`, from `cl_ext_buffer_device_address`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArgDevicePointerEXT>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_ARG_INDEX`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clSetKernelArgDevicePointerEXT")]
    #[inline]
    pub unsafe fn set_kernel_arg_device_pointer_ext(
        &self,
        kernel: raw::cl_kernel,
        arg_index: raw::cl_uint,
        arg_value: raw::cl_mem_device_address_ext,
    ) -> crate::Result<()> {
        match self.clSetKernelArgDevicePointerEXT {
            Some(function) => {
                call::status(
                    "clSetKernelArgDevicePointerEXT",
                    unsafe { function(kernel, arg_index, arg_value) },
                )
            }
            None => call::missing("clSetKernelArgDevicePointerEXT"),
        }
    }
}

/// `cl_ext_device_fission`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_device_fission>
#[doc(alias = "cl_ext_device_fission")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct ExtDeviceFission {
    /// `clCreateSubDevicesEXT`, if it is there.
    pub clCreateSubDevicesEXT: Option<raw::clCreateSubDevicesEXT>,
    /// `clReleaseDeviceEXT`, if it is there.
    pub clReleaseDeviceEXT: Option<raw::clReleaseDeviceEXT>,
    /// `clRetainDeviceEXT`, if it is there.
    pub clRetainDeviceEXT: Option<raw::clRetainDeviceEXT>,
}

unsafe impl super::Table for ExtDeviceFission {
    const EXTENSION: super::Extension = super::EXT_DEVICE_FISSION;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clCreateSubDevicesEXT",
        c"clReleaseDeviceEXT",
        c"clRetainDeviceEXT",
    ];
}

impl ExtDeviceFission {
    /// `clCreateSubDevicesEXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubDevicesEXT>
    #[doc(alias = "clCreateSubDevicesEXT")]
    #[inline]
    pub unsafe fn create_sub_devices_ext(
        &self,
        in_device: raw::cl_device_id,
        properties: *const raw::cl_device_partition_property_ext,
        num_entries: raw::cl_uint,
        out_devices: *mut raw::cl_device_id,
        num_devices: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clCreateSubDevicesEXT {
            Some(function) => {
                call::status(
                    "clCreateSubDevicesEXT",
                    unsafe {
                        function(
                            in_device,
                            properties,
                            num_entries,
                            out_devices,
                            num_devices,
                        )
                    },
                )
            }
            None => call::missing("clCreateSubDevicesEXT"),
        }
    }

    /// `clReleaseDeviceEXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseDeviceEXT>
    #[doc(alias = "clReleaseDeviceEXT")]
    #[inline]
    pub unsafe fn release_device_ext(
        &self,
        device: raw::cl_device_id,
    ) -> crate::Result<()> {
        match self.clReleaseDeviceEXT {
            Some(function) => {
                call::status("clReleaseDeviceEXT", unsafe { function(device) })
            }
            None => call::missing("clReleaseDeviceEXT"),
        }
    }

    /// `clRetainDeviceEXT`, from `cl_ext_device_fission`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainDeviceEXT>
    #[doc(alias = "clRetainDeviceEXT")]
    #[inline]
    pub unsafe fn retain_device_ext(
        &self,
        device: raw::cl_device_id,
    ) -> crate::Result<()> {
        match self.clRetainDeviceEXT {
            Some(function) => {
                call::status("clRetainDeviceEXT", unsafe { function(device) })
            }
            None => call::missing("clRetainDeviceEXT"),
        }
    }
}

/// `cl_ext_image_requirements_info`, revision 0.5.0. Needs `CL_VERSION_3_0`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_image_requirements_info>
#[doc(alias = "cl_ext_image_requirements_info")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct ExtImageRequirementsInfo {
    /// `clGetImageRequirementsInfoEXT`, if it is there.
    pub clGetImageRequirementsInfoEXT: Option<raw::clGetImageRequirementsInfoEXT>,
}

unsafe impl super::Table for ExtImageRequirementsInfo {
    const EXTENSION: super::Extension = super::EXT_IMAGE_REQUIREMENTS_INFO;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clGetImageRequirementsInfoEXT"];
}

impl ExtImageRequirementsInfo {
    /// `clGetImageRequirementsInfoEXT`, from `cl_ext_image_requirements_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetImageRequirementsInfoEXT>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetImageRequirementsInfoEXT")]
    #[inline]
    pub unsafe fn get_image_requirements_info_ext(
        &self,
        context: raw::cl_context,
        properties: *const raw::cl_mem_properties,
        flags: crate::MemFlags,
        image_format: *const raw::cl_image_format,
        image_desc: *const raw::cl_image_desc,
        param_name: crate::ImageRequirementsInfoExt,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetImageRequirementsInfoEXT {
            Some(function) => {
                call::status(
                    "clGetImageRequirementsInfoEXT",
                    unsafe {
                        function(
                            context,
                            properties,
                            flags.0,
                            image_format,
                            image_desc,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetImageRequirementsInfoEXT"),
        }
    }
}

/// `cl_ext_migrate_memobject`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_ext_migrate_memobject>
#[doc(alias = "cl_ext_migrate_memobject")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct ExtMigrateMemobject {
    /// `clEnqueueMigrateMemObjectEXT`, if it is there.
    pub clEnqueueMigrateMemObjectEXT: Option<raw::clEnqueueMigrateMemObjectEXT>,
}

unsafe impl super::Table for ExtMigrateMemobject {
    const EXTENSION: super::Extension = super::EXT_MIGRATE_MEMOBJECT;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clEnqueueMigrateMemObjectEXT"];
}

impl ExtMigrateMemobject {
    /// `clEnqueueMigrateMemObjectEXT`, from `cl_ext_migrate_memobject`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMigrateMemObjectEXT>
    #[doc(alias = "clEnqueueMigrateMemObjectEXT")]
    #[inline]
    pub unsafe fn enqueue_migrate_mem_object_ext(
        &self,
        command_queue: raw::cl_command_queue,
        num_mem_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        flags: crate::MemMigrationFlagsExt,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueMigrateMemObjectEXT {
            Some(function) => {
                call::status(
                    "clEnqueueMigrateMemObjectEXT",
                    unsafe {
                        function(
                            command_queue,
                            num_mem_objects,
                            mem_objects,
                            flags.0,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueMigrateMemObjectEXT"),
        }
    }
}

/// `cl_img_cancel_command`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_img_cancel_command")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct ImgCancelCommand {
    /// `clCancelCommandsIMG`, if it is there.
    pub clCancelCommandsIMG: Option<raw::clCancelCommandsIMG>,
}

unsafe impl super::Table for ImgCancelCommand {
    const EXTENSION: super::Extension = super::IMG_CANCEL_COMMAND;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clCancelCommandsIMG"];
}

impl ImgCancelCommand {
    /// `clCancelCommandsIMG`, from `cl_img_cancel_command`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clCancelCommandsIMG")]
    #[inline]
    pub unsafe fn cancel_commands_img(
        &self,
        event_list: *const raw::cl_event,
        num_events_in_list: usize,
    ) -> crate::Result<()> {
        match self.clCancelCommandsIMG {
            Some(function) => {
                call::status(
                    "clCancelCommandsIMG",
                    unsafe { function(event_list, num_events_in_list) },
                )
            }
            None => call::missing("clCancelCommandsIMG"),
        }
    }
}

/// `cl_img_generate_mipmap`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_img_generate_mipmap")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct ImgGenerateMipmap {
    /// `clEnqueueGenerateMipmapIMG`, if it is there.
    pub clEnqueueGenerateMipmapIMG: Option<raw::clEnqueueGenerateMipmapIMG>,
}

unsafe impl super::Table for ImgGenerateMipmap {
    const EXTENSION: super::Extension = super::IMG_GENERATE_MIPMAP;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clEnqueueGenerateMipmapIMG"];
}

impl ImgGenerateMipmap {
    /// `clEnqueueGenerateMipmapIMG`, from `cl_img_generate_mipmap`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueGenerateMipmapIMG")]
    #[inline]
    pub unsafe fn enqueue_generate_mipmap_img(
        &self,
        command_queue: raw::cl_command_queue,
        src_image: raw::cl_mem,
        dst_image: raw::cl_mem,
        mipmap_filter_mode: crate::MipmapFilterModeImg,
        array_region: *const usize,
        mip_region: *const usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueGenerateMipmapIMG {
            Some(function) => {
                call::status(
                    "clEnqueueGenerateMipmapIMG",
                    unsafe {
                        function(
                            command_queue,
                            src_image,
                            dst_image,
                            mipmap_filter_mode.0,
                            array_region,
                            mip_region,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueGenerateMipmapIMG"),
        }
    }
}

/// `cl_img_use_gralloc_ptr`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_img_use_gralloc_ptr")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct ImgUseGrallocPtr {
    /// `clEnqueueAcquireGrallocObjectsIMG`, if it is there.
    pub clEnqueueAcquireGrallocObjectsIMG: Option<
        raw::clEnqueueAcquireGrallocObjectsIMG,
    >,
    /// `clEnqueueReleaseGrallocObjectsIMG`, if it is there.
    pub clEnqueueReleaseGrallocObjectsIMG: Option<
        raw::clEnqueueReleaseGrallocObjectsIMG,
    >,
}

unsafe impl super::Table for ImgUseGrallocPtr {
    const EXTENSION: super::Extension = super::IMG_USE_GRALLOC_PTR;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clEnqueueAcquireGrallocObjectsIMG",
        c"clEnqueueReleaseGrallocObjectsIMG",
    ];
}

impl ImgUseGrallocPtr {
    /// `clEnqueueAcquireGrallocObjectsIMG`, from `cl_img_use_gralloc_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueAcquireGrallocObjectsIMG")]
    #[inline]
    pub unsafe fn enqueue_acquire_gralloc_objects_img(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueAcquireGrallocObjectsIMG {
            Some(function) => {
                call::status(
                    "clEnqueueAcquireGrallocObjectsIMG",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueAcquireGrallocObjectsIMG"),
        }
    }

    /// `clEnqueueReleaseGrallocObjectsIMG`, from `cl_img_use_gralloc_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueReleaseGrallocObjectsIMG")]
    #[inline]
    pub unsafe fn enqueue_release_gralloc_objects_img(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueReleaseGrallocObjectsIMG {
            Some(function) => {
                call::status(
                    "clEnqueueReleaseGrallocObjectsIMG",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueReleaseGrallocObjectsIMG"),
        }
    }
}

/// `cl_intel_accelerator`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_accelerator")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct IntelAccelerator {
    /// `clCreateAcceleratorINTEL`, if it is there.
    pub clCreateAcceleratorINTEL: Option<raw::clCreateAcceleratorINTEL>,
    /// `clGetAcceleratorInfoINTEL`, if it is there.
    pub clGetAcceleratorInfoINTEL: Option<raw::clGetAcceleratorInfoINTEL>,
    /// `clReleaseAcceleratorINTEL`, if it is there.
    pub clReleaseAcceleratorINTEL: Option<raw::clReleaseAcceleratorINTEL>,
    /// `clRetainAcceleratorINTEL`, if it is there.
    pub clRetainAcceleratorINTEL: Option<raw::clRetainAcceleratorINTEL>,
}

unsafe impl super::Table for IntelAccelerator {
    const EXTENSION: super::Extension = super::INTEL_ACCELERATOR;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clCreateAcceleratorINTEL",
        c"clGetAcceleratorInfoINTEL",
        c"clReleaseAcceleratorINTEL",
        c"clRetainAcceleratorINTEL",
    ];
}

impl IntelAccelerator {
    /// `clCreateAcceleratorINTEL`, from `cl_intel_accelerator`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clCreateAcceleratorINTEL")]
    #[inline]
    pub unsafe fn create_accelerator_intel(
        &self,
        context: raw::cl_context,
        accelerator_type: crate::AcceleratorTypeIntel,
        descriptor_size: usize,
        descriptor: *const std::ffi::c_void,
    ) -> crate::Result<raw::cl_accelerator_intel> {
        match self.clCreateAcceleratorINTEL {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateAcceleratorINTEL",
                    unsafe {
                        function(
                            context,
                            accelerator_type.0,
                            descriptor_size,
                            descriptor,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => call::missing("clCreateAcceleratorINTEL"),
        }
    }

    /// `clGetAcceleratorInfoINTEL`, from `cl_intel_accelerator`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clGetAcceleratorInfoINTEL")]
    #[inline]
    pub unsafe fn get_accelerator_info_intel(
        &self,
        accelerator: raw::cl_accelerator_intel,
        param_name: crate::AcceleratorInfoIntel,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetAcceleratorInfoINTEL {
            Some(function) => {
                call::status(
                    "clGetAcceleratorInfoINTEL",
                    unsafe {
                        function(
                            accelerator,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetAcceleratorInfoINTEL"),
        }
    }

    /// `clReleaseAcceleratorINTEL`, from `cl_intel_accelerator`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clReleaseAcceleratorINTEL")]
    #[inline]
    pub unsafe fn release_accelerator_intel(
        &self,
        accelerator: raw::cl_accelerator_intel,
    ) -> crate::Result<()> {
        match self.clReleaseAcceleratorINTEL {
            Some(function) => {
                call::status(
                    "clReleaseAcceleratorINTEL",
                    unsafe { function(accelerator) },
                )
            }
            None => call::missing("clReleaseAcceleratorINTEL"),
        }
    }

    /// `clRetainAcceleratorINTEL`, from `cl_intel_accelerator`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clRetainAcceleratorINTEL")]
    #[inline]
    pub unsafe fn retain_accelerator_intel(
        &self,
        accelerator: raw::cl_accelerator_intel,
    ) -> crate::Result<()> {
        match self.clRetainAcceleratorINTEL {
            Some(function) => {
                call::status(
                    "clRetainAcceleratorINTEL",
                    unsafe { function(accelerator) },
                )
            }
            None => call::missing("clRetainAcceleratorINTEL"),
        }
    }
}

/// `cl_intel_create_buffer_with_properties`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_create_buffer_with_properties")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct IntelCreateBufferWithProperties {
    /// `clCreateBufferWithPropertiesINTEL`, if it is there.
    pub clCreateBufferWithPropertiesINTEL: Option<
        raw::clCreateBufferWithPropertiesINTEL,
    >,
}

unsafe impl super::Table for IntelCreateBufferWithProperties {
    const EXTENSION: super::Extension = super::INTEL_CREATE_BUFFER_WITH_PROPERTIES;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clCreateBufferWithPropertiesINTEL"];
}

impl IntelCreateBufferWithProperties {
    /// `clCreateBufferWithPropertiesINTEL`, from `cl_intel_create_buffer_with_properties`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clCreateBufferWithPropertiesINTEL")]
    #[inline]
    pub unsafe fn create_buffer_with_properties_intel(
        &self,
        context: raw::cl_context,
        properties: *const raw::cl_mem_properties_intel,
        flags: crate::MemFlags,
        size: usize,
        host_ptr: *mut std::ffi::c_void,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateBufferWithPropertiesINTEL {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateBufferWithPropertiesINTEL",
                    unsafe {
                        function(context, properties, flags.0, size, host_ptr, &mut code)
                    },
                    code,
                )
            }
            None => call::missing("clCreateBufferWithPropertiesINTEL"),
        }
    }
}

/// `cl_intel_dx9_media_sharing`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_dx9_media_sharing")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct IntelDx9MediaSharing {
    /// `clCreateFromDX9MediaSurfaceINTEL`, if it is there.
    pub clCreateFromDX9MediaSurfaceINTEL: Option<raw::clCreateFromDX9MediaSurfaceINTEL>,
    /// `clEnqueueAcquireDX9ObjectsINTEL`, if it is there.
    pub clEnqueueAcquireDX9ObjectsINTEL: Option<raw::clEnqueueAcquireDX9ObjectsINTEL>,
    /// `clEnqueueReleaseDX9ObjectsINTEL`, if it is there.
    pub clEnqueueReleaseDX9ObjectsINTEL: Option<raw::clEnqueueReleaseDX9ObjectsINTEL>,
    /// `clGetDeviceIDsFromDX9INTEL`, if it is there.
    pub clGetDeviceIDsFromDX9INTEL: Option<raw::clGetDeviceIDsFromDX9INTEL>,
}

unsafe impl super::Table for IntelDx9MediaSharing {
    const EXTENSION: super::Extension = super::INTEL_DX9_MEDIA_SHARING;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clCreateFromDX9MediaSurfaceINTEL",
        c"clEnqueueAcquireDX9ObjectsINTEL",
        c"clEnqueueReleaseDX9ObjectsINTEL",
        c"clGetDeviceIDsFromDX9INTEL",
    ];
}

impl IntelDx9MediaSharing {
    /// `clCreateFromDX9MediaSurfaceINTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clCreateFromDX9MediaSurfaceINTEL")]
    #[inline]
    pub unsafe fn create_from_dx9_media_surface_intel(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        resource: *mut raw::IDirect3DSurface9,
        shared_handle: raw::HANDLE,
        plane: raw::UINT,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromDX9MediaSurfaceINTEL {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromDX9MediaSurfaceINTEL",
                    unsafe {
                        function(
                            context,
                            flags.0,
                            resource,
                            shared_handle,
                            plane,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => call::missing("clCreateFromDX9MediaSurfaceINTEL"),
        }
    }

    /// `clEnqueueAcquireDX9ObjectsINTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueAcquireDX9ObjectsINTEL")]
    #[inline]
    pub unsafe fn enqueue_acquire_dx9_objects_intel(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueAcquireDX9ObjectsINTEL {
            Some(function) => {
                call::status(
                    "clEnqueueAcquireDX9ObjectsINTEL",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueAcquireDX9ObjectsINTEL"),
        }
    }

    /// `clEnqueueReleaseDX9ObjectsINTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueReleaseDX9ObjectsINTEL")]
    #[inline]
    pub unsafe fn enqueue_release_dx9_objects_intel(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *mut raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueReleaseDX9ObjectsINTEL {
            Some(function) => {
                call::status(
                    "clEnqueueReleaseDX9ObjectsINTEL",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueReleaseDX9ObjectsINTEL"),
        }
    }

    /// `clGetDeviceIDsFromDX9INTEL`, from `cl_intel_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clGetDeviceIDsFromDX9INTEL")]
    #[inline]
    pub unsafe fn get_device_ids_from_dx9_intel(
        &self,
        platform: raw::cl_platform_id,
        dx9_device_source: crate::Dx9DeviceSourceIntel,
        dx9_object: *mut std::ffi::c_void,
        dx9_device_set: crate::Dx9DeviceSetIntel,
        num_entries: raw::cl_uint,
        devices: *mut raw::cl_device_id,
        num_devices: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clGetDeviceIDsFromDX9INTEL {
            Some(function) => {
                call::status(
                    "clGetDeviceIDsFromDX9INTEL",
                    unsafe {
                        function(
                            platform,
                            dx9_device_source.0,
                            dx9_object,
                            dx9_device_set.0,
                            num_entries,
                            devices,
                            num_devices,
                        )
                    },
                )
            }
            None => call::missing("clGetDeviceIDsFromDX9INTEL"),
        }
    }
}

/// `cl_intel_program_scope_host_pipe`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_program_scope_host_pipe")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct IntelProgramScopeHostPipe {
    /// `clEnqueueReadHostPipeINTEL`, if it is there.
    pub clEnqueueReadHostPipeINTEL: Option<raw::clEnqueueReadHostPipeINTEL>,
    /// `clEnqueueWriteHostPipeINTEL`, if it is there.
    pub clEnqueueWriteHostPipeINTEL: Option<raw::clEnqueueWriteHostPipeINTEL>,
}

unsafe impl super::Table for IntelProgramScopeHostPipe {
    const EXTENSION: super::Extension = super::INTEL_PROGRAM_SCOPE_HOST_PIPE;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clEnqueueReadHostPipeINTEL",
        c"clEnqueueWriteHostPipeINTEL",
    ];
}

impl IntelProgramScopeHostPipe {
    /// `clEnqueueReadHostPipeINTEL`, from `cl_intel_program_scope_host_pipe`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueReadHostPipeINTEL")]
    #[inline]
    pub unsafe fn enqueue_read_host_pipe_intel(
        &self,
        command_queue: raw::cl_command_queue,
        program: raw::cl_program,
        pipe_symbol: *const std::ffi::c_char,
        blocking_read: bool,
        ptr: *mut std::ffi::c_void,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueReadHostPipeINTEL {
            Some(function) => {
                call::status(
                    "clEnqueueReadHostPipeINTEL",
                    unsafe {
                        function(
                            command_queue,
                            program,
                            pipe_symbol,
                            blocking_read as _,
                            ptr,
                            size,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueReadHostPipeINTEL"),
        }
    }

    /// `clEnqueueWriteHostPipeINTEL`, from `cl_intel_program_scope_host_pipe`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueWriteHostPipeINTEL")]
    #[inline]
    pub unsafe fn enqueue_write_host_pipe_intel(
        &self,
        command_queue: raw::cl_command_queue,
        program: raw::cl_program,
        pipe_symbol: *const std::ffi::c_char,
        blocking_write: bool,
        ptr: *const std::ffi::c_void,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueWriteHostPipeINTEL {
            Some(function) => {
                call::status(
                    "clEnqueueWriteHostPipeINTEL",
                    unsafe {
                        function(
                            command_queue,
                            program,
                            pipe_symbol,
                            blocking_write as _,
                            ptr,
                            size,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueWriteHostPipeINTEL"),
        }
    }
}

/// `cl_intel_sharing_format_query_d3d10`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_sharing_format_query_d3d10")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct IntelSharingFormatQueryD3d10 {
    /// `clGetSupportedD3D10TextureFormatsINTEL`, if it is there.
    pub clGetSupportedD3D10TextureFormatsINTEL: Option<
        raw::clGetSupportedD3D10TextureFormatsINTEL,
    >,
}

unsafe impl super::Table for IntelSharingFormatQueryD3d10 {
    const EXTENSION: super::Extension = super::INTEL_SHARING_FORMAT_QUERY_D3D10;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clGetSupportedD3D10TextureFormatsINTEL"];
}

impl IntelSharingFormatQueryD3d10 {
    /// `clGetSupportedD3D10TextureFormatsINTEL`, from `cl_intel_sharing_format_query_d3d10`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clGetSupportedD3D10TextureFormatsINTEL")]
    #[inline]
    pub unsafe fn get_supported_d3d10_texture_formats_intel(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        image_type: crate::MemObjectType,
        num_entries: raw::cl_uint,
        d3d10_formats: *mut raw::DXGI_FORMAT,
        num_texture_formats: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clGetSupportedD3D10TextureFormatsINTEL {
            Some(function) => {
                call::status(
                    "clGetSupportedD3D10TextureFormatsINTEL",
                    unsafe {
                        function(
                            context,
                            flags.0,
                            image_type.0,
                            num_entries,
                            d3d10_formats,
                            num_texture_formats,
                        )
                    },
                )
            }
            None => call::missing("clGetSupportedD3D10TextureFormatsINTEL"),
        }
    }
}

/// `cl_intel_sharing_format_query_d3d11`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_sharing_format_query_d3d11")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct IntelSharingFormatQueryD3d11 {
    /// `clGetSupportedD3D11TextureFormatsINTEL`, if it is there.
    pub clGetSupportedD3D11TextureFormatsINTEL: Option<
        raw::clGetSupportedD3D11TextureFormatsINTEL,
    >,
}

unsafe impl super::Table for IntelSharingFormatQueryD3d11 {
    const EXTENSION: super::Extension = super::INTEL_SHARING_FORMAT_QUERY_D3D11;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clGetSupportedD3D11TextureFormatsINTEL"];
}

impl IntelSharingFormatQueryD3d11 {
    /// `clGetSupportedD3D11TextureFormatsINTEL`, from `cl_intel_sharing_format_query_d3d11`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clGetSupportedD3D11TextureFormatsINTEL")]
    #[inline]
    pub unsafe fn get_supported_d3d11_texture_formats_intel(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        image_type: crate::MemObjectType,
        plane: raw::cl_uint,
        num_entries: raw::cl_uint,
        d3d11_formats: *mut raw::DXGI_FORMAT,
        num_texture_formats: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clGetSupportedD3D11TextureFormatsINTEL {
            Some(function) => {
                call::status(
                    "clGetSupportedD3D11TextureFormatsINTEL",
                    unsafe {
                        function(
                            context,
                            flags.0,
                            image_type.0,
                            plane,
                            num_entries,
                            d3d11_formats,
                            num_texture_formats,
                        )
                    },
                )
            }
            None => call::missing("clGetSupportedD3D11TextureFormatsINTEL"),
        }
    }
}

/// `cl_intel_sharing_format_query_dx9`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_sharing_format_query_dx9")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct IntelSharingFormatQueryDx9 {
    /// `clGetSupportedDX9MediaSurfaceFormatsINTEL`, if it is there.
    pub clGetSupportedDX9MediaSurfaceFormatsINTEL: Option<
        raw::clGetSupportedDX9MediaSurfaceFormatsINTEL,
    >,
}

unsafe impl super::Table for IntelSharingFormatQueryDx9 {
    const EXTENSION: super::Extension = super::INTEL_SHARING_FORMAT_QUERY_DX9;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clGetSupportedDX9MediaSurfaceFormatsINTEL"];
}

impl IntelSharingFormatQueryDx9 {
    /// `clGetSupportedDX9MediaSurfaceFormatsINTEL`, from `cl_intel_sharing_format_query_dx9`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clGetSupportedDX9MediaSurfaceFormatsINTEL")]
    #[inline]
    pub unsafe fn get_supported_dx9_media_surface_formats_intel(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        image_type: crate::MemObjectType,
        plane: raw::cl_uint,
        num_entries: raw::cl_uint,
        dx9_formats: *mut raw::D3DFORMAT,
        num_surface_formats: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clGetSupportedDX9MediaSurfaceFormatsINTEL {
            Some(function) => {
                call::status(
                    "clGetSupportedDX9MediaSurfaceFormatsINTEL",
                    unsafe {
                        function(
                            context,
                            flags.0,
                            image_type.0,
                            plane,
                            num_entries,
                            dx9_formats,
                            num_surface_formats,
                        )
                    },
                )
            }
            None => call::missing("clGetSupportedDX9MediaSurfaceFormatsINTEL"),
        }
    }
}

/// `cl_intel_sharing_format_query_gl`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_sharing_format_query_gl")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct IntelSharingFormatQueryGl {
    /// `clGetSupportedGLTextureFormatsINTEL`, if it is there.
    pub clGetSupportedGLTextureFormatsINTEL: Option<
        raw::clGetSupportedGLTextureFormatsINTEL,
    >,
}

unsafe impl super::Table for IntelSharingFormatQueryGl {
    const EXTENSION: super::Extension = super::INTEL_SHARING_FORMAT_QUERY_GL;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clGetSupportedGLTextureFormatsINTEL"];
}

impl IntelSharingFormatQueryGl {
    /// `clGetSupportedGLTextureFormatsINTEL`, from `cl_intel_sharing_format_query_gl`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clGetSupportedGLTextureFormatsINTEL")]
    #[inline]
    pub unsafe fn get_supported_gl_texture_formats_intel(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        image_type: crate::MemObjectType,
        num_entries: raw::cl_uint,
        gl_formats: *mut raw::cl_GLenum,
        num_texture_formats: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clGetSupportedGLTextureFormatsINTEL {
            Some(function) => {
                call::status(
                    "clGetSupportedGLTextureFormatsINTEL",
                    unsafe {
                        function(
                            context,
                            flags.0,
                            image_type.0,
                            num_entries,
                            gl_formats,
                            num_texture_formats,
                        )
                    },
                )
            }
            None => call::missing("clGetSupportedGLTextureFormatsINTEL"),
        }
    }
}

/// `cl_intel_sharing_format_query_va_api`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_sharing_format_query_va_api")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct IntelSharingFormatQueryVaApi {
    /// `clGetSupportedVA_APIMediaSurfaceFormatsINTEL`, if it is there.
    pub clGetSupportedVA_APIMediaSurfaceFormatsINTEL: Option<
        raw::clGetSupportedVA_APIMediaSurfaceFormatsINTEL,
    >,
}

unsafe impl super::Table for IntelSharingFormatQueryVaApi {
    const EXTENSION: super::Extension = super::INTEL_SHARING_FORMAT_QUERY_VA_API;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clGetSupportedVA_APIMediaSurfaceFormatsINTEL",
    ];
}

impl IntelSharingFormatQueryVaApi {
    /// `clGetSupportedVA_APIMediaSurfaceFormatsINTEL`, from `cl_intel_sharing_format_query_va_api`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clGetSupportedVA_APIMediaSurfaceFormatsINTEL")]
    #[inline]
    pub unsafe fn get_supported_va_api_media_surface_formats_intel(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        image_type: crate::MemObjectType,
        plane: raw::cl_uint,
        num_entries: raw::cl_uint,
        va_api_formats: *mut raw::VAImageFormat,
        num_surface_formats: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clGetSupportedVA_APIMediaSurfaceFormatsINTEL {
            Some(function) => {
                call::status(
                    "clGetSupportedVA_APIMediaSurfaceFormatsINTEL",
                    unsafe {
                        function(
                            context,
                            flags.0,
                            image_type.0,
                            plane,
                            num_entries,
                            va_api_formats,
                            num_surface_formats,
                        )
                    },
                )
            }
            None => call::missing("clGetSupportedVA_APIMediaSurfaceFormatsINTEL"),
        }
    }
}

/// `cl_intel_unified_shared_memory`, revision 1.1.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_unified_shared_memory")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct IntelUnifiedSharedMemory {
    /// `clDeviceMemAllocINTEL`, if it is there.
    pub clDeviceMemAllocINTEL: Option<raw::clDeviceMemAllocINTEL>,
    /// `clEnqueueMemAdviseINTEL`, if it is there.
    pub clEnqueueMemAdviseINTEL: Option<raw::clEnqueueMemAdviseINTEL>,
    /// `clEnqueueMemFillINTEL`, if it is there.
    pub clEnqueueMemFillINTEL: Option<raw::clEnqueueMemFillINTEL>,
    /// `clEnqueueMemcpyINTEL`, if it is there.
    pub clEnqueueMemcpyINTEL: Option<raw::clEnqueueMemcpyINTEL>,
    /// `clEnqueueMemsetINTEL`, if it is there.
    pub clEnqueueMemsetINTEL: Option<raw::clEnqueueMemsetINTEL>,
    /// `clEnqueueMigrateMemINTEL`, if it is there.
    pub clEnqueueMigrateMemINTEL: Option<raw::clEnqueueMigrateMemINTEL>,
    /// `clGetMemAllocInfoINTEL`, if it is there.
    pub clGetMemAllocInfoINTEL: Option<raw::clGetMemAllocInfoINTEL>,
    /// `clHostMemAllocINTEL`, if it is there.
    pub clHostMemAllocINTEL: Option<raw::clHostMemAllocINTEL>,
    /// `clMemBlockingFreeINTEL`, if it is there.
    pub clMemBlockingFreeINTEL: Option<raw::clMemBlockingFreeINTEL>,
    /// `clMemFreeINTEL`, if it is there.
    pub clMemFreeINTEL: Option<raw::clMemFreeINTEL>,
    /// `clSetKernelArgMemPointerINTEL`, if it is there.
    pub clSetKernelArgMemPointerINTEL: Option<raw::clSetKernelArgMemPointerINTEL>,
    /// `clSharedMemAllocINTEL`, if it is there.
    pub clSharedMemAllocINTEL: Option<raw::clSharedMemAllocINTEL>,
}

unsafe impl super::Table for IntelUnifiedSharedMemory {
    const EXTENSION: super::Extension = super::INTEL_UNIFIED_SHARED_MEMORY;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clDeviceMemAllocINTEL",
        c"clEnqueueMemAdviseINTEL",
        c"clEnqueueMemFillINTEL",
        c"clEnqueueMemcpyINTEL",
        c"clEnqueueMemsetINTEL",
        c"clEnqueueMigrateMemINTEL",
        c"clGetMemAllocInfoINTEL",
        c"clHostMemAllocINTEL",
        c"clMemBlockingFreeINTEL",
        c"clMemFreeINTEL",
        c"clSetKernelArgMemPointerINTEL",
        c"clSharedMemAllocINTEL",
    ];
}

impl IntelUnifiedSharedMemory {
    /// `clDeviceMemAllocINTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clDeviceMemAllocINTEL")]
    #[inline]
    pub unsafe fn device_mem_alloc_intel(
        &self,
        context: raw::cl_context,
        device: raw::cl_device_id,
        properties: *const raw::cl_mem_properties_intel,
        size: usize,
        alignment: raw::cl_uint,
    ) -> crate::Result<*mut std::ffi::c_void> {
        match self.clDeviceMemAllocINTEL {
            Some(function) => {
                let mut code = 0;
                call::value(
                    "clDeviceMemAllocINTEL",
                    unsafe {
                        function(context, device, properties, size, alignment, &mut code)
                    },
                    code,
                )
            }
            None => call::missing("clDeviceMemAllocINTEL"),
        }
    }

    /// `clEnqueueMemAdviseINTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueMemAdviseINTEL")]
    #[inline]
    pub unsafe fn enqueue_mem_advise_intel(
        &self,
        command_queue: raw::cl_command_queue,
        ptr: *const std::ffi::c_void,
        size: usize,
        advice: raw::cl_mem_advice_intel,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueMemAdviseINTEL {
            Some(function) => {
                call::status(
                    "clEnqueueMemAdviseINTEL",
                    unsafe {
                        function(
                            command_queue,
                            ptr,
                            size,
                            advice,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueMemAdviseINTEL"),
        }
    }

    /// `clEnqueueMemFillINTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueMemFillINTEL")]
    #[inline]
    pub unsafe fn enqueue_mem_fill_intel(
        &self,
        command_queue: raw::cl_command_queue,
        dst_ptr: *mut std::ffi::c_void,
        pattern: *const std::ffi::c_void,
        pattern_size: usize,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueMemFillINTEL {
            Some(function) => {
                call::status(
                    "clEnqueueMemFillINTEL",
                    unsafe {
                        function(
                            command_queue,
                            dst_ptr,
                            pattern,
                            pattern_size,
                            size,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueMemFillINTEL"),
        }
    }

    /// `clEnqueueMemcpyINTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueMemcpyINTEL")]
    #[inline]
    pub unsafe fn enqueue_memcpy_intel(
        &self,
        command_queue: raw::cl_command_queue,
        blocking: bool,
        dst_ptr: *mut std::ffi::c_void,
        src_ptr: *const std::ffi::c_void,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueMemcpyINTEL {
            Some(function) => {
                call::status(
                    "clEnqueueMemcpyINTEL",
                    unsafe {
                        function(
                            command_queue,
                            blocking as _,
                            dst_ptr,
                            src_ptr,
                            size,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueMemcpyINTEL"),
        }
    }

    /// `clEnqueueMemsetINTEL`, from `cl_intel_unified_shared_memory`. **Deprecated**.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueMemsetINTEL")]
    #[deprecated = "by its extension"]
    #[inline]
    pub unsafe fn enqueue_memset_intel(
        &self,
        command_queue: raw::cl_command_queue,
        dst_ptr: *mut std::ffi::c_void,
        value: raw::cl_int,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueMemsetINTEL {
            Some(function) => {
                call::status(
                    "clEnqueueMemsetINTEL",
                    unsafe {
                        function(
                            command_queue,
                            dst_ptr,
                            value,
                            size,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueMemsetINTEL"),
        }
    }

    /// `clEnqueueMigrateMemINTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueMigrateMemINTEL")]
    #[inline]
    pub unsafe fn enqueue_migrate_mem_intel(
        &self,
        command_queue: raw::cl_command_queue,
        ptr: *const std::ffi::c_void,
        size: usize,
        flags: crate::MemMigrationFlags,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueMigrateMemINTEL {
            Some(function) => {
                call::status(
                    "clEnqueueMigrateMemINTEL",
                    unsafe {
                        function(
                            command_queue,
                            ptr,
                            size,
                            flags.0,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueMigrateMemINTEL"),
        }
    }

    /// `clGetMemAllocInfoINTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clGetMemAllocInfoINTEL")]
    #[inline]
    pub unsafe fn get_mem_alloc_info_intel(
        &self,
        context: raw::cl_context,
        ptr: *const std::ffi::c_void,
        param_name: crate::MemInfoIntel,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetMemAllocInfoINTEL {
            Some(function) => {
                call::status(
                    "clGetMemAllocInfoINTEL",
                    unsafe {
                        function(
                            context,
                            ptr,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetMemAllocInfoINTEL"),
        }
    }

    /// `clHostMemAllocINTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clHostMemAllocINTEL")]
    #[inline]
    pub unsafe fn host_mem_alloc_intel(
        &self,
        context: raw::cl_context,
        properties: *const raw::cl_mem_properties_intel,
        size: usize,
        alignment: raw::cl_uint,
    ) -> crate::Result<*mut std::ffi::c_void> {
        match self.clHostMemAllocINTEL {
            Some(function) => {
                let mut code = 0;
                call::value(
                    "clHostMemAllocINTEL",
                    unsafe { function(context, properties, size, alignment, &mut code) },
                    code,
                )
            }
            None => call::missing("clHostMemAllocINTEL"),
        }
    }

    /// `clMemBlockingFreeINTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clMemBlockingFreeINTEL")]
    #[inline]
    pub unsafe fn mem_blocking_free_intel(
        &self,
        context: raw::cl_context,
        ptr: *mut std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clMemBlockingFreeINTEL {
            Some(function) => {
                call::status("clMemBlockingFreeINTEL", unsafe { function(context, ptr) })
            }
            None => call::missing("clMemBlockingFreeINTEL"),
        }
    }

    /// `clMemFreeINTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clMemFreeINTEL")]
    #[inline]
    pub unsafe fn mem_free_intel(
        &self,
        context: raw::cl_context,
        ptr: *mut std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clMemFreeINTEL {
            Some(function) => {
                call::status("clMemFreeINTEL", unsafe { function(context, ptr) })
            }
            None => call::missing("clMemFreeINTEL"),
        }
    }

    /// `clSetKernelArgMemPointerINTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clSetKernelArgMemPointerINTEL")]
    #[inline]
    pub unsafe fn set_kernel_arg_mem_pointer_intel(
        &self,
        kernel: raw::cl_kernel,
        arg_index: raw::cl_uint,
        arg_value: *const std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clSetKernelArgMemPointerINTEL {
            Some(function) => {
                call::status(
                    "clSetKernelArgMemPointerINTEL",
                    unsafe { function(kernel, arg_index, arg_value) },
                )
            }
            None => call::missing("clSetKernelArgMemPointerINTEL"),
        }
    }

    /// `clSharedMemAllocINTEL`, from `cl_intel_unified_shared_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clSharedMemAllocINTEL")]
    #[inline]
    pub unsafe fn shared_mem_alloc_intel(
        &self,
        context: raw::cl_context,
        device: raw::cl_device_id,
        properties: *const raw::cl_mem_properties_intel,
        size: usize,
        alignment: raw::cl_uint,
    ) -> crate::Result<*mut std::ffi::c_void> {
        match self.clSharedMemAllocINTEL {
            Some(function) => {
                let mut code = 0;
                call::value(
                    "clSharedMemAllocINTEL",
                    unsafe {
                        function(context, device, properties, size, alignment, &mut code)
                    },
                    code,
                )
            }
            None => call::missing("clSharedMemAllocINTEL"),
        }
    }
}

/// `cl_intel_va_api_media_sharing`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_intel_va_api_media_sharing")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct IntelVaApiMediaSharing {
    /// `clCreateFromVA_APIMediaSurfaceINTEL`, if it is there.
    pub clCreateFromVA_APIMediaSurfaceINTEL: Option<
        raw::clCreateFromVA_APIMediaSurfaceINTEL,
    >,
    /// `clEnqueueAcquireVA_APIMediaSurfacesINTEL`, if it is there.
    pub clEnqueueAcquireVA_APIMediaSurfacesINTEL: Option<
        raw::clEnqueueAcquireVA_APIMediaSurfacesINTEL,
    >,
    /// `clEnqueueReleaseVA_APIMediaSurfacesINTEL`, if it is there.
    pub clEnqueueReleaseVA_APIMediaSurfacesINTEL: Option<
        raw::clEnqueueReleaseVA_APIMediaSurfacesINTEL,
    >,
    /// `clGetDeviceIDsFromVA_APIMediaAdapterINTEL`, if it is there.
    pub clGetDeviceIDsFromVA_APIMediaAdapterINTEL: Option<
        raw::clGetDeviceIDsFromVA_APIMediaAdapterINTEL,
    >,
}

unsafe impl super::Table for IntelVaApiMediaSharing {
    const EXTENSION: super::Extension = super::INTEL_VA_API_MEDIA_SHARING;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clCreateFromVA_APIMediaSurfaceINTEL",
        c"clEnqueueAcquireVA_APIMediaSurfacesINTEL",
        c"clEnqueueReleaseVA_APIMediaSurfacesINTEL",
        c"clGetDeviceIDsFromVA_APIMediaAdapterINTEL",
    ];
}

impl IntelVaApiMediaSharing {
    /// `clCreateFromVA_APIMediaSurfaceINTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clCreateFromVA_APIMediaSurfaceINTEL")]
    #[inline]
    pub unsafe fn create_from_va_api_media_surface_intel(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        surface: *mut raw::VASurfaceID,
        plane: raw::cl_uint,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromVA_APIMediaSurfaceINTEL {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromVA_APIMediaSurfaceINTEL",
                    unsafe { function(context, flags.0, surface, plane, &mut code) },
                    code,
                )
            }
            None => call::missing("clCreateFromVA_APIMediaSurfaceINTEL"),
        }
    }

    /// `clEnqueueAcquireVA_APIMediaSurfacesINTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueAcquireVA_APIMediaSurfacesINTEL")]
    #[inline]
    pub unsafe fn enqueue_acquire_va_api_media_surfaces_intel(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueAcquireVA_APIMediaSurfacesINTEL {
            Some(function) => {
                call::status(
                    "clEnqueueAcquireVA_APIMediaSurfacesINTEL",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueAcquireVA_APIMediaSurfacesINTEL"),
        }
    }

    /// `clEnqueueReleaseVA_APIMediaSurfacesINTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clEnqueueReleaseVA_APIMediaSurfacesINTEL")]
    #[inline]
    pub unsafe fn enqueue_release_va_api_media_surfaces_intel(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueReleaseVA_APIMediaSurfacesINTEL {
            Some(function) => {
                call::status(
                    "clEnqueueReleaseVA_APIMediaSurfacesINTEL",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueReleaseVA_APIMediaSurfacesINTEL"),
        }
    }

    /// `clGetDeviceIDsFromVA_APIMediaAdapterINTEL`, from `cl_intel_va_api_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clGetDeviceIDsFromVA_APIMediaAdapterINTEL")]
    #[inline]
    pub unsafe fn get_device_ids_from_va_api_media_adapter_intel(
        &self,
        platform: raw::cl_platform_id,
        media_adapter_type: crate::VaApiDeviceSourceIntel,
        media_adapter: *mut std::ffi::c_void,
        media_adapter_set: crate::VaApiDeviceSetIntel,
        num_entries: raw::cl_uint,
        devices: *mut raw::cl_device_id,
        num_devices: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clGetDeviceIDsFromVA_APIMediaAdapterINTEL {
            Some(function) => {
                call::status(
                    "clGetDeviceIDsFromVA_APIMediaAdapterINTEL",
                    unsafe {
                        function(
                            platform,
                            media_adapter_type.0,
                            media_adapter,
                            media_adapter_set.0,
                            num_entries,
                            devices,
                            num_devices,
                        )
                    },
                )
            }
            None => call::missing("clGetDeviceIDsFromVA_APIMediaAdapterINTEL"),
        }
    }
}

/// `cl_khr_command_buffer`, revision 0.9.8 (experimental). Needs `CL_VERSION_1_2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_command_buffer>
#[doc(alias = "cl_khr_command_buffer")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrCommandBuffer {
    /// `clCommandBarrierWithWaitListKHR`, if it is there.
    pub clCommandBarrierWithWaitListKHR: Option<raw::clCommandBarrierWithWaitListKHR>,
    /// `clCommandCopyBufferKHR`, if it is there.
    pub clCommandCopyBufferKHR: Option<raw::clCommandCopyBufferKHR>,
    /// `clCommandCopyBufferRectKHR`, if it is there.
    pub clCommandCopyBufferRectKHR: Option<raw::clCommandCopyBufferRectKHR>,
    /// `clCommandCopyBufferToImageKHR`, if it is there.
    pub clCommandCopyBufferToImageKHR: Option<raw::clCommandCopyBufferToImageKHR>,
    /// `clCommandCopyImageKHR`, if it is there.
    pub clCommandCopyImageKHR: Option<raw::clCommandCopyImageKHR>,
    /// `clCommandCopyImageToBufferKHR`, if it is there.
    pub clCommandCopyImageToBufferKHR: Option<raw::clCommandCopyImageToBufferKHR>,
    /// `clCommandFillBufferKHR`, if it is there.
    pub clCommandFillBufferKHR: Option<raw::clCommandFillBufferKHR>,
    /// `clCommandFillImageKHR`, if it is there.
    pub clCommandFillImageKHR: Option<raw::clCommandFillImageKHR>,
    /// `clCommandNDRangeKernelKHR`, if it is there.
    pub clCommandNDRangeKernelKHR: Option<raw::clCommandNDRangeKernelKHR>,
    /// `clCommandSVMMemFillKHR`, if it is there.
    pub clCommandSVMMemFillKHR: Option<raw::clCommandSVMMemFillKHR>,
    /// `clCommandSVMMemcpyKHR`, if it is there.
    pub clCommandSVMMemcpyKHR: Option<raw::clCommandSVMMemcpyKHR>,
    /// `clCreateCommandBufferKHR`, if it is there.
    pub clCreateCommandBufferKHR: Option<raw::clCreateCommandBufferKHR>,
    /// `clEnqueueCommandBufferKHR`, if it is there.
    pub clEnqueueCommandBufferKHR: Option<raw::clEnqueueCommandBufferKHR>,
    /// `clFinalizeCommandBufferKHR`, if it is there.
    pub clFinalizeCommandBufferKHR: Option<raw::clFinalizeCommandBufferKHR>,
    /// `clGetCommandBufferInfoKHR`, if it is there.
    pub clGetCommandBufferInfoKHR: Option<raw::clGetCommandBufferInfoKHR>,
    /// `clReleaseCommandBufferKHR`, if it is there.
    pub clReleaseCommandBufferKHR: Option<raw::clReleaseCommandBufferKHR>,
    /// `clRetainCommandBufferKHR`, if it is there.
    pub clRetainCommandBufferKHR: Option<raw::clRetainCommandBufferKHR>,
}

#[cfg(feature = "experimental")]
unsafe impl super::Table for KhrCommandBuffer {
    const EXTENSION: super::Extension = super::KHR_COMMAND_BUFFER;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clCommandBarrierWithWaitListKHR",
        c"clCommandCopyBufferKHR",
        c"clCommandCopyBufferRectKHR",
        c"clCommandCopyBufferToImageKHR",
        c"clCommandCopyImageKHR",
        c"clCommandCopyImageToBufferKHR",
        c"clCommandFillBufferKHR",
        c"clCommandFillImageKHR",
        c"clCommandNDRangeKernelKHR",
        c"clCommandSVMMemFillKHR",
        c"clCommandSVMMemcpyKHR",
        c"clCreateCommandBufferKHR",
        c"clEnqueueCommandBufferKHR",
        c"clFinalizeCommandBufferKHR",
        c"clGetCommandBufferInfoKHR",
        c"clReleaseCommandBufferKHR",
        c"clRetainCommandBufferKHR",
    ];
    const REVISED: &[(&std::ffi::CStr, crate::Version)] = &[
        (c"clCommandBarrierWithWaitListKHR", crate::Version::new(0, 9, 5)),
        (c"clCommandCopyBufferKHR", crate::Version::new(0, 9, 5)),
        (c"clCommandCopyBufferRectKHR", crate::Version::new(0, 9, 5)),
        (c"clCommandCopyBufferToImageKHR", crate::Version::new(0, 9, 5)),
        (c"clCommandCopyImageKHR", crate::Version::new(0, 9, 5)),
        (c"clCommandCopyImageToBufferKHR", crate::Version::new(0, 9, 5)),
        (c"clCommandFillBufferKHR", crate::Version::new(0, 9, 5)),
        (c"clCommandFillImageKHR", crate::Version::new(0, 9, 5)),
        (c"clCommandSVMMemFillKHR", crate::Version::new(0, 9, 5)),
        (c"clCommandSVMMemcpyKHR", crate::Version::new(0, 9, 5)),
    ];
}

#[cfg(feature = "experimental")]
impl KhrCommandBuffer {
    /// `clCommandBarrierWithWaitListKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandBarrierWithWaitListKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    ///
    /// The driver must have revision 0.9.5 or later.
    #[doc(alias = "clCommandBarrierWithWaitListKHR")]
    #[inline]
    pub unsafe fn command_barrier_with_wait_list_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        command_queue: raw::cl_command_queue,
        properties: *const raw::cl_command_properties_khr,
        num_sync_points_in_wait_list: raw::cl_uint,
        sync_point_wait_list: *const raw::cl_sync_point_khr,
        sync_point: *mut raw::cl_sync_point_khr,
        mutable_handle: *mut raw::cl_mutable_command_khr,
    ) -> crate::Result<()> {
        match self.clCommandBarrierWithWaitListKHR {
            Some(function) => {
                call::status(
                    "clCommandBarrierWithWaitListKHR",
                    unsafe {
                        function(
                            command_buffer,
                            command_queue,
                            properties,
                            num_sync_points_in_wait_list,
                            sync_point_wait_list,
                            sync_point,
                            mutable_handle,
                        )
                    },
                )
            }
            None => {
                call::revised(
                    "clCommandBarrierWithWaitListKHR",
                    crate::Version::new(0, 9, 5),
                )
            }
        }
    }

    /// `clCommandCopyBufferKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyBufferKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
    ///
    /// The driver must have revision 0.9.5 or later.
    #[doc(alias = "clCommandCopyBufferKHR")]
    #[inline]
    pub unsafe fn command_copy_buffer_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        command_queue: raw::cl_command_queue,
        properties: *const raw::cl_command_properties_khr,
        src_buffer: raw::cl_mem,
        dst_buffer: raw::cl_mem,
        src_offset: usize,
        dst_offset: usize,
        size: usize,
        num_sync_points_in_wait_list: raw::cl_uint,
        sync_point_wait_list: *const raw::cl_sync_point_khr,
        sync_point: *mut raw::cl_sync_point_khr,
        mutable_handle: *mut raw::cl_mutable_command_khr,
    ) -> crate::Result<()> {
        match self.clCommandCopyBufferKHR {
            Some(function) => {
                call::status(
                    "clCommandCopyBufferKHR",
                    unsafe {
                        function(
                            command_buffer,
                            command_queue,
                            properties,
                            src_buffer,
                            dst_buffer,
                            src_offset,
                            dst_offset,
                            size,
                            num_sync_points_in_wait_list,
                            sync_point_wait_list,
                            sync_point,
                            mutable_handle,
                        )
                    },
                )
            }
            None => call::revised("clCommandCopyBufferKHR", crate::Version::new(0, 9, 5)),
        }
    }

    /// `clCommandCopyBufferRectKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyBufferRectKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
    ///
    /// The driver must have revision 0.9.5 or later.
    #[doc(alias = "clCommandCopyBufferRectKHR")]
    #[inline]
    pub unsafe fn command_copy_buffer_rect_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        command_queue: raw::cl_command_queue,
        properties: *const raw::cl_command_properties_khr,
        src_buffer: raw::cl_mem,
        dst_buffer: raw::cl_mem,
        src_origin: *const usize,
        dst_origin: *const usize,
        region: *const usize,
        src_row_pitch: usize,
        src_slice_pitch: usize,
        dst_row_pitch: usize,
        dst_slice_pitch: usize,
        num_sync_points_in_wait_list: raw::cl_uint,
        sync_point_wait_list: *const raw::cl_sync_point_khr,
        sync_point: *mut raw::cl_sync_point_khr,
        mutable_handle: *mut raw::cl_mutable_command_khr,
    ) -> crate::Result<()> {
        match self.clCommandCopyBufferRectKHR {
            Some(function) => {
                call::status(
                    "clCommandCopyBufferRectKHR",
                    unsafe {
                        function(
                            command_buffer,
                            command_queue,
                            properties,
                            src_buffer,
                            dst_buffer,
                            src_origin,
                            dst_origin,
                            region,
                            src_row_pitch,
                            src_slice_pitch,
                            dst_row_pitch,
                            dst_slice_pitch,
                            num_sync_points_in_wait_list,
                            sync_point_wait_list,
                            sync_point,
                            mutable_handle,
                        )
                    },
                )
            }
            None => {
                call::revised("clCommandCopyBufferRectKHR", crate::Version::new(0, 9, 5))
            }
        }
    }

    /// `clCommandCopyBufferToImageKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyBufferToImageKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
    ///
    /// The driver must have revision 0.9.5 or later.
    #[doc(alias = "clCommandCopyBufferToImageKHR")]
    #[inline]
    pub unsafe fn command_copy_buffer_to_image_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        command_queue: raw::cl_command_queue,
        properties: *const raw::cl_command_properties_khr,
        src_buffer: raw::cl_mem,
        dst_image: raw::cl_mem,
        src_offset: usize,
        dst_origin: *const usize,
        region: *const usize,
        num_sync_points_in_wait_list: raw::cl_uint,
        sync_point_wait_list: *const raw::cl_sync_point_khr,
        sync_point: *mut raw::cl_sync_point_khr,
        mutable_handle: *mut raw::cl_mutable_command_khr,
    ) -> crate::Result<()> {
        match self.clCommandCopyBufferToImageKHR {
            Some(function) => {
                call::status(
                    "clCommandCopyBufferToImageKHR",
                    unsafe {
                        function(
                            command_buffer,
                            command_queue,
                            properties,
                            src_buffer,
                            dst_image,
                            src_offset,
                            dst_origin,
                            region,
                            num_sync_points_in_wait_list,
                            sync_point_wait_list,
                            sync_point,
                            mutable_handle,
                        )
                    },
                )
            }
            None => {
                call::revised(
                    "clCommandCopyBufferToImageKHR",
                    crate::Version::new(0, 9, 5),
                )
            }
        }
    }

    /// `clCommandCopyImageKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyImageKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
    ///
    /// The driver must have revision 0.9.5 or later.
    #[doc(alias = "clCommandCopyImageKHR")]
    #[inline]
    pub unsafe fn command_copy_image_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        command_queue: raw::cl_command_queue,
        properties: *const raw::cl_command_properties_khr,
        src_image: raw::cl_mem,
        dst_image: raw::cl_mem,
        src_origin: *const usize,
        dst_origin: *const usize,
        region: *const usize,
        num_sync_points_in_wait_list: raw::cl_uint,
        sync_point_wait_list: *const raw::cl_sync_point_khr,
        sync_point: *mut raw::cl_sync_point_khr,
        mutable_handle: *mut raw::cl_mutable_command_khr,
    ) -> crate::Result<()> {
        match self.clCommandCopyImageKHR {
            Some(function) => {
                call::status(
                    "clCommandCopyImageKHR",
                    unsafe {
                        function(
                            command_buffer,
                            command_queue,
                            properties,
                            src_image,
                            dst_image,
                            src_origin,
                            dst_origin,
                            region,
                            num_sync_points_in_wait_list,
                            sync_point_wait_list,
                            sync_point,
                            mutable_handle,
                        )
                    },
                )
            }
            None => call::revised("clCommandCopyImageKHR", crate::Version::new(0, 9, 5)),
        }
    }

    /// `clCommandCopyImageToBufferKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyImageToBufferKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
    ///
    /// The driver must have revision 0.9.5 or later.
    #[doc(alias = "clCommandCopyImageToBufferKHR")]
    #[inline]
    pub unsafe fn command_copy_image_to_buffer_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        command_queue: raw::cl_command_queue,
        properties: *const raw::cl_command_properties_khr,
        src_image: raw::cl_mem,
        dst_buffer: raw::cl_mem,
        src_origin: *const usize,
        region: *const usize,
        dst_offset: usize,
        num_sync_points_in_wait_list: raw::cl_uint,
        sync_point_wait_list: *const raw::cl_sync_point_khr,
        sync_point: *mut raw::cl_sync_point_khr,
        mutable_handle: *mut raw::cl_mutable_command_khr,
    ) -> crate::Result<()> {
        match self.clCommandCopyImageToBufferKHR {
            Some(function) => {
                call::status(
                    "clCommandCopyImageToBufferKHR",
                    unsafe {
                        function(
                            command_buffer,
                            command_queue,
                            properties,
                            src_image,
                            dst_buffer,
                            src_origin,
                            region,
                            dst_offset,
                            num_sync_points_in_wait_list,
                            sync_point_wait_list,
                            sync_point,
                            mutable_handle,
                        )
                    },
                )
            }
            None => {
                call::revised(
                    "clCommandCopyImageToBufferKHR",
                    crate::Version::new(0, 9, 5),
                )
            }
        }
    }

    /// `clCommandFillBufferKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandFillBufferKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
    ///
    /// The driver must have revision 0.9.5 or later.
    #[doc(alias = "clCommandFillBufferKHR")]
    #[inline]
    pub unsafe fn command_fill_buffer_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        command_queue: raw::cl_command_queue,
        properties: *const raw::cl_command_properties_khr,
        buffer: raw::cl_mem,
        pattern: *const std::ffi::c_void,
        pattern_size: usize,
        offset: usize,
        size: usize,
        num_sync_points_in_wait_list: raw::cl_uint,
        sync_point_wait_list: *const raw::cl_sync_point_khr,
        sync_point: *mut raw::cl_sync_point_khr,
        mutable_handle: *mut raw::cl_mutable_command_khr,
    ) -> crate::Result<()> {
        match self.clCommandFillBufferKHR {
            Some(function) => {
                call::status(
                    "clCommandFillBufferKHR",
                    unsafe {
                        function(
                            command_buffer,
                            command_queue,
                            properties,
                            buffer,
                            pattern,
                            pattern_size,
                            offset,
                            size,
                            num_sync_points_in_wait_list,
                            sync_point_wait_list,
                            sync_point,
                            mutable_handle,
                        )
                    },
                )
            }
            None => call::revised("clCommandFillBufferKHR", crate::Version::new(0, 9, 5)),
        }
    }

    /// `clCommandFillImageKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandFillImageKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
    ///
    /// The driver must have revision 0.9.5 or later.
    #[doc(alias = "clCommandFillImageKHR")]
    #[inline]
    pub unsafe fn command_fill_image_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        command_queue: raw::cl_command_queue,
        properties: *const raw::cl_command_properties_khr,
        image: raw::cl_mem,
        fill_color: *const std::ffi::c_void,
        origin: *const usize,
        region: *const usize,
        num_sync_points_in_wait_list: raw::cl_uint,
        sync_point_wait_list: *const raw::cl_sync_point_khr,
        sync_point: *mut raw::cl_sync_point_khr,
        mutable_handle: *mut raw::cl_mutable_command_khr,
    ) -> crate::Result<()> {
        match self.clCommandFillImageKHR {
            Some(function) => {
                call::status(
                    "clCommandFillImageKHR",
                    unsafe {
                        function(
                            command_buffer,
                            command_queue,
                            properties,
                            image,
                            fill_color,
                            origin,
                            region,
                            num_sync_points_in_wait_list,
                            sync_point_wait_list,
                            sync_point,
                            mutable_handle,
                        )
                    },
                )
            }
            None => call::revised("clCommandFillImageKHR", crate::Version::new(0, 9, 5)),
        }
    }

    /// `clCommandNDRangeKernelKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandNDRangeKernelKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
    #[doc(alias = "clCommandNDRangeKernelKHR")]
    #[inline]
    pub unsafe fn command_nd_range_kernel_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        command_queue: raw::cl_command_queue,
        properties: *const raw::cl_command_properties_khr,
        kernel: raw::cl_kernel,
        work_dim: raw::cl_uint,
        global_work_offset: *const usize,
        global_work_size: *const usize,
        local_work_size: *const usize,
        num_sync_points_in_wait_list: raw::cl_uint,
        sync_point_wait_list: *const raw::cl_sync_point_khr,
        sync_point: *mut raw::cl_sync_point_khr,
        mutable_handle: *mut raw::cl_mutable_command_khr,
    ) -> crate::Result<()> {
        match self.clCommandNDRangeKernelKHR {
            Some(function) => {
                call::status(
                    "clCommandNDRangeKernelKHR",
                    unsafe {
                        function(
                            command_buffer,
                            command_queue,
                            properties,
                            kernel,
                            work_dim,
                            global_work_offset,
                            global_work_size,
                            local_work_size,
                            num_sync_points_in_wait_list,
                            sync_point_wait_list,
                            sync_point,
                            mutable_handle,
                        )
                    },
                )
            }
            None => call::missing("clCommandNDRangeKernelKHR"),
        }
    }

    /// `clCommandSVMMemFillKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandSVMMemFillKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
    ///
    /// The driver must have revision 0.9.5 or later.
    #[doc(alias = "clCommandSVMMemFillKHR")]
    #[inline]
    pub unsafe fn command_svm_mem_fill_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        command_queue: raw::cl_command_queue,
        properties: *const raw::cl_command_properties_khr,
        svm_ptr: *mut std::ffi::c_void,
        pattern: *const std::ffi::c_void,
        pattern_size: usize,
        size: usize,
        num_sync_points_in_wait_list: raw::cl_uint,
        sync_point_wait_list: *const raw::cl_sync_point_khr,
        sync_point: *mut raw::cl_sync_point_khr,
        mutable_handle: *mut raw::cl_mutable_command_khr,
    ) -> crate::Result<()> {
        match self.clCommandSVMMemFillKHR {
            Some(function) => {
                call::status(
                    "clCommandSVMMemFillKHR",
                    unsafe {
                        function(
                            command_buffer,
                            command_queue,
                            properties,
                            svm_ptr,
                            pattern,
                            pattern_size,
                            size,
                            num_sync_points_in_wait_list,
                            sync_point_wait_list,
                            sync_point,
                            mutable_handle,
                        )
                    },
                )
            }
            None => call::revised("clCommandSVMMemFillKHR", crate::Version::new(0, 9, 5)),
        }
    }

    /// `clCommandSVMMemcpyKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandSVMMemcpyKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
    ///
    /// The driver must have revision 0.9.5 or later.
    #[doc(alias = "clCommandSVMMemcpyKHR")]
    #[inline]
    pub unsafe fn command_svm_memcpy_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        command_queue: raw::cl_command_queue,
        properties: *const raw::cl_command_properties_khr,
        dst_ptr: *mut std::ffi::c_void,
        src_ptr: *const std::ffi::c_void,
        size: usize,
        num_sync_points_in_wait_list: raw::cl_uint,
        sync_point_wait_list: *const raw::cl_sync_point_khr,
        sync_point: *mut raw::cl_sync_point_khr,
        mutable_handle: *mut raw::cl_mutable_command_khr,
    ) -> crate::Result<()> {
        match self.clCommandSVMMemcpyKHR {
            Some(function) => {
                call::status(
                    "clCommandSVMMemcpyKHR",
                    unsafe {
                        function(
                            command_buffer,
                            command_queue,
                            properties,
                            dst_ptr,
                            src_ptr,
                            size,
                            num_sync_points_in_wait_list,
                            sync_point_wait_list,
                            sync_point,
                            mutable_handle,
                        )
                    },
                )
            }
            None => call::revised("clCommandSVMMemcpyKHR", crate::Version::new(0, 9, 5)),
        }
    }

    /// `clCreateCommandBufferKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandBufferKHR>
    ///
    /// # Errors
    ///
    /// `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateCommandBufferKHR")]
    #[inline]
    pub unsafe fn create_command_buffer_khr(
        &self,
        num_queues: raw::cl_uint,
        queues: *const raw::cl_command_queue,
        properties: *const raw::cl_command_buffer_properties_khr,
    ) -> crate::Result<raw::cl_command_buffer_khr> {
        match self.clCreateCommandBufferKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateCommandBufferKHR",
                    unsafe { function(num_queues, queues, properties, &mut code) },
                    code,
                )
            }
            None => call::missing("clCreateCommandBufferKHR"),
        }
    }

    /// `clEnqueueCommandBufferKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCommandBufferKHR>
    ///
    /// # Errors
    ///
    /// `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueCommandBufferKHR")]
    #[inline]
    pub unsafe fn enqueue_command_buffer_khr(
        &self,
        num_queues: raw::cl_uint,
        queues: *mut raw::cl_command_queue,
        command_buffer: raw::cl_command_buffer_khr,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueCommandBufferKHR {
            Some(function) => {
                call::status(
                    "clEnqueueCommandBufferKHR",
                    unsafe {
                        function(
                            num_queues,
                            queues,
                            command_buffer,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueCommandBufferKHR"),
        }
    }

    /// `clFinalizeCommandBufferKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clFinalizeCommandBufferKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clFinalizeCommandBufferKHR")]
    #[inline]
    pub unsafe fn finalize_command_buffer_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
    ) -> crate::Result<()> {
        match self.clFinalizeCommandBufferKHR {
            Some(function) => {
                call::status(
                    "clFinalizeCommandBufferKHR",
                    unsafe { function(command_buffer) },
                )
            }
            None => call::missing("clFinalizeCommandBufferKHR"),
        }
    }

    /// `clGetCommandBufferInfoKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetCommandBufferInfoKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetCommandBufferInfoKHR")]
    #[inline]
    pub unsafe fn get_command_buffer_info_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        param_name: crate::CommandBufferInfoKhr,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetCommandBufferInfoKHR {
            Some(function) => {
                call::status(
                    "clGetCommandBufferInfoKHR",
                    unsafe {
                        function(
                            command_buffer,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetCommandBufferInfoKHR"),
        }
    }

    /// `clReleaseCommandBufferKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseCommandBufferKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clReleaseCommandBufferKHR")]
    #[inline]
    pub unsafe fn release_command_buffer_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
    ) -> crate::Result<()> {
        match self.clReleaseCommandBufferKHR {
            Some(function) => {
                call::status(
                    "clReleaseCommandBufferKHR",
                    unsafe { function(command_buffer) },
                )
            }
            None => call::missing("clReleaseCommandBufferKHR"),
        }
    }

    /// `clRetainCommandBufferKHR`, from `cl_khr_command_buffer` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainCommandBufferKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clRetainCommandBufferKHR")]
    #[inline]
    pub unsafe fn retain_command_buffer_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
    ) -> crate::Result<()> {
        match self.clRetainCommandBufferKHR {
            Some(function) => {
                call::status(
                    "clRetainCommandBufferKHR",
                    unsafe { function(command_buffer) },
                )
            }
            None => call::missing("clRetainCommandBufferKHR"),
        }
    }
}

/// `cl_khr_command_buffer_multi_device`, revision 0.9.2 (experimental). Needs `cl_khr_command_buffer`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_command_buffer_multi_device>
#[doc(alias = "cl_khr_command_buffer_multi_device")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrCommandBufferMultiDevice {
    /// `clRemapCommandBufferKHR`, if it is there.
    pub clRemapCommandBufferKHR: Option<raw::clRemapCommandBufferKHR>,
}

#[cfg(feature = "experimental")]
unsafe impl super::Table for KhrCommandBufferMultiDevice {
    const EXTENSION: super::Extension = super::KHR_COMMAND_BUFFER_MULTI_DEVICE;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clRemapCommandBufferKHR"];
}

#[cfg(feature = "experimental")]
impl KhrCommandBufferMultiDevice {
    /// `clRemapCommandBufferKHR`, from `cl_khr_command_buffer_multi_device` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRemapCommandBufferKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clRemapCommandBufferKHR")]
    #[inline]
    pub unsafe fn remap_command_buffer_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        automatic: bool,
        num_queues: raw::cl_uint,
        queues: *const raw::cl_command_queue,
        num_handles: raw::cl_uint,
        handles: *const raw::cl_mutable_command_khr,
        handles_ret: *mut raw::cl_mutable_command_khr,
    ) -> crate::Result<raw::cl_command_buffer_khr> {
        match self.clRemapCommandBufferKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clRemapCommandBufferKHR",
                    unsafe {
                        function(
                            command_buffer,
                            automatic as _,
                            num_queues,
                            queues,
                            num_handles,
                            handles,
                            handles_ret,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => call::missing("clRemapCommandBufferKHR"),
        }
    }
}

/// `cl_khr_command_buffer_mutable_dispatch`, revision 0.9.5 (experimental). Needs `cl_khr_command_buffer`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_command_buffer_mutable_dispatch>
#[doc(alias = "cl_khr_command_buffer_mutable_dispatch")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrCommandBufferMutableDispatch {
    /// `clGetMutableCommandInfoKHR`, if it is there.
    pub clGetMutableCommandInfoKHR: Option<raw::clGetMutableCommandInfoKHR>,
    /// `clUpdateMutableCommandsKHR`, if it is there.
    pub clUpdateMutableCommandsKHR: Option<raw::clUpdateMutableCommandsKHR>,
}

#[cfg(feature = "experimental")]
unsafe impl super::Table for KhrCommandBufferMutableDispatch {
    const EXTENSION: super::Extension = super::KHR_COMMAND_BUFFER_MUTABLE_DISPATCH;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clGetMutableCommandInfoKHR",
        c"clUpdateMutableCommandsKHR",
    ];
    const REVISED: &[(&std::ffi::CStr, crate::Version)] = &[
        (c"clUpdateMutableCommandsKHR", crate::Version::new(0, 9, 3)),
    ];
}

#[cfg(feature = "experimental")]
impl KhrCommandBufferMutableDispatch {
    /// `clGetMutableCommandInfoKHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetMutableCommandInfoKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_MUTABLE_COMMAND_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetMutableCommandInfoKHR")]
    #[inline]
    pub unsafe fn get_mutable_command_info_khr(
        &self,
        command: raw::cl_mutable_command_khr,
        param_name: crate::MutableCommandInfoKhr,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetMutableCommandInfoKHR {
            Some(function) => {
                call::status(
                    "clGetMutableCommandInfoKHR",
                    unsafe {
                        function(
                            command,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetMutableCommandInfoKHR"),
        }
    }

    /// `clUpdateMutableCommandsKHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clUpdateMutableCommandsKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_MUTABLE_COMMAND_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    ///
    /// The driver must have revision 0.9.3 or later.
    #[doc(alias = "clUpdateMutableCommandsKHR")]
    #[inline]
    pub unsafe fn update_mutable_commands_khr(
        &self,
        command_buffer: raw::cl_command_buffer_khr,
        num_configs: raw::cl_uint,
        config_types: *const raw::cl_command_buffer_update_type_khr,
        configs: *mut *const std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clUpdateMutableCommandsKHR {
            Some(function) => {
                call::status(
                    "clUpdateMutableCommandsKHR",
                    unsafe {
                        function(command_buffer, num_configs, config_types, configs)
                    },
                )
            }
            None => {
                call::revised("clUpdateMutableCommandsKHR", crate::Version::new(0, 9, 3))
            }
        }
    }
}

/// `cl_khr_create_command_queue`, revision 1.0.0. Promoted to OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_create_command_queue>
#[doc(alias = "cl_khr_create_command_queue")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrCreateCommandQueue {
    /// `clCreateCommandQueueWithPropertiesKHR`, if it is there.
    pub clCreateCommandQueueWithPropertiesKHR: Option<
        raw::clCreateCommandQueueWithPropertiesKHR,
    >,
}

unsafe impl super::Table for KhrCreateCommandQueue {
    const EXTENSION: super::Extension = super::KHR_CREATE_COMMAND_QUEUE;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clCreateCommandQueueWithPropertiesKHR"];
}

impl KhrCreateCommandQueue {
    /// `clCreateCommandQueueWithPropertiesKHR`, from `cl_khr_create_command_queue`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandQueueWithPropertiesKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateCommandQueueWithPropertiesKHR")]
    #[inline]
    pub unsafe fn create_command_queue_with_properties_khr(
        &self,
        context: raw::cl_context,
        device: raw::cl_device_id,
        properties: *const raw::cl_queue_properties_khr,
    ) -> crate::Result<raw::cl_command_queue> {
        match self.clCreateCommandQueueWithPropertiesKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateCommandQueueWithPropertiesKHR",
                    unsafe { function(context, device, properties, &mut code) },
                    code,
                )
            }
            None => call::missing("clCreateCommandQueueWithPropertiesKHR"),
        }
    }
}

/// `cl_khr_d3d10_sharing`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_d3d10_sharing>
#[doc(alias = "cl_khr_d3d10_sharing")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrD3d10Sharing {
    /// `clCreateFromD3D10BufferKHR`, if it is there.
    pub clCreateFromD3D10BufferKHR: Option<raw::clCreateFromD3D10BufferKHR>,
    /// `clCreateFromD3D10Texture2DKHR`, if it is there.
    pub clCreateFromD3D10Texture2DKHR: Option<raw::clCreateFromD3D10Texture2DKHR>,
    /// `clCreateFromD3D10Texture3DKHR`, if it is there.
    pub clCreateFromD3D10Texture3DKHR: Option<raw::clCreateFromD3D10Texture3DKHR>,
    /// `clEnqueueAcquireD3D10ObjectsKHR`, if it is there.
    pub clEnqueueAcquireD3D10ObjectsKHR: Option<raw::clEnqueueAcquireD3D10ObjectsKHR>,
    /// `clEnqueueReleaseD3D10ObjectsKHR`, if it is there.
    pub clEnqueueReleaseD3D10ObjectsKHR: Option<raw::clEnqueueReleaseD3D10ObjectsKHR>,
    /// `clGetDeviceIDsFromD3D10KHR`, if it is there.
    pub clGetDeviceIDsFromD3D10KHR: Option<raw::clGetDeviceIDsFromD3D10KHR>,
}

unsafe impl super::Table for KhrD3d10Sharing {
    const EXTENSION: super::Extension = super::KHR_D3D10_SHARING;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clCreateFromD3D10BufferKHR",
        c"clCreateFromD3D10Texture2DKHR",
        c"clCreateFromD3D10Texture3DKHR",
        c"clEnqueueAcquireD3D10ObjectsKHR",
        c"clEnqueueReleaseD3D10ObjectsKHR",
        c"clGetDeviceIDsFromD3D10KHR",
    ];
}

impl KhrD3d10Sharing {
    /// `clCreateFromD3D10BufferKHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromD3D10BufferKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clCreateFromD3D10BufferKHR")]
    #[inline]
    pub unsafe fn create_from_d3d10_buffer_khr(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        resource: *mut raw::ID3D10Buffer,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromD3D10BufferKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromD3D10BufferKHR",
                    unsafe { function(context, flags.0, resource, &mut code) },
                    code,
                )
            }
            None => call::missing("clCreateFromD3D10BufferKHR"),
        }
    }

    /// `clCreateFromD3D10Texture2DKHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromD3D10Texture2DKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clCreateFromD3D10Texture2DKHR")]
    #[inline]
    pub unsafe fn create_from_d3d10_texture2d_khr(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        resource: *mut raw::ID3D10Texture2D,
        subresource: raw::UINT,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromD3D10Texture2DKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromD3D10Texture2DKHR",
                    unsafe {
                        function(context, flags.0, resource, subresource, &mut code)
                    },
                    code,
                )
            }
            None => call::missing("clCreateFromD3D10Texture2DKHR"),
        }
    }

    /// `clCreateFromD3D10Texture3DKHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromD3D10Texture3DKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clCreateFromD3D10Texture3DKHR")]
    #[inline]
    pub unsafe fn create_from_d3d10_texture3d_khr(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        resource: *mut raw::ID3D10Texture3D,
        subresource: raw::UINT,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromD3D10Texture3DKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromD3D10Texture3DKHR",
                    unsafe {
                        function(context, flags.0, resource, subresource, &mut code)
                    },
                    code,
                )
            }
            None => call::missing("clCreateFromD3D10Texture3DKHR"),
        }
    }

    /// `clEnqueueAcquireD3D10ObjectsKHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireD3D10ObjectsKHR>
    ///
    /// # Errors
    ///
    /// `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clEnqueueAcquireD3D10ObjectsKHR")]
    #[inline]
    pub unsafe fn enqueue_acquire_d3d10_objects_khr(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueAcquireD3D10ObjectsKHR {
            Some(function) => {
                call::status(
                    "clEnqueueAcquireD3D10ObjectsKHR",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueAcquireD3D10ObjectsKHR"),
        }
    }

    /// `clEnqueueReleaseD3D10ObjectsKHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseD3D10ObjectsKHR>
    ///
    /// # Errors
    ///
    /// `CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clEnqueueReleaseD3D10ObjectsKHR")]
    #[inline]
    pub unsafe fn enqueue_release_d3d10_objects_khr(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueReleaseD3D10ObjectsKHR {
            Some(function) => {
                call::status(
                    "clEnqueueReleaseD3D10ObjectsKHR",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueReleaseD3D10ObjectsKHR"),
        }
    }

    /// `clGetDeviceIDsFromD3D10KHR`, from `cl_khr_d3d10_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceIDsFromD3D10KHR>
    ///
    /// # Errors
    ///
    /// `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetDeviceIDsFromD3D10KHR")]
    #[inline]
    pub unsafe fn get_device_ids_from_d3d10_khr(
        &self,
        platform: raw::cl_platform_id,
        d3d_device_source: crate::D3d10DeviceSourceKhr,
        d3d_object: *mut std::ffi::c_void,
        d3d_device_set: crate::D3d10DeviceSetKhr,
        num_entries: raw::cl_uint,
        devices: *mut raw::cl_device_id,
        num_devices: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clGetDeviceIDsFromD3D10KHR {
            Some(function) => {
                call::status(
                    "clGetDeviceIDsFromD3D10KHR",
                    unsafe {
                        function(
                            platform,
                            d3d_device_source.0,
                            d3d_object,
                            d3d_device_set.0,
                            num_entries,
                            devices,
                            num_devices,
                        )
                    },
                )
            }
            None => call::missing("clGetDeviceIDsFromD3D10KHR"),
        }
    }
}

/// `cl_khr_d3d11_sharing`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_d3d11_sharing>
#[doc(alias = "cl_khr_d3d11_sharing")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrD3d11Sharing {
    /// `clCreateFromD3D11BufferKHR`, if it is there.
    pub clCreateFromD3D11BufferKHR: Option<raw::clCreateFromD3D11BufferKHR>,
    /// `clCreateFromD3D11Texture2DKHR`, if it is there.
    pub clCreateFromD3D11Texture2DKHR: Option<raw::clCreateFromD3D11Texture2DKHR>,
    /// `clCreateFromD3D11Texture3DKHR`, if it is there.
    pub clCreateFromD3D11Texture3DKHR: Option<raw::clCreateFromD3D11Texture3DKHR>,
    /// `clEnqueueAcquireD3D11ObjectsKHR`, if it is there.
    pub clEnqueueAcquireD3D11ObjectsKHR: Option<raw::clEnqueueAcquireD3D11ObjectsKHR>,
    /// `clEnqueueReleaseD3D11ObjectsKHR`, if it is there.
    pub clEnqueueReleaseD3D11ObjectsKHR: Option<raw::clEnqueueReleaseD3D11ObjectsKHR>,
    /// `clGetDeviceIDsFromD3D11KHR`, if it is there.
    pub clGetDeviceIDsFromD3D11KHR: Option<raw::clGetDeviceIDsFromD3D11KHR>,
}

unsafe impl super::Table for KhrD3d11Sharing {
    const EXTENSION: super::Extension = super::KHR_D3D11_SHARING;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clCreateFromD3D11BufferKHR",
        c"clCreateFromD3D11Texture2DKHR",
        c"clCreateFromD3D11Texture3DKHR",
        c"clEnqueueAcquireD3D11ObjectsKHR",
        c"clEnqueueReleaseD3D11ObjectsKHR",
        c"clGetDeviceIDsFromD3D11KHR",
    ];
}

impl KhrD3d11Sharing {
    /// `clCreateFromD3D11BufferKHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromD3D11BufferKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clCreateFromD3D11BufferKHR")]
    #[inline]
    pub unsafe fn create_from_d3d11_buffer_khr(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        resource: *mut raw::ID3D11Buffer,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromD3D11BufferKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromD3D11BufferKHR",
                    unsafe { function(context, flags.0, resource, &mut code) },
                    code,
                )
            }
            None => call::missing("clCreateFromD3D11BufferKHR"),
        }
    }

    /// `clCreateFromD3D11Texture2DKHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromD3D11Texture2DKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clCreateFromD3D11Texture2DKHR")]
    #[inline]
    pub unsafe fn create_from_d3d11_texture2d_khr(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        resource: *mut raw::ID3D11Texture2D,
        subresource: raw::UINT,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromD3D11Texture2DKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromD3D11Texture2DKHR",
                    unsafe {
                        function(context, flags.0, resource, subresource, &mut code)
                    },
                    code,
                )
            }
            None => call::missing("clCreateFromD3D11Texture2DKHR"),
        }
    }

    /// `clCreateFromD3D11Texture3DKHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromD3D11Texture3DKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clCreateFromD3D11Texture3DKHR")]
    #[inline]
    pub unsafe fn create_from_d3d11_texture3d_khr(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        resource: *mut raw::ID3D11Texture3D,
        subresource: raw::UINT,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromD3D11Texture3DKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromD3D11Texture3DKHR",
                    unsafe {
                        function(context, flags.0, resource, subresource, &mut code)
                    },
                    code,
                )
            }
            None => call::missing("clCreateFromD3D11Texture3DKHR"),
        }
    }

    /// `clEnqueueAcquireD3D11ObjectsKHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireD3D11ObjectsKHR>
    ///
    /// # Errors
    ///
    /// `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clEnqueueAcquireD3D11ObjectsKHR")]
    #[inline]
    pub unsafe fn enqueue_acquire_d3d11_objects_khr(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueAcquireD3D11ObjectsKHR {
            Some(function) => {
                call::status(
                    "clEnqueueAcquireD3D11ObjectsKHR",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueAcquireD3D11ObjectsKHR"),
        }
    }

    /// `clEnqueueReleaseD3D11ObjectsKHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseD3D11ObjectsKHR>
    ///
    /// # Errors
    ///
    /// `CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clEnqueueReleaseD3D11ObjectsKHR")]
    #[inline]
    pub unsafe fn enqueue_release_d3d11_objects_khr(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueReleaseD3D11ObjectsKHR {
            Some(function) => {
                call::status(
                    "clEnqueueReleaseD3D11ObjectsKHR",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueReleaseD3D11ObjectsKHR"),
        }
    }

    /// `clGetDeviceIDsFromD3D11KHR`, from `cl_khr_d3d11_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceIDsFromD3D11KHR>
    ///
    /// # Errors
    ///
    /// `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetDeviceIDsFromD3D11KHR")]
    #[inline]
    pub unsafe fn get_device_ids_from_d3d11_khr(
        &self,
        platform: raw::cl_platform_id,
        d3d_device_source: crate::D3d11DeviceSourceKhr,
        d3d_object: *mut std::ffi::c_void,
        d3d_device_set: crate::D3d11DeviceSetKhr,
        num_entries: raw::cl_uint,
        devices: *mut raw::cl_device_id,
        num_devices: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clGetDeviceIDsFromD3D11KHR {
            Some(function) => {
                call::status(
                    "clGetDeviceIDsFromD3D11KHR",
                    unsafe {
                        function(
                            platform,
                            d3d_device_source.0,
                            d3d_object,
                            d3d_device_set.0,
                            num_entries,
                            devices,
                            num_devices,
                        )
                    },
                )
            }
            None => call::missing("clGetDeviceIDsFromD3D11KHR"),
        }
    }
}

/// `cl_khr_dx9_media_sharing`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_dx9_media_sharing>
#[doc(alias = "cl_khr_dx9_media_sharing")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrDx9MediaSharing {
    /// `clCreateFromDX9MediaSurfaceKHR`, if it is there.
    pub clCreateFromDX9MediaSurfaceKHR: Option<raw::clCreateFromDX9MediaSurfaceKHR>,
    /// `clEnqueueAcquireDX9MediaSurfacesKHR`, if it is there.
    pub clEnqueueAcquireDX9MediaSurfacesKHR: Option<
        raw::clEnqueueAcquireDX9MediaSurfacesKHR,
    >,
    /// `clEnqueueReleaseDX9MediaSurfacesKHR`, if it is there.
    pub clEnqueueReleaseDX9MediaSurfacesKHR: Option<
        raw::clEnqueueReleaseDX9MediaSurfacesKHR,
    >,
    /// `clGetDeviceIDsFromDX9MediaAdapterKHR`, if it is there.
    pub clGetDeviceIDsFromDX9MediaAdapterKHR: Option<
        raw::clGetDeviceIDsFromDX9MediaAdapterKHR,
    >,
}

unsafe impl super::Table for KhrDx9MediaSharing {
    const EXTENSION: super::Extension = super::KHR_DX9_MEDIA_SHARING;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clCreateFromDX9MediaSurfaceKHR",
        c"clEnqueueAcquireDX9MediaSurfacesKHR",
        c"clEnqueueReleaseDX9MediaSurfacesKHR",
        c"clGetDeviceIDsFromDX9MediaAdapterKHR",
    ];
}

impl KhrDx9MediaSharing {
    /// `clCreateFromDX9MediaSurfaceKHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromDX9MediaSurfaceKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateFromDX9MediaSurfaceKHR")]
    #[inline]
    pub unsafe fn create_from_dx9_media_surface_khr(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        adapter_type: crate::Dx9MediaAdapterTypeKhr,
        surface_info: *mut std::ffi::c_void,
        plane: raw::cl_uint,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromDX9MediaSurfaceKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromDX9MediaSurfaceKHR",
                    unsafe {
                        function(
                            context,
                            flags.0,
                            adapter_type.0,
                            surface_info,
                            plane,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => call::missing("clCreateFromDX9MediaSurfaceKHR"),
        }
    }

    /// `clEnqueueAcquireDX9MediaSurfacesKHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireDX9MediaSurfacesKHR>
    ///
    /// # Errors
    ///
    /// `CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clEnqueueAcquireDX9MediaSurfacesKHR")]
    #[inline]
    pub unsafe fn enqueue_acquire_dx9_media_surfaces_khr(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueAcquireDX9MediaSurfacesKHR {
            Some(function) => {
                call::status(
                    "clEnqueueAcquireDX9MediaSurfacesKHR",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueAcquireDX9MediaSurfacesKHR"),
        }
    }

    /// `clEnqueueReleaseDX9MediaSurfacesKHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseDX9MediaSurfacesKHR>
    ///
    /// # Errors
    ///
    /// `CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clEnqueueReleaseDX9MediaSurfacesKHR")]
    #[inline]
    pub unsafe fn enqueue_release_dx9_media_surfaces_khr(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueReleaseDX9MediaSurfacesKHR {
            Some(function) => {
                call::status(
                    "clEnqueueReleaseDX9MediaSurfacesKHR",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueReleaseDX9MediaSurfacesKHR"),
        }
    }

    /// `clGetDeviceIDsFromDX9MediaAdapterKHR`, from `cl_khr_dx9_media_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceIDsFromDX9MediaAdapterKHR>
    ///
    /// # Errors
    ///
    /// `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetDeviceIDsFromDX9MediaAdapterKHR")]
    #[inline]
    pub unsafe fn get_device_ids_from_dx9_media_adapter_khr(
        &self,
        platform: raw::cl_platform_id,
        num_media_adapters: raw::cl_uint,
        media_adapter_type: *mut raw::cl_dx9_media_adapter_type_khr,
        media_adapters: *mut std::ffi::c_void,
        media_adapter_set: crate::Dx9MediaAdapterSetKhr,
        num_entries: raw::cl_uint,
        devices: *mut raw::cl_device_id,
        num_devices: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clGetDeviceIDsFromDX9MediaAdapterKHR {
            Some(function) => {
                call::status(
                    "clGetDeviceIDsFromDX9MediaAdapterKHR",
                    unsafe {
                        function(
                            platform,
                            num_media_adapters,
                            media_adapter_type,
                            media_adapters,
                            media_adapter_set.0,
                            num_entries,
                            devices,
                            num_devices,
                        )
                    },
                )
            }
            None => call::missing("clGetDeviceIDsFromDX9MediaAdapterKHR"),
        }
    }
}

/// `cl_khr_egl_event`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_egl_event>
#[doc(alias = "cl_khr_egl_event")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrEglEvent {
    /// `clCreateEventFromEGLSyncKHR`, if it is there.
    pub clCreateEventFromEGLSyncKHR: Option<raw::clCreateEventFromEGLSyncKHR>,
}

unsafe impl super::Table for KhrEglEvent {
    const EXTENSION: super::Extension = super::KHR_EGL_EVENT;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clCreateEventFromEGLSyncKHR"];
}

impl KhrEglEvent {
    /// `clCreateEventFromEGLSyncKHR`, from `cl_khr_egl_event`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateEventFromEGLSyncKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_EGL_OBJECT_KHR`.
    #[doc(alias = "clCreateEventFromEGLSyncKHR")]
    #[inline]
    pub unsafe fn create_event_from_egl_sync_khr(
        &self,
        context: raw::cl_context,
        sync: raw::CLeglSyncKHR,
        display: raw::CLeglDisplayKHR,
    ) -> crate::Result<raw::cl_event> {
        match self.clCreateEventFromEGLSyncKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateEventFromEGLSyncKHR",
                    unsafe { function(context, sync, display, &mut code) },
                    code,
                )
            }
            None => call::missing("clCreateEventFromEGLSyncKHR"),
        }
    }
}

/// `cl_khr_egl_image`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_egl_image>
#[doc(alias = "cl_khr_egl_image")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrEglImage {
    /// `clCreateFromEGLImageKHR`, if it is there.
    pub clCreateFromEGLImageKHR: Option<raw::clCreateFromEGLImageKHR>,
    /// `clEnqueueAcquireEGLObjectsKHR`, if it is there.
    pub clEnqueueAcquireEGLObjectsKHR: Option<raw::clEnqueueAcquireEGLObjectsKHR>,
    /// `clEnqueueReleaseEGLObjectsKHR`, if it is there.
    pub clEnqueueReleaseEGLObjectsKHR: Option<raw::clEnqueueReleaseEGLObjectsKHR>,
}

unsafe impl super::Table for KhrEglImage {
    const EXTENSION: super::Extension = super::KHR_EGL_IMAGE;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clCreateFromEGLImageKHR",
        c"clEnqueueAcquireEGLObjectsKHR",
        c"clEnqueueReleaseEGLObjectsKHR",
    ];
}

impl KhrEglImage {
    /// `clCreateFromEGLImageKHR`, from `cl_khr_egl_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromEGLImageKHR>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateFromEGLImageKHR")]
    #[inline]
    pub unsafe fn create_from_egl_image_khr(
        &self,
        context: raw::cl_context,
        egldisplay: raw::CLeglDisplayKHR,
        eglimage: raw::CLeglImageKHR,
        flags: crate::MemFlags,
        properties: *const raw::cl_egl_image_properties_khr,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromEGLImageKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromEGLImageKHR",
                    unsafe {
                        function(
                            context,
                            egldisplay,
                            eglimage,
                            flags.0,
                            properties,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => call::missing("clCreateFromEGLImageKHR"),
        }
    }

    /// `clEnqueueAcquireEGLObjectsKHR`, from `cl_khr_egl_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireEGLObjectsKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueAcquireEGLObjectsKHR")]
    #[inline]
    pub unsafe fn enqueue_acquire_egl_objects_khr(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueAcquireEGLObjectsKHR {
            Some(function) => {
                call::status(
                    "clEnqueueAcquireEGLObjectsKHR",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueAcquireEGLObjectsKHR"),
        }
    }

    /// `clEnqueueReleaseEGLObjectsKHR`, from `cl_khr_egl_image`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseEGLObjectsKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueReleaseEGLObjectsKHR")]
    #[inline]
    pub unsafe fn enqueue_release_egl_objects_khr(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueReleaseEGLObjectsKHR {
            Some(function) => {
                call::status(
                    "clEnqueueReleaseEGLObjectsKHR",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueReleaseEGLObjectsKHR"),
        }
    }
}

/// `cl_khr_external_memory`, revision 1.0.1. Needs `CL_VERSION_3_0`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_memory>
#[doc(alias = "cl_khr_external_memory")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrExternalMemory {
    /// `clEnqueueAcquireExternalMemObjectsKHR`, if it is there.
    pub clEnqueueAcquireExternalMemObjectsKHR: Option<
        raw::clEnqueueAcquireExternalMemObjectsKHR,
    >,
    /// `clEnqueueReleaseExternalMemObjectsKHR`, if it is there.
    pub clEnqueueReleaseExternalMemObjectsKHR: Option<
        raw::clEnqueueReleaseExternalMemObjectsKHR,
    >,
}

unsafe impl super::Table for KhrExternalMemory {
    const EXTENSION: super::Extension = super::KHR_EXTERNAL_MEMORY;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clEnqueueAcquireExternalMemObjectsKHR",
        c"clEnqueueReleaseExternalMemObjectsKHR",
    ];
}

impl KhrExternalMemory {
    /// `clEnqueueAcquireExternalMemObjectsKHR`, from `cl_khr_external_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireExternalMemObjectsKHR>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueAcquireExternalMemObjectsKHR")]
    #[inline]
    pub unsafe fn enqueue_acquire_external_mem_objects_khr(
        &self,
        command_queue: raw::cl_command_queue,
        num_mem_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueAcquireExternalMemObjectsKHR {
            Some(function) => {
                call::status(
                    "clEnqueueAcquireExternalMemObjectsKHR",
                    unsafe {
                        function(
                            command_queue,
                            num_mem_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueAcquireExternalMemObjectsKHR"),
        }
    }

    /// `clEnqueueReleaseExternalMemObjectsKHR`, from `cl_khr_external_memory`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseExternalMemObjectsKHR>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueReleaseExternalMemObjectsKHR")]
    #[inline]
    pub unsafe fn enqueue_release_external_mem_objects_khr(
        &self,
        command_queue: raw::cl_command_queue,
        num_mem_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueReleaseExternalMemObjectsKHR {
            Some(function) => {
                call::status(
                    "clEnqueueReleaseExternalMemObjectsKHR",
                    unsafe {
                        function(
                            command_queue,
                            num_mem_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueReleaseExternalMemObjectsKHR"),
        }
    }
}

/// `cl_khr_external_semaphore`, revision 1.0.1. Needs `CL_VERSION_1_2 and cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_semaphore>
#[doc(alias = "cl_khr_external_semaphore")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrExternalSemaphore {
    /// `clGetSemaphoreHandleForTypeKHR`, if it is there.
    pub clGetSemaphoreHandleForTypeKHR: Option<raw::clGetSemaphoreHandleForTypeKHR>,
}

unsafe impl super::Table for KhrExternalSemaphore {
    const EXTENSION: super::Extension = super::KHR_EXTERNAL_SEMAPHORE;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clGetSemaphoreHandleForTypeKHR"];
}

impl KhrExternalSemaphore {
    /// `clGetSemaphoreHandleForTypeKHR`, from `cl_khr_external_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSemaphoreHandleForTypeKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_DEVICE`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetSemaphoreHandleForTypeKHR")]
    #[inline]
    pub unsafe fn get_semaphore_handle_for_type_khr(
        &self,
        sema_object: raw::cl_semaphore_khr,
        device: raw::cl_device_id,
        handle_type: crate::ExternalSemaphoreHandleTypeKhr,
        handle_size: usize,
        handle_ptr: *mut std::ffi::c_void,
        handle_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetSemaphoreHandleForTypeKHR {
            Some(function) => {
                call::status(
                    "clGetSemaphoreHandleForTypeKHR",
                    unsafe {
                        function(
                            sema_object,
                            device,
                            handle_type.0,
                            handle_size,
                            handle_ptr,
                            handle_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetSemaphoreHandleForTypeKHR"),
        }
    }
}

/// `cl_khr_external_semaphore_sync_fd`, revision 1.0.0. Needs `CL_VERSION_1_2 and cl_khr_semaphore and cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_external_semaphore_sync_fd>
#[doc(alias = "cl_khr_external_semaphore_sync_fd")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrExternalSemaphoreSyncFd {
    /// `clReImportSemaphoreSyncFdKHR`, if it is there.
    pub clReImportSemaphoreSyncFdKHR: Option<raw::clReImportSemaphoreSyncFdKHR>,
}

unsafe impl super::Table for KhrExternalSemaphoreSyncFd {
    const EXTENSION: super::Extension = super::KHR_EXTERNAL_SEMAPHORE_SYNC_FD;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clReImportSemaphoreSyncFdKHR"];
}

impl KhrExternalSemaphoreSyncFd {
    /// `clReImportSemaphoreSyncFdKHR`, from `cl_khr_external_semaphore_sync_fd`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReImportSemaphoreSyncFdKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clReImportSemaphoreSyncFdKHR")]
    #[inline]
    pub unsafe fn re_import_semaphore_sync_fd_khr(
        &self,
        sema_object: raw::cl_semaphore_khr,
        reimport_props: *mut raw::cl_semaphore_reimport_properties_khr,
        fd: i32,
    ) -> crate::Result<()> {
        match self.clReImportSemaphoreSyncFdKHR {
            Some(function) => {
                call::status(
                    "clReImportSemaphoreSyncFdKHR",
                    unsafe { function(sema_object, reimport_props, fd) },
                )
            }
            None => call::missing("clReImportSemaphoreSyncFdKHR"),
        }
    }
}

/// `cl_khr_gl_event`, revision 1.0.0. Needs `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_gl_event>
#[doc(alias = "cl_khr_gl_event")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrGlEvent {
    /// `clCreateEventFromGLsyncKHR`, if it is there.
    pub clCreateEventFromGLsyncKHR: Option<raw::clCreateEventFromGLsyncKHR>,
}

unsafe impl super::Table for KhrGlEvent {
    const EXTENSION: super::Extension = super::KHR_GL_EVENT;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clCreateEventFromGLsyncKHR"];
}

impl KhrGlEvent {
    /// `clCreateEventFromGLsyncKHR`, from `cl_khr_gl_event`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateEventFromGLsyncKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`.
    #[doc(alias = "clCreateEventFromGLsyncKHR")]
    #[inline]
    pub unsafe fn create_event_from_gl_sync_khr(
        &self,
        context: raw::cl_context,
        sync: raw::cl_GLsync,
    ) -> crate::Result<raw::cl_event> {
        match self.clCreateEventFromGLsyncKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateEventFromGLsyncKHR",
                    unsafe { function(context, sync, &mut code) },
                    code,
                )
            }
            None => call::missing("clCreateEventFromGLsyncKHR"),
        }
    }
}

/// `cl_khr_gl_sharing`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_gl_sharing>
#[doc(alias = "cl_khr_gl_sharing")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrGlSharing {
    /// `clCreateFromGLBuffer`, if it is there.
    pub clCreateFromGLBuffer: Option<raw::clCreateFromGLBuffer>,
    /// `clCreateFromGLRenderbuffer`, if it is there.
    pub clCreateFromGLRenderbuffer: Option<raw::clCreateFromGLRenderbuffer>,
    /// `clCreateFromGLTexture`, if it is there.
    pub clCreateFromGLTexture: Option<raw::clCreateFromGLTexture>,
    /// `clCreateFromGLTexture2D`, if it is there.
    pub clCreateFromGLTexture2D: Option<raw::clCreateFromGLTexture2D>,
    /// `clCreateFromGLTexture3D`, if it is there.
    pub clCreateFromGLTexture3D: Option<raw::clCreateFromGLTexture3D>,
    /// `clEnqueueAcquireGLObjects`, if it is there.
    pub clEnqueueAcquireGLObjects: Option<raw::clEnqueueAcquireGLObjects>,
    /// `clEnqueueReleaseGLObjects`, if it is there.
    pub clEnqueueReleaseGLObjects: Option<raw::clEnqueueReleaseGLObjects>,
    /// `clGetGLContextInfoKHR`, if it is there.
    pub clGetGLContextInfoKHR: Option<raw::clGetGLContextInfoKHR>,
    /// `clGetGLObjectInfo`, if it is there.
    pub clGetGLObjectInfo: Option<raw::clGetGLObjectInfo>,
    /// `clGetGLTextureInfo`, if it is there.
    pub clGetGLTextureInfo: Option<raw::clGetGLTextureInfo>,
}

unsafe impl super::Table for KhrGlSharing {
    const EXTENSION: super::Extension = super::KHR_GL_SHARING;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clCreateFromGLBuffer",
        c"clCreateFromGLRenderbuffer",
        c"clCreateFromGLTexture",
        c"clCreateFromGLTexture2D",
        c"clCreateFromGLTexture3D",
        c"clEnqueueAcquireGLObjects",
        c"clEnqueueReleaseGLObjects",
        c"clGetGLContextInfoKHR",
        c"clGetGLObjectInfo",
        c"clGetGLTextureInfo",
    ];
}

impl KhrGlSharing {
    /// `clCreateFromGLBuffer`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLBuffer>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateFromGLBuffer")]
    #[inline]
    pub unsafe fn create_from_gl_buffer(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        bufobj: raw::cl_GLuint,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromGLBuffer {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromGLBuffer",
                    unsafe { function(context, flags.0, bufobj, &mut code) },
                    code,
                )
            }
            None => call::missing("clCreateFromGLBuffer"),
        }
    }

    /// `clCreateFromGLRenderbuffer`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLRenderbuffer>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateFromGLRenderbuffer")]
    #[inline]
    pub unsafe fn create_from_gl_renderbuffer(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        renderbuffer: raw::cl_GLuint,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromGLRenderbuffer {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromGLRenderbuffer",
                    unsafe { function(context, flags.0, renderbuffer, &mut code) },
                    code,
                )
            }
            None => call::missing("clCreateFromGLRenderbuffer"),
        }
    }

    /// `clCreateFromGLTexture`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLTexture>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateFromGLTexture")]
    #[inline]
    pub unsafe fn create_from_gl_texture(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        target: raw::cl_GLenum,
        miplevel: raw::cl_GLint,
        texture: raw::cl_GLuint,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromGLTexture {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromGLTexture",
                    unsafe {
                        function(context, flags.0, target, miplevel, texture, &mut code)
                    },
                    code,
                )
            }
            None => call::missing("clCreateFromGLTexture"),
        }
    }

    /// `clCreateFromGLTexture2D`, from `cl_khr_gl_sharing`. **Deprecated** since OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLTexture2D>
    #[doc(alias = "clCreateFromGLTexture2D")]
    #[deprecated = "since OpenCL 1.2"]
    #[inline]
    pub unsafe fn create_from_gl_texture2d(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        target: raw::cl_GLenum,
        miplevel: raw::cl_GLint,
        texture: raw::cl_GLuint,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromGLTexture2D {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromGLTexture2D",
                    unsafe {
                        function(context, flags.0, target, miplevel, texture, &mut code)
                    },
                    code,
                )
            }
            None => call::missing("clCreateFromGLTexture2D"),
        }
    }

    /// `clCreateFromGLTexture3D`, from `cl_khr_gl_sharing`. **Deprecated** since OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLTexture3D>
    #[doc(alias = "clCreateFromGLTexture3D")]
    #[deprecated = "since OpenCL 1.2"]
    #[inline]
    pub unsafe fn create_from_gl_texture3d(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        target: raw::cl_GLenum,
        miplevel: raw::cl_GLint,
        texture: raw::cl_GLuint,
    ) -> crate::Result<raw::cl_mem> {
        match self.clCreateFromGLTexture3D {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateFromGLTexture3D",
                    unsafe {
                        function(context, flags.0, target, miplevel, texture, &mut code)
                    },
                    code,
                )
            }
            None => call::missing("clCreateFromGLTexture3D"),
        }
    }

    /// `clEnqueueAcquireGLObjects`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireGLObjects>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueAcquireGLObjects")]
    #[inline]
    pub unsafe fn enqueue_acquire_gl_objects(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueAcquireGLObjects {
            Some(function) => {
                call::status(
                    "clEnqueueAcquireGLObjects",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueAcquireGLObjects"),
        }
    }

    /// `clEnqueueReleaseGLObjects`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseGLObjects>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueReleaseGLObjects")]
    #[inline]
    pub unsafe fn enqueue_release_gl_objects(
        &self,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueReleaseGLObjects {
            Some(function) => {
                call::status(
                    "clEnqueueReleaseGLObjects",
                    unsafe {
                        function(
                            command_queue,
                            num_objects,
                            mem_objects,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueReleaseGLObjects"),
        }
    }

    /// `clGetGLContextInfoKHR`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetGLContextInfoKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetGLContextInfoKHR")]
    #[inline]
    pub unsafe fn get_gl_context_info_khr(
        &self,
        properties: *const raw::cl_context_properties,
        param_name: crate::GlContextInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetGLContextInfoKHR {
            Some(function) => {
                call::status(
                    "clGetGLContextInfoKHR",
                    unsafe {
                        function(
                            properties,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetGLContextInfoKHR"),
        }
    }

    /// `clGetGLObjectInfo`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetGLObjectInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetGLObjectInfo")]
    #[inline]
    pub unsafe fn get_gl_object_info(
        &self,
        memobj: raw::cl_mem,
        gl_object_type: *mut raw::cl_gl_object_type,
        gl_object_name: *mut raw::cl_GLuint,
    ) -> crate::Result<()> {
        match self.clGetGLObjectInfo {
            Some(function) => {
                call::status(
                    "clGetGLObjectInfo",
                    unsafe { function(memobj, gl_object_type, gl_object_name) },
                )
            }
            None => call::missing("clGetGLObjectInfo"),
        }
    }

    /// `clGetGLTextureInfo`, from `cl_khr_gl_sharing`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetGLTextureInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetGLTextureInfo")]
    #[inline]
    pub unsafe fn get_gl_texture_info(
        &self,
        memobj: raw::cl_mem,
        param_name: crate::GlTextureInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetGLTextureInfo {
            Some(function) => {
                call::status(
                    "clGetGLTextureInfo",
                    unsafe {
                        function(
                            memobj,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetGLTextureInfo"),
        }
    }
}

/// `cl_khr_icd`, revision 2.0.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_icd>
#[doc(alias = "cl_khr_icd")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrIcd {
    /// `clIcdGetFunctionAddressForPlatformKHR`, if it is there.
    pub clIcdGetFunctionAddressForPlatformKHR: Option<
        raw::clIcdGetFunctionAddressForPlatformKHR,
    >,
    /// `clIcdGetPlatformIDsKHR`, if it is there.
    pub clIcdGetPlatformIDsKHR: Option<raw::clIcdGetPlatformIDsKHR>,
    /// `clIcdSetPlatformDispatchDataKHR`, if it is there.
    pub clIcdSetPlatformDispatchDataKHR: Option<raw::clIcdSetPlatformDispatchDataKHR>,
}

unsafe impl super::Table for KhrIcd {
    const EXTENSION: super::Extension = super::KHR_ICD;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clIcdGetFunctionAddressForPlatformKHR",
        c"clIcdGetPlatformIDsKHR",
        c"clIcdSetPlatformDispatchDataKHR",
    ];
}

impl KhrIcd {
    /// `clIcdGetFunctionAddressForPlatformKHR`, from `cl_khr_icd`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clIcdGetFunctionAddressForPlatformKHR>
    #[doc(alias = "clIcdGetFunctionAddressForPlatformKHR")]
    #[inline]
    pub unsafe fn icd_get_function_address_for_platform_khr(
        &self,
        platform: raw::cl_platform_id,
        func_name: *const std::ffi::c_char,
    ) -> crate::Result<*mut std::ffi::c_void> {
        match self.clIcdGetFunctionAddressForPlatformKHR {
            Some(function) => {
                call::non_null(
                    "clIcdGetFunctionAddressForPlatformKHR",
                    unsafe { function(platform, func_name) },
                    0,
                )
            }
            None => call::missing("clIcdGetFunctionAddressForPlatformKHR"),
        }
    }

    /// `clIcdGetPlatformIDsKHR`, from `cl_khr_icd`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clIcdGetPlatformIDsKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_PLATFORM_NOT_FOUND_KHR`.
    #[doc(alias = "clIcdGetPlatformIDsKHR")]
    #[inline]
    pub unsafe fn icd_get_platform_ids_khr(
        &self,
        num_entries: raw::cl_uint,
        platforms: *mut raw::cl_platform_id,
        num_platforms: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clIcdGetPlatformIDsKHR {
            Some(function) => {
                call::status(
                    "clIcdGetPlatformIDsKHR",
                    unsafe { function(num_entries, platforms, num_platforms) },
                )
            }
            None => call::missing("clIcdGetPlatformIDsKHR"),
        }
    }

    /// `clIcdSetPlatformDispatchDataKHR`, from `cl_khr_icd`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clIcdSetPlatformDispatchDataKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_PLATFORM`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clIcdSetPlatformDispatchDataKHR")]
    #[inline]
    pub unsafe fn icd_set_platform_dispatch_data_khr(
        &self,
        platform: raw::cl_platform_id,
        dispatch_data: *mut std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clIcdSetPlatformDispatchDataKHR {
            Some(function) => {
                call::status(
                    "clIcdSetPlatformDispatchDataKHR",
                    unsafe { function(platform, dispatch_data) },
                )
            }
            None => call::missing("clIcdSetPlatformDispatchDataKHR"),
        }
    }
}

/// `cl_khr_il_program`, revision 1.0.0. Promoted to OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_il_program>
#[doc(alias = "cl_khr_il_program")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrIlProgram {
    /// `clCreateProgramWithILKHR`, if it is there.
    pub clCreateProgramWithILKHR: Option<raw::clCreateProgramWithILKHR>,
}

unsafe impl super::Table for KhrIlProgram {
    const EXTENSION: super::Extension = super::KHR_IL_PROGRAM;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clCreateProgramWithILKHR"];
}

impl KhrIlProgram {
    /// `clCreateProgramWithILKHR`, from `cl_khr_il_program`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithILKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateProgramWithILKHR")]
    #[inline]
    pub unsafe fn create_program_with_il_khr(
        &self,
        context: raw::cl_context,
        il: *const std::ffi::c_void,
        length: usize,
    ) -> crate::Result<raw::cl_program> {
        match self.clCreateProgramWithILKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateProgramWithILKHR",
                    unsafe { function(context, il, length, &mut code) },
                    code,
                )
            }
            None => call::missing("clCreateProgramWithILKHR"),
        }
    }
}

/// `cl_khr_semaphore`, revision 1.0.0. Needs `CL_VERSION_1_2`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_semaphore>
#[doc(alias = "cl_khr_semaphore")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrSemaphore {
    /// `clCreateSemaphoreWithPropertiesKHR`, if it is there.
    pub clCreateSemaphoreWithPropertiesKHR: Option<
        raw::clCreateSemaphoreWithPropertiesKHR,
    >,
    /// `clEnqueueSignalSemaphoresKHR`, if it is there.
    pub clEnqueueSignalSemaphoresKHR: Option<raw::clEnqueueSignalSemaphoresKHR>,
    /// `clEnqueueWaitSemaphoresKHR`, if it is there.
    pub clEnqueueWaitSemaphoresKHR: Option<raw::clEnqueueWaitSemaphoresKHR>,
    /// `clGetSemaphoreInfoKHR`, if it is there.
    pub clGetSemaphoreInfoKHR: Option<raw::clGetSemaphoreInfoKHR>,
    /// `clReleaseSemaphoreKHR`, if it is there.
    pub clReleaseSemaphoreKHR: Option<raw::clReleaseSemaphoreKHR>,
    /// `clRetainSemaphoreKHR`, if it is there.
    pub clRetainSemaphoreKHR: Option<raw::clRetainSemaphoreKHR>,
}

unsafe impl super::Table for KhrSemaphore {
    const EXTENSION: super::Extension = super::KHR_SEMAPHORE;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clCreateSemaphoreWithPropertiesKHR",
        c"clEnqueueSignalSemaphoresKHR",
        c"clEnqueueWaitSemaphoresKHR",
        c"clGetSemaphoreInfoKHR",
        c"clReleaseSemaphoreKHR",
        c"clRetainSemaphoreKHR",
    ];
}

impl KhrSemaphore {
    /// `clCreateSemaphoreWithPropertiesKHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSemaphoreWithPropertiesKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateSemaphoreWithPropertiesKHR")]
    #[inline]
    pub unsafe fn create_semaphore_with_properties_khr(
        &self,
        context: raw::cl_context,
        sema_props: *const raw::cl_semaphore_properties_khr,
    ) -> crate::Result<raw::cl_semaphore_khr> {
        match self.clCreateSemaphoreWithPropertiesKHR {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateSemaphoreWithPropertiesKHR",
                    unsafe { function(context, sema_props, &mut code) },
                    code,
                )
            }
            None => call::missing("clCreateSemaphoreWithPropertiesKHR"),
        }
    }

    /// `clEnqueueSignalSemaphoresKHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSignalSemaphoresKHR>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueSignalSemaphoresKHR")]
    #[inline]
    pub unsafe fn enqueue_signal_semaphores_khr(
        &self,
        command_queue: raw::cl_command_queue,
        num_sema_objects: raw::cl_uint,
        sema_objects: *const raw::cl_semaphore_khr,
        sema_payload_list: *const raw::cl_semaphore_payload_khr,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueSignalSemaphoresKHR {
            Some(function) => {
                call::status(
                    "clEnqueueSignalSemaphoresKHR",
                    unsafe {
                        function(
                            command_queue,
                            num_sema_objects,
                            sema_objects,
                            sema_payload_list,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueSignalSemaphoresKHR"),
        }
    }

    /// `clEnqueueWaitSemaphoresKHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWaitSemaphoresKHR>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueWaitSemaphoresKHR")]
    #[inline]
    pub unsafe fn enqueue_wait_semaphores_khr(
        &self,
        command_queue: raw::cl_command_queue,
        num_sema_objects: raw::cl_uint,
        sema_objects: *const raw::cl_semaphore_khr,
        sema_payload_list: *const raw::cl_semaphore_payload_khr,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.clEnqueueWaitSemaphoresKHR {
            Some(function) => {
                call::status(
                    "clEnqueueWaitSemaphoresKHR",
                    unsafe {
                        function(
                            command_queue,
                            num_sema_objects,
                            sema_objects,
                            sema_payload_list,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => call::missing("clEnqueueWaitSemaphoresKHR"),
        }
    }

    /// `clGetSemaphoreInfoKHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSemaphoreInfoKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetSemaphoreInfoKHR")]
    #[inline]
    pub unsafe fn get_semaphore_info_khr(
        &self,
        sema_object: raw::cl_semaphore_khr,
        param_name: crate::SemaphoreInfoKhr,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetSemaphoreInfoKHR {
            Some(function) => {
                call::status(
                    "clGetSemaphoreInfoKHR",
                    unsafe {
                        function(
                            sema_object,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetSemaphoreInfoKHR"),
        }
    }

    /// `clReleaseSemaphoreKHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseSemaphoreKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_SEMAPHORE_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clReleaseSemaphoreKHR")]
    #[inline]
    pub unsafe fn release_semaphore_khr(
        &self,
        sema_object: raw::cl_semaphore_khr,
    ) -> crate::Result<()> {
        match self.clReleaseSemaphoreKHR {
            Some(function) => {
                call::status("clReleaseSemaphoreKHR", unsafe { function(sema_object) })
            }
            None => call::missing("clReleaseSemaphoreKHR"),
        }
    }

    /// `clRetainSemaphoreKHR`, from `cl_khr_semaphore`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainSemaphoreKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_SEMAPHORE_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clRetainSemaphoreKHR")]
    #[inline]
    pub unsafe fn retain_semaphore_khr(
        &self,
        sema_object: raw::cl_semaphore_khr,
    ) -> crate::Result<()> {
        match self.clRetainSemaphoreKHR {
            Some(function) => {
                call::status("clRetainSemaphoreKHR", unsafe { function(sema_object) })
            }
            None => call::missing("clRetainSemaphoreKHR"),
        }
    }
}

/// `cl_khr_subgroups`, revision 1.0.0. Promoted to OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_subgroups>
#[doc(alias = "cl_khr_subgroups")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrSubgroups {
    /// `clGetKernelSubGroupInfoKHR`, if it is there.
    pub clGetKernelSubGroupInfoKHR: Option<raw::clGetKernelSubGroupInfoKHR>,
}

unsafe impl super::Table for KhrSubgroups {
    const EXTENSION: super::Extension = super::KHR_SUBGROUPS;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clGetKernelSubGroupInfoKHR"];
}

impl KhrSubgroups {
    /// `clGetKernelSubGroupInfoKHR`, from `cl_khr_subgroups`. **Deprecated** since OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSubGroupInfoKHR>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetKernelSubGroupInfoKHR")]
    #[deprecated = "since OpenCL 2.1"]
    #[inline]
    pub unsafe fn get_kernel_sub_group_info_khr(
        &self,
        in_kernel: raw::cl_kernel,
        in_device: raw::cl_device_id,
        param_name: crate::KernelSubGroupInfo,
        input_value_size: usize,
        input_value: *const std::ffi::c_void,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetKernelSubGroupInfoKHR {
            Some(function) => {
                call::status(
                    "clGetKernelSubGroupInfoKHR",
                    unsafe {
                        function(
                            in_kernel,
                            in_device,
                            param_name.0,
                            input_value_size,
                            input_value,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetKernelSubGroupInfoKHR"),
        }
    }
}

/// `cl_khr_suggested_local_work_size`, revision 1.0.0. Promoted to OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_suggested_local_work_size>
#[doc(alias = "cl_khr_suggested_local_work_size")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrSuggestedLocalWorkSize {
    /// `clGetKernelSuggestedLocalWorkSizeKHR`, if it is there.
    pub clGetKernelSuggestedLocalWorkSizeKHR: Option<
        raw::clGetKernelSuggestedLocalWorkSizeKHR,
    >,
}

unsafe impl super::Table for KhrSuggestedLocalWorkSize {
    const EXTENSION: super::Extension = super::KHR_SUGGESTED_LOCAL_WORK_SIZE;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clGetKernelSuggestedLocalWorkSizeKHR"];
}

impl KhrSuggestedLocalWorkSize {
    /// `clGetKernelSuggestedLocalWorkSizeKHR`, from `cl_khr_suggested_local_work_size`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSuggestedLocalWorkSizeKHR>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetKernelSuggestedLocalWorkSizeKHR")]
    #[inline]
    pub unsafe fn get_kernel_suggested_local_work_size_khr(
        &self,
        command_queue: raw::cl_command_queue,
        kernel: raw::cl_kernel,
        work_dim: raw::cl_uint,
        global_work_offset: *const usize,
        global_work_size: *const usize,
        suggested_local_work_size: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetKernelSuggestedLocalWorkSizeKHR {
            Some(function) => {
                call::status(
                    "clGetKernelSuggestedLocalWorkSizeKHR",
                    unsafe {
                        function(
                            command_queue,
                            kernel,
                            work_dim,
                            global_work_offset,
                            global_work_size,
                            suggested_local_work_size,
                        )
                    },
                )
            }
            None => call::missing("clGetKernelSuggestedLocalWorkSizeKHR"),
        }
    }
}

/// `cl_khr_terminate_context`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_terminate_context>
#[doc(alias = "cl_khr_terminate_context")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrTerminateContext {
    /// `clTerminateContextKHR`, if it is there.
    pub clTerminateContextKHR: Option<raw::clTerminateContextKHR>,
}

unsafe impl super::Table for KhrTerminateContext {
    const EXTENSION: super::Extension = super::KHR_TERMINATE_CONTEXT;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clTerminateContextKHR"];
}

impl KhrTerminateContext {
    /// `clTerminateContextKHR`, from `cl_khr_terminate_context`.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clTerminateContextKHR>
    ///
    /// # Errors
    ///
    /// `CL_CONTEXT_TERMINATED_KHR`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clTerminateContextKHR")]
    #[inline]
    pub unsafe fn terminate_context_khr(
        &self,
        context: raw::cl_context,
    ) -> crate::Result<()> {
        match self.clTerminateContextKHR {
            Some(function) => {
                call::status("clTerminateContextKHR", unsafe { function(context) })
            }
            None => call::missing("clTerminateContextKHR"),
        }
    }
}

/// `cl_khr_unified_svm`, revision 0.9.0 (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#cl_khr_unified_svm>
#[doc(alias = "cl_khr_unified_svm")]
#[cfg(feature = "experimental")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct KhrUnifiedSvm {
    /// `clGetSVMPointerInfoKHR`, if it is there.
    pub clGetSVMPointerInfoKHR: Option<raw::clGetSVMPointerInfoKHR>,
    /// `clGetSVMSuggestedTypeIndexKHR`, if it is there.
    pub clGetSVMSuggestedTypeIndexKHR: Option<raw::clGetSVMSuggestedTypeIndexKHR>,
    /// `clSVMAllocWithPropertiesKHR`, if it is there.
    pub clSVMAllocWithPropertiesKHR: Option<raw::clSVMAllocWithPropertiesKHR>,
    /// `clSVMFreeWithPropertiesKHR`, if it is there.
    pub clSVMFreeWithPropertiesKHR: Option<raw::clSVMFreeWithPropertiesKHR>,
}

#[cfg(feature = "experimental")]
unsafe impl super::Table for KhrUnifiedSvm {
    const EXTENSION: super::Extension = super::KHR_UNIFIED_SVM;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clGetSVMPointerInfoKHR",
        c"clGetSVMSuggestedTypeIndexKHR",
        c"clSVMAllocWithPropertiesKHR",
        c"clSVMFreeWithPropertiesKHR",
    ];
}

#[cfg(feature = "experimental")]
impl KhrUnifiedSvm {
    /// `clGetSVMPointerInfoKHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSVMPointerInfoKHR>
    #[doc(alias = "clGetSVMPointerInfoKHR")]
    #[inline]
    pub unsafe fn get_svm_pointer_info_khr(
        &self,
        context: raw::cl_context,
        device: raw::cl_device_id,
        ptr: *const std::ffi::c_void,
        param_name: crate::SvmPointerInfoKhr,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetSVMPointerInfoKHR {
            Some(function) => {
                call::status(
                    "clGetSVMPointerInfoKHR",
                    unsafe {
                        function(
                            context,
                            device,
                            ptr,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetSVMPointerInfoKHR"),
        }
    }

    /// `clGetSVMSuggestedTypeIndexKHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSVMSuggestedTypeIndexKHR>
    #[doc(alias = "clGetSVMSuggestedTypeIndexKHR")]
    #[inline]
    pub unsafe fn get_svm_suggested_type_index_khr(
        &self,
        context: raw::cl_context,
        required_capabilities: crate::SvmCapabilitiesKhr,
        desired_capabilities: crate::SvmCapabilitiesKhr,
        properties: *const raw::cl_svm_alloc_properties_khr,
        size: usize,
        suggested_svm_type_index: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.clGetSVMSuggestedTypeIndexKHR {
            Some(function) => {
                call::status(
                    "clGetSVMSuggestedTypeIndexKHR",
                    unsafe {
                        function(
                            context,
                            required_capabilities.0,
                            desired_capabilities.0,
                            properties,
                            size,
                            suggested_svm_type_index,
                        )
                    },
                )
            }
            None => call::missing("clGetSVMSuggestedTypeIndexKHR"),
        }
    }

    /// `clSVMAllocWithPropertiesKHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSVMAllocWithPropertiesKHR>
    #[doc(alias = "clSVMAllocWithPropertiesKHR")]
    #[inline]
    pub unsafe fn svm_alloc_with_properties_khr(
        &self,
        context: raw::cl_context,
        properties: *const raw::cl_svm_alloc_properties_khr,
        svm_type_index: raw::cl_uint,
        size: usize,
    ) -> crate::Result<*mut std::ffi::c_void> {
        match self.clSVMAllocWithPropertiesKHR {
            Some(function) => {
                let mut code = 0;
                call::value(
                    "clSVMAllocWithPropertiesKHR",
                    unsafe {
                        function(context, properties, svm_type_index, size, &mut code)
                    },
                    code,
                )
            }
            None => call::missing("clSVMAllocWithPropertiesKHR"),
        }
    }

    /// `clSVMFreeWithPropertiesKHR`, from `cl_khr_unified_svm` (experimental).
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSVMFreeWithPropertiesKHR>
    #[doc(alias = "clSVMFreeWithPropertiesKHR")]
    #[inline]
    pub unsafe fn svm_free_with_properties_khr(
        &self,
        context: raw::cl_context,
        properties: *const raw::cl_svm_free_properties_khr,
        flags: crate::SvmFreeFlagsKhr,
        ptr: *mut std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.clSVMFreeWithPropertiesKHR {
            Some(function) => {
                call::status(
                    "clSVMFreeWithPropertiesKHR",
                    unsafe { function(context, properties, flags.0, ptr) },
                )
            }
            None => call::missing("clSVMFreeWithPropertiesKHR"),
        }
    }
}

/// `cl_loader_info`, revision 1.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_loader_info")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct LoaderInfo {
    /// `clGetICDLoaderInfoOCLICD`, if it is there.
    pub clGetICDLoaderInfoOCLICD: Option<raw::clGetICDLoaderInfoOCLICD>,
}

unsafe impl super::Table for LoaderInfo {
    const EXTENSION: super::Extension = super::LOADER_INFO;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clGetICDLoaderInfoOCLICD"];
}

impl LoaderInfo {
    /// `clGetICDLoaderInfoOCLICD`, from `cl_loader_info`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clGetICDLoaderInfoOCLICD")]
    #[inline]
    pub unsafe fn get_icd_loader_info_oclicd(
        &self,
        param_name: crate::IcdlInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetICDLoaderInfoOCLICD {
            Some(function) => {
                call::status(
                    "clGetICDLoaderInfoOCLICD",
                    unsafe {
                        function(
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetICDLoaderInfoOCLICD"),
        }
    }
}

/// `cl_loader_layers`, revision 1.0.1.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_loader_layers")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct LoaderLayers {
    /// `clDeinitLayer`, if it is there.
    pub clDeinitLayer: Option<raw::clDeinitLayer>,
    /// `clGetLayerInfo`, if it is there.
    pub clGetLayerInfo: Option<raw::clGetLayerInfo>,
    /// `clInitLayer`, if it is there.
    pub clInitLayer: Option<raw::clInitLayer>,
    /// `clInitLayerWithProperties`, if it is there.
    pub clInitLayerWithProperties: Option<raw::clInitLayerWithProperties>,
}

unsafe impl super::Table for LoaderLayers {
    const EXTENSION: super::Extension = super::LOADER_LAYERS;
    const COMMANDS: &[&std::ffi::CStr] = &[
        c"clDeinitLayer",
        c"clGetLayerInfo",
        c"clInitLayer",
        c"clInitLayerWithProperties",
    ];
}

impl LoaderLayers {
    /// `clDeinitLayer`, from `cl_loader_layers`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clDeinitLayer")]
    #[inline]
    pub unsafe fn deinit_layer(&self) -> crate::Result<()> {
        match self.clDeinitLayer {
            Some(function) => call::status("clDeinitLayer", unsafe { function() }),
            None => call::missing("clDeinitLayer"),
        }
    }

    /// `clGetLayerInfo`, from `cl_loader_layers`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clGetLayerInfo")]
    #[inline]
    pub unsafe fn get_layer_info(
        &self,
        param_name: crate::LayerInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetLayerInfo {
            Some(function) => {
                call::status(
                    "clGetLayerInfo",
                    unsafe {
                        function(
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetLayerInfo"),
        }
    }

    /// `clInitLayer`, from `cl_loader_layers`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clInitLayer")]
    #[inline]
    pub unsafe fn init_layer(
        &self,
        num_entries: raw::cl_uint,
        target_dispatch: *const raw::cl_icd_dispatch,
        num_entries_ret: *mut raw::cl_uint,
        layer_dispatch_ret: *mut *const raw::cl_icd_dispatch,
    ) -> crate::Result<()> {
        match self.clInitLayer {
            Some(function) => {
                call::status(
                    "clInitLayer",
                    unsafe {
                        function(
                            num_entries,
                            target_dispatch,
                            num_entries_ret,
                            layer_dispatch_ret,
                        )
                    },
                )
            }
            None => call::missing("clInitLayer"),
        }
    }

    /// `clInitLayerWithProperties`, from `cl_loader_layers`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clInitLayerWithProperties")]
    #[inline]
    pub unsafe fn init_layer_with_properties(
        &self,
        num_entries: raw::cl_uint,
        target_dispatch: *const raw::cl_icd_dispatch,
        num_entries_ret: *mut raw::cl_uint,
        layer_dispatch_ret: *mut *const raw::cl_icd_dispatch,
        properties: *const raw::cl_layer_properties,
    ) -> crate::Result<()> {
        match self.clInitLayerWithProperties {
            Some(function) => {
                call::status(
                    "clInitLayerWithProperties",
                    unsafe {
                        function(
                            num_entries,
                            target_dispatch,
                            num_entries_ret,
                            layer_dispatch_ret,
                            properties,
                        )
                    },
                )
            }
            None => call::missing("clInitLayerWithProperties"),
        }
    }
}

/// `cl_pocl_content_size`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_pocl_content_size")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct PoclContentSize {
    /// `clSetContentSizeBufferPoCL`, if it is there.
    pub clSetContentSizeBufferPoCL: Option<raw::clSetContentSizeBufferPoCL>,
}

unsafe impl super::Table for PoclContentSize {
    const EXTENSION: super::Extension = super::POCL_CONTENT_SIZE;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clSetContentSizeBufferPoCL"];
}

impl PoclContentSize {
    /// `clSetContentSizeBufferPoCL`, from `cl_pocl_content_size`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clSetContentSizeBufferPoCL")]
    #[inline]
    pub unsafe fn set_content_size_buffer_pocl(
        &self,
        buffer: raw::cl_mem,
        content_size_buffer: raw::cl_mem,
    ) -> crate::Result<()> {
        match self.clSetContentSizeBufferPoCL {
            Some(function) => {
                call::status(
                    "clSetContentSizeBufferPoCL",
                    unsafe { function(buffer, content_size_buffer) },
                )
            }
            None => call::missing("clSetContentSizeBufferPoCL"),
        }
    }
}

/// `cl_qcom_ext_host_ptr`, revision 0.0.0.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_qcom_ext_host_ptr")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct QcomExtHostPtr {
    /// `clGetDeviceImageInfoQCOM`, if it is there.
    pub clGetDeviceImageInfoQCOM: Option<raw::clGetDeviceImageInfoQCOM>,
}

unsafe impl super::Table for QcomExtHostPtr {
    const EXTENSION: super::Extension = super::QCOM_EXT_HOST_PTR;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clGetDeviceImageInfoQCOM"];
}

impl QcomExtHostPtr {
    /// `clGetDeviceImageInfoQCOM`, from `cl_qcom_ext_host_ptr`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clGetDeviceImageInfoQCOM")]
    #[inline]
    pub unsafe fn get_device_image_info_qcom(
        &self,
        device: raw::cl_device_id,
        image_width: usize,
        image_height: usize,
        image_format: *const raw::cl_image_format,
        param_name: crate::ImagePitchInfoQcom,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.clGetDeviceImageInfoQCOM {
            Some(function) => {
                call::status(
                    "clGetDeviceImageInfoQCOM",
                    unsafe {
                        function(
                            device,
                            image_width,
                            image_height,
                            image_format,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => call::missing("clGetDeviceImageInfoQCOM"),
        }
    }
}

/// `cl_qcom_perf_hint`, revision 1.0.5.
///
/// <https://registry.khronos.org/OpenCL/>
#[doc(alias = "cl_qcom_perf_hint")]
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct QcomPerfHint {
    /// `clSetPerfHintQCOM`, if it is there.
    pub clSetPerfHintQCOM: Option<raw::clSetPerfHintQCOM>,
}

unsafe impl super::Table for QcomPerfHint {
    const EXTENSION: super::Extension = super::QCOM_PERF_HINT;
    const COMMANDS: &[&std::ffi::CStr] = &[c"clSetPerfHintQCOM"];
}

impl QcomPerfHint {
    /// `clSetPerfHintQCOM`, from `cl_qcom_perf_hint`.
    ///
    /// <https://registry.khronos.org/OpenCL/>
    #[doc(alias = "clSetPerfHintQCOM")]
    #[inline]
    pub unsafe fn set_perf_hint_qcom(
        &self,
        context: raw::cl_context,
        perf_hint: crate::PerfHintQcom,
    ) -> crate::Result<()> {
        match self.clSetPerfHintQCOM {
            Some(function) => {
                call::status(
                    "clSetPerfHintQCOM",
                    unsafe { function(context, perf_hint.0) },
                )
            }
            None => call::missing("clSetPerfHintQCOM"),
        }
    }
}
