// Beyond 2^16, half_sin and its kin need not be accurate, but must still be a sine's values.
// RUN: %execute -fbuiltin-bodies %s
// ROUTES: direct ptx
// EXPECT: 0 1
kernel void test(global int *out) {
    for (float x = out[1023] + 0x1.014p+16f; isfinite(x); x *= -1.5f)
        out[0] += !(fabs(half_sin(x)) <= 1 && fabs(half_cos(x)) <= 1) || isnan(half_tan(x));
    out[1] = isnan(half_cos(out[1023] + INFINITY));
}
