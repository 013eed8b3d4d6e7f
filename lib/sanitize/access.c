// Which memory each instruction and built-in function touches.
#include "sanitize/internal.h"

// Without the padding of three lanes.
static uint64_t value_size(const IrType *type) {
    return type->kind == IR_TYPE_VECTOR ? type->lanes * type->element->size : type->size;
}

static MemoryAccess at_pointer(Sanitizer *s, AccessKind kind, uint32_t operand, uint64_t size,
                               uint64_t alignment) {
    uint64_t bits = size | alignment;
    return (MemoryAccess){kind, operand, size_value(s, 0), size_value(s, size), bits & -bits};
}

static MemoryAccess of_target(Sanitizer *s, const IrValue *call, AccessKind kind,
                              uint32_t operand) {
    const IrType *type = call->operands[operand]->type->element;
    return at_pointer(s, kind, operand, value_size(type), type->alignment);
}

// vload(offset, pointer) and vstore(value, offset, pointer).
static MemoryAccess of_lanes(Sanitizer *s, const IrValue *call, AccessKind kind, bool builds) {
    uint32_t operand = call->count - 1;
    uint64_t lanes = (kind == ACCESS_READS ? call : call->operands[0])->type->lanes;
    uint64_t element = call->operands[operand]->type->element->size;
    BuiltinOperation operation = call->overload->operation;
    bool is_padded =
        lanes == 3 && (operation == OPERATION_VLOADA_HALF || operation == OPERATION_VSTOREA_HALF);
    MemoryAccess access = at_pointer(s, kind, operand, lanes * element, element);
    access.skip = builds ? ir_binary(&s->b, IR_MULTIPLY, call->operands[operand - 1],
                                     size_value(s, (lanes + is_padded) * element), 0)
                         : NULL;
    return access;
}

// (target, source, count, [stride], event); the stride is that of the side in global memory.
static MemoryAccess of_async_side(Sanitizer *s, const IrValue *call, uint32_t operand,
                                  bool builds) {
    const IrType *pointer = call->operands[operand]->type;
    MemoryAccess access = of_target(s, call, operand ? ACCESS_READS : ACCESS_WRITES, operand);
    access.size = NULL;
    if (!builds) return access;
    IrValue *count = call->operands[2], *one = size_value(s, 1);
    if (call->overload->operation == OPERATION_ASYNC_STRIDED_COPY &&
        pointer->space == SPACE_GLOBAL) {
        IrValue *last = ir_binary(&s->b, IR_SUBTRACT, count, one, 0);
        last = ir_binary(&s->b, IR_MULTIPLY, last, call->operands[3], 0);
        IrValue *is_empty = ir_compare(&s->b, IR_EQUAL, count, size_value(s, 0));
        count = ir_select(&s->b, is_empty, count, ir_binary(&s->b, IR_ADD, last, one, 0));
    }
    access.size = ir_binary(&s->b, IR_MULTIPLY, count, size_value(s, pointer->element->size), 0);
    return access;
}

bool sanitize_is_async_copy(const IrValue *instruction) {
    return instruction->op == IR_BUILTIN &&
           (instruction->overload->operation == OPERATION_ASYNC_COPY ||
            instruction->overload->operation == OPERATION_ASYNC_STRIDED_COPY);
}

static unsigned of_builtin(Sanitizer *s, const IrValue *call, bool builds, MemoryAccess *accesses) {
    switch (call->overload->operation) {
    case OPERATION_VLOAD:
    case OPERATION_VLOAD_HALF:
    case OPERATION_VLOADA_HALF: accesses[0] = of_lanes(s, call, ACCESS_READS, builds); return 1;
    case OPERATION_VSTORE:
    case OPERATION_VSTORE_HALF:
    case OPERATION_VSTOREA_HALF: accesses[0] = of_lanes(s, call, ACCESS_WRITES, builds); return 1;
    case OPERATION_FRACT:
    case OPERATION_FREXP:
    case OPERATION_LGAMMA_R:
    case OPERATION_MODF:
    case OPERATION_REMQUO:
    case OPERATION_SINCOS:
        accesses[0] = of_target(s, call, ACCESS_WRITES, call->count - 1);
        return 1;
    case OPERATION_ATOMIC_INIT: accesses[0] = of_target(s, call, ACCESS_WRITES, 0); return 1;
    case OPERATION_ATOMIC_LOAD: accesses[0] = of_target(s, call, ACCESS_READS, 0); return 1;
    case OPERATION_ATOMIC_COMPARE_EXCHANGE:
        accesses[0] = of_target(s, call, ACCESS_UPDATES, 0);
        accesses[1] = of_target(s, call, ACCESS_READS, 1);
        return 2;
    case OPERATION_ASYNC_COPY:
    case OPERATION_ASYNC_STRIDED_COPY:
        accesses[0] = of_async_side(s, call, 0, builds);
        accesses[1] = of_async_side(s, call, 1, builds);
        return 2;
    default:
        if (call->overload->class != CLASS_ATOMIC) return 0;
        accesses[0] = of_target(s, call, ACCESS_UPDATES, 0);
        return 1;
    }
}

unsigned sanitize_accesses(Sanitizer *s, const IrValue *instruction, bool builds,
                           MemoryAccess accesses[MAX_ACCESSES]) {
    uint64_t alignment = ir_alignment(instruction);
    switch (instruction->op) {
    case IR_LOAD:
    case IR_STORE:
        accesses[0] = at_pointer(s, instruction->op == IR_LOAD ? ACCESS_READS : ACCESS_WRITES, 0,
                                 value_size(instruction->operands[0]->type->element), alignment);
        return 1;
    case IR_CLEAR:
    case IR_COPY:
        accesses[0] = at_pointer(s, ACCESS_WRITES, 0, instruction->bits, alignment);
        accesses[1] = at_pointer(s, ACCESS_READS, 1, instruction->bits, alignment);
        return instruction->count;
    case IR_BUILTIN: return of_builtin(s, instruction, builds, accesses);
    default: return 0;
    }
}
