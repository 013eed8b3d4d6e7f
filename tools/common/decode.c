#include "decode.h"

#include "tool.h"

#include <stdlib.h>
#include <string.h>

static char *append_utf8(char *end, uint32_t code) {
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int rest = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *end++ = (char)(leads[rest] | code >> 6 * rest);
    while (rest--) *end++ = (char)(0x80 | (code >> 6 * rest & 0x3f));
    return end;
}

// `high` says which byte of a pair is the more significant.
static char *append_utf16(char *end, const uint8_t *bytes, size_t size, size_t high) {
    uint32_t previous = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t unit = (uint32_t)bytes[i + high] << 8 | bytes[i + 1 - high];
        if (previous >> 10 == 0x36 && unit >> 10 == 0x37)
            end = append_utf8(end, 0x10000 + ((previous & 0x3ff) << 10 | (unit & 0x3ff)));
        else if (unit >> 10 != 0x36 && (i || unit != 0xfeff))
            end = append_utf8(end, unit);
        previous = unit;
    }
    return end;
}

char *decode_text(const char *data, size_t size) {
    const uint8_t *bytes = (const uint8_t *)data;
    char *text = reallocate(NULL, 2 * size + 1), *end;
    // Without a mark, the first character is taken to be ASCII.
    bool is_big = size >= 2 && (!bytes[0] || (bytes[0] == 0xfe && bytes[1] == 0xff));
    bool is_little = size >= 2 && (!bytes[1] || (bytes[0] == 0xff && bytes[1] == 0xfe));
    if ((is_big || is_little) && size % 2 == 0) {
        end = append_utf16(text, bytes, size, is_big ? 0 : 1);
    } else {
        size_t mark = size >= 3 && memcmp(data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
        end = (char *)memcpy(text, data + mark, size - mark) + size - mark;
    }
    *end = '\0';
    if (text + strlen(text) == end) return text;
    free(text);
    return NULL;
}

char *read_text_file(const char *path) {
    Bytes file = read_file(path);
    char *text = decode_text(file.data, file.size);
    if (!text) fail(EXIT_USAGE, "'%s' is not a text file", path);
    return text;
}
