// RUN: %spirv -g %s | FileCheck %s
// RUN: %spirv %s | FileCheck %s --check-prefix=PLAIN --implicit-check-not=OpLine
// RUN: %if llvm-spirv %{ %oclcc -g %s -o %t.spv && %llvm-spirv -r %t.spv -o %t.bc && \
// RUN:   llvm-dis %t.bc -o - | FileCheck %s --check-prefix=DRIVER %}
// RUN: %execute -g %s
// ROUTES: direct ptx
// EXPECT: 6 1

// PLAIN: OpFunction
// CHECK: [[FILE:%[0-9]+]] = OpString "{{.*}}lines.cl"
// CHECK: [[OTHER:%[0-9]+]] = OpString "other.cl"
// CHECK: OpSource OpenCL_C 102000 [[FILE]]
// DRIVER-DAG: DISubprogram(name: "triple",{{.*}} line: [[@LINE+3]],
// DRIVER-DAG: DILocation(line: [[@LINE+2]], column: 37,
// CHECK: OpLine [[FILE]] [[@LINE+1]] 37
static int triple(int x) { return x * 3; }

kernel void test(global int *out) {
#pragma unroll
    for (int i = 0; i < 2; i++) out[0] += triple(1);
// CHECK: OpLine [[OTHER]] 700
// DRIVER-DAG: DIFile(filename: "other.cl"
// DRIVER-DAG: DILocation(line: 700,
#line 700 "other.cl"
    out[1] = 1;
}
