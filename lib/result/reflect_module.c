// What a driver must set aside for a module as a whole.
#include "result/result.h"
#include "spirv_format/words.h"

#include <spirv/unified1/OpenCL.std.h>

void result_reflect_module(oclcc_result *result, const IrModule *module) {
    for (size_t i = 0; i < module->globals.count; i++) {
        const IrGlobal *global = module->globals.items[i];
        if (global->space == SPACE_GLOBAL && global->initializer)
            result->global_variable_size =
                align_up(result->global_variable_size, global->alignment) + global->type->size;
    }
}

uint64_t oclcc_result_global_variable_size(const oclcc_result *result) {
    return result ? result->global_variable_size : 0;
}

// OpExtInst: type, result, set, instruction
static bool spirv_calls_printf(const oclcc_result *result) {
    SpirvReader reader = spirv_format_reader((const uint32_t *)result->data, result->size);
    uint32_t library = 0;
    for (const uint32_t *instruction; (instruction = spirv_format_next(&reader));) {
        SpvOp opcode = spirv_format_opcode(instruction);
        if (opcode == SpvOpExtInstImport &&
            strcmp(spirv_format_string(instruction, 2), "OpenCL.std") == 0)
            library = instruction[1];
        if (opcode == SpvOpExtInst && spirv_format_word(instruction, 3) == library &&
            spirv_format_word(instruction, 4) == OpenCLstd_Printf)
            return true;
    }
    return false;
}

// Bitcode holds NULs.
static bool contains(const oclcc_result *result, const char *word) {
    for (const char *text = result->data; text < result->data + result->size;
         text += strlen(text) + 1)
        if (strstr(text, word)) return true;
    return false;
}

// Looking at the module only when asked costs other compiles nothing.
bool oclcc_result_uses_printf(const oclcc_result *result) {
    if (!oclcc_result_binary_type(result)) return false;
    if (result->format == OCLCC_FORMAT_SPIRV) return spirv_calls_printf(result);
    return contains(result, result->format == OCLCC_FORMAT_PTX ? " vprintf" : "printf");
}
