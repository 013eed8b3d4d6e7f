// RUN: %oclcc --print-ir %s -o - | FileCheck %s

// CHECK: internal __constant @table: [2]i32 = {4, 5} align 4
constant int table[] = {4, 5};

// CHECK: export kernel @test(%0: i32 __global*, %1: f32x4): void
// CHECK: switch {{%[0-9]+}} -> b{{[0-9]}}, 7: b{{[0-9]}}
// CHECK: i32 __constant* = element @table, 1
// CHECK: b2: from b0, b1
// CHECK-NEXT: i32 = phi 1, %
// CHECK: f32 = extract %1, 2
// CHECK: no_signed_wrap
// CHECK: store %0, {{%[0-9]+}} align 4 volatile
kernel void test(volatile global int *out, float4 v) {
    int x = 1;
    switch (*out) {
    case 7: x = table[1];
    }
    *out = x + (int)v.z;
}
