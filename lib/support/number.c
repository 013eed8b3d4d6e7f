#include "support/number.h"

#include "support/int128.h"

#include <math.h>

static uint64_t divide(bool wants_remainder, bool is_signed, uint64_t a, uint64_t b) {
    if (!is_signed) return wants_remainder ? a % b : a / b;
    if (b == UINT64_MAX) return wants_remainder ? 0 : -a; // the host may trap on the least value
    return (uint64_t)(wants_remainder ? (int64_t)a % (int64_t)b : (int64_t)a / (int64_t)b);
}

bool integer_compute(IntegerOperation operation, bool is_signed, unsigned width, uint64_t left,
                     uint64_t right, uint64_t *result) {
    uint64_t a =
        is_signed ? (uint64_t)integer_sign_extend(left, width) : integer_zero_extend(left, width);
    uint64_t b =
        is_signed ? (uint64_t)integer_sign_extend(right, width) : integer_zero_extend(right, width);
    bool is_less = is_signed ? (int64_t)a < (int64_t)b : a < b;
    uint64_t shift = b & (width - 1), value;
    switch (operation) {
    case INTEGER_ADD: value = a + b; break;
    case INTEGER_SUBTRACT: value = a - b; break;
    case INTEGER_MULTIPLY: value = a * b; break;
    case INTEGER_DIVIDE:
    case INTEGER_REMAINDER:
        if (!b) return false;
        value = divide(operation == INTEGER_REMAINDER, is_signed, a, b);
        break;
    case INTEGER_SHIFT_LEFT: value = a << shift; break;
    case INTEGER_SHIFT_RIGHT:
        value = is_signed ? (uint64_t)((int64_t)a >> shift) : a >> shift;
        break;
    case INTEGER_AND: value = a & b; break;
    case INTEGER_OR: value = a | b; break;
    case INTEGER_XOR: value = a ^ b; break;
    case INTEGER_EQUAL: value = a == b; break;
    case INTEGER_NOT_EQUAL: value = a != b; break;
    case INTEGER_LESS: value = is_less; break;
    case INTEGER_LESS_EQUAL: value = is_less || a == b; break;
    case INTEGER_GREATER: value = !is_less && a != b; break;
    case INTEGER_GREATER_EQUAL: value = !is_less; break;
    default: return false;
    }
    *result = integer_zero_extend(value, width);
    return true;
}

typedef struct {
    int fraction_bits, bias;
    uint64_t infinity;
} Format;

static Format format_of(unsigned width) {
    int fraction_bits = width == 16 ? 10 : width == 32 ? 23 : 52;
    int bias = (1 << ((int)width - fraction_bits - 2)) - 1;
    return (Format){fraction_bits, bias, (uint64_t)(2 * bias + 1) << fraction_bits};
}

// Encodes significand * 2^exponent. The significand is above 0 and has at most 62 bits.
static uint64_t encode_magnitude(uint64_t significand, int exponent, Format format) {
    int top = MAX(exponent + 63 - __builtin_clzll(significand), 1 - format.bias);
    if (top > format.bias) return format.infinity;
    int dropped = top - format.fraction_bits - exponent;
    if (dropped > 62) return 0;
    if (dropped > 0)
        significand =
            (significand + (1ULL << (dropped - 1)) - 1 + (significand >> dropped & 1)) >> dropped;
    else
        significand <<= -dropped;
    // The leading one, and any carry from rounding, add to the exponent's field.
    return ((uint64_t)(top + format.bias - 1) << format.fraction_bits) + significand;
}

uint64_t float_recode(uint64_t bits, unsigned from_width, unsigned to_width) {
    if (from_width == to_width) return bits;
    Format from = format_of(from_width), to = format_of(to_width);
    uint64_t sign = (bits >> (from_width - 1) & 1) << (to_width - 1);
    uint64_t magnitude = integer_zero_extend(bits, from_width - 1);
    uint64_t fraction = integer_zero_extend(bits, (unsigned)from.fraction_bits);
    if (!magnitude) return sign;
    if (magnitude >= from.infinity) {
        uint64_t payload = fraction << (64 - from.fraction_bits) >> (64 - to.fraction_bits);
        if (fraction && !payload) payload = 1ULL << (to.fraction_bits - 1);
        return sign | to.infinity | payload;
    }
    int field = (int)(magnitude >> from.fraction_bits);
    if (field) fraction |= 1ULL << from.fraction_bits;
    return sign | encode_magnitude(fraction, MAX(field, 1) - from.bias - from.fraction_bits, to);
}

uint64_t float_encode(double value, unsigned width) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return float_recode(bits, 64, width);
}

double float_decode(uint64_t bits, unsigned width) {
    double value;
    memcpy(&value, &(uint64_t){float_recode(bits, width, 64)}, sizeof value);
    return value;
}

// significand * 2^exponent, with room above for a carry and a sign.
typedef struct {
    Int128 significand;
    int exponent;
} Term;

static Term term_of(double value) {
    int exponent;
    double fraction = frexp(fabs(value), &exponent);
    return (Term){{(uint64_t)ldexp(fraction, 53), 0}, exponent - 53};
}

static Int128 compute(IntegerOperation operation, Int128 left, uint64_t right) {
    int128_compute(operation, false, left, (Int128){right, 0}, &left);
    return left;
}

// Bits that fall off leave a 1 in the last place, which is all that rounding needs of them.
static Term with_exponent(Term term, int exponent) {
    Int128 bits = term.significand;
    if (exponent <= term.exponent)
        return (Term){compute(INTEGER_SHIFT_LEFT, bits, (uint64_t)(term.exponent - exponent)),
                      exponent};
    uint64_t count = (uint64_t)MIN(exponent - term.exponent, 127);
    Int128 kept = compute(INTEGER_SHIFT_RIGHT, bits, count);
    Int128 restored = compute(INTEGER_SHIFT_LEFT, kept, count);
    kept.low |= restored.low != bits.low || restored.high != bits.high;
    return (Term){kept, exponent};
}

double float_multiply_add(double a, double b, double c, unsigned width) {
    if (a == 0 || b == 0 || !isfinite(a) || !isfinite(b)) return a * b + c;
    if (!isfinite(c)) return c;
    Term product = term_of(a), factor = term_of(b), addend = term_of(c);
    product.significand = compute(INTEGER_MULTIPLY, product.significand, factor.significand.low);
    product.exponent += factor.exponent;

    // The larger one fills 126 bits.
    int exponent = product.exponent - (126 - 106);
    if (c != 0) exponent = MAX(exponent, addend.exponent - (126 - 53));
    Int128 bits = with_exponent(product, exponent).significand;
    Int128 added = with_exponent(addend, exponent).significand;
    bool is_negative = (a < 0) != (b < 0);
    bits = int128_add(bits, is_negative == (c < 0) ? added : int128_negate(added));
    if (!bits.low && !bits.high) return 0;
    if (int128_is_negative(bits)) {
        bits = int128_negate(bits);
        is_negative = !is_negative;
    }

    int length = bits.high ? 128 - __builtin_clzll(bits.high) : 64 - __builtin_clzll(bits.low);
    Term sum = with_exponent((Term){bits, exponent}, exponent + length - 62);
    uint64_t magnitude = encode_magnitude(sum.significand.low, sum.exponent, format_of(width));
    return float_decode((uint64_t)is_negative << (width - 1) | magnitude, width);
}
