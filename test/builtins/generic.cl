// RUN: %execute -cl-std=CL3.0 %s
// NEEDS: __opencl_c_generic_address_space
int spaces(int *p) { return !!to_global(p) * 100 + !!to_local(p) * 10 + !!to_private(p); }

kernel void test(global int *out) {
    local int shared;
    int own;
    out[0] = spaces(out);     // EXPECT: 100
    out[1] = spaces(&shared); // EXPECT: 10
    out[2] = spaces(&own);    // EXPECT: 1
    int *p = out + 3;
    *to_global(p) = 7;        // EXPECT: 7
    out[4] = get_fence(p) & CLK_GLOBAL_MEM_FENCE; // EXPECT: 2
    float whole;
    out[5] = fract(out[3] / 2.0f, &whole) * 10 + whole; // EXPECT: 8
    out[6] = vload2(1, (int *)out).y;                   // EXPECT: 7
}
