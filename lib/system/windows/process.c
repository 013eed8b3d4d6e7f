#include "system/process.h"

#include "system/windows/wide.h"

#include <stdio.h>
#include <string.h>

int system_memory_file_create(SystemMemoryFile *file, const void *data, size_t size) {
    char path[SYSTEM_PATH_CAPACITY];
    HANDLE handle;
    int error = system_open_temporary("oclcc", 0, path, &handle);
    if (error) return error;
    // The temporary folder's path has at most MAX_PATH characters, of three bytes each.
    memcpy(file->path, path, strlen(path) + 1);
    DWORD written;
    if (size && !WriteFile(handle, data, (DWORD)size, &written, NULL)) error = system_last_error();
    int late_error = system_adopt_handle(handle, &file->descriptor);
    if (error || late_error) system_memory_file_close(file);
    return error ? error : late_error;
}

ptrdiff_t system_memory_file_read(const SystemMemoryFile *file, size_t offset, void *data,
                                  size_t capacity) {
    if (_lseeki64(file->descriptor, (int64_t)offset, SEEK_SET) < 0) return -1;
    return _read(file->descriptor, data, (unsigned)capacity);
}

void system_memory_file_close(const SystemMemoryFile *file) {
    WidePath wide;
    if (file->descriptor >= 0) _close(file->descriptor);
    if (!system_widen_path(file->path, wide)) DeleteFileW(wide);
}

int system_run(const char *const *arguments, const SystemMemoryFile *log,
               const SystemMemoryFile *files, size_t file_count, SystemOutcome *outcome) {
    (void)files, (void)file_count; // their paths are enough
    HANDLE output = system_handle(log->descriptor), process;
    int error = system_start(arguments, output, output, &process);
    if (error) return error;
    DWORD code = system_finish(process);
    *outcome = system_is_crash(code) ? SYSTEM_CRASHED : code ? SYSTEM_FAILED : SYSTEM_SUCCEEDED;
    return 0;
}
