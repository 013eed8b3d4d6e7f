// What the target cannot express is an error at the call.
// RUN: %verify -cl-std=CL3.0 --spirv-max-version=1.2 --spirv-ext=-all --prefix=expected,old %s
// RUN: %verify -cl-std=CL3.0 %s
kernel void test(global int *out, local int *shared, global atomic_float *sum) {
    out[0] = bit_reverse(out[0]);          // old-error {{SPV_KHR_bit_instructions}}
    out[1] = sub_group_shuffle(out[1], 0); // old-error {{'sub_group_shuffle' needs SPIR-V 1.3}}
    out[2] = dot((char4)out[2], (char4)2); // old-error {{1.6) or the extension SPV_KHR_integer_dot}}
    intel_work_group_barrier_arrive(0);    // old-error {{SPV_INTEL_split_barrier}}
    atomic_fetch_add(sum, 1.0f);           // old-error {{SPV_EXT_shader_atomic_float_add}}
    async_work_group_copy_fence(CLK_LOCAL_MEM_FENCE); // expected-error {{has no form in SPIR-V}}
    async_work_group_copy_2D2D(shared, 0, out, 0, 4, 2, 2, 8, 2, 0); // expected-error {{no form}}
}
