// Finds and loads the plug-ins. They stay loaded, since LLVM cannot be unloaded safely.
#ifndef OCLCC_PLUGIN_LOAD_H
#define OCLCC_PLUGIN_LOAD_H

#include "plugin/interface.h"

// Each reports why it gives NULL.
const LlvmPlugin *plugin_load_llvm(Context *cx, const ToolOptions *tools);
const SpirvToolsPlugin *plugin_load_spirv_tools(Context *cx, const ToolOptions *tools,
                                                const char *purpose);

#endif
