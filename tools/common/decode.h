// Text files as editors and shells save them: UTF-8 with or without a byte order mark, or UTF-16.
#ifndef OCLCC_TOOLS_DECODE_H
#define OCLCC_TOOLS_DECODE_H

#include <stddef.h>

// The text in UTF-8, for the caller to free; or NULL if it holds a NUL, and so is no text.
char *decode_text(const char *data, size_t size);
// Exits on failure.
char *read_text_file(const char *path);

#endif
