// Hands modules to the driver.
#ifndef OCLCC_LAYER_BACKEND_H
#define OCLCC_LAYER_BACKEND_H

#include "layer/program.h"

// A new program of the driver's that holds the binary's module, for these devices at least.
cl_program layer_backend_create_program(cl_context context, cl_uint count,
                                        const cl_device_id *devices, const Binary *binary,
                                        cl_int *status);

// Has the driver build each executable among the new builds, one for each device. This sets their
// `built`, or else their status and log. Returns the first error.
cl_int layer_backend_build(cl_context context, cl_uint count, const cl_device_id *devices,
                           Build *builds);

// The driver's own binary of a build that it has built; the build keeps it. Its data is NULL if the
// driver gives none. The caller holds the lock.
Bytes layer_backend_driver_binary(Build *build, cl_device_id device);

// The one program of the driver's that serves all the devices that have an executable, to create
// kernels from. The caller holds the lock.
cl_program layer_backend_executable(Program *program, cl_int *status);

#endif
