#include "layer/text.h"

#include "system/stream.h"

char *layer_append(char *end, const char *text) {
    size_t length = strlen(text);
    memcpy(end, text, length + 1);
    return end + length;
}

bool layer_has_word(const char *list, const char *word) {
    size_t length = strlen(word);
    for (const char *found = list; found && (found = strstr(found, word)); found++)
        if ((found == list || found[-1] == ' ') && (found[length] == ' ' || !found[length]))
            return true;
    return false;
}

bool layer_matches(const char *pattern, const char *text) {
    for (; *pattern && *pattern != '*'; pattern++, text++)
        if (*pattern != *text) return false;
    if (!*pattern) return !*text;
    for (; !layer_matches(pattern + 1, text); text++)
        if (!*text) return false;
    return true;
}

Bytes layer_read_path(const char *path) {
    size_t size = 0;
    char *data = system_read_file(path, &size);
    return (Bytes){(unsigned char *)data, size};
}

uint64_t layer_hash(uint64_t hash, const void *data, size_t size) {
    for (size_t offset = 0; offset < size; offset += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const char *)data + offset,
               size - offset < sizeof word ? size - offset : sizeof word);
        hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29;
    }
    return hash;
}
