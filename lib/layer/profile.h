// Describes a device to oclcc.
#ifndef OCLCC_LAYER_PROFILE_H
#define OCLCC_LAYER_PROFILE_H

#include "layer/layer.h"

enum { MOST_LANGUAGE_VERSIONS = 6 };

// What oclcc may use of a device. OpenCL versions are written as in CL_VERSION_1_2: 120.
typedef struct {
    unsigned version, address_bits;
    int spirv_minor; // -1 unless the device gets SPIR-V
    bool is_embedded;
    unsigned language_versions[MOST_LANGUAGE_VERSIONS];
    size_t language_version_count;
    // Names, each after a space, for the caller to free. The last is NULL without SPIR-V.
    char *extensions, *features, *spirv_extensions;
} DeviceDescription;

// Returns false if memory ran out. oclcc-device prints the description.
bool layer_profile_describe(cl_device_id device, bool only_checks, DeviceDescription *description);

enum {
    USE_ONLY_CHECKS =
        1 << 0, // modules are made for their reflection alone, so all of SPIR-V will do
    USE_NO_FILES = 1 << 1,
};

// A conformant compiler with the device's profile, or NULL if memory ran out. `use` has USE_ flags.
oclcc_compiler *layer_profile_create_compiler(cl_device_id device, unsigned use);

// Some extensions tell of their features by a query of their own, which gives a cl_bitfield. A
// device need not list those among its other features.
typedef struct {
    const char *extension;
    cl_device_info query;
    cl_bitfield bit;
    const char *feature;
} Capability;

const Capability *layer_capability_at(size_t index); // NULL past the last

#endif
