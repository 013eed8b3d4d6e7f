// The algebra of floats: what holds for every operand, and what the options allow.
#include "optimize/simplify.h"

#include <math.h>

static bool is_known(const IrValue *value, double *number) {
    uint64_t bits;
    return optimize_is_splat(value, &bits) &&
           optimize_decode_float(bits, ir_type_lane(value->type)->bits, number);
}

// A SPIR-V driver does this itself, and a new product there could cost the whole kernel its right
// to fuse (see spirv/contraction.c).
static IrValue *multiply_instead(Simplifier *s, const IrValue *division, double divisor) {
    int exponent;
    uint64_t bits;
    bool is_exact = fabs(frexp(divisor, &exponent)) == 0.5;
    if (!s->config->targets_ptx || !(is_exact || s->config->unsafe_math)) return NULL;
    unsigned width = ir_type_lane(division->type)->bits;
    if (!optimize_encode_float(1 / divisor, width, &bits) || !isnormal(float_decode(bits, width)))
        return NULL;
    return MAKE(s, IR_FLOAT_MULTIPLY, division->type, division->flags, division->operands[0],
                ir_constant(s->module, division->type, bits));
}

IrValue *optimize_simplify_float(Simplifier *s, const IrValue *instruction) {
    IrValue *left = instruction->operands[0];
    bool ignores_zeros_sign = s->config->no_signed_zeros;
    double right;
    if (instruction->op == IR_FLOAT_NEGATE)
        return left->op == IR_FLOAT_NEGATE ? left->operands[0] : NULL;
    if (instruction->count != 2 || !is_known(instruction->operands[1], &right)) return NULL;
    switch (instruction->op) {
    // -0 + 0 is 0.
    case IR_FLOAT_ADD: return right == 0 && (signbit(right) || ignores_zeros_sign) ? left : NULL;
    case IR_FLOAT_SUBTRACT:
        return right == 0 && (!signbit(right) || ignores_zeros_sign) ? left : NULL;
    case IR_FLOAT_MULTIPLY:
        if (right == 0 && ignores_zeros_sign && s->config->finite_math_only)
            return instruction->operands[1];
        return right == 1 ? left : NULL;
    default: return right == 1 ? left : multiply_instead(s, instruction, right);
    }
}
