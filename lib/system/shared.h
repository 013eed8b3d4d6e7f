// Memory that processes share through a temporary file. It is never unmapped.
#ifndef OCLCC_SYSTEM_SHARED_H
#define OCLCC_SYSTEM_SHARED_H

#include "system/system.h"

// Makes a zeroed file whose name starts with `stem`, for the caller to remove at its exit. It sets
// `path` even if it fails, and then leaves no file.
int system_shared_create(const char *stem, size_t size, char path[SYSTEM_PATH_CAPACITY],
                         void **memory);
// NULL unless the file has this size.
void *system_shared_open(const char *path, size_t size);

#endif
