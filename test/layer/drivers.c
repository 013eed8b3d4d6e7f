// What the layer takes from devices of other kinds, and what it hands to their drivers.
// RUN: %program %layer
#include "Inputs/mock.h"

#include <stdlib.h>
#include <string.h>

#define KERNEL "kernel void test(global int *out) { *out += 1; }\n"

static const cl_icd_dispatch *layer;

static cl_int build(cl_context context, const char *source, const char *options) {
    return mock_build_source(layer, context, source, options);
}

static void test_no_spirv(void) {
    struct _cl_context context = mock_context();
    context.device.il_version = NULL;
    CHECK_CL(build(&context, "for the driver's eyes", "-vendor-option"));
    CHECK_EQUAL(mock_build.input, MOCK_SOURCE);
    CHECK_STRING(mock_build.options, "-vendor-option");
}

static void test_small_device(void) {
    struct _cl_context context = {{.version = "OpenCL 1.2 small",
                                   .language_version = "OpenCL C 1.1 small",
                                   .profile = "EMBEDDED_PROFILE",
                                   .il_version = "SPIR-V_1.0",
                                   .extensions = "cl_khr_il_program",
                                   .address_bits = 32}};
    CHECK_CL(build(
        &context,
        "#if __OPENCL_VERSION__ != 120 || __OPENCL_C_VERSION__ != 110 || \\\n"
        "    !__EMBEDDED_PROFILE__ || __IMAGE_SUPPORT__ || cl_khr_fp64 || !cl_khr_il_program\n"
        "#error wrong profile\n"
        "#endif\n"
        "_Static_assert(sizeof(size_t) == 4, \"\");\n" KERNEL,
        NULL));
    CHECK_EQUAL(mock_build.spirv_version, 0x10000);
    CHECK(build(&context, KERNEL, "-cl-std=CL1.2") != CL_SUCCESS);
    CHECK_CL(build(&context, KERNEL, "-cl-fp32-correctly-rounded-divide-sqrt"));
    CHECK_STRING(mock_build.options, "-cl-fp32-correctly-rounded-divide-sqrt");
    CHECK_EQUAL(build(&context, "kernel void k(global long *out) { *out = 1; }", NULL),
                CL_BUILD_PROGRAM_FAILURE);
}

// Drivers state these through queries of their own, and not among their features.
static void test_float_atomics(void) {
    enum { LOAD_STORE = 1, ADD = 2, MIN_MAX = 4, LOCAL = 16 };
    enum { DOUBLE_ATOMICS = 0x4232, HALF_ATOMICS = 0x4233 };
    struct _cl_context context = mock_context();
    context.device.extensions = "cl_khr_fp16 cl_khr_fp64 cl_ext_float_atomics";
    context.device.bitfields[0] = (MockBitfield){HALF_ATOMICS, LOAD_STORE | MIN_MAX << LOCAL};
    context.device.bitfields[1] = (MockBitfield){DOUBLE_ATOMICS, ADD};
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

static void test_clock_and_dot_product(void) {
    enum { DOT_PRODUCTS = 0x1073, BOTH_INPUTS = 3, CLOCKS = 0x1076, WORK_GROUP_SCOPE = 2 };
    struct _cl_context context = mock_context();
    context.device.extensions = "cl_khr_kernel_clock cl_khr_integer_dot_product";
    context.device.bitfields[0] = (MockBitfield){DOT_PRODUCTS, BOTH_INPUTS};
    context.device.bitfields[1] = (MockBitfield){CLOCKS, WORK_GROUP_SCOPE};
    CHECK_CL(build(&context,
                   "#ifdef __opencl_c_kernel_clock_scope_device\n"
                   "#error wrong features\n"
                   "#endif\n"
                   "kernel void k(global ulong *o, uchar4 v) {\n"
                   "    *o = clock_read_work_group() + dot(v, v);\n"
                   "}",
                   NULL));
}

// Portable code takes a macro as the promise of built-ins.
static void test_macros(void) {
    struct _cl_context context = mock_context();
    context.device.extensions = "cl_amd_media_ops cl_khr_extended_async_copies cl_khr_subgroups "
                                "cl_khr_subgroup_shuffle cl_khr_gl_sharing";
    const char *source = "#if cl_amd_media_ops || cl_khr_extended_async_copies || \\\n"
                         "    !cl_khr_gl_sharing || cl_khr_subgroup_shuffle != SHUFFLES\n"
                         "#error wrong macros\n"
                         "#endif\n" KERNEL;
    CHECK_CL(build(&context, source, "-cl-std=CL2.0 -DSHUFFLES=0"));
    context.device.il_version = "SPIR-V_1.3";
    CHECK_CL(build(&context, source, "-cl-std=CL2.0 -DSHUFFLES=1"));
}

static void test_options(void) {
    struct _cl_context context = mock_context();
    CHECK_CL(build(&context, "global int count; kernel void k(read_only pipe int p) { count++; }",
                   "-cl-std=CL2.0 -I . \"-cl-mad-enable\" -DX=\"a -cl-fast-relaxed-math b\""));
    CHECK(mock_build.input == MOCK_SPIRV && mock_build.spirv_version <= 0x10200);
    CHECK_CONTAINS(mock_build.options, "-cl-std=CL2.0");
    CHECK_CONTAINS(mock_build.options, "-cl-mad-enable");
    CHECK(!strstr(mock_build.options, "relaxed"));
    CHECK_CL(build(&context, KERNEL, "-I it's -cl-std=CL2.0"));
    CHECK_STRING(mock_build.options, "-cl-std=CL2.0");
    CHECK_CL(build(&context, KERNEL, "-cl-std=CL2.0 -cl-std=CL1.2"));
    CHECK_STRING(mock_build.options, "-cl-uniform-work-group-size");
    CHECK_CL(build(&context, KERNEL, "-ffast-math"));
    CHECK_CONTAINS(mock_build.options, "-cl-unsafe-math-optimizations");
}

static void test_vendor_options(void) {
    const char *options = "-cl-intel-greater-than-4GB-buffer-required -s \"my file.cl\"";
    struct _cl_context context = mock_context();
    CHECK_CL(build(&context, KERNEL, options));
    CHECK_CONTAINS(mock_build.options, options);
    CHECK_STRING(mock_log, "");

    context.device.unknown_option = "-cl-intel";
    CHECK_CL(build(&context, KERNEL, options));
    CHECK_STRING(mock_build.options, "-cl-uniform-work-group-size");
    CHECK_CONTAINS(mock_log, "note: the driver does not take '-cl-intel-");
}

// There is no falling back on the driver's compiler.
static void test_refusal(void) {
    struct _cl_context context = mock_context();
    context.device.refusal = "too many registers";
    CHECK_EQUAL(build(&context, KERNEL, NULL), CL_BUILD_PROGRAM_FAILURE);
    CHECK_CONTAINS(mock_log, "the driver refused the SPIR-V module");
    CHECK_CONTAINS(mock_log, "too many registers");
    CHECK_EQUAL(mock_build.input, MOCK_SPIRV);
}

static void test_impossible_requests(void) {
    struct _cl_context context = mock_context();
    CHECK_EQUAL(build(&context, KERNEL, "-cl-ext=+cl_khr_fp16"), CL_INVALID_BUILD_OPTIONS);
    CHECK_CONTAINS(mock_log, "is the driver's to give");
    CHECK_EQUAL(build(&context, "int f(void); kernel void k(global int *o) { *o = f(); }", NULL),
                CL_BUILD_PROGRAM_FAILURE);
    CHECK_CONTAINS(mock_log, "error: function 'f' is never defined");

    // The user may give any option.
    CHECK_CL(setenv("OCLCC_OPTIONS", "-cl-ext=+cl_khr_fp16", true));
    CHECK_CL(build(&context, "_Static_assert(cl_khr_fp16, \"\");" KERNEL, NULL));
    CHECK_CL(setenv("OCLCC_OPTIONS", "--target=nvptx64", true));
    CHECK_EQUAL(build(&context, KERNEL, NULL), CL_INVALID_BUILD_OPTIONS);
    CHECK_CONTAINS(mock_log, "the options ask for something that the driver cannot run");
    CHECK_CL(unsetenv("OCLCC_OPTIONS"));
    context.device.address_bits = 16;
    CHECK_EQUAL(build(&context, KERNEL, NULL), CL_BUILD_PROGRAM_FAILURE);
    CHECK_CONTAINS(mock_log, "oclcc does not support this device's profile");
}

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 2);
    layer = mock_load_layer(arguments[1]);
    test_no_spirv();
    test_small_device();
    test_float_atomics();
    test_clock_and_dot_product();
    test_macros();
    test_options();
    test_vendor_options();
    test_refusal();
    test_impossible_requests();
    return 0;
}
