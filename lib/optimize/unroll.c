// Replaces a loop whose rounds can be counted with one copy of its body for each, or has it do
// several rounds at a time. Every work-item runs the same copy in the same round, so a barrier
// inside is still reached by all together.
#include "optimize/copy.h"
#include "optimize/trips.h"
#include "optimize/unroll_plan.h"

typedef struct {
    Optimizer *o;
    IrLoopForest forest;
    LoopPlan *plans;
    const IrLoop **block_homes; // by block id: the chosen loop that it is in, or NULL
    const IrLoop **value_homes; // likewise for values
    IrValue **carriers;         // by value id: the variable that takes it out of its loop
    IrValue **inlets;           // by the id of a phi after a loop: the variable that replaces it
    uint32_t old_value_count;
} Unroller;

static IrValue *load(Unroller *u, IrValue *variable) {
    return ir_load(&u->o->b, variable, ir_alignment(variable), 0);
}

static void store(Unroller *u, IrValue *variable, IrValue *value) {
    ir_store(&u->o->b, variable, value, ir_alignment(variable), 0);
}

static bool leaves_its_loop(const Unroller *u, const IrValue *value, const IrBlock *place) {
    bool is_old = !ir_is_constant(value) && value->id < u->old_value_count;
    const IrLoop *home = is_old ? u->value_homes[value->id] : NULL;
    return home && home != u->block_homes[place->id];
}

static void find_homes(Unroller *u) {
    for (const IrLoop *loop = u->forest.loops; loop < u->forest.loops + u->forest.count; loop++) {
        for (uint32_t i = loop->range.first;
             u->plans[loop - u->forest.loops].trips && i < loop->range.end; i++) {
            u->block_homes[u->forest.blocks[i]->id] = loop;
            FOR_EACH_INSTRUCTION (at, u->forest.blocks[i]) u->value_homes[at->id] = loop;
        }
    }
}

static void make_variables(Unroller *u, const IrBlock *block) {
    bool follows_loop = false;
    for (uint32_t i = 0; i < block->predecessor_count; i++) {
        const IrLoop *home = u->block_homes[block->predecessors[i]->id];
        follows_loop |= home && home != u->block_homes[block->id];
    }
    FOR_EACH_INSTRUCTION (at, block) {
        u->o->b.loc = at->loc;
        if (at->op == IR_PHI && follows_loop)
            u->inlets[at->id] = ir_variable(&u->o->b, at->type, 0, NULL);
        for (uint32_t i = 0; i < at->count; i++) {
            const IrValue *operand = at->operands[i];
            if (leaves_its_loop(u, operand, at->op == IR_PHI ? block->predecessors[i] : block) &&
                !u->carriers[operand->id])
                u->carriers[operand->id] = ir_variable(&u->o->b, operand->type, 0, NULL);
        }
    }
}

static IrValue *value_at(Unroller *u, IrValue *value, const IrBlock *place) {
    return leaves_its_loop(u, value, place) ? load(u, u->carriers[value->id]) : value;
}

static void feed_phis(Unroller *u, const IrBlock *block) {
    for (uint32_t i = 0; i < block->successor_count; i++) {
        const IrBlock *next = block->successors[i];
        for (IrValue *phi = next->first; phi && phi->op == IR_PHI; phi = phi->next) {
            IrValue **operand = &phi->operands[ir_predecessor_index(next, block)];
            *operand = value_at(u, *operand, block);
            if (u->inlets[phi->id]) store(u, u->inlets[phi->id], *operand);
        }
    }
}

// Sends all that leaves a chosen loop through variables. The copies of the loop then only store to
// those, and finishing the function makes the phis that join them.
static void close_block(Unroller *u, IrBlock *block) {
    IrBuilder *b = &u->o->b;
    IrValue *phi = block->first, *rest = ir_reopen_block(b, block);
    b->loc = rest->loc;
    for (; phi && phi->op == IR_PHI; phi = phi->next) {
        if (u->inlets[phi->id]) ir_replace(phi, load(u, u->inlets[phi->id]));
        if (u->carriers[phi->id]) store(u, u->carriers[phi->id], phi);
    }
    for (IrValue *next; rest; rest = next) {
        next = rest->next;
        for (uint32_t i = 0; i < rest->count; i++)
            rest->operands[i] = value_at(u, rest->operands[i], block);
        if (!next) feed_phis(u, block);
        ir_keep(b, rest);
        if (u->carriers[rest->id]) store(u, u->carriers[rest->id], rest);
    }
}

// Gives the header's phis the values that they have on entry (0), or in the next round (1).
static void advance_phis(Optimizer *o, const IrBlock *header, Copy *copy, unsigned edge) {
    ArenaMark mark = arena_mark(o->scratch);
    size_t count = 0;
    for (const IrValue *phi = header->first; phi->op == IR_PHI; phi = phi->next) count++;
    IrValue **values = ARENA_ARRAY(o->scratch, IrValue *, count), **value = values;
    for (const IrValue *phi = header->first; phi->op == IR_PHI; phi = phi->next)
        *value++ = optimize_copied_value(copy, phi->operands[edge]);
    for (const IrValue *phi = header->first; phi->op == IR_PHI; phi = phi->next)
        copy->values[phi->id] = *values++;
    arena_rewind(o->scratch, mark);
}

static void unroll_loop(Unroller *u, const IrLoop *loop, uint32_t trips, Copy *copy) {
    Optimizer *o = u->o;
    copy->blocks = u->forest.blocks + loop->range.first;
    copy->block_count = loop->block_count;
    ir_reopen_end(&o->b, optimize_preheader(loop));
    copy->reaches_next = true;
    for (uint32_t trip = 0; trip < trips && copy->reaches_next; trip++) {
        advance_phis(o, loop->header, copy, trip > 0);
        copy->next = ir_block_create(&o->b);
        optimize_copy_blocks(o, copy);
        ir_start_block(&o->b, copy->next);
    }
    ir_unreachable(&o->b);
}

// The copies follow the original's round. The number of rounds is a multiple of `trips`, so only
// the original needs the header's test.
static void lengthen_loop(Unroller *u, const IrLoop *loop, uint32_t trips, Copy *copy) {
    Optimizer *o = u->o;
    IrBlock *header = loop->header, *latch = header->predecessors[1],
            *second = ir_block_create(&o->b);
    copy->blocks = u->forest.blocks + loop->range.first;
    copy->block_count = loop->block_count;
    copy->first_step =
        header->successors[!ir_loop_contains(&u->forest, loop, header->successors[0])];
    copy->next = second;
    for (uint32_t trip = 1; trip < trips; trip++) {
        ir_start_block(&o->b, copy->next);
        advance_phis(o, header, copy, 1);
        copy->next = ir_block_create(&o->b);
        optimize_copy_blocks(o, copy);
    }
    ir_start_block(&o->b, header->predecessors[1] = copy->next);
    ir_jump(&o->b, header);
    for (IrValue *phi = header->first; phi->op == IR_PHI; phi = phi->next)
        phi->operands[1] = optimize_copied_value(copy, phi->operands[1]);
    for (uint32_t i = 0; i < latch->successor_count; i++)
        if (latch->successors[i] == header) latch->successors[i] = second;
}

static bool unroll(Optimizer *o, bool is_partial) {
    const IrFunction *function = o->function;
    if (!ir_has_cycle(function)) return false;
    Unroller u = {.o = o, .forest = ir_find_loops(o->scratch, function)};
    u.plans = optimize_measure_loops(o, &u.forest);
    bool has_chosen = is_partial ? optimize_plan_partial_unrolling(o, &u.forest, u.plans)
                                 : optimize_plan_full_unrolling(o, &u.forest, u.plans);
    if (!has_chosen) return false;
    u.block_homes = ARENA_ARRAY(o->scratch, const IrLoop *, function->block_count);
    u.value_homes = ARENA_ARRAY(o->scratch, const IrLoop *, function->value_count);
    u.carriers = ARENA_ARRAY(o->scratch, IrValue *, function->value_count);
    u.inlets = ARENA_ARRAY(o->scratch, IrValue *, function->value_count);
    u.old_value_count = function->value_count;
    find_homes(&u);
    for (uint32_t i = 0; i < function->block_count; i++) make_variables(&u, function->blocks[i]);
    for (uint32_t i = 0; i < function->block_count; i++) close_block(&u, function->blocks[i]);

    Copy copy = {.has_irreducible_cycle = u.forest.has_irreducible_cycle,
                 .values = ARENA_ARRAY(o->scratch, IrValue *, function->value_count),
                 .copies = ARENA_ARRAY(o->scratch, IrBlock *, function->block_count)};
    for (uint32_t i = 0; i < u.forest.count; i++)
        if (u.plans[i].trips)
            (is_partial ? lengthen_loop : unroll_loop)(&u, &u.forest.loops[i], u.plans[i].trips,
                                                       &copy);
    return true;
}

bool optimize_unroll(Optimizer *o) { return unroll(o, false); }

bool optimize_unroll_partly(Optimizer *o) { return o->cx->config->targets_ptx && unroll(o, true); }
