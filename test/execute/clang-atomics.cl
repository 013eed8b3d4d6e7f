// __sync_*, __atomic_* and __opencl_atomic_*, also on a device that has only relaxed atomics.
// RUN: %execute -cl-std=CL2.0 %s
// RUN: %execute -cl-ext=-all,+cl_khr_int64_base_atomics %s
// RUN: %spirv -cl-ext=-all,+cl_khr_int64_base_atomics %s | FileCheck %s --check-prefix=RELAXED
// RELAXED: OpMemoryBarrier
// RELAXED-NEXT: OpAtomicIAdd
// RANGE: 4
kernel void test(global int *out) {
    int id = get_local_id(0);
    __sync_fetch_and_add(out, id);                                     // EXPECT: 6
    __atomic_or_fetch(out + 1, 1 << id, __ATOMIC_RELAXED);             // EXPECT: 15
    __atomic_fetch_add((global float *)out + 2, 0.5f, __ATOMIC_ACQ_REL); // EXPECT: 2.0
    __sync_fetch_and_umax(out + 3, id - 1);                            // EXPECT: -1
    __atomic_fetch_sub((global long *)out + 2, 1, __ATOMIC_SEQ_CST);   // EXPECT: -4 -1
    __sync_synchronize();
    if (id) return;

    global int *word = out + 100, *result = out + 6;
    int expected = 1, value = 9;
    __atomic_store_n(word, 12, __ATOMIC_RELEASE);
    *result++ = __sync_nand_and_fetch(word, 6);                        // EXPECT: -5
    *result++ = __atomic_max_fetch(word, 3, __ATOMIC_CONSUME);         // EXPECT: 3
    *result++ = __sync_val_compare_and_swap(word, 4, 5);               // EXPECT: 3
    *result++ = __sync_bool_compare_and_swap(word, 3, 5);              // EXPECT: 1
    *result++ = __atomic_compare_exchange_n(word, &expected, 8, false, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED); // EXPECT: 0
    *result++ = expected;                                              // EXPECT: 5
    *result++ = __atomic_compare_exchange(word, &expected, &value, true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED); // EXPECT: 1
    __atomic_exchange(word, &expected, result++, __ATOMIC_SEQ_CST);    // EXPECT: 9
    __atomic_load(word, result++, __ATOMIC_ACQUIRE);                   // EXPECT: 5
    __sync_lock_release(word);
    *result++ = __sync_lock_test_and_set(word, 2);                     // EXPECT: 0
    *result++ = __opencl_atomic_fetch_xor(word, 7, __ATOMIC_RELAXED, __OPENCL_MEMORY_SCOPE_WORK_GROUP); // EXPECT: 2
    *result++ = __opencl_atomic_load(word, __ATOMIC_RELAXED, __OPENCL_MEMORY_SCOPE_DEVICE); // EXPECT: 5
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    _Static_assert(__atomic_always_lock_free(4, 0) && !__atomic_always_lock_free(16, 0), "");
}
