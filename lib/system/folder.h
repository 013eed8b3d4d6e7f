// What is in folders: asking about files, and making, replacing and removing them.
#ifndef OCLCC_SYSTEM_FOLDER_H
#define OCLCC_SYSTEM_FOLDER_H

#include "system/system.h"

typedef struct {
    bool is_regular, is_folder;
    uint64_t size;
    uint64_t modified;       // in nanoseconds since 1970
    uint64_t volume, number; // together they tell a file from all others
} SystemStatus;

int system_status(const char *path, SystemStatus *status); // follows links
int system_open_status(int descriptor, SystemStatus *status);

static inline bool system_same_file(const SystemStatus *one, const SystemStatus *other) {
    return one->volume == other->volume && one->number == other->number;
}

typedef void SystemVisit(void *user, const char *name);
// Visits the names in a folder, other than "." and "..", in no order.
int system_list(const char *folder, SystemVisit *visit, void *user);

// Succeeds if the folder exists already. Only its user may enter a new private one.
int system_make_folder(const char *path, bool is_private);
int system_make_folders(const char *path, bool is_private); // with those that lead to it
int system_check_writable(const char *path);

// Follows links to the regular file that writing to `path` would change, which need not exist.
// Returns false for a device, a pipe or an open file such as /dev/stdout.
bool system_file_to_replace(const char *path, char target[SYSTEM_PATH_CAPACITY]);
// Renames, within one volume. Readers of `target` find the old file or the new one.
int system_replace(const char *path, const char *target);
int system_remove(const char *path);

#endif
