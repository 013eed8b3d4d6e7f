#include "system/path.h"

#include "system/program.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int join(char path[SYSTEM_PATH_CAPACITY], const char *folder, const char *name) {
    int length = snprintf(path, SYSTEM_PATH_CAPACITY, "%s%s%s", folder, *name ? "/" : "", name);
    return length < SYSTEM_PATH_CAPACITY ? 0 : ENAMETOOLONG;
}

bool system_same_name(const char *one, const char *other) { return strcmp(one, other) == 0; }

int system_current_folder(char path[SYSTEM_PATH_CAPACITY]) {
    return getcwd(path, SYSTEM_PATH_CAPACITY) ? 0 : errno;
}

int system_absolute_path(const char *path, char absolute[SYSTEM_PATH_CAPACITY]) {
    if (*path == '/') return join(absolute, path, "");
    char current[SYSTEM_PATH_CAPACITY];
    int error = system_current_folder(current);
    return error ? error : join(absolute, current[1] || !*path ? current : "", path);
}

int system_real_path(const char *path, char real[SYSTEM_PATH_CAPACITY]) {
    return realpath(path, real) ? 0 : errno;
}

int system_cache_folder(char path[SYSTEM_PATH_CAPACITY]) {
    const char *caches = system_variable("XDG_CACHE_HOME"), *home = system_variable("HOME");
    if (*caches == '/') return join(path, caches, "");
    return *home == '/' ? join(path, home, ".cache") : ENOENT;
}
