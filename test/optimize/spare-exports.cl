// An object with kernels is optimised for them. Exports that none reaches do not grow.
// RUN: %spirv -c -O2 %s | FileCheck %s
// RUN: %spirv -c -O2 -DNO_KERNEL %s | FileCheck %s --implicit-check-not=OpFunctionCall --check-prefix=LIBRARY
// RUN: %execute -c %s
// ROUTES: optimized
// EXPECT: 12
// LIBRARY: %spare = OpFunction
int triple(int x) { return 3 * x; }

// CHECK: %spare = OpFunction
// CHECK: OpFunctionCall %uint %triple
int spare(int x) { return triple(x) + 1; }

#ifndef NO_KERNEL
// CHECK: %test = OpFunction
// CHECK-NOT: OpFunctionCall
// CHECK: OpFunctionEnd
kernel void test(global int *out) { *out = triple(*out + 4); }
#endif
