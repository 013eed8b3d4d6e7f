#include "tool.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_INPUT = 1 << 30, PIPE_CHUNK = 1 << 16, MOST_LINKS = 40 };

typedef struct InputFile {
    dev_t device;
    ino_t inode;
    struct InputFile *next;
} InputFile;

static InputFile *files_read;

static _Noreturn void fail_to_read(const char *path, int error) {
    fail(EXIT_USAGE, "cannot read '%s': %s", path, strerror(error));
}

// Whether to try again after errno's failure. Another program may have made a standard stream
// non-blocking, and then this waits for it.
static bool should_retry(int descriptor, short event) {
    if (errno != EAGAIN) return errno == EINTR;
    return poll(&(struct pollfd){descriptor, event, 0}, 1, -1) >= 0 || errno == EINTR;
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
        if (count < 0 && !should_retry(descriptor, POLLIN)) fail_to_read(path, errno);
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

int write_all(int descriptor, Bytes bytes) {
    for (size_t done = 0; done < bytes.size;) {
        ssize_t count = write(descriptor, bytes.data + done, bytes.size - done);
        if (count < 0 && !should_retry(descriptor, POLLOUT)) return errno;
        if (count > 0) done += (size_t)count;
    }
    return 0;
}

static int write_and_close(int descriptor, Bytes bytes) {
    if (descriptor < 0) return errno;
    int error = write_all(descriptor, bytes);
    return close(descriptor) && !error ? errno : error;
}

const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// The path of `name` in the directory that holds `path`.
static char *beside(const char *path, const char *name) {
    return format_text("%.*s%s", (int)(file_name(path) - path), path, name);
}

// A link in /proc, to which /dev/stdout leads, stands for an open file whatever its text says.
static bool is_in_proc(const struct stat *status) {
    struct stat proc;
    return lstat("/proc/self", &proc) == 0 && proc.st_dev == status->st_dev;
}

const char *file_to_replace(const char *path) {
    if (strcmp(path, "-") == 0) return NULL;
    for (int links = 0; links < MOST_LINKS; links++) {
        struct stat status;
        if (lstat(path, &status) || S_ISREG(status.st_mode)) return path;
        char text[PATH_MAX];
        ssize_t length = is_in_proc(&status) ? -1 : readlink(path, text, sizeof text - 1);
        if (length < 0) return NULL;
        text[length] = '\0';
        path = beside(text[0] == '/' ? "" : path, text);
    }
    return NULL;
}

static bool leads_to(const char *path, const struct stat *file) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

static bool is_input(const char *path, const oclcc_result *result) {
    struct stat status;
    if (stat(path, &status)) return false;
    for (const InputFile *file = files_read; file; file = file->next)
        if (file->device == status.st_dev && file->inode == status.st_ino) return true;
    const oclcc_file *file;
    for (size_t i = 0; (file = oclcc_result_file_at(result, i)); i++)
        if (!file->is_source && leads_to(file->path, &status)) return true;
    return false;
}

// Neither file need exist.
static bool are_same_place(const char *first, const char *second) {
    struct stat directory;
    return strcmp(file_name(first), file_name(second)) == 0 &&
           stat(beside(first, "."), &directory) == 0 && leads_to(beside(second, "."), &directory);
}

static void find_targets(Output *outputs, size_t count, const oclcc_result *result) {
    for (Output *output = outputs; output < outputs + count; output++) {
        output->target = file_to_replace(output->path);
        if (!output->target) continue;
        if (is_input(output->target, result))
            fail(EXIT_USAGE, "the output '%s' is also an input; name another", output->path);
        for (const Output *other = outputs; other < output; other++)
            if (other->target && are_same_place(other->target, output->target))
                fail(EXIT_USAGE, "two outputs would both be written to '%s'", output->path);
    }
}

static void write_in_place(const Output *output) {
    int error = strcmp(output->path, "-") == 0
                    ? write_all(STDOUT_FILENO, output->contents)
                    : write_and_close(open(output->path, O_WRONLY | O_APPEND), output->contents);
    if (error) fail_to_write(output, error);
}

// The temporary file lies beside the target, since renaming works only within a file system.
static int write_temporary(Output *output) {
    for (unsigned number = (unsigned)getpid();; number++) {
        char *path = beside(output->target, format_text(".oclcc-%x.tmp", number));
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

void write_outputs(Output *outputs, size_t count, const oclcc_result *result) {
    find_targets(outputs, count, result);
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
