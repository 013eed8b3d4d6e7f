// RUN: %oclcc -O2 --print-ir %s | FileCheck %s
// RUN: %oclcc -Os --print-ir %s | FileCheck %s --check-prefix=SIZE
// RUN: %spirv -O2 --llvm-spirv=/bin/false %s | FileCheck %s --check-prefix=MODULE

#define TEN(x) x x x x x x x x x x
#define LONG_WORK(x) TEN(TEN(x = x * x + 3;))

static int small(int x) { return x > 100 ? x / 3 : x * x + x / 7 + x % 5 + (x >> 3); }
static int large(int x, int is_idle) {
    if (is_idle) return x + 1;
    LONG_WORK(x)
    return x;
}
static int large_with_one_call(int x) {
    LONG_WORK(x)
    return x;
}
static void large_with_pointer(int *x) { LONG_WORK(*x) }
static __attribute__((noinline)) int kept(int x) { return x + 1; }
static __attribute__((always_inline)) int forced(int x) {
    LONG_WORK(x)
    return x;
}

// CHECK-LABEL: kernel @goes
// CHECK-NOT: call
// CHECK-NOT: variable
// CHECK: return
// SIZE-LABEL: kernel @goes
// SIZE: call @small
kernel void goes(global int *out) {
    out[0] = small(out[1]) + small(out[2]);
    out[3] = large(out[4], 1) + large_with_one_call(out[5]) + forced(out[6]) + forced(out[7]);
    int a = out[8], b = out[9];
    large_with_pointer(&a);
    large_with_pointer(&b);
    out[10] = a + b;
}

// CHECK-LABEL: kernel @stays
// CHECK-COUNT-2: call @large
// CHECK: call @kept
kernel void stays(global int *out) {
    out[0] = large(out[1], out[2]) + large(out[3], 0) + kept(out[4]);
}

static __attribute__((always_inline)) int with_buffer(global int *in) {
    int buffer[1000];
    buffer[in[0]] = 1;
    return buffer[in[1]];
}

// CHECK-LABEL: kernel @shares
// CHECK: variable buffer
// CHECK-NOT: variable
// CHECK: return
kernel void shares(global int *out) { out[0] = with_buffer(out) + with_buffer(out + 2); }

// What nothing calls any more is not written.
// MODULE-NOT: "small
// MODULE: OpName {{.*}} "large
// MODULE-NOT: "small

// A driver expands each of these functions in place, so few of them make a long helper.
static float waves(float x) { return sin(x) + pow(x, x) + exp(x) + atan(x); }

// CHECK-LABEL: kernel @mathematics
// CHECK-COUNT-2: call @waves
kernel void mathematics(global float *out) { out[0] = waves(out[1]) + waves(out[2]); }
