// What a driver needs beside the module: options for its back end, an application's options kept
// apart from its own, and refusal of objects and saved results that its device cannot take.
// RUN: %program
#include "api/helpers.h"

static oclcc_compiler *compiler;

static const char user[] = "int f(int); kernel void k(global int *x) { x[0] = f(x[1] + x[2]); }";
static const char library[] = "int f(int x) { return x; }";

static oclcc_job *link_job(const oclcc_compiler *linker, const char *options, const oclcc_result *a,
                           const oclcc_result *b) {
    oclcc_job *job = job_for(linker, options, NULL);
    oclcc_job_add_object(job, a);
    oclcc_job_add_object(job, b);
    return job;
}

// Saves the result and loads it for `device`.
static oclcc_result *reload(const oclcc_compiler *device, const oclcc_result *result,
                            oclcc_status expected) {
    size_t size = oclcc_result_save(result, NULL, 0);
    void *saved = malloc(size);
    oclcc_result_save(result, saved, size);
    oclcc_result *loaded;
    CHECK_EQUAL(oclcc_result_load(device, saved, size, &loaded), expected);
    free(saved);
    return loaded;
}

static void check_backend(oclcc_result *result, const char *standard, const char *vendor,
                          unsigned sanitizers) {
    CHECK_STRING(oclcc_result_backend_options(result), standard);
    CHECK_STRING(oclcc_result_vendor_options(result), vendor);
    CHECK_EQUAL(oclcc_result_sanitizers(result), sanitizers);
    oclcc_result_destroy(result);
}

static oclcc_result *checked(const char *options) {
    return RUN(oclcc_check_options, job_for(compiler, options, NULL), OCLCC_SUCCESS);
}

static void test_backend_options(void) {
    check_backend(checked("-DA='-cl-mad-enable' -O2 -fsanitize-arguments"), "", "", 0);
    check_backend(checked("\"-cl-opt-disable\" -cl-std=CL3.0 -cl-uniform-work-group-size"),
                  "-cl-std=CL3.0 -cl-uniform-work-group-size -cl-opt-disable", "", 0);
    check_backend(checked("-ffast-math"),
                  "-cl-denorms-are-zero -cl-finite-math-only -cl-mad-enable -cl-no-signed-zeros "
                  "-cl-unsafe-math-optimizations",
                  "", 0);
    check_backend(
        checked(
            "-s 'my kernel.cl' -profiling -cl-nv-maxrregcount=32 -cl-intel-no-prera-scheduling"),
        "", "-s \"my kernel.cl\" -profiling -cl-nv-maxrregcount=32 -cl-intel-no-prera-scheduling",
        0);
    check_backend(checked("-fsanitize=race,bounds -fno-sanitize=race -fsanitize-arguments"), "", "",
                  OCLCC_SANITIZE_BOUNDS | OCLCC_SANITIZE_ARGUMENTS);

    oclcc_result *result =
        BUILD(compiler, "-cl-arm-non-uniform-work-group-size", "kernel void k() {}");
    CHECK(!oclcc_result_kernel_at(result, 0)->needs_uniform_work_groups);
    check_backend(result, "", "-cl-arm-non-uniform-work-group-size", 0);
}

static void test_backend_options_of_a_link(void) {
    oclcc_result *a = COMPILE(
        compiler, "-cl-mad-enable -cl-no-signed-zeros -ze-a -ze-b -fsanitize=broadcast", user);
    oclcc_result *b =
        COMPILE(compiler, "-cl-mad-enable -cl-opt-disable -cl-std=CL2.0 -ze-b", library);
    oclcc_result *linked =
        RUN(oclcc_link, link_job(compiler, "-cl-finite-math-only", a, b), OCLCC_SUCCESS);
    const char *expected = "-cl-std=CL2.0 -cl-finite-math-only -cl-mad-enable -cl-opt-disable";
    check_backend(reload(compiler, linked, OCLCC_SUCCESS), expected, "-ze-a -ze-b",
                  OCLCC_SANITIZE_BROADCAST);
    check_backend(linked, expected, "-ze-a -ze-b", OCLCC_SANITIZE_BROADCAST);
    oclcc_result_destroy(a);
    oclcc_result_destroy(b);
}

static void test_unknown_options(void) {
    oclcc_result *result =
        RUN(oclcc_check_options, job_for(compiler, "-mine -I -x -w -yours=1", NULL),
            OCLCC_INVALID_OPTIONS);
    CHECK_STRING(oclcc_result_unknown_option_at(result, 0), "-mine");
    CHECK_STRING(oclcc_result_unknown_option_at(result, 1), "-yours=1");
    CHECK(!oclcc_result_unknown_option_at(result, 2));
    oclcc_result_destroy(result);

    oclcc_job *job = job_for(compiler, "-mine -O7", NULL);
    oclcc_job_set_flags(job, OCLCC_JOB_IGNORE_UNKNOWN_OPTIONS);
    result = RUN(oclcc_check_options, job, OCLCC_INVALID_OPTIONS);
    CHECK_STRING(oclcc_result_unknown_option_at(result, 0), "-mine");
    CHECK_STRING(oclcc_result_refused_option_at(result, 0), "-O7");
    CHECK(!oclcc_result_refused_option_at(result, 1) && oclcc_result_diagnostic_count(result) == 1);
    oclcc_result_destroy(result);
    CHECK(oclcc_extension_is_known("cl_khr_fp16") && oclcc_extension_is_known("__opencl_c_pipes"));
    CHECK(!oclcc_extension_is_known("cl_khr_imaginary") && !oclcc_extension_is_known(NULL));
}

static oclcc_job *application_job(const char *options, const char *source) {
    oclcc_job *job = job_for(compiler, NULL, source);
    oclcc_job_add_application_options(job, options);
    oclcc_job_add_options(job, "-cl-ext=-cl_khr_fp16");
    return job;
}

static void test_application_options(void) {
    static const char *const refused[] = {
        "--target=spirv32",  "-target spir",       "-cl-ext=+all",    "-E",
        "--plugin-dir=/tmp", "-Xclang -emit-llvm", "--spirv-ext=+all"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        EXPECT(oclcc_build, application_job(refused[i], library), OCLCC_INVALID_OPTIONS,
               "is the driver's to give, not an application's");
    EXPECT(oclcc_build, application_job("-I", library), OCLCC_INVALID_OPTIONS,
           "'-I' needs a value");
    EXPECT(oclcc_build, application_job("", "float f(void) { return sub_group_reduce_add(1.0h); }"),
           OCLCC_COMPILE_FAILED, "cl_khr_fp16, which the device lacks");
    EXPECT(oclcc_build, application_job("-O2 -DA -I . -cl-std=CL2.0 -w", library), OCLCC_SUCCESS,
           "");
}

static void test_undefined_functions(void) {
    EXPECT(oclcc_build, application_job("-w", user), OCLCC_COMPILE_FAILED, "'f' is never defined");
    EXPECT(oclcc_compile, application_job("", user), OCLCC_SUCCESS, "");
    oclcc_job *job = application_job("", "#include <own.h>\nkernel void k(void) { f(); }");
    oclcc_job_add_header(job, "driver/own.h", "void f(void);", OCLCC_NUL_TERMINATED);
    oclcc_job_add_options(job, "-isystem driver");
    EXPECT(oclcc_build, job, OCLCC_SUCCESS, "");
}

static void test_saved_bit_fields(void) {
    oclcc_result *built =
        BUILD(compiler, "",
              "#pragma OPENCL EXTENSION __cl_clang_bitfields : enable\n"
              "struct S { uint low : 13, high : 12; }; kernel void k(global struct S *s) {}");
    oclcc_result *loaded = reload(compiler, built, OCLCC_SUCCESS);
    const oclcc_member *high = oclcc_result_struct_at(loaded, 0)->members[1];
    CHECK(high->offset == 1 && high->size == 3 && high->bit_offset == 5 && high->bit_width == 12);
    oclcc_result_destroy(built);
    oclcc_result_destroy(loaded);
}

static void test_vendors_attributes(void) {
    oclcc_result *built = BUILD(compiler, "-DN=4",
                                "__attribute__((lanes(N, \"a b\"))) kernel void k(void) "
                                "__attribute__((dataflow, reqd_work_group_size(N, 1, 1))) {}");
    oclcc_result *loaded = reload(compiler, built, OCLCC_SUCCESS);
    CHECK_STRING(oclcc_result_kernel_at(loaded, 0)->attributes,
                 "reqd_work_group_size(4,1,1) lanes(4,\"a b\") dataflow");
    oclcc_result_destroy(built);
    oclcc_result_destroy(loaded);
}

static void test_spirv_needs(void) {
    enum { CAPABILITY_BIT_INSTRUCTIONS = 6025 };
    oclcc_result *result = COMPILE(compiler, "", "int f(int x) { return __cl_bit_reverse(x); }");
    CHECK_EQUAL(oclcc_result_spirv_version(result),
                ((const uint32_t *)oclcc_result_data(result))[1]);
    CHECK_STRING(oclcc_result_spirv_extension_at(result, 0), "SPV_KHR_bit_instructions");
    CHECK(!oclcc_result_spirv_extension_at(result, 1));
    size_t count = 0;
    const uint32_t *capability;
    for (size_t i = 0; (capability = oclcc_result_spirv_capability_at(result, i)); i++)
        count += *capability == CAPABILITY_BIT_INSTRUCTIONS;
    CHECK_EQUAL(count, 1);
    oclcc_result_destroy(result);
}

static void test_module_needs(const char *options) {
    oclcc_result *a =
        COMPILE(compiler, options,
                "char c; long l[3]; constant int no = 1; extern int t[9]; void f(void);"
                "kernel void k(void) { c = l[no] + t[0]; f(); }");
    oclcc_result *b =
        COMPILE(compiler, options, "int t[9]; void f(void) { printf(\"%d\", t[1]); }");
    oclcc_result *linked = RUN(oclcc_link, link_job(compiler, "", a, b), OCLCC_SUCCESS);
    oclcc_result *loaded = reload(compiler, linked, OCLCC_SUCCESS);
    CHECK(!oclcc_result_uses_printf(a) && oclcc_result_uses_printf(loaded));
    CHECK_EQUAL(oclcc_result_global_variable_size(a), 32);
    CHECK_EQUAL(oclcc_result_global_variable_size(loaded), 32 + 36);
    CHECK_EQUAL(oclcc_result_format(loaded), oclcc_result_format(a));
    CHECK(same_data(linked, loaded) && oclcc_result_find_kernel(loaded, "k")->has_source_info);
    oclcc_result *all[] = {a, b, linked, loaded};
    for (size_t i = 0; i < COUNT_OF(all); i++) oclcc_result_destroy(all[i]);
}

static void test_hidden_warnings(void) {
    static const char source[] = "#warning careful\n";
    EXPECT(oclcc_build, job_for(compiler, "-w -Werror -fshow-warnings", source), OCLCC_SUCCESS,
           "warning: careful");
    EXPECT(oclcc_build, job_for(compiler, "-Werror -fshow-warnings", source), OCLCC_COMPILE_FAILED,
           "error: careful");
}

// `object` needs more than a target with these options has.
static void check_misfit(const char *object_options, const char *source, const char *target,
                         const char *message) {
    oclcc_result *object = COMPILE(compiler, object_options, source);
    oclcc_job *job = job_for(compiler, target, NULL);
    oclcc_job_add_object(job, object);
    EXPECT(oclcc_link, job, OCLCC_LINK_FAILED, message);

    oclcc_compiler *device = oclcc_compiler_create(NULL);
    oclcc_compiler_set_options(device, target);
    CHECK(!reload(device, object, OCLCC_INVALID_BINARY));
    oclcc_compiler_destroy(device);
    oclcc_result_destroy(reload(compiler, object, OCLCC_SUCCESS));
    oclcc_result_destroy(object);
}

static void test_lesser_targets(void) {
    check_misfit("", user, "--spirv-max-version=1.2",
                 "'input.cl' is SPIR-V 1.4, but the target takes at most 1.2");
    check_misfit(
        "-cl-std=CL3.0", "int f(int x) { return bit_reverse(x); }", "--spirv-ext=-all",
        "'input.cl' needs the SPIR-V extension SPV_KHR_bit_instructions, which the target lacks");
    check_misfit("--target=spirv32", library, "--target=spirv64",
                 "'input.cl' has 32-bit addresses, but the target has 64-bit ones");
    check_misfit("", library, "--target=nvptx64",
                 "'input.cl' was compiled for SPIR-V, which is not the target");
    check_misfit("--target=nvptx64 -march=sm_90", library, "--target=nvptx64 -march=sm_80",
                 "'input.cl' needs sm_90, but the target is sm_80");

    oclcc_result *object = COMPILE(compiler, "", user);
    oclcc_compiler *old = oclcc_compiler_create(NULL);
    oclcc_compiler_set_spirv_version(old, 1, 0);
    CHECK(!reload(old, object, OCLCC_INVALID_BINARY));
    oclcc_compiler_destroy(old);
    oclcc_result_destroy(object);
}

int main(void) {
    compiler = oclcc_compiler_create(NULL);
    test_backend_options();
    test_backend_options_of_a_link();
    test_unknown_options();
    test_application_options();
    test_undefined_functions();
    test_saved_bit_fields();
    test_vendors_attributes();
    test_spirv_needs();
    test_module_needs("-cl-std=CL3.0");
    test_module_needs("-cl-std=CL3.0 --target=nvptx64");
    test_hidden_warnings();
    test_lesser_targets();
    oclcc_compiler_destroy(compiler);
}
