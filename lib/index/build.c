// Reads a unit with its mentions.
#include "analysis/analysis.h"
#include "codegen/codegen.h"
#include "index/internal.h"
#include "parse/parse.h"

// Names after the last error that is allowed would be lost.
enum { ERROR_LIMIT = 1000 };

static Preprocessor *start(Index *index, Context *cx, FileProvider files, const char *name,
                           FileContents source) {
    index->cx = index->mentions.cx = index->answers.cx = cx;
    arena_grow(&index->answers, 0);
    index->no_answers = arena_mark(&index->answers);
    LIST_RESERVE(cx, &index->mentions.names, 1); // so that even no mentions have an address
    cx->config->file_prefix_maps.count = 0;
    diagnostics_limit_errors(cx, ERROR_LIMIT);
    warning_option(cx, "no-fatal-errors");
    index->unit = parse_create_unit(cx);
    Preprocessor *pp = preprocessor_create(cx, files, name, source);
    preprocessor_note_mentions(pp, &index->mentions);
    return pp;
}

bool index_parse(Index *index, Preprocessor *pp) {
    parse_into(index->unit, index->unit->builtins, pp);
    if (index->mentions.missing_header) return false;
    if (index->cx->error_count) index_drop_unsound(index);
    return true;
}

typedef struct {
    Index *index;
    Preprocessor *pp;
} Reading;

static void check(void *user) {
    const Reading *reading = user;
    if (index_parse(reading->index, reading->pp))
        analyze_module(codegen_module(reading->index->unit));
}

void index_build(Index *index, Context *cx, FileProvider files, const char *name,
                 FileContents source) {
    Reading reading = {index, start(index, cx, files, name, source)};
    jmp_buf outer;
    memcpy(outer, cx->unwind, sizeof outer);
    int reason = context_guard(cx, check, &reading);
    memcpy(cx->unwind, outer, sizeof outer);
    if (reason == UNWIND_OUT_OF_MEMORY) context_unwind(cx, UNWIND_OUT_OF_MEMORY);
    // Most of what follows a missing header comes from its absence.
    if (index->mentions.missing_header) index->mentions.missing_header->next = NULL;
}

static bool read_again(void *user, Context *cx, const char *path, FileContents *contents) {
    (void)cx;
    const SourceFile *file = index_file(user, path);
    if (file) *contents = file->stored;
    return file != NULL;
}

static void run_replay(void *user) {
    Replay *replay = user;
    Context *cx = replay->copy.cx;
    context_start(cx);
    config_start(cx);
    sources_start(cx);
    diagnostics_start(cx);
    *cx->config = *replay->original->cx->config;
    warnings_silence(cx);
    const SourceFile *source = source_files(replay->original->cx);
    replay->pp = start(&replay->copy, cx, (FileProvider){read_again, replay->original},
                       source->path, source->stored);
    replay->run(replay);
}

void index_replay(Index *index, void (*run)(Replay *replay), const Mention *subject, void *answer) {
    Context cx;
    context_init(&cx, index->cx->heap.allocator);
    Replay replay = {index, {.cx = &cx}, .run = run, .subject = subject, .answer = answer};
    int reason = context_guard(&cx, run_replay, &replay);
    context_destroy(&cx);
    if (reason == UNWIND_OUT_OF_MEMORY) context_unwind(index->cx, UNWIND_OUT_OF_MEMORY);
}
