// The steps between building a function and handing it on. Private to lib/ir.
#ifndef OCLCC_IR_PASSES_H
#define OCLCC_IR_PASSES_H

#include "ir/tables.h"

// Flags that last only until a function is finished.
enum {
    IR_ESCAPES = 32, // of a variable: it is used other than by plain loads and stores
    IR_LIVE = 64,
    IR_REPLACED = 128, // the instruction is gone, and operand 0 stands for its value
};

// A variable's `id` is the index of its record.
typedef struct {
    IrValue *value;
    IrBlock *start; // where its lifetime starts, or NULL if that is not known
    bool has_start;
} IrVariable;

// Returns an existing value or a constant that equals the instruction's result, or else NULL. May
// also rewrite the instruction into a simpler one.
IrValue *ir_fold(IrModule *module, IrValue *instruction);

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

static inline void ir_replace(IrValue *instruction, IrValue *replacement) {
    instruction->flags |= IR_REPLACED;
    instruction->operands[0] = replacement;
}

static inline IrValue *ir_resolve(IrValue *value) {
    IrValue *end = value;
    while (end->flags & IR_REPLACED) end = end->operands[0];
    while (value != end) {
        IrValue *next = value->operands[0];
        value->operands[0] = end;
        value = next;
    }
    return end;
}

// A dominator tree, numbered so that each subtree is a range.
typedef struct {
    uint32_t first, end;
} IrSubtree;

// By block id.
IrSubtree *ir_number_dominator_tree(Arena *arena, const IrFunction *function);

static inline bool ir_dominates(const IrSubtree *tree, const IrBlock *above, const IrBlock *below) {
    uint32_t number = tree[below->id].first;
    return tree[above->id].first <= number && number < tree[above->id].end;
}

#endif
