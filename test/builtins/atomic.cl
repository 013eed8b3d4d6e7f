// The atomic functions of OpenCL C 2.0, with generic pointers and with named address spaces.
// RUN: %execute -cl-std=CL3.0 %s
// RUN: %execute -cl-std=CL3.0 -cl-ext=-__opencl_c_generic_address_space %s
// llvm-spirv alone cannot translate an order or a scope that is not constant.
// ROUTES: direct optimized llvm-optimized ptx
// NEEDS: __opencl_c_generic_address_space __opencl_c_atomic_order_seq_cst
// NEEDS: __opencl_c_atomic_scope_all_devices cl_khr_int64_base_atomics
kernel void test(global int *out) {
    int z = out[1023];
    global atomic_int *p = (global atomic_int *)(out + 1000);
    global int *far = out + 1001;
    atomic_init(p, 4);
    *out++ = atomic_fetch_add(p, 3);                                // EXPECT: 4
    *out++ = atomic_fetch_sub_explicit(p, 9, memory_order_acq_rel); // EXPECT: 7
    *out++ = atomic_fetch_min((global atomic_uint *)p, 5u);         // EXPECT: -2
    *out++ = atomic_fetch_min(p, -1);                               // EXPECT: 5
    *out++ = atomic_fetch_max(p, 12);                               // EXPECT: -1
    *out++ = atomic_fetch_and(p, 6);                                // EXPECT: 12
    *out++ = atomic_fetch_or(p, 5);                                 // EXPECT: 4
    *out++ = atomic_fetch_xor(p, 3);                                // EXPECT: 5
    *out++ = atomic_exchange_explicit(p, 8, memory_order_relaxed, memory_scope_work_group);
    // EXPECT: 6

    // Orders and scopes need not be constants.
    memory_order order = z + memory_order_seq_cst;
    memory_scope scope = z + memory_scope_device;
    *out++ = atomic_load_explicit(p, order, scope); // EXPECT: 8
    atomic_store_explicit(p, 20, order, scope);
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, order, scope);
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_release, memory_scope_work_group);

    int expected = 1;
    *out++ = atomic_compare_exchange_strong(p, &expected, 30); // EXPECT: 0
    *out++ = expected;                                         // EXPECT: 20
    *out++ = atomic_compare_exchange_strong_explicit(p, &expected, 30, memory_order_release,
                                                     memory_order_relaxed); // EXPECT: 1
    *out++ = atomic_compare_exchange_strong(p, far, 40);       // EXPECT: 0
    *out++ = *far;                                             // EXPECT: 30
    while (!atomic_compare_exchange_weak(p, far, 40)) {}
    *out++ = atomic_load(p) + *far;                            // EXPECT: 70

    // Floats are compared by their bits.
    local atomic_float number;
    atomic_store(&number, -0.0f);
    float guess = z;
    *out++ = atomic_compare_exchange_strong(&number, &guess, 2.5f); // EXPECT: 0
    *out++ = atomic_compare_exchange_strong(&number, &guess, 2.5f); // EXPECT: 1
    *out++ = as_int(atomic_exchange(&number, 1.0f));                // EXPECT: 2.5

    local atomic_ulong wide;
    atomic_init(&wide, 1UL << 40);
    *out++ = atomic_fetch_add(&wide, 1UL << 40) >> 40; // EXPECT: 1
    *out++ = atomic_load(&wide) >> 40;                 // EXPECT: 2

    global atomic_flag *flag = (global atomic_flag *)(far + 1);
    *out++ = atomic_flag_test_and_set(flag); // EXPECT: 0
    *out++ = atomic_flag_test_and_set(flag); // EXPECT: 1
    atomic_flag_clear(flag);
    *out++ = atomic_flag_test_and_set_explicit(flag, memory_order_acquire); // EXPECT: 0
}
