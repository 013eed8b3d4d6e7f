// Runs the embedded kernel on the first device that takes SPIR-V, and checks its results.
#define CL_TARGET_OPENCL_VERSION 210
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "offsets.spv.h" // oclcc writes it: the module, its structs and its setters
#include "sizes.h"

enum { COUNT = 4 * GROUP_SIZE, MOST_PLATFORMS = 16 };

static void check(cl_int error, const char *step) {
    if (error == CL_SUCCESS) return;
    fprintf(stderr, "%s failed with OpenCL error %d\n", step, error);
    exit(EXIT_FAILURE);
}

static cl_device_id find_device(void) {
    cl_platform_id platforms[MOST_PLATFORMS];
    cl_uint count = 0;
    clGetPlatformIDs(MOST_PLATFORMS, platforms, &count);
    for (cl_uint i = 0; i < count && i < MOST_PLATFORMS; i++) {
        cl_device_id device;
        char languages[1024];
        if (!clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL) &&
            !clGetDeviceInfo(device, CL_DEVICE_IL_VERSION, sizeof languages, languages, NULL) &&
            strstr(languages, "SPIR-V"))
            return device;
    }
    fprintf(stderr, "no OpenCL device takes SPIR-V\n");
    exit(EXIT_FAILURE);
}

static void subtract_origin(cl_device_id device, cl_int values[COUNT], offsets_Rule rule) {
    cl_int error;
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &error);
    check(error, "creating a context");
    cl_program program =
        clCreateProgramWithIL(context, offsets_module, offsets_module_size, &error);
    check(error, "loading the module");
    check(clBuildProgram(program, 1, &device, "", NULL, NULL), "building the program");
    cl_kernel kernel = clCreateKernel(program, offsets_subtract_origin_kernel, &error);
    check(error, "creating the kernel");

    size_t size = COUNT * sizeof *values, global_size = COUNT, local_size = GROUP_SIZE;
    cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, size, values, &error);
    check(error, "creating a buffer");
    cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, &error);
    check(error, "creating a queue");
    check(offsets_subtract_origin_set_args(kernel, buffer, rule), "setting the arguments");
    check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global_size, &local_size, 0, NULL, NULL),
          "running the kernel");
    check(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, size, values, 0, NULL, NULL),
          "reading the results");

    clReleaseCommandQueue(queue);
    clReleaseMemObject(buffer);
    clReleaseKernel(kernel);
    clReleaseProgram(program);
    clReleaseContext(context);
}

int main(void) {
    cl_int values[COUNT];
    for (int i = 0; i < COUNT; i++) values[i] = i * i;
    offsets_Rule rule = {.lane = 1, .scale = 3};
    subtract_origin(find_device(), values, rule);
    for (int i = 0; i < COUNT; i++) {
        int origin = i - i % GROUP_SIZE + rule.lane;
        int expected = rule.scale * (i * i - origin * origin);
        if (values[i] == expected) continue;
        fprintf(stderr, "value %d is %d instead of %d\n", i, values[i], expected);
        return EXIT_FAILURE;
    }
    printf("all %d values are correct\n", COUNT);
    return EXIT_SUCCESS;
}
