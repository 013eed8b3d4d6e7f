// enqueue_kernel, and the queries about a block's kernel.
#include "builtins/builtins.h"
#include "llvm/emitter.h"

// The operands that stand for a block.
enum { BLOCK_KERNEL, BLOCK_LITERAL, BLOCK_SIZE, BLOCK_ALIGNMENT, BLOCK_OPERANDS };

// Those of enqueue_kernel; the local sizes follow the block.
enum { QUEUE, FLAGS, NDRANGE, EVENT_COUNT, WAIT_LIST, RESULT_EVENT, BLOCK };

// The type of the variable that `pointer` is the address of, if that is plain to see.
static const IrType *variable_type(const IrValue *pointer) {
    while (pointer->op == IR_BITCAST || pointer->op == IR_SPACE_CAST)
        pointer = pointer->operands[0];
    return pointer->op == IR_VARIABLE || pointer->op == IR_GLOBAL ? pointer->type->element : NULL;
}

// Clang does not pass a literal's size and alignment: consumers take them from its variable. So
// where there is no such variable to be seen, they get a copy.
static LLVMValueRef emit_literal(Emitter *e, IrValue *const *block) {
    LLVMValueRef literal = llvm_value(e, block[BLOCK_LITERAL]);
    const IrType *seen = variable_type(block[BLOCK_LITERAL]);
    uint64_t size = block[BLOCK_SIZE]->bits;
    unsigned alignment = (unsigned)block[BLOCK_ALIGNMENT]->bits;
    if (seen && seen->size == size && seen->alignment >= alignment) return literal;

    LLVMTypeRef unit = LLVMIntTypeInContext(e->context, MIN(alignment, 8U) * 8);
    unsigned lanes = MIN(alignment / 8, 16U);
    if (lanes > 1) unit = LLVMVectorType(unit, lanes);
    unsigned unit_size = lanes > 1 ? lanes * 8 : alignment;
    LLVMValueRef copy = llvm_emit_temporary(
        e, LLVMArrayType2(unit, align_up(size, unit_size) / unit_size), alignment);
    LLVMBuildMemCpy(e->builder, copy, alignment, literal, alignment,
                    LLVMConstInt(llvm_type(e, e->ir->size_type), size, false));
    return LLVMBuildAddrSpaceCast(e->builder, copy, LLVMTypeOf(literal), "");
}

// Adds the block after the first `count` arguments, and returns the new count.
static unsigned add_block(Emitter *e, LLVMValueRef *arguments, unsigned count,
                          IrValue *const *block) {
    arguments[count++] = llvm_value(e, block[BLOCK_KERNEL]);
    arguments[count++] = emit_literal(e, block);
    return count;
}

static LLVMValueRef emit_local_sizes(Emitter *e, IrValue *const *sizes, unsigned count) {
    LLVMTypeRef type = LLVMArrayType2(llvm_type(e, e->ir->size_type), count);
    LLVMValueRef array = llvm_emit_temporary(e, type, e->config->address_bits / 8), first = NULL;
    for (unsigned i = 0; i < count; i++) {
        LLVMValueRef indexes[] = {llvm_constant_32(e->context, 0), llvm_constant_32(e->context, i)};
        LLVMValueRef element = LLVMBuildGEP2(e->builder, type, array, indexes, 2, "");
        LLVMBuildStore(e->builder, llvm_value(e, sizes[i]), element);
        if (!first) first = element;
    }
    return first;
}

// Two such calls must not be merged into one that chooses its block at run time.
static LLVMValueRef emit_block_call(Emitter *e, const char *name, const IrValue *call,
                                    LLVMValueRef *arguments, unsigned count) {
    LLVMValueRef result =
        llvm_emit_runtime_call(e, name, llvm_type(e, call->type), arguments, count, count);
    llvm_add_flag(result, "nomerge");
    return result;
}

static bool has_events(const IrValue *call) {
    const IrValue *count = call->operands[EVENT_COUNT];
    return count->op != IR_CONSTANT || count->bits || call->operands[WAIT_LIST]->op != IR_NULL ||
           call->operands[RESULT_EVENT]->op != IR_NULL;
}

LLVMValueRef llvm_emit_enqueue_kernel(Emitter *e, const IrValue *call) {
    static const char *const names[2][2] = {
        {"__enqueue_kernel_basic", "__enqueue_kernel_varargs"},
        {"__enqueue_kernel_basic_events", "__enqueue_kernel_events_varargs"},
    };
    unsigned size_count = call->count - BLOCK - BLOCK_OPERANDS;
    LLVMValueRef *arguments = llvm_operands(e, call);
    unsigned count =
        add_block(e, arguments, has_events(call) ? BLOCK : EVENT_COUNT, &call->operands[BLOCK]);
    if (size_count) {
        arguments[count++] = llvm_constant_32(e->context, size_count);
        arguments[count++] =
            emit_local_sizes(e, &call->operands[BLOCK + BLOCK_OPERANDS], size_count);
    }
    LLVMValueRef result =
        emit_block_call(e, names[has_events(call)][size_count > 0], call, arguments, count);
    if (!has_events(call) && !size_count) // Clang passes the range by value in this form alone
        llvm_add_type_attribute(result, NDRANGE + 1, "byval",
                                llvm_type(e, call->operands[NDRANGE]->type->element));
    return result;
}

LLVMValueRef llvm_emit_kernel_query(Emitter *e, const IrValue *call) {
    unsigned block = call->count - BLOCK_OPERANDS;
    LLVMValueRef *arguments = llvm_operands(e, call);
    unsigned count = add_block(e, arguments, block, &call->operands[block]);
    const char *name =
        llvm_emitter_join(e, llvm_emitter_join(e, "__", call->overload->name), "_impl");
    return emit_block_call(e, name, call, arguments, count);
}
