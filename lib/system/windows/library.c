#include "system/library.h"

#include "system/windows/wide.h"

#include <string.h>

static HMODULE own_module(DWORD flags) {
    static const wchar_t anchor[] = L"";
    HMODULE module = NULL;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | flags, anchor, &module);
    return module;
}

bool system_own_directory(char path[SYSTEM_PATH_CAPACITY]) {
    WidePath wide;
    DWORD length = GetModuleFileNameW(own_module(GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT),
                                      wide, SYSTEM_PATH_CAPACITY);
    if (!length || length == SYSTEM_PATH_CAPACITY || system_narrow_path(wide, path)) return false;
    *strrchr(path, '/') = '\0';
    return true;
}

void system_library_pin(void) { own_module(GET_MODULE_HANDLE_EX_FLAG_PIN); }

void *system_library_open(const char *path, const char **problem) {
    WidePath wide;
    HMODULE library = system_widen_path(path, wide)
                          ? NULL
                          : LoadLibraryExW(wide, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    if (!library) *problem = "it is no DLL for this machine, or one that it needs is missing";
    return library;
}

const void *system_library_symbol(void *library, const char *name) {
    return (const void *)GetProcAddress(library, name);
}
