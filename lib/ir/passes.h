// The steps between building a function and handing it on. Private to lib/ir.
#ifndef OCLCC_IR_PASSES_H
#define OCLCC_IR_PASSES_H

#include "ir/edit.h"
#include "ir/loops.h"
#include "ir/tables.h"

// While a function is being finished, a variable's `id` is the index of its record.
typedef struct {
    IrValue *value;
    IrBlock *start; // where its lifetime starts, or NULL if that is not known
    bool has_start;
} IrVariable;

struct IrBuilderState {
    IrBlock *entry;
    const IrType *void_type;
    size_t block_count;
    LIST(IrVariable) variables; // the new ones
    bool is_edit;
    struct {
        IrBlock *block, **successors;
        uint32_t successor_count;
    } reopened;
};

static inline void ir_block_append(IrBlock *block, IrValue *instruction) {
    *(block->last ? &block->last->next : &block->first) = instruction;
    block->last = instruction;
}

IrValue *ir_block_add_phi(IrModule *module, IrBlock *block, const IrType *type);

// Notes the variables that the instruction keeps in memory.
static inline void ir_mark_escapes(const IrValue *instruction) {
    bool is_plain_access = (instruction->op == IR_LOAD || instruction->op == IR_STORE) &&
                           !(instruction->flags & IR_VOLATILE);
    for (uint32_t i = is_plain_access; i < instruction->count; i++)
        if (instruction->operands[i]->op == IR_VARIABLE)
            instruction->operands[i]->marks |= IR_ESCAPES;
}

// These take their working memory from the scratch arena.

// Fills in the function's blocks, their predecessors and their dominators. `block_limit` is at
// least the number of blocks.
void ir_order_blocks(IrModule *module, IrFunction *function, IrBlock *entry, size_t block_limit);
// The ordered block that now holds the code of `block`, or NULL if it cannot be reached.
IrBlock *ir_surviving_block(const IrFunction *function, IrBlock *block);

// Turns variables into SSA values, and marks their loads and stores as replaced.
void ir_promote_variables(IrModule *module, IrFunction *function, const IrVariable *variables,
                          size_t count);

// Removes what is replaced or unused, and numbers the rest.
void ir_remove_dead_code(IrModule *module, IrFunction *function);

#endif
