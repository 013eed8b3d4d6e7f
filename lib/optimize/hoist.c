// Moves what is the same in every round of a loop to just before it.
#include "optimize/memory.h"
#include "optimize/trips.h"

enum { MAX_LEVELS = 8 };

typedef struct {
    IrValue *first, *last; // the instructions that leave the loop, and no loop around it
    // The latest block that is certain to run once the loop is entered. Each such block dominates
    // the next.
    const IrBlock *certain;
    bool is_convergent;
} LoopState;

typedef struct {
    Optimizer *o;
    IrLoopForest forest;
    Pointers pointers;
    const Regions *written;
    LoopState *loops;
    const IrBlock **homes; // by value id; NULL for a parameter
} Hoister;

static bool is_invariant(const Hoister *h, const IrValue *instruction, const IrLoop *loop) {
    for (uint32_t i = 0; i < instruction->count; i++) {
        const IrValue *operand = instruction->operands[i];
        if (ir_is_instruction(operand) && ir_loop_contains(&h->forest, loop, h->homes[operand->id]))
            return false;
    }
    return true;
}

static bool is_inside_object(const Hoister *h, const IrValue *load) {
    Location place = optimize_locate(&h->pointers, load->operands[0]);
    return (place.base->op == IR_VARIABLE || place.base->op == IR_GLOBAL) && place.offset >= 0 &&
           (uint64_t)place.offset + load->type->size <= place.base->type->element->size;
}

// `is_certain`: the instruction runs whenever the loop is entered.
static bool may_leave(const Hoister *h, const IrValue *instruction, const IrLoop *loop,
                      bool is_certain) {
    if (!optimize_preheader(loop) || !is_invariant(h, instruction, loop)) return false;
    // A value that lives across a barrier is saved for each work-item on a CPU, which costs more
    // than computing it again.
    if (h->loops[loop - h->forest.loops].is_convergent && !h->o->cx->config->targets_ptx)
        return false;
    if (instruction->op == IR_LOAD)
        return !(instruction->flags & IR_VOLATILE) &&
               (is_certain || is_inside_object(h, instruction)) &&
               !(optimize_regions_of(&h->pointers, instruction->operands[0]) &
                 h->written[loop - h->forest.loops]);
    return optimize_may_speculate(h->o, instruction) ||
           (is_certain && ir_op_has(instruction->op, IR_COMPUTES));
}

static bool is_certain_in(const Hoister *h, const IrBlock *block, const IrLoop *loop) {
    return ir_dominates(h->forest.dominator_tree, block, h->loops[loop - h->forest.loops].certain);
}

// Returns whether the instruction left its block.
static bool try_to_hoist(Hoister *h, IrValue *instruction, const IrBlock *block) {
    const IrLoop *left = NULL, *loop = h->forest.innermost[block->id];
    for (int level = 0; loop && level < MAX_LEVELS; level++, loop = loop->parent) {
        if (!may_leave(h, instruction, loop, is_certain_in(h, block, loop))) break;
        left = loop;
        block = optimize_preheader(loop);
    }
    h->homes[instruction->id] = block;
    if (!left) return false;
    LoopState *state = &h->loops[left - h->forest.loops];
    instruction->next = NULL;
    *(state->last ? &state->last->next : &state->first) = instruction;
    state->last = instruction;
    return true;
}

// The body of `for (i = 0; i < 8; i++)` is as certain as its header.
static const IrBlock *certain_block(Hoister *h, const IrLoop *loop, IrValue **known) {
    const IrBlock *header = loop->header, *body = optimize_first_step(h->o, loop, known);
    FOR_EACH_INSTRUCTION (at, header)
        if (at->op == IR_CALL) return header; // it may never return
    return body && body->predecessor_count == 1 ? body : header;
}

static void survey_loops(Hoister *h) {
    const IrLoopForest *forest = &h->forest;
    const IrFunction *function = h->o->function;
    for (uint32_t i = 0; i < function->block_count; i++) {
        FOR_EACH_INSTRUCTION (at, function->blocks[i]) {
            h->homes[at->id] = function->blocks[i];
            if (forest->innermost[i] && optimize_is_convergent(h->o, at))
                h->loops[forest->innermost[i] - forest->loops].is_convergent = true;
        }
    }
    IrValue **known = ARENA_ARRAY(h->o->scratch, IrValue *, function->value_count);
    for (uint32_t i = 0; i < forest->count; i++) {
        const IrLoop *loop = &forest->loops[i];
        h->loops[i].certain = certain_block(h, loop, known);
        if (loop->parent)
            h->loops[loop->parent - forest->loops].is_convergent |= h->loops[i].is_convergent;
    }
}

bool optimize_hoist(Optimizer *o) {
    const IrFunction *function = o->function;
    IrBuilder *b = &o->b;
    if (!ir_has_cycle(function)) return false;
    Hoister h = {.o = o, .forest = ir_find_loops(o->scratch, function)};
    h.pointers = optimize_trace_pointers(o);
    h.written = optimize_written_in_loops(o, &h.pointers, &h.forest);
    h.loops = ARENA_ARRAY(o->scratch, LoopState, h.forest.count);
    h.homes = ARENA_ARRAY(o->scratch, const IrBlock *, function->value_count);
    survey_loops(&h);

    bool has_changed = false;
    for (uint32_t i = 0; i < function->block_count; i++) {
        if (!h.forest.innermost[i]) continue;
        for (IrValue *at = ir_reopen_block(b, function->blocks[i]), *next; at; at = next) {
            next = at->next;
            if (try_to_hoist(&h, at, function->blocks[i]))
                has_changed = true;
            else
                ir_keep(b, at);
        }
    }
    for (uint32_t i = 0; i < h.forest.count; i++) {
        if (!h.loops[i].first) continue;
        IrValue *jump = ir_reopen_end(b, optimize_preheader(&h.forest.loops[i]));
        for (IrValue *at = h.loops[i].first, *next; at; at = next) {
            next = at->next;
            ir_keep(b, at);
        }
        ir_keep(b, jump);
    }
    return has_changed;
}
