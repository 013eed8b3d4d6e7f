// Short ways to run a job.
#ifndef OCLCC_TEST_API_HELPERS_H
#define OCLCC_TEST_API_HELPERS_H

#include "tools/check.h"

#include <oclcc/oclcc.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef oclcc_status Action(const oclcc_job *job, oclcc_result **result);

static inline oclcc_job *job_for(const oclcc_compiler *compiler, const char *options,
                                 const char *source) {
    oclcc_job *job = oclcc_job_create(compiler);
    oclcc_job_add_options(job, options);
    if (source) oclcc_job_add_source(job, "input.cl", source, OCLCC_NUL_TERMINATED);
    return job;
}

static inline oclcc_result *run_at(const char *file, int line, Action *action, oclcc_job *job,
                                   oclcc_status expected) {
    oclcc_result *result;
    oclcc_status status = action(job, &result);
    if (status != expected)
        check_fail(file, line, "%s instead of %s\n%s", oclcc_status_string(status),
                   oclcc_status_string(expected), oclcc_result_log(result));
    oclcc_job_destroy(job);
    return result;
}

// Runs the job, destroys it, and gives the result.
#define RUN(action, job, expected) run_at(__FILE__, __LINE__, action, job, expected)
#define BUILD(compiler, options, source)                                                           \
    RUN(oclcc_build, job_for(compiler, options, source), OCLCC_SUCCESS)
#define COMPILE(compiler, options, source)                                                         \
    RUN(oclcc_compile, job_for(compiler, options, source), OCLCC_SUCCESS)

// Runs the job, which must end with this status and have this text in its log.
#define EXPECT(action, job, status, text)                                                          \
    do {                                                                                           \
        oclcc_result *result_ = RUN(action, job, status);                                          \
        CHECK_CONTAINS(oclcc_result_log(result_), text);                                           \
        oclcc_result_destroy(result_);                                                             \
    } while (0)

static inline bool same_data(const oclcc_result *a, const oclcc_result *b) {
    return oclcc_result_size(a) && oclcc_result_size(a) == oclcc_result_size(b) &&
           memcmp(oclcc_result_data(a), oclcc_result_data(b), oclcc_result_size(a)) == 0;
}

#endif
