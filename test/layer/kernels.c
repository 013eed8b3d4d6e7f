// Kernels answer from the source, and keep their program alive.
// REQUIRES: driver
// RUN: env OPENCL_LAYERS=%layer %program
#include "Inputs/application.h"

static const char source[] =
    ONLY_OCLCC "typedef struct { int a, b; } Pair;\n"
               "__attribute__((reqd_work_group_size(2,1,1)))\n"
               "kernel void first(global const unsigned int *restrict in, Pair pair,\n"
               "                  local volatile float4 *shared) {}\n"
               "kernel void test(global int *out) { *out = 5; }\n";

static void check_argument(cl_kernel kernel, cl_uint index, const char *name, const char *type,
                           cl_kernel_arg_address_qualifier space,
                           cl_kernel_arg_type_qualifier qualifiers) {
    char text[64];
    CHECK_CL(clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_NAME, sizeof text, text, NULL));
    CHECK_STRING(text, name);
    CHECK_CL(clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_TYPE_NAME, sizeof text, text, NULL));
    CHECK_STRING(text, type);
    cl_uint number;
    CHECK_CL(clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER, 4, &number, NULL));
    CHECK_EQUAL(number, space);
    CHECK_CL(clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_ACCESS_QUALIFIER, 4, &number, NULL));
    CHECK_EQUAL(number, CL_KERNEL_ARG_ACCESS_NONE);
    cl_kernel_arg_type_qualifier bits;
    CHECK_CL(clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_TYPE_QUALIFIER, 8, &bits, NULL));
    CHECK_EQUAL(bits, qualifiers);
}

static void check_first(const Host *host, cl_kernel kernel) {
    check_argument(kernel, 0, "in", "uint*", CL_KERNEL_ARG_ADDRESS_GLOBAL,
                   CL_KERNEL_ARG_TYPE_CONST | CL_KERNEL_ARG_TYPE_RESTRICT);
    check_argument(kernel, 1, "pair", "Pair", CL_KERNEL_ARG_ADDRESS_PRIVATE, 0);
    check_argument(kernel, 2, "shared", "float4*", CL_KERNEL_ARG_ADDRESS_LOCAL,
                   CL_KERNEL_ARG_TYPE_VOLATILE);
    char text[64];
    CHECK_EQUAL(clGetKernelArgInfo(kernel, 3, CL_KERNEL_ARG_NAME, sizeof text, text, NULL),
                CL_INVALID_ARG_INDEX);
    CHECK_CL(clGetKernelInfo(kernel, CL_KERNEL_ATTRIBUTES, sizeof text, text, NULL));
    CHECK_STRING(text, "reqd_work_group_size(2,1,1)");
    size_t sizes[3];
    CHECK_CL(clGetKernelWorkGroupInfo(kernel, host->device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
                                      sizeof sizes, sizes, NULL));
    CHECK_EQUAL(sizes[0], 2);
}

static cl_uint references_to(cl_program program) {
    cl_uint count;
    CHECK_CL(clGetProgramInfo(program, CL_PROGRAM_REFERENCE_COUNT, sizeof count, &count, NULL));
    return count;
}

int main(void) {
    Host host = host_open();
    cl_program program = from_source(&host, source);
    CHECK_CL(clRetainProgram(program));
    CHECK_EQUAL(references_to(program), 2);
    CHECK_CL(clReleaseProgram(program));
    CHECK_CL(clBuildProgram(program, 0, NULL, "-cl-kernel-arg-info", NULL, NULL));

    cl_kernel kernels[2];
    cl_uint count;
    CHECK_CL(clCreateKernelsInProgram(program, 0, NULL, &count));
    CHECK_EQUAL(count, 2);
    CHECK_EQUAL(clCreateKernelsInProgram(program, 1, kernels, NULL), CL_INVALID_VALUE);
    CHECK_EQUAL(references_to(program), 1);
    CHECK_CL(clCreateKernelsInProgram(program, 2, kernels, NULL));
    CHECK_CL(clReleaseProgram(program));
    check_first(&host, kernels[0]);

    cl_kernel clone = clCloneKernel(kernels[0], NULL);
    CHECK_CL(clRetainKernel(clone));
    CHECK_CL(clReleaseKernel(clone));
    for (int i = 0; i < 2; i++) CHECK_CL(clReleaseKernel(kernels[i]));
    check_first(&host, clone);
    cl_program owner;
    CHECK_CL(clGetKernelInfo(clone, CL_KERNEL_PROGRAM, sizeof owner, &owner, NULL));
    CHECK(owner == program);
    CHECK_EQUAL(run_test(&host, owner), 5);
    CHECK_CL(clReleaseKernel(clone));
    host_close(&host);
    return 0;
}
