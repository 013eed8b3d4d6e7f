// The stand-in for opencl-clang, called as Intel's driver calls it.
// DEFINE: %{library} = %{build}/lib/oclcc/compat/libopencl-clang.so
// RUN: %program %{library}
// RUN: nm -D --defined-only %{library} | FileCheck %s --implicit-check-not oclcc_
// CHECK: CheckCompileOptions
// CHECK-NEXT: Compile
#include "opencl_clang.h"
#include "tools/check.h"

#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static __typeof__(Compile) *compile;
static __typeof__(CheckCompileOptions) *check_options;

static const char *headers[] = {"#define TWO 2", "#define VENDOR 1\nint vendor(bool);"};
static const char *names[] = {"my/two.h", "CTHeader.h"};
static const char driver[] = " -include CTHeader.h -disable-llvm-optzns -fblocks -I. -emit-spirv "
                             "-cl-ext=-all,+cl_khr_fp16,+cl_intel_device_side_avc_motion_estimation"
                             " -Dcl_intel_device_side_avc_motion_estimation -dwarf-version=4";

static ClangResult *run(const char *source, const char *options, const char *driver_options,
                        int code) {
    ClangResult *result = NULL;
    int actual =
        compile(source, headers, 2, names, NULL, 0, options, driver_options, "300", &result);
    if (actual != code)
        check_fail(__FILE__, __LINE__, "%d for %s\n%s", actual, source,
                   result->methods->log(result));
    CHECK_EQUAL(result->methods->size(result) == 0, code != CLANG_SUCCESS);
    CHECK_EQUAL(result->methods->type(result), code ? 0 : 3);
    return result;
}

static void expect(const char *source, const char *options, const char *driver_options, int code,
                   const char *message) {
    ClangResult *result = run(source, options, driver_options, code);
    if (*message)
        CHECK_CONTAINS(result->methods->log(result), message);
    else
        CHECK_STRING(result->methods->log(result), "");
    result->methods->release(result);
}

static bool holds(const ClangResult *result, const char *text) {
    const char *module = result->methods->module(result);
    for (size_t i = 0; i + strlen(text) < result->methods->size(result); i += sizeof(uint32_t))
        if (memcmp(module + i, text, strlen(text) + 1) == 0) return true;
    return false;
}

static void test_module(void) {
    ClangResult *result = run("#include \"my/two.h\"\n"
                              "inline int helper(int x) { return vendor(x); }\n"
                              "kernel void k(global float *restrict values) { *values = TWO; }",
                              "-s \"my kernel.cl\" -ze-other 8 -triple spir64", driver, 0);
    const uint32_t *words = result->methods->module(result);
    CHECK(words[0] == 0x07230203 && words[1] <= 0x00010300);
    CHECK_STRING(result->methods->name(result), "my kernel.cl");
    CHECK_STRING(result->methods->log(result), "");
    CHECK(holds(result, "kernel_arg_type.k.float*,") && holds(result, "values"));
    CHECK(holds(result, "kernel_arg_type_qual.k.restrict,"));
    CHECK(holds(result, "helper") && holds(result, "vendor"));
    result->methods->release(result);
    CHECK_EQUAL(compile("", NULL, 0, NULL, NULL, 0, NULL, NULL, NULL, NULL), CLANG_SUCCESS);
}

static void test_profile(void) {
    expect("#if !VENDOR || __OPENCL_VERSION__ != 300 || !__IMAGE_SUPPORT__ || !cl_khr_fp16 \\\n"
           "    || defined cl_khr_fp64 || defined cl_intel_device_side_avc_motion_estimation\n"
           "#error\n#endif\n_Static_assert(sizeof(size_t) == 4 && sizeof(TEXT) == 13, \"\");",
           "-D \"TEXT=\\\"a -triple -s\\\"\" -triple spir", driver, CLANG_SUCCESS, "");
    expect("kernel void k(image2d_t image) {}", "", "-U__IMAGE_SUPPORT__",
           CLANG_COMPILE_PROGRAM_FAILURE, "<source>:1:15: error");
    expect("", "", "-include absent.h", CLANG_COMPILE_PROGRAM_FAILURE, "'absent.h' file not found");
    setenv("OCLCC_OPTIONS", "-Wunused-parameter", true);
    expect("void f(int x) {}", "", driver, CLANG_SUCCESS, "[-Wunused-parameter]");
    unsetenv("OCLCC_OPTIONS");
}

static void test_failures(void) {
    expect("", "-cl-ext=+cl_khr_fp64", driver, CLANG_INVALID_BUILD_OPTIONS, "the driver's to give");
    expect("", "-triple nvptx64", driver, CLANG_INVALID_BUILD_OPTIONS, "the driver's to give");
    expect("", "-cl-std=CLC++", driver, CLANG_INVALID_BUILD_OPTIONS, "C++ for OpenCL");
    expect("", "-D", "-include", CLANG_INVALID_BUILD_OPTIONS, "'-D' needs a value");
    expect("", "", "-emit-llvm-bc", CLANG_INVALID_BUILD_OPTIONS, "writes only SPIR-V");
    expect(NULL, "", driver, CLANG_INVALID_VALUE, "the source or a header is missing");
}

static void test_checking_options(void) {
    char refused[32] = "old";
    CHECK(check_options("-cl-std=CL2.0 -D A -x spir -spir-std=1.2 -triple spir -target-triple t "
                        "-coverage -profiling -s a.cl -g -Werror",
                        refused, sizeof refused));
    CHECK_STRING(refused, "");
    CHECK(!check_options("-mine -w -cl-std=CL9.9 -E -I", refused, sizeof refused));
    CHECK_STRING(refused, "-mine -cl-std=CL9.9 -E -I");
    CHECK(!check_options("-mine -yours -theirs", refused, 8));
    CHECK_STRING(refused, "-mine -");
    CHECK(!check_options("-mine", NULL, 8) && check_options(NULL, NULL, 0));
}

int main(int argc, char **argv) {
    CHECK_EQUAL(argc, 2);
    void *library = dlopen(argv[1], RTLD_NOW);
    CHECK(library);
    compile = dlsym(library, "Compile");
    check_options = dlsym(library, "CheckCompileOptions");
    test_module();
    test_profile();
    test_failures();
    test_checking_options();
}
