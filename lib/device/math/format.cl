// The formats of float and double, and the arithmetic that the other files build on.

//@ helper BY_TYPE
#define BY_TYPE(for_float, for_double) JOIN(FOR_, S)(for_float, for_double)
#define FOR_float(for_float, for_double) (for_float)
#define FOR_double(for_float, for_double) (for_double)

//@ helper FRACTION_BITS EXPONENT_BIAS SMALLEST_NORMAL SIGN_BIT INFINITY_BITS ROUNDER LOW_BITS
#define FRACTION_BITS BY_TYPE(23, 52)
#define EXPONENT_BIAS BY_TYPE(127, 1023)
#define SMALLEST_NORMAL BY_TYPE(FLT_MIN, DBL_MIN)
#define SIGN_BIT ((U)1 << (BITS - 1))
#define INFINITY_BITS BY_TYPE(0x7f800000U, 0x7ff0000000000000UL)
// Adding this to a small number rounds it to an integer, whose low bits are those of the sum. The
// GPU adds several times as fast as it rounds or converts.
#define ROUNDER BY_TYPE(0x1.8p23f, 0x1.8p52)
#define LOW_BITS(rounded) ((uint)AS(U, rounded))

//@ helper SUBNORMAL_SHIFT SUBNORMAL_SCALE
// Makes any subnormal number normal. The shift is a multiple of 2 and of 3, for roots.
#define SUBNORMAL_SHIFT BY_TYPE(24, 54)
#define SUBNORMAL_SCALE BY_TYPE(0x1p24f, 0x1p54)

//@ helper power_of_two : float double
// The power must be normal. Only the low bits of the exponent count.
T power_of_two(uint exponent) { return AS(T, ((U)exponent << FRACTION_BITS) + AS(U, (T)1)); }

//@ helper TOP_WORD
// The sign, the exponent and the first bits. Most GPUs compare these much faster than doubles.
#define TOP_WORD(x) ((int)(AS(U, (T)(x)) >> (BITS - 32)))

//@ helper is_positive_finite : float double
bool is_positive_finite(T x) { return x > 0 && x < INFINITY; }

//@ helper is_positive_normal : float double
bool is_positive_normal(T x) {
    uint lowest = TOP_WORD(SMALLEST_NORMAL);
    return TOP_WORD(x) - lowest < TOP_WORD(INFINITY) - lowest;
}

//@ helper flip_sign : float double
// Negates x if bit 1 of `bits` is set.
T flip_sign(T x, uint bits) { return AS(T, AS(U, x) ^ ((U)bits << (BITS - 2) & SIGN_BIT)); }

//@ helper reciprocal : float
// Within 1 ulp, if x and the result are normal.
float reciprocal(float x) { return native_recip(x); }

//@ helper reciprocal : double
double reciprocal(double x) {
    double estimate = rough_reciprocal(x), error = fma(-x, estimate, 1.0);
    return fma(estimate, fma(error, error, error), estimate);
}

//@ helper tiny_reciprocal : float
// For any a from 1/2 on, if it does not matter how tiny a tiny result is.
float tiny_reciprocal(float a) { return reciprocal(a); }

//@ helper tiny_reciprocal : double
double tiny_reciprocal(double a) {
    return reciprocal(as_double((int2)(as_int2(a).x, min(TOP_WORD(a), TOP_WORD(0x1p100)))));
}

//@ helper quotient : float double
// Almost correctly rounded, if the divisor, its reciprocal and the result are normal.
T quotient(T dividend, T divisor) {
    T inverse = reciprocal(divisor), estimate = dividend * inverse;
    return fma(fma(-estimate, divisor, dividend), inverse, estimate);
}

//@ helper normal_rsqrt : float
// Within 2 ulp, for a normal x.
float normal_rsqrt(float x) { return native_rsqrt(x); }

//@ helper normal_rsqrt : double
double normal_rsqrt(double x) {
    double estimate = rough_rsqrt(x), error = fma(-x * estimate, estimate, 1.0);
    return fma(fma(error, 0.375, 0.5), error * estimate, estimate);
}

//@ helper normal_sqrt : float double
// Within 1 ulp, unless x is subnormal.
T normal_sqrt(T x) { return BY_TYPE(native_sqrt(x), sqrt(x)); }
