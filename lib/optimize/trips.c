#include "optimize/trips.h"

#include "optimize/fold.h"

enum { MAX_TRACKED = 32, MAX_EXITS = 4 };

// The instructions that one exit's condition depends on, each after its operands; a phi of the
// header counts as having none.
typedef struct {
    const IrLoop *loop;
    IrValue *values[MAX_TRACKED];
    uint32_t count;
} Counters;

static bool is_header_phi(const IrLoop *loop, const IrValue *value) {
    const IrValue *first = loop->header->first;
    return value->op == IR_PHI && first->op == IR_PHI && first->id <= value->id &&
           value->id < loop->header->last->id;
}

static bool track(Counters *c, IrValue *value, unsigned depth) {
    if (ir_is_constant(value)) return true;
    for (uint32_t i = 0; i < c->count; i++)
        if (c->values[i] == value) return true;
    if (value->op == IR_PHI) {
        if (!is_header_phi(c->loop, value) || !optimize_is_number(value->operands[0])) return false;
    } else {
        if (depth == MAX_TRACKED || !ir_op_has(value->op, IR_COMPUTES | IR_CALLS)) return false;
        for (uint32_t i = 0; i < value->count; i++)
            if (!track(c, value->operands[i], depth + 1)) return false;
    }
    if (c->count == MAX_TRACKED) return false;
    c->values[c->count++] = value;
    return true;
}

static IrValue *value_now(IrValue *const *known, IrValue *value) {
    return ir_is_constant(value) ? value : known[value->id];
}

// Gives each counter its value in the first round, or in the next one.
static void run_round(Optimizer *o, const Counters *c, IrValue **known, bool is_first) {
    IrValue *incoming[MAX_TRACKED];
    for (uint32_t i = 0; i < c->count; i++)
        incoming[i] =
            c->values[i]->op == IR_PHI ? value_now(known, c->values[i]->operands[!is_first]) : NULL;
    for (uint32_t i = 0; i < c->count; i++) {
        const IrValue *value = c->values[i];
        known[value->id] =
            value->op == IR_PHI ? incoming[i] : optimize_evaluate(o->module, value, known);
    }
}

static void forget(const Counters *c, IrValue **known) {
    for (uint32_t i = 0; i < c->count; i++) known[c->values[i]->id] = NULL;
}

static const IrBlock *taken_successor(const IrBlock *block, IrValue *const *known) {
    const IrValue *condition = value_now(known, block->last->operands[0]);
    return condition && condition->op == IR_CONSTANT ? ir_taken_successor(block, condition->bits)
                                                     : NULL;
}

const IrBlock *optimize_first_step(Optimizer *o, const IrLoop *loop, IrValue **known) {
    const IrBlock *header = loop->header;
    Counters c = {.loop = loop};
    if (!optimize_preheader(loop) || header->last->op != IR_BRANCH ||
        !track(&c, header->last->operands[0], 0))
        return NULL;
    run_round(o, &c, known, true);
    const IrBlock *next = taken_successor(header, known);
    forget(&c, known);
    return next;
}

static uint32_t trips_until(Optimizer *o, const IrLoopForest *forest, const IrLoop *loop,
                            const IrBlock *exit, IrValue **known, uint32_t limit) {
    Counters c = {.loop = loop};
    if (!track(&c, exit->last->operands[0], 0)) return 0;
    for (uint32_t i = 0; i < c.count; i++)
        if (c.values[i]->op == IR_PHI && !track(&c, c.values[i]->operands[1], 0)) return 0;
    uint32_t trips = 0;
    const IrBlock *next;
    do {
        run_round(o, &c, known, !trips);
        next = trips++ < limit && optimize_spend(o, trips % 8 == 0) ? taken_successor(exit, known)
                                                                    : NULL;
    } while (next && ir_loop_contains(forest, loop, next));
    forget(&c, known);
    return next ? trips : 0;
}

uint32_t optimize_count_header_trips(Optimizer *o, const IrLoopForest *forest, const IrLoop *loop,
                                     IrValue **known, uint32_t limit) {
    const IrBlock *header = loop->header;
    bool is_test = header->last->op == IR_BRANCH && ir_leaves_loop(forest, loop, header);
    return is_test && optimize_preheader(loop) ? trips_until(o, forest, loop, header, known, limit)
                                               : 0;
}

// An exit counts if every round passes it, which is so where it dominates the edge back.
uint32_t optimize_count_trips(Optimizer *o, const IrLoopForest *forest, const IrLoop *loop,
                              IrValue **known, uint32_t limit) {
    if (!optimize_preheader(loop)) return 0;
    uint32_t least = 0, tried = 0;
    const IrBlock *latch = loop->header->predecessors[1];
    for (uint32_t i = loop->range.first; i < loop->range.end && tried < MAX_EXITS; i++) {
        const IrBlock *block = forest->blocks[i];
        if (block->last->op != IR_BRANCH || !ir_dominates(forest->dominator_tree, block, latch))
            continue;
        if (!ir_leaves_loop(forest, loop, block)) continue;
        uint32_t trips = trips_until(o, forest, loop, block, known, least ? least : limit);
        if (trips) least = trips;
        tried++;
    }
    return least;
}
