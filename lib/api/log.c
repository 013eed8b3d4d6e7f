// A run's messages, as records and as text, and -ftime-report.
#include "api/run.h"
#include "system/clock.h"

static bool is_sarif(const Run *run) { return run->settings.render.format == DIAGNOSTICS_SARIF; }

void api_record_diagnostics(Run *run) {
    const Diagnostic *diagnostic = diagnostics_first(run->cx);
    if (!diagnostic) return;
    for (; diagnostic; diagnostic = diagnostic->next) {
        result_add_diagnostic(run->result, diagnostic);
        for (const Diagnostic *note = diagnostic->notes; note; note = note->next)
            result_add_diagnostic(run->result, note);
    }
    RenderOptions options = run->settings.render;
    if (is_sarif(run)) options.format = DIAGNOSTICS_SARIF_RESULTS;
    Buffer text = {0};
    diagnostics_render(run->cx, options, &text);
    if (is_sarif(run) && run->log.count) LIST_PUSH(&run->shared, &run->log, ',');
    buffer_append(&run->shared, &run->log, text.items, text.count);
}

void api_start_timing(Run *run) {
    if (run->settings.time_report) run->phase_start = system_nanoseconds();
}

void api_end_phase(Run *run, Phase phase) {
    if (!run->settings.time_report) return;
    uint64_t now = system_nanoseconds();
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
        [PHASE_PREPROCESS] = "preprocess",   [PHASE_PARSE] = "preprocess, parse and check",
        [PHASE_CODEGEN] = "generate IR",     [PHASE_ANALYSIS] = "analyse",
        [PHASE_PASSES] = "transform",        [PHASE_EMIT] = "write the module",
        [PHASE_LINK] = "link and run tools",
    };
    uint64_t total = 0;
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) total += run->phase_nanoseconds[phase];
    for (Phase phase = 0; phase < PHASE_COUNT; phase++)
        if (run->phase_nanoseconds[phase])
            report_time(run, names[phase], run->phase_nanoseconds[phase], total);
    report_time(run, "total", total, total);
}

void api_finish_log(Run *run) {
    Context *cx = &run->shared;
    if (is_sarif(run))
        diagnostics_wrap_sarif(cx, oclcc_version_string(), buffer_finish(cx, &run->log), &run->log);
    else if (run->settings.time_report)
        report_times(run);
    if (run->log.count)
        run->result->log = arena_string(&run->store->arena, run->log.items, run->log.count);
}
