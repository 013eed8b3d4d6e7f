// Questions about how an expression was written.
#include "lint/internal.h"

const char *lint_operator_text(unsigned op) {
    // clang-format off
    static const char texts[][3] = {
        [OP_MULTIPLY] = "*", [OP_DIVIDE] = "/", [OP_REMAINDER] = "%", [OP_ADD] = "+",
        [OP_SUBTRACT] = "-", [OP_SHIFT_LEFT] = "<<", [OP_SHIFT_RIGHT] = ">>", [OP_AND] = "&",
        [OP_XOR] = "^", [OP_OR] = "|", [OP_LESS] = "<", [OP_GREATER] = ">",
        [OP_LESS_EQUAL] = "<=", [OP_GREATER_EQUAL] = ">=", [OP_EQUAL] = "==", [OP_NOT_EQUAL] = "!=",
        [OP_LOGICAL_AND] = "&&", [OP_LOGICAL_OR] = "||", [OP_POINTER_ADD] = "+",
        [OP_POINTER_SUBTRACT] = "-", [OP_POINTER_DIFFERENCE] = "-",
    };
    // clang-format on
    assert(op < COUNT_OF(texts));
    return texts[op];
}

const char *lint_integer_text(Lint *l, const Expr *integer) {
    bool is_negative = is_below_zero(integer);
    return arena_format(&l->cx->arena, "%s%llu", is_negative ? "-" : "",
                        (unsigned long long)(is_negative ? -integer->integer : integer->integer));
}

bool lint_is_spelled(Lint *l, const Expr *e, const char *prefix) {
    Loc loc = source_file_loc(l->cx, e->loc);
    return loc && strncmp(source_text(l->cx, loc), prefix, strlen(prefix)) == 0;
}

bool lint_is_string_literal(const Expr *e) {
    e = without_implicit_casts(e);
    return e->kind == EXPR_VARIABLE && !e->decl->name && e->decl->initializer &&
           e->decl->initializer->kind == EXPR_STRING;
}

static bool is_same_index(const Expr *a, const Expr *b) {
    a = without_implicit_casts(a);
    b = without_implicit_casts(b);
    if (a->kind != b->kind) return false;
    if (a->kind == EXPR_INTEGER)
        return a->integer == b->integer && is_integer_literal(a) && is_integer_literal(b);
    return a->kind == EXPR_VARIABLE && a->decl == b->decl;
}

bool lint_is_same(const Expr *a, const Expr *b) {
    for (;;) {
        a = without_implicit_casts(a);
        b = without_implicit_casts(b);
        if (a->kind != b->kind || a->type->qualifiers & QUALIFIER_VOLATILE) return false;
        if (a->kind == EXPR_VARIABLE) return a->decl == b->decl;
        if (a->kind == EXPR_MEMBER  ? a->member.index != b->member.index
            : a->kind == EXPR_INDEX ? !is_same_index(a->right, b->right)
                                    : a->kind != EXPR_DEREFERENCE)
            return false;
        a = lint_operand(a, 0);
        b = lint_operand(b, 0);
    }
}

const Expr *lint_whole_object(const Expr *lvalue) {
    for (const Expr *e = lvalue;;) {
        if (e->kind == EXPR_VARIABLE || e->kind == EXPR_COMPOUND_LITERAL) return e;
        if (e->kind == EXPR_MEMBER)
            e = e->member.base;
        else if (e->kind == EXPR_INDEX && is_cast_of_kind(e->left, CAST_DECAY))
            e = e->left->operand;
        else
            return NULL;
    }
}

void lint_remember(Lint *l, Expr *number, LintOrigin origin) {
    number->flags |= EXPR_IS_NAMED;
    origin.number = number;
    l->origins[l->origin_count++ % COUNT_OF(l->origins)] = origin;
}

LintOrigin lint_origin(const Lint *l, const Expr *e) {
    // A cast and a folded operation reuse their operand's node; only the cast keeps this flag.
    if (e->kind == EXPR_INTEGER && e->flags & EXPR_IS_NAMED)
        for (size_t i = 0; i < COUNT_OF(l->origins); i++)
            if (l->origins[i].number == e) return l->origins[i];
    return (LintOrigin){0};
}
