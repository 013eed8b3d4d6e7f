// What the files of lib/lint share.
#ifndef OCLCC_LINT_INTERNAL_H
#define OCLCC_LINT_INTERNAL_H

#include "lint/lint.h"
#include "source/diagnostic.h"
#include "source/source.h"

// Warns at `loc` and underlines `e`.
#define WARN(l, warning, loc, e, ...)                                                              \
    (warn_at((l)->cx, WARNING_##warning, loc, __VA_ARGS__),                                        \
     diagnostic_range((l)->cx, (e)->first, (e)->last))

// What is left of a function with an error would give false warnings.
static inline bool is_function_sound(const Lint *l) {
    return l->cx->error_count == l->earlier_errors;
}

// Stands for "no operator".
enum { NOT_AN_OPERATION = UINT8_MAX };

static inline bool is_constant_number(const Expr *e) {
    return e->kind == EXPR_INTEGER || e->kind == EXPR_LARGE_INTEGER || e->kind == EXPR_FLOATING;
}

// Of at most 64 bits.
static inline bool is_integer_constant(const Expr *e) {
    return e->kind == EXPR_INTEGER && type_is_integer(e->type) && type_size(e->type) <= 8;
}

static inline bool is_integer_literal(const Expr *e) {
    return is_integer_constant(e) && !(e->flags & (EXPR_IS_FOLDED | EXPR_IS_NAMED));
}

static inline bool is_below_zero(const Expr *integer) {
    return type_is_signed(integer->type) && (int64_t)integer->integer < 0;
}

static inline bool is_cast_of_kind(const Expr *e, CastKind kind) {
    return e->kind == EXPR_CAST && e->op == kind;
}

static inline const Expr *without_implicit_casts(const Expr *e) {
    while (e->kind == EXPR_CAST && e->flags & EXPR_IS_IMPLICIT) e = e->operand;
    return e;
}

// The operator that the source applied last to get `e`, even if that was folded.
static inline unsigned operator_of(const Expr *e) {
    bool has_one = e->kind == EXPR_BINARY || e->kind == EXPR_UNARY ||
                   (e->flags & EXPR_IS_FOLDED && is_constant_number(e));
    return has_one ? e->op : NOT_AN_OPERATION;
}

static inline unsigned bare_operator_of(const Expr *e) {
    // A cast that changes nothing leaves no node, but moves the start.
    bool is_enclosed = e->flags & EXPR_IS_PARENTHESIZED ||
                       (e->kind == EXPR_BINARY && e->first != e->left->first) ||
                       (e->kind == EXPR_UNARY && e->first != e->loc);
    return is_enclosed ? NOT_AN_OPERATION : operator_of(e);
}

static inline bool is_ordering(unsigned op) {
    return op == OP_LESS || op == OP_GREATER || op == OP_LESS_EQUAL || op == OP_GREATER_EQUAL;
}
static inline bool is_equality(unsigned op) { return op == OP_EQUAL || op == OP_NOT_EQUAL; }
static inline bool is_comparison(unsigned op) { return is_ordering(op) || is_equality(op); }
static inline bool is_bitwise(unsigned op) { return op == OP_AND || op == OP_XOR || op == OP_OR; }
static inline bool is_logical(unsigned op) { return op == OP_LOGICAL_AND || op == OP_LOGICAL_OR; }

// A scalar that can only be 0 or 1.
static inline bool is_truth_value(const Expr *e) {
    unsigned op = operator_of(e);
    return e->type->kind == TYPE_BOOL ||
           (e->type->lanes == 1 && (is_comparison(op) || is_logical(op) || op == OP_LOGICAL_NOT));
}

static inline const char *lint_spell(Lint *l, const Type *type) {
    return type_name(l->cx, type->bare);
}

// syntax.c
const char *lint_operator_text(unsigned op);
const char *lint_integer_text(Lint *l, const Expr *integer);
bool lint_is_spelled(Lint *l, const Expr *e, const char *prefix); // in the file, macros unexpanded
bool lint_is_string_literal(const Expr *e);                       // also after it has decayed
bool lint_is_same(const Expr *a, const Expr *b); // the same variable, or the same part of it
// The variable or compound literal that an lvalue is a part of; NULL if it is behind a pointer.
const Expr *lint_whole_object(const Expr *lvalue);
void lint_remember(Lint *l, Expr *number, LintOrigin origin);
LintOrigin lint_origin(const Lint *l, const Expr *e); // all NULL if it is not known

// walk.c
// The operands in the order of the source; NULL past the last. Statements are not among them.
const Expr *lint_operand(const Expr *e, size_t index);

// Visits everything below what was added, in no useful order and without recursion.
typedef struct {
    Context *cx;
    LIST(const Expr *) expressions;
    LIST(const Stmt *) statements;
    const Expr *expr; // what lint_walk_next found: this,
    const Stmt *stmt; // or this
} LintWalk;

void lint_walk_expression(LintWalk *walk, const Expr *e);    // accepts NULL
void lint_walk_statements(LintWalk *walk, const Stmt *list); // accepts NULL
bool lint_walk_next(LintWalk *walk);
void lint_walk_end(LintWalk *walk);
bool lint_has_effects(Lint *l, const Expr *e, bool counts_calls);

// precedence.c, comparison.c, conversion.c, enumeration.c and unused.c
void lint_precedence(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc);
void lint_conditional_precedence(Lint *l, const Expr *condition, Loc loc);
void lint_comparison(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc);
void lint_overlap(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc);
// The name of the variable whose address `e` is, or NULL.
const char *lint_addressed_name(const Expr *e);
void lint_usual_conversions(Lint *l, const Expr *left, const Expr *right);
void lint_tested(Lint *l, const Expr *e); // `e` is compared with zero
const Tag *lint_enumeration_of(Lint *l, const Expr *e);
void lint_discarded(Lint *l, const Expr *e, bool is_before_comma);
void lint_unused_labels(Lint *l, const Function *function);

// access.c and sequence.c
void lint_access(Lint *l, const Expr *place, bool takes_address);
void lint_sequence(Lint *l, const Expr *full_expression);

#endif
