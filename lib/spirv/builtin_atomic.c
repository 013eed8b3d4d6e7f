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

// Its atomics are relaxed and in the device's scope; its fences are sequentially consistent and in
// the work-group's. Only Clang's __sync and __atomic functions can ask it for anything else.
static bool is_old_device(const SpirvCall *call) {
    unsigned version = call->module->cx->config->device_version;
    return version && version < CL_2_0;
}

static MemoryOrder strongest_fence(const SpirvCall *call) {
    return device_has(call, FEATURE_ATOMIC_ORDER_SEQ_CST) ? ORDER_SEQ_CST : ORDER_ACQ_REL;
}

// The nearest order that the device's atomics have. A stronger one is always correct.
static MemoryOrder supported_order(const SpirvCall *call, MemoryOrder order) {
    if (order == ORDER_RELAXED || is_old_device(call)) return ORDER_RELAXED;
    bool has_acq_rel = device_has(call, FEATURE_ATOMIC_ORDER_ACQ_REL);
    if (has_acq_rel && order != ORDER_SEQ_CST) return order;
    if (device_has(call, FEATURE_ATOMIC_ORDER_SEQ_CST)) return ORDER_SEQ_CST;
    return has_acq_rel ? ORDER_ACQ_REL : ORDER_RELAXED;
}

static MemoryOrder order_operand(const SpirvCall *call, size_t index) {
    if (index >= call->value->count) return ORDER_SEQ_CST;
    const IrValue *order = call->value->operands[index];
    if (order->op == IR_CONSTANT && order->bits <= ORDER_SEQ_CST) return (MemoryOrder)order->bits;
    return ORDER_SEQ_CST;
}

static bool has_scope(const SpirvCall *call, uint64_t scope) {
    switch (scope) {
    case MEMORY_SCOPE_WORK_ITEM:
    case MEMORY_SCOPE_WORK_GROUP: return true;
    case MEMORY_SCOPE_DEVICE: return device_has(call, FEATURE_ATOMIC_SCOPE_DEVICE);
    case MEMORY_SCOPE_ALL_DEVICES: return device_has(call, FEATURE_ATOMIC_SCOPE_ALL_DEVICES);
    case MEMORY_SCOPE_SUB_GROUP: return has_feature(call->module->cx, FEATURE_SUBGROUPS);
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
    uint64_t scope = absent;
    if (index < call->value->count && !is_old_device(call)) {
        const IrValue *operand = call->value->operands[index];
        scope = operand->op == IR_CONSTANT ? operand->bits : MEMORY_SCOPE_ALL_DEVICES;
    }
    if (!has_scope(call, scope)) scope = MEMORY_SCOPE_ALL_DEVICES;
    if (!has_scope(call, scope)) scope = MEMORY_SCOPE_DEVICE;
    if (!has_scope(call, scope)) scope = MEMORY_SCOPE_WORK_GROUP;
    return call_constant(call, scopes[scope]);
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
    if (order == ORDER_SEQ_CST) order = strongest_fence(call);
    SPIRV_EMIT_VOID(call->w, call->recipe->codes[0], group, scope,
                    semantics(call, order, fenced_memory(call)));
    return 0;
}

SpvId spirv_lower_fence(SpirvCall *call) {
    MemoryOrder order = call->count > 1 ? order_operand(call, 1) : call->recipe->codes[0];
    if (order == ORDER_RELAXED) return 0; // such a fence has no effect
    // An OpenCL 1.2 environment allows no other order.
    bool is_old = call->module->cx->config->language_version < CL_2_0;
    if (order == ORDER_SEQ_CST || (is_old && strongest_fence(call) == ORDER_SEQ_CST))
        order = strongest_fence(call);
    SpvId scope = scope_operand(call, 2, MEMORY_SCOPE_WORK_GROUP);
    SPIRV_EMIT_VOID(call->w, SpvOpMemoryBarrier, scope,
                    semantics(call, order, fenced_memory(call)));
    return 0;
}

// Where atomics can only be relaxed, a fence before and one after give the order that was asked
// for.
static void make_up_for(const SpirvCall *call, MemoryOrder order, MemoryOrder half, SpvId scope) {
    if (one_way_order(order, half) == ORDER_RELAXED ||
        supported_order(call, order) != ORDER_RELAXED)
        return;
    if (is_old_device(call)) scope = call_constant(call, SpvScopeWorkgroup);
    SPIRV_EMIT_VOID(call->w, SpvOpMemoryBarrier, scope,
                    semantics(call, strongest_fence(call), pointed_memory(call)));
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
    SpvId scope = scope_operand(call, call->count, MEMORY_SCOPE_DEVICE);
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

    MemoryOrder wanted = order_operand(call, 1 + has_value), order = supported_order(call, wanted);
    bool only_loads = op == SpvOpAtomicLoad;
    bool only_stores = op == SpvOpAtomicStore || op == SpvOpAtomicFlagClear;
    if (only_loads) order = one_way_order(order, ORDER_ACQUIRE);
    if (only_stores) order = one_way_order(order, ORDER_RELEASE);
    SpvId scope = scope_operand(call, 2 + has_value, MEMORY_SCOPE_DEVICE);
    if (!only_loads) make_up_for(call, wanted, ORDER_RELEASE, scope);
    SpvId result =
        emit_atomic(call, op, scope, semantics(call, order, pointed_memory(call)), value);
    if (!only_stores) make_up_for(call, wanted, ORDER_ACQUIRE, scope);
    return result;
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
    failure = one_way_order(supported_order(call, failure), ORDER_ACQUIRE);
    SpvId scope = scope_operand(call, 5, MEMORY_SCOPE_DEVICE);
    SpvId if_equal = semantics(call, supported_order(call, success), pointed_memory(call));
    SpvId if_unequal = semantics(call, failure, pointed_memory(call));
    make_up_for(call, success, ORDER_RELEASE, scope);
    SpvId found = SPIRV_EMIT(w, SpvOpAtomicCompareExchange, integer_id, object, scope, if_equal,
                             if_unequal, desired, expected);
    make_up_for(call, success, ORDER_ACQUIRE, scope);
    SpvId succeeded = SPIRV_EMIT(w, SpvOpIEqual, spirv_call_bool_type(call, 1), found, expected);
    if (type != integer) found = SPIRV_EMIT(w, SpvOpBitcast, type_id, found);
    update_expected(call, found, succeeded);
    return spirv_call_from_bool(call, succeeded);
}
