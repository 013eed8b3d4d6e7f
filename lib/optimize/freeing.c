#include "optimize/freeing.h"

#include "optimize/cells.h"
#include "optimize/memory.h"
#include "optimize/trips.h"

// What is known of each value.
enum {
    COUNTED = 1, // it would be a constant, or a constant distance into a variable, in unrolled code
    WANTED = 2,  // an index of an array that can be freed depends on it
    STUCK = 4,   // of a variable: some index is not counted
};

typedef struct {
    Optimizer *o;
    const IrLoopForest *forest;
    Pointers pointers;
    uint8_t *marks;   // by value id
    bool *is_freeing; // by loop
} Finder;

static bool is_counted(const Finder *f, const IrValue *value) {
    return ir_is_constant(value) || f->marks[value->id] & COUNTED;
}

static const IrLoop *loop_headed_by(const Finder *f, const IrBlock *block) {
    const IrLoop *loop = f->forest->innermost[block->id];
    return loop && loop->header == block ? loop : NULL;
}

static bool follows_from_counters(const Finder *f, const IrValue *instruction,
                                  const IrBlock *block) {
    if (instruction->op == IR_VARIABLE) return true;
    const IrLoop *loop = instruction->op == IR_PHI ? loop_headed_by(f, block) : NULL;
    if (loop)
        return optimize_preheader(loop) && block->unroll != UNROLL_NEVER &&
               !(f->marks[instruction->id] & STUCK) && is_counted(f, instruction->operands[0]);
    const IrValue *choice = instruction->op == IR_PHI ? block->dominator->last : NULL;
    if (choice && choice->count && !is_counted(f, choice->operands[0])) return false;
    bool is_foldable =
        ir_op_has(instruction->op, IR_COMPUTES) ||
        (instruction->op == IR_LOAD && instruction->operands[0]->type->space == SPACE_CONSTANT) ||
        (instruction->op == IR_BUILTIN && builtin_has_any(instruction->overload, EFFECT_LANEWISE));
    for (uint32_t i = 0; is_foldable && i < instruction->count; i++)
        is_foldable = is_counted(f, instruction->operands[i]);
    return is_foldable;
}

// The condition of the first exit that is counted, or NULL.
static IrValue *counted_exit(const Finder *f, const IrLoop *loop) {
    enum { MAX_SEARCHED = 8 };
    const IrBlock *latch = loop->header->predecessors[loop->header->predecessor_count - 1];
    for (uint32_t i = 0; i <= MIN(loop->block_count - 1, MAX_SEARCHED); i++) {
        const IrBlock *block = i == MAX_SEARCHED ? latch : f->forest->blocks[loop->range.first + i];
        if (block->last->op == IR_BRANCH && is_counted(f, block->last->operands[0]) &&
            ir_loop_contains(f->forest, loop, block->successors[0]) !=
                ir_loop_contains(f->forest, loop, block->successors[1]))
            return block->last->operands[0];
    }
    return NULL;
}

// The first sweep trusts every phi that starts with a counted value. The second leaves out those
// that then turned out to have an uncounted step or an uncounted end.
static void mark_counted(const Finder *f) {
    const IrFunction *function = f->o->function;
    for (int sweep = 0; sweep < 2; sweep++) {
        for (uint32_t i = 0; i < function->block_count; i++)
            FOR_EACH_INSTRUCTION (at, function->blocks[i])
                f->marks[at->id] = follows_from_counters(f, at, function->blocks[i]) ? COUNTED : 0;
        for (uint32_t i = 0; !sweep && i < f->forest->count; i++) {
            const IrLoop *loop = &f->forest->loops[i];
            bool ends = counted_exit(f, loop);
            for (const IrValue *phi = loop->header->first; phi->op == IR_PHI; phi = phi->next)
                if (!ends || !is_counted(f, phi->operands[1])) f->marks[phi->id] |= STUCK;
        }
    }
}

// The variable that the pointer's first operand points into, if nothing else keeps that in memory.
static const IrValue *indexed_variable(const Finder *f, const IrValue *pointer) {
    if (pointer->type->kind != IR_TYPE_POINTER ||
        (!ir_op_has(pointer->op, IR_ADDRESS) && pointer->op != IR_PHI))
        return NULL;
    const IrValue *object = optimize_locate(&f->pointers, pointer->operands[0]).object;
    if (object->op != IR_VARIABLE || f->pointers.escapes[object->id] & ESCAPES_ELSEWHERE)
        return NULL;
    return object->type->element->size <= 4 * (uint64_t)MAX_CELLS ? object : NULL;
}

static void want(const Finder *f, const IrValue *value) {
    if (value && !ir_is_constant(value)) f->marks[value->id] |= WANTED;
}

static void pass_on_wish(const Finder *f, const IrValue *instruction, const IrBlock *block) {
    const IrValue *variable = indexed_variable(f, instruction);
    if (variable && !(f->marks[variable->id] & STUCK)) want(f, instruction);
    if (!(f->marks[instruction->id] & WANTED) || !is_counted(f, instruction)) return;
    for (uint32_t i = 0; i < instruction->count; i++) want(f, instruction->operands[i]);
    if (instruction->op != IR_PHI) return;
    const IrLoop *loop = loop_headed_by(f, block);
    if (loop) {
        f->is_freeing[loop - f->forest->loops] = true;
        want(f, counted_exit(f, loop));
    } else if (block->dominator->last->count) {
        want(f, block->dominator->last->operands[0]);
    }
}

bool *optimize_find_freeing_loops(Optimizer *o, const IrLoopForest *forest) {
    const IrFunction *function = o->function;
    bool *is_freeing = ARENA_ARRAY(o->scratch, bool, forest->count);
    if (function->blocks[0]->first->op != IR_VARIABLE) return is_freeing;
    Finder f = {o, forest, optimize_trace_pointers(o),
                ARENA_ARRAY(o->scratch, uint8_t, function->value_count), is_freeing};
    mark_counted(&f);
    struct {
        const IrValue *instruction;
        const IrBlock *block;
    } *order = arena_allocate(o->scratch, function->value_count * sizeof *order);
    size_t count = 0;
    for (uint32_t i = 0; i < function->block_count; i++) {
        FOR_EACH_INSTRUCTION (at, function->blocks[i]) {
            const IrValue *variable = indexed_variable(&f, at);
            if (variable && !is_counted(&f, at)) f.marks[variable->id] |= STUCK;
            if (!is_counted(&f, at)) continue;
            order[count].instruction = at;
            order[count++].block = function->blocks[i];
        }
    }
    // A loop's exit comes after its phis, so the outer counters that it depends on need a second
    // sweep.
    for (int sweep = 0; sweep < 2; sweep++)
        for (size_t i = count; i-- > 0;) pass_on_wish(&f, order[i].instruction, order[i].block);
    return is_freeing;
}
