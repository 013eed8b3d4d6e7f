// Walks over the tree that need no stack of the machine's.
#include "builtins/builtins.h"
#include "lint/internal.h"

const Expr *lint_operand(const Expr *e, size_t index) {
    switch (e->kind) {
    case EXPR_AGGREGATE:
        return index < e->aggregate.count ? e->aggregate.entries[index].value : NULL;
    case EXPR_VECTOR: return index < e->list.count ? e->list.items[index] : NULL;
    case EXPR_COMPOUND_LITERAL: return index ? NULL : e->decl->initializer;
    case EXPR_MEMBER: return index ? NULL : e->member.base;
    case EXPR_SWIZZLE: return index ? NULL : e->swizzle.base;
    case EXPR_DEREFERENCE:
    case EXPR_ADDRESS:
    case EXPR_CAST:
    case EXPR_UNARY: return index ? NULL : e->operand;
    case EXPR_INDEX:
    case EXPR_LANE:
    case EXPR_BINARY:
    case EXPR_ASSIGN:
    case EXPR_COMPOUND_ASSIGN: return index == 0 ? e->left : index == 1 ? e->right : NULL;
    case EXPR_CONDITIONAL: {
        const Conditional *parts = e->conditional;
        const Expr *operands[] = {parts->condition, parts->then, parts->otherwise};
        return index < COUNT_OF(operands) ? operands[index] : NULL;
    }
    case EXPR_CALL:
    case EXPR_BUILTIN_CALL: return index < e->call->count ? e->call->arguments[index] : NULL;
    default: return NULL;
    }
}

void lint_walk_expression(LintWalk *walk, const Expr *e) {
    if (e) LIST_PUSH(walk->cx, &walk->expressions, e);
}

void lint_walk_statements(LintWalk *walk, const Stmt *list) {
    if (list) LIST_PUSH(walk->cx, &walk->statements, list);
}

static void add_parts(LintWalk *walk, const Stmt *stmt) {
    switch (stmt->kind) {
    case STMT_EXPRESSION:
    case STMT_RETURN: lint_walk_expression(walk, stmt->expr); break;
    case STMT_DECLARATION: lint_walk_expression(walk, stmt->decl->initializer); break;
    case STMT_IF:
        lint_walk_expression(walk, stmt->branch.condition);
        lint_walk_statements(walk, stmt->branch.otherwise);
        lint_walk_statements(walk, stmt->branch.then);
        break;
    case STMT_LOOP:
        lint_walk_expression(walk, stmt->loop->condition);
        lint_walk_expression(walk, stmt->loop->step);
        lint_walk_statements(walk, stmt->loop->body);
        break;
    case STMT_SWITCH:
        lint_walk_expression(walk, stmt->selection->value);
        lint_walk_statements(walk, stmt->selection->body);
        break;
    case STMT_ASSEMBLY:
        for (uint32_t i = 0; i < stmt->assembly->count; i++)
            lint_walk_expression(walk, stmt->assembly->operands[i].value);
        break;
    default: break;
    }
}

bool lint_walk_next(LintWalk *walk) {
    walk->expr = NULL;
    walk->stmt = NULL;
    if (walk->expressions.count) {
        const Expr *e = walk->expr = LIST_POP(&walk->expressions), *operand;
        for (size_t i = 0; (operand = lint_operand(e, i)); i++) lint_walk_expression(walk, operand);
        if (e->kind == EXPR_STATEMENTS) {
            lint_walk_statements(walk, e->statements.body);
            lint_walk_expression(walk, e->statements.result);
        }
    } else if (walk->statements.count) {
        walk->stmt = LIST_POP(&walk->statements);
        lint_walk_statements(walk, walk->stmt->next);
        add_parts(walk, walk->stmt);
    }
    return walk->expr || walk->stmt;
}

void lint_walk_end(LintWalk *walk) {
    LIST_RELEASE(walk->cx, &walk->expressions);
    LIST_RELEASE(walk->cx, &walk->statements);
}

static bool is_call_with_effects(const Expr *e) {
    if (e->kind == EXPR_BUILTIN_CALL) return !builtin_is_pure(e->call->overload);
    return e->kind == EXPR_CALL && !e->call->function->is_const && !e->call->function->is_pure;
}

// Callers ask about operands at every link of a chain, so only the first nodes are looked at.
bool lint_has_effects(Lint *l, const Expr *e, bool counts_calls) {
    enum { MAX_NODES = 256 };
    LintWalk walk = {.cx = l->cx};
    lint_walk_expression(&walk, e);
    bool has_effects = false;
    for (unsigned i = 0; i < MAX_NODES && !has_effects && lint_walk_next(&walk); i++) {
        e = walk.expr;
        has_effects = e && (e->kind == EXPR_ASSIGN || e->kind == EXPR_COMPOUND_ASSIGN ||
                            (counts_calls && is_call_with_effects(e)));
    }
    lint_walk_end(&walk);
    return has_effects;
}
