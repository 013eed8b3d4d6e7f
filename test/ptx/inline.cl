// The assembler compiles a function for each kernel that calls it, so one copy in each is free.
// RUN: %ptx %s | FileCheck %s
#define TEN(x) x x x x x x x x x x

static int large(int x) {
    TEN(TEN(TEN(x = x * x + 3; x ^= x >> 3;)))
    return x;
}

// CHECK-LABEL: .entry once
// CHECK-NOT: call
kernel void once(global int *out) { out[0] = large(out[1]); }

// CHECK-LABEL: .entry twice
// CHECK-COUNT-2: call
kernel void twice(global int *out) { out[0] = large(out[1]) + large(out[2]); }
