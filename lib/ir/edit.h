// Changes a finished function. A pass calls ir_edit_function, makes its changes with these and with
// the builder, and calls ir_finish_function. In between, the function's `blocks` and the blocks'
// `predecessors` and `dominator` describe the function as it was. To put a check before each store:
//
//     for (IrValue *at = ir_reopen_block(b, block), *next; at; at = next) {
//         next = at->next;
//         if (at->op == IR_STORE) build_check(b, at); // it may branch, and start new blocks
//         ir_keep(b, at);
//     }
#ifndef OCLCC_IR_EDIT_H
#define OCLCC_IR_EDIT_H

#include "ir/builder.h"

void ir_edit_function(IrBuilder *b, IrModule *module, IrFunction *function);

// Takes out all that follows the block's phis and variables, returns it as a list, and continues
// building in the block. What is not kept is gone, and must be replaced if anything uses it.
IrValue *ir_reopen_block(IrBuilder *b, IrBlock *block);
// The same for the terminator alone.
IrValue *ir_reopen_end(IrBuilder *b, IrBlock *block);
// Appends an instruction of that list. The terminator takes the reopened block's edges with it.
void ir_keep(IrBuilder *b, IrValue *instruction);

// These two make an instruction that is in no block. Change it, then append it.
IrValue *ir_create(IrBuilder *b, IrOp op, const IrType *type, IrValue *const *operands,
                   size_t count);
IrValue *ir_clone(IrBuilder *b, const IrValue *original);
// Folds the instruction, or else appends it. Returns its value.
IrValue *ir_append(IrBuilder *b, IrValue *instruction);
// Ends the open block, and returns its successors for the caller to fill in.
IrBlock **ir_terminate(IrBuilder *b, IrValue *terminator, size_t successor_count);

// Returns an existing value or a constant that equals the instruction's result, or else NULL. May
// also rewrite the instruction into a simpler one.
IrValue *ir_fold(IrModule *module, IrValue *instruction);

// Every use of the instruction becomes a use of `replacement`, by the time that the function is
// finished. Until then, pass operands through ir_resolve.
static inline void ir_replace(IrValue *instruction, IrValue *replacement) {
    instruction->marks |= IR_REPLACED;
    instruction->replacement = replacement;
}

// For an instruction that nothing uses.
static inline void ir_remove(IrValue *instruction) { ir_replace(instruction, NULL); }

static inline bool ir_is_gone(const IrValue *instruction) {
    return instruction->marks & IR_REPLACED;
}

static inline IrValue *ir_resolve(IrValue *value) {
    IrValue *end = value;
    while (ir_is_gone(end)) end = end->replacement;
    while (value != end) {
        IrValue *next = value->replacement;
        value->replacement = end;
        value = next;
    }
    return end;
}

// Returns whether any operand had been replaced.
static inline bool ir_resolve_operands(IrValue *instruction) {
    bool has_changed = false;
    for (uint32_t i = 0; i < instruction->count; i++) {
        if (!ir_is_gone(instruction->operands[i])) continue;
        instruction->operands[i] = ir_resolve(instruction->operands[i]);
        has_changed = true;
    }
    return has_changed;
}

// Edges may be removed freely. A new edge into a block with phis must be among its `predecessors`,
// so that each phi has an operand for it.
uint32_t ir_predecessor_index(const IrBlock *block, const IrBlock *predecessor);
// Puts a phi at the start of the block. The caller fills in an operand for each predecessor.
IrValue *ir_phi(IrBuilder *b, IrBlock *block, const IrType *type);

#endif
