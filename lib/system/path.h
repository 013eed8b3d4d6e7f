// The syntax of paths, and the folders that a user has. Windows adds drive letters and backslashes.
#ifndef OCLCC_SYSTEM_PATH_H
#define OCLCC_SYSTEM_PATH_H

#include "system/system.h"

#define SYSTEM_SEPARATORS (SYSTEM_IS_WINDOWS ? "/\\" : "/")
#define SYSTEM_PATH_LIST_SEPARATOR (SYSTEM_IS_WINDOWS ? ";" : ":") // as in PATH

static inline bool system_is_separator(char c) {
    return c == '/' || (SYSTEM_IS_WINDOWS && c == '\\');
}

static inline bool system_path_has_drive(const char *path) {
    return SYSTEM_IS_WINDOWS && (*path | 32) >= 'a' && (*path | 32) <= 'z' && path[1] == ':';
}

// Whether it makes no sense to put a folder before it.
static inline bool system_path_is_absolute(const char *path) {
    return system_is_separator(*path) || system_path_has_drive(path);
}

// The part after the folder.
static inline const char *system_path_name(const char *path) {
    const char *name = system_path_has_drive(path) ? path + 2 : path;
    for (path = name; *path; path++)
        if (system_is_separator(*path)) name = path + 1;
    return name;
}

// The rest is not for the library. The paths that it gives have forward slashes on every system.

// Whether two names or paths are spelled alike, which on Windows takes no account of case.
bool system_same_name(const char *one, const char *other);

int system_current_folder(char path[SYSTEM_PATH_CAPACITY]);
// The file need not exist.
int system_absolute_path(const char *path, char absolute[SYSTEM_PATH_CAPACITY]);
// Absolute, and with links followed. The file must exist.
int system_real_path(const char *path, char real[SYSTEM_PATH_CAPACITY]);
// Where the user's programs keep their caches. It need not exist yet.
int system_cache_folder(char path[SYSTEM_PATH_CAPACITY]);

#endif
