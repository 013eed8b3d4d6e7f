// Where objects are, and how vectors' lanes are read and written.
#include "codegen/lower.h"

static Address typed_address(IrValue *pointer, const Type *type) {
    return (Address){pointer, type_alignment(type), is_volatile(type) ? IR_VOLATILE : 0};
}

// The alignment that is left at a multiple of `offset` from an aligned place.
static unsigned alignment_at(unsigned alignment, uint64_t offset) {
    uint64_t bits = alignment | offset;
    return (unsigned)(bits & -bits);
}

static IrValue *point_to(Codegen *g, IrValue *pointer, const IrType *type) {
    if (pointer->type->element == type) return pointer;
    return codegen_convert_pointer(g, pointer,
                                   ir_type_pointer(g->module, type, pointer->type->space));
}

static IrValue *variable_pointer(Codegen *g, Decl *variable) {
    if (variable->storage != STORAGE_STATIC) {
        if (!variable->lowered)
            variable->lowered =
                ir_variable(&g->b, codegen_type(g, variable->type), decl_alignment(variable),
                            variable->name ? variable->name->text : NULL);
        return variable->lowered;
    }
    return point_to(g, codegen_variable_symbol(g, variable)->address,
                    codegen_type(g, variable->type));
}

Address codegen_variable_address(Codegen *g, Decl *variable) {
    return typed_address(variable_pointer(g, variable), variable->type);
}

Address codegen_temporary_address(Codegen *g, const Type *type) {
    type = type->bare;
    IrValue *variable = ir_variable(&g->b, codegen_type(g, type), type->alignment, NULL);
    ir_variable_start(&g->b, variable);
    return typed_address(variable, type);
}

Address codegen_offset_address(Codegen *g, Address base, int64_t offset, const IrType *type) {
    if (offset) {
        base.pointer = ir_offset(&g->b, point_to(g, base.pointer, g->byte_type),
                                 size_constant(g, (uint64_t)offset));
        base.alignment = alignment_at(base.alignment, (uint64_t)offset);
    }
    base.pointer = point_to(g, base.pointer, type);
    return base;
}

Address codegen_member_address(Codegen *g, Address base, const Type *record, uint32_t index) {
    const Member *member = &record->tag->members[index];
    if (is_volatile(member->type)) base.flags = IR_VOLATILE;
    uint32_t field = codegen_field(g, record, index);
    if (field == NO_FIELD)
        return codegen_offset_address(g, base, (int64_t)member->offset,
                                      codegen_type(g, member->type));
    base.pointer = ir_member(&g->b, base.pointer, field);
    base.alignment = alignment_at(base.alignment, member->offset);
    return base;
}

Address codegen_element_address(Codegen *g, Address base, const Type *array, IrValue *index) {
    if (type_size(array) == 0) // the IR type does not tell how many elements there are
        base.pointer =
            ir_offset(&g->b, point_to(g, base.pointer, codegen_type(g, array->element)), index);
    else
        base.pointer = ir_element(&g->b, base.pointer, index);
    uint64_t step = index->op == IR_CONSTANT ? index->bits : 1;
    base.alignment = alignment_at(base.alignment, step * type_size(array->element));
    return base;
}

static Address lower_index(Codegen *g, Expr *expr) {
    Expr *base = expr->left;
    bool is_array = base->kind == EXPR_CAST && base->op == CAST_DECAY;
    Address address = is_array ? codegen_address(g, base->operand)
                               : typed_address(codegen_value(g, base), expr->type);
    IrValue *index = codegen_value(g, expr->right);
    g->b.loc = expr->loc;
    if (is_array) return codegen_element_address(g, address, base->operand->type, index);
    address.pointer = ir_offset(&g->b, address.pointer, index);
    address.alignment = alignment_at(address.alignment, type_size(expr->type));
    return address;
}

static Address lower_member(Codegen *g, Expr *expr) {
    Address base = codegen_address(g, expr->member.base);
    g->b.loc = expr->loc;
    return codegen_member_address(g, base, expr->member.base->type, expr->member.index);
}

// When it is evaluated again, a literal's initialiser may read its last value (C99 6.5.2.5).
static Address lower_compound_literal(Codegen *g, Decl *literal) {
    Address address = codegen_variable_address(g, literal);
    codegen_assign_object(g, address, literal->initializer);
    return address;
}

static Address find_address(Codegen *g, Expr *expr) {
    switch (expr->kind) {
    case EXPR_VARIABLE: return codegen_variable_address(g, expr->decl);
    case EXPR_COMPOUND_LITERAL: return lower_compound_literal(g, expr->decl);
    case EXPR_DEREFERENCE: return typed_address(codegen_value(g, expr->operand), expr->type);
    case EXPR_INDEX: return lower_index(g, expr);
    case EXPR_MEMBER: return lower_member(g, expr);
    default:
        assert(type_is_aggregate(expr->type));
        return typed_address(codegen_value(g, expr), expr->type->bare);
    }
}

Address codegen_address(Codegen *g, Expr *expr) {
    Address address = find_address(g, expr);
    // Claiming more than the type's alignment is of no use, and would trust a cast pointer.
    address.alignment = MIN(address.alignment, type_alignment(expr->type));
    if (is_volatile(expr->type)) address.flags = IR_VOLATILE;
    return address;
}

// v.zyx[i] is the lane of v that the swizzle's lane i names.
static NOINLINE IrValue *index_through_swizzle(Codegen *g, const Lvalue *base, IrValue *index) {
    IrValue *lanes[IR_MAX_LANES];
    for (unsigned i = 0; i < base->lane_count; i++)
        lanes[i] = int_constant(g, swizzle_lane(base->lanes, i));
    return ir_extract(&g->b, ir_vector(&g->b, lanes, base->lane_count), index);
}

Lvalue codegen_lvalue(Codegen *g, Expr *expr) {
    if (expr->kind == EXPR_SWIZZLE)
        return (Lvalue){.address = codegen_address(g, expr->swizzle.base),
                        .lanes = expr->swizzle.lanes,
                        .lane_count = expr->type->lanes};
    const Member *bit_field = expr_bit_field(expr);
    if (bit_field) {
        Address record = codegen_address(g, expr->member.base);
        if (is_volatile(expr->type)) record.flags = IR_VOLATILE;
        return (Lvalue){.address = record, .bit_field = bit_field};
    }
    if (expr->kind != EXPR_LANE) return (Lvalue){.address = codegen_address(g, expr)};

    Lvalue lvalue = codegen_lvalue(g, expr->left);
    lvalue.index = codegen_value(g, expr->right);
    if (lvalue.lane_count) lvalue.index = index_through_swizzle(g, &lvalue, lvalue.index);
    lvalue.lane_count = 0;
    return lvalue;
}

IrValue *codegen_pick_lanes(Codegen *g, IrValue *vector, uint64_t lanes, unsigned count) {
    uint8_t picked[IR_MAX_LANES] = {0};
    for (unsigned i = 0; i < count; i++) {
        unsigned lane = swizzle_lane(lanes, i);
        picked[i] = lane < vector->type->lanes ? (uint8_t)lane : IR_UNDEFINED_LANE;
    }
    if (count > 1) return ir_shuffle(&g->b, vector, vector, picked, count);
    if (picked[0] == IR_UNDEFINED_LANE) return ir_undefined(g->module, vector->type->element);
    return ir_extract(&g->b, vector, int_constant(g, picked[0]));
}

IrValue *codegen_load_lvalue(Codegen *g, const Lvalue *lvalue) {
    if (lvalue->bit_field) return codegen_load_bit_field(g, lvalue->address, lvalue->bit_field);
    IrValue *value = load_from(g, lvalue->address);
    if (lvalue->index) return ir_extract(&g->b, value, lvalue->index);
    return lvalue->lane_count ? codegen_pick_lanes(g, value, lvalue->lanes, lvalue->lane_count)
                              : value;
}

static IrValue *replace_lanes(Codegen *g, const Lvalue *lvalue, IrValue *vector, IrValue *value) {
    unsigned count = vector->type->lanes;
    if (lvalue->index) return ir_insert(&g->b, vector, value, lvalue->index);
    if (lvalue->lane_count == 1) {
        unsigned lane = swizzle_lane(lvalue->lanes, 0);
        return lane < count ? ir_insert(&g->b, vector, value, int_constant(g, lane)) : vector;
    }
    uint8_t sources[IR_MAX_LANES];
    for (unsigned i = 0; i < COUNT_OF(sources); i++) sources[i] = (uint8_t)i;
    for (unsigned i = 0; i < lvalue->lane_count; i++)
        sources[swizzle_lane(lvalue->lanes, i)] = (uint8_t)(count + i);
    return ir_shuffle(&g->b, vector, value, sources, count);
}

static void store_lane(Codegen *g, Address vector, IrValue *index, IrValue *scalar) {
    index = ir_convert(&g->b, IR_ZERO_EXTEND, index, g->module->size_type);
    vector.pointer = ir_element(&g->b, vector.pointer, index);
    vector.alignment = alignment_at(vector.alignment, scalar->type->size);
    store_to(g, vector, scalar);
}

static void store_each_lane(Codegen *g, const Lvalue *lvalue, IrValue *value) {
    if (lvalue->index) store_lane(g, lvalue->address, lvalue->index, value);
    for (unsigned i = 0; i < lvalue->lane_count; i++) {
        unsigned lane = swizzle_lane(lvalue->lanes, i);
        if (lane >= lvalue->address.pointer->type->element->lanes) continue;
        IrValue *scalar =
            lvalue->lane_count == 1 ? value : ir_extract(&g->b, value, int_constant(g, i));
        store_lane(g, lvalue->address, size_constant(g, lane), scalar);
    }
}

// A private vector is written whole, so that it can become an SSA value. Elsewhere, the other lanes
// may belong to other work-items.
IrValue *codegen_store_lvalue(Codegen *g, const Lvalue *lvalue, IrValue *value) {
    Address address = lvalue->address;
    if (lvalue->bit_field) return codegen_store_bit_field(g, address, lvalue->bit_field, value);
    if (!lvalue->index && !lvalue->lane_count)
        store_to(g, address, value);
    else if (address.pointer->type->space == SPACE_PRIVATE && !address.flags)
        store_to(g, address, replace_lanes(g, lvalue, load_from(g, address), value));
    else
        store_each_lane(g, lvalue, value);
    return value;
}
