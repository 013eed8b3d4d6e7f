// Strings and files. A function that returns memory leaves it to the caller to free, and returns
// NULL if there is none.
#ifndef OCLCC_LAYER_TEXT_H
#define OCLCC_LAYER_TEXT_H

#include "layer/layer.h"

#include <stdio.h>
#include <sys/types.h>

typedef struct {
    unsigned char *data; // NULL after a failure
    size_t size;
} Bytes;

char *layer_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
// `list` has spaces between its words, and may be NULL.
bool layer_has_word(const char *list, const char *word);

// A string that is written piece by piece. Its `file` is NULL if memory ran out.
typedef struct {
    FILE *file;
    char *string;
    size_t size;
} Text;

bool layer_text_open(Text *text);
char *layer_text_close(Text *text);

// All of an open regular file, followed by a NUL.
Bytes layer_read_file(int file);
Bytes layer_read_path(const char *path);
// Makes the folders up to the last slash. `path` is changed meanwhile.
void layer_make_parent_folders(char *path, mode_t mode);

#endif
