#include "lex/floating.h"

#include "lex/scan.h"

enum {
    // A double that lies halfway has at most 768 digits; later ones only break the tie.
    MAX_DIGITS = 800,
    LARGEST_MAGNITUDE = 310, // a decimal exponent beyond these gives infinity or zero
    SMALLEST_MAGNITUDE = -330,
    MAX_LIMBS = 96,
    LIMB_POWER_OF_FIVE = 13, // the largest that fits a limb
    DOUBLE_PRECISION = 53,
    DOUBLE_BIAS = 1023,
};

// bits * 2^exponent, and a little more if it is inexact.
typedef struct {
    uint64_t bits;
    int64_t exponent;
    bool is_inexact;
} BinaryNumber;

typedef struct {
    uint32_t limbs[MAX_LIMBS]; // the lowest first
    size_t count;
    bool is_inexact;
} BigNumber;

static int bit_width(uint64_t value) { return value ? 64 - __builtin_clzll(value) : 0; }

static double double_from_bits(uint64_t bits) {
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// bits * 2^exponent, which a double can hold exactly.
static double compose(uint64_t bits, int64_t exponent) {
    int width = bit_width(bits);
    int64_t biased = exponent + width - 1 + DOUBLE_BIAS;
    if (biased <= 0) return double_from_bits(bits << (DOUBLE_PRECISION - 1 - width + biased));
    uint64_t fraction = bits << (64 - width) << 1 >> (65 - DOUBLE_PRECISION);
    return double_from_bits((uint64_t)biased << (DOUBLE_PRECISION - 1) | fraction);
}

// An inexact value must have at least one bit more than the format.
static double round_to(BinaryNumber value, FloatFormat format) {
    if (!value.bits) return 0;
    int spare = 64 - bit_width(value.bits);
    uint64_t bits = value.bits << spare;
    int64_t leading = value.exponent - spare + 63;
    int64_t last = MAX(leading, 1 - format.max_exponent) - (format.precision - 1);
    int64_t kept = leading - last + 1;
    if (kept < 0) return 0;
    uint64_t result = kept ? bits >> (64 - kept) : 0, rest = bits << kept;
    if (rest >> 63 && (rest << 1 || value.is_inexact || result & 1)) result++;
    if (!result) return 0;
    if (last + bit_width(result) - 1 > format.max_exponent) return __builtin_inf();
    return compose(result, last);
}

// Keeps as many leading digits as fit 64 bits. The exponent counts digits.
static BinaryNumber read_leading_digits(Spelling digits, unsigned base) {
    BinaryNumber value = {0};
    bool is_fraction = false;
    for (size_t i = 0; i < digits.length; i++) {
        if (digits.text[i] == '.') {
            is_fraction = true;
        } else if (value.bits >> 60) {
            value.is_inexact |= digits.text[i] != '0';
            value.exponent += !is_fraction;
        } else {
            value.bits = value.bits * base + digit_value(digits.text[i]);
            value.exponent -= is_fraction;
        }
    }
    return value;
}

static uint64_t power_of_five(int64_t exponent) {
    uint64_t power = 1;
    while (exponent--) power *= 5;
    return power;
}

// The fast way: one 64-bit division settles most literals.
static bool convert_short(BinaryNumber decimal, FloatFormat format, BinaryNumber *value) {
    enum { LARGEST_POWER_OF_FIVE = 27 };
    if (decimal.is_inexact || decimal.exponent > 0 || decimal.exponent < -LARGEST_POWER_OF_FIVE)
        return false;
    int spare = 64 - bit_width(decimal.bits);
    uint64_t dividend = decimal.bits << spare, divisor = power_of_five(-decimal.exponent);
    *value = (BinaryNumber){dividend / divisor, decimal.exponent - spare, dividend % divisor != 0};
    return !value->is_inexact || bit_width(value->bits) > format.precision;
}

static void multiply_add(BigNumber *number, uint64_t factor, uint64_t carry) {
    for (size_t i = 0; i < number->count; i++, carry >>= 32) {
        carry += number->limbs[i] * factor;
        number->limbs[i] = (uint32_t)carry;
    }
    if (carry) number->limbs[number->count++] = (uint32_t)carry;
}

static void divide(BigNumber *number, uint64_t divisor) {
    uint64_t rest = 0;
    for (size_t i = number->count; i-- > 0; rest %= divisor) {
        rest = rest << 32 | number->limbs[i];
        number->limbs[i] = (uint32_t)(rest / divisor);
    }
    number->is_inexact |= rest != 0;
    if (!number->limbs[number->count - 1]) number->count--;
}

// Returns the number of digits kept, and moves `*exponent` to the last of them.
static int64_t read_all_digits(Spelling digits, BigNumber *number, int64_t *exponent) {
    int64_t count = 0;
    bool is_fraction = false;
    for (size_t i = 0; i < digits.length; i++) {
        if (digits.text[i] == '.') {
            is_fraction = true;
        } else if (count == MAX_DIGITS) {
            number->is_inexact |= digits.text[i] != '0';
            *exponent += !is_fraction;
        } else {
            multiply_add(number, 10, digit_value(digits.text[i]));
            count += number->count != 0;
            *exponent -= is_fraction;
        }
    }
    return count;
}

// Adds zero limbs at the low end until there are `count`. Returns the number of bits added.
static int64_t widen(BigNumber *number, size_t count) {
    if (number->count >= count) return 0;
    size_t added = count - number->count;
    memmove(number->limbs + added, number->limbs, number->count * sizeof *number->limbs);
    memset(number->limbs, 0, added * sizeof *number->limbs);
    number->count = count;
    return (int64_t)added * 32;
}

// `number` has at least three limbs.
static BinaryNumber leading_bits(const BigNumber *number, int64_t exponent) {
    const uint32_t *top = &number->limbs[number->count - 1];
    int spare = 32 - bit_width(*top);
    uint64_t third = (uint64_t)top[-2] << spare;
    BinaryNumber value = {((uint64_t)top[0] << 32 | top[-1]) << spare | third >> 32,
                          exponent + (int64_t)(number->count - 2) * 32 - spare,
                          number->is_inexact || (uint32_t)third};
    for (size_t i = 0; i + 3 < number->count; i++) value.is_inexact |= number->limbs[i] != 0;
    return value;
}

// digits * 10^e is digits * 5^e * 2^e, so only fives need multiplying or dividing.
static NOINLINE BinaryNumber convert_long(Spelling digits, int64_t exponent) {
    BigNumber number = {0};
    int64_t magnitude = read_all_digits(digits, &number, &exponent);
    magnitude += exponent;
    if (magnitude > LARGEST_MAGNITUDE) return (BinaryNumber){1, INT32_MAX, false};
    if (magnitude < SMALLEST_MAGNITUDE) return (BinaryNumber){0};
    int64_t fives = exponent < 0 ? -exponent : exponent;
    size_t divisions = exponent < 0 ? (size_t)(fives / LIMB_POWER_OF_FIVE + 1) : 0;
    int64_t added = widen(&number, divisions + 3); // each division costs at most one limb
    for (int64_t step; (step = MIN(fives, LIMB_POWER_OF_FIVE)); fives -= step) {
        if (exponent < 0)
            divide(&number, power_of_five(step));
        else
            multiply_add(&number, power_of_five(step), 0);
    }
    return leading_bits(&number, exponent - added);
}

double lex_floating_from_digits(Spelling digits, bool is_hexadecimal, int64_t exponent,
                                FloatFormat format) {
    BinaryNumber leading = read_leading_digits(digits, is_hexadecimal ? 16 : 10), value;
    if (!leading.bits) return 0;
    leading.exponent = leading.exponent * (is_hexadecimal ? 4 : 1) + exponent;
    if (is_hexadecimal)
        value = leading;
    else if (!convert_short(leading, format, &value))
        value = convert_long(digits, exponent);
    return round_to(value, format);
}
