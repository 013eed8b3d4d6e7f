// How the library runs another program: with no shell, on files that exist only in memory, so that
// nothing is left behind however the run ends. On Windows they are temporary files.
#ifndef OCLCC_SYSTEM_PROCESS_H
#define OCLCC_SYSTEM_PROCESS_H

#include "system/system.h"

typedef struct {
    int descriptor;
    char path[SYSTEM_IS_WINDOWS ? 1024 : 24]; // by which a child can open it
} SystemMemoryFile;

// After a failure there is nothing to close.
int system_memory_file_create(SystemMemoryFile *file, const void *data, size_t size);
// Returns the number of bytes, which is 0 at the end and negative on failure.
ptrdiff_t system_memory_file_read(const SystemMemoryFile *file, size_t offset, void *data,
                                  size_t capacity);
void system_memory_file_close(const SystemMemoryFile *file);

typedef enum {
    SYSTEM_SUCCEEDED,
    SYSTEM_FAILED,
    SYSTEM_CRASHED,
    SYSTEM_STATUS_LOST, // the application ignores SIGCHLD, or has collected the status itself
} SystemOutcome;

// Looks for arguments[0] in PATH, runs it and waits. Both of its output streams go to `log`, and it
// can open `files`.
int system_run(const char *const *arguments, const SystemMemoryFile *log,
               const SystemMemoryFile *files, size_t file_count, SystemOutcome *outcome);

#endif
