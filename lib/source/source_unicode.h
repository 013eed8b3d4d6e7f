// UTF-8, and how characters look on a terminal.
#ifndef OCLCC_SOURCE_SOURCE_UNICODE_H
#define OCLCC_SOURCE_SOURCE_UNICODE_H

#include "support/list.h"

enum { REPLACEMENT_CHARACTER = 0xfffd, LAST_CHARACTER = 0x10ffff };

typedef struct {
    uint32_t first, last;
} CodeRange;

static inline bool is_surrogate(uint32_t code) { return code >= 0xd800 && code <= 0xdfff; }
bool code_in_ranges(uint32_t code, const CodeRange *ranges, size_t count);

// Both return the number of bytes, at most 4. Decoding gives 0 if the text is not UTF-8.
size_t utf8_encode(uint32_t code, char *bytes);
size_t utf8_decode(const char *text, uint32_t *code);

// One character as it is safe to show: itself, or <U+001B>, or <E9> for a byte that is not UTF-8.
typedef struct {
    char text[12];
    uint8_t width; // in columns
    uint8_t size;  // of the character in the source
} Glyph;

Glyph glyph_at(const char *text);
void append_printable(Context *cx, Buffer *buffer, const char *text);

#endif
