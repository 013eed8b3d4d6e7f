// Files are reached through the open folder, which nobody can then swap for another.
#include "system/private.h"

#include "system/clock.h"
#include "system/stream.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

struct SystemPrivateFolder {
    int descriptor;
};

static int open_private(int folder, const char *path, int flags) {
    int file = openat(folder, path, flags | O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    struct stat status;
    if (file < 0 || (fstat(file, &status) == 0 && status.st_uid == geteuid() &&
                     !(status.st_mode & (S_IWGRP | S_IWOTH))))
        return file;
    close(file);
    return -1;
}

SystemPrivateFolder *system_private_open(const char *path) {
    SystemPrivateFolder *folder = malloc(sizeof *folder);
    if (folder && (folder->descriptor = open_private(AT_FDCWD, path, O_DIRECTORY)) >= 0)
        return folder;
    free(folder);
    return NULL;
}

void system_private_close(SystemPrivateFolder *folder) {
    if (folder) close(folder->descriptor);
    free(folder);
}

char *system_private_read(const SystemPrivateFolder *folder, const char *name, size_t *size) {
    int file = open_private(folder->descriptor, name, 0);
    if (file < 0) return NULL;
    char *data = system_read_open_file(file, size);
    futimens(file, NULL);
    close(file);
    return data;
}

// Writing past the process's limit would end it with a signal.
static bool may_write(const SystemBytes *parts, size_t count) {
    uint64_t size = 0;
    for (size_t i = 0; i < count; i++) size += parts[i].size;
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 && size <= limit.rlim_cur;
}

bool system_private_write(const SystemPrivateFolder *folder, const char *name,
                          const SystemBytes *parts, size_t count) {
    if (!may_write(parts, count)) return false;
    char temporary[256];
    (void)snprintf(temporary, sizeof temporary, "%s.%d.%" PRIx64, name, getpid(),
                   system_nanoseconds());
    int file = openat(folder->descriptor, temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0) return false;
    int error = 0;
    for (size_t i = 0; i < count && !error; i++)
        error = system_write_all(file, parts[i].data, parts[i].size);
    if (close(file) == 0 && !error &&
        renameat(folder->descriptor, temporary, folder->descriptor, name) == 0)
        return true;
    system_private_remove(folder, temporary);
    return false;
}

void system_private_remove(const SystemPrivateFolder *folder, const char *name) {
    unlinkat(folder->descriptor, name, 0);
}
