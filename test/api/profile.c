// RUN: %program
#include "api/helpers.h"

#include <stdio.h>

static void check_condition(const oclcc_compiler *compiler, const char *options,
                            const char *condition) {
    char source[1024];
    snprintf(source, sizeof source, "#if !(%s)\n#error %s\n#endif\n", condition, condition);
    oclcc_result_destroy(BUILD(compiler, options, source));
}

static void test_versions(void) {
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    check_condition(compiler, "", "__OPENCL_C_VERSION__ == 120 && __OPENCL_VERSION__ == 120");
    const unsigned versions[] = {100, 110, 300, 990};
    oclcc_compiler_set_language_versions(compiler, versions, COUNT_OF(versions));
    oclcc_compiler_set_opencl_version(compiler, 300);
    check_condition(compiler, "", "__OPENCL_C_VERSION__ == 110 && __OPENCL_VERSION__ == 300");
    check_condition(compiler, "-cl-std=CL3.0", "__OPENCL_C_VERSION__ == 300");
    EXPECT(oclcc_build, job_for(compiler, "-cl-std=CL2.0", ""), OCLCC_COMPILE_FAILED,
           "the device does not support OpenCL C 2.0");
    oclcc_compiler_destroy(compiler);
}

static void test_extensions_and_features(void) {
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_compiler_set_extensions(compiler, "  cl_khr_fp16 cl_acme_teleport 3-bad ");
    check_condition(compiler, "-cl-std=CL3.0",
                    "cl_khr_fp16 && cl_acme_teleport && !defined cl_khr_fp64 && "
                    "!defined __opencl_c_fp64 && __opencl_c_pipes");
    oclcc_compiler_set_features(compiler, "__opencl_c_int64 __opencl_c_images");
    check_condition(compiler, "-cl-std=CL3.0", "__opencl_c_images && !defined __opencl_c_pipes");
    check_condition(compiler, "-cl-ext=-cl_khr_fp16,+cl_khr_fp64",
                    "cl_khr_fp64 && !defined cl_khr_fp16");
    EXPECT(oclcc_build, job_for(compiler, "", "kernel void k(double d) {}"), OCLCC_COMPILE_FAILED,
           "cl_khr_fp64");
    oclcc_compiler_destroy(compiler);
}

static void test_target(void) {
    static const char source[] = "kernel void k(global int *p) { p[0] = p[1] + p[2]; }";
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_result *expected =
        BUILD(compiler, "--target=spirv32 --spirv-max-version=1.0 --spirv-ext=-all", source);
    oclcc_result *plain =
        BUILD(compiler, "--target=spirv32 --spirv-max-version=1.0 --spirv-ext=+all", source);
    oclcc_compiler_set_address_bits(compiler, 32);
    oclcc_compiler_set_spirv_version(compiler, 1, 0);
    oclcc_compiler_set_spirv_extensions(compiler, "SPV_KHR_linkonce_odr");
    oclcc_result *result = BUILD(compiler, "", source);
    CHECK(same_data(result, expected) && !same_data(result, plain));
    CHECK_EQUAL(oclcc_result_kernel_at(result, 0)->arguments[0]->size, 4);
    oclcc_result_destroy(result);
    oclcc_result_destroy(plain);
    oclcc_result_destroy(expected);
    oclcc_compiler_destroy(compiler);
}

static void test_flags(void) {
    static const char reserved[] = "kernel void k(global int *__cl_mine) {}";
    static const char rounded[] = "-cl-fp32-correctly-rounded-divide-sqrt";
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    EXPECT(oclcc_build, job_for(compiler, "", reserved), OCLCC_COMPILE_FAILED, "error:");
    check_condition(compiler, rounded, "!defined __EMBEDDED_PROFILE__");

    oclcc_compiler_set_flags(compiler, OCLCC_CONFORMANT | OCLCC_EMBEDDED_PROFILE |
                                           OCLCC_NO_CORRECTLY_ROUNDED_DIVIDE_SQRT);
    EXPECT(oclcc_build, job_for(compiler, "-Werror", reserved), OCLCC_SUCCESS, "warning:");
    EXPECT(oclcc_build, job_for(compiler, "-Werror=reserved-cl-identifier", reserved),
           OCLCC_COMPILE_FAILED, "error:");
    EXPECT(oclcc_build, job_for(compiler, "-create-library", ""), OCLCC_INVALID_OPTIONS, "linking");
    EXPECT(oclcc_build, job_for(compiler, rounded, ""), OCLCC_COMPILE_FAILED, rounded);
    check_condition(compiler, "", "__EMBEDDED_PROFILE__");
    oclcc_compiler_destroy(compiler);
}

int main(void) {
    test_versions();
    test_extensions_and_features();
    test_target();
    test_flags();
}
