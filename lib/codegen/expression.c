// The value of each kind of expression. Whatever adds instructions sets the builder's place after
// lowering its operands.
#include "codegen/lower.h"

static bool is_comma(const Expr *expr) { return expr->kind == EXPR_BINARY && expr->op == OP_COMMA; }

// Whether the expression starts by taking the value of its `left`, which is also its `operand`.
static bool is_on_spine(const Expr *expr) {
    if (expr->kind == EXPR_BINARY) return expr->op != OP_COMMA;
    return expr->kind == EXPR_CAST && expr->op != CAST_TO_VOID && expr->op != CAST_DECAY;
}

static IrValue *finish_binary(Codegen *g, Expr *expr, IrValue *left) {
    if (operator_is_logical(expr->op) && expr->type->kind != TYPE_VECTOR)
        return codegen_short_circuit(g, expr, left);
    return codegen_apply_binary(g, expr, left, codegen_value(g, expr->right));
}

static IrValue *lower_spine(Codegen *g, Expr *expr) {
    size_t start = g->spine.count;
    for (; is_on_spine(expr); expr = expr->left) LIST_PUSH(g->cx, &g->spine, expr);
    IrValue *value = codegen_value(g, expr);
    while (g->spine.count > start) {
        expr = LIST_POP(&g->spine);
        value = expr->kind == EXPR_CAST ? codegen_apply_cast(g, expr, value)
                                        : finish_binary(g, expr, value);
    }
    return value;
}

static IrValue *lower_decay(Codegen *g, Expr *cast) {
    Expr *array = cast->operand;
    Address address = codegen_address(g, array);
    g->b.loc = cast->loc;
    address = codegen_element_address(g, address, array->type, size_constant(g, 0));
    return codegen_convert_pointer(g, address.pointer, codegen_type(g, cast->type));
}

static IrValue *lower_address_of(Codegen *g, Expr *expr) {
    return codegen_convert_pointer(g, codegen_address(g, expr->operand).pointer,
                                   codegen_type(g, expr->type));
}

static IrValue *lower_static_address(Codegen *g, const Expr *expr) {
    Address base = codegen_variable_address(g, expr->address.variable);
    const IrType *type = codegen_type(g, expr->type);
    bool is_pointer = type->kind == IR_TYPE_POINTER;
    g->b.loc = expr->loc;
    IrValue *pointer = codegen_offset_address(g, base, expr->address.offset,
                                              is_pointer ? type->element : g->byte_type)
                           .pointer;
    return is_pointer ? codegen_convert_pointer(g, pointer, type)
                      : codegen_address_bits(g, pointer);
}

static IrValue *lower_integer(Codegen *g, const Expr *expr) {
    const IrType *type = codegen_type(g, expr->type);
    if (type->kind == IR_TYPE_VECTOR) return codegen_constant(g, expr); // of 128 bits
    if (type->kind != IR_TYPE_POINTER) return ir_constant(g->module, type, expr->integer);
    if (expr->integer == 0) return ir_null(g->module, type);
    g->b.loc = expr->loc;
    return ir_convert(&g->b, IR_INTEGER_TO_POINTER, size_constant(g, expr->integer), type);
}

static NOINLINE IrValue *join_lanes(Codegen *g, IrValue *const *parts, size_t count) {
    if (count == 1 && parts[0]->type->lanes > 1) return parts[0];
    if (count == 2 && parts[0]->type->lanes > 1 && parts[1]->type->lanes > 1) {
        static const uint8_t in_order[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
        return ir_shuffle(&g->b, parts[0], parts[1], in_order,
                          parts[0]->type->lanes + parts[1]->type->lanes);
    }
    IrValue *scalars[IR_MAX_LANES];
    unsigned total = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned lanes = parts[i]->type->lanes;
        for (unsigned lane = 0; lane < lanes; lane++)
            scalars[total++] =
                lanes == 1 ? parts[i] : ir_extract(&g->b, parts[i], int_constant(g, lane));
    }
    return ir_vector(&g->b, scalars, total);
}

static IrValue *lower_vector(Codegen *g, const Expr *expr) {
    size_t start = g->values.count;
    for (size_t i = 0; i < expr->list.count; i++)
        LIST_PUSH(g->cx, &g->values, codegen_value(g, expr->list.items[i]));
    g->b.loc = expr->loc;
    g->values.count = start;
    return join_lanes(g, g->values.items + start, expr->list.count);
}

static IrValue *lower_swizzle(Codegen *g, const Expr *expr) {
    IrValue *vector = codegen_value(g, expr->swizzle.base);
    g->b.loc = expr->loc;
    return codegen_pick_lanes(g, vector, expr->swizzle.lanes, expr->type->lanes);
}

static IrValue *lower_lane(Codegen *g, const Expr *expr) {
    IrValue *vector = codegen_value(g, expr->left);
    IrValue *index = codegen_value(g, expr->right);
    g->b.loc = expr->loc;
    return ir_extract(&g->b, vector, index);
}

static IrValue *private_copy(Codegen *g, Expr *expr) {
    Address copy = codegen_temporary_address(g, expr->type);
    codegen_initialize_object(g, copy, expr);
    return copy.pointer;
}

static IrValue *lower_read(Codegen *g, Expr *expr) {
    if (type_is_aggregate(expr->type)) return private_copy(g, expr);
    Lvalue source = codegen_lvalue(g, expr);
    g->b.loc = expr->loc;
    return expr->type->kind == TYPE_VOID ? NULL : codegen_load_lvalue(g, &source);
}

static IrValue *lower_variable(Codegen *g, Expr *expr) {
    Decl *variable = expr->decl;
    // A static block captures nothing, so its literal can be made wherever it is needed.
    while (variable->storage == STORAGE_STATIC && variable->type->kind == TYPE_BLOCK) {
        if (variable->initializer->kind != EXPR_VARIABLE)
            return codegen_value(g, variable->initializer);
        variable = variable->initializer->decl;
    }
    return lower_read(g, expr);
}

static Address assign_aggregate(Codegen *g, const Expr *expr) {
    Address target = codegen_address(g, expr->left);
    codegen_assign_object(g, target, expr->right);
    return target;
}

static IrValue *lower_assignment(Codegen *g, const Expr *expr) {
    if (type_is_aggregate(expr->type)) {
        Address target = codegen_address(g, expr->left);
        Address value = {codegen_value(g, expr->right), type_alignment(expr->type), 0};
        g->b.loc = expr->loc;
        codegen_copy_object(g, target, value, expr->type);
        return value.pointer;
    }
    IrValue *value = codegen_value(g, expr->right);
    Lvalue target = codegen_lvalue(g, expr->left);
    g->b.loc = expr->loc;
    return codegen_store_lvalue(g, &target, value);
}

static IrValue *lower_compound_assignment(Codegen *g, const Expr *expr) {
    IrValue *right = codegen_value(g, expr->right);
    Lvalue target = codegen_lvalue(g, expr->left);
    g->b.loc = expr->loc;
    IrValue *old_value = codegen_load_lvalue(g, &target);
    IrValue *new_value = codegen_apply_compound(g, expr, old_value, right);
    new_value = codegen_store_lvalue(g, &target, new_value);
    return expr->flags & EXPR_IS_POSTFIX ? old_value : new_value;
}

static IrValue *lower_statement_expression(Codegen *g, const Expr *expr) {
    codegen_statements(g, expr->statements.body);
    return expr->statements.result ? codegen_value(g, expr->statements.result) : NULL;
}

static IrValue *lower_other_cast(Codegen *g, Expr *cast) {
    if (cast->op == CAST_DECAY) return lower_decay(g, cast);
    codegen_effects(g, cast->operand);
    return NULL;
}

static IrValue *lower_comma(Codegen *g, const Expr *expr) {
    codegen_effects(g, expr->left);
    return codegen_value(g, expr->right);
}

static IrValue *lower_unreachable(Codegen *g, const Expr *expr) {
    g->b.loc = expr->loc;
    ir_unreachable(&g->b);
    return NULL;
}

IrValue *codegen_value(Codegen *g, Expr *expr) {
    switch ((ExprKind)expr->kind) {
    case EXPR_INTEGER: return lower_integer(g, expr);
    case EXPR_LARGE_INTEGER:
    case EXPR_FLOATING: return codegen_constant(g, expr);
    case EXPR_ZERO:
        return type_is_aggregate(expr->type) ? private_copy(g, expr) : codegen_constant(g, expr);
    case EXPR_STATIC_ADDRESS: return lower_static_address(g, expr);
    case EXPR_STRING:
    case EXPR_AGGREGATE: return private_copy(g, expr);
    case EXPR_VECTOR: return lower_vector(g, expr);
    case EXPR_VARIABLE: return lower_variable(g, expr);
    case EXPR_COMPOUND_LITERAL:
    case EXPR_DEREFERENCE:
    case EXPR_INDEX:
    case EXPR_MEMBER: return lower_read(g, expr);
    case EXPR_SWIZZLE: return lower_swizzle(g, expr);
    case EXPR_LANE: return lower_lane(g, expr);
    case EXPR_ADDRESS: return lower_address_of(g, expr);
    case EXPR_CAST: return is_on_spine(expr) ? lower_spine(g, expr) : lower_other_cast(g, expr);
    case EXPR_UNARY: return codegen_apply_unary(g, expr, codegen_value(g, expr->operand));
    case EXPR_BINARY: return is_comma(expr) ? lower_comma(g, expr) : lower_spine(g, expr);
    case EXPR_ASSIGN: return lower_assignment(g, expr);
    case EXPR_COMPOUND_ASSIGN: return lower_compound_assignment(g, expr);
    case EXPR_CONDITIONAL: return codegen_conditional(g, expr);
    case EXPR_CALL:
    case EXPR_BUILTIN_CALL: return codegen_call(g, expr);
    case EXPR_STATEMENTS: return lower_statement_expression(g, expr);
    case EXPR_BLOCK: return codegen_block_literal(g, expr->block);
    case EXPR_UNREACHABLE: return lower_unreachable(g, expr);
    case EXPR_FUNCTION:
    case EXPR_ERROR: break;
    }
    assert(!"sema let through an expression that has no value");
    return NULL;
}

// Aggregates are not copied just to be dropped.
static void discard(Codegen *g, Expr *expr) {
    if (type_is_aggregate(expr->type) && expr->kind == EXPR_ASSIGN)
        assign_aggregate(g, expr);
    else if (type_is_aggregate(expr->type))
        codegen_address(g, expr);
    else
        codegen_value(g, expr);
}

void codegen_effects(Codegen *g, Expr *expr) {
    size_t start = g->spine.count;
    for (;;) {
        for (; is_comma(expr) || expr->kind == EXPR_CAST; expr = expr->left)
            if (is_comma(expr)) LIST_PUSH(g->cx, &g->spine, expr->right);
        discard(g, expr);
        if (g->spine.count == start) return;
        expr = LIST_POP(&g->spine);
    }
}
