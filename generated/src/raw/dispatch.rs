// Written by `cargo xtask regenerate`. Do not edit.

/// The table through which a loader calls a layer or a driver.
///
/// Every object of a driver starts with a pointer to one. The table of an older loader or
/// driver is shorter. Later releases add fields, so fill the rest of a new one from `EMPTY`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct cl_icd_dispatch {
    /// `clGetPlatformIDs`, if it is there.
    pub clGetPlatformIDs: Option<super::clGetPlatformIDs>,
    /// `clGetPlatformInfo`, if it is there.
    pub clGetPlatformInfo: Option<super::clGetPlatformInfo>,
    /// `clGetDeviceIDs`, if it is there.
    pub clGetDeviceIDs: Option<super::clGetDeviceIDs>,
    /// `clGetDeviceInfo`, if it is there.
    pub clGetDeviceInfo: Option<super::clGetDeviceInfo>,
    /// `clCreateContext`, if it is there.
    pub clCreateContext: Option<super::clCreateContext>,
    /// `clCreateContextFromType`, if it is there.
    pub clCreateContextFromType: Option<super::clCreateContextFromType>,
    /// `clRetainContext`, if it is there.
    pub clRetainContext: Option<super::clRetainContext>,
    /// `clReleaseContext`, if it is there.
    pub clReleaseContext: Option<super::clReleaseContext>,
    /// `clGetContextInfo`, if it is there.
    pub clGetContextInfo: Option<super::clGetContextInfo>,
    /// `clCreateCommandQueue`, if it is there.
    pub clCreateCommandQueue: Option<super::clCreateCommandQueue>,
    /// `clRetainCommandQueue`, if it is there.
    pub clRetainCommandQueue: Option<super::clRetainCommandQueue>,
    /// `clReleaseCommandQueue`, if it is there.
    pub clReleaseCommandQueue: Option<super::clReleaseCommandQueue>,
    /// `clGetCommandQueueInfo`, if it is there.
    pub clGetCommandQueueInfo: Option<super::clGetCommandQueueInfo>,
    /// `clSetCommandQueueProperty`, if it is there.
    pub clSetCommandQueueProperty: Option<super::clSetCommandQueueProperty>,
    /// `clCreateBuffer`, if it is there.
    pub clCreateBuffer: Option<super::clCreateBuffer>,
    /// `clCreateImage2D`, if it is there.
    pub clCreateImage2D: Option<super::clCreateImage2D>,
    /// `clCreateImage3D`, if it is there.
    pub clCreateImage3D: Option<super::clCreateImage3D>,
    /// `clRetainMemObject`, if it is there.
    pub clRetainMemObject: Option<super::clRetainMemObject>,
    /// `clReleaseMemObject`, if it is there.
    pub clReleaseMemObject: Option<super::clReleaseMemObject>,
    /// `clGetSupportedImageFormats`, if it is there.
    pub clGetSupportedImageFormats: Option<super::clGetSupportedImageFormats>,
    /// `clGetMemObjectInfo`, if it is there.
    pub clGetMemObjectInfo: Option<super::clGetMemObjectInfo>,
    /// `clGetImageInfo`, if it is there.
    pub clGetImageInfo: Option<super::clGetImageInfo>,
    /// `clCreateSampler`, if it is there.
    pub clCreateSampler: Option<super::clCreateSampler>,
    /// `clRetainSampler`, if it is there.
    pub clRetainSampler: Option<super::clRetainSampler>,
    /// `clReleaseSampler`, if it is there.
    pub clReleaseSampler: Option<super::clReleaseSampler>,
    /// `clGetSamplerInfo`, if it is there.
    pub clGetSamplerInfo: Option<super::clGetSamplerInfo>,
    /// `clCreateProgramWithSource`, if it is there.
    pub clCreateProgramWithSource: Option<super::clCreateProgramWithSource>,
    /// `clCreateProgramWithBinary`, if it is there.
    pub clCreateProgramWithBinary: Option<super::clCreateProgramWithBinary>,
    /// `clRetainProgram`, if it is there.
    pub clRetainProgram: Option<super::clRetainProgram>,
    /// `clReleaseProgram`, if it is there.
    pub clReleaseProgram: Option<super::clReleaseProgram>,
    /// `clBuildProgram`, if it is there.
    pub clBuildProgram: Option<super::clBuildProgram>,
    /// `clUnloadCompiler`, if it is there.
    pub clUnloadCompiler: Option<super::clUnloadCompiler>,
    /// `clGetProgramInfo`, if it is there.
    pub clGetProgramInfo: Option<super::clGetProgramInfo>,
    /// `clGetProgramBuildInfo`, if it is there.
    pub clGetProgramBuildInfo: Option<super::clGetProgramBuildInfo>,
    /// `clCreateKernel`, if it is there.
    pub clCreateKernel: Option<super::clCreateKernel>,
    /// `clCreateKernelsInProgram`, if it is there.
    pub clCreateKernelsInProgram: Option<super::clCreateKernelsInProgram>,
    /// `clRetainKernel`, if it is there.
    pub clRetainKernel: Option<super::clRetainKernel>,
    /// `clReleaseKernel`, if it is there.
    pub clReleaseKernel: Option<super::clReleaseKernel>,
    /// `clSetKernelArg`, if it is there.
    pub clSetKernelArg: Option<super::clSetKernelArg>,
    /// `clGetKernelInfo`, if it is there.
    pub clGetKernelInfo: Option<super::clGetKernelInfo>,
    /// `clGetKernelWorkGroupInfo`, if it is there.
    pub clGetKernelWorkGroupInfo: Option<super::clGetKernelWorkGroupInfo>,
    /// `clWaitForEvents`, if it is there.
    pub clWaitForEvents: Option<super::clWaitForEvents>,
    /// `clGetEventInfo`, if it is there.
    pub clGetEventInfo: Option<super::clGetEventInfo>,
    /// `clRetainEvent`, if it is there.
    pub clRetainEvent: Option<super::clRetainEvent>,
    /// `clReleaseEvent`, if it is there.
    pub clReleaseEvent: Option<super::clReleaseEvent>,
    /// `clGetEventProfilingInfo`, if it is there.
    pub clGetEventProfilingInfo: Option<super::clGetEventProfilingInfo>,
    /// `clFlush`, if it is there.
    pub clFlush: Option<super::clFlush>,
    /// `clFinish`, if it is there.
    pub clFinish: Option<super::clFinish>,
    /// `clEnqueueReadBuffer`, if it is there.
    pub clEnqueueReadBuffer: Option<super::clEnqueueReadBuffer>,
    /// `clEnqueueWriteBuffer`, if it is there.
    pub clEnqueueWriteBuffer: Option<super::clEnqueueWriteBuffer>,
    /// `clEnqueueCopyBuffer`, if it is there.
    pub clEnqueueCopyBuffer: Option<super::clEnqueueCopyBuffer>,
    /// `clEnqueueReadImage`, if it is there.
    pub clEnqueueReadImage: Option<super::clEnqueueReadImage>,
    /// `clEnqueueWriteImage`, if it is there.
    pub clEnqueueWriteImage: Option<super::clEnqueueWriteImage>,
    /// `clEnqueueCopyImage`, if it is there.
    pub clEnqueueCopyImage: Option<super::clEnqueueCopyImage>,
    /// `clEnqueueCopyImageToBuffer`, if it is there.
    pub clEnqueueCopyImageToBuffer: Option<super::clEnqueueCopyImageToBuffer>,
    /// `clEnqueueCopyBufferToImage`, if it is there.
    pub clEnqueueCopyBufferToImage: Option<super::clEnqueueCopyBufferToImage>,
    /// `clEnqueueMapBuffer`, if it is there.
    pub clEnqueueMapBuffer: Option<super::clEnqueueMapBuffer>,
    /// `clEnqueueMapImage`, if it is there.
    pub clEnqueueMapImage: Option<super::clEnqueueMapImage>,
    /// `clEnqueueUnmapMemObject`, if it is there.
    pub clEnqueueUnmapMemObject: Option<super::clEnqueueUnmapMemObject>,
    /// `clEnqueueNDRangeKernel`, if it is there.
    pub clEnqueueNDRangeKernel: Option<super::clEnqueueNDRangeKernel>,
    /// `clEnqueueTask`, if it is there.
    pub clEnqueueTask: Option<super::clEnqueueTask>,
    /// `clEnqueueNativeKernel`, if it is there.
    pub clEnqueueNativeKernel: Option<super::clEnqueueNativeKernel>,
    /// `clEnqueueMarker`, if it is there.
    pub clEnqueueMarker: Option<super::clEnqueueMarker>,
    /// `clEnqueueWaitForEvents`, if it is there.
    pub clEnqueueWaitForEvents: Option<super::clEnqueueWaitForEvents>,
    /// `clEnqueueBarrier`, if it is there.
    pub clEnqueueBarrier: Option<super::clEnqueueBarrier>,
    /// `clGetExtensionFunctionAddress`, if it is there.
    pub clGetExtensionFunctionAddress: Option<super::clGetExtensionFunctionAddress>,
    /// `clCreateFromGLBuffer`, if it is there.
    pub clCreateFromGLBuffer: Option<super::clCreateFromGLBuffer>,
    /// `clCreateFromGLTexture2D`, if it is there.
    pub clCreateFromGLTexture2D: Option<super::clCreateFromGLTexture2D>,
    /// `clCreateFromGLTexture3D`, if it is there.
    pub clCreateFromGLTexture3D: Option<super::clCreateFromGLTexture3D>,
    /// `clCreateFromGLRenderbuffer`, if it is there.
    pub clCreateFromGLRenderbuffer: Option<super::clCreateFromGLRenderbuffer>,
    /// `clGetGLObjectInfo`, if it is there.
    pub clGetGLObjectInfo: Option<super::clGetGLObjectInfo>,
    /// `clGetGLTextureInfo`, if it is there.
    pub clGetGLTextureInfo: Option<super::clGetGLTextureInfo>,
    /// `clEnqueueAcquireGLObjects`, if it is there.
    pub clEnqueueAcquireGLObjects: Option<super::clEnqueueAcquireGLObjects>,
    /// `clEnqueueReleaseGLObjects`, if it is there.
    pub clEnqueueReleaseGLObjects: Option<super::clEnqueueReleaseGLObjects>,
    /// `clGetGLContextInfoKHR`, if it is there.
    pub clGetGLContextInfoKHR: Option<super::clGetGLContextInfoKHR>,
    /// `clGetDeviceIDsFromD3D10KHR`, if it is there.
    pub clGetDeviceIDsFromD3D10KHR: Option<super::clGetDeviceIDsFromD3D10KHR>,
    /// `clCreateFromD3D10BufferKHR`, if it is there.
    pub clCreateFromD3D10BufferKHR: Option<super::clCreateFromD3D10BufferKHR>,
    /// `clCreateFromD3D10Texture2DKHR`, if it is there.
    pub clCreateFromD3D10Texture2DKHR: Option<super::clCreateFromD3D10Texture2DKHR>,
    /// `clCreateFromD3D10Texture3DKHR`, if it is there.
    pub clCreateFromD3D10Texture3DKHR: Option<super::clCreateFromD3D10Texture3DKHR>,
    /// `clEnqueueAcquireD3D10ObjectsKHR`, if it is there.
    pub clEnqueueAcquireD3D10ObjectsKHR: Option<super::clEnqueueAcquireD3D10ObjectsKHR>,
    /// `clEnqueueReleaseD3D10ObjectsKHR`, if it is there.
    pub clEnqueueReleaseD3D10ObjectsKHR: Option<super::clEnqueueReleaseD3D10ObjectsKHR>,
    /// `clSetEventCallback`, if it is there.
    pub clSetEventCallback: Option<super::clSetEventCallback>,
    /// `clCreateSubBuffer`, if it is there.
    pub clCreateSubBuffer: Option<super::clCreateSubBuffer>,
    /// `clSetMemObjectDestructorCallback`, if it is there.
    pub clSetMemObjectDestructorCallback: Option<
        super::clSetMemObjectDestructorCallback,
    >,
    /// `clCreateUserEvent`, if it is there.
    pub clCreateUserEvent: Option<super::clCreateUserEvent>,
    /// `clSetUserEventStatus`, if it is there.
    pub clSetUserEventStatus: Option<super::clSetUserEventStatus>,
    /// `clEnqueueReadBufferRect`, if it is there.
    pub clEnqueueReadBufferRect: Option<super::clEnqueueReadBufferRect>,
    /// `clEnqueueWriteBufferRect`, if it is there.
    pub clEnqueueWriteBufferRect: Option<super::clEnqueueWriteBufferRect>,
    /// `clEnqueueCopyBufferRect`, if it is there.
    pub clEnqueueCopyBufferRect: Option<super::clEnqueueCopyBufferRect>,
    /// `clCreateSubDevicesEXT`, if it is there.
    pub clCreateSubDevicesEXT: Option<super::clCreateSubDevicesEXT>,
    /// `clRetainDeviceEXT`, if it is there.
    pub clRetainDeviceEXT: Option<super::clRetainDeviceEXT>,
    /// `clReleaseDeviceEXT`, if it is there.
    pub clReleaseDeviceEXT: Option<super::clReleaseDeviceEXT>,
    /// `clCreateEventFromGLsyncKHR`, if it is there.
    pub clCreateEventFromGLsyncKHR: Option<super::clCreateEventFromGLsyncKHR>,
    /// `clCreateSubDevices`, if it is there.
    pub clCreateSubDevices: Option<super::clCreateSubDevices>,
    /// `clRetainDevice`, if it is there.
    pub clRetainDevice: Option<super::clRetainDevice>,
    /// `clReleaseDevice`, if it is there.
    pub clReleaseDevice: Option<super::clReleaseDevice>,
    /// `clCreateImage`, if it is there.
    pub clCreateImage: Option<super::clCreateImage>,
    /// `clCreateProgramWithBuiltInKernels`, if it is there.
    pub clCreateProgramWithBuiltInKernels: Option<
        super::clCreateProgramWithBuiltInKernels,
    >,
    /// `clCompileProgram`, if it is there.
    pub clCompileProgram: Option<super::clCompileProgram>,
    /// `clLinkProgram`, if it is there.
    pub clLinkProgram: Option<super::clLinkProgram>,
    /// `clUnloadPlatformCompiler`, if it is there.
    pub clUnloadPlatformCompiler: Option<super::clUnloadPlatformCompiler>,
    /// `clGetKernelArgInfo`, if it is there.
    pub clGetKernelArgInfo: Option<super::clGetKernelArgInfo>,
    /// `clEnqueueFillBuffer`, if it is there.
    pub clEnqueueFillBuffer: Option<super::clEnqueueFillBuffer>,
    /// `clEnqueueFillImage`, if it is there.
    pub clEnqueueFillImage: Option<super::clEnqueueFillImage>,
    /// `clEnqueueMigrateMemObjects`, if it is there.
    pub clEnqueueMigrateMemObjects: Option<super::clEnqueueMigrateMemObjects>,
    /// `clEnqueueMarkerWithWaitList`, if it is there.
    pub clEnqueueMarkerWithWaitList: Option<super::clEnqueueMarkerWithWaitList>,
    /// `clEnqueueBarrierWithWaitList`, if it is there.
    pub clEnqueueBarrierWithWaitList: Option<super::clEnqueueBarrierWithWaitList>,
    /// `clGetExtensionFunctionAddressForPlatform`, if it is there.
    pub clGetExtensionFunctionAddressForPlatform: Option<
        super::clGetExtensionFunctionAddressForPlatform,
    >,
    /// `clCreateFromGLTexture`, if it is there.
    pub clCreateFromGLTexture: Option<super::clCreateFromGLTexture>,
    /// `clGetDeviceIDsFromD3D11KHR`, if it is there.
    pub clGetDeviceIDsFromD3D11KHR: Option<super::clGetDeviceIDsFromD3D11KHR>,
    /// `clCreateFromD3D11BufferKHR`, if it is there.
    pub clCreateFromD3D11BufferKHR: Option<super::clCreateFromD3D11BufferKHR>,
    /// `clCreateFromD3D11Texture2DKHR`, if it is there.
    pub clCreateFromD3D11Texture2DKHR: Option<super::clCreateFromD3D11Texture2DKHR>,
    /// `clCreateFromD3D11Texture3DKHR`, if it is there.
    pub clCreateFromD3D11Texture3DKHR: Option<super::clCreateFromD3D11Texture3DKHR>,
    /// `clCreateFromDX9MediaSurfaceKHR`, if it is there.
    pub clCreateFromDX9MediaSurfaceKHR: Option<super::clCreateFromDX9MediaSurfaceKHR>,
    /// `clEnqueueAcquireD3D11ObjectsKHR`, if it is there.
    pub clEnqueueAcquireD3D11ObjectsKHR: Option<super::clEnqueueAcquireD3D11ObjectsKHR>,
    /// `clEnqueueReleaseD3D11ObjectsKHR`, if it is there.
    pub clEnqueueReleaseD3D11ObjectsKHR: Option<super::clEnqueueReleaseD3D11ObjectsKHR>,
    /// `clGetDeviceIDsFromDX9MediaAdapterKHR`, if it is there.
    pub clGetDeviceIDsFromDX9MediaAdapterKHR: Option<
        super::clGetDeviceIDsFromDX9MediaAdapterKHR,
    >,
    /// `clEnqueueAcquireDX9MediaSurfacesKHR`, if it is there.
    pub clEnqueueAcquireDX9MediaSurfacesKHR: Option<
        super::clEnqueueAcquireDX9MediaSurfacesKHR,
    >,
    /// `clEnqueueReleaseDX9MediaSurfacesKHR`, if it is there.
    pub clEnqueueReleaseDX9MediaSurfacesKHR: Option<
        super::clEnqueueReleaseDX9MediaSurfacesKHR,
    >,
    /// `clCreateFromEGLImageKHR`, if it is there.
    pub clCreateFromEGLImageKHR: Option<super::clCreateFromEGLImageKHR>,
    /// `clEnqueueAcquireEGLObjectsKHR`, if it is there.
    pub clEnqueueAcquireEGLObjectsKHR: Option<super::clEnqueueAcquireEGLObjectsKHR>,
    /// `clEnqueueReleaseEGLObjectsKHR`, if it is there.
    pub clEnqueueReleaseEGLObjectsKHR: Option<super::clEnqueueReleaseEGLObjectsKHR>,
    /// `clCreateEventFromEGLSyncKHR`, if it is there.
    pub clCreateEventFromEGLSyncKHR: Option<super::clCreateEventFromEGLSyncKHR>,
    /// `clCreateCommandQueueWithProperties`, if it is there.
    pub clCreateCommandQueueWithProperties: Option<
        super::clCreateCommandQueueWithProperties,
    >,
    /// `clCreatePipe`, if it is there.
    pub clCreatePipe: Option<super::clCreatePipe>,
    /// `clGetPipeInfo`, if it is there.
    pub clGetPipeInfo: Option<super::clGetPipeInfo>,
    /// `clSVMAlloc`, if it is there.
    pub clSVMAlloc: Option<super::clSVMAlloc>,
    /// `clSVMFree`, if it is there.
    pub clSVMFree: Option<super::clSVMFree>,
    /// `clEnqueueSVMFree`, if it is there.
    pub clEnqueueSVMFree: Option<super::clEnqueueSVMFree>,
    /// `clEnqueueSVMMemcpy`, if it is there.
    pub clEnqueueSVMMemcpy: Option<super::clEnqueueSVMMemcpy>,
    /// `clEnqueueSVMMemFill`, if it is there.
    pub clEnqueueSVMMemFill: Option<super::clEnqueueSVMMemFill>,
    /// `clEnqueueSVMMap`, if it is there.
    pub clEnqueueSVMMap: Option<super::clEnqueueSVMMap>,
    /// `clEnqueueSVMUnmap`, if it is there.
    pub clEnqueueSVMUnmap: Option<super::clEnqueueSVMUnmap>,
    /// `clCreateSamplerWithProperties`, if it is there.
    pub clCreateSamplerWithProperties: Option<super::clCreateSamplerWithProperties>,
    /// `clSetKernelArgSVMPointer`, if it is there.
    pub clSetKernelArgSVMPointer: Option<super::clSetKernelArgSVMPointer>,
    /// `clSetKernelExecInfo`, if it is there.
    pub clSetKernelExecInfo: Option<super::clSetKernelExecInfo>,
    /// `clGetKernelSubGroupInfoKHR`, if it is there.
    pub clGetKernelSubGroupInfoKHR: Option<super::clGetKernelSubGroupInfoKHR>,
    /// `clCloneKernel`, if it is there.
    pub clCloneKernel: Option<super::clCloneKernel>,
    /// `clCreateProgramWithIL`, if it is there.
    pub clCreateProgramWithIL: Option<super::clCreateProgramWithIL>,
    /// `clEnqueueSVMMigrateMem`, if it is there.
    pub clEnqueueSVMMigrateMem: Option<super::clEnqueueSVMMigrateMem>,
    /// `clGetDeviceAndHostTimer`, if it is there.
    pub clGetDeviceAndHostTimer: Option<super::clGetDeviceAndHostTimer>,
    /// `clGetHostTimer`, if it is there.
    pub clGetHostTimer: Option<super::clGetHostTimer>,
    /// `clGetKernelSubGroupInfo`, if it is there.
    pub clGetKernelSubGroupInfo: Option<super::clGetKernelSubGroupInfo>,
    /// `clSetDefaultDeviceCommandQueue`, if it is there.
    pub clSetDefaultDeviceCommandQueue: Option<super::clSetDefaultDeviceCommandQueue>,
    /// `clSetProgramReleaseCallback`, if it is there.
    pub clSetProgramReleaseCallback: Option<super::clSetProgramReleaseCallback>,
    /// `clSetProgramSpecializationConstant`, if it is there.
    pub clSetProgramSpecializationConstant: Option<
        super::clSetProgramSpecializationConstant,
    >,
    /// `clCreateBufferWithProperties`, if it is there.
    pub clCreateBufferWithProperties: Option<super::clCreateBufferWithProperties>,
    /// `clCreateImageWithProperties`, if it is there.
    pub clCreateImageWithProperties: Option<super::clCreateImageWithProperties>,
    /// `clSetContextDestructorCallback`, if it is there.
    pub clSetContextDestructorCallback: Option<super::clSetContextDestructorCallback>,
    /// `clGetKernelSuggestedLocalWorkSize`, if it is there.
    pub clGetKernelSuggestedLocalWorkSize: Option<
        super::clGetKernelSuggestedLocalWorkSize,
    >,
}

impl cl_icd_dispatch {
    /// A table without any function.
    pub const EMPTY: Self = unsafe { std::mem::zeroed() };
}
