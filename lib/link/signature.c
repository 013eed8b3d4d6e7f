// Binds an imported function to its definition.
//
// A pointer to bytes, which is how `void *` is written, may stand for any other in a signature. So
// may any pointer of another compiler's: llvm-spirv has to guess what pointers point to. And a
// byte, which is how oclcc passes a bool, may stand for Clang's OpTypeBool. The import is then
// replaced by a function that converts, and calls the definition.
#include "link/linker.h"

enum { RESULT_TYPE_WORD = 2 }; // of OpTypeFunction; the parameters' types follow

static bool is_byte(const Instruction *type) {
    return type->opcode == SpvOpTypeInt && type->words[2] == 8;
}

static bool points_to_bytes(const Linker *linker, const Instruction *pointer) {
    return is_byte(operand(linker, pointer, 3));
}

// If one of these types is a byte and the other a bool, returns the first of those; otherwise 0.
static Index byte_for_bool(const Linker *linker, Index first, Index second) {
    if (at(linker, first)->opcode == SpvOpTypeBool && is_byte(at(linker, second))) return second;
    return at(linker, second)->opcode == SpvOpTypeBool && is_byte(at(linker, first)) ? first : 0;
}

static bool needs_cast(const Linker *linker, Index first, Index second) {
    const Instruction *one = at(linker, resolve(linker, first));
    const Instruction *other = at(linker, resolve(linker, second));
    if (one == other || one->opcode != SpvOpTypePointer || other->opcode != SpvOpTypePointer ||
        one->words[2] != other->words[2])
        return false;
    return one->is_foreign || other->is_foreign ||
           points_to_bytes(linker, one) != points_to_bytes(linker, other);
}

static bool copies_same_size(const Linker *linker, Index first, Index second) {
    return operand(linker, at(linker, first), 3)->size ==
           operand(linker, at(linker, second), 3)->size;
}

// Adds an instruction to `function`, or with 0 a constant, and returns its index. The first word
// and the result are filled in. Pointers to instructions do not survive this.
static Index append(Linker *linker, Index function, SpvOp opcode, const uint32_t *words,
                    unsigned count) {
    Index index = (Index)linker->instructions.count;
    Instruction instruction = {.words =
                                   arena_copy(&linker->cx->scratch, words, count * sizeof *words),
                               .roles = arena_allocate(&linker->cx->scratch, count),
                               .count = count,
                               .opcode = opcode,
                               .section = function ? SECTION_CODE : SECTION_CONSTANT,
                               .function = function};
    instruction.words[0] = spirv_format_first_word(opcode, count);
    spirv_format_classify_words(instruction.words, VARIANT_USUAL, instruction.roles);
    for (unsigned i = 1; i < count; i++)
        if (instruction.roles[i] == ROLE_RESULT) instruction.words[i] = index;
    LIST_PUSH(linker->cx, &linker->instructions, instruction);
    return index;
}

#define APPEND(linker, function, opcode, ...)                                                      \
    append(linker, function, opcode, (const uint32_t[]){0, __VA_ARGS__},                           \
           sizeof((const uint32_t[]){0, __VA_ARGS__}) / sizeof(uint32_t))

typedef struct {
    Index function;
    Index zero, one; // bytes, if it converts a bool
} Adapter;

static Index convert(Linker *linker, const Adapter *adapter, Index value, Index type) {
    Index function = adapter->function, from = at(linker, value)->words[1];
    Index byte = byte_for_bool(linker, from, type);
    if (byte == from)
        return APPEND(linker, function, SpvOpINotEqual, type, 0, value, adapter->zero);
    if (byte)
        return APPEND(linker, function, SpvOpSelect, type, 0, value, adapter->one, adapter->zero);
    if (!needs_cast(linker, from, type)) return value;
    return APPEND(linker, function, SpvOpBitcast, type, 0, value);
}

// `byte` is that type, if it stands for a bool.
static Index create_adapter(Linker *linker, Index import, Index provider, Index byte) {
    const Instruction wanted = *operand(linker, at(linker, import), 4);
    const uint32_t *given = operand(linker, at(linker, provider), 4)->words + RESULT_TYPE_WORD;
    const uint32_t *taken = wanted.words + RESULT_TYPE_WORD;
    unsigned parameter_count = wanted.count - RESULT_TYPE_WORD - 1;

    Adapter adapter = {0};
    if (byte) {
        adapter.zero = APPEND(linker, 0, SpvOpConstant, byte, 0, 0);
        adapter.one = APPEND(linker, 0, SpvOpConstant, byte, 0, 1);
    }
    Index function = adapter.function = (Index)linker->instructions.count;
    APPEND(linker, function, SpvOpFunction, taken[0], 0, SpvFunctionControlInlineMask,
           wanted.words[1]);
    at(linker, function)->name = at(linker, import)->name;
    at(linker, function)->input = at(linker, import)->input;
    for (unsigned i = 1; i <= parameter_count; i++)
        APPEND(linker, function, SpvOpFunctionParameter, taken[i], 0);
    APPEND(linker, function, SpvOpLabel, 0);

    uint32_t *call = ARENA_ARRAY(&linker->cx->scratch, uint32_t, 4 + parameter_count);
    call[1] = given[0];
    call[3] = provider;
    for (unsigned i = 1; i <= parameter_count; i++)
        call[3 + i] = convert(linker, &adapter, function + i, given[i]);
    Index result = append(linker, function, SpvOpFunctionCall, call, 4 + parameter_count);
    if (at(linker, taken[0])->opcode == SpvOpTypeVoid) {
        append(linker, function, SpvOpReturn, call, 1);
    } else {
        result = convert(linker, &adapter, result, taken[0]);
        APPEND(linker, function, SpvOpReturnValue, result);
    }
    append(linker, function, SpvOpFunctionEnd, call, 1);
    return function;
}

static const Instruction *next_parameter(const Instruction *instruction) {
    do instruction++;
    while (instruction->opcode == SpvOpLine || instruction->opcode == SpvOpNoLine);
    return instruction->opcode == SpvOpFunctionParameter ? instruction : NULL;
}

bool link_bind_function(Linker *linker, Index import, Index provider) {
    const Instruction *one = at(linker, import), *other = at(linker, provider);
    const Instruction *wanted = operand(linker, one, 4), *given = operand(linker, other, 4);
    if (wanted->count != given->count || wanted->count == UINT16_MAX) return false;
    bool needs_adapter = false;
    Index byte = 0;
    for (unsigned i = RESULT_TYPE_WORD; i < wanted->count; i++) {
        if (i > RESULT_TYPE_WORD) {
            one = next_parameter(one);
            other = next_parameter(other);
            if (!one || !other || one->is_by_value != other->is_by_value) return false;
        }
        Index converted = byte_for_bool(linker, wanted->words[i], given->words[i]);
        if (converted)
            byte = converted;
        else if (needs_cast(linker, wanted->words[i], given->words[i]) &&
                 (!one->is_by_value || copies_same_size(linker, wanted->words[i], given->words[i])))
            needs_adapter = true;
        else if (!link_unify_types(linker, wanted->words[i], given->words[i]))
            return false;
    }
    if (needs_adapter || byte) provider = create_adapter(linker, import, provider, byte);
    at(linker, import)->replacement = provider;
    return true;
}
