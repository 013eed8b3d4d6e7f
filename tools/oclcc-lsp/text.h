// Memory and strings. Running out of memory ends the program.
#ifndef OCLCC_LSP_TEXT_H
#define OCLCC_LSP_TEXT_H

#include "tool.h"

#include <stdlib.h>
#include <string.h>

// Most memory is temporary: it is freed once the current message has been dealt with. This marks
// memory from malloc as such, and accepts NULL.
void *temporary(void *memory);
void temporaries_release(void);

#define TEMPORARY_FORMAT(...) ((char *)temporary(format_text(__VA_ARGS__)))

char *copy_bytes(const char *text, size_t length); // with a NUL after them
static inline char *copy_string(const char *text) { return copy_bytes(text, strlen(text)); }

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count;                                                                              \
    }

// An array doubles when its count reaches a power of two, so it need not store a capacity.
void *array_grow(void *items, size_t count, size_t item_size);

#define ARRAY_ADD(array, ...)                                                                      \
    do {                                                                                           \
        __typeof__(*(array)->items) added_ = (__VA_ARGS__);                                        \
        (array)->items = array_grow((array)->items, (array)->count, sizeof added_);                \
        (array)->items[(array)->count++] = added_;                                                 \
    } while (0)

void words_free(Words *words); // with each word
bool words_have(const Words *words, const char *word);

// A zeroed one is empty. Once it has been added to, a NUL follows its bytes.
typedef struct {
    char *data;
    size_t size, capacity;
} Text;

void text_replace(Text *text, size_t start, size_t end, const char *bytes, size_t size);
static inline void text_append(Text *text, const char *bytes, size_t size) {
    text_replace(text, text->size, text->size, bytes, size);
}
static inline void text_add(Text *text, const char *string) {
    text_append(text, string, strlen(string));
}
#define TEXT_FORMAT(text, ...) text_add(text, TEMPORARY_FORMAT(__VA_ARGS__))
const char *text_finish(Text *text); // makes it a temporary string

static inline bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}
bool ends_with(const char *text, const char *suffix);

static inline bool is_word_byte(char c) {
    return (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_' || c == '$' ||
           c & 0x80;
}
// Whether `word` occurs other than as a part of a longer name.
bool has_word(const char *text, const char *word);

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

// The size of the character at `text`, or 0 if that is not UTF-8.
size_t utf8_size(const char *text);
// How many bytes so many UTF-16 units take, up to the end of the line. A stray byte is one unit.
size_t utf16_to_bytes(const char *line, size_t units);
size_t utf16_from_bytes(const char *text, size_t size);

#endif
