// The steps from a source to a module, and from modules to the output.
#include "analysis/analysis.h"
#include "api/run.h"
#include "codegen/codegen.h"
#include "link/link.h"
#include "parse/parse.h"
#include "sanitize/sanitize.h"
#include "spirv/spirv.h"

static bool is_scan(const Run *run) { return run->job->flags & OCLCC_JOB_SCAN_ONLY; }

static bool uses_llvm(const Settings *settings) {
    return settings->emit_llvm || settings->tools.optimization != OPTIMIZE_NONE;
}

// The options for a tool that needs these of the compiler's flags.
static const ToolOptions *use_tools(Run *run, unsigned needed) {
    run->failure = OCLCC_TOOL_FAILED;
    run->settings.tools.allowed = (run->job->compiler->profile.flags & needed) == needed;
    return &run->settings.tools;
}

static ModuleBytes as_module(const char *name, Buffer buffer) {
    return (ModuleBytes){name, buffer.items, buffer.count};
}

bool needs_link(const Run *run) {
    const Settings *settings = &run->settings;
    if (is_scan(run) || settings->preprocess_only || settings->syntax_only || settings->print_ir)
        return false;
    return run->job->inputs.count > 1 || run->job->inputs.items[0].kind != INPUT_SOURCE ||
           uses_llvm(settings) || settings->validate || settings->assembly;
}

static void preprocess(Run *run, Preprocessor *pp) {
    Token token;
    Buffer text = {0};
    if (is_scan(run)) do
            preprocessor_next(pp, &token);
        while (token.kind != TOKEN_END);
    else
        preprocessor_print(pp, &text);
    buffer_append(&run->shared, &run->text, text.items, text.count);
    end_phase(run, PHASE_PREPROCESS);
}

static bool reaches_collective(const Unit *unit) {
    for (size_t i = 0; i < unit->functions.count; i++)
        if (unit->functions.items[i]->reaches_collective) return true;
    return false;
}

static void verify(IrModule *module) {
#ifndef NDEBUG
    const char *problem = module->cx->error_count ? NULL : ir_verify(module);
    if (problem) error_at(module->cx, NO_LOC, "internal error: invalid IR: %s", problem);
#endif
    (void)module;
}

static void emit(Run *run, IrModule *module) {
    Buffer output = {0};
    bool is_bitcode = uses_llvm(&run->settings);
    if (is_bitcode)
        plugin_emit_llvm(module, use_tools(run, OCLCC_ALLOW_PLUGINS), &output);
    else
        spirv_write(module, &output);
    if (run->cx->error_count) return;

    if (needs_link(run)) {
        void *copy = arena_copy(&run->shared.arena, output.items, output.count);
        LIST_PUSH(&run->shared, is_bitcode ? &run->bitcode : &run->spirv,
                  (ModuleBytes){run->input->name, copy, output.count});
    } else {
        result_set_data(run->result, OCLCC_FORMAT_SPIRV, output.items, output.count);
    }
}

static void print_ir(Run *run, IrModule *module) {
    Buffer text = {0};
    ir_print(module, &text);
    buffer_append(&run->shared, &run->text, text.items, text.count);
}

void compile_source(Run *run) {
    Context *cx = run->cx;
    const Settings *settings = &run->settings;
    if (run->job->inputs.count > 1) cx->config->export_functions = true;

    FileContents source = {.text = run->input->data, .size = run->input->size};
    Preprocessor *pp = preprocessor_create(cx, file_provider(run), run->input->name, source);
    if (is_scan(run) || settings->preprocess_only) {
        preprocess(run, pp);
        return;
    }

    Builtins *builtins;
    Unit *unit = parse_unit(cx, pp, &builtins);
    if (!cx->error_count) reflect_unit(run->result, unit);
    end_phase(run, PHASE_PARSE);
    bool needs_analysis = reaches_collective(unit);
    if (cx->error_count || (settings->syntax_only && !needs_analysis)) return;

    IrModule *module = codegen_unit(unit, builtins, settings->syntax_only);
    if (!settings->print_ir) verify(module);
    end_phase(run, PHASE_CODEGEN);

    if (needs_analysis && !cx->error_count) analyze_module(module);
    end_phase(run, PHASE_ANALYSIS);
    if (cx->error_count || settings->syntax_only) return;

    if (cx->config->sanitize_broadcast) {
        sanitize_broadcasts(module, builtins);
        if (!settings->print_ir) verify(module);
    }
    if (!cx->error_count) (settings->print_ir ? print_ir : emit)(run, module);
    end_phase(run, PHASE_EMIT);
}

static bool link_bitcode(Run *run, LinkedFormat format, Buffer *output) {
    unsigned needed = OCLCC_ALLOW_PLUGINS | (format == LINKED_SPIRV ? OCLCC_ALLOW_PROCESSES : 0);
    return plugin_link_llvm(run->cx, use_tools(run, needed), run->bitcode.items, run->bitcode.count,
                            format, output);
}

// Turns all bitcode into one more SPIR-V module, which keeps its exports if there are others.
static bool translate_bitcode(Run *run) {
    Buffer output = {0};
    run->cx->config->export_functions |= run->spirv.count > 0;
    if (!link_bitcode(run, LINKED_SPIRV, &output)) return false;
    run->cx->config->export_functions = run->settings.config.export_functions;
    LIST_PUSH(&run->shared, &run->spirv, as_module(run->bitcode.items[0].name, output));
    return true;
}

static bool link_spirv(Run *run, Buffer *output) {
    Context *cx = run->cx;
    const Modules *modules = &run->spirv;
    LinkInput *inputs = ARENA_ARRAY(&cx->arena, LinkInput, modules->count);
    for (size_t i = 0; i < modules->count; i++) {
        ModuleBytes module = modules->items[i];
        if (!link_can_read(cx, module.data, module.size))
            return plugin_link_spirv(cx, use_tools(run, OCLCC_ALLOW_PROCESSES), modules->items,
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
    return run->spirv.count == 1 && (kind == INPUT_SOURCE || run->bitcode.count ||
                                     (kind == INPUT_SPIRV && run->settings.assembly));
}

static void make_spirv(Run *run) {
    Context *cx = run->cx;
    Buffer linked = {0}, text = {0};
    if (run->bitcode.count && !translate_bitcode(run)) return;
    ModuleBytes module = run->spirv.items[0];
    if (!is_linked(run)) {
        if (!link_spirv(run, &linked)) return;
        module = as_module(NULL, linked);
    }
    module.name = "the module";
    if (run->settings.validate && !plugin_validate(cx, use_tools(run, OCLCC_ALLOW_PLUGINS), module))
        return;
    if (!run->settings.assembly)
        result_set_data(run->result, OCLCC_FORMAT_SPIRV, module.data, module.size);
    else if (plugin_disassemble(cx, use_tools(run, OCLCC_ALLOW_PLUGINS), module, &text))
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

void link_inputs(Run *run) {
    (run->settings.emit_llvm ? make_llvm : make_spirv)(run);
    end_phase(run, PHASE_LINK);
}
