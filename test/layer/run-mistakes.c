// clang-format off
// oclcc-run explains the host's mistakes, and checks each shape of launch, whoever compiles. The
// header is gone by the time of the launches.
// REQUIRES: driver, __opencl_c_work_group_collective_functions
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %run %program 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
// RUN: %run --check-only %program driver 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
// CHECK: error: clCreateKernel: there is no kernel 'Scal'; did you mean 'scale'?
// CHECK: error: clCreateKernel: there is no kernel 'reduction'; the program has 'scale', 'test'
// CHECK: program-1.cl: error: clSetKernelArg: argument 0 of 'scale', 'int* out', takes a cl_mem of {{.}} bytes, but the host gave 2
// CHECK: error: clSetKernelArg: argument 1 of 'scale', 'Setting setting', has 32 bytes, but the host gave 16
// CHECK-NEXT: Setting is aligned to 16 bytes
// CHECK-NEXT: offset size
// CHECK-NEXT: 0 4 float gain
// CHECK-NEXT: 4 12 (padding)
// CHECK-NEXT: 16 16 float3 tint
// CHECK: error: clSetKernelArg: argument 1 {{.*}} needs a value, but the host gave a null pointer
// CHECK: error: clSetKernelArg: argument 2 {{.*}} points to local memory, so it takes a size above 0
// CHECK: error: clSetKernelArg: there is no argument 3, because 'scale' has only 3
// CHECK: error: clEnqueueNDRangeKernel: argument 2 of 'scale', 'int* shared', was never set
// CHECK: error: clEnqueueNDRangeKernel: the local size 4 contradicts reqd_work_group_size(2, 1, 1) of 'scale'
// CHECK: oclcc: in a launch of 'test' with local size 2 x 2:
// CHECK-NEXT: program-1.cl:5:{{.*}} warning: {{.*}}work_group_broadcast{{.*}}dimensions
// CHECK-NEXT: program-1.cl:5:{{.*}} warning: id 3
// CHECK-NEXT: program-1.cl:4:{{.*}} note:
// CHECK: error: clEnqueueNDRangeKernel: argument 0 of 'test', 'int* out', was never set
// CHECK: oclcc: in a launch of 'test' with local size 2:
// CHECK-NEXT: program-1.cl:5:{{.*}} warning: id 3
// CHECK: error: clEnqueueNDRangeKernel: the local size 4 of 'test' does not divide the global size 6
// CHECK: error: clEnqueueNDRangeKernel: the local size 1048576 is too large: 'test' can have
// CHECK: oclcc-run: 15 findings: 3 warnings, 12 wrong calls
// clang-format on
#include "Inputs/application.h"

#include <stdio.h>

static const char source[] =
    "#include \"setting.h\"\n"
    "__attribute__((reqd_work_group_size(2, 1, 1)))\n"
    "kernel void scale(global int *out, Setting setting, local int *shared) { *out = COMPILER; }\n"
    "kernel void test(global int *out) {\n"
    "    out[get_local_id(0)] = work_group_broadcast(out[0], 3);\n"
    "}\n";
static const char header[] = "typedef struct { float gain; float3 tint; } Setting;\n"
                             "#ifdef __oclcc__\n#define COMPILER 1\n"
                             "#else\n#define COMPILER 2\n#endif\n";

static Host host;

static cl_program compile_and_link(void) {
    FILE *file = fopen("setting.h", "w");
    CHECK(file && fputs(header, file) >= 0 && fclose(file) == 0);
    cl_program object = from_source(&host, source);
    CHECK_CL(clCompileProgram(object, 0, NULL, "-I . -cl-std=CL3.0 -cl-uniform-work-group-size", 0,
                              NULL, NULL, NULL, NULL));
    CHECK_CL(remove("setting.h"));
    cl_int status;
    cl_program program =
        clLinkProgram(host.context, 0, NULL, NULL, 1, &object, NULL, NULL, &status);
    CHECK_CL(status);
    CHECK_CL(clReleaseProgram(object));
    return program;
}

static cl_int launch(cl_kernel kernel, cl_uint dimensions, size_t global, size_t local) {
    return clEnqueueNDRangeKernel(host.queue, kernel, dimensions, NULL, (size_t[]){global, global},
                                  (size_t[]){local, local}, 0, NULL, NULL);
}

// Drivers differ on which of these calls they refuse.
static void set_wrong_arguments(cl_kernel kernel, cl_mem buffer) {
    char bytes[32] = {0};
    clSetKernelArg(kernel, 0, 2, bytes);
    for (int i = 0; i < 2; i++) clSetKernelArg(kernel, 1, 16, bytes);
    clSetKernelArg(kernel, 1, sizeof bytes, NULL);
    clSetKernelArg(kernel, 2, 4, bytes);
    CHECK_EQUAL(clSetKernelArg(kernel, 3, 4, bytes), CL_INVALID_ARG_INDEX);
    host_set_memory(kernel, 0, buffer);
    CHECK_CL(clSetKernelArg(kernel, 1, sizeof bytes, bytes));
    CHECK_EQUAL(launch(kernel, 1, 2, 2), CL_INVALID_KERNEL_ARGS);
    CHECK_CL(clSetKernelArg(kernel, 2, 4, NULL));
}

// With no argument set, the driver never runs the launches whose broadcast is undefined.
static void launch_wrong_shapes(cl_kernel kernel, cl_mem buffer) {
    for (cl_uint i = 0; i < 3; i++)
        CHECK_EQUAL(launch(kernel, i < 2 ? 2 : 1, 2, 2), CL_INVALID_KERNEL_ARGS);
    host_set_memory(kernel, 0, buffer);
    CHECK(launch(kernel, 1, 6, 4) != CL_SUCCESS);
    CHECK(launch(kernel, 1, 1 << 20, 1 << 20) != CL_SUCCESS);
}

int main(int count, char **arguments) {
    (void)arguments;
    host = host_open();
    cl_program program = compile_and_link();
    CHECK(!clCreateKernel(program, "Scal", NULL) && !clCreateKernel(program, "reduction", NULL));
    cl_kernel scale = host_kernel(program, "scale"), test = host_kernel(program, "test");
    cl_int compiler = 0;
    cl_mem buffer = host_buffer(&host, &compiler, sizeof compiler);

    set_wrong_arguments(scale, buffer);
    CHECK(launch(scale, 1, 4, 4) != CL_SUCCESS);
    CHECK_CL(launch(scale, 1, 2, 2));
    host_read(&host, buffer, &compiler, sizeof compiler);
    CHECK_EQUAL(compiler, count);
    launch_wrong_shapes(test, buffer);

    CHECK_CL(clReleaseKernel(scale));
    CHECK_CL(clReleaseKernel(test));
    CHECK_CL(clReleaseMemObject(buffer));
    CHECK_CL(clReleaseProgram(program));
    host_close(&host);
    return 0;
}
