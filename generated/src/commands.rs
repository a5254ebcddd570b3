// Written by `cargo xtask regenerate`. Do not edit.

#![allow(deprecated, non_snake_case, unused_imports)]

#![allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::unit_arg)]

use crate::{raw, support as call};
use crate::{Api, Version};
pub(crate) type Platform = raw::cl_platform_id;

/// The core commands as function pointers.
#[derive(Clone, Copy)]
#[non_exhaustive]
#[repr(C)]
pub struct Functions {
    /// `clBuildProgram`, if it is there.
    pub clBuildProgram: Option<raw::clBuildProgram>,
    /// `clCloneKernel`, if it is there.
    pub clCloneKernel: Option<raw::clCloneKernel>,
    /// `clCompileProgram`, if it is there.
    pub clCompileProgram: Option<raw::clCompileProgram>,
    /// `clCreateBuffer`, if it is there.
    pub clCreateBuffer: Option<raw::clCreateBuffer>,
    /// `clCreateBufferWithProperties`, if it is there.
    pub clCreateBufferWithProperties: Option<raw::clCreateBufferWithProperties>,
    /// `clCreateCommandQueue`, if it is there.
    pub clCreateCommandQueue: Option<raw::clCreateCommandQueue>,
    /// `clCreateCommandQueueWithProperties`, if it is there.
    pub clCreateCommandQueueWithProperties: Option<
        raw::clCreateCommandQueueWithProperties,
    >,
    /// `clCreateContext`, if it is there.
    pub clCreateContext: Option<raw::clCreateContext>,
    /// `clCreateContextFromType`, if it is there.
    pub clCreateContextFromType: Option<raw::clCreateContextFromType>,
    /// `clCreateImage`, if it is there.
    pub clCreateImage: Option<raw::clCreateImage>,
    /// `clCreateImage2D`, if it is there.
    pub clCreateImage2D: Option<raw::clCreateImage2D>,
    /// `clCreateImage3D`, if it is there.
    pub clCreateImage3D: Option<raw::clCreateImage3D>,
    /// `clCreateImageWithProperties`, if it is there.
    pub clCreateImageWithProperties: Option<raw::clCreateImageWithProperties>,
    /// `clCreateKernel`, if it is there.
    pub clCreateKernel: Option<raw::clCreateKernel>,
    /// `clCreateKernelsInProgram`, if it is there.
    pub clCreateKernelsInProgram: Option<raw::clCreateKernelsInProgram>,
    /// `clCreatePipe`, if it is there.
    pub clCreatePipe: Option<raw::clCreatePipe>,
    /// `clCreateProgramWithBinary`, if it is there.
    pub clCreateProgramWithBinary: Option<raw::clCreateProgramWithBinary>,
    /// `clCreateProgramWithBuiltInKernels`, if it is there.
    pub clCreateProgramWithBuiltInKernels: Option<
        raw::clCreateProgramWithBuiltInKernels,
    >,
    /// `clCreateProgramWithIL`, if it is there.
    pub clCreateProgramWithIL: Option<raw::clCreateProgramWithIL>,
    /// `clCreateProgramWithSource`, if it is there.
    pub clCreateProgramWithSource: Option<raw::clCreateProgramWithSource>,
    /// `clCreateSampler`, if it is there.
    pub clCreateSampler: Option<raw::clCreateSampler>,
    /// `clCreateSamplerWithProperties`, if it is there.
    pub clCreateSamplerWithProperties: Option<raw::clCreateSamplerWithProperties>,
    /// `clCreateSubBuffer`, if it is there.
    pub clCreateSubBuffer: Option<raw::clCreateSubBuffer>,
    /// `clCreateSubDevices`, if it is there.
    pub clCreateSubDevices: Option<raw::clCreateSubDevices>,
    /// `clCreateUserEvent`, if it is there.
    pub clCreateUserEvent: Option<raw::clCreateUserEvent>,
    /// `clEnqueueBarrier`, if it is there.
    pub clEnqueueBarrier: Option<raw::clEnqueueBarrier>,
    /// `clEnqueueBarrierWithWaitList`, if it is there.
    pub clEnqueueBarrierWithWaitList: Option<raw::clEnqueueBarrierWithWaitList>,
    /// `clEnqueueCopyBuffer`, if it is there.
    pub clEnqueueCopyBuffer: Option<raw::clEnqueueCopyBuffer>,
    /// `clEnqueueCopyBufferRect`, if it is there.
    pub clEnqueueCopyBufferRect: Option<raw::clEnqueueCopyBufferRect>,
    /// `clEnqueueCopyBufferToImage`, if it is there.
    pub clEnqueueCopyBufferToImage: Option<raw::clEnqueueCopyBufferToImage>,
    /// `clEnqueueCopyImage`, if it is there.
    pub clEnqueueCopyImage: Option<raw::clEnqueueCopyImage>,
    /// `clEnqueueCopyImageToBuffer`, if it is there.
    pub clEnqueueCopyImageToBuffer: Option<raw::clEnqueueCopyImageToBuffer>,
    /// `clEnqueueFillBuffer`, if it is there.
    pub clEnqueueFillBuffer: Option<raw::clEnqueueFillBuffer>,
    /// `clEnqueueFillImage`, if it is there.
    pub clEnqueueFillImage: Option<raw::clEnqueueFillImage>,
    /// `clEnqueueMapBuffer`, if it is there.
    pub clEnqueueMapBuffer: Option<raw::clEnqueueMapBuffer>,
    /// `clEnqueueMapImage`, if it is there.
    pub clEnqueueMapImage: Option<raw::clEnqueueMapImage>,
    /// `clEnqueueMarker`, if it is there.
    pub clEnqueueMarker: Option<raw::clEnqueueMarker>,
    /// `clEnqueueMarkerWithWaitList`, if it is there.
    pub clEnqueueMarkerWithWaitList: Option<raw::clEnqueueMarkerWithWaitList>,
    /// `clEnqueueMigrateMemObjects`, if it is there.
    pub clEnqueueMigrateMemObjects: Option<raw::clEnqueueMigrateMemObjects>,
    /// `clEnqueueNDRangeKernel`, if it is there.
    pub clEnqueueNDRangeKernel: Option<raw::clEnqueueNDRangeKernel>,
    /// `clEnqueueNativeKernel`, if it is there.
    pub clEnqueueNativeKernel: Option<raw::clEnqueueNativeKernel>,
    /// `clEnqueueReadBuffer`, if it is there.
    pub clEnqueueReadBuffer: Option<raw::clEnqueueReadBuffer>,
    /// `clEnqueueReadBufferRect`, if it is there.
    pub clEnqueueReadBufferRect: Option<raw::clEnqueueReadBufferRect>,
    /// `clEnqueueReadImage`, if it is there.
    pub clEnqueueReadImage: Option<raw::clEnqueueReadImage>,
    /// `clEnqueueSVMFree`, if it is there.
    pub clEnqueueSVMFree: Option<raw::clEnqueueSVMFree>,
    /// `clEnqueueSVMMap`, if it is there.
    pub clEnqueueSVMMap: Option<raw::clEnqueueSVMMap>,
    /// `clEnqueueSVMMemFill`, if it is there.
    pub clEnqueueSVMMemFill: Option<raw::clEnqueueSVMMemFill>,
    /// `clEnqueueSVMMemcpy`, if it is there.
    pub clEnqueueSVMMemcpy: Option<raw::clEnqueueSVMMemcpy>,
    /// `clEnqueueSVMMigrateMem`, if it is there.
    pub clEnqueueSVMMigrateMem: Option<raw::clEnqueueSVMMigrateMem>,
    /// `clEnqueueSVMUnmap`, if it is there.
    pub clEnqueueSVMUnmap: Option<raw::clEnqueueSVMUnmap>,
    /// `clEnqueueTask`, if it is there.
    pub clEnqueueTask: Option<raw::clEnqueueTask>,
    /// `clEnqueueUnmapMemObject`, if it is there.
    pub clEnqueueUnmapMemObject: Option<raw::clEnqueueUnmapMemObject>,
    /// `clEnqueueWaitForEvents`, if it is there.
    pub clEnqueueWaitForEvents: Option<raw::clEnqueueWaitForEvents>,
    /// `clEnqueueWriteBuffer`, if it is there.
    pub clEnqueueWriteBuffer: Option<raw::clEnqueueWriteBuffer>,
    /// `clEnqueueWriteBufferRect`, if it is there.
    pub clEnqueueWriteBufferRect: Option<raw::clEnqueueWriteBufferRect>,
    /// `clEnqueueWriteImage`, if it is there.
    pub clEnqueueWriteImage: Option<raw::clEnqueueWriteImage>,
    /// `clFinish`, if it is there.
    pub clFinish: Option<raw::clFinish>,
    /// `clFlush`, if it is there.
    pub clFlush: Option<raw::clFlush>,
    /// `clGetCommandQueueInfo`, if it is there.
    pub clGetCommandQueueInfo: Option<raw::clGetCommandQueueInfo>,
    /// `clGetContextInfo`, if it is there.
    pub clGetContextInfo: Option<raw::clGetContextInfo>,
    /// `clGetDeviceAndHostTimer`, if it is there.
    pub clGetDeviceAndHostTimer: Option<raw::clGetDeviceAndHostTimer>,
    /// `clGetDeviceIDs`, if it is there.
    pub clGetDeviceIDs: Option<raw::clGetDeviceIDs>,
    /// `clGetDeviceInfo`, if it is there.
    pub clGetDeviceInfo: Option<raw::clGetDeviceInfo>,
    /// `clGetEventInfo`, if it is there.
    pub clGetEventInfo: Option<raw::clGetEventInfo>,
    /// `clGetEventProfilingInfo`, if it is there.
    pub clGetEventProfilingInfo: Option<raw::clGetEventProfilingInfo>,
    /// `clGetExtensionFunctionAddress`, if it is there.
    pub clGetExtensionFunctionAddress: Option<raw::clGetExtensionFunctionAddress>,
    /// `clGetExtensionFunctionAddressForPlatform`, if it is there.
    pub clGetExtensionFunctionAddressForPlatform: Option<
        raw::clGetExtensionFunctionAddressForPlatform,
    >,
    /// `clGetHostTimer`, if it is there.
    pub clGetHostTimer: Option<raw::clGetHostTimer>,
    /// `clGetImageInfo`, if it is there.
    pub clGetImageInfo: Option<raw::clGetImageInfo>,
    /// `clGetKernelArgInfo`, if it is there.
    pub clGetKernelArgInfo: Option<raw::clGetKernelArgInfo>,
    /// `clGetKernelInfo`, if it is there.
    pub clGetKernelInfo: Option<raw::clGetKernelInfo>,
    /// `clGetKernelSubGroupInfo`, if it is there.
    pub clGetKernelSubGroupInfo: Option<raw::clGetKernelSubGroupInfo>,
    /// `clGetKernelSuggestedLocalWorkSize`, if it is there.
    pub clGetKernelSuggestedLocalWorkSize: Option<
        raw::clGetKernelSuggestedLocalWorkSize,
    >,
    /// `clGetKernelWorkGroupInfo`, if it is there.
    pub clGetKernelWorkGroupInfo: Option<raw::clGetKernelWorkGroupInfo>,
    /// `clGetMemObjectInfo`, if it is there.
    pub clGetMemObjectInfo: Option<raw::clGetMemObjectInfo>,
    /// `clGetPipeInfo`, if it is there.
    pub clGetPipeInfo: Option<raw::clGetPipeInfo>,
    /// `clGetPlatformIDs`, if it is there.
    pub clGetPlatformIDs: Option<raw::clGetPlatformIDs>,
    /// `clGetPlatformInfo`, if it is there.
    pub clGetPlatformInfo: Option<raw::clGetPlatformInfo>,
    /// `clGetProgramBuildInfo`, if it is there.
    pub clGetProgramBuildInfo: Option<raw::clGetProgramBuildInfo>,
    /// `clGetProgramInfo`, if it is there.
    pub clGetProgramInfo: Option<raw::clGetProgramInfo>,
    /// `clGetSamplerInfo`, if it is there.
    pub clGetSamplerInfo: Option<raw::clGetSamplerInfo>,
    /// `clGetSupportedImageFormats`, if it is there.
    pub clGetSupportedImageFormats: Option<raw::clGetSupportedImageFormats>,
    /// `clLinkProgram`, if it is there.
    pub clLinkProgram: Option<raw::clLinkProgram>,
    /// `clReleaseCommandQueue`, if it is there.
    pub clReleaseCommandQueue: Option<raw::clReleaseCommandQueue>,
    /// `clReleaseContext`, if it is there.
    pub clReleaseContext: Option<raw::clReleaseContext>,
    /// `clReleaseDevice`, if it is there.
    pub clReleaseDevice: Option<raw::clReleaseDevice>,
    /// `clReleaseEvent`, if it is there.
    pub clReleaseEvent: Option<raw::clReleaseEvent>,
    /// `clReleaseKernel`, if it is there.
    pub clReleaseKernel: Option<raw::clReleaseKernel>,
    /// `clReleaseMemObject`, if it is there.
    pub clReleaseMemObject: Option<raw::clReleaseMemObject>,
    /// `clReleaseProgram`, if it is there.
    pub clReleaseProgram: Option<raw::clReleaseProgram>,
    /// `clReleaseSampler`, if it is there.
    pub clReleaseSampler: Option<raw::clReleaseSampler>,
    /// `clRetainCommandQueue`, if it is there.
    pub clRetainCommandQueue: Option<raw::clRetainCommandQueue>,
    /// `clRetainContext`, if it is there.
    pub clRetainContext: Option<raw::clRetainContext>,
    /// `clRetainDevice`, if it is there.
    pub clRetainDevice: Option<raw::clRetainDevice>,
    /// `clRetainEvent`, if it is there.
    pub clRetainEvent: Option<raw::clRetainEvent>,
    /// `clRetainKernel`, if it is there.
    pub clRetainKernel: Option<raw::clRetainKernel>,
    /// `clRetainMemObject`, if it is there.
    pub clRetainMemObject: Option<raw::clRetainMemObject>,
    /// `clRetainProgram`, if it is there.
    pub clRetainProgram: Option<raw::clRetainProgram>,
    /// `clRetainSampler`, if it is there.
    pub clRetainSampler: Option<raw::clRetainSampler>,
    /// `clSVMAlloc`, if it is there.
    pub clSVMAlloc: Option<raw::clSVMAlloc>,
    /// `clSVMFree`, if it is there.
    pub clSVMFree: Option<raw::clSVMFree>,
    /// `clSetCommandQueueProperty`, if it is there.
    pub clSetCommandQueueProperty: Option<raw::clSetCommandQueueProperty>,
    /// `clSetContextDestructorCallback`, if it is there.
    pub clSetContextDestructorCallback: Option<raw::clSetContextDestructorCallback>,
    /// `clSetDefaultDeviceCommandQueue`, if it is there.
    pub clSetDefaultDeviceCommandQueue: Option<raw::clSetDefaultDeviceCommandQueue>,
    /// `clSetEventCallback`, if it is there.
    pub clSetEventCallback: Option<raw::clSetEventCallback>,
    /// `clSetKernelArg`, if it is there.
    pub clSetKernelArg: Option<raw::clSetKernelArg>,
    /// `clSetKernelArgSVMPointer`, if it is there.
    pub clSetKernelArgSVMPointer: Option<raw::clSetKernelArgSVMPointer>,
    /// `clSetKernelExecInfo`, if it is there.
    pub clSetKernelExecInfo: Option<raw::clSetKernelExecInfo>,
    /// `clSetMemObjectDestructorCallback`, if it is there.
    pub clSetMemObjectDestructorCallback: Option<raw::clSetMemObjectDestructorCallback>,
    /// `clSetProgramReleaseCallback`, if it is there.
    pub clSetProgramReleaseCallback: Option<raw::clSetProgramReleaseCallback>,
    /// `clSetProgramSpecializationConstant`, if it is there.
    pub clSetProgramSpecializationConstant: Option<
        raw::clSetProgramSpecializationConstant,
    >,
    /// `clSetUserEventStatus`, if it is there.
    pub clSetUserEventStatus: Option<raw::clSetUserEventStatus>,
    /// `clUnloadCompiler`, if it is there.
    pub clUnloadCompiler: Option<raw::clUnloadCompiler>,
    /// `clUnloadPlatformCompiler`, if it is there.
    pub clUnloadPlatformCompiler: Option<raw::clUnloadPlatformCompiler>,
    /// `clWaitForEvents`, if it is there.
    pub clWaitForEvents: Option<raw::clWaitForEvents>,
}

/// The name and first version of each field of `Functions`.
pub(crate) static COMMANDS: &[(&std::ffi::CStr, Version)] = &[
    (c"clBuildProgram", Version::V1_0),
    (c"clCloneKernel", Version::V2_1),
    (c"clCompileProgram", Version::V1_2),
    (c"clCreateBuffer", Version::V1_0),
    (c"clCreateBufferWithProperties", Version::V3_0),
    (c"clCreateCommandQueue", Version::V1_0),
    (c"clCreateCommandQueueWithProperties", Version::V2_0),
    (c"clCreateContext", Version::V1_0),
    (c"clCreateContextFromType", Version::V1_0),
    (c"clCreateImage", Version::V1_2),
    (c"clCreateImage2D", Version::V1_0),
    (c"clCreateImage3D", Version::V1_0),
    (c"clCreateImageWithProperties", Version::V3_0),
    (c"clCreateKernel", Version::V1_0),
    (c"clCreateKernelsInProgram", Version::V1_0),
    (c"clCreatePipe", Version::V2_0),
    (c"clCreateProgramWithBinary", Version::V1_0),
    (c"clCreateProgramWithBuiltInKernels", Version::V1_2),
    (c"clCreateProgramWithIL", Version::V2_1),
    (c"clCreateProgramWithSource", Version::V1_0),
    (c"clCreateSampler", Version::V1_0),
    (c"clCreateSamplerWithProperties", Version::V2_0),
    (c"clCreateSubBuffer", Version::V1_1),
    (c"clCreateSubDevices", Version::V1_2),
    (c"clCreateUserEvent", Version::V1_1),
    (c"clEnqueueBarrier", Version::V1_0),
    (c"clEnqueueBarrierWithWaitList", Version::V1_2),
    (c"clEnqueueCopyBuffer", Version::V1_0),
    (c"clEnqueueCopyBufferRect", Version::V1_1),
    (c"clEnqueueCopyBufferToImage", Version::V1_0),
    (c"clEnqueueCopyImage", Version::V1_0),
    (c"clEnqueueCopyImageToBuffer", Version::V1_0),
    (c"clEnqueueFillBuffer", Version::V1_2),
    (c"clEnqueueFillImage", Version::V1_2),
    (c"clEnqueueMapBuffer", Version::V1_0),
    (c"clEnqueueMapImage", Version::V1_0),
    (c"clEnqueueMarker", Version::V1_0),
    (c"clEnqueueMarkerWithWaitList", Version::V1_2),
    (c"clEnqueueMigrateMemObjects", Version::V1_2),
    (c"clEnqueueNDRangeKernel", Version::V1_0),
    (c"clEnqueueNativeKernel", Version::V1_0),
    (c"clEnqueueReadBuffer", Version::V1_0),
    (c"clEnqueueReadBufferRect", Version::V1_1),
    (c"clEnqueueReadImage", Version::V1_0),
    (c"clEnqueueSVMFree", Version::V2_0),
    (c"clEnqueueSVMMap", Version::V2_0),
    (c"clEnqueueSVMMemFill", Version::V2_0),
    (c"clEnqueueSVMMemcpy", Version::V2_0),
    (c"clEnqueueSVMMigrateMem", Version::V2_1),
    (c"clEnqueueSVMUnmap", Version::V2_0),
    (c"clEnqueueTask", Version::V1_0),
    (c"clEnqueueUnmapMemObject", Version::V1_0),
    (c"clEnqueueWaitForEvents", Version::V1_0),
    (c"clEnqueueWriteBuffer", Version::V1_0),
    (c"clEnqueueWriteBufferRect", Version::V1_1),
    (c"clEnqueueWriteImage", Version::V1_0),
    (c"clFinish", Version::V1_0),
    (c"clFlush", Version::V1_0),
    (c"clGetCommandQueueInfo", Version::V1_0),
    (c"clGetContextInfo", Version::V1_0),
    (c"clGetDeviceAndHostTimer", Version::V2_1),
    (c"clGetDeviceIDs", Version::V1_0),
    (c"clGetDeviceInfo", Version::V1_0),
    (c"clGetEventInfo", Version::V1_0),
    (c"clGetEventProfilingInfo", Version::V1_0),
    (c"clGetExtensionFunctionAddress", Version::V1_0),
    (c"clGetExtensionFunctionAddressForPlatform", Version::V1_2),
    (c"clGetHostTimer", Version::V2_1),
    (c"clGetImageInfo", Version::V1_0),
    (c"clGetKernelArgInfo", Version::V1_2),
    (c"clGetKernelInfo", Version::V1_0),
    (c"clGetKernelSubGroupInfo", Version::V2_1),
    (c"clGetKernelSuggestedLocalWorkSize", Version::V3_1),
    (c"clGetKernelWorkGroupInfo", Version::V1_0),
    (c"clGetMemObjectInfo", Version::V1_0),
    (c"clGetPipeInfo", Version::V2_0),
    (c"clGetPlatformIDs", Version::V1_0),
    (c"clGetPlatformInfo", Version::V1_0),
    (c"clGetProgramBuildInfo", Version::V1_0),
    (c"clGetProgramInfo", Version::V1_0),
    (c"clGetSamplerInfo", Version::V1_0),
    (c"clGetSupportedImageFormats", Version::V1_0),
    (c"clLinkProgram", Version::V1_2),
    (c"clReleaseCommandQueue", Version::V1_0),
    (c"clReleaseContext", Version::V1_0),
    (c"clReleaseDevice", Version::V1_2),
    (c"clReleaseEvent", Version::V1_0),
    (c"clReleaseKernel", Version::V1_0),
    (c"clReleaseMemObject", Version::V1_0),
    (c"clReleaseProgram", Version::V1_0),
    (c"clReleaseSampler", Version::V1_0),
    (c"clRetainCommandQueue", Version::V1_0),
    (c"clRetainContext", Version::V1_0),
    (c"clRetainDevice", Version::V1_2),
    (c"clRetainEvent", Version::V1_0),
    (c"clRetainKernel", Version::V1_0),
    (c"clRetainMemObject", Version::V1_0),
    (c"clRetainProgram", Version::V1_0),
    (c"clRetainSampler", Version::V1_0),
    (c"clSVMAlloc", Version::V2_0),
    (c"clSVMFree", Version::V2_0),
    (c"clSetCommandQueueProperty", Version::V1_0),
    (c"clSetContextDestructorCallback", Version::V3_0),
    (c"clSetDefaultDeviceCommandQueue", Version::V2_1),
    (c"clSetEventCallback", Version::V1_1),
    (c"clSetKernelArg", Version::V1_0),
    (c"clSetKernelArgSVMPointer", Version::V2_0),
    (c"clSetKernelExecInfo", Version::V2_0),
    (c"clSetMemObjectDestructorCallback", Version::V1_1),
    (c"clSetProgramReleaseCallback", Version::V2_2),
    (c"clSetProgramSpecializationConstant", Version::V2_2),
    (c"clSetUserEventStatus", Version::V1_1),
    (c"clUnloadCompiler", Version::V1_0),
    (c"clUnloadPlatformCompiler", Version::V1_2),
    (c"clWaitForEvents", Version::V1_0),
];

/// Gives the macro `$each` the name of each field of `Functions`.
#[doc(hidden)]
#[macro_export]
macro_rules! core_commands {
    ($each:ident) => {
        $each ! { clBuildProgram clCloneKernel clCompileProgram clCreateBuffer
        clCreateBufferWithProperties clCreateCommandQueue
        clCreateCommandQueueWithProperties clCreateContext clCreateContextFromType
        clCreateImage clCreateImage2D clCreateImage3D clCreateImageWithProperties
        clCreateKernel clCreateKernelsInProgram clCreatePipe clCreateProgramWithBinary
        clCreateProgramWithBuiltInKernels clCreateProgramWithIL clCreateProgramWithSource
        clCreateSampler clCreateSamplerWithProperties clCreateSubBuffer
        clCreateSubDevices clCreateUserEvent clEnqueueBarrier
        clEnqueueBarrierWithWaitList clEnqueueCopyBuffer clEnqueueCopyBufferRect
        clEnqueueCopyBufferToImage clEnqueueCopyImage clEnqueueCopyImageToBuffer
        clEnqueueFillBuffer clEnqueueFillImage clEnqueueMapBuffer clEnqueueMapImage
        clEnqueueMarker clEnqueueMarkerWithWaitList clEnqueueMigrateMemObjects
        clEnqueueNDRangeKernel clEnqueueNativeKernel clEnqueueReadBuffer
        clEnqueueReadBufferRect clEnqueueReadImage clEnqueueSVMFree clEnqueueSVMMap
        clEnqueueSVMMemFill clEnqueueSVMMemcpy clEnqueueSVMMigrateMem clEnqueueSVMUnmap
        clEnqueueTask clEnqueueUnmapMemObject clEnqueueWaitForEvents clEnqueueWriteBuffer
        clEnqueueWriteBufferRect clEnqueueWriteImage clFinish clFlush
        clGetCommandQueueInfo clGetContextInfo clGetDeviceAndHostTimer clGetDeviceIDs
        clGetDeviceInfo clGetEventInfo clGetEventProfilingInfo
        clGetExtensionFunctionAddress clGetExtensionFunctionAddressForPlatform
        clGetHostTimer clGetImageInfo clGetKernelArgInfo clGetKernelInfo
        clGetKernelSubGroupInfo clGetKernelSuggestedLocalWorkSize
        clGetKernelWorkGroupInfo clGetMemObjectInfo clGetPipeInfo clGetPlatformIDs
        clGetPlatformInfo clGetProgramBuildInfo clGetProgramInfo clGetSamplerInfo
        clGetSupportedImageFormats clLinkProgram clReleaseCommandQueue clReleaseContext
        clReleaseDevice clReleaseEvent clReleaseKernel clReleaseMemObject
        clReleaseProgram clReleaseSampler clRetainCommandQueue clRetainContext
        clRetainDevice clRetainEvent clRetainKernel clRetainMemObject clRetainProgram
        clRetainSampler clSVMAlloc clSVMFree clSetCommandQueueProperty
        clSetContextDestructorCallback clSetDefaultDeviceCommandQueue clSetEventCallback
        clSetKernelArg clSetKernelArgSVMPointer clSetKernelExecInfo
        clSetMemObjectDestructorCallback clSetProgramReleaseCallback
        clSetProgramSpecializationConstant clSetUserEventStatus clUnloadCompiler
        clUnloadPlatformCompiler clWaitForEvents }
    };
}

impl Api {
    /// `clBuildProgram`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clBuildProgram>
    ///
    /// # Errors
    ///
    /// `CL_BUILD_PROGRAM_FAILURE`, `CL_COMPILER_NOT_AVAILABLE`, `CL_INVALID_BINARY`, `CL_INVALID_BUILD_OPTIONS`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clBuildProgram")]
    #[inline]
    pub unsafe fn build_program(
        &self,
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
    ) -> crate::Result<()> {
        match self.functions.clBuildProgram {
            Some(function) => {
                call::status(
                    "clBuildProgram",
                    unsafe {
                        function(
                            program,
                            num_devices,
                            device_list,
                            options,
                            pfn_notify,
                            user_data,
                        )
                    },
                )
            }
            None => Err(self.absent("clBuildProgram")),
        }
    }

    /// `clCloneKernel`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCloneKernel>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCloneKernel")]
    #[inline]
    pub unsafe fn clone_kernel(
        &self,
        source_kernel: raw::cl_kernel,
    ) -> crate::Result<raw::cl_kernel> {
        match self.functions.clCloneKernel {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCloneKernel",
                    unsafe { function(source_kernel, &mut code) },
                    code,
                )
            }
            None => Err(self.absent("clCloneKernel")),
        }
    }

    /// `clCompileProgram`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCompileProgram>
    ///
    /// # Errors
    ///
    /// `CL_COMPILER_NOT_AVAILABLE`, `CL_COMPILE_PROGRAM_FAILURE`, `CL_INVALID_COMPILER_OPTIONS`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCompileProgram")]
    #[inline]
    pub unsafe fn compile_program(
        &self,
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
    ) -> crate::Result<()> {
        match self.functions.clCompileProgram {
            Some(function) => {
                call::status(
                    "clCompileProgram",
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
                    },
                )
            }
            None => Err(self.absent("clCompileProgram")),
        }
    }

    /// `clCreateBuffer`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateBuffer>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateBuffer")]
    #[inline]
    pub unsafe fn create_buffer(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        size: usize,
        host_ptr: *mut std::ffi::c_void,
    ) -> crate::Result<raw::cl_mem> {
        match self.functions.clCreateBuffer {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateBuffer",
                    unsafe { function(context, flags.0, size, host_ptr, &mut code) },
                    code,
                )
            }
            None => Err(self.absent("clCreateBuffer")),
        }
    }

    /// `clCreateBufferWithProperties`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateBufferWithProperties>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateBufferWithProperties")]
    #[inline]
    pub unsafe fn create_buffer_with_properties(
        &self,
        context: raw::cl_context,
        properties: *const raw::cl_mem_properties,
        flags: crate::MemFlags,
        size: usize,
        host_ptr: *mut std::ffi::c_void,
    ) -> crate::Result<raw::cl_mem> {
        match self.functions.clCreateBufferWithProperties {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateBufferWithProperties",
                    unsafe {
                        function(context, properties, flags.0, size, host_ptr, &mut code)
                    },
                    code,
                )
            }
            None => Err(self.absent("clCreateBufferWithProperties")),
        }
    }

    /// `clCreateCommandQueue`, from OpenCL 1.0. **Deprecated** since OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandQueue>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateCommandQueue")]
    #[deprecated = "since OpenCL 2.0"]
    #[inline]
    pub unsafe fn create_command_queue(
        &self,
        context: raw::cl_context,
        device: raw::cl_device_id,
        properties: crate::CommandQueueProperties,
    ) -> crate::Result<raw::cl_command_queue> {
        match self.functions.clCreateCommandQueue {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateCommandQueue",
                    unsafe { function(context, device, properties.0, &mut code) },
                    code,
                )
            }
            None => Err(self.absent("clCreateCommandQueue")),
        }
    }

    /// `clCreateCommandQueueWithProperties`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandQueueWithProperties>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateCommandQueueWithProperties")]
    #[inline]
    pub unsafe fn create_command_queue_with_properties(
        &self,
        context: raw::cl_context,
        device: raw::cl_device_id,
        properties: *const raw::cl_queue_properties,
    ) -> crate::Result<raw::cl_command_queue> {
        match self.functions.clCreateCommandQueueWithProperties {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateCommandQueueWithProperties",
                    unsafe { function(context, device, properties, &mut code) },
                    code,
                )
            }
            None => Err(self.absent("clCreateCommandQueueWithProperties")),
        }
    }

    /// `clCreateContext`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContext>
    ///
    /// # Errors
    ///
    /// `CL_DEVICE_NOT_AVAILABLE`, `CL_INVALID_D3D10_DEVICE_KHR`, `CL_INVALID_D3D11_DEVICE_KHR`, `CL_INVALID_DEVICE`, `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`, `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_PLATFORM`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateContext")]
    #[inline]
    pub unsafe fn create_context(
        &self,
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
    ) -> crate::Result<raw::cl_context> {
        match self.functions.clCreateContext {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateContext",
                    unsafe {
                        function(
                            properties,
                            num_devices,
                            devices,
                            pfn_notify,
                            user_data,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clCreateContext")),
        }
    }

    /// `clCreateContextFromType`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContextFromType>
    ///
    /// # Errors
    ///
    /// `CL_DEVICE_NOT_AVAILABLE`, `CL_DEVICE_NOT_FOUND`, `CL_INVALID_D3D10_DEVICE_KHR`, `CL_INVALID_D3D11_DEVICE_KHR`, `CL_INVALID_DEVICE_TYPE`, `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`, `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_PLATFORM`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateContextFromType")]
    #[inline]
    pub unsafe fn create_context_from_type(
        &self,
        properties: *const raw::cl_context_properties,
        device_type: crate::DeviceType,
        pfn_notify: Option<
            unsafe extern "system" fn(
                errinfo: *const std::ffi::c_char,
                private_info: *const std::ffi::c_void,
                cb: usize,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
    ) -> crate::Result<raw::cl_context> {
        match self.functions.clCreateContextFromType {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateContextFromType",
                    unsafe {
                        function(
                            properties,
                            device_type.0,
                            pfn_notify,
                            user_data,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clCreateContextFromType")),
        }
    }

    /// `clCreateImage`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImage>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateImage")]
    #[inline]
    pub unsafe fn create_image(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        image_format: *const raw::cl_image_format,
        image_desc: *const raw::cl_image_desc,
        host_ptr: *mut std::ffi::c_void,
    ) -> crate::Result<raw::cl_mem> {
        match self.functions.clCreateImage {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateImage",
                    unsafe {
                        function(
                            context,
                            flags.0,
                            image_format,
                            image_desc,
                            host_ptr,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clCreateImage")),
        }
    }

    /// `clCreateImage2D`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImage2D>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateImage2D")]
    #[deprecated = "since OpenCL 1.2"]
    #[inline]
    pub unsafe fn create_image2d(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        image_format: *const raw::cl_image_format,
        image_width: usize,
        image_height: usize,
        image_row_pitch: usize,
        host_ptr: *mut std::ffi::c_void,
    ) -> crate::Result<raw::cl_mem> {
        match self.functions.clCreateImage2D {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateImage2D",
                    unsafe {
                        function(
                            context,
                            flags.0,
                            image_format,
                            image_width,
                            image_height,
                            image_row_pitch,
                            host_ptr,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clCreateImage2D")),
        }
    }

    /// `clCreateImage3D`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImage3D>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateImage3D")]
    #[deprecated = "since OpenCL 1.2"]
    #[inline]
    pub unsafe fn create_image3d(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        image_format: *const raw::cl_image_format,
        image_width: usize,
        image_height: usize,
        image_depth: usize,
        image_row_pitch: usize,
        image_slice_pitch: usize,
        host_ptr: *mut std::ffi::c_void,
    ) -> crate::Result<raw::cl_mem> {
        match self.functions.clCreateImage3D {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateImage3D",
                    unsafe {
                        function(
                            context,
                            flags.0,
                            image_format,
                            image_width,
                            image_height,
                            image_depth,
                            image_row_pitch,
                            image_slice_pitch,
                            host_ptr,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clCreateImage3D")),
        }
    }

    /// `clCreateImageWithProperties`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImageWithProperties>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateImageWithProperties")]
    #[inline]
    pub unsafe fn create_image_with_properties(
        &self,
        context: raw::cl_context,
        properties: *const raw::cl_mem_properties,
        flags: crate::MemFlags,
        image_format: *const raw::cl_image_format,
        image_desc: *const raw::cl_image_desc,
        host_ptr: *mut std::ffi::c_void,
    ) -> crate::Result<raw::cl_mem> {
        match self.functions.clCreateImageWithProperties {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateImageWithProperties",
                    unsafe {
                        function(
                            context,
                            properties,
                            flags.0,
                            image_format,
                            image_desc,
                            host_ptr,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clCreateImageWithProperties")),
        }
    }

    /// `clCreateKernel`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateKernel>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_KERNEL_DEFINITION`, `CL_INVALID_KERNEL_NAME`, `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateKernel")]
    #[inline]
    pub unsafe fn create_kernel(
        &self,
        program: raw::cl_program,
        kernel_name: *const std::ffi::c_char,
    ) -> crate::Result<raw::cl_kernel> {
        match self.functions.clCreateKernel {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateKernel",
                    unsafe { function(program, kernel_name, &mut code) },
                    code,
                )
            }
            None => Err(self.absent("clCreateKernel")),
        }
    }

    /// `clCreateKernelsInProgram`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateKernelsInProgram>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateKernelsInProgram")]
    #[inline]
    pub unsafe fn create_kernels_in_program(
        &self,
        program: raw::cl_program,
        num_kernels: raw::cl_uint,
        kernels: *mut raw::cl_kernel,
        num_kernels_ret: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.functions.clCreateKernelsInProgram {
            Some(function) => {
                call::status(
                    "clCreateKernelsInProgram",
                    unsafe { function(program, num_kernels, kernels, num_kernels_ret) },
                )
            }
            None => Err(self.absent("clCreateKernelsInProgram")),
        }
    }

    /// `clCreatePipe`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreatePipe>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PIPE_SIZE`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreatePipe")]
    #[inline]
    pub unsafe fn create_pipe(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        pipe_packet_size: raw::cl_uint,
        pipe_max_packets: raw::cl_uint,
        properties: *const raw::cl_pipe_properties,
    ) -> crate::Result<raw::cl_mem> {
        match self.functions.clCreatePipe {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreatePipe",
                    unsafe {
                        function(
                            context,
                            flags.0,
                            pipe_packet_size,
                            pipe_max_packets,
                            properties,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clCreatePipe")),
        }
    }

    /// `clCreateProgramWithBinary`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithBinary>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_BINARY`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateProgramWithBinary")]
    #[inline]
    pub unsafe fn create_program_with_binary(
        &self,
        context: raw::cl_context,
        num_devices: raw::cl_uint,
        device_list: *const raw::cl_device_id,
        lengths: *const usize,
        binaries: *mut *const u8,
        binary_status: *mut raw::cl_int,
    ) -> crate::Result<raw::cl_program> {
        match self.functions.clCreateProgramWithBinary {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateProgramWithBinary",
                    unsafe {
                        function(
                            context,
                            num_devices,
                            device_list,
                            lengths,
                            binaries,
                            binary_status,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clCreateProgramWithBinary")),
        }
    }

    /// `clCreateProgramWithBuiltInKernels`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithBuiltInKernels>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateProgramWithBuiltInKernels")]
    #[inline]
    pub unsafe fn create_program_with_built_in_kernels(
        &self,
        context: raw::cl_context,
        num_devices: raw::cl_uint,
        device_list: *const raw::cl_device_id,
        kernel_names: *const std::ffi::c_char,
    ) -> crate::Result<raw::cl_program> {
        match self.functions.clCreateProgramWithBuiltInKernels {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateProgramWithBuiltInKernels",
                    unsafe {
                        function(
                            context,
                            num_devices,
                            device_list,
                            kernel_names,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clCreateProgramWithBuiltInKernels")),
        }
    }

    /// `clCreateProgramWithIL`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithIL>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateProgramWithIL")]
    #[inline]
    pub unsafe fn create_program_with_il(
        &self,
        context: raw::cl_context,
        il: *const std::ffi::c_void,
        length: usize,
    ) -> crate::Result<raw::cl_program> {
        match self.functions.clCreateProgramWithIL {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateProgramWithIL",
                    unsafe { function(context, il, length, &mut code) },
                    code,
                )
            }
            None => Err(self.absent("clCreateProgramWithIL")),
        }
    }

    /// `clCreateProgramWithSource`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithSource>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateProgramWithSource")]
    #[inline]
    pub unsafe fn create_program_with_source(
        &self,
        context: raw::cl_context,
        count: raw::cl_uint,
        strings: *mut *const std::ffi::c_char,
        lengths: *const usize,
    ) -> crate::Result<raw::cl_program> {
        match self.functions.clCreateProgramWithSource {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateProgramWithSource",
                    unsafe { function(context, count, strings, lengths, &mut code) },
                    code,
                )
            }
            None => Err(self.absent("clCreateProgramWithSource")),
        }
    }

    /// `clCreateSampler`, from OpenCL 1.0. **Deprecated** since OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSampler>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateSampler")]
    #[deprecated = "since OpenCL 2.0"]
    #[inline]
    pub unsafe fn create_sampler(
        &self,
        context: raw::cl_context,
        normalized_coords: bool,
        addressing_mode: crate::AddressingMode,
        filter_mode: crate::FilterMode,
    ) -> crate::Result<raw::cl_sampler> {
        match self.functions.clCreateSampler {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateSampler",
                    unsafe {
                        function(
                            context,
                            normalized_coords as _,
                            addressing_mode.0,
                            filter_mode.0,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clCreateSampler")),
        }
    }

    /// `clCreateSamplerWithProperties`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSamplerWithProperties>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateSamplerWithProperties")]
    #[inline]
    pub unsafe fn create_sampler_with_properties(
        &self,
        context: raw::cl_context,
        sampler_properties: *const raw::cl_sampler_properties,
    ) -> crate::Result<raw::cl_sampler> {
        match self.functions.clCreateSamplerWithProperties {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateSamplerWithProperties",
                    unsafe { function(context, sampler_properties, &mut code) },
                    code,
                )
            }
            None => Err(self.absent("clCreateSamplerWithProperties")),
        }
    }

    /// `clCreateSubBuffer`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubBuffer>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateSubBuffer")]
    #[inline]
    pub unsafe fn create_sub_buffer(
        &self,
        buffer: raw::cl_mem,
        flags: crate::MemFlags,
        buffer_create_type: crate::BufferCreateType,
        buffer_create_info: *const std::ffi::c_void,
    ) -> crate::Result<raw::cl_mem> {
        match self.functions.clCreateSubBuffer {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateSubBuffer",
                    unsafe {
                        function(
                            buffer,
                            flags.0,
                            buffer_create_type.0,
                            buffer_create_info,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clCreateSubBuffer")),
        }
    }

    /// `clCreateSubDevices`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubDevices>
    ///
    /// # Errors
    ///
    /// `CL_DEVICE_PARTITION_FAILED`, `CL_INVALID_DEVICE`, `CL_INVALID_DEVICE_PARTITION_COUNT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateSubDevices")]
    #[inline]
    pub unsafe fn create_sub_devices(
        &self,
        in_device: raw::cl_device_id,
        properties: *const raw::cl_device_partition_property,
        num_devices: raw::cl_uint,
        out_devices: *mut raw::cl_device_id,
        num_devices_ret: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.functions.clCreateSubDevices {
            Some(function) => {
                call::status(
                    "clCreateSubDevices",
                    unsafe {
                        function(
                            in_device,
                            properties,
                            num_devices,
                            out_devices,
                            num_devices_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clCreateSubDevices")),
        }
    }

    /// `clCreateUserEvent`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateUserEvent>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clCreateUserEvent")]
    #[inline]
    pub unsafe fn create_user_event(
        &self,
        context: raw::cl_context,
    ) -> crate::Result<raw::cl_event> {
        match self.functions.clCreateUserEvent {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clCreateUserEvent",
                    unsafe { function(context, &mut code) },
                    code,
                )
            }
            None => Err(self.absent("clCreateUserEvent")),
        }
    }

    /// `clEnqueueBarrier`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueBarrier>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueBarrier")]
    #[deprecated = "since OpenCL 1.2"]
    #[inline]
    pub unsafe fn enqueue_barrier(
        &self,
        command_queue: raw::cl_command_queue,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueBarrier {
            Some(function) => {
                call::status("clEnqueueBarrier", unsafe { function(command_queue) })
            }
            None => Err(self.absent("clEnqueueBarrier")),
        }
    }

    /// `clEnqueueBarrierWithWaitList`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueBarrierWithWaitList>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueBarrierWithWaitList")]
    #[inline]
    pub unsafe fn enqueue_barrier_with_wait_list(
        &self,
        command_queue: raw::cl_command_queue,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueBarrierWithWaitList {
            Some(function) => {
                call::status(
                    "clEnqueueBarrierWithWaitList",
                    unsafe {
                        function(
                            command_queue,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => Err(self.absent("clEnqueueBarrierWithWaitList")),
        }
    }

    /// `clEnqueueCopyBuffer`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBuffer>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueCopyBuffer")]
    #[inline]
    pub unsafe fn enqueue_copy_buffer(
        &self,
        command_queue: raw::cl_command_queue,
        src_buffer: raw::cl_mem,
        dst_buffer: raw::cl_mem,
        src_offset: usize,
        dst_offset: usize,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueCopyBuffer {
            Some(function) => {
                call::status(
                    "clEnqueueCopyBuffer",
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
                    },
                )
            }
            None => Err(self.absent("clEnqueueCopyBuffer")),
        }
    }

    /// `clEnqueueCopyBufferRect`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBufferRect>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueCopyBufferRect")]
    #[inline]
    pub unsafe fn enqueue_copy_buffer_rect(
        &self,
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
    ) -> crate::Result<()> {
        match self.functions.clEnqueueCopyBufferRect {
            Some(function) => {
                call::status(
                    "clEnqueueCopyBufferRect",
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
                    },
                )
            }
            None => Err(self.absent("clEnqueueCopyBufferRect")),
        }
    }

    /// `clEnqueueCopyBufferToImage`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBufferToImage>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueCopyBufferToImage")]
    #[inline]
    pub unsafe fn enqueue_copy_buffer_to_image(
        &self,
        command_queue: raw::cl_command_queue,
        src_buffer: raw::cl_mem,
        dst_image: raw::cl_mem,
        src_offset: usize,
        dst_origin: *const usize,
        region: *const usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueCopyBufferToImage {
            Some(function) => {
                call::status(
                    "clEnqueueCopyBufferToImage",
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
                    },
                )
            }
            None => Err(self.absent("clEnqueueCopyBufferToImage")),
        }
    }

    /// `clEnqueueCopyImage`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyImage>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_MISMATCH`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueCopyImage")]
    #[inline]
    pub unsafe fn enqueue_copy_image(
        &self,
        command_queue: raw::cl_command_queue,
        src_image: raw::cl_mem,
        dst_image: raw::cl_mem,
        src_origin: *const usize,
        dst_origin: *const usize,
        region: *const usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueCopyImage {
            Some(function) => {
                call::status(
                    "clEnqueueCopyImage",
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
                    },
                )
            }
            None => Err(self.absent("clEnqueueCopyImage")),
        }
    }

    /// `clEnqueueCopyImageToBuffer`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyImageToBuffer>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueCopyImageToBuffer")]
    #[inline]
    pub unsafe fn enqueue_copy_image_to_buffer(
        &self,
        command_queue: raw::cl_command_queue,
        src_image: raw::cl_mem,
        dst_buffer: raw::cl_mem,
        src_origin: *const usize,
        region: *const usize,
        dst_offset: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueCopyImageToBuffer {
            Some(function) => {
                call::status(
                    "clEnqueueCopyImageToBuffer",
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
                    },
                )
            }
            None => Err(self.absent("clEnqueueCopyImageToBuffer")),
        }
    }

    /// `clEnqueueFillBuffer`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueFillBuffer>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueFillBuffer")]
    #[inline]
    pub unsafe fn enqueue_fill_buffer(
        &self,
        command_queue: raw::cl_command_queue,
        buffer: raw::cl_mem,
        pattern: *const std::ffi::c_void,
        pattern_size: usize,
        offset: usize,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueFillBuffer {
            Some(function) => {
                call::status(
                    "clEnqueueFillBuffer",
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
                    },
                )
            }
            None => Err(self.absent("clEnqueueFillBuffer")),
        }
    }

    /// `clEnqueueFillImage`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueFillImage>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueFillImage")]
    #[inline]
    pub unsafe fn enqueue_fill_image(
        &self,
        command_queue: raw::cl_command_queue,
        image: raw::cl_mem,
        fill_color: *const std::ffi::c_void,
        origin: *const usize,
        region: *const usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueFillImage {
            Some(function) => {
                call::status(
                    "clEnqueueFillImage",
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
                    },
                )
            }
            None => Err(self.absent("clEnqueueFillImage")),
        }
    }

    /// `clEnqueueMapBuffer`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMapBuffer>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MAP_FAILURE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueMapBuffer")]
    #[inline]
    pub unsafe fn enqueue_map_buffer(
        &self,
        command_queue: raw::cl_command_queue,
        buffer: raw::cl_mem,
        blocking_map: bool,
        map_flags: crate::MapFlags,
        offset: usize,
        size: usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<*mut std::ffi::c_void> {
        match self.functions.clEnqueueMapBuffer {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clEnqueueMapBuffer",
                    unsafe {
                        function(
                            command_queue,
                            buffer,
                            blocking_map as _,
                            map_flags.0,
                            offset,
                            size,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clEnqueueMapBuffer")),
        }
    }

    /// `clEnqueueMapImage`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMapImage>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MAP_FAILURE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueMapImage")]
    #[inline]
    pub unsafe fn enqueue_map_image(
        &self,
        command_queue: raw::cl_command_queue,
        image: raw::cl_mem,
        blocking_map: bool,
        map_flags: crate::MapFlags,
        origin: *const usize,
        region: *const usize,
        image_row_pitch: *mut usize,
        image_slice_pitch: *mut usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<*mut std::ffi::c_void> {
        match self.functions.clEnqueueMapImage {
            Some(function) => {
                let mut code = 0;
                call::non_null(
                    "clEnqueueMapImage",
                    unsafe {
                        function(
                            command_queue,
                            image,
                            blocking_map as _,
                            map_flags.0,
                            origin,
                            region,
                            image_row_pitch,
                            image_slice_pitch,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                            &mut code,
                        )
                    },
                    code,
                )
            }
            None => Err(self.absent("clEnqueueMapImage")),
        }
    }

    /// `clEnqueueMarker`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMarker>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueMarker")]
    #[deprecated = "since OpenCL 1.2"]
    #[inline]
    pub unsafe fn enqueue_marker(
        &self,
        command_queue: raw::cl_command_queue,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueMarker {
            Some(function) => {
                call::status(
                    "clEnqueueMarker",
                    unsafe { function(command_queue, event) },
                )
            }
            None => Err(self.absent("clEnqueueMarker")),
        }
    }

    /// `clEnqueueMarkerWithWaitList`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMarkerWithWaitList>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueMarkerWithWaitList")]
    #[inline]
    pub unsafe fn enqueue_marker_with_wait_list(
        &self,
        command_queue: raw::cl_command_queue,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueMarkerWithWaitList {
            Some(function) => {
                call::status(
                    "clEnqueueMarkerWithWaitList",
                    unsafe {
                        function(
                            command_queue,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => Err(self.absent("clEnqueueMarkerWithWaitList")),
        }
    }

    /// `clEnqueueMigrateMemObjects`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMigrateMemObjects>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueMigrateMemObjects")]
    #[inline]
    pub unsafe fn enqueue_migrate_mem_objects(
        &self,
        command_queue: raw::cl_command_queue,
        num_mem_objects: raw::cl_uint,
        mem_objects: *const raw::cl_mem,
        flags: crate::MemMigrationFlags,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueMigrateMemObjects {
            Some(function) => {
                call::status(
                    "clEnqueueMigrateMemObjects",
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
            None => Err(self.absent("clEnqueueMigrateMemObjects")),
        }
    }

    /// `clEnqueueNDRangeKernel`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_WORK_DIMENSION`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_INVALID_WORK_ITEM_SIZE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueNDRangeKernel")]
    #[inline]
    pub unsafe fn enqueue_nd_range_kernel(
        &self,
        command_queue: raw::cl_command_queue,
        kernel: raw::cl_kernel,
        work_dim: raw::cl_uint,
        global_work_offset: *const usize,
        global_work_size: *const usize,
        local_work_size: *const usize,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueNDRangeKernel {
            Some(function) => {
                call::status(
                    "clEnqueueNDRangeKernel",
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
                    },
                )
            }
            None => Err(self.absent("clEnqueueNDRangeKernel")),
        }
    }

    /// `clEnqueueNativeKernel`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNativeKernel>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueNativeKernel")]
    #[inline]
    pub unsafe fn enqueue_native_kernel(
        &self,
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
    ) -> crate::Result<()> {
        match self.functions.clEnqueueNativeKernel {
            Some(function) => {
                call::status(
                    "clEnqueueNativeKernel",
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
                    },
                )
            }
            None => Err(self.absent("clEnqueueNativeKernel")),
        }
    }

    /// `clEnqueueReadBuffer`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadBuffer>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueReadBuffer")]
    #[inline]
    pub unsafe fn enqueue_read_buffer(
        &self,
        command_queue: raw::cl_command_queue,
        buffer: raw::cl_mem,
        blocking_read: bool,
        offset: usize,
        size: usize,
        ptr: *mut std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueReadBuffer {
            Some(function) => {
                call::status(
                    "clEnqueueReadBuffer",
                    unsafe {
                        function(
                            command_queue,
                            buffer,
                            blocking_read as _,
                            offset,
                            size,
                            ptr,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => Err(self.absent("clEnqueueReadBuffer")),
        }
    }

    /// `clEnqueueReadBufferRect`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadBufferRect>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueReadBufferRect")]
    #[inline]
    pub unsafe fn enqueue_read_buffer_rect(
        &self,
        command_queue: raw::cl_command_queue,
        buffer: raw::cl_mem,
        blocking_read: bool,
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
    ) -> crate::Result<()> {
        match self.functions.clEnqueueReadBufferRect {
            Some(function) => {
                call::status(
                    "clEnqueueReadBufferRect",
                    unsafe {
                        function(
                            command_queue,
                            buffer,
                            blocking_read as _,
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
                    },
                )
            }
            None => Err(self.absent("clEnqueueReadBufferRect")),
        }
    }

    /// `clEnqueueReadImage`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadImage>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueReadImage")]
    #[inline]
    pub unsafe fn enqueue_read_image(
        &self,
        command_queue: raw::cl_command_queue,
        image: raw::cl_mem,
        blocking_read: bool,
        origin: *const usize,
        region: *const usize,
        row_pitch: usize,
        slice_pitch: usize,
        ptr: *mut std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueReadImage {
            Some(function) => {
                call::status(
                    "clEnqueueReadImage",
                    unsafe {
                        function(
                            command_queue,
                            image,
                            blocking_read as _,
                            origin,
                            region,
                            row_pitch,
                            slice_pitch,
                            ptr,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => Err(self.absent("clEnqueueReadImage")),
        }
    }

    /// `clEnqueueSVMFree`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMFree>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueSVMFree")]
    #[inline]
    pub unsafe fn enqueue_svm_free(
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
        match self.functions.clEnqueueSVMFree {
            Some(function) => {
                call::status(
                    "clEnqueueSVMFree",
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
            None => Err(self.absent("clEnqueueSVMFree")),
        }
    }

    /// `clEnqueueSVMMap`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMap>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueSVMMap")]
    #[inline]
    pub unsafe fn enqueue_svm_map(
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
        match self.functions.clEnqueueSVMMap {
            Some(function) => {
                call::status(
                    "clEnqueueSVMMap",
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
            None => Err(self.absent("clEnqueueSVMMap")),
        }
    }

    /// `clEnqueueSVMMemFill`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMemFill>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueSVMMemFill")]
    #[inline]
    pub unsafe fn enqueue_svm_mem_fill(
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
        match self.functions.clEnqueueSVMMemFill {
            Some(function) => {
                call::status(
                    "clEnqueueSVMMemFill",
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
            None => Err(self.absent("clEnqueueSVMMemFill")),
        }
    }

    /// `clEnqueueSVMMemcpy`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMemcpy>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueSVMMemcpy")]
    #[inline]
    pub unsafe fn enqueue_svm_memcpy(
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
        match self.functions.clEnqueueSVMMemcpy {
            Some(function) => {
                call::status(
                    "clEnqueueSVMMemcpy",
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
            None => Err(self.absent("clEnqueueSVMMemcpy")),
        }
    }

    /// `clEnqueueSVMMigrateMem`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMigrateMem>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueSVMMigrateMem")]
    #[inline]
    pub unsafe fn enqueue_svm_migrate_mem(
        &self,
        command_queue: raw::cl_command_queue,
        num_svm_pointers: raw::cl_uint,
        svm_pointers: *mut *const std::ffi::c_void,
        sizes: *const usize,
        flags: crate::MemMigrationFlags,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueSVMMigrateMem {
            Some(function) => {
                call::status(
                    "clEnqueueSVMMigrateMem",
                    unsafe {
                        function(
                            command_queue,
                            num_svm_pointers,
                            svm_pointers,
                            sizes,
                            flags.0,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => Err(self.absent("clEnqueueSVMMigrateMem")),
        }
    }

    /// `clEnqueueSVMUnmap`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMUnmap>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueSVMUnmap")]
    #[inline]
    pub unsafe fn enqueue_svm_unmap(
        &self,
        command_queue: raw::cl_command_queue,
        svm_ptr: *mut std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueSVMUnmap {
            Some(function) => {
                call::status(
                    "clEnqueueSVMUnmap",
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
            None => Err(self.absent("clEnqueueSVMUnmap")),
        }
    }

    /// `clEnqueueTask`, from OpenCL 1.0. **Deprecated** since OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueTask>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueTask")]
    #[deprecated = "since OpenCL 2.0"]
    #[inline]
    pub unsafe fn enqueue_task(
        &self,
        command_queue: raw::cl_command_queue,
        kernel: raw::cl_kernel,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueTask {
            Some(function) => {
                call::status(
                    "clEnqueueTask",
                    unsafe {
                        function(
                            command_queue,
                            kernel,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => Err(self.absent("clEnqueueTask")),
        }
    }

    /// `clEnqueueUnmapMemObject`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueUnmapMemObject>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueUnmapMemObject")]
    #[inline]
    pub unsafe fn enqueue_unmap_mem_object(
        &self,
        command_queue: raw::cl_command_queue,
        memobj: raw::cl_mem,
        mapped_ptr: *mut std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueUnmapMemObject {
            Some(function) => {
                call::status(
                    "clEnqueueUnmapMemObject",
                    unsafe {
                        function(
                            command_queue,
                            memobj,
                            mapped_ptr,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => Err(self.absent("clEnqueueUnmapMemObject")),
        }
    }

    /// `clEnqueueWaitForEvents`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWaitForEvents>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueWaitForEvents")]
    #[deprecated = "since OpenCL 1.2"]
    #[inline]
    pub unsafe fn enqueue_wait_for_events(
        &self,
        command_queue: raw::cl_command_queue,
        num_events: raw::cl_uint,
        event_list: *const raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueWaitForEvents {
            Some(function) => {
                call::status(
                    "clEnqueueWaitForEvents",
                    unsafe { function(command_queue, num_events, event_list) },
                )
            }
            None => Err(self.absent("clEnqueueWaitForEvents")),
        }
    }

    /// `clEnqueueWriteBuffer`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWriteBuffer>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueWriteBuffer")]
    #[inline]
    pub unsafe fn enqueue_write_buffer(
        &self,
        command_queue: raw::cl_command_queue,
        buffer: raw::cl_mem,
        blocking_write: bool,
        offset: usize,
        size: usize,
        ptr: *const std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueWriteBuffer {
            Some(function) => {
                call::status(
                    "clEnqueueWriteBuffer",
                    unsafe {
                        function(
                            command_queue,
                            buffer,
                            blocking_write as _,
                            offset,
                            size,
                            ptr,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => Err(self.absent("clEnqueueWriteBuffer")),
        }
    }

    /// `clEnqueueWriteBufferRect`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWriteBufferRect>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueWriteBufferRect")]
    #[inline]
    pub unsafe fn enqueue_write_buffer_rect(
        &self,
        command_queue: raw::cl_command_queue,
        buffer: raw::cl_mem,
        blocking_write: bool,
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
    ) -> crate::Result<()> {
        match self.functions.clEnqueueWriteBufferRect {
            Some(function) => {
                call::status(
                    "clEnqueueWriteBufferRect",
                    unsafe {
                        function(
                            command_queue,
                            buffer,
                            blocking_write as _,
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
                    },
                )
            }
            None => Err(self.absent("clEnqueueWriteBufferRect")),
        }
    }

    /// `clEnqueueWriteImage`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWriteImage>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clEnqueueWriteImage")]
    #[inline]
    pub unsafe fn enqueue_write_image(
        &self,
        command_queue: raw::cl_command_queue,
        image: raw::cl_mem,
        blocking_write: bool,
        origin: *const usize,
        region: *const usize,
        input_row_pitch: usize,
        input_slice_pitch: usize,
        ptr: *const std::ffi::c_void,
        num_events_in_wait_list: raw::cl_uint,
        event_wait_list: *const raw::cl_event,
        event: *mut raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clEnqueueWriteImage {
            Some(function) => {
                call::status(
                    "clEnqueueWriteImage",
                    unsafe {
                        function(
                            command_queue,
                            image,
                            blocking_write as _,
                            origin,
                            region,
                            input_row_pitch,
                            input_slice_pitch,
                            ptr,
                            num_events_in_wait_list,
                            event_wait_list,
                            event,
                        )
                    },
                )
            }
            None => Err(self.absent("clEnqueueWriteImage")),
        }
    }

    /// `clFinish`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clFinish>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clFinish")]
    #[inline]
    pub unsafe fn finish(
        &self,
        command_queue: raw::cl_command_queue,
    ) -> crate::Result<()> {
        match self.functions.clFinish {
            Some(function) => {
                call::status("clFinish", unsafe { function(command_queue) })
            }
            None => Err(self.absent("clFinish")),
        }
    }

    /// `clFlush`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clFlush>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clFlush")]
    #[inline]
    pub unsafe fn flush(
        &self,
        command_queue: raw::cl_command_queue,
    ) -> crate::Result<()> {
        match self.functions.clFlush {
            Some(function) => call::status("clFlush", unsafe { function(command_queue) }),
            None => Err(self.absent("clFlush")),
        }
    }

    /// `clGetCommandQueueInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetCommandQueueInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetCommandQueueInfo")]
    #[inline]
    pub unsafe fn get_command_queue_info(
        &self,
        command_queue: raw::cl_command_queue,
        param_name: crate::CommandQueueInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetCommandQueueInfo {
            Some(function) => {
                call::status(
                    "clGetCommandQueueInfo",
                    unsafe {
                        function(
                            command_queue,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetCommandQueueInfo")),
        }
    }

    /// `clGetContextInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetContextInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetContextInfo")]
    #[inline]
    pub unsafe fn get_context_info(
        &self,
        context: raw::cl_context,
        param_name: crate::ContextInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetContextInfo {
            Some(function) => {
                call::status(
                    "clGetContextInfo",
                    unsafe {
                        function(
                            context,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetContextInfo")),
        }
    }

    /// `clGetDeviceAndHostTimer`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceAndHostTimer>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetDeviceAndHostTimer")]
    #[inline]
    pub unsafe fn get_device_and_host_timer(
        &self,
        device: raw::cl_device_id,
        device_timestamp: *mut raw::cl_ulong,
        host_timestamp: *mut raw::cl_ulong,
    ) -> crate::Result<()> {
        match self.functions.clGetDeviceAndHostTimer {
            Some(function) => {
                call::status(
                    "clGetDeviceAndHostTimer",
                    unsafe { function(device, device_timestamp, host_timestamp) },
                )
            }
            None => Err(self.absent("clGetDeviceAndHostTimer")),
        }
    }

    /// All that `clGetDeviceIDs` lists. It is no error if there are none.
    #[inline]
    pub unsafe fn device_ids(
        &self,
        platform: raw::cl_platform_id,
        device_type: crate::DeviceType,
    ) -> crate::Result<Vec<raw::cl_device_id>> {
        call::list(
            -1,
            &|num_entries, devices, num_devices| unsafe {
                self.get_device_ids(
                    platform,
                    device_type,
                    num_entries,
                    devices,
                    num_devices,
                )
            },
        )
    }

    /// `clGetDeviceIDs`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceIDs>
    ///
    /// # Errors
    ///
    /// `CL_DEVICE_NOT_FOUND`, `CL_INVALID_DEVICE_TYPE`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetDeviceIDs")]
    #[inline]
    pub unsafe fn get_device_ids(
        &self,
        platform: raw::cl_platform_id,
        device_type: crate::DeviceType,
        num_entries: raw::cl_uint,
        devices: *mut raw::cl_device_id,
        num_devices: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.functions.clGetDeviceIDs {
            Some(function) => {
                call::status(
                    "clGetDeviceIDs",
                    unsafe {
                        function(
                            platform,
                            device_type.0,
                            num_entries,
                            devices,
                            num_devices,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetDeviceIDs")),
        }
    }

    /// `clGetDeviceInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetDeviceInfo")]
    #[inline]
    pub unsafe fn get_device_info(
        &self,
        device: raw::cl_device_id,
        param_name: crate::DeviceInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetDeviceInfo {
            Some(function) => {
                call::status(
                    "clGetDeviceInfo",
                    unsafe {
                        function(
                            device,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetDeviceInfo")),
        }
    }

    /// `clGetEventInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetEventInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetEventInfo")]
    #[inline]
    pub unsafe fn get_event_info(
        &self,
        event: raw::cl_event,
        param_name: crate::EventInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetEventInfo {
            Some(function) => {
                call::status(
                    "clGetEventInfo",
                    unsafe {
                        function(
                            event,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetEventInfo")),
        }
    }

    /// `clGetEventProfilingInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetEventProfilingInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`, `CL_PROFILING_INFO_NOT_AVAILABLE`.
    #[doc(alias = "clGetEventProfilingInfo")]
    #[inline]
    pub unsafe fn get_event_profiling_info(
        &self,
        event: raw::cl_event,
        param_name: crate::ProfilingInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetEventProfilingInfo {
            Some(function) => {
                call::status(
                    "clGetEventProfilingInfo",
                    unsafe {
                        function(
                            event,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetEventProfilingInfo")),
        }
    }

    /// `clGetExtensionFunctionAddress`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetExtensionFunctionAddress>
    #[doc(alias = "clGetExtensionFunctionAddress")]
    #[deprecated = "since OpenCL 1.2"]
    #[inline]
    pub unsafe fn get_extension_function_address(
        &self,
        func_name: *const std::ffi::c_char,
    ) -> crate::Result<*mut std::ffi::c_void> {
        match self.functions.clGetExtensionFunctionAddress {
            Some(function) => {
                call::non_null(
                    "clGetExtensionFunctionAddress",
                    unsafe { function(func_name) },
                    0,
                )
            }
            None => Err(self.absent("clGetExtensionFunctionAddress")),
        }
    }

    /// `clGetExtensionFunctionAddressForPlatform`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetExtensionFunctionAddressForPlatform>
    #[doc(alias = "clGetExtensionFunctionAddressForPlatform")]
    #[inline]
    pub unsafe fn get_extension_function_address_for_platform(
        &self,
        platform: raw::cl_platform_id,
        func_name: *const std::ffi::c_char,
    ) -> crate::Result<*mut std::ffi::c_void> {
        match self.functions.clGetExtensionFunctionAddressForPlatform {
            Some(function) => {
                call::non_null(
                    "clGetExtensionFunctionAddressForPlatform",
                    unsafe { function(platform, func_name) },
                    0,
                )
            }
            None => Err(self.absent("clGetExtensionFunctionAddressForPlatform")),
        }
    }

    /// `clGetHostTimer`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetHostTimer>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetHostTimer")]
    #[inline]
    pub unsafe fn get_host_timer(
        &self,
        device: raw::cl_device_id,
        host_timestamp: *mut raw::cl_ulong,
    ) -> crate::Result<()> {
        match self.functions.clGetHostTimer {
            Some(function) => {
                call::status(
                    "clGetHostTimer",
                    unsafe { function(device, host_timestamp) },
                )
            }
            None => Err(self.absent("clGetHostTimer")),
        }
    }

    /// `clGetImageInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetImageInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetImageInfo")]
    #[inline]
    pub unsafe fn get_image_info(
        &self,
        image: raw::cl_mem,
        param_name: crate::ImageInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetImageInfo {
            Some(function) => {
                call::status(
                    "clGetImageInfo",
                    unsafe {
                        function(
                            image,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetImageInfo")),
        }
    }

    /// `clGetKernelArgInfo`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelArgInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_ARG_INDEX`, `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_KERNEL_ARG_INFO_NOT_AVAILABLE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetKernelArgInfo")]
    #[inline]
    pub unsafe fn get_kernel_arg_info(
        &self,
        kernel: raw::cl_kernel,
        arg_index: raw::cl_uint,
        param_name: crate::KernelArgInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetKernelArgInfo {
            Some(function) => {
                call::status(
                    "clGetKernelArgInfo",
                    unsafe {
                        function(
                            kernel,
                            arg_index,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetKernelArgInfo")),
        }
    }

    /// `clGetKernelInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetKernelInfo")]
    #[inline]
    pub unsafe fn get_kernel_info(
        &self,
        kernel: raw::cl_kernel,
        param_name: crate::KernelInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetKernelInfo {
            Some(function) => {
                call::status(
                    "clGetKernelInfo",
                    unsafe {
                        function(
                            kernel,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetKernelInfo")),
        }
    }

    /// `clGetKernelSubGroupInfo`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSubGroupInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetKernelSubGroupInfo")]
    #[inline]
    pub unsafe fn get_kernel_sub_group_info(
        &self,
        kernel: raw::cl_kernel,
        device: raw::cl_device_id,
        param_name: crate::KernelSubGroupInfo,
        input_value_size: usize,
        input_value: *const std::ffi::c_void,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetKernelSubGroupInfo {
            Some(function) => {
                call::status(
                    "clGetKernelSubGroupInfo",
                    unsafe {
                        function(
                            kernel,
                            device,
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
            None => Err(self.absent("clGetKernelSubGroupInfo")),
        }
    }

    /// `clGetKernelSuggestedLocalWorkSize`, from OpenCL 3.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSuggestedLocalWorkSize>
    ///
    /// # Errors
    ///
    /// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetKernelSuggestedLocalWorkSize")]
    #[inline]
    pub unsafe fn get_kernel_suggested_local_work_size(
        &self,
        command_queue: raw::cl_command_queue,
        kernel: raw::cl_kernel,
        work_dim: raw::cl_uint,
        global_work_offset: *const usize,
        global_work_size: *const usize,
        suggested_local_work_size: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetKernelSuggestedLocalWorkSize {
            Some(function) => {
                call::status(
                    "clGetKernelSuggestedLocalWorkSize",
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
            None => Err(self.absent("clGetKernelSuggestedLocalWorkSize")),
        }
    }

    /// `clGetKernelWorkGroupInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelWorkGroupInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetKernelWorkGroupInfo")]
    #[inline]
    pub unsafe fn get_kernel_work_group_info(
        &self,
        kernel: raw::cl_kernel,
        device: raw::cl_device_id,
        param_name: crate::KernelWorkGroupInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetKernelWorkGroupInfo {
            Some(function) => {
                call::status(
                    "clGetKernelWorkGroupInfo",
                    unsafe {
                        function(
                            kernel,
                            device,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetKernelWorkGroupInfo")),
        }
    }

    /// `clGetMemObjectInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetMemObjectInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetMemObjectInfo")]
    #[inline]
    pub unsafe fn get_mem_object_info(
        &self,
        memobj: raw::cl_mem,
        param_name: crate::MemInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetMemObjectInfo {
            Some(function) => {
                call::status(
                    "clGetMemObjectInfo",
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
            None => Err(self.absent("clGetMemObjectInfo")),
        }
    }

    /// `clGetPipeInfo`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetPipeInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetPipeInfo")]
    #[inline]
    pub unsafe fn get_pipe_info(
        &self,
        pipe: raw::cl_mem,
        param_name: crate::PipeInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetPipeInfo {
            Some(function) => {
                call::status(
                    "clGetPipeInfo",
                    unsafe {
                        function(
                            pipe,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetPipeInfo")),
        }
    }

    /// All that `clGetPlatformIDs` lists. It is no error if there are none.
    #[inline]
    pub unsafe fn platform_ids(&self) -> crate::Result<Vec<raw::cl_platform_id>> {
        call::list(
            -1001,
            &|num_entries, platforms, num_platforms| unsafe {
                self.get_platform_ids(num_entries, platforms, num_platforms)
            },
        )
    }

    /// `clGetPlatformIDs`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetPlatformIDs>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_PLATFORM_NOT_FOUND_KHR`.
    #[doc(alias = "clGetPlatformIDs")]
    #[inline]
    pub unsafe fn get_platform_ids(
        &self,
        num_entries: raw::cl_uint,
        platforms: *mut raw::cl_platform_id,
        num_platforms: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.functions.clGetPlatformIDs {
            Some(function) => {
                call::status(
                    "clGetPlatformIDs",
                    unsafe { function(num_entries, platforms, num_platforms) },
                )
            }
            None => Err(self.absent("clGetPlatformIDs")),
        }
    }

    /// `clGetPlatformInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetPlatformInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
    #[doc(alias = "clGetPlatformInfo")]
    #[inline]
    pub unsafe fn get_platform_info(
        &self,
        platform: raw::cl_platform_id,
        param_name: crate::PlatformInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetPlatformInfo {
            Some(function) => {
                call::status(
                    "clGetPlatformInfo",
                    unsafe {
                        function(
                            platform,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetPlatformInfo")),
        }
    }

    /// `clGetProgramBuildInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetProgramBuildInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_DEVICE`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetProgramBuildInfo")]
    #[inline]
    pub unsafe fn get_program_build_info(
        &self,
        program: raw::cl_program,
        device: raw::cl_device_id,
        param_name: crate::ProgramBuildInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetProgramBuildInfo {
            Some(function) => {
                call::status(
                    "clGetProgramBuildInfo",
                    unsafe {
                        function(
                            program,
                            device,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetProgramBuildInfo")),
        }
    }

    /// `clGetProgramInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetProgramInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetProgramInfo")]
    #[inline]
    pub unsafe fn get_program_info(
        &self,
        program: raw::cl_program,
        param_name: crate::ProgramInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetProgramInfo {
            Some(function) => {
                call::status(
                    "clGetProgramInfo",
                    unsafe {
                        function(
                            program,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetProgramInfo")),
        }
    }

    /// `clGetSamplerInfo`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSamplerInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_SAMPLER`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetSamplerInfo")]
    #[inline]
    pub unsafe fn get_sampler_info(
        &self,
        sampler: raw::cl_sampler,
        param_name: crate::SamplerInfo,
        param_value_size: usize,
        param_value: *mut std::ffi::c_void,
        param_value_size_ret: *mut usize,
    ) -> crate::Result<()> {
        match self.functions.clGetSamplerInfo {
            Some(function) => {
                call::status(
                    "clGetSamplerInfo",
                    unsafe {
                        function(
                            sampler,
                            param_name.0,
                            param_value_size,
                            param_value,
                            param_value_size_ret,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetSamplerInfo")),
        }
    }

    /// `clGetSupportedImageFormats`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSupportedImageFormats>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clGetSupportedImageFormats")]
    #[inline]
    pub unsafe fn get_supported_image_formats(
        &self,
        context: raw::cl_context,
        flags: crate::MemFlags,
        image_type: crate::MemObjectType,
        num_entries: raw::cl_uint,
        image_formats: *mut raw::cl_image_format,
        num_image_formats: *mut raw::cl_uint,
    ) -> crate::Result<()> {
        match self.functions.clGetSupportedImageFormats {
            Some(function) => {
                call::status(
                    "clGetSupportedImageFormats",
                    unsafe {
                        function(
                            context,
                            flags.0,
                            image_type.0,
                            num_entries,
                            image_formats,
                            num_image_formats,
                        )
                    },
                )
            }
            None => Err(self.absent("clGetSupportedImageFormats")),
        }
    }

    /// `clLinkProgram`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clLinkProgram>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_LINKER_OPTIONS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_LINKER_NOT_AVAILABLE`, `CL_LINK_PROGRAM_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    ///
    /// An object that comes with an error is released. To keep it, use `functions`.
    #[doc(alias = "clLinkProgram")]
    #[inline]
    pub unsafe fn link_program(
        &self,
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
    ) -> crate::Result<raw::cl_program> {
        match self.functions.clLinkProgram {
            Some(function) => {
                let mut code = 0;
                unsafe {
                    call::or_release(
                        self,
                        "clLinkProgram",
                        function(
                            context,
                            num_devices,
                            device_list,
                            options,
                            num_input_programs,
                            input_programs,
                            pfn_notify,
                            user_data,
                            &mut code,
                        ),
                        code,
                    )
                }
            }
            None => Err(self.absent("clLinkProgram")),
        }
    }

    /// `clReleaseCommandQueue`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseCommandQueue>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clReleaseCommandQueue")]
    #[inline]
    pub unsafe fn release_command_queue(
        &self,
        command_queue: raw::cl_command_queue,
    ) -> crate::Result<()> {
        match self.functions.clReleaseCommandQueue {
            Some(function) => {
                call::status("clReleaseCommandQueue", unsafe { function(command_queue) })
            }
            None => Err(self.absent("clReleaseCommandQueue")),
        }
    }

    /// `clReleaseContext`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseContext>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clReleaseContext")]
    #[inline]
    pub unsafe fn release_context(&self, context: raw::cl_context) -> crate::Result<()> {
        match self.functions.clReleaseContext {
            Some(function) => {
                call::status("clReleaseContext", unsafe { function(context) })
            }
            None => Err(self.absent("clReleaseContext")),
        }
    }

    /// `clReleaseDevice`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseDevice>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_DEVICE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clReleaseDevice")]
    #[inline]
    pub unsafe fn release_device(&self, device: raw::cl_device_id) -> crate::Result<()> {
        match self.functions.clReleaseDevice {
            Some(function) => {
                call::status("clReleaseDevice", unsafe { function(device) })
            }
            None => Err(self.absent("clReleaseDevice")),
        }
    }

    /// `clReleaseEvent`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseEvent>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_EVENT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clReleaseEvent")]
    #[inline]
    pub unsafe fn release_event(&self, event: raw::cl_event) -> crate::Result<()> {
        match self.functions.clReleaseEvent {
            Some(function) => call::status("clReleaseEvent", unsafe { function(event) }),
            None => Err(self.absent("clReleaseEvent")),
        }
    }

    /// `clReleaseKernel`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseKernel>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clReleaseKernel")]
    #[inline]
    pub unsafe fn release_kernel(&self, kernel: raw::cl_kernel) -> crate::Result<()> {
        match self.functions.clReleaseKernel {
            Some(function) => {
                call::status("clReleaseKernel", unsafe { function(kernel) })
            }
            None => Err(self.absent("clReleaseKernel")),
        }
    }

    /// `clReleaseMemObject`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseMemObject>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clReleaseMemObject")]
    #[inline]
    pub unsafe fn release_mem_object(&self, memobj: raw::cl_mem) -> crate::Result<()> {
        match self.functions.clReleaseMemObject {
            Some(function) => {
                call::status("clReleaseMemObject", unsafe { function(memobj) })
            }
            None => Err(self.absent("clReleaseMemObject")),
        }
    }

    /// `clReleaseProgram`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseProgram>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_PROGRAM`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clReleaseProgram")]
    #[inline]
    pub unsafe fn release_program(&self, program: raw::cl_program) -> crate::Result<()> {
        match self.functions.clReleaseProgram {
            Some(function) => {
                call::status("clReleaseProgram", unsafe { function(program) })
            }
            None => Err(self.absent("clReleaseProgram")),
        }
    }

    /// `clReleaseSampler`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseSampler>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_SAMPLER`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clReleaseSampler")]
    #[inline]
    pub unsafe fn release_sampler(&self, sampler: raw::cl_sampler) -> crate::Result<()> {
        match self.functions.clReleaseSampler {
            Some(function) => {
                call::status("clReleaseSampler", unsafe { function(sampler) })
            }
            None => Err(self.absent("clReleaseSampler")),
        }
    }

    /// `clRetainCommandQueue`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainCommandQueue>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clRetainCommandQueue")]
    #[inline]
    pub unsafe fn retain_command_queue(
        &self,
        command_queue: raw::cl_command_queue,
    ) -> crate::Result<()> {
        match self.functions.clRetainCommandQueue {
            Some(function) => {
                call::status("clRetainCommandQueue", unsafe { function(command_queue) })
            }
            None => Err(self.absent("clRetainCommandQueue")),
        }
    }

    /// `clRetainContext`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainContext>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clRetainContext")]
    #[inline]
    pub unsafe fn retain_context(&self, context: raw::cl_context) -> crate::Result<()> {
        match self.functions.clRetainContext {
            Some(function) => {
                call::status("clRetainContext", unsafe { function(context) })
            }
            None => Err(self.absent("clRetainContext")),
        }
    }

    /// `clRetainDevice`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainDevice>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_DEVICE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clRetainDevice")]
    #[inline]
    pub unsafe fn retain_device(&self, device: raw::cl_device_id) -> crate::Result<()> {
        match self.functions.clRetainDevice {
            Some(function) => call::status("clRetainDevice", unsafe { function(device) }),
            None => Err(self.absent("clRetainDevice")),
        }
    }

    /// `clRetainEvent`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainEvent>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_EVENT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clRetainEvent")]
    #[inline]
    pub unsafe fn retain_event(&self, event: raw::cl_event) -> crate::Result<()> {
        match self.functions.clRetainEvent {
            Some(function) => call::status("clRetainEvent", unsafe { function(event) }),
            None => Err(self.absent("clRetainEvent")),
        }
    }

    /// `clRetainKernel`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainKernel>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clRetainKernel")]
    #[inline]
    pub unsafe fn retain_kernel(&self, kernel: raw::cl_kernel) -> crate::Result<()> {
        match self.functions.clRetainKernel {
            Some(function) => call::status("clRetainKernel", unsafe { function(kernel) }),
            None => Err(self.absent("clRetainKernel")),
        }
    }

    /// `clRetainMemObject`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainMemObject>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clRetainMemObject")]
    #[inline]
    pub unsafe fn retain_mem_object(&self, memobj: raw::cl_mem) -> crate::Result<()> {
        match self.functions.clRetainMemObject {
            Some(function) => {
                call::status("clRetainMemObject", unsafe { function(memobj) })
            }
            None => Err(self.absent("clRetainMemObject")),
        }
    }

    /// `clRetainProgram`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainProgram>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_PROGRAM`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clRetainProgram")]
    #[inline]
    pub unsafe fn retain_program(&self, program: raw::cl_program) -> crate::Result<()> {
        match self.functions.clRetainProgram {
            Some(function) => {
                call::status("clRetainProgram", unsafe { function(program) })
            }
            None => Err(self.absent("clRetainProgram")),
        }
    }

    /// `clRetainSampler`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainSampler>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_SAMPLER`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clRetainSampler")]
    #[inline]
    pub unsafe fn retain_sampler(&self, sampler: raw::cl_sampler) -> crate::Result<()> {
        match self.functions.clRetainSampler {
            Some(function) => {
                call::status("clRetainSampler", unsafe { function(sampler) })
            }
            None => Err(self.absent("clRetainSampler")),
        }
    }

    /// `clSVMAlloc`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSVMAlloc>
    #[doc(alias = "clSVMAlloc")]
    #[inline]
    pub unsafe fn svm_alloc(
        &self,
        context: raw::cl_context,
        flags: crate::SvmMemFlags,
        size: usize,
        alignment: raw::cl_uint,
    ) -> crate::Result<*mut std::ffi::c_void> {
        match self.functions.clSVMAlloc {
            Some(function) => {
                call::non_null(
                    "clSVMAlloc",
                    unsafe { function(context, flags.0, size, alignment) },
                    0,
                )
            }
            None => Err(self.absent("clSVMAlloc")),
        }
    }

    /// `clSVMFree`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSVMFree>
    #[doc(alias = "clSVMFree")]
    #[inline]
    pub unsafe fn svm_free(
        &self,
        context: raw::cl_context,
        svm_pointer: *mut std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.functions.clSVMFree {
            Some(function) => Ok(unsafe { function(context, svm_pointer) }),
            None => Err(self.absent("clSVMFree")),
        }
    }

    /// `clSetCommandQueueProperty`, from OpenCL 1.0. **Deprecated** since OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetCommandQueueProperty>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_OPERATION`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clSetCommandQueueProperty")]
    #[deprecated = "since OpenCL 1.1"]
    #[inline]
    pub unsafe fn set_command_queue_property(
        &self,
        command_queue: raw::cl_command_queue,
        properties: crate::CommandQueueProperties,
        enable: bool,
        old_properties: *mut raw::cl_command_queue_properties,
    ) -> crate::Result<()> {
        match self.functions.clSetCommandQueueProperty {
            Some(function) => {
                call::status(
                    "clSetCommandQueueProperty",
                    unsafe {
                        function(
                            command_queue,
                            properties.0,
                            enable as _,
                            old_properties,
                        )
                    },
                )
            }
            None => Err(self.absent("clSetCommandQueueProperty")),
        }
    }

    /// `clSetContextDestructorCallback`, from OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetContextDestructorCallback>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clSetContextDestructorCallback")]
    #[inline]
    pub unsafe fn set_context_destructor_callback(
        &self,
        context: raw::cl_context,
        pfn_notify: Option<
            unsafe extern "system" fn(
                context: raw::cl_context,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.functions.clSetContextDestructorCallback {
            Some(function) => {
                call::status(
                    "clSetContextDestructorCallback",
                    unsafe { function(context, pfn_notify, user_data) },
                )
            }
            None => Err(self.absent("clSetContextDestructorCallback")),
        }
    }

    /// `clSetDefaultDeviceCommandQueue`, from OpenCL 2.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetDefaultDeviceCommandQueue>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clSetDefaultDeviceCommandQueue")]
    #[inline]
    pub unsafe fn set_default_device_command_queue(
        &self,
        context: raw::cl_context,
        device: raw::cl_device_id,
        command_queue: raw::cl_command_queue,
    ) -> crate::Result<()> {
        match self.functions.clSetDefaultDeviceCommandQueue {
            Some(function) => {
                call::status(
                    "clSetDefaultDeviceCommandQueue",
                    unsafe { function(context, device, command_queue) },
                )
            }
            None => Err(self.absent("clSetDefaultDeviceCommandQueue")),
        }
    }

    /// `clSetEventCallback`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetEventCallback>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clSetEventCallback")]
    #[inline]
    pub unsafe fn set_event_callback(
        &self,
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
    ) -> crate::Result<()> {
        match self.functions.clSetEventCallback {
            Some(function) => {
                call::status(
                    "clSetEventCallback",
                    unsafe {
                        function(
                            event,
                            command_exec_callback_type,
                            pfn_notify,
                            user_data,
                        )
                    },
                )
            }
            None => Err(self.absent("clSetEventCallback")),
        }
    }

    /// `clSetKernelArg`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_SIZE`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE_QUEUE`, `CL_INVALID_KERNEL`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_SAMPLER`, `CL_MAX_SIZE_RESTRICTION_EXCEEDED`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clSetKernelArg")]
    #[inline]
    pub unsafe fn set_kernel_arg(
        &self,
        kernel: raw::cl_kernel,
        arg_index: raw::cl_uint,
        arg_size: usize,
        arg_value: *const std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.functions.clSetKernelArg {
            Some(function) => {
                call::status(
                    "clSetKernelArg",
                    unsafe { function(kernel, arg_index, arg_size, arg_value) },
                )
            }
            None => Err(self.absent("clSetKernelArg")),
        }
    }

    /// `clSetKernelArgSVMPointer`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArgSVMPointer>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clSetKernelArgSVMPointer")]
    #[inline]
    pub unsafe fn set_kernel_arg_svm_pointer(
        &self,
        kernel: raw::cl_kernel,
        arg_index: raw::cl_uint,
        arg_value: *const std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.functions.clSetKernelArgSVMPointer {
            Some(function) => {
                call::status(
                    "clSetKernelArgSVMPointer",
                    unsafe { function(kernel, arg_index, arg_value) },
                )
            }
            None => Err(self.absent("clSetKernelArgSVMPointer")),
        }
    }

    /// `clSetKernelExecInfo`, from OpenCL 2.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelExecInfo>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clSetKernelExecInfo")]
    #[inline]
    pub unsafe fn set_kernel_exec_info(
        &self,
        kernel: raw::cl_kernel,
        param_name: crate::KernelExecInfo,
        param_value_size: usize,
        param_value: *const std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.functions.clSetKernelExecInfo {
            Some(function) => {
                call::status(
                    "clSetKernelExecInfo",
                    unsafe {
                        function(kernel, param_name.0, param_value_size, param_value)
                    },
                )
            }
            None => Err(self.absent("clSetKernelExecInfo")),
        }
    }

    /// `clSetMemObjectDestructorCallback`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetMemObjectDestructorCallback>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clSetMemObjectDestructorCallback")]
    #[inline]
    pub unsafe fn set_mem_object_destructor_callback(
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
        match self.functions.clSetMemObjectDestructorCallback {
            Some(function) => {
                call::status(
                    "clSetMemObjectDestructorCallback",
                    unsafe { function(memobj, pfn_notify, user_data) },
                )
            }
            None => Err(self.absent("clSetMemObjectDestructorCallback")),
        }
    }

    /// `clSetProgramReleaseCallback`, from OpenCL 2.2. **Deprecated** since OpenCL 3.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetProgramReleaseCallback>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clSetProgramReleaseCallback")]
    #[deprecated = "since OpenCL 3.0"]
    #[inline]
    pub unsafe fn set_program_release_callback(
        &self,
        program: raw::cl_program,
        pfn_notify: Option<
            unsafe extern "system" fn(
                program: raw::cl_program,
                user_data: *mut std::ffi::c_void,
            ),
        >,
        user_data: *mut std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.functions.clSetProgramReleaseCallback {
            Some(function) => {
                call::status(
                    "clSetProgramReleaseCallback",
                    unsafe { function(program, pfn_notify, user_data) },
                )
            }
            None => Err(self.absent("clSetProgramReleaseCallback")),
        }
    }

    /// `clSetProgramSpecializationConstant`, from OpenCL 2.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetProgramSpecializationConstant>
    ///
    /// # Errors
    ///
    /// `CL_COMPILER_NOT_AVAILABLE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_SPEC_ID`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clSetProgramSpecializationConstant")]
    #[inline]
    pub unsafe fn set_program_specialization_constant(
        &self,
        program: raw::cl_program,
        spec_id: raw::cl_uint,
        spec_size: usize,
        spec_value: *const std::ffi::c_void,
    ) -> crate::Result<()> {
        match self.functions.clSetProgramSpecializationConstant {
            Some(function) => {
                call::status(
                    "clSetProgramSpecializationConstant",
                    unsafe { function(program, spec_id, spec_size, spec_value) },
                )
            }
            None => Err(self.absent("clSetProgramSpecializationConstant")),
        }
    }

    /// `clSetUserEventStatus`, from OpenCL 1.1.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetUserEventStatus>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_EVENT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clSetUserEventStatus")]
    #[inline]
    pub unsafe fn set_user_event_status(
        &self,
        event: raw::cl_event,
        execution_status: raw::cl_int,
    ) -> crate::Result<()> {
        match self.functions.clSetUserEventStatus {
            Some(function) => {
                call::status(
                    "clSetUserEventStatus",
                    unsafe { function(event, execution_status) },
                )
            }
            None => Err(self.absent("clSetUserEventStatus")),
        }
    }

    /// `clUnloadCompiler`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clUnloadCompiler>
    #[doc(alias = "clUnloadCompiler")]
    #[deprecated = "since OpenCL 1.2"]
    #[inline]
    pub unsafe fn unload_compiler(&self) -> crate::Result<()> {
        match self.functions.clUnloadCompiler {
            Some(function) => call::status("clUnloadCompiler", unsafe { function() }),
            None => Err(self.absent("clUnloadCompiler")),
        }
    }

    /// `clUnloadPlatformCompiler`, from OpenCL 1.2.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clUnloadPlatformCompiler>
    ///
    /// # Errors
    ///
    /// `CL_INVALID_PLATFORM`.
    #[doc(alias = "clUnloadPlatformCompiler")]
    #[inline]
    pub unsafe fn unload_platform_compiler(
        &self,
        platform: raw::cl_platform_id,
    ) -> crate::Result<()> {
        match self.functions.clUnloadPlatformCompiler {
            Some(function) => {
                call::status("clUnloadPlatformCompiler", unsafe { function(platform) })
            }
            None => Err(self.absent("clUnloadPlatformCompiler")),
        }
    }

    /// `clWaitForEvents`, from OpenCL 1.0.
    ///
    /// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clWaitForEvents>
    ///
    /// # Errors
    ///
    /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
    #[doc(alias = "clWaitForEvents")]
    #[inline]
    pub unsafe fn wait_for_events(
        &self,
        num_events: raw::cl_uint,
        event_list: *const raw::cl_event,
    ) -> crate::Result<()> {
        match self.functions.clWaitForEvents {
            Some(function) => {
                call::status(
                    "clWaitForEvents",
                    unsafe { function(num_events, event_list) },
                )
            }
            None => Err(self.absent("clWaitForEvents")),
        }
    }
}

impl crate::Counted for raw::cl_command_queue {
    #[inline]
    unsafe fn retain(self, api: &Api) -> crate::Result<()> {
        unsafe { api.retain_command_queue(self) }
    }

    #[inline]
    unsafe fn release(self, api: &Api) -> crate::Result<()> {
        unsafe { api.release_command_queue(self) }
    }
}

impl crate::Counted for raw::cl_context {
    #[inline]
    unsafe fn retain(self, api: &Api) -> crate::Result<()> {
        unsafe { api.retain_context(self) }
    }

    #[inline]
    unsafe fn release(self, api: &Api) -> crate::Result<()> {
        unsafe { api.release_context(self) }
    }
}

impl crate::Counted for raw::cl_device_id {
    #[inline]
    unsafe fn retain(self, api: &Api) -> crate::Result<()> {
        unsafe { api.retain_device(self) }
    }

    #[inline]
    unsafe fn release(self, api: &Api) -> crate::Result<()> {
        unsafe { api.release_device(self) }
    }
}

impl crate::Counted for raw::cl_event {
    #[inline]
    unsafe fn retain(self, api: &Api) -> crate::Result<()> {
        unsafe { api.retain_event(self) }
    }

    #[inline]
    unsafe fn release(self, api: &Api) -> crate::Result<()> {
        unsafe { api.release_event(self) }
    }
}

impl crate::Counted for raw::cl_kernel {
    #[inline]
    unsafe fn retain(self, api: &Api) -> crate::Result<()> {
        unsafe { api.retain_kernel(self) }
    }

    #[inline]
    unsafe fn release(self, api: &Api) -> crate::Result<()> {
        unsafe { api.release_kernel(self) }
    }
}

impl crate::Counted for raw::cl_mem {
    #[inline]
    unsafe fn retain(self, api: &Api) -> crate::Result<()> {
        unsafe { api.retain_mem_object(self) }
    }

    #[inline]
    unsafe fn release(self, api: &Api) -> crate::Result<()> {
        unsafe { api.release_mem_object(self) }
    }
}

impl crate::Counted for raw::cl_program {
    #[inline]
    unsafe fn retain(self, api: &Api) -> crate::Result<()> {
        unsafe { api.retain_program(self) }
    }

    #[inline]
    unsafe fn release(self, api: &Api) -> crate::Result<()> {
        unsafe { api.release_program(self) }
    }
}

impl crate::Counted for raw::cl_sampler {
    #[inline]
    unsafe fn retain(self, api: &Api) -> crate::Result<()> {
        unsafe { api.retain_sampler(self) }
    }

    #[inline]
    unsafe fn release(self, api: &Api) -> crate::Result<()> {
        unsafe { api.release_sampler(self) }
    }
}
