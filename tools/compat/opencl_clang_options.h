// The options of opencl-clang that oclcc reads differently, or not at all.
#ifndef OCLCC_COMPAT_OPENCL_CLANG_OPTIONS_H
#define OCLCC_COMPAT_OPENCL_CLANG_OPTIONS_H

#include <stdbool.h>

typedef struct {
    char *application, *driver; // what is left for oclcc
    // What was taken out of them, or NULL.
    const char *triple, *source_name, *forced_header;
    bool wants_llvm, lacks_images;
    char *storage;
} ClangOptions;

// Either string may be NULL. Returns false if out of memory; otherwise free options->storage.
bool clang_read_options(ClangOptions *options, const char *application, const char *driver);

#endif
