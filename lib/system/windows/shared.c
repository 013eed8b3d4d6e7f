#include "system/shared.h"

#include "system/windows/wide.h"

// Mapping a file that is too short makes it grow, with zeros.
static void *map(HANDLE file, size_t size) {
    HANDLE mapping = CreateFileMappingW(file, NULL, PAGE_READWRITE, 0, (DWORD)size, NULL);
    if (!mapping) return NULL;
    void *memory = MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, size);
    CloseHandle(mapping);
    return memory;
}

// A mapped file cannot be removed, so it stays open, and goes with the process.
int system_shared_create(const char *stem, size_t size, char path[SYSTEM_PATH_CAPACITY],
                         void **memory) {
    HANDLE file;
    int error = system_open_temporary(stem, FILE_FLAG_DELETE_ON_CLOSE, path, &file);
    if (error || (*memory = map(file, size))) return error;
    error = system_last_error();
    CloseHandle(file);
    return error;
}

void *system_shared_open(const char *path, size_t size) {
    HANDLE file;
    if (system_open_handle(path, GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING, 0, &file))
        return NULL;
    LARGE_INTEGER actual;
    bool fits = GetFileSizeEx(file, &actual) && (uint64_t)actual.QuadPart == size;
    void *memory = fits ? map(file, size) : NULL;
    CloseHandle(file);
    return memory;
}
