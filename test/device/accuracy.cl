// The bodies of the mathematical functions keep the specification's limits and special values, by
// comparison with MPFR. docs/device-library.md has the commands for longer runs.
// RUN: %execute --host=%{programs}/device/accuracy -fbuiltin-bodies %s
// NEEDS: cl_khr_fp64
// ROUTES: direct ptx
#include "Inputs/measure.h"

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define VECTOR(lanes) JOIN(T, lanes)
#define CASE(name, call, ...) case FUNCTION_##name: return call;

__attribute__((noinline)) double call_float(Function function, float x, float y, int n) {
#define T float
    T whole;
    int count;
    switch (function) {
#define FUNCTION CASE
#include "Inputs/functions.def"
    default: return 0;
    }
#undef T
}

#define ONLY_EVERY_TYPE

__attribute__((noinline)) double call_double(Function function, double x, double y, int n) {
#define T double
    T whole;
    int count;
    switch (function) {
#define FUNCTION CASE
#include "Inputs/functions.def"
    default: return 0;
    }
#undef T
}

// This lengthens the driver's build, so the usual run leaves half to half.cl.
#ifdef WITH_HALF
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
__attribute__((noinline)) double call_half(Function function, half x, half y, int n) {
#define T half
    T whole;
    int count;
    switch (function) {
#define FUNCTION CASE
#include "Inputs/functions.def"
    default: return 0;
    }
}
#endif

uint scramble(uint bits) {
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 12) * 0x297a2d39u;
    return bits ^ bits >> 15;
}

// One second argument for each float.
double partner_of(uint bits, Arguments arguments) {
    uint random = scramble(bits);
    if (arguments == X_AND_Y) return as_float(random & 1 ? random : bits ^ random >> 4);
    if (arguments == X_AND_N) return (int)random >> (random & 1 ? 23 : 28);
    float y = (random * 0x1p-32f * 282 - 152) / native_log2(fabs(as_float(bits)));
    return arguments == X_TO_N ? (double)convert_int_sat(y) : y;
}

// For a type, each work-item turns its x and y into a result. In a sweep, it tries `count` floats,
// `stride` apart, against `reference` for double, and keeps its worst error with its x and y.
kernel void test(global double4 *data, int function, int reference, int arguments, int task,
                 uint count, uint stride) {
    uint item = get_global_id(0);
    double4 worst = (double4)(data[item].xy, -1, 0);
    for (uint i = 0; i < count; i++) {
        uint bits = (i * (uint)get_global_size(0) + item) * stride;
        double x = task == TASK_SWEEP ? as_float(bits) : worst.x;
        double y = task == TASK_SWEEP ? partner_of(bits, arguments) : worst.y;
        int n = convert_int_sat(y);
        double narrow = 0, wide = 0;
#ifdef WITH_HALF
        if (task == TASK_HALF) narrow = call_half(function, x, y, n);
#endif
        if (task == TASK_FLOAT || task == TASK_SWEEP) narrow = call_float(function, x, y, n);
        if (task == TASK_DOUBLE || task == TASK_SWEEP) wide = call_double(reference, x, y, n);
        if (task != TASK_SWEEP) {
            worst.z = task == TASK_DOUBLE ? wide : narrow;
            break;
        }
        if (function == FUNCTION_fract && wide > 0x1.fffffep-1) wide = 0x1.fffffep-1;
        double error = measure_error(function, (Format){24, -126, FLT_MAX}, x, narrow, wide, 0);
        if (error > worst.z) worst = (double4)(x, y, error, narrow);
    }
    data[item] = worst;
}
