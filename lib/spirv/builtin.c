// Chooses how to write a built-in call, and writes those that are one plain instruction.
#include "source/diagnostic.h"
#include "spirv/builtin_call.h"

typedef struct {
    SpvCapability capability;
    unsigned version;
    SpirvExtension extension;
} CapabilitySource;

// The capabilities that SPIR-V 1.0 lacks. One with two rows needs both.
static const CapabilitySource sources[] = {
    {SpvCapabilityGroupNonUniform, SPIRV_1_3, SPIRV_NO_EXTENSION},
    {SpvCapabilityGroupNonUniformVote, SPIRV_1_3, SPIRV_NO_EXTENSION},
    {SpvCapabilityGroupNonUniformArithmetic, SPIRV_1_3, SPIRV_NO_EXTENSION},
    {SpvCapabilityGroupNonUniformBallot, SPIRV_1_3, SPIRV_NO_EXTENSION},
    {SpvCapabilityGroupNonUniformShuffle, SPIRV_1_3, SPIRV_NO_EXTENSION},
    {SpvCapabilityGroupNonUniformShuffleRelative, SPIRV_1_3, SPIRV_NO_EXTENSION},
    {SpvCapabilityGroupNonUniformClustered, SPIRV_1_3, SPIRV_NO_EXTENSION},
    {SpvCapabilityGroupNonUniformRotateKHR, SPIRV_1_3, SPIRV_NO_EXTENSION},
    {SpvCapabilityGroupNonUniformRotateKHR, 0, SPIRV_KHR_subgroup_rotate},
    {SpvCapabilityGroupUniformArithmeticKHR, 0, SPIRV_KHR_uniform_group_instructions},
    {SpvCapabilityBitInstructions, 0, SPIRV_KHR_bit_instructions},
    {SpvCapabilityDotProductInput4x8Bit, SPIRV_1_6, SPIRV_KHR_integer_dot_product},
    {SpvCapabilityDotProductInput4x8BitPacked, SPIRV_1_6, SPIRV_KHR_integer_dot_product},
    {SpvCapabilityShaderClockKHR, 0, SPIRV_KHR_shader_clock},
    {SpvCapabilityAtomicFloat16AddEXT, 0, SPIRV_EXT_shader_atomic_float16_add},
    {SpvCapabilityAtomicFloat16AddEXT, 0, SPIRV_EXT_shader_atomic_float_add},
    {SpvCapabilityAtomicFloat32AddEXT, 0, SPIRV_EXT_shader_atomic_float_add},
    {SpvCapabilityAtomicFloat64AddEXT, 0, SPIRV_EXT_shader_atomic_float_add},
    {SpvCapabilityAtomicFloat16MinMaxEXT, 0, SPIRV_EXT_shader_atomic_float_min_max},
    {SpvCapabilityAtomicFloat32MinMaxEXT, 0, SPIRV_EXT_shader_atomic_float_min_max},
    {SpvCapabilityAtomicFloat64MinMaxEXT, 0, SPIRV_EXT_shader_atomic_float_min_max},
    {SpvCapabilitySplitBarrierINTEL, 0, SPIRV_INTEL_split_barrier},
    {(SpvCapability)SPIRV_CAPABILITY_BFLOAT16_CONVERSION, 0, SPIRV_INTEL_bfloat16_conversion},
    {SpvCapabilitySubgroupShuffleINTEL, 0, SPIRV_INTEL_subgroups},
    {SpvCapabilitySubgroupBufferBlockIOINTEL, 0, SPIRV_INTEL_subgroups},
    {SpvCapabilitySubgroupImageBlockIOINTEL, 0, SPIRV_INTEL_subgroups},
};

bool spirv_call_require(const SpirvCall *call, SpvCapability capability) {
    for (const CapabilitySource *source = sources; source < sources + COUNT_OF(sources); source++)
        if (source->capability == capability &&
            !spirv_require(call->w, source->version, source->extension, call->overload->name))
            return false;
    spirv_capability(call->w, capability);
    return true;
}

uint16_t spirv_call_code(const SpirvCall *call, const Type *type) {
    type = type->kind == TYPE_ATOMIC ? type->element : type_lane(type);
    return call->recipe->codes[type_is_floating(type) ? 2 : type_is_signed(type) ? 0 : 1];
}

SpvId spirv_call_bool_type(const SpirvCall *call, unsigned lanes) {
    const IrType *type = ir_type_basic(call->module, IR_TYPE_BOOL);
    return spirv_type(call->w, ir_type_vector(call->module, type, lanes));
}

SpvId spirv_call_group_scope(const SpirvCall *call) {
    bool is_work_group = call->overload->group == GROUP_WORK_GROUP;
    return call_constant(call, is_work_group ? SpvScopeWorkgroup : SpvScopeSubgroup);
}

SpvId spirv_call_from_bool(const SpirvCall *call, SpvId condition) {
    const IrType *type = call->value->type;
    SpvId if_true = spirv_constant(call->w, type, type->lanes == 1 ? 1 : UINT64_MAX);
    return SPIRV_EMIT(call->w, SpvOpSelect, call->type, condition, if_true,
                      spirv_constant(call->w, type, 0));
}

SpvId spirv_call_emit(const SpirvCall *call, SpvOp op) {
    if (call->value->type->kind != IR_TYPE_VOID)
        return spirv_emit(call->w, op, call->type, call->ids, call->count);
    spirv_emit_void(call->w, op, call->ids, call->count);
    return 0;
}

SpvId spirv_call_finish(const SpirvCall *call, SpvOp op) {
    if (!(call->recipe->flags & GIVES_BOOL)) return spirv_call_emit(call, op);
    SpvId type = spirv_call_bool_type(call, call->value->type->lanes);
    return spirv_call_from_bool(call, spirv_emit(call->w, op, type, call->ids, call->count));
}

static void swap_operands(SpirvCall *call) {
    SpvId first = call->ids[0];
    call->ids[0] = call->ids[1];
    call->ids[1] = first;
}

static SpvId lower_instruction(SpirvCall *call) {
    static const SpvGroupOperation operations[] = {
        [SCAN_NONE] = SpvGroupOperationReduce,
        [SCAN_INCLUSIVE] = SpvGroupOperationInclusiveScan,
        [SCAN_EXCLUSIVE] = SpvGroupOperationExclusiveScan};
    const BuiltinOverload *overload = call->overload;
    unsigned flags = call->recipe->flags;
    if (flags & SWAPS) swap_operands(call);
    if (flags & TAKES_BOOL) {
        SpvId type = spirv_call_bool_type(call, 1);
        call->ids[0] =
            SPIRV_EMIT(call->w, SpvOpINotEqual, type, call->ids[0], call_constant(call, 0));
    }
    if (flags & TAKES_OPERATION)
        call_prepend(call, flags & TAKES_CLUSTER ? SpvGroupOperationClusteredReduce
                                                 : operations[overload->parts.scan]);
    if (flags & TAKES_SCOPE) call_prepend(call, spirv_call_group_scope(call));

    if (call->recipe->capability == SpvCapabilityDotProductInput4x8BitPacked) {
        call_append(call, SpvPackedVectorFormatPackedVectorFormat4x8Bit);
        spirv_capability(call->w, SpvCapabilityDotProduct);
    }
    return spirv_call_finish(call, spirv_call_code(call, overload->result));
}

// With mixed signs, the signed operand comes first.
static SpvId lower_integer_dot(SpirvCall *call) {
    bool is_first_signed = type_is_signed(type_lane(call->overload->parameters[0]));
    bool is_second_signed = type_is_signed(type_lane(call->overload->parameters[1]));
    if (!is_first_signed && is_second_signed) swap_operands(call);
    spirv_capability(call->w, SpvCapabilityDotProduct);
    size_t choice = is_first_signed != is_second_signed ? 2 : is_first_signed ? 0 : 1;
    return spirv_call_emit(call, call->recipe->codes[choice]);
}

static SpvId lower_never(SpirvCall *call) {
    error_at(call->module->cx, call->value->loc,
             "'%s' has no form in SPIR-V; it is available only in LLVM IR", call->overload->name);
    return 0;
}

static SpvId (*const lowerings[])(SpirvCall *call) = {
    [LOWER_NEVER] = lower_never,
    [LOWER_INSTRUCTION] = lower_instruction,
    [LOWER_EXTENDED] = spirv_lower_extended,
    [LOWER_ANY_ALL] = spirv_lower_any_all,
    [LOWER_SELECT] = spirv_lower_select,
    [LOWER_DOT] = spirv_lower_dot,
    [LOWER_INTEGER_DOT] = lower_integer_dot,
    [LOWER_CONVERT] = spirv_lower_convert,
    [LOWER_VECTOR_LOAD] = spirv_lower_vector_load,
    [LOWER_VECTOR_STORE] = spirv_lower_vector_store,
    [LOWER_PRINTF] = spirv_lower_printf,
    [LOWER_TO_SPACE] = spirv_lower_to_space,
    [LOWER_GET_FENCE] = spirv_lower_get_fence,
    [LOWER_ASYNC_COPY] = spirv_lower_async_copy,
    [LOWER_QUERY] = spirv_lower_query,
    [LOWER_CLOCK] = spirv_lower_clock,
    [LOWER_BROADCAST] = spirv_lower_broadcast,
    [LOWER_PARTIAL_BROADCAST] = spirv_lower_partial_broadcast,
    [LOWER_BARRIER] = spirv_lower_barrier,
    [LOWER_FENCE] = spirv_lower_fence,
    [LOWER_OLD_ATOMIC] = spirv_lower_old_atomic,
    [LOWER_ATOMIC] = spirv_lower_atomic,
    [LOWER_COMPARE_EXCHANGE] = spirv_lower_compare_exchange,
    [LOWER_IMAGE_READ] = spirv_lower_image_read,
    [LOWER_IMAGE_WRITE] = spirv_lower_image_write,
    [LOWER_IMAGE_SIZE] = spirv_lower_image_size,
    [LOWER_IMAGE_QUERY] = spirv_lower_image_query,
    [LOWER_PIPE_ACCESS] = spirv_lower_pipe_access,
    [LOWER_NDRANGE] = spirv_lower_ndrange,
    [LOWER_ENQUEUE] = spirv_lower_enqueue,
};

SpvId spirv_write_builtin(SpirvWriter *w, const IrValue *call) {
    enum { ROOM = 4, USUAL_COUNT = 12 };
    uint32_t usual[ROOM + USUAL_COUNT + ROOM], *words = usual;
    IrModule *module = spirv_module(w);
    if (call->count > USUAL_COUNT)
        words = ARENA_ARRAY(&module->cx->arena, uint32_t, ROOM + call->count + ROOM);
    SpirvCall state = {.w = w,
                       .module = module,
                       .value = call,
                       .overload = call->overload,
                       .recipe = &spirv_recipes[call->overload->operation],
                       .type = spirv_type(w, call->type),
                       .ids = words + ROOM,
                       .count = call->count};
    for (size_t i = 0; i < state.count; i++) state.ids[i] = spirv_value(w, call->operands[i]);
    if (state.recipe->capability && !spirv_call_require(&state, state.recipe->capability)) return 0;
    return lowerings[state.recipe->lowering](&state);
}
