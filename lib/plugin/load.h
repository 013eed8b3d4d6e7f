// Finds and loads the plug-ins. They stay loaded, since LLVM cannot be unloaded safely.
#ifndef OCLCC_PLUGIN_LOAD_H
#define OCLCC_PLUGIN_LOAD_H

#include "plugin/interface.h"

// Each reports why and gives false or NULL if `purpose`, such as "linking", cannot go ahead.
bool tools_allowed(Context *cx, const ToolOptions *tools, const char *purpose);
const LlvmPlugin *load_llvm(Context *cx, const ToolOptions *tools);
const SpirvToolsPlugin *load_spirv_tools(Context *cx, const ToolOptions *tools,
                                         const char *purpose);

#endif
