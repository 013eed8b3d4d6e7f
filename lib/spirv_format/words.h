// SPIR-V's binary form: its versions and limits, and a reader for modules that may be malformed.
#ifndef OCLCC_SPIRV_FORMAT_WORDS_H
#define OCLCC_SPIRV_FORMAT_WORDS_H

#include "support/base.h"

#include <spirv/unified1/spirv.h>

// As in a module's header.
enum {
    SPIRV_1_0 = 0x10000,
    SPIRV_1_1 = 0x10100,
    SPIRV_1_2 = 0x10200,
    SPIRV_1_3 = 0x10300,
    SPIRV_1_4 = 0x10400,
    SPIRV_1_5 = 0x10500,
    SPIRV_1_6 = 0x10600,
    SPIRV_LATEST = SPIRV_1_6,
};

static inline unsigned spirv_format_minor(uint32_t version) { return version >> 8 & 0xff; }

// SPIR-V 2.17, "Universal Limits".
enum {
    SPIRV_MAX_INSTRUCTION_WORDS = 65535,
    SPIRV_MAX_CALL_ARGUMENTS = SPIRV_MAX_INSTRUCTION_WORDS - 4,
    SPIRV_MAX_STRING_LENGTH = 65535,
    SPIRV_MAX_ID_BOUND = 4194303,
    SPIRV_MAX_GLOBAL_VARIABLES = 65535,
    SPIRV_MAX_LOCAL_VARIABLES = 524287,
    SPIRV_MAX_PARAMETERS = 255,
    SPIRV_MAX_STRUCT_NESTING = 255,
};

// Of SPV_INTEL_bfloat16_conversion, which Debian 12's SPIRV-Headers lack.
enum {
    SPIRV_CAPABILITY_BFLOAT16_CONVERSION = 6115,
    SPIRV_OP_FLOAT_TO_BFLOAT16 = 6116,
    SPIRV_OP_BFLOAT16_TO_FLOAT = 6117,
};

typedef struct {
    uint32_t magic, version, generator, bound, schema;
} SpirvHeader;

enum { SPIRV_HEADER_WORDS = sizeof(SpirvHeader) / sizeof(uint32_t) };

// Zeros unless the bytes, at any alignment, start with a SPIR-V header in the host's byte order.
SpirvHeader spirv_format_header(const void *data, size_t size);

// An instruction is a pointer to its first word.
static inline uint32_t spirv_format_first_word(SpvOp opcode, size_t length) {
    return (uint32_t)length << SpvWordCountShift | opcode;
}

static inline SpvOp spirv_format_opcode(const uint32_t *instruction) {
    return (SpvOp)(*instruction & SpvOpCodeMask);
}

static inline uint32_t spirv_format_length(const uint32_t *instruction) {
    return *instruction >> SpvWordCountShift;
}

// Zero past the instruction's end.
static inline uint32_t spirv_format_word(const uint32_t *instruction, uint32_t index) {
    return index < spirv_format_length(instruction) ? instruction[index] : 0;
}

// The number of words that a string takes, or 0 if it does not end within `count`.
uint32_t spirv_format_string_words(const uint32_t *words, uint32_t count);
// The string that starts at this word, or "" if it does not end within the instruction.
const char *spirv_format_string(const uint32_t *instruction, uint32_t index);

typedef struct {
    const uint32_t *next, *end;
} SpirvReader;

// Starts after the header. `size` is in bytes.
SpirvReader spirv_format_reader(const uint32_t *words, size_t size);
// NULL at the end, and at an instruction that is empty or cut short: then `next` stays before
// `end`.
const uint32_t *spirv_format_next(SpirvReader *reader);

// Whether there is a header, and then whole instructions up to the last byte.
bool spirv_format_is_whole(const uint32_t *words, size_t size);

#endif
