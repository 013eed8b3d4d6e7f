#include "analysis/findings.h"

enum { MAX_REMARKS = 4, MAX_PATH_NOTES = 8 };

typedef struct {
    Loc loc;
    const char *text;
} Remark;

typedef struct {
    Loc loc;
    const IrFunction *caller;
} PathStep;

struct Finding {
    Warning warning;
    Certainty certainty;
    unsigned remark_count, step_count;
    Remark remarks[MAX_REMARKS]; // the message, then its notes
    PathStep path[MAX_PATH_NOTES];
};

const char *analysis_describe_function(Context *cx, const IrFunction *function) {
    const Function *source = function->source;
    if (!source || !source->decl->name)
        return function->is_kernel ? "an enqueued block" : "a block";
    return arena_format(&cx->arena, "%s '%s'", function->is_kernel ? "kernel" : "function",
                        source->decl->name->text);
}

// A long path keeps its innermost calls, and the root's.
static void record_path(Finding *finding, const SliceFrame *frame) {
    for (; frame->caller; frame = frame->caller) {
        const IrFunction *caller = frame->caller->summary->function;
        if (!caller->source) continue; // it only wraps an enqueued block
        finding->step_count = MIN(finding->step_count + 1, MAX_PATH_NOTES);
        finding->path[finding->step_count - 1] = (PathStep){frame->call->loc, caller};
    }
}

Finding *analysis_findings_add(Findings *findings, const Site *site, Fault fault, Warning warning,
                               Certainty certainty) {
    Context *cx = findings->cx;
    Loc loc = site->stop->call->loc;
    if (!warning_enabled(cx, warning, loc)) return NULL;
    void **slot = table_slot_for(cx, &findings->by_place, (uint64_t)fault << 32 | loc);
    Finding *finding = *slot;
    if (finding && finding->certainty >= certainty) return NULL;
    if (!finding) {
        *slot = finding = ARENA_NEW(&cx->arena, Finding);
        LIST_PUSH(cx, &findings->list, finding);
    }
    *finding = (Finding){.warning = warning, .certainty = certainty};
    record_path(finding, site->frame);
    return finding;
}

void analysis_finding_say(Finding *finding, Loc loc, const char *text) {
    assert(finding->remark_count < MAX_REMARKS);
    finding->remarks[finding->remark_count++] = (Remark){loc, text};
}

static void report(Context *cx, const Finding *finding) {
    const Remark *message = &finding->remarks[0];
    if (finding->certainty == CERTAINTY_IF_REACHED)
        warn_softly_at(cx, finding->warning, message->loc, "%s", message->text);
    else
        warn_at(cx, finding->warning, message->loc, "%s", message->text);
    for (unsigned i = 1; i < finding->remark_count; i++)
        note_at(cx, finding->remarks[i].loc, "%s", finding->remarks[i].text);
    for (unsigned i = 0; i < finding->step_count; i++)
        note_at(cx, finding->path[i].loc, "reached through this call in %s",
                analysis_describe_function(cx, finding->path[i].caller));
}

void analysis_findings_report(Findings *findings) {
    for (size_t i = 0; i < findings->list.count; i++) report(findings->cx, findings->list.items[i]);
    LIST_RELEASE(findings->cx, &findings->list);
    table_release(findings->cx, &findings->by_place);
}
