// Programs that come back as the driver's binaries. An application builds one with the options that
// it gave for the source, and the driver would refuse those that only oclcc knows. So the layer
// reads the options, and the driver does all else.
#ifndef OCLCC_LAYER_RELOAD_H
#define OCLCC_LAYER_RELOAD_H

#include "layer/build.h"

// Gives a new program of the driver's a record, if it is an executable that the layer could have
// given out. `first` is the first device's binary.
void layer_reload_adopt(cl_program handle, cl_context context, cl_uint count,
                        const cl_device_id *devices, const unsigned char *first, size_t size);
// clBuildProgram, for a program with such a record.
cl_int layer_reload_build(const Request *request, cl_uint count, const cl_device_id *devices,
                          Notify notify, void *user_data);

#endif
