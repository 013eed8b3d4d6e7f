// Exponentials and hyperbolic functions. Each splits its result into 2^n and a factor near 1, which
// comes from the GPU's instruction for float and from a polynomial for double.

//@ helper exp2_of_product : float
// 2^(x * (high + low) + power). The power of two stays among the 254 normal ones, because the GPU
// limits a number to between 0 and 1 for nothing. Beyond them, the other factor goes on.
float exp2_of_product(float x, float high, float low, int power) {
    float share = fmin(fmax(fma(x, high * (1.0f / 253), (126 + power) * (1.0f / 253)), 0.0f), 1.0f);
    float rounded = fma(share, 253.0f, ROUNDER + 1); // its low bits are the exponent's field
    float rest = fma(x, low, fma(x, high, (ROUNDER + 127 + power) - rounded));
    return native_exp2(rest) * as_float(LOW_BITS(rounded) << 23);
}

//@ helper scaled_exp : float
// exp(x) * 2^power, for a small power.
float scaled_exp(float x, int power) { return exp2_of_product(x, LOG2_E_1, LOG2_E_2, power); }

//@ helper exp_from_parts : double
// exp(rest) * 2^(n + power), where rounded = n + ROUNDER. If n is huge, `rest` may be anything.
double exp_from_parts(double rest, double rounded, int power) {
    double value = fma(fma(expm1_polynomial(rest), rest, 1.0), rest, 1.0), n = rounded - ROUNDER;
    int exponent = LOW_BITS(rounded) + power;
    if ((TOP_WORD(n) & INT_MAX) < TOP_WORD(1020))
        return as_double(as_uint2(value) + (uint2)(0, (uint)exponent << 20));
    value = value * power_of_two(exponent >> 1) * power_of_two(exponent - (exponent >> 1));
    return fabs(n) < 1100 ? value : n < 0 ? 0 : n + INFINITY;
}

//@ helper reduce_by_ln2 : float double
// x = n ln(2) + rest. Gives the rest and n + ROUNDER.
VECTOR(T, 2) reduce_by_ln2(T x) {
    T rounded = fma(x, LOG2_E_1, ROUNDER), n = rounded - ROUNDER;
    return (VECTOR(T, 2))(fma(n, -LN_2_2, fma(n, -LN_2_1, x)), rounded);
}

//@ helper scaled_exp : double
double scaled_exp(double x, int power) {
    double2 reduced = reduce_by_ln2(x);
    return exp_from_parts(reduced.x, reduced.y, power);
}

//@ builtin exp : float double
T BODY(T x) { return scaled_exp(x, 0); }

//@ builtin exp2 : float
float BODY(float x) {
    bool is_tiny = x < -126;
    float power = native_exp2(is_tiny ? x + 64 : x);
    return is_tiny ? power * 0x1p-64f : power;
}

//@ builtin exp2 : double
double BODY(double x) {
    double rounded = x + ROUNDER, rest = x - (rounded - ROUNDER);
    return exp_from_parts(fma(rest, LN_2_1, rest * LN_2_2), rounded, 0);
}

//@ builtin exp10 : float
float BODY(float x) { return exp2_of_product(x, LOG2_10_1, LOG2_10_2, 0); }

//@ builtin exp10 : double
double BODY(double x) {
    double rounded = fma(x, LOG2_10_1, ROUNDER), n = rounded - ROUNDER;
    double rest = fma(n, -LOG10_2_2, fma(n, -LOG10_2_1, x));
    return exp_from_parts(fma(rest, LN_10_1, rest * LN_10_2), rounded, 0);
}

//@ helper bounded_expm1 : float double
// For -40 <= x <= ln(2 * the largest number). Working with half of the result keeps 2^n finite.
T bounded_expm1(T x) {
    VECTOR(T, 2) reduced = reduce_by_ln2(x);
    T rest = reduced.x, near = fma(expm1_polynomial(rest) * rest, rest, rest);
    T half_power = power_of_two(LOW_BITS(reduced.y) - 1);
    return reduced.y == ROUNDER ? near : 2 * fma(near, half_power, half_power - 0.5f);
}

//@ builtin expm1 : float double
T BODY(T x) {
    T highest = BY_TYPE(89, 710);
    T result = bounded_expm1(fmin(fmax(x, (T)-40), highest));
    return fabs(x) > 0 ? result : x;
}

//@ builtin cosh : float double
T BODY(T x) {
    T rising = scaled_exp(fabs(x), -1);
    return fma(tiny_reciprocal(rising), (T)0.25f, rising);
}

//@ builtin sinh : float double
T BODY(T x) {
    T square = x * x;
    if (fabs(x) < 1) return fma(sinh_polynomial(square), square * x, x);
    T rising = scaled_exp(fabs(x), -1);
    return copysign(fma(tiny_reciprocal(rising), (T)-0.25f, rising), x);
}

//@ builtin tanh : float
float BODY(float x) {
    float a = fabs(x), square = a * a;
    float near = fma(tanh_polynomial(square) * square, a, a);
    float far = fma(native_recip(native_exp2(a * (2 * M_LOG2E_F)) + 1), -2.0f, 1.0f);
    return copysign(a < 0.6f ? near : far, x);
}

//@ builtin tanh : double
double BODY(double x) {
    double a = fabs(x), rising = bounded_expm1(2 * (a > 20 ? 20 : a));
    return copysign(quotient(rising, rising + 2), x);
}
