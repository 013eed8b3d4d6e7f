// Scopes and memory semantics, which one work-group's results cannot show. Scopes count from
// CrossDevice (0) to Invocation (4); semantics are an order (2, 4, 8, 16) plus local (256), global
// (512) and image (2048) memory.
// RUN: %spirv -c --spirv-max-version=1.0 --target-env=opencl1.2 %s | FileCheck --check-prefix=OLD %s
// RUN: %spirv -c -cl-std=CL2.0 %s | FileCheck --check-prefix=NEW %s
// RUN: %spirv -c -cl-std=CL3.0 -DWEAK -cl-ext=-all %s | FileCheck --check-prefix=WEAK %s
#if __OPENCL_C_VERSION__ < 200
void old(global int *p, uint flags) {
    barrier(CLK_LOCAL_MEM_FENCE);         // OLD: OpControlBarrier %uint_2 %uint_2 %uint_272
    barrier(flags);                       // OLD: OpControlBarrier %uint_2 %uint_2 %uint_784
    read_mem_fence(CLK_GLOBAL_MEM_FENCE); // OLD: OpMemoryBarrier %uint_2 %uint_528
    atomic_inc(p);                        // OLD: OpAtomicIIncrement %uint %{{[^ ]+}} %uint_1 %uint_0
}
#elif WEAK
void weak(local atomic_int *p, memory_order order, memory_scope scope) {
    atomic_load_explicit(p, order, scope); // WEAK: OpAtomicLoad %uint %{{[^ ]+}} %uint_2 %uint_0
    atomic_work_item_fence(CLK_LOCAL_MEM_FENCE, order, scope);
    // WEAK: OpMemoryBarrier %uint_2 %uint_264
}
#else
void new(atomic_int *p, int *expected, memory_order order, memory_scope scope) {
    read_mem_fence(CLK_GLOBAL_MEM_FENCE);   // NEW: OpMemoryBarrier %uint_2 %uint_514
    sub_group_barrier(CLK_LOCAL_MEM_FENCE); // NEW: OpControlBarrier %uint_3 %uint_3 %uint_272
    work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device);
    // NEW: OpControlBarrier %uint_2 %uint_1 %uint_528
    atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
    // NEW: OpMemoryBarrier %uint_4 %uint_2056
    atomic_store(p, 1);                     // NEW: OpAtomicStore %{{[^ ]+}} %uint_1 %uint_784
    atomic_store_explicit(p, 1, memory_order_release, memory_scope_sub_group);
    // NEW: OpAtomicStore %{{[^ ]+}} %uint_3 %uint_772
    atomic_load_explicit(p, order, scope);  // NEW: OpAtomicLoad %uint %{{[^ ]+}} %uint_0 %uint_784

    // Memory that others may see is written only on failure.
    atomic_compare_exchange_weak_explicit(p, expected, 5, memory_order_acq_rel, memory_order_relaxed);
    // NEW: OpAtomicCompareExchange %uint %{{[^ ]+}} %uint_1 %uint_776 %uint_0 %uint_5
    // NEW: [[SIZE:%[^ ]+]] = OpSelect %ulong %{{[^ ]+}} %ulong_0 %ulong_4
    // NEW: OpCopyMemorySized %{{[^ ]+}} %{{[^ ]+}} [[SIZE]]
}
#endif
