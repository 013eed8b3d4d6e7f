// RUN: %program
#include "api/helpers.h"

static oclcc_compiler *compiler;

static oclcc_job *link_job(const char *options, const oclcc_result *a, const oclcc_result *b) {
    oclcc_job *job = job_for(compiler, options, NULL);
    oclcc_job_add_object(job, a);
    if (b) oclcc_job_add_object(job, b);
    return job;
}

static void test_libraries(const oclcc_result *caller, const oclcc_result *callee) {
    oclcc_result *library = RUN(
        oclcc_link, link_job("-create-library -enable-link-options", callee, NULL), OCLCC_SUCCESS);
    CHECK_EQUAL(oclcc_result_binary_type(library), OCLCC_BINARY_LIBRARY);
    oclcc_result *program =
        RUN(oclcc_link, link_job("-cl-fast-relaxed-math -cl-no-subgroup-ifp", caller, library),
            OCLCC_SUCCESS);
    CHECK_EQUAL(oclcc_result_binary_type(program), OCLCC_BINARY_EXECUTABLE);
    CHECK_STRING(oclcc_result_kernel_at(program, 0)->arguments[0]->name, "out");
    CHECK(!RUN(oclcc_link, link_job("", program, NULL), OCLCC_INVALID_ARGUMENT));
    oclcc_result_destroy(program);
    oclcc_result_destroy(library);
}

static void test_errors(const oclcc_result *caller, const oclcc_result *callee) {
    EXPECT(oclcc_link, link_job("", caller, NULL), OCLCC_LINK_FAILED, "'twice'");
    EXPECT(oclcc_link, link_job("", callee, callee), OCLCC_LINK_FAILED, "'twice'");
    EXPECT(oclcc_link, link_job("-bad", caller, callee), OCLCC_INVALID_OPTIONS, "'-bad'");
    oclcc_result *narrow = COMPILE(compiler, "--target=spirv32", "void f(void) {}");
    EXPECT(oclcc_link, link_job("", callee, narrow), OCLCC_LINK_FAILED, "address");

    // The module says what it is for, whatever the linking job's options are.
    oclcc_result *library =
        RUN(oclcc_link, link_job("-create-library", narrow, NULL), OCLCC_SUCCESS);
    char saved[4096];
    size_t size = oclcc_result_save(library, saved, sizeof saved);
    oclcc_compiler *device = oclcc_compiler_create(NULL);
    oclcc_result *loaded;
    oclcc_compiler_set_address_bits(device, 64);
    CHECK_EQUAL(oclcc_result_load(device, saved, size, &loaded), OCLCC_INVALID_BINARY);
    oclcc_compiler_set_address_bits(device, 32);
    CHECK_EQUAL(oclcc_result_load(device, saved, size, &loaded), OCLCC_SUCCESS);
    CHECK_EQUAL(oclcc_result_binary_type(loaded), OCLCC_BINARY_LIBRARY);
    oclcc_result_destroy(loaded);
    oclcc_compiler_destroy(device);
    oclcc_result_destroy(library);
    oclcc_result_destroy(narrow);
}

static void test_bare_spirv(const oclcc_result *caller, const oclcc_result *callee) {
    oclcc_job *job = link_job("", callee, NULL);
    oclcc_job_add_spirv(job, "a.spv", oclcc_result_data(caller), oclcc_result_size(caller));
    oclcc_result *program = RUN(oclcc_link, job, OCLCC_SUCCESS);
    const oclcc_kernel *kernel = oclcc_result_find_kernel(program, "k");
    CHECK(kernel && !kernel->has_source_info && kernel->required_work_group_size[1] == 3);
    oclcc_result_destroy(program);

    job = job_for(compiler, "", NULL);
    oclcc_job_add_spirv(job, "a.spv", oclcc_result_data(caller), oclcc_result_size(caller) - 1);
    EXPECT(oclcc_link, job, OCLCC_INVALID_BINARY, "'a.spv' is damaged");
}

static void test_damaged_binaries(const oclcc_result *object) {
    size_t size = oclcc_result_save(object, NULL, 0);
    char *saved = calloc(size + 1, 1);
    CHECK(oclcc_result_save(object, saved, size - 1) == size && !saved[0]);
    oclcc_result_save(object, saved, size);
    oclcc_result *loaded;
    for (size_t i = 0; i < size; i++) {
        CHECK_EQUAL(oclcc_result_load(compiler, saved, i, &loaded), OCLCC_INVALID_BINARY);
        saved[i] ^= 2;
        CHECK_EQUAL(oclcc_result_load(compiler, saved, size, &loaded), OCLCC_INVALID_BINARY);
        saved[i] ^= 2;
    }
    CHECK_EQUAL(oclcc_result_load(compiler, saved, size + 1, &loaded), OCLCC_INVALID_BINARY);
    CHECK(!loaded);
    free(saved);
}

int main(void) {
    compiler = oclcc_compiler_create(NULL);
    oclcc_result *caller = COMPILE(compiler, "",
                                   "int twice(int); __attribute__((reqd_work_group_size(2, 3, 4)))"
                                   "kernel void k(global int *out) { *out = twice(*out); }");
    oclcc_result *callee = COMPILE(compiler, "", "int twice(int x) { return 2 * x; }");
    test_libraries(caller, callee);
    test_errors(caller, callee);
    test_bare_spirv(caller, callee);
    test_damaged_binaries(caller);
    oclcc_result_destroy(caller);
    oclcc_result_destroy(callee);
    oclcc_compiler_destroy(compiler);
}
