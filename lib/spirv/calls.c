// Calls, and the types that cross them. The IR passes a bool as a byte. Clang's modules pass an
// OpTypeBool, and with -fclang-bool-abi so do the functions that other modules can see.
#include "spirv/state.h"

static bool follows_clang(const SpirvWriter *w, const IrFunction *function) {
    return UNLIKELY(w->cx->config->clang_bool_abi) && function->source &&
           (!function->block_count || spirv_is_exported(w, function));
}

static bool takes_bool(const SpirvWriter *w, const IrFunction *function, size_t index) {
    const Decl *decl = function->parameters[index].decl;
    return follows_clang(w, function) && decl && decl->type->kind == TYPE_BOOL;
}

static bool gives_bool(const SpirvWriter *w, const IrFunction *function) {
    return follows_clang(w, function) && function->source->decl->type->element->kind == TYPE_BOOL;
}

static const IrType *bool_type(SpirvWriter *w) { return ir_type_basic(w->module, IR_TYPE_BOOL); }

static SpvId to_bool(SpirvWriter *w, const IrValue *byte) {
    SpvId value = spirv_value_id(w, byte);
    SpvId zero = spirv_constant(w, byte->type, 0);
    return SPIRV_EMIT(w, SpvOpINotEqual, spirv_type(w, bool_type(w)), value, zero);
}

static SpvId to_byte(SpirvWriter *w, SpvId truth, const IrType *byte) {
    SpvId one = spirv_constant(w, byte, 1);
    SpvId zero = spirv_constant(w, byte, 0);
    return SPIRV_EMIT(w, SpvOpSelect, spirv_type(w, byte), truth, one, zero);
}

const IrType *spirv_signature(SpirvWriter *w, const IrFunction *function) {
    const IrType *type = function->type;
    if (!follows_clang(w, function)) return type;
    const IrType **parameters = ARENA_ARRAY(&w->cx->scratch, const IrType *, type->count);
    for (size_t i = 0; i < type->count; i++)
        parameters[i] = takes_bool(w, function, i) ? bool_type(w) : type->members[i];
    return ir_type_function(w->module, gives_bool(w, function) ? bool_type(w) : type->element,
                            type->count ? parameters : NULL, type->count);
}

void spirv_receive_parameters(SpirvWriter *w, const IrFunction *function) {
    for (size_t i = 0; i < function->type->count; i++) {
        const IrValue *value = function->parameters[i].value;
        if (takes_bool(w, function, i))
            w->values[value->id] = to_byte(w, w->values[value->id], value->type);
    }
}

void spirv_write_return(SpirvWriter *w, const IrValue *instruction) {
    if (!instruction->count) {
        spirv_emit_void(w, SpvOpReturn, NULL, 0);
        return;
    }
    const IrValue *result = instruction->operands[0];
    SPIRV_EMIT_VOID(w, SpvOpReturnValue,
                    gives_bool(w, w->current->function) ? to_bool(w, result)
                                                        : spirv_value_id(w, result));
}

SpvId spirv_write_call(SpirvWriter *w, const IrValue *call) {
    const IrFunction *callee = call->function;
    uint32_t *operands = arena_allocate(&w->cx->scratch, (call->count + 1) * sizeof *operands);
    SpvId type = spirv_type_id(w, gives_bool(w, callee) ? bool_type(w) : call->type);
    operands[0] = w->functions[callee->id].id;
    for (uint32_t i = 0; i < call->count; i++)
        operands[i + 1] = takes_bool(w, callee, i) ? to_bool(w, call->operands[i])
                                                   : spirv_value_id(w, call->operands[i]);
    SpvId result = spirv_emit(w, SpvOpFunctionCall, type, operands, call->count + 1);
    return gives_bool(w, callee) ? to_byte(w, result, call->type) : result;
}
