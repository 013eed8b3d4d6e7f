// Inverse trigonometric functions.

//@ helper to_half_turns : float double
T to_half_turns(T angle) { return fma(angle, INVERSE_PI_1, angle * INVERSE_PI_2); }

//@ helper ARCSINE_LIMIT
#define ARCSINE_LIMIT 0.57f

//@ helper arcsine_core : float double
// asin(a) up to the limit, and beyond it asin(sqrt((1 - a) / 2)), which is acos(a) / 2.
T arcsine_core(T a) {
    T sine = a > ARCSINE_LIMIT ? normal_sqrt(fma(a, (T)-0.5f, (T)0.5f)) : a, square = sine * sine;
    return fma(arcsine_polynomial(square) * square, sine, sine);
}

//@ builtin asin : float double
T BODY(T x) {
    T angle = arcsine_core(fabs(x));
    if (fabs(x) > ARCSINE_LIMIT) angle = fma(angle, (T)-2, HALF_PI_1) + HALF_PI_2;
    return copysign(angle, x);
}

//@ builtin acos : float double
T BODY(T x) {
    T angle = copysign(arcsine_core(fabs(x)), x);
    if (!(fabs(x) > ARCSINE_LIMIT)) return (T)M_PI_2 - angle;
    return fma(angle, (T)2, x < 0 ? (T)M_PI : 0);
}

//@ builtin asinpi : float double
T BODY(T x) {
    T angle = to_half_turns(arcsine_core(fabs(x)));
    return copysign(fabs(x) > ARCSINE_LIMIT ? fma(angle, (T)-2, (T)0.5f) : angle, x);
}

//@ builtin acospi : float double
T BODY(T x) {
    T angle = copysign(to_half_turns(arcsine_core(fabs(x))), x);
    return fabs(x) > ARCSINE_LIMIT ? fma(angle, (T)2, x < 0 ? (T)1 : 0) : 0.5f - angle;
}

//@ helper arctangent_core : float double
// For 0 <= t <= 1.
T arctangent_core(T t) {
    T square = t * t;
    return fma(arctangent_polynomial(square) * square, t, t);
}

//@ helper arctangent_to_axis : float double
// atan(a) up to 1, and beyond it pi/2 - atan(a).
T arctangent_to_axis(T a) {
    return arctangent_core(a > 1 ? tiny_reciprocal(a) : a);
}

//@ builtin atan : float double
T BODY(T x) {
    T angle = arctangent_to_axis(fabs(x));
    return copysign(fabs(x) > 1 ? (T)M_PI_2 - angle : angle, x);
}

//@ builtin atanpi : float double
T BODY(T x) {
    T angle = to_half_turns(arctangent_to_axis(fabs(x)));
    return copysign(fabs(x) > 1 ? 0.5f - angle : angle, x);
}

//@ helper angle_to_axis : float double
// Between the point and the nearest axis.
T angle_to_axis(T y, T x) {
    bool is_steep = fabs(y) > fabs(x);
    return arctangent_core(fabs(is_steep ? x : y) / fabs(is_steep ? y : x));
}

//@ helper unfold_angle : float double
// On a diagonal, the quotient may have been 0 / 0 or one of infinities.
T unfold_angle(T angle, T y, T x, T half_turn) {
    if (fabs(y) == fabs(x)) angle = x == 0 ? 0 : 0.25f * half_turn;
    if (fabs(y) > fabs(x)) angle = 0.5f * half_turn - angle;
    return copysign(AS(I, x) < 0 ? half_turn - angle : angle, y);
}

//@ builtin atan2 : float double
T BODY(T y, T x) { return unfold_angle(angle_to_axis(y, x), y, x, M_PI); }

//@ builtin atan2pi : float double
T BODY(T y, T x) { return unfold_angle(to_half_turns(angle_to_axis(y, x)), y, x, 1); }
