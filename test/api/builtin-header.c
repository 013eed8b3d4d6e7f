// A driver's own header of built-ins.
// RUN: %program
#include "api/helpers.h"

static const char header[] = "\xef\xbb\xbf#define FIRST 1 /* a comment\r\n"
                             "#error in a comment */\r\n"
                             "typedef struct { char text[sizeof \"/* #\"]; } Token; // \\\n"
                             "#error after a joined line\n"
                             "#if LEVEL > 1\n"
                             "  # define TWICE(x) \\\n ((x) * 2)\n"
                             "int vendor(Token *token);\n"
                             "#endif\n"
                             "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                             "#define ADD(type) type __attribute__((overloadable)) "
                             "atomic_add(volatile global type *, type);\n"
                             "ADD(float)\n"
                             "float depth(image2d_depth_t image);\n"
                             "#ifdef TRAP\n"
                             "_Static_assert(0, \"the declarations were read\");\n"
                             "#endif\n"
                             "#define LAST 2";

static oclcc_compiler *compiler;

static oclcc_compiler *compiler_with(const char *text) {
    oclcc_compiler *result = oclcc_compiler_create(NULL);
    oclcc_compiler_set_extensions(result, "cl_khr_fp16");
    CHECK_EQUAL(oclcc_compiler_set_builtin_header(result, "vendor.h", text, OCLCC_NUL_TERMINATED),
                OCLCC_SUCCESS);
    return result;
}

static oclcc_job *application_job(const char *options, const char *source) {
    oclcc_job *job = job_for(compiler, NULL, source);
    oclcc_job_add_application_options(job, options);
    return job;
}

static const char user[] = "kernel void k(global int *x) { Token t; *x = TWICE(vendor(&t)); }";

static void test_directives(void) {
    EXPECT(oclcc_build,
           application_job("-DTRAP -DLEVEL=2 -Werror",
                           "half h(half x) { return sqrt(x); }\n"
                           "_Static_assert(TWICE(FIRST) == LAST, \"\");"),
           OCLCC_SUCCESS, "");
    EXPECT(oclcc_build, application_job("", "#define LAST 3"), OCLCC_SUCCESS,
           "vendor.h:17:9: note: previous definition");
}

static void test_declarations(void) {
    oclcc_result *result =
        RUN(oclcc_build, application_job("-DLEVEL=2 -Werror -ferror-limit=1", user), OCLCC_SUCCESS);
    CHECK_STRING(oclcc_result_log(result), "");
    CHECK_EQUAL(oclcc_result_kernel_count(result), 1);
    CHECK_EQUAL(oclcc_result_file_count(result), 1);
    oclcc_result_destroy(result);

    // Without the header's overload, this call would only draw a warning, and add integers.
    EXPECT(oclcc_build,
           application_job("-w -DTRAP", "void f(global float *x) { atomic_add(x, 1); }"),
           OCLCC_COMPILE_FAILED, "vendor.h:15:1: error: static assertion failed");

    result = RUN(oclcc_build,
                 application_job("", "#warning once\nint mine(void);\n"
                                     "kernel void k(void) { Token t; mine(); }"),
                 OCLCC_COMPILE_FAILED);
    CHECK_EQUAL(oclcc_result_diagnostic_count(result), 3);
    CHECK_CONTAINS(oclcc_result_log(result), "'mine' is never defined");
    oclcc_result_destroy(result);
    EXPECT(oclcc_build, application_job("", "void f(image2d_depth_t image);"), OCLCC_COMPILE_FAILED,
           "input.cl:1:8: error: 'image2d_depth_t' requires");
}

static oclcc_result *keyed(const oclcc_compiler *device, unsigned flags) {
    oclcc_job *job = job_for(device, "-DLEVEL=2 -w -include empty.h", user);
    oclcc_job_add_header(job, "empty.h", "", 0);
    oclcc_job_set_flags(job, OCLCC_JOB_CACHE_KEY | flags);
    return RUN(oclcc_build, job, OCLCC_SUCCESS);
}

static void test_cache_key(void) {
    oclcc_compiler *other = compiler_with("typedef int Token;");
    oclcc_result *results[] = {keyed(compiler, 0), keyed(compiler, OCLCC_JOB_SCAN_ONLY),
                               keyed(other, OCLCC_JOB_SCAN_ONLY)};
    CHECK_STRING(oclcc_result_cache_key(results[0]), oclcc_result_cache_key(results[1]));
    CHECK(strcmp(oclcc_result_cache_key(results[0]), oclcc_result_cache_key(results[2])) != 0);
    for (size_t i = 0; i < COUNT_OF(results); i++) oclcc_result_destroy(results[i]);
    CHECK_EQUAL(oclcc_compiler_set_builtin_header(other, "second.h", "", 0),
                OCLCC_INVALID_ARGUMENT);
    oclcc_compiler_destroy(other);
}

int main(void) {
    compiler = compiler_with(header);
    test_directives();
    test_declarations();
    test_cache_key();
    oclcc_compiler_destroy(compiler);
    oclcc_compiler_destroy(compiler_with(""));
    oclcc_compiler_destroy(compiler_with("'\"/* never closed"));
}
