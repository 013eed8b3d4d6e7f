// The shared library finds its plug-ins, uses them only with leave, and survives a lack of memory
// while one of them is running.
// RUN: %program %if llvm-spirv %{ translate %}
#include "api/helpers.h"

#include <unistd.h>

enum { EVERYTHING = OCLCC_ALLOW_PLUGINS | OCLCC_ALLOW_PROCESSES };

// The table is larger than a chunk of an arena, so that the plug-in's own requests reach the
// allocator.
static const char source[] = "constant int table[40000] = {[39999] = 1};\n"
                             "kernel void k(global int *out) { *out = table[abs(*out)]; }\n";
static const char small_source[] = "kernel void k(global int *out) { *out = abs(*out); }\n";

typedef struct {
    long remaining; // allocations until the one that fails
    long live;
} Budget;

static void *allocate(void *user, size_t size) {
    Budget *budget = user;
    if (budget->remaining-- == 0) return NULL;
    budget->live++;
    return malloc(size);
}

static void release(void *user, void *memory, size_t size) {
    (void)size;
    ((Budget *)user)->live--;
    free(memory);
}

static oclcc_status build(Budget *budget, unsigned flags, const char *text, const char *options,
                          const char *expected_log) {
    oclcc_compiler *compiler = oclcc_compiler_create(&(oclcc_allocator){allocate, release, budget});
    oclcc_job *job = compiler ? oclcc_job_create(compiler) : NULL;
    oclcc_result *result = NULL;
    oclcc_status status = job ? oclcc_compiler_set_flags(compiler, flags) : OCLCC_OUT_OF_MEMORY;
    if (!status) status = oclcc_job_add_source(job, "k.cl", text, strlen(text));
    if (!status) status = oclcc_job_add_options(job, options);
    if (!status) status = oclcc_build(job, &result);
    CHECK_CONTAINS(oclcc_result_log(result), expected_log);
    CHECK_EQUAL(oclcc_result_size(result) > 0, status == OCLCC_SUCCESS);
    oclcc_result_destroy(result);
    oclcc_job_destroy(job);
    oclcc_compiler_destroy(compiler);
    CHECK_EQUAL(budget->live, 0);
    return status;
}

static void check_refused(unsigned flags, const char *options) {
    CHECK(build(&(Budget){.remaining = -1}, flags, small_source, options, "does not allow"));
}

static int lowest_free_descriptor(void) {
    int descriptor = dup(STDERR_FILENO);
    close(descriptor);
    return descriptor;
}

static void fail_each_allocation(const char *text, const char *options) {
    int descriptor = lowest_free_descriptor();
    for (long failing = 0;; failing++) {
        Budget budget = {.remaining = failing};
        oclcc_status status = build(&budget, EVERYTHING, text, options, "");
        CHECK_EQUAL(lowest_free_descriptor(), descriptor);
        CHECK_EQUAL(status, budget.remaining < 0 ? OCLCC_OUT_OF_MEMORY : OCLCC_SUCCESS);
        if (status == OCLCC_SUCCESS) return;
    }
}

static void test_assembly_cannot_be_linked(void) {
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_compiler_set_flags(compiler, OCLCC_ALLOW_PLUGINS);
    oclcc_result *object = COMPILE(compiler, "-emit-llvm -S", small_source);
    oclcc_job *job = job_for(compiler, "", NULL);
    oclcc_job_add_object(job, object);
    EXPECT(oclcc_link, job, OCLCC_INVALID_OPTIONS, "made with '-S' cannot be linked");
    oclcc_result_destroy(object);
    oclcc_compiler_destroy(compiler);
}

int main(int argc, char **argv) {
    (void)argv;
    check_refused(0, "-emit-llvm");
    check_refused(0, "--validate");
    fail_each_allocation(source, "-emit-llvm -S -g");
    test_assembly_cannot_be_linked();
    if (argc > 1) fail_each_allocation(small_source, "--optimizer=llvm -O2");
    return 0;
}
