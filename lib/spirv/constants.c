// Declares constants on first use, and finds the id of any operand.
#include "spirv/state.h"

// The result lasts only until the next call.
static ConstantRecord *record_of(SpirvWriter *w, const IrValue *constant) {
    if (constant->id >= w->constants.count)
        SPIRV_COVER(w, &w->constants, w->module->constant_count);
    return &w->constants.items[constant->id];
}

static SpvId declare_scalar(SpirvWriter *w, const IrValue *constant, SpvId type) {
    uint64_t bits = constant->bits;
    if (constant->type->kind == IR_TYPE_BOOL)
        return spirv_declare(w, bits ? SpvOpConstantTrue : SpvOpConstantFalse, type, NULL, 0);
    const uint32_t words[] = {(uint32_t)bits, (uint32_t)(bits >> 32)};
    return spirv_declare(w, SpvOpConstant, type, words, constant->type->bits == 64 ? 2 : 1);
}

// In Clang's flags, bit 0 is for normalized coordinates, bits 1 to 3 number the addressing mode as
// SPIR-V does, and bit 5 is for the linear filter.
static SpvId declare_sampler(SpirvWriter *w, uint32_t flags, SpvId type) {
    uint32_t addressing = flags >> 1 & 7;
    if (addressing > SpvSamplerAddressingModeRepeatMirrored)
        addressing = SpvSamplerAddressingModeNone;
    spirv_capability(w, SpvCapabilityLiteralSampler);
    return SPIRV_DECLARE(w, SpvOpConstantSampler, type, addressing, flags & 1,
                         flags & 0x20 ? SpvSamplerFilterModeLinear : SpvSamplerFilterModeNearest);
}

static SpvId declare_composite(SpirvWriter *w, const IrValue *composite, SpvId type) {
    bool is_specialized = false;
    for (uint32_t i = 0; i < composite->count; i++) {
        spirv_declare_constant(w, composite->operands[i]);
        is_specialized |= record_of(w, composite->operands[i])->is_specialized;
    }
    record_of(w, composite)->is_specialized = is_specialized;
    spirv_check_limit(w, composite->count, IR_MAX_COMPOSITE_PARTS, "elements in a constant");
    SpvOp op = is_specialized ? SpvOpSpecConstantComposite : SpvOpConstantComposite;
    uint32_t *words = spirv_reserve(w, SECTION_DECLARATIONS, op, composite->count + 2);
    words[0] = type;
    for (uint32_t i = 0; i < composite->count; i++)
        words[i + 2] = w->constants.items[composite->operands[i]->id].id;
    return words[1] = spirv_new_id(w);
}

static SpvId declare_cast(SpirvWriter *w, SpvOp op, const IrType *type, SpvId operand) {
    return SPIRV_DECLARE(w, SpvOpSpecConstantOp, spirv_type(w, type), op, operand);
}

// A variable is not a constant, so it cannot be part of one until an operation is applied to it.
static SpvId declare_address(SpirvWriter *w, const IrGlobal *global, uint64_t offset,
                             const IrType *type) {
    IrModule *module = w->module;
    const IrType *current = global->address->type;
    SpvId id = w->globals.items[global->id]->use.word;
    if (offset || current == type) {
        const IrType *bytes = ir_type_pointer(module, ir_type_int(module, 8), global->space);
        if (offset && current != bytes) id = declare_cast(w, SpvOpBitcast, current = bytes, id);
        SpvId index = spirv_constant(w, module->size_type, offset);
        id = SPIRV_DECLARE(w, SpvOpSpecConstantOp, spirv_type(w, current), SpvOpPtrAccessChain, id,
                           index);
    }
    if (type->kind == IR_TYPE_INT) return declare_cast(w, SpvOpConvertPtrToU, type, id);
    const IrType *retyped = ir_type_pointer(module, type->element, global->space);
    if (retyped != current) id = declare_cast(w, SpvOpBitcast, retyped, id);
    return retyped == type ? id : declare_cast(w, SpvOpPtrCastToGeneric, type, id);
}

static SpvId declare_any_address(SpirvWriter *w, const IrValue *address) {
    record_of(w, address)->is_specialized = true;
    if (address->op == IR_GLOBAL) return declare_address(w, address->global, 0, address->type);
    const IrValue *base = address->operands[0];
    if (base->op == IR_GLOBAL)
        return declare_address(w, base->global, address->bits, address->type);
    SpvId number = spirv_constant(w, w->module->size_type, address->bits);
    return declare_cast(w, SpvOpConvertUToPtr, address->type, number);
}

static SpvId declare_new_constant(SpirvWriter *w, const IrValue *constant) {
    SpvId type = spirv_type_id(w, constant->type);
    switch (constant->op) {
    case IR_CONSTANT: return declare_scalar(w, constant, type);
    case IR_NULL: return spirv_declare(w, SpvOpConstantNull, type, NULL, 0);
    case IR_UNDEFINED: return spirv_declare(w, SpvOpUndef, type, NULL, 0);
    case IR_COMPOSITE: return declare_composite(w, constant, type);
    case IR_SAMPLER: return declare_sampler(w, (uint32_t)constant->bits, type);
    default: return declare_any_address(w, constant);
    }
}

SpvId spirv_declare_constant(SpirvWriter *w, const IrValue *constant) {
    SpvId id = record_of(w, constant)->id;
    if (LIKELY(id)) return id;
    id = declare_new_constant(w, constant);
    return record_of(w, constant)->id = id;
}

SpvId spirv_value(SpirvWriter *w, const IrValue *value) {
    if (ir_is_literal(value)) return spirv_declare_constant(w, value);
    if (!ir_is_constant(value)) return w->values[value->id];
    if (value->op == IR_FUNCTION) return w->functions[value->function->id].id;
    const IrValue *base = value->op == IR_GLOBAL ? value : value->operands[0];
    if (base->op != IR_GLOBAL) return spirv_declare_constant(w, value);
    GlobalRecord *record = spirv_declare_global(w, base->global);
    spirv_use(w, &record->use);
    return base == value ? record->use.word : spirv_declare_constant(w, value);
}

SpvId spirv_constant(SpirvWriter *w, const IrType *type, uint64_t bits) {
    return spirv_declare_constant(w, ir_constant(w->module, type, bits));
}

SpvId spirv_constant_32(SpirvWriter *w, uint32_t value) {
    return spirv_constant(w, ir_type_int(w->module, 32), value);
}
