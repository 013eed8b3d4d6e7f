#define _GNU_SOURCE // for dl_iterate_phdr

#include "system/library.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(SYSTEM_PATH_CAPACITY >= PATH_MAX, "realpath may write this much");

static const char program[] = "/proc/self/exe";

typedef struct {
    const char *path;
    bool is_past_program; // which is listed first, and without its path
} Search;

// dladdr would not tell the program from a library.
static int holds_this_code(struct dl_phdr_info *object, size_t size, void *user) {
    (void)size;
    Search *search = user;
    uintptr_t address = (uintptr_t)program - object->dlpi_addr;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type != PT_LOAD || address - segment->p_vaddr >= segment->p_memsz) continue;
        if (search->is_past_program) search->path = object->dlpi_name;
        return true;
    }
    search->is_past_program = true;
    return false;
}

bool system_own_directory(char path[SYSTEM_PATH_CAPACITY]) {
    Search search = {.path = program};
    dl_iterate_phdr(holds_this_code, &search);
    if (!realpath(search.path, path)) return false;
    *strrchr(path, '/') = '\0';
    return true;
}

void system_library_pin(void) {}

void *system_library_open(const char *path, const char **problem) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) *problem = dlerror();
    return library;
}

const void *system_library_symbol(void *library, const char *name) { return dlsym(library, name); }
