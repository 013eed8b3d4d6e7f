// Arithmetic on scalar constants, done as expressions are built.
#include "sema/internal.h"

#include <math.h>

enum { HALF_FRACTION_BITS = 10, HALF_LEAST_EXPONENT = -24, HALF_INFINITY = 0x7c00 };

uint64_t wrap_integer(uint64_t value, const Type *type) {
    if (type->kind == TYPE_BOOL) return value & 1;
    unsigned spare = 64 - 8 * (unsigned)type_size(type);
    if (type_is_signed(type)) return (uint64_t)((int64_t)(value << spare) >> spare);
    return value << spare >> spare;
}

bool is_true_constant(const Expr *number) {
    return number->kind == EXPR_INTEGER ? number->integer != 0 : number->floating != 0;
}

// The weight of the last bit of a half near `value`, as a power of two.
static int half_unit(double value) {
    int exponent;
    (void)frexp(value, &exponent);
    return MAX(exponent - 1 - HALF_FRACTION_BITS, HALF_LEAST_EXPONENT);
}

// One operation on floats or halves, done in double and rounded again, is still correctly rounded.
static double round_to(const Type *type, double value) {
    if (type->kind == TYPE_FLOAT) return (float)value;
    if (type->kind != TYPE_HALF || !isfinite(value)) return value;
    int unit = half_unit(value);
    value = ldexp(rint(ldexp(value, -unit)), unit);
    return fabs(value) > 65504 ? copysign(INFINITY, value) : value;
}

static uint64_t encode_half(double value) {
    uint64_t sign = signbit(value) ? 0x8000 : 0, bits;
    memcpy(&bits, &value, sizeof bits);
    if (!isfinite(value)) return sign | HALF_INFINITY | (bits >> 42 & 0x3ff);
    if (value == 0) return sign;
    int unit = half_unit(value);
    return sign | (((uint64_t)(unit - HALF_LEAST_EXPONENT) << HALF_FRACTION_BITS) +
                   (uint64_t)ldexp(fabs(value), -unit));
}

static double decode_half(uint64_t bits) {
    uint64_t fraction = bits & 0x3ff;
    int exponent = (int)(bits >> HALF_FRACTION_BITS & 31);
    double value = exponent ? ldexp((double)(fraction | 0x400), exponent - 1 + HALF_LEAST_EXPONENT)
                            : ldexp((double)fraction, HALF_LEAST_EXPONENT);
    if (exponent == 31) memcpy(&value, &(uint64_t){(uint64_t)0x7ff << 52 | fraction << 42}, 8);
    return bits & 0x8000 ? -value : value;
}

uint64_t constant_bits(const Expr *number) {
    if (number->type->kind == TYPE_HALF) return encode_half(number->floating);
    if (number->type->kind != TYPE_FLOAT) return number->integer;
    uint32_t bits;
    memcpy(&bits, &(float){(float)number->floating}, sizeof bits);
    return bits;
}

void set_constant_bits(Expr *number, const Type *type, uint64_t bits) {
    number->kind = type_is_floating(type) ? EXPR_FLOATING : EXPR_INTEGER;
    number->type = type;
    if (type->kind == TYPE_HALF) {
        number->floating = decode_half(bits);
    } else if (type->kind == TYPE_FLOAT) {
        float value;
        memcpy(&value, &(uint32_t){(uint32_t)bits}, sizeof value);
        number->floating = value;
    } else {
        number->integer = wrap_integer(bits, type);
    }
}

static Expr *set_integer(Expr *e, const Type *type, uint64_t value) {
    e->kind = EXPR_INTEGER;
    e->type = type;
    e->integer = wrap_integer(value, type);
    return e;
}

static Expr *set_floating(Expr *e, const Type *type, double value) {
    e->kind = EXPR_FLOATING;
    e->type = type;
    e->floating = round_to(type, value);
    return e;
}

// Out of range the result is the implementation's choice; this one saturates.
static uint64_t truncate_floating(double value, const Type *type) {
    int bits = 8 * (int)type_size(type) - type_is_signed(type);
    uint64_t most = UINT64_MAX >> (64 - bits);
    if (value >= ldexp(1, bits)) return most;
    if (value >= 0) return (uint64_t)value;
    if (isnan(value) || !type_is_signed(type)) return 0;
    return value <= -ldexp(1, bits) ? ~most : (uint64_t)(int64_t)value;
}

static double integer_as_floating(const Expr *e, const Type *type) {
    if (type->kind == TYPE_FLOAT)
        return is_negative(e) ? (float)(int64_t)e->integer : (float)e->integer;
    return is_negative(e) ? (double)(int64_t)e->integer : (double)e->integer;
}

Expr *fold_conversion(Expr *operand, const Type *type) {
    if (!is_number(operand)) return NULL;
    bool is_integer = operand->kind == EXPR_INTEGER;
    if (type->kind == TYPE_BOOL) return set_integer(operand, type, is_true_constant(operand));
    if (type_is_floating(type))
        return set_floating(operand, type,
                            is_integer ? integer_as_floating(operand, type) : operand->floating);
    return set_integer(operand, type,
                       is_integer ? operand->integer : truncate_floating(operand->floating, type));
}

Expr *fold_unary(Operator op, Expr *operand, const Type *type) {
    if (!is_number(operand)) return NULL;
    if (op == OP_LOGICAL_NOT) return set_integer(operand, type, !is_true_constant(operand));
    if (operand->kind == EXPR_FLOATING) return set_floating(operand, type, -operand->floating);
    return set_integer(operand, type, op == OP_NEGATE ? -operand->integer : ~operand->integer);
}

static bool compare(Operator op, bool is_less, bool is_equal, bool is_greater) {
    switch (op) {
    case OP_LESS: return is_less;
    case OP_GREATER: return is_greater;
    case OP_LESS_EQUAL: return is_less || is_equal;
    case OP_GREATER_EQUAL: return is_greater || is_equal;
    case OP_EQUAL: return is_equal;
    default: return !is_equal;
    }
}

static Expr *fold_floating(Operator op, Expr *left, double b, const Type *type) {
    double a = left->floating, result;
    switch (op) {
    case OP_MULTIPLY: result = a * b; break;
    case OP_DIVIDE: result = a / b; break;
    case OP_ADD: result = a + b; break;
    case OP_SUBTRACT: result = a - b; break;
    default: return set_integer(left, type, compare(op, a<b, a == b, a> b));
    }
    // Hosts disagree on the sign of a new NaN.
    return set_floating(left, type, isnan(result) ? fabs(result) : result);
}

static uint64_t divide(Operator op, uint64_t a, uint64_t b, bool is_signed) {
    if (!is_signed) return op == OP_DIVIDE ? a / b : a % b;
    if (b == UINT64_MAX) return op == OP_DIVIDE ? -a : 0; // the host would trap on overflow
    return (uint64_t)(op == OP_DIVIDE ? (int64_t)a / (int64_t)b : (int64_t)a % (int64_t)b);
}

static Expr *fold_integer(Operator op, Expr *left, uint64_t b, const Type *type) {
    uint64_t a = left->integer, result, shift = b & (8 * type_size(left->type) - 1);
    bool is_signed = type_is_signed(left->type);
    switch (op) {
    case OP_MULTIPLY: result = a * b; break;
    case OP_DIVIDE:
    case OP_REMAINDER:
        if (!b) return NULL;
        result = divide(op, a, b, is_signed);
        break;
    case OP_ADD: result = a + b; break;
    case OP_SUBTRACT: result = a - b; break;
    case OP_SHIFT_LEFT: result = a << shift; break;
    case OP_SHIFT_RIGHT: result = is_signed ? (uint64_t)((int64_t)a >> shift) : a >> shift; break;
    case OP_AND: result = a & b; break;
    case OP_XOR: result = a ^ b; break;
    case OP_OR: result = a | b; break;
    default: {
        bool is_less = is_signed ? (int64_t)a < (int64_t)b : a < b;
        result = compare(op, is_less, a == b, !is_less && a != b);
    }
    }
    return set_integer(left, type, result);
}

Expr *fold_binary(Operator op, Expr *left, const Expr *right, const Type *type) {
    if (!is_number(left) || op >= OP_COMMA) return NULL;
    if (op == OP_LOGICAL_AND || op == OP_LOGICAL_OR) {
        if (is_true_constant(left) == (op == OP_LOGICAL_OR))
            return set_integer(left, type, op == OP_LOGICAL_OR);
        return is_number(right) ? set_integer(left, type, is_true_constant(right)) : NULL;
    }
    if (!is_number(right)) return NULL;
    return left->kind == EXPR_FLOATING ? fold_floating(op, left, right->floating, type)
                                       : fold_integer(op, left, right->integer, type);
}
