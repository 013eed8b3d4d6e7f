// RUN: %oclcc -emit-llvm -S %s -o - | FileCheck %s --check-prefix=PLAIN
// RUN: %oclcc -emit-llvm -S -O2 -cl-opt-disable %s -o - | FileCheck %s --check-prefix=PLAIN
// RUN: %oclcc -emit-llvm -S -O1 %s -o - | FileCheck %s
// RUN: %oclcc -emit-llvm -S -O2 %s -o - | FileCheck %s
// RUN: %oclcc -emit-llvm -S -O3 %s -o - | FileCheck %s
// RUN: %oclcc -emit-llvm -S -Os %s -o - | FileCheck %s --check-prefixes=CHECK,SIZE
// RUN: %if llvm-spirv %{ %spirv --optimizer=llvm -O2 %s | FileCheck %s --check-prefix=SPIRV %}
// RUN: %if llvm-spirv %{ %oclcc --optimizer=llvm -O2 %s -o %t.1 && %oclcc --optimizer=llvm -O2 %s -o %t.2 && cmp %t.1 %t.2 %}
// RUN: %oclcc -O0 --plugin-dir=/nowhere %s -o %t.direct

// PLAIN: call spir_func i32 @square(
// CHECK: target datalayout = "{{.*}}-G1"
// CHECK-NOT: @square
// CHECK: store i32 14,
// SIZE: optsize
// SPIRV: Generator: Khronos LLVM/SPIR-V Translator
// SPIRV: OpStore %out{{.*}} %uint_14
static int square(int x) { return x * x; }

kernel void sum(global int *out) {
    int total = 0;
    for (int i = 1; i <= 3; i++) total += square(i);
    *out = total;
}

// Only the standard passes make this one rotation. The cast must not send it to the cautious ones.
// CHECK-LABEL: @narrow(
// CHECK-NOT: <6 x i32>
// CHECK: call i32 @llvm.fshl.i32(
kernel void narrow(global uint *out, global ulong3 *in) {
    uint low = (*in * *in).y;
    *out = low << 3 | low >> 29;
}
