// Digits to floating point, rounded to nearest even. Only integers are used, so neither the locale
// nor the host's rounding mode matters.
#ifndef OCLCC_LEX_FLOATING_H
#define OCLCC_LEX_FLOATING_H

#include "lex/token.h"

typedef struct {
    int precision; // in bits, with the leading one
    int max_exponent;
} FloatFormat;

// `digits` may hold one '.'. `exponent` is that of 10, or of 2 if the digits are hexadecimal.
// The result is exactly a value of the format, or infinity.
double lex_floating_from_digits(Spelling digits, bool is_hexadecimal, int64_t exponent,
                                FloatFormat format);

#endif
