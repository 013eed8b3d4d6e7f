// RUN: %program
#include "api/helpers.h"

static const char empty_kernel[] = "kernel void k(void) {}";
static oclcc_compiler *compiler;

static void check_expansion(const char *options, const char *expected) {
    oclcc_job *job = job_for(compiler, options, "[X]");
    oclcc_job_add_options(job, "-E");
    oclcc_result *result = RUN(oclcc_build, job, OCLCC_SUCCESS);
    CHECK_EQUAL(oclcc_result_format(result), OCLCC_FORMAT_TEXT);
    CHECK_EQUAL(oclcc_result_binary_type(result), OCLCC_BINARY_NONE);
    CHECK_CONTAINS(oclcc_result_data(result), expected);
    oclcc_result_destroy(result);
}

static void test_quoting(void) {
    check_expansion(NULL, "[X]");
    check_expansion("-D X", "[1]");
    check_expansion(" \t-D\nX=2\r\n", "[2]");
    check_expansion("-DX=1 -U X", "[X]");
    check_expansion("-D X=\"a b\"", "[a b]");
    check_expansion("\"-DX=a b\"", "[a b]");
    check_expansion("'-DX=a b'", "[a b]");
    check_expansion("-DX=a\\ b", "[a b]");
    check_expansion("-DX=\\\"text\\\"", "[\"text\"]");
    check_expansion("-DX=\"\\\"a b\\\"\"", "[\"a b\"]");
    check_expansion("-DX='a'", "['a']");
    check_expansion("-DX=' '", "[' ']");
    check_expansion("-DX='\\n'", "['\\n']");
    check_expansion("-DX='\\''", "['\\'']");
    check_expansion("-DX='\\\\' -DY='y'", "['\\\\']");
    check_expansion("-I it's -DX=3", "[3]");
    check_expansion("-I \"C:\\kernels\\\\\" -DX=4", "[4]");
    check_expansion("\"\" -DX=5", "[5]");
}

static void test_array(void) {
    const char *words[] = {"-E", "-D", "X=\"a b\""};
    oclcc_job *job = job_for(compiler, NULL, "[X]");
    CHECK_EQUAL(oclcc_job_add_option_array(job, words, COUNT_OF(words)), OCLCC_SUCCESS);
    oclcc_result *result = RUN(oclcc_build, job, OCLCC_SUCCESS);
    CHECK_CONTAINS(oclcc_result_data(result), "[\"a b\"]");
    oclcc_result_destroy(result);
}

static void test_bad_options(void) {
    static const char *const cases[][2] = {
        {"-frobnicate", "unknown option '-frobnicate'"},
        {"stray", "unknown option 'stray'"},
        {"-cl-mad-enabel", "did you mean '-cl-mad-enable'?"},
        {"-cl-sdt=CL2.0", "did you mean '-cl-std=CL2.0'?"},
        {"-D", "option '-D' needs a value"},
        {"-D 1x", "invalid value '1x' for '-D'"},
        {"-D=X", "expected a macro's name"},
        {"-U \"\"", "expected a macro's name"},
        {"-DX=\"open", "missing closing \""},
        {"-cl-std=", "invalid value ''"},
        {"-cl-std=CL2.5", "invalid value 'CL2.5'"},
        {"-cl-std=CLC++", "C++ for OpenCL"},
        {"-x c", "invalid value 'c'"},
        {"--target=x86_64", "invalid value 'x86_64'"},
        {"--spirv-max-version=1.7", "invalid value '1.7'"},
        {"--spirv-ext=SPV_KHR_linkonce_odr", "invalid value"},
        {"-cl-ext=+a*b", "invalid value"},
        {"-ferror-limit=99999999999999999999999", "expected a number"},
        {"-ferror-limit=-1", "expected a number"},
        {"-ffile-prefix-map=old", "expected OLD=NEW"},
        {"-fsanitize=address", "expected a list of bounds, race and broadcast"},
        {"-fsanitize=bounds,", "invalid value 'bounds,'"},
        {"-flaunch=k", "one to three sizes"},
        {"-flaunch=k:1,2,3,4", "one to three sizes"},
        {"--target=spirv64-unknown-vulkan1.3", "oclcc writes SPIR-V for OpenCL, not for Vulkan"},
        {"--target=nvptx64 -march=sm_52", "expected sm_70 or a later one"},
        {"-march=sm_90", "'-march' needs '--target=nvptx64'"},
        {"--target=nvptx64 -emit-llvm", "cannot be used with '--target=nvptx64'"},
        {"-O7", "invalid value '7'"},
        {"-ftrapv", "unknown option"}, // it would change what kernels compute
        {"-enable-link-options", "needs '-create-library'"},
        {"-emit-llvm --validate", "cannot be used with"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        EXPECT(oclcc_build, job_for(compiler, cases[i][0], "not even C"), OCLCC_INVALID_OPTIONS,
               cases[i][1]);
    EXPECT(oclcc_compile, job_for(compiler, "-create-library", empty_kernel), OCLCC_INVALID_OPTIONS,
           "an option for linking");
    EXPECT(oclcc_build, job_for(compiler, "", "not even C"), OCLCC_COMPILE_FAILED, "input.cl:1:1");
}

static void check_same_module(const char *options, const char *other_options) {
    static const char source[] = "kernel void k(global float *x) { x[0] = x[1] * x[2] + x[3]; }";
    oclcc_result *a = BUILD(compiler, options, source), *b = BUILD(compiler, other_options, source);
    CHECK(same_data(a, b));
    CHECK_STRING(oclcc_result_log(a), "");
    oclcc_result_destroy(a);
    oclcc_result_destroy(b);
}

static void test_equivalent_options(void) {
    check_same_module("-cl-std=cl2.0", "-cl-std=CL2.0");
    check_same_module("-x cl -std=CL3.0", "-cl-std=CL3.0");
    check_same_module("-target spir-unknown-unknown", "--target=spirv32");
    check_same_module("-cl-fast-relaxed-math",
                      "-cl-fast-relaxed-math -cl-finite-math-only -cl-unsafe-math-optimizations");
    check_same_module("-cl-unsafe-math-optimizations",
                      "-cl-unsafe-math-optimizations -cl-mad-enable -cl-no-signed-zeros "
                      "-cl-denorms-are-zero -ffp-contract=fast");
    check_same_module(
        "-cl-strict-aliasing -cl-nv-verbose -cl-intel-no-prera-scheduling -fno-builtin "
        "-Xclang -finclude-default-header -mllvm -inline-threshold=9 -Wno-shadow-ivar",
        "");
    check_same_module("-ffast-math -fno-fast-math", "");
    check_same_module("-cl-no-signed-zeroes", "-cl-no-signed-zeros");
    check_same_module("-O3 --optimizer=llvm", "-O3"); // this compiler allows no plug-in
    check_same_module("-fsanitize=bounds,race -fno-sanitize=all -fsanitize-arguments", "");
}

static void test_unknown_warning(void) {
    EXPECT(oclcc_build, job_for(compiler, "-Werror -Wimaginary", empty_kernel), OCLCC_SUCCESS,
           "warning: unknown warning option '-Wimaginary'");
    check_same_module("-Wimaginary -Wno-unknown-warning-option", "");
    check_same_module("-Wimaginary -w", "");
}

static void test_tools_need_permission(void) {
    EXPECT(oclcc_build, job_for(compiler, "-emit-llvm", empty_kernel), OCLCC_TOOL_FAILED, "allow");
    EXPECT(oclcc_build, job_for(compiler, "--validate", empty_kernel), OCLCC_TOOL_FAILED, "allow");
}

static void test_driver_builds_executables(void) {
    oclcc_compiler *driver = oclcc_compiler_create(NULL);
    oclcc_compiler_set_flags(driver, OCLCC_CONFORMANT);
    EXPECT(oclcc_build, job_for(driver, "-c", empty_kernel), OCLCC_INVALID_OPTIONS,
           "an option for compiling");
    EXPECT(oclcc_build, job_for(driver, "-create-library", empty_kernel), OCLCC_INVALID_OPTIONS,
           "an option for linking");
    oclcc_result_destroy(COMPILE(driver, "-c", empty_kernel));
    oclcc_compiler_destroy(driver);
}

static void test_descriptions(void) {
    size_t count = 0;
    for (const oclcc_option *option; (option = oclcc_option_at(count)); count++)
        CHECK(option->name[0] == '-' && option->value && *option->help && *option->group);
    CHECK(count > 40);
    CHECK(oclcc_option_takes_next_word("-I") && oclcc_option_takes_next_word("-target"));
    CHECK(!oclcc_option_takes_next_word("-Idir") && !oclcc_option_takes_next_word("-c"));
    CHECK(oclcc_option_needs_plugin("-S") && oclcc_option_needs_plugin("-emit-llvm"));
    CHECK(oclcc_option_needs_plugin("--optimizer=llvm") && oclcc_option_needs_plugin("--validate"));
    CHECK(!oclcc_option_needs_plugin("-O2") && !oclcc_option_needs_plugin("-DS"));
    CHECK(!oclcc_option_needs_plugin("-unknown") && !oclcc_option_needs_plugin(NULL));
}

int main(void) {
    compiler = oclcc_compiler_create(NULL);
    test_quoting();
    test_array();
    test_bad_options();
    test_equivalent_options();
    test_unknown_warning();
    test_tools_need_permission();
    test_driver_builds_executables();
    test_descriptions();
    oclcc_compiler_destroy(compiler);
}
