// Operators whose operands suggest that another operator, or none, was meant.
#include "lint/internal.h"

static bool overflows(Operator op, int64_t a, int64_t b, int64_t *result) {
    if (op == OP_ADD) return __builtin_add_overflow(a, b, result);
    if (op == OP_SUBTRACT) return __builtin_sub_overflow(a, b, result);
    return __builtin_mul_overflow(a, b, result);
}

static void check_overflow(Lint *l, Operator op, uint64_t left, const Expr *right, TypeKind kind,
                           Loc loc) {
    int64_t result;
    if ((kind != TYPE_INT && kind != TYPE_LONG) || l->cx->config->signed_overflow_wraps) return;
    if (!overflows(op, (int64_t)left, (int64_t)right->integer, &result) &&
        (kind == TYPE_LONG || result == (int32_t)result))
        return;
    warn_at(l->cx, WARNING_INTEGER_OVERFLOW, loc, "this overflows '%s', and gives %lld",
            kind == TYPE_INT ? "int" : "long",
            (long long)(kind == TYPE_INT ? (int32_t)result : result));
}

void lint_unary(Lint *l, TokenKind op, const Expr *operand, Loc loc) {
    if (l->muted) return;
    if (op == TOKEN_NOT)
        lint_tested(l, operand);
    else if (op == TOKEN_MINUS && is_integer_constant(operand))
        check_overflow(l, OP_SUBTRACT, 0, operand, operand->type->kind, loc);
    else if (op == TOKEN_TILDE && is_truth_value(operand))
        WARN(l, BOOL_OPERATION, loc, operand, "'~' of a truth value is never 0; did you mean '!'?");
}

static bool is_plain_decimal(Lint *l, const Expr *e) {
    return is_integer_literal(e) && !(e->flags & EXPR_IS_PARENTHESIZED) &&
           (!e->integer || !lint_is_spelled(l, e, "0"));
}

static void check_power(Lint *l, const Expr *left, const Expr *right, Loc loc) {
    if ((left->integer != 2 && left->integer != 10) || source_is_from_macro(loc) ||
        source_is_from_macro(left->loc) || !is_plain_decimal(l, left) ||
        !is_plain_decimal(l, right))
        return;
    WARN(l, XOR_USED_AS_POW, loc, left, "'^' is exclusive or, not a power; did you mean '%s%s'?",
         left->integer == 2 ? "1 << " : "1e", lint_integer_text(l, right));
}

static void check_constants(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc) {
    TypeKind kind = MAX(MAX(left->type->kind, right->type->kind), TYPE_INT);
    if (op == OP_ADD || op == OP_SUBTRACT || op == OP_MULTIPLY)
        check_overflow(l, op, left->integer, right, kind, loc);
    else if (op == OP_XOR)
        check_power(l, left, right, loc);
}

static bool is_flag(const Expr *e) { return is_integer_constant(e) && e->integer > 1; }

static void check_logical(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc) {
    lint_tested(l, left);
    lint_tested(l, right);
    lint_overlap(l, op, left, right, loc);
    if (source_is_from_macro(loc) || !type_is_integer(left->type) || left->type->kind == TYPE_BOOL)
        return;
    if (is_flag(left) && lint_origin(l, left).enumerator) right = left;
    if (is_flag(right) && lint_origin(l, right).enumerator) {
        WARN(l, INT_IN_BOOL_CONTEXT, loc, right, "an enumerator is used as a truth value");
        return;
    }
    // CLK_LOCAL_MEM_FENCE is 1, which looks like a truth value.
    bool joins_flags = is_flag(left) && is_integer_constant(right) &&
                       lint_is_spelled(l, left, "CLK_") && lint_is_spelled(l, right, "CLK_");
    if (!is_flag(right) && !joins_flags) return;
    const char *bitwise = op == OP_LOGICAL_AND ? "&" : "|";
    WARN(l, CONSTANT_LOGICAL_OPERAND, loc, right,
         "'%s' with a constant operand gives only 0 or 1; did you mean '%s'?",
         lint_operator_text(op), bitwise);
    diagnostic_replace(l->cx, loc, loc, bitwise);
}

static void check_bitwise_truth(Lint *l, Operator op, const Expr *left, const Expr *right,
                                Loc loc) {
    if (is_truth_value(left) && is_truth_value(right) && !source_is_from_macro(loc) &&
        warning_enabled(l->cx, WARNING_BITWISE_INSTEAD_OF_LOGICAL, loc) &&
        lint_has_effects(l, left, true) && lint_has_effects(l, right, true))
        WARN(l, BITWISE_INSTEAD_OF_LOGICAL, loc, right,
             "'%s' always evaluates both truth values; did you mean '%s'?", lint_operator_text(op),
             op == OP_AND ? "&&" : "||");
}

static void check_pointer_sum(Lint *l, const Expr *pointer, const Expr *number, Loc loc) {
    if (!type_is_integer(number->type)) return;
    if (lint_is_string_literal(pointer))
        WARN(l, STRING_PLUS_INT, loc, pointer,
             "adding a number to a string does not append to it; write &text[n] for its tail");
    else if (pointer->type->element->kind == TYPE_CHAR && is_integer_literal(number) &&
             lint_is_spelled(l, number, "'"))
        WARN(l, STRING_PLUS_CHAR, loc, number,
             "adding a character to a pointer does not append to the string");
}

// sizeof(array) / sizeof(element), with something else in one of the places.
static void check_element_count(Lint *l, const Expr *left, const Expr *right, Loc loc) {
    LintOrigin whole = lint_origin(l, left), part = lint_origin(l, right);
    if (!whole.operand || !part.measured) return;
    const Type *element = whole.measured->element;
    if (whole.measured->kind == TYPE_POINTER && element->bare == part.measured->bare &&
        element->kind != TYPE_POINTER)
        WARN(l, SIZEOF_POINTER_DIV, loc, left,
             "this divides the size of a pointer, not that of an array");
    else if (whole.measured->kind == TYPE_ARRAY && element->kind != TYPE_ARRAY &&
             type_size(element) != 1 && type_size(element) != type_size(part.measured) &&
             !(right->flags & EXPR_IS_PARENTHESIZED))
        WARN(l, SIZEOF_ARRAY_DIV, loc, right,
             "this does not count the array's elements, which have type '%s', not '%s'",
             lint_spell(l, element), lint_spell(l, part.measured));
}

void lint_binary(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc) {
    if (l->muted) return;
    if (is_integer_constant(right) && is_integer_constant(left))
        check_constants(l, op, left, right, loc);
    switch (op) {
    case OP_COMMA: lint_discarded(l, left, true); return;
    case OP_LOGICAL_AND:
    case OP_LOGICAL_OR:
        lint_precedence(l, op, left, right, loc);
        check_logical(l, op, left, right, loc);
        return;
    case OP_AND:
    case OP_OR: check_bitwise_truth(l, op, left, right, loc); // fall through
    case OP_XOR:
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT: lint_precedence(l, op, left, right, loc); return;
    case OP_ADD:
        if (left->type->kind == TYPE_POINTER) check_pointer_sum(l, left, right, loc);
        if (right->type->kind == TYPE_POINTER) check_pointer_sum(l, right, left, loc);
        break;
    case OP_DIVIDE:
        if (left->flags & right->flags & EXPR_IS_NAMED) check_element_count(l, left, right, loc);
        break;
    case OP_SUBTRACT:
    case OP_MULTIPLY:
    case OP_REMAINDER: break;
    default: lint_precedence(l, op, left, right, loc); lint_comparison(l, op, left, right, loc);
    }
    if (left->type->bare != right->type->bare) lint_usual_conversions(l, left, right);
}

void lint_conditional(Lint *l, const Conditional *parts, Loc loc) {
    if (l->muted) return;
    lint_conditional_precedence(l, parts->condition, loc);
    lint_tested(l, parts->condition);
    lint_usual_conversions(l, parts->then, parts->otherwise);
}

// Sema counted the name as a read, not knowing what would follow it.
static void count_change(Lint *l, Decl *variable, bool reads) {
    l->nested_changes++;
    if (!reads && variable->read_count && variable->read_count != UINT8_MAX) variable->read_count--;
}

void lint_assignment(Lint *l, const Expr *left, const Expr *right, Loc loc) {
    if (left->kind != EXPR_VARIABLE || l->muted) return;
    count_change(l, left->decl, false);
    if (right->kind == EXPR_VARIABLE && lint_is_same(left, right) && !source_is_from_macro(loc))
        WARN(l, SELF_ASSIGN, loc, right, "'%s' is assigned to itself", left->decl->name->text);
}

void lint_compound_assignment(Lint *l, Operator op, const Expr *left, const Expr *right) {
    if (l->muted) return;
    if (left->kind == EXPR_VARIABLE) count_change(l, left->decl, true);
    if (op != OP_SHIFT_LEFT && op != OP_SHIFT_RIGHT && left->type->bare != right->type->bare)
        lint_usual_conversions(l, left, right);
}

static bool is_decayed(const Expr *e) { return is_cast_of_kind(e, CAST_DECAY); }

void lint_sizeof(Lint *l, Expr *size, const Type *type, const Expr *operand) {
    lint_remember(l, size, (LintOrigin){.measured = type, .operand = operand});
    if (!operand) return;
    if (operand->kind == EXPR_VARIABLE && operand->decl->is_array_parameter)
        WARN(l, SIZEOF_ARRAY_ARGUMENT, operand->loc, operand,
             "parameter '%s' is a pointer, so this is not the size of the array",
             operand->decl->name->text);
    else if (operand->kind == EXPR_BINARY && type->kind == TYPE_POINTER &&
             (is_decayed(operand->left) || is_decayed(operand->right)))
        WARN(l, SIZEOF_ARRAY_DECAY, operand->loc, operand,
             "this operation gives a pointer, so this is not the size of the array");
    else if (lint_has_effects(l, operand, false))
        WARN(l, UNEVALUATED_EXPRESSION, operand->loc, operand,
             "'sizeof' does not evaluate its operand, so this changes nothing");
}

void lint_assumption(Lint *l, const Expr *condition) {
    if (lint_has_effects(l, condition, true))
        WARN(l, ASSUME, condition->first, condition,
             "an assumption is not evaluated, so its effects do not happen");
}

void lint_not_finite(Lint *l, const Expr *number) {
    if (l->cx->config->finite_math_only)
        WARN(l, NAN_INFINITY_DISABLED, number->first, number,
             "the options promise that no value is infinite or NaN, so using this one is "
             "undefined");
}
