#include "summary.h"

#include <stdio.h>

static void print_count(const char *before, unsigned long count, const char *noun) {
    (void)fprintf(stderr, "%s%lu %s%s", before, count, noun, count == 1 ? "" : "s");
}

static void print_layer_missing(const char *program) {
    (void)fprintf(
        stderr,
        "oclcc-run: warning: the layer was never loaded, so nothing was checked.\n"
        "  Either '%s' made no OpenCL call, or its libOpenCL.so.1 ignores OPENCL_LAYERS,\n"
        "  as the CUDA toolkit's does. To cure that, put the loader of ocl-icd 2.3 or later, or\n"
        "  Khronos' own, first: set LD_PRELOAD to its libOpenCL.so.1. 'ldconfig -p' lists them.\n",
        program);
}

static void print_builds(const Session *session) {
    print_count("oclcc-run: ", session->builds, "build");
    if (session->failed_builds) (void)fprintf(stderr, " (%u failed)", session->failed_builds);
    print_count(", ", session->cache_hits, "cache hit");
    (void)fprintf(stderr, "; %.1f ms in oclcc, %.1f ms in the driver\n",
                  (double)session->compiler_microseconds / 1000,
                  (double)session->driver_microseconds / 1000);
    if (session->builds_by_driver) {
        print_count("oclcc-run: the driver compiled the sources of ", session->builds_by_driver,
                    "build");
        (void)fputs(", which oclcc only checked\n", stderr);
    }
    if (session->driver_binaries) {
        print_count("oclcc-run: ", session->driver_binaries, "program");
        (void)fputs(" came as the driver's binaries and went unchecked; if the application has a "
                    "cache of kernels, clear it\n",
                    stderr);
    }
}

static unsigned long print_findings(const Session *session) {
    unsigned long reports = 0;
    for (unsigned i = 0; i < session->report_counts_taken && i < SESSION_REPORT_COUNTS; i++)
        reports += session->report_counts[i];
    const struct {
        unsigned long count;
        const char *noun;
    } kinds[] = {{session->errors, "error"},
                 {session->warnings, "warning"},
                 {session->host_mistakes, "wrong call"},
                 {reports, "run-time error"}};
    enum { KIND_COUNT = sizeof kinds / sizeof kinds[0] };

    unsigned long total = 0;
    for (size_t i = 0; i < KIND_COUNT; i++) total += kinds[i].count;
    print_count("oclcc-run: ", total, "finding");
    const char *separator = ": ";
    for (size_t i = 0; i < KIND_COUNT; i++) {
        if (!kinds[i].count) continue;
        print_count(separator, kinds[i].count, kinds[i].noun);
        separator = ", ";
    }
    (void)fputc('\n', stderr);
    return total;
}

unsigned long summary_print(const Session *session, const char *program) {
    if (!session->loads) {
        print_layer_missing(program);
        return 0;
    }
    print_builds(session);
    return print_findings(session);
}
