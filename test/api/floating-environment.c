// The caller's rounding mode, traps and flushing to zero change no module. The caller and its
// callbacks find them, and the exception flags, as they were.
// RUN: %program
#define _GNU_SOURCE // for feenableexcept

#include "api/helpers.h"

#include <fenv.h>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

enum { TRAPS = FE_OVERFLOW | FE_INVALID | FE_DIVBYZERO, SSE_FLUSH_TO_ZERO = 0x8040 };

static const char source[] =
    "#include \"any.h\"\n"
    "constant float f[] = {1.0f / 3, FLT_MAX * 2, FLT_MIN / 4, 0.1, 16777217, 0.0f / 0.0f};\n"
    "constant double d[] = {1.0 / 3, DBL_MIN / 4, 1 / 0.0};\n"
    "kernel void k(global double *x, int i) { x[0] = f[i] + d[i]; }";

static bool is_unusual;
static unsigned callback_count;

static void check_environment(void) {
    if (!is_unusual) return;
    callback_count++;
    CHECK_EQUAL(fegetround(), FE_UPWARD);
    CHECK_EQUAL(fetestexcept(FE_ALL_EXCEPT), 0);
#ifdef __SSE__
    CHECK_EQUAL(fegetexcept(), TRAPS);
    CHECK_EQUAL(_mm_getcsr() & SSE_FLUSH_TO_ZERO, SSE_FLUSH_TO_ZERO);
#endif
}

static void *allocate(void *user, size_t size) {
    (void)user;
    check_environment();
    return malloc(size);
}

static void release(void *user, void *memory, size_t size) {
    (void)user, (void)size;
    check_environment();
    free(memory);
}

static bool include(void *user, const char *path, const char **text, size_t *size) {
    (void)user, (void)path;
    check_environment();
    *text = "";
    *size = 0;
    return true;
}

static oclcc_result *build(const oclcc_compiler *compiler) {
    oclcc_job *job = job_for(compiler, "-O2", source);
    oclcc_job_set_include_callback(job, include, NULL);
    return RUN(oclcc_build, job, OCLCC_SUCCESS);
}

int main(void) {
    oclcc_compiler *compiler = oclcc_compiler_create(&(oclcc_allocator){allocate, release, NULL});
    oclcc_result *usual = build(compiler);

    feclearexcept(FE_ALL_EXCEPT);
    fesetround(FE_UPWARD);
    feenableexcept(TRAPS);
#ifdef __SSE__
    _mm_setcsr(_mm_getcsr() | SSE_FLUSH_TO_ZERO);
#endif
    is_unusual = true;
    oclcc_result *unusual = build(compiler);
    CHECK(callback_count > 2);
    check_environment();
    CHECK(same_data(usual, unusual));

    oclcc_result_destroy(usual);
    oclcc_result_destroy(unusual);
    oclcc_compiler_destroy(compiler);
}
