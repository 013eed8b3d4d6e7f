// What the driver tells about a device, and what the layer knows about drivers.
#ifndef OCLCC_LAYER_DEVICE_H
#define OCLCC_LAYER_DEVICE_H

#include "layer/layer.h"

// A query's answer followed by a NUL, for the caller to free. It is empty if the device does not
// know the query, and NULL only if memory ran out. `size` may be NULL. `get` is the driver's
// function or the layer's.
void *layer_device_info(cl_api_clGetDeviceInfo get, cl_device_id device, cl_device_info name,
                        size_t *size);
// Of a query that gives a cl_uint; 0 if the device does not know it.
cl_uint layer_device_number(cl_device_id device, cl_device_info name);
cl_platform_id layer_device_platform(cl_device_id device);
cl_device_id layer_device_parent(cl_device_id device); // NULL unless it is a sub-device
cl_device_id layer_device_of_kernel(cl_kernel kernel); // the first of its context, or NULL

// Of CL_DEVICE_VERSION or CL_DEVICE_OPENCL_C_VERSION, as in CL_VERSION_1_2: 120.
unsigned layer_device_version(cl_device_id device, cl_device_info name);
// The N of the highest SPIR-V 1.N that the device takes, or -1.
int layer_device_spirv_minor(cl_device_id device);
// The NN of sm_NN, if the device takes oclcc's PTX; otherwise 0.
unsigned layer_device_compute_capability(cl_device_id device);
// What oclcc hands to the device's driver, or OCLCC_FORMAT_NONE.
oclcc_format layer_device_format(cl_device_id device);

enum { DEFAULT_OPTIONS_CAPACITY = 64 };

// The options that go before the application's: the target, and whether to optimise.
void layer_device_default_options(cl_device_id device, bool only_checks,
                                  char options[DEFAULT_OPTIONS_CAPACITY]);
// Whether the layer adds what oclcc's PTX provides to what the device says about itself.
bool layer_device_is_extended(cl_device_id device);

enum { PTX_SUB_GROUP_SIZE = 32 };

typedef struct {
    const char *platform_name;
    bool takes_ptx;
    bool gains_from_cache;
} DriverTraits;

const DriverTraits *layer_driver_traits(cl_platform_id platform);

#endif
