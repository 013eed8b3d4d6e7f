// The checks of memory: races, indexes that leave their array, and reads of what nobody wrote.
// docs/races.md explains each.
#ifndef OCLCC_ANALYSIS_EXAMINE_H
#define OCLCC_ANALYSIS_EXAMINE_H

#include "analysis/findings.h"
#include "analysis/promises.h"
#include "analysis/trial.h"

// Each kind of trial has fuel of its own, so that a costly one does not starve the others.
typedef struct {
    int64_t local, global, index;
    int64_t confirmation; // for trials that follow a suspected race
} Fuel;

typedef struct {
    Context *cx;
    Surveys *surveys;
    Findings *findings;
    Buffer *text;
    Fuel fuel;
    // Of the kernel in hand.
    Survey *survey;
    Promises promises;
    unsigned dimensions; // a bit for each that its work-groups are tried in
} Examiner;

// `text` is NULL, or gets a line for each trial and each of its mishaps.
void analysis_examine_kernels(const IrModule *module, Surveys *surveys, Findings *findings,
                              Buffer *text);

// Whether -flaunch leaves this root to be checked.
bool analysis_examine_is_wanted(const Context *cx, const IrFunction *root);

// ---- For examine.c, hearing.c and mishaps.c ----

// The sizes of sub-groups that are tried where none is required.
enum { NARROW_SUB_GROUP = 8, WIDE_SUB_GROUP = 64 };

enum { MAX_SHAPES = 12 };

// Gives the setting one of the sizes that are tried. Returns false if there is none of this index.
bool analysis_examine_set_shape(const Examiner *e, unsigned index, Setting *setting);
// One trial of the kernel in hand, which takes its fuel from `pool`.
Verdict analysis_examine_run(Examiner *e, unsigned purpose, const Setting *setting, int64_t *pool);

// A kernel that never asks for a local id may be meant for a single work-group.
static inline Certainty examine_certainty_in(const Examiner *e, const Setting *setting) {
    return setting->group && !e->survey->local_ids ? CERTAINTY_SOME_LAUNCHES : CERTAINTY_LIKELY;
}

// `origin` may be NULL, for any storage.
bool analysis_verdict_has_race(const Verdict *verdict, const IrValue *origin);
// Reports the races that other trials confirm.
void analysis_hear_races(Examiner *e, unsigned purpose, const Setting *setting);
// Clears `is_sure` of the overruns that some size of work-group is free of.
void analysis_hear_overruns(Examiner *e, unsigned purpose, Verdict *shown);

// Where each size of work-group has a fault, reports one of the size that has the fewest.
void analysis_hear_misfit(Examiner *e, unsigned purpose, Setting setting);
// Reports reads of what only the work-items past the data's end would have written.
void analysis_hear_gaps(Examiner *e, unsigned purpose, Setting setting);

// Turns a mishap into a finding.
void analysis_mishap_report(Findings *findings, const IrFunction *kernel, const Setting *setting,
                            const Mishap *mishap, Certainty certainty);
void analysis_verdict_print(Context *cx, const Plan *plan, const Verdict *verdict, Buffer *text);

#endif
