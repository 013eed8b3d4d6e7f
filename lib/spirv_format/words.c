#include "spirv_format/words.h"

SpirvHeader spirv_format_header(const void *data, size_t size) {
    SpirvHeader header = {0};
    if (size >= sizeof header) memcpy(&header, data, sizeof header);
    return header.magic == SpvMagicNumber ? header : (SpirvHeader){0};
}

uint32_t spirv_format_string_words(const uint32_t *words, uint32_t count) {
    const char *end = memchr(words, 0, count * sizeof *words);
    return end ? (uint32_t)((size_t)(end - (const char *)words) / sizeof *words) + 1 : 0;
}

const char *spirv_format_string(const uint32_t *instruction, uint32_t index) {
    uint32_t length = spirv_format_length(instruction);
    bool ends = index < length && spirv_format_string_words(instruction + index, length - index);
    return ends ? (const char *)(instruction + index) : "";
}

SpirvReader spirv_format_reader(const uint32_t *words, size_t size) {
    size_t count = size / sizeof *words;
    return (SpirvReader){words + MIN(count, (size_t)SPIRV_HEADER_WORDS), words + count};
}

const uint32_t *spirv_format_next(SpirvReader *reader) {
    const uint32_t *instruction = reader->next;
    if (instruction == reader->end) return NULL;
    uint32_t length = spirv_format_length(instruction);
    if (!length || length > (size_t)(reader->end - instruction)) return NULL;
    reader->next += length;
    return instruction;
}

bool spirv_format_is_whole(const uint32_t *words, size_t size) {
    if (size % sizeof *words || !spirv_format_header(words, size).magic) return false;
    SpirvReader reader = spirv_format_reader(words, size);
    while (spirv_format_next(&reader)) continue;
    return reader.next == reader.end;
}
