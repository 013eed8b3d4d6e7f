// The binary interface of Intel's opencl-clang, restated in C. See docs/drivers.md.
#ifndef OCLCC_COMPAT_OPENCL_CLANG_H
#define OCLCC_COMPAT_OPENCL_CLANG_H

#include <stdbool.h>
#include <stddef.h>

// What Compile returns: OpenCL's own codes.
enum {
    CLANG_SUCCESS = 0,
    CLANG_OUT_OF_HOST_MEMORY = -6,
    CLANG_COMPILE_PROGRAM_FAILURE = -15,
    CLANG_INVALID_VALUE = -30,
    CLANG_INVALID_BUILD_OPTIONS = -43,
};

typedef enum { CLANG_TYPE_UNKNOWN = 0, CLANG_TYPE_COMPILED_OBJECT = 3 } ClangType;

// The caller sees the C++ interface IOCLFEBinaryResult. Such an object starts with a pointer to its
// virtual functions, in their order, and each takes the object first. The destructor is protected,
// so its entries after these are never used.
typedef struct ClangResult {
    const struct ClangMethods *methods;
} ClangResult;

typedef struct ClangMethods {
    size_t (*size)(const ClangResult *result);
    const void *(*module)(const ClangResult *result);
    const char *(*name)(const ClangResult *result);
    ClangType (*type)(const ClangResult *result);
    const char *(*log)(const ClangResult *result);
    void (*release)(ClangResult *result);
} ClangMethods;

#pragma GCC visibility push(default)

// Whether an application's options are valid. `refused` receives those that are not.
bool CheckCompileOptions(const char *options, char *refused, size_t capacity);

// Compiles to a SPIR-V object. `version` is the device's, such as "300". *result is always set.
int Compile(const char *source, const char **headers, unsigned header_count,
            const char **header_names, const char *precompiled_header, size_t precompiled_size,
            const char *options, const char *driver_options, const char *version,
            ClangResult **result);

#pragma GCC visibility pop

#endif
