// The steps from modules to the output.
#include "api/run.h"
#include "external/external.h"
#include "link/link.h"
#include "ptx/ptx.h"

const ToolOptions *api_use_tools(Run *run, unsigned needed) {
    run->failure = OCLCC_TOOL_FAILED;
    run->settings.tools.allowed = (run->job->compiler->profile.flags & needed) == needed;
    return &run->settings.tools;
}

static ModuleBytes as_module(const char *name, Buffer buffer) {
    return (ModuleBytes){name, buffer.items, buffer.count};
}

bool api_needs_link(const Run *run) {
    const Settings *settings = &run->settings;
    if (api_is_scan(run) || settings->syntax_only || options_print_text(settings)) return false;
    return run->job->inputs.count > 1 || run->job->inputs.items[0].kind != INPUT_SOURCE ||
           options_use_llvm(settings) || settings->validate ||
           (settings->assembly && !settings->config.targets_ptx);
}

static bool link_bitcode(Run *run, LinkedFormat format, Buffer *output) {
    unsigned needed = OCLCC_ALLOW_PLUGINS | (format == LINKED_SPIRV ? OCLCC_ALLOW_PROCESSES : 0);
    return plugin_link_llvm(run->cx, api_use_tools(run, needed), run->bitcode.items,
                            run->bitcode.count, format, output);
}

// Turns all bitcode into one more SPIR-V module, which keeps its exports if there are others.
static bool translate_bitcode(Run *run) {
    Buffer bitcode = {0}, output = {0};
    run->cx->config->export_functions |= run->modules.count > 0;
    if (!link_bitcode(run, LINKED_SPIRV, &bitcode) ||
        !external_translate(run->cx, &run->settings.tools, bitcode, &output))
        return false;
    LIST_RELEASE(run->cx, &bitcode);
    run->cx->config->export_functions = run->settings.config.export_functions;
    LIST_PUSH(&run->shared, &run->modules, as_module(run->bitcode.items[0].name, output));
    return true;
}

static bool link_spirv(Run *run, Buffer *output) {
    Context *cx = run->cx;
    const Modules *modules = &run->modules;
    LinkInput *inputs = ARENA_ARRAY(&cx->arena, LinkInput, modules->count);
    for (size_t i = 0; i < modules->count; i++) {
        ModuleBytes module = modules->items[i];
        if (link_needs_other_linker(cx, module.data, module.size))
            return external_link(cx, api_use_tools(run, OCLCC_ALLOW_PROCESSES), modules->items,
                                 modules->count, output);
        inputs[i] = (LinkInput){module.name, module.data, module.size};
    }
    run->failure = OCLCC_LINK_FAILED;
    return link_modules(cx, inputs, modules->count,
                        cx->config->export_functions ? LINK_LIBRARY : LINK_EXECUTABLE, output);
}

// One module needs no linking if this run made it, or if it is only to be shown.
static bool is_linked(const Run *run) {
    InputKind kind = run->job->inputs.items[0].kind;
    return run->modules.count == 1 && (kind == INPUT_SOURCE || run->bitcode.count ||
                                       (kind == INPUT_SPIRV && run->settings.assembly));
}

static void make_spirv(Run *run) {
    Context *cx = run->cx;
    Buffer linked = {0}, text = {0};
    if (run->bitcode.count && !translate_bitcode(run)) return;
    ModuleBytes module = run->modules.items[0];
    if (!is_linked(run)) {
        if (!link_spirv(run, &linked)) return;
        module = as_module(NULL, linked);
    }
    module.name = "the module";
    if (run->settings.validate &&
        !plugin_validate(cx, api_use_tools(run, OCLCC_ALLOW_PLUGINS), module))
        return;
    if (!run->settings.assembly)
        result_set_data(run->result, OCLCC_FORMAT_SPIRV, module.data, module.size);
    else if (plugin_disassemble(cx, api_use_tools(run, OCLCC_ALLOW_PLUGINS), module, &text))
        result_set_data(run->result, OCLCC_FORMAT_SPIRV_ASSEMBLY, text.items, text.count);
}

static void make_llvm(Run *run) {
    bool is_text = run->settings.assembly;
    Buffer output = {0};
    if (link_bitcode(run, is_text ? LINKED_LLVM_TEXT : LINKED_BITCODE, &output))
        result_set_data(run->result,
                        is_text ? OCLCC_FORMAT_LLVM_ASSEMBLY : OCLCC_FORMAT_LLVM_BITCODE,
                        output.items, output.count);
}

static void make_ptx(Run *run) {
    Context *cx = run->cx;
    size_t count = run->modules.count;
    PtxUnit *units = ARENA_ARRAY(&cx->arena, PtxUnit, count);
    for (size_t i = 0; i < count; i++) {
        ModuleBytes module = run->modules.items[i];
        units[i] = (PtxUnit){module.name, module.data, module.size};
    }
    Buffer output = {0};
    if (ptx_link(cx, units, count, cx->config->export_functions, &output))
        result_set_data(run->result, OCLCC_FORMAT_PTX, output.items, output.count);
}

void api_link_inputs(Run *run) {
    const Settings *settings = &run->settings;
    (settings->config.targets_ptx ? make_ptx : settings->emit_llvm ? make_llvm : make_spirv)(run);
    api_end_phase(run, PHASE_LINK);
}
