// Calls of built-in functions that a constant or plain instructions can replace.
#include "optimize/simplify.h"

// Without a suffix, a conversion is a cast.
static IrValue *simplify_conversion(Simplifier *s, const IrValue *call) {
    const BuiltinOverload *overload = call->overload;
    if (overload->parts.saturates || overload->parts.rounding != ROUNDING_DEFAULT) return NULL;
    const Type *from = type_lane(overload->parameters[0]), *to = type_lane(overload->result);
    IrOp op;
    if (type_is_floating(from))
        op = type_is_floating(to) ? IR_FLOAT_CONVERT
             : type_is_signed(to) ? IR_FLOAT_TO_SIGNED
                                  : IR_FLOAT_TO_UNSIGNED;
    else if (type_is_floating(to))
        op = type_is_signed(from) ? IR_SIGNED_TO_FLOAT : IR_UNSIGNED_TO_FLOAT;
    else
        op = to->size < from->size  ? IR_TRUNCATE
             : type_is_signed(from) ? IR_SIGN_EXTEND
                                    : IR_ZERO_EXTEND;
    IrValue *operand = call->operands[0];
    return operand->type == call->type ? operand : MAKE(s, op, call->type, 0, operand);
}

// Another kernel may call this one, and then its own attribute counts.
static IrValue *required_size(Simplifier *s, const IrValue *call) {
    const IrFunction *kernel = s->o->function;
    const Config *config = s->config;
    if (!kernel->is_kernel || !kernel->source || kernel->is_called || config->export_functions)
        return NULL;
    bool is_uniform = config->language_version < CL_2_0 || config->uniform_work_group_size;
    WorkItemQuery query = call->overload->query;
    if (query != QUERY_ENQUEUED_LOCAL_SIZE && !(query == QUERY_LOCAL_SIZE && is_uniform))
        return NULL;
    const uint32_t *sizes = kernel->source->attributes.required_size;
    const IrValue *dimension = call->operands[0];
    if (!sizes[0] || dimension->op != IR_CONSTANT || dimension->bits > 2) return NULL;
    return ir_constant(s->module, call->type, sizes[dimension->bits]);
}

static IrValue *simplify_to_space(Simplifier *s, const IrValue *call) {
    if (call->operands[0]->op != IR_SPACE_CAST) return NULL;
    IrValue *named = call->operands[0]->operands[0];
    if (named->type->space == SPACE_GENERIC) return NULL;
    if (named->type->space != call->type->space) return ir_null(s->module, call->type);
    return MAKE(s, IR_BITCAST, call->type, 0, named);
}

// Single elements let a private array be split. Returns any value for a store.
static IrValue *move_by_lanes(Simplifier *s, const IrValue *call) {
    IrValue *pointer = call->operands[call->count - 1], *offset = call->operands[call->count - 2];
    if (pointer->op == IR_SPACE_CAST) pointer = pointer->operands[0];
    if (pointer->type->space != SPACE_PRIVATE) return NULL;
    bool stores = call->overload->operation == OPERATION_VSTORE;
    const IrType *type = stores ? call->operands[0]->type : call->type, *size = offset->type;
    if (pointer->type->element != type->element) return NULL;
    IrValue *first =
        MAKE(s, IR_MULTIPLY, size, 0, offset, ir_constant(s->module, size, type->lanes));
    IrValue *lanes[IR_MAX_LANES];
    for (unsigned i = 0; i < type->lanes; i++) {
        IrValue *index = MAKE(s, IR_ADD, size, 0, first, ir_constant(s->module, size, i));
        IrValue *address = MAKE(s, IR_OFFSET, pointer->type, 0, pointer, index);
        IrValue *lane = ir_constant(s->module, ir_type_int(s->module, 32), i);
        if (stores)
            ir_store(&s->o->b, address,
                     MAKE(s, IR_EXTRACT, type->element, 0, call->operands[0], lane),
                     type->element->alignment, 0);
        else
            lanes[i] = ir_load(&s->o->b, address, type->element->alignment, 0);
    }
    return stores ? pointer : optimize_make(s, IR_VECTOR, type, 0, lanes, type->lanes);
}

IrValue *optimize_simplify_builtin(Simplifier *s, const IrValue *instruction) {
    switch (instruction->overload->operation) {
    case OPERATION_CONVERT: return simplify_conversion(s, instruction);
    case OPERATION_QUERY: return required_size(s, instruction);
    case OPERATION_TO_GLOBAL:
    case OPERATION_TO_LOCAL:
    case OPERATION_TO_PRIVATE: return simplify_to_space(s, instruction);
    case OPERATION_VLOAD:
    case OPERATION_VSTORE: return move_by_lanes(s, instruction);
    default: return NULL;
    }
}
