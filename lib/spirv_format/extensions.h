// The one list of SPIR-V's extensions.
#ifndef OCLCC_SPIRV_FORMAT_EXTENSIONS_H
#define OCLCC_SPIRV_FORMAT_EXTENSIONS_H

#include "support/base.h"

typedef enum {
    SPIRV_NO_EXTENSION,
#define EXTENSION(name, ...) SPIRV_##name,
#include "spirv_format/extensions.def"
    SPIRV_EXTENSION_COUNT
} SpirvExtension;

// Such as "SPV_KHR_shader_clock"; NULL for SPIRV_NO_EXTENSION.
const char *spirv_format_extension_name(SpirvExtension extension);
// Whether some built-in cannot do without it.
bool spirv_format_extension_is_needed(SpirvExtension extension);

#endif
