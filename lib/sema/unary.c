// Unary operators, and those that ask about a type.
#include "sema/internal.h"

static bool is_valid_operand(TokenKind op, const Type *type) {
    const Type *lane = type_lane(type);
    if (op == TOKEN_TILDE) return type_is_integer(lane);
    return op == TOKEN_NOT ? type_is_scalar(lane) : type_is_arithmetic(lane);
}

Expr *sema_unary(Sema *s, TokenKind op, Expr *operand, Loc loc) {
    Expr *value = promoted_operand(s, sema_value(s, operand));
    if (is_error(value)) return value;
    if (!is_valid_operand(op, value->type))
        return REJECT_AT(s, loc, value, "invalid operand of type %s to unary '%s'",
                         quote_type_of(s, value), token_kind_text(op));
    lint_unary(&s->lint, op, value, loc);
    if (op != TOKEN_NOT) value = sema_convert(s, value, sema_promoted_type(s, value->type));
    if (op == TOKEN_PLUS) return with_range(sema_without_lvalue(s, value), loc, value->last);

    Operator ast_op = op == TOKEN_MINUS ? OP_NEGATE : OP_COMPLEMENT;
    if (op == TOKEN_NOT) ast_op = OP_LOGICAL_NOT;
    const Type *type = op == TOKEN_NOT ? sema_comparison_type(s, value->type) : type_of(value);
    Expr *e = sema_fold_unary(ast_op, value, type);
    if (!e) {
        e = new_expr(s, EXPR_UNARY, type, loc);
        e->op = ast_op;
        e->contraction = s->pragmas->contraction;
        e->operand = value;
    } else {
        lint_folded(e, ast_op, loc);
    }
    return with_range(e, loc, value->last);
}

Expr *sema_address(Sema *s, Expr *operand, Loc loc) {
    const Type *type = operand->type;
    if (type->kind == TYPE_ERROR || type->kind == TYPE_FUNCTION) return sema_value(s, operand);
    if (operand->kind == EXPR_SWIZZLE || operand->kind == EXPR_LANE)
        return REJECT_AT(s, loc, operand, "cannot take the address of a vector's component");
    if (expr_bit_field(operand))
        return REJECT_AT(s, loc, operand, "cannot take the address of a bit-field");
    if (!is_lvalue(operand))
        return REJECT_AT(s, loc, operand, "cannot take the address of an rvalue of type %s",
                         quote_type_of(s, operand));
    if (type->kind == TYPE_IMAGE || type->kind == TYPE_SAMPLER || type->kind == TYPE_PIPE ||
        type->kind == TYPE_BLOCK)
        return REJECT_AT(s, loc, operand, "cannot take the address of a value of type %s",
                         quote_type_of(s, operand));
    const Type *pointer = type_pointer(s->types, type);
    if (!sema_check_object_size(s, pointer, loc)) return sema_error_expr(s, loc);
    // C99 6.5.3.2: &*p is p, even where *p could not be evaluated.
    if (operand->kind == EXPR_DEREFERENCE)
        return with_range(sema_without_lvalue(s, operand->operand), loc, operand->last);
    Expr *e = with_range(new_expr(s, EXPR_ADDRESS, pointer, loc), loc, operand->last);
    e->operand = operand;
    return e;
}

static unsigned alignment_of(const Type *type, const Expr *operand) {
    if (operand && operand->kind == EXPR_VARIABLE) return decl_alignment(operand->decl);
    if (operand && operand->kind == EXPR_MEMBER)
        return operand->member.base->type->tag->members[operand->member.index].alignment;
    return type_alignment(type);
}

Expr *sema_trait(Sema *s, Trait trait, const Type *type, const Expr *operand, Loc first, Loc last) {
    static const char names[][9] = {"sizeof", "_Alignof", "vec_step"};
    if (type->kind == TYPE_ERROR) return sema_error_expr(s, first);
    Expr *e = with_range(sema_integer(s, s->types->size->kind, 0, first), first, last);
    if (type->kind == TYPE_FUNCTION || (operand && expr_bit_field(operand)))
        return REJECT(s, e, "'%s' does not apply to a %s", names[trait],
                      type->kind == TYPE_FUNCTION ? "function" : "bit-field");
    if (trait == TRAIT_VEC_STEP) {
        if (!type_is_scalar(type_lane(type)) && type->kind != TYPE_VOID)
            return REJECT(s, e, "'vec_step' needs a scalar or a vector, not '%s'",
                          spell(s, type->bare));
        e->type = s->int_type;
        e->integer = type->lanes == 3 ? 4 : type->lanes;
    } else if (!type_is_complete(type)) {
        return REJECT(s, e, "'%s' does not apply to incomplete type '%s'", names[trait],
                      spell(s, type->bare));
    } else {
        e->integer = trait == TRAIT_SIZE ? type_size(type) : alignment_of(type, operand);
        if (trait == TRAIT_SIZE) lint_sizeof(&s->lint, e, type, operand);
    }
    return e;
}

Expr *sema_begin_offsetof(Sema *s, const Type *type, Loc loc) {
    if (type->kind == TYPE_ERROR) return sema_error_expr(s, loc);
    Expr *null = new_expr(s, EXPR_ZERO, type_pointer(s->types, type), loc);
    if (type->kind != TYPE_RECORD)
        return REJECT(s, null, "'offsetof' needs a struct or union, not '%s'", spell(s, type));
    return sema_dereference(s, null, loc);
}

Expr *sema_end_offsetof(Sema *s, Expr *member, Loc loc) {
    Expr *offset = sema_cast(s, s->types->size, sema_address(s, member, loc), loc);
    const Expr *culprit;
    Expr *constant = sema_constant_form(s, offset, &culprit);
    return constant ? constant : offset;
}
