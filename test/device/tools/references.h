// The exact values of the functions that MPFR lacks, or defines otherwise than OpenCL C does.
#ifndef OCLCC_TEST_DEVICE_REFERENCES_H
#define OCLCC_TEST_DEVICE_REFERENCES_H

#include <limits.h>
#include <math.h>
#include <mpfr.h>
#include <stdbool.h>

#include "device/Inputs/measure.h"

// x * (pi / 180)^power
static void scale_by_pi(mpfr_t r, mpfr_t x, int power) {
    mpfr_const_pi(r, MPFR_RNDN);
    mpfr_div_ui(r, r, 180, MPFR_RNDN);
    (power > 0 ? mpfr_mul : mpfr_div)(r, x, r, MPFR_RNDN);
}

static void fraction(mpfr_t r, mpfr_t x, Format format) {
    mpfr_frac(r, x, MPFR_RNDN);
    if (mpfr_regular_p(x) && mpfr_zero_p(r)) mpfr_set_zero(r, 1);
    if (mpfr_regular_p(r) && mpfr_signbit(r)) mpfr_add_ui(r, r, 1, MPFR_RNDN);
    double below_one = 1 - ldexp(1, -format.precision);
    if (mpfr_regular_p(r) && mpfr_cmp_d(r, below_one) > 0) mpfr_set_d(r, below_one, MPFR_RNDN);
}

static void exponent(mpfr_t r, mpfr_t x, int offset, double of_zero, double of_infinity,
                     double of_nan) {
    double unusual = mpfr_zero_p(x) ? of_zero : mpfr_inf_p(x) ? of_infinity : of_nan;
    mpfr_set_d(r, mpfr_regular_p(x) ? (double)(mpfr_get_exp(x) + offset) : unusual, MPFR_RNDN);
}

static void by_magnitude(mpfr_t r, mpfr_t x, mpfr_t y, int sign) {
    int order = mpfr_cmpabs(x, y) * sign;
    if (order)
        mpfr_set(r, order > 0 ? x : y, MPFR_RNDN);
    else
        (sign > 0 ? mpfr_max : mpfr_min)(r, x, y, MPFR_RNDN);
}

// The nearest number of the format.
static double to_format(double x, Format format) {
    if (!isfinite(x) || x == 0) return x;
    int unit = (int)fmax(ilogb(x), format.lowest_exponent) + 1 - format.precision;
    double rounded = ldexp(rint(ldexp(x, -unit)), unit);
    return fabs(rounded) > format.largest ? copysign(INFINITY, x) : rounded;
}

static double step_towards(double x, double y, Format format) {
    if (x == y || isnan(x) || isnan(y)) return x == y ? y : NAN;
    if (isinf(x)) return copysign(format.largest, x);
    double inside = nextafter(x, y);
    int exponent = (int)fmax(ilogb(fmin(fabs(x), fabs(inside))), format.lowest_exponent);
    double next = x + ldexp(y > x ? 1 : -1, exponent + 1 - format.precision);
    return next == 0 ? copysign(0, x) : to_format(next, format);
}

static void neighbour(mpfr_t r, mpfr_t x, mpfr_t y, Format format) {
    mpfr_set_d(r, step_towards(mpfr_get_d(x, MPFR_RNDN), mpfr_get_d(y, MPFR_RNDN), format),
               MPFR_RNDN);
}

// MPFR's powr(1, NaN) is 1.
static void positive_power(mpfr_t r, mpfr_t x, mpfr_t y) {
    mpfr_powr(r, x, y, MPFR_RNDN);
    if (mpfr_nan_p(y)) mpfr_set_nan(r);
}

static void quotient_bits(mpfr_t r, mpfr_t x, mpfr_t y) {
    long quotient = 0;
    mpfr_remquo(r, &quotient, x, y, MPFR_RNDN);
    mpfr_set_si(r, mpfr_nan_p(r) ? 0 : quotient % 128, MPFR_RNDN);
}

static void gamma_sign(mpfr_t r, mpfr_t x) {
    mpfr_sinpi(r, x, MPFR_RNDN);
    int sign = mpfr_sgn(x) > 0 ? 1 : mpfr_regular_p(r) ? mpfr_sgn(r) : 0;
    mpfr_set_si(r, sign > 0 ? 1 : -(sign < 0), MPFR_RNDN);
}

static void norm(mpfr_t r, mpfr_t x, mpfr_t y) {
    mpfr_hypot(r, x, y, MPFR_RNDN);
    if (mpfr_unordered_p(x, y)) mpfr_set_nan(r);
}

static void direction(mpfr_t r, mpfr_t x, mpfr_t y) {
    norm(r, x, y);
    if (mpfr_zero_p(r)) {
        mpfr_set(r, x, MPFR_RNDN);
    } else if (mpfr_inf_p(r) && mpfr_inf_p(x)) {
        mpfr_set_ui(r, mpfr_inf_p(y) ? 2 : 1, MPFR_RNDN);
        mpfr_rec_sqrt(r, r, MPFR_RNDN);
        mpfr_copysign(r, r, x, MPFR_RNDN);
    } else {
        mpfr_div(r, x, r, MPFR_RNDN);
    }
}

static void exact_value(Function function, Format format, mpfr_t r, mpfr_t x, mpfr_t y, int n) {
    switch (function) {
#define FUNCTION(name, call, value, ...)                                                           \
    case FUNCTION_##name:                                                                          \
        value;                                                                                     \
        break;
#include "device/Inputs/functions.def"
    default: break;
    }
}

#endif
