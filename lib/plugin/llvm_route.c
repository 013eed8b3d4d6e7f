// The route through LLVM: its plug-in, then llvm-spirv and the validator for SPIR-V.
#include "builtins/builtins.h"
#include "plugin/host.h"
#include "plugin/load.h"
#include "plugin/process.h"
#include "plugin/repair.h"
#include "source/diagnostic.h"

// Those that OpenCL C can need. llvm-spirv would use others unasked, if it were given "+all".
static const char translator_extensions[][40] = {
    "SPV_EXT_shader_atomic_float16_add",
    "SPV_EXT_shader_atomic_float_add",
    "SPV_EXT_shader_atomic_float_min_max",
    "SPV_INTEL_subgroups",
    "SPV_KHR_bit_instructions",
    "SPV_KHR_integer_dot_product",
    "SPV_KHR_shader_clock",
    "SPV_KHR_subgroup_rotate",
    "SPV_KHR_uniform_group_instructions",
};

// A driver may lack it, so it is used only on request.
static const char hint_extension[] = "SPV_KHR_no_integer_wrap_decoration";

bool plugin_emit_llvm(IrModule *module, const ToolOptions *tools, Buffer *output) {
    const LlvmPlugin *plugin = load_llvm(module->cx, tools);
    if (!plugin) return false;
    Builtins *builtins = builtins_create(&module->unit->types);
    Host host;
    host_begin(&host, module->cx, output);
    host.builtins = builtins;
    plugin->emit(&host.table, module);
    return host_end(&host);
}

static void add_translators(Context *cx, Command *command, const ToolOptions *tools,
                            const LlvmPlugin *plugin) {
    command->advice = arena_format(&cx->arena, "install llvm-spirv %u, or give --llvm-spirv=PATH",
                                   plugin->llvm_version);
    if (tools->llvm_spirv) {
        LIST_PUSH(cx, &command->programs, tools->llvm_spirv);
        return;
    }
    Arena *arena = &cx->arena;
    LIST_PUSH(cx, &command->programs, arena_format(arena, "llvm-spirv-%u", plugin->llvm_version));
    LIST_PUSH(cx, &command->programs, arena_format(arena, "%s/llvm-spirv", plugin->tool_directory));
    LIST_PUSH(cx, &command->programs, "llvm-spirv");
}

static void add_translator_options(Context *cx, Command *command) {
    const Config *config = cx->config;
    LIST_PUSH(cx, &command->arguments,
              arena_format(&cx->arena, "--spirv-max-version=1.%u",
                           (config->spirv_max_version >> 8) & 0xff));
    Buffer extensions = {0};
    buffer_append_string(cx, &extensions, "--spirv-ext=-all");
    for (size_t i = 0; i < COUNT_OF(translator_extensions); i++)
        if (config_allows_spirv_extension(config, translator_extensions[i]))
            buffer_format(cx, &extensions, ",+%s", translator_extensions[i]);
    if (config_names_spirv_extension(config, hint_extension))
        buffer_format(cx, &extensions, ",+%s", hint_extension);
    LIST_PUSH(cx, &command->arguments, buffer_finish(cx, &extensions));
    if (config->kernel_arg_info)
        LIST_PUSH(cx, &command->arguments,
                  "--preserve-ocl-kernel-arg-type-metadata-through-string");
}

static bool translate(Context *cx, const ToolOptions *tools, const LlvmPlugin *plugin,
                      ModuleBytes bitcode, Buffer *output) {
    Command command = {0};
    add_translators(cx, &command, tools, plugin);
    add_translator_options(cx, &command);
    Buffer module = {0};
    if (!process_run(cx, &command, &bitcode, 1, &module)) return false;
    repair_translation(cx, &module);
    if (!plugin_validate(cx, tools,
                         (ModuleBytes){"llvm-spirv's output", module.items, module.count}))
        return false;
    buffer_append(cx, output, module.items, module.count);
    LIST_RELEASE(cx, &module);
    return true;
}

bool plugin_link_llvm(Context *cx, const ToolOptions *tools, const ModuleBytes *units, size_t count,
                      LinkedFormat format, Buffer *output) {
    const LlvmPlugin *plugin = load_llvm(cx, tools);
    if (!plugin) return false;
    Buffer bitcode = {0};
    Host host;
    host_begin(&host, cx, format == LINKED_SPIRV ? &bitcode : output);
    plugin->link(&host.table, units, count, tools->optimization, format);
    if (!host_end(&host)) return false;
    if (format != LINKED_SPIRV) return true;

    ModuleBytes input = {"the optimised module", bitcode.items, bitcode.count};
    bool succeeded = translate(cx, tools, plugin, input, output);
    if (!succeeded) note_at(cx, NO_LOC, "without -O, oclcc writes SPIR-V itself");
    LIST_RELEASE(cx, &bitcode);
    return succeeded;
}
