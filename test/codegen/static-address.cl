// Not run, because PoCL 7.1 gets such an initialiser wrong, also when Clang compiles it.
// RUN: %spirv -cl-std=CL2.0 %s | FileCheck %s

// CHECK: %[[ADDRESS:[0-9]+]] = OpSpecConstantOp %ulong ConvertPtrToU
// CHECK: OpVariable {{.*}} CrossWorkgroup %[[ADDRESS]]
int numbers[3];
long as_integer = (long)&numbers[2];

kernel void test(global long *out) { *out = as_integer; }
