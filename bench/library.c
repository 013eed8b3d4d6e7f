// oclcc-benchmark THREADS REPEATS < SOURCE
// Compiles the source through the library, and prints the best of several rounds as the
// microseconds that each compile adds to the wall clock.
#include <oclcc/oclcc.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 9, MAX_THREADS = 64 };

typedef struct {
    const oclcc_compiler *compiler;
    const char *source;
    long repeats;
} Work;

// Gives a non-null pointer if a compile fails.
static void *compile_repeatedly(void *argument) {
    const Work *work = argument;
    for (long i = 0; i < work->repeats; i++) {
        oclcc_job *job = oclcc_job_create(work->compiler);
        oclcc_job_add_source(job, "input.cl", work->source, OCLCC_NUL_TERMINATED);
        oclcc_result *result;
        oclcc_status status = oclcc_build(job, &result);
        oclcc_result_destroy(result);
        oclcc_job_destroy(job);
        if (status != OCLCC_SUCCESS) return argument;
    }
    return NULL;
}

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

// Gives a negative time after a failure.
static double time_round(Work *work, long thread_count) {
    pthread_t threads[MAX_THREADS];
    double start = microseconds();
    long started = 0;
    while (started < thread_count &&
           !pthread_create(&threads[started], NULL, compile_repeatedly, work))
        started++;
    bool has_failed = started < thread_count;
    for (long i = 0; i < started; i++) {
        void *failure = NULL;
        pthread_join(threads[i], &failure);
        has_failed |= failure != NULL;
    }
    return has_failed ? -1 : (microseconds() - start) / (double)(thread_count * work->repeats);
}

int main(int argc, char **argv) {
    long thread_count = argc == 3 ? strtol(argv[1], NULL, 10) : 0;
    long repeats = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    char *source = NULL;
    size_t capacity = 0;
    if (thread_count < 1 || thread_count > MAX_THREADS || repeats < 1 ||
        getdelim(&source, &capacity, '\0', stdin) < 0) {
        (void)fputs("usage: oclcc-benchmark THREADS REPEATS < SOURCE\n", stderr);
        free(source);
        return 2;
    }
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    Work work = {compiler, source, repeats};
    double best = time_round(&work, thread_count);
    for (int round = 1; round < ROUNDS; round++) {
        double time = time_round(&work, thread_count);
        if (time < best) best = time;
    }
    oclcc_compiler_destroy(compiler);
    free(source);
    if (best < 0) {
        (void)fputs("oclcc-benchmark: the source does not compile\n", stderr);
        return 1;
    }
    printf("%.1f\n", best);
    return 0;
}
