// A kernel gets ContractionOff, and `mad`, only if a product can reach a sum that must not fuse.
// RUN: %spirv %s | FileCheck %s --implicit-check-not=ContractionOff --implicit-check-not=" mad "
// RUN: %spirv -ffp-contract=fast %s | FileCheck %s --check-prefix=FAST --implicit-check-not=ContractionOff

// CHECK: OpExecutionMode %statements ContractionOff
// CHECK: OpExecutionMode %as_addend ContractionOff
// CHECK: OpExecutionMode %through_loop ContractionOff
// CHECK: OpExecutionMode %through_lanes ContractionOff
// CHECK: OpExecutionMode %through_memory ContractionOff
// CHECK: OpExecutionMode %through_argument ContractionOff
// CHECK: OpExecutionMode %through_result ContractionOff
// CHECK: OpExecutionMode %pragma ContractionOff
// FAST: OpExecutionMode %pragma ContractionOff

// CHECK-LABEL: %one_expression = OpFunction
// CHECK: [[PRODUCT:%[0-9]+]] = OpFMul
// CHECK: OpFAdd %float [[PRODUCT]]
kernel void one_expression(global float *out, float a, float b, float c) { *out = a * b + c; }

kernel void two_products(global float *out, float a, float b) { *out = a * a - b * b + 1; }

kernel void never_summed(global float *out, float a, float b) {
    float product = a * b;
    *out = product / (a + b);
}

kernel void other_memory(global float *out, float a, int i) {
    float terms[2] = {a, 1};
    *out = (terms[i] + 1) * a;
}

// CHECK-LABEL: %statements = OpFunction
// CHECK: OpExtInst %float {{%[0-9]+}} mad
kernel void statements(global float *out, float a, float b, float c) {
    float product = a * b;
    out[0] = product + c;
    out[1] = b * c + a;
}

// CHECK-LABEL: %as_addend = OpFunction
// CHECK: OpExtInst %float {{%[0-9]+}} mad
kernel void as_addend(global float *out, float a, float b) {
    float product = a * b;
    *out = a * a - product;
}

kernel void through_loop(global float *out, float a, int count) {
    float previous = 0, sum = 0;
    for (int i = 0; i < count; i++) {
        sum += previous;
        previous = -(a * i);
    }
    *out = sum;
}

kernel void through_lanes(global float *out, float2 a) {
    float2 products = a * a;
    *out = products.y + 1;
}

kernel void through_memory(global float *out, float a, int i) {
    float terms[2] = {a * a, 1};
    *out = terms[i] + 1;
}

static float increment(float x) { return x + 1; }
kernel void through_argument(global float *out, float a) { *out = increment(a * a); }

static float square(float x) { return x * x; }
kernel void through_result(global float *out, float a) { *out = square(a) + 1; }

#pragma OPENCL FP_CONTRACT OFF
kernel void pragma(global float *out, float a, float b, float c) { *out = a * b + c; }
