// RUN: %program
#include "api/helpers.h"

static void check_refused(Action *action, oclcc_job *job) {
    CHECK(!RUN(action, job, OCLCC_INVALID_ARGUMENT));
}

static void test_null_handles(void) {
    oclcc_compiler_destroy(NULL);
    oclcc_job_destroy(NULL);
    oclcc_result_destroy(NULL);
    CHECK_EQUAL(oclcc_compiler_set_extensions(NULL, ""), OCLCC_OUT_OF_MEMORY);
    CHECK(!RUN(oclcc_build, job_for(NULL, "-w", ""), OCLCC_OUT_OF_MEMORY));
    CHECK_STRING(oclcc_result_log(NULL), "");
    CHECK(!oclcc_result_data(NULL) && !oclcc_result_size(NULL) && !oclcc_result_format(NULL));
    CHECK(!oclcc_result_kernel_at(NULL, 0) && !oclcc_result_find_kernel(NULL, "k"));
    CHECK(!oclcc_result_save(NULL, NULL, 0) && !oclcc_result_cache_key(NULL));
}

static void test_failures_stick(void) {
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_job *job = job_for(compiler, "", "");
    CHECK_EQUAL(oclcc_job_add_header(job, NULL, "", 0), OCLCC_INVALID_ARGUMENT);
    CHECK_EQUAL(oclcc_job_add_options(job, "-w"), OCLCC_INVALID_ARGUMENT);
    check_refused(oclcc_build, job);

    job = job_for(compiler, "", "");
    CHECK_EQUAL(oclcc_job_set_flags(job, 1 << 20), OCLCC_INVALID_ARGUMENT);
    check_refused(oclcc_build, job);
    check_refused(oclcc_build, job_for(compiler, "", NULL));
    check_refused(oclcc_link, job_for(compiler, "", "kernel void k(void) {}"));

    CHECK_EQUAL(oclcc_compiler_set_address_bits(compiler, 48), OCLCC_INVALID_ARGUMENT);
    check_refused(oclcc_build, job_for(compiler, "", ""));
    oclcc_compiler_destroy(compiler);
}

static void test_result_outlives_its_makers(void) {
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    char *source = strdup("kernel void survivor(void) {} and this is past the size");
    oclcc_job *job = job_for(compiler, "", NULL);
    oclcc_job_add_source(job, "a.cl", source, (size_t)(strchr(source, '}') + 1 - source));
    oclcc_result *result = RUN(oclcc_build, job, OCLCC_SUCCESS);
    free(source);
    oclcc_compiler_destroy(compiler);
    CHECK_STRING(oclcc_result_kernel_at(result, 0)->name, "survivor");
    CHECK_EQUAL(*(const uint32_t *)oclcc_result_data(result), 0x07230203);
    oclcc_result_destroy(result);
}

int main(void) {
    CHECK_EQUAL(oclcc_version(), OCLCC_VERSION);
    test_null_handles();
    test_failures_stick();
    test_result_outlives_its_makers();
}
