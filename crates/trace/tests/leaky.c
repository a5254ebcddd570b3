/* Leaks a buffer, an event and a kernel, and releases all else. */
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

int main(void) {
    cl_platform_id platform;
    cl_device_id device;
    clGetPlatformIDs(1, &platform, NULL);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    clRetainDevice(device);
    cl_context_properties on[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
    cl_context context = clCreateContext(on, 1, &device, NULL, NULL, NULL);
    cl_queue_properties profiled[] = {CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0};
    cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, profiled, NULL);

    cl_int refusal, value = 7;
    clCreateBuffer(context, CL_MEM_READ_WRITE, 0, NULL, &refusal);
    cl_mem_flags flags = CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR;
    cl_mem buffer = clCreateBuffer(context, flags, sizeof value, &value, NULL);
    clRetainMemObject(buffer);
    clReleaseMemObject(buffer);
    cl_event event;
    value = 0;
    clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof value, &value, 0, NULL, &event);

    const char *source = "kernel void a() {} kernel void b() {}";
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    clBuildProgram(program, 0, NULL, "-DN=1", NULL, NULL);
    cl_kernel kernels[8];
    clCreateKernelsInProgram(program, 8, kernels, NULL);
    clReleaseKernel(kernels[0]);

    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return refusal == CL_INVALID_BUFFER_SIZE && value == 7 ? 0 : 1;
}
