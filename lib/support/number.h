// Arithmetic on the encodings of a device's numbers, for all that folds constants. Only integers
// are used, so the host's floating-point state does not matter.
#ifndef OCLCC_SUPPORT_NUMBER_H
#define OCLCC_SUPPORT_NUMBER_H

#include "support/base.h"

typedef enum {
    INTEGER_NONE,
    INTEGER_ADD,
    INTEGER_SUBTRACT,
    INTEGER_MULTIPLY,
    INTEGER_DIVIDE,
    INTEGER_REMAINDER,
    INTEGER_SHIFT_LEFT, // counts are taken modulo the width
    INTEGER_SHIFT_RIGHT,
    INTEGER_AND,
    INTEGER_OR,
    INTEGER_XOR,
    INTEGER_EQUAL, // comparisons give 0 or 1
    INTEGER_NOT_EQUAL,
    INTEGER_LESS,
    INTEGER_LESS_EQUAL,
    INTEGER_GREATER,
    INTEGER_GREATER_EQUAL,
} IntegerOperation;

static inline bool integer_is_power_of_two(uint64_t value) {
    return value && !(value & (value - 1));
}

// Widths are 1 to 64 bits.
static inline uint64_t integer_zero_extend(uint64_t bits, unsigned width) {
    return bits & UINT64_MAX >> (64 - width);
}
static inline int64_t integer_sign_extend(uint64_t bits, unsigned width) {
    return (int64_t)(bits << (64 - width)) >> (64 - width);
}

// Reads the low `width` bits of each operand, and gives the wrapped result zero-extended. Returns
// false for a division by zero, and for INTEGER_NONE.
bool integer_compute(IntegerOperation operation, bool is_signed, unsigned width, uint64_t left,
                     uint64_t right, uint64_t *result);

// Converts between the encodings of half, float and double (16, 32 and 64 bits), rounding to
// nearest even. A NaN keeps its sign and the top of its payload, so a signalling one stays so.
uint64_t float_recode(uint64_t bits, unsigned from_width, unsigned to_width);

// The same, to and from the host's double.
uint64_t float_encode(double value, unsigned width);
double float_decode(uint64_t bits, unsigned width);

// a * b + c, rounded once to this width, of which all three are. MinGW's fma rounds several times.
double float_multiply_add(double a, double b, double c, unsigned width);

#endif
