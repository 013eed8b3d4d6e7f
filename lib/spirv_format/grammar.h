// The part of SPIR-V's grammar that oclcc writes: where an instruction belongs, and which of its
// words are ids.
#ifndef OCLCC_SPIRV_FORMAT_GRAMMAR_H
#define OCLCC_SPIRV_FORMAT_GRAMMAR_H

#include "spirv_format/words.h"

// In a module's order (SPIR-V 2.4, "Logical Layout of a Module").
typedef enum {
    SECTION_CAPABILITY,
    SECTION_EXTENSION,
    SECTION_IMPORT,
    SECTION_MEMORY_MODEL,
    SECTION_ENTRY_POINT,
    SECTION_EXECUTION_MODE,
    SECTION_SOURCE,
    SECTION_NAME,
    SECTION_DECORATION,
    SECTION_TYPE,
    SECTION_CONSTANT,
    SECTION_ANYWHERE, // among the types and constants, or in a function
    SECTION_CODE,
} Section;

typedef struct {
    uint16_t first, last; // opcodes
    uint8_t section;
    // A letter for each operand: t result type, r result, i id, n literal word, s string. A '*'
    // allows any number of the operand before it, and those after a '?' may be missing. Also:
    //   m  memory operands   e  an extended instruction's   o  an operation's   c  switch cases
    char operands[9];
} OpcodeRange;

typedef enum { ROLE_LITERAL, ROLE_ID, ROLE_RESULT } Role;

// NULL for an opcode that oclcc never writes.
const OpcodeRange *spirv_format_find_opcode(uint32_t opcode);

// Two opcodes have operands that depend on another instruction.
typedef enum {
    VARIANT_USUAL,
    VARIANT_WIDE,  // OpSwitch on 64 bits
    VARIANT_DEBUG, // OpExtInst of OpenCL.DebugInfo.100, not of OpenCL.std
} Variant;

// Sets the Role of each word of an instruction whose opcode is known. Returns false if the words do
// not fit the opcode.
bool spirv_format_classify_words(const uint32_t *words, Variant variant, uint8_t *roles);

#endif
