#include "tool.h"

#include "system/folder.h"
#include "system/path.h"
#include "system/program.h"
#include "system/stream.h"

#include <errno.h>
#include <string.h>

enum { LARGEST_INPUT = 1 << 30, PIPE_CHUNK = 1 << 16 };

typedef struct InputFile {
    SystemStatus status;
    struct InputFile *next;
} InputFile;

static InputFile *files_read;

static _Noreturn void fail_to_read(const char *path, int error) {
    fail(EXIT_USAGE, "cannot read '%s': %s", path, strerror(error));
}

static Bytes read_to_end(int descriptor, const char *path, uint64_t expected) {
    size_t size = 0, capacity = 0;
    char *data = NULL;
    for (size_t count = 1; count && (!expected || size != expected); size += count) {
        if (size > LARGEST_INPUT || expected > LARGEST_INPUT) fail_to_read(path, EFBIG);
        if (size == capacity) {
            capacity = expected > size ? (size_t)expected : size + size / 2 + PIPE_CHUNK;
            data = reallocate(data, capacity + 1);
        }
        int error = system_read(descriptor, data + size, capacity - size, &count);
        if (error) fail_to_read(path, error);
    }
    data[size] = '\0';
    return (Bytes){data, size};
}

Bytes read_file(const char *path) {
    bool is_standard = strcmp(path, "-") == 0;
    int descriptor = SYSTEM_INPUT;
    SystemStatus status;
    int error = is_standard ? 0 : system_open(path, SYSTEM_READ, &descriptor);
    if (!error) error = system_open_status(descriptor, &status);
    if (error) fail_to_read(path, error);
    Bytes contents = read_to_end(descriptor, path, status.is_regular ? status.size : 0);
    if (!is_standard) system_close(descriptor);

    InputFile *file = reallocate(NULL, sizeof *file);
    *file = (InputFile){status, files_read};
    files_read = file;
    return contents;
}

static _Noreturn void fail_to_write(const Output *output, int error) {
    fail(EXIT_ERROR, "cannot write '%s': %s", output->path, strerror(error));
}

int write_all(int descriptor, Bytes bytes) {
    return system_write_all(descriptor, bytes.data, bytes.size);
}

static int write_and_close(int descriptor, Bytes bytes) {
    int error = write_all(descriptor, bytes), late_error = system_close(descriptor);
    return error ? error : late_error;
}

const char *file_name(const char *path) { return system_path_name(path); }

// The path of `name` in the directory that holds `path`.
static char *beside(const char *path, const char *name) {
    return format_text("%.*s%s", (int)(file_name(path) - path), path, name);
}

const char *file_to_replace(const char *path) {
    char target[SYSTEM_PATH_CAPACITY];
    if (strcmp(path, "-") == 0 || !system_file_to_replace(path, target)) return NULL;
    return format_text("%s", target);
}

static bool leads_to(const char *path, const SystemStatus *file) {
    SystemStatus status;
    return system_status(path, &status) == 0 && system_same_file(&status, file);
}

static bool is_input(const char *path, const oclcc_result *result) {
    SystemStatus status;
    if (system_status(path, &status)) return false;
    for (const InputFile *file = files_read; file; file = file->next)
        if (system_same_file(&file->status, &status)) return true;
    const oclcc_file *file;
    for (size_t i = 0; (file = oclcc_result_file_at(result, i)); i++)
        if (!file->is_source && leads_to(file->path, &status)) return true;
    return false;
}

// Neither file need exist.
static bool are_same_place(const char *first, const char *second) {
    SystemStatus directory;
    return system_same_name(file_name(first), file_name(second)) &&
           system_status(beside(first, "."), &directory) == 0 &&
           leads_to(beside(second, "."), &directory);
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

static int write_in_place(const Output *output) {
    if (strcmp(output->path, "-") == 0) return write_all(SYSTEM_OUTPUT, output->contents);
    int descriptor, error = system_open(output->path, SYSTEM_APPEND, &descriptor);
    return error ? error : write_and_close(descriptor, output->contents);
}

// The temporary file lies beside the target, since renaming works only within a file system.
static int write_temporary(Output *output) {
    for (unsigned number = system_process_number();; number++) {
        char *path = beside(output->target, format_text(".oclcc-%x.tmp", number));
        int descriptor, error = system_open(path, SYSTEM_CREATE, &descriptor);
        if (error == EEXIST) continue;
        if (error) return error;
        output->temporary = path;
        return write_and_close(descriptor, output->contents);
    }
}

static _Noreturn void abandon(Output *outputs, size_t count, const Output *failed, int error) {
    for (size_t i = 0; i < count; i++)
        if (outputs[i].temporary) system_remove(outputs[i].temporary);
    fail_to_write(failed, error);
}

void write_outputs(Output *outputs, size_t count, const oclcc_result *result) {
    find_targets(outputs, count, result);
    for (const Output *output = outputs; output < outputs + count; output++) {
        int error = output->target ? 0 : write_in_place(output);
        if (error) fail_to_write(output, error);
    }

    // From here a signal, such as that for a file size limit, would leave a temporary file behind.
    system_block_signals();
    for (Output *output = outputs; output < outputs + count; output++) {
        int error = output->target ? write_temporary(output) : 0;
        if (error) abandon(outputs, count, output, error);
    }
    for (Output *output = outputs; output < outputs + count; output++) {
        int error = output->target ? system_replace(output->temporary, output->target) : 0;
        if (error) abandon(outputs, count, output, error);
        output->temporary = NULL;
    }
}
