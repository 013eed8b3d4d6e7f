// RUN: %oclcc -O2 --print-ir %s | FileCheck %s
// RUN: %spirv -O2 -cl-ext=-cl_khr_fp16 %s | FileCheck %s --check-prefix=MODULE
// RUN: %execute %s

typedef struct {
    char tag;
    float3 point;
    int counts[2];
} Item;

typedef union {
    uint words[2];
    uchar bytes[8];
    float number;
} Bits;

// CHECK-LABEL: kernel @one_member
// CHECK-NOT: variable
// CHECK-NOT: copy
// CHECK: i32 = load
// CHECK-NOT: load
// CHECK: return
kernel void one_member(global int *out, global Item *items) {
    Item first = *items, second = first;
    *out = second.counts[1];
}

// CHECK-LABEL: kernel @test
// CHECK-NOT: variable
// CHECK: return
// EXPECT: 0x3f800700 0x80 0x33221100 0x44 1 2
kernel void test(global uint *out) {
    Bits bits, partly;
    bits.number = 1 + out[9];
    bits.bytes[1] = 7;
    out[0] = bits.words[0];
    out[1] = bits.bytes[2];
    uint pair[2] = {0x22110000 + out[9], 0x33};
    out[2] = ((uchar4 *)pair)->s1 | *(ushort *)((uchar *)pair + 2) << 8 | pair[1] << 24;
    // The other bytes of this word are never written.
    if (!out[9]) partly.bytes[5] = 0x44;
    out[3] = partly.words[1] >> 8 & 0xff;
    uint three[3];
    vstore3((uint3)(0, 1, 2), 0, three);
    vstore2(vload2(0, three + 1), 2, out);
}

// CHECK-LABEL: kernel @stays
// CHECK-DAG: variable indexed
// CHECK-DAG: variable watched
// CHECK-NOT: variable
// CHECK: return
kernel void stays(global int *out) {
    int indexed[2] = {out[0], out[1]}, unread[4];
    volatile int watched[2] = {1, 2};
    unread[out[2]] = 1;
    *out = indexed[out[2]] + watched[1];
}

// CHECK-LABEL: kernel @table
// CHECK-NOT: variable
// CHECK: i32 __constant* = element
kernel void table(global int *out) {
    int primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29};
    *out = primes[*out];
}

// MODULE-NOT: OpCapability Float16{{$}}
