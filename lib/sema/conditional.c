// The ?: operator (OpenCL C, "Ternary Selection Operator"; C99 6.5.15).
#include "sema/internal.h"

static const Type *reject_arms(Sema *s, const Conditional *parts, Loc loc) {
    error_at(s->cx, loc, "incompatible operand types for '?:' (%s and %s)",
             quote_type_of(s, parts->then), quote_type_of(s, parts->otherwise));
    mark(s, parts->then);
    mark(s, parts->otherwise);
    return NULL;
}

static const Type *convert_arms(Sema *s, Conditional *parts, const Type *type) {
    if (!type) return NULL;
    parts->then = sema_convert(s, parts->then, type);
    parts->otherwise = sema_convert(s, parts->otherwise, type);
    return type;
}

static const Type *check_for_scalar_condition(Sema *s, Conditional *parts, Loc loc) {
    const Type *a = type_of(parts->then), *b = type_of(parts->otherwise);
    if (type_is_arithmetic(a) && type_is_arithmetic(b)) {
        parts->then = promoted_operand(s, parts->then);
        parts->otherwise = promoted_operand(s, parts->otherwise);
        return convert_arms(s, parts,
                            sema_common_type(s, parts->then->type, parts->otherwise->type));
    }
    if (a->kind == TYPE_VOID || b->kind == TYPE_VOID) {
        const Type *type = basic(s, TYPE_VOID);
        if (a != type) parts->then = sema_new_cast(s, CAST_TO_VOID, parts->then, type);
        if (b != type) parts->otherwise = sema_new_cast(s, CAST_TO_VOID, parts->otherwise, type);
        return type;
    }
    if (a->kind == TYPE_VECTOR || b->kind == TYPE_VECTOR)
        return sema_convert_vector_operands(s, &parts->then, &parts->otherwise, loc);
    if (a->kind == TYPE_POINTER || b->kind == TYPE_POINTER)
        return convert_arms(
            s, parts, sema_common_pointer_type(s, parts->then, parts->otherwise, loc, "'?:'"));
    if (a != b) return reject_arms(s, parts, loc);
    if (a->kind == TYPE_BLOCK || a->kind == TYPE_ATOMIC) {
        error_at(s->cx, loc, "'?:' cannot choose between values of type '%s'", spell(s, a));
        return NULL;
    }
    return a;
}

static const Type *check_for_vector_condition(Sema *s, Conditional *parts, Loc loc) {
    sema_narrow_constant(s, parts->then);
    sema_narrow_constant(s, parts->otherwise);
    const Type *a = type_of(parts->then), *b = type_of(parts->otherwise);
    const Type *condition = type_of(parts->condition), *type;
    if (a->kind == TYPE_VECTOR || b->kind == TYPE_VECTOR) {
        type = sema_convert_vector_operands(s, &parts->then, &parts->otherwise, loc);
    } else if (type_is_arithmetic(a) && type_is_arithmetic(b) && !type_is_int128(a) &&
               !type_is_int128(b)) {
        // Scalars are not promoted here, so that two chars suit a vector of chars.
        TypeKind lane = MAX(MAX(a->kind, b->kind), TYPE_CHAR);
        type = convert_arms(s, parts, type_vector(s->types, lane, condition->lanes));
    } else {
        return reject_arms(s, parts, loc);
    }
    if (!type || sema_comparison_type(s, type) == sema_comparison_type(s, condition)) return type;
    error_at(s->cx, loc, "the condition %s and the result %s must have %s",
             quote_type_of(s, parts->condition),
             sema_quote_type(s, type, sema_typedef_of(parts->then)),
             type->lanes == condition->lanes ? "components of the same size"
                                             : "the same number of components");
    mark(s, parts->condition);
    return NULL;
}

// `a ?: b` is `a ? a : b` with `a` evaluated once.
static Expr *conditional_without_middle(Sema *s, Expr *condition, Expr *otherwise, Loc loc) {
    if (is_number(condition))
        return sema_conditional(s, condition, copy_expr(s, condition), otherwise, loc);
    StmtList list = {0};
    Decl *held = sema_hold(s, &list, condition);
    Expr *result = sema_conditional(s, sema_variable_expr(s, held, condition->loc),
                                    sema_variable_expr(s, held, condition->loc), otherwise, loc);
    return with_range(sema_statements_expr(s, list.first, result, loc), condition->first,
                      otherwise->last);
}

Expr *sema_conditional(Sema *s, Expr *condition, Expr *then, Expr *otherwise, Loc loc) {
    condition = sema_value(s, condition);
    if (is_error(condition)) return condition;
    if (!type_is_integer(type_lane(condition->type)) && condition->type->kind != TYPE_POINTER)
        return REJECT(s, condition, "the condition of '?:' cannot have %stype %s",
                      type_is_floating(type_lane(condition->type)) ? "floating-point " : "",
                      quote_type_of(s, condition));
    if (!then) return conditional_without_middle(s, condition, otherwise, loc);

    Conditional parts = {condition, sema_value(s, then), sema_value(s, otherwise)};
    if (is_error(parts.then) || is_error(parts.otherwise)) return sema_error_expr(s, loc);
    lint_conditional(&s->lint, &parts, loc);
    const Type *type = condition->type->kind == TYPE_VECTOR
                           ? check_for_vector_condition(s, &parts, loc)
                           : check_for_scalar_condition(s, &parts, loc);
    if (!type) return sema_error_expr(s, loc);
    Loc last = otherwise->last;
    Expr *e;
    if (is_number(condition)) {
        e = sema_without_lvalue(s, sema_is_true_constant(condition) ? parts.then : parts.otherwise);
        e->flags &= ~EXPR_IS_LITERAL;
    } else {
        e = new_expr(s, EXPR_CONDITIONAL, type, loc);
        e->conditional = arena_copy(s->arena, &parts, sizeof parts);
    }
    return with_range(e, condition->first, last);
}
