// A folder whose files are trusted, such as a cache of machine code. It and they must be the user's
// own; on POSIX systems they must also be no links, and nobody else may write to them.
#ifndef OCLCC_SYSTEM_PRIVATE_H
#define OCLCC_SYSTEM_PRIVATE_H

#include "system/folder.h"

typedef struct SystemPrivateFolder SystemPrivateFolder;

SystemPrivateFolder *system_private_open(const char *path); // or NULL
void system_private_close(SystemPrivateFolder *folder);     // accepts NULL

// As system_read_file. It also sets the file's time to now.
char *system_private_read(const SystemPrivateFolder *folder, const char *name, size_t *size);

typedef struct {
    const void *data;
    size_t size;
} SystemBytes;

// Replaces the file whole or not at all. Meanwhile it has a longer name that starts with `name`.
bool system_private_write(const SystemPrivateFolder *folder, const char *name,
                          const SystemBytes *parts, size_t count);
void system_private_remove(const SystemPrivateFolder *folder, const char *name);

#endif
