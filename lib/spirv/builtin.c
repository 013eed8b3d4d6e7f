// Chooses how to write a built-in call, and writes those that are one plain instruction.
#include "source/diagnostic.h"
#include "spirv/builtin_call.h"

typedef struct {
    SpvCapability capability;
    unsigned version;
    const char *extension;
} CapabilitySource;

// The capabilities that SPIR-V 1.0 lacks. One with two rows needs both.
static const CapabilitySource sources[] = {
    {SpvCapabilityGroupNonUniform, SPIRV_1_3, NULL},
    {SpvCapabilityGroupNonUniformVote, SPIRV_1_3, NULL},
    {SpvCapabilityGroupNonUniformArithmetic, SPIRV_1_3, NULL},
    {SpvCapabilityGroupNonUniformBallot, SPIRV_1_3, NULL},
    {SpvCapabilityGroupNonUniformShuffle, SPIRV_1_3, NULL},
    {SpvCapabilityGroupNonUniformShuffleRelative, SPIRV_1_3, NULL},
    {SpvCapabilityGroupNonUniformClustered, SPIRV_1_3, NULL},
    {SpvCapabilityGroupNonUniformRotateKHR, SPIRV_1_3, NULL},
    {SpvCapabilityGroupNonUniformRotateKHR, 0, "SPV_KHR_subgroup_rotate"},
    {SpvCapabilityGroupUniformArithmeticKHR, 0, "SPV_KHR_uniform_group_instructions"},
    {SpvCapabilityBitInstructions, 0, "SPV_KHR_bit_instructions"},
    {SpvCapabilityDotProductInput4x8Bit, SPIRV_1_6, "SPV_KHR_integer_dot_product"},
    {SpvCapabilityDotProductInput4x8BitPacked, SPIRV_1_6, "SPV_KHR_integer_dot_product"},
    {SpvCapabilityShaderClockKHR, 0, "SPV_KHR_shader_clock"},
    {SpvCapabilityAtomicFloat16AddEXT, 0, "SPV_EXT_shader_atomic_float16_add"},
    {SpvCapabilityAtomicFloat16AddEXT, 0, "SPV_EXT_shader_atomic_float_add"},
    {SpvCapabilityAtomicFloat32AddEXT, 0, "SPV_EXT_shader_atomic_float_add"},
    {SpvCapabilityAtomicFloat64AddEXT, 0, "SPV_EXT_shader_atomic_float_add"},
    {SpvCapabilityAtomicFloat16MinMaxEXT, 0, "SPV_EXT_shader_atomic_float_min_max"},
    {SpvCapabilityAtomicFloat32MinMaxEXT, 0, "SPV_EXT_shader_atomic_float_min_max"},
    {SpvCapabilityAtomicFloat64MinMaxEXT, 0, "SPV_EXT_shader_atomic_float_min_max"},
    {SpvCapabilitySubgroupShuffleINTEL, 0, "SPV_INTEL_subgroups"},
    {SpvCapabilitySubgroupBufferBlockIOINTEL, 0, "SPV_INTEL_subgroups"},
    {SpvCapabilitySubgroupImageBlockIOINTEL, 0, "SPV_INTEL_subgroups"},
};

bool call_require(const SpirvCall *call, SpvCapability capability) {
    for (const CapabilitySource *source = sources; source < sources + COUNT_OF(sources); source++)
        if (source->capability == capability &&
            !spirv_require(call->w, source->version, source->extension, call->overload->name))
            return false;
    spirv_capability(call->w, capability);
    return true;
}

uint16_t call_code(const SpirvCall *call, const Type *type) {
    type = type->kind == TYPE_ATOMIC ? type->element : type_lane(type);
    return call->row->codes[type_is_floating(type) ? 2 : type_is_signed(type) ? 0 : 1];
}

SpvId call_bool_type(const SpirvCall *call, unsigned lanes) {
    const IrType *type = ir_type_basic(call->module, IR_TYPE_BOOL);
    return spirv_type(call->w, ir_type_vector(call->module, type, lanes));
}

SpvId call_group_scope(const SpirvCall *call) {
    bool is_work_group = call->overload->group == GROUP_WORK_GROUP;
    return call_constant(call, is_work_group ? SpvScopeWorkgroup : SpvScopeSubgroup);
}

SpvId call_from_bool(const SpirvCall *call, SpvId condition) {
    const IrType *type = call->value->type;
    SpvId if_true = spirv_constant(call->w, type, type->lanes == 1 ? 1 : UINT64_MAX);
    return SPIRV_EMIT(call->w, SpvOpSelect, call->type, condition, if_true,
                      spirv_constant(call->w, type, 0));
}

SpvId call_emit(const SpirvCall *call, SpvOp op) {
    if (call->value->type->kind != IR_TYPE_VOID)
        return spirv_emit(call->w, op, call->type, call->ids, call->count);
    spirv_emit_void(call->w, op, call->ids, call->count);
    return 0;
}

SpvId call_finish(const SpirvCall *call, SpvOp op) {
    if (!(call->row->flags & GIVES_BOOL)) return call_emit(call, op);
    SpvId type = call_bool_type(call, call->value->type->lanes);
    return call_from_bool(call, spirv_emit(call->w, op, type, call->ids, call->count));
}

static bool check_cluster_size(const SpirvCall *call) {
    const IrValue *size = call->value->operands[call->value->count - 1];
    if (size->op == IR_CONSTANT && size->bits && !(size->bits & (size->bits - 1))) return true;
    error_at(call->module->cx, call->value->loc,
             "the cluster size of '%s' must be a constant power of two", call->overload->name);
    return false;
}

static SpvId lower_instruction(SpirvCall *call) {
    static const SpvGroupOperation operations[] = {
        SpvGroupOperationReduce, SpvGroupOperationInclusiveScan, SpvGroupOperationExclusiveScan};
    const BuiltinOverload *overload = call->overload;
    unsigned flags = call->row->flags;
    if (flags & TAKES_CLUSTER && !check_cluster_size(call)) return 0;
    if (flags & SWAPS) {
        SpvId first = call->ids[0];
        call->ids[0] = call->ids[1];
        call->ids[1] = first;
    }
    if (flags & TAKES_BOOL) {
        SpvId type = call_bool_type(call, 1);
        call->ids[0] =
            SPIRV_EMIT(call->w, SpvOpINotEqual, type, call->ids[0], call_constant(call, 0));
    }
    if (flags & TAKES_OPERATION)
        call_prepend(call, flags & TAKES_CLUSTER ? SpvGroupOperationClusteredReduce
                                                 : operations[overload->parts.scan]);
    if (flags & TAKES_SCOPE) call_prepend(call, call_group_scope(call));

    bool is_packed = call->row->capability == SpvCapabilityDotProductInput4x8BitPacked;
    if (is_packed) call_append(call, SpvPackedVectorFormatPackedVectorFormat4x8Bit);
    if (is_packed || call->row->capability == SpvCapabilityDotProductInput4x8Bit)
        spirv_capability(call->w, SpvCapabilityDotProduct);
    return call_finish(call, call_code(call, overload->result));
}

static SpvId lower_never(SpirvCall *call) {
    error_at(call->module->cx, call->value->loc,
             "'%s' has no form in SPIR-V; it is available only in LLVM IR", call->overload->name);
    return 0;
}

static SpvId (*const lowerings[])(SpirvCall *call) = {
    [LOWER_NEVER] = lower_never,
    [LOWER_INSTRUCTION] = lower_instruction,
    [LOWER_EXTENDED] = lower_extended,
    [LOWER_ANY_ALL] = lower_any_all,
    [LOWER_SELECT] = lower_select,
    [LOWER_DOT] = lower_dot,
    [LOWER_CONVERT] = lower_convert,
    [LOWER_VECTOR_LOAD] = lower_vector_load,
    [LOWER_VECTOR_STORE] = lower_vector_store,
    [LOWER_PRINTF] = lower_printf,
    [LOWER_TO_SPACE] = lower_to_space,
    [LOWER_GET_FENCE] = lower_get_fence,
    [LOWER_ASYNC_COPY] = lower_async_copy,
    [LOWER_QUERY] = lower_query,
    [LOWER_CLOCK] = lower_clock,
    [LOWER_BROADCAST] = lower_broadcast,
    [LOWER_PARTIAL_BROADCAST] = lower_partial_broadcast,
    [LOWER_BARRIER] = lower_barrier,
    [LOWER_FENCE] = lower_fence,
    [LOWER_OLD_ATOMIC] = lower_old_atomic,
    [LOWER_ATOMIC] = lower_atomic,
    [LOWER_COMPARE_EXCHANGE] = lower_compare_exchange,
    [LOWER_IMAGE_READ] = lower_image_read,
    [LOWER_IMAGE_WRITE] = lower_image_write,
    [LOWER_IMAGE_SIZE] = lower_image_size,
    [LOWER_IMAGE_QUERY] = lower_image_query,
    [LOWER_PIPE_ACCESS] = lower_pipe_access,
    [LOWER_NDRANGE] = lower_ndrange,
    [LOWER_ENQUEUE] = lower_enqueue,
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
                       .row = call->overload->row,
                       .type = spirv_type(w, call->type),
                       .ids = words + ROOM,
                       .count = call->count};
    for (size_t i = 0; i < state.count; i++) state.ids[i] = spirv_value(w, call->operands[i]);
    if (state.row->capability && !call_require(&state, state.row->capability)) return 0;
    return lowerings[state.row->lowering](&state);
}
