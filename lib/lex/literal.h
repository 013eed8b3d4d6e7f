// The values of literal tokens. Each function reports a malformed literal and returns false.
#ifndef OCLCC_LEX_LITERAL_H
#define OCLCC_LEX_LITERAL_H

#include "lex/token.h"
#include "support/int128.h"
#include "support/list.h"

typedef enum {
    SUFFIX_NONE,
    SUFFIX_HALF,
    SUFFIX_FLOAT16,
    SUFFIX_FLOAT,
    SUFFIX_LONG_DOUBLE
} FloatSuffix;

typedef struct {
    bool is_floating;
    bool is_decimal, is_unsigned; // of an integer: how it was written
    uint8_t long_count;           // of an integer: 0, 1 or 2 letters L
    FloatSuffix suffix;
    union {
        Int128 integer;
        double floating; // rounded once, to the precision of the literal's type
    };
} NumberLiteral;

// A floating literal with no suffix is rounded to float if `single_precision` is set.
bool literal_number(Context *cx, const Token *token, bool single_precision, NumberLiteral *number);
bool literal_character(Context *cx, const Token *token, int32_t *value);
// Appends the bytes of a string, with no NUL after them.
bool literal_string(Context *cx, const Token *token, Buffer *bytes);

#endif
