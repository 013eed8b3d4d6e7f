// Strings and files. A function that returns memory leaves it to the caller to free, and returns
// NULL if there is none.
#ifndef OCLCC_LAYER_TEXT_H
#define OCLCC_LAYER_TEXT_H

#include "layer/layer.h"
#include "system/text.h"

typedef struct {
    unsigned char *data; // NULL after a failure
    size_t size;
} Bytes;

// Copies `text` to `end`, and returns the new end, where the NUL is.
char *layer_append(char *end, const char *text);
// `list` has spaces between its words, and may be NULL.
bool layer_has_word(const char *list, const char *word);
// A star in the pattern stands for any characters.
bool layer_matches(const char *pattern, const char *text);
// Not a strong one. `hash` is 0, or that of what came before.
uint64_t layer_hash(uint64_t hash, const void *data, size_t size);

// All of a regular file, followed by a NUL.
Bytes layer_read_path(const char *path);

#endif
