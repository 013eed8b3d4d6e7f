// Values and declarations that nothing uses.
#include "builtins/builtins.h"
#include "lint/internal.h"

// The part of `e` that computes a value for nothing, or NULL if `e` has an effect.
static const Expr *idle_part(const Expr *e) {
    for (;;) {
        e = without_implicit_casts(e);
        if (e->type->kind == TYPE_VOID || e->type->kind == TYPE_ERROR ||
            e->type->qualifiers & QUALIFIER_VOLATILE)
            return NULL;
        switch (e->kind) {
        case EXPR_ASSIGN:
        case EXPR_COMPOUND_ASSIGN:
        case EXPR_STATEMENTS: return NULL;
        case EXPR_CALL: {
            const Function *function = e->call->function;
            return function->is_const || function->is_pure || function->decl->needs_use ? e : NULL;
        }
        case EXPR_BUILTIN_CALL:
            return builtin_is_pure(e->call->overload) || e->call->overload->class == CLASS_READS
                       ? e
                       : NULL;
        case EXPR_CONDITIONAL:
            if (!idle_part(e->conditional->then)) return NULL;
            e = e->conditional->otherwise;
            break;
        case EXPR_BINARY:
            if (e->op != OP_COMMA && !is_logical(e->op)) return e;
            // (x = y, 0) is how a macro keeps its result from being assigned to.
            if (e->op == OP_COMMA && e->right->kind == EXPR_INTEGER && !e->right->integer)
                return NULL;
            e = e->right;
            break;
        default: return e;
        }
    }
}

static void discount_change(Lint *l, const Expr *e, bool is_whole) {
    if ((e->kind != EXPR_ASSIGN && e->kind != EXPR_COMPOUND_ASSIGN) ||
        e->left->kind != EXPR_VARIABLE)
        return;
    Decl *variable = e->left->decl;
    if (l->nested_changes) l->nested_changes--;
    // `n++;` reads n only to write it.
    if (is_whole && e->kind == EXPR_COMPOUND_ASSIGN && variable->read_count &&
        variable->read_count != UINT8_MAX)
        variable->read_count--;
}

void lint_discarded(Lint *l, const Expr *e, bool is_before_comma) {
    const Expr *idle = idle_part(e);
    if (!idle) return;
    if (idle->kind == EXPR_CALL && idle->call->function->decl->needs_use) {
        WARN(l, UNUSED_RESULT, idle->loc, idle, "the result of '%s' must be used",
             idle->call->function->decl->name->text);
        return;
    }
    // Macros often yield a value that their user may ignore, so only what is spelled out counts.
    if (source_is_from_macro(idle->loc) || source_is_from_macro(e->first)) return;
    if (idle == e && e->kind == EXPR_BINARY && is_comparison(e->op))
        WARN(l, UNUSED_COMPARISON, e->loc, e, "the result of this comparison is unused%s",
             e->op == OP_EQUAL ? "; did you mean '='?" : "");
    else if (is_before_comma)
        WARN(l, UNUSED_VALUE, idle->loc, idle,
             "the comma operator discards this value; a vector needs its type, as in (int2)(1, 2)");
    else
        WARN(l, UNUSED_VALUE, idle->loc, idle, "the result of this expression is unused");
}

void lint_statement(Lint *l, const Expr *e) {
    if (l->muted) return;
    const Expr *part = e;
    for (; part->kind == EXPR_BINARY && part->op == OP_COMMA; part = part->left)
        discount_change(l, part->right, false);
    discount_change(l, part, part == e);
    if (e->kind != EXPR_ASSIGN && e->kind != EXPR_COMPOUND_ASSIGN) lint_discarded(l, e, false);
}

void lint_out_of_scope(Lint *l, const Decl *decl) {
    Context *cx = l->cx;
    if (!decl->owner || decl->is_external || decl->is_marked_unused || !is_function_sound(l))
        return;
    const char *name = decl->name->text;
    if (decl->kind == DECL_TYPEDEF && !decl->is_used)
        warn_at(cx, WARNING_UNUSED_LOCAL_TYPEDEF, decl->loc, "unused typedef '%s'", name);
    if (decl->kind != DECL_VARIABLE || !decl->is_defined) return;
    bool is_parameter = decl->storage == STORAGE_PARAMETER;
    if (!decl->is_used)
        warn_at(cx, is_parameter ? WARNING_UNUSED_PARAMETER : WARNING_UNUSED_VARIABLE, decl->loc,
                "unused %s '%s'", is_parameter ? "parameter" : "variable", name);
    else if (!(decl->type->qualifiers & QUALIFIER_VOLATILE))
        warn_at(cx,
                is_parameter ? WARNING_UNUSED_BUT_SET_PARAMETER : WARNING_UNUSED_BUT_SET_VARIABLE,
                decl->loc, "%s '%s' is set but never read", is_parameter ? "parameter" : "variable",
                name);
}

void lint_unused_labels(Lint *l, const Function *function) {
    Context *cx = l->cx;
    LIST(const Label *) labels = {0};
    Table targets = {0};
    LintWalk walk = {.cx = cx};
    for (lint_walk_statements(&walk, function->body); lint_walk_next(&walk);) {
        const Stmt *stmt = walk.stmt;
        if (stmt && stmt->kind == STMT_LABEL && stmt->label->name)
            LIST_PUSH(cx, &labels, stmt->label);
        if (stmt && stmt->kind == STMT_GOTO)
            *table_slot_for(cx, &targets, (uintptr_t)stmt->label) = stmt->label;
    }
    for (size_t i = 0; i < labels.count; i++)
        if (!*table_slot_for(cx, &targets, (uintptr_t)labels.items[i]))
            warn_at(cx, WARNING_UNUSED_LABEL, labels.items[i]->loc, "unused label '%s'",
                    labels.items[i]->name->text);
    lint_walk_end(&walk);
    table_release(cx, &targets);
    LIST_RELEASE(cx, &labels);
}

static bool is_in_main_file(Context *cx, Loc loc) {
    return !source_segment(cx, source_file_loc(cx, loc))->included_at;
}

static bool is_unused_static(const Decl *decl) {
    return decl->name && !decl->is_external && !decl->is_used && !decl->is_marked_unused;
}

void lint_unit(Lint *l, const Unit *unit) {
    Context *cx = l->cx;
    if (cx->error_count) return;
    // A header's inline functions and constants are there for whoever wants them.
    for (size_t i = 0; i < unit->functions.count; i++) {
        const Function *function = unit->functions.items[i];
        const Decl *decl = function->decl;
        if (is_unused_static(decl) && !function->last_caller &&
            warning_enabled(cx, WARNING_UNUSED_FUNCTION, decl->loc) &&
            (!function->is_inline || is_in_main_file(cx, decl->loc)))
            warn_at(cx, WARNING_UNUSED_FUNCTION, decl->loc, "unused function '%s'",
                    decl->name->text);
    }
    for (size_t i = 0; i < unit->variables.count; i++) {
        const Decl *decl = unit->variables.items[i];
        if (is_unused_static(decl) && is_in_main_file(cx, decl->loc))
            warn_at(cx,
                    decl->type->qualifiers & QUALIFIER_CONST ? WARNING_UNUSED_CONST_VARIABLE
                                                             : WARNING_UNUSED_VARIABLE,
                    decl->loc, "unused variable '%s'", decl->name->text);
    }
}
