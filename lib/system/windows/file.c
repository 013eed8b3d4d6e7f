#include "system/file.h"

#include "system/windows/wide.h"

#include <limits.h>

bool system_file_exists(const char *path) {
    WidePath wide;
    return !system_widen_path(path, wide) && GetFileAttributesW(wide) != INVALID_FILE_ATTRIBUTES;
}

int system_file_open(SystemFile *file, const char *path) {
    HANDLE handle;
    int error = system_open_handle(path, GENERIC_READ, OPEN_EXISTING, 0, &handle);
    if (error) return error == EISDIR || !system_file_exists(path) ? ENOENT : error;
    LARGE_INTEGER size;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileSizeEx(handle, &size)) size.QuadPart = 0;
    error = system_adopt_handle(handle, &file->descriptor);
    file->is_open = !error;
    file->size = (uint64_t)size.QuadPart < SIZE_MAX ? (size_t)size.QuadPart : SIZE_MAX;
    return error;
}

int system_file_read(SystemFile *file, void *data, size_t capacity, size_t *count) {
    int size = _read(file->descriptor, data, capacity < INT_MAX ? (unsigned)capacity : INT_MAX);
    if (size < 0) return errno;
    *count = (size_t)size;
    return 0;
}

void system_file_close(SystemFile *file) {
    if (file->is_open) _close(file->descriptor);
    file->is_open = false;
}
