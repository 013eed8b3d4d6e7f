// Comparisons whose result is known, or that compare what was not meant.
#include "lint/internal.h"

#include <float.h>
#include <math.h>

static const char *truth_text(bool value) { return value ? "true" : "false"; }

// `order` is below, at or above 0, as the left side is to the right.
static bool holds(unsigned op, int order) {
    switch (op) {
    case OP_LESS: return order < 0;
    case OP_GREATER: return order > 0;
    case OP_LESS_EQUAL: return order <= 0;
    case OP_GREATER_EQUAL: return order >= 0;
    case OP_EQUAL: return order == 0;
    default: return order != 0;
    }
}

static int order_of(int64_t left, int64_t right) { return (left > right) - (left < right); }

// A comparison of something with an integer constant, on either side.
typedef struct {
    const Expr *other, *constant;
    unsigned op;
    int direction; // -1 if the constant is on the left
} Test;

static bool as_test(unsigned op, const Expr *left, const Expr *right, Test *test) {
    if (!is_comparison(op) || is_integer_constant(left) == is_integer_constant(right)) return false;
    *test = is_integer_constant(right) ? (Test){left, right, op, 1} : (Test){right, left, op, -1};
    test->other = without_implicit_casts(test->other);
    return type_is_integer(test->other->type);
}

static bool passes(const Test *test, int64_t value) {
    const Expr *constant = test->constant;
    bool is_huge = !type_is_signed(constant->type) && (int64_t)constant->integer < 0;
    return holds(test->op,
                 test->direction * (is_huge ? -1 : order_of(value, (int64_t)constant->integer)));
}

static bool check_range(Lint *l, const Test *test, Loc loc) {
    const Type *type = test->other->type;
    bool is_truth = is_truth_value(test->other), is_signed = type_is_signed(type) && !is_truth;
    TypeKind common = MAX(MAX(type->kind, test->constant->type->kind), TYPE_INT);
    if (type_size(type) >= 8 ||
        (common != TYPE_INT && common != TYPE_LONG && (is_signed || is_below_zero(test->constant))))
        return false;
    int64_t most = is_truth ? 1 : ((int64_t)1 << (8 * type_size(type) - is_signed)) - 1;
    int64_t least = is_signed ? -most - 1 : 0, value = (int64_t)test->constant->integer;
    bool is_outside = value < least || value > most;
    bool is_pointless = is_truth && is_integer_literal(test->constant) &&
                        !source_is_from_macro(test->constant->loc) &&
                        passes(test, 0) == passes(test, 1);
    if (!is_outside && !is_pointless) return false;
    warn_at(l->cx,
            is_outside ? WARNING_TAUTOLOGICAL_CONSTANT_OUT_OF_RANGE_COMPARE
                       : WARNING_TAUTOLOGICAL_CONSTANT_COMPARE,
            loc, "comparing %s with %s always gives %s",
            is_truth ? "a truth value"
                     : arena_format(&l->cx->arena, "a value of type '%s'", lint_spell(l, type)),
            lint_integer_text(l, test->constant), truth_text(passes(test, 0)));
    diagnostic_range(l->cx, test->other->first, test->other->last);
    return true;
}

static void check_unsigned(Lint *l, const Test *test, Loc loc) {
    const Type *type = test->other->type;
    if (test->constant->integer || type_is_signed(type) || is_truth_value(test->other) ||
        type->tag || passes(test, 0) != passes(test, 1) ||
        source_is_from_macro(loc | test->constant->loc))
        return;
    WARN(l, TAUTOLOGICAL_UNSIGNED_ZERO_COMPARE, loc, test->other,
         "an unsigned value is never below 0, so the comparison always gives %s",
         truth_text(passes(test, 0)));
}

// (x & 3) == 4
static void check_mask(Lint *l, const Test *test, Loc loc) {
    const Expr *e = test->other;
    if (!is_equality(test->op) || e->kind != EXPR_BINARY || (e->op != OP_AND && e->op != OP_OR) ||
        !is_integer_literal(test->constant) || source_is_from_macro(loc))
        return;
    const Expr *mask = is_integer_literal(e->right) ? e->right : e->left;
    uint64_t value = test->constant->integer;
    if (is_integer_literal(mask) && !source_is_from_macro(mask->loc | test->constant->loc) &&
        (e->op == OP_AND ? value & mask->integer : value | mask->integer) != value)
        WARN(l, TAUTOLOGICAL_BITWISE_COMPARE, loc, e,
             "these bits can never match, so the comparison always gives %s",
             truth_text(test->op == OP_NOT_EQUAL));
}

// Like Clang's, this guess ignores overflow and takes a difference for its operands.
static bool is_never_negative(const Expr *e, unsigned depth) {
    if (e->kind == EXPR_INTEGER) return !is_below_zero(e);
    if (!type_is_signed(e->type) || is_truth_value(e)) return true;
    if (!depth--) return false;
    if (e->kind == EXPR_CAST)
        return e->flags & EXPR_IS_IMPLICIT && type_is_integer(e->operand->type) &&
               is_never_negative(e->operand, depth);
    if (e->kind == EXPR_CONDITIONAL)
        return is_never_negative(e->conditional->then, depth) &&
               is_never_negative(e->conditional->otherwise, depth);
    if (e->kind == EXPR_ASSIGN) return is_never_negative(e->right, depth);
    if (e->kind != EXPR_BINARY || e->op == OP_POINTER_DIFFERENCE) return false;
    if (e->op == OP_COMMA) return is_never_negative(e->right, depth);
    if (e->op == OP_SHIFT_LEFT) return e->left->kind == EXPR_INTEGER && e->left->integer == 1;
    bool left = is_never_negative(e->left, depth);
    if (e->op == OP_SHIFT_RIGHT) return left;
    if (e->op == OP_AND) return left || is_never_negative(e->right, depth);
    return left && is_never_negative(e->right, depth);
}

static void check_signs(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc) {
    enum { MAX_DEPTH = 8 };
    bool is_left_wider = left->type->kind > right->type->kind;
    const Expr *wider = is_left_wider ? left : right, *other = is_left_wider ? right : left;
    if (type_is_signed(wider->type) || wider->type->kind < TYPE_UINT || wider->type->tag ||
        !type_is_signed(other->type) || !warning_enabled(l->cx, WARNING_SIGN_COMPARE, loc) ||
        is_never_negative(other, MAX_DEPTH))
        return;
    // No negative number becomes a small unsigned one.
    if (is_equality(op) && wider->kind == EXPR_INTEGER &&
        !(wider->integer >> (8 * type_size(wider->type) - 1)))
        return;
    WARN(l, SIGN_COMPARE, loc, other,
         "comparison of integers of different signs: a negative '%s' becomes a large '%s'",
         lint_spell(l, other->type), lint_spell(l, wider->type));
}

static void check_integers(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc) {
    const Tag *first = lint_enumeration_of(l, left);
    const Tag *second = first ? lint_enumeration_of(l, right) : NULL;
    if (second && first != second && first->name && second->name)
        WARN(l, ENUM_COMPARE, loc, right, "comparison of different enumerations ('%s' and '%s')",
             lint_spell(l, first->type), lint_spell(l, second->type));
    Test test;
    if (as_test(op, left, right, &test)) {
        if (check_range(l, &test, loc)) return;
        check_unsigned(l, &test, loc);
        check_mask(l, &test, loc);
    }
    if (left->type->kind != right->type->kind &&
        (left->kind != EXPR_INTEGER || right->kind != EXPR_INTEGER))
        check_signs(l, op, left, right, loc);
}

const char *lint_addressed_name(const Expr *e) {
    if (e->kind != EXPR_ADDRESS && !(is_cast_of_kind(e, CAST_DECAY) && e->flags & EXPR_IS_IMPLICIT))
        return NULL;
    const Expr *object = e->operand;
    const Ident *name = NULL;
    if (object->kind == EXPR_VARIABLE) name = object->decl->name;
    if (object->kind == EXPR_MEMBER)
        name = object->member.base->type->tag->members[object->member.index].name;
    return name ? name->text : NULL;
}

static void check_pointer(Lint *l, Operator op, const Expr *pointer, const Expr *other, Loc loc) {
    bool is_null = other->kind == EXPR_ZERO || (other->kind == EXPR_INTEGER && !other->integer);
    const char *name = lint_addressed_name(pointer);
    if (!is_null && lint_is_string_literal(pointer))
        WARN(l, STRING_COMPARE, loc, pointer,
             "this compares the address of a string, not its characters");
    else if (is_null && lint_is_spelled(l, other, "'"))
        WARN(l, POINTER_COMPARE, other->loc, pointer,
             "a pointer is compared with a character; is a '*' missing?");
    else if (is_null && name && is_equality(op) && !source_is_from_macro(loc))
        WARN(l, TAUTOLOGICAL_POINTER_COMPARE, pointer->loc, pointer,
             "the address of '%s' is never null", name);
}

static void check_inexact(Lint *l, Operator op, const Expr *narrow, const Expr *literal, Loc loc) {
    if (narrow->type->kind == TYPE_FLOAT && !is_constant_number(narrow) &&
        literal->kind == EXPR_FLOATING && literal->flags & EXPR_IS_LITERAL &&
        (fabs(literal->floating) > FLT_MAX || (float)literal->floating != literal->floating))
        WARN(l, INEXACT_COMPARE, loc, literal,
             "no 'float' equals this 'double', so the comparison always gives %s",
             truth_text(op == OP_NOT_EQUAL));
}

void lint_comparison(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc) {
    if (left->kind == right->kind && !type_is_floating(type_lane(left->type)) &&
        !source_is_from_macro(loc | left->first | right->first) && lint_is_same(left, right))
        WARN(l, TAUTOLOGICAL_COMPARE, loc, right, "comparing a value with itself always gives %s",
             truth_text(holds(op, 0)));
    if (type_is_integer(left->type) && type_is_integer(right->type)) {
        if (MAX(type_size(left->type), type_size(right->type)) <= 8)
            check_integers(l, op, left, right, loc);
    } else if (left->type->kind == TYPE_POINTER && !lint_is_string_literal(right)) {
        check_pointer(l, op, left, right, loc);
    } else if (right->type->kind == TYPE_POINTER) {
        check_pointer(l, op, right, left, loc);
    } else if (is_equality(op)) {
        check_inexact(l, op, left, right, loc);
        check_inexact(l, op, right, left, loc);
    }
}

static bool is_negation_of(const Expr *negation, const Expr *e) {
    return negation->kind == EXPR_UNARY && negation->op == OP_LOGICAL_NOT &&
           lint_is_same(negation->operand, e);
}

static bool is_literal_test(const Expr *e, Test *test) {
    return e->kind == EXPR_BINARY && as_test(e->op, e->left, e->right, test) &&
           !source_is_from_macro(test->constant->first) &&
           test->constant->integer + INT32_MAX <= UINT32_MAX;
}

// x < 1 && x > 2. The result can only change at the constants, so the values around them decide.
void lint_overlap(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc) {
    bool is_or = op == OP_LOGICAL_OR;
    if (source_is_from_macro(loc)) return;
    if (is_negation_of(left, right) || is_negation_of(right, left))
        WARN(l, TAUTOLOGICAL_NEGATION_COMPARE, loc, right,
             "'%s' of a value and its negation always gives %s", lint_operator_text(op),
             truth_text(is_or));
    Test tests[2];
    if (!is_literal_test(left, &tests[0]) || !is_literal_test(right, &tests[1]) ||
        !lint_is_same(tests[0].other, tests[1].other))
        return;
    for (int i = 0; i < 6; i++) {
        int64_t value = (int64_t)tests[i / 3].constant->integer + i % 3 - 1;
        if (passes(&tests[0], value) != is_or && passes(&tests[1], value) != is_or) return;
    }
    WARN(l, TAUTOLOGICAL_OVERLAP_COMPARE, loc, right,
         "these two comparisons together always give %s", truth_text(is_or));
}
