// What is known of each function regardless of its callers. Most of it is found on first use.
#ifndef OCLCC_ANALYSIS_SUMMARY_H
#define OCLCC_ANALYSIS_SUMMARY_H

#include "analysis/flow.h"
#include "analysis/pointers.h"

// What makes a call of interest: what it is, or what its callee leads to.
enum {
    INTEREST_COLLECTIVE = 1,
    INTEREST_BROADCAST = 2, // a work_group_broadcast, whose ids must match the dimensions in use
    INTEREST_DIMENSION = 4, // asks for an id in a dimension that need not be the first
};

typedef struct Stop {
    const IrValue *call;
    const IrBlock *block;
    unsigned interest; // of a built-in; a function's is in its summary
    struct Stop *next;
} Stop;

typedef struct {
    uint32_t block;
    uint32_t order; // rises through the function's blocks
} Position;

typedef struct Summary {
    const IrFunction *function;
    unsigned interest;
    Stop *stops; // its calls of functions, and of built-ins that are of interest
    struct Caller *callers;
    bool is_scanned;
    bool is_covered;                  // a root leads to it, so it need not be one
    const struct Summary *first_root; // of the slices in which it has had a frame
    unsigned last_slice;              // the serial number of the last of them
    const Flow *flow;
    const Position *positions;
    const Pointers *pointers;
} Summary;

// Returns one for each function, by id; or NULL if there is nothing to check.
Summary *analysis_summaries_create(const IrModule *module);

const Flow *analysis_summary_flow(Context *cx, Summary *summary);
Position analysis_summary_position(Context *cx, Summary *summary, const IrValue *instruction);
const Pointers *analysis_summary_pointers(Context *cx, Summary *summary);

#endif
