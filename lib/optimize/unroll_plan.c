#include "optimize/unroll_plan.h"

#include "optimize/freeing.h"
#include "optimize/memory.h"
#include "optimize/trips.h"

enum { MAX_ROUNDS_AT_A_TIME = 4, MAX_COUNTED_TRIPS = 1 << 12 };

// PoCL runs a short loop twice as fast unrolled if the kernel has barriers. Elsewhere SPIR-V's
// drivers choose better: Intel's ran a stencil 8 times slower when its inner loop came unrolled.
static bool wants_short_loops_unrolled(const Optimizer *o) {
    if (o->cx->config->targets_ptx) return true;
    for (uint32_t i = 0; i < o->function->block_count; i++) {
        FOR_EACH_INSTRUCTION (at, o->function->blocks[i])
            if (optimize_is_convergent(o, at)) return true;
    }
    return false;
}

static uint32_t size_limit(const Optimizer *o, const IrLoop *loop, uint32_t unasked,
                           uint64_t size) {
    int32_t hint = loop->header->unroll;
    if (hint == UNROLL_NEVER) return 0;
    if (hint == UNROLL_ENABLE) return o->limits.hinted_loop;
    uint64_t asked = MIN((uint64_t)hint * size, o->limits.hinted_loop);
    return MAX((uint32_t)asked, unasked);
}

// Copies of a switch would share its targets, and see join_shared_edges in ir/builder.c.
static bool is_left_by_switch(const IrLoopForest *forest, const IrLoop *loop) {
    for (uint32_t i = loop->range.first; i < loop->range.end; i++) {
        const IrBlock *block = forest->blocks[i];
        if (block->last->op == IR_SWITCH && ir_leaves_loop(forest, loop, block)) return true;
    }
    return false;
}

LoopPlan *optimize_measure_loops(Optimizer *o, const IrLoopForest *forest) {
    const IrFunction *function = o->function;
    LoopPlan *plans = ARENA_ARRAY(o->scratch, LoopPlan, forest->count);
    for (uint32_t i = 0; i < function->block_count; i++) {
        if (!forest->innermost[i]) continue;
        LoopPlan *plan = &plans[forest->innermost[i] - forest->loops];
        FOR_EACH_INSTRUCTION (at, function->blocks[i]) plan->size += optimize_cost(at);
    }
    return plans;
}

bool optimize_plan_full_unrolling(Optimizer *o, const IrLoopForest *forest, LoopPlan *plans) {
    const bool *is_freeing = optimize_find_freeing_loops(o, forest);
    IrValue **known = ARENA_ARRAY(o->scratch, IrValue *, o->function->value_count);
    uint32_t short_loop = wants_short_loops_unrolled(o) ? o->limits.loop : 0;
    bool has_chosen = false;
    for (uint32_t i = 0; i < forest->count; i++) {
        const IrLoop *loop = &forest->loops[i];
        LoopPlan *plan = &plans[i];
        uint32_t unasked = is_freeing[i] ? o->limits.freeing_loop : short_loop;
        // The last run of the header only leaves, and a loop with one round is no loop.
        uint32_t rounds = (uint32_t)(size_limit(o, loop, unasked, plan->size) / plan->size);
        if (!plan->must_wait && optimize_spend(o, loop->block_count / 8))
            plan->trips = optimize_count_trips(o, forest, loop, known, MAX(rounds, 1) + 1);
        if (plan->trips &&
            (is_left_by_switch(forest, loop) || !optimize_spend(o, plan->trips * plan->size)))
            plan->trips = 0;
        has_chosen |= plan->trips != 0;
        if (!loop->parent) continue;
        plans[loop->parent - forest->loops].size += plan->size;
        plans[loop->parent - forest->loops].must_wait |= plan->must_wait || plan->trips;
    }
    return has_chosen;
}

// ptxas unrolls in part by itself, but only a loop whose body has no branch.
bool optimize_plan_partial_unrolling(Optimizer *o, const IrLoopForest *forest, LoopPlan *plans) {
    IrValue **known = ARENA_ARRAY(o->scratch, IrValue *, o->function->value_count);
    bool has_chosen = false;
    for (uint32_t i = 0; i < forest->count; i++) {
        const IrLoop *loop = &forest->loops[i];
        LoopPlan *plan = &plans[i];
        if (loop->has_inner_loop || loop->block_count <= 2 ||
            loop->header->unroll == UNROLL_NEVER || 2 * plan->size > o->limits.loop ||
            is_left_by_switch(forest, loop))
            continue;
        uint32_t trips = optimize_count_header_trips(o, forest, loop, known, MAX_COUNTED_TRIPS);
        uint32_t copies = trips > 1 ? MAX_ROUNDS_AT_A_TIME : 1;
        while (copies > 1 && ((trips - 1) % copies || copies * plan->size > o->limits.loop))
            copies--;
        if (copies == 1 || !optimize_spend(o, copies * plan->size)) continue;
        plan->trips = copies;
        has_chosen = true;
    }
    return has_chosen;
}
