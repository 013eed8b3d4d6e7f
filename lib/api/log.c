// A run's messages, as records and as text, and -ftime-report.
#include "api/run.h"

#include <time.h>

static const oclcc_range *const *keep_spans(Context *store, const Span *first, size_t *count) {
    for (const Span *span = first; span; span = span->next) ++*count;
    const oclcc_range **ranges = ARENA_ARRAY(&store->arena, const oclcc_range *, *count);
    for (size_t i = 0; first; first = first->next) {
        oclcc_range range = {
            .file = keep_string(store, first->begin.file),
            .line = first->begin.line,
            .column = first->begin.column,
            .end_line = first->end.line,
            .end_column = first->end.column,
            .replacement = keep_string(store, first->text),
        };
        ranges[i++] = arena_copy(&store->arena, &range, sizeof range);
    }
    return ranges;
}

static void keep_diagnostic(oclcc_result *result, const Diagnostic *diagnostic) {
    Context *store = &result->store;
    oclcc_diagnostic *kept = ARENA_NEW(&store->arena, oclcc_diagnostic);
    kept->severity = diagnostic->severity == SEVERITY_NOTE      ? OCLCC_SEVERITY_NOTE
                     : diagnostic->severity == SEVERITY_WARNING ? OCLCC_SEVERITY_WARNING
                                                                : OCLCC_SEVERITY_ERROR;
    kept->message = keep_string(store, diagnostic->message);
    kept->warning = keep_string(store, diagnostic->name);
    kept->file = keep_string(store, diagnostic->place.file);
    kept->line = diagnostic->place.line;
    kept->column = diagnostic->place.column;
    kept->ranges = keep_spans(store, diagnostic->ranges, &kept->range_count);
    kept->fixits = keep_spans(store, diagnostic->fixits, &kept->fixit_count);
    LIST_PUSH(store, &result->diagnostics, kept);
}

static bool is_sarif(const Run *run) { return run->settings.render.format == DIAGNOSTICS_SARIF; }

void record_diagnostics(Run *run) {
    const Diagnostic *diagnostic = diagnostics_first(run->cx);
    if (!diagnostic) return;
    for (; diagnostic; diagnostic = diagnostic->next) {
        keep_diagnostic(run->result, diagnostic);
        for (const Diagnostic *note = diagnostic->notes; note; note = note->next)
            keep_diagnostic(run->result, note);
    }
    RenderOptions options = run->settings.render;
    if (is_sarif(run)) options.format = DIAGNOSTICS_SARIF_RESULTS;
    Buffer text = {0};
    diagnostics_render(run->cx, options, &text);
    if (is_sarif(run) && run->log.count) LIST_PUSH(&run->shared, &run->log, ',');
    buffer_append(&run->shared, &run->log, text.items, text.count);
}

static uint64_t clock_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

void start_timing(Run *run) {
    if (run->settings.time_report) run->phase_start = clock_nanoseconds();
}

void end_phase(Run *run, Phase phase) {
    if (!run->settings.time_report) return;
    uint64_t now = clock_nanoseconds();
    run->phase_nanoseconds[phase] += now - run->phase_start;
    run->phase_start = now;
}

static void report_time(Run *run, const char *name, uint64_t nanoseconds, uint64_t total) {
    unsigned long long microseconds = nanoseconds / 1000;
    buffer_format(&run->shared, &run->log, "%8llu.%03llu ms %3u%%  %s\n", microseconds / 1000,
                  microseconds % 1000, (unsigned)(nanoseconds * 100 / MAX(total, 1)), name);
}

static void report_times(Run *run) {
    static const char names[PHASE_COUNT][28] = {
        [PHASE_PREPROCESS] = "preprocess", [PHASE_PARSE] = "preprocess, parse and check",
        [PHASE_CODEGEN] = "generate IR",   [PHASE_ANALYSIS] = "analyse",
        [PHASE_EMIT] = "write the module", [PHASE_LINK] = "link and run tools",
    };
    uint64_t total = 0;
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) total += run->phase_nanoseconds[phase];
    for (Phase phase = 0; phase < PHASE_COUNT; phase++)
        if (run->phase_nanoseconds[phase])
            report_time(run, names[phase], run->phase_nanoseconds[phase], total);
    report_time(run, "total", total, total);
}

void finish_log(Run *run) {
    Context *cx = &run->shared;
    if (is_sarif(run))
        diagnostics_wrap_sarif(cx, oclcc_version_string(), buffer_finish(cx, &run->log), &run->log);
    else if (run->settings.time_report)
        report_times(run);
    if (run->log.count)
        run->result->log = arena_string(&run->store->arena, run->log.items, run->log.count);
}
