#include "optimize/copy.h"

// While a copy is made, a new block's `id` counts the edges that lead to it.
static IrBlock *copy_edge(Copy *copy, IrBlock *target) {
    if (target == copy->blocks[0]) {
        copy->reaches_next = true;
        return copy->next;
    }
    IrBlock *block = copy->copies[target->id];
    if (!block) return target;
    block->id++;
    return block;
}

static IrValue *copy_instruction(Optimizer *o, const Copy *copy, const IrValue *original) {
    IrValue *instruction = ir_clone(&o->b, original);
    for (uint32_t i = 0; i < original->count; i++)
        instruction->operands[i] = optimize_copied_value(copy, original->operands[i]);
    if (original->op == IR_CALL) o->facts[original->function->id].call_count++;
    return instruction;
}

static void copy_terminator(Optimizer *o, Copy *copy, const IrBlock *original) {
    IrBuilder *b = &o->b;
    const IrValue *last = original->last;
    IrValue *operand = last->count ? optimize_copied_value(copy, last->operands[0]) : NULL;
    b->loc = last->loc;
    if (last->op == IR_RETURN) {
        if (operand) ir_store(b, copy->result, operand, operand->type->alignment, 0);
        ir_jump(b, copy_edge(copy, copy->blocks[0]));
    } else if (copy->first_step && original == copy->blocks[0]) {
        ir_jump(b, copy_edge(copy, copy->first_step));
    } else if (operand && operand->op == IR_CONSTANT) {
        ir_jump(b, copy_edge(copy, ir_taken_successor(original, operand->bits)));
    } else {
        IrBlock **successors =
            ir_terminate(b, copy_instruction(o, copy, last), original->successor_count);
        for (uint32_t i = 0; i < original->successor_count; i++)
            successors[i] = copy_edge(copy, original->successors[i]);
    }
}

static bool leads_to(const IrBlock *block, const IrBlock *target) {
    return block->last && (block->last->op != IR_JUMP || block->successors[0] == target);
}

// The index of the one predecessor that leads to the block's copy, if it is certain that only one
// will; else the number of predecessors.
static uint32_t only_entrance(const Copy *copy, const IrBlock *original) {
    const IrBlock *block = copy->copies[original->id];
    uint32_t count = original->predecessor_count, found = count;
    if (block->id != 1 || original->predecessors[count - 1]->id >= original->id) return count;
    for (uint32_t i = 0; i < count; i++)
        if (leads_to(block->predecessors[i], block)) found = i;
    return found;
}

// Returns the first instruction that is not a phi.
static const IrValue *start_phis(Optimizer *o, Copy *copy, const IrBlock *original) {
    const IrValue *at = original->first;
    if (at->op != IR_PHI) return at;
    IrBlock *block = copy->copies[original->id];
    uint32_t count = block->predecessor_count = original->predecessor_count;
    block->predecessors = arena_allocate(&o->cx->arena, count * sizeof(IrBlock *));
    for (uint32_t i = 0; i < count; i++)
        block->predecessors[i] = copy->copies[original->predecessors[i]->id];
    uint32_t entrance = copy->has_irreducible_cycle ? count : only_entrance(copy, original);
    for (; at->op == IR_PHI; at = at->next) {
        o->b.loc = at->loc;
        copy->values[at->id] = entrance < count
                                   ? optimize_copied_value(copy, at->operands[entrance])
                                   : ir_phi(&o->b, block, at->type);
    }
    return at;
}

static void finish_phis(Optimizer *o, const Copy *copy, const IrBlock *original) {
    const IrBlock *block = copy->copies[original->id];
    if (!block->first || block->first->op != IR_PHI) return;
    for (const IrValue *at = original->first; at->op == IR_PHI; at = at->next)
        for (uint32_t i = 0; i < at->count; i++)
            copy->values[at->id]->operands[i] = block->predecessors[i]->last
                                                    ? optimize_copied_value(copy, at->operands[i])
                                                    : ir_undefined(o->module, at->type);
}

static void copy_hint(const Copy *copy, const IrBlock *original) {
    IrBlock *block = copy->copies[original->id];
    block->unroll = original->unroll;
    if (original->loop_exit) block->loop_exit = copy->copies[original->loop_exit->id];
    if (original->loop_continue) block->loop_continue = copy->copies[original->loop_continue->id];
}

static void copy_block(Optimizer *o, Copy *copy, const IrBlock *original) {
    const IrValue *at = original->first;
    if (original == copy->blocks[0]) {
        while (ir_op_has(at->op, IR_COMES_FIRST)) at = at->next;
    } else {
        if (!copy->copies[original->id]->id && !copy->has_irreducible_cycle) return;
        at = start_phis(o, copy, original);
        if (original->unroll) copy_hint(copy, original);
    }
    ir_start_block(&o->b, copy->copies[original->id]);
    for (; at != original->last; at = at->next)
        if (!ir_is_gone(at)) copy->values[at->id] = ir_append(&o->b, copy_instruction(o, copy, at));
    copy_terminator(o, copy, original);
}

void optimize_copy_blocks(Optimizer *o, Copy *copy) {
    IrBlock *const *blocks = copy->blocks;
    copy->reaches_next = false;
    for (uint32_t i = 0; i < copy->block_count; i++)
        copy->copies[blocks[i]->id] = ir_block_create(&o->b);
    for (uint32_t i = 0; i < copy->block_count; i++) copy_block(o, copy, blocks[i]);
    for (uint32_t i = 1; i < copy->block_count; i++) finish_phis(o, copy, blocks[i]);
    for (uint32_t i = 0; i < copy->block_count; i++) {
        copy->copies[blocks[i]->id]->id = blocks[i]->id; // so that predecessors are sorted
        copy->copies[blocks[i]->id] = NULL;
    }
}
