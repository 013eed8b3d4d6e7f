// How the library reads files.
#ifndef OCLCC_SYSTEM_FILE_H
#define OCLCC_SYSTEM_FILE_H

#include "system/system.h"

// A zeroed one is closed.
typedef struct {
    bool is_open;
    int descriptor;
    size_t size; // 0 if unknown, as for a pipe
} SystemFile;

bool system_file_exists(const char *path);

// Gives ENOENT for a directory too, and for a path through one that cannot be searched.
int system_file_open(SystemFile *file, const char *path);
// Sets *count, which is 0 at the end.
int system_file_read(SystemFile *file, void *data, size_t capacity, size_t *count);
void system_file_close(SystemFile *file); // if it is open

#endif
