// A loop with checks of shared memory stays rolled; one over a private array keeps its hint.
// RUN: %spirv -fsanitize=bounds %s | FileCheck %s
// CHECK: OpLoopMerge {{.*}} Unroll
// CHECK: OpLoopMerge {{.*}} DontUnroll
kernel void test(global int *out) {
    int cells[4];
#pragma unroll
    for (int i = 0; i < 4; i++) cells[i] = i;
#pragma unroll
    for (int i = 0; i < 4; i++) out[i] = cells[i];
}
