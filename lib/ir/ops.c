#include "ir/ops.h"

enum { ANY = -1 };

static const struct {
    char name[24];
    int8_t operand_count;
    uint8_t folding; // an IntegerOperation
} rows[] = {
#define OP(id, name, operands, traits, folding) {name, operands, INTEGER_##folding},
#include "ir/ops.def"
};

const char *ir_op_name(IrOp op) { return rows[op].name; }

bool ir_op_takes(IrOp op, uint32_t operand_count) {
    return rows[op].operand_count == ANY || (uint32_t)rows[op].operand_count == operand_count;
}

bool ir_op_compute(IrOp op, unsigned width, uint64_t left, uint64_t right, uint64_t *result) {
    return integer_compute(rows[op].folding, ir_op_has(op, IR_SIGNED), width, left, right, result);
}
