// Vector loads and stores, shuffles, copies by a work-group, and printf.
// RUN: %execute %s
// RANGE: 2
// ARGUMENT: buffer 10 11 12 13 14 15 16 17
constant ushort halves[] = {0x3c00, 0x4000, 0x4200, 0x4400, 0x4500, 0x4600, 0x4700, 0x4800};

kernel void test(global int *out, global int *in) {
    local int shared[4];
    prefetch(in, 8);
    event_t event = async_work_group_copy(shared, in, 2, 0);
    event = async_work_group_strided_copy(shared + 2, in + 2, 2, 3, event);
    wait_group_events(1, &event);
    event = async_work_group_copy(out, shared, 4, 0); // EXPECT: 10 11 12 15
    wait_group_events(1, &event);
    if (get_local_id(0)) return;

    int z = out[1023];
    out += 4;
    vstore3(vload3(1, in), 1, out); // EXPECT: 0 0 0 13 14 15
    out += 6;
    *out++ = vload2(1, shared).y;   // EXPECT: 15
    *out++ = vload8(0, halves).s1;  // EXPECT: 0x4000

    // The aligned forms step over four elements for three lanes.
    *out++ = vload_half(z + 2, (constant half *)halves);      // EXPECT: 3
    *out++ = vload_half3(z + 1, (constant half *)halves).x;   // EXPECT: 4
    ushort8 bits = 0;
    half *stored = (half *)&bits;
    vstorea_half3((float3)(z + 1), 1, stored);
    *out++ = bits.s3 + bits.s6;                               // EXPECT: 0x3c00
    *out++ = vloada_half3(z + 1, stored).x;                   // EXPECT: 1
    vstore_half(z + 2051.0f, 0, stored);
    vstore_half_rtz(z + 2051.0f, 1, stored);
    vstore_half2_rtp((float2)(z + 2049), 1, stored);
    vstorea_half2_rtn((float2)(z - 2049), 2, stored);
    *out++ = bits.s0; // EXPECT: 0x6802
    *out++ = bits.s1; // EXPECT: 0x6801
    *out++ = bits.s3; // EXPECT: 0x6801
    *out++ = bits.s5; // EXPECT: 0xe801

    int4 v = vload4(0, in);
    vstore2(shuffle(v, (uint2)(z + 3, 5)), 0, out);           // EXPECT: 13 11
    vstore2(shuffle2(v, v + 10, (uint2)(z + 3, 5)), 1, out);  // EXPECT: 13 21

    printf("%d %s %v2hld\n", v.x, "and", v.zw);                 // PRINTS: 10 and 12,13
    printf("%d%d%d%d%d%d%d%d%d%d%d%d%d\n", z, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2);
    // PRINTS: 0123456789012
}
