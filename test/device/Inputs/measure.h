// How an error is measured. This is both C, for the samples, and OpenCL C, for the sweep.
#ifndef OCLCC_TEST_DEVICE_MEASURE_H
#define OCLCC_TEST_DEVICE_MEASURE_H

typedef enum {
#define FUNCTION(name, ...) FUNCTION_##name,
#include "functions.def"
    FUNCTION_COUNT
} Function;

// With X_TO_Y and X_TO_N, the second argument is mostly such that x to its power is finite.
typedef enum { X_ONLY, X_AND_Y, X_TO_Y, X_AND_N, X_TO_N } Arguments;

// What the kernel is to do: call the function for one type, or compare float with double.
typedef enum { TASK_HALF, TASK_FLOAT, TASK_DOUBLE, TASK_SWEEP } Task;

typedef struct {
    int precision, lowest_exponent; // of the smallest normal number
    double largest;
} Format;

static inline bool is_only_for_float(Function function) { return function >= FUNCTION_half_cos; }

// The error in ulps, where the exact value is `wanted` and `correction` ulps; infinite if a special
// value is wrong.
static inline double measure_error(Function function, Format format, double x, double result,
                                   double wanted, double correction) {
    double smallest = ldexp(1.0, format.lowest_exponent);
    if (is_only_for_float(function)) {
        bool is_angle = function == FUNCTION_half_cos || function >= FUNCTION_half_sin;
        bool may_flush = (x != 0 && fabs(x) < smallest) || (fabs(wanted) < smallest && result == 0);
        if (may_flush || (is_angle && fabs(x) > 65536 && fabs(x) < INFINITY)) return 0;
    }
    if (wanted != wanted || result != result) return wanted != wanted && result != result ? 0 : INFINITY;
    if (fabs(wanted) == INFINITY) return result == wanted ? 0 : INFINITY;
    if (wanted == 0 && result == 0 && function != FUNCTION_maxmag && function != FUNCTION_minmag)
        return copysign(1.0, wanted) == copysign(1.0, result) ? 0 : INFINITY;

    // Next to its zeros below 0, lgamma has only an absolute bound.
    double size = fmax(fabs(wanted), function == FUNCTION_lgamma && x < 0 ? 8 : smallest);
    int exponent = ilogb(size);
    // An infinity stands for the number after the largest, and for all beyond.
    double beyond = 0;
    if (fabs(result) == INFINITY) {
        if (result * wanted > 0 && fabs(wanted) > format.largest) return 0;
        result = copysign(format.largest, result);
        beyond = 1;
    }
    return fabs(ldexp(result - wanted, format.precision - 1 - exponent) - correction) + beyond;
}

#endif
