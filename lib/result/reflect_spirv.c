// What a SPIR-V module says of itself. It may have come without its source, and may be malformed.
#include "result/result.h"
#include "spirv_format/words.h"
#include "support/table.h"

// OpExecutionMode: function, mode, operands
static void set_mode(oclcc_kernel *kernel, const uint32_t *instruction) {
    uint32_t mode = spirv_format_word(instruction, 2);
    if (mode == SpvExecutionModeSubgroupSize)
        kernel->required_sub_group_size = spirv_format_word(instruction, 3);
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t size = spirv_format_word(instruction, 3 + i);
        if (mode == SpvExecutionModeLocalSize) kernel->required_work_group_size[i] = size;
        if (mode == SpvExecutionModeLocalSizeHint) kernel->work_group_size_hint[i] = size;
    }
}

void result_reflect_spirv(oclcc_result *result, Context *cx, const char *name, const void *data,
                          size_t size) {
    if (!spirv_format_header(data, size).magic)
        fatal_at(cx, NO_LOC, "'%s' is not a SPIR-V module", name);
    const uint32_t *words = arena_copy(&cx->arena, data, size); // aligned
    SpirvReader reader = spirv_format_reader(words, size);
    Table kernels = {0}; // by function
    for (const uint32_t *instruction; (instruction = spirv_format_next(&reader));) {
        SpvOp opcode = spirv_format_opcode(instruction);
        uint32_t first = spirv_format_word(instruction, 1);
        if (opcode == SpvOpEntryPoint && spirv_format_length(instruction) > 3) {
            oclcc_kernel *kernel =
                result_add_bare_kernel(result, spirv_format_string(instruction, 3));
            *table_slot_for(cx, &kernels, instruction[2]) = kernel;
        } else if (opcode == SpvOpMemoryModel) {
            result->address_bits = first == SpvAddressingModelPhysical32 ? 32 : 64;
        } else if (opcode == SpvOpExecutionMode) {
            oclcc_kernel *kernel = *table_slot_for(cx, &kernels, first);
            if (kernel) set_mode(kernel, instruction);
        }
    }
    if (reader.next != reader.end || size % sizeof *words)
        fatal_at(cx, NO_LOC, "the SPIR-V module '%s' is damaged at word %zu", name,
                 (size_t)(reader.next - words));
}

// A module starts with its capabilities and then its extensions.
static const uint32_t *find_requirement(const oclcc_result *result, SpvOp wanted, size_t index) {
    if (oclcc_result_format(result) != OCLCC_FORMAT_SPIRV) return NULL;
    SpirvReader reader = spirv_format_reader((const uint32_t *)result->data, result->size);
    for (const uint32_t *instruction; (instruction = spirv_format_next(&reader));) {
        SpvOp opcode = spirv_format_opcode(instruction);
        if (opcode != SpvOpCapability && opcode != SpvOpExtension) break;
        if (opcode == wanted && spirv_format_length(instruction) > 1 && !index--)
            return instruction;
    }
    return NULL;
}

const uint32_t *oclcc_result_spirv_capability_at(const oclcc_result *result, size_t index) {
    const uint32_t *instruction = find_requirement(result, SpvOpCapability, index);
    return instruction ? instruction + 1 : NULL;
}

const char *oclcc_result_spirv_extension_at(const oclcc_result *result, size_t index) {
    const uint32_t *instruction = find_requirement(result, SpvOpExtension, index);
    return instruction ? spirv_format_string(instruction, 1) : NULL;
}

uint32_t oclcc_result_spirv_version(const oclcc_result *result) {
    if (oclcc_result_format(result) != OCLCC_FORMAT_SPIRV) return 0;
    return spirv_format_header(result->data, result->size).version;
}
