// -Wfor-loop-analysis: a counter that never moves, that moves twice, or that cannot go below 0.
#include "lint/internal.h"

enum { MAX_VARIABLES = 4 };

typedef struct {
    const Expr *uses[MAX_VARIABLES];
    unsigned count;
} Variables;

// Gives false if the condition depends on anything but a few private scalars.
static bool find_variables(Lint *l, const Expr *condition, Variables *variables) {
    LintWalk walk = {.cx = l->cx};
    bool is_simple = true;
    for (lint_walk_expression(&walk, condition); is_simple && lint_walk_next(&walk);) {
        const Expr *e = walk.expr;
        if (e->kind == EXPR_VARIABLE) {
            is_simple = variables->count < MAX_VARIABLES && e->decl->storage != STORAGE_STATIC &&
                        type_is_scalar(e->type) && !(e->type->qualifiers & QUALIFIER_VOLATILE);
            if (is_simple) variables->uses[variables->count++] = e;
        } else {
            is_simple = is_constant_number(e) || e->kind == EXPR_BINARY || e->kind == EXPR_UNARY ||
                        e->kind == EXPR_CAST || e->kind == EXPR_CONDITIONAL;
        }
    }
    lint_walk_end(&walk);
    return is_simple && variables->count;
}

static bool may_change(const Expr *e, const Variables *variables) {
    if (e->kind != EXPR_ASSIGN && e->kind != EXPR_COMPOUND_ASSIGN && e->kind != EXPR_ADDRESS)
        return false;
    const Expr *target = lint_operand(e, 0);
    for (unsigned i = 0; i < variables->count && target->kind == EXPR_VARIABLE; i++)
        if (variables->uses[i]->decl == target->decl) return true;
    return false;
}

static bool may_end_loop(const Stmt *stmt) {
    return stmt->kind == STMT_ASSEMBLY || stmt->kind == STMT_BREAK || stmt->kind == STMT_RETURN ||
           stmt->kind == STMT_GOTO;
}

static void check_progress(Lint *l, const Loop *loop) {
    Variables variables = {0};
    if (!find_variables(l, loop->condition, &variables)) return;
    LintWalk walk = {.cx = l->cx};
    lint_walk_statements(&walk, loop->body);
    lint_walk_expression(&walk, loop->step);
    bool may_end = false;
    while (!may_end && lint_walk_next(&walk))
        may_end = walk.expr ? may_change(walk.expr, &variables) : may_end_loop(walk.stmt);
    lint_walk_end(&walk);
    const Expr *first = variables.uses[variables.count - 1];
    if (!may_end)
        WARN(l, FOR_LOOP_ANALYSIS, first->loc, loop->condition,
             "the loop changes no variable of its condition");
}

static bool is_increment(Lint *l, const Expr *e) {
    return e->kind == EXPR_COMPOUND_ASSIGN && e->left->kind == EXPR_VARIABLE &&
           (lint_is_spelled(l, e, "++") || lint_is_spelled(l, e, "--"));
}

static void check_double_step(Lint *l, const Loop *loop) {
    const Stmt *last = loop->body;
    while (last->next) last = last->next;
    const Expr *e = last->kind == STMT_EXPRESSION ? last->expr : NULL, *step = loop->step;
    if (!e || !is_increment(l, e) || !is_increment(l, step) || e->op != step->op ||
        e->left->decl != step->left->decl)
        return;
    LintWalk walk = {.cx = l->cx};
    bool continues = false;
    for (lint_walk_statements(&walk, loop->body); !continues && lint_walk_next(&walk);)
        continues = walk.stmt && walk.stmt->kind == STMT_CONTINUE;
    lint_walk_end(&walk);
    if (!continues)
        WARN(l, FOR_LOOP_ANALYSIS, e->loc, e, "'%s' steps both here and in the loop's header",
             e->left->decl->name->text);
}

static void check_countdown(Lint *l, const Expr *test, const Expr *step) {
    if (test->kind != EXPR_BINARY || test->op != OP_GREATER_EQUAL ||
        !is_integer_constant(test->right) || test->right->integer)
        return;
    const Expr *counter = without_implicit_casts(test->left);
    if (step->kind == EXPR_COMPOUND_ASSIGN && step->op == OP_SUBTRACT &&
        counter->kind == EXPR_VARIABLE && lint_is_same(step->left, counter) &&
        type_is_integer(counter->type) && !type_is_signed(counter->type))
        WARN(l, FOR_LOOP_ANALYSIS, test->loc, test, "'%s' is unsigned, so it never falls below 0",
             counter->decl->name->text);
}

void lint_for(Lint *l, const Loop *loop) {
    if (loop->step) lint_statement(l, loop->step);
    if (!loop->condition || !is_function_sound(l) ||
        !warning_enabled(l->cx, WARNING_FOR_LOOP_ANALYSIS, loop->condition->loc))
        return;
    check_progress(l, loop);
    if (loop->step) check_countdown(l, loop->condition, loop->step);
    if (loop->body && loop->step) check_double_step(l, loop);
}
