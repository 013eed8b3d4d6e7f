// Binds an imported function to its definition.
//
// A pointer to bytes, which is how `void *` is written, may stand for any other in a signature. So
// may any pointer of another compiler's: llvm-spirv has to guess what pointers point to. The import
// is then replaced by a function that casts, and calls the definition.
#include "link/linker.h"

enum { RESULT_TYPE_WORD = 2 }; // of OpTypeFunction; the parameters' types follow

static bool points_to_bytes(const Linker *linker, const Instruction *pointer) {
    const Instruction *target = operand(linker, pointer, 3);
    return target->opcode == SpvOpTypeInt && target->words[2] == 8;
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

// Adds an instruction to `function`, and returns its index. The first word and the result are
// filled in. Pointers to instructions do not survive this.
static Index append(Linker *linker, Index function, SpvOp opcode, const uint32_t *words,
                    unsigned count) {
    Index index = (Index)linker->instructions.count;
    Instruction instruction = {.words =
                                   arena_copy(&linker->cx->scratch, words, count * sizeof *words),
                               .roles = arena_allocate(&linker->cx->scratch, count),
                               .count = count,
                               .opcode = opcode,
                               .section = SECTION_CODE,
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

static Index convert(Linker *linker, Index function, Index value, Index type) {
    if (!needs_cast(linker, at(linker, value)->words[1], type)) return value;
    return APPEND(linker, function, SpvOpBitcast, type, 0, value);
}

static Index create_adapter(Linker *linker, Index import, Index provider) {
    const Instruction wanted = *operand(linker, at(linker, import), 4);
    const uint32_t *given = operand(linker, at(linker, provider), 4)->words + RESULT_TYPE_WORD;
    const uint32_t *taken = wanted.words + RESULT_TYPE_WORD;
    unsigned parameter_count = wanted.count - RESULT_TYPE_WORD - 1;

    Index function = (Index)linker->instructions.count;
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
        call[3 + i] = convert(linker, function, function + i, given[i]);
    Index result = append(linker, function, SpvOpFunctionCall, call, 4 + parameter_count);
    if (at(linker, taken[0])->opcode == SpvOpTypeVoid) {
        append(linker, function, SpvOpReturn, call, 1);
    } else {
        result = convert(linker, function, result, taken[0]);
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
    for (unsigned i = RESULT_TYPE_WORD; i < wanted->count; i++) {
        if (i > RESULT_TYPE_WORD) {
            one = next_parameter(one);
            other = next_parameter(other);
            if (!one || !other || one->is_by_value != other->is_by_value) return false;
        }
        if (needs_cast(linker, wanted->words[i], given->words[i]) &&
            (!one->is_by_value || copies_same_size(linker, wanted->words[i], given->words[i])))
            needs_adapter = true;
        else if (!link_unify_types(linker, wanted->words[i], given->words[i]))
            return false;
    }
    if (needs_adapter) provider = create_adapter(linker, import, provider);
    at(linker, import)->replacement = provider;
    return true;
}
