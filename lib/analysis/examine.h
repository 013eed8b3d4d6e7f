// The checks of memory: races, indexes that leave their array, and reads of what nobody wrote.
// docs/races.md explains each.
#ifndef OCLCC_ANALYSIS_EXAMINE_H
#define OCLCC_ANALYSIS_EXAMINE_H

#include "analysis/findings.h"
#include "analysis/trial.h"

// Each kind of trial has fuel of its own, so that a costly one does not starve the others.
typedef struct {
    int64_t local, global, index;
    int64_t confirmation; // for trials that follow a suspected race
} Fuel;

// `text` is NULL, or gets a line for each trial and each of its mishaps.
void analysis_examine_kernels(const IrModule *module, Surveys *surveys, Findings *findings,
                              Buffer *text);

// Whether -flaunch leaves this root to be checked.
bool analysis_examine_is_wanted(const Context *cx, const IrFunction *root);

// Turns a mishap into a finding.
void analysis_mishap_report(Findings *findings, const IrFunction *kernel, const Setting *setting,
                            const Mishap *mishap, Certainty certainty);
void analysis_verdict_print(Context *cx, const Plan *plan, const Verdict *verdict, Buffer *text);

#endif
