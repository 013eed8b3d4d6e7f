// Conversions between values, and tests of them.
#include "codegen/lower.h"

static bool holds_numbers(const IrType *type) {
    IrTypeKind kind = ir_type_lane(type)->kind;
    return kind == IR_TYPE_INT || kind == IR_TYPE_FLOAT;
}

static bool is_address_step(const IrValue *value) {
    return value->op == IR_MEMBER || value->op == IR_ELEMENT || value->op == IR_OFFSET ||
           value->op == IR_BITCAST;
}

// The limit keeps a long run of `p++` from costing its square.
static bool is_reckoned_from_null(const IrValue *pointer) {
    enum { MOST_STEPS = 32 };
    for (int i = 0; i < MOST_STEPS && is_address_step(pointer); i++) pointer = pointer->operands[0];
    return pointer->op == IR_NULL;
}

static IrValue *distance_from_null(Codegen *g, const IrValue *pointer) {
    IrValue *sum = size_constant(g, 0);
    for (; is_address_step(pointer); pointer = pointer->operands[0]) {
        if (pointer->op == IR_BITCAST) continue;
        IrValue *step =
            size_constant(g, pointer->op == IR_MEMBER
                                 ? pointer->operands[0]->type->element->offsets[pointer->bits]
                                 : pointer->type->element->size);
        if (pointer->op != IR_MEMBER)
            step = ir_binary(&g->b, IR_MULTIPLY, pointer->operands[1], step, 0);
        sum = ir_binary(&g->b, IR_ADD, sum, step, 0);
    }
    return sum;
}

IrValue *codegen_address_bits(Codegen *g, IrValue *value) {
    if (holds_numbers(value->type)) return value;
    // Programs spell offsetof as (size_t)&((T *)0)->member, and Mesa's private null is not 0.
    if (is_reckoned_from_null(value)) return distance_from_null(g, value);
    return ir_convert(&g->b, IR_POINTER_TO_INTEGER, value, g->module->size_type);
}

// The comparison that `value` was widened from, if any. Testing that leaves the widening unused.
static IrValue *original_truth(const Codegen *g, IrValue *value) {
    while (value->op == IR_ZERO_EXTEND || value->op == IR_SIGN_EXTEND) value = value->operands[0];
    return ir_type_lane(value->type) == g->bool_type ? value : NULL;
}

IrValue *codegen_test_nonzero(Codegen *g, IrValue *value, const Type *type) {
    if (type_is_int128(type))
        return codegen_int128_binary(g, OP_NOT_EQUAL, false, value,
                                     ir_null(g->module, value->type));
    IrValue *truth = original_truth(g, value);
    if (truth) return truth;
    IrOp op = ir_type_lane(value->type)->kind == IR_TYPE_FLOAT ? IR_FLOAT_NOT_EQUAL : IR_NOT_EQUAL;
    IrValue *zero = codegen_address_bits(g, ir_null(g->module, value->type));
    return ir_compare(&g->b, op, codegen_address_bits(g, value), zero);
}

IrValue *codegen_test_top_bits(Codegen *g, IrValue *vector) {
    if (vector->op == IR_SIGN_EXTEND && ir_type_lane(vector->operands[0]->type) == g->bool_type)
        return vector->operands[0];
    return ir_compare(&g->b, IR_SIGNED_LESS, vector, ir_null(g->module, vector->type));
}

IrValue *codegen_widen_truth(Codegen *g, IrValue *truth, const Type *type) {
    IrOp op = type->kind == TYPE_VECTOR ? IR_SIGN_EXTEND : IR_ZERO_EXTEND;
    return ir_convert(&g->b, op, truth, codegen_type(g, type));
}

static IrValue *resize_integer(Codegen *g, IrValue *value, bool is_signed, const IrType *type) {
    IrOp extension = is_signed ? IR_SIGN_EXTEND : IR_ZERO_EXTEND;
    return ir_convert(&g->b, type->size < value->type->size ? IR_TRUNCATE : extension, value, type);
}

static const Type *number_type(const Type *type) {
    return type->kind == TYPE_ATOMIC ? type->element : type_lane(type);
}

IrValue *codegen_convert_number(Codegen *g, IrValue *value, const Type *from, const Type *to) {
    const IrType *type = codegen_type(g, to);
    from = number_type(from);
    to = number_type(to);
    if (from->kind == to->kind) return value;
    if (to->kind == TYPE_BOOL)
        return codegen_widen_truth(g, codegen_test_nonzero(g, value, from), to);
    if (type_is_int128(from) || type_is_int128(to))
        return codegen_int128_convert(g, value, from, to);
    if (type_is_integer(from) && type_is_integer(to))
        return resize_integer(g, value, type_is_signed(from), type);

    IrOp op = IR_FLOAT_CONVERT;
    if (type_is_integer(from))
        op = type_is_signed(from) ? IR_SIGNED_TO_FLOAT : IR_UNSIGNED_TO_FLOAT;
    if (type_is_integer(to)) op = type_is_signed(to) ? IR_FLOAT_TO_SIGNED : IR_FLOAT_TO_UNSIGNED;
    return ir_convert(&g->b, op, value, type);
}

IrValue *codegen_convert_pointer(Codegen *g, IrValue *pointer, const IrType *type) {
    if (pointer->type == type) return pointer;
    if (pointer->op == IR_NULL) return ir_null(g->module, type);
    AddressSpace space = pointer->type->space;
    pointer =
        ir_convert(&g->b, IR_BITCAST, pointer, ir_type_pointer(g->module, type->element, space));
    if (space == type->space) return pointer;
    assert(space == SPACE_GENERIC || type->space == SPACE_GENERIC);
    return ir_convert(&g->b, IR_SPACE_CAST, pointer, type);
}

static NOINLINE IrValue *splat(Codegen *g, IrValue *scalar, unsigned lanes) {
    IrValue *scalars[IR_MAX_LANES];
    for (unsigned i = 0; i < lanes; i++) scalars[i] = scalar;
    return ir_vector(&g->b, scalars, lanes);
}

// From 3 lanes to 4 or back. The added lane is zero: an undefined one would spoil any wider lane
// that it became part of.
static IrValue *resize_vector(Codegen *g, IrValue *vector, unsigned lanes) {
    static const uint8_t in_order[] = {0, 1, 2, 3};
    return ir_shuffle(&g->b, vector, ir_null(g->module, vector->type), in_order, lanes);
}

static IrValue *reinterpret(Codegen *g, IrValue *value, const IrType *type) {
    if (value->type == type) return value;
    value = codegen_address_bits(g, value);
    bool is_pointer = type->kind == IR_TYPE_POINTER;
    const IrType *bits = is_pointer ? g->module->size_type : type;
    if (value->type->lanes == 3 && bits->lanes != 3)
        value = resize_vector(g, value, 4);
    else if (value->type->lanes != 3 && bits->lanes == 3)
        bits = ir_type_vector(g->module, bits->element, 4);

    value = ir_convert(&g->b, IR_BITCAST, value, bits);
    if (is_pointer) return ir_convert(&g->b, IR_INTEGER_TO_POINTER, value, type);
    return bits == type ? value : resize_vector(g, value, 3);
}

IrValue *codegen_apply_cast(Codegen *g, const Expr *cast, IrValue *operand) {
    const Type *from = cast->operand->type, *to = cast->type;
    g->b.loc = cast->loc;
    switch ((CastKind)cast->op) {
    case CAST_VALUE: return operand;
    case CAST_TO_VOID: return NULL;
    case CAST_TO_BOOL: return codegen_widen_truth(g, codegen_test_nonzero(g, operand, from), to);
    case CAST_NUMERIC: return codegen_convert_number(g, operand, from, to);
    case CAST_SPLAT: return splat(g, operand, to->lanes);
    case CAST_POINTER: return codegen_convert_pointer(g, operand, codegen_type(g, to));
    case CAST_POINTER_TO_INTEGER:
        return codegen_convert_number(g, codegen_address_bits(g, operand), g->unit->types.size, to);
    case CAST_INTEGER_TO_POINTER:
        operand = codegen_convert_number(g, operand, from, g->unit->types.size);
        return ir_convert(&g->b, IR_INTEGER_TO_POINTER, operand, codegen_type(g, to));
    case CAST_REINTERPRET: return reinterpret(g, operand, codegen_type(g, to));
    case CAST_SAMPLER: return codegen_constant(g, cast);
    case CAST_DECAY: break;
    }
    assert(!"an array decays from its address, not its value");
    return NULL;
}
