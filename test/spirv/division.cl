// Dividing by zero gives some value, and disturbs nothing else.
// RUN: %execute -w %s
// EXPECT: 1 2 3 4 5 -3 -1 6 2
// RUN: %spirv -w %s | FileCheck %s

// CHECK-LABEL: %by_constants = OpFunction
// CHECK-NOT: OpSelect
// CHECK: OpFunctionEnd
kernel void by_constants(global int4 *out) {
    int three = 3;
    *out = *out / (int4)(1, 2, 3, 4) + out->x % three;
}

kernel void test(global int *out) {
    int zero = out[99], known = 0;
    out[20] = 7 / zero;
    out[21] = 7U % zero;
    out[0] = zero == 0;
    int table[] = {1, 2, 3, 4};
    out[1] = table[zero + 1];
    out[2] = 5 / known == 100 ? out[98] + 3 : 3;
    int2 lanes = (int2)(8, 9) / (int2)(zero + 2, zero);
    out[3] = lanes.x;
    out[4] = ((int2)(8, 10) / (int2)(0, 2)).y;
    out[5] = -7 / (zero + 2);
    out[6] = -7 % (zero + 2);
    out[7] = 20U / (zero + 3);
    out[8] = 20UL % (zero + 3);
}
