// The entry points that run a job, and the life of each stage.
#include "api/run.h"
#include "ptx/ptx.h"

typedef struct {
    Run *run;
    Stage *stage;
} StageCall;

void api_start_context(Context *cx) {
    context_start(cx);
    config_start(cx);
    sources_start(cx);
    diagnostics_start(cx);
}

static void enter_stage(void *user) {
    const StageCall *call = user;
    Run *run = call->run;
    api_start_context(run->cx);
    if (run->cx == &run->stage_context) options_apply(run->cx, &run->settings);
    call->stage(run);
}

static void leave_stage(void *user) {
    api_record_diagnostics(user);
    api_record_files(user);
}

// A fatal error ends only the stage; running out of memory ends the run.
static void try_stage(Run *run, Context *cx, Stage *stage, oclcc_status failure) {
    context_destroy(&run->stage_context);
    context_init(cx, run->store->heap.allocator);
    run->cx = cx;
    run->failure = failure;
    if (context_guard(cx, enter_stage, &(StageCall){run, stage}) == UNWIND_OUT_OF_MEMORY)
        context_unwind(run->store, UNWIND_OUT_OF_MEMORY);
}

static void accept_stage(Run *run) {
    if (context_guard(run->cx, leave_stage, run)) context_unwind(run->store, UNWIND_OUT_OF_MEMORY);
    if (run->cx->error_count) api_remember(&run->status, run->failure);
}

void api_run_stage(Run *run, Context *cx, Stage *stage, oclcc_status failure) {
    try_stage(run, cx, stage, failure);
    accept_stage(run);
}

// See builtin_header.c. An attempt that needs the declarations leaves no trace.
static void compile_source(Run *run) {
    if (run->job->compiler->header.name) {
        Sha256 key = run->key;
        run->omits_declarations = run->needs_declarations = true;
        try_stage(run, &run->stage_context, api_compile_source, OCLCC_COMPILE_FAILED);
        run->omits_declarations = false;
        if (!run->needs_declarations) {
            accept_stage(run);
            return;
        }
        run->key = key;
    }
    api_run_stage(run, &run->stage_context, api_compile_source, OCLCC_COMPILE_FAILED);
}

static void take_module(Run *run) {
    const Input *input = run->input;
    const oclcc_result *object = input->object;
    ModuleBytes module = {input->name, input->data, input->size};
    ModuleKind kind;
    if (object) {
        size_t number = (size_t)(input - run->job->inputs.items) + 1;
        module.name = object->files.count && object->binary_type == OCLCC_BINARY_OBJECT
                          ? object->files.items[0]->path
                          : arena_format(&run->shared.arena, "input %zu", number);
        run->result->address_bits = object->address_bits;
        result_copy_reflection(run->result, object);
        kind = api_kind_of_result(object);
    } else if (input->kind == INPUT_PTX) {
        if (!ptx_is_module(input->data, input->size))
            fatal_at(run->cx, NO_LOC, "'%s' is not PTX that oclcc wrote", input->name);
        kind = (ModuleKind){OCLCC_FORMAT_PTX, 64,
                            result_reflect_ptx(run->result, run->cx, input->data, input->size)};
    } else {
        result_reflect_spirv(run->result, run->cx, input->name, input->data, input->size);
        kind = (ModuleKind){OCLCC_FORMAT_SPIRV, run->result->address_bits, 0};
    }
    run->failure = OCLCC_LINK_FAILED;
    api_check_fit(run->cx, &run->settings, module, kind);
    run->relaxed_by_all &= object ? result_merge_backend(run->result, &object->backend) : 0;
    bool is_bitcode = object && object->format == OCLCC_FORMAT_LLVM_BITCODE;
    LIST_PUSH(&run->shared, is_bitcode ? &run->bitcode : &run->modules, module);
}

// A source with errors does not stop the others from being checked.
static void run_inputs(Run *run) {
    const oclcc_job *job = run->job;
    api_index_headers(run);
    run->relaxed_by_all = UINT32_MAX;
    for (size_t i = 0; i < job->inputs.count; i++) {
        run->input = &job->inputs.items[i];
        if (run->input->kind == INPUT_SOURCE) {
            run->relaxed_by_all = 0; // it has the run's own options
            compile_source(run);
        } else {
            api_run_stage(run, &run->stage_context, take_module, OCLCC_INVALID_BINARY);
        }
    }
    run->result->backend.switches |= run->relaxed_by_all;
    run->input = NULL;
}

static oclcc_binary_type binary_type(const Run *run) {
    oclcc_format format = run->result->format;
    if (format == OCLCC_FORMAT_NONE || format == OCLCC_FORMAT_TEXT) return OCLCC_BINARY_NONE;
    if (run->settings.create_library) return OCLCC_BINARY_LIBRARY;
    return run->settings.config.export_functions ? OCLCC_BINARY_OBJECT : OCLCC_BINARY_EXECUTABLE;
}

static void finish_result(Run *run) {
    oclcc_result *result = run->result;
    const Settings *settings = &run->settings;
    if (run->status) {
        result->format = OCLCC_FORMAT_NONE;
        result->data = NULL;
        result->size = result->kernels.count = result->structs.count = 0;
        result->global_variable_size = 0;
        return;
    }
    if (options_print_text(settings) && !api_is_scan(run))
        result_set_data(result, OCLCC_FORMAT_TEXT, run->text.items, run->text.count);
    result->binary_type = binary_type(run);
    result_index_kernels(result);
    api_cache_key_finish(run);
}

static void run_later_stages(void *user) {
    Run *run = user;
    if (!run->status && run->action != ACTION_CHECK_OPTIONS) {
        api_cache_key_start(run);
        run_inputs(run);
        if (!run->status && api_needs_link(run))
            api_run_stage(run, &run->stage_context, api_link_inputs, OCLCC_LINK_FAILED);
        context_destroy(&run->stage_context);
        finish_result(run);
    }
    result_spell_backend(run->result);
    api_finish_log(run);
}

static void run_stages(void *user) {
    Run *run = user;
    api_run_stage(run, &run->shared, api_read_options, OCLCC_INVALID_OPTIONS);
    if (context_guard(&run->shared, run_later_stages, run))
        context_unwind(run->store, UNWIND_OUT_OF_MEMORY);
}

static bool has_valid_inputs(const oclcc_job *job, Action action) {
    for (size_t i = 0; i < job->inputs.count; i++)
        if (action == ACTION_LINK && job->inputs.items[i].kind == INPUT_SOURCE) return false;
    return job->inputs.count > 0 || action == ACTION_CHECK_OPTIONS;
}

static oclcc_status run_job(const oclcc_job *job, Action action, oclcc_result **result) {
    if (!result) return OCLCC_INVALID_ARGUMENT;
    *result = NULL;
    if (!job) return OCLCC_OUT_OF_MEMORY;
    if (job->compiler->status) return job->compiler->status;
    if (job->status) return job->status;
    if (!has_valid_inputs(job, action)) return OCLCC_INVALID_ARGUMENT;

    Run run = {.job = job, .action = action};
    run.result = result_create(job->compiler->store.heap.allocator, job->compiler->memory_limit);
    if (!run.result) return OCLCC_OUT_OF_MEMORY;
    run.store = &run.result->store;
    system_floating_enter(&run.caller_floating);
    run.result->budget.caller = &run.caller_floating;
    bool ran_out = context_guard(run.store, run_stages, &run) != 0;
    run.result->budget.caller = NULL;
    system_floating_leave(&run.caller_floating);
    system_file_close(&run.open_file);
    context_destroy(&run.stage_context);
    context_destroy(&run.shared);
    if (ran_out) {
        oclcc_result_destroy(run.result);
        return OCLCC_OUT_OF_MEMORY;
    }
    *result = run.result;
    return run.status;
}

oclcc_status oclcc_build(const oclcc_job *job, oclcc_result **result) {
    return run_job(job, ACTION_BUILD, result);
}

oclcc_status oclcc_compile(const oclcc_job *job, oclcc_result **result) {
    return run_job(job, ACTION_COMPILE, result);
}

oclcc_status oclcc_link(const oclcc_job *job, oclcc_result **result) {
    return run_job(job, ACTION_LINK, result);
}

oclcc_status oclcc_check_options(const oclcc_job *job, oclcc_result **result) {
    return run_job(job, ACTION_CHECK_OPTIONS, result);
}
