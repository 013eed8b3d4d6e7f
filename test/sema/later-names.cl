// A program's own names win over those of later versions, which keep a reserved spelling.
// RUN: %execute -cl-std=CL3.0 %s
// RUN: %execute -cl-std=CL3.0 -fcl-names=reserved %s
// RUN: %verify -cl-std=CL1.2 -Wfuture-builtin -fsyntax-only -DOLD %s
// EXPECT: 80 5 7 6 4 3 0
int ctz(int x) { return 10 * x; } // expected-warning {{built-in of OpenCL C 2.0}}
typedef struct { int pipe; } ndrange_t; // expected-warning {{'ndrange_t' is a built-in}}
enum { memory_order_relaxed = 7 }; // expected-warning {{'memory_order_relaxed' is a built-in}}

kernel void test(global int *out) {
    ndrange_t range = {5};
    int pipe = 2, CLK_SUCCESS = 4; // expected-warning {{'CLK_SUCCESS' is a macro}}
    pipe *= 3;
    out[0] = ctz(8);
    out[1] = range.pipe;
    out[2] = memory_order_relaxed;
    out[3] = pipe;
    out[4] = CLK_SUCCESS;
#ifndef OLD
    out[5] = __cl_ctz(out[1023] + 8);
    out[6] = _CL_memory_order_relaxed;
#endif
}
