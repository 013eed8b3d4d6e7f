// The error and gamma functions.

//@ helper positive_erfc : float double
T positive_erfc(T a) {
    T underflow = BY_TYPE(10.1f, 27.3);
    if (a > underflow) a = underflow;
    T inverse = reciprocal(fma(a, (T)0.5f, (T)1)), u = a * inverse;
    T scaled = fma(erfc_polynomial(BY_TYPE(u, u - 1)), u, (T)1) * inverse;
    // exp would magnify the rounding error of the square, so that is taken out.
    T square = a * a;
    return fma(scaled, fma(-a, a, square), scaled) * exp(-square);
}

//@ builtin erfc : float double
T BODY(T x) {
    T tail = positive_erfc(fabs(x));
    return x < 0 ? 2 - tail : tail;
}

//@ builtin erf : float
float BODY(float x) {
    float a = fabs(x);
    if (!(a >= 1)) return x * erf_polynomial(x * x);
    return copysign(1 - native_exp2(erf_exponent_polynomial(fmin(a, 4.0f))), x);
}

//@ builtin erf : double
// One form for every x, since work-items that took different ones would wait for each other.
double BODY(double x) {
    double a = fabs(x) > 6 ? 6 : fabs(x);
    return copysign(bounded_expm1(a * erf_exponent_polynomial(a)), x);
}

//@ helper STIRLING_LIMIT
#define STIRLING_LIMIT 12

//@ helper stirling_correction : float double
T stirling_correction(T a) {
    T inverse = tiny_reciprocal(a);
    return stirling_polynomial(inverse * inverse) * inverse;
}

//@ helper shift_gamma : float double
// For |x| < STIRLING_LIMIT, gamma(x) = gamma(2 + t) * product, or / product if x < 1.5, where
// |t| <= 1/2. Gives t and the product. t and every factor but the last are exact.
VECTOR(T, 2) shift_gamma(T x) {
    T product = 1;
    if (x >= 1.5f) {
        while (x > 2.5f) product *= --x;
        return (VECTOR(T, 2))(x - 2, product);
    }
    if (x >= 0.5f) return (VECTOR(T, 2))(x - 1, x);
    while (x < -0.5f) product *= x++;
    return (VECTOR(T, 2))(x, product * x * (1 + x));
}

//@ helper log_gamma : float double
OUT_OF_LINE T log_gamma(T x) {
    T a = fabs(x);
    if (a < STIRLING_LIMIT) {
        VECTOR(T, 2) shifted = shift_gamma(x);
        T logarithm = log(fabs(shifted.y));
        return fma(lgamma_polynomial(shifted.x), shifted.x, x < 1.5f ? -logarithm : logarithm);
    }
    if (a == INFINITY) return a;
    T constant_term = 0.41893853320467274178; // (ln(2 pi) - 1) / 2
    T result = fma(a - 0.5f, log(a) - 1, constant_term + stirling_correction(a));
    if (x > 0) return result;
    T sine = fabs(sinpi(a));
    return sine == 0 ? INFINITY : -log(a * sine * (T)M_1_PI) - result;
}

//@ builtin lgamma : float double
T BODY(T x) { return log_gamma(x); }

//@ builtin lgamma_r : float double
T BODY(T x, T2 sign) {
    T below = floor(x);
    *sign = x > 0 ? 1 : !(below < x) ? 0 : is_odd_integer(below) ? -1 : 1;
    return log_gamma(x);
}

//@ helper far_gamma : float double
// In float, the errors of the factors would add up to about the limit, so this is always in double.
OUT_OF_LINE T far_gamma(T x) {
#if BITS == 32
    return tgamma((double)x);
#else
    // gamma(a) = root^2 * rest, whose factors are finite even where it is not.
    double a = fabs(x) > 200 ? 200 : fabs(x);
    double root = powr(a, fma(a, 0.5, -0.25)), sqrt_two_pi = 2.50662827463100050242;
    double correction = stirling_correction(a);
    correction = fma(expm1_polynomial(correction) * correction, correction, correction);
    double rest = fma(sqrt_two_pi, correction, sqrt_two_pi) * exp(-a);
    if (x > 0) return root * rest * root;
    return M_PI / (a * sinpi(x) * rest * root) / root;
#endif
}

//@ builtin tgamma : float double
T BODY(T x) {
    if (x < 0 && x == floor(x)) return NAN;
    if (fabs(x) >= STIRLING_LIMIT) return far_gamma(x);
    VECTOR(T, 2) shifted = shift_gamma(x);
    T near = fma(gamma_polynomial(shifted.x), shifted.x, (T)1);
    return x < 1.5f ? near / shifted.y : near * shifted.y;
}
