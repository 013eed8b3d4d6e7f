// Exponentials and hyperbolic functions. Each splits its result into 2^n and a factor near 1, which
// comes from the GPU's instruction for float and from a polynomial for double.

//@ helper exp2_of_product : float
// 2^(x * (high + low) + power). `bounded` is x, limited so that 2^n is normal; beyond the limits the
// other factor makes the result overflow or underflow.
float exp2_of_product(float x, float bounded, float high, float low, int power) {
    float rounded = fma(bounded, high, ROUNDER);
    float rest = fma(x, low, fma(x, high, ROUNDER - rounded));
    return native_exp2(rest) * power_of_two(LOW_BITS(rounded) + power);
}

//@ helper scaled_exp : float
// exp(x) * 2^power, for a power of 0, or of -1 if x is not negative.
float scaled_exp(float x, int power) {
    float bounded = power ? fmin(x, 88.69f) : fmin(fmax(x, -87.0f), 88.0f);
    return exp2_of_product(x, bounded, LOG2_E_1, LOG2_E_2, power);
}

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
float BODY(float x) {
    return exp2_of_product(x, fmin(fmax(x, -37.9f), 38.3f), LOG2_10_1, LOG2_10_2, 0);
}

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

//@ helper half_exp_of_negative : float double
// exp(-a) / 2, from exp(a) / 2. Where that is huge, any tiny number will do.
T half_exp_of_negative(T half_exp_of_a) {
    return 0.25f * reciprocal(BY_TYPE(half_exp_of_a, fmin(half_exp_of_a, 0x1p100)));
}

//@ builtin cosh : float double
T BODY(T x) {
    T rising = scaled_exp(fabs(x), -1);
    return rising + half_exp_of_negative(rising);
}

//@ builtin sinh : float double
T BODY(T x) {
    T square = x * x;
    if (fabs(x) < 1) return fma(sinh_polynomial(square), square * x, x);
    T rising = scaled_exp(fabs(x), -1);
    return copysign(rising - half_exp_of_negative(rising), x);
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
