#define _GNU_SOURCE // for dladdr1

#include "system/library.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(SYSTEM_PATH_CAPACITY >= PATH_MAX, "realpath may write this much");

bool system_own_directory(char path[SYSTEM_PATH_CAPACITY]) {
    static const char program[] = "/proc/self/exe";
    Dl_info info;
    struct link_map *object = NULL;
    bool in_library =
        dladdr1(program, &info, (void **)&object, RTLD_DL_LINKMAP) && object->l_name[0];
    if (!realpath(in_library ? object->l_name : program, path)) return false;
    *strrchr(path, '/') = '\0';
    return true;
}

void *system_library_open(const char *path, const char **problem) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) *problem = dlerror();
    return library;
}

const void *system_library_symbol(void *library, const char *name) { return dlsym(library, name); }
