// Work-item functions, broadcasts and copies by a work-group.
#include "spirv/builtin_call.h"

enum { DIMENSIONS = 3 };

// Beyond the last dimension, sizes are 1 and ids are 0.
static SpvId query_dimension(const SpirvCall *call, SpvBuiltIn input) {
    SpirvWriter *w = call->w;
    const IrType *type = call->value->type;
    const IrValue *dimension = call->value->operands[0];
    uint64_t beyond = query_is_size(call->overload->query);
    bool is_constant = dimension->op == IR_CONSTANT;
    if (is_constant && dimension->bits >= DIMENSIONS) return spirv_constant(w, type, beyond);

    SpvId vector = spirv_load_input(w, input, ir_type_vector(call->module, type, DIMENSIONS));
    if (is_constant)
        return SPIRV_EMIT(w, SpvOpCompositeExtract, call->type, vector, (uint32_t)dimension->bits);
    SpvId bool_type = spirv_call_bool_type(call, 1);
    SpvId result = spirv_constant(w, type, beyond);
    for (uint32_t i = 0; i < DIMENSIONS; i++) {
        SpvId is_it = SPIRV_EMIT(w, SpvOpIEqual, bool_type, call->ids[0], call_constant(call, i));
        SpvId lane = SPIRV_EMIT(w, SpvOpCompositeExtract, call->type, vector, i);
        result = SPIRV_EMIT(w, SpvOpSelect, call->type, is_it, lane, result);
    }
    return result;
}

SpvId spirv_lower_query(SpirvCall *call) {
    static const SpvBuiltIn inputs[] = {
        [QUERY_GLOBAL_ID] = SpvBuiltInGlobalInvocationId,
        [QUERY_LOCAL_ID] = SpvBuiltInLocalInvocationId,
        [QUERY_GROUP_ID] = SpvBuiltInWorkgroupId,
        [QUERY_GLOBAL_OFFSET] = SpvBuiltInGlobalOffset,
        [QUERY_GLOBAL_SIZE] = SpvBuiltInGlobalSize,
        [QUERY_NUM_GROUPS] = SpvBuiltInNumWorkgroups,
        [QUERY_LOCAL_SIZE] = SpvBuiltInWorkgroupSize,
        [QUERY_ENQUEUED_LOCAL_SIZE] = SpvBuiltInEnqueuedWorkgroupSize,
        [QUERY_WORK_DIM] = SpvBuiltInWorkDim,
        [QUERY_GLOBAL_LINEAR_ID] = SpvBuiltInGlobalLinearId,
        [QUERY_LOCAL_LINEAR_ID] = SpvBuiltInLocalInvocationIndex,
        [QUERY_SUB_GROUP_SIZE] = SpvBuiltInSubgroupSize,
        [QUERY_MAX_SUB_GROUP_SIZE] = SpvBuiltInSubgroupMaxSize,
        [QUERY_NUM_SUB_GROUPS] = SpvBuiltInNumSubgroups,
        [QUERY_ENQUEUED_NUM_SUB_GROUPS] = SpvBuiltInNumEnqueuedSubgroups,
        [QUERY_SUB_GROUP_ID] = SpvBuiltInSubgroupId,
        [QUERY_SUB_GROUP_LOCAL_ID] = SpvBuiltInSubgroupLocalInvocationId,
    };
    WorkItemQuery query = call->overload->query;
    SpvBuiltIn input = query == QUERY_SUB_GROUP_MASK ? call->recipe->codes[0] : inputs[query];
    if (call->count) return query_dimension(call, input);
    return spirv_load_input(call->w, input, call->value->type);
}

SpvId spirv_lower_clock(SpirvCall *call) {
    call_append(call, call_constant(call, call->recipe->codes[0]));
    return spirv_call_emit(call, SpvOpReadClockKHR);
}

// Older drivers cannot read an OpCompositeConstruct of values that are not constants.
static SpvId make_vector(const SpirvCall *call, const IrType *type, const uint32_t *lanes) {
    if (type->lanes == 1) return lanes[0];
    SpvId type_id = spirv_type(call->w, type);
    SpvId vector = spirv_value(call->w, ir_undefined(call->module, type));
    for (uint32_t i = 0; i < type->lanes; i++)
        vector = SPIRV_EMIT(call->w, SpvOpCompositeInsert, type_id, lanes[i], vector, i);
    return vector;
}

SpvId spirv_lower_broadcast(SpirvCall *call) {
    unsigned id_count = (unsigned)call->count - 1;
    const IrType *id_type = ir_type_vector(call->module, call_operand_type(call, 1), id_count);
    SpvId id = make_vector(call, id_type, call->ids + 1);
    return SPIRV_EMIT(call->w, SpvOpGroupBroadcast, call->type, spirv_call_group_scope(call),
                      call->ids[0], id);
}

static SpvId shuffle_scalar(const SpirvCall *call, const IrType *type, SpvId value) {
    SpvId type_id = spirv_type(call->w, type);
    return SPIRV_EMIT(call->w, SpvOpGroupNonUniformShuffle, type_id, spirv_call_group_scope(call),
                      value, call->ids[1]);
}

// Takes a ballot on each bit of the value, and reads the chosen work-item's vote.
static SpvId poll_scalar(const SpirvCall *call, const IrType *type, SpvId value) {
    SpirvWriter *w = call->w;
    const IrType *integer = ir_type_int(call->module, type->bits);
    SpvId integer_id = spirv_type(w, integer), bool_id = spirv_call_bool_type(call, 1);
    SpvId ballot_id = spirv_type(w, ir_type_vector(call->module, ir_type_int(call->module, 32), 4));
    SpvId scope = spirv_call_group_scope(call), zero = spirv_constant(w, integer, 0), result = zero;
    if (type != integer) value = SPIRV_EMIT(w, SpvOpBitcast, integer_id, value);
    for (unsigned i = 0; i < type->bits; i++) {
        SpvId mask = spirv_constant(w, integer, 1ULL << i);
        SpvId bit = SPIRV_EMIT(w, SpvOpBitwiseAnd, integer_id, value, mask);
        SpvId vote = SPIRV_EMIT(w, SpvOpINotEqual, bool_id, bit, zero);
        SpvId ballot = SPIRV_EMIT(w, SpvOpGroupNonUniformBallot, ballot_id, scope, vote);
        vote = SPIRV_EMIT(w, SpvOpGroupNonUniformBallotBitExtract, bool_id, scope, ballot,
                          call->ids[1]);
        bit = SPIRV_EMIT(w, SpvOpSelect, integer_id, vote, mask, zero);
        result = SPIRV_EMIT(w, SpvOpBitwiseOr, integer_id, result, bit);
    }
    return type == integer ? result : SPIRV_EMIT(w, SpvOpBitcast, spirv_type(w, type), result);
}

// Before SPIR-V 1.5 the broadcast's id must be a constant. Shuffles stand in for it, and on a
// device without them, ballots. OpenCL allows both on scalars only.
static SpvId broadcast_lanes(const SpirvCall *call) {
    SpirvWriter *w = call->w;
    bool has_shuffles = has_feature(call->module->cx, FEATURE_KHR_SUBGROUP_SHUFFLE);
    if (!spirv_call_require(call, has_shuffles ? SpvCapabilityGroupNonUniformShuffle
                                               : SpvCapabilityGroupNonUniformBallot))
        return 0;
    const IrType *type = call->value->type, *lane_type = ir_type_lane(type);
    uint32_t lanes[IR_MAX_LANES];
    for (uint32_t i = 0; i < type->lanes; i++) {
        SpvId lane = call->ids[0];
        if (type->lanes > 1)
            lane = SPIRV_EMIT(w, SpvOpCompositeExtract, spirv_type(w, lane_type), lane, i);
        lanes[i] = (has_shuffles ? shuffle_scalar : poll_scalar)(call, lane_type, lane);
    }
    return make_vector(call, type, lanes);
}

SpvId spirv_lower_partial_broadcast(SpirvCall *call) {
    if (call->value->operands[1]->op != IR_CONSTANT &&
        !spirv_try(call->w, SPIRV_1_5, SPIRV_NO_EXTENSION))
        return broadcast_lanes(call);
    if (!spirv_call_require(call, SpvCapabilityGroupNonUniformBallot)) return 0;
    call_prepend(call, spirv_call_group_scope(call));
    return spirv_call_emit(call, SpvOpGroupNonUniformBroadcast);
}

// The arguments are the target, the source, the count, perhaps a stride, and an event.
SpvId spirv_lower_async_copy(SpirvCall *call) {
    if (call->count == 4) {
        call_append(call, call->ids[3]);
        call->ids[3] = spirv_constant(call->w, call->module->size_type, 1);
    }
    call_prepend(call, spirv_call_group_scope(call));
    return spirv_call_emit(call, SpvOpGroupAsyncCopy);
}
