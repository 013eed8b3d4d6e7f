// PTX for NVIDIA's OpenCL driver, which takes this text as a program's binary.
#ifndef OCLCC_PTX_PTX_H
#define OCLCC_PTX_PTX_H

#include "ir/ir.h"

// Turns off the features that the target lacks, and defines NVIDIA's macros. Call it before
// features_resolve.
void ptx_restrict_features(Context *cx);

// Appends the text, with no NUL.
void ptx_write(IrModule *module, Buffer *output);

typedef struct {
    const char *name, *text;
    size_t size;
} PtxUnit;

// Whether the data starts as the writer's output does.
bool ptx_is_module(const void *data, size_t size);

// Joins what the writer made under -c. A library keeps its exports and may have imports.
bool ptx_link(Context *cx, const PtxUnit *units, size_t count, bool is_library, Buffer *output);

#endif
