// Calls of the LLVM plug-in.
#include "builtins/builtins.h"
#include "plugin/host.h"
#include "plugin/load.h"

bool plugin_emit_llvm(IrModule *module, const ToolOptions *tools, Buffer *output) {
    const LlvmPlugin *plugin = plugin_load_llvm(module->cx, tools);
    if (!plugin) return false;
    Builtins *builtins = builtins_create(&module->unit->types);
    PluginCall host;
    plugin_call_begin(&host, module->cx, output);
    host.builtins = builtins;
    plugin->emit(&host.table, module);
    return plugin_call_end(&host);
}

bool plugin_link_llvm(Context *cx, const ToolOptions *tools, const ModuleBytes *units, size_t count,
                      LinkedFormat format, Buffer *output) {
    const LlvmPlugin *plugin = plugin_load_llvm(cx, tools);
    if (!plugin) return false;
    PluginCall host;
    plugin_call_begin(&host, cx, output);
    plugin->link(&host.table, units, count, tools->optimization, format);
    return plugin_call_end(&host);
}
