// Links SPIR-V modules that oclcc's own writer made with -c, or that an earlier link made.
#ifndef OCLCC_LINK_LINK_H
#define OCLCC_LINK_LINK_H

#include "support/list.h"

typedef struct {
    const char *name; // for messages
    const void *data; // in the host's byte order, at any alignment; not trusted
    size_t size;      // in bytes
} LinkInput;

typedef enum {
    // Keeps what the kernels reach, all of which must be defined. The result has no linkage.
    LINK_EXECUTABLE,
    // Keeps the kernels, the exports and the imports that are still open, to be linked again.
    LINK_LIBRARY,
} LinkKind;

// Appends the linked module to `output`. Its kernels are the inputs' kernels, in their order, and
// its version is the highest of theirs. Returns false after reporting errors, with `output` as it
// was. Needs nothing from `cx` but memory and diagnostics. `count` is at least 1.
bool link_modules(Context *cx, const LinkInput *inputs, size_t count, LinkKind kind,
                  Buffer *output);

// Whether the module has something that oclcc does not write, so that link_modules would refuse
// what may be valid. Reports nothing.
bool link_needs_other_linker(Context *cx, const void *data, size_t size);

#endif
