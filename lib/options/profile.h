// A device, as the caller of the library describes it.
#ifndef OCLCC_OPTIONS_PROFILE_H
#define OCLCC_OPTIONS_PROFILE_H

#include "language/config.h"

#include <oclcc/oclcc.h>

// Zeros and NULLs stand for the defaults.
typedef struct {
    unsigned flags;
    unsigned address_bits, opencl_version, spirv_version;
    unsigned language_versions; // a set of options_language_version_bit
    const char *extensions, *features, *spirv_extensions;
    const char *options;
} Profile;

unsigned options_language_version_bit(unsigned version); // 0 if there is no such OpenCL C
// Sets cx->config from the profile.
void options_apply_profile(Context *cx, const Profile *profile);

#endif
