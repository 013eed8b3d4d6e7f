// Computes instructions whose operands are constants.
#ifndef OCLCC_OPTIMIZE_FOLD_H
#define OCLCC_OPTIMIZE_FOLD_H

#include "optimize/optimizer.h"

// A number or a vector of numbers whose value is known.
static inline bool optimize_is_number(const IrValue *value) {
    return value->op == IR_CONSTANT || (value->type->kind == IR_TYPE_VECTOR &&
                                        (value->op == IR_COMPOSITE || value->op == IR_NULL));
}

// Of such a number. A scalar has its value in every lane.
static inline uint64_t optimize_lane_bits(const IrValue *number, unsigned lane) {
    return number->op == IR_COMPOSITE ? number->operands[lane]->bits : number->bits;
}

// Whether the value is a number with the same `bits` in each lane.
bool optimize_is_splat(const IrValue *value, uint64_t *bits);

// The constant that the instruction gives for these operands, or NULL. A float result is given only
// where every device may give it too.
IrValue *optimize_fold(IrModule *module, const IrValue *instruction, IrValue *const *operands);
// The same where `known` has, by id, the constants that some values are taken to be.
IrValue *optimize_evaluate(IrModule *module, const IrValue *instruction, IrValue *const *known);

enum { MAX_FOLDED_OPERANDS = 3 };

// One lane of a built-in function, from that lane of its arguments.
bool optimize_fold_builtin(const IrValue *call, const uint64_t *arguments, uint64_t *result);
// Devices differ on NaNs and subnormal numbers, so these two refuse them.
bool optimize_decode_float(uint64_t bits, unsigned width, double *value);
bool optimize_encode_float(double value, unsigned width, uint64_t *bits);

// What a load of `type` finds at this offset in a constant global; or NULL.
IrValue *optimize_read_constant(IrModule *module, const IrGlobal *global, int64_t offset,
                                const IrType *type);

#endif
