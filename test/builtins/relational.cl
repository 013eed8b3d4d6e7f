// A true comparison is 1 for scalars and -1 for vectors, and lanes choose by their top bits.
// RUN: %execute %s
#define TRUTHS(f) *out++ = f(one, two) * 1000 + f(two, two) * 100 + f(two, one) * 10 + f(one, nan)

kernel void test(global int *out) {
    int z = out[1023];
    float one = z + 1, two = z + 2, nan = z + NAN, infinity = z + INFINITY;
    TRUTHS(isequal);        // EXPECT: 100
    TRUTHS(isnotequal);     // EXPECT: 1011
    TRUTHS(isgreater);      // EXPECT: 10
    TRUTHS(isgreaterequal); // EXPECT: 110
    TRUTHS(isless);         // EXPECT: 1000
    TRUTHS(islessequal);    // EXPECT: 1100
    TRUTHS(islessgreater);  // EXPECT: 1010
    TRUTHS(isordered);      // EXPECT: 1110
    TRUTHS(isunordered);    // EXPECT: 1

    float4 v = (float4)(-one, infinity, nan, z);
    vstore4(isfinite(v), 0, out);      // EXPECT: -1 0 0 -1
    vstore4(isinf(v), 1, out);         // EXPECT: 0 -1 0 0
    vstore4(isnan(v), 2, out);         // EXPECT: 0 0 -1 0
    vstore4(isnormal(v), 3, out);      // EXPECT: -1 0 0 0
    vstore2(signbit(v.xy), 8, out);    // EXPECT: -1 0
    vstore2(isless(v.xy, v.zy - 1), 9, out); // EXPECT: 0 0
    out += 20;
    *out++ = signbit(-one);            // EXPECT: 1

    *out++ = any(z + 1);                       // EXPECT: 0
    *out++ = all((char)(z - 1));               // EXPECT: 1
    *out++ = any((short2)(z + 1, -1));         // EXPECT: 1
    *out++ = all((long3)(z + 1, -1, -1));      // EXPECT: 0
    *out++ = select(10, 20, z + 1);            // EXPECT: 20
    *out++ = select(one, two, (uint)z);        // EXPECT: 1
    *out++ = bitselect(0xff00, 0x0ff0, z + 0x3c3c); // EXPECT: 0xcf30
    vstore2(select((int2)10, (int2)20, (int2)(z + 1, -1)), 0, out); // EXPECT: 10 20
}
