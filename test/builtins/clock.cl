// RUN: %execute -cl-std=CL3.0 %s
// NEEDS: __opencl_c_kernel_clock_scope_device __opencl_c_kernel_clock_scope_sub_group
// No branch and no work-group scope: older SPIRV-Tools take a module with a clock for a shader.
#define IS_IN_ORDER(scope)                                                                         \
    ({                                                                                             \
        ulong before = clock_read_##scope();                                                       \
        uint2 halves = clock_read_hilo_##scope();                                                  \
        ulong between = upsample(halves.y, halves.x), after = clock_read_##scope();                \
        (before != 0) & (before <= between) & (between <= after);                                  \
    })

kernel void test(global int *out) {
    out[0] = IS_IN_ORDER(device);    // EXPECT: 1
    out[1] = IS_IN_ORDER(sub_group); // EXPECT: 1
}
