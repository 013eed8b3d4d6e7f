// What is known of each op, from the table in ir/ops.def.
#ifndef OCLCC_IR_OPS_H
#define OCLCC_IR_OPS_H

#include "support/number.h"

typedef enum {
#define OP(id, ...) IR_##id,
#include "ir/ops.def"
    IR_OP_COUNT
} IrOp;

// An op's traits.
enum {
    // Its kind.
    IR_CONSTANT_VALUE = 1 << 0,
    IR_MEMORY = 1 << 1,  // it has an alignment
    IR_ADDRESS = 1 << 2, // a pointer into the object that operand 0 points into
    IR_INTEGER_MATH = 1 << 3,
    IR_FLOAT_MATH = 1 << 4,
    IR_INTEGER_TEST = 1 << 5,
    IR_FLOAT_TEST = 1 << 6,
    IR_CONVERTS = 1 << 7,
    IR_FORWARDS = 1 << 8, // each lane of the result is a lane of an operand
    IR_CALLS = 1 << 9,    // the effects are those of what it calls
    IR_TERMINATES = 1 << 10,

    // Its effects.
    IR_READS = 1 << 11,
    IR_WRITES = 1 << 12,
    IR_DIVIDES = 1 << 13, // it may trap

    IR_COMMUTES = 1 << 14,
    IR_SIGNED = 1 << 15, // of integer mathematics and tests
    IR_TAKES_BOOLS = 1 << 16,
    IR_RESIZES = 1 << 17,     // it converts between integers
    IR_COMES_FIRST = 1 << 18, // in its block

    // The result depends on the operands alone.
    IR_COMPUTES = IR_ADDRESS | IR_INTEGER_MATH | IR_FLOAT_MATH | IR_INTEGER_TEST | IR_FLOAT_TEST |
                  IR_CONVERTS | IR_FORWARDS,
};

// Whether the op has any of these traits.
static inline bool ir_op_has(IrOp op, unsigned traits) {
    static const uint32_t table[] = {
#define OP(id, name, operands, op_traits, folding) op_traits,
#include "ir/ops.def"
    };
    return table[op] & traits;
}

const char *ir_op_name(IrOp op);
bool ir_op_takes(IrOp op, uint32_t operand_count);

// Integer mathematics or a test, on two operands of `width` bits; see integer_compute.
bool ir_op_compute(IrOp op, unsigned width, uint64_t left, uint64_t right, uint64_t *result);

#endif
