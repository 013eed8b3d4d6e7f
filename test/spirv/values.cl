// Variables become values, whatever their type, unless their address is taken.
// RUN: %spirv -cl-std=CL2.0 %s | FileCheck %s

// CHECK-LABEL: %counts = OpFunction
// CHECK-NOT: OpVariable
// CHECK-COUNT-2: OpPhi
// CHECK-NOT: OpPhi
// CHECK-NOT: OpIMul
kernel void counts(global int *out, int count) {
    int sum = 0, same = 3, unused = 1;
    for (int i = 0; i < count; i++) {
        int step = i;
        same = same;
        unused *= i;
        sum += step + same;
    }
    *out = sum;
}

// CHECK-LABEL: %folds = OpFunction
// CHECK-NOT: OpSelect
// CHECK-NOT: OpSDiv
// CHECK: OpStore {{%[0-9]+}} %uint_4294967293
kernel void folds(global int *out, int a) {
    int zero = 0, seven = -7;
    bool is_small = a < 3;
    if (is_small) out[0] = 1 / zero;
    out[1] = seven / 2 + a * zero;
}

// CHECK-LABEL: %handles = OpFunction
// CHECK-NOT: OpVariable
// CHECK: OpPhi
// CHECK: OpSampledImage
kernel void handles(global float4 *out, image2d_t image, sampler_t first, sampler_t second) {
    *out = read_imagef(image, out->x > 0 ? first : second, (int2)0);
}

// CHECK-LABEL: %stays = OpFunction
// CHECK-COUNT-2: OpVariable
kernel void stays(global int *out) {
    volatile int watched = 1;
    int pointed_to = 2, *pointer = &pointed_to;
    *out = watched + *pointer;
}

// CHECK-LABEL: %either_image = OpFunction
// CHECK-NOT: OpVariable
// CHECK: %[[CHOSEN:[^ ]+]] = OpPhi
// CHECK: OpImageRead %{{[^ ]+}} %[[CHOSEN]]
kernel void either_image(global float4 *out, image2d_t first, image2d_t second) {
    *out = read_imagef(out->x > 0 ? first : second, (int2)0);
}
