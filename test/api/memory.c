// Fails each allocation in turn, and tries memory limits. Every failure must be reported, and must
// leave neither memory nor an open file behind.
// RUN: %program %S/Inputs
#include "api/helpers.h"

#include <unistd.h>

typedef struct {
    size_t calls, failing_call; // 0 for none
    size_t used, peak;
} Counter;

static void *allocate(void *user, size_t size) {
    Counter *counter = user;
    if (++counter->calls == counter->failing_call) return NULL;
    counter->used += size;
    if (counter->used > counter->peak) counter->peak = counter->used;
    return memset(malloc(size), 0xa5, size);
}

static void release(void *user, void *memory, size_t size) {
    ((Counter *)user)->used -= size;
    free(memory);
}

static oclcc_compiler *counted_compiler(Counter *counter) {
    return oclcc_compiler_create(&(oclcc_allocator){allocate, release, counter});
}

static oclcc_job *varied_job(const oclcc_compiler *compiler, const char *directory) {
    oclcc_job *job = job_for(compiler, "-cl-std=CL2.0 -g -fsanitize=broadcast -Wimaginary -I",
                             "#include <varied.cl>\n#include \"more.h\"");
    oclcc_job_add_option_array(job, &directory, 1);
    oclcc_job_add_header(job, "more.h", "kernel void more(void) {}", OCLCC_NUL_TERMINATED);
    oclcc_job_set_flags(job, OCLCC_JOB_CACHE_KEY);
    return job;
}

// Compiles, saves, loads, and builds with another source.
static oclcc_status succeed(const oclcc_compiler *compiler, const char *directory) {
    static char saved[1 << 16];
    oclcc_result *object, *loaded = NULL, *program = NULL;
    oclcc_job *job = varied_job(compiler, directory);
    oclcc_status status = oclcc_compile(job, &object);
    oclcc_job_destroy(job);
    CHECK_EQUAL(object == NULL, status == OCLCC_OUT_OF_MEMORY);
    if (!status)
        status = oclcc_result_load(compiler, saved, oclcc_result_save(object, saved, sizeof saved),
                                   &loaded);
    if (!status) {
        job = job_for(compiler, "-ftime-report", "Real scale(float x) { return 2 * x; }");
        oclcc_job_add_object(job, loaded);
        status = oclcc_build(job, &program);
        oclcc_job_destroy(job);
    }
    oclcc_result_destroy(object);
    oclcc_result_destroy(loaded);
    oclcc_result_destroy(program);
    return status;
}

static oclcc_status report_errors(const oclcc_compiler *compiler, const char *format) {
    oclcc_job *job =
        job_for(compiler, format,
                "#define M(x) sqrt(x, x)\nkernel void k(int count) { M(cuont); M(1) }\n"
                "#include \"missing.h\"\n");
    oclcc_result *result;
    oclcc_status status = oclcc_build(job, &result);
    oclcc_result_destroy(result);
    oclcc_job_destroy(job);
    return status;
}

static int next_descriptor(void) {
    int descriptor = dup(STDERR_FILENO);
    close(descriptor);
    return descriptor;
}

static void fail_each(oclcc_status (*work)(const oclcc_compiler *, const char *), const char *text,
                      oclcc_status usual) {
    int descriptor = next_descriptor();
    for (size_t call = 1;; call++) {
        Counter counter = {.failing_call = call};
        oclcc_compiler *compiler = counted_compiler(&counter);
        oclcc_compiler_set_spirv_extensions(compiler, "SPV_KHR_linkonce_odr");
        oclcc_compiler_set_builtin_header(compiler, "vendor.h", "#define T float\ntypedef T Real;",
                                          OCLCC_NUL_TERMINATED);
        oclcc_status status = work(compiler, text);
        oclcc_compiler_destroy(compiler);
        CHECK_EQUAL(counter.used, 0);
        CHECK_EQUAL(next_descriptor(), descriptor);
        CHECK_EQUAL(status, counter.calls < call ? usual : OCLCC_OUT_OF_MEMORY);
        if (status != usual) continue;
        CHECK(call > 20);
        return;
    }
}

static void test_limit(const char *directory) {
    Counter counter = {0};
    oclcc_compiler *compiler = counted_compiler(&counter);
    oclcc_job *job = varied_job(compiler, directory);
    size_t base = counter.used, limit = 1;
    for (oclcc_status status = OCLCC_OUT_OF_MEMORY; status; limit += limit / 8 + 100) {
        CHECK_EQUAL(status, OCLCC_OUT_OF_MEMORY);
        oclcc_compiler_set_memory_limit(compiler, limit);
        oclcc_result *result;
        status = oclcc_compile(job, &result);
        oclcc_result_destroy(result);
        CHECK(counter.peak - base <= limit);
        CHECK_EQUAL(counter.used, base);
    }
    CHECK(limit > 50000 && limit < 4000000);
    oclcc_job_destroy(job);
    oclcc_compiler_destroy(compiler);
}

int main(int argc, char **argv) {
    CHECK_EQUAL(argc, 2);
    fail_each(succeed, argv[1], OCLCC_SUCCESS);
    fail_each(report_errors, "-fdiagnostics-format=clang", OCLCC_COMPILE_FAILED);
    fail_each(report_errors, "-fdiagnostics-format=sarif", OCLCC_COMPILE_FAILED);
    test_limit(argv[1]);
}
