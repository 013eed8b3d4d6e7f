// One kernel serves devices that were built alike or apart. PoCL is asked for two devices; a driver
// with one is tested with two sub-devices, if it can make them.
// REQUIRES: driver
// RUN: env POCL_DEVICES='cpu cpu' OPENCL_LAYERS=%layer %program
#include "Inputs/application.h"

static const char source[] = ONLY_OCLCC "kernel void test(global int *out) { *out = VALUE; }\n"
                                        "#if VALUE == 2\n"
                                        "kernel void only_second(void) {}\n"
                                        "#endif\n";

int main(void) {
    cl_platform_id platform;
    CHECK_CL(
        clGetDeviceInfo(host_find_device(), CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL));
    cl_device_id devices[2];
    cl_uint count;
    CHECK_CL(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 2, devices, &count));
    const cl_device_partition_property halves[] = {CL_DEVICE_PARTITION_BY_COUNTS, 1, 1,
                                                   CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, 0};
    if (count > 2 ||
        (count == 1 && clCreateSubDevices(devices[0], halves, 2, devices, NULL) == CL_SUCCESS))
        count = 2;
    cl_context context = clCreateContext(NULL, count, devices, NULL, NULL, NULL);
    Host hosts[2];
    for (cl_uint i = 0; i < count; i++)
        hosts[i] = (Host){devices[i], context, clCreateCommandQueue(context, devices[i], 0, NULL)};

    cl_program program = from_source(&hosts[0], source);
    CHECK_CL(clBuildProgram(program, 0, NULL, "-DVALUE=1", NULL, NULL));
    for (cl_uint i = 0; i < count; i++) CHECK_EQUAL(run_test(&hosts[i], program), 1);

    CHECK_CL(clBuildProgram(program, 1, &devices[count - 1], "-DVALUE=2", NULL, NULL));
    CHECK_EQUAL(run_test(&hosts[count - 1], program), 2);
    CHECK_STRING(program_text(program, CL_PROGRAM_KERNEL_NAMES), "test;only_second");
    if (count == 2) {
        CHECK_EQUAL(run_test(&hosts[0], program), 1);
        CHECK_STRING(build_text(&hosts[0], program, CL_PROGRAM_BUILD_OPTIONS), "-DVALUE=1");
        cl_int status;
        CHECK(!clCreateKernel(program, "only_second", &status));
        CHECK_EQUAL(status, CL_INVALID_KERNEL_DEFINITION);
    }

    CHECK_CL(clReleaseProgram(program));
    for (cl_uint i = 0; i < count; i++) CHECK_CL(clReleaseCommandQueue(hosts[i].queue));
    CHECK_CL(clReleaseContext(context));
    for (cl_uint i = 0; i < count; i++) CHECK_CL(clReleaseDevice(devices[i]));
    return 0;
}
