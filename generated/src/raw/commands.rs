// Written by `cargo xtask regenerate`. Do not edit.

use super::{dispatch::*, types::*};

/// `clBuildProgram`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clBuildProgram>
///
/// # Errors
///
/// `CL_BUILD_PROGRAM_FAILURE`, `CL_COMPILER_NOT_AVAILABLE`, `CL_INVALID_BINARY`, `CL_INVALID_BUILD_OPTIONS`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clBuildProgram = unsafe extern "system" fn(
    program: cl_program,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const std::ffi::c_char,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut std::ffi::c_void),
    >,
    user_data: *mut std::ffi::c_void,
) -> cl_int;

/// `clCancelCommandsIMG`, from `cl_img_cancel_command`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clCancelCommandsIMG = unsafe extern "system" fn(
    event_list: *const cl_event,
    num_events_in_list: usize,
) -> cl_int;

/// `clCloneKernel`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCloneKernel>
///
/// # Errors
///
/// `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCloneKernel = unsafe extern "system" fn(
    source_kernel: cl_kernel,
    errcode_ret: *mut cl_int,
) -> cl_kernel;

/// `clCommandBarrierWithWaitListKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandBarrierWithWaitListKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCommandBarrierWithWaitListKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// `clCommandCopyBufferKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyBufferKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
pub type clCommandCopyBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_offset: usize,
    dst_offset: usize,
    size: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// `clCommandCopyBufferRectKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyBufferRectKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
pub type clCommandCopyBufferRectKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// `clCommandCopyBufferToImageKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyBufferToImageKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
pub type clCommandCopyBufferToImageKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_buffer: cl_mem,
    dst_image: cl_mem,
    src_offset: usize,
    dst_origin: *const usize,
    region: *const usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// `clCommandCopyImageKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyImageKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
pub type clCommandCopyImageKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_image: cl_mem,
    dst_image: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// `clCommandCopyImageToBufferKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandCopyImageToBufferKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
pub type clCommandCopyImageToBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_image: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    region: *const usize,
    dst_offset: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// `clCommandFillBufferKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandFillBufferKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
pub type clCommandFillBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    buffer: cl_mem,
    pattern: *const std::ffi::c_void,
    pattern_size: usize,
    offset: usize,
    size: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// `clCommandFillImageKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandFillImageKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
pub type clCommandFillImageKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    image: cl_mem,
    fill_color: *const std::ffi::c_void,
    origin: *const usize,
    region: *const usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// `clCommandNDRangeKernelKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandNDRangeKernelKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
pub type clCommandNDRangeKernelKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    local_work_size: *const usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// `clCommandSVMMemFillKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandSVMMemFillKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
pub type clCommandSVMMemFillKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    svm_ptr: *mut std::ffi::c_void,
    pattern: *const std::ffi::c_void,
    pattern_size: usize,
    size: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// `clCommandSVMMemcpyKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCommandSVMMemcpyKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`, `CL_INVALID_VALUE`.
pub type clCommandSVMMemcpyKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    dst_ptr: *mut std::ffi::c_void,
    src_ptr: *const std::ffi::c_void,
    size: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// `clCompileProgram`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCompileProgram>
///
/// # Errors
///
/// `CL_COMPILER_NOT_AVAILABLE`, `CL_COMPILE_PROGRAM_FAILURE`, `CL_INVALID_COMPILER_OPTIONS`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCompileProgram = unsafe extern "system" fn(
    program: cl_program,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const std::ffi::c_char,
    num_input_headers: cl_uint,
    input_headers: *const cl_program,
    header_include_names: *mut *const std::ffi::c_char,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut std::ffi::c_void),
    >,
    user_data: *mut std::ffi::c_void,
) -> cl_int;

/// `clCreateAcceleratorINTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clCreateAcceleratorINTEL = unsafe extern "system" fn(
    context: cl_context,
    accelerator_type: cl_accelerator_type_intel,
    descriptor_size: usize,
    descriptor: *const std::ffi::c_void,
    errcode_ret: *mut cl_int,
) -> cl_accelerator_intel;

/// `clCreateBuffer`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateBuffer>
///
/// # Errors
///
/// `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateBuffer = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateBufferWithProperties`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateBufferWithProperties>
///
/// # Errors
///
/// `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateBufferWithProperties = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateBufferWithPropertiesINTEL`, from `cl_intel_create_buffer_with_properties`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clCreateBufferWithPropertiesINTEL = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties_intel,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateCommandBufferKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandBufferKHR>
///
/// # Errors
///
/// `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateCommandBufferKHR = unsafe extern "system" fn(
    num_queues: cl_uint,
    queues: *const cl_command_queue,
    properties: *const cl_command_buffer_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_command_buffer_khr;

/// `clCreateCommandQueue`, from OpenCL 1.0. **Deprecated** since OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandQueue>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateCommandQueue = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: cl_command_queue_properties,
    errcode_ret: *mut cl_int,
) -> cl_command_queue;

/// `clCreateCommandQueueWithProperties`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandQueueWithProperties>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateCommandQueueWithProperties = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_queue_properties,
    errcode_ret: *mut cl_int,
) -> cl_command_queue;

/// `clCreateCommandQueueWithPropertiesKHR`, from `cl_khr_create_command_queue`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandQueueWithPropertiesKHR>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateCommandQueueWithPropertiesKHR = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_queue_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_command_queue;

/// `clCreateContext`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContext>
///
/// # Errors
///
/// `CL_DEVICE_NOT_AVAILABLE`, `CL_INVALID_D3D10_DEVICE_KHR`, `CL_INVALID_D3D11_DEVICE_KHR`, `CL_INVALID_DEVICE`, `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`, `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_PLATFORM`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateContext = unsafe extern "system" fn(
    properties: *const cl_context_properties,
    num_devices: cl_uint,
    devices: *const cl_device_id,
    pfn_notify: Option<
        unsafe extern "system" fn(
            errinfo: *const std::ffi::c_char,
            private_info: *const std::ffi::c_void,
            cb: usize,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
    errcode_ret: *mut cl_int,
) -> cl_context;

/// `clCreateContextFromType`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContextFromType>
///
/// # Errors
///
/// `CL_DEVICE_NOT_AVAILABLE`, `CL_DEVICE_NOT_FOUND`, `CL_INVALID_D3D10_DEVICE_KHR`, `CL_INVALID_D3D11_DEVICE_KHR`, `CL_INVALID_DEVICE_TYPE`, `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`, `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_PLATFORM`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateContextFromType = unsafe extern "system" fn(
    properties: *const cl_context_properties,
    device_type: cl_device_type,
    pfn_notify: Option<
        unsafe extern "system" fn(
            errinfo: *const std::ffi::c_char,
            private_info: *const std::ffi::c_void,
            cb: usize,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
    errcode_ret: *mut cl_int,
) -> cl_context;

/// `clCreateEventFromEGLSyncKHR`, from `cl_khr_egl_event`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateEventFromEGLSyncKHR>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_EGL_OBJECT_KHR`.
pub type clCreateEventFromEGLSyncKHR = unsafe extern "system" fn(
    context: cl_context,
    sync: CLeglSyncKHR,
    display: CLeglDisplayKHR,
    errcode_ret: *mut cl_int,
) -> cl_event;

/// `clCreateEventFromGLsyncKHR`, from `cl_khr_gl_event`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateEventFromGLsyncKHR>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`.
pub type clCreateEventFromGLsyncKHR = unsafe extern "system" fn(
    context: cl_context,
    sync: cl_GLsync,
    errcode_ret: *mut cl_int,
) -> cl_event;

/// `clCreateFromD3D10BufferKHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromD3D10BufferKHR>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clCreateFromD3D10BufferKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D10Buffer,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromD3D10Texture2DKHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromD3D10Texture2DKHR>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clCreateFromD3D10Texture2DKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D10Texture2D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromD3D10Texture3DKHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromD3D10Texture3DKHR>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clCreateFromD3D10Texture3DKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D10Texture3D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromD3D11BufferKHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromD3D11BufferKHR>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clCreateFromD3D11BufferKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Buffer,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromD3D11Texture2DKHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromD3D11Texture2DKHR>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clCreateFromD3D11Texture2DKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Texture2D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromD3D11Texture3DKHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromD3D11Texture3DKHR>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clCreateFromD3D11Texture3DKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Texture3D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromDX9MediaSurfaceINTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clCreateFromDX9MediaSurfaceINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut IDirect3DSurface9,
    shared_handle: HANDLE,
    plane: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromDX9MediaSurfaceKHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromDX9MediaSurfaceKHR>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateFromDX9MediaSurfaceKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    adapter_type: cl_dx9_media_adapter_type_khr,
    surface_info: *mut std::ffi::c_void,
    plane: cl_uint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromEGLImageKHR`, from `cl_khr_egl_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromEGLImageKHR>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateFromEGLImageKHR = unsafe extern "system" fn(
    context: cl_context,
    egldisplay: CLeglDisplayKHR,
    eglimage: CLeglImageKHR,
    flags: cl_mem_flags,
    properties: *const cl_egl_image_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromGLBuffer`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLBuffer>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateFromGLBuffer = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    bufobj: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromGLRenderbuffer`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLRenderbuffer>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateFromGLRenderbuffer = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    renderbuffer: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromGLTexture`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLTexture>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateFromGLTexture = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromGLTexture2D`, from `cl_khr_gl_sharing`. **Deprecated** since OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLTexture2D>
pub type clCreateFromGLTexture2D = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromGLTexture3D`, from `cl_khr_gl_sharing`. **Deprecated** since OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateFromGLTexture3D>
pub type clCreateFromGLTexture3D = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateFromVA_APIMediaSurfaceINTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clCreateFromVA_APIMediaSurfaceINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    surface: *mut VASurfaceID,
    plane: cl_uint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateImage`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImage>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateImage = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateImage2D`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImage2D>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateImage2D = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_width: usize,
    image_height: usize,
    image_row_pitch: usize,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateImage3D`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImage3D>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateImage3D = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_width: usize,
    image_height: usize,
    image_depth: usize,
    image_row_pitch: usize,
    image_slice_pitch: usize,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateImageWithProperties`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImageWithProperties>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_HOST_PTR`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateImageWithProperties = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    host_ptr: *mut std::ffi::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateKernel`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateKernel>
///
/// # Errors
///
/// `CL_INVALID_KERNEL_DEFINITION`, `CL_INVALID_KERNEL_NAME`, `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateKernel = unsafe extern "system" fn(
    program: cl_program,
    kernel_name: *const std::ffi::c_char,
    errcode_ret: *mut cl_int,
) -> cl_kernel;

/// `clCreateKernelsInProgram`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateKernelsInProgram>
///
/// # Errors
///
/// `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateKernelsInProgram = unsafe extern "system" fn(
    program: cl_program,
    num_kernels: cl_uint,
    kernels: *mut cl_kernel,
    num_kernels_ret: *mut cl_uint,
) -> cl_int;

/// `clCreatePipe`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreatePipe>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_PIPE_SIZE`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreatePipe = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    pipe_packet_size: cl_uint,
    pipe_max_packets: cl_uint,
    properties: *const cl_pipe_properties,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateProgramWithBinary`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithBinary>
///
/// # Errors
///
/// `CL_INVALID_BINARY`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateProgramWithBinary = unsafe extern "system" fn(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    lengths: *const usize,
    binaries: *mut *const u8,
    binary_status: *mut cl_int,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// `clCreateProgramWithBuiltInKernels`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithBuiltInKernels>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateProgramWithBuiltInKernels = unsafe extern "system" fn(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    kernel_names: *const std::ffi::c_char,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// `clCreateProgramWithIL`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithIL>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateProgramWithIL = unsafe extern "system" fn(
    context: cl_context,
    il: *const std::ffi::c_void,
    length: usize,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// `clCreateProgramWithILKHR`, from `cl_khr_il_program`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithILKHR>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateProgramWithILKHR = unsafe extern "system" fn(
    context: cl_context,
    il: *const std::ffi::c_void,
    length: usize,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// `clCreateProgramWithSource`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithSource>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateProgramWithSource = unsafe extern "system" fn(
    context: cl_context,
    count: cl_uint,
    strings: *mut *const std::ffi::c_char,
    lengths: *const usize,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// `clCreateSampler`, from OpenCL 1.0. **Deprecated** since OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSampler>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateSampler = unsafe extern "system" fn(
    context: cl_context,
    normalized_coords: cl_bool,
    addressing_mode: cl_addressing_mode,
    filter_mode: cl_filter_mode,
    errcode_ret: *mut cl_int,
) -> cl_sampler;

/// `clCreateSamplerWithProperties`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSamplerWithProperties>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateSamplerWithProperties = unsafe extern "system" fn(
    context: cl_context,
    sampler_properties: *const cl_sampler_properties,
    errcode_ret: *mut cl_int,
) -> cl_sampler;

/// `clCreateSemaphoreWithPropertiesKHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSemaphoreWithPropertiesKHR>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateSemaphoreWithPropertiesKHR = unsafe extern "system" fn(
    context: cl_context,
    sema_props: *const cl_semaphore_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_semaphore_khr;

/// `clCreateSubBuffer`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubBuffer>
///
/// # Errors
///
/// `CL_INVALID_BUFFER_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateSubBuffer = unsafe extern "system" fn(
    buffer: cl_mem,
    flags: cl_mem_flags,
    buffer_create_type: cl_buffer_create_type,
    buffer_create_info: *const std::ffi::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clCreateSubDevices`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubDevices>
///
/// # Errors
///
/// `CL_DEVICE_PARTITION_FAILED`, `CL_INVALID_DEVICE`, `CL_INVALID_DEVICE_PARTITION_COUNT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateSubDevices = unsafe extern "system" fn(
    in_device: cl_device_id,
    properties: *const cl_device_partition_property,
    num_devices: cl_uint,
    out_devices: *mut cl_device_id,
    num_devices_ret: *mut cl_uint,
) -> cl_int;

/// `clCreateSubDevicesEXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubDevicesEXT>
pub type clCreateSubDevicesEXT = unsafe extern "system" fn(
    in_device: cl_device_id,
    properties: *const cl_device_partition_property_ext,
    num_entries: cl_uint,
    out_devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// `clCreateUserEvent`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateUserEvent>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clCreateUserEvent = unsafe extern "system" fn(
    context: cl_context,
    errcode_ret: *mut cl_int,
) -> cl_event;

/// `clDeinitLayer`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clDeinitLayer = unsafe extern "system" fn() -> cl_int;

/// `clDeviceMemAllocINTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clDeviceMemAllocINTEL = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_mem_properties_intel,
    size: usize,
    alignment: cl_uint,
    errcode_ret: *mut cl_int,
) -> *mut std::ffi::c_void;

/// `clEnqueueAcquireD3D10ObjectsKHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireD3D10ObjectsKHR>
///
/// # Errors
///
/// `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clEnqueueAcquireD3D10ObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueAcquireD3D11ObjectsKHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireD3D11ObjectsKHR>
///
/// # Errors
///
/// `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clEnqueueAcquireD3D11ObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueAcquireDX9MediaSurfacesKHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireDX9MediaSurfacesKHR>
///
/// # Errors
///
/// `CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clEnqueueAcquireDX9MediaSurfacesKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueAcquireDX9ObjectsINTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueAcquireDX9ObjectsINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueAcquireEGLObjectsKHR`, from `cl_khr_egl_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireEGLObjectsKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueAcquireEGLObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueAcquireExternalMemObjectsKHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireExternalMemObjectsKHR>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueAcquireExternalMemObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueAcquireGLObjects`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueAcquireGLObjects>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueAcquireGLObjects = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueAcquireGrallocObjectsIMG`, from `cl_img_use_gralloc_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueAcquireGrallocObjectsIMG = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueAcquireVA_APIMediaSurfacesINTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueAcquireVA_APIMediaSurfacesINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueBarrier`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueBarrier>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueBarrier = unsafe extern "system" fn(
    command_queue: cl_command_queue,
) -> cl_int;

/// `clEnqueueBarrierWithWaitList`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueBarrierWithWaitList>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueBarrierWithWaitList = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueCommandBufferKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCommandBufferKHR>
///
/// # Errors
///
/// `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`, `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueCommandBufferKHR = unsafe extern "system" fn(
    num_queues: cl_uint,
    queues: *mut cl_command_queue,
    command_buffer: cl_command_buffer_khr,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueCopyBuffer`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBuffer>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueCopyBuffer = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_offset: usize,
    dst_offset: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueCopyBufferRect`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBufferRect>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueCopyBufferRect = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueCopyBufferToImage`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBufferToImage>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueCopyBufferToImage = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_image: cl_mem,
    src_offset: usize,
    dst_origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueCopyImage`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyImage>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_MISMATCH`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueCopyImage = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_image: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueCopyImageToBuffer`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyImageToBuffer>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueCopyImageToBuffer = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    region: *const usize,
    dst_offset: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueFillBuffer`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueFillBuffer>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueFillBuffer = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    pattern: *const std::ffi::c_void,
    pattern_size: usize,
    offset: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueFillImage`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueFillImage>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueFillImage = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    image: cl_mem,
    fill_color: *const std::ffi::c_void,
    origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueGenerateMipmapIMG`, from `cl_img_generate_mipmap`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueGenerateMipmapIMG = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_image: cl_mem,
    mipmap_filter_mode: cl_mipmap_filter_mode_img,
    array_region: *const usize,
    mip_region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueMapBuffer`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMapBuffer>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MAP_FAILURE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueMapBuffer = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_map: cl_bool,
    map_flags: cl_map_flags,
    offset: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
    errcode_ret: *mut cl_int,
) -> *mut std::ffi::c_void;

/// `clEnqueueMapImage`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMapImage>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MAP_FAILURE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueMapImage = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    image: cl_mem,
    blocking_map: cl_bool,
    map_flags: cl_map_flags,
    origin: *const usize,
    region: *const usize,
    image_row_pitch: *mut usize,
    image_slice_pitch: *mut usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
    errcode_ret: *mut cl_int,
) -> *mut std::ffi::c_void;

/// `clEnqueueMarker`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMarker>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueMarker = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueMarkerWithWaitList`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMarkerWithWaitList>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueMarkerWithWaitList = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueMemAdviseINTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueMemAdviseINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    ptr: *const std::ffi::c_void,
    size: usize,
    advice: cl_mem_advice_intel,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueMemFillINTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueMemFillINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    dst_ptr: *mut std::ffi::c_void,
    pattern: *const std::ffi::c_void,
    pattern_size: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueMemcpyINTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueMemcpyINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking: cl_bool,
    dst_ptr: *mut std::ffi::c_void,
    src_ptr: *const std::ffi::c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueMemsetINTEL`, from `cl_intel_unified_shared_memory`. **Deprecated**.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueMemsetINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    dst_ptr: *mut std::ffi::c_void,
    value: cl_int,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueMigrateMemINTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueMigrateMemINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    ptr: *const std::ffi::c_void,
    size: usize,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueMigrateMemObjectEXT`, from `cl_ext_migrate_memobject`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMigrateMemObjectEXT>
pub type clEnqueueMigrateMemObjectEXT = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    flags: cl_mem_migration_flags_ext,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueMigrateMemObjects`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMigrateMemObjects>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueMigrateMemObjects = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueNDRangeKernel`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_WORK_DIMENSION`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_INVALID_WORK_ITEM_SIZE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueNDRangeKernel = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    local_work_size: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueNativeKernel`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNativeKernel>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueNativeKernel = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    user_func: Option<unsafe extern "system" fn(arg0: *mut std::ffi::c_void)>,
    args: *mut std::ffi::c_void,
    cb_args: usize,
    num_mem_objects: cl_uint,
    mem_list: *const cl_mem,
    args_mem_loc: *mut *const std::ffi::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReadBuffer`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadBuffer>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueReadBuffer = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_read: cl_bool,
    offset: usize,
    size: usize,
    ptr: *mut std::ffi::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReadBufferRect`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadBufferRect>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueReadBufferRect = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_read: cl_bool,
    buffer_origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    buffer_row_pitch: usize,
    buffer_slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    ptr: *mut std::ffi::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReadHostPipeINTEL`, from `cl_intel_program_scope_host_pipe`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueReadHostPipeINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    program: cl_program,
    pipe_symbol: *const std::ffi::c_char,
    blocking_read: cl_bool,
    ptr: *mut std::ffi::c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReadImage`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadImage>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueReadImage = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    image: cl_mem,
    blocking_read: cl_bool,
    origin: *const usize,
    region: *const usize,
    row_pitch: usize,
    slice_pitch: usize,
    ptr: *mut std::ffi::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReleaseD3D10ObjectsKHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseD3D10ObjectsKHR>
///
/// # Errors
///
/// `CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clEnqueueReleaseD3D10ObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReleaseD3D11ObjectsKHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseD3D11ObjectsKHR>
///
/// # Errors
///
/// `CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clEnqueueReleaseD3D11ObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReleaseDX9MediaSurfacesKHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseDX9MediaSurfacesKHR>
///
/// # Errors
///
/// `CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clEnqueueReleaseDX9MediaSurfacesKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReleaseDX9ObjectsINTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueReleaseDX9ObjectsINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *mut cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReleaseEGLObjectsKHR`, from `cl_khr_egl_image`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseEGLObjectsKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EGL_OBJECT_KHR`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueReleaseEGLObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReleaseExternalMemObjectsKHR`, from `cl_khr_external_memory`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseExternalMemObjectsKHR>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueReleaseExternalMemObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReleaseGLObjects`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReleaseGLObjects>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueReleaseGLObjects = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReleaseGrallocObjectsIMG`, from `cl_img_use_gralloc_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueReleaseGrallocObjectsIMG = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueReleaseVA_APIMediaSurfacesINTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueReleaseVA_APIMediaSurfacesINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueSVMFree`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMFree>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueSVMFree = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_svm_pointers: cl_uint,
    svm_pointers: *mut *mut std::ffi::c_void,
    pfn_free_func: Option<
        unsafe extern "system" fn(
            queue: cl_command_queue,
            num_svm_pointers: cl_uint,
            svm_pointers: *mut *mut std::ffi::c_void,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueSVMFreeARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueSVMFreeARM = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_svm_pointers: cl_uint,
    svm_pointers: *mut *mut std::ffi::c_void,
    pfn_free_func: Option<
        unsafe extern "system" fn(
            queue: cl_command_queue,
            num_svm_pointers: cl_uint,
            svm_pointers: *mut *mut std::ffi::c_void,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueSVMMap`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMap>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueSVMMap = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking_map: cl_bool,
    flags: cl_map_flags,
    svm_ptr: *mut std::ffi::c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueSVMMapARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueSVMMapARM = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking_map: cl_bool,
    flags: cl_map_flags,
    svm_ptr: *mut std::ffi::c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueSVMMemFill`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMemFill>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueSVMMemFill = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    svm_ptr: *mut std::ffi::c_void,
    pattern: *const std::ffi::c_void,
    pattern_size: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueSVMMemFillARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueSVMMemFillARM = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    svm_ptr: *mut std::ffi::c_void,
    pattern: *const std::ffi::c_void,
    pattern_size: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueSVMMemcpy`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMemcpy>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_COPY_OVERLAP`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueSVMMemcpy = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking_copy: cl_bool,
    dst_ptr: *mut std::ffi::c_void,
    src_ptr: *const std::ffi::c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueSVMMemcpyARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueSVMMemcpyARM = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking_copy: cl_bool,
    dst_ptr: *mut std::ffi::c_void,
    src_ptr: *const std::ffi::c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueSVMMigrateMem`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMigrateMem>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueSVMMigrateMem = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_svm_pointers: cl_uint,
    svm_pointers: *mut *const std::ffi::c_void,
    sizes: *const usize,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueSVMUnmap`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMUnmap>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueSVMUnmap = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    svm_ptr: *mut std::ffi::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueSVMUnmapARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueSVMUnmapARM = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    svm_ptr: *mut std::ffi::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueSignalSemaphoresKHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSignalSemaphoresKHR>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueSignalSemaphoresKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_sema_objects: cl_uint,
    sema_objects: *const cl_semaphore_khr,
    sema_payload_list: *const cl_semaphore_payload_khr,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueTask`, from OpenCL 1.0. **Deprecated** since OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueTask>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_WORK_GROUP_SIZE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueTask = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueUnmapMemObject`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueUnmapMemObject>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueUnmapMemObject = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    memobj: cl_mem,
    mapped_ptr: *mut std::ffi::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueWaitForEvents`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWaitForEvents>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueWaitForEvents = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_events: cl_uint,
    event_list: *const cl_event,
) -> cl_int;

/// `clEnqueueWaitSemaphoresKHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWaitSemaphoresKHR>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueWaitSemaphoresKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_sema_objects: cl_uint,
    sema_objects: *const cl_semaphore_khr,
    sema_payload_list: *const cl_semaphore_payload_khr,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueWriteBuffer`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWriteBuffer>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueWriteBuffer = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_write: cl_bool,
    offset: usize,
    size: usize,
    ptr: *const std::ffi::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueWriteBufferRect`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWriteBufferRect>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueWriteBufferRect = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_write: cl_bool,
    buffer_origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    buffer_row_pitch: usize,
    buffer_slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    ptr: *const std::ffi::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueWriteHostPipeINTEL`, from `cl_intel_program_scope_host_pipe`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clEnqueueWriteHostPipeINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    program: cl_program,
    pipe_symbol: *const std::ffi::c_char,
    blocking_write: cl_bool,
    ptr: *const std::ffi::c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clEnqueueWriteImage`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWriteImage>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT_WAIT_LIST`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_MIP_LEVEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_MEM_OBJECT_ALLOCATION_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clEnqueueWriteImage = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    image: cl_mem,
    blocking_write: cl_bool,
    origin: *const usize,
    region: *const usize,
    input_row_pitch: usize,
    input_slice_pitch: usize,
    ptr: *const std::ffi::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// `clFinalizeCommandBufferKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clFinalizeCommandBufferKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clFinalizeCommandBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
) -> cl_int;

/// `clFinish`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clFinish>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clFinish = unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int;

/// `clFlush`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clFlush>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clFlush = unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int;

/// `clGetAcceleratorInfoINTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clGetAcceleratorInfoINTEL = unsafe extern "system" fn(
    accelerator: cl_accelerator_intel,
    param_name: cl_accelerator_info_intel,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetCommandBufferInfoKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetCommandBufferInfoKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetCommandBufferInfoKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    param_name: cl_command_buffer_info_khr,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetCommandQueueInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetCommandQueueInfo>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetCommandQueueInfo = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    param_name: cl_command_queue_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetContextInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetContextInfo>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetContextInfo = unsafe extern "system" fn(
    context: cl_context,
    param_name: cl_context_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetDeviceAndHostTimer`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceAndHostTimer>
///
/// # Errors
///
/// `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetDeviceAndHostTimer = unsafe extern "system" fn(
    device: cl_device_id,
    device_timestamp: *mut cl_ulong,
    host_timestamp: *mut cl_ulong,
) -> cl_int;

/// `clGetDeviceIDs`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceIDs>
///
/// # Errors
///
/// `CL_DEVICE_NOT_FOUND`, `CL_INVALID_DEVICE_TYPE`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetDeviceIDs = unsafe extern "system" fn(
    platform: cl_platform_id,
    device_type: cl_device_type,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// `clGetDeviceIDsFromD3D10KHR`, from `cl_khr_d3d10_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceIDsFromD3D10KHR>
///
/// # Errors
///
/// `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetDeviceIDsFromD3D10KHR = unsafe extern "system" fn(
    platform: cl_platform_id,
    d3d_device_source: cl_d3d10_device_source_khr,
    d3d_object: *mut std::ffi::c_void,
    d3d_device_set: cl_d3d10_device_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// `clGetDeviceIDsFromD3D11KHR`, from `cl_khr_d3d11_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceIDsFromD3D11KHR>
///
/// # Errors
///
/// `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetDeviceIDsFromD3D11KHR = unsafe extern "system" fn(
    platform: cl_platform_id,
    d3d_device_source: cl_d3d11_device_source_khr,
    d3d_object: *mut std::ffi::c_void,
    d3d_device_set: cl_d3d11_device_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// `clGetDeviceIDsFromDX9INTEL`, from `cl_intel_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clGetDeviceIDsFromDX9INTEL = unsafe extern "system" fn(
    platform: cl_platform_id,
    dx9_device_source: cl_dx9_device_source_intel,
    dx9_object: *mut std::ffi::c_void,
    dx9_device_set: cl_dx9_device_set_intel,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// `clGetDeviceIDsFromDX9MediaAdapterKHR`, from `cl_khr_dx9_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceIDsFromDX9MediaAdapterKHR>
///
/// # Errors
///
/// `CL_DEVICE_NOT_FOUND`, `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetDeviceIDsFromDX9MediaAdapterKHR = unsafe extern "system" fn(
    platform: cl_platform_id,
    num_media_adapters: cl_uint,
    media_adapter_type: *mut cl_dx9_media_adapter_type_khr,
    media_adapters: *mut std::ffi::c_void,
    media_adapter_set: cl_dx9_media_adapter_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// `clGetDeviceIDsFromVA_APIMediaAdapterINTEL`, from `cl_intel_va_api_media_sharing`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clGetDeviceIDsFromVA_APIMediaAdapterINTEL = unsafe extern "system" fn(
    platform: cl_platform_id,
    media_adapter_type: cl_va_api_device_source_intel,
    media_adapter: *mut std::ffi::c_void,
    media_adapter_set: cl_va_api_device_set_intel,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// `clGetDeviceImageInfoQCOM`, from `cl_qcom_ext_host_ptr`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clGetDeviceImageInfoQCOM = unsafe extern "system" fn(
    device: cl_device_id,
    image_width: usize,
    image_height: usize,
    image_format: *const cl_image_format,
    param_name: cl_image_pitch_info_qcom,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetDeviceInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceInfo>
///
/// # Errors
///
/// `CL_INVALID_DEVICE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetDeviceInfo = unsafe extern "system" fn(
    device: cl_device_id,
    param_name: cl_device_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetEventInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetEventInfo>
///
/// # Errors
///
/// `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetEventInfo = unsafe extern "system" fn(
    event: cl_event,
    param_name: cl_event_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetEventProfilingInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetEventProfilingInfo>
///
/// # Errors
///
/// `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`, `CL_PROFILING_INFO_NOT_AVAILABLE`.
pub type clGetEventProfilingInfo = unsafe extern "system" fn(
    event: cl_event,
    param_name: cl_profiling_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetExtensionFunctionAddress`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetExtensionFunctionAddress>
pub type clGetExtensionFunctionAddress = unsafe extern "system" fn(
    func_name: *const std::ffi::c_char,
) -> *mut std::ffi::c_void;

/// `clGetExtensionFunctionAddressForPlatform`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetExtensionFunctionAddressForPlatform>
pub type clGetExtensionFunctionAddressForPlatform = unsafe extern "system" fn(
    platform: cl_platform_id,
    func_name: *const std::ffi::c_char,
) -> *mut std::ffi::c_void;

/// `clGetGLContextInfoKHR`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetGLContextInfoKHR>
///
/// # Errors
///
/// `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetGLContextInfoKHR = unsafe extern "system" fn(
    properties: *const cl_context_properties,
    param_name: cl_gl_context_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetGLObjectInfo`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetGLObjectInfo>
///
/// # Errors
///
/// `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetGLObjectInfo = unsafe extern "system" fn(
    memobj: cl_mem,
    gl_object_type: *mut cl_gl_object_type,
    gl_object_name: *mut cl_GLuint,
) -> cl_int;

/// `clGetGLTextureInfo`, from `cl_khr_gl_sharing`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetGLTextureInfo>
///
/// # Errors
///
/// `CL_INVALID_GL_OBJECT`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetGLTextureInfo = unsafe extern "system" fn(
    memobj: cl_mem,
    param_name: cl_gl_texture_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetHostTimer`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetHostTimer>
///
/// # Errors
///
/// `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetHostTimer = unsafe extern "system" fn(
    device: cl_device_id,
    host_timestamp: *mut cl_ulong,
) -> cl_int;

/// `clGetICDLoaderInfoOCLICD`, from `cl_loader_info`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clGetICDLoaderInfoOCLICD = unsafe extern "system" fn(
    param_name: cl_icdl_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetImageInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetImageInfo>
///
/// # Errors
///
/// `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetImageInfo = unsafe extern "system" fn(
    image: cl_mem,
    param_name: cl_image_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetImageRequirementsInfoEXT`, from `cl_ext_image_requirements_info`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetImageRequirementsInfoEXT>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_IMAGE_DESCRIPTOR`, `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`, `CL_INVALID_PROPERTY`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetImageRequirementsInfoEXT = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    param_name: cl_image_requirements_info_ext,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetKernelArgInfo`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelArgInfo>
///
/// # Errors
///
/// `CL_INVALID_ARG_INDEX`, `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_KERNEL_ARG_INFO_NOT_AVAILABLE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetKernelArgInfo = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    param_name: cl_kernel_arg_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetKernelInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelInfo>
///
/// # Errors
///
/// `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetKernelInfo = unsafe extern "system" fn(
    kernel: cl_kernel,
    param_name: cl_kernel_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetKernelSubGroupInfo`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSubGroupInfo>
///
/// # Errors
///
/// `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetKernelSubGroupInfo = unsafe extern "system" fn(
    kernel: cl_kernel,
    device: cl_device_id,
    param_name: cl_kernel_sub_group_info,
    input_value_size: usize,
    input_value: *const std::ffi::c_void,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetKernelSubGroupInfoKHR`, from `cl_khr_subgroups`. **Deprecated** since OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSubGroupInfoKHR>
///
/// # Errors
///
/// `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetKernelSubGroupInfoKHR = unsafe extern "system" fn(
    in_kernel: cl_kernel,
    in_device: cl_device_id,
    param_name: cl_kernel_sub_group_info,
    input_value_size: usize,
    input_value: *const std::ffi::c_void,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetKernelSuggestedLocalWorkSize`, from OpenCL 3.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSuggestedLocalWorkSize>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetKernelSuggestedLocalWorkSize = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    suggested_local_work_size: *mut usize,
) -> cl_int;

/// `clGetKernelSuggestedLocalWorkSizeKHR`, from `cl_khr_suggested_local_work_size`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSuggestedLocalWorkSizeKHR>
///
/// # Errors
///
/// `CL_IMAGE_FORMAT_NOT_SUPPORTED`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_GLOBAL_OFFSET`, `CL_INVALID_GLOBAL_WORK_SIZE`, `CL_INVALID_IMAGE_SIZE`, `CL_INVALID_KERNEL`, `CL_INVALID_KERNEL_ARGS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_INVALID_WORK_DIMENSION`, `CL_MISALIGNED_SUB_BUFFER_OFFSET`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetKernelSuggestedLocalWorkSizeKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    suggested_local_work_size: *mut usize,
) -> cl_int;

/// `clGetKernelWorkGroupInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelWorkGroupInfo>
///
/// # Errors
///
/// `CL_INVALID_DEVICE`, `CL_INVALID_KERNEL`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetKernelWorkGroupInfo = unsafe extern "system" fn(
    kernel: cl_kernel,
    device: cl_device_id,
    param_name: cl_kernel_work_group_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetLayerInfo`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clGetLayerInfo = unsafe extern "system" fn(
    param_name: cl_layer_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetMemAllocInfoINTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clGetMemAllocInfoINTEL = unsafe extern "system" fn(
    context: cl_context,
    ptr: *const std::ffi::c_void,
    param_name: cl_mem_info_intel,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetMemObjectInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetMemObjectInfo>
///
/// # Errors
///
/// `CL_INVALID_D3D10_RESOURCE_KHR`, `CL_INVALID_D3D11_RESOURCE_KHR`, `CL_INVALID_DX9_MEDIA_SURFACE_KHR`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetMemObjectInfo = unsafe extern "system" fn(
    memobj: cl_mem,
    param_name: cl_mem_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetMutableCommandInfoKHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetMutableCommandInfoKHR>
///
/// # Errors
///
/// `CL_INVALID_MUTABLE_COMMAND_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetMutableCommandInfoKHR = unsafe extern "system" fn(
    command: cl_mutable_command_khr,
    param_name: cl_mutable_command_info_khr,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetPipeInfo`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetPipeInfo>
///
/// # Errors
///
/// `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetPipeInfo = unsafe extern "system" fn(
    pipe: cl_mem,
    param_name: cl_pipe_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetPlatformIDs`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetPlatformIDs>
///
/// # Errors
///
/// `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_PLATFORM_NOT_FOUND_KHR`.
pub type clGetPlatformIDs = unsafe extern "system" fn(
    num_entries: cl_uint,
    platforms: *mut cl_platform_id,
    num_platforms: *mut cl_uint,
) -> cl_int;

/// `clGetPlatformInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetPlatformInfo>
///
/// # Errors
///
/// `CL_INVALID_PLATFORM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`.
pub type clGetPlatformInfo = unsafe extern "system" fn(
    platform: cl_platform_id,
    param_name: cl_platform_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetProgramBuildInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetProgramBuildInfo>
///
/// # Errors
///
/// `CL_INVALID_DEVICE`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetProgramBuildInfo = unsafe extern "system" fn(
    program: cl_program,
    device: cl_device_id,
    param_name: cl_program_build_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetProgramInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetProgramInfo>
///
/// # Errors
///
/// `CL_INVALID_PROGRAM`, `CL_INVALID_PROGRAM_EXECUTABLE`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetProgramInfo = unsafe extern "system" fn(
    program: cl_program,
    param_name: cl_program_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetSVMPointerInfoKHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSVMPointerInfoKHR>
pub type clGetSVMPointerInfoKHR = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    ptr: *const std::ffi::c_void,
    param_name: cl_svm_pointer_info_khr,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetSVMSuggestedTypeIndexKHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSVMSuggestedTypeIndexKHR>
pub type clGetSVMSuggestedTypeIndexKHR = unsafe extern "system" fn(
    context: cl_context,
    required_capabilities: cl_svm_capabilities_khr,
    desired_capabilities: cl_svm_capabilities_khr,
    properties: *const cl_svm_alloc_properties_khr,
    size: usize,
    suggested_svm_type_index: *mut cl_uint,
) -> cl_int;

/// `clGetSamplerInfo`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSamplerInfo>
///
/// # Errors
///
/// `CL_INVALID_SAMPLER`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetSamplerInfo = unsafe extern "system" fn(
    sampler: cl_sampler,
    param_name: cl_sampler_info,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetSemaphoreHandleForTypeKHR`, from `cl_khr_external_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSemaphoreHandleForTypeKHR>
///
/// # Errors
///
/// `CL_INVALID_DEVICE`, `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetSemaphoreHandleForTypeKHR = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
    device: cl_device_id,
    handle_type: cl_external_semaphore_handle_type_khr,
    handle_size: usize,
    handle_ptr: *mut std::ffi::c_void,
    handle_size_ret: *mut usize,
) -> cl_int;

/// `clGetSemaphoreInfoKHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSemaphoreInfoKHR>
///
/// # Errors
///
/// `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetSemaphoreInfoKHR = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
    param_name: cl_semaphore_info_khr,
    param_value_size: usize,
    param_value: *mut std::ffi::c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// `clGetSupportedD3D10TextureFormatsINTEL`, from `cl_intel_sharing_format_query_d3d10`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clGetSupportedD3D10TextureFormatsINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    num_entries: cl_uint,
    d3d10_formats: *mut DXGI_FORMAT,
    num_texture_formats: *mut cl_uint,
) -> cl_int;

/// `clGetSupportedD3D11TextureFormatsINTEL`, from `cl_intel_sharing_format_query_d3d11`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clGetSupportedD3D11TextureFormatsINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    plane: cl_uint,
    num_entries: cl_uint,
    d3d11_formats: *mut DXGI_FORMAT,
    num_texture_formats: *mut cl_uint,
) -> cl_int;

/// `clGetSupportedDX9MediaSurfaceFormatsINTEL`, from `cl_intel_sharing_format_query_dx9`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clGetSupportedDX9MediaSurfaceFormatsINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    plane: cl_uint,
    num_entries: cl_uint,
    dx9_formats: *mut D3DFORMAT,
    num_surface_formats: *mut cl_uint,
) -> cl_int;

/// `clGetSupportedGLTextureFormatsINTEL`, from `cl_intel_sharing_format_query_gl`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clGetSupportedGLTextureFormatsINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    num_entries: cl_uint,
    gl_formats: *mut cl_GLenum,
    num_texture_formats: *mut cl_uint,
) -> cl_int;

/// `clGetSupportedImageFormats`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSupportedImageFormats>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clGetSupportedImageFormats = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    num_entries: cl_uint,
    image_formats: *mut cl_image_format,
    num_image_formats: *mut cl_uint,
) -> cl_int;

/// `clGetSupportedVA_APIMediaSurfaceFormatsINTEL`, from `cl_intel_sharing_format_query_va_api`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clGetSupportedVA_APIMediaSurfaceFormatsINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    plane: cl_uint,
    num_entries: cl_uint,
    va_api_formats: *mut VAImageFormat,
    num_surface_formats: *mut cl_uint,
) -> cl_int;

/// `clHostMemAllocINTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clHostMemAllocINTEL = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties_intel,
    size: usize,
    alignment: cl_uint,
    errcode_ret: *mut cl_int,
) -> *mut std::ffi::c_void;

/// `clIcdGetFunctionAddressForPlatformKHR`, from `cl_khr_icd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clIcdGetFunctionAddressForPlatformKHR>
pub type clIcdGetFunctionAddressForPlatformKHR = unsafe extern "system" fn(
    platform: cl_platform_id,
    func_name: *const std::ffi::c_char,
) -> *mut std::ffi::c_void;

/// `clIcdGetPlatformIDsKHR`, from `cl_khr_icd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clIcdGetPlatformIDsKHR>
///
/// # Errors
///
/// `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_PLATFORM_NOT_FOUND_KHR`.
pub type clIcdGetPlatformIDsKHR = unsafe extern "system" fn(
    num_entries: cl_uint,
    platforms: *mut cl_platform_id,
    num_platforms: *mut cl_uint,
) -> cl_int;

/// `clIcdSetPlatformDispatchDataKHR`, from `cl_khr_icd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clIcdSetPlatformDispatchDataKHR>
///
/// # Errors
///
/// `CL_INVALID_PLATFORM`, `CL_OUT_OF_HOST_MEMORY`.
pub type clIcdSetPlatformDispatchDataKHR = unsafe extern "system" fn(
    platform: cl_platform_id,
    dispatch_data: *mut std::ffi::c_void,
) -> cl_int;

/// `clImportMemoryARM`, from `cl_arm_import_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clImportMemoryARM = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    properties: *const cl_import_properties_arm,
    memory: *mut std::ffi::c_void,
    size: usize,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// `clInitLayer`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clInitLayer = unsafe extern "system" fn(
    num_entries: cl_uint,
    target_dispatch: *const cl_icd_dispatch,
    num_entries_ret: *mut cl_uint,
    layer_dispatch_ret: *mut *const cl_icd_dispatch,
) -> cl_int;

/// `clInitLayerWithProperties`, from `cl_loader_layers`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clInitLayerWithProperties = unsafe extern "system" fn(
    num_entries: cl_uint,
    target_dispatch: *const cl_icd_dispatch,
    num_entries_ret: *mut cl_uint,
    layer_dispatch_ret: *mut *const cl_icd_dispatch,
    properties: *const cl_layer_properties,
) -> cl_int;

/// `clLinkProgram`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clLinkProgram>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_LINKER_OPTIONS`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_LINKER_NOT_AVAILABLE`, `CL_LINK_PROGRAM_FAILURE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clLinkProgram = unsafe extern "system" fn(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const std::ffi::c_char,
    num_input_programs: cl_uint,
    input_programs: *const cl_program,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut std::ffi::c_void),
    >,
    user_data: *mut std::ffi::c_void,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// `clLogMessagesToStderrAPPLE`, from `cl_APPLE_ContextLoggingFunctions`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clLogMessagesToStderrAPPLE = unsafe extern "system" fn(
    errstr: *const std::ffi::c_char,
    private_info: *const std::ffi::c_void,
    cb: usize,
    user_data: *mut std::ffi::c_void,
);

/// `clLogMessagesToStdoutAPPLE`, from `cl_APPLE_ContextLoggingFunctions`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clLogMessagesToStdoutAPPLE = unsafe extern "system" fn(
    errstr: *const std::ffi::c_char,
    private_info: *const std::ffi::c_void,
    cb: usize,
    user_data: *mut std::ffi::c_void,
);

/// `clLogMessagesToSystemLogAPPLE`, from `cl_APPLE_ContextLoggingFunctions`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clLogMessagesToSystemLogAPPLE = unsafe extern "system" fn(
    errstr: *const std::ffi::c_char,
    private_info: *const std::ffi::c_void,
    cb: usize,
    user_data: *mut std::ffi::c_void,
);

/// `clMemBlockingFreeINTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clMemBlockingFreeINTEL = unsafe extern "system" fn(
    context: cl_context,
    ptr: *mut std::ffi::c_void,
) -> cl_int;

/// `clMemFreeINTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clMemFreeINTEL = unsafe extern "system" fn(
    context: cl_context,
    ptr: *mut std::ffi::c_void,
) -> cl_int;

/// `clReImportSemaphoreSyncFdKHR`, from `cl_khr_external_semaphore_sync_fd`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReImportSemaphoreSyncFdKHR>
///
/// # Errors
///
/// `CL_INVALID_SEMAPHORE_KHR`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clReImportSemaphoreSyncFdKHR = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
    reimport_props: *mut cl_semaphore_reimport_properties_khr,
    fd: i32,
) -> cl_int;

/// `clReleaseAcceleratorINTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clReleaseAcceleratorINTEL = unsafe extern "system" fn(
    accelerator: cl_accelerator_intel,
) -> cl_int;

/// `clReleaseCommandBufferKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseCommandBufferKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clReleaseCommandBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
) -> cl_int;

/// `clReleaseCommandQueue`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseCommandQueue>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clReleaseCommandQueue = unsafe extern "system" fn(
    command_queue: cl_command_queue,
) -> cl_int;

/// `clReleaseContext`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseContext>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clReleaseContext = unsafe extern "system" fn(context: cl_context) -> cl_int;

/// `clReleaseDevice`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseDevice>
///
/// # Errors
///
/// `CL_INVALID_DEVICE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clReleaseDevice = unsafe extern "system" fn(device: cl_device_id) -> cl_int;

/// `clReleaseDeviceEXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseDeviceEXT>
pub type clReleaseDeviceEXT = unsafe extern "system" fn(device: cl_device_id) -> cl_int;

/// `clReleaseEvent`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseEvent>
///
/// # Errors
///
/// `CL_INVALID_EVENT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clReleaseEvent = unsafe extern "system" fn(event: cl_event) -> cl_int;

/// `clReleaseKernel`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseKernel>
///
/// # Errors
///
/// `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clReleaseKernel = unsafe extern "system" fn(kernel: cl_kernel) -> cl_int;

/// `clReleaseMemObject`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseMemObject>
///
/// # Errors
///
/// `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clReleaseMemObject = unsafe extern "system" fn(memobj: cl_mem) -> cl_int;

/// `clReleaseProgram`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseProgram>
///
/// # Errors
///
/// `CL_INVALID_PROGRAM`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clReleaseProgram = unsafe extern "system" fn(program: cl_program) -> cl_int;

/// `clReleaseSampler`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseSampler>
///
/// # Errors
///
/// `CL_INVALID_SAMPLER`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clReleaseSampler = unsafe extern "system" fn(sampler: cl_sampler) -> cl_int;

/// `clReleaseSemaphoreKHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseSemaphoreKHR>
///
/// # Errors
///
/// `CL_INVALID_SEMAPHORE_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clReleaseSemaphoreKHR = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
) -> cl_int;

/// `clRemapCommandBufferKHR`, from `cl_khr_command_buffer_multi_device` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRemapCommandBufferKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clRemapCommandBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    automatic: cl_bool,
    num_queues: cl_uint,
    queues: *const cl_command_queue,
    num_handles: cl_uint,
    handles: *const cl_mutable_command_khr,
    handles_ret: *mut cl_mutable_command_khr,
    errcode_ret: *mut cl_int,
) -> cl_command_buffer_khr;

/// `clRetainAcceleratorINTEL`, from `cl_intel_accelerator`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clRetainAcceleratorINTEL = unsafe extern "system" fn(
    accelerator: cl_accelerator_intel,
) -> cl_int;

/// `clRetainCommandBufferKHR`, from `cl_khr_command_buffer` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainCommandBufferKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clRetainCommandBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
) -> cl_int;

/// `clRetainCommandQueue`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainCommandQueue>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clRetainCommandQueue = unsafe extern "system" fn(
    command_queue: cl_command_queue,
) -> cl_int;

/// `clRetainContext`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainContext>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clRetainContext = unsafe extern "system" fn(context: cl_context) -> cl_int;

/// `clRetainDevice`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainDevice>
///
/// # Errors
///
/// `CL_INVALID_DEVICE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clRetainDevice = unsafe extern "system" fn(device: cl_device_id) -> cl_int;

/// `clRetainDeviceEXT`, from `cl_ext_device_fission`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainDeviceEXT>
pub type clRetainDeviceEXT = unsafe extern "system" fn(device: cl_device_id) -> cl_int;

/// `clRetainEvent`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainEvent>
///
/// # Errors
///
/// `CL_INVALID_EVENT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clRetainEvent = unsafe extern "system" fn(event: cl_event) -> cl_int;

/// `clRetainKernel`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainKernel>
///
/// # Errors
///
/// `CL_INVALID_KERNEL`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clRetainKernel = unsafe extern "system" fn(kernel: cl_kernel) -> cl_int;

/// `clRetainMemObject`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainMemObject>
///
/// # Errors
///
/// `CL_INVALID_MEM_OBJECT`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clRetainMemObject = unsafe extern "system" fn(memobj: cl_mem) -> cl_int;

/// `clRetainProgram`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainProgram>
///
/// # Errors
///
/// `CL_INVALID_PROGRAM`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clRetainProgram = unsafe extern "system" fn(program: cl_program) -> cl_int;

/// `clRetainSampler`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainSampler>
///
/// # Errors
///
/// `CL_INVALID_SAMPLER`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clRetainSampler = unsafe extern "system" fn(sampler: cl_sampler) -> cl_int;

/// `clRetainSemaphoreKHR`, from `cl_khr_semaphore`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clRetainSemaphoreKHR>
///
/// # Errors
///
/// `CL_INVALID_SEMAPHORE_KHR`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clRetainSemaphoreKHR = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
) -> cl_int;

/// `clSVMAlloc`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSVMAlloc>
pub type clSVMAlloc = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_svm_mem_flags,
    size: usize,
    alignment: cl_uint,
) -> *mut std::ffi::c_void;

/// `clSVMAllocARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clSVMAllocARM = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_svm_mem_flags_arm,
    size: usize,
    alignment: cl_uint,
) -> *mut std::ffi::c_void;

/// `clSVMAllocWithPropertiesKHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSVMAllocWithPropertiesKHR>
pub type clSVMAllocWithPropertiesKHR = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_svm_alloc_properties_khr,
    svm_type_index: cl_uint,
    size: usize,
    errcode_ret: *mut cl_int,
) -> *mut std::ffi::c_void;

/// `clSVMFree`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSVMFree>
pub type clSVMFree = unsafe extern "system" fn(
    context: cl_context,
    svm_pointer: *mut std::ffi::c_void,
);

/// `clSVMFreeARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clSVMFreeARM = unsafe extern "system" fn(
    context: cl_context,
    svm_pointer: *mut std::ffi::c_void,
);

/// `clSVMFreeWithPropertiesKHR`, from `cl_khr_unified_svm` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSVMFreeWithPropertiesKHR>
pub type clSVMFreeWithPropertiesKHR = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_svm_free_properties_khr,
    flags: cl_svm_free_flags_khr,
    ptr: *mut std::ffi::c_void,
) -> cl_int;

/// `clSetCommandQueueProperty`, from OpenCL 1.0. **Deprecated** since OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetCommandQueueProperty>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_OPERATION`, `CL_INVALID_QUEUE_PROPERTIES`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clSetCommandQueueProperty = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    properties: cl_command_queue_properties,
    enable: cl_bool,
    old_properties: *mut cl_command_queue_properties,
) -> cl_int;

/// `clSetContentSizeBufferPoCL`, from `cl_pocl_content_size`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clSetContentSizeBufferPoCL = unsafe extern "system" fn(
    buffer: cl_mem,
    content_size_buffer: cl_mem,
) -> cl_int;

/// `clSetContextDestructorCallback`, from OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetContextDestructorCallback>
///
/// # Errors
///
/// `CL_INVALID_CONTEXT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clSetContextDestructorCallback = unsafe extern "system" fn(
    context: cl_context,
    pfn_notify: Option<
        unsafe extern "system" fn(context: cl_context, user_data: *mut std::ffi::c_void),
    >,
    user_data: *mut std::ffi::c_void,
) -> cl_int;

/// `clSetDefaultDeviceCommandQueue`, from OpenCL 2.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetDefaultDeviceCommandQueue>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_QUEUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clSetDefaultDeviceCommandQueue = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    command_queue: cl_command_queue,
) -> cl_int;

/// `clSetEventCallback`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetEventCallback>
///
/// # Errors
///
/// `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clSetEventCallback = unsafe extern "system" fn(
    event: cl_event,
    command_exec_callback_type: cl_int,
    pfn_notify: Option<
        unsafe extern "system" fn(
            event: cl_event,
            event_command_status: cl_int,
            user_data: *mut std::ffi::c_void,
        ),
    >,
    user_data: *mut std::ffi::c_void,
) -> cl_int;

/// `clSetKernelArg`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg>
///
/// # Errors
///
/// `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_SIZE`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_CONTEXT`, `CL_INVALID_DEVICE_QUEUE`, `CL_INVALID_KERNEL`, `CL_INVALID_MEM_OBJECT`, `CL_INVALID_SAMPLER`, `CL_MAX_SIZE_RESTRICTION_EXCEEDED`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clSetKernelArg = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_size: usize,
    arg_value: *const std::ffi::c_void,
) -> cl_int;

/// `clSetKernelArgDevicePointerEXT`, from `cl_ext_buffer_device_address`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArgDevicePointerEXT>
///
/// # Errors
///
/// `CL_INVALID_ARG_INDEX`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clSetKernelArgDevicePointerEXT = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: cl_mem_device_address_ext,
) -> cl_int;

/// `clSetKernelArgMemPointerINTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clSetKernelArgMemPointerINTEL = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: *const std::ffi::c_void,
) -> cl_int;

/// `clSetKernelArgSVMPointer`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArgSVMPointer>
///
/// # Errors
///
/// `CL_INVALID_ARG_INDEX`, `CL_INVALID_ARG_VALUE`, `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clSetKernelArgSVMPointer = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: *const std::ffi::c_void,
) -> cl_int;

/// `clSetKernelArgSVMPointerARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clSetKernelArgSVMPointerARM = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: *const std::ffi::c_void,
) -> cl_int;

/// `clSetKernelExecInfo`, from OpenCL 2.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelExecInfo>
///
/// # Errors
///
/// `CL_INVALID_KERNEL`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clSetKernelExecInfo = unsafe extern "system" fn(
    kernel: cl_kernel,
    param_name: cl_kernel_exec_info,
    param_value_size: usize,
    param_value: *const std::ffi::c_void,
) -> cl_int;

/// `clSetKernelExecInfoARM`, from `cl_arm_shared_virtual_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clSetKernelExecInfoARM = unsafe extern "system" fn(
    kernel: cl_kernel,
    param_name: cl_kernel_exec_info_arm,
    param_value_size: usize,
    param_value: *const std::ffi::c_void,
) -> cl_int;

/// `clSetMemObjectDestructorAPPLE`, from `cl_APPLE_SetMemObjectDestructor`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clSetMemObjectDestructorAPPLE = unsafe extern "system" fn(
    memobj: cl_mem,
    pfn_notify: Option<
        unsafe extern "system" fn(memobj: cl_mem, user_data: *mut std::ffi::c_void),
    >,
    user_data: *mut std::ffi::c_void,
) -> cl_int;

/// `clSetMemObjectDestructorCallback`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetMemObjectDestructorCallback>
///
/// # Errors
///
/// `CL_INVALID_MEM_OBJECT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clSetMemObjectDestructorCallback = unsafe extern "system" fn(
    memobj: cl_mem,
    pfn_notify: Option<
        unsafe extern "system" fn(memobj: cl_mem, user_data: *mut std::ffi::c_void),
    >,
    user_data: *mut std::ffi::c_void,
) -> cl_int;

/// `clSetPerfHintQCOM`, from `cl_qcom_perf_hint`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clSetPerfHintQCOM = unsafe extern "system" fn(
    context: cl_context,
    perf_hint: cl_perf_hint_qcom,
) -> cl_int;

/// `clSetProgramReleaseCallback`, from OpenCL 2.2. **Deprecated** since OpenCL 3.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetProgramReleaseCallback>
///
/// # Errors
///
/// `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clSetProgramReleaseCallback = unsafe extern "system" fn(
    program: cl_program,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut std::ffi::c_void),
    >,
    user_data: *mut std::ffi::c_void,
) -> cl_int;

/// `clSetProgramSpecializationConstant`, from OpenCL 2.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetProgramSpecializationConstant>
///
/// # Errors
///
/// `CL_COMPILER_NOT_AVAILABLE`, `CL_INVALID_OPERATION`, `CL_INVALID_PROGRAM`, `CL_INVALID_SPEC_ID`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clSetProgramSpecializationConstant = unsafe extern "system" fn(
    program: cl_program,
    spec_id: cl_uint,
    spec_size: usize,
    spec_value: *const std::ffi::c_void,
) -> cl_int;

/// `clSetUserEventStatus`, from OpenCL 1.1.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetUserEventStatus>
///
/// # Errors
///
/// `CL_INVALID_EVENT`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clSetUserEventStatus = unsafe extern "system" fn(
    event: cl_event,
    execution_status: cl_int,
) -> cl_int;

/// `clSharedMemAllocINTEL`, from `cl_intel_unified_shared_memory`.
///
/// <https://registry.khronos.org/OpenCL/>
pub type clSharedMemAllocINTEL = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_mem_properties_intel,
    size: usize,
    alignment: cl_uint,
    errcode_ret: *mut cl_int,
) -> *mut std::ffi::c_void;

/// `clTerminateContextKHR`, from `cl_khr_terminate_context`.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clTerminateContextKHR>
///
/// # Errors
///
/// `CL_CONTEXT_TERMINATED_KHR`, `CL_INVALID_CONTEXT`, `CL_INVALID_OPERATION`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clTerminateContextKHR = unsafe extern "system" fn(
    context: cl_context,
) -> cl_int;

/// `clUnloadCompiler`, from OpenCL 1.0. **Deprecated** since OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clUnloadCompiler>
pub type clUnloadCompiler = unsafe extern "system" fn() -> cl_int;

/// `clUnloadPlatformCompiler`, from OpenCL 1.2.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clUnloadPlatformCompiler>
///
/// # Errors
///
/// `CL_INVALID_PLATFORM`.
pub type clUnloadPlatformCompiler = unsafe extern "system" fn(
    platform: cl_platform_id,
) -> cl_int;

/// `clUpdateMutableCommandsKHR`, from `cl_khr_command_buffer_mutable_dispatch` (experimental).
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clUpdateMutableCommandsKHR>
///
/// # Errors
///
/// `CL_INVALID_COMMAND_BUFFER_KHR`, `CL_INVALID_MUTABLE_COMMAND_KHR`, `CL_INVALID_OPERATION`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clUpdateMutableCommandsKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    num_configs: cl_uint,
    config_types: *const cl_command_buffer_update_type_khr,
    configs: *mut *const std::ffi::c_void,
) -> cl_int;

/// `clWaitForEvents`, from OpenCL 1.0.
///
/// <https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clWaitForEvents>
///
/// # Errors
///
/// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`, `CL_INVALID_CONTEXT`, `CL_INVALID_EVENT`, `CL_INVALID_VALUE`, `CL_OUT_OF_HOST_MEMORY`, `CL_OUT_OF_RESOURCES`.
pub type clWaitForEvents = unsafe extern "system" fn(
    num_events: cl_uint,
    event_list: *const cl_event,
) -> cl_int;
