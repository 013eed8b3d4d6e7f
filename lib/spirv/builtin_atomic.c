// Atomic operations, fences and barriers.
//
// Some drivers need scopes and memory semantics to be constants. So an order, a scope or fence
// flags that only the run time knows become the strongest that the device has, which is always
// correct.
#include "spirv/builtin_call.h"

enum {
    LOCAL_MEMORY = SpvMemorySemanticsWorkgroupMemoryMask,
    GLOBAL_MEMORY = SpvMemorySemanticsCrossWorkgroupMemoryMask,
};

static unsigned device_version(const SpirvCall *call) {
    const Config *config = call->module->cx->config;
    return config->device_version ? config->device_version : config->language_version;
}

// Asks the device, since a program in OpenCL C 1.2 has none of the features of atomics. Before
// OpenCL 3.0 they are not optional.
static bool device_has(const SpirvCall *call, Feature feature) {
    const Config *config = call->module->cx->config;
    return device_version(call) < CL_3_0 || config->enabled[feature] || config->offered[feature];
}

static MemoryOrder order_operand(const SpirvCall *call, size_t index) {
    const Context *cx = call->module->cx;
    if (index >= call->value->count) return ORDER_SEQ_CST;
    const IrValue *order = call->value->operands[index];
    bool is_fence = call->recipe->lowering == LOWER_FENCE;
    bool has_acq_rel = is_fence || has_feature(cx, FEATURE_ATOMIC_ORDER_ACQ_REL);
    if (order->op == IR_CONSTANT &&
        (order->bits == ORDER_RELAXED || (order->bits < ORDER_SEQ_CST && has_acq_rel)))
        return (MemoryOrder)order->bits;
    if (has_feature(cx, FEATURE_ATOMIC_ORDER_SEQ_CST)) return ORDER_SEQ_CST;
    return has_acq_rel ? ORDER_ACQ_REL : ORDER_RELAXED;
}

static bool has_scope(const Context *cx, uint64_t scope) {
    switch (scope) {
    case MEMORY_SCOPE_WORK_ITEM:
    case MEMORY_SCOPE_WORK_GROUP: return true;
    case MEMORY_SCOPE_DEVICE: return has_feature(cx, FEATURE_ATOMIC_SCOPE_DEVICE);
    case MEMORY_SCOPE_ALL_DEVICES: return has_feature(cx, FEATURE_ATOMIC_SCOPE_ALL_DEVICES);
    case MEMORY_SCOPE_SUB_GROUP: return has_feature(cx, FEATURE_SUBGROUPS);
    default: return false;
    }
}

static SpvId scope_operand(const SpirvCall *call, size_t index, MemoryScope absent) {
    static const SpvScope scopes[] = {
        [MEMORY_SCOPE_WORK_ITEM] = SpvScopeInvocation,
        [MEMORY_SCOPE_WORK_GROUP] = SpvScopeWorkgroup,
        [MEMORY_SCOPE_DEVICE] = SpvScopeDevice,
        [MEMORY_SCOPE_ALL_DEVICES] = SpvScopeCrossDevice,
        [MEMORY_SCOPE_SUB_GROUP] = SpvScopeSubgroup,
    };
    const Context *cx = call->module->cx;
    if (index >= call->value->count) return call_constant(call, scopes[absent]);
    const IrValue *scope = call->value->operands[index];
    if (scope->op == IR_CONSTANT && has_scope(cx, scope->bits))
        return call_constant(call, scopes[scope->bits]);
    if (has_feature(cx, FEATURE_ATOMIC_SCOPE_ALL_DEVICES))
        return call_constant(call, SpvScopeCrossDevice);
    bool has_device = has_feature(cx, FEATURE_ATOMIC_SCOPE_DEVICE);
    return call_constant(call, has_device ? SpvScopeDevice : SpvScopeWorkgroup);
}

// The memory that the flags in the first operand name.
static unsigned fenced_memory(const SpirvCall *call) {
    const IrValue *operand = call->value->operands[0];
    uint64_t flags = FENCE_LOCAL | FENCE_GLOBAL;
    if (has_feature(call->module->cx, FEATURE_READ_WRITE_IMAGES)) flags |= FENCE_IMAGE;
    if (operand->op == IR_CONSTANT) flags = operand->bits;
    return (flags & FENCE_LOCAL ? LOCAL_MEMORY : 0) | (flags & FENCE_GLOBAL ? GLOBAL_MEMORY : 0) |
           (flags & FENCE_IMAGE ? SpvMemorySemanticsImageMemoryMask : 0);
}

// The memory that the first operand may point to.
static unsigned pointed_memory(const SpirvCall *call) {
    AddressSpace space = call_operand_type(call, 0)->space;
    return (space == SPACE_GLOBAL ? 0 : LOCAL_MEMORY) | (space == SPACE_LOCAL ? 0 : GLOBAL_MEMORY);
}

static SpvId semantics(const SpirvCall *call, MemoryOrder order, unsigned memory) {
    static const unsigned masks[] = {
        [ORDER_ACQUIRE] = SpvMemorySemanticsAcquireMask,
        [ORDER_RELEASE] = SpvMemorySemanticsReleaseMask,
        [ORDER_ACQ_REL] = SpvMemorySemanticsAcquireReleaseMask,
        [ORDER_SEQ_CST] = SpvMemorySemanticsSequentiallyConsistentMask,
    };
    return call_constant(call, masks[order] ? masks[order] | memory : 0);
}

// A load can only acquire and a store only release; `half` says which this operation is.
static MemoryOrder one_way_order(MemoryOrder order, MemoryOrder half) {
    if (order == ORDER_ACQ_REL) return half;
    return order == half || order == ORDER_SEQ_CST ? order : ORDER_RELAXED;
}

SpvId spirv_lower_barrier(SpirvCall *call) {
    bool is_work_group = call->overload->group == GROUP_WORK_GROUP;
    SpvId group = spirv_call_group_scope(call);
    SpvId scope =
        scope_operand(call, 1, is_work_group ? MEMORY_SCOPE_WORK_GROUP : MEMORY_SCOPE_SUB_GROUP);
    MemoryOrder order = call->recipe->codes[1];
    if (order == ORDER_SEQ_CST && !device_has(call, FEATURE_ATOMIC_ORDER_SEQ_CST))
        order = ORDER_ACQ_REL;
    SPIRV_EMIT_VOID(call->w, call->recipe->codes[0], group, scope,
                    semantics(call, order, fenced_memory(call)));
    return 0;
}

SpvId spirv_lower_fence(SpirvCall *call) {
    MemoryOrder order = call->count > 1 ? order_operand(call, 1) : call->recipe->codes[0];
    // An OpenCL 1.2 environment allows no other order.
    if (call->module->cx->config->language_version < CL_2_0 &&
        device_has(call, FEATURE_ATOMIC_ORDER_SEQ_CST))
        order = ORDER_SEQ_CST;
    if (order == ORDER_RELAXED) return 0; // such a fence has no effect
    SpvId scope = scope_operand(call, 2, MEMORY_SCOPE_WORK_GROUP);
    SPIRV_EMIT_VOID(call->w, SpvOpMemoryBarrier, scope,
                    semantics(call, order, fenced_memory(call)));
    return 0;
}

// Returns the operation for the object that the first operand points to, or OpNop after an error.
static SpvOp atomic_operation(const SpirvCall *call) {
    static const SpvCapability capabilities[][3] = {
        {SpvCapabilityAtomicFloat16MinMaxEXT, SpvCapabilityAtomicFloat32MinMaxEXT,
         SpvCapabilityAtomicFloat64MinMaxEXT},
        {SpvCapabilityAtomicFloat16AddEXT, SpvCapabilityAtomicFloat32AddEXT,
         SpvCapabilityAtomicFloat64AddEXT},
    };
    unsigned bits = call_operand_type(call, 0)->element->bits;
    SpvOp op = spirv_call_code(call, call->overload->parameters[0]->element);
    if (op == SpvOpAtomicFAddEXT || op == SpvOpAtomicFMinEXT || op == SpvOpAtomicFMaxEXT)
        return spirv_call_require(call, capabilities[op == SpvOpAtomicFAddEXT][bits / 32])
                   ? op
                   : SpvOpNop;
    if (bits == 64) spirv_capability(call->w, SpvCapabilityInt64Atomics);
    return op;
}

// Replaces the ids with the pointer, the scope, the semantics and `value`, unless that is 0.
static SpvId emit_atomic(SpirvCall *call, SpvOp op, SpvId scope, SpvId order, SpvId value) {
    call->count = 1;
    call_append(call, scope);
    call_append(call, order);
    if (value) call_append(call, value);
    return spirv_call_finish(call, op);
}

SpvId spirv_lower_old_atomic(SpirvCall *call) {
    SpvOp op = atomic_operation(call);
    bool has_device = device_has(call, FEATURE_ATOMIC_SCOPE_DEVICE);
    SpvId scope = call_constant(call, has_device ? SpvScopeDevice : SpvScopeWorkgroup);
    SpvId relaxed = call_constant(call, 0);
    if (op == SpvOpAtomicCompareExchange)
        return SPIRV_EMIT(call->w, op, call->type, call->ids[0], scope, relaxed, relaxed,
                          call->ids[2], call->ids[1]);
    return emit_atomic(call, op, scope, relaxed, call->count > 1 ? call->ids[1] : 0);
}

SpvId spirv_lower_atomic(SpirvCall *call) {
    SpvOp op = atomic_operation(call);
    if (op == SpvOpNop) return 0;
    bool has_value =
        op != SpvOpAtomicLoad && op != SpvOpAtomicFlagClear && op != SpvOpAtomicFlagTestAndSet;
    SpvId value = has_value ? call->ids[1] : 0;
    if (op == SpvOpAtomicFAddEXT && call->overload->operation == OPERATION_ATOMIC_FETCH_SUB)
        value = SPIRV_EMIT(call->w, SpvOpFNegate, call->type, value);

    MemoryOrder order = order_operand(call, 1 + has_value);
    if (op == SpvOpAtomicLoad) order = one_way_order(order, ORDER_ACQUIRE);
    if (op == SpvOpAtomicStore || op == SpvOpAtomicFlagClear)
        order = one_way_order(order, ORDER_RELEASE);
    SpvId scope = scope_operand(call, 2 + has_value, MEMORY_SCOPE_DEVICE);
    return emit_atomic(call, op, scope, semantics(call, order, pointed_memory(call)), value);
}

static bool is_private(const IrValue *pointer) {
    if (pointer->op == IR_SPACE_CAST) pointer = pointer->operands[0];
    return pointer->type->space == SPACE_PRIVATE;
}

// After a success, `expected` may already belong to another work-item, as the link of a list's new
// node does. So unless it is private, a copy of no bytes stands in for a branch around the store.
static void update_expected(const SpirvCall *call, SpvId found, SpvId succeeded) {
    SpirvWriter *w = call->w;
    if (is_private(call->value->operands[1])) {
        SPIRV_EMIT_VOID(w, SpvOpStore, call->ids[1], found);
        return;
    }
    const IrType *type = call_operand_type(call, 2), *size_type = call->module->size_type;
    SpvId temporary = spirv_temporary(w, type);
    SPIRV_EMIT_VOID(w, SpvOpStore, temporary, found);
    SpvId none = spirv_constant(w, size_type, 0), all = spirv_constant(w, size_type, type->size);
    SpvId size = SPIRV_EMIT(w, SpvOpSelect, spirv_type(w, size_type), succeeded, none, all);
    SPIRV_EMIT_VOID(w, SpvOpCopyMemorySized, call->ids[1], temporary, size,
                    SpvMemoryAccessAlignedMask, type->alignment);
}

// The instruction takes integers, and C compares floats by their bits too. It never fails
// spuriously, so it serves the weak function as well.
SpvId spirv_lower_compare_exchange(SpirvCall *call) {
    SpirvWriter *w = call->w;
    const IrType *type = call_operand_type(call, 2),
                 *integer = ir_type_int(call->module, type->bits);
    if (type->bits == 64) spirv_capability(w, SpvCapabilityInt64Atomics);
    SpvId type_id = spirv_type(w, type), integer_id = spirv_type(w, integer);
    SpvId object = call->ids[0], desired = call->ids[2];
    SpvId expected = SPIRV_EMIT(w, SpvOpLoad, type_id, call->ids[1]);
    if (type != integer) {
        AddressSpace space = call_operand_type(call, 0)->space;
        SpvId pointer_type = spirv_type(w, ir_type_pointer(call->module, integer, space));
        object = SPIRV_EMIT(w, SpvOpBitcast, pointer_type, object);
        desired = SPIRV_EMIT(w, SpvOpBitcast, integer_id, desired);
        expected = SPIRV_EMIT(w, SpvOpBitcast, integer_id, expected);
    }

    MemoryOrder success = order_operand(call, 3);
    MemoryOrder failure = one_way_order(order_operand(call, 4), ORDER_ACQUIRE);
    // The order on failure may not be the stronger one.
    if (failure == ORDER_ACQUIRE && success == ORDER_RELEASE) success = ORDER_ACQ_REL;
    success = MAX(success, failure);
    SpvId scope = scope_operand(call, 5, MEMORY_SCOPE_DEVICE);
    SpvId if_equal = semantics(call, success, pointed_memory(call));
    SpvId if_unequal = semantics(call, failure, pointed_memory(call));
    SpvId found = SPIRV_EMIT(w, SpvOpAtomicCompareExchange, integer_id, object, scope, if_equal,
                             if_unequal, desired, expected);
    SpvId succeeded = SPIRV_EMIT(w, SpvOpIEqual, spirv_call_bool_type(call, 1), found, expected);
    if (type != integer) found = SPIRV_EMIT(w, SpvOpBitcast, type_id, found);
    update_expected(call, found, succeeded);
    return spirv_call_from_bool(call, succeeded);
}
