// Arithmetic on scalar constants, done as expressions are built.
#include "sema/internal.h"

#include "support/number.h"

#include <math.h>

static unsigned width_of(const Type *type) { return 8 * (unsigned)type_size(type); }

uint64_t sema_wrap_integer(uint64_t value, const Type *type) {
    if (type->kind == TYPE_BOOL) return value & 1;
    if (type_is_int128(type)) return value;
    if (type_is_signed(type)) return (uint64_t)integer_sign_extend(value, width_of(type));
    return integer_zero_extend(value, width_of(type));
}

bool sema_is_true_constant(const Expr *number) {
    if (number->kind == EXPR_FLOATING) return number->floating != 0;
    return number->kind == EXPR_LARGE_INTEGER || number->integer != 0;
}

// One operation on floats or halves, done in double and rounded again, is still correctly rounded.
static double round_to(const Type *type, double value) {
    return float_decode(float_encode(value, width_of(type)), width_of(type));
}

uint64_t sema_constant_bits(const Expr *number) {
    if (number->kind != EXPR_FLOATING) return number->integer;
    return float_encode(number->floating, width_of(number->type));
}

void sema_set_constant_bits(Expr *number, const Type *type, uint64_t bits) {
    number->kind = type_is_floating(type) ? EXPR_FLOATING : EXPR_INTEGER;
    number->type = type;
    if (type_is_floating(type))
        number->floating = float_decode(bits, width_of(type));
    else
        number->integer = sema_wrap_integer(bits, type);
}

static Expr *set_integer(Expr *e, const Type *type, uint64_t value) {
    e->kind = EXPR_INTEGER;
    e->type = type;
    e->integer = sema_wrap_integer(value, type);
    return e;
}

Expr *sema_set_int128(Expr *e, const Type *type, Int128 value) {
    if (!type_is_int128(type) || int128_fits_64_bits(value, type_is_signed(type)))
        return set_integer(e, type, value.low);
    e->kind = EXPR_LARGE_INTEGER;
    e->type = type;
    e->large = value;
    return e;
}

bool sema_narrow_constant(Sema *s, Expr *e) {
    if (!type_is_int128(e->type) || !is_number(e)) return false;
    if (e->kind == EXPR_LARGE_INTEGER && e->large.high) return false;
    bool is_signed = e->kind == EXPR_INTEGER && type_is_signed(e->type);
    set_integer(e, basic(s, is_signed ? TYPE_LONG : TYPE_ULONG), expr_int128(e).low);
    return true;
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

Expr *sema_fold_conversion(Expr *operand, const Type *type) {
    if (!is_number(operand)) return NULL;
    if (type->kind == TYPE_BOOL) return set_integer(operand, type, sema_is_true_constant(operand));
    if (operand->kind != EXPR_FLOATING) {
        Int128 value = expr_int128(operand);
        if (!type_is_floating(type)) return sema_set_int128(operand, type, value);
        return set_floating(
            operand, type,
            int128_to_floating(value, type_is_signed(operand->type), type->kind == TYPE_FLOAT));
    }
    double value = operand->floating;
    if (type_is_int128(type))
        return sema_set_int128(operand, type, int128_from_floating(value, type_is_signed(type)));
    if (!type_is_floating(type)) return set_integer(operand, type, truncate_floating(value, type));
    // A conversion makes a signalling NaN quiet, as it would at run time.
    if (isnan(value) && type->kind != operand->type->kind)
        value = float_decode(float_encode(value, 64) | 1ULL << 51, 64);
    return set_floating(operand, type, value);
}

Expr *sema_fold_unary(Operator op, Expr *operand, const Type *type) {
    if (!is_number(operand)) return NULL;
    if (op == OP_LOGICAL_NOT) return set_integer(operand, type, !sema_is_true_constant(operand));
    if (operand->kind == EXPR_FLOATING) return set_floating(operand, type, -operand->floating);
    Int128 value = expr_int128(operand);
    return sema_set_int128(
        operand, type, op == OP_NEGATE ? int128_negate(value) : (Int128){~value.low, ~value.high});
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

static const uint8_t integer_operations[] = {
    [OP_MULTIPLY] = INTEGER_MULTIPLY,
    [OP_DIVIDE] = INTEGER_DIVIDE,
    [OP_REMAINDER] = INTEGER_REMAINDER,
    [OP_ADD] = INTEGER_ADD,
    [OP_SUBTRACT] = INTEGER_SUBTRACT,
    [OP_SHIFT_LEFT] = INTEGER_SHIFT_LEFT,
    [OP_SHIFT_RIGHT] = INTEGER_SHIFT_RIGHT,
    [OP_AND] = INTEGER_AND,
    [OP_XOR] = INTEGER_XOR,
    [OP_OR] = INTEGER_OR,
    [OP_LESS] = INTEGER_LESS,
    [OP_GREATER] = INTEGER_GREATER,
    [OP_LESS_EQUAL] = INTEGER_LESS_EQUAL,
    [OP_GREATER_EQUAL] = INTEGER_GREATER_EQUAL,
    [OP_EQUAL] = INTEGER_EQUAL,
    [OP_NOT_EQUAL] = INTEGER_NOT_EQUAL,
};

static Expr *fold_integer(Operator op, Expr *left, uint64_t right, const Type *type) {
    uint64_t result;
    if (!integer_compute(integer_operations[op], type_is_signed(left->type), width_of(left->type),
                         left->integer, right, &result))
        return NULL;
    return set_integer(left, type, result);
}

static Expr *fold_int128(Operator op, Expr *left, const Expr *right, const Type *type) {
    Int128 result;
    if (!int128_compute(integer_operations[op], type_is_signed(left->type), expr_int128(left),
                        expr_int128(right), &result))
        return NULL;
    return sema_set_int128(left, type, result);
}

Expr *sema_fold_binary(Operator op, Expr *left, const Expr *right, const Type *type) {
    if (!is_number(left)) return NULL;
    if (operator_is_logical(op)) {
        if (sema_is_true_constant(left) == (op == OP_LOGICAL_OR))
            return set_integer(left, type, op == OP_LOGICAL_OR);
        return is_number(right) ? set_integer(left, type, sema_is_true_constant(right)) : NULL;
    }
    if (!is_number(right) || !(operator_is_arithmetic(op) || operator_is_comparison(op)))
        return NULL;
    if (UNLIKELY(type_is_int128(left->type))) return fold_int128(op, left, right, type);
    return left->kind == EXPR_FLOATING ? fold_floating(op, left, right->floating, type)
                                       : fold_integer(op, left, right->integer, type);
}
