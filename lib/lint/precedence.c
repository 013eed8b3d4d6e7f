// -Wparentheses and its parts: operators that bind otherwise than readers expect.
#include "lint/internal.h"

static void suggest_parentheses(Lint *l, const Expr *inner) {
    if (source_is_from_macro(inner->first) || source_is_from_macro(inner->last)) return;
    diagnostic_replace_bytes(l->cx, inner->first, 0, "(");
    diagnostic_insert_after(l->cx, inner->last, ")");
}

static COLD void report_order(Lint *l, Warning warning, Loc loc, const char *outer,
                              const Expr *inner) {
    warn_at(l->cx, warning, loc,
            "'%s' is evaluated before '%s'; add parentheses to say what is meant",
            lint_operator_text(inner->op), outer);
    diagnostic_range(l->cx, inner->first, inner->last);
}

// Here the order is most likely the one that was meant, so there is a fix-it.
static COLD void report_mixture(Lint *l, Warning warning, Operator outer, const Expr *inner) {
    warn_at(l->cx, warning, inner->loc, "'%s' within '%s'", lint_operator_text(inner->op),
            lint_operator_text(outer));
    diagnostic_range(l->cx, inner->first, inner->last);
    suggest_parentheses(l, inner);
}

static bool binds_tighter(unsigned inner, Operator outer) {
    return (inner == OP_AND && outer != OP_AND) || (inner == OP_XOR && outer == OP_OR);
}

static void check_negation(Lint *l, Operator op, const Expr *left, const Expr *right) {
    if (bare_operator_of(left) != OP_LOGICAL_NOT || left->kind != EXPR_UNARY ||
        left->type->lanes != 1 || is_truth_value(right) || is_truth_value(left->operand))
        return;
    WARN(l, LOGICAL_NOT_PARENTHESES, left->loc, left, "'!' applies only to the left side of '%s'",
         lint_operator_text(op));
}

static void check_bitwise(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc) {
    unsigned on_left = bare_operator_of(left), on_right = bare_operator_of(right);
    if (on_left == NOT_AN_OPERATION && on_right == NOT_AN_OPERATION) return;
    // In a == b & c == d, the operator is a deliberate && that does not branch.
    if (is_comparison(on_left) != is_comparison(on_right) && !is_bitwise(on_left) &&
        !is_bitwise(on_right))
        report_order(l, WARNING_PARENTHESES, loc, lint_operator_text(op),
                     is_comparison(on_left) ? left : right);
    if (op == OP_AND) check_negation(l, op, left, right);
    if (source_is_from_macro(loc)) return;
    if (binds_tighter(on_left, op)) report_mixture(l, WARNING_BITWISE_OP_PARENTHESES, op, left);
    if (binds_tighter(on_right, op)) report_mixture(l, WARNING_BITWISE_OP_PARENTHESES, op, right);
}

static void check_and_within_or(Lint *l, const Expr *operand) {
    if (bare_operator_of(operand) != OP_LOGICAL_AND) return;
    // The message of an assertion: a || b && "why".
    if (operand->kind == EXPR_BINARY &&
        (lint_is_string_literal(operand->left) || lint_is_string_literal(operand->right)))
        return;
    report_mixture(l, WARNING_LOGICAL_OP_PARENTHESES, OP_LOGICAL_OR, operand);
}

static bool is_additive(unsigned op) {
    return op == OP_ADD || op == OP_SUBTRACT || op == OP_POINTER_ADD || op == OP_POINTER_SUBTRACT ||
           op == OP_POINTER_DIFFERENCE;
}

static void check_shifted(Lint *l, Operator op, const Expr *operand) {
    if (is_additive(bare_operator_of(operand)))
        report_order(l, WARNING_SHIFT_OP_PARENTHESES, operand->loc, lint_operator_text(op),
                     operand);
}

void lint_precedence(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc) {
    if (is_bitwise(op)) {
        check_bitwise(l, op, left, right, loc);
    } else if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT) {
        check_shifted(l, op, left);
        check_shifted(l, op, right);
    } else if (is_comparison(op)) {
        check_negation(l, op, left, right);
        if (is_ordering(op) && is_ordering(bare_operator_of(left)))
            WARN(l, PARENTHESES, loc, left,
                 "a chain such as 'a < b < c' compares 0 or 1 with 'c'; join two comparisons with "
                 "'&&'");
    } else if (op == OP_LOGICAL_OR && !source_is_from_macro(loc)) {
        check_and_within_or(l, left);
        check_and_within_or(l, right);
    }
}

// a + (b < c) ? x : y
void lint_conditional_precedence(Lint *l, const Expr *condition, Loc loc) {
    unsigned op = bare_operator_of(condition);
    if (condition->kind != EXPR_BINARY || op == NOT_AN_OPERATION || op == OP_XOR ||
        op == OP_COMMA || is_comparison(op) || is_logical(op))
        return;
    const Expr *right = without_implicit_casts(condition->right);
    if (is_truth_value(right) || right->type->kind == TYPE_POINTER)
        report_order(l,
                     is_bitwise(op) ? WARNING_BITWISE_CONDITIONAL_PARENTHESES : WARNING_PARENTHESES,
                     loc, "?:", condition);
}

static bool is_modifiable(const Expr *e) {
    return e->flags & EXPR_IS_LVALUE && !(e->type->qualifiers & QUALIFIER_CONST) &&
           e->type->space != SPACE_CONSTANT && e->type->kind != TYPE_ARRAY;
}

void lint_condition(Lint *l, const Expr *condition) {
    const Expr *e = condition;
    if (!(e->flags & EXPR_IS_PARENTHESIZED)) {
        if (e->kind == EXPR_ASSIGN || (e->kind == EXPR_COMPOUND_ASSIGN && e->op == OP_OR))
            WARN(l, PARENTHESES, e->loc, e,
                 "the result of an assignment is used as a condition; compare with '%s', or add "
                 "parentheses",
                 e->kind == EXPR_ASSIGN ? "==" : "!=");
    } else if (e->kind == EXPR_BINARY && e->op == OP_EQUAL && !source_is_from_macro(e->first) &&
               is_modifiable(without_implicit_casts(e->left))) {
        WARN(l, PARENTHESES_EQUALITY, e->loc, e,
             "a comparison in double parentheses, which usually mark an assignment");
    }
    lint_tested(l, e);
}
