// Threads share a compiler, a job and an object, and all get the same results.
// RUN: %program %S/Inputs/varied.cl
#include "api/helpers.h"

#include <pthread.h>

enum { THREADS = 4, ROUNDS = 10 };

static oclcc_compiler *compiler;
static oclcc_job *shared_job;
static oclcc_result *shared_object;

static oclcc_result *compile_and_link(void) {
    oclcc_result *object;
    CHECK_EQUAL(oclcc_compile(shared_job, &object), OCLCC_SUCCESS);
    CHECK_CONTAINS(oclcc_result_log(object), "'LIMIT'");
    oclcc_job *job = job_for(compiler, "", NULL);
    oclcc_job_set_flags(job, OCLCC_JOB_CACHE_KEY);
    oclcc_job_add_object(job, object);
    oclcc_job_add_object(job, shared_object);
    oclcc_result *program = RUN(oclcc_link, job, OCLCC_SUCCESS);
    oclcc_result_destroy(object);
    return program;
}

// The first round is the process's first use of most of the library.
static void *work(void *unused) {
    (void)unused;
    oclcc_result *first = compile_and_link();
    for (int round = 1; round < ROUNDS; round++) {
        oclcc_result *program = compile_and_link();
        CHECK(same_data(program, first));
        CHECK(oclcc_result_find_kernel(shared_object, "other"));
        oclcc_result_destroy(program);
    }
    return first;
}

int main(int argc, char **argv) {
    CHECK_EQUAL(argc, 2);
    char *source = check_read_file(argv[1], NULL);
    compiler = oclcc_compiler_create(NULL);
    shared_job = job_for(compiler, "-cl-std=CL2.0 -g", source);
    shared_object =
        COMPILE(compiler, "", "float scale(float x) { return x; } kernel void other() {}");

    pthread_t threads[THREADS];
    void *programs[THREADS];
    for (int i = 0; i < THREADS; i++) CHECK(!pthread_create(&threads[i], NULL, work, NULL));
    for (int i = 0; i < THREADS; i++) CHECK(!pthread_join(threads[i], &programs[i]));
    for (int i = 1; i < THREADS; i++) {
        CHECK(same_data(programs[i], programs[0]));
        CHECK_STRING(oclcc_result_cache_key(programs[i]), oclcc_result_cache_key(programs[0]));
    }
    for (int i = 0; i < THREADS; i++) oclcc_result_destroy(programs[i]);
    oclcc_result_destroy(shared_object);
    oclcc_job_destroy(shared_job);
    oclcc_compiler_destroy(compiler);
    free(source);
}
