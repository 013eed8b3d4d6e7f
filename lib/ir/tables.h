// What a module keeps for making types, constants and instructions. Private to lib/ir.
#ifndef OCLCC_IR_TABLES_H
#define OCLCC_IR_TABLES_H

#include "ir/ir.h"

enum { RECYCLED_OPERAND_COUNTS = 4 };

struct IrTables {
    const IrType *basic[IR_TYPE_RESERVE_ID + 1];
    const IrType *integers[9], *floats[9]; // by size in bytes
    Table types, constants;
    // Removed values, by operand count. Half of what codegen builds is loads and stores that SSA
    // construction removes, and the next function takes their memory.
    IrValue *recycled[RECYCLED_OPERAND_COUNTS];
};

// Its operands are left undefined.
static inline IrValue *ir_value_create(IrModule *module, IrOp op, const IrType *type,
                                       size_t count) {
    IrValue **recycled = module->tables->recycled, *value;
    if (count < RECYCLED_OPERAND_COUNTS && recycled[count]) {
        value = recycled[count];
        recycled[count] = value->next;
    } else {
        value = arena_allocate(&module->cx->arena, sizeof *value + count * sizeof(IrValue *));
    }
    *value = (IrValue){.op = (uint8_t)op, .count = (uint32_t)count, .type = type};
    return value;
}

static inline void ir_value_recycle(IrModule *module, IrValue *value) {
    if (value->count >= RECYCLED_OPERAND_COUNTS) return;
    value->next = module->tables->recycled[value->count];
    module->tables->recycled[value->count] = value;
}

#endif
