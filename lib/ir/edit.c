#include "ir/passes.h"

static IrValue *reopen(IrBuilder *b, IrBlock *block, const IrValue *from) {
    IrValue **link = &block->first;
    for (block->last = NULL; *link != from; link = &(*link)->next) block->last = *link;
    IrValue *rest = *link;
    *link = NULL;
    b->block = block;
    b->state->reopened.block = block;
    b->state->reopened.successors = block->successors;
    b->state->reopened.successor_count = block->successor_count;
    return rest;
}

IrValue *ir_reopen_block(IrBuilder *b, IrBlock *block) {
    const IrValue *from = block->first;
    while (ir_op_has(from->op, IR_COMES_FIRST)) from = from->next;
    return reopen(b, block, from);
}

IrValue *ir_reopen_end(IrBuilder *b, IrBlock *block) { return reopen(b, block, block->last); }

static void move_edges(IrBuilder *b) {
    IrBlock *block = b->block, *origin = b->state->reopened.block;
    block->successors = b->state->reopened.successors;
    block->successor_count = b->state->reopened.successor_count;
    if (block == origin) return;
    block->id = origin->id; // predecessors stay sorted
    for (uint32_t i = 0; i < block->successor_count; i++) {
        IrBlock *next = block->successors[i];
        if (next->first && next->first->op == IR_PHI)
            next->predecessors[ir_predecessor_index(next, origin)] = block;
    }
}

void ir_keep(IrBuilder *b, IrValue *instruction) {
    if (!b->block) return;
    instruction->next = NULL;
    ir_block_append(b->block, instruction);
    if (!ir_op_has(instruction->op, IR_TERMINATES)) return;
    move_edges(b);
    b->block = NULL;
}

IrValue *ir_clone(IrBuilder *b, const IrValue *original) {
    IrValue *copy = ir_value_create(b->module, original->op, original->type, original->count);
    memcpy(copy, original, sizeof *copy + original->count * sizeof(IrValue *));
    copy->id = b->function->value_count++;
    copy->next = NULL;
    return copy;
}

uint32_t ir_predecessor_index(const IrBlock *block, const IrBlock *predecessor) {
    uint32_t low = 0, high = block->predecessor_count - 1;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (block->predecessors[middle]->id < predecessor->id)
            low = middle + 1;
        else
            high = middle;
    }
    if (block->predecessors[low] == predecessor) return low;
    // An edit has left them out of order.
    for (low = 0; block->predecessors[low] != predecessor; low++)
        assert(low + 1 < block->predecessor_count);
    return low;
}

IrValue *ir_block_add_phi(IrModule *module, IrBlock *block, const IrType *type) {
    IrValue *phi = ir_value_create(module, IR_PHI, type, block->predecessor_count);
    memset(phi->operands, 0, phi->count * sizeof(IrValue *));
    phi->next = block->first;
    block->first = phi;
    if (!block->last) block->last = phi;
    return phi;
}

IrValue *ir_phi(IrBuilder *b, IrBlock *block, const IrType *type) {
    IrValue *phi = ir_block_add_phi(b->module, block, type);
    phi->id = b->function->value_count++;
    phi->loc = b->loc;
    return phi;
}
