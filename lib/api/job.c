// Jobs only collect their inputs; api/run.c looks at them.
#include "api/handles.h"

enum { KNOWN_FLAGS = 2 * OCLCC_JOB_IGNORE_UNKNOWN_OPTIONS - 1 };

oclcc_job *oclcc_job_create(const oclcc_compiler *compiler) {
    oclcc_job *job = compiler ? handle_create(compiler->store.heap.allocator, sizeof *job) : NULL;
    if (job) job->compiler = compiler;
    return job;
}

void oclcc_job_destroy(oclcc_job *job) {
    if (job) handle_destroy(&job->store, job->store.heap.allocator, sizeof *job);
}

// The status that a change returns. It goes ahead only after success.
static oclcc_status check(oclcc_job *job, bool is_valid) {
    if (!job) return OCLCC_OUT_OF_MEMORY;
    return api_remember(&job->status, is_valid ? OCLCC_SUCCESS : OCLCC_INVALID_ARGUMENT);
}

static void push_input(oclcc_job *job, Input input) {
    input.name = context_keep_string(&job->store, input.name);
    LIST_PUSH(&job->store, input.kind == INPUT_HEADER ? &job->headers : &job->inputs, input);
}

static oclcc_status add_input(oclcc_job *job, const Input *input, bool is_valid) {
    if (check(job, is_valid)) return check(job, is_valid);
    if (setjmp(job->store.unwind)) return api_remember(&job->status, OCLCC_OUT_OF_MEMORY);
    push_input(job, *input);
    return OCLCC_SUCCESS;
}

static oclcc_status add_text(oclcc_job *job, InputKind kind, const char *name, const char *text,
                             size_t size) {
    if (text && size == OCLCC_NUL_TERMINATED) size = strlen(text);
    return add_input(job, &(Input){kind, name, text ? text : "", size, NULL},
                     name && (text || !size));
}

oclcc_status oclcc_job_add_source(oclcc_job *job, const char *name, const char *text, size_t size) {
    return add_text(job, INPUT_SOURCE, name, text, size);
}

oclcc_status oclcc_job_add_header(oclcc_job *job, const char *name, const char *text, size_t size) {
    return add_text(job, INPUT_HEADER, name, text, size);
}

oclcc_status oclcc_job_add_spirv(oclcc_job *job, const char *name, const void *data, size_t size) {
    return add_input(job, &(Input){INPUT_SPIRV, name, data, size, NULL},
                     name && data && size != OCLCC_NUL_TERMINATED);
}

oclcc_status oclcc_job_add_ptx(oclcc_job *job, const char *name, const char *text, size_t size) {
    return add_text(job, INPUT_PTX, name, text, size);
}

oclcc_status oclcc_job_add_object(oclcc_job *job, const oclcc_result *object) {
    oclcc_binary_type type = oclcc_result_binary_type(object);
    Input input = {INPUT_OBJECT, NULL, oclcc_result_data(object), oclcc_result_size(object),
                   object};
    return add_input(job, &input, type == OCLCC_BINARY_OBJECT || type == OCLCC_BINARY_LIBRARY);
}

oclcc_status oclcc_job_set_include_callback(oclcc_job *job, oclcc_include_callback callback,
                                            void *user) {
    if (check(job, true)) return check(job, true);
    job->include_callback = callback;
    job->include_user = user;
    return OCLCC_SUCCESS;
}

static oclcc_status add_option_text(oclcc_job *job, const char *text, OptionTextKind kind) {
    if (check(job, text != NULL)) return check(job, text != NULL);
    if (setjmp(job->store.unwind)) return api_remember(&job->status, OCLCC_OUT_OF_MEMORY);
    LIST_PUSH(&job->store, &job->options,
              (OptionText){context_keep_string(&job->store, text), kind});
    return OCLCC_SUCCESS;
}

oclcc_status oclcc_job_add_options(oclcc_job *job, const char *options) {
    return options ? add_option_text(job, options, OPTIONS_STRING) : check(job, true);
}

oclcc_status oclcc_job_add_application_options(oclcc_job *job, const char *options) {
    return add_option_text(job, options ? options : "", OPTIONS_OF_APPLICATION);
}

oclcc_status oclcc_job_add_option_array(oclcc_job *job, const char *const *words, size_t count) {
    oclcc_status status = check(job, words || !count);
    for (size_t i = 0; !status && i < count; i++)
        status = add_option_text(job, words[i], OPTIONS_ONE_WORD);
    return status;
}

oclcc_status oclcc_job_set_flags(oclcc_job *job, unsigned flags) {
    oclcc_status status = check(job, flags <= KNOWN_FLAGS);
    if (!status) job->flags = flags;
    return status;
}
