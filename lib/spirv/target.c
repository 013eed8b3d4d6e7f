// What the target allows, and which of it the module uses.
#include "spirv/state.h"

#include "source/diagnostic.h"

bool spirv_has_capability(const SpirvWriter *w, SpvCapability capability) {
    for (size_t i = 0; i < w->capabilities.count; i++)
        if (w->capabilities.items[i] == (uint32_t)capability) return true;
    return false;
}

void spirv_capability(SpirvWriter *w, SpvCapability capability) {
    if (!spirv_has_capability(w, capability)) LIST_PUSH(w->cx, &w->capabilities, capability);
}

static bool allows_version(const SpirvWriter *w, unsigned version) {
    return version && version <= w->cx->config->spirv_max_version;
}

static void record_use(SpirvWriter *w, unsigned version, SpirvExtension extension) {
    if (allows_version(w, version)) {
        w->version = MAX(w->version, version);
        return;
    }
    for (size_t i = 0; i < w->extensions.count; i++)
        if (w->extensions.items[i] == extension) return;
    LIST_PUSH(w->cx, &w->extensions, extension);
}

static bool allows(const SpirvWriter *w, unsigned version, SpirvExtension extension) {
    return allows_version(w, version) ||
           (extension &&
            config_names_spirv_extension(w->cx->config, spirv_format_extension_name(extension)));
}

bool spirv_try(SpirvWriter *w, unsigned version, SpirvExtension extension) {
    if (!allows(w, version, extension)) return false;
    record_use(w, version, extension);
    return true;
}

bool spirv_require(SpirvWriter *w, unsigned version, SpirvExtension extension, const char *name) {
    Context *cx = w->cx;
    const char *spelling = spirv_format_extension_name(extension);
    if (allows_version(w, version) ||
        (extension && config_allows_spirv_extension(cx->config, spelling))) {
        record_use(w, version, extension);
        return true;
    }
    unsigned minor = spirv_format_minor(version);
    if (!extension)
        error_at(cx, w->loc, "'%s' needs SPIR-V 1.%u (--spirv-max-version=1.%u)", name, minor,
                 minor);
    else if (!version)
        error_at(cx, w->loc, "'%s' needs the SPIR-V extension %s (--spirv-ext=+%s)", name, spelling,
                 spelling);
    else
        error_at(cx, w->loc,
                 "'%s' needs SPIR-V 1.%u (--spirv-max-version=1.%u) or the extension %s "
                 "(--spirv-ext=+%s)",
                 name, minor, minor, spelling, spelling);
    return false;
}
