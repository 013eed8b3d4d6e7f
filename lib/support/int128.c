#include "support/int128.h"

Int128 int128_add(Int128 left, Int128 right) {
    uint64_t low = left.low + right.low;
    return (Int128){low, left.high + right.high + (low < left.low)};
}

static Int128 multiply(Int128 a, Int128 b) {
    uint64_t a0 = (uint32_t)a.low, a1 = a.low >> 32, b0 = (uint32_t)b.low, b1 = b.low >> 32;
    uint64_t middle = a1 * b0 + (a0 * b0 >> 32), other = a0 * b1 + (uint32_t)middle;
    return (Int128){a.low * b.low,
                    a1 * b1 + (middle >> 32) + (other >> 32) + a.low * b.high + a.high * b.low};
}

static Int128 shift_left(Int128 value, unsigned count) {
    if (count >= 64) return (Int128){0, value.low << (count - 64)};
    return (Int128){value.low << count, value.high << count | value.low >> 1 >> (63 - count)};
}

static Int128 shift_right(Int128 value, unsigned count, bool is_signed) {
    uint64_t fill = is_signed && int128_is_negative(value) ? UINT64_MAX : 0;
    if (count >= 64) value = (Int128){value.high, fill};
    count %= 64;
    return (Int128){value.low >> count | value.high << 1 << (63 - count),
                    value.high >> count | fill << 1 << (63 - count)};
}

static bool is_less(Int128 a, Int128 b, bool is_signed) {
    if (a.high == b.high) return a.low < b.low;
    return is_signed ? (int64_t)a.high < (int64_t)b.high : a.high < b.high;
}

static Int128 negate_if(bool condition, Int128 value) {
    return condition ? int128_negate(value) : value;
}

static Int128 divide(Int128 a, Int128 b, bool is_signed, bool wants_remainder) {
    bool is_a_negative = is_signed && int128_is_negative(a),
         is_b_negative = is_signed && int128_is_negative(b);
    Int128 rest = negate_if(is_a_negative, a), divisor = negate_if(is_b_negative, b),
           quotient = {0};
    if (!rest.high && !divisor.high) {
        quotient.low = rest.low / divisor.low;
        rest.low %= divisor.low;
    }
    for (unsigned bit = 128; !is_less(rest, divisor, false) && bit-- > 0;) {
        if (is_less(shift_right(rest, bit, false), divisor, false)) continue;
        rest = int128_add(rest, int128_negate(shift_left(divisor, bit)));
        quotient = int128_add(quotient, shift_left((Int128){1, 0}, bit));
    }
    return wants_remainder ? negate_if(is_a_negative, rest)
                           : negate_if(is_a_negative != is_b_negative, quotient);
}

bool int128_compute(IntegerOperation operation, bool is_signed, Int128 left, Int128 right,
                    Int128 *result) {
    switch (operation) {
    case INTEGER_NONE: return false;
    case INTEGER_ADD: *result = int128_add(left, right); break;
    case INTEGER_SUBTRACT: *result = int128_add(left, int128_negate(right)); break;
    case INTEGER_MULTIPLY: *result = multiply(left, right); break;
    case INTEGER_DIVIDE:
    case INTEGER_REMAINDER:
        if (!right.low && !right.high) return false;
        *result = divide(left, right, is_signed, operation == INTEGER_REMAINDER);
        break;
    case INTEGER_SHIFT_LEFT: *result = shift_left(left, right.low % 128); break;
    case INTEGER_SHIFT_RIGHT: *result = shift_right(left, right.low % 128, is_signed); break;
    case INTEGER_AND: *result = (Int128){left.low & right.low, left.high & right.high}; break;
    case INTEGER_OR: *result = (Int128){left.low | right.low, left.high | right.high}; break;
    case INTEGER_XOR: *result = (Int128){left.low ^ right.low, left.high ^ right.high}; break;
    default: // a comparison, which the high halves decide unless they are equal
        result->high = 0;
        return left.high == right.high
                   ? integer_compute(operation, false, 64, left.low, right.low, &result->low)
                   : integer_compute(operation, is_signed, 64, left.high, right.high, &result->low);
    }
    return true;
}

bool int128_append_digit(Int128 *value, unsigned base, unsigned digit) {
    Int128 low =
        int128_add(multiply((Int128){value->low, 0}, (Int128){base, 0}), (Int128){digit, 0});
    value->low = low.low;
    return !__builtin_mul_overflow(value->high, base, &value->high) &&
           !__builtin_add_overflow(value->high, low.high, &value->high);
}

double int128_to_floating(Int128 value, bool is_signed, bool is_single) {
    if (is_signed && int128_is_negative(value))
        return -int128_to_floating(int128_negate(value), false, is_single);
    unsigned excess = value.high ? 64 - (unsigned)__builtin_clzll(value.high) : 0;
    // The lowest bit stands for all that are shifted out, which is enough to round correctly.
    uint64_t top = shift_right(value, excess, false).low | (excess && value.low << (64 - excess));
    double scale = float_decode((uint64_t)(1023 + excess) << 52, 64);
    return (is_single ? (float)top : (double)top) * scale;
}

Int128 int128_from_floating(double value, bool is_signed) {
    double limit = is_signed ? 0x1p127 : 0x1p128;
    if (value >= limit) return (Int128){UINT64_MAX, UINT64_MAX >> is_signed};
    if (is_signed && value <= -limit) return (Int128){0, 1ULL << 63};
    if (is_signed && value < 0) return int128_negate(int128_from_floating(-value, false));
    if (!(value > 0)) return (Int128){0};
    uint64_t high = (uint64_t)(value * 0x1p-64);
    return (Int128){(uint64_t)(value - (double)high * 0x1p64), high};
}
