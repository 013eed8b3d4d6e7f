// RUN: %program
// The multiply-add that folds constants agrees with glibc's, which is exact.
#include "support/number.h"
#include "tools/check.h"

#include <math.h>

static uint64_t random_bits(void) {
    static uint64_t count;
    return hash_mix(hash_mix(++count, 1), 2);
}

// Often with few bits set, or near 1, so that there are ties, zeros, carries and cancellations.
static double random_number(unsigned width) {
    uint64_t bits = random_bits(), choice = random_bits();
    if (choice & 1) bits &= UINT64_MAX << (choice >> 8) % width;
    if (choice & 2) bits |= (choice >> 16) % 4;
    double value = float_decode(integer_zero_extend(bits, width), width);
    int exponent;
    if (choice & 12 && isfinite(value))
        value = ldexp(frexp(value, &exponent), (int)((choice >> 24) % 64) - 32);
    return value;
}

static void compare(double a, double b, double c, unsigned width) {
    double expected = width == 32 ? fmaf((float)a, (float)b, (float)c) : fma(a, b, c);
    double found = float_multiply_add(a, b, c, width);
    CHECK(isnan(expected) ? isnan(found) : float_encode(found, 64) == float_encode(expected, 64));
}

int main(void) {
    for (unsigned width = 32; width <= 64; width *= 2) {
        for (int i = 0; i < 100000; i++) {
            double a = random_number(width), b = random_number(width);
            compare(a, b, random_number(width), width);
            compare(a, b, -float_decode(float_encode(a * b, width), width), width);
            compare(a, b, i % 2 ? 0.0 : -0.0, width);
        }
    }
    return 0;
}
