// Which branches decide whether a block runs: control dependence, from post-dominators (Ferrante,
// Ottenstein and Warren, 1987). It asks nothing of a function's shape, so `goto` is no special
// case.
#ifndef OCLCC_ANALYSIS_FLOW_H
#define OCLCC_ANALYSIS_FLOW_H

#include "ir/ir.h"

typedef struct Controller {
    const IrBlock *branch; // NULL for the call of the function itself
    const IrBlock *target; // the successor that leads to the controlled block; NULL if several do
    struct Controller *next;
} Controller;

// The arrays are indexed by block id.
typedef struct {
    bool *can_run;            // false also where every path ends in IR_UNREACHABLE
    uint32_t *post_dominator; // the immediate one; the function's block_count stands for its exit
    Controller **controllers;
    bool has_controllers; // if false there were too many, and each block has only the call
} Flow;

// `only_targets` is NULL or, for each block, NULL or the one successor that it can go to. The
// result is on `arena`, which may be the scratch arena.
const Flow *analysis_flow_create(Arena *arena, const IrFunction *function,
                                 const IrBlock *const *only_targets);

#endif
