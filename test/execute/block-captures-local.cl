// A block copies a scalar or struct in local memory, and shares an array.
// RUN: %execute -cl-std=CL2.0 %s
// ROUTES: direct optimized llvm llvm-optimized
// EXPECT: 3 5 8
kernel void test(global int *out) {
    local int scalar, array[1];
    local struct { int x; } record;
    scalar = out[9] + 3, record.x = 5, array[0] = 7;
    void (^report)(void) = ^{ out[0] = scalar, out[1] = record.x, out[2] = array[0]; };
    scalar++, record.x++, array[0]++;
    report();
}
