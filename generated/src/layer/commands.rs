// Written by `cargo xtask regenerate`. Do not edit.

#![allow(non_snake_case, non_upper_case_globals, unused_imports, unused_variables)]

#![allow(

    clippy::missing_safety_doc,
    clippy::too_many_arguments,
    clippy::unnecessary_cast
)]
use super::call::{Call, Change, Done, Object};
use super::entry::{ABSENT, enter, report};
use super::value::{Key, Value};
use crate::raw::{self, cl_icd_dispatch};

/// What a layer does. Every method has a default that passes the call on unchanged.
///
/// A call goes to `around`, from there to the command's own method, and from there to
/// `next`. That method has the C signature, and may be called as the command may.
pub trait Layer: Send + Sync + 'static {
    /// Sees every call. One that it neither forwards nor fails is forwarded afterwards.
    fn around(&self, call: Call<'_>) {}

    /// Runs once, when the process exits or the layer is unloaded.
    fn finish(&self) {}

    /// Stands in for `clGetPlatformIDs`.
    #[inline]
    unsafe fn clGetPlatformIDs(
        &self,
        next: &cl_icd_dispatch,
        num_entries: raw::cl_uint,
        platforms: *mut raw::cl_platform_id,
        num_platforms: *mut raw::cl_uint,
    ) -> raw::cl_int {
        match next.clGetPlatformIDs {
            Some(function) => unsafe { function(num_entries, platforms, num_platforms) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetPlatformInfo`.
    #[inline]
    unsafe fn clGetPlatformInfo(
        &self,
        next: &cl_icd_dispatch,
        platform: raw::cl_platform_id,
        param_name: raw::cl_platform_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetPlatformInfo {
            Some(function) => {
                unsafe {
                    function(
                        platform,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetDeviceIDs`.
    #[inline]
    unsafe fn clGetDeviceIDs(
        &self,
        next: &cl_icd_dispatch,
        platform: raw::cl_platform_id,
        device_type: raw::cl_device_type,
        num_entries: raw::cl_uint,
        devices: *mut raw::cl_device_id,
        num_devices: *mut raw::cl_uint,
    ) -> raw::cl_int {
        match next.clGetDeviceIDs {
            Some(function) => {
                unsafe {
                    function(platform, device_type, num_entries, devices, num_devices)
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetDeviceInfo`.
    #[inline]
    unsafe fn clGetDeviceInfo(
        &self,
        next: &cl_icd_dispatch,
        device: raw::cl_device_id,
        param_name: raw::cl_device_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetDeviceInfo {
            Some(function) => {
                unsafe {
                    function(
                        device,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateContext`.
    #[inline]
    unsafe fn clCreateContext(
        &self,
        next: &cl_icd_dispatch,
        properties: *const raw::cl_context_properties,
        num_devices: raw::cl_uint,
        devices: *const raw::cl_device_id,
        pfn_notify: Option<
            unsafe extern "system" fn(
                errinfo: *const std::ffi::c_char,
                private_info: *const std::ffi::c_void,
                cb: usize,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_context {
        match next.clCreateContext {
            Some(function) => {
                unsafe {
                    function(
                        properties,
                        num_devices,
                        devices,
                        pfn_notify,
                        user_data,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateContextFromType`.
    #[inline]
    unsafe fn clCreateContextFromType(
        &self,
        next: &cl_icd_dispatch,
        properties: *const raw::cl_context_properties,
        device_type: raw::cl_device_type,
        pfn_notify: Option<
            unsafe extern "system" fn(
                errinfo: *const std::ffi::c_char,
                private_info: *const std::ffi::c_void,
                cb: usize,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_context {
        match next.clCreateContextFromType {
            Some(function) => {
                unsafe {
                    function(properties, device_type, pfn_notify, user_data, errcode_ret)
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clRetainContext`.
    #[inline]
    unsafe fn clRetainContext(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
    ) -> raw::cl_int {
        match next.clRetainContext {
            Some(function) => unsafe { function(context) }
            None => ABSENT,
        }
    }

    /// Stands in for `clReleaseContext`.
    #[inline]
    unsafe fn clReleaseContext(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
    ) -> raw::cl_int {
        match next.clReleaseContext {
            Some(function) => unsafe { function(context) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetContextInfo`.
    #[inline]
    unsafe fn clGetContextInfo(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        param_name: raw::cl_context_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetContextInfo {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateCommandQueue`.
    #[inline]
    unsafe fn clCreateCommandQueue(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        device: raw::cl_device_id,
        properties: raw::cl_command_queue_properties,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_command_queue {
        match next.clCreateCommandQueue {
            Some(function) => {
                unsafe { function(context, device, properties, errcode_ret) }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clRetainCommandQueue`.
    #[inline]
    unsafe fn clRetainCommandQueue(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
    ) -> raw::cl_int {
        match next.clRetainCommandQueue {
            Some(function) => unsafe { function(command_queue) }
            None => ABSENT,
        }
    }

    /// Stands in for `clReleaseCommandQueue`.
    #[inline]
    unsafe fn clReleaseCommandQueue(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
    ) -> raw::cl_int {
        match next.clReleaseCommandQueue {
            Some(function) => unsafe { function(command_queue) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetCommandQueueInfo`.
    #[inline]
    unsafe fn clGetCommandQueueInfo(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        param_name: raw::cl_command_queue_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetCommandQueueInfo {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clSetCommandQueueProperty`.
    #[inline]
    unsafe fn clSetCommandQueueProperty(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        properties: raw::cl_command_queue_properties,
        enable: raw::cl_bool,
        old_properties: *mut raw::cl_command_queue_properties,
    ) -> raw::cl_int {
        match next.clSetCommandQueueProperty {
            Some(function) => {
                unsafe { function(command_queue, properties, enable, old_properties) }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateBuffer`.
    #[inline]
    unsafe fn clCreateBuffer(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        size: usize,
        host_ptr: *mut std::ffi::c_void,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateBuffer {
            Some(function) => {
                unsafe { function(context, flags, size, host_ptr, errcode_ret) }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateImage2D`.
    #[inline]
    unsafe fn clCreateImage2D(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        image_format: *const raw::cl_image_format,
        image_width: usize,
        image_height: usize,
        image_row_pitch: usize,
        host_ptr: *mut std::ffi::c_void,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateImage2D {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_format,
                        image_width,
                        image_height,
                        image_row_pitch,
                        host_ptr,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateImage3D`.
    #[inline]
    unsafe fn clCreateImage3D(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        image_format: *const raw::cl_image_format,
        image_width: usize,
        image_height: usize,
        image_depth: usize,
        image_row_pitch: usize,
        image_slice_pitch: usize,
        host_ptr: *mut std::ffi::c_void,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateImage3D {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_format,
                        image_width,
                        image_height,
                        image_depth,
                        image_row_pitch,
                        image_slice_pitch,
                        host_ptr,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clRetainMemObject`.
    #[inline]
    unsafe fn clRetainMemObject(
        &self,
        next: &cl_icd_dispatch,
        memobj: raw::cl_mem,
    ) -> raw::cl_int {
        match next.clRetainMemObject {
            Some(function) => unsafe { function(memobj) }
            None => ABSENT,
        }
    }

    /// Stands in for `clReleaseMemObject`.
    #[inline]
    unsafe fn clReleaseMemObject(
        &self,
        next: &cl_icd_dispatch,
        memobj: raw::cl_mem,
    ) -> raw::cl_int {
        match next.clReleaseMemObject {
            Some(function) => unsafe { function(memobj) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetSupportedImageFormats`.
    #[inline]
    unsafe fn clGetSupportedImageFormats(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        image_type: raw::cl_mem_object_type,
        num_entries: raw::cl_uint,
        image_formats: *mut raw::cl_image_format,
        num_image_formats: *mut raw::cl_uint,
    ) -> raw::cl_int {
        match next.clGetSupportedImageFormats {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_type,
                        num_entries,
                        image_formats,
                        num_image_formats,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetMemObjectInfo`.
    #[inline]
    unsafe fn clGetMemObjectInfo(
        &self,
        next: &cl_icd_dispatch,
        memobj: raw::cl_mem,
        param_name: raw::cl_mem_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetMemObjectInfo {
            Some(function) => {
                unsafe {
                    function(
                        memobj,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetImageInfo`.
    #[inline]
    unsafe fn clGetImageInfo(
        &self,
        next: &cl_icd_dispatch,
        image: raw::cl_mem,
        param_name: raw::cl_image_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetImageInfo {
            Some(function) => {
                unsafe {
                    function(
                        image,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateSampler`.
    #[inline]
    unsafe fn clCreateSampler(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        normalized_coords: raw::cl_bool,
        addressing_mode: raw::cl_addressing_mode,
        filter_mode: raw::cl_filter_mode,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_sampler {
        match next.clCreateSampler {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        normalized_coords,
                        addressing_mode,
                        filter_mode,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clRetainSampler`.
    #[inline]
    unsafe fn clRetainSampler(
        &self,
        next: &cl_icd_dispatch,
        sampler: raw::cl_sampler,
    ) -> raw::cl_int {
        match next.clRetainSampler {
            Some(function) => unsafe { function(sampler) }
            None => ABSENT,
        }
    }

    /// Stands in for `clReleaseSampler`.
    #[inline]
    unsafe fn clReleaseSampler(
        &self,
        next: &cl_icd_dispatch,
        sampler: raw::cl_sampler,
    ) -> raw::cl_int {
        match next.clReleaseSampler {
            Some(function) => unsafe { function(sampler) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetSamplerInfo`.
    #[inline]
    unsafe fn clGetSamplerInfo(
        &self,
        next: &cl_icd_dispatch,
        sampler: raw::cl_sampler,
        param_name: raw::cl_sampler_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetSamplerInfo {
            Some(function) => {
                unsafe {
                    function(
                        sampler,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateProgramWithSource`.
    #[inline]
    unsafe fn clCreateProgramWithSource(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        count: raw::cl_uint,
        strings: *mut *const std::ffi::c_char,
        lengths: *const usize,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_program {
        match next.clCreateProgramWithSource {
            Some(function) => {
                unsafe { function(context, count, strings, lengths, errcode_ret) }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateProgramWithBinary`.
    #[inline]
    unsafe fn clCreateProgramWithBinary(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        num_devices: raw::cl_uint,
        device_list: *const raw::cl_device_id,
        lengths: *const usize,
        binaries: *mut *const u8,
        binary_status: *mut raw::cl_int,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_program {
        match next.clCreateProgramWithBinary {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        num_devices,
                        device_list,
                        lengths,
                        binaries,
                        binary_status,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clRetainProgram`.
    #[inline]
    unsafe fn clRetainProgram(
        &self,
        next: &cl_icd_dispatch,
        program: raw::cl_program,
    ) -> raw::cl_int {
        match next.clRetainProgram {
            Some(function) => unsafe { function(program) }
            None => ABSENT,
        }
    }

    /// Stands in for `clReleaseProgram`.
    #[inline]
    unsafe fn clReleaseProgram(
        &self,
        next: &cl_icd_dispatch,
        program: raw::cl_program,
    ) -> raw::cl_int {
        match next.clReleaseProgram {
            Some(function) => unsafe { function(program) }
            None => ABSENT,
        }
    }

    /// Stands in for `clBuildProgram`.
    #[inline]
    unsafe fn clBuildProgram(
        &self,
        next: &cl_icd_dispatch,
        program: raw::cl_program,
        num_devices: raw::cl_uint,
        device_list: *const raw::cl_device_id,
        options: *const std::ffi::c_char,
        pfn_notify: Option<
            unsafe extern "system" fn(
                program: raw::cl_program,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
    ) -> raw::cl_int {
        match next.clBuildProgram {
            Some(function) => {
                unsafe {
                    function(
                        program,
                        num_devices,
                        device_list,
                        options,
                        pfn_notify,
                        user_data,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clUnloadCompiler`.
    #[inline]
    unsafe fn clUnloadCompiler(&self, next: &cl_icd_dispatch) -> raw::cl_int {
        match next.clUnloadCompiler {
            Some(function) => unsafe { function() }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetProgramInfo`.
    #[inline]
    unsafe fn clGetProgramInfo(
        &self,
        next: &cl_icd_dispatch,
        program: raw::cl_program,
        param_name: raw::cl_program_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetProgramInfo {
            Some(function) => {
                unsafe {
                    function(
                        program,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetProgramBuildInfo`.
    #[inline]
    unsafe fn clGetProgramBuildInfo(
        &self,
        next: &cl_icd_dispatch,
        program: raw::cl_program,
        device: raw::cl_device_id,
        param_name: raw::cl_program_build_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetProgramBuildInfo {
            Some(function) => {
                unsafe {
                    function(
                        program,
                        device,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateKernel`.
    #[inline]
    unsafe fn clCreateKernel(
        &self,
        next: &cl_icd_dispatch,
        program: raw::cl_program,
        kernel_name: *const std::ffi::c_char,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_kernel {
        match next.clCreateKernel {
            Some(function) => unsafe { function(program, kernel_name, errcode_ret) }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateKernelsInProgram`.
    #[inline]
    unsafe fn clCreateKernelsInProgram(
        &self,
        next: &cl_icd_dispatch,
        program: raw::cl_program,
        num_kernels: raw::cl_uint,
        kernels: *mut raw::cl_kernel,
        num_kernels_ret: *mut raw::cl_uint,
    ) -> raw::cl_int {
        match next.clCreateKernelsInProgram {
            Some(function) => {
                unsafe { function(program, num_kernels, kernels, num_kernels_ret) }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clRetainKernel`.
    #[inline]
    unsafe fn clRetainKernel(
        &self,
        next: &cl_icd_dispatch,
        kernel: raw::cl_kernel,
    ) -> raw::cl_int {
        match next.clRetainKernel {
            Some(function) => unsafe { function(kernel) }
            None => ABSENT,
        }
    }

    /// Stands in for `clReleaseKernel`.
    #[inline]
    unsafe fn clReleaseKernel(
        &self,
        next: &cl_icd_dispatch,
        kernel: raw::cl_kernel,
    ) -> raw::cl_int {
        match next.clReleaseKernel {
            Some(function) => unsafe { function(kernel) }
            None => ABSENT,
        }
    }

    /// Stands in for `clSetKernelArg`.
    #[inline]
    unsafe fn clSetKernelArg(
        &self,
        next: &cl_icd_dispatch,
        kernel: raw::cl_kernel,
        arg_index: raw::cl_uint,
        arg_size: usize,
        arg_value: *const std::ffi::c_void,
    ) -> raw::cl_int {
        match next.clSetKernelArg {
            Some(function) => unsafe { function(kernel, arg_index, arg_size, arg_value) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetKernelInfo`.
    #[inline]
    unsafe fn clGetKernelInfo(
        &self,
        next: &cl_icd_dispatch,
        kernel: raw::cl_kernel,
        param_name: raw::cl_kernel_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetKernelInfo {
            Some(function) => {
                unsafe {
                    function(
                        kernel,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetKernelWorkGroupInfo`.
    #[inline]
    unsafe fn clGetKernelWorkGroupInfo(
        &self,
        next: &cl_icd_dispatch,
        kernel: raw::cl_kernel,
        device: raw::cl_device_id,
        param_name: raw::cl_kernel_work_group_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetKernelWorkGroupInfo {
            Some(function) => {
                unsafe {
                    function(
                        kernel,
                        device,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clWaitForEvents`.
    #[inline]
    unsafe fn clWaitForEvents(
        &self,
        next: &cl_icd_dispatch,
        num_events: raw::cl_uint,
        event_list: *const raw::cl_event,
    ) -> raw::cl_int {
        match next.clWaitForEvents {
            Some(function) => unsafe { function(num_events, event_list) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetEventInfo`.
    #[inline]
    unsafe fn clGetEventInfo(
        &self,
        next: &cl_icd_dispatch,
        event: raw::cl_event,
        param_name: raw::cl_event_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetEventInfo {
            Some(function) => {
                unsafe {
                    function(
                        event,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clRetainEvent`.
    #[inline]
    unsafe fn clRetainEvent(
        &self,
        next: &cl_icd_dispatch,
        event: raw::cl_event,
    ) -> raw::cl_int {
        match next.clRetainEvent {
            Some(function) => unsafe { function(event) }
            None => ABSENT,
        }
    }

    /// Stands in for `clReleaseEvent`.
    #[inline]
    unsafe fn clReleaseEvent(
        &self,
        next: &cl_icd_dispatch,
        event: raw::cl_event,
    ) -> raw::cl_int {
        match next.clReleaseEvent {
            Some(function) => unsafe { function(event) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetEventProfilingInfo`.
    #[inline]
    unsafe fn clGetEventProfilingInfo(
        &self,
        next: &cl_icd_dispatch,
        event: raw::cl_event,
        param_name: raw::cl_profiling_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetEventProfilingInfo {
            Some(function) => {
                unsafe {
                    function(
                        event,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clFlush`.
    #[inline]
    unsafe fn clFlush(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
    ) -> raw::cl_int {
        match next.clFlush {
            Some(function) => unsafe { function(command_queue) }
            None => ABSENT,
        }
    }

    /// Stands in for `clFinish`.
    #[inline]
    unsafe fn clFinish(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
    ) -> raw::cl_int {
        match next.clFinish {
            Some(function) => unsafe { function(command_queue) }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueReadBuffer`.
    #[inline]
    unsafe fn clEnqueueReadBuffer(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        buffer: raw::cl_mem,
        blocking_read: raw::cl_bool,
        offset: usize,
        size: usize,
        ptr: *mut std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueReadBuffer {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        buffer,
                        blocking_read,
                        offset,
                        size,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueWriteBuffer`.
    #[inline]
    unsafe fn clEnqueueWriteBuffer(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        buffer: raw::cl_mem,
        blocking_write: raw::cl_bool,
        offset: usize,
        size: usize,
        ptr: *const std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueWriteBuffer {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        buffer,
                        blocking_write,
                        offset,
                        size,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueCopyBuffer`.
    #[inline]
    unsafe fn clEnqueueCopyBuffer(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        src_buffer: raw::cl_mem,
        dst_buffer: raw::cl_mem,
        src_offset: usize,
        dst_offset: usize,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueCopyBuffer {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        src_buffer,
                        dst_buffer,
                        src_offset,
                        dst_offset,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueReadImage`.
    #[inline]
    unsafe fn clEnqueueReadImage(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        image: raw::cl_mem,
        blocking_read: raw::cl_bool,
        origin: *const usize,
        region: *const usize,
        row_pitch: usize,
        slice_pitch: usize,
        ptr: *mut std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueReadImage {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        image,
                        blocking_read,
                        origin,
                        region,
                        row_pitch,
                        slice_pitch,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueWriteImage`.
    #[inline]
    unsafe fn clEnqueueWriteImage(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        image: raw::cl_mem,
        blocking_write: raw::cl_bool,
        origin: *const usize,
        region: *const usize,
        input_row_pitch: usize,
        input_slice_pitch: usize,
        ptr: *const std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueWriteImage {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        image,
                        blocking_write,
                        origin,
                        region,
                        input_row_pitch,
                        input_slice_pitch,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueCopyImage`.
    #[inline]
    unsafe fn clEnqueueCopyImage(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        src_image: raw::cl_mem,
        dst_image: raw::cl_mem,
        src_origin: *const usize,
        dst_origin: *const usize,
        region: *const usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueCopyImage {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        src_image,
                        dst_image,
                        src_origin,
                        dst_origin,
                        region,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueCopyImageToBuffer`.
    #[inline]
    unsafe fn clEnqueueCopyImageToBuffer(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        src_image: raw::cl_mem,
        dst_buffer: raw::cl_mem,
        src_origin: *const usize,
        region: *const usize,
        dst_offset: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueCopyImageToBuffer {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        src_image,
                        dst_buffer,
                        src_origin,
                        region,
                        dst_offset,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueCopyBufferToImage`.
    #[inline]
    unsafe fn clEnqueueCopyBufferToImage(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        src_buffer: raw::cl_mem,
        dst_image: raw::cl_mem,
        src_offset: usize,
        dst_origin: *const usize,
        region: *const usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueCopyBufferToImage {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        src_buffer,
                        dst_image,
                        src_offset,
                        dst_origin,
                        region,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueMapBuffer`.
    #[inline]
    unsafe fn clEnqueueMapBuffer(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        buffer: raw::cl_mem,
        blocking_map: raw::cl_bool,
        map_flags: raw::cl_map_flags,
        offset: usize,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
        errcode_ret: *mut raw::cl_int,
    ) -> *mut std::ffi::c_void {
        match next.clEnqueueMapBuffer {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        buffer,
                        blocking_map,
                        map_flags,
                        offset,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clEnqueueMapImage`.
    #[inline]
    unsafe fn clEnqueueMapImage(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        image: raw::cl_mem,
        blocking_map: raw::cl_bool,
        map_flags: raw::cl_map_flags,
        origin: *const usize,
        region: *const usize,
        image_row_pitch: *mut usize,
        image_slice_pitch: *mut usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
        errcode_ret: *mut raw::cl_int,
    ) -> *mut std::ffi::c_void {
        match next.clEnqueueMapImage {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        image,
                        blocking_map,
                        map_flags,
                        origin,
                        region,
                        image_row_pitch,
                        image_slice_pitch,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clEnqueueUnmapMemObject`.
    #[inline]
    unsafe fn clEnqueueUnmapMemObject(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        memobj: raw::cl_mem,
        mapped_ptr: *mut std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueUnmapMemObject {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        memobj,
                        mapped_ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueNDRangeKernel`.
    #[inline]
    unsafe fn clEnqueueNDRangeKernel(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        kernel: raw::cl_kernel,
        work_dim: raw::cl_uint,
        global_work_offset: *const usize,
        global_work_size: *const usize,
        local_work_size: *const usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueNDRangeKernel {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        kernel,
                        work_dim,
                        global_work_offset,
                        global_work_size,
                        local_work_size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueTask`.
    #[inline]
    unsafe fn clEnqueueTask(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        kernel: raw::cl_kernel,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueTask {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        kernel,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueNativeKernel`.
    #[inline]
    unsafe fn clEnqueueNativeKernel(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        user_func: Option<unsafe extern "system" fn(arg0: *mut std::ffi::c_void)>,
        args: *mut std::ffi::c_void,
        cb_args: usize,
        num_mem_objects: raw::cl_uint,
        mem_list: *const raw::cl_mem,
        args_mem_loc: *mut *const std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueNativeKernel {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        user_func,
                        args,
                        cb_args,
                        num_mem_objects,
                        mem_list,
                        args_mem_loc,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueMarker`.
    #[inline]
    unsafe fn clEnqueueMarker(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueMarker {
            Some(function) => unsafe { function(command_queue, event) }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueWaitForEvents`.
    #[inline]
    unsafe fn clEnqueueWaitForEvents(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_events: raw::cl_uint,
        event_list: *const raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueWaitForEvents {
            Some(function) => unsafe { function(command_queue, num_events, event_list) }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueBarrier`.
    #[inline]
    unsafe fn clEnqueueBarrier(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
    ) -> raw::cl_int {
        match next.clEnqueueBarrier {
            Some(function) => unsafe { function(command_queue) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetExtensionFunctionAddress`.
    #[inline]
    unsafe fn clGetExtensionFunctionAddress(
        &self,
        next: &cl_icd_dispatch,
        func_name: *const std::ffi::c_char,
    ) -> *mut std::ffi::c_void {
        match next.clGetExtensionFunctionAddress {
            Some(function) => unsafe { function(func_name) }
            None => unsafe { std::mem::zeroed() }
        }
    }

    /// Stands in for `clCreateFromGLBuffer`.
    #[inline]
    unsafe fn clCreateFromGLBuffer(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        bufobj: raw::cl_GLuint,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromGLBuffer {
            Some(function) => unsafe { function(context, flags, bufobj, errcode_ret) }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateFromGLTexture2D`.
    #[inline]
    unsafe fn clCreateFromGLTexture2D(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        target: raw::cl_GLenum,
        miplevel: raw::cl_GLint,
        texture: raw::cl_GLuint,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromGLTexture2D {
            Some(function) => {
                unsafe {
                    function(context, flags, target, miplevel, texture, errcode_ret)
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateFromGLTexture3D`.
    #[inline]
    unsafe fn clCreateFromGLTexture3D(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        target: raw::cl_GLenum,
        miplevel: raw::cl_GLint,
        texture: raw::cl_GLuint,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromGLTexture3D {
            Some(function) => {
                unsafe {
                    function(context, flags, target, miplevel, texture, errcode_ret)
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateFromGLRenderbuffer`.
    #[inline]
    unsafe fn clCreateFromGLRenderbuffer(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        renderbuffer: raw::cl_GLuint,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromGLRenderbuffer {
            Some(function) => {
                unsafe { function(context, flags, renderbuffer, errcode_ret) }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clGetGLObjectInfo`.
    #[inline]
    unsafe fn clGetGLObjectInfo(
        &self,
        next: &cl_icd_dispatch,
        memobj: raw::cl_mem,
        gl_object_type: *mut raw::cl_gl_object_type,
        gl_object_name: *mut raw::cl_GLuint,
    ) -> raw::cl_int {
        match next.clGetGLObjectInfo {
            Some(function) => unsafe { function(memobj, gl_object_type, gl_object_name) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetGLTextureInfo`.
    #[inline]
    unsafe fn clGetGLTextureInfo(
        &self,
        next: &cl_icd_dispatch,
        memobj: raw::cl_mem,
        param_name: raw::cl_gl_texture_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetGLTextureInfo {
            Some(function) => {
                unsafe {
                    function(
                        memobj,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueAcquireGLObjects`.
    #[inline]
    unsafe fn clEnqueueAcquireGLObjects(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueAcquireGLObjects {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueReleaseGLObjects`.
    #[inline]
    unsafe fn clEnqueueReleaseGLObjects(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueReleaseGLObjects {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetGLContextInfoKHR`.
    #[inline]
    unsafe fn clGetGLContextInfoKHR(
        &self,
        next: &cl_icd_dispatch,
        properties: *const raw::cl_context_properties,
        param_name: raw::cl_gl_context_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetGLContextInfoKHR {
            Some(function) => {
                unsafe {
                    function(
                        properties,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetDeviceIDsFromD3D10KHR`.
    #[inline]
    unsafe fn clGetDeviceIDsFromD3D10KHR(
        &self,
        next: &cl_icd_dispatch,
        platform: raw::cl_platform_id,
        d3d_device_source: raw::cl_d3d10_device_source_khr,
        d3d_object: *mut std::ffi::c_void,
        d3d_device_set: raw::cl_d3d10_device_set_khr,
        num_entries: raw::cl_uint,
        devices: *mut raw::cl_device_id,
        num_devices: *mut raw::cl_uint,
    ) -> raw::cl_int {
        match next.clGetDeviceIDsFromD3D10KHR {
            Some(function) => {
                unsafe {
                    function(
                        platform,
                        d3d_device_source,
                        d3d_object,
                        d3d_device_set,
                        num_entries,
                        devices,
                        num_devices,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateFromD3D10BufferKHR`.
    #[inline]
    unsafe fn clCreateFromD3D10BufferKHR(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        resource: *mut raw::ID3D10Buffer,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromD3D10BufferKHR {
            Some(function) => unsafe { function(context, flags, resource, errcode_ret) }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateFromD3D10Texture2DKHR`.
    #[inline]
    unsafe fn clCreateFromD3D10Texture2DKHR(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        resource: *mut raw::ID3D10Texture2D,
        subresource: raw::UINT,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromD3D10Texture2DKHR {
            Some(function) => {
                unsafe { function(context, flags, resource, subresource, errcode_ret) }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateFromD3D10Texture3DKHR`.
    #[inline]
    unsafe fn clCreateFromD3D10Texture3DKHR(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        resource: *mut raw::ID3D10Texture3D,
        subresource: raw::UINT,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromD3D10Texture3DKHR {
            Some(function) => {
                unsafe { function(context, flags, resource, subresource, errcode_ret) }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clEnqueueAcquireD3D10ObjectsKHR`.
    #[inline]
    unsafe fn clEnqueueAcquireD3D10ObjectsKHR(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueAcquireD3D10ObjectsKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueReleaseD3D10ObjectsKHR`.
    #[inline]
    unsafe fn clEnqueueReleaseD3D10ObjectsKHR(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueReleaseD3D10ObjectsKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clSetEventCallback`.
    #[inline]
    unsafe fn clSetEventCallback(
        &self,
        next: &cl_icd_dispatch,
        event: raw::cl_event,
        command_exec_callback_type: raw::cl_int,
        pfn_notify: Option<
            unsafe extern "system" fn(
                event: raw::cl_event,
                event_command_status: raw::cl_int,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
    ) -> raw::cl_int {
        match next.clSetEventCallback {
            Some(function) => {
                unsafe {
                    function(event, command_exec_callback_type, pfn_notify, user_data)
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateSubBuffer`.
    #[inline]
    unsafe fn clCreateSubBuffer(
        &self,
        next: &cl_icd_dispatch,
        buffer: raw::cl_mem,
        flags: raw::cl_mem_flags,
        buffer_create_type: raw::cl_buffer_create_type,
        buffer_create_info: *const std::ffi::c_void,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateSubBuffer {
            Some(function) => {
                unsafe {
                    function(
                        buffer,
                        flags,
                        buffer_create_type,
                        buffer_create_info,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clSetMemObjectDestructorCallback`.
    #[inline]
    unsafe fn clSetMemObjectDestructorCallback(
        &self,
        next: &cl_icd_dispatch,
        memobj: raw::cl_mem,
        pfn_notify: Option<
            unsafe extern "system" fn(
                memobj: raw::cl_mem,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
    ) -> raw::cl_int {
        match next.clSetMemObjectDestructorCallback {
            Some(function) => unsafe { function(memobj, pfn_notify, user_data) }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateUserEvent`.
    #[inline]
    unsafe fn clCreateUserEvent(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_event {
        match next.clCreateUserEvent {
            Some(function) => unsafe { function(context, errcode_ret) }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clSetUserEventStatus`.
    #[inline]
    unsafe fn clSetUserEventStatus(
        &self,
        next: &cl_icd_dispatch,
        event: raw::cl_event,
        execution_status: raw::cl_int,
    ) -> raw::cl_int {
        match next.clSetUserEventStatus {
            Some(function) => unsafe { function(event, execution_status) }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueReadBufferRect`.
    #[inline]
    unsafe fn clEnqueueReadBufferRect(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        buffer: raw::cl_mem,
        blocking_read: raw::cl_bool,
        buffer_origin: *const usize,
        host_origin: *const usize,
        region: *const usize,
        buffer_row_pitch: usize,
        buffer_slice_pitch: usize,
        host_row_pitch: usize,
        host_slice_pitch: usize,
        ptr: *mut std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueReadBufferRect {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        buffer,
                        blocking_read,
                        buffer_origin,
                        host_origin,
                        region,
                        buffer_row_pitch,
                        buffer_slice_pitch,
                        host_row_pitch,
                        host_slice_pitch,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueWriteBufferRect`.
    #[inline]
    unsafe fn clEnqueueWriteBufferRect(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        buffer: raw::cl_mem,
        blocking_write: raw::cl_bool,
        buffer_origin: *const usize,
        host_origin: *const usize,
        region: *const usize,
        buffer_row_pitch: usize,
        buffer_slice_pitch: usize,
        host_row_pitch: usize,
        host_slice_pitch: usize,
        ptr: *const std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueWriteBufferRect {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        buffer,
                        blocking_write,
                        buffer_origin,
                        host_origin,
                        region,
                        buffer_row_pitch,
                        buffer_slice_pitch,
                        host_row_pitch,
                        host_slice_pitch,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueCopyBufferRect`.
    #[inline]
    unsafe fn clEnqueueCopyBufferRect(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        src_buffer: raw::cl_mem,
        dst_buffer: raw::cl_mem,
        src_origin: *const usize,
        dst_origin: *const usize,
        region: *const usize,
        src_row_pitch: usize,
        src_slice_pitch: usize,
        dst_row_pitch: usize,
        dst_slice_pitch: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueCopyBufferRect {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        src_buffer,
                        dst_buffer,
                        src_origin,
                        dst_origin,
                        region,
                        src_row_pitch,
                        src_slice_pitch,
                        dst_row_pitch,
                        dst_slice_pitch,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateSubDevicesEXT`.
    #[inline]
    unsafe fn clCreateSubDevicesEXT(
        &self,
        next: &cl_icd_dispatch,
        in_device: raw::cl_device_id,
        properties: *const raw::cl_device_partition_property_ext,
        num_entries: raw::cl_uint,
        out_devices: *mut raw::cl_device_id,
        num_devices: *mut raw::cl_uint,
    ) -> raw::cl_int {
        match next.clCreateSubDevicesEXT {
            Some(function) => {
                unsafe {
                    function(
                        in_device,
                        properties,
                        num_entries,
                        out_devices,
                        num_devices,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clRetainDeviceEXT`.
    #[inline]
    unsafe fn clRetainDeviceEXT(
        &self,
        next: &cl_icd_dispatch,
        device: raw::cl_device_id,
    ) -> raw::cl_int {
        match next.clRetainDeviceEXT {
            Some(function) => unsafe { function(device) }
            None => ABSENT,
        }
    }

    /// Stands in for `clReleaseDeviceEXT`.
    #[inline]
    unsafe fn clReleaseDeviceEXT(
        &self,
        next: &cl_icd_dispatch,
        device: raw::cl_device_id,
    ) -> raw::cl_int {
        match next.clReleaseDeviceEXT {
            Some(function) => unsafe { function(device) }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateEventFromGLsyncKHR`.
    #[inline]
    unsafe fn clCreateEventFromGLsyncKHR(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        sync: raw::cl_GLsync,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_event {
        match next.clCreateEventFromGLsyncKHR {
            Some(function) => unsafe { function(context, sync, errcode_ret) }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateSubDevices`.
    #[inline]
    unsafe fn clCreateSubDevices(
        &self,
        next: &cl_icd_dispatch,
        in_device: raw::cl_device_id,
        properties: *const raw::cl_device_partition_property,
        num_devices: raw::cl_uint,
        out_devices: *mut raw::cl_device_id,
        num_devices_ret: *mut raw::cl_uint,
    ) -> raw::cl_int {
        match next.clCreateSubDevices {
            Some(function) => {
                unsafe {
                    function(
                        in_device,
                        properties,
                        num_devices,
                        out_devices,
                        num_devices_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clRetainDevice`.
    #[inline]
    unsafe fn clRetainDevice(
        &self,
        next: &cl_icd_dispatch,
        device: raw::cl_device_id,
    ) -> raw::cl_int {
        match next.clRetainDevice {
            Some(function) => unsafe { function(device) }
            None => ABSENT,
        }
    }

    /// Stands in for `clReleaseDevice`.
    #[inline]
    unsafe fn clReleaseDevice(
        &self,
        next: &cl_icd_dispatch,
        device: raw::cl_device_id,
    ) -> raw::cl_int {
        match next.clReleaseDevice {
            Some(function) => unsafe { function(device) }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateImage`.
    #[inline]
    unsafe fn clCreateImage(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        image_format: *const raw::cl_image_format,
        image_desc: *const raw::cl_image_desc,
        host_ptr: *mut std::ffi::c_void,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateImage {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_format,
                        image_desc,
                        host_ptr,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateProgramWithBuiltInKernels`.
    #[inline]
    unsafe fn clCreateProgramWithBuiltInKernels(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        num_devices: raw::cl_uint,
        device_list: *const raw::cl_device_id,
        kernel_names: *const std::ffi::c_char,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_program {
        match next.clCreateProgramWithBuiltInKernels {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        num_devices,
                        device_list,
                        kernel_names,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCompileProgram`.
    #[inline]
    unsafe fn clCompileProgram(
        &self,
        next: &cl_icd_dispatch,
        program: raw::cl_program,
        num_devices: raw::cl_uint,
        device_list: *const raw::cl_device_id,
        options: *const std::ffi::c_char,
        num_input_headers: raw::cl_uint,
        input_headers: *const raw::cl_program,
        header_include_names: *mut *const std::ffi::c_char,
        pfn_notify: Option<
            unsafe extern "system" fn(
                program: raw::cl_program,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
    ) -> raw::cl_int {
        match next.clCompileProgram {
            Some(function) => {
                unsafe {
                    function(
                        program,
                        num_devices,
                        device_list,
                        options,
                        num_input_headers,
                        input_headers,
                        header_include_names,
                        pfn_notify,
                        user_data,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clLinkProgram`.
    #[inline]
    unsafe fn clLinkProgram(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        num_devices: raw::cl_uint,
        device_list: *const raw::cl_device_id,
        options: *const std::ffi::c_char,
        num_input_programs: raw::cl_uint,
        input_programs: *const raw::cl_program,
        pfn_notify: Option<
            unsafe extern "system" fn(
                program: raw::cl_program,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_program {
        match next.clLinkProgram {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        num_devices,
                        device_list,
                        options,
                        num_input_programs,
                        input_programs,
                        pfn_notify,
                        user_data,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clUnloadPlatformCompiler`.
    #[inline]
    unsafe fn clUnloadPlatformCompiler(
        &self,
        next: &cl_icd_dispatch,
        platform: raw::cl_platform_id,
    ) -> raw::cl_int {
        match next.clUnloadPlatformCompiler {
            Some(function) => unsafe { function(platform) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetKernelArgInfo`.
    #[inline]
    unsafe fn clGetKernelArgInfo(
        &self,
        next: &cl_icd_dispatch,
        kernel: raw::cl_kernel,
        arg_index: raw::cl_uint,
        param_name: raw::cl_kernel_arg_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetKernelArgInfo {
            Some(function) => {
                unsafe {
                    function(
                        kernel,
                        arg_index,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueFillBuffer`.
    #[inline]
    unsafe fn clEnqueueFillBuffer(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        buffer: raw::cl_mem,
        pattern: *const std::ffi::c_void,
        pattern_size: usize,
        offset: usize,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueFillBuffer {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        buffer,
                        pattern,
                        pattern_size,
                        offset,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueFillImage`.
    #[inline]
    unsafe fn clEnqueueFillImage(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        image: raw::cl_mem,
        fill_color: *const std::ffi::c_void,
        origin: *const usize,
        region: *const usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueFillImage {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        image,
                        fill_color,
                        origin,
                        region,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueMigrateMemObjects`.
    #[inline]
    unsafe fn clEnqueueMigrateMemObjects(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_mem_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        flags: raw::cl_mem_migration_flags,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueMigrateMemObjects {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_mem_objects,
                        mem_objects,
                        flags,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueMarkerWithWaitList`.
    #[inline]
    unsafe fn clEnqueueMarkerWithWaitList(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueMarkerWithWaitList {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueBarrierWithWaitList`.
    #[inline]
    unsafe fn clEnqueueBarrierWithWaitList(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueBarrierWithWaitList {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetExtensionFunctionAddressForPlatform`.
    #[inline]
    unsafe fn clGetExtensionFunctionAddressForPlatform(
        &self,
        next: &cl_icd_dispatch,
        platform: raw::cl_platform_id,
        func_name: *const std::ffi::c_char,
    ) -> *mut std::ffi::c_void {
        match next.clGetExtensionFunctionAddressForPlatform {
            Some(function) => unsafe { function(platform, func_name) }
            None => unsafe { std::mem::zeroed() }
        }
    }

    /// Stands in for `clCreateFromGLTexture`.
    #[inline]
    unsafe fn clCreateFromGLTexture(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        target: raw::cl_GLenum,
        miplevel: raw::cl_GLint,
        texture: raw::cl_GLuint,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromGLTexture {
            Some(function) => {
                unsafe {
                    function(context, flags, target, miplevel, texture, errcode_ret)
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clGetDeviceIDsFromD3D11KHR`.
    #[inline]
    unsafe fn clGetDeviceIDsFromD3D11KHR(
        &self,
        next: &cl_icd_dispatch,
        platform: raw::cl_platform_id,
        d3d_device_source: raw::cl_d3d11_device_source_khr,
        d3d_object: *mut std::ffi::c_void,
        d3d_device_set: raw::cl_d3d11_device_set_khr,
        num_entries: raw::cl_uint,
        devices: *mut raw::cl_device_id,
        num_devices: *mut raw::cl_uint,
    ) -> raw::cl_int {
        match next.clGetDeviceIDsFromD3D11KHR {
            Some(function) => {
                unsafe {
                    function(
                        platform,
                        d3d_device_source,
                        d3d_object,
                        d3d_device_set,
                        num_entries,
                        devices,
                        num_devices,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateFromD3D11BufferKHR`.
    #[inline]
    unsafe fn clCreateFromD3D11BufferKHR(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        resource: *mut raw::ID3D11Buffer,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromD3D11BufferKHR {
            Some(function) => unsafe { function(context, flags, resource, errcode_ret) }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateFromD3D11Texture2DKHR`.
    #[inline]
    unsafe fn clCreateFromD3D11Texture2DKHR(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        resource: *mut raw::ID3D11Texture2D,
        subresource: raw::UINT,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromD3D11Texture2DKHR {
            Some(function) => {
                unsafe { function(context, flags, resource, subresource, errcode_ret) }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateFromD3D11Texture3DKHR`.
    #[inline]
    unsafe fn clCreateFromD3D11Texture3DKHR(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        resource: *mut raw::ID3D11Texture3D,
        subresource: raw::UINT,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromD3D11Texture3DKHR {
            Some(function) => {
                unsafe { function(context, flags, resource, subresource, errcode_ret) }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateFromDX9MediaSurfaceKHR`.
    #[inline]
    unsafe fn clCreateFromDX9MediaSurfaceKHR(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        adapter_type: raw::cl_dx9_media_adapter_type_khr,
        surface_info: *mut std::ffi::c_void,
        plane: raw::cl_uint,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromDX9MediaSurfaceKHR {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        adapter_type,
                        surface_info,
                        plane,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clEnqueueAcquireD3D11ObjectsKHR`.
    #[inline]
    unsafe fn clEnqueueAcquireD3D11ObjectsKHR(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueAcquireD3D11ObjectsKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueReleaseD3D11ObjectsKHR`.
    #[inline]
    unsafe fn clEnqueueReleaseD3D11ObjectsKHR(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueReleaseD3D11ObjectsKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetDeviceIDsFromDX9MediaAdapterKHR`.
    #[inline]
    unsafe fn clGetDeviceIDsFromDX9MediaAdapterKHR(
        &self,
        next: &cl_icd_dispatch,
        platform: raw::cl_platform_id,
        num_media_adapters: raw::cl_uint,
        media_adapter_type: *mut raw::cl_dx9_media_adapter_type_khr,
        media_adapters: *mut std::ffi::c_void,
        media_adapter_set: raw::cl_dx9_media_adapter_set_khr,
        num_entries: raw::cl_uint,
        devices: *mut raw::cl_device_id,
        num_devices: *mut raw::cl_uint,
    ) -> raw::cl_int {
        match next.clGetDeviceIDsFromDX9MediaAdapterKHR {
            Some(function) => {
                unsafe {
                    function(
                        platform,
                        num_media_adapters,
                        media_adapter_type,
                        media_adapters,
                        media_adapter_set,
                        num_entries,
                        devices,
                        num_devices,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueAcquireDX9MediaSurfacesKHR`.
    #[inline]
    unsafe fn clEnqueueAcquireDX9MediaSurfacesKHR(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueAcquireDX9MediaSurfacesKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueReleaseDX9MediaSurfacesKHR`.
    #[inline]
    unsafe fn clEnqueueReleaseDX9MediaSurfacesKHR(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueReleaseDX9MediaSurfacesKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateFromEGLImageKHR`.
    #[inline]
    unsafe fn clCreateFromEGLImageKHR(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        egldisplay: raw::CLeglDisplayKHR,
        eglimage: raw::CLeglImageKHR,
        flags: raw::cl_mem_flags,
        properties: *const raw::cl_egl_image_properties_khr,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateFromEGLImageKHR {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        egldisplay,
                        eglimage,
                        flags,
                        properties,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clEnqueueAcquireEGLObjectsKHR`.
    #[inline]
    unsafe fn clEnqueueAcquireEGLObjectsKHR(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueAcquireEGLObjectsKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueReleaseEGLObjectsKHR`.
    #[inline]
    unsafe fn clEnqueueReleaseEGLObjectsKHR(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueReleaseEGLObjectsKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateEventFromEGLSyncKHR`.
    #[inline]
    unsafe fn clCreateEventFromEGLSyncKHR(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        sync: raw::CLeglSyncKHR,
        display: raw::CLeglDisplayKHR,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_event {
        match next.clCreateEventFromEGLSyncKHR {
            Some(function) => unsafe { function(context, sync, display, errcode_ret) }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateCommandQueueWithProperties`.
    #[inline]
    unsafe fn clCreateCommandQueueWithProperties(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        device: raw::cl_device_id,
        properties: *const raw::cl_queue_properties,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_command_queue {
        match next.clCreateCommandQueueWithProperties {
            Some(function) => {
                unsafe { function(context, device, properties, errcode_ret) }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreatePipe`.
    #[inline]
    unsafe fn clCreatePipe(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_mem_flags,
        pipe_packet_size: raw::cl_uint,
        pipe_max_packets: raw::cl_uint,
        properties: *const raw::cl_pipe_properties,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreatePipe {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        pipe_packet_size,
                        pipe_max_packets,
                        properties,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clGetPipeInfo`.
    #[inline]
    unsafe fn clGetPipeInfo(
        &self,
        next: &cl_icd_dispatch,
        pipe: raw::cl_mem,
        param_name: raw::cl_pipe_info,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetPipeInfo {
            Some(function) => {
                unsafe {
                    function(
                        pipe,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clSVMAlloc`.
    #[inline]
    unsafe fn clSVMAlloc(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        flags: raw::cl_svm_mem_flags,
        size: usize,
        alignment: raw::cl_uint,
    ) -> *mut std::ffi::c_void {
        match next.clSVMAlloc {
            Some(function) => unsafe { function(context, flags, size, alignment) }
            None => unsafe { std::mem::zeroed() }
        }
    }

    /// Stands in for `clSVMFree`.
    #[inline]
    unsafe fn clSVMFree(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        svm_pointer: *mut std::ffi::c_void,
    ) {
        match next.clSVMFree {
            Some(function) => unsafe { function(context, svm_pointer) }
            None => unsafe { std::mem::zeroed() }
        }
    }

    /// Stands in for `clEnqueueSVMFree`.
    #[inline]
    unsafe fn clEnqueueSVMFree(
        &self,
        next: &cl_icd_dispatch,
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
    ) -> raw::cl_int {
        match next.clEnqueueSVMFree {
            Some(function) => {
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
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueSVMMemcpy`.
    #[inline]
    unsafe fn clEnqueueSVMMemcpy(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        blocking_copy: raw::cl_bool,
        dst_ptr: *mut std::ffi::c_void,
        src_ptr: *const std::ffi::c_void,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueSVMMemcpy {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        blocking_copy,
                        dst_ptr,
                        src_ptr,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueSVMMemFill`.
    #[inline]
    unsafe fn clEnqueueSVMMemFill(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        svm_ptr: *mut std::ffi::c_void,
        pattern: *const std::ffi::c_void,
        pattern_size: usize,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueSVMMemFill {
            Some(function) => {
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
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueSVMMap`.
    #[inline]
    unsafe fn clEnqueueSVMMap(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        blocking_map: raw::cl_bool,
        flags: raw::cl_map_flags,
        svm_ptr: *mut std::ffi::c_void,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueSVMMap {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        blocking_map,
                        flags,
                        svm_ptr,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clEnqueueSVMUnmap`.
    #[inline]
    unsafe fn clEnqueueSVMUnmap(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        svm_ptr: *mut std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueSVMUnmap {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        svm_ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateSamplerWithProperties`.
    #[inline]
    unsafe fn clCreateSamplerWithProperties(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        sampler_properties: *const raw::cl_sampler_properties,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_sampler {
        match next.clCreateSamplerWithProperties {
            Some(function) => {
                unsafe { function(context, sampler_properties, errcode_ret) }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clSetKernelArgSVMPointer`.
    #[inline]
    unsafe fn clSetKernelArgSVMPointer(
        &self,
        next: &cl_icd_dispatch,
        kernel: raw::cl_kernel,
        arg_index: raw::cl_uint,
        arg_value: *const std::ffi::c_void,
    ) -> raw::cl_int {
        match next.clSetKernelArgSVMPointer {
            Some(function) => unsafe { function(kernel, arg_index, arg_value) }
            None => ABSENT,
        }
    }

    /// Stands in for `clSetKernelExecInfo`.
    #[inline]
    unsafe fn clSetKernelExecInfo(
        &self,
        next: &cl_icd_dispatch,
        kernel: raw::cl_kernel,
        param_name: raw::cl_kernel_exec_info,
        param_value_size: usize,
        param_value: *const std::ffi::c_void,
    ) -> raw::cl_int {
        match next.clSetKernelExecInfo {
            Some(function) => {
                unsafe { function(kernel, param_name, param_value_size, param_value) }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetKernelSubGroupInfoKHR`.
    #[inline]
    unsafe fn clGetKernelSubGroupInfoKHR(
        &self,
        next: &cl_icd_dispatch,
        in_kernel: raw::cl_kernel,
        in_device: raw::cl_device_id,
        param_name: raw::cl_kernel_sub_group_info,
        input_value_size: usize,
        input_value: *const std::ffi::c_void,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetKernelSubGroupInfoKHR {
            Some(function) => {
                unsafe {
                    function(
                        in_kernel,
                        in_device,
                        param_name,
                        input_value_size,
                        input_value,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCloneKernel`.
    #[inline]
    unsafe fn clCloneKernel(
        &self,
        next: &cl_icd_dispatch,
        source_kernel: raw::cl_kernel,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_kernel {
        match next.clCloneKernel {
            Some(function) => unsafe { function(source_kernel, errcode_ret) }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateProgramWithIL`.
    #[inline]
    unsafe fn clCreateProgramWithIL(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        il: *const std::ffi::c_void,
        length: usize,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_program {
        match next.clCreateProgramWithIL {
            Some(function) => unsafe { function(context, il, length, errcode_ret) }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clEnqueueSVMMigrateMem`.
    #[inline]
    unsafe fn clEnqueueSVMMigrateMem(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        num_svm_pointers: raw::cl_uint,
        svm_pointers: *mut *const std::ffi::c_void,
        sizes: *const usize,
        flags: raw::cl_mem_migration_flags,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> raw::cl_int {
        match next.clEnqueueSVMMigrateMem {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_svm_pointers,
                        svm_pointers,
                        sizes,
                        flags,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetDeviceAndHostTimer`.
    #[inline]
    unsafe fn clGetDeviceAndHostTimer(
        &self,
        next: &cl_icd_dispatch,
        device: raw::cl_device_id,
        device_timestamp: *mut raw::cl_ulong,
        host_timestamp: *mut raw::cl_ulong,
    ) -> raw::cl_int {
        match next.clGetDeviceAndHostTimer {
            Some(function) => {
                unsafe { function(device, device_timestamp, host_timestamp) }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetHostTimer`.
    #[inline]
    unsafe fn clGetHostTimer(
        &self,
        next: &cl_icd_dispatch,
        device: raw::cl_device_id,
        host_timestamp: *mut raw::cl_ulong,
    ) -> raw::cl_int {
        match next.clGetHostTimer {
            Some(function) => unsafe { function(device, host_timestamp) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetKernelSubGroupInfo`.
    #[inline]
    unsafe fn clGetKernelSubGroupInfo(
        &self,
        next: &cl_icd_dispatch,
        kernel: raw::cl_kernel,
        device: raw::cl_device_id,
        param_name: raw::cl_kernel_sub_group_info,
        input_value_size: usize,
        input_value: *const std::ffi::c_void,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> raw::cl_int {
        match next.clGetKernelSubGroupInfo {
            Some(function) => {
                unsafe {
                    function(
                        kernel,
                        device,
                        param_name,
                        input_value_size,
                        input_value,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clSetDefaultDeviceCommandQueue`.
    #[inline]
    unsafe fn clSetDefaultDeviceCommandQueue(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        device: raw::cl_device_id,
        command_queue: raw::cl_command_queue,
    ) -> raw::cl_int {
        match next.clSetDefaultDeviceCommandQueue {
            Some(function) => unsafe { function(context, device, command_queue) }
            None => ABSENT,
        }
    }

    /// Stands in for `clSetProgramReleaseCallback`.
    #[inline]
    unsafe fn clSetProgramReleaseCallback(
        &self,
        next: &cl_icd_dispatch,
        program: raw::cl_program,
        pfn_notify: Option<
            unsafe extern "system" fn(
                program: raw::cl_program,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
    ) -> raw::cl_int {
        match next.clSetProgramReleaseCallback {
            Some(function) => unsafe { function(program, pfn_notify, user_data) }
            None => ABSENT,
        }
    }

    /// Stands in for `clSetProgramSpecializationConstant`.
    #[inline]
    unsafe fn clSetProgramSpecializationConstant(
        &self,
        next: &cl_icd_dispatch,
        program: raw::cl_program,
        spec_id: raw::cl_uint,
        spec_size: usize,
        spec_value: *const std::ffi::c_void,
    ) -> raw::cl_int {
        match next.clSetProgramSpecializationConstant {
            Some(function) => {
                unsafe { function(program, spec_id, spec_size, spec_value) }
            }
            None => ABSENT,
        }
    }

    /// Stands in for `clCreateBufferWithProperties`.
    #[inline]
    unsafe fn clCreateBufferWithProperties(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        properties: *const raw::cl_mem_properties,
        flags: raw::cl_mem_flags,
        size: usize,
        host_ptr: *mut std::ffi::c_void,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateBufferWithProperties {
            Some(function) => {
                unsafe {
                    function(context, properties, flags, size, host_ptr, errcode_ret)
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clCreateImageWithProperties`.
    #[inline]
    unsafe fn clCreateImageWithProperties(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        properties: *const raw::cl_mem_properties,
        flags: raw::cl_mem_flags,
        image_format: *const raw::cl_image_format,
        image_desc: *const raw::cl_image_desc,
        host_ptr: *mut std::ffi::c_void,
        errcode_ret: *mut raw::cl_int,
    ) -> raw::cl_mem {
        match next.clCreateImageWithProperties {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        properties,
                        flags,
                        image_format,
                        image_desc,
                        host_ptr,
                        errcode_ret,
                    )
                }
            }
            None => {
                unsafe {
                    report(errcode_ret, ABSENT);
                    std::mem::zeroed()
                }
            }
        }
    }

    /// Stands in for `clSetContextDestructorCallback`.
    #[inline]
    unsafe fn clSetContextDestructorCallback(
        &self,
        next: &cl_icd_dispatch,
        context: raw::cl_context,
        pfn_notify: Option<
            unsafe extern "system" fn(
                context: raw::cl_context,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
    ) -> raw::cl_int {
        match next.clSetContextDestructorCallback {
            Some(function) => unsafe { function(context, pfn_notify, user_data) }
            None => ABSENT,
        }
    }

    /// Stands in for `clGetKernelSuggestedLocalWorkSize`.
    #[inline]
    unsafe fn clGetKernelSuggestedLocalWorkSize(
        &self,
        next: &cl_icd_dispatch,
        command_queue: raw::cl_command_queue,
        kernel: raw::cl_kernel,
        work_dim: raw::cl_uint,
        global_work_offset: *const usize,
        global_work_size: *const usize,
        suggested_local_work_size: *mut usize,
    ) -> raw::cl_int {
        match next.clGetKernelSuggestedLocalWorkSize {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        kernel,
                        work_dim,
                        global_work_offset,
                        global_work_size,
                        suggested_local_work_size,
                    )
                }
            }
            None => ABSENT,
        }
    }
}
pub(super) fn table(next: &cl_icd_dispatch) -> cl_icd_dispatch {
    cl_icd_dispatch {
        clGetPlatformIDs: Some(clGetPlatformIDs),
        clGetPlatformInfo: Some(clGetPlatformInfo),
        clGetDeviceIDs: Some(clGetDeviceIDs),
        clGetDeviceInfo: Some(clGetDeviceInfo),
        clCreateContext: Some(clCreateContext),
        clCreateContextFromType: Some(clCreateContextFromType),
        clRetainContext: Some(clRetainContext),
        clReleaseContext: Some(clReleaseContext),
        clGetContextInfo: Some(clGetContextInfo),
        clCreateCommandQueue: Some(clCreateCommandQueue),
        clRetainCommandQueue: Some(clRetainCommandQueue),
        clReleaseCommandQueue: Some(clReleaseCommandQueue),
        clGetCommandQueueInfo: Some(clGetCommandQueueInfo),
        clSetCommandQueueProperty: Some(clSetCommandQueueProperty),
        clCreateBuffer: Some(clCreateBuffer),
        clCreateImage2D: Some(clCreateImage2D),
        clCreateImage3D: Some(clCreateImage3D),
        clRetainMemObject: Some(clRetainMemObject),
        clReleaseMemObject: Some(clReleaseMemObject),
        clGetSupportedImageFormats: Some(clGetSupportedImageFormats),
        clGetMemObjectInfo: Some(clGetMemObjectInfo),
        clGetImageInfo: Some(clGetImageInfo),
        clCreateSampler: Some(clCreateSampler),
        clRetainSampler: Some(clRetainSampler),
        clReleaseSampler: Some(clReleaseSampler),
        clGetSamplerInfo: Some(clGetSamplerInfo),
        clCreateProgramWithSource: Some(clCreateProgramWithSource),
        clCreateProgramWithBinary: Some(clCreateProgramWithBinary),
        clRetainProgram: Some(clRetainProgram),
        clReleaseProgram: Some(clReleaseProgram),
        clBuildProgram: Some(clBuildProgram),
        clUnloadCompiler: Some(clUnloadCompiler),
        clGetProgramInfo: Some(clGetProgramInfo),
        clGetProgramBuildInfo: Some(clGetProgramBuildInfo),
        clCreateKernel: Some(clCreateKernel),
        clCreateKernelsInProgram: Some(clCreateKernelsInProgram),
        clRetainKernel: Some(clRetainKernel),
        clReleaseKernel: Some(clReleaseKernel),
        clSetKernelArg: Some(clSetKernelArg),
        clGetKernelInfo: Some(clGetKernelInfo),
        clGetKernelWorkGroupInfo: Some(clGetKernelWorkGroupInfo),
        clWaitForEvents: Some(clWaitForEvents),
        clGetEventInfo: Some(clGetEventInfo),
        clRetainEvent: Some(clRetainEvent),
        clReleaseEvent: Some(clReleaseEvent),
        clGetEventProfilingInfo: Some(clGetEventProfilingInfo),
        clFlush: Some(clFlush),
        clFinish: Some(clFinish),
        clEnqueueReadBuffer: Some(clEnqueueReadBuffer),
        clEnqueueWriteBuffer: Some(clEnqueueWriteBuffer),
        clEnqueueCopyBuffer: Some(clEnqueueCopyBuffer),
        clEnqueueReadImage: Some(clEnqueueReadImage),
        clEnqueueWriteImage: Some(clEnqueueWriteImage),
        clEnqueueCopyImage: Some(clEnqueueCopyImage),
        clEnqueueCopyImageToBuffer: Some(clEnqueueCopyImageToBuffer),
        clEnqueueCopyBufferToImage: Some(clEnqueueCopyBufferToImage),
        clEnqueueMapBuffer: Some(clEnqueueMapBuffer),
        clEnqueueMapImage: Some(clEnqueueMapImage),
        clEnqueueUnmapMemObject: Some(clEnqueueUnmapMemObject),
        clEnqueueNDRangeKernel: Some(clEnqueueNDRangeKernel),
        clEnqueueTask: Some(clEnqueueTask),
        clEnqueueNativeKernel: Some(clEnqueueNativeKernel),
        clEnqueueMarker: Some(clEnqueueMarker),
        clEnqueueWaitForEvents: Some(clEnqueueWaitForEvents),
        clEnqueueBarrier: Some(clEnqueueBarrier),
        clGetExtensionFunctionAddress: Some(clGetExtensionFunctionAddress),
        clCreateFromGLBuffer: Some(clCreateFromGLBuffer),
        clCreateFromGLTexture2D: Some(clCreateFromGLTexture2D),
        clCreateFromGLTexture3D: Some(clCreateFromGLTexture3D),
        clCreateFromGLRenderbuffer: Some(clCreateFromGLRenderbuffer),
        clGetGLObjectInfo: Some(clGetGLObjectInfo),
        clGetGLTextureInfo: Some(clGetGLTextureInfo),
        clEnqueueAcquireGLObjects: Some(clEnqueueAcquireGLObjects),
        clEnqueueReleaseGLObjects: Some(clEnqueueReleaseGLObjects),
        clGetGLContextInfoKHR: Some(clGetGLContextInfoKHR),
        clGetDeviceIDsFromD3D10KHR: Some(clGetDeviceIDsFromD3D10KHR),
        clCreateFromD3D10BufferKHR: Some(clCreateFromD3D10BufferKHR),
        clCreateFromD3D10Texture2DKHR: Some(clCreateFromD3D10Texture2DKHR),
        clCreateFromD3D10Texture3DKHR: Some(clCreateFromD3D10Texture3DKHR),
        clEnqueueAcquireD3D10ObjectsKHR: Some(clEnqueueAcquireD3D10ObjectsKHR),
        clEnqueueReleaseD3D10ObjectsKHR: Some(clEnqueueReleaseD3D10ObjectsKHR),
        clSetEventCallback: Some(clSetEventCallback),
        clCreateSubBuffer: Some(clCreateSubBuffer),
        clSetMemObjectDestructorCallback: Some(clSetMemObjectDestructorCallback),
        clCreateUserEvent: Some(clCreateUserEvent),
        clSetUserEventStatus: Some(clSetUserEventStatus),
        clEnqueueReadBufferRect: Some(clEnqueueReadBufferRect),
        clEnqueueWriteBufferRect: Some(clEnqueueWriteBufferRect),
        clEnqueueCopyBufferRect: Some(clEnqueueCopyBufferRect),
        clCreateSubDevicesEXT: Some(clCreateSubDevicesEXT),
        clRetainDeviceEXT: Some(clRetainDeviceEXT),
        clReleaseDeviceEXT: Some(clReleaseDeviceEXT),
        clCreateEventFromGLsyncKHR: Some(clCreateEventFromGLsyncKHR),
        clCreateSubDevices: Some(clCreateSubDevices),
        clRetainDevice: Some(clRetainDevice),
        clReleaseDevice: Some(clReleaseDevice),
        clCreateImage: Some(clCreateImage),
        clCreateProgramWithBuiltInKernels: Some(clCreateProgramWithBuiltInKernels),
        clCompileProgram: Some(clCompileProgram),
        clLinkProgram: Some(clLinkProgram),
        clUnloadPlatformCompiler: Some(clUnloadPlatformCompiler),
        clGetKernelArgInfo: Some(clGetKernelArgInfo),
        clEnqueueFillBuffer: Some(clEnqueueFillBuffer),
        clEnqueueFillImage: Some(clEnqueueFillImage),
        clEnqueueMigrateMemObjects: Some(clEnqueueMigrateMemObjects),
        clEnqueueMarkerWithWaitList: Some(clEnqueueMarkerWithWaitList),
        clEnqueueBarrierWithWaitList: Some(clEnqueueBarrierWithWaitList),
        clGetExtensionFunctionAddressForPlatform: Some(
            clGetExtensionFunctionAddressForPlatform,
        ),
        clCreateFromGLTexture: Some(clCreateFromGLTexture),
        clGetDeviceIDsFromD3D11KHR: Some(clGetDeviceIDsFromD3D11KHR),
        clCreateFromD3D11BufferKHR: Some(clCreateFromD3D11BufferKHR),
        clCreateFromD3D11Texture2DKHR: Some(clCreateFromD3D11Texture2DKHR),
        clCreateFromD3D11Texture3DKHR: Some(clCreateFromD3D11Texture3DKHR),
        clCreateFromDX9MediaSurfaceKHR: Some(clCreateFromDX9MediaSurfaceKHR),
        clEnqueueAcquireD3D11ObjectsKHR: Some(clEnqueueAcquireD3D11ObjectsKHR),
        clEnqueueReleaseD3D11ObjectsKHR: Some(clEnqueueReleaseD3D11ObjectsKHR),
        clGetDeviceIDsFromDX9MediaAdapterKHR: Some(clGetDeviceIDsFromDX9MediaAdapterKHR),
        clEnqueueAcquireDX9MediaSurfacesKHR: Some(clEnqueueAcquireDX9MediaSurfacesKHR),
        clEnqueueReleaseDX9MediaSurfacesKHR: Some(clEnqueueReleaseDX9MediaSurfacesKHR),
        clCreateFromEGLImageKHR: Some(clCreateFromEGLImageKHR),
        clEnqueueAcquireEGLObjectsKHR: Some(clEnqueueAcquireEGLObjectsKHR),
        clEnqueueReleaseEGLObjectsKHR: Some(clEnqueueReleaseEGLObjectsKHR),
        clCreateEventFromEGLSyncKHR: Some(clCreateEventFromEGLSyncKHR),
        clCreateCommandQueueWithProperties: Some(clCreateCommandQueueWithProperties),
        clCreatePipe: Some(clCreatePipe),
        clGetPipeInfo: Some(clGetPipeInfo),
        clSVMAlloc: Some(clSVMAlloc),
        clSVMFree: Some(clSVMFree),
        clEnqueueSVMFree: Some(clEnqueueSVMFree),
        clEnqueueSVMMemcpy: Some(clEnqueueSVMMemcpy),
        clEnqueueSVMMemFill: Some(clEnqueueSVMMemFill),
        clEnqueueSVMMap: Some(clEnqueueSVMMap),
        clEnqueueSVMUnmap: Some(clEnqueueSVMUnmap),
        clCreateSamplerWithProperties: Some(clCreateSamplerWithProperties),
        clSetKernelArgSVMPointer: Some(clSetKernelArgSVMPointer),
        clSetKernelExecInfo: Some(clSetKernelExecInfo),
        clGetKernelSubGroupInfoKHR: Some(clGetKernelSubGroupInfoKHR),
        clCloneKernel: Some(clCloneKernel),
        clCreateProgramWithIL: Some(clCreateProgramWithIL),
        clEnqueueSVMMigrateMem: Some(clEnqueueSVMMigrateMem),
        clGetDeviceAndHostTimer: Some(clGetDeviceAndHostTimer),
        clGetHostTimer: Some(clGetHostTimer),
        clGetKernelSubGroupInfo: Some(clGetKernelSubGroupInfo),
        clSetDefaultDeviceCommandQueue: Some(clSetDefaultDeviceCommandQueue),
        clSetProgramReleaseCallback: Some(clSetProgramReleaseCallback),
        clSetProgramSpecializationConstant: Some(clSetProgramSpecializationConstant),
        clCreateBufferWithProperties: Some(clCreateBufferWithProperties),
        clCreateImageWithProperties: Some(clCreateImageWithProperties),
        clSetContextDestructorCallback: Some(clSetContextDestructorCallback),
        clGetKernelSuggestedLocalWorkSize: Some(clGetKernelSuggestedLocalWorkSize),
    }
}
unsafe extern "system" fn clGetPlatformIDs(
    num_entries: raw::cl_uint,
    platforms: *mut raw::cl_platform_id,
    num_platforms: *mut raw::cl_uint,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("num_entries", Value::Number(num_entries as i128)),
            ("platforms", Value::Pointer(platforms.addr())),
            ("num_platforms", Value::Pointer(num_platforms.addr())),
        ];
        enter(
            "clGetPlatformIDs",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer.clGetPlatformIDs(next, num_entries, platforms, num_platforms),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetPlatformInfo(
    platform: raw::cl_platform_id,
    param_name: raw::cl_platform_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("platform", Value::Object(Object::new("cl_platform_id", platform))),
            ("param_name", Value::named(crate::PlatformInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetPlatformInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetPlatformInfo(
                            next,
                            platform,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetDeviceIDs(
    platform: raw::cl_platform_id,
    device_type: raw::cl_device_type,
    num_entries: raw::cl_uint,
    devices: *mut raw::cl_device_id,
    num_devices: *mut raw::cl_uint,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("platform", Value::Object(Object::new("cl_platform_id", platform))),
            ("device_type", Value::named(crate::DeviceType(device_type as _))),
            ("num_entries", Value::Number(num_entries as i128)),
            ("devices", Value::Pointer(devices.addr())),
            ("num_devices", Value::Pointer(num_devices.addr())),
        ];
        enter(
            "clGetDeviceIDs",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetDeviceIDs(
                            next,
                            platform,
                            device_type,
                            num_entries,
                            devices,
                            num_devices,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetDeviceInfo(
    device: raw::cl_device_id,
    param_name: raw::cl_device_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("device", Value::Object(Object::new("cl_device_id", device))),
            ("param_name", Value::named(crate::DeviceInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetDeviceInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetDeviceInfo(
                            next,
                            device,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clCreateContext(
    properties: *const raw::cl_context_properties,
    num_devices: raw::cl_uint,
    devices: *const raw::cl_device_id,
    pfn_notify: Option<
        unsafe extern "system" fn(
            errinfo: *const std::ffi::c_char,
            private_info: *const std::ffi::c_void,
            cb: usize,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_context {
    unsafe {
        let arguments = [
            ("properties", Value::properties(properties, cl_context_properties)),
            ("num_devices", Value::Number(num_devices as i128)),
            ("devices", Value::Pointer(devices.addr())),
            ("pfn_notify", Value::Pointer(pfn_notify.map_or(0, |it| it as usize))),
            ("user_data", Value::Pointer(user_data.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateContext",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateContext(
                            next,
                            properties,
                            num_devices,
                            devices,
                            pfn_notify,
                            user_data,
                            &mut code,
                        );
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_context", result))),
                        )
                        .created("cl_context", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateContextFromType(
    properties: *const raw::cl_context_properties,
    device_type: raw::cl_device_type,
    pfn_notify: Option<
        unsafe extern "system" fn(
            errinfo: *const std::ffi::c_char,
            private_info: *const std::ffi::c_void,
            cb: usize,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_context {
    unsafe {
        let arguments = [
            ("properties", Value::properties(properties, cl_context_properties)),
            ("device_type", Value::named(crate::DeviceType(device_type as _))),
            ("pfn_notify", Value::Pointer(pfn_notify.map_or(0, |it| it as usize))),
            ("user_data", Value::Pointer(user_data.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateContextFromType",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateContextFromType(
                            next,
                            properties,
                            device_type,
                            pfn_notify,
                            user_data,
                            &mut code,
                        );
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_context", result))),
                        )
                        .created("cl_context", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clRetainContext(context: raw::cl_context) -> raw::cl_int {
    unsafe {
        let arguments = [("context", Value::Object(Object::new("cl_context", context)))];
        enter(
            "clRetainContext",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clRetainContext(next, context), None)
                    .changed(Change::Retained, "cl_context", context)
            },
        )
    }
}
unsafe extern "system" fn clReleaseContext(context: raw::cl_context) -> raw::cl_int {
    unsafe {
        let arguments = [("context", Value::Object(Object::new("cl_context", context)))];
        enter(
            "clReleaseContext",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clReleaseContext(next, context), None)
                    .changed(Change::Released, "cl_context", context)
            },
        )
    }
}
unsafe extern "system" fn clGetContextInfo(
    context: raw::cl_context,
    param_name: raw::cl_context_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("param_name", Value::named(crate::ContextInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetContextInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetContextInfo(
                            next,
                            context,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clCreateCommandQueue(
    context: raw::cl_context,
    device: raw::cl_device_id,
    properties: raw::cl_command_queue_properties,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_command_queue {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("device", Value::Object(Object::new("cl_device_id", device))),
            ("properties", Value::named(crate::CommandQueueProperties(properties as _))),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateCommandQueue",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateCommandQueue(
                            next,
                            context,
                            device,
                            properties,
                            &mut code,
                        );
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_command_queue", result))),
                        )
                        .created("cl_command_queue", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clRetainCommandQueue(
    command_queue: raw::cl_command_queue,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
        ];
        enter(
            "clRetainCommandQueue",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clRetainCommandQueue(next, command_queue), None)
                    .changed(Change::Retained, "cl_command_queue", command_queue)
            },
        )
    }
}
unsafe extern "system" fn clReleaseCommandQueue(
    command_queue: raw::cl_command_queue,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
        ];
        enter(
            "clReleaseCommandQueue",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clReleaseCommandQueue(next, command_queue), None)
                    .changed(Change::Released, "cl_command_queue", command_queue)
            },
        )
    }
}
unsafe extern "system" fn clGetCommandQueueInfo(
    command_queue: raw::cl_command_queue,
    param_name: raw::cl_command_queue_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("param_name", Value::named(crate::CommandQueueInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetCommandQueueInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetCommandQueueInfo(
                            next,
                            command_queue,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clSetCommandQueueProperty(
    command_queue: raw::cl_command_queue,
    properties: raw::cl_command_queue_properties,
    enable: raw::cl_bool,
    old_properties: *mut raw::cl_command_queue_properties,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("properties", Value::named(crate::CommandQueueProperties(properties as _))),
            ("enable", Value::Bool(enable != 0)),
            ("old_properties", Value::Pointer(old_properties.addr())),
        ];
        enter(
            "clSetCommandQueueProperty",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clSetCommandQueueProperty(
                            next,
                            command_queue,
                            properties,
                            enable,
                            old_properties,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clCreateBuffer(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    size: usize,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("size", Value::Number(size as i128)),
            ("host_ptr", Value::Pointer(host_ptr.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateBuffer",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateBuffer(next, context, flags, size, host_ptr, &mut code);
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateImage2D(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    image_format: *const raw::cl_image_format,
    image_width: usize,
    image_height: usize,
    image_row_pitch: usize,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("image_format", Value::Pointer(image_format.addr())),
            ("image_width", Value::Number(image_width as i128)),
            ("image_height", Value::Number(image_height as i128)),
            ("image_row_pitch", Value::Number(image_row_pitch as i128)),
            ("host_ptr", Value::Pointer(host_ptr.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateImage2D",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateImage2D(
                            next,
                            context,
                            flags,
                            image_format,
                            image_width,
                            image_height,
                            image_row_pitch,
                            host_ptr,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateImage3D(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    image_format: *const raw::cl_image_format,
    image_width: usize,
    image_height: usize,
    image_depth: usize,
    image_row_pitch: usize,
    image_slice_pitch: usize,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("image_format", Value::Pointer(image_format.addr())),
            ("image_width", Value::Number(image_width as i128)),
            ("image_height", Value::Number(image_height as i128)),
            ("image_depth", Value::Number(image_depth as i128)),
            ("image_row_pitch", Value::Number(image_row_pitch as i128)),
            ("image_slice_pitch", Value::Number(image_slice_pitch as i128)),
            ("host_ptr", Value::Pointer(host_ptr.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateImage3D",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateImage3D(
                            next,
                            context,
                            flags,
                            image_format,
                            image_width,
                            image_height,
                            image_depth,
                            image_row_pitch,
                            image_slice_pitch,
                            host_ptr,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clRetainMemObject(memobj: raw::cl_mem) -> raw::cl_int {
    unsafe {
        let arguments = [("memobj", Value::Object(Object::new("cl_mem", memobj)))];
        enter(
            "clRetainMemObject",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clRetainMemObject(next, memobj), None)
                    .changed(Change::Retained, "cl_mem", memobj)
            },
        )
    }
}
unsafe extern "system" fn clReleaseMemObject(memobj: raw::cl_mem) -> raw::cl_int {
    unsafe {
        let arguments = [("memobj", Value::Object(Object::new("cl_mem", memobj)))];
        enter(
            "clReleaseMemObject",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clReleaseMemObject(next, memobj), None)
                    .changed(Change::Released, "cl_mem", memobj)
            },
        )
    }
}
unsafe extern "system" fn clGetSupportedImageFormats(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    image_type: raw::cl_mem_object_type,
    num_entries: raw::cl_uint,
    image_formats: *mut raw::cl_image_format,
    num_image_formats: *mut raw::cl_uint,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("image_type", Value::named(crate::MemObjectType(image_type as _))),
            ("num_entries", Value::Number(num_entries as i128)),
            ("image_formats", Value::Pointer(image_formats.addr())),
            ("num_image_formats", Value::Pointer(num_image_formats.addr())),
        ];
        enter(
            "clGetSupportedImageFormats",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetSupportedImageFormats(
                            next,
                            context,
                            flags,
                            image_type,
                            num_entries,
                            image_formats,
                            num_image_formats,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetMemObjectInfo(
    memobj: raw::cl_mem,
    param_name: raw::cl_mem_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("memobj", Value::Object(Object::new("cl_mem", memobj))),
            ("param_name", Value::named(crate::MemInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetMemObjectInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetMemObjectInfo(
                            next,
                            memobj,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetImageInfo(
    image: raw::cl_mem,
    param_name: raw::cl_image_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("image", Value::Object(Object::new("cl_mem", image))),
            ("param_name", Value::named(crate::ImageInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetImageInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetImageInfo(
                            next,
                            image,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clCreateSampler(
    context: raw::cl_context,
    normalized_coords: raw::cl_bool,
    addressing_mode: raw::cl_addressing_mode,
    filter_mode: raw::cl_filter_mode,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_sampler {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("normalized_coords", Value::Bool(normalized_coords != 0)),
            (
                "addressing_mode",
                Value::named(crate::AddressingMode(addressing_mode as _)),
            ),
            ("filter_mode", Value::named(crate::FilterMode(filter_mode as _))),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateSampler",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateSampler(
                            next,
                            context,
                            normalized_coords,
                            addressing_mode,
                            filter_mode,
                            &mut code,
                        );
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_sampler", result))),
                        )
                        .created("cl_sampler", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clRetainSampler(sampler: raw::cl_sampler) -> raw::cl_int {
    unsafe {
        let arguments = [("sampler", Value::Object(Object::new("cl_sampler", sampler)))];
        enter(
            "clRetainSampler",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clRetainSampler(next, sampler), None)
                    .changed(Change::Retained, "cl_sampler", sampler)
            },
        )
    }
}
unsafe extern "system" fn clReleaseSampler(sampler: raw::cl_sampler) -> raw::cl_int {
    unsafe {
        let arguments = [("sampler", Value::Object(Object::new("cl_sampler", sampler)))];
        enter(
            "clReleaseSampler",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clReleaseSampler(next, sampler), None)
                    .changed(Change::Released, "cl_sampler", sampler)
            },
        )
    }
}
unsafe extern "system" fn clGetSamplerInfo(
    sampler: raw::cl_sampler,
    param_name: raw::cl_sampler_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("sampler", Value::Object(Object::new("cl_sampler", sampler))),
            ("param_name", Value::named(crate::SamplerInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetSamplerInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetSamplerInfo(
                            next,
                            sampler,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clCreateProgramWithSource(
    context: raw::cl_context,
    count: raw::cl_uint,
    strings: *mut *const std::ffi::c_char,
    lengths: *const usize,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_program {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("count", Value::Number(count as i128)),
            ("strings", Value::Pointer(strings.addr())),
            ("lengths", Value::Pointer(lengths.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateProgramWithSource",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateProgramWithSource(
                            next,
                            context,
                            count,
                            strings,
                            lengths,
                            &mut code,
                        );
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_program", result))),
                        )
                        .created("cl_program", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateProgramWithBinary(
    context: raw::cl_context,
    num_devices: raw::cl_uint,
    device_list: *const raw::cl_device_id,
    lengths: *const usize,
    binaries: *mut *const u8,
    binary_status: *mut raw::cl_int,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_program {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("num_devices", Value::Number(num_devices as i128)),
            ("device_list", Value::Pointer(device_list.addr())),
            ("lengths", Value::Pointer(lengths.addr())),
            ("binaries", Value::Pointer(binaries.addr())),
            ("binary_status", Value::Pointer(binary_status.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateProgramWithBinary",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateProgramWithBinary(
                            next,
                            context,
                            num_devices,
                            device_list,
                            lengths,
                            binaries,
                            binary_status,
                            &mut code,
                        );
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_program", result))),
                        )
                        .created("cl_program", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clRetainProgram(program: raw::cl_program) -> raw::cl_int {
    unsafe {
        let arguments = [("program", Value::Object(Object::new("cl_program", program)))];
        enter(
            "clRetainProgram",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clRetainProgram(next, program), None)
                    .changed(Change::Retained, "cl_program", program)
            },
        )
    }
}
unsafe extern "system" fn clReleaseProgram(program: raw::cl_program) -> raw::cl_int {
    unsafe {
        let arguments = [("program", Value::Object(Object::new("cl_program", program)))];
        enter(
            "clReleaseProgram",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clReleaseProgram(next, program), None)
                    .changed(Change::Released, "cl_program", program)
            },
        )
    }
}
unsafe extern "system" fn clBuildProgram(
    program: raw::cl_program,
    num_devices: raw::cl_uint,
    device_list: *const raw::cl_device_id,
    options: *const std::ffi::c_char,
    pfn_notify: Option<
        unsafe extern "system" fn(
            program: raw::cl_program,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("program", Value::Object(Object::new("cl_program", program))),
            ("num_devices", Value::Number(num_devices as i128)),
            ("device_list", Value::Pointer(device_list.addr())),
            ("options", Value::text(options)),
            ("pfn_notify", Value::Pointer(pfn_notify.map_or(0, |it| it as usize))),
            ("user_data", Value::Pointer(user_data.addr())),
        ];
        enter(
            "clBuildProgram",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clBuildProgram(
                            next,
                            program,
                            num_devices,
                            device_list,
                            options,
                            pfn_notify,
                            user_data,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clUnloadCompiler() -> raw::cl_int {
    unsafe {
        let arguments = [];
        enter(
            "clUnloadCompiler",
            &arguments,
            &mut |layer, next| { Done::new(layer.clUnloadCompiler(next), None) },
        )
    }
}
unsafe extern "system" fn clGetProgramInfo(
    program: raw::cl_program,
    param_name: raw::cl_program_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("program", Value::Object(Object::new("cl_program", program))),
            ("param_name", Value::named(crate::ProgramInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetProgramInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetProgramInfo(
                            next,
                            program,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetProgramBuildInfo(
    program: raw::cl_program,
    device: raw::cl_device_id,
    param_name: raw::cl_program_build_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("program", Value::Object(Object::new("cl_program", program))),
            ("device", Value::Object(Object::new("cl_device_id", device))),
            ("param_name", Value::named(crate::ProgramBuildInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetProgramBuildInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetProgramBuildInfo(
                            next,
                            program,
                            device,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clCreateKernel(
    program: raw::cl_program,
    kernel_name: *const std::ffi::c_char,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_kernel {
    unsafe {
        let arguments = [
            ("program", Value::Object(Object::new("cl_program", program))),
            ("kernel_name", Value::text(kernel_name)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateKernel",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer.clCreateKernel(next, program, kernel_name, &mut code);
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_kernel", result))),
                        )
                        .created("cl_kernel", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateKernelsInProgram(
    program: raw::cl_program,
    num_kernels: raw::cl_uint,
    kernels: *mut raw::cl_kernel,
    num_kernels_ret: *mut raw::cl_uint,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("program", Value::Object(Object::new("cl_program", program))),
            ("num_kernels", Value::Number(num_kernels as i128)),
            ("kernels", Value::Pointer(kernels.addr())),
            ("num_kernels_ret", Value::Pointer(num_kernels_ret.addr())),
        ];
        let mut count = 0;
        let num_kernels_ret = if num_kernels_ret.is_null() && !kernels.is_null() {
            &raw mut count
        } else {
            num_kernels_ret
        };
        enter(
            "clCreateKernelsInProgram",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clCreateKernelsInProgram(
                                next,
                                program,
                                num_kernels,
                                kernels,
                                num_kernels_ret,
                            ),
                        None,
                    )
                    .wrote("cl_kernel", kernels, num_kernels, num_kernels_ret)
            },
        )
    }
}
unsafe extern "system" fn clRetainKernel(kernel: raw::cl_kernel) -> raw::cl_int {
    unsafe {
        let arguments = [("kernel", Value::Object(Object::new("cl_kernel", kernel)))];
        enter(
            "clRetainKernel",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clRetainKernel(next, kernel), None)
                    .changed(Change::Retained, "cl_kernel", kernel)
            },
        )
    }
}
unsafe extern "system" fn clReleaseKernel(kernel: raw::cl_kernel) -> raw::cl_int {
    unsafe {
        let arguments = [("kernel", Value::Object(Object::new("cl_kernel", kernel)))];
        enter(
            "clReleaseKernel",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clReleaseKernel(next, kernel), None)
                    .changed(Change::Released, "cl_kernel", kernel)
            },
        )
    }
}
unsafe extern "system" fn clSetKernelArg(
    kernel: raw::cl_kernel,
    arg_index: raw::cl_uint,
    arg_size: usize,
    arg_value: *const std::ffi::c_void,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("kernel", Value::Object(Object::new("cl_kernel", kernel))),
            ("arg_index", Value::Number(arg_index as i128)),
            ("arg_size", Value::Number(arg_size as i128)),
            ("arg_value", Value::Pointer(arg_value.addr())),
        ];
        enter(
            "clSetKernelArg",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer.clSetKernelArg(next, kernel, arg_index, arg_size, arg_value),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetKernelInfo(
    kernel: raw::cl_kernel,
    param_name: raw::cl_kernel_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("kernel", Value::Object(Object::new("cl_kernel", kernel))),
            ("param_name", Value::named(crate::KernelInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetKernelInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetKernelInfo(
                            next,
                            kernel,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetKernelWorkGroupInfo(
    kernel: raw::cl_kernel,
    device: raw::cl_device_id,
    param_name: raw::cl_kernel_work_group_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("kernel", Value::Object(Object::new("cl_kernel", kernel))),
            ("device", Value::Object(Object::new("cl_device_id", device))),
            ("param_name", Value::named(crate::KernelWorkGroupInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetKernelWorkGroupInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetKernelWorkGroupInfo(
                            next,
                            kernel,
                            device,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clWaitForEvents(
    num_events: raw::cl_uint,
    event_list: *const raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("num_events", Value::Number(num_events as i128)),
            ("event_list", Value::Pointer(event_list.addr())),
        ];
        enter(
            "clWaitForEvents",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clWaitForEvents(next, num_events, event_list), None)
            },
        )
    }
}
unsafe extern "system" fn clGetEventInfo(
    event: raw::cl_event,
    param_name: raw::cl_event_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("event", Value::Object(Object::new("cl_event", event))),
            ("param_name", Value::named(crate::EventInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetEventInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetEventInfo(
                            next,
                            event,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clRetainEvent(event: raw::cl_event) -> raw::cl_int {
    unsafe {
        let arguments = [("event", Value::Object(Object::new("cl_event", event)))];
        enter(
            "clRetainEvent",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clRetainEvent(next, event), None)
                    .changed(Change::Retained, "cl_event", event)
            },
        )
    }
}
unsafe extern "system" fn clReleaseEvent(event: raw::cl_event) -> raw::cl_int {
    unsafe {
        let arguments = [("event", Value::Object(Object::new("cl_event", event)))];
        enter(
            "clReleaseEvent",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clReleaseEvent(next, event), None)
                    .changed(Change::Released, "cl_event", event)
            },
        )
    }
}
unsafe extern "system" fn clGetEventProfilingInfo(
    event: raw::cl_event,
    param_name: raw::cl_profiling_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("event", Value::Object(Object::new("cl_event", event))),
            ("param_name", Value::named(crate::ProfilingInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetEventProfilingInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetEventProfilingInfo(
                            next,
                            event,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clFlush(command_queue: raw::cl_command_queue) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
        ];
        enter(
            "clFlush",
            &arguments,
            &mut |layer, next| { Done::new(layer.clFlush(next, command_queue), None) },
        )
    }
}
unsafe extern "system" fn clFinish(command_queue: raw::cl_command_queue) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
        ];
        enter(
            "clFinish",
            &arguments,
            &mut |layer, next| { Done::new(layer.clFinish(next, command_queue), None) },
        )
    }
}
unsafe extern "system" fn clEnqueueReadBuffer(
    command_queue: raw::cl_command_queue,
    buffer: raw::cl_mem,
    blocking_read: raw::cl_bool,
    offset: usize,
    size: usize,
    ptr: *mut std::ffi::c_void,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("buffer", Value::Object(Object::new("cl_mem", buffer))),
            ("blocking_read", Value::Bool(blocking_read != 0)),
            ("offset", Value::Number(offset as i128)),
            ("size", Value::Number(size as i128)),
            ("ptr", Value::Pointer(ptr.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueReadBuffer",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueReadBuffer(
                                next,
                                command_queue,
                                buffer,
                                blocking_read,
                                offset,
                                size,
                                ptr,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueWriteBuffer(
    command_queue: raw::cl_command_queue,
    buffer: raw::cl_mem,
    blocking_write: raw::cl_bool,
    offset: usize,
    size: usize,
    ptr: *const std::ffi::c_void,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("buffer", Value::Object(Object::new("cl_mem", buffer))),
            ("blocking_write", Value::Bool(blocking_write != 0)),
            ("offset", Value::Number(offset as i128)),
            ("size", Value::Number(size as i128)),
            ("ptr", Value::Pointer(ptr.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueWriteBuffer",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueWriteBuffer(
                                next,
                                command_queue,
                                buffer,
                                blocking_write,
                                offset,
                                size,
                                ptr,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueCopyBuffer(
    command_queue: raw::cl_command_queue,
    src_buffer: raw::cl_mem,
    dst_buffer: raw::cl_mem,
    src_offset: usize,
    dst_offset: usize,
    size: usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("src_buffer", Value::Object(Object::new("cl_mem", src_buffer))),
            ("dst_buffer", Value::Object(Object::new("cl_mem", dst_buffer))),
            ("src_offset", Value::Number(src_offset as i128)),
            ("dst_offset", Value::Number(dst_offset as i128)),
            ("size", Value::Number(size as i128)),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueCopyBuffer",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueCopyBuffer(
                                next,
                                command_queue,
                                src_buffer,
                                dst_buffer,
                                src_offset,
                                dst_offset,
                                size,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueReadImage(
    command_queue: raw::cl_command_queue,
    image: raw::cl_mem,
    blocking_read: raw::cl_bool,
    origin: *const usize,
    region: *const usize,
    row_pitch: usize,
    slice_pitch: usize,
    ptr: *mut std::ffi::c_void,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("image", Value::Object(Object::new("cl_mem", image))),
            ("blocking_read", Value::Bool(blocking_read != 0)),
            ("origin", Value::Pointer(origin.addr())),
            ("region", Value::Pointer(region.addr())),
            ("row_pitch", Value::Number(row_pitch as i128)),
            ("slice_pitch", Value::Number(slice_pitch as i128)),
            ("ptr", Value::Pointer(ptr.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueReadImage",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueReadImage(
                                next,
                                command_queue,
                                image,
                                blocking_read,
                                origin,
                                region,
                                row_pitch,
                                slice_pitch,
                                ptr,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueWriteImage(
    command_queue: raw::cl_command_queue,
    image: raw::cl_mem,
    blocking_write: raw::cl_bool,
    origin: *const usize,
    region: *const usize,
    input_row_pitch: usize,
    input_slice_pitch: usize,
    ptr: *const std::ffi::c_void,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("image", Value::Object(Object::new("cl_mem", image))),
            ("blocking_write", Value::Bool(blocking_write != 0)),
            ("origin", Value::Pointer(origin.addr())),
            ("region", Value::Pointer(region.addr())),
            ("input_row_pitch", Value::Number(input_row_pitch as i128)),
            ("input_slice_pitch", Value::Number(input_slice_pitch as i128)),
            ("ptr", Value::Pointer(ptr.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueWriteImage",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueWriteImage(
                                next,
                                command_queue,
                                image,
                                blocking_write,
                                origin,
                                region,
                                input_row_pitch,
                                input_slice_pitch,
                                ptr,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueCopyImage(
    command_queue: raw::cl_command_queue,
    src_image: raw::cl_mem,
    dst_image: raw::cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("src_image", Value::Object(Object::new("cl_mem", src_image))),
            ("dst_image", Value::Object(Object::new("cl_mem", dst_image))),
            ("src_origin", Value::Pointer(src_origin.addr())),
            ("dst_origin", Value::Pointer(dst_origin.addr())),
            ("region", Value::Pointer(region.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueCopyImage",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueCopyImage(
                                next,
                                command_queue,
                                src_image,
                                dst_image,
                                src_origin,
                                dst_origin,
                                region,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueCopyImageToBuffer(
    command_queue: raw::cl_command_queue,
    src_image: raw::cl_mem,
    dst_buffer: raw::cl_mem,
    src_origin: *const usize,
    region: *const usize,
    dst_offset: usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("src_image", Value::Object(Object::new("cl_mem", src_image))),
            ("dst_buffer", Value::Object(Object::new("cl_mem", dst_buffer))),
            ("src_origin", Value::Pointer(src_origin.addr())),
            ("region", Value::Pointer(region.addr())),
            ("dst_offset", Value::Number(dst_offset as i128)),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueCopyImageToBuffer",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueCopyImageToBuffer(
                                next,
                                command_queue,
                                src_image,
                                dst_buffer,
                                src_origin,
                                region,
                                dst_offset,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueCopyBufferToImage(
    command_queue: raw::cl_command_queue,
    src_buffer: raw::cl_mem,
    dst_image: raw::cl_mem,
    src_offset: usize,
    dst_origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("src_buffer", Value::Object(Object::new("cl_mem", src_buffer))),
            ("dst_image", Value::Object(Object::new("cl_mem", dst_image))),
            ("src_offset", Value::Number(src_offset as i128)),
            ("dst_origin", Value::Pointer(dst_origin.addr())),
            ("region", Value::Pointer(region.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueCopyBufferToImage",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueCopyBufferToImage(
                                next,
                                command_queue,
                                src_buffer,
                                dst_image,
                                src_offset,
                                dst_origin,
                                region,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueMapBuffer(
    command_queue: raw::cl_command_queue,
    buffer: raw::cl_mem,
    blocking_map: raw::cl_bool,
    map_flags: raw::cl_map_flags,
    offset: usize,
    size: usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
    errcode_ret: *mut raw::cl_int,
) -> *mut std::ffi::c_void {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("buffer", Value::Object(Object::new("cl_mem", buffer))),
            ("blocking_map", Value::Bool(blocking_map != 0)),
            ("map_flags", Value::named(crate::MapFlags(map_flags as _))),
            ("offset", Value::Number(offset as i128)),
            ("size", Value::Number(size as i128)),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clEnqueueMapBuffer",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clEnqueueMapBuffer(
                            next,
                            command_queue,
                            buffer,
                            blocking_map,
                            map_flags,
                            offset,
                            size,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Pointer(result.addr())))
                        .wrote("cl_event", event, 1, &1)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clEnqueueMapImage(
    command_queue: raw::cl_command_queue,
    image: raw::cl_mem,
    blocking_map: raw::cl_bool,
    map_flags: raw::cl_map_flags,
    origin: *const usize,
    region: *const usize,
    image_row_pitch: *mut usize,
    image_slice_pitch: *mut usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
    errcode_ret: *mut raw::cl_int,
) -> *mut std::ffi::c_void {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("image", Value::Object(Object::new("cl_mem", image))),
            ("blocking_map", Value::Bool(blocking_map != 0)),
            ("map_flags", Value::named(crate::MapFlags(map_flags as _))),
            ("origin", Value::Pointer(origin.addr())),
            ("region", Value::Pointer(region.addr())),
            ("image_row_pitch", Value::Pointer(image_row_pitch.addr())),
            ("image_slice_pitch", Value::Pointer(image_slice_pitch.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clEnqueueMapImage",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clEnqueueMapImage(
                            next,
                            command_queue,
                            image,
                            blocking_map,
                            map_flags,
                            origin,
                            region,
                            image_row_pitch,
                            image_slice_pitch,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Pointer(result.addr())))
                        .wrote("cl_event", event, 1, &1)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clEnqueueUnmapMemObject(
    command_queue: raw::cl_command_queue,
    memobj: raw::cl_mem,
    mapped_ptr: *mut std::ffi::c_void,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("memobj", Value::Object(Object::new("cl_mem", memobj))),
            ("mapped_ptr", Value::Pointer(mapped_ptr.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueUnmapMemObject",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueUnmapMemObject(
                                next,
                                command_queue,
                                memobj,
                                mapped_ptr,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueNDRangeKernel(
    command_queue: raw::cl_command_queue,
    kernel: raw::cl_kernel,
    work_dim: raw::cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    local_work_size: *const usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("kernel", Value::Object(Object::new("cl_kernel", kernel))),
            ("work_dim", Value::Number(work_dim as i128)),
            ("global_work_offset", Value::Pointer(global_work_offset.addr())),
            ("global_work_size", Value::Pointer(global_work_size.addr())),
            ("local_work_size", Value::Pointer(local_work_size.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueNDRangeKernel",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueNDRangeKernel(
                                next,
                                command_queue,
                                kernel,
                                work_dim,
                                global_work_offset,
                                global_work_size,
                                local_work_size,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueTask(
    command_queue: raw::cl_command_queue,
    kernel: raw::cl_kernel,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("kernel", Value::Object(Object::new("cl_kernel", kernel))),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueTask",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueTask(
                                next,
                                command_queue,
                                kernel,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueNativeKernel(
    command_queue: raw::cl_command_queue,
    user_func: Option<unsafe extern "system" fn(arg0: *mut std::ffi::c_void)>,
    args: *mut std::ffi::c_void,
    cb_args: usize,
    num_mem_objects: raw::cl_uint,
    mem_list: *const raw::cl_mem,
    args_mem_loc: *mut *const std::ffi::c_void,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("user_func", Value::Pointer(user_func.map_or(0, |it| it as usize))),
            ("args", Value::Pointer(args.addr())),
            ("cb_args", Value::Number(cb_args as i128)),
            ("num_mem_objects", Value::Number(num_mem_objects as i128)),
            ("mem_list", Value::Pointer(mem_list.addr())),
            ("args_mem_loc", Value::Pointer(args_mem_loc.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueNativeKernel",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueNativeKernel(
                                next,
                                command_queue,
                                user_func,
                                args,
                                cb_args,
                                num_mem_objects,
                                mem_list,
                                args_mem_loc,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueMarker(
    command_queue: raw::cl_command_queue,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueMarker",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clEnqueueMarker(next, command_queue, event), None)
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueWaitForEvents(
    command_queue: raw::cl_command_queue,
    num_events: raw::cl_uint,
    event_list: *const raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_events", Value::Number(num_events as i128)),
            ("event_list", Value::Pointer(event_list.addr())),
        ];
        enter(
            "clEnqueueWaitForEvents",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clEnqueueWaitForEvents(
                            next,
                            command_queue,
                            num_events,
                            event_list,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clEnqueueBarrier(
    command_queue: raw::cl_command_queue,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
        ];
        enter(
            "clEnqueueBarrier",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clEnqueueBarrier(next, command_queue), None)
            },
        )
    }
}
unsafe extern "system" fn clGetExtensionFunctionAddress(
    func_name: *const std::ffi::c_char,
) -> *mut std::ffi::c_void {
    unsafe {
        let arguments = [("func_name", Value::text(func_name))];
        let mut result = std::mem::zeroed();
        enter(
            "clGetExtensionFunctionAddress",
            &arguments,
            &mut |layer, next| {
                result = layer.clGetExtensionFunctionAddress(next, func_name);
                Done::new(0, Some(Value::Pointer(result.addr())))
            },
        );
        result
    }
}
unsafe extern "system" fn clCreateFromGLBuffer(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    bufobj: raw::cl_GLuint,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("bufobj", Value::Number(bufobj as i128)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromGLBuffer",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromGLBuffer(next, context, flags, bufobj, &mut code);
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateFromGLTexture2D(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    target: raw::cl_GLenum,
    miplevel: raw::cl_GLint,
    texture: raw::cl_GLuint,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("target", Value::Number(target as i128)),
            ("miplevel", Value::Number(miplevel as i128)),
            ("texture", Value::Number(texture as i128)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromGLTexture2D",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromGLTexture2D(
                            next,
                            context,
                            flags,
                            target,
                            miplevel,
                            texture,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateFromGLTexture3D(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    target: raw::cl_GLenum,
    miplevel: raw::cl_GLint,
    texture: raw::cl_GLuint,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("target", Value::Number(target as i128)),
            ("miplevel", Value::Number(miplevel as i128)),
            ("texture", Value::Number(texture as i128)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromGLTexture3D",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromGLTexture3D(
                            next,
                            context,
                            flags,
                            target,
                            miplevel,
                            texture,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateFromGLRenderbuffer(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    renderbuffer: raw::cl_GLuint,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("renderbuffer", Value::Number(renderbuffer as i128)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromGLRenderbuffer",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromGLRenderbuffer(
                            next,
                            context,
                            flags,
                            renderbuffer,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clGetGLObjectInfo(
    memobj: raw::cl_mem,
    gl_object_type: *mut raw::cl_gl_object_type,
    gl_object_name: *mut raw::cl_GLuint,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("memobj", Value::Object(Object::new("cl_mem", memobj))),
            ("gl_object_type", Value::Pointer(gl_object_type.addr())),
            ("gl_object_name", Value::Pointer(gl_object_name.addr())),
        ];
        enter(
            "clGetGLObjectInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetGLObjectInfo(next, memobj, gl_object_type, gl_object_name),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetGLTextureInfo(
    memobj: raw::cl_mem,
    param_name: raw::cl_gl_texture_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("memobj", Value::Object(Object::new("cl_mem", memobj))),
            ("param_name", Value::named(crate::GlTextureInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetGLTextureInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetGLTextureInfo(
                            next,
                            memobj,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clEnqueueAcquireGLObjects(
    command_queue: raw::cl_command_queue,
    num_objects: raw::cl_uint,
    mem_objects: *const raw::cl_mem,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_objects", Value::Number(num_objects as i128)),
            ("mem_objects", Value::Pointer(mem_objects.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueAcquireGLObjects",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueAcquireGLObjects(
                                next,
                                command_queue,
                                num_objects,
                                mem_objects,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueReleaseGLObjects(
    command_queue: raw::cl_command_queue,
    num_objects: raw::cl_uint,
    mem_objects: *const raw::cl_mem,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_objects", Value::Number(num_objects as i128)),
            ("mem_objects", Value::Pointer(mem_objects.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueReleaseGLObjects",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueReleaseGLObjects(
                                next,
                                command_queue,
                                num_objects,
                                mem_objects,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clGetGLContextInfoKHR(
    properties: *const raw::cl_context_properties,
    param_name: raw::cl_gl_context_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("properties", Value::properties(properties, cl_context_properties)),
            ("param_name", Value::named(crate::GlContextInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetGLContextInfoKHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetGLContextInfoKHR(
                            next,
                            properties,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetDeviceIDsFromD3D10KHR(
    platform: raw::cl_platform_id,
    d3d_device_source: raw::cl_d3d10_device_source_khr,
    d3d_object: *mut std::ffi::c_void,
    d3d_device_set: raw::cl_d3d10_device_set_khr,
    num_entries: raw::cl_uint,
    devices: *mut raw::cl_device_id,
    num_devices: *mut raw::cl_uint,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("platform", Value::Object(Object::new("cl_platform_id", platform))),
            (
                "d3d_device_source",
                Value::named(crate::D3d10DeviceSourceKhr(d3d_device_source as _)),
            ),
            ("d3d_object", Value::Pointer(d3d_object.addr())),
            (
                "d3d_device_set",
                Value::named(crate::D3d10DeviceSetKhr(d3d_device_set as _)),
            ),
            ("num_entries", Value::Number(num_entries as i128)),
            ("devices", Value::Pointer(devices.addr())),
            ("num_devices", Value::Pointer(num_devices.addr())),
        ];
        enter(
            "clGetDeviceIDsFromD3D10KHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetDeviceIDsFromD3D10KHR(
                            next,
                            platform,
                            d3d_device_source,
                            d3d_object,
                            d3d_device_set,
                            num_entries,
                            devices,
                            num_devices,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clCreateFromD3D10BufferKHR(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    resource: *mut raw::ID3D10Buffer,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("resource", Value::Pointer(resource.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromD3D10BufferKHR",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromD3D10BufferKHR(
                            next,
                            context,
                            flags,
                            resource,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateFromD3D10Texture2DKHR(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    resource: *mut raw::ID3D10Texture2D,
    subresource: raw::UINT,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("resource", Value::Pointer(resource.addr())),
            ("subresource", Value::Number(subresource as i128)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromD3D10Texture2DKHR",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromD3D10Texture2DKHR(
                            next,
                            context,
                            flags,
                            resource,
                            subresource,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateFromD3D10Texture3DKHR(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    resource: *mut raw::ID3D10Texture3D,
    subresource: raw::UINT,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("resource", Value::Pointer(resource.addr())),
            ("subresource", Value::Number(subresource as i128)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromD3D10Texture3DKHR",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromD3D10Texture3DKHR(
                            next,
                            context,
                            flags,
                            resource,
                            subresource,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clEnqueueAcquireD3D10ObjectsKHR(
    command_queue: raw::cl_command_queue,
    num_objects: raw::cl_uint,
    mem_objects: *const raw::cl_mem,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_objects", Value::Number(num_objects as i128)),
            ("mem_objects", Value::Pointer(mem_objects.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueAcquireD3D10ObjectsKHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueAcquireD3D10ObjectsKHR(
                                next,
                                command_queue,
                                num_objects,
                                mem_objects,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueReleaseD3D10ObjectsKHR(
    command_queue: raw::cl_command_queue,
    num_objects: raw::cl_uint,
    mem_objects: *const raw::cl_mem,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_objects", Value::Number(num_objects as i128)),
            ("mem_objects", Value::Pointer(mem_objects.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueReleaseD3D10ObjectsKHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueReleaseD3D10ObjectsKHR(
                                next,
                                command_queue,
                                num_objects,
                                mem_objects,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clSetEventCallback(
    event: raw::cl_event,
    command_exec_callback_type: raw::cl_int,
    pfn_notify: Option<
        unsafe extern "system" fn(
            event: raw::cl_event,
            event_command_status: raw::cl_int,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("event", Value::Object(Object::new("cl_event", event))),
            (
                "command_exec_callback_type",
                Value::Number(command_exec_callback_type as i128),
            ),
            ("pfn_notify", Value::Pointer(pfn_notify.map_or(0, |it| it as usize))),
            ("user_data", Value::Pointer(user_data.addr())),
        ];
        enter(
            "clSetEventCallback",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clSetEventCallback(
                            next,
                            event,
                            command_exec_callback_type,
                            pfn_notify,
                            user_data,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clCreateSubBuffer(
    buffer: raw::cl_mem,
    flags: raw::cl_mem_flags,
    buffer_create_type: raw::cl_buffer_create_type,
    buffer_create_info: *const std::ffi::c_void,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("buffer", Value::Object(Object::new("cl_mem", buffer))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            (
                "buffer_create_type",
                Value::named(crate::BufferCreateType(buffer_create_type as _)),
            ),
            ("buffer_create_info", Value::Pointer(buffer_create_info.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateSubBuffer",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateSubBuffer(
                            next,
                            buffer,
                            flags,
                            buffer_create_type,
                            buffer_create_info,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clSetMemObjectDestructorCallback(
    memobj: raw::cl_mem,
    pfn_notify: Option<
        unsafe extern "system" fn(memobj: raw::cl_mem, user_data: *mut std::ffi::c_void),
    >,
    user_data: *mut std::ffi::c_void,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("memobj", Value::Object(Object::new("cl_mem", memobj))),
            ("pfn_notify", Value::Pointer(pfn_notify.map_or(0, |it| it as usize))),
            ("user_data", Value::Pointer(user_data.addr())),
        ];
        enter(
            "clSetMemObjectDestructorCallback",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clSetMemObjectDestructorCallback(
                            next,
                            memobj,
                            pfn_notify,
                            user_data,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clCreateUserEvent(
    context: raw::cl_context,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_event {
    unsafe {
        let arguments = [("context", Value::Object(Object::new("cl_context", context)))];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateUserEvent",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer.clCreateUserEvent(next, context, &mut code);
                    Done::new(code, Some(Value::Object(Object::new("cl_event", result))))
                        .created("cl_event", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clSetUserEventStatus(
    event: raw::cl_event,
    execution_status: raw::cl_int,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("event", Value::Object(Object::new("cl_event", event))),
            ("execution_status", Value::Number(execution_status as i128)),
        ];
        enter(
            "clSetUserEventStatus",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer.clSetUserEventStatus(next, event, execution_status),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clEnqueueReadBufferRect(
    command_queue: raw::cl_command_queue,
    buffer: raw::cl_mem,
    blocking_read: raw::cl_bool,
    buffer_origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    buffer_row_pitch: usize,
    buffer_slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    ptr: *mut std::ffi::c_void,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("buffer", Value::Object(Object::new("cl_mem", buffer))),
            ("blocking_read", Value::Bool(blocking_read != 0)),
            ("buffer_origin", Value::Pointer(buffer_origin.addr())),
            ("host_origin", Value::Pointer(host_origin.addr())),
            ("region", Value::Pointer(region.addr())),
            ("buffer_row_pitch", Value::Number(buffer_row_pitch as i128)),
            ("buffer_slice_pitch", Value::Number(buffer_slice_pitch as i128)),
            ("host_row_pitch", Value::Number(host_row_pitch as i128)),
            ("host_slice_pitch", Value::Number(host_slice_pitch as i128)),
            ("ptr", Value::Pointer(ptr.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueReadBufferRect",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueReadBufferRect(
                                next,
                                command_queue,
                                buffer,
                                blocking_read,
                                buffer_origin,
                                host_origin,
                                region,
                                buffer_row_pitch,
                                buffer_slice_pitch,
                                host_row_pitch,
                                host_slice_pitch,
                                ptr,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueWriteBufferRect(
    command_queue: raw::cl_command_queue,
    buffer: raw::cl_mem,
    blocking_write: raw::cl_bool,
    buffer_origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    buffer_row_pitch: usize,
    buffer_slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    ptr: *const std::ffi::c_void,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("buffer", Value::Object(Object::new("cl_mem", buffer))),
            ("blocking_write", Value::Bool(blocking_write != 0)),
            ("buffer_origin", Value::Pointer(buffer_origin.addr())),
            ("host_origin", Value::Pointer(host_origin.addr())),
            ("region", Value::Pointer(region.addr())),
            ("buffer_row_pitch", Value::Number(buffer_row_pitch as i128)),
            ("buffer_slice_pitch", Value::Number(buffer_slice_pitch as i128)),
            ("host_row_pitch", Value::Number(host_row_pitch as i128)),
            ("host_slice_pitch", Value::Number(host_slice_pitch as i128)),
            ("ptr", Value::Pointer(ptr.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueWriteBufferRect",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueWriteBufferRect(
                                next,
                                command_queue,
                                buffer,
                                blocking_write,
                                buffer_origin,
                                host_origin,
                                region,
                                buffer_row_pitch,
                                buffer_slice_pitch,
                                host_row_pitch,
                                host_slice_pitch,
                                ptr,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueCopyBufferRect(
    command_queue: raw::cl_command_queue,
    src_buffer: raw::cl_mem,
    dst_buffer: raw::cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("src_buffer", Value::Object(Object::new("cl_mem", src_buffer))),
            ("dst_buffer", Value::Object(Object::new("cl_mem", dst_buffer))),
            ("src_origin", Value::Pointer(src_origin.addr())),
            ("dst_origin", Value::Pointer(dst_origin.addr())),
            ("region", Value::Pointer(region.addr())),
            ("src_row_pitch", Value::Number(src_row_pitch as i128)),
            ("src_slice_pitch", Value::Number(src_slice_pitch as i128)),
            ("dst_row_pitch", Value::Number(dst_row_pitch as i128)),
            ("dst_slice_pitch", Value::Number(dst_slice_pitch as i128)),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueCopyBufferRect",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueCopyBufferRect(
                                next,
                                command_queue,
                                src_buffer,
                                dst_buffer,
                                src_origin,
                                dst_origin,
                                region,
                                src_row_pitch,
                                src_slice_pitch,
                                dst_row_pitch,
                                dst_slice_pitch,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clCreateSubDevicesEXT(
    in_device: raw::cl_device_id,
    properties: *const raw::cl_device_partition_property_ext,
    num_entries: raw::cl_uint,
    out_devices: *mut raw::cl_device_id,
    num_devices: *mut raw::cl_uint,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("in_device", Value::Object(Object::new("cl_device_id", in_device))),
            (
                "properties",
                Value::properties(properties, cl_device_partition_property_ext),
            ),
            ("num_entries", Value::Number(num_entries as i128)),
            ("out_devices", Value::Pointer(out_devices.addr())),
            ("num_devices", Value::Pointer(num_devices.addr())),
        ];
        enter(
            "clCreateSubDevicesEXT",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clCreateSubDevicesEXT(
                            next,
                            in_device,
                            properties,
                            num_entries,
                            out_devices,
                            num_devices,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clRetainDeviceEXT(device: raw::cl_device_id) -> raw::cl_int {
    unsafe {
        let arguments = [("device", Value::Object(Object::new("cl_device_id", device)))];
        enter(
            "clRetainDeviceEXT",
            &arguments,
            &mut |layer, next| { Done::new(layer.clRetainDeviceEXT(next, device), None) },
        )
    }
}
unsafe extern "system" fn clReleaseDeviceEXT(device: raw::cl_device_id) -> raw::cl_int {
    unsafe {
        let arguments = [("device", Value::Object(Object::new("cl_device_id", device)))];
        enter(
            "clReleaseDeviceEXT",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clReleaseDeviceEXT(next, device), None)
            },
        )
    }
}
unsafe extern "system" fn clCreateEventFromGLsyncKHR(
    context: raw::cl_context,
    sync: raw::cl_GLsync,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_event {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("sync", Value::Object(Object::new("cl_GLsync", sync))),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateEventFromGLsyncKHR",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateEventFromGLsyncKHR(next, context, sync, &mut code);
                    Done::new(code, Some(Value::Object(Object::new("cl_event", result))))
                        .created("cl_event", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateSubDevices(
    in_device: raw::cl_device_id,
    properties: *const raw::cl_device_partition_property,
    num_devices: raw::cl_uint,
    out_devices: *mut raw::cl_device_id,
    num_devices_ret: *mut raw::cl_uint,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("in_device", Value::Object(Object::new("cl_device_id", in_device))),
            ("properties", Value::properties(properties, cl_device_partition_property)),
            ("num_devices", Value::Number(num_devices as i128)),
            ("out_devices", Value::Pointer(out_devices.addr())),
            ("num_devices_ret", Value::Pointer(num_devices_ret.addr())),
        ];
        let mut count = 0;
        let num_devices_ret = if num_devices_ret.is_null() && !out_devices.is_null() {
            &raw mut count
        } else {
            num_devices_ret
        };
        enter(
            "clCreateSubDevices",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clCreateSubDevices(
                                next,
                                in_device,
                                properties,
                                num_devices,
                                out_devices,
                                num_devices_ret,
                            ),
                        None,
                    )
                    .wrote("cl_device_id", out_devices, num_devices, num_devices_ret)
            },
        )
    }
}
unsafe extern "system" fn clRetainDevice(device: raw::cl_device_id) -> raw::cl_int {
    unsafe {
        let arguments = [("device", Value::Object(Object::new("cl_device_id", device)))];
        enter(
            "clRetainDevice",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clRetainDevice(next, device), None)
                    .changed(Change::Retained, "cl_device_id", device)
            },
        )
    }
}
unsafe extern "system" fn clReleaseDevice(device: raw::cl_device_id) -> raw::cl_int {
    unsafe {
        let arguments = [("device", Value::Object(Object::new("cl_device_id", device)))];
        enter(
            "clReleaseDevice",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clReleaseDevice(next, device), None)
                    .changed(Change::Released, "cl_device_id", device)
            },
        )
    }
}
unsafe extern "system" fn clCreateImage(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    image_format: *const raw::cl_image_format,
    image_desc: *const raw::cl_image_desc,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("image_format", Value::Pointer(image_format.addr())),
            ("image_desc", Value::Pointer(image_desc.addr())),
            ("host_ptr", Value::Pointer(host_ptr.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateImage",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateImage(
                            next,
                            context,
                            flags,
                            image_format,
                            image_desc,
                            host_ptr,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateProgramWithBuiltInKernels(
    context: raw::cl_context,
    num_devices: raw::cl_uint,
    device_list: *const raw::cl_device_id,
    kernel_names: *const std::ffi::c_char,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_program {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("num_devices", Value::Number(num_devices as i128)),
            ("device_list", Value::Pointer(device_list.addr())),
            ("kernel_names", Value::text(kernel_names)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateProgramWithBuiltInKernels",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateProgramWithBuiltInKernels(
                            next,
                            context,
                            num_devices,
                            device_list,
                            kernel_names,
                            &mut code,
                        );
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_program", result))),
                        )
                        .created("cl_program", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCompileProgram(
    program: raw::cl_program,
    num_devices: raw::cl_uint,
    device_list: *const raw::cl_device_id,
    options: *const std::ffi::c_char,
    num_input_headers: raw::cl_uint,
    input_headers: *const raw::cl_program,
    header_include_names: *mut *const std::ffi::c_char,
    pfn_notify: Option<
        unsafe extern "system" fn(
            program: raw::cl_program,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("program", Value::Object(Object::new("cl_program", program))),
            ("num_devices", Value::Number(num_devices as i128)),
            ("device_list", Value::Pointer(device_list.addr())),
            ("options", Value::text(options)),
            ("num_input_headers", Value::Number(num_input_headers as i128)),
            ("input_headers", Value::Pointer(input_headers.addr())),
            ("header_include_names", Value::Pointer(header_include_names.addr())),
            ("pfn_notify", Value::Pointer(pfn_notify.map_or(0, |it| it as usize))),
            ("user_data", Value::Pointer(user_data.addr())),
        ];
        enter(
            "clCompileProgram",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clCompileProgram(
                            next,
                            program,
                            num_devices,
                            device_list,
                            options,
                            num_input_headers,
                            input_headers,
                            header_include_names,
                            pfn_notify,
                            user_data,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clLinkProgram(
    context: raw::cl_context,
    num_devices: raw::cl_uint,
    device_list: *const raw::cl_device_id,
    options: *const std::ffi::c_char,
    num_input_programs: raw::cl_uint,
    input_programs: *const raw::cl_program,
    pfn_notify: Option<
        unsafe extern "system" fn(
            program: raw::cl_program,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_program {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("num_devices", Value::Number(num_devices as i128)),
            ("device_list", Value::Pointer(device_list.addr())),
            ("options", Value::text(options)),
            ("num_input_programs", Value::Number(num_input_programs as i128)),
            ("input_programs", Value::Pointer(input_programs.addr())),
            ("pfn_notify", Value::Pointer(pfn_notify.map_or(0, |it| it as usize))),
            ("user_data", Value::Pointer(user_data.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clLinkProgram",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clLinkProgram(
                            next,
                            context,
                            num_devices,
                            device_list,
                            options,
                            num_input_programs,
                            input_programs,
                            pfn_notify,
                            user_data,
                            &mut code,
                        );
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_program", result))),
                        )
                        .created("cl_program", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clUnloadPlatformCompiler(
    platform: raw::cl_platform_id,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("platform", Value::Object(Object::new("cl_platform_id", platform))),
        ];
        enter(
            "clUnloadPlatformCompiler",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clUnloadPlatformCompiler(next, platform), None)
            },
        )
    }
}
unsafe extern "system" fn clGetKernelArgInfo(
    kernel: raw::cl_kernel,
    arg_index: raw::cl_uint,
    param_name: raw::cl_kernel_arg_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("kernel", Value::Object(Object::new("cl_kernel", kernel))),
            ("arg_index", Value::Number(arg_index as i128)),
            ("param_name", Value::named(crate::KernelArgInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetKernelArgInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetKernelArgInfo(
                            next,
                            kernel,
                            arg_index,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clEnqueueFillBuffer(
    command_queue: raw::cl_command_queue,
    buffer: raw::cl_mem,
    pattern: *const std::ffi::c_void,
    pattern_size: usize,
    offset: usize,
    size: usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("buffer", Value::Object(Object::new("cl_mem", buffer))),
            ("pattern", Value::Pointer(pattern.addr())),
            ("pattern_size", Value::Number(pattern_size as i128)),
            ("offset", Value::Number(offset as i128)),
            ("size", Value::Number(size as i128)),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueFillBuffer",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueFillBuffer(
                                next,
                                command_queue,
                                buffer,
                                pattern,
                                pattern_size,
                                offset,
                                size,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueFillImage(
    command_queue: raw::cl_command_queue,
    image: raw::cl_mem,
    fill_color: *const std::ffi::c_void,
    origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("image", Value::Object(Object::new("cl_mem", image))),
            ("fill_color", Value::Pointer(fill_color.addr())),
            ("origin", Value::Pointer(origin.addr())),
            ("region", Value::Pointer(region.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueFillImage",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueFillImage(
                                next,
                                command_queue,
                                image,
                                fill_color,
                                origin,
                                region,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueMigrateMemObjects(
    command_queue: raw::cl_command_queue,
    num_mem_objects: raw::cl_uint,
    mem_objects: *const raw::cl_mem,
    flags: raw::cl_mem_migration_flags,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_mem_objects", Value::Number(num_mem_objects as i128)),
            ("mem_objects", Value::Pointer(mem_objects.addr())),
            ("flags", Value::named(crate::MemMigrationFlags(flags as _))),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueMigrateMemObjects",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueMigrateMemObjects(
                                next,
                                command_queue,
                                num_mem_objects,
                                mem_objects,
                                flags,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueMarkerWithWaitList(
    command_queue: raw::cl_command_queue,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueMarkerWithWaitList",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueMarkerWithWaitList(
                                next,
                                command_queue,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueBarrierWithWaitList(
    command_queue: raw::cl_command_queue,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueBarrierWithWaitList",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueBarrierWithWaitList(
                                next,
                                command_queue,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clGetExtensionFunctionAddressForPlatform(
    platform: raw::cl_platform_id,
    func_name: *const std::ffi::c_char,
) -> *mut std::ffi::c_void {
    unsafe {
        let arguments = [
            ("platform", Value::Object(Object::new("cl_platform_id", platform))),
            ("func_name", Value::text(func_name)),
        ];
        let mut result = std::mem::zeroed();
        enter(
            "clGetExtensionFunctionAddressForPlatform",
            &arguments,
            &mut |layer, next| {
                result = layer
                    .clGetExtensionFunctionAddressForPlatform(next, platform, func_name);
                Done::new(0, Some(Value::Pointer(result.addr())))
            },
        );
        result
    }
}
unsafe extern "system" fn clCreateFromGLTexture(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    target: raw::cl_GLenum,
    miplevel: raw::cl_GLint,
    texture: raw::cl_GLuint,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("target", Value::Number(target as i128)),
            ("miplevel", Value::Number(miplevel as i128)),
            ("texture", Value::Number(texture as i128)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromGLTexture",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromGLTexture(
                            next,
                            context,
                            flags,
                            target,
                            miplevel,
                            texture,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clGetDeviceIDsFromD3D11KHR(
    platform: raw::cl_platform_id,
    d3d_device_source: raw::cl_d3d11_device_source_khr,
    d3d_object: *mut std::ffi::c_void,
    d3d_device_set: raw::cl_d3d11_device_set_khr,
    num_entries: raw::cl_uint,
    devices: *mut raw::cl_device_id,
    num_devices: *mut raw::cl_uint,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("platform", Value::Object(Object::new("cl_platform_id", platform))),
            (
                "d3d_device_source",
                Value::named(crate::D3d11DeviceSourceKhr(d3d_device_source as _)),
            ),
            ("d3d_object", Value::Pointer(d3d_object.addr())),
            (
                "d3d_device_set",
                Value::named(crate::D3d11DeviceSetKhr(d3d_device_set as _)),
            ),
            ("num_entries", Value::Number(num_entries as i128)),
            ("devices", Value::Pointer(devices.addr())),
            ("num_devices", Value::Pointer(num_devices.addr())),
        ];
        enter(
            "clGetDeviceIDsFromD3D11KHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetDeviceIDsFromD3D11KHR(
                            next,
                            platform,
                            d3d_device_source,
                            d3d_object,
                            d3d_device_set,
                            num_entries,
                            devices,
                            num_devices,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clCreateFromD3D11BufferKHR(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    resource: *mut raw::ID3D11Buffer,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("resource", Value::Pointer(resource.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromD3D11BufferKHR",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromD3D11BufferKHR(
                            next,
                            context,
                            flags,
                            resource,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateFromD3D11Texture2DKHR(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    resource: *mut raw::ID3D11Texture2D,
    subresource: raw::UINT,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("resource", Value::Pointer(resource.addr())),
            ("subresource", Value::Number(subresource as i128)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromD3D11Texture2DKHR",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromD3D11Texture2DKHR(
                            next,
                            context,
                            flags,
                            resource,
                            subresource,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateFromD3D11Texture3DKHR(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    resource: *mut raw::ID3D11Texture3D,
    subresource: raw::UINT,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("resource", Value::Pointer(resource.addr())),
            ("subresource", Value::Number(subresource as i128)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromD3D11Texture3DKHR",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromD3D11Texture3DKHR(
                            next,
                            context,
                            flags,
                            resource,
                            subresource,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateFromDX9MediaSurfaceKHR(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    adapter_type: raw::cl_dx9_media_adapter_type_khr,
    surface_info: *mut std::ffi::c_void,
    plane: raw::cl_uint,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            (
                "adapter_type",
                Value::named(crate::Dx9MediaAdapterTypeKhr(adapter_type as _)),
            ),
            ("surface_info", Value::Pointer(surface_info.addr())),
            ("plane", Value::Number(plane as i128)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromDX9MediaSurfaceKHR",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromDX9MediaSurfaceKHR(
                            next,
                            context,
                            flags,
                            adapter_type,
                            surface_info,
                            plane,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clEnqueueAcquireD3D11ObjectsKHR(
    command_queue: raw::cl_command_queue,
    num_objects: raw::cl_uint,
    mem_objects: *const raw::cl_mem,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_objects", Value::Number(num_objects as i128)),
            ("mem_objects", Value::Pointer(mem_objects.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueAcquireD3D11ObjectsKHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueAcquireD3D11ObjectsKHR(
                                next,
                                command_queue,
                                num_objects,
                                mem_objects,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueReleaseD3D11ObjectsKHR(
    command_queue: raw::cl_command_queue,
    num_objects: raw::cl_uint,
    mem_objects: *const raw::cl_mem,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_objects", Value::Number(num_objects as i128)),
            ("mem_objects", Value::Pointer(mem_objects.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueReleaseD3D11ObjectsKHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueReleaseD3D11ObjectsKHR(
                                next,
                                command_queue,
                                num_objects,
                                mem_objects,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clGetDeviceIDsFromDX9MediaAdapterKHR(
    platform: raw::cl_platform_id,
    num_media_adapters: raw::cl_uint,
    media_adapter_type: *mut raw::cl_dx9_media_adapter_type_khr,
    media_adapters: *mut std::ffi::c_void,
    media_adapter_set: raw::cl_dx9_media_adapter_set_khr,
    num_entries: raw::cl_uint,
    devices: *mut raw::cl_device_id,
    num_devices: *mut raw::cl_uint,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("platform", Value::Object(Object::new("cl_platform_id", platform))),
            ("num_media_adapters", Value::Number(num_media_adapters as i128)),
            ("media_adapter_type", Value::Pointer(media_adapter_type.addr())),
            ("media_adapters", Value::Pointer(media_adapters.addr())),
            (
                "media_adapter_set",
                Value::named(crate::Dx9MediaAdapterSetKhr(media_adapter_set as _)),
            ),
            ("num_entries", Value::Number(num_entries as i128)),
            ("devices", Value::Pointer(devices.addr())),
            ("num_devices", Value::Pointer(num_devices.addr())),
        ];
        enter(
            "clGetDeviceIDsFromDX9MediaAdapterKHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetDeviceIDsFromDX9MediaAdapterKHR(
                            next,
                            platform,
                            num_media_adapters,
                            media_adapter_type,
                            media_adapters,
                            media_adapter_set,
                            num_entries,
                            devices,
                            num_devices,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clEnqueueAcquireDX9MediaSurfacesKHR(
    command_queue: raw::cl_command_queue,
    num_objects: raw::cl_uint,
    mem_objects: *const raw::cl_mem,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_objects", Value::Number(num_objects as i128)),
            ("mem_objects", Value::Pointer(mem_objects.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueAcquireDX9MediaSurfacesKHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueAcquireDX9MediaSurfacesKHR(
                                next,
                                command_queue,
                                num_objects,
                                mem_objects,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueReleaseDX9MediaSurfacesKHR(
    command_queue: raw::cl_command_queue,
    num_objects: raw::cl_uint,
    mem_objects: *const raw::cl_mem,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_objects", Value::Number(num_objects as i128)),
            ("mem_objects", Value::Pointer(mem_objects.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueReleaseDX9MediaSurfacesKHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueReleaseDX9MediaSurfacesKHR(
                                next,
                                command_queue,
                                num_objects,
                                mem_objects,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clCreateFromEGLImageKHR(
    context: raw::cl_context,
    egldisplay: raw::CLeglDisplayKHR,
    eglimage: raw::CLeglImageKHR,
    flags: raw::cl_mem_flags,
    properties: *const raw::cl_egl_image_properties_khr,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("egldisplay", Value::Pointer(egldisplay.addr())),
            ("eglimage", Value::Pointer(eglimage.addr())),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("properties", Value::properties(properties, cl_egl_image_properties_khr)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateFromEGLImageKHR",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateFromEGLImageKHR(
                            next,
                            context,
                            egldisplay,
                            eglimage,
                            flags,
                            properties,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clEnqueueAcquireEGLObjectsKHR(
    command_queue: raw::cl_command_queue,
    num_objects: raw::cl_uint,
    mem_objects: *const raw::cl_mem,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_objects", Value::Number(num_objects as i128)),
            ("mem_objects", Value::Pointer(mem_objects.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueAcquireEGLObjectsKHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueAcquireEGLObjectsKHR(
                                next,
                                command_queue,
                                num_objects,
                                mem_objects,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueReleaseEGLObjectsKHR(
    command_queue: raw::cl_command_queue,
    num_objects: raw::cl_uint,
    mem_objects: *const raw::cl_mem,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_objects", Value::Number(num_objects as i128)),
            ("mem_objects", Value::Pointer(mem_objects.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueReleaseEGLObjectsKHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueReleaseEGLObjectsKHR(
                                next,
                                command_queue,
                                num_objects,
                                mem_objects,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clCreateEventFromEGLSyncKHR(
    context: raw::cl_context,
    sync: raw::CLeglSyncKHR,
    display: raw::CLeglDisplayKHR,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_event {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("sync", Value::Pointer(sync.addr())),
            ("display", Value::Pointer(display.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateEventFromEGLSyncKHR",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateEventFromEGLSyncKHR(
                            next,
                            context,
                            sync,
                            display,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_event", result))))
                        .created("cl_event", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateCommandQueueWithProperties(
    context: raw::cl_context,
    device: raw::cl_device_id,
    properties: *const raw::cl_queue_properties,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_command_queue {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("device", Value::Object(Object::new("cl_device_id", device))),
            ("properties", Value::properties(properties, cl_queue_properties)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateCommandQueueWithProperties",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateCommandQueueWithProperties(
                            next,
                            context,
                            device,
                            properties,
                            &mut code,
                        );
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_command_queue", result))),
                        )
                        .created("cl_command_queue", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreatePipe(
    context: raw::cl_context,
    flags: raw::cl_mem_flags,
    pipe_packet_size: raw::cl_uint,
    pipe_max_packets: raw::cl_uint,
    properties: *const raw::cl_pipe_properties,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("pipe_packet_size", Value::Number(pipe_packet_size as i128)),
            ("pipe_max_packets", Value::Number(pipe_max_packets as i128)),
            ("properties", Value::properties(properties, cl_pipe_properties)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreatePipe",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreatePipe(
                            next,
                            context,
                            flags,
                            pipe_packet_size,
                            pipe_max_packets,
                            properties,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clGetPipeInfo(
    pipe: raw::cl_mem,
    param_name: raw::cl_pipe_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("pipe", Value::Object(Object::new("cl_mem", pipe))),
            ("param_name", Value::named(crate::PipeInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetPipeInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetPipeInfo(
                            next,
                            pipe,
                            param_name,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clSVMAlloc(
    context: raw::cl_context,
    flags: raw::cl_svm_mem_flags,
    size: usize,
    alignment: raw::cl_uint,
) -> *mut std::ffi::c_void {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("flags", Value::named(crate::SvmMemFlags(flags as _))),
            ("size", Value::Number(size as i128)),
            ("alignment", Value::Number(alignment as i128)),
        ];
        let mut result = std::mem::zeroed();
        enter(
            "clSVMAlloc",
            &arguments,
            &mut |layer, next| {
                result = layer.clSVMAlloc(next, context, flags, size, alignment);
                Done::new(0, Some(Value::Pointer(result.addr())))
            },
        );
        result
    }
}
unsafe extern "system" fn clSVMFree(
    context: raw::cl_context,
    svm_pointer: *mut std::ffi::c_void,
) {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("svm_pointer", Value::Pointer(svm_pointer.addr())),
        ];
        enter(
            "clSVMFree",
            &arguments,
            &mut |layer, next| {
                layer.clSVMFree(next, context, svm_pointer);
                Done::new(0, None)
            },
        );
    }
}
unsafe extern "system" fn clEnqueueSVMFree(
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
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_svm_pointers", Value::Number(num_svm_pointers as i128)),
            ("svm_pointers", Value::Pointer(svm_pointers.addr())),
            ("pfn_free_func", Value::Pointer(pfn_free_func.map_or(0, |it| it as usize))),
            ("user_data", Value::Pointer(user_data.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueSVMFree",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueSVMFree(
                                next,
                                command_queue,
                                num_svm_pointers,
                                svm_pointers,
                                pfn_free_func,
                                user_data,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueSVMMemcpy(
    command_queue: raw::cl_command_queue,
    blocking_copy: raw::cl_bool,
    dst_ptr: *mut std::ffi::c_void,
    src_ptr: *const std::ffi::c_void,
    size: usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("blocking_copy", Value::Bool(blocking_copy != 0)),
            ("dst_ptr", Value::Pointer(dst_ptr.addr())),
            ("src_ptr", Value::Pointer(src_ptr.addr())),
            ("size", Value::Number(size as i128)),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueSVMMemcpy",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueSVMMemcpy(
                                next,
                                command_queue,
                                blocking_copy,
                                dst_ptr,
                                src_ptr,
                                size,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueSVMMemFill(
    command_queue: raw::cl_command_queue,
    svm_ptr: *mut std::ffi::c_void,
    pattern: *const std::ffi::c_void,
    pattern_size: usize,
    size: usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("svm_ptr", Value::Pointer(svm_ptr.addr())),
            ("pattern", Value::Pointer(pattern.addr())),
            ("pattern_size", Value::Number(pattern_size as i128)),
            ("size", Value::Number(size as i128)),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueSVMMemFill",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueSVMMemFill(
                                next,
                                command_queue,
                                svm_ptr,
                                pattern,
                                pattern_size,
                                size,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueSVMMap(
    command_queue: raw::cl_command_queue,
    blocking_map: raw::cl_bool,
    flags: raw::cl_map_flags,
    svm_ptr: *mut std::ffi::c_void,
    size: usize,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("blocking_map", Value::Bool(blocking_map != 0)),
            ("flags", Value::named(crate::MapFlags(flags as _))),
            ("svm_ptr", Value::Pointer(svm_ptr.addr())),
            ("size", Value::Number(size as i128)),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueSVMMap",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueSVMMap(
                                next,
                                command_queue,
                                blocking_map,
                                flags,
                                svm_ptr,
                                size,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clEnqueueSVMUnmap(
    command_queue: raw::cl_command_queue,
    svm_ptr: *mut std::ffi::c_void,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("svm_ptr", Value::Pointer(svm_ptr.addr())),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueSVMUnmap",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueSVMUnmap(
                                next,
                                command_queue,
                                svm_ptr,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clCreateSamplerWithProperties(
    context: raw::cl_context,
    sampler_properties: *const raw::cl_sampler_properties,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_sampler {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            (
                "sampler_properties",
                Value::properties(sampler_properties, cl_sampler_properties),
            ),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateSamplerWithProperties",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateSamplerWithProperties(
                            next,
                            context,
                            sampler_properties,
                            &mut code,
                        );
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_sampler", result))),
                        )
                        .created("cl_sampler", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clSetKernelArgSVMPointer(
    kernel: raw::cl_kernel,
    arg_index: raw::cl_uint,
    arg_value: *const std::ffi::c_void,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("kernel", Value::Object(Object::new("cl_kernel", kernel))),
            ("arg_index", Value::Number(arg_index as i128)),
            ("arg_value", Value::Pointer(arg_value.addr())),
        ];
        enter(
            "clSetKernelArgSVMPointer",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer.clSetKernelArgSVMPointer(next, kernel, arg_index, arg_value),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clSetKernelExecInfo(
    kernel: raw::cl_kernel,
    param_name: raw::cl_kernel_exec_info,
    param_value_size: usize,
    param_value: *const std::ffi::c_void,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("kernel", Value::Object(Object::new("cl_kernel", kernel))),
            ("param_name", Value::named(crate::KernelExecInfo(param_name as _))),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
        ];
        enter(
            "clSetKernelExecInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clSetKernelExecInfo(
                            next,
                            kernel,
                            param_name,
                            param_value_size,
                            param_value,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetKernelSubGroupInfoKHR(
    in_kernel: raw::cl_kernel,
    in_device: raw::cl_device_id,
    param_name: raw::cl_kernel_sub_group_info,
    input_value_size: usize,
    input_value: *const std::ffi::c_void,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("in_kernel", Value::Object(Object::new("cl_kernel", in_kernel))),
            ("in_device", Value::Object(Object::new("cl_device_id", in_device))),
            ("param_name", Value::named(crate::KernelSubGroupInfo(param_name as _))),
            ("input_value_size", Value::Number(input_value_size as i128)),
            ("input_value", Value::Pointer(input_value.addr())),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetKernelSubGroupInfoKHR",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetKernelSubGroupInfoKHR(
                            next,
                            in_kernel,
                            in_device,
                            param_name,
                            input_value_size,
                            input_value,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clCloneKernel(
    source_kernel: raw::cl_kernel,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_kernel {
    unsafe {
        let arguments = [
            ("source_kernel", Value::Object(Object::new("cl_kernel", source_kernel))),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCloneKernel",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer.clCloneKernel(next, source_kernel, &mut code);
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_kernel", result))),
                        )
                        .created("cl_kernel", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateProgramWithIL(
    context: raw::cl_context,
    il: *const std::ffi::c_void,
    length: usize,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_program {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("il", Value::Pointer(il.addr())),
            ("length", Value::Number(length as i128)),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateProgramWithIL",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateProgramWithIL(next, context, il, length, &mut code);
                    Done::new(
                            code,
                            Some(Value::Object(Object::new("cl_program", result))),
                        )
                        .created("cl_program", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clEnqueueSVMMigrateMem(
    command_queue: raw::cl_command_queue,
    num_svm_pointers: raw::cl_uint,
    svm_pointers: *mut *const std::ffi::c_void,
    sizes: *const usize,
    flags: raw::cl_mem_migration_flags,
    num_events_in_wait_list: raw::cl_uint,
    event_wait_list: *const raw::cl_event,
    event: *mut raw::cl_event,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("num_svm_pointers", Value::Number(num_svm_pointers as i128)),
            ("svm_pointers", Value::Pointer(svm_pointers.addr())),
            ("sizes", Value::Pointer(sizes.addr())),
            ("flags", Value::named(crate::MemMigrationFlags(flags as _))),
            ("num_events_in_wait_list", Value::Number(num_events_in_wait_list as i128)),
            ("event_wait_list", Value::Pointer(event_wait_list.addr())),
            ("event", Value::Pointer(event.addr())),
        ];
        enter(
            "clEnqueueSVMMigrateMem",
            &arguments,
            &mut |layer, next| {
                Done::new(
                        layer
                            .clEnqueueSVMMigrateMem(
                                next,
                                command_queue,
                                num_svm_pointers,
                                svm_pointers,
                                sizes,
                                flags,
                                num_events_in_wait_list,
                                event_wait_list,
                                event,
                            ),
                        None,
                    )
                    .wrote("cl_event", event, 1, &1)
            },
        )
    }
}
unsafe extern "system" fn clGetDeviceAndHostTimer(
    device: raw::cl_device_id,
    device_timestamp: *mut raw::cl_ulong,
    host_timestamp: *mut raw::cl_ulong,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("device", Value::Object(Object::new("cl_device_id", device))),
            ("device_timestamp", Value::Pointer(device_timestamp.addr())),
            ("host_timestamp", Value::Pointer(host_timestamp.addr())),
        ];
        enter(
            "clGetDeviceAndHostTimer",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetDeviceAndHostTimer(
                            next,
                            device,
                            device_timestamp,
                            host_timestamp,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetHostTimer(
    device: raw::cl_device_id,
    host_timestamp: *mut raw::cl_ulong,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("device", Value::Object(Object::new("cl_device_id", device))),
            ("host_timestamp", Value::Pointer(host_timestamp.addr())),
        ];
        enter(
            "clGetHostTimer",
            &arguments,
            &mut |layer, next| {
                Done::new(layer.clGetHostTimer(next, device, host_timestamp), None)
            },
        )
    }
}
unsafe extern "system" fn clGetKernelSubGroupInfo(
    kernel: raw::cl_kernel,
    device: raw::cl_device_id,
    param_name: raw::cl_kernel_sub_group_info,
    input_value_size: usize,
    input_value: *const std::ffi::c_void,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("kernel", Value::Object(Object::new("cl_kernel", kernel))),
            ("device", Value::Object(Object::new("cl_device_id", device))),
            ("param_name", Value::named(crate::KernelSubGroupInfo(param_name as _))),
            ("input_value_size", Value::Number(input_value_size as i128)),
            ("input_value", Value::Pointer(input_value.addr())),
            ("param_value_size", Value::Number(param_value_size as i128)),
            ("param_value", Value::Pointer(param_value.addr())),
            ("param_value_size_ret", Value::Pointer(param_value_size_ret.addr())),
        ];
        enter(
            "clGetKernelSubGroupInfo",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetKernelSubGroupInfo(
                            next,
                            kernel,
                            device,
                            param_name,
                            input_value_size,
                            input_value,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clSetDefaultDeviceCommandQueue(
    context: raw::cl_context,
    device: raw::cl_device_id,
    command_queue: raw::cl_command_queue,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("device", Value::Object(Object::new("cl_device_id", device))),
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
        ];
        enter(
            "clSetDefaultDeviceCommandQueue",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clSetDefaultDeviceCommandQueue(
                            next,
                            context,
                            device,
                            command_queue,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clSetProgramReleaseCallback(
    program: raw::cl_program,
    pfn_notify: Option<
        unsafe extern "system" fn(
            program: raw::cl_program,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("program", Value::Object(Object::new("cl_program", program))),
            ("pfn_notify", Value::Pointer(pfn_notify.map_or(0, |it| it as usize))),
            ("user_data", Value::Pointer(user_data.addr())),
        ];
        enter(
            "clSetProgramReleaseCallback",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clSetProgramReleaseCallback(
                            next,
                            program,
                            pfn_notify,
                            user_data,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clSetProgramSpecializationConstant(
    program: raw::cl_program,
    spec_id: raw::cl_uint,
    spec_size: usize,
    spec_value: *const std::ffi::c_void,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("program", Value::Object(Object::new("cl_program", program))),
            ("spec_id", Value::Number(spec_id as i128)),
            ("spec_size", Value::Number(spec_size as i128)),
            ("spec_value", Value::Pointer(spec_value.addr())),
        ];
        enter(
            "clSetProgramSpecializationConstant",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clSetProgramSpecializationConstant(
                            next,
                            program,
                            spec_id,
                            spec_size,
                            spec_value,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clCreateBufferWithProperties(
    context: raw::cl_context,
    properties: *const raw::cl_mem_properties,
    flags: raw::cl_mem_flags,
    size: usize,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("properties", Value::properties(properties, cl_mem_properties)),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("size", Value::Number(size as i128)),
            ("host_ptr", Value::Pointer(host_ptr.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateBufferWithProperties",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateBufferWithProperties(
                            next,
                            context,
                            properties,
                            flags,
                            size,
                            host_ptr,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clCreateImageWithProperties(
    context: raw::cl_context,
    properties: *const raw::cl_mem_properties,
    flags: raw::cl_mem_flags,
    image_format: *const raw::cl_image_format,
    image_desc: *const raw::cl_image_desc,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut raw::cl_int,
) -> raw::cl_mem {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("properties", Value::properties(properties, cl_mem_properties)),
            ("flags", Value::named(crate::MemFlags(flags as _))),
            ("image_format", Value::Pointer(image_format.addr())),
            ("image_desc", Value::Pointer(image_desc.addr())),
            ("host_ptr", Value::Pointer(host_ptr.addr())),
        ];
        let mut result = std::mem::zeroed();
        report(
            errcode_ret,
            enter(
                "clCreateImageWithProperties",
                &arguments,
                &mut |layer, next| {
                    let mut code = 0;
                    result = layer
                        .clCreateImageWithProperties(
                            next,
                            context,
                            properties,
                            flags,
                            image_format,
                            image_desc,
                            host_ptr,
                            &mut code,
                        );
                    Done::new(code, Some(Value::Object(Object::new("cl_mem", result))))
                        .created("cl_mem", result)
                },
            ),
        );
        result
    }
}
unsafe extern "system" fn clSetContextDestructorCallback(
    context: raw::cl_context,
    pfn_notify: Option<
        unsafe extern "system" fn(
            context: raw::cl_context,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            ("context", Value::Object(Object::new("cl_context", context))),
            ("pfn_notify", Value::Pointer(pfn_notify.map_or(0, |it| it as usize))),
            ("user_data", Value::Pointer(user_data.addr())),
        ];
        enter(
            "clSetContextDestructorCallback",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clSetContextDestructorCallback(
                            next,
                            context,
                            pfn_notify,
                            user_data,
                        ),
                    None,
                )
            },
        )
    }
}
unsafe extern "system" fn clGetKernelSuggestedLocalWorkSize(
    command_queue: raw::cl_command_queue,
    kernel: raw::cl_kernel,
    work_dim: raw::cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    suggested_local_work_size: *mut usize,
) -> raw::cl_int {
    unsafe {
        let arguments = [
            (
                "command_queue",
                Value::Object(Object::new("cl_command_queue", command_queue)),
            ),
            ("kernel", Value::Object(Object::new("cl_kernel", kernel))),
            ("work_dim", Value::Number(work_dim as i128)),
            ("global_work_offset", Value::Pointer(global_work_offset.addr())),
            ("global_work_size", Value::Pointer(global_work_size.addr())),
            (
                "suggested_local_work_size",
                Value::Pointer(suggested_local_work_size.addr()),
            ),
        ];
        enter(
            "clGetKernelSuggestedLocalWorkSize",
            &arguments,
            &mut |layer, next| {
                Done::new(
                    layer
                        .clGetKernelSuggestedLocalWorkSize(
                            next,
                            command_queue,
                            kernel,
                            work_dim,
                            global_work_offset,
                            global_work_size,
                            suggested_local_work_size,
                        ),
                    None,
                )
            },
        )
    }
}
static cl_context_properties: &[Key] = &[
    Key {
        number: 0x1084,
        name: "CL_CONTEXT_PLATFORM",
        end: None,
        value: |word| Value::Object(Object {
            type_name: "cl_platform_id",
            address: word as usize,
        }),
    },
    Key {
        number: 0x1085,
        name: "CL_CONTEXT_INTEROP_USER_SYNC",
        end: None,
        value: |word| Value::Bool(word != 0),
    },
    Key {
        number: 0x2008,
        name: "CL_GL_CONTEXT_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x2009,
        name: "CL_EGL_DISPLAY_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x200A,
        name: "CL_GLX_DISPLAY_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x200B,
        name: "CL_WGL_HDC_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x200C,
        name: "CL_CGL_SHAREGROUP_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x2025,
        name: "CL_CONTEXT_ADAPTER_D3D9_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x2026,
        name: "CL_CONTEXT_ADAPTER_D3D9EX_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x2027,
        name: "CL_CONTEXT_ADAPTER_DXVA_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x2030,
        name: "CL_CONTEXT_MEMORY_INITIALIZE_KHR",
        end: None,
        value: |word| Value::named(crate::ContextMemoryInitializeKhr(word as _)),
    },
    Key {
        number: 0x2032,
        name: "CL_CONTEXT_TERMINATE_KHR",
        end: None,
        value: |word| Value::Bool(word != 0),
    },
    Key {
        number: 0x4014,
        name: "CL_CONTEXT_D3D10_DEVICE_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x401D,
        name: "CL_CONTEXT_D3D11_DEVICE_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x4026,
        name: "CL_CONTEXT_D3D9_DEVICE_INTEL",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x4072,
        name: "CL_CONTEXT_D3D9EX_DEVICE_INTEL",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x4073,
        name: "CL_CONTEXT_DXVA_DEVICE_INTEL",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x4097,
        name: "CL_CONTEXT_VA_API_DISPLAY_INTEL",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x40B0,
        name: "CL_PRINTF_CALLBACK_ARM",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x40B1,
        name: "CL_PRINTF_BUFFERSIZE_ARM",
        end: None,
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x40C2,
        name: "CL_CONTEXT_PERF_HINT_QCOM",
        end: None,
        value: |word| Value::named(crate::PerfHintQcom(word as _)),
    },
    Key {
        number: 0x40D9,
        name: "CL_CONTEXT_SAFETY_PROPERTIES_IMG",
        end: None,
        value: |word| Value::named(crate::ContextSafetyPropertiesImg(word as _)),
    },
    Key {
        number: 0x4106,
        name: "CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL",
        end: None,
        value: |word| Value::named(crate::DiagnosticVerboseLevelIntel(word as _)),
    },
];
static cl_device_partition_property: &[Key] = &[
    Key {
        number: 0x1086,
        name: "CL_DEVICE_PARTITION_EQUALLY",
        end: None,
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x1087,
        name: "CL_DEVICE_PARTITION_BY_COUNTS",
        end: Some(raw::CL_DEVICE_PARTITION_BY_COUNTS_LIST_END as i128),
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x1088,
        name: "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN",
        end: None,
        value: |word| Value::named(crate::DeviceAffinityDomain(word as _)),
    },
    Key {
        number: 0x4052,
        name: "CL_DEVICE_PARTITION_BY_NAMES_INTEL",
        end: Some(raw::CL_PARTITION_BY_NAMES_LIST_END_INTEL as i128),
        value: |word| Value::Number(word as i128),
    },
];
static cl_device_partition_property_ext: &[Key] = &[
    Key {
        number: 0x4050,
        name: "CL_DEVICE_PARTITION_EQUALLY_EXT",
        end: None,
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x4051,
        name: "CL_DEVICE_PARTITION_BY_COUNTS_EXT",
        end: Some(raw::CL_PARTITION_BY_COUNTS_LIST_END_EXT as i128),
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x4052,
        name: "CL_DEVICE_PARTITION_BY_NAMES_EXT",
        end: Some(raw::CL_PARTITION_BY_NAMES_LIST_END_EXT as i128),
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x4053,
        name: "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT",
        end: None,
        value: |word| Value::named(crate::DevicePartitionPropertyExt(word as _)),
    },
];
static cl_egl_image_properties_khr: &[Key] = &[
    Key {
        number: 0x4107,
        name: "CL_EGL_YUV_PLANE_INTEL",
        end: None,
        value: |word| Value::Number(word as i128),
    },
];
static cl_mem_properties: &[Key] = &[
    Key {
        number: 0x2051,
        name: "CL_MEM_DEVICE_HANDLE_LIST_KHR",
        end: Some(raw::CL_MEM_DEVICE_HANDLE_LIST_END_KHR as i128),
        value: |word| Value::Object(Object {
            type_name: "cl_device_id",
            address: word as usize,
        }),
    },
    Key {
        number: 0x2060,
        name: "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR",
        end: None,
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x2061,
        name: "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x2062,
        name: "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x2067,
        name: "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR",
        end: None,
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x2069,
        name: "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    #[cfg(feature = "experimental")]
    Key {
        number: 0x2070,
        name: "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR",
        end: None,
        value: |word| Value::Pointer(word as usize),
    },
    Key {
        number: 0x40D7,
        name: "CL_MEM_ALLOC_FLAGS_IMG",
        end: None,
        value: |word| Value::named(crate::MemAllocFlagsImg(word as _)),
    },
    Key {
        number: 0x5000,
        name: "CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT",
        end: None,
        value: |word| Value::Bool(word != 0),
    },
];
static cl_pipe_properties: &[Key] = &[];
static cl_queue_properties: &[Key] = &[
    Key {
        number: 0x1093,
        name: "CL_QUEUE_PROPERTIES",
        end: None,
        value: |word| Value::named(crate::CommandQueueProperties(word as _)),
    },
    Key {
        number: 0x1094,
        name: "CL_QUEUE_SIZE",
        end: None,
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x1096,
        name: "CL_QUEUE_PRIORITY_KHR",
        end: None,
        value: |word| Value::named(crate::QueuePriorityKhr(word as _)),
    },
    Key {
        number: 0x1097,
        name: "CL_QUEUE_THROTTLE_KHR",
        end: None,
        value: |word| Value::named(crate::QueueThrottleKhr(word as _)),
    },
    Key {
        number: 0x418C,
        name: "CL_QUEUE_FAMILY_INTEL",
        end: None,
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x418D,
        name: "CL_QUEUE_INDEX_INTEL",
        end: None,
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x41E1,
        name: "CL_QUEUE_JOB_SLOT_ARM",
        end: None,
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x41E7,
        name: "CL_QUEUE_KERNEL_BATCHING_ARM",
        end: None,
        value: |word| Value::Bool(word != 0),
    },
    Key {
        number: 0x41EC,
        name: "CL_QUEUE_DEFERRED_FLUSH_ARM",
        end: None,
        value: |word| Value::Bool(word != 0),
    },
    Key {
        number: 0x41F3,
        name: "CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM",
        end: None,
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x4223,
        name: "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG",
        end: None,
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x4224,
        name: "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG",
        end: None,
        value: |word| Value::Number(word as i128),
    },
    Key {
        number: 0x422B,
        name: "CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG",
        end: None,
        value: |word| Value::Number(word as i128),
    },
];
static cl_sampler_properties: &[Key] = &[
    Key {
        number: 0x1152,
        name: "CL_SAMPLER_NORMALIZED_COORDS",
        end: None,
        value: |word| Value::Bool(word != 0),
    },
    Key {
        number: 0x1153,
        name: "CL_SAMPLER_ADDRESSING_MODE",
        end: None,
        value: |word| Value::named(crate::AddressingMode(word as _)),
    },
    Key {
        number: 0x1154,
        name: "CL_SAMPLER_FILTER_MODE",
        end: None,
        value: |word| Value::named(crate::FilterMode(word as _)),
    },
    Key {
        number: 0x1155,
        name: "CL_SAMPLER_MIP_FILTER_MODE",
        end: None,
        value: |word| Value::named(crate::FilterMode(word as _)),
    },
    Key {
        number: 0x1155,
        name: "CL_SAMPLER_MIP_FILTER_MODE_KHR",
        end: None,
        value: |word| Value::named(crate::FilterMode(word as _)),
    },
];
