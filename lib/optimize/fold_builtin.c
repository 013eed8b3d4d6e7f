// The built-in functions whose result is exact, and so the same on every host and device.
#include "optimize/fold.h"

#include <math.h>

static uint64_t least(bool is_signed, unsigned width, uint64_t a, uint64_t b) {
    uint64_t is_less = 0;
    integer_compute(INTEGER_LESS, is_signed, width, a, b, &is_less);
    return is_less ? a : b;
}

static uint64_t greatest(bool is_signed, unsigned width, uint64_t a, uint64_t b) {
    return a ^ b ^ least(is_signed, width, a, b);
}

static bool fits_24_bits(bool is_signed, uint64_t x) {
    return is_signed ? integer_sign_extend(x, 24) == integer_sign_extend(x, 32) : x >> 24 == 0;
}

static bool fold_integer(BuiltinOperation operation, bool is_signed, unsigned width,
                         const uint64_t *x, uint64_t *result) {
    switch (operation) {
    case OPERATION_MIN: *result = least(is_signed, width, x[0], x[1]); return true;
    case OPERATION_MAX: *result = greatest(is_signed, width, x[0], x[1]); return true;
    case OPERATION_CLAMP:
        *result = least(is_signed, width, greatest(is_signed, width, x[0], x[1]), x[2]);
        return true;
    case OPERATION_ABS: *result = is_signed && x[0] >> (width - 1) ? -x[0] : x[0]; return true;
    case OPERATION_POPCOUNT: *result = (uint64_t)__builtin_popcountll(x[0]); return true;
    case OPERATION_CLZ:
        *result = x[0] ? (uint64_t)__builtin_clzll(x[0]) - (64 - width) : width;
        return true;
    case OPERATION_ROTATE: *result = x[0] << x[1] % width | x[0] >> -x[1] % width; return true;
    case OPERATION_BITSELECT: *result = (x[0] & ~x[2]) | (x[1] & x[2]); return true;
    case OPERATION_MUL24:
    case OPERATION_MAD24:
        *result = x[0] * x[1] + x[2];
        return fits_24_bits(is_signed, x[0]) && fits_24_bits(is_signed, x[1]);
    default: return false;
    }
}

static bool compute_float(BuiltinOperation operation, unsigned width, const double *x, double *y) {
    switch (operation) {
    case OPERATION_FABS: *y = fabs(x[0]); return true;
    case OPERATION_COPYSIGN: *y = copysign(x[0], x[1]); return true;
    case OPERATION_FLOOR: *y = floor(x[0]); return true;
    case OPERATION_CEIL: *y = ceil(x[0]); return true;
    case OPERATION_TRUNC: *y = trunc(x[0]); return true;
    case OPERATION_RINT: *y = rint(x[0]); return true;
    case OPERATION_ROUND: *y = round(x[0]); return true;
    case OPERATION_SQRT: *y = sqrt(fabs(x[0])); return x[0] > 0;
    case OPERATION_FMIN:
    case OPERATION_MIN: *y = x[1] < x[0] ? x[1] : x[0]; return true;
    case OPERATION_FMAX:
    case OPERATION_MAX: *y = x[0] < x[1] ? x[1] : x[0]; return true;
    case OPERATION_MAD:
    case OPERATION_FMA: *y = float_multiply_add(x[0], x[1], x[2], width); return width != 16;
    default: return false;
    }
}

bool optimize_fold_builtin(const IrValue *call, const uint64_t *arguments, uint64_t *result) {
    const BuiltinOverload *overload = call->overload;
    const IrType *lane = ir_type_lane(call->type);
    for (uint32_t i = 0; i < call->count; i++)
        if (ir_type_lane(call->operands[i]->type) != lane) return false;
    if (lane->kind == IR_TYPE_INT)
        return fold_integer(overload->operation, type_is_signed(type_lane(overload->parameters[0])),
                            lane->bits, arguments, result);
    double x[MAX_FOLDED_OPERANDS] = {0}, y;
    for (uint32_t i = 0; i < call->count; i++)
        if (!optimize_decode_float(arguments[i], lane->bits, &x[i])) return false;
    return compute_float(overload->operation, lane->bits, x, &y) &&
           optimize_encode_float(y, lane->bits, result);
}
