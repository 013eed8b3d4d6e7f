#include "analysis/findings.h"

enum { MAX_REMARKS = 6, MAX_PATH_NOTES = 8, MAX_VICTIMS = 12 };

typedef struct {
    Loc loc;
    const char *text;
} Remark;

typedef struct {
    Loc loc;
    const IrFunction *caller;
} PathStep;

struct Finding {
    Charge charge;
    unsigned remark_count, step_count, victim_count;
    bool has_more_victims;
    Remark remarks[MAX_REMARKS]; // the message, then its notes
    PathStep path[MAX_PATH_NOTES];
    Remark victims[MAX_VICTIMS]; // each with the name of what it calls
};

const char *analysis_describe_function(Context *cx, const IrFunction *function) {
    const Function *source = function->source;
    if (!source || !source->decl->name)
        return function->is_kernel ? "an enqueued block" : "a block";
    return arena_format(&cx->arena, "%s '%s'", function->is_kernel ? "kernel" : "function",
                        source->decl->name->text);
}

// Returns NULL if the warning is off.
static Finding **slot_for(Findings *findings, const Charge *charge) {
    Context *cx = findings->cx;
    if (!warning_enabled(cx, charge->warning, charge->place)) return NULL;
    if (charge->certainty == CERTAINTY_SOME_LAUNCHES &&
        !warning_enabled(cx, WARNING_LAUNCH_DEPENDENT, charge->place))
        return NULL;
    return (Finding **)table_slot_for(cx, &findings->by_cause,
                                      (uint64_t)charge->fault << 32 | charge->cause);
}

Finding *analysis_findings_add(Findings *findings, Charge charge) {
    Finding **slot = slot_for(findings, &charge);
    if (!slot || (*slot && (*slot)->charge.certainty >= charge.certainty)) return NULL;
    Finding *finding = *slot;
    if (!finding) {
        *slot = finding = ARENA_NEW(&findings->cx->arena, Finding);
        LIST_PUSH(findings->cx, &findings->list, finding);
    }
    *finding = (Finding){.charge = charge};
    return finding;
}

void analysis_finding_say(Finding *finding, Loc loc, const char *text) {
    assert(finding->remark_count < MAX_REMARKS);
    finding->remarks[finding->remark_count++] = (Remark){loc, text};
}

// A long path keeps its innermost calls, and the root's.
void analysis_finding_add_call(Finding *finding, const IrValue *call, const IrFunction *caller) {
    if (!caller->source) return; // it only wraps an enqueued block
    finding->step_count = MIN(finding->step_count + 1, MAX_PATH_NOTES);
    finding->path[finding->step_count - 1] = (PathStep){call->loc, caller};
}

void analysis_findings_add_victim(Findings *findings, Charge charge, const char *name) {
    Finding **slot = slot_for(findings, &charge);
    Finding *finding = slot ? *slot : NULL;
    if (!finding || finding->charge.certainty != charge.certainty ||
        finding->charge.place == charge.place)
        return;
    for (unsigned i = 0; i < finding->victim_count; i++)
        if (finding->victims[i].loc == charge.place) return;
    if (finding->victim_count == MAX_VICTIMS)
        finding->has_more_victims = true;
    else
        finding->victims[finding->victim_count++] = (Remark){charge.place, name};
}

static void report(Context *cx, const Finding *finding) {
    const Remark *message = &finding->remarks[0];
    const Charge *charge = &finding->charge;
    if (charge->certainty == CERTAINTY_SOME_LAUNCHES)
        warn_at(cx, WARNING_LAUNCH_DEPENDENT, message->loc, "%s", message->text);
    else if (charge->certainty == CERTAINTY_IF_REACHED || cx->config->launch_kernel)
        warn_softly_at(cx, charge->warning, message->loc, "%s", message->text);
    else
        warn_at(cx, charge->warning, message->loc, "%s", message->text);
    for (unsigned i = 1; i < finding->remark_count; i++)
        note_at(cx, finding->remarks[i].loc, "%s", finding->remarks[i].text);
    for (unsigned i = 0; i < finding->step_count; i++)
        note_at(cx, finding->path[i].loc, "reached through this call in %s",
                analysis_describe_function(cx, finding->path[i].caller));
    for (unsigned i = 0; i < finding->victim_count; i++) {
        bool is_cut = finding->has_more_victims && i == MAX_VICTIMS - 1;
        note_at(cx, finding->victims[i].loc, "the same condition guards this call to '%s'%s",
                finding->victims[i].text, is_cut ? ", and later ones" : "");
    }
}

void analysis_findings_report(Findings *findings) {
    for (size_t i = 0; i < findings->list.count; i++) report(findings->cx, findings->list.items[i]);
    LIST_RELEASE(findings->cx, &findings->list);
    table_release(findings->cx, &findings->by_cause);
}
