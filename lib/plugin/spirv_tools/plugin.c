// The plug-in that holds SPIRV-Tools' validator and disassembler.
#include "plugin/interface.h"
#include "plugin_build.h"

#include <spirv-tools/libspirv.h>

static unsigned minor_version(const PluginHost *host) {
    return (host->config->spirv_max_version >> 8) & 0xff;
}

// The OpenCL environments end at SPIR-V 1.2 and refuse what extensions add.
static spv_context create_context(unsigned minor) {
    static const spv_target_env environments[] = {
        SPV_ENV_UNIVERSAL_1_0, SPV_ENV_UNIVERSAL_1_1, SPV_ENV_UNIVERSAL_1_2, SPV_ENV_UNIVERSAL_1_3,
        SPV_ENV_UNIVERSAL_1_4, SPV_ENV_UNIVERSAL_1_5, SPV_ENV_UNIVERSAL_1_6,
    };
    return spvContextCreate(environments[MIN(minor, COUNT_OF(environments) - 1)]);
}

static void validate(PluginHost *host, const char *name, const uint32_t *words, size_t count) {
    spv_context context = create_context(minor_version(host));
    spv_diagnostic diagnostic = NULL;
    if (spvValidateBinary(context, words, count, &diagnostic) != SPV_SUCCESS)
        host->error(host, diagnostic ? diagnostic->error : NULL, "%s is not valid SPIR-V 1.%u",
                    name, minor_version(host));
    spvDiagnosticDestroy(diagnostic);
    spvContextDestroy(context);
}

static void disassemble(PluginHost *host, const char *name, const uint32_t *words, size_t count) {
    spv_context context = create_context(minor_version(host));
    spv_diagnostic diagnostic = NULL;
    spv_text text = NULL;
    uint32_t options = SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES;
    if (spvBinaryToText(context, words, count, options, &text, &diagnostic) == SPV_SUCCESS)
        host->write(host, text->str, text->length);
    else
        host->error(host, diagnostic ? diagnostic->error : NULL, "cannot disassemble %s", name);
    spvTextDestroy(text);
    spvDiagnosticDestroy(diagnostic);
    spvContextDestroy(context);
}

PLUGIN_EXPORT const SpirvToolsPlugin PLUGIN_TABLE = {OCLCC_BUILD_ID, validate, disassemble};
