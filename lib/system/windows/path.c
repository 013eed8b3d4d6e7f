#include "system/path.h"

#include "system/program.h"
#include "system/windows/wide.h"

#include <stdlib.h>

bool system_same_name(const char *one, const char *other) {
    wchar_t *first = system_widen(one), *second = system_widen(other);
    bool is_same =
        first && second && CompareStringOrdinal(first, -1, second, -1, TRUE) == CSTR_EQUAL;
    free(first);
    free(second);
    return is_same;
}

int system_current_folder(char path[SYSTEM_PATH_CAPACITY]) {
    return system_absolute_path(".", path);
}

int system_absolute_path(const char *path, char absolute[SYSTEM_PATH_CAPACITY]) {
    WidePath wide;
    int error = system_widen_path(path, wide);
    return error ? error : system_narrow_path(wide, absolute);
}

int system_real_path(const char *path, char real[SYSTEM_PATH_CAPACITY]) {
    HANDLE handle;
    int error = system_open_handle(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, &handle);
    if (error) return error;
    WidePath wide;
    DWORD length = GetFinalPathNameByHandleW(handle, wide, SYSTEM_PATH_CAPACITY, 0);
    CloseHandle(handle);
    if (length >= SYSTEM_PATH_CAPACITY) return ENAMETOOLONG;
    // Some file systems, such as disks in memory, cannot tell.
    return length ? system_narrow_path(wide, real) : system_absolute_path(path, real);
}

int system_cache_folder(char path[SYSTEM_PATH_CAPACITY]) {
    return system_absolute_path(system_variable("LOCALAPPDATA"), path);
}
