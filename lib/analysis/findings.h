// Collects what the checks find. Many paths and kernels can lead to one fault, which is still
// reported only once, in its gravest form.
#ifndef OCLCC_ANALYSIS_FINDINGS_H
#define OCLCC_ANALYSIS_FINDINGS_H

#include "ir/ir.h"
#include "source/diagnostic.h"
#include "support/table.h"

typedef enum {
    FAULT_DIMENSIONS,
    FAULT_RANGE,
    FAULT_ID,
    FAULT_CONTROL,
    FAULT_RACE,
    FAULT_INDEX,
    FAULT_UNWRITTEN,
} Fault;

// These are ranks: the greater is the graver.
typedef enum {
    CERTAINTY_SOME_LAUNCHES, // it is reported as -Wlaunch-dependent
    CERTAINTY_LIKELY,
    CERTAINTY_IF_REACHED, // wrong whenever it runs, which depends on a run-time condition
    CERTAINTY_CERTAIN,
} Certainty;

// The calls that lead from a root to an instruction, the innermost first.
typedef struct CallPath {
    const IrValue *call;
    const IrFunction *caller;
    const struct CallPath *outer;
    unsigned depth; // 1 for a call in the root
} CallPath;

typedef struct Finding Finding;

// It starts with its context, and is otherwise zero.
typedef struct {
    Context *cx;
    LIST(Finding *) list;
    Table by_cause;
} Findings;

typedef struct {
    Fault fault;
    Warning warning;
    Certainty certainty;
    Loc place; // of the message, where the warning must be on
    Loc cause; // there is one finding for each fault and cause
} Charge;

// Returns NULL if the warning is off or the fault is already known. Otherwise the caller adds the
// message, and then any notes.
Finding *analysis_findings_add(Findings *findings, Charge charge);
// `text` must last as long as the context.
void analysis_finding_say(Finding *finding, Loc loc, const char *text);
// Adds a note for one call on the way from the root, unless there are many already. Callers go from
// the innermost outward.
void analysis_finding_add_call(Finding *finding, const IrValue *call, const IrFunction *caller);
// Adds a note for one more call that a known cause keeps work-items from.
void analysis_findings_add_victim(Findings *findings, Charge charge, const char *name);

// Reports them in the order of their discovery, and frees them.
void analysis_findings_report(Findings *findings);

// Such as "kernel 'blur'".
const char *analysis_describe_function(Context *cx, const IrFunction *function);

#endif
