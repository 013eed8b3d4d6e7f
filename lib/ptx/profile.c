// What NVIDIA's devices offer through PTX.
#include "ptx/ptx.h"

static const Feature missing[] = {
    FEATURE_DEVICE_ENQUEUE,
    FEATURE_PIPES,
    FEATURE_READ_WRITE_IMAGES,
    FEATURE_KHR_GL_MSAA_SHARING,
    FEATURE_KHR_MIPMAP_IMAGE,
    FEATURE_KHR_SRGB_IMAGE_WRITES,
    FEATURE_EXT_IMAGE_RAW10_RAW12,
    FEATURE_EXT_IMAGE_UNORM_INT_2_101010,
    FEATURE_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2,
    FEATURE_KHR_ASYNC_WORK_GROUP_COPY_FENCE,
    FEATURE_KHR_EXTENDED_ASYNC_COPIES,
    FEATURE_KHR_SPIRV_EXTENDED_DEBUG_INFO,
    FEATURE_INTEL_SUBGROUPS,
    FEATURE_INTEL_SPLIT_WORK_GROUP_BARRIER,
    FEATURE_INTEL_BFLOAT16_CONVERSIONS,
    FEATURE_INTEL_SUBGROUP_LOCAL_BLOCK_IO,
};

// Those of NVIDIA's own compiler, which programs test to choose their inline PTX.
static const char macros[][24] = {"__NV_CL_C_VERSION=300", "__NVPTX__", "__PTX__",
                                  "cl_nv_pragma_unroll"};

void ptx_restrict_features(Context *cx) {
    Config *config = cx->config;
    for (size_t i = 0; i < COUNT_OF(missing); i++) {
        config->offered[missing[i]] = false;
        config->is_beyond_target[missing[i]] = true;
    }

    // They come first, so that -U and -D can change them.
    LIST_RESERVE(cx, &config->macros, COUNT_OF(macros));
    MacroOption *options = config->macros.items;
    memmove(options + COUNT_OF(macros), options, config->macros.count * sizeof *options);
    for (size_t i = 0; i < COUNT_OF(macros); i++) options[i] = (MacroOption){.text = macros[i]};
    config->macros.count += COUNT_OF(macros);
}
