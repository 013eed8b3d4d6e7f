// One walk over the blocks in order. It propagates constants, applies the rules of simplify.h,
// reuses what a dominating instruction has computed, and removes the branches that are decided.
#include "optimize/simplify.h"

// Rules build instructions, to which rules apply.
enum { MAX_RULE_DEPTH = 8 };

typedef struct {
    IrValue *value;
    const IrBlock *block;
} Available;

// The blocks that only a branch on some condition leads to, for false and for true.
typedef struct {
    const IrBlock *when[2];
} Outcomes;

typedef struct SimplifyWalk {
    const IrSubtree *tree;
    const IrBlock *block;
    Available *table; // a hash table that never grows
    size_t mask, free_slots;
    Outcomes *outcomes; // by the id of a value from before the walk
    uint32_t old_value_count;
    bool *is_reached;
    unsigned depth;
    bool has_changed;
} SimplifyWalk;

static uint64_t payload_of(const IrValue *instruction) {
    if (instruction->op != IR_SHUFFLE) return instruction->bits;
    uint64_t hash = 0;
    for (unsigned i = 0; i < instruction->type->lanes; i++)
        hash = hash * 33 + instruction->lanes[i];
    return hash;
}

static bool computes_the_same(const IrValue *a, const IrValue *b) {
    if (a->op != b->op || a->type != b->type || a->flags != b->flags || a->count != b->count)
        return false;
    if (a->op == IR_SHUFFLE ? memcmp(a->lanes, b->lanes, a->type->lanes) != 0 : a->bits != b->bits)
        return false;
    if (ir_op_has(a->op, IR_COMMUTES) && a->operands[0] == b->operands[1])
        return a->operands[1] == b->operands[0];
    for (uint32_t i = 0; i < a->count; i++)
        if (a->operands[i] != b->operands[i]) return false;
    return true;
}

// Returns the equal instruction that is available here; else makes this one available.
static IrValue *find_available(SimplifyWalk *walk, IrValue *instruction) {
    uint64_t hash =
        hash_mix(instruction->op ^ (uintptr_t)instruction->type, payload_of(instruction));
    bool commutes = ir_op_has(instruction->op, IR_COMMUTES);
    for (uint32_t i = 0; i < instruction->count; i++)
        hash += hash_mix(commutes ? 0 : i, (uintptr_t)instruction->operands[i]);
    Available *slot = &walk->table[hash & walk->mask];
    while (slot->value && !computes_the_same(slot->value, instruction))
        slot = &walk->table[++hash & walk->mask];
    if (slot->value && ir_dominates(walk->tree, slot->block, walk->block)) return slot->value;
    if (!slot->value && !walk->free_slots) return NULL;
    walk->free_slots -= !slot->value;
    *slot = (Available){instruction, walk->block};
    return NULL;
}

static IrValue *apply_rules(Simplifier *s, IrValue *instruction) {
    IrOp op = instruction->op;
    if (ir_op_has(op, IR_INTEGER_MATH)) return optimize_simplify_integer(s, instruction);
    if (ir_op_has(op, IR_FLOAT_MATH)) return optimize_simplify_float(s, instruction);
    if (ir_op_has(op, IR_ADDRESS)) return optimize_simplify_address(s, instruction);
    if (ir_op_has(op, IR_CONVERTS)) return optimize_simplify_conversion(s, instruction);
    if (ir_op_has(op, IR_INTEGER_TEST)) return optimize_simplify_test(s, instruction);
    if (op == IR_SELECT) return optimize_simplify_select(s, instruction);
    if (ir_op_has(op, IR_FORWARDS)) return optimize_simplify_lanes(s, instruction);
    if (op == IR_LOAD) return optimize_simplify_load(s, instruction);
    return op == IR_BUILTIN ? optimize_simplify_builtin(s, instruction) : NULL;
}

// Returns what stands for the instruction, or NULL if it must stay.
static IrValue *simplify(Simplifier *s, IrValue *instruction) {
    IrValue **operands = instruction->operands;
    if (ir_op_has(instruction->op, IR_COMMUTES) && ir_is_constant(operands[0])) {
        IrValue *constant = operands[0];
        operands[0] = operands[1];
        operands[1] = constant;
    }
    IrValue *value = optimize_fold(s->module, instruction, operands);
    if (!value) value = ir_fold(s->module, instruction);
    if (!value && s->walk->depth < MAX_RULE_DEPTH) {
        s->walk->depth++;
        value = apply_rules(s, instruction);
        s->walk->depth--;
    }
    bool is_pure = instruction->op == IR_BUILTIN ? builtin_is_pure(instruction->overload)
                                                 : ir_op_has(instruction->op, IR_COMPUTES);
    return value || !is_pure ? value : find_available(s->walk, instruction);
}

IrValue *optimize_make(Simplifier *s, IrOp op, const IrType *type, unsigned flags,
                       IrValue *const *operands, size_t count) {
    IrValue *instruction = ir_create(&s->o->b, op, type, operands, count);
    instruction->flags = (uint8_t)flags;
    IrValue *value = simplify(s, instruction);
    if (!value) ir_keep(&s->o->b, instruction);
    return value ? value : instruction;
}

// What an operand is known to be in the current block.
static IrValue *refine(const Simplifier *s, const IrValue *user, IrValue *operand) {
    const SimplifyWalk *walk = s->walk;
    if (operand->op == IR_UNDEFINED) {
        bool needs_value = user->op != IR_STORE && !ir_op_has(user->op, IR_FORWARDS);
        if (needs_value && ir_type_is_number(ir_type_lane(operand->type)))
            return ir_null(s->module, operand->type);
    } else if (operand->type->kind == IR_TYPE_BOOL && !ir_is_constant(operand) &&
               operand->id < walk->old_value_count) {
        for (unsigned truth = 0; truth < 2; truth++) {
            const IrBlock *block = walk->outcomes[operand->id].when[truth];
            if (block && ir_dominates(walk->tree, block, walk->block))
                return ir_constant(s->module, operand->type, truth);
        }
    }
    return operand;
}

static void refine_operands(const Simplifier *s, IrValue *instruction) {
    for (uint32_t i = 0; i < instruction->count; i++) {
        IrValue *operand = instruction->operands[i];
        instruction->operands[i] = refine(s, instruction, ir_resolve(operand));
        s->walk->has_changed |= instruction->operands[i] != operand;
    }
}

static bool may_lead_to(const SimplifyWalk *walk, const IrBlock *from, const IrBlock *to) {
    if (from->id >= to->id) return true; // not yet visited
    return walk->is_reached[from->id] && (from->last->op != IR_JUMP || from->successors[0] == to);
}

// The value that every open edge brings, or NULL. It must come from an earlier block too: in a
// cycle that nothing enters any more, it may be defined by the phi itself.
static IrValue *only_incoming(const SimplifyWalk *walk, const IrValue *phi) {
    IrValue *only = NULL;
    for (uint32_t i = 0; i < phi->count; i++) {
        IrValue *operand = ir_resolve(phi->operands[i]);
        if (operand == phi || !may_lead_to(walk, walk->block->predecessors[i], walk->block))
            continue;
        if (only ? operand != only : walk->block->predecessors[i]->id >= walk->block->id)
            return NULL;
        only = operand;
    }
    return only;
}

static void simplify_terminator(Simplifier *s, IrValue *terminator) {
    SimplifyWalk *walk = s->walk;
    IrBlock *block = s->o->b.block;
    ir_keep(&s->o->b, terminator);
    IrValue *test = block->successor_count > 1 ? terminator->operands[0] : NULL;
    if (test && test->op == IR_CONSTANT) {
        block->successors[0] = ir_taken_successor(block, test->bits);
        block->successor_count = 1;
        terminator->op = IR_JUMP;
        terminator->count = 0;
        walk->has_changed = true;
    } else if (test && test->op == IR_NOT && terminator->op == IR_BRANCH) {
        IrBlock *if_true = block->successors[0];
        block->successors[0] = block->successors[1];
        block->successors[1] = if_true;
        terminator->operands[0] = test->operands[0];
        walk->has_changed = true;
    }
    for (uint32_t i = 0; i < block->successor_count; i++)
        walk->is_reached[block->successors[i]->id] = true;
}

static void note_outcome(SimplifyWalk *walk, const IrBlock *block) {
    if (block->predecessor_count != 1) return;
    const IrBlock *from = block->predecessors[0];
    const IrValue *condition = from->last->op == IR_BRANCH ? from->last->operands[0] : NULL;
    if (condition && !ir_is_constant(condition) && condition->id < walk->old_value_count)
        walk->outcomes[condition->id].when[from->successors[0] == block] = block;
}

static void simplify_block(Simplifier *s, IrBlock *block) {
    SimplifyWalk *walk = s->walk;
    IrBuilder *b = &s->o->b;
    walk->block = block;
    note_outcome(walk, block);
    for (IrValue *phi = block->first; phi->op == IR_PHI; phi = phi->next) {
        IrValue *only = only_incoming(walk, phi);
        if (only) ir_replace(phi, only);
        walk->has_changed |= only != NULL;
    }
    for (IrValue *at = ir_reopen_block(b, block), *next; at; at = next) {
        next = at->next;
        b->loc = at->loc;
        refine_operands(s, at);
        if (ir_op_has(at->op, IR_TERMINATES)) {
            simplify_terminator(s, at);
            continue;
        }
        bool stores_nothing =
            at->op == IR_STORE && at->operands[1]->op == IR_UNDEFINED && !(at->flags & IR_VOLATILE);
        IrValue *value = stores_nothing ? at->operands[1] : simplify(s, at);
        ir_keep(b, at);
        if (value) ir_replace(at, value);
        walk->has_changed |= value != NULL;
    }
}

// In a cycle with several entrances, an edge from a later block may be the only one left.
static bool has_side_entrance(const SimplifyWalk *walk, const IrBlock *block) {
    for (uint32_t i = block->predecessor_count; i-- > 0 && block->predecessors[i]->id >= block->id;)
        if (!ir_dominates(walk->tree, block, block->predecessors[i])) return true;
    return false;
}

bool optimize_simplify(Optimizer *o) {
    const IrFunction *function = o->function;
    size_t capacity = 16;
    while (capacity < 2 * (size_t)function->value_count) capacity *= 2;
    SimplifyWalk walk = {.tree = ir_number_dominator_tree(o->scratch, function),
                         .table = ARENA_ARRAY(o->scratch, Available, capacity),
                         .mask = capacity - 1,
                         .free_slots = capacity / 4 * 3,
                         .outcomes = ARENA_ARRAY(o->scratch, Outcomes, function->value_count),
                         .old_value_count = function->value_count,
                         .is_reached = ARENA_ARRAY(o->scratch, bool, function->block_count)};
    Simplifier s = {o, o->module, o->cx->config, &walk};
    walk.is_reached[0] = true;
    for (uint32_t i = 0; i < function->block_count; i++) {
        IrBlock *block = function->blocks[i];
        walk.is_reached[i] = walk.is_reached[i] || has_side_entrance(&walk, block);
        if (walk.is_reached[i]) simplify_block(&s, block);
    }
    return walk.has_changed;
}
