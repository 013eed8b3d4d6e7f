// Open files by their descriptors, and whole files.
#ifndef OCLCC_SYSTEM_STREAM_H
#define OCLCC_SYSTEM_STREAM_H

#include "system/system.h"

enum { SYSTEM_INPUT, SYSTEM_OUTPUT, SYSTEM_ERRORS }; // the standard descriptors

typedef enum {
    SYSTEM_READ,
    SYSTEM_READ_AT_ONCE, // does not wait for a named pipe to get a writer
    SYSTEM_CREATE,       // gives EEXIST if there is a file already
    SYSTEM_OVERWRITE,
    SYSTEM_APPEND, // to a file or device that exists
} SystemAccess;

int system_open(const char *path, SystemAccess access, int *descriptor);
int system_close(int descriptor);

// Waits for some bytes, and sets *count, which is 0 at the end.
int system_read(int descriptor, void *data, size_t capacity, size_t *count);
int system_write_all(int descriptor, const void *data, size_t size);

bool system_is_terminal(int descriptor);
// Whether system_read would return at once on the standard input, now or within this time.
bool system_input_is_waiting(unsigned milliseconds);

// All of a regular file, followed by a NUL, for the caller to free; or NULL.
char *system_read_file(const char *path, size_t *size);
char *system_read_open_file(int descriptor, size_t *size);
// A file that cannot be written whole is removed.
int system_write_file(const char *path, const void *data, size_t size);

#endif
