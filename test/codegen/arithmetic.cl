// RUN: %spirv %s | FileCheck %s --implicit-check-not=NoSignedWrap

// Only scalar int and long arithmetic promises not to overflow.
// CHECK-DAG: OpDecorate %[[ADD:[0-9]+]] NoSignedWrap
// CHECK-DAG: OpDecorate %[[NEGATE:[0-9]+]] NoSignedWrap
// CHECK: %[[ADD]] = OpIAdd %uint
// CHECK: %[[NEGATE]] = OpSNegate %ulong
kernel void overflow(global int *i, global long *l, global uint *u, global int2 *v, global char *c) {
    i[0] = i[1] + i[2];
    l[0] = -l[1];
    u[0] = u[1] * u[2];
    v[0] = v[1] - v[2];
    c[0] *= i[3];
    c[1]++;
}

// CHECK: %[[COUNT:[0-9]+]] = OpBitwiseAnd %uint %{{.*}} %uint_31
// CHECK: OpShiftLeftLogical %uint %{{.*}} %[[COUNT]]
kernel void shift(global int *i) { i[0] <<= i[1]; }
