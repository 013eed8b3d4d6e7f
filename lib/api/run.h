// One run of a job. It has stages: the options, each source, and the link. A stage works in a
// context of its own, and copies what is to last into the result.
#ifndef OCLCC_API_RUN_H
#define OCLCC_API_RUN_H

#include "api/handles.h"
#include "lex/preprocessor.h"
#include "support/sha256.h"
#include "system/file.h"

typedef enum { ACTION_BUILD, ACTION_COMPILE, ACTION_LINK, ACTION_CHECK_OPTIONS } Action;

typedef enum {
    PHASE_PREPROCESS,
    PHASE_PARSE,
    PHASE_CODEGEN,
    PHASE_ANALYSIS,
    PHASE_PASSES,
    PHASE_EMIT,
    PHASE_LINK,
    PHASE_COUNT,
} Phase;

typedef LIST(ModuleBytes) Modules;

typedef struct {
    const oclcc_job *job;
    Action action;
    oclcc_result *result;
    Context *store; // the result's
    Context shared; // holds the settings, and the lists and tables below
    Settings settings;
    SystemFloating caller_floating;
    unsigned relaxed_by_all; // of a Backend's switches, by the inputs so far

    Context stage_context;
    Context *cx;          // of the current stage
    const Input *input;   // the source that it compiles
    oclcc_status failure; // what an error in it means
    oclcc_status status;
    bool omits_declarations; // of the compiler's header of built-ins
    bool needs_declarations; // true until the source has proved that it does not

    Modules modules, bitcode; // to link
    Buffer text;              // for -E and --print-ir
    Buffer log;
    Table headers, files; // by path
    SystemFile open_file; // to close if memory runs out
    Sha256 key;
    uint64_t phase_start, phase_nanoseconds[PHASE_COUNT];
} Run;

// api/run.c: readies a context for diagnostics, with the default configuration.
void api_start_context(Context *cx);
// Runs a stage in `cx`, which is left as the stage ends. An error in it means `failure`.
typedef void Stage(Run *run);
void api_run_stage(Run *run, Context *cx, Stage *stage, oclcc_status failure);

typedef struct {
    oclcc_format format;
    unsigned address_bits, compute_capability;
} ModuleKind;

// api/fit.c. The first reports an error if the module needs what the target lacks.
void api_check_fit(Context *cx, const Settings *settings, ModuleBytes module, ModuleKind kind);
ModuleKind api_kind_of_result(const oclcc_result *result);

// api/settings.c: the first stage.
void api_read_options(Run *run);

// api/pipeline.c: the stage for a source.
void api_compile_source(Run *run);

// api/linking.c: the last stage, which is needed only if `api_needs_link` says so.
bool api_needs_link(const Run *run);
void api_link_inputs(Run *run);
// The options for a tool that needs these of the compiler's flags.
const ToolOptions *api_use_tools(Run *run, unsigned needed);

static inline bool api_is_scan(const Run *run) { return run->job->flags & OCLCC_JOB_SCAN_ONLY; }

// api/files.c
void api_index_headers(Run *run);
FileProvider api_file_provider(Run *run);
void api_record_files(Run *run); // those that the current stage read

// api/builtin_header.c
bool api_is_builtin_header(const Run *run, const char *path);
FileContents api_read_builtin_header(Run *run);

// api/cache_key.c. These do nothing without OCLCC_JOB_CACHE_KEY.
void api_cache_key_start(Run *run);
void api_cache_key_add_file(Run *run, const char *path, const void *data, size_t size);
void api_cache_key_finish(Run *run);

// api/log.c
void api_record_diagnostics(Run *run); // those of the current stage
void api_finish_log(Run *run);
void api_start_timing(Run *run);
void api_end_phase(Run *run, Phase phase);

#endif
