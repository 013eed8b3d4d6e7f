// Pipes and device-side enqueue.
#include "spirv/builtin_call.h"

// The operands are the pipe, perhaps a reservation and an index, the packet, its size and its
// alignment.
SpvId spirv_lower_pipe_access(SpirvCall *call) {
    return spirv_call_emit(call, call->recipe->codes[call->count > 4]);
}

// With one dimension a size is a scalar; otherwise the argument points to an array's first element.
static SpvId load_sizes(const SpirvCall *call, const IrType *type, SpvId argument) {
    if (type->kind != IR_TYPE_ARRAY) return argument;
    SpirvWriter *w = call->w;
    SpvId pointer_type = spirv_type(w, ir_type_pointer(call->module, type, SPACE_PRIVATE));
    SpvId pointer = SPIRV_EMIT(w, SpvOpBitcast, pointer_type, argument);
    return SPIRV_EMIT(w, SpvOpLoad, spirv_type(w, type), pointer, SpvMemoryAccessAlignedMask,
                      type->alignment);
}

// After the result's address come (global), (global, local) or (offset, global, local).
SpvId spirv_lower_ndrange(SpirvCall *call) {
    SpirvWriter *w = call->w;
    unsigned dimensions = call->recipe->codes[0];
    const IrType *type = call->module->size_type;
    if (dimensions > 1) type = ir_type_array(call->module, type, dimensions);
    for (size_t i = 1; i < call->count; i++) call->ids[i] = load_sizes(call, type, call->ids[i]);
    if (call->count == 4) call_append(call, call->ids[1]);
    const uint32_t *global_local_offset = call->ids + (call->count == 5 ? 2 : 1);
    while (call->count < 4) call_append(call, spirv_value(w, ir_null(call->module, type)));
    SpvId range_type = spirv_type(w, call_operand_type(call, 0)->element);
    SpvId range = spirv_emit(w, SpvOpBuildNDRange, range_type, global_local_offset, 3);
    SPIRV_EMIT_VOID(w, SpvOpStore, call->ids[0], range);
    return 0;
}

// Drivers read modules with llvm-spirv, which takes the range by address, and the local sizes as
// the addresses of one array's elements.
SpvId spirv_lower_enqueue(SpirvCall *call) {
    enum { FIRST_LOCAL_SIZE = 10 };
    SpirvWriter *w = call->w;
    if (call->count <= FIRST_LOCAL_SIZE) return spirv_call_emit(call, SpvOpEnqueueKernel);
    const IrType *size_type = call->module->size_type;
    uint32_t *sizes = call->ids + FIRST_LOCAL_SIZE;
    size_t count = call->count - FIRST_LOCAL_SIZE;
    SpvId array = spirv_temporary(w, ir_type_array(call->module, size_type, count));
    SpvId pointer_type = spirv_type(w, ir_type_pointer(call->module, size_type, SPACE_PRIVATE));
    SpvId zero = call_constant(call, 0);
    for (uint32_t i = 0; i < count; i++) {
        SpvId element =
            SPIRV_EMIT(w, SpvOpPtrAccessChain, pointer_type, array, zero, call_constant(call, i));
        SPIRV_EMIT_VOID(w, SpvOpStore, element, sizes[i]);
        sizes[i] = element;
    }
    return spirv_call_emit(call, SpvOpEnqueueKernel);
}
