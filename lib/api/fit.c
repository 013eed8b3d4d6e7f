// Whether a module that was made elsewhere fits the target, and loading saved results. Only what an
// option or the profile states counts: a default refuses nothing.
#include "api/run.h"
#include "spirv_format/words.h"

static void check_spirv(Context *cx, const Settings *settings, ModuleBytes module) {
    const Config *config = &settings->config;
    uint32_t version = spirv_format_header(module.data, module.size).version;
    if (settings->has_spirv_version && version > config->spirv_max_version)
        error_at(cx, NO_LOC, "'%s' is SPIR-V 1.%u, but the target takes at most 1.%u", module.name,
                 spirv_format_minor(version), spirv_format_minor(config->spirv_max_version));
    if (!config->spirv_extensions.count) return;
    SpirvReader reader =
        spirv_format_reader(arena_copy(&cx->arena, module.data, module.size), module.size);
    for (const uint32_t *instruction; (instruction = spirv_format_next(&reader));) {
        if (spirv_format_opcode(instruction) == SpvOpMemoryModel) break;
        if (spirv_format_opcode(instruction) != SpvOpExtension) continue;
        const char *name = spirv_format_string(instruction, 1);
        if (!config_allows_spirv_extension(config, name))
            error_at(cx, NO_LOC, "'%s' needs the SPIR-V extension %s, which the target lacks",
                     module.name, name);
    }
}

void api_check_fit(Context *cx, const Settings *settings, ModuleBytes module, ModuleKind kind) {
    const Config *config = &settings->config;
    bool is_ptx = kind.format == OCLCC_FORMAT_PTX;
    if (settings->has_target && is_ptx != config->targets_ptx)
        error_at(cx, NO_LOC, "'%s' was compiled for %s, which is not the target", module.name,
                 is_ptx ? "PTX" : "SPIR-V");
    else if (settings->has_address_bits && kind.address_bits != config->address_bits)
        error_at(cx, NO_LOC, "'%s' has %u-bit addresses, but the target has %u-bit ones",
                 module.name, kind.address_bits, config->address_bits);
    else if (is_ptx && settings->has_architecture &&
             kind.compute_capability > config->compute_capability)
        error_at(cx, NO_LOC, "'%s' needs sm_%u, but the target is sm_%u", module.name,
                 kind.compute_capability, config->compute_capability);
    else if (kind.format == OCLCC_FORMAT_SPIRV)
        check_spirv(cx, settings, module);
}

ModuleKind api_kind_of_result(const oclcc_result *result) {
    return (ModuleKind){result->format, result->address_bits, result->backend.compute_capability};
}

typedef struct {
    Context cx;
    const oclcc_compiler *compiler;
    const oclcc_result *result;
} Load;

static void check_loaded(void *user) {
    Load *load = user;
    const oclcc_result *result = load->result;
    Settings settings = {0};
    api_start_context(&load->cx);
    options_parse(&load->cx, &load->compiler->profile, &(OptionTexts){0}, &settings);
    api_check_fit(&load->cx, &settings, (ModuleBytes){"", result->data, result->size},
                  api_kind_of_result(result));
}

static oclcc_status check_fit_of_loaded(const oclcc_compiler *compiler,
                                        const oclcc_result *result) {
    Load load = {.compiler = compiler, .result = result};
    context_init(&load.cx, result->store.heap.allocator);
    bool ran_out = context_guard(&load.cx, check_loaded, &load) == UNWIND_OUT_OF_MEMORY;
    bool fits = !load.cx.error_count;
    context_destroy(&load.cx);
    return ran_out ? OCLCC_OUT_OF_MEMORY : fits ? OCLCC_SUCCESS : OCLCC_INVALID_BINARY;
}

oclcc_status oclcc_result_load(const oclcc_compiler *compiler, const void *data, size_t size,
                               oclcc_result **result) {
    if (!result) return OCLCC_INVALID_ARGUMENT;
    *result = NULL;
    if (!compiler) return OCLCC_OUT_OF_MEMORY;
    if (compiler->status) return compiler->status;
    if (!data) return OCLCC_INVALID_ARGUMENT;

    oclcc_result *loaded = result_create(compiler->store.heap.allocator, compiler->memory_limit);
    oclcc_status status = loaded ? result_read(loaded, data, size) : OCLCC_OUT_OF_MEMORY;
    if (!status) status = check_fit_of_loaded(compiler, loaded);
    if (status)
        oclcc_result_destroy(loaded);
    else
        *result = loaded;
    return status;
}
