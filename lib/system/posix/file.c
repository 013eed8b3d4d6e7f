#include "system/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

bool system_file_exists(const char *path) { return access(path, F_OK) == 0; }

int system_file_open(SystemFile *file, const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    struct stat status;
    if (descriptor < 0) {
        int error = errno;
        return error == ENOENT || stat(path, &status) || S_ISDIR(status.st_mode) ? ENOENT : error;
    }
    int error = fstat(descriptor, &status) ? errno : S_ISDIR(status.st_mode) ? ENOENT : 0;
    if (error) {
        close(descriptor);
        return error;
    }
    uint64_t size = S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
    *file = (SystemFile){true, descriptor, size < SIZE_MAX ? (size_t)size : SIZE_MAX};
    return 0;
}

int system_file_read(SystemFile *file, void *data, size_t capacity, size_t *count) {
    ssize_t size;
    while ((size = read(file->descriptor, data, capacity)) < 0)
        if (errno != EINTR) return errno;
    *count = (size_t)size;
    return 0;
}

void system_file_close(SystemFile *file) {
    if (file->is_open) close(file->descriptor);
    file->is_open = false;
}
