// clang-format off
// Run-time checks know the sizes of buffers, sub-buffers and local arguments, and the application
// sees its kernel unchanged.
// REQUIRES: driver
// RUN: rm -f %t && (%run -w -fsanitize=bounds,race --error-exitcode=9 %program; echo $? > %t) 2>&1 | FileCheck %s --implicit-check-not='runtime error'
// RUN: grep -x 9 %t
// CHECK: in bounds so far
// CHECK-DAG: program-1.cl:3:{{.*}} runtime error:
// CHECK-DAG: program-1.cl:4:{{.*}} runtime error:
// CHECK-DAG: program-1.cl:5:{{.*}} runtime error:
// CHECK-DAG: program-1.cl:6:{{.*}} runtime error:
// CHECK: runtime error: races in 'test' are not checked: that needs
// CHECK: oclcc-run: 6 findings: 1 wrong call, 5 run-time errors
// clang-format on
#include "Inputs/application.h"

#include <stdio.h>

enum { COUNT = 1024, PART = 16 };

// With `past` 0 everything is in bounds, and each work-item keeps to its own cell.
static const char source[] =
    "kernel void test(global int *whole, int past, global int *part, local int *shared) {\n"
    "    size_t id = get_local_id(0);\n"
    "    if (id == 0) whole[1023 + past] = 1;\n"
    "    if (id == 0) part[15 + past] = 2;\n"
    "    if (id == 0) shared[3 + past] = 3;\n"
    "    shared[past ? 0 : id] = id;\n"
    "}\n";

static void check_unchanged(const Host *host, cl_kernel kernel) {
    cl_uint count;
    CHECK_CL(clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL));
    CHECK_EQUAL(count, 4);
    CHECK_EQUAL(clSetKernelArg(kernel, 4, sizeof(cl_mem), NULL), CL_INVALID_ARG_INDEX);
    CHECK_EQUAL(clGetKernelArgInfo(kernel, 4, CL_KERNEL_ARG_NAME, 0, NULL, NULL),
                CL_INVALID_ARG_INDEX);
    cl_ulong size;
    CHECK_CL(clGetKernelWorkGroupInfo(kernel, host->device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof size,
                                      &size, NULL));
    CHECK(size >= 4 * sizeof(cl_int) && size < 1024);
}

static void *extension(const Host *host, const char *name) {
    cl_platform_id platform;
    CHECK_CL(clGetDeviceInfo(host->device, CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL));
    return clGetExtensionFunctionAddressForPlatform(platform, name);
}

// A pointer's size is unknown, and that of the buffer before it must not stay.
static void use_shared_memory(const Host *host, cl_kernel kernel) {
    __typeof__(clSetKernelArgSVMPointer) *set = extension(host, "clSetKernelArgMemPointerINTEL");
    void *memory = clSVMAlloc(host->context, 0, COUNT * sizeof(cl_int), 0);
    CHECK_CL((set ? set : clSetKernelArgSVMPointer)(kernel, 0, memory));
    CHECK_CL(clSetKernelArg(kernel, 1, sizeof(cl_int), &(cl_int){0}));
    host_launch(host, kernel, 2);
    clSVMFree(host->context, memory);
}

// The same for cl_ext_buffer_device_address, if the device has it.
static void use_device_address(const Host *host, cl_kernel kernel, cl_mem small) {
    enum { MEM_DEVICE_PRIVATE_ADDRESS = 0x5000, MEM_DEVICE_ADDRESS = 0x5001 };
    cl_int (*set)(cl_kernel, cl_uint, cl_ulong) = extension(host, "clSetKernelArgDevicePointerEXT");
    if (!set) return;
    cl_mem buffer = clCreateBufferWithProperties(
        host->context, (cl_mem_properties[]){MEM_DEVICE_PRIVATE_ADDRESS, CL_TRUE, 0}, 0,
        COUNT * sizeof(cl_int), NULL, NULL);
    cl_ulong address;
    CHECK_CL(clGetMemObjectInfo(buffer, MEM_DEVICE_ADDRESS, sizeof address, &address, NULL));
    host_set_memory(kernel, 0, small);
    CHECK_CL(set(kernel, 0, address));
    host_launch(host, kernel, 2);
    CHECK_CL(clReleaseMemObject(buffer));
}

static void leave_no_room(const Host *host, cl_kernel kernel) {
    cl_ulong all;
    CHECK_CL(clGetDeviceInfo(host->device, CL_DEVICE_LOCAL_MEM_SIZE, sizeof all, &all, NULL));
    CHECK_CL(clSetKernelArg(kernel, 3, all - 2048, NULL));
    host_launch(host, kernel, 2);
}

int main(void) {
    Host host = host_open();
    cl_program program = from_source(&host, source);
    CHECK_CL(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
    cl_int values[COUNT] = {0};
    cl_mem whole = host_buffer(&host, values, sizeof values);
    cl_mem part = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION,
                                    &(cl_buffer_region){0, PART * sizeof(cl_int)}, NULL);
    cl_kernel original = host_kernel(program, "test");
    host_set_memory(original, 0, part);
    host_set_memory(original, 2, part);
    CHECK_CL(clSetKernelArg(original, 3, 4 * sizeof(cl_int), NULL));
    cl_kernel kernel = clCloneKernel(original, NULL);
    CHECK_CL(clReleaseKernel(original));
    check_unchanged(&host, kernel);
    use_shared_memory(&host, kernel);
    use_device_address(&host, kernel, part);
    puts("in bounds so far");
    fflush(stdout);

    host_set_memory(kernel, 0, whole);
    for (cl_int round = 0; round < 3; round++) {
        CHECK_CL(clSetKernelArg(kernel, 1, sizeof(cl_int), &(cl_int){round > 0}));
        CHECK_CL(clEnqueueNDRangeKernel(host.queue, kernel, 1, NULL, &(size_t){8}, &(size_t){2}, 0,
                                        NULL, NULL));
    }
    host_read(&host, whole, values, sizeof values);
    CHECK(values[COUNT - 1] == 1 && values[PART - 1] == 2 && values[PART] == 0);
    leave_no_room(&host, kernel);

    CHECK_CL(clReleaseKernel(kernel));
    CHECK_CL(clReleaseMemObject(part));
    CHECK_CL(clReleaseMemObject(whole));
    CHECK_CL(clReleaseProgram(program));
    host_close(&host);
    return 0;
}
