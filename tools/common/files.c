#include "tool.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_INPUT = 1 << 30, PIPE_CHUNK = 1 << 16 };

typedef struct InputFile {
    dev_t device;
    ino_t inode;
    struct InputFile *next;
} InputFile;

static InputFile *files_read;

static _Noreturn void fail_to_read(const char *path, int error) {
    fail(EXIT_USAGE, "cannot read '%s': %s", path, strerror(error));
}

static Bytes read_to_end(int descriptor, const char *path, const struct stat *status) {
    size_t expected = S_ISREG(status->st_mode) ? (size_t)status->st_size : 0;
    size_t size = 0, capacity = 0;
    char *data = NULL;
    for (ssize_t count = 1; count && (!expected || size != expected);) {
        if (size > LARGEST_INPUT || expected > LARGEST_INPUT) fail_to_read(path, EFBIG);
        if (size == capacity) {
            capacity = expected > size ? expected : size + size / 2 + PIPE_CHUNK;
            data = reallocate(data, capacity + 1);
        }
        count = read(descriptor, data + size, capacity - size);
        if (count < 0 && errno != EINTR) fail_to_read(path, errno);
        if (count > 0) size += (size_t)count;
    }
    data[size] = '\0';
    return (Bytes){data, size};
}

Bytes read_file(const char *path) {
    bool is_standard = strcmp(path, "-") == 0;
    int descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status)) fail_to_read(path, errno);
    Bytes contents = read_to_end(descriptor, path, &status);
    if (!is_standard) close(descriptor);

    InputFile *file = reallocate(NULL, sizeof *file);
    *file = (InputFile){status.st_dev, status.st_ino, files_read};
    files_read = file;
    return contents;
}

static _Noreturn void fail_to_write(const Output *output, int error) {
    fail(EXIT_ERROR, "cannot write '%s': %s", output->path, strerror(error));
}

// Returns 0 or an error number.
static int write_all(int descriptor, Bytes bytes) {
    for (size_t done = 0; done < bytes.size;) {
        ssize_t count = write(descriptor, bytes.data + done, bytes.size - done);
        if (count < 0 && errno != EINTR) return errno;
        if (count > 0) done += (size_t)count;
    }
    return 0;
}

static int write_and_close(int descriptor, Bytes bytes) {
    if (descriptor < 0) return errno;
    int error = write_all(descriptor, bytes);
    return close(descriptor) && !error ? errno : error;
}

// The regular file to replace, which need not exist; or NULL to write in place.
static const char *find_target(const char *path) {
    struct stat status;
    if (strcmp(path, "-") == 0) return NULL;
    if (lstat(path, &status)) return path;
    const char *target = path;
    if (S_ISLNK(status.st_mode)) {
        // A link such as /dev/stdout stands for an open file, whatever it leads to.
        if (strncmp(path, "/dev/", 5) == 0 || strncmp(path, "/proc/", 6) == 0) return NULL;
        target = realpath(path, NULL);
        if (!target || stat(target, &status)) return NULL;
    }
    if (!S_ISREG(status.st_mode)) return NULL;
    for (const InputFile *file = files_read; file; file = file->next)
        if (file->device == status.st_dev && file->inode == status.st_ino)
            fail(EXIT_USAGE, "the output '%s' is also an input; name another with -o", path);
    return target;
}

static void write_in_place(const Output *output) {
    int error = strcmp(output->path, "-") == 0
                    ? write_all(STDOUT_FILENO, output->contents)
                    : write_and_close(open(output->path, O_WRONLY | O_CREAT | O_APPEND, 0666),
                                      output->contents);
    if (error) fail_to_write(output, error);
}

// The temporary file lies beside the target, since renaming works only within a file system.
static int write_temporary(Output *output) {
    const char *slash = strrchr(output->target, '/');
    int directory_length = slash ? (int)(slash + 1 - output->target) : 0;
    for (unsigned number = (unsigned)getpid();; number++) {
        char *path = format_text("%.*s.oclcc-%x.tmp", directory_length, output->target, number);
        int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (descriptor < 0 && errno == EEXIST) continue;
        if (descriptor >= 0) output->temporary = path;
        return write_and_close(descriptor, output->contents);
    }
}

static _Noreturn void abandon(Output *outputs, size_t count, const Output *failed, int error) {
    for (size_t i = 0; i < count; i++)
        if (outputs[i].temporary) unlink(outputs[i].temporary);
    fail_to_write(failed, error);
}

void write_outputs(Output *outputs, size_t count) {
    for (size_t i = 0; i < count; i++) outputs[i].target = find_target(outputs[i].path);
    for (size_t i = 0; i < count; i++)
        if (!outputs[i].target) write_in_place(&outputs[i]);

    // From here a signal, such as that for a file size limit, would leave a temporary file behind.
    sigset_t every_signal;
    sigfillset(&every_signal);
    sigprocmask(SIG_BLOCK, &every_signal, NULL);
    for (Output *output = outputs; output < outputs + count; output++) {
        int error = output->target ? write_temporary(output) : 0;
        if (error) abandon(outputs, count, output, error);
    }
    for (Output *output = outputs; output < outputs + count; output++) {
        if (output->target && rename(output->temporary, output->target))
            abandon(outputs, count, output, errno);
        output->temporary = NULL;
    }
}
