// Common and relational functions. Operators already give 1 for scalars and -1 for vectors.

//@ builtin clamp : half float double
T BODY(T x, T low, T high) { return fmin(fmax(x, low), high); }

//@ builtin min max : half float double
T BODY(T x, T y) { return JOIN(f, NAME)(x, y); }

//@ builtin degrees : float double
T BODY(T x) { return x * (T)(180 / M_PI); }

//@ builtin radians : float double
T BODY(T x) { return x * (T)(M_PI / 180); }

//@ builtin mix : half float double
T BODY(T x, T y, T a) { return fma(y - x, a, x); }

//@ builtin step : half float double
T BODY(T edge, T x) { return x < edge ? (T)0 : (T)1; }

//@ builtin smoothstep : float double
T BODY(T low, T high, T x) {
    T t = clamp((x - low) / (high - low), (T)0, (T)1);
    return t * t * fma(t, (T)-2, (T)3);
}

//@ builtin sign : half float double
T BODY(T x) { return x != x ? (T)0 : copysign(x != 0 ? (T)1 : (T)0, x); }

//@ builtin isequal isnotequal isgreater isgreaterequal isless islessequal : vectors
#define OPERATOR_isequal ==
#define OPERATOR_isnotequal !=
#define OPERATOR_isgreater >
#define OPERATOR_isgreaterequal >=
#define OPERATOR_isless <
#define OPERATOR_islessequal <=
R BODY(T x, T y) { return x JOIN(OPERATOR_, NAME) y; }

//@ builtin islessgreater : vectors
R BODY(T x, T y) { return (x < y) | (x > y); }

//@ builtin isordered : vectors
R BODY(T x, T y) { return (x == x) & (y == y); }

//@ builtin isunordered : vectors
R BODY(T x, T y) { return (x != x) | (y != y); }

//@ builtin isnan : vectors
R BODY(T x) { return x != x; }

//@ builtin isinf : vectors
R BODY(T x) { return fabs(x) == (S)INFINITY; }

//@ builtin isfinite : vectors
R BODY(T x) { return fabs(x) < (S)INFINITY; }

//@ builtin isnormal : vectors
R BODY(T x) {
    S smallest = BITS == 16 ? 0x1p-14 : BITS == 32 ? FLT_MIN : DBL_MIN;
    return (fabs(x) >= smallest) & (fabs(x) < (S)INFINITY);
}

//@ builtin signbit : vectors
R BODY(T x) { return AS(WIDE(I), x) < (I)0; }

//@ builtin any : vectors
#undef JOIN_LANE
#define JOIN_LANE(i) | LANE(x, i)
int BODY(T x) { return (0 EACH_LANE(JOIN_LANE)) < 0; }

//@ builtin all : vectors
#undef JOIN_LANE
#define JOIN_LANE(i) & LANE(x, i)
int BODY(T x) { return (-1 EACH_LANE(JOIN_LANE)) < 0; }

//@ builtin select : vectors
T BODY(T a, T b, T3 choice) { return choice ? b : a; }

//@ builtin bitselect : vectors
T BODY(T a, T b, T choice) {
    WIDE(U) first = AS(WIDE(U), a), mask = AS(WIDE(U), choice);
    WIDE(U) bits = (first & ~mask) | (AS(WIDE(U), b) & mask);
    return AS(T, bits);
}
