// Validation, disassembly and linking by the Khronos tools.
#include "plugin/host.h"
#include "plugin/load.h"
#include "plugin/process.h"
#include "support/diagnostic.h"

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

bool plugin_link_spirv(Context *cx, const ToolOptions *tools, const ModuleBytes *modules,
                       size_t count, Buffer *output) {
    if (!tools_allowed(cx, tools, "linking SPIR-V from other compilers")) return false;
    Command command = {.advice = "install spirv-tools, or give --spirv-link=PATH"};
    LIST_PUSH(cx, &command.programs, tools->spirv_link ? tools->spirv_link : "spirv-link");
    LIST_PUSH(cx, &command.arguments, "--target-env");
    LIST_PUSH(cx, &command.arguments,
              arena_format(&cx->arena, "spv1.%u", (cx->config.spirv_max_version >> 8) & 0xff));
    if (cx->config.export_functions) {
        LIST_PUSH(cx, &command.arguments, "--create-library");
        LIST_PUSH(cx, &command.arguments, "--allow-partial-linkage");
    }
    return process_run(cx, &command, modules, count, output);
}
