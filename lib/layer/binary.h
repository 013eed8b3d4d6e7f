// An object, library or executable for one device. Once it is in a build it never changes, so
// threads share it freely.
#ifndef OCLCC_LAYER_BINARY_H
#define OCLCC_LAYER_BINARY_H

#include "layer/options.h"
#include "layer/unit.h"

#include <stdatomic.h>

typedef struct Binary Binary;

struct Binary {
    atomic_uint references;
    oclcc_result *result;
    OptionBits options;
    bool is_draft; // see draft.h
    // What it was made from; only for a draft, and under oclcc-run.
    Unit *unit;
    size_t input_count;
    Binary *inputs[];
};

// Takes over `result`, even if it returns NULL for lack of memory. `inputs` went into a link.
Binary *layer_binary_create(oclcc_result *result, Binary *const *inputs, size_t input_count);
// These three accept NULL.
Binary *layer_binary_retain(Binary *binary);
void layer_binary_release(Binary *binary);
cl_program_binary_type layer_binary_type(const Binary *binary);

// The binary itself or the input whose unit defines the kernel, or NULL.
const Binary *layer_binary_find_definition(const Binary *binary, const char *kernel_name);

// The layer's own form for CL_PROGRAM_BINARIES. With `bytes` NULL, only gives the size.
size_t layer_binary_save(const Binary *binary, unsigned char *bytes);
// Whether the bytes claim to come from layer_binary_save, or straight from oclcc_result_save.
bool layer_binary_is_ours(const unsigned char *bytes, size_t size);
cl_int layer_binary_load(cl_device_id device, const unsigned char *bytes, size_t size,
                         Binary **binary);

#endif
