// Neither LLVM nor a driver takes the user's function for the C library's.
// RUN: %oclcc -O2 -c -emit-llvm -S %s -o - | FileCheck %s
// RUN: %execute %s
// ROUTES: direct optimized llvm-optimized ptx
// EXPECT: 604 609 707 708

#define KEPT __attribute__((noinline))
KEPT float sqrtf(float x) { return x + 600; }
KEPT int ffs(int x) { return x + 700; }

// CHECK: call spir_func float @sqrtf(float 4.0
// CHECK: call spir_func i32 @ffs(i32 7)
kernel void test(global int *out) {
    out[0] = sqrtf(4);
    out[1] = sqrtf(9);
    out[2] = ffs(7);
    out[3] = ffs(8);
}
