// The steps from a source to a module.
#include "analysis/analysis.h"
#include "api/run.h"
#include "codegen/codegen.h"
#include "device/device.h"
#include "optimize/optimize.h"
#include "parse/parse.h"
#include "ptx/ptx.h"
#include "sanitize/sanitize.h"
#include "spirv/spirv.h"

// One source on its way through the steps.
typedef struct {
    Run *run;
    Preprocessor *preprocessor;
    Builtins *builtins;
    Unit *unit;
    IrModule *module;
} Compilation;

typedef void Pass(Compilation *compilation);

typedef struct {
    const char *name;
    Pass *passes[4]; // up to the first NULL
    void (*write)(Compilation *compilation, Buffer *output);
    oclcc_format format;
} Target;

static void sanitize(Compilation *compilation) {
    sanitize_module(compilation->module, compilation->builtins);
}

static void add_bodies(Compilation *compilation) { device_replace_builtins(compilation->module); }

static void add_bodies_on_request(Compilation *compilation) {
    if (compilation->run->cx->config->builtin_bodies) add_bodies(compilation);
}

static void optimize(Compilation *compilation) {
    if (compilation->run->cx->config->optimization) optimize_module(compilation->module);
}

static void write_spirv(Compilation *compilation, Buffer *output) {
    spirv_write(compilation->module, output);
}

static void write_bitcode(Compilation *compilation, Buffer *output) {
    plugin_emit_llvm(compilation->module, api_use_tools(compilation->run, OCLCC_ALLOW_PLUGINS),
                     output);
}

static void write_ptx(Compilation *compilation, Buffer *output) {
    ptx_write(compilation->module, output);
}

enum { TARGET_SPIRV, TARGET_PTX, TARGET_LLVM };

static const Target targets[] = {
    [TARGET_SPIRV] = {"SPIR-V",
                      {sanitize, add_bodies_on_request, optimize},
                      write_spirv,
                      OCLCC_FORMAT_SPIRV},
    [TARGET_PTX] = {"PTX", {sanitize, add_bodies, optimize}, write_ptx, OCLCC_FORMAT_PTX},
    [TARGET_LLVM] = {"LLVM IR",
                     {sanitize, add_bodies_on_request},
                     write_bitcode,
                     OCLCC_FORMAT_LLVM_BITCODE},
};

static const Target *choose_target(const Settings *settings) {
    if (settings->config.targets_ptx) return &targets[TARGET_PTX];
    return &targets[options_use_llvm(settings) ? TARGET_LLVM : TARGET_SPIRV];
}

static void preprocess(Run *run, Preprocessor *pp) {
    Token token;
    Buffer text = {0};
    if (api_is_scan(run)) do
            preprocessor_next(pp, &token);
        while (token.kind != TOKEN_END);
    else
        preprocessor_print(pp, &text);
    buffer_append(&run->shared, &run->text, text.items, text.count);
    api_end_phase(run, PHASE_PREPROCESS);
}

// Invalid IR is left for --print-ir to show.
static void verify(const Compilation *compilation) {
#ifndef NDEBUG
    const Run *run = compilation->run;
    if (run->cx->error_count || run->settings.print_ir) return;
    const char *problem = ir_verify(compilation->module);
    if (problem)
        error_at(run->cx, NO_LOC, "internal error: invalid IR for %s: %s",
                 choose_target(&run->settings)->name, problem);
#endif
    (void)compilation;
}

// Each step returns whether there is more to do.

static bool parse(Compilation *compilation) {
    Run *run = compilation->run;
    compilation->unit = parse_unit(run->cx, compilation->preprocessor, &compilation->builtins);
    if (run->cx->error_count) return false;
    if (run->omits_declarations && compilation->unit->has_mismatched_builtin_call) return false;
    run->needs_declarations = false;
    result_reflect_unit(run->result, compilation->unit);
    return true;
}

static bool lower(Compilation *compilation) {
    const Run *run = compilation->run;
    compilation->module = codegen_module(compilation->unit);
    verify(compilation);
    return !run->cx->error_count;
}

static bool analyze(Compilation *compilation) {
    Run *run = compilation->run;
    if (run->settings.print_analysis) {
        Buffer text = {0};
        analysis_print(compilation->module, &text);
        buffer_append(&run->shared, &run->text, text.items, text.count);
        return false;
    }
    analyze_module(compilation->module);
    return !run->cx->error_count && !run->settings.syntax_only;
}

static bool run_passes(Compilation *compilation) {
    const Run *run = compilation->run;
    for (Pass *const *pass = choose_target(&run->settings)->passes; *pass && !run->cx->error_count;
         pass++) {
        (*pass)(compilation);
        verify(compilation);
    }
    return !run->cx->error_count;
}

static bool write_output(Compilation *compilation) {
    Run *run = compilation->run;
    Buffer output = {0};
    if (run->settings.print_ir) {
        ir_print(compilation->module, &output);
        buffer_append(&run->shared, &run->text, output.items, output.count);
        return false;
    }
    result_reflect_module(run->result, compilation->module);
    const Target *target = choose_target(&run->settings);
    target->write(compilation, &output);
    if (run->cx->error_count) return false;
    if (api_needs_link(run)) {
        void *copy = arena_copy(&run->shared.arena, output.items, output.count);
        LIST_PUSH(&run->shared,
                  target->format == OCLCC_FORMAT_LLVM_BITCODE ? &run->bitcode : &run->modules,
                  (ModuleBytes){run->input->name, copy, output.count});
    } else {
        result_set_data(run->result, target->format, output.items, output.count);
    }
    return false;
}

static const struct {
    bool (*run)(Compilation *compilation);
    Phase phase;
} steps[] = {
    {parse, PHASE_PARSE},       {lower, PHASE_CODEGEN},     {analyze, PHASE_ANALYSIS},
    {run_passes, PHASE_PASSES}, {write_output, PHASE_EMIT},
};

void api_compile_source(Run *run) {
    if (run->job->inputs.count > 1) run->cx->config->export_functions = true;
    FileContents source = {.text = run->input->data, .size = run->input->size};
    Preprocessor *preprocessor =
        preprocessor_create(run->cx, api_file_provider(run), run->input->name, source);
    if (api_is_scan(run) || run->settings.preprocess_only) {
        run->needs_declarations = false;
        preprocess(run, preprocessor);
        return;
    }
    Compilation compilation = {.run = run, .preprocessor = preprocessor};
    bool goes_on = true;
    for (size_t i = 0; goes_on && i < COUNT_OF(steps); i++) {
        goes_on = steps[i].run(&compilation);
        api_end_phase(run, steps[i].phase);
    }
}
