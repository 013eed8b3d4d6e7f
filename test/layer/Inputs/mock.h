// A pretend driver with one device, under the layer. It builds nothing, and records what it gets.
#ifndef OCLCC_TEST_LAYER_MOCK_H
#define OCLCC_TEST_LAYER_MOCK_H

#include "tools/host.h"

#include <CL/cl_icd.h>
#include <stdatomic.h>
#include <stdbool.h>

// The driver's binary of a module is this, and then the module.
#define MOCK_BINARY_START "mock binary\n"

struct _cl_platform_id {
    const char *name;
};

typedef struct {
    cl_device_info name;
    cl_bitfield value;
} MockBitfield;

struct _cl_device_id {
    struct _cl_platform_id platform;
    const char *version, *driver_version, *language_version, *profile, *il_version, *extensions;
    cl_uint address_bits, compute_capability;
    cl_bool has_images;
    const char *refusal;        // if not NULL, builds fail with this log
    const char *unknown_option; // if not NULL, builds with it fail
    bool refuses_binaries;
    MockBitfield bitfields[2]; // answers to further queries
};

struct _cl_context {
    struct _cl_device_id device;
};

typedef enum { MOCK_SOURCE, MOCK_SPIRV, MOCK_PTX, MOCK_BINARY } MockInput;

// This thread's latest clBuildProgram.
typedef struct {
    MockInput input;
    cl_uint spirv_version;
    char options[512];
    char text[4096]; // the start of a source or of PTX
} MockBuild;

extern _Thread_local MockBuild mock_build;
extern atomic_int mock_object_count; // of programs and kernels
extern cl_int mock_verdict;          // on setting an argument, and on a launch
extern const cl_icd_dispatch mock_driver;

// A 64-bit OpenCL 2.1 device.
struct _cl_context mock_context(void);
// What NVIDIA's driver says about a GPU.
struct _cl_context mock_nvidia_context(void);
// Loads the layer over the mock, as the ICD loader would, and returns the layer's entries.
const cl_icd_dispatch *mock_load_layer(const char *path);
// Builds a source through the layer. The log of a failure, or of a success, is in mock_log.
cl_int mock_build_source(const cl_icd_dispatch *layer, cl_context context, const char *source,
                         const char *options);
extern char mock_log[4096];

#endif
