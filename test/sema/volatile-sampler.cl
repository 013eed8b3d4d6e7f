// A sampler cannot change, whatever its qualifiers say.
// RUN: %spirv %s | FileCheck %s
// CHECK: OpConstantSampler {{.*}} None 0 Nearest
volatile constant sampler_t sampler = CLK_FILTER_NEAREST;
kernel void test(image2d_t image, global float4 *out) { *out = read_imagef(image, sampler, (int2)0); }
