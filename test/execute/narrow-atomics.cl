// Clang's atomics on 1 and 2 bytes. Work-items update neighbouring objects at once.
// RUN: %execute %s
// RANGE: 4
// GLOBAL: 200
kernel void test(global int *out) {
    local short pair[2];
    int id = get_global_id(0), lane = get_local_id(0);
    if (lane < 2) pair[lane] = -1;
    barrier(CLK_LOCAL_MEM_FENCE);
    __sync_fetch_and_sub(&pair[lane / 2], lane);
    __sync_fetch_and_add((global uchar *)out + lane, 3 * lane + 1); // EXPECT: 0xf45ec832
    __atomic_fetch_max((global short *)out + 2 + id % 2, 100 - id, __ATOMIC_RELAXED); // EXPECT: 0x630064
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id) return;
    out[2] = pair[0] * 10 + pair[1]; // EXPECT: -26

    global char *c = (global char *)(out + 100);
    out[100] = 0x44332211;
    out += 3;
    *out++ = __sync_sub_and_fetch_1(c + 1, 0x24);              // EXPECT: -2
    *out++ = __sync_val_compare_and_swap(c + 1, 5, 6);         // EXPECT: -2
    *out++ = __sync_bool_compare_and_swap(c + 1, -2, -128);    // EXPECT: 1
    *out++ = __sync_fetch_and_umin(c + 1, 0x70);               // EXPECT: -128
    *out++ = __sync_nand_and_fetch(c + 2, 0x0f);               // EXPECT: -4
    *out++ = __atomic_exchange_n(c + 3, -1, __ATOMIC_SEQ_CST); // EXPECT: 0x44
    *out++ = __atomic_load_n((global ushort *)c + 1, __ATOMIC_ACQUIRE); // EXPECT: 0xfffc
    __atomic_clear(c, __ATOMIC_RELEASE);
    *out++ = __atomic_test_and_set(c, __ATOMIC_ACQUIRE);       // EXPECT: 0
    *out++ = __atomic_test_and_set(c, __ATOMIC_ACQUIRE);       // EXPECT: 1
    char expected = 9;
    *out++ = __atomic_compare_exchange_n(c + 2, &expected, 1, 0, 5, 5) + expected; // EXPECT: -4
    *out++ = *(volatile global int *)c;                        // EXPECT: 0xfffc7001
}
