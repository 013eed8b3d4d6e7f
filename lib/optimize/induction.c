// Gives `p[row * n + k]` a pointer of its own, which each round of the loop advances. SPIR-V's
// drivers do that themselves, but ptxas cannot, since it does not know that an `int` index never
// wraps.
#include "language/config.h"
#include "optimize/trips.h"

// Each pointer takes two registers.
enum { MAX_POINTERS = 6, MAX_INDEX_DEPTH = 6 };

// An index that is `start` in the first round and grows by `step`, both as wide as a pointer.
typedef struct {
    IrValue *start, *step;
} Progression;

typedef struct {
    Optimizer *o;
    IrLoopForest forest;
    const IrBlock **homes; // by value id; NULL for a parameter
    const IrLoop *loop;
} Reducer;

static bool is_invariant(const Reducer *r, const IrValue *value) {
    return !ir_is_instruction(value) || !ir_loop_contains(&r->forest, r->loop, r->homes[value->id]);
}

static bool is_exact(const Reducer *r, const IrValue *value) {
    return value->type == r->o->module->size_type || value->flags & IR_NO_SIGNED_WRAP;
}

// What each round adds to the value, if that is a counter of the loop; else NULL.
static IrValue *step_of(const Reducer *r, const IrValue *value) {
    if (value->op != IR_PHI || r->homes[value->id] != r->loop->header) return NULL;
    const IrValue *next = value->operands[1];
    if (next->op != IR_ADD || !is_exact(r, next)) return NULL;
    bool is_second = next->operands[1] == value;
    IrValue *step = next->operands[!is_second];
    return next->operands[is_second] == value && is_invariant(r, step) ? step : NULL;
}

static bool is_progression(const Reducer *r, const IrValue *value, unsigned depth) {
    if (is_invariant(r, value) || step_of(r, value)) return true;
    if (!depth--) return false;
    IrValue *const *x = value->operands;
    if (value->op == IR_SIGN_EXTEND) return is_progression(r, x[0], depth);
    bool is_linear = value->op == IR_ADD || value->op == IR_SUBTRACT ||
                     (value->op == IR_MULTIPLY && (is_invariant(r, x[0]) || is_invariant(r, x[1])));
    return is_linear && is_exact(r, value) && is_progression(r, x[0], depth) &&
           is_progression(r, x[1], depth);
}

static IrValue *widen(const Reducer *r, IrValue *value) {
    const IrType *type = r->o->module->size_type;
    return value->type == type ? value : ir_convert(&r->o->b, IR_SIGN_EXTEND, value, type);
}

static Progression build_progression(const Reducer *r, IrValue *value) {
    IrBuilder *b = &r->o->b;
    IrValue *zero = ir_null(r->o->module, r->o->module->size_type);
    if (is_invariant(r, value)) return (Progression){widen(r, value), zero};
    if (value->op == IR_PHI) {
        IrValue *start = widen(r, value->operands[0]);
        return (Progression){start, widen(r, step_of(r, value))};
    }
    Progression left = build_progression(r, value->operands[0]);
    if (value->op == IR_SIGN_EXTEND) return left;
    Progression right = build_progression(r, value->operands[1]);
    IrValue *start = ir_binary(b, value->op, left.start, right.start, 0);
    if (value->op == IR_MULTIPLY && is_invariant(r, value->operands[0]))
        left.step = left.start;
    else if (value->op == IR_MULTIPLY)
        right.step = right.start;
    return (Progression){start, ir_binary(b, value->op, left.step, right.step, 0)};
}

static bool is_reducible(const Reducer *r, const IrValue *address) {
    return address->op == IR_OFFSET && address->type->space == SPACE_GLOBAL &&
           is_invariant(r, address->operands[0]) && !is_invariant(r, address->operands[1]) &&
           is_progression(r, address->operands[1], MAX_INDEX_DEPTH);
}

static void reduce(const Reducer *r, IrValue *address) {
    IrBuilder *b = &r->o->b;
    IrBlock *header = r->loop->header;
    b->loc = address->loc;
    IrValue *end = ir_reopen_end(b, header->predecessors[0]);
    Progression index = build_progression(r, address->operands[1]);
    IrValue *start = ir_offset(b, address->operands[0], index.start);
    ir_keep(b, end);

    IrValue *pointer = ir_phi(b, header, address->type);
    pointer->operands[0] = start;
    end = ir_reopen_end(b, header->predecessors[1]);
    pointer->operands[1] = ir_offset(b, pointer, index.step);
    ir_keep(b, end);
    ir_replace(address, pointer);
}

// Only what every round computes is worth a pointer.
static bool reduce_loop(const Reducer *r) {
    IrValue *found[MAX_POINTERS];
    size_t count = 0;
    for (uint32_t i = r->loop->range.first; i < r->loop->range.end; i++) {
        const IrBlock *block = r->forest.blocks[i];
        if (!ir_dominates(r->forest.dominator_tree, block, r->loop->header->predecessors[1]))
            continue;
        FOR_EACH_INSTRUCTION (at, block) {
            if (!is_reducible(r, at)) continue;
            if (count == MAX_POINTERS) return false;
            found[count++] = at;
        }
    }
    for (size_t i = 0; i < count; i++) reduce(r, found[i]);
    return count;
}

bool optimize_advance_pointers(Optimizer *o) {
    const IrFunction *function = o->function;
    if (!o->cx->config->targets_ptx || !ir_has_cycle(function)) return false;
    Reducer r = {.o = o,
                 .forest = ir_find_loops(o->scratch, function),
                 .homes = ARENA_ARRAY(o->scratch, const IrBlock *, function->value_count)};
    for (uint32_t i = 0; i < function->block_count; i++) {
        FOR_EACH_INSTRUCTION (at, function->blocks[i]) r.homes[at->id] = function->blocks[i];
    }
    bool has_changed = false;
    for (r.loop = r.forest.loops; r.loop < r.forest.loops + r.forest.count; r.loop++)
        if (!r.loop->has_inner_loop && optimize_preheader(r.loop)) has_changed |= reduce_loop(&r);
    return has_changed;
}
