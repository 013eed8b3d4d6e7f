// A 128-bit integer taken apart, and short names for the 64-bit instructions that work on it.
#ifndef OCLCC_CODEGEN_HALVES_H
#define OCLCC_CODEGEN_HALVES_H

#include "codegen/lower.h"

typedef struct {
    IrValue *low, *high;
} Halves;

Halves codegen_split(Codegen *g, IrValue *value);
IrValue *codegen_join(Codegen *g, Halves halves);
Halves codegen_multiply_halves(Codegen *g, Halves a, Halves b);
Halves codegen_subtract_halves(Codegen *g, Halves a, Halves b);
IrValue *codegen_halves_less(Codegen *g, Halves a, Halves b, bool is_signed);
Halves codegen_negate_halves_if(Codegen *g, IrValue *condition, Halves value);
bool codegen_is_sign_extended(Halves value);
Halves codegen_divide_halves(Codegen *g, Halves a, Halves b, bool is_signed, bool wants_remainder);
// A built-in function whose operands and result are all long, or all ulong.
IrValue *codegen_long_builtin(Codegen *g, const char *name, bool is_signed,
                              IrValue *const *operands);

static inline IrValue *word(Codegen *g, uint64_t value) {
    return ir_constant(g->module, ir_type_int(g->module, 64), value);
}
static inline IrValue *compute(Codegen *g, IrValue *left, IrOp op, IrValue *right) {
    return ir_binary(&g->b, op, left, right, 0);
}
static inline IrValue *holds(Codegen *g, IrValue *left, IrOp op, IrValue *right) {
    return ir_compare(&g->b, op, left, right);
}
static inline IrValue *truth_as_word(Codegen *g, IrValue *truth) {
    return ir_convert(&g->b, IR_ZERO_EXTEND, truth, ir_type_int(g->module, 64));
}
static inline IrValue *is_below_zero(Codegen *g, Halves value) {
    return holds(g, value.high, IR_SIGNED_LESS, word(g, 0));
}
static inline Halves extend_word(Codegen *g, IrValue *low, bool is_signed) {
    return (Halves){low,
                    is_signed ? compute(g, low, IR_SIGNED_SHIFT_RIGHT, word(g, 63)) : word(g, 0)};
}
static inline Halves select_halves(Codegen *g, IrValue *condition, Halves if_true,
                                   Halves if_false) {
    IrValue *low = ir_select(&g->b, condition, if_true.low, if_false.low);
    return (Halves){low, ir_select(&g->b, condition, if_true.high, if_false.high)};
}

// Shifts by 64 less `count`, which is below 64. One shift by 64 would be undefined.
static inline IrValue *shift_by_rest(Codegen *g, IrValue *value, IrOp op, IrValue *count) {
    if (count->op == IR_CONSTANT)
        return count->bits ? compute(g, value, op, word(g, 64 - count->bits)) : word(g, 0);
    value = compute(g, value, op, word(g, 1));
    return compute(g, value, op, compute(g, count, IR_XOR, word(g, 63)));
}

// `count` is below 64.
static inline Halves shift_halves_left(Codegen *g, Halves value, IrValue *count) {
    IrValue *carried = shift_by_rest(g, value.low, IR_UNSIGNED_SHIFT_RIGHT, count);
    IrValue *high = compute(g, compute(g, value.high, IR_SHIFT_LEFT, count), IR_OR, carried);
    return (Halves){compute(g, value.low, IR_SHIFT_LEFT, count), high};
}

#endif
