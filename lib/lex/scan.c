#include "lex/scan.h"

// clang-format off
#define W BYTE_WORD
#define B BYTE_BLANK
#define U (BYTE_JOINS_WORD | BYTE_JOINS_NUMBER)   // '$', and all beyond ASCII
#define S (U | BYTE_JOINS_OPERATOR)               // may start a splice or a trigraph
#define O BYTE_OPERATOR
#define J (O | BYTE_JOINS_OPERATOR)
#define N (J | BYTE_JOINS_NUMBER)
#define D (W | BYTE_JOINS_OPERATOR)               // a digit, which turns '.' into a number
#define Q BYTE_JOINS_WORD                         // a quote, which may have a prefix
#define SIXTEEN(x) x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x

const uint8_t lex_byte_classes[256] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, B, B, 0, 0, 0, 0, 0,
    SIXTEEN(0),
    B, O, Q, J, U, J, J, Q, 0, 0, J, N, 0, N, N, J,     //  !"#$%&'()*+,-./
    D, D, D, D, D, D, D, D, D, D, J, 0, J, J, J, S | O, // 0123456789:;<=>?
    0, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W,     // @ABCDEFGHIJKLMNO
    W, W, W, W, W, W, W, W, W, W, W, 0, S, 0, O, W,     // PQRSTUVWXYZ[\]^_
    0, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W,     // `abcdefghijklmno
    W, W, W, W, W, W, W, W, W, W, W, 0, J, 0, 0, 0,     // pqrstuvwxyz{|}~
    SIXTEEN(U), SIXTEEN(U), SIXTEEN(U), SIXTEEN(U), SIXTEEN(U), SIXTEEN(U), SIXTEEN(U), SIXTEEN(U),
};

#define FIVE(x) x, x, x, x, x
#define ALPHABET(x) SIXTEEN(x), FIVE(x), FIVE(x)

// '#' is left out: only lexer_next knows whether it starts a line.
const uint8_t lex_byte_starts[256] = {
    ['\t'] = STARTS_BLANK, ['\n'] = STARTS_BLANK, [' '] = STARTS_BLANK,
    ['0'] = FIVE(STARTS_NUMBER), FIVE(STARTS_NUMBER),
    ['A'] = ALPHABET(STARTS_WORD), ['a'] = ALPHABET(STARTS_WORD), ['_'] = STARTS_WORD,
    ['('] = TOKEN_LEFT_PAREN, [')'] = TOKEN_RIGHT_PAREN, ['['] = TOKEN_LEFT_BRACKET,
    [']'] = TOKEN_RIGHT_BRACKET, ['{'] = TOKEN_LEFT_BRACE, ['}'] = TOKEN_RIGHT_BRACE,
    ['.'] = TOKEN_DOT, [','] = TOKEN_COMMA, [';'] = TOKEN_SEMICOLON, [':'] = TOKEN_COLON,
    ['?'] = TOKEN_QUESTION, ['~'] = TOKEN_TILDE, ['!'] = TOKEN_NOT, ['*'] = TOKEN_STAR,
    ['/'] = TOKEN_SLASH, ['%'] = TOKEN_PERCENT, ['+'] = TOKEN_PLUS, ['-'] = TOKEN_MINUS,
    ['&'] = TOKEN_AMPERSAND, ['^'] = TOKEN_CARET, ['|'] = TOKEN_BAR, ['<'] = TOKEN_LESS,
    ['>'] = TOKEN_GREATER, ['='] = TOKEN_ASSIGN,
};
// clang-format on

_Static_assert((int)TOKEN_LEFT_PAREN > (int)STARTS_BLANK, "byte_starts holds both");

const char lex_prefix_masks[2 * VECTOR_SIZE] = {SIXTEEN('\xff')};
