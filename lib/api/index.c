// The entry points of oclcc/index.h. An index is a run whose contexts stay alive.
#include "index/index.h"

#include "api/run.h"

struct oclcc_index {
    Run run; // first, so that a stage finds its index
    Index index;
    bool has_answers; // not before the source is read, nor once memory has run out
};

static void index_source(Run *run) {
    oclcc_index *handle = (oclcc_index *)run;
    FileContents source = {.text = run->input->data, .size = run->input->size};
    index_build(&handle->index, run->cx, api_file_provider(run), run->input->name, source);
    handle->has_answers = true;
}

static void read_source(void *user) {
    Run *run = user;
    if (!run->status) {
        api_index_headers(run);
        run->input = &run->job->inputs.items[0];
        api_run_stage(run, &run->stage_context, index_source, OCLCC_COMPILE_FAILED);
    }
    api_finish_log(run);
}

static void run_stages(void *user) {
    Run *run = user;
    // The configuration points into the options' text, and outlives the job.
    oclcc_job *job = arena_copy(&run->store->arena, run->job, sizeof *job);
    job->options = (OptionTexts){0};
    for (size_t i = 0; i < run->job->options.count; i++) {
        OptionText option = run->job->options.items[i];
        option.text = context_keep_string(run->store, option.text);
        LIST_PUSH(run->store, &job->options, option);
    }
    job->flags = 0;
    run->job = job;
    api_run_stage(run, &run->shared, api_read_options, OCLCC_INVALID_OPTIONS);
    if (context_guard(&run->shared, read_source, run))
        context_unwind(run->store, UNWIND_OUT_OF_MEMORY);
}

static void enter(Run *run) {
    system_floating_enter(&run->caller_floating);
    run->result->budget.caller = &run->caller_floating;
}

static const void *leave(Run *run, const void *answer) {
    run->result->budget.caller = NULL;
    system_floating_leave(&run->caller_floating);
    return answer;
}

oclcc_status oclcc_index_create(const oclcc_job *job, oclcc_index **index) {
    if (!index) return OCLCC_INVALID_ARGUMENT;
    *index = NULL;
    if (!job) return OCLCC_OUT_OF_MEMORY;
    if (job->compiler->status) return job->compiler->status;
    if (job->status) return job->status;
    if (job->inputs.count != 1 || job->inputs.items[0].kind != INPUT_SOURCE)
        return OCLCC_INVALID_ARGUMENT;

    oclcc_result *result =
        result_create(job->compiler->store.heap.allocator, job->compiler->memory_limit);
    oclcc_index *handle =
        result ? handle_allocate(&result->budget.allocator, sizeof *handle) : NULL;
    if (!handle) {
        oclcc_result_destroy(result);
        return OCLCC_OUT_OF_MEMORY;
    }
    *handle = (oclcc_index){
        .run = {.job = job, .action = ACTION_BUILD, .result = result, .store = &result->store}};
    Run *run = &handle->run;
    enter(run);
    bool ran_out = context_guard(run->store, run_stages, run) != 0;
    leave(run, NULL);
    system_file_close(&run->open_file);
    if (ran_out) {
        oclcc_index_destroy(handle);
        return OCLCC_OUT_OF_MEMORY;
    }
    *index = handle;
    return run->status;
}

void oclcc_index_destroy(oclcc_index *index) {
    if (!index) return;
    oclcc_result *result = index->run.result;
    context_destroy(&index->run.stage_context);
    context_destroy(&index->run.shared);
    handle_release(&result->budget.allocator, index, sizeof *index);
    oclcc_result_destroy(result);
}

const oclcc_result *oclcc_index_result(const oclcc_index *index) {
    return index ? index->run.result : NULL;
}

// The body of each function below. It has to be a macro, for setjmp's sake.
#define ANSWER(is_valid, function, ...)                                                            \
    if (!index || !index->has_answers || !(is_valid)) return NULL;                                 \
    enter(&index->run);                                                                            \
    if (setjmp(index->index.cx->unwind)) {                                                         \
        index->has_answers = false;                                                                \
        return leave(&index->run, NULL);                                                           \
    }                                                                                              \
    return leave(&index->run, function(&index->index, __VA_ARGS__))

const char *oclcc_index_line(oclcc_index *index, const char *file, unsigned line) {
    ANSWER(file, index_line, file, line);
}

const oclcc_range *oclcc_index_included_at(oclcc_index *index, const char *file) {
    ANSWER(file, index_included_at, file);
}

const oclcc_range *const *oclcc_index_inactive_ranges(oclcc_index *index, const char *file) {
    ANSWER(file, index_inactive_ranges, file);
}

const oclcc_description *oclcc_index_describe(oclcc_index *index, const oclcc_symbol *symbol) {
    ANSWER(symbol, index_describe, symbol);
}

const oclcc_symbol *const *oclcc_index_complete(oclcc_index *index, const char *file, unsigned line,
                                                unsigned column) {
    ANSWER(file, index_complete, file, line, column);
}

const oclcc_mention *oclcc_index_mention_at(oclcc_index *index, const char *file, unsigned line,
                                            unsigned column) {
    ANSWER(file, index_mention_at, file, line, column);
}

const oclcc_mention *const *oclcc_index_mentions(oclcc_index *index, const oclcc_symbol *symbol,
                                                 const char *file) {
    ANSWER(true, index_mentions, symbol, file);
}

const oclcc_signature *oclcc_index_overload(oclcc_index *index, const oclcc_mention *mention) {
    ANSWER(mention, index_overload, mention);
}

const char *oclcc_index_expansion(oclcc_index *index, const oclcc_mention *mention) {
    ANSWER(mention, index_expansion, mention);
}

const oclcc_uniformity *oclcc_index_uniformity(oclcc_index *index, const oclcc_mention *mention) {
    ANSWER(mention, index_uniformity, mention);
}
