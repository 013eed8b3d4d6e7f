#include "plugin/load.h"

#include "plugin_build.h"
#include "source/diagnostic.h"
#include "system/file.h"
#include "system/library.h"

#define QUOTE(name) #name
#define SYMBOL_NAME(name) QUOTE(name)

typedef struct {
    const char *title, *file, *package;
} PluginKind;

static const PluginKind llvm_plugin = {"LLVM", "oclcc-llvm" SYSTEM_LIBRARY_SUFFIX, "llvm-19-dev"};
static const PluginKind spirv_tools_plugin = {
    "SPIRV-Tools", "oclcc-spirv-tools" SYSTEM_LIBRARY_SUFFIX, "spirv-tools"};

bool plugin_tools_allowed(Context *cx, const ToolOptions *tools, const char *purpose) {
    if (!tools->allowed)
        error_at(cx, NO_LOC,
                 "%s needs a plug-in or another program, which this application does not allow",
                 purpose);
    return tools->allowed;
}

static const char *existing_file(Context *cx, const char *directory, const char *folder,
                                 const char *file) {
    const char *path = arena_format(&cx->arena, "%s/%s%s", directory, folder, file);
    return system_file_exists(path) ? path : NULL;
}

static const char *find_plugin(Context *cx, const ToolOptions *tools, const char *file) {
    // From the library, from the installed command, and from the command in a build tree.
    static const char *const folders[] = {"oclcc/", OCLCC_PLUGINS_FROM_COMMAND "/",
                                          "../lib/oclcc/"};
    if (tools->plugin_directory) return existing_file(cx, tools->plugin_directory, "", file);
    char *directory = arena_allocate(&cx->arena, SYSTEM_PATH_CAPACITY);
    if (!system_own_directory(directory)) return NULL;
    const char *path = NULL;
    for (size_t i = 0; !path && i < COUNT_OF(folders); i++)
        path = existing_file(cx, directory, folders[i], file);
    return path;
}

static const void *load(Context *cx, const ToolOptions *tools, const PluginKind *kind,
                        const char *purpose) {
    if (!plugin_tools_allowed(cx, tools, purpose)) return NULL;
    const char *path = find_plugin(cx, tools, kind->file);
    if (!path) {
        error_at(cx, NO_LOC, "%s needs oclcc's %s plug-in, but '%s' was not found", purpose,
                 kind->title, kind->file);
        if (!SYSTEM_IS_WINDOWS) // which has no plug-ins
            note_at(cx, NO_LOC, "install %s and build oclcc again, or give --plugin-dir=DIRECTORY",
                    kind->package);
        return NULL;
    }
    const char *problem;
    void *library = system_library_open(path, &problem);
    if (!library) {
        error_at(cx, NO_LOC, "cannot load the %s plug-in: %s", kind->title, problem);
        return NULL;
    }
    const char *const *build_id = system_library_symbol(library, SYMBOL_NAME(PLUGIN_TABLE));
    if (build_id && strcmp(*build_id, OCLCC_BUILD_ID) == 0) return build_id;
    if (build_id)
        error_at(cx, NO_LOC, "'%s' is from another build of oclcc (%s, not %s)", path, *build_id,
                 OCLCC_BUILD_ID);
    else
        error_at(cx, NO_LOC, "'%s' is not a plug-in of oclcc", path);
    return NULL;
}

const LlvmPlugin *plugin_load_llvm(Context *cx, const ToolOptions *tools) {
    return load(cx, tools, &llvm_plugin, tools->optimization ? "optimisation" : "LLVM output");
}

const SpirvToolsPlugin *plugin_load_spirv_tools(Context *cx, const ToolOptions *tools,
                                                const char *purpose) {
    return load(cx, tools, &spirv_tools_plugin, purpose);
}
