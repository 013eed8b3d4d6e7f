// Work-item functions, with constant, run-time and out-of-range dimensions.
// RUN: %execute -cl-std=CL3.0 %s
// Intel's runtime 2026.2 gets LLVM's optimised module wrong; PoCL does not.
// ROUTES: direct optimized llvm ptx
// RANGE: 2 3
// GLOBAL: 8 15
// OFFSET: 100 200
#define PUT(f)                                                                                     \
    for (uint d = z; d < 4; d++) *out++ = f(d);                                                    \
    *out++ = f(z - 1) == f(3) && f(1) == f(z + 1) && f(77) == f(3)

kernel void test(global int *out) {
    if (get_global_id(0) != 103 || get_global_id(1) != 208) return;
    uint z = out[1023];
    PUT(get_global_id);           // EXPECT: 103 208 0 0 1
    PUT(get_local_id);            // EXPECT: 1 2 0 0 1
    PUT(get_group_id);            // EXPECT: 1 2 0 0 1
    PUT(get_global_offset);       // EXPECT: 100 200 0 0 1
    PUT(get_global_size);         // EXPECT: 8 15 1 1 1
    PUT(get_local_size);          // EXPECT: 2 3 1 1 1
    PUT(get_enqueued_local_size); // EXPECT: 2 3 1 1 1
    PUT(get_num_groups);          // EXPECT: 4 5 1 1 1
    *out++ = get_work_dim();         // EXPECT: 2
    *out++ = get_global_linear_id(); // EXPECT: 67
    *out++ = get_local_linear_id();  // EXPECT: 5
}
