// A check of shared memory is many instructions and several branches, and no unrolling removes it.
// With the source's hints, a driver takes minutes to build a tiled product.
#include "ir/loops.h"
#include "sanitize/internal.h"

static bool may_touch_shared_memory(const IrBlock *block) {
    for (const IrValue *at = block->first; at; at = at->next)
        for (uint32_t i = 0; i < at->count && ir_op_has(at->op, IR_READS | IR_WRITES | IR_CALLS);
             i++)
            if (is_pointer(at->operands[i]) && (at->operands[i]->type->space == SPACE_GLOBAL ||
                                                at->operands[i]->type->space == SPACE_LOCAL))
                return true;
    return false;
}

void sanitize_keep_loops_rolled(Sanitizer *s, const IrFunction *function) {
    if (!ir_has_cycle(function)) return;
    IrLoopForest forest = ir_find_loops(&s->cx->scratch, function);
    bool *is_rolled = ARENA_ARRAY(&s->cx->scratch, bool, forest.count);
    for (uint32_t id = 0; id < function->block_count; id++) {
        const IrLoop *loop = forest.innermost[id];
        if (!loop || !may_touch_shared_memory(function->blocks[id])) continue;
        for (; loop && !is_rolled[loop - forest.loops]; loop = loop->parent) {
            is_rolled[loop - forest.loops] = true;
            if (loop->header->unroll) loop->header->unroll = UNROLL_NEVER;
        }
    }
}
