// Statements, other than labels and goto.
#include "sema/internal.h"

Stmt *sema_append_statement(Sema *s, StmtList *list, StmtKind kind, Loc loc) {
    Stmt *stmt = arena_allocate(s->arena, sizeof *stmt);
    *stmt = (Stmt){.kind = kind, .loc = loc};
    *(list->last ? &list->last->next : &list->first) = stmt;
    return list->last = stmt;
}

Expr *sema_condition(Sema *s, Expr *e) {
    e = sema_value(s, e);
    lint_condition(&s->lint, e);
    if (type_is_scalar(e->type) || is_error(e)) return e;
    Expr *error =
        REJECT_AT(s, e->first, e, "a condition must be a scalar, not %s", quote_type_of(s, e));
    if (e->type->kind == TYPE_VECTOR)
        note_at(s->cx, e->first, "any() and all() reduce a vector to a scalar");
    return error;
}

void sema_expression_statement(Sema *s, StmtList *list, Expr *e) {
    e = sema_value(s, e);
    lint_statement(&s->lint, e);
    sema_append_statement(s, list, STMT_EXPRESSION, e->loc)->expr = e;
}

Stmt *sema_if(Sema *s, StmtList *list, Expr *condition, Loc loc) {
    Stmt *stmt = sema_append_statement(s, list, STMT_IF, loc);
    stmt->branch.condition = sema_condition(s, condition);
    return stmt;
}

static void enclose(Sema *s, Enclosure *enclosure, Stmt *stmt) {
    *enclosure = (Enclosure){.outer = s->body->enclosure, .stmt = stmt};
    s->body->enclosure = enclosure;
}

static void leave_enclosure(Sema *s) { s->body->enclosure = s->body->enclosure->outer; }

Loop *sema_loop(Sema *s, StmtList *list, Loc loc) {
    Loop *loop = ARENA_NEW(s->arena, Loop);
    loop->tests_first = true;
    return sema_append_statement(s, list, STMT_LOOP, loc)->loop = loop;
}

void sema_begin_loop(Sema *s, Enclosure *enclosure, Stmt *loop) {
    enclose(s, enclosure, loop);
    enclosure->is_in_header = true;
}

void sema_end_loop(Sema *s) { leave_enclosure(s); }

void sema_begin_switch(Sema *s, StmtList *list, Enclosure *enclosure, Expr *value, Loc loc) {
    value = sema_value(s, value);
    if (!type_is_integer(value->type) && !is_error(value))
        value = REJECT_AT(s, value->first, value, "'switch' needs an integer, not %s",
                          quote_type_of(s, value));
    Stmt *stmt = sema_append_statement(s, list, STMT_SWITCH, loc);
    stmt->selection = ARENA_NEW(s->arena, Switch);
    stmt->selection->is_on_enum = value->type->tag;
    value = promoted_operand(s, value);
    stmt->selection->value = sema_convert(s, value, sema_promoted_type(s, value->type));
    enclose(s, enclosure, stmt);
}

void sema_end_switch(Sema *s, Stmt *body) {
    const Enclosure *enclosure = s->body->enclosure;
    enclosure->stmt->selection->body = body;
    lint_switch(&s->lint, enclosure->stmt->selection, enclosure->stmt->loc);
    if (enclosure->has_unordered_cases) sema_check_duplicate_cases(s, enclosure->stmt->selection);
    leave_enclosure(s);
}

void sema_jump(Sema *s, StmtList *list, StmtKind kind, Loc loc) {
    const char *keyword = kind == STMT_BREAK ? "break" : "continue";
    const Enclosure *target = s->body->enclosure;
    while (target && (!target->stmt || (kind == STMT_CONTINUE && target->stmt->kind != STMT_LOOP)))
        target = target->outer;
    if (!target)
        error_at(s->cx, loc, "'%s' is not in a loop%s", keyword,
                 kind == STMT_BREAK ? " or switch" : "");
    else if (target->is_in_header)
        error_at(s->cx, loc, "'%s' in a loop's condition or step is not supported", keyword);
    sema_append_statement(s, list, kind, loc);
}

static const char *function_name(const Sema *s) {
    const Ident *name = s->body->function->decl->name;
    return name ? arena_format(s->arena, "function '%s'", name->text) : "block";
}

void sema_return(Sema *s, StmtList *list, Expr *value, Loc loc) {
    Body *body = s->body;
    if (value) value = sema_value(s, value);
    if (!body->result) body->result = value ? type_of(value) : basic(s, TYPE_VOID);
    if (body->result->kind == TYPE_ERROR || (value && is_error(value))) return;
    lint_return(&s->lint, body->function, value, loc);
    if (body->result->kind == TYPE_VOID) {
        if (value && value->type->kind != TYPE_VOID) {
            warn_at(s->cx, WARNING_RETURN_MISMATCH, loc, "void %s should not return a value",
                    function_name(s));
            mark(s, value);
            value = sema_new_cast(s, CAST_TO_VOID, value, body->result);
        }
    } else if (value) {
        value = sema_convert_to_spelled(s, value, body->result, FOR_RETURN,
                                        body->function->decl->typedef_decl);
    } else {
        warn_at(s->cx, WARNING_RETURN_MISMATCH, loc, "non-void %s should return a value",
                function_name(s));
        value = new_expr(s, EXPR_ZERO, body->result, loc);
    }
    sema_append_statement(s, list, STMT_RETURN, loc)->expr = value;
}

bool sema_begin_statement_expression(Sema *s, Enclosure *enclosure, Loc loc) {
    if (!s->body) {
        error_at(s->cx, loc, "a statement expression must be inside a function");
        return false;
    }
    enclose(s, enclosure, NULL);
    s->body->region =
        arena_copy(s->arena, &(StatementRegion){s->body->region}, sizeof(StatementRegion));
    return true;
}

Expr *sema_end_statement_expression(Sema *s, Stmt *body, Expr *result, Loc first, Loc last) {
    leave_enclosure(s);
    s->body->region = s->body->region->outer;
    return with_range(sema_statements_expr(s, body, result ? sema_value(s, result) : NULL, first),
                      first, last);
}
