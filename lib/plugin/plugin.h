// Everything that needs LLVM or SPIRV-Tools. Each function appends to `output` and returns true, or
// reports an error and returns false. None may run unless `allowed` is set.
#ifndef OCLCC_PLUGIN_PLUGIN_H
#define OCLCC_PLUGIN_PLUGIN_H

#include "language/config.h"

typedef struct IrModule IrModule;

typedef struct {
    bool allowed; // the caller lets the library load plug-ins and start processes
    Optimization optimization;
    const char *plugin_directory; // NULL: beside the library or the command
    const char *llvm_spirv;       // NULL: search PATH
    const char *spirv_link;       // likewise
} ToolOptions;

// LLVM bitcode or SPIR-V.
typedef struct {
    const char *name; // for messages
    const void *data;
    size_t size;
} ModuleBytes;

typedef enum { LINKED_BITCODE, LINKED_LLVM_TEXT, LINKED_SPIRV } LinkedFormat;

// Reports why, and gives false, if `purpose`, such as "linking", cannot go ahead.
bool plugin_tools_allowed(Context *cx, const ToolOptions *tools, const char *purpose);

// One unit as bitcode, not yet optimised, for plugin_link_llvm.
bool plugin_emit_llvm(IrModule *module, const ToolOptions *tools, Buffer *output);

// Links one or more results of plugin_emit_llvm, which may come from other contexts, and optimises
// the whole. Unless cx->config->export_functions is set, only kernels stay visible. For
// LINKED_SPIRV, it writes the bitcode that llvm-spirv is to read.
bool plugin_link_llvm(Context *cx, const ToolOptions *tools, const ModuleBytes *units, size_t count,
                      LinkedFormat format, Buffer *output);

// Checks a module against cx->config->spirv_max_version.
bool plugin_validate(Context *cx, const ToolOptions *tools, ModuleBytes module);
bool plugin_disassemble(Context *cx, const ToolOptions *tools, ModuleBytes module, Buffer *output);

#endif
