// What the library and its plug-ins know of each other. A plug-in links to none of the library's
// symbols: it reads the library's structures and calls it through a PluginHost.
#ifndef OCLCC_PLUGIN_INTERFACE_H
#define OCLCC_PLUGIN_INTERFACE_H

#include "ir/ir.h"
#include "plugin/plugin.h"
#include "source/source.h"

// A kernel's argument, as the kernel_arg_* metadata describes it.
typedef struct {
    const char *type, *base_type, *qualifiers;
} ArgumentInfo;

// None of these unwinds. After an error or a lack of memory `failed` stays set, and they do
// nothing: `allocate` gives NULL and the others give empty strings.
typedef struct PluginHost PluginHost;
struct PluginHost {
    const Config *config;
    bool failed;

    void *(*allocate)(PluginHost *host, size_t size); // zeroed; lasts until the plug-in returns
    void (*write)(PluginHost *host, const void *data, size_t size); // appends to the output
    // `detail`, which may be NULL, is what LLVM or a tool said, in any number of lines.
    void (*error)(PluginHost *host, const char *detail, const char *format, ...) PRINTF_LIKE(3);

    // Only while a unit is emitted.
    Place (*place)(PluginHost *host, Loc loc);
    const char *(*function_symbol)(PluginHost *host, const IrFunction *function);
    const char *(*builtin_symbol)(PluginHost *host, const BuiltinOverload *overload);
    ArgumentInfo (*argument)(PluginHost *host, const Decl *parameter);
};

// Each plug-in exports one of the tables below under this name. Its first member never changes:
// the OCLCC_BUILD_ID that it was compiled with.
#define PLUGIN_TABLE oclcc_plugin
#define PLUGIN_EXPORT __attribute__((visibility("default")))

typedef struct {
    const char *build_id;
    unsigned llvm_version;
    const char *tool_directory; // where that LLVM's programs were at build time
    void (*emit)(PluginHost *host, const IrModule *module);
    // For LINKED_SPIRV, this writes the bitcode that llvm-spirv is to read.
    void (*link)(PluginHost *host, const ModuleBytes *units, size_t count, Optimization level,
                 LinkedFormat format);
} LlvmPlugin;

typedef struct {
    const char *build_id;
    void (*validate)(PluginHost *host, const char *name, const uint32_t *words, size_t count);
    void (*disassemble)(PluginHost *host, const char *name, const uint32_t *words, size_t count);
} SpirvToolsPlugin;

#endif
