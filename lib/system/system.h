// lib/system holds all that differs between operating systems; the rest of oclcc is ISO C. On every
// system, paths and other texts are UTF-8, and streams are binary. A function that returns `int`
// gives 0 or an error number from <errno.h>.
#ifndef OCLCC_SYSTEM_SYSTEM_H
#define OCLCC_SYSTEM_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define SYSTEM_IS_WINDOWS 1
#define SYSTEM_PROGRAM_SUFFIX ".exe"
#define SYSTEM_LIBRARY_SUFFIX ".dll"
#define SYSTEM_EXPORT __declspec(dllexport)
#else
#define SYSTEM_IS_WINDOWS 0
#define SYSTEM_PROGRAM_SUFFIX ""
#define SYSTEM_LIBRARY_SUFFIX ".so"
#define SYSTEM_EXPORT __attribute__((visibility("default")))
#endif

// For MinGW's GCC, the style `printf` is Microsoft's of the 1990s, without %zu.
#ifdef __clang__
#define SYSTEM_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define SYSTEM_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#endif

enum { SYSTEM_PATH_CAPACITY = 4096 };

// Describes an error number, and may use `buffer` for that.
const char *system_error_text(int error, char *buffer, size_t capacity);

#endif
