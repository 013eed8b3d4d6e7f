// Replaces calls with the callee's body where that is small, or where it lets the caller's
// variables become values.
#include "optimize/copy.h"
#include "optimize/fold.h"

enum {
    // A driver's time grows faster than a function's size.
    MAX_CALLER_SIZE = 1 << 18,
    // The copies of a callee in one caller share variables larger than this. They are never in use
    // together, and private memory is scarce.
    MAX_UNSHARED_BYTES = 512,
    MAX_POINTER_DEPTH = 16,
};

static bool points_into_variable(IrValue *value) {
    for (int depth = 0; value->type->kind == IR_TYPE_POINTER && depth < MAX_POINTER_DEPTH;
         depth++) {
        if (!ir_op_has(value->op, IR_ADDRESS | IR_CONVERTS)) return value->op == IR_VARIABLE;
        value = value->operands[0];
    }
    return false;
}

static uint32_t size_limit(const Optimizer *o, const IrValue *call) {
    for (uint32_t i = 0; i < call->count; i++)
        if (points_into_variable(call->operands[i])) return o->limits.freeing_callee;
    return o->limits.callee;
}

// Counts the instructions that the call's constant arguments leave, and stops beyond `limit`.
static uint32_t remaining_size(Optimizer *o, const IrValue *call, uint32_t limit) {
    const IrFunction *callee = call->function;
    IrValue **known = ARENA_ARRAY(o->scratch, IrValue *, callee->value_count);
    bool *is_reached = ARENA_ARRAY(o->scratch, bool, callee->block_count);
    for (uint32_t i = 0; i < call->count; i++)
        if (call->operands[i]->op == IR_CONSTANT) known[i] = call->operands[i];
    is_reached[0] = true;
    uint32_t size = 0;
    for (uint32_t i = 0; i < callee->block_count && size <= limit; i++) {
        const IrBlock *block = callee->blocks[i];
        if (!is_reached[i]) continue;
        for (IrValue *at = block->first; at && size <= limit; at = at->next) {
            known[at->id] = optimize_evaluate(o->module, at, known);
            if (!known[at->id]) size += optimize_cost(at);
        }
        const IrValue *test = block->successor_count > 1 ? block->last->operands[0] : NULL;
        if (test && !ir_is_constant(test) && known[test->id])
            is_reached[ir_taken_successor(block, known[test->id]->bits)->id] = true;
        else
            for (uint32_t j = 0; j < block->successor_count; j++)
                is_reached[block->successors[j]->id] = true;
    }
    return size;
}

static bool has_constant_argument(const IrValue *call) {
    for (uint32_t i = 0; i < call->count; i++)
        if (call->operands[i]->op == IR_CONSTANT) return true;
    return false;
}

static bool pays(Optimizer *o, const IrValue *call) {
    const IrFunction *callee = call->function;
    const FunctionFacts *facts = &o->facts[callee->id];
    if (callee->source && callee->source->is_always_inline) return true;
    bool stays = callee->is_kernel || (callee->linkage == LINKAGE_EXPORT && !o->favours_kernels);
    if (facts->call_count == 1 && !stays) return true;
    bool is_kernels_only_call = o->function->is_kernel && facts->own_call_count == 1;
    if (is_kernels_only_call && facts->size <= o->limits.kernel_callee) return true;
    uint32_t limit = size_limit(o, call) + call->count;
    if (facts->size <= limit) return true;
    if (!has_constant_argument(call) || !optimize_spend(o, facts->size / 16)) return false;
    ArenaMark mark = arena_mark(o->scratch);
    uint32_t size = remaining_size(o, call, limit);
    arena_rewind(o->scratch, mark);
    return size <= limit;
}

static bool should_inline(Optimizer *o, const IrValue *call, uint32_t *caller_size) {
    const IrFunction *callee = call->function;
    if (callee->source && callee->source->is_noinline) return false;
    uint32_t size = o->facts[callee->id].size;
    if (!size || callee->is_weak) return false;
    if (*caller_size + size > MAX_CALLER_SIZE || !pays(o, call) || !optimize_spend(o, size))
        return false;
    *caller_size += size;
    return true;
}

static void copy_variables(Optimizer *o, const IrFunction *callee, Copy *copy) {
    FunctionFacts *facts = &o->facts[callee->id];
    const IrValue *first = callee->blocks[0]->first;
    size_t count = 0;
    for (const IrValue *at = first; at->op == IR_VARIABLE; at = at->next) count++;
    if (!facts->hosted_variables)
        facts->hosted_variables = ARENA_ARRAY(o->scratch, IrValue *, count);
    IrValue **hosted = facts->hosted_variables;
    for (const IrValue *at = first; at->op == IR_VARIABLE; at = at->next, hosted++) {
        const IrType *type = at->type->element;
        o->b.loc = at->loc;
        if (!*hosted || type->size <= MAX_UNSHARED_BYTES)
            *hosted = ir_variable(&o->b, type, ir_alignment(at), at->name);
        copy->values[at->id] = *hosted;
    }
}

// A struct argument is already a copy of the callee's own, so it needs no other.
static void inline_call(Optimizer *o, IrValue *call, Copy *copy) {
    IrBuilder *b = &o->b;
    const IrFunction *callee = call->function;
    FunctionFacts *facts = &o->facts[callee->id];
    facts->call_count--;
    copy->blocks = callee->blocks;
    copy->block_count = callee->block_count;
    copy->has_irreducible_cycle = facts->has_irreducible_cycle;
    copy->next = ir_block_create(b);
    memcpy(copy->values, call->operands, call->count * sizeof(IrValue *));
    copy_variables(o, callee, copy);
    b->loc = call->loc;
    copy->result = call->type->kind == IR_TYPE_VOID ? NULL : ir_variable(b, call->type, 0, NULL);
    optimize_copy_blocks(o, copy);
    ir_start_block(b, copy->next);
    b->loc = call->loc;
    if (copy->result) ir_replace(call, ir_load(b, copy->result, call->type->alignment, 0));
}

static void count_own_calls(Optimizer *o) {
    for (int counts = 0; counts < 2; counts++) { // the first walk clears
        for (uint32_t i = 0; i < o->function->block_count; i++) {
            FOR_EACH_INSTRUCTION (at, o->function->blocks[i]) {
                if (at->op != IR_CALL) continue;
                uint32_t *count = &o->facts[at->function->id].own_call_count;
                *count = counts ? *count + 1 : 0;
            }
        }
    }
}

bool optimize_inline(Optimizer *o) {
    const IrFunction *function = o->function;
    if (function->is_kernel && o->limits.kernel_callee) count_own_calls(o);
    LIST(IrValue *) calls = {0};
    uint32_t size = function->value_count, most_values = 0, most_blocks = 0;
    bool *has_call = ARENA_ARRAY(o->scratch, bool, function->block_count);
    for (uint32_t i = 0; i < function->block_count; i++) {
        FOR_EACH_INSTRUCTION (at, function->blocks[i]) {
            if (at->op != IR_CALL || !should_inline(o, at, &size)) continue;
            LIST_PUSH(o->cx, &calls, at);
            has_call[i] = true;
            o->facts[at->function->id].hosted_variables = NULL;
            most_values = MAX(most_values, at->function->value_count);
            most_blocks = MAX(most_blocks, at->function->block_count);
        }
    }
    if (!calls.count) return false;

    Copy copy = {.values = ARENA_ARRAY(o->scratch, IrValue *, most_values),
                 .copies = ARENA_ARRAY(o->scratch, IrBlock *, most_blocks)};
    size_t done = 0;
    for (uint32_t i = 0; i < function->block_count; i++) {
        if (!has_call[i]) continue;
        for (IrValue *at = ir_reopen_block(&o->b, function->blocks[i]), *next; at; at = next) {
            next = at->next;
            if (done < calls.count && at == calls.items[done]) {
                done++;
                ir_resolve_operands(at);
                inline_call(o, at, &copy);
            } else {
                ir_keep(&o->b, at);
            }
        }
    }
    LIST_RELEASE(o->cx, &calls);
    return true;
}
