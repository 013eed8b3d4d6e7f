#include "spirv_format/extensions.h"

#include <oclcc/oclcc.h>

static const struct {
    oclcc_spirv_extension names;
    enum { NEEDED, HINT, LINKAGE } use;
} rows[SPIRV_EXTENSION_COUNT] = {
#define EXTENSION(name, opencl, use) [SPIRV_##name] = {{"SPV_" #name, opencl}, use},
#include "spirv_format/extensions.def"
};

const char *spirv_format_extension_name(SpirvExtension extension) {
    return rows[extension].names.name;
}

bool spirv_format_extension_is_needed(SpirvExtension extension) {
    return extension != SPIRV_NO_EXTENSION && rows[extension].use == NEEDED;
}

const oclcc_spirv_extension *oclcc_spirv_extension_at(size_t index) {
    return index < SPIRV_EXTENSION_COUNT - 1 ? &rows[index + 1].names : NULL;
}
