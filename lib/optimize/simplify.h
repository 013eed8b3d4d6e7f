// The rules that optimize_simplify applies to each instruction.
#ifndef OCLCC_OPTIMIZE_SIMPLIFY_H
#define OCLCC_OPTIMIZE_SIMPLIFY_H

#include "optimize/fold.h"

typedef struct {
    Optimizer *o;
    IrModule *module;
    const Config *config;
    struct SimplifyWalk *walk;
} Simplifier;

// Builds an instruction before the one at hand, unless an existing value will do.
IrValue *optimize_make(Simplifier *s, IrOp op, const IrType *type, unsigned flags,
                       IrValue *const *operands, size_t count);
#define MAKE(s, op, type, flags, ...)                                                              \
    optimize_make(s, op, type, flags, (IrValue *[]){__VA_ARGS__},                                  \
                  sizeof((IrValue *[]){__VA_ARGS__}) / sizeof(IrValue *))

// Each returns a simpler value that equals the instruction's, or NULL. If the op commutes, a
// constant operand is the second.
IrValue *optimize_simplify_integer(Simplifier *s, const IrValue *instruction);
IrValue *optimize_simplify_test(Simplifier *s, const IrValue *instruction);
IrValue *optimize_simplify_select(Simplifier *s, const IrValue *instruction);
IrValue *optimize_simplify_conversion(Simplifier *s, const IrValue *instruction);
IrValue *optimize_simplify_float(Simplifier *s, const IrValue *instruction);
IrValue *optimize_simplify_lanes(Simplifier *s, IrValue *instruction);
IrValue *optimize_simplify_address(Simplifier *s, const IrValue *instruction);
IrValue *optimize_simplify_load(Simplifier *s, const IrValue *instruction);
IrValue *optimize_simplify_builtin(Simplifier *s, const IrValue *instruction);

static inline uint64_t lane_mask(const IrValue *value) {
    return ir_type_mask(ir_type_lane(value->type));
}

// The bits that may be set in any lane of an integer.
uint64_t optimize_possible_bits(const Simplifier *s, const IrValue *value);
bool optimize_is_never_negative(const Simplifier *s, const IrValue *value);

#endif
