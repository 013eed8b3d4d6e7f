// Kernels are the driver's own, so launches need not pass through the layer. It keeps a record of
// each to answer what the driver cannot know: the application's program, and what the source said.
#ifndef OCLCC_LAYER_KERNEL_H
#define OCLCC_LAYER_KERNEL_H

#include "layer/program.h"

typedef struct {
    bool is_set;
    size_t local_size; // of a pointer to local memory
} ArgumentState;

typedef struct {
    Entry entry;
    Program *program;               // which cannot be rebuilt while it has kernels
    const Binary *binary;           // of one of its builds
    const oclcc_kernel *reflection; // in that

    // The rest is only kept if the layer watches launches. OpenCL leaves it to the application to
    // keep threads from setting one kernel's arguments at once.
    cl_uint hidden_count;      // of the arguments that run-time checks add
    cl_ulong own_local_memory; // without any argument's
    ArgumentState arguments[];
} Kernel;

// NULL if the kernel is the driver's alone.
Kernel *layer_kernel_find(cl_kernel handle);

#endif
