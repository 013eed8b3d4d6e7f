// The lexer's inner loops. They read whole vectors, which the padding after every text allows.
#ifndef OCLCC_LEX_SCAN_H
#define OCLCC_LEX_SCAN_H

#include "lex/lexer.h"

#if defined(__SSE2__) && !defined(OCLCC_NO_SIMD)
#include <emmintrin.h>
#define SCAN_WITH_SSE2 1
#endif

#define ALWAYS_INLINE inline __attribute__((always_inline))

enum { VECTOR_SIZE = 16 };

// lex_byte_classes
enum {
    BYTE_OPERATOR = 1,       // may start a longer punctuator
    BYTE_JOINS_OPERATOR = 2, // may make such a one longer; must be BYTE_OPERATOR << 1
    BYTE_WORD = 4,           // a letter, a digit or '_'
    BYTE_JOINS_WORD = 8,     // is none of those, but may go on with an identifier
    BYTE_JOINS_NUMBER = 16,  // the same for a number
    BYTE_BLANK = 32,         // a space, a tab or a line end
};

// lex_byte_starts holds a punctuator's TokenKind, or one of these.
enum { STARTS_OTHER, STARTS_WORD, STARTS_NUMBER, STARTS_BLANK };

extern const uint8_t lex_byte_classes[256], lex_byte_starts[256];
extern const char lex_prefix_masks[2 * VECTOR_SIZE];

static inline bool byte_is(char byte, unsigned classes) {
    return lex_byte_classes[(uint8_t)byte] & classes;
}

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

static inline bool is_exponent_mark(char c) { return (c | 32) == 'e' || (c | 32) == 'p'; }

// 16 for what is no hexadecimal digit.
static inline unsigned digit_value(char c) {
    if (is_digit(c)) return (unsigned)(c - '0');
    unsigned letter = (unsigned)((c | 32) - 'a');
    return letter < 6 ? letter + 10 : 16;
}

#ifdef SCAN_WITH_SSE2
static inline __m128i load_vector(const char *text) {
    return _mm_loadu_si128((const __m128i *)(const void *)text);
}

static inline __m128i bytes_equal(__m128i bytes, char c) {
    return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(c));
}

// SSE2 compares only signed bytes, so this moves the range to the top of those.
static inline __m128i bytes_within(__m128i bytes, char first, char last) {
    return _mm_cmpgt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8((char)(127 - last))),
                          _mm_set1_epi8((char)(126 - (last - first))));
}

static inline unsigned leading_matches(__m128i matches) {
    return (unsigned)__builtin_ctz(~(unsigned)_mm_movemask_epi8(matches));
}

// How many of the next VECTOR_SIZE bytes are BYTE_WORD.
static ALWAYS_INLINE unsigned count_word_bytes(const char *text) {
    __m128i bytes = load_vector(text);
    __m128i letters = bytes_within(_mm_or_si128(bytes, _mm_set1_epi8(32)), 'a', 'z');
    __m128i others = _mm_or_si128(bytes_within(bytes, '0', '9'), bytes_equal(bytes, '_'));
    return leading_matches(_mm_or_si128(letters, others));
}

static ALWAYS_INLINE unsigned count_blank_bytes(const char *text) {
    __m128i bytes = load_vector(text);
    return leading_matches(_mm_or_si128(bytes_equal(bytes, ' '), bytes_within(bytes, '\t', '\n')));
}
#else
static inline unsigned count_bytes(const char *text, unsigned classes) {
    unsigned count = 0;
    while (count < VECTOR_SIZE && byte_is(text[count], classes)) count++;
    return count;
}

static inline unsigned count_word_bytes(const char *text) { return count_bytes(text, BYTE_WORD); }
static inline unsigned count_blank_bytes(const char *text) { return count_bytes(text, BYTE_BLANK); }
#endif

// `length` is below IDENT_HEAD_SIZE.
static ALWAYS_INLINE Ident *find_short_word(const Context *cx, const char *text, size_t length) {
    const char *mask = lex_prefix_masks + VECTOR_SIZE - length;
    return ident_find_short(&cx->idents, load_word(text) & load_word(mask),
                            load_word(text + 8) & load_word(mask + 8));
}

// Reads the next token if it is of the usual sort: a short identifier that has been seen before, a
// number with no point, or a punctuator of one character. Otherwise it changes nothing. It sets no
// flags, and must not be used in a directive.
static ALWAYS_INLINE bool scan_usual_token(Lexer *lexer, Token *token) {
    const char *text = lexer->cursor;
    text += *text == ' ';
    unsigned start = lex_byte_starts[(uint8_t)*text];
    while (start == STARTS_BLANK) {
        text += count_blank_bytes(text);
        start = lex_byte_starts[(uint8_t)*text];
    }
    size_t length = 1;
    if (start > STARTS_BLANK) {
        unsigned joins = lex_byte_classes[(uint8_t)text[1]] >> 1;
        if (UNLIKELY(byte_is(*text, joins & BYTE_OPERATOR))) return false;
        *token = (Token){.kind = (uint8_t)start, .loc = lexer_loc(lexer, text)};
    } else if (start == STARTS_WORD) {
        length = count_word_bytes(text);
        if (UNLIKELY(byte_is(text[length], BYTE_JOINS_WORD) || length == VECTOR_SIZE)) return false;
        Ident *ident = find_short_word(lexer->cx, text, length);
        if (UNLIKELY(!ident)) return false;
        *token = (Token){.kind = TOKEN_IDENTIFIER, .loc = lexer_loc(lexer, text), .ident = ident};
    } else if (start == STARTS_NUMBER) {
        length = count_word_bytes(text);
        if (UNLIKELY(byte_is(text[length], BYTE_WORD | BYTE_JOINS_NUMBER))) return false;
        *token = (Token){TOKEN_NUMBER, 0, (uint16_t)length, lexer_loc(lexer, text), {.text = text}};
    } else {
        return false;
    }
    lexer->cursor = text + length;
    return true;
}

#endif
