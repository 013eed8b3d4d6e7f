// What a device tells about itself.
#ifndef OCLCC_LAYER_PROFILE_H
#define OCLCC_LAYER_PROFILE_H

#include "layer/layer.h"

// As in CL_VERSION_1_2: 120.
unsigned layer_device_opencl_version(cl_device_id device);
bool layer_device_takes_spirv(cl_device_id device);
// A conformant compiler with the device's profile, or NULL if memory ran out.
oclcc_compiler *layer_device_create_compiler(cl_device_id device);

#endif
