// RUN: %execute -cl-std=CL3.0 %s
// NEEDS: cl_ext_float_atomics
kernel void test(global int *out) {
    global atomic_float *p = (global atomic_float *)(out + 1000);
    *out++ = as_int(atomic_fetch_add(p, 2.5f));  // EXPECT: 0
    *out++ = as_int(atomic_fetch_sub(p, 4.0f));  // EXPECT: 2.5
    *out++ = as_int(atomic_fetch_min(p, -3.0f)); // EXPECT: -1.5
    *out++ = as_int(atomic_fetch_max(p, -2.0f)); // EXPECT: -3.0
    *out++ = as_int(atomic_load(p));             // EXPECT: -2.0
}
