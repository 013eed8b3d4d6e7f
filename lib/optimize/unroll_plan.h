// Chooses the loops to unroll, and the number of copies for each.
#ifndef OCLCC_OPTIMIZE_UNROLL_PLAN_H
#define OCLCC_OPTIMIZE_UNROLL_PLAN_H

#include "optimize/optimizer.h"

typedef struct {
    uint64_t size;  // in instructions, with inner loops
    uint32_t trips; // the copies that it will have; 0 unless it is chosen
    bool must_wait; // for an inner loop that is chosen
} LoopPlan;

// A plan for each of the forest's loops, with none chosen.
LoopPlan *optimize_measure_loops(Optimizer *o, const IrLoopForest *forest);

// Both return whether they chose any.
bool optimize_plan_full_unrolling(Optimizer *o, const IrLoopForest *forest, LoopPlan *plans);
bool optimize_plan_partial_unrolling(Optimizer *o, const IrLoopForest *forest, LoopPlan *plans);

#endif
