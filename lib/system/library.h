// Dynamic loading.
#ifndef OCLCC_SYSTEM_LIBRARY_H
#define OCLCC_SYSTEM_LIBRARY_H

#include "system/system.h"

// Finds the directory of the library or program that holds this code.
bool system_own_directory(char path[SYSTEM_PATH_CAPACITY]);

// Keeps the library that holds this code loaded for good. Elsewhere than on Windows it must have
// been linked with -z nodelete.
void system_library_pin(void);

// The library stays loaded. On failure, returns NULL and sets *problem.
void *system_library_open(const char *path, const char **problem);
const void *system_library_symbol(void *library, const char *name); // or NULL

#endif
