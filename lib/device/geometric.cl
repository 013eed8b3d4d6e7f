// Geometric functions.

//@ builtin dot : float double vectors
S BODY(T a, T b) {
    S sum = LANE(a, 0) * LANE(b, 0);
#define ADD_PRODUCT(i) if (i) sum = fma(LANE(a, i), LANE(b, i), sum);
    EACH_LANE(ADD_PRODUCT)
    return sum;
}

//@ builtin cross : float double vectors
T BODY(T a, T b) {
    T product = 0;
    product.xyz = fma(a.yzx, b.zxy, -(a.zxy * b.yzx));
    return product;
}

//@ helper has_lost_range RANGE_SCALE
// Whether a sum of squares may have overflowed, or lost bits to underflow. Then the vector's lanes
// are multiplied or divided by RANGE_SCALE.
#define has_lost_range(sum) ((sum) < BY_TYPE(0x1p-100f, 0x1p-900) || (sum) == INFINITY)
#define RANGE_SCALE BY_TYPE(0x1p100f, 0x1p600)

//@ builtin length : float double vectors
S BODY(T p) {
#if LANES == 1
    return fabs(p);
#else
    S sum = dot(p, p), unit = 1;
    if (has_lost_range(sum)) {
        unit = sum < 1 ? 1 / RANGE_SCALE : RANGE_SCALE;
        p *= sum < 1 ? RANGE_SCALE : 1 / RANGE_SCALE;
        sum = dot(p, p);
    }
    return normal_sqrt(sum) * unit;
#endif
}

//@ builtin distance : float double vectors
S BODY(T a, T b) { return length(a - b); }

//@ builtin normalize : float double vectors
#if LANES == 1
T BODY(T p) { return fabs(p) > 0 ? copysign((T)1, p) : p; }
#else
// A huge vector's small lanes would underflow if they were scaled first.
OUT_OF_LINE T JOIN(BODY, scaled)(T p, S sum) {
    if (all(p == 0)) return p;
    if (any(isinf(p))) {
        p = isinf(p) ? copysign((T)1, p) : 0 * p;
        return p * normal_rsqrt(dot(p, p));
    }
    T scaled = p * (sum < 1 ? RANGE_SCALE : 1 / RANGE_SCALE);
    S factor = normal_rsqrt(dot(scaled, scaled));
    return sum < 1 ? scaled * factor : p * factor * (1 / RANGE_SCALE);
}

T BODY(T p) {
    S sum = dot(p, p);
    return has_lost_range(sum) ? JOIN(BODY, scaled)(p, sum) : p * normal_rsqrt(sum);
}
#endif

//@ builtin fast_length : float vectors
float BODY(T p) { return native_sqrt(dot(p, p)); }

//@ builtin fast_distance : float vectors
float BODY(T a, T b) { return fast_length(a - b); }

//@ builtin fast_normalize : float vectors
T BODY(T p) {
    float sum = dot(p, p);
    return p * (sum < FLT_MIN ? 1 : native_rsqrt(sum));
}

//@ builtin length normalize : float vectors relaxed
// The relaxed options give up the ends of the range.
R BODY(T p) { return JOIN(fast_, NAME)(p); }

//@ builtin distance : float vectors relaxed
float BODY(T a, T b) { return fast_length(a - b); }
