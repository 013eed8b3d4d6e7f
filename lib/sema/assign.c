// Assignment, compound assignment, increment and decrement.
#include "sema/internal.h"

static bool repeats_a_lane(const Expr *swizzle) {
    unsigned seen = 0;
    for (unsigned i = 0; i < swizzle->type->lanes; i++) {
        unsigned bit = 1U << swizzle_lane(swizzle->swizzle.lanes, i);
        if (seen & bit) return true;
        seen |= bit;
    }
    return false;
}

static const char *why_read_only(Sema *s, const Expr *target) {
    const Type *type = target->type;
    if (!is_lvalue(target)) return "this expression, which is not an lvalue";
    if (type->space == SPACE_CONSTANT) return "an object in the __constant address space";
    if (target->kind == EXPR_VARIABLE && target->decl->storage == STORAGE_CAPTURE)
        return "a variable that a block has captured";
    if (type->qualifiers & QUALIFIER_CONST)
        return arena_format(s->arena, "an object of const-qualified type %s",
                            sema_quote_type(s, type, sema_typedef_of(target)));
    if (target->kind == EXPR_SWIZZLE && repeats_a_lane(target))
        return "a swizzle that names a component twice";
    if (LIKELY(type_is_scalar(type_lane(type)) && !type->tag)) return NULL;
    if (type->kind == TYPE_ATOMIC) return "an atomic object; use atomic_store or atomic_init";
    if (type->tag && type->tag->has_const_member) return "a struct or union with a const member";
    if (type->kind == TYPE_ARRAY || type->kind == TYPE_IMAGE || type->kind == TYPE_SAMPLER ||
        type->kind == TYPE_PIPE || !type_is_complete(type))
        return arena_format(s->arena, "an object of type %s", quote_type_of(s, target));
    return NULL;
}

// OpenCL C 1.0, "Restrictions": memory is not addressable in units below 32 bits.
static bool check_narrow_store(Sema *s, const Expr *target, Loc loc) {
    if (type_size(target->type) >= 4 || target->kind == EXPR_VARIABLE) return true;
    return require(s->cx, loc, (Requirement){.feature = FEATURE_KHR_BYTE_ADDRESSABLE_STORE},
                   "in OpenCL C 1.0, a store of less than 32 bits");
}

bool sema_check_modifiable(Sema *s, const Expr *target, Loc loc) {
    if (is_error(target)) return false;
    const char *problem = why_read_only(s, target);
    if (problem) {
        (void)REJECT_AT(s, loc, target, "cannot assign to %s", problem);
        if (target->kind == EXPR_VARIABLE && target->decl->name)
            sema_note_declaration(s, target->decl, "its declaration");
        return false;
    }
    if (s->cx->config->language_version == CL_1_0 && !check_narrow_store(s, target, loc))
        return false;
    return sema_check_half(s, target->type, loc, "storing a value");
}

static Expr *noted(Sema *s, Expr *assignment) {
    if (UNLIKELY(s->mentions)) mention_assignment(s->mentions, assignment);
    return assignment;
}

Expr *sema_assign(Sema *s, Expr *left, Expr *right, Loc loc) {
    if (!sema_check_modifiable(s, left, loc)) return sema_error_expr(s, loc);
    lint_assignment(&s->lint, left, right, loc);
    const Decl *typedef_decl = type_of(left) == type_of(right) ? NULL : sema_typedef_of(left);
    right = sema_convert_to_spelled(s, right, left->type, FOR_ASSIGNMENT, typedef_decl);
    if (is_error(right)) return right;
    return noted(s, new_binary(s, EXPR_ASSIGN, 0, type_of(left), left, right, loc));
}

Expr *sema_compound_assign(Sema *s, Operator op, Expr *left, Expr *right, Loc loc) {
    if (!sema_check_modifiable(s, left, loc)) return sema_error_expr(s, loc);
    right = sema_value(s, right);
    lint_compound_assignment(&s->lint, op, left, right);
    Expr *converted_left = left;
    const Type *type = sema_check_operands(s, &op, &converted_left, &right, loc);
    if (!type) return sema_error_expr(s, loc);
    const Type *target = type_of(left);
    if (type != target && !(type_is_arithmetic(type) && type_is_arithmetic(target)))
        return REJECT_AT(s, loc, left, "incompatible types assigning to %s from %s",
                         quote_type_of(s, left), sema_quote_type(s, type, sema_typedef_of(right)));
    return noted(s, new_binary(s, EXPR_COMPOUND_ASSIGN, op, target, left, right, loc));
}

Expr *sema_increment(Sema *s, Expr *operand, Operator op, bool is_postfix, Loc loc) {
    const Type *type = operand->type;
    if (is_error(operand)) return operand;
    if (type->kind == TYPE_VECTOR ? !type_is_integer(type->element) : !type_is_scalar(type))
        return REJECT_AT(s, loc, operand, "cannot %s a value of type %s",
                         op == OP_ADD ? "increment" : "decrement", quote_type_of(s, operand));
    // A char has the lowest rank, so it widens to any vector.
    Expr *e = sema_compound_assign(s, op, operand, sema_integer(s, TYPE_CHAR, 1, loc), loc);
    if (!is_postfix) return with_range(e, loc, operand->last);
    e->flags |= EXPR_IS_POSTFIX;
    return e;
}
