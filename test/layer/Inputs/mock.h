// A pretend driver with one device, under the layer. It builds nothing, and records what it gets.
#ifndef OCLCC_TEST_LAYER_MOCK_H
#define OCLCC_TEST_LAYER_MOCK_H

#include "tools/host.h"

#include <CL/cl_icd.h>
#include <stdatomic.h>
#include <stdbool.h>

struct _cl_device_id {
    const char *version, *language_version, *profile, *il_version, *extensions;
    cl_uint address_bits;
    cl_bool has_images;
    const char *refusal; // if not NULL, builds fail with this log
    cl_bitfield half_atomics, double_atomics;
};

struct _cl_context {
    struct _cl_device_id device;
};

// This thread's latest clBuildProgram.
typedef struct {
    bool is_from_source;
    cl_uint spirv_version;
    char options[512];
} MockBuild;

extern _Thread_local MockBuild mock_build;
extern atomic_int mock_object_count; // of programs and kernels

// A 64-bit OpenCL 2.1 device.
struct _cl_context mock_context(void);
// Loads the layer over the mock, as the ICD loader would, and returns the layer's entries.
const cl_icd_dispatch *mock_load_layer(const char *path);

#endif
