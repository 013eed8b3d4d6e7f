// RUN: %spirv -cl-std=CL2.0 -cl-kernel-arg-info %s | FileCheck %s
// RUN: %spirv -cl-std=CL2.0 %s | FileCheck %s --check-prefix=PLAIN --implicit-check-not=kernel_arg

// CHECK: OpString "kernel_arg_type.test.uint*,real*,real*,struct Pair,float4,image2d_t,int,real**,"
// CHECK: OpString "kernel_arg_type_qual.test.restrict const volatile,const,,,,,pipe,,"
// CHECK: OpName %in "in"
// CHECK: OpName %packets "packets"
// PLAIN: OpEntryPoint

typedef float real;
struct Pair {
    int a, b;
};

kernel void test(global const volatile unsigned *restrict in, constant real *scale,
                 local real scratch[], struct Pair pair, const float4 color,
                 write_only image2d_t image, pipe int packets, global real *global *rows) {}
