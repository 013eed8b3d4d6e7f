// Building from source: states, logs, rebuilds, callbacks, binaries and error codes.
// REQUIRES: driver
// RUN: env OPENCL_LAYERS=%layer %program
#include "Inputs/application.h"

#include <string.h>

#define SOURCE                                                                                     \
    ONLY_OCLCC "kernel void test(global int *out) { *out = VALUE; }\n"                             \
               "kernel void other(void) {}\n"

static Host host;

static cl_int build(cl_program program, const char *options) {
    return clBuildProgram(program, 0, NULL, options, NULL, NULL);
}

static cl_int kernel_status(cl_program program, const char *name) {
    cl_int status;
    CHECK(!clCreateKernel(program, name, &status));
    return status;
}

static void test_before_build(cl_program program) {
    CHECK_STRING(program_text(program, CL_PROGRAM_SOURCE), SOURCE);
    CHECK_EQUAL(build_number(&host, program, CL_PROGRAM_BUILD_STATUS), CL_BUILD_NONE);
    CHECK_EQUAL(build_number(&host, program, CL_PROGRAM_BINARY_TYPE), CL_PROGRAM_BINARY_TYPE_NONE);
    CHECK_STRING(build_text(&host, program, CL_PROGRAM_BUILD_LOG), "");
    CHECK_EQUAL(kernel_status(program, "test"), CL_INVALID_PROGRAM_EXECUTABLE);
    size_t size = 1;
    CHECK_EQUAL(clGetProgramInfo(program, CL_PROGRAM_NUM_KERNELS, sizeof size, &size, NULL),
                CL_INVALID_PROGRAM_EXECUTABLE);
    CHECK_CL(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    CHECK_EQUAL(size, 0);
    CHECK_EQUAL(clGetProgramInfo(program, CL_PROGRAM_SOURCE, 1, &size, NULL), CL_INVALID_VALUE);
    CHECK_EQUAL(clGetProgramInfo(program, 0, 0, NULL, &size), CL_INVALID_VALUE);
    CHECK_EQUAL(clGetProgramBuildInfo(program, NULL, CL_PROGRAM_BUILD_LOG, 0, NULL, &size),
                CL_INVALID_DEVICE);
}

static void CL_CALLBACK record_status(cl_program program, void *status) {
    *(cl_int *)status = build_number(&host, program, CL_PROGRAM_BUILD_STATUS);
}

static void test_failures(cl_program program) {
    cl_device_id no_device = NULL;
    cl_int seen = 1;
    CHECK_EQUAL(clBuildProgram(program, 1, NULL, "", NULL, NULL), CL_INVALID_VALUE);
    CHECK_EQUAL(clBuildProgram(program, 0, &host.device, "", NULL, NULL), CL_INVALID_VALUE);
    CHECK_EQUAL(clBuildProgram(program, 0, NULL, "", NULL, &seen), CL_INVALID_VALUE);
    CHECK_EQUAL(clBuildProgram(program, 1, &no_device, "", NULL, NULL), CL_INVALID_DEVICE);
    CHECK_EQUAL(build(program, "-no-such-option"), CL_INVALID_BUILD_OPTIONS);
    CHECK_CONTAINS(build_text(&host, program, CL_PROGRAM_BUILD_LOG), "-no-such-option");
    CHECK_EQUAL(build(program, "-E"), CL_INVALID_BUILD_OPTIONS);

    CHECK_EQUAL(clBuildProgram(program, 0, NULL, NULL, record_status, &seen),
                CL_BUILD_PROGRAM_FAILURE);
    CHECK_EQUAL(seen, CL_BUILD_ERROR);
    CHECK_CONTAINS(build_text(&host, program, CL_PROGRAM_BUILD_LOG), ":4:44: error:");
    CHECK_EQUAL(kernel_status(program, "test"), CL_INVALID_PROGRAM_EXECUTABLE);
}

static void test_rebuilds(cl_program program) {
    cl_int seen = 1;
    CHECK_CL(clBuildProgram(program, 1, &host.device, "-D VALUE=\"3 + 4\"", record_status, &seen));
    CHECK_EQUAL(seen, CL_BUILD_SUCCESS);
    CHECK_STRING(build_text(&host, program, CL_PROGRAM_BUILD_OPTIONS), "-D VALUE=\"3 + 4\"");
    CHECK_STRING(build_text(&host, program, CL_PROGRAM_BUILD_LOG), "");
    CHECK_STRING(program_text(program, CL_PROGRAM_KERNEL_NAMES), "test;other");
    CHECK_EQUAL(kernel_status(program, "third"), CL_INVALID_KERNEL_NAME);
    CHECK_EQUAL(kernel_status(program, NULL), CL_INVALID_VALUE);
    CHECK_EQUAL(run_test(&host, program), 7);

    cl_kernel kernel = host_kernel(program, "other");
    CHECK_EQUAL(build(program, "-DVALUE=8"), CL_INVALID_OPERATION);
    CHECK_CL(clReleaseKernel(kernel));
    CHECK_CL(build(program, "-DVALUE=8"));
    CHECK_EQUAL(run_test(&host, program), 8);
}

// An application gives the same options again, whether or not the driver knows them.
static void test_binary(cl_program program) {
    const char *options = "-DVALUE=9 -O2 -Wall -ffast-math -I 'a b' -cl-nv-verbose";
    CHECK_EQUAL(build_number(&host, program, CL_PROGRAM_BINARY_TYPE),
                CL_PROGRAM_BINARY_TYPE_EXECUTABLE);
    CHECK_EQUAL(build(program, "-no-such-option"), CL_INVALID_BUILD_OPTIONS);
    CHECK_EQUAL(build_number(&host, program, CL_PROGRAM_BUILD_STATUS), CL_BUILD_ERROR);
    CHECK_CONTAINS(build_text(&host, program, CL_PROGRAM_BUILD_LOG), "-no-such-option");
    cl_int seen = 1;
    CHECK_CL(clBuildProgram(program, 0, NULL, options, record_status, &seen));
    CHECK_EQUAL(seen, CL_BUILD_SUCCESS);
    CHECK_STRING(build_text(&host, program, CL_PROGRAM_BUILD_OPTIONS), options);
    CHECK_EQUAL(run_test(&host, program), 8);
}

// A string's length may cover its NUL, and any other NUL ends the source. A program needs no
// kernel, and oclcc's own checks never stop an application.
static void test_lenient_sources(void) {
    const char *strings[] = {"int __cl_reserved", "(void) { return 1; } and more", "\n", "\0 junk",
                             "junk"};
    size_t lengths[] = {strlen(strings[0]) + 1, strlen("(void) { return 1; }"), 0, 6, 0};
    cl_program program = clCreateProgramWithSource(host.context, 5, strings, lengths, NULL);
    CHECK_STRING(program_text(program, CL_PROGRAM_SOURCE),
                 "int __cl_reserved(void) { return 1; }\n");
    CHECK_CL(build(program, "-Werror"));
    CHECK_CONTAINS(build_text(&host, program, CL_PROGRAM_BUILD_LOG), "warning:");
    CHECK_STRING(program_text(program, CL_PROGRAM_KERNEL_NAMES), "");
    CHECK_EQUAL(kernel_status(program, "test"), CL_INVALID_KERNEL_NAME);
    CHECK_CL(clReleaseProgram(program));
}

int main(void) {
    host = host_open();
    cl_program program = from_source(&host, SOURCE);
    test_before_build(program);
    test_failures(program);
    test_rebuilds(program);
    program = reload(&host, program);
    test_binary(program);
    CHECK_CL(clReleaseProgram(program));
    test_lenient_sources();
    host_close(&host);
    return 0;
}
