// Explanations that depend on the driver's verdict, and the ends of the list of kernels.
// RUN: %run %program %layer 2>&1 | FileCheck %s --implicit-check-not=error:
// CHECK: error: clCreateKernel: there is no kernel 'missing'; the program has none
// CHECK: error: clCreateKernel: {{.*}}; the program has 'a', 'b', {{.*}}, 'l' and 2 more
// CHECK: error: clSetKernelArg: argument 0 of 'a', {{.*}} was refused by the driver (status -38)
// CHECK: error: clSetKernelArg: argument 1 of 'a', 'sampler_t s', takes a cl_sampler of
// CHECK: oclcc: in a launch of 'a' with no local size and global size 8 x 8:
// CHECK: error: {{.*}} has no local size, but needs the reqd_work_group_size(8, 1, 1) of 'a'
#include "Inputs/mock.h"

static const char source[] = "__attribute__((reqd_work_group_size(8, 1, 1)))\n"
                             "kernel void a(global int *out, sampler_t s) {\n"
                             "    out[get_local_id(0)] = work_group_broadcast(1, 0);\n"
                             "}\n"
                             "#define K(name) kernel void name(void) {}\n"
                             "K(b) K(c) K(d) K(e) K(f) K(g) K(h) K(i) K(j) K(k) K(l) K(m) K(n)\n";

static const cl_icd_dispatch *layer;
static struct _cl_context context;

static cl_program build(const char *text) {
    cl_program program = layer->clCreateProgramWithSource(&context, 1, &text, NULL, NULL);
    CHECK_CL(layer->clBuildProgram(program, 0, NULL, "-cl-std=CL2.0", NULL, NULL));
    CHECK(!layer->clCreateKernel(program, "missing", NULL));
    return program;
}

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 2);
    layer = mock_load_layer(arguments[1]);
    context = mock_context();
    CHECK_CL(layer->clReleaseProgram(build("")));
    cl_program program = build(source);
    cl_kernel kernel = layer->clCreateKernel(program, "a", NULL);

    mock_verdict = CL_INVALID_MEM_OBJECT;
    CHECK_EQUAL(layer->clSetKernelArg(kernel, 0, sizeof(cl_mem), &kernel), mock_verdict);
    mock_verdict = CL_SUCCESS;
    CHECK_CL(layer->clSetKernelArg(kernel, 1, 1, &kernel));
    mock_verdict = CL_INVALID_WORK_GROUP_SIZE;
    CHECK_EQUAL(layer->clEnqueueNDRangeKernel((cl_command_queue)&context.device, kernel, 2, NULL,
                                              (size_t[]){8, 8}, NULL, 0, NULL, NULL),
                mock_verdict);
    CHECK_CL(layer->clReleaseKernel(kernel));
    CHECK_CL(layer->clReleaseProgram(program));
    return 0;
}
