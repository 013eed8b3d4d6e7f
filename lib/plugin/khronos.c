// Validation, disassembly and linking by the Khronos tools.
#include "plugin/host.h"
#include "plugin/load.h"
#include "plugin/process.h"
#include "plugin/repair.h"
#include "source/diagnostic.h"

#include <spirv/unified1/spirv.h>

// Disassembles into `output` or, if there is none, validates.
static bool inspect(Context *cx, const ToolOptions *tools, ModuleBytes module, Buffer *output) {
    const SpirvToolsPlugin *plugin =
        load_spirv_tools(cx, tools, output ? "SPIR-V assembly" : "validation");
    if (!plugin) return false;
    if (!module.size || module.size % sizeof(uint32_t)) {
        error_at(cx, NO_LOC, "%s is not a SPIR-V module", module.name);
        return false;
    }
    uint32_t *words = memcpy(heap_allocate(cx, module.size), module.data, module.size); // aligned
    Host host;
    host_begin(&host, cx, output);
    (output ? plugin->disassemble : plugin->validate)(&host.table, module.name, words,
                                                      module.size / sizeof(uint32_t));
    bool succeeded = host_end(&host);
    heap_release(cx, words);
    return succeeded;
}

bool plugin_validate(Context *cx, const ToolOptions *tools, ModuleBytes module) {
    return inspect(cx, tools, module, NULL);
}

bool plugin_disassemble(Context *cx, const ToolOptions *tools, ModuleBytes module, Buffer *output) {
    return inspect(cx, tools, module, output);
}

static uint32_t version_of(ModuleBytes module) {
    uint32_t header[2] = {0};
    if (module.size >= sizeof header) memcpy(header, module.data, sizeof header);
    return header[0] == SpvMagicNumber ? header[1] : 0;
}

// spirv-link takes only modules of one version, so each gets the highest among them.
static const ModuleBytes *with_one_version(Context *cx, const ModuleBytes *modules, size_t count) {
    ModuleBytes *raised = arena_copy(&cx->arena, modules, count * sizeof *modules);
    uint32_t highest = 0;
    for (size_t i = 0; i < count; i++) highest = MAX(highest, version_of(modules[i]));
    for (size_t i = 0; i < count; i++) {
        if (!version_of(modules[i]) || version_of(modules[i]) == highest) continue;
        uint32_t *words = arena_copy(&cx->arena, modules[i].data, modules[i].size);
        words[1] = highest;
        raised[i].data = words;
    }
    return raised;
}

bool plugin_link_spirv(Context *cx, const ToolOptions *tools, const ModuleBytes *modules,
                       size_t count, Buffer *output) {
    if (!tools_allowed(cx, tools, "linking SPIR-V from other compilers")) return false;
    Command command = {.advice = "install spirv-tools, or give --spirv-link=PATH"};
    LIST_PUSH(cx, &command.programs, tools->spirv_link ? tools->spirv_link : "spirv-link");
    LIST_PUSH(cx, &command.arguments, "--target-env");
    LIST_PUSH(cx, &command.arguments,
              arena_format(&cx->arena, "spv1.%u", (cx->config->spirv_max_version >> 8) & 0xff));
    if (cx->config->export_functions) {
        LIST_PUSH(cx, &command.arguments, "--create-library");
        LIST_PUSH(cx, &command.arguments, "--allow-partial-linkage");
    }
    Buffer linked = {0};
    if (!process_run(cx, &command, with_one_version(cx, modules, count), count, &linked))
        return false;
    repair_linked(cx, &linked);
    buffer_append(cx, output, linked.items, linked.count);
    LIST_RELEASE(cx, &linked);
    return true;
}
