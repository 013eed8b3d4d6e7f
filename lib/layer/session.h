// What oclcc-run shares with the layer. It puts a Session in a file, which every process of the
// program maps, and reads the counts when the program has ended.
#ifndef OCLCC_LAYER_SESSION_H
#define OCLCC_LAYER_SESSION_H

#include "system/system.h"

#include <stdatomic.h>

#define SESSION_VARIABLE "OCLCC_RUN" // holds the file's path

enum { SESSION_REPORT_COUNTS = 1 << 16 };

typedef struct {
    bool only_checks;
    char dump_folder[SYSTEM_PATH_CAPACITY]; // absolute, or empty

    atomic_uint loads;          // of the layer
    atomic_uint program_number; // the latest that a program's name got
    atomic_uint builds, failed_builds, cache_hits;
    atomic_uint builds_by_driver; // of sources that oclcc only checked
    atomic_uint driver_binaries;  // programs made from them, whose sources the layer never sees
    atomic_ullong compiler_microseconds, driver_microseconds;
    atomic_uint errors, warnings, host_mistakes;

    // A program with run-time checks takes one of these, and the driver copies into it the number
    // of reports that its kernels have printed.
    atomic_uint report_counts_taken;
    uint32_t report_counts[SESSION_REPORT_COUNTS];
} Session;

#endif
