#define _GNU_SOURCE // for mkostemp

#include "system/shared.h"

#include "system/program.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static void *map(int file, size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

int system_shared_create(const char *stem, size_t size, char path[SYSTEM_PATH_CAPACITY],
                         void **memory) {
    const char *folder = system_variable("TMPDIR");
    (void)snprintf(path, SYSTEM_PATH_CAPACITY, "%s/%s-XXXXXX", *folder == '/' ? folder : "/tmp",
                   stem);
    int file = mkostemp(path, O_CLOEXEC);
    if (file < 0) return errno;
    // With its blocks reserved, a full disk is an error here and no signal later.
    int error = posix_fallocate(file, 0, (off_t)size);
    if (!error && !(*memory = map(file, size))) error = errno;
    close(file);
    if (error) unlink(path);
    return error;
}

void *system_shared_open(const char *path, size_t size) {
    int file = open(path, O_RDWR | O_CLOEXEC);
    if (file < 0) return NULL;
    struct stat status;
    bool fits = fstat(file, &status) == 0 && (uint64_t)status.st_size == size;
    void *memory = fits ? map(file, size) : NULL;
    close(file);
    return memory;
}
