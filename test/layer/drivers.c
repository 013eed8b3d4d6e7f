// What the layer takes from devices of other kinds, and what it hands to their drivers.
// RUN: %program %layer
// RUN: nm -D --defined-only %layer | FileCheck %s --implicit-check-not=' T '
// CHECK: T clGetLayerInfo
// CHECK: T clInitLayer
#include "Inputs/mock.h"

#define KERNEL "kernel void test(global int *out) { *out += 1; }\n"

static const cl_icd_dispatch *layer;
static char log_text[4096];

static cl_int build(cl_context context, const char *source, const char *options) {
    cl_program program = layer->clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    cl_int status = layer->clBuildProgram(program, 0, NULL, options, NULL, NULL);
    if (status != CL_SUCCESS)
        CHECK_CL(layer->clGetProgramBuildInfo(program, &context->device, CL_PROGRAM_BUILD_LOG,
                                              sizeof log_text, log_text, NULL));
    CHECK_CL(layer->clReleaseProgram(program));
    CHECK_EQUAL(mock_object_count, 0);
    return status;
}

static void test_no_spirv(void) {
    struct _cl_context context = mock_context();
    context.device.il_version = NULL;
    CHECK_CL(build(&context, "for the driver's eyes", "-vendor-option"));
    CHECK(mock_build.is_from_source);
    CHECK_STRING(mock_build.options, "-vendor-option");
}

static void test_small_device(void) {
    struct _cl_context context = {{"OpenCL 1.2 small", "OpenCL C 1.1 small", "EMBEDDED_PROFILE",
                                   "SPIR-V_1.0", "cl_khr_il_program cl_vendor_own", 32, CL_FALSE,
                                   NULL, 0, 0}};
    CHECK_CL(
        build(&context,
              "#if __OPENCL_VERSION__ != 120 || __OPENCL_C_VERSION__ != 110 || \\\n"
              "    !__EMBEDDED_PROFILE__ || __IMAGE_SUPPORT__ || cl_khr_fp64 || !cl_vendor_own\n"
              "#error wrong profile\n"
              "#endif\n"
              "_Static_assert(sizeof(size_t) == 4, \"\");\n" KERNEL,
              NULL));
    CHECK_EQUAL(mock_build.spirv_version, 0x10000);
    CHECK(build(&context, KERNEL, "-cl-std=CL1.2") != CL_SUCCESS);
    CHECK_CL(build(&context, KERNEL, "-cl-fp32-correctly-rounded-divide-sqrt"));
    CHECK_STRING(mock_build.options, "-cl-fp32-correctly-rounded-divide-sqrt ");
    CHECK_EQUAL(build(&context, "kernel void k(global long *out) { *out = 1; }", NULL),
                CL_BUILD_PROGRAM_FAILURE);
}

// Drivers state these through queries of their own, and not among their features.
static void test_float_atomics(void) {
    enum { LOAD_STORE = 1, ADD = 2, MIN_MAX = 4, LOCAL = 16 };
    struct _cl_context context = mock_context();
    context.device.extensions = "cl_khr_fp16 cl_khr_fp64 cl_ext_float_atomics";
    context.device.half_atomics = LOAD_STORE | MIN_MAX << LOCAL;
    context.device.double_atomics = ADD;
    CHECK_CL(build(&context,
                   "#if !__opencl_c_ext_fp16_global_atomic_load_store || \\\n"
                   "    !__opencl_c_ext_fp16_local_atomic_min_max || \\\n"
                   "    !__opencl_c_ext_fp64_global_atomic_add || \\\n"
                   "    __opencl_c_ext_fp16_global_atomic_min_max || \\\n"
                   "    __opencl_c_ext_fp64_local_atomic_add || \\\n"
                   "    __opencl_c_ext_fp32_global_atomic_add\n"
                   "#error wrong features\n"
                   "#endif\n" KERNEL,
                   "-cl-std=CL2.0"));
}

static void test_options(void) {
    struct _cl_context context = mock_context();
    CHECK_CL(build(&context, "global int count; kernel void k(read_only pipe int p) { count++; }",
                   "-cl-std=CL2.0 -I . -cl-mad-enable -DX=\"a -cl-fast-relaxed-math b\""));
    CHECK(!mock_build.is_from_source && mock_build.spirv_version <= 0x10200);
    CHECK_STRING(mock_build.options, "-cl-std=CL2.0 -cl-mad-enable ");
    CHECK_CL(build(&context, KERNEL, "-I it's -cl-std=CL2.0"));
    CHECK_STRING(mock_build.options, "-cl-std=CL2.0 ");
    CHECK_CL(build(&context, KERNEL, "-cl-std=CL2.0 -cl-std=CL1.2"));
    CHECK_STRING(mock_build.options, "-cl-uniform-work-group-size ");
}

// There is no falling back on the driver's compiler.
static void test_refusal(void) {
    struct _cl_context context = mock_context();
    context.device.refusal = "too many registers";
    CHECK_EQUAL(build(&context, KERNEL, NULL), CL_BUILD_PROGRAM_FAILURE);
    CHECK_CONTAINS(log_text, "the driver refused the SPIR-V module");
    CHECK_CONTAINS(log_text, "too many registers");
    CHECK(!mock_build.is_from_source);
}

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 2);
    layer = mock_load_layer(arguments[1]);
    test_no_spirv();
    test_small_device();
    test_float_atomics();
    test_options();
    test_refusal();
    return 0;
}
