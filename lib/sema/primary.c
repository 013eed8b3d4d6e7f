// Literals and names.
#include "sema/internal.h"

Expr *sema_error_expr(Sema *s, Loc loc) { return new_expr(s, EXPR_ERROR, s->error_type, loc); }

Expr *sema_integer(Sema *s, TypeKind kind, uint64_t value, Loc loc) {
    Expr *e = new_expr(s, EXPR_INTEGER, basic(s, kind), loc);
    e->integer = value;
    return e;
}

// C99 6.4.4.1.
static TypeKind integer_kind(Sema *s, const NumberLiteral *number, Loc loc) {
    uint64_t value = number->integer.low;
    bool may_be_unsigned = number->is_unsigned || !number->is_decimal;
    if (!number->integer.high && !number->long_count) {
        if (value <= INT32_MAX && !number->is_unsigned) return TYPE_INT;
        if (value <= UINT32_MAX && may_be_unsigned) return TYPE_UINT;
    }
    if (!number->integer.high && number->long_count < 2) {
        if (value <= INT64_MAX && !number->is_unsigned) return TYPE_LONG;
        if (may_be_unsigned) return TYPE_ULONG;
    }
    if (!int128_is_negative(number->integer) && !number->is_unsigned) return TYPE_INT128;
    if (!may_be_unsigned)
        warn_at(s->cx, WARNING_IMPLICITLY_UNSIGNED_LITERAL, loc,
                "integer literal is too large for 'long long', so it is unsigned");
    return TYPE_UINT128;
}

static Expr *integer_literal(Sema *s, const NumberLiteral *number, Loc loc) {
    Expr *e = sema_integer(s, integer_kind(s, number, loc), number->integer.low, loc);
    return UNLIKELY(type_is_int128(e->type)) ? sema_set_int128(e, e->type, number->integer) : e;
}

Expr *sema_number(Sema *s, const Token *token) {
    Loc loc = token->loc;
    bool has_double = has_feature(s->cx, FEATURE_FP64);
    bool single_precision = s->cx->config->single_precision_constant || !has_double;
    NumberLiteral number;
    if (!literal_number(s->cx, token, single_precision, &number)) return sema_error_expr(s, loc);
    if (!number.is_floating) return integer_literal(s, &number, loc);

    TypeKind kind = single_precision ? TYPE_FLOAT : TYPE_DOUBLE;
    if (number.suffix == SUFFIX_FLOAT) kind = TYPE_FLOAT;
    if (number.suffix == SUFFIX_FLOAT16) sema_allow_half(s);
    if (number.suffix == SUFFIX_HALF || number.suffix == SUFFIX_FLOAT16) kind = TYPE_HALF;
    if (number.suffix == SUFFIX_LONG_DOUBLE) kind = has_double ? TYPE_DOUBLE : TYPE_FLOAT;
    if (!has_double && number.suffix == SUFFIX_NONE && !s->cx->config->single_precision_constant)
        warn_at(s->cx, WARNING_DOUBLE_CONSTANT, loc,
                "a double-precision constant requires 'cl_khr_fp64', so this one is a 'float'");
    if (!sema_check_half(s, basic(s, kind), loc, "a constant")) return sema_error_expr(s, loc);
    Expr *e = new_expr(s, EXPR_FLOATING, basic(s, kind), loc);
    e->flags = EXPR_IS_LITERAL;
    e->floating = number.floating;
    return number.suffix == SUFFIX_LONG_DOUBLE ? sema_fold_conversion(e, e->type) : e;
}

Expr *sema_variable_expr(Sema *s, Decl *decl, Loc loc) {
    Expr *e = new_expr(s, EXPR_VARIABLE, decl->type, loc);
    e->flags = EXPR_IS_LVALUE;
    e->decl = decl;
    return e;
}

Expr *sema_string(Sema *s, const char *bytes, size_t length, Loc first, Loc last) {
    const Type *type = type_array(s->types, basic(s, TYPE_CHAR), length + 1);
    Expr *contents = with_range(new_expr(s, EXPR_STRING, type, first), first, last);
    contents->string.bytes = arena_string(s->arena, bytes, length);
    contents->string.length = length + 1;
    Decl *decl = sema_new_decl(s, DECL_VARIABLE, NULL, first,
                               type_qualified(s->types, type, 0, SPACE_CONSTANT));
    decl->storage = STORAGE_STATIC;
    decl->is_defined = decl->is_constant = true;
    decl->initializer = contents;
    return with_range(sema_variable_expr(s, decl, first), first, last);
}

Expr *sema_function_name(Sema *s, Loc loc) {
    const Body *body = s->body;
    while (body && body->function->is_block) body = body->outer;
    const Ident *name = body ? body->function->decl->name : NULL;
    if (name) sema_count_string(s, name->length, loc);
    return sema_string(s, name ? name->text : "", name ? name->length : 0, loc, loc);
}

// As in Clang, a block also captures a variable in local memory. An atomic cannot be copied.
static bool is_captured(const Decl *variable) {
    const Type *type = variable->type;
    return variable->storage != STORAGE_STATIC ||
           (type->space == SPACE_LOCAL && type->kind != TYPE_ATOMIC);
}

static Expr *variable_name(Sema *s, Decl *decl, Loc loc) {
    if (UNLIKELY(s->body && decl->owner != s->body->function && decl->owner && !s->unevaluated &&
                 is_captured(decl))) {
        Decl *copy = sema_capture(s, decl, loc);
        if (!copy) return sema_error_expr(s, loc);
        Expr *e = sema_variable_expr(s, copy, loc);
        return decl->type->kind == TYPE_ARRAY ? sema_dereference(s, e, loc) : e;
    }
    return sema_variable_expr(s, decl, loc);
}

Expr *sema_name(Sema *s, Decl *decl, Loc loc) {
    if (!decl->is_builtin) lint_name(&s->lint, decl, loc);
    if (LIKELY(decl->kind == DECL_VARIABLE)) return variable_name(s, decl, loc);
    if (decl->is_builtin && !sema_check_available(s, decl->builtin, decl->name, loc))
        return sema_error_expr(s, loc);
    Expr *e = new_expr(s, EXPR_INTEGER, decl->type, loc);
    if (decl->kind == DECL_ENUMERATOR) {
        e->integer = decl->is_builtin ? decl->builtin->value : decl->value;
        lint_enumerator_use(&s->lint, e, decl);
    } else if (decl->kind == DECL_TYPEDEF) {
        return decl->is_stand_in
                   ? sema_error_expr(s, loc)
                   : REJECT(s, e, "expected an expression, but '%s' is a type", decl->name->text);
    } else {
        e->kind = EXPR_FUNCTION;
        e->type = s->function_designator;
        e->decl = decl;
    }
    return e;
}

Decl *sema_hold(Sema *s, StmtList *list, Expr *value) {
    Decl *decl = sema_new_decl(s, DECL_VARIABLE, NULL, value->loc, type_of(value));
    decl->is_defined = true;
    decl->initializer = value;
    sema_append_statement(s, list, STMT_DECLARATION, value->loc)->decl = decl;
    return decl;
}

Expr *sema_statements_expr(Sema *s, Stmt *body, Expr *result, Loc loc) {
    Expr *e = new_expr(s, EXPR_STATEMENTS, result ? type_of(result) : basic(s, TYPE_VOID), loc);
    e->statements.body = body;
    e->statements.result = result;
    return e;
}
