// RUN: %oclcc -O2 --print-ir %s | FileCheck %s

// CHECK-LABEL: kernel @frees
// CHECK-NOT: variable
// CHECK-NOT: branch
// CHECK: return
kernel void frees(global float *out) {
    float matrix[3][3], sum = 0;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j <= i; j++) matrix[i][j] = matrix[j][i] = out[i * 3 + j];
    int left = 9;
    for (float *at = matrix[0]; left; left--) sum += *at++;
    *out = sum;
}

// Unrolling would free nothing here.
// CHECK-LABEL: kernel @stays
// CHECK: variable list
// CHECK-COUNT-2: branch
kernel void stays(global int *out) {
    int list[100];
    for (int i = 0; i < 100; i++) list[i] = out[i];
    for (int i = 0; i < 100; i++) out[i] = list[out[i]];
}

// CHECK-LABEL: kernel @is_short
// CHECK-NOT: branch
// CHECK: return
kernel void is_short(global int *out) {
    for (int i = 0; i < 8; i++) out[i] = out[out[i]];
    barrier(CLK_GLOBAL_MEM_FENCE);
}

// Without a barrier, the driver does better on its own.
// CHECK-LABEL: kernel @has_no_barrier
// CHECK: branch
kernel void has_no_barrier(global int *out) {
    for (int i = 0; i < 8; i++) out[i] = out[out[i]];
}

// CHECK-LABEL: kernel @asked
// CHECK-COUNT-3: builtin barrier
// CHECK-NOT: builtin barrier
// CHECK: = phi {{.*}}, 3{{$}}
// CHECK-NEXT: store
// CHECK-NEXT: return
kernel void asked(global int *out) {
    int i;
#pragma unroll
    for (i = 0; i < 3; i++) {
        barrier(CLK_GLOBAL_MEM_FENCE);
        if (out[i]) break;
    }
    *out = i;
}

// CHECK-LABEL: kernel @left_to_the_driver
// CHECK: variable list
// CHECK: unroll 1{{$}}
// CHECK: unroll 4{{$}}
// CHECK: unroll -1{{$}}
kernel void left_to_the_driver(global int *out, int count) {
    int list[2];
#pragma unroll 1
    for (int i = 0; i < 2; i++) list[i] = out[i];
#pragma unroll 4
    for (int i = 0; i < 64; i++) out[i] += list[1];
#pragma unroll
    for (int i = 0; i < count; i++) out[i]++;
}
