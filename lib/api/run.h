// One run of a job. It has stages: the options, each source, and the link. A stage works in a
// context of its own, and copies what is to last into the result.
#ifndef OCLCC_API_RUN_H
#define OCLCC_API_RUN_H

#include "api/options.h"
#include "api/sha256.h"
#include "ast/ast.h"
#include "lex/preprocessor.h"

typedef enum { ACTION_BUILD, ACTION_COMPILE, ACTION_LINK } Action;

typedef enum {
    PHASE_PREPROCESS,
    PHASE_PARSE,
    PHASE_CODEGEN,
    PHASE_ANALYSIS,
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

    Context stage_context;
    Context *cx;          // of the current stage
    const Input *input;   // the source that it compiles
    oclcc_status failure; // what an error in it means
    oclcc_status status;

    Modules spirv, bitcode; // to link
    Buffer text;            // for -E and --print-ir
    Buffer log;
    Table headers, files; // by path
    int open_file;        // to close if memory runs out; else -1
    Sha256 key;
    uint64_t phase_start, phase_nanoseconds[PHASE_COUNT];
} Run;

// api/pipeline.c: the stages after the options. The second is needed only if `needs_link` says so.
void compile_source(Run *run);
bool needs_link(const Run *run);
void link_inputs(Run *run);

// api/files.c
void index_headers(Run *run);
FileProvider file_provider(Run *run);
void record_files(Run *run); // those that the current stage read

// api/cache_key.c. These do nothing without OCLCC_JOB_CACHE_KEY.
void cache_key_start(Run *run);
void cache_key_add_file(Run *run, const char *path, const void *data, size_t size);
void cache_key_finish(Run *run);

// api/log.c
void record_diagnostics(Run *run); // those of the current stage
void finish_log(Run *run);
void start_timing(Run *run);
void end_phase(Run *run, Phase phase);

// api/reflect.c and api/reflect_spirv.c add kernels to the result. The second reports a malformed
// module in `cx`.
void reflect_unit(oclcc_result *result, const Unit *unit);
void reflect_spirv(oclcc_result *result, Context *cx, const Input *input);

#endif
