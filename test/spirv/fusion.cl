// An optimised kernel gets `mad` without ContractionOff where that is the faster form.
// RUN: %spirv -O2 %s | FileCheck %s --implicit-check-not=ContractionOff --implicit-check-not=" mad "
// RUN: %spirv %s | FileCheck %s --check-prefix=PLAIN --implicit-check-not=" mad "
// RUN: %spirv -O2 -ffp-contract=off %s | FileCheck %s --check-prefix=PLAIN --implicit-check-not=" mad "
// PLAIN: OpFMul

// CHECK-LABEL: %polynomial = OpFunction
// CHECK-COUNT-2: OpExtInst %float {{%[0-9]+}} mad
kernel void polynomial(global float *out, float x) { *out = (x * 3 + 5) * x + 7; }

// CHECK-LABEL: %shared_bound = OpFunction
// CHECK: OpExtInst %float {{%[0-9]+}} mad
kernel void shared_bound(global float *out, global const int *counts) {
    float x = out[get_global_id(0)], y = 1;
    for (int i = min(counts[get_group_id(0)], 1000); i > 0; i--) y = y * x + 1;
    out[get_global_id(0)] = y;
}

// CHECK-LABEL: %own_bound = OpFunction
kernel void own_bound(global float *out, global const int *counts) {
    float x = out[get_global_id(0)], y = 1;
    for (int i = counts[get_local_id(0)]; i > 0; i--) y = y * x + 1;
    out[get_global_id(0)] = y;
}

// CHECK-LABEL: %leaves_inner_loop = OpFunction
kernel void leaves_inner_loop(global float *out, int n) {
    float x = out[get_global_id(0)], y = 1;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            y = y * x + 1;
            if (y > 4) break;
        }
    out[get_global_id(0)] = y;
}

// CHECK-LABEL: %running_sum = OpFunction
kernel void running_sum(global float *out, global const float *in, int n) {
    float sum = 0;
    for (int i = 0; i < n; i++) sum += in[i] * in[i + n];
    *out = sum;
}

// CHECK-LABEL: %vectors = OpFunction
kernel void vectors(global float4 *out, float4 x) { *out = (x * 3 + 5) * x + 7; }

__attribute__((noinline)) static float step_once(float x) { return x * 3 + 5; }

// CHECK-LABEL: %calls = OpFunction
kernel void calls(global float *out, float x) { *out = (step_once(x) * x + 5) * x + 7; }
