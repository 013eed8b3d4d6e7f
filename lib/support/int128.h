// Arithmetic on 128-bit constants. Not every host's compiler has a type for them.
#ifndef OCLCC_SUPPORT_INT128_H
#define OCLCC_SUPPORT_INT128_H

#include "support/number.h"

typedef struct {
    uint64_t low, high;
} Int128;

static inline Int128 int128_extend(uint64_t value, bool is_signed) {
    return (Int128){value, is_signed && (int64_t)value < 0 ? UINT64_MAX : 0};
}
static inline bool int128_fits_64_bits(Int128 value, bool is_signed) {
    return value.high == int128_extend(value.low, is_signed).high;
}
static inline bool int128_is_negative(Int128 value) { return value.high >> 63; }
static inline Int128 int128_negate(Int128 value) {
    return (Int128){-value.low, ~value.high + !value.low};
}

Int128 int128_add(Int128 left, Int128 right);
// Like integer_compute.
bool int128_compute(IntegerOperation operation, bool is_signed, Int128 left, Int128 right,
                    Int128 *result);
// Appends a digit to an unsigned number. Returns false if that overflows.
bool int128_append_digit(Int128 *value, unsigned base, unsigned digit);

// Rounds once, to a float if `is_single`.
double int128_to_floating(Int128 value, bool is_signed, bool is_single);
// Truncates. Out of range it saturates, and a NaN gives 0.
Int128 int128_from_floating(double value, bool is_signed);

#endif
