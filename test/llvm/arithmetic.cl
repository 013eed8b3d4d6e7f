// What the source and the options promise reaches LLVM.
// RUN: %oclcc -emit-llvm -S %s -o - | FileCheck %s --check-prefixes=CHECK,DEFAULT
// RUN: %oclcc -emit-llvm -S -cl-fast-relaxed-math %s -o - | FileCheck %s --check-prefix=FAST
// RUN: %oclcc -emit-llvm -S -cl-finite-math-only -cl-fp32-correctly-rounded-divide-sqrt -cl-denorms-are-zero %s -o - | FileCheck %s --check-prefix=FINITE
// RUN: %oclcc -emit-llvm -S -ffp-contract=fast %s -o - | FileCheck %s --check-prefix=CONTRACT
// RUN: %oclcc -emit-llvm -S -ffp-contract=off -cl-opt-disable %s -o - | FileCheck %s --check-prefix=OFF

// CHECK-LABEL: @wrapping(
// CHECK: add nsw i32 %a, %a
// CHECK: mul i32 %b, %b
// CHECK: sub nsw i32 0, %a
kernel void wrapping(global int *out, int a, uint b) {
    out[0] = a + a;
    out[1] = b * b;
    out[2] = -a;
}

// CHECK-LABEL: @floats(
// DEFAULT: call float @llvm.fmuladd.f32(float %a, float %b, float %c)
// DEFAULT: fdiv float %a, %b, !fpmath [[DIVIDE:![0-9]+]]
// DEFAULT: call spir_func float @_Z4sqrtf(float %a) [[PURE:#[0-9]+]], !fpmath [[ROOT:![0-9]+]]
// FAST: fdiv {{reassoc nnan ninf nsz arcp afn|fast}} float %a, %b
// FAST: "less-precise-fpmad"="true"
// FINITE: fdiv nnan ninf float %a, %b{{$}}
// FINITE: "denormal-fp-math-f32"="preserve-sign,preserve-sign" {{.*}}"no-infs-fp-math"="true"
// CONTRACT: {{fmul contract|call contract}} float
// OFF: fmul float %a, %b
// OFF: fadd float
// OFF: noinline {{.*}}optnone
kernel void floats(global float *out, float a, float b, float c) {
    out[0] = a * b + c;
    out[1] = a / b;
    out[2] = sqrt(a);
}

// CHECK-LABEL: @loops(
// CHECK: br {{.*}}, !llvm.loop [[BY_FOUR:![0-9]+]]
// CHECK: br {{.*}}, !llvm.loop [[FULLY:![0-9]+]]
// CHECK: br {{.*}}, !llvm.loop [[NEVER:![0-9]+]]
// CHECK-NOT: !llvm.loop
// CHECK: ret void
kernel void loops(global int *out, int count) {
#pragma unroll 4
    for (int i = 0; i < count; i++) out[i] = 1;
#pragma unroll
    for (int i = 0; i < count; i++) out[i] = 2;
#pragma nounroll
    for (int i = 0; i < count; i++) out[i] = 3;
    for (int i = 0; i < count; i++) out[i] = 4;
}

// DEFAULT-DAG: attributes [[PURE]] = { {{.*}}willreturn memory(none) }
// DEFAULT-DAG: "uniform-work-group-size"="true"
// DEFAULT-DAG: [[DIVIDE]] = !{float 2.500000e+00}
// DEFAULT-DAG: [[ROOT]] = !{float 3.000000e+00}
// CHECK-DAG: [[BY_FOUR]] = distinct !{[[BY_FOUR]], [[COUNT:![0-9]+]]}
// CHECK-DAG: [[COUNT]] = !{!"llvm.loop.unroll.count", i32 4}
// CHECK-DAG: [[FULLY]] = distinct !{[[FULLY]], [[ENABLE:![0-9]+]]}
// CHECK-DAG: [[ENABLE]] = !{!"llvm.loop.unroll.enable"}
// CHECK-DAG: [[NEVER]] = distinct !{[[NEVER]], [[DISABLE:![0-9]+]]}
// CHECK-DAG: [[DISABLE]] = !{!"llvm.loop.unroll.disable"}
