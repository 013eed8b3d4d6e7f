#include "source/source_unicode.h"

#include <stdio.h>

// Controls, and the invisible characters that could reorder or hide text.
static const CodeRange unprintable[] = {
    {0x00, 0x1f},     {0x7f, 0x9f},     {0xad, 0xad},     {0x61c, 0x61c},   {0x200b, 0x200f},
    {0x2028, 0x202e}, {0x2060, 0x206f}, {0xfeff, 0xfeff}, {0xfff9, 0xfffb}, {0xfffe, 0xffff},
};

static const CodeRange combining[] = {
    {0x300, 0x36f},   {0x483, 0x489},   {0x591, 0x5bd},   {0x610, 0x61a},
    {0x64b, 0x65f},   {0x1ab0, 0x1aff}, {0x1dc0, 0x1dff}, {0x20d0, 0x20ff},
    {0x3099, 0x309a}, {0xfe00, 0xfe0f}, {0xfe20, 0xfe2f},
};

static const CodeRange wide[] = {
    {0x1100, 0x115f},   {0x2e80, 0x303e},   {0x3041, 0xa4cf},   {0xac00, 0xd7a3},
    {0xf900, 0xfaff},   {0xfe30, 0xfe6f},   {0xff01, 0xff60},   {0xffe0, 0xffe6},
    {0x1f300, 0x1f64f}, {0x1f680, 0x1f6ff}, {0x1f900, 0x1faff}, {0x20000, 0x3fffd},
};

bool code_in_ranges(uint32_t code, const CodeRange *ranges, size_t count) {
    for (size_t i = 0; i < count && ranges[i].first <= code; i++)
        if (code <= ranges[i].last) return true;
    return false;
}

static size_t utf8_size(uint32_t code) {
    return 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

size_t utf8_encode(uint32_t code, char *bytes) {
    static const uint8_t marks[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t size = utf8_size(code);
    for (size_t i = size - 1; i > 0; i--, code >>= 6) bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(marks[size] | code);
    return size;
}

size_t utf8_decode(const char *text, uint32_t *code) {
    uint8_t lead = (uint8_t)text[0];
    *code = lead;
    if (lead < 0x80) return 1;
    if (lead < 0xc0 || lead > 0xf4) return 0;
    size_t size = 2U + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t value = lead & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xc0) != 0x80) return 0;
        value = value << 6 | (text[i] & 0x3f);
    }
    if (utf8_size(value) != size || is_surrogate(value) || value > LAST_CHARACTER) return 0;
    *code = value;
    return size;
}

Glyph glyph_at(const char *text) {
    uint32_t code;
    size_t size = utf8_decode(text, &code);
    Glyph glyph = {.size = (uint8_t)MAX(size, 1), .width = 1};
    if (!size) {
        glyph.width = (uint8_t)snprintf(glyph.text, sizeof glyph.text, "<%02X>", code & 0xff);
    } else if (code_in_ranges(code, unprintable, COUNT_OF(unprintable))) {
        glyph.width = (uint8_t)snprintf(glyph.text, sizeof glyph.text, "<U+%04X>", code & 0xffff);
    } else {
        memcpy(glyph.text, text, size);
        if (code_in_ranges(code, combining, COUNT_OF(combining)))
            glyph.width = 0;
        else if (code_in_ranges(code, wide, COUNT_OF(wide)))
            glyph.width = 2;
    }
    return glyph;
}

void append_printable(Context *cx, Buffer *buffer, const char *text) {
    while (*text) {
        Glyph glyph = glyph_at(text);
        buffer_append_string(cx, buffer, *text == '\t' ? " " : glyph.text);
        text += glyph.size;
    }
}
