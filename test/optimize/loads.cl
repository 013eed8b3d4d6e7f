// RUN: %oclcc -O2 -w -cl-std=CL2.0 --print-ir %s | FileCheck %s

// CHECK-LABEL: kernel @reused
// CHECK: = load
// CHECK-NOT: = load
// CHECK: return
kernel void reused(global const int *restrict in, global int *out, local int *shared, int count) {
    out[0] = *in;
    out[1] = 5;
    *shared = 1;
    for (int i = 0; i < count; i++) shared[i] = out[0];
    out[2] = *in + out[1];
}

#define RELOADS(name, between)                                                                     \
    kernel void name(global int *in, global float *other, global int *restrict out, int count) {   \
        int before = *in;                                                                          \
        between;                                                                                   \
        *out = before - *in;                                                                       \
    }

static __attribute__((noinline)) void writes(global float *p) { *p = 1; }

// CHECK-LABEL: kernel @other_type
// CHECK: subtract
RELOADS(other_type, *other = 1)
// CHECK-LABEL: kernel @overlap
// CHECK: subtract
RELOADS(overlap, ((global char *)in)[3] = 1)
// CHECK-LABEL: kernel @in_loop
// CHECK: subtract
RELOADS(in_loop, while (--count > 9) other[count] = 1; )
// CHECK-LABEL: kernel @call
// CHECK: subtract
RELOADS(call, writes(other))
// CHECK-LABEL: kernel @meets
// CHECK: subtract
RELOADS(meets, barrier(CLK_GLOBAL_MEM_FENCE))
// CHECK-LABEL: kernel @fence
// CHECK: subtract
RELOADS(fence, mem_fence(CLK_GLOBAL_MEM_FENCE))
// CHECK-LABEL: kernel @lock
// CHECK: subtract
RELOADS(lock, atomic_inc(out))
// CHECK-LABEL: kernel @flag
// CHECK: load {{.*}} volatile
// CHECK: subtract
RELOADS(flag, while (!*(volatile global int *)out))
