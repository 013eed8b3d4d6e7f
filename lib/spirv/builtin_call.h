// What the files that write built-in calls share.
#ifndef OCLCC_SPIRV_BUILTIN_CALL_H
#define OCLCC_SPIRV_BUILTIN_CALL_H

#include "builtins/builtins.h"
#include "spirv/recipe.h"
#include "spirv/writer.h"

typedef struct {
    SpirvWriter *w;
    IrModule *module;
    const IrValue *value;
    const BuiltinOverload *overload;
    const SpirvRecipe *recipe;
    SpvId type; // of the result
    // The operands' ids, which a lowering may change. There is room for some more before and after.
    uint32_t *ids;
    size_t count;
} SpirvCall;

static inline const IrType *call_operand_type(const SpirvCall *call, size_t index) {
    return call->value->operands[index]->type;
}

static inline SpvId call_constant(const SpirvCall *call, uint32_t value) {
    return spirv_constant_32(call->w, value);
}

static inline void call_prepend(SpirvCall *call, uint32_t word) {
    *--call->ids = word;
    call->count++;
}

static inline void call_append(SpirvCall *call, uint32_t word) { call->ids[call->count++] = word; }

// The recipe's code for a scalar, vector or atomic of this type.
uint16_t spirv_call_code(const SpirvCall *call, const Type *type);
// Declares a capability, with its version or extension. Returns false after an error.
bool spirv_call_require(const SpirvCall *call, SpvCapability capability);
SpvId spirv_call_bool_type(const SpirvCall *call, unsigned lanes);
// The scope of the overload's group; the sub-group if it has none.
SpvId spirv_call_group_scope(const SpirvCall *call);
// The call's result for a condition: 1, or -1 in a vector, where it holds.
SpvId spirv_call_from_bool(const SpirvCall *call, SpvId condition);
// Writes `op` with the call's ids and result type.
SpvId spirv_call_emit(const SpirvCall *call, SpvOp op);
// Like spirv_call_emit, but honours the recipe's GIVES_BOOL.
SpvId spirv_call_finish(const SpirvCall *call, SpvOp op);

// One for each SpirvLowering.
SpvId spirv_lower_extended(SpirvCall *call);
SpvId spirv_lower_any_all(SpirvCall *call);
SpvId spirv_lower_select(SpirvCall *call);
SpvId spirv_lower_dot(SpirvCall *call);
SpvId spirv_lower_convert(SpirvCall *call);
SpvId spirv_lower_vector_load(SpirvCall *call);
SpvId spirv_lower_vector_store(SpirvCall *call);
SpvId spirv_lower_printf(SpirvCall *call);
SpvId spirv_lower_to_space(SpirvCall *call);
SpvId spirv_lower_get_fence(SpirvCall *call);
SpvId spirv_lower_async_copy(SpirvCall *call);
SpvId spirv_lower_query(SpirvCall *call);
SpvId spirv_lower_clock(SpirvCall *call);
SpvId spirv_lower_broadcast(SpirvCall *call);
SpvId spirv_lower_partial_broadcast(SpirvCall *call);
SpvId spirv_lower_barrier(SpirvCall *call);
SpvId spirv_lower_fence(SpirvCall *call);
SpvId spirv_lower_old_atomic(SpirvCall *call);
SpvId spirv_lower_atomic(SpirvCall *call);
SpvId spirv_lower_compare_exchange(SpirvCall *call);
SpvId spirv_lower_image_read(SpirvCall *call);
SpvId spirv_lower_image_write(SpirvCall *call);
SpvId spirv_lower_image_size(SpirvCall *call);
SpvId spirv_lower_image_query(SpirvCall *call);
SpvId spirv_lower_pipe_access(SpirvCall *call);
SpvId spirv_lower_ndrange(SpirvCall *call);
SpvId spirv_lower_enqueue(SpirvCall *call);

#endif
