// Finds the kernels that run faster with `mad` where they could have a product and a sum.
//
// Intel's CPU runtime never fuses OpFMul with OpFAdd. That makes a chain, in which each result is
// a factor of the next, up to 1.6 times as slow as with `mad`. But `mad` is slower there in a
// running sum, and twice as slow on vectors and in a loop that work-items leave at different times.
// Both forms are right, so a wrong guess costs only time. A kernel keeps to one form, so that an
// expression has the same value in each place where it was inlined.
#include "builtins/builtins.h"
#include "ir/loops.h"
#include "spirv/state.h"

// Whether the value can differ within a sub-group even if its operands do not.
static bool starts_difference(const IrValue *value) {
    if (value->op != IR_BUILTIN) return value->op == IR_VARIABLE;
    switch (value->overload->query) {
    case QUERY_GLOBAL_ID:
    case QUERY_LOCAL_ID:
    case QUERY_GLOBAL_LINEAR_ID:
    case QUERY_LOCAL_LINEAR_ID:
    case QUERY_SUB_GROUP_LOCAL_ID:
    case QUERY_SUB_GROUP_MASK: return true;
    default: return !builtin_is_pure(value->overload);
    }
}

static bool loops_end_together(Arena *arena, const IrFunction *function) {
    if (!ir_has_cycle(function)) return true;
    IrLoopForest forest = ir_find_loops(arena, function);
    if (forest.has_irreducible_cycle) return false;
    bool *is_seen = ARENA_ARRAY(arena, bool, function->value_count);
    const IrValue **pending = ARENA_ARRAY(arena, const IrValue *, function->value_count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < function->block_count; i++) {
        const IrBlock *block = function->blocks[i];
        const IrLoop *loop = forest.innermost[block->id];
        if (loop && ir_leaves_loop(&forest, loop, block)) pending[count++] = block->last;
    }
    while (count) {
        const IrValue *value = pending[--count];
        if (starts_difference(value)) return false;
        for (uint32_t i = 0; i < value->count; i++) {
            const IrValue *operand = value->operands[i];
            if (!ir_is_instruction(operand) || is_seen[operand->id]) continue;
            is_seen[operand->id] = true;
            pending[count++] = operand;
        }
    }
    return true;
}

static bool may_be_earlier_result(const IrValue *factor) {
    return factor->op == IR_FLOAT_MULTIPLY_ADD || factor->op == IR_PHI;
}

static bool has_only_scalars_and_a_chain(const IrFunction *function) {
    bool has_chain = false;
    for (uint32_t i = 0; i < function->block_count; i++)
        for (const IrValue *at = function->blocks[i]->first; at; at = at->next) {
            if (at->op != IR_FLOAT_MULTIPLY_ADD) continue;
            if (at->type->lanes > 1) return false;
            has_chain |=
                may_be_earlier_result(at->operands[0]) || may_be_earlier_result(at->operands[1]);
        }
    return has_chain;
}

bool spirv_gains_by_mad(SpirvWriter *w, const FunctionRecord *record) {
    const IrFunction *function = record->function;
    if (w->cx->config->optimization == OPTIMIZE_NONE || !function->is_kernel || record->is_called ||
        record->callee_count || !ir_contains(function, IR_FLOAT_MULTIPLY_ADD) ||
        !has_only_scalars_and_a_chain(function))
        return false;
    ArenaMark mark = arena_mark(&w->cx->scratch);
    bool gains = loops_end_together(&w->cx->scratch, function);
    arena_rewind(&w->cx->scratch, mark);
    return gains;
}
