// Conversions that change a value, cost speed, or always give the same.
#include "lint/internal.h"

#include <math.h>

static bool is_exact_as(const Expr *integer, TypeKind floating) {
    unsigned digits = floating == TYPE_HALF ? 11 : floating == TYPE_FLOAT ? 24 : 53;
    uint64_t magnitude = is_below_zero(integer) ? -integer->integer : integer->integer;
    return !magnitude || !(magnitude >> __builtin_ctzll(magnitude) >> digits);
}

static void check_to_floating(Lint *l, const Expr *value, const Type *type) {
    const Type *lane = type_lane(type);
    if (is_integer_constant(value) && !is_exact_as(value, lane->kind))
        WARN(l, IMPLICIT_CONST_INT_FLOAT_CONVERSION, value->loc, value,
             "'%s' cannot hold %s exactly", lint_spell(l, lane), lint_integer_text(l, value));
    else if (type_is_floating(value->type) && value->type->kind < lane->kind &&
             warning_enabled(l->cx, WARNING_DOUBLE_PROMOTION, value->loc))
        WARN(l, DOUBLE_PROMOTION, value->loc, value,
             "implicit conversion increases floating-point precision: '%s' to '%s'",
             lint_spell(l, value->type), lint_spell(l, lane));
}

void lint_usual_conversions(Lint *l, const Expr *left, const Expr *right) {
    const Type *a = type_lane(left->type), *b = type_lane(right->type);
    if (type_is_floating(a) && a->kind > b->kind) check_to_floating(l, right, a);
    if (type_is_floating(b) && b->kind > a->kind) check_to_floating(l, left, b);
}

void lint_tested(Lint *l, const Expr *e) {
    if (source_is_from_macro(e->loc)) return;
    const char *name = e->type->kind == TYPE_POINTER ? lint_addressed_name(e) : NULL;
    if (name) {
        WARN(l, POINTER_BOOL_CONVERSION, e->loc, e, "the address of '%s' is always true", name);
    } else if (e->kind == EXPR_CONDITIONAL) {
        const Expr *then = e->conditional->then, *otherwise = e->conditional->otherwise;
        if (is_integer_literal(then) && is_integer_literal(otherwise) && then->integer &&
            otherwise->integer && (then->integer | otherwise->integer) != 1)
            WARN(l, TAUTOLOGICAL_CONSTANT_COMPARE, e->loc, e,
                 "both results of this '?:' count as true");
    } else if (e->kind == EXPR_BINARY && e->op == OP_SHIFT_LEFT && type_is_signed(e->type)) {
        WARN(l, INT_IN_BOOL_CONTEXT, e->loc, e,
             "the result of '<<' is used as a truth value; did you mean '<'?");
    } else if (e->kind == EXPR_BINARY && e->op == OP_OR && is_integer_literal(e->right) &&
               e->right->integer && !source_is_from_macro(e->right->loc)) {
        WARN(l, TAUTOLOGICAL_BITWISE_COMPARE, e->loc, e,
             "'|' with a constant that is not 0 is always true; did you mean '&'?");
    }
}

// Sema itself reports a lost fraction, and bits that fit neither as signed nor as unsigned.
static void check_to_integer(Lint *l, const Expr *value, const Type *type, bool initializes) {
    int bits = 8 * (int)type_size(type) - type_is_signed(type);
    if (value->kind == EXPR_FLOATING && value->flags & EXPR_IS_LITERAL) {
        double limit = ldexp(1, bits), number = value->floating;
        bool is_whole = fabs(number) >= 0x1p52 || (double)(int64_t)number == number;
        if (is_whole && (number >= limit || number < (type_is_signed(type) ? -limit : 0)))
            WARN(l, FLOAT_OUT_OF_RANGE, value->first, value,
                 "this value is outside the range of '%s', so the conversion is undefined",
                 lint_spell(l, type));
    } else if (is_integer_constant(value) && !initializes && type_is_signed(type) &&
               type_is_signed(value->type) && type_size(type) < type_size(value->type) &&
               value->integer >> bits == 1 && !source_is_from_macro(value->loc) &&
               !lint_is_spelled(l, value, "0")) {
        WARN(l, SIGN_CHANGE, value->first, value, "%s becomes negative as a '%s'",
             lint_integer_text(l, value), lint_spell(l, type));
    }
}

static void check_to_pointer(Lint *l, const Expr *value, const Type *type) {
    if (is_integer_constant(value) && !value->integer &&
        (value->flags & EXPR_IS_FOLDED || lint_is_spelled(l, value, "'")))
        WARN(l, NON_LITERAL_NULL_CONVERSION, value->first, value,
             "this is 0, so it is taken as a null pointer");
    if (value->kind != EXPR_ADDRESS || value->operand->kind != EXPR_MEMBER) return;
    const Expr *member = value->operand;
    const Tag *tag = member->member.base->type->tag;
    const Member *declared = &tag->members[member->member.index];
    if ((tag->is_packed || declared->is_packed) && declared->name &&
        type_is_complete(type->element) &&
        type_alignment(member->type) < type_alignment(type->element))
        WARN(l, ADDRESS_OF_PACKED_MEMBER, value->first, value,
             "packed member '%s' may not be aligned as a '%s' must be", declared->name->text,
             lint_spell(l, type->element));
}

void lint_conversion(Lint *l, const Expr *value, const Type *type, bool initializes) {
    if (l->muted) return;
    if (type->kind == TYPE_BOOL) {
        lint_tested(l, value);
    } else if (type_is_integer(type)) {
        if (is_constant_number(value)) check_to_integer(l, value, type, initializes);
        const Tag *from = type->tag && type->tag->name ? lint_enumeration_of(l, value) : NULL;
        if (from && from != type->tag && from->name)
            WARN(l, ENUM_CONVERSION, value->loc, value,
                 "implicit conversion from enumeration '%s' to a different one, '%s'",
                 lint_spell(l, from->type), lint_spell(l, type));
    } else if (type_is_floating(type_lane(type))) {
        check_to_floating(l, value, type);
    } else if (type->kind == TYPE_POINTER) {
        check_to_pointer(l, value, type);
    }
}

void lint_cast(Lint *l, Expr *value, const Type *type, Loc loc) {
    const Type *from = value->type;
    if (is_constant_number(value)) {
        // The node stays, but no longer is what it was written as.
        for (size_t i = 0; value->flags & EXPR_IS_NAMED && i < COUNT_OF(l->origins); i++)
            if (l->origins[i].number == value) l->origins[i].number = NULL;
        value->flags = (value->flags & ~EXPR_IS_FOLDED) | EXPR_IS_NAMED;
    } else if (l->muted || from->kind == TYPE_BOOL || type->kind == TYPE_BOOL) {
        return;
    } else if (from->kind == TYPE_POINTER && type_is_integer(type) &&
               type_size(type) < type_size(from)) {
        warn_at(l->cx,
                from->element->kind == TYPE_VOID ? WARNING_VOID_POINTER_TO_INT_CAST
                                                 : WARNING_POINTER_TO_INT_CAST,
                loc, "'%s' is too small to hold a pointer; use 'uintptr_t'", lint_spell(l, type));
    } else if (type->kind == TYPE_POINTER && type_is_integer(from) && !from->tag &&
               type_size(from) < type_size(type)) {
        warn_at(l->cx,
                type->element->kind == TYPE_VOID ? WARNING_INT_TO_VOID_POINTER_CAST
                                                 : WARNING_INT_TO_POINTER_CAST,
                loc, "cast to a pointer from the smaller type '%s'", lint_spell(l, from));
    }
}
