// The atomic functions of OpenCL C 1.x return the old value, and fences and barriers order memory.
// RUN: %execute %s
// RANGE: 4
// NEEDS: cl_khr_int64_base_atomics cl_khr_int64_extended_atomics
kernel void test(global int *out) {
    local int counter;
    local long wide;
    counter = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(&counter, get_local_id(0));
    barrier(out[1023] | CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0)) return;
    mem_fence(CLK_GLOBAL_MEM_FENCE);
    read_mem_fence(CLK_LOCAL_MEM_FENCE);
    write_mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

    global int *p = out + 1000;
    *out++ = atomic_xchg(&counter, 0);          // EXPECT: 6
    *out++ = atomic_sub(p, 3);                  // EXPECT: 0
    *out++ = atomic_inc(p);                     // EXPECT: -3
    *out++ = atom_dec(p);                       // EXPECT: -2
    *out++ = atomic_min(p, 1);                  // EXPECT: -3
    *out++ = atomic_max((global uint *)p, 1u);  // EXPECT: -3
    *out++ = atomic_max(p, 2);                  // EXPECT: -3
    *out++ = atomic_min((global uint *)p, ~0u); // EXPECT: 2
    *out++ = atomic_cmpxchg(p, 3, 9);           // EXPECT: 2
    *out++ = atomic_cmpxchg(p, 2, 12);          // EXPECT: 2
    *out++ = atomic_and(p, 6);                  // EXPECT: 12
    *out++ = atomic_or(p, 5);                   // EXPECT: 4
    *out++ = atomic_xor(p, 3);                  // EXPECT: 5
    *out++ = as_int(atomic_xchg((global float *)p, 1.5f)); // EXPECT: 6
    *out++ = *p;                                // EXPECT: 1.5

    wide = 1L << 40;
    *out++ = atom_add(&wide, 1L << 41) >> 40;   // EXPECT: 1
    *out++ = atom_min(&wide, -1L) >> 40;        // EXPECT: 3
    *out++ = atom_cmpxchg(&wide, -1L, 7L);      // EXPECT: -1
    *out++ = wide;                              // EXPECT: 7
}
