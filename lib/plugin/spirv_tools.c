// Validation and disassembly by the SPIRV-Tools plug-in.
#include "plugin/host.h"
#include "plugin/load.h"
#include "source/diagnostic.h"

// Disassembles into `output` or, if there is none, validates.
static bool inspect(Context *cx, const ToolOptions *tools, ModuleBytes module, Buffer *output) {
    const SpirvToolsPlugin *plugin =
        plugin_load_spirv_tools(cx, tools, output ? "SPIR-V assembly" : "validation");
    if (!plugin) return false;
    if (!module.size || module.size % sizeof(uint32_t)) {
        error_at(cx, NO_LOC, "%s is not a SPIR-V module", module.name);
        return false;
    }
    uint32_t *words = memcpy(heap_allocate(cx, module.size), module.data, module.size); // aligned
    PluginCall host;
    plugin_call_begin(&host, cx, output);
    (output ? plugin->disassemble : plugin->validate)(&host.table, module.name, words,
                                                      module.size / sizeof(uint32_t));
    bool succeeded = plugin_call_end(&host);
    heap_release(cx, words);
    return succeeded;
}

bool plugin_validate(Context *cx, const ToolOptions *tools, ModuleBytes module) {
    return inspect(cx, tools, module, NULL);
}

bool plugin_disassemble(Context *cx, const ToolOptions *tools, ModuleBytes module, Buffer *output) {
    return inspect(cx, tools, module, output);
}
