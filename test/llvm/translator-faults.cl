// Code that LLVM's passes or llvm-spirv would turn into an invalid module.
// REQUIRES: llvm-spirv
// RUN: %execute -cl-std=CL3.0 %s
// RUN: %spirv -cl-std=CL2.0 --optimizer=llvm -O2 --spirv-max-version=1.4 %s | FileCheck %s
// RUN: %spirv -cl-std=CL2.0 --optimizer=llvm -O3 --spirv-max-version=1.6 -g %s > /dev/null
// RUN: %spirv -cl-std=CL2.0 --optimizer=llvm -Os --spirv-max-version=1.0 --target=spirv32 %s > /dev/null
// EXPECT: 6 7 30 3 9 20 12 3 7
// PRINTS: text 6

// The kernel reaches `target` only through an initialiser.
// CHECK: OpEntryPoint Kernel {{.*}} "test" {{.*}}%target
global int target = 6;
global int *global pointer = &target;

global int two_valued = 0; // would become a boolean

#define KEPT __attribute__((noinline))

KEPT int narrow_switch(int x) { // would switch on two bits, or look in a table
    switch (x & 3) {
    case 0: return 10;
    case 1: return 20;
    case 2: return 30;
    default: return 45;
    }
}

KEPT int shared_edges(int x, global int *out) { // a phi would name one block twice
    int result = 3;
    switch (x) {
    case 1: out[100] = result = 8; break;
    case 7: out[101] = result = 5;
    case 0:
    case 20:
    case 300: break;
    default: out[102] = result = 6;
    }
    return result;
}

KEPT int4 choose(int x, int4 a, int4 b) { return x ? a : b; } // one condition for all lanes

// Would become a cast to 6 lanes.
KEPT int halves(long3 v) { return (int)v.y + (int)(v.z >> 32); }

kernel void test(global int *out) {
    int zero = out[0];
    out[0] = *pointer;
    if (!zero) two_valued = 7;
    barrier(CLK_GLOBAL_MEM_FENCE);
    out[1] = two_valued;
    out[2] = narrow_switch(zero + 2);
    out[3] = shared_edges(zero, out);
    out[4] = choose(zero, (int4)zero, (int4)(zero + 9)).z;
#pragma nounroll
    for (int i = 0; i < zero + 4; i++) out[5] += 5; // a loop of one block, with a hint
#pragma unroll 2
    for (int i = 0; i < zero + 4; i++) out[6 + (i & 64)] += 3;
    out[7] = (as_short4((int2)(1, 2)).xzxz * (short4)3)[zero]; // a cast that LLVM cannot fold
    out[8] = halves((long3)(1, 2, 5L << 32) + zero);
    printf("%s %d\n", "text", out[0]);
    pointer += zero;
}
