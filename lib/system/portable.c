// What is the same on all systems, given the rest.
#include "system/folder.h"
#include "system/path.h"
#include "system/stream.h"
#include "system/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

char *system_format_list(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (text) (void)vsnprintf(text, (size_t)length + 1, format, again);
    va_end(again);
    return text;
}

char *system_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = system_format_list(format, arguments);
    va_end(arguments);
    return text;
}

char *system_read_open_file(int descriptor, size_t *size) {
    SystemStatus status;
    if (system_open_status(descriptor, &status) || !status.is_regular || status.size >= SIZE_MAX)
        return NULL;
    size_t total = (size_t)status.size;
    char *data = malloc(total + 1);
    if (!data) return NULL;
    for (size_t done = 0, count; done < total; done += count) {
        if (!system_read(descriptor, data + done, total - done, &count) && count) continue;
        free(data);
        return NULL;
    }
    data[total] = '\0';
    *size = total;
    return data;
}

char *system_read_file(const char *path, size_t *size) {
    int descriptor;
    if (system_open(path, SYSTEM_READ_AT_ONCE, &descriptor)) return NULL;
    char *data = system_read_open_file(descriptor, size);
    system_close(descriptor);
    return data;
}

int system_write_file(const char *path, const void *data, size_t size) {
    int descriptor, error = system_open(path, SYSTEM_OVERWRITE, &descriptor);
    if (error) return error;
    error = system_write_all(descriptor, data, size);
    int late_error = system_close(descriptor);
    if (error || late_error) system_remove(path);
    return error ? error : late_error;
}

int system_make_folders(const char *path, bool is_private) {
    char parent[SYSTEM_PATH_CAPACITY];
    size_t length = strlen(path);
    if (length >= sizeof parent) return ENAMETOOLONG;
    // Only the last failure matters: a drive or a server cannot be made, and need not be.
    for (size_t i = 1; i < length; i++) {
        if (!system_is_separator(path[i])) continue;
        memcpy(parent, path, i);
        parent[i] = '\0';
        system_make_folder(parent, is_private);
    }
    return system_make_folder(path, is_private);
}
