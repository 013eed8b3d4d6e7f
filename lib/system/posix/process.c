#define _GNU_SOURCE // for memfd_create

#include "system/process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static int write_all(int descriptor, const char *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = pwrite(descriptor, data + done, size - done, (off_t)done);
        if (written < 0 && errno != EINTR) return errno;
        if (written > 0) done += (size_t)written;
    }
    return 0;
}

// The application may have closed a standard stream, whose number the child needs.
static int create_descriptor(void) {
    int first = memfd_create("oclcc", MFD_CLOEXEC);
    if (first < 0 || first > STDERR_FILENO) return first;
    int moved = fcntl(first, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(first);
    return moved;
}

int system_memory_file_create(SystemMemoryFile *file, const void *data, size_t size) {
    file->descriptor = create_descriptor();
    if (file->descriptor < 0) return errno;
    (void)snprintf(file->path, sizeof file->path, "/dev/fd/%d", file->descriptor);
    int error = write_all(file->descriptor, data, size);
    if (error) close(file->descriptor);
    return error;
}

ptrdiff_t system_memory_file_read(const SystemMemoryFile *file, size_t offset, void *data,
                                  size_t capacity) {
    ssize_t size;
    do size = pread(file->descriptor, data, capacity, (off_t)offset);
    while (size < 0 && errno == EINTR);
    return size;
}

void system_memory_file_close(const SystemMemoryFile *file) { close(file->descriptor); }

static SystemOutcome wait_for(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR) return SYSTEM_STATUS_LOST;
    return WIFSIGNALED(status) ? SYSTEM_CRASHED : status ? SYSTEM_FAILED : SYSTEM_SUCCEEDED;
}

int system_run(const char *const *arguments, const SystemMemoryFile *log,
               const SystemMemoryFile *files, size_t file_count, SystemOutcome *outcome) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error) return error;
    error = posix_spawn_file_actions_adddup2(&actions, log->descriptor, STDOUT_FILENO);
    if (!error) error = posix_spawn_file_actions_adddup2(&actions, log->descriptor, STDERR_FILENO);
    // Duplicating a descriptor onto itself keeps it open in this child alone.
    for (const SystemMemoryFile *file = files; !error && file < files + file_count; file++)
        error = posix_spawn_file_actions_adddup2(&actions, file->descriptor, file->descriptor);
    pid_t child = 0;
    if (!error)
        error =
            posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (!error) *outcome = wait_for(child);
    return error;
}
