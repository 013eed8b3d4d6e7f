// Built-ins that compute, convert or move values.
#include "spirv/builtin_call.h"

static SpvId emit_extended(const SpirvCall *call, unsigned instruction) {
    SpvId result = spirv_emit_extended(call->w, instruction, call->type, call->ids, call->count);
    return call->value->type->kind == IR_TYPE_VOID ? 0 : result;
}

SpvId spirv_lower_extended(SpirvCall *call) {
    unsigned lanes = call->value->type->lanes;
    for (size_t i = 0; lanes > 1 && i < call->count; i++) {
        const IrType *type = call_operand_type(call, i);
        if (type->kind == IR_TYPE_INT || type->kind == IR_TYPE_FLOAT)
            call->ids[i] =
                spirv_splat(call->w, ir_type_vector(call->module, type, lanes), call->ids[i]);
    }
    return emit_extended(call, spirv_call_code(call, call->overload->parameters[0]));
}

// Compares an operand with zero.
static SpvId compare(const SpirvCall *call, SpvOp op, size_t index) {
    const IrType *type = call_operand_type(call, index);
    SpvId result = spirv_call_bool_type(call, type->lanes);
    return SPIRV_EMIT(call->w, op, result, call->ids[index], spirv_constant(call->w, type, 0));
}

// These test the top bit, in a scalar too.
SpvId spirv_lower_any_all(SpirvCall *call) {
    SpvId condition = compare(call, SpvOpSLessThan, 0);
    if (call_operand_type(call, 0)->lanes > 1)
        condition =
            SPIRV_EMIT(call->w, call->recipe->codes[0], spirv_call_bool_type(call, 1), condition);
    return spirv_call_from_bool(call, condition);
}

// A vector's lanes choose by their top bits, but a scalar by whether it is zero.
SpvId spirv_lower_select(SpirvCall *call) {
    if (call->value->type->lanes > 1) return emit_extended(call, OpenCLstd_Select);
    SpvId condition = compare(call, SpvOpINotEqual, 2);
    return SPIRV_EMIT(call->w, SpvOpSelect, call->type, condition, call->ids[1], call->ids[0]);
}

SpvId spirv_lower_dot(SpirvCall *call) {
    return spirv_call_emit(call, call_operand_type(call, 0)->lanes == 1 ? SpvOpFMul : SpvOpDot);
}

static SpvFPRoundingMode rounding_mode(const SpirvCall *call) {
    static const SpvFPRoundingMode modes[] = {[ROUNDING_RTE] = SpvFPRoundingModeRTE,
                                              [ROUNDING_RTZ] = SpvFPRoundingModeRTZ,
                                              [ROUNDING_RTP] = SpvFPRoundingModeRTP,
                                              [ROUNDING_RTN] = SpvFPRoundingModeRTN};
    return modes[call->overload->parts.rounding];
}

static SpvId saturate(const SpirvCall *call, SpvId conversion) {
    if (call->overload->parts.saturates)
        SPIRV_DECORATE(call->w, conversion, SpvDecorationSaturatedConversion);
    return conversion;
}

static SpvId round_as_named(const SpirvCall *call, SpvId conversion) {
    if (call->overload->parts.rounding)
        SPIRV_DECORATE(call->w, conversion, SpvDecorationFPRoundingMode, rounding_mode(call));
    return conversion;
}

static SpvId convert_integer(const SpirvCall *call, const Type *from, const Type *to) {
    bool widens = type_size(to) > type_size(from), saturates = call->overload->parts.saturates;
    if (saturates && type_is_signed(from) && !type_is_signed(to))
        return spirv_call_emit(call, SpvOpSatConvertSToU);
    if (saturates && !type_is_signed(from) && type_is_signed(to) && !widens)
        return spirv_call_emit(call, SpvOpSatConvertUToS);
    if (type_size(to) == type_size(from)) return call->ids[0];
    SpvId result = spirv_call_emit(call, type_is_signed(from) ? SpvOpSConvert : SpvOpUConvert);
    return widens ? result : saturate(call, result);
}

SpvId spirv_lower_convert(SpirvCall *call) {
    const Type *from = type_lane(call->overload->parameters[0]);
    const Type *to = type_lane(call->overload->result);
    if (type_is_integer(from) && type_is_integer(to)) return convert_integer(call, from, to);
    if (from == to) return call->ids[0];
    SpvOp op = SpvOpFConvert;
    if (type_is_integer(from)) op = type_is_signed(from) ? SpvOpConvertSToF : SpvOpConvertUToF;
    if (type_is_integer(to)) op = type_is_signed(to) ? SpvOpConvertFToS : SpvOpConvertFToU;
    SpvId result = spirv_call_emit(call, op);
    bool is_exact = op == SpvOpFConvert && type_size(to) > type_size(from);
    return is_exact ? result : saturate(call, round_as_named(call, result));
}

SpvId spirv_lower_vector_load(SpirvCall *call) {
    unsigned lanes = call->value->type->lanes;
    if (lanes > 1) call_append(call, lanes);
    return emit_extended(call, call->recipe->codes[lanes > 1]);
}

SpvId spirv_lower_vector_store(SpirvCall *call) {
    unsigned instruction = call->recipe->codes[call_operand_type(call, 0)->lanes > 1];
    if (!call->overload->parts.rounding) return emit_extended(call, instruction);
    call_append(call, rounding_mode(call));
    return emit_extended(call, instruction + 1);
}

SpvId spirv_lower_printf(SpirvCall *call) { return emit_extended(call, OpenCLstd_Printf); }

// Drivers have this instruction only for pointers to bytes.
SpvId spirv_lower_to_space(SpirvCall *call) {
    SpirvWriter *w = call->w;
    AddressSpace space = call->value->type->space;
    SpvStorageClass storage = space == SPACE_GLOBAL  ? SpvStorageClassCrossWorkgroup
                              : space == SPACE_LOCAL ? SpvStorageClassWorkgroup
                                                     : SpvStorageClassFunction;
    const IrType *byte = ir_type_int(call->module, 8);
    SpvId generic = spirv_type(w, ir_type_pointer(call->module, byte, SPACE_GENERIC));
    SpvId named = spirv_type(w, ir_type_pointer(call->module, byte, space));
    SpvId pointer = call->ids[0];
    if (call_operand_type(call, 0)->element != byte)
        pointer = SPIRV_EMIT(w, SpvOpBitcast, generic, pointer);
    pointer = SPIRV_EMIT(w, SpvOpGenericCastToPtrExplicit, named, pointer, storage);
    return named == call->type ? pointer : SPIRV_EMIT(w, SpvOpBitcast, call->type, pointer);
}

// The local and global bits of a memory semantics mask are the fence flags, shifted.
SpvId spirv_lower_get_fence(SpirvCall *call) {
    SpvId semantics = spirv_call_emit(call, SpvOpGenericPtrMemSemantics);
    return SPIRV_EMIT(call->w, SpvOpShiftRightLogical, call->type, semantics,
                      call_constant(call, SpvMemorySemanticsWorkgroupMemoryShift));
}
