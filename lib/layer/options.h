// The build options that concern the driver's code generator, and so must reach the driver too.
#ifndef OCLCC_LAYER_OPTIONS_H
#define OCLCC_LAYER_OPTIONS_H

#include "layer/layer.h"

// A bit for each option. Stored binaries hold these.
typedef uint32_t DriverOptions;

enum { DRIVER_OPTIONS_CAPACITY = 512 };

// `text` is as clBuildProgram receives it, and may be NULL.
DriverOptions layer_options_parse(const char *text);
// For linking: a liberty remains if both allow it, and a demand if either makes it.
DriverOptions layer_options_combine(DriverOptions first, DriverOptions second);
// Adds what makes a device of this OpenCL version refuse, or allow, non-uniform work-groups.
DriverOptions layer_options_for_work_groups(DriverOptions options, bool must_be_uniform,
                                            unsigned device_version);
void layer_options_spell(DriverOptions options, char text[DRIVER_OPTIONS_CAPACITY]);

#endif
