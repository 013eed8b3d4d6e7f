// Appends instructions to one function. Operations on constants, and those that change nothing,
// are folded, so a result need not be a new instruction.
#ifndef OCLCC_IR_BUILDER_H
#define OCLCC_IR_BUILDER_H

#include "ir/ir.h"

typedef struct {
    IrModule *module;
    IrFunction *function;
    // NULL after a terminator. What is built then cannot run, and is dropped.
    IrBlock *block;
    Loc loc; // given to new instructions
    struct IrBuilderState *state;
} IrBuilder;

void ir_begin_function(IrBuilder *b, IrModule *module, IrFunction *function);
// Drops unreachable blocks and unused pure instructions, turns each variable that is only loaded
// and stored (whole, and not as volatile) into SSA values, and fills in what ir.h promises.
void ir_finish_function(IrBuilder *b);

IrBlock *ir_block_create(IrBuilder *b);
// Continues in `block`, which must be empty. If the current block is open, it jumps there.
void ir_start_block(IrBuilder *b, IrBlock *block);

// May be called anywhere. A value that crosses blocks through a join goes in one of these too,
// and becomes a phi when the function is finished.
IrValue *ir_variable(IrBuilder *b, const IrType *type, unsigned alignment, const char *name);
// Says that the variable's lifetime starts here, with an undefined value; this bounds its phis.
void ir_variable_start(IrBuilder *b, IrValue *variable);
IrValue *ir_load(IrBuilder *b, IrValue *pointer, unsigned alignment, unsigned flags);
void ir_store(IrBuilder *b, IrValue *pointer, IrValue *value, unsigned alignment, unsigned flags);
void ir_copy(IrBuilder *b, IrValue *target, IrValue *source, uint64_t size, unsigned alignment,
             unsigned flags);
void ir_clear(IrBuilder *b, IrValue *target, uint64_t size, unsigned alignment);
IrValue *ir_offset(IrBuilder *b, IrValue *pointer, IrValue *index);
IrValue *ir_element(IrBuilder *b, IrValue *pointer, IrValue *index);
IrValue *ir_member(IrBuilder *b, IrValue *pointer, uint32_t index);

IrValue *ir_unary(IrBuilder *b, IrOp op, IrValue *operand, unsigned flags);
// Dividing an integer by zero is undefined.
IrValue *ir_binary(IrBuilder *b, IrOp op, IrValue *left, IrValue *right, unsigned flags);
IrValue *ir_multiply_add(IrBuilder *b, IrValue *left, IrValue *right, IrValue *addend);
IrValue *ir_compare(IrBuilder *b, IrOp op, IrValue *left, IrValue *right);
IrValue *ir_convert(IrBuilder *b, IrOp op, IrValue *operand, const IrType *type);

IrValue *ir_select(IrBuilder *b, IrValue *condition, IrValue *if_true, IrValue *if_false);
IrValue *ir_extract(IrBuilder *b, IrValue *vector, IrValue *index);
IrValue *ir_insert(IrBuilder *b, IrValue *vector, IrValue *scalar, IrValue *index);
// These copy their arrays.
IrValue *ir_shuffle(IrBuilder *b, IrValue *first, IrValue *second, const uint8_t *lanes,
                    unsigned count);
IrValue *ir_vector(IrBuilder *b, IrValue *const *scalars, unsigned count);
IrValue *ir_call(IrBuilder *b, IrFunction *callee, IrValue *const *arguments, size_t count);
IrValue *ir_builtin(IrBuilder *b, const BuiltinOverload *overload, const IrType *result,
                    IrValue *const *arguments, size_t count);
void ir_assembly(IrBuilder *b, const IrAssembly *assembly, IrValue *const *inputs, size_t count,
                 IrValue **outputs);

void ir_jump(IrBuilder *b, IrBlock *target);
void ir_branch(IrBuilder *b, IrValue *condition, IrBlock *if_true, IrBlock *if_false);
void ir_switch(IrBuilder *b, IrValue *value, IrBlock *otherwise, const uint64_t *cases,
               IrBlock *const *targets, size_t count);
void ir_return(IrBuilder *b, IrValue *value); // NULL for void
void ir_unreachable(IrBuilder *b);

#endif
