// The build options that concern the driver's code generator, and so must reach the driver too.
#ifndef OCLCC_LAYER_OPTIONS_H
#define OCLCC_LAYER_OPTIONS_H

#include "layer/layer.h"

// A result says what its options are, except one that version 0.1.0 saved. That version's layer
// stored a bit for each option beside it.
typedef uint32_t OptionBits;

// Those that still count after a link with objects that lack them.
OptionBits layer_options_demands(OptionBits bits);

// Reads an application's options with no source. The result tells of mistakes, and of what the
// options ask for.
oclcc_status layer_options_check(const oclcc_compiler *compiler, const char *options,
                                 oclcc_result **result);

// With a space between them if both have words. For the caller to free.
char *layer_options_join(const char *first, const char *second);

// The standard options for the device's driver to build `result` with, for the caller to free.
// `added` is NULL, or comes from layer_options_check.
char *layer_options_for_driver(cl_device_id device, const oclcc_result *result, OptionBits bits,
                               const oclcc_result *added);

#endif
