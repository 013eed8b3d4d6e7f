// OpenCL C, "Blocks", example 5: an array is captured by reference, and a struct by value.
// RUN: %execute -cl-std=CL2.0 %s
// ROUTES: direct optimized llvm llvm-optimized
// EXPECT: 1 8 8
kernel void test(global int *out) {
    struct { int array[2]; } record = {{0, 1}};
    int array[2] = {0, 1};
    int (^from_record)(void) = ^{ return record.array[1]; };
    int (^from_array)(void) = ^{ return ^{ return array[1]; }(); };
    record.array[1] = array[1] = 8;
    out[0] = from_record();
    out[1] = from_array();
    out[2] = ^{ return (int)sizeof array; }();
}
