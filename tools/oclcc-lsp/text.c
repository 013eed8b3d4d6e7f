#include "text.h"

static ARRAY(void *) temporaries;

void *temporary(void *memory) {
    ARRAY_ADD(&temporaries, memory);
    return memory;
}

void temporaries_release(void) {
    while (temporaries.count) free(temporaries.items[--temporaries.count]);
}

char *copy_bytes(const char *text, size_t length) {
    char *copy = memcpy(reallocate(NULL, length + 1), text, length);
    copy[length] = '\0';
    return copy;
}

void *array_grow(void *items, size_t count, size_t item_size) {
    return count & (count - 1) ? items : reallocate(items, (count ? 2 * count : 1) * item_size);
}

void words_free(Words *words) {
    for (size_t i = 0; i < words->count; i++) free((char *)words->items[i]);
    free(words->items);
    *words = (Words){0};
}

bool words_have(const Words *words, const char *word) {
    for (size_t i = 0; i < words->count; i++)
        if (!strcmp(words->items[i], word)) return true;
    return false;
}

void text_replace(Text *text, size_t start, size_t end, const char *bytes, size_t size) {
    size_t total = text->size - (end - start) + size;
    if (total >= text->capacity) {
        text->capacity = total + total / 2 + 64;
        text->data = reallocate(text->data, text->capacity);
    }
    memmove(text->data + start + size, text->data + end, text->size - end);
    memcpy(text->data + start, bytes, size);
    text->data[text->size = total] = '\0';
}

const char *text_finish(Text *text) { return text->data ? temporary(text->data) : ""; }

bool ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text), wanted = strlen(suffix);
    return length >= wanted && !strcmp(text + length - wanted, suffix);
}

bool has_word(const char *text, const char *word) {
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || !is_word_byte(at[-1])) && !is_word_byte(at[strlen(word)])) return true;
    return false;
}

size_t utf8_size(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) return 1;
    size_t size = bytes[0] < 0xc2 ? 0 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    for (size_t i = 1; i < size; i++)
        if ((bytes[i] & 0xc0) != 0x80) return 0;
    unsigned lead = size > 2 ? (unsigned)bytes[0] << 8 | bytes[1] : 0;
    bool is_overlong = (lead >= 0xe000 && lead < 0xe0a0) || (lead >= 0xf000 && lead < 0xf090);
    bool is_surrogate = lead >= 0xeda0 && lead < 0xee00;
    return is_overlong || is_surrogate || lead >= 0xf490 ? 0 : size;
}

size_t utf16_to_bytes(const char *line, size_t units) {
    const char *at = line;
    while (*at && *at != '\n' && *at != '\r') {
        size_t size = utf8_size(at), width = size == 4 ? 2 : 1;
        if (units < width) break;
        units -= width;
        at += size ? size : 1;
    }
    return (size_t)(at - line);
}

size_t utf16_from_bytes(const char *text, size_t size) {
    size_t units = 0;
    for (const char *at = text; at < text + size && *at != '\n' && *at;) {
        size_t step = utf8_size(at);
        units += step == 4 ? 2 : 1;
        at += step ? step : 1;
    }
    return units;
}
