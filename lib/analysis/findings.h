// Collects what the checks find. Many paths and kernels can lead to one call, which is still
// reported only once for each fault, in its gravest form.
#ifndef OCLCC_ANALYSIS_FINDINGS_H
#define OCLCC_ANALYSIS_FINDINGS_H

#include "analysis/slice.h"
#include "source/diagnostic.h"

typedef enum { FAULT_DIMENSIONS, FAULT_RANGE, FAULT_ID, FAULT_CONTROL } Fault;

// These are ranks: the greater is the graver.
typedef enum {
    CERTAINTY_LIKELY,
    CERTAINTY_IF_REACHED, // wrong whenever it runs, which depends on a run-time condition
    CERTAINTY_CERTAIN,
} Certainty;

typedef struct Finding Finding;

// It starts with its context, and is otherwise zero.
typedef struct {
    Context *cx;
    LIST(Finding *) list;
    Table by_place;
} Findings;

// Returns NULL if the fault is already known. Otherwise the caller adds the message, and then any
// notes; the path from the kernel comes last by itself.
Finding *analysis_findings_add(Findings *findings, const Site *site, Fault fault, Warning warning,
                               Certainty certainty);
// `text` must last as long as the context.
void analysis_finding_say(Finding *finding, Loc loc, const char *text);

// Reports them in the order of their discovery, and frees them.
void analysis_findings_report(Findings *findings);

// Such as "kernel 'blur'".
const char *analysis_describe_function(Context *cx, const IrFunction *function);

#endif
