// Finds the kernels of a SPIR-V module that came without its source, and that may be malformed.
#include "api/run.h"

#include <spirv/unified1/spirv.h>

enum { HEADER_WORDS = 5, WORD_SIZE = sizeof(uint32_t) };

typedef struct {
    const char *bytes; // at any alignment
    size_t count;
} Words;

// Zero past the end.
static uint32_t word_at(Words words, size_t index) {
    uint32_t word = 0;
    if (index < words.count) memcpy(&word, words.bytes + index * WORD_SIZE, WORD_SIZE);
    return word;
}

// OpEntryPoint: model, function, name
static oclcc_kernel *add_kernel(oclcc_result *result, Words instruction) {
    Context *store = &result->store;
    const char *name = instruction.bytes + (size_t)3 * WORD_SIZE;
    oclcc_kernel *kernel = ARENA_NEW(&store->arena, oclcc_kernel);
    kernel->name =
        arena_string(&store->arena, name, strnlen(name, (instruction.count - 3) * WORD_SIZE));
    kernel->attributes = kernel->vector_type_hint = "";
    LIST_PUSH(store, &result->kernels, kernel);
    return kernel;
}

// OpExecutionMode: function, mode, operands
static void set_mode(oclcc_kernel *kernel, Words instruction) {
    uint32_t mode = word_at(instruction, 2);
    if (mode == SpvExecutionModeSubgroupSize)
        kernel->required_sub_group_size = word_at(instruction, 3);
    for (size_t i = 0; i < 3; i++) {
        uint32_t size = word_at(instruction, 3 + i);
        if (mode == SpvExecutionModeLocalSize) kernel->required_work_group_size[i] = size;
        if (mode == SpvExecutionModeLocalSizeHint) kernel->work_group_size_hint[i] = size;
    }
}

void reflect_spirv(oclcc_result *result, Context *cx, const Input *input) {
    Words module = {input->data, input->size / WORD_SIZE};
    if (module.count < HEADER_WORDS || word_at(module, 0) != SpvMagicNumber)
        fatal_at(cx, NO_LOC, "'%s' is not a SPIR-V module", input->name);
    Table kernels = {0}; // by function
    for (size_t at = HEADER_WORDS; at * WORD_SIZE < input->size;) {
        uint32_t op = word_at(module, at) & SpvOpCodeMask;
        Words instruction = {module.bytes + at * WORD_SIZE,
                             word_at(module, at) >> SpvWordCountShift};
        if (!instruction.count || instruction.count > module.count - at)
            fatal_at(cx, NO_LOC, "the SPIR-V module '%s' is damaged at word %zu", input->name, at);
        if (op == SpvOpEntryPoint && instruction.count > 3) {
            oclcc_kernel *kernel = add_kernel(result, instruction);
            *table_slot_for(cx, &kernels, word_at(instruction, 2)) = kernel;
        } else if (op == SpvOpMemoryModel) {
            result->address_bits =
                word_at(instruction, 1) == SpvAddressingModelPhysical32 ? 32 : 64;
        } else if (op == SpvOpExecutionMode) {
            oclcc_kernel *kernel = *table_slot_for(cx, &kernels, word_at(instruction, 1));
            if (kernel) set_mode(kernel, instruction);
        }
        at += instruction.count;
    }
}
