// Runs a loop's counters ahead of time.
#ifndef OCLCC_OPTIMIZE_TRIPS_H
#define OCLCC_OPTIMIZE_TRIPS_H

#include "optimize/optimizer.h"

// The block that does nothing else than jump to the header at its end, if the loop is entered only
// from there and has one edge back; else NULL. The header's phis then have their first value as
// operand 0 and their next as operand 1.
static inline IrBlock *optimize_preheader(const IrLoop *loop) {
    IrBlock *before = loop->header->predecessors[0];
    return loop->header->predecessor_count == 2 && before->last->op == IR_JUMP ? before : NULL;
}

// In all three, `known` has an entry for each value, NULL before and after.

// Where the header branches to in the first round, or NULL if that is not known.
const IrBlock *optimize_first_step(Optimizer *o, const IrLoop *loop, IrValue **known);
// The most times that the header runs; 0 if that is unknown or more than `limit`.
uint32_t optimize_count_trips(Optimizer *o, const IrLoopForest *forest, const IrLoop *loop,
                              IrValue **known, uint32_t limit);
// The same, by the header's own branch alone.
uint32_t optimize_count_header_trips(Optimizer *o, const IrLoopForest *forest, const IrLoop *loop,
                                     IrValue **known, uint32_t limit);

#endif
