// The steps of writing a module. Functions come first, because they decide what else it holds.
#include "spirv/spirv.h"

#include "spirv/state.h"

// oclcc has no number in the Khronos registry of generators.
enum { GENERATOR = 0 };

static void start(SpirvWriter *w) {
    // Enough for a small kernel, which then never moves a section.
    LIST_RESERVE(w->cx, &w->sections[SECTION_DECORATIONS], 128);
    LIST_RESERVE(w->cx, &w->sections[SECTION_DECLARATIONS], 256);
    LIST_RESERVE(w->cx, &w->sections[SECTION_CODE], 512);
    w->opencl_import = spirv_new_id(w);
    // Intel's GPU compiler misreads an entry point that lists an id above 65535.
    w->first_input = w->bound;
    w->bound += MAX_INPUTS;
    spirv_capability(w, SpvCapabilityAddresses);
    spirv_capability(w, SpvCapabilityKernel);
}

static void write_exported_globals(SpirvWriter *w) {
    for (size_t i = 0; i < w->module->globals.count; i++) {
        const IrGlobal *global = w->module->globals.items[i];
        if (global->linkage == LINKAGE_EXPORT) spirv_declare_global(w, global);
    }
}

static void write_functions(SpirvWriter *w, bool imports) {
    for (size_t i = 0; i < w->order.count; i++) {
        FunctionRecord *record = w->order.items[i];
        if (!record->function->block_count == imports) spirv_write_function(w, record);
    }
}

static void write_entry_points(SpirvWriter *w) {
    for (size_t i = 0; i < w->module->functions.count; i++)
        if (w->functions[i].entry_point) spirv_write_entry_point(w, &w->functions[i]);
    if (!w->sections[SECTION_ENTRY_POINTS].count) spirv_capability(w, SpvCapabilityLinkage);
}

static void write_source(SpirvWriter *w) {
    unsigned version = w->cx->config->language_version;
    // Arm's option allows non-uniform work-groups in OpenCL C 1.2. Intel's CPU runtime would round
    // such a launch up, and run work-items that do not exist.
    if (version < CL_2_0 && !w->cx->config->uniform_work_group_size) version = CL_2_0;
    const uint32_t operands[] = {SpvSourceLanguageOpenCL_C,
                                 version / 100 * 100000 + version / 10 % 10 * 1000,
                                 spirv_debug_main_file(w)};
    spirv_append(w, SECTION_SOURCE, SpvOpSource, operands, operands[2] ? 3 : 2);
}

static void write_preamble(SpirvWriter *w) {
    Words *words = &w->sections[SECTION_PREAMBLE];
    if (w->declares_half && !spirv_has_capability(w, SpvCapabilityFloat16))
        spirv_capability(w, SpvCapabilityFloat16Buffer);
    for (size_t i = 0; i < w->capabilities.count; i++)
        SPIRV_APPEND(w, SECTION_PREAMBLE, SpvOpCapability, w->capabilities.items[i]);
    for (size_t i = 0; i < w->extensions.count; i++)
        spirv_append_text(w, words, SpvOpExtension, NULL, 0,
                          spirv_format_extension_name(w->extensions.items[i]), NULL, 0);
    spirv_append_text(w, words, SpvOpExtInstImport, &w->opencl_import, 1, "OpenCL.std", NULL, 0);
    if (w->debug_import)
        spirv_append_text(w, words, SpvOpExtInstImport, &w->debug_import, 1, "OpenCL.DebugInfo.100",
                          NULL, 0);
    SpvAddressingModel addressing = w->cx->config->address_bits == 64
                                        ? SpvAddressingModelPhysical64
                                        : SpvAddressingModelPhysical32;
    SPIRV_APPEND(w, SECTION_PREAMBLE, SpvOpMemoryModel, addressing, SpvMemoryModelOpenCL);
}

static void join_sections(SpirvWriter *w, Buffer *output) {
    spirv_check_limit(w, w->bound, SPIRV_MAX_ID_BOUND, "ids in a module");
    const SpirvHeader header = {SpvMagicNumber, w->version, GENERATOR, w->bound, 0};
    size_t count = SPIRV_HEADER_WORDS;
    for (size_t i = 0; i < SECTION_COUNT; i++) count += w->sections[i].count;
    LIST_RESERVE(w->cx, output, count * sizeof(uint32_t));
    buffer_append(w->cx, output, &header, sizeof header);
    for (Words *section = w->sections; section < w->sections + SECTION_COUNT; section++) {
        buffer_append(w->cx, output, section->items, section->count * sizeof(uint32_t));
        LIST_RELEASE(w->cx, section);
    }
}

void spirv_write(IrModule *module, Buffer *output) {
    SpirvWriter writer = {.cx = module->cx, .module = module, .bound = 1, .version = SPIRV_1_0};
    SpirvWriter *w = &writer;
    start(w);
    spirv_find_functions(w);
    spirv_decide_contraction(w);
    spirv_find_held_loads(w);
    spirv_find_shared_functions(w);
    if (w->cx->config->debug_info) spirv_debug_start(w);
    write_exported_globals(w);
    write_functions(w, true);
    write_functions(w, false);
    write_entry_points(w);
    write_source(w);
    write_preamble(w);
    join_sections(w, output);
}
