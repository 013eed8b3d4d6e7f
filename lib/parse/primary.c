// Primary expressions (C99 6.5.1), with those of GNU C and Clang.
#include "parse/parser.h"

static Expr *error_here(Parser *p) { return sema_error_expr(p->sema, p->token.loc); }

bool parse_strings(Parser *p, Buffer *bytes) {
    bool is_sound = at(p, TOKEN_STRING);
    if (!is_sound) parser_expected(p, "a string literal");
    for (; at(p, TOKEN_STRING); advance(p)) {
        size_t start = bytes->count;
        is_sound &= literal_string(p->cx, &p->token, bytes);
        sema_count_string(p->sema, bytes->count - start, p->token.loc);
    }
    return is_sound;
}

static Expr *parse_string_literal(Parser *p) {
    Loc first = p->token.loc;
    Buffer bytes = {0};
    Expr *e = parse_strings(p, &bytes)
                  ? sema_string(p->sema, bytes.items, bytes.count, first, p->previous)
                  : sema_error_expr(p->sema, first);
    LIST_RELEASE(p->cx, &bytes);
    return e;
}

// ( { statements } ), with the opening parenthesis taken
Expr *parse_statement_expression(Parser *p, Loc opener) {
    Enclosure enclosure;
    if (!sema_begin_statement_expression(p->sema, &enclosure, opener)) {
        parser_skip_brackets(p);
        return sema_error_expr(p->sema, opener);
    }
    StmtList body = {0};
    Expr *result = NULL;
    enter_nesting(p);
    sema_enter_scope(p->sema);
    Loc end = parse_braced_statements(p, &body, &result);
    sema_leave_scope(p->sema);
    leave_nesting(p);
    return sema_end_statement_expression(p->sema, body.first, result, opener, end);
}

// The result type of a block literal: specifiers { * qualifiers }
static const Type *parse_block_result(Parser *p) {
    Specifiers specifiers = {0};
    parse_specifiers(p, &specifiers);
    const Type *type = specifiers.type;
    while (at(p, TOKEN_STAR)) {
        type = sema_pointer_type(p->sema, type, advance(p));
        while (parse_qualifier(p, &(Qualifiers){0})) continue;
    }
    return type;
}

// ^ [ type ] [ ( parameters ) ] { statements }
static Expr *parse_block_literal(Parser *p) {
    Loc loc = advance(p);
    const Type *result = parser_starts_specifiers(p, 0) ? parse_block_result(p) : NULL;
    Derivation signature = at(p, TOKEN_LEFT_PAREN) ? parse_parameters(p) : (Derivation){0};
    parse_attributes(p, &(Attributes *){NULL});
    if (signature.is_variadic) error_at(p->cx, loc, "a block cannot be variadic");
    if (!at(p, TOKEN_LEFT_BRACE)) {
        parser_expected(p, "the body of a block literal");
        return error_here(p);
    }
    StmtList body = {0};
    sema_begin_block(p->sema, loc, result, signature.parameters, signature.parameter_count);
    Loc end = parse_braced_statements(p, &body, NULL);
    return sema_end_block(p->sema, body.first, end);
}

static Expr *parse_unevaluated(Parser *p) {
    sema_begin_unevaluated(p->sema);
    Expr *e = sema_value(p->sema, parse_assignment(p));
    sema_end_unevaluated(p->sema);
    return e;
}

// Reads one of several alternatives, of which only the chosen one runs.
static void parse_alternative(Parser *p, bool is_chosen, Expr **chosen) {
    if (!is_chosen) sema_begin_unevaluated(p->sema);
    Expr *e = parse_assignment(p);
    if (is_chosen)
        *chosen = e;
    else
        sema_end_unevaluated(p->sema);
}

// assignment-expression { , ( type-name | default ) : assignment-expression }
static Expr *parse_generic_selection(Parser *p) {
    const Expr *control = parse_unevaluated(p);
    const Type *type = control->type->bare;
    Expr *matched = NULL, *fallback = NULL;
    while (accept(p, TOKEN_COMMA)) {
        Loc loc = p->token.loc;
        const Type *candidate = accept(p, TOKEN_DEFAULT) ? NULL : parse_type_name(p);
        bool fits =
            !candidate || (!candidate->qualifiers && sema_types_compatible(candidate, type));
        Expr **slot = candidate ? &matched : &fallback;
        if (fits && *slot && !is_error(control))
            error_at(p->cx, loc, "more than one association fits");
        parser_expect(p, TOKEN_COLON);
        parse_alternative(p, fits && !matched, slot);
    }
    if (matched || fallback) return matched ? matched : fallback;
    if (!p->has_failed && !is_error(control))
        error_at(p->cx, control->first, "no association fits '%s'", type_name(p->cx, type));
    return error_here(p);
}

// type-name , name { . name | [ expression ] }
static Expr *parse_offsetof(Parser *p, Loc loc) {
    Expr *e = sema_begin_offsetof(p->sema, parse_type_name(p), loc);
    parser_expect(p, TOKEN_COMMA);
    return sema_end_offsetof(p->sema, parse_postfix(p, parse_member_name(p, e, false, loc)), loc);
}

// constant-expression , assignment-expression , assignment-expression
static Expr *parse_choice(Parser *p) {
    const Expr *condition = sema_int128_constant(p->sema, parse_assignment(p), "the condition");
    Expr *chosen = error_here(p);
    for (int arm = 0; arm < 2 && parser_expect(p, TOKEN_COMMA); arm++)
        parse_alternative(p, condition && (sema_is_true_constant(condition) ? 0 : 1) == arm,
                          &chosen);
    return chosen;
}

static Expr *parse_type_comparison(Parser *p, Loc loc) {
    const Type *first = parse_type_name(p);
    parser_expect(p, TOKEN_COMMA);
    return sema_integer(p->sema, TYPE_INT, sema_types_compatible(first, parse_type_name(p)), loc);
}

static Expr *parse_conversion(Parser *p, Intrinsic intrinsic, Loc loc) {
    Expr *operand = parse_assignment(p);
    parser_expect(p, TOKEN_COMMA);
    const Type *type = parse_type_name(p);
    return intrinsic == INTRINSIC_ASTYPE ? sema_reinterpret(p->sema, type, operand, loc)
                                         : sema_convert_vector(p->sema, type, operand, loc);
}

static Expr *parse_bit_cast(Parser *p, Loc loc) {
    const Type *type = parse_type_name(p);
    parser_expect(p, TOKEN_COMMA);
    return sema_bit_cast(p->sema, type, parse_assignment(p), loc);
}

static Expr *parse_intrinsic_call(Parser *p, Intrinsic intrinsic, Loc loc, Loc opener) {
    size_t start = p->expressions.count;
    bool is_sound = parse_arguments(p, opener);
    size_t count = p->expressions.count - start;
    p->expressions.count = start;
    if (!is_sound) return error_here(p);
    return sema_intrinsic(p->sema, intrinsic, p->expressions.items + start, count, loc,
                          p->previous);
}

// name ( ... ), for the __builtin_ functions and, as INTRINSIC_COUNT, for _Generic
static Expr *parse_intrinsic(Parser *p, Intrinsic intrinsic) {
    Loc loc = advance(p), opener = p->token.loc;
    if (!parser_expect(p, TOKEN_LEFT_PAREN)) return error_here(p);
    Expr *e;
    switch (intrinsic) {
    case INTRINSIC_COUNT: e = parse_generic_selection(p); break;
    case INTRINSIC_OFFSETOF: e = parse_offsetof(p, loc); break;
    case INTRINSIC_CHOOSE_EXPR: e = parse_choice(p); break;
    case INTRINSIC_TYPES_COMPATIBLE_P: e = parse_type_comparison(p, loc); break;
    case INTRINSIC_BIT_CAST: e = parse_bit_cast(p, loc); break;
    case INTRINSIC_ASTYPE:
    case INTRINSIC_CONVERTVECTOR: e = parse_conversion(p, intrinsic, loc); break;
    default: return parse_intrinsic_call(p, intrinsic, loc, opener);
    }
    if (!close_bracket(p, TOKEN_RIGHT_PAREN, opener)) return error_here(p);
    e->first = loc;
    e->last = p->previous;
    return e;
}

// A macro that came after OpenCL C 1.2 is expanded only now that no declaration has claimed its
// name.
static void expand_late_macro(Parser *p) {
    Token tokens[] = {p->token, p->ahead[0], p->ahead[1]};
    preprocessor_expand_late_macro(p->pp, tokens, 1 + p->ahead_count);
    p->ahead_count = 0;
    preprocessor_next(p->pp, &p->token);
}

static Expr *parse_undeclared_name(Parser *p) {
    Ident *name = p->token.ident;
    if (preprocessor_is_late_macro(name)) {
        expand_late_macro(p);
        return NULL;
    }
    Intrinsic intrinsic = sema_intrinsic_named(name);
    if (intrinsic != INTRINSIC_COUNT) return parse_intrinsic(p, intrinsic);
    Loc loc = advance(p);
    bool is_called = at(p, TOKEN_LEFT_PAREN);
    if (sema_cuda_name(p->sema, name, loc,
                       is_called || at(p, TOKEN_DOT) ? parser_peek(p, 1) : NULL))
        return sema_error_expr(p->sema, loc);
    return sema_undeclared(p->sema, name, loc, is_called);
}

static NOINLINE Expr *parse_rare_primary(Parser *p) {
    int32_t value = at(p, TOKEN_TRUE);
    switch (p->token.kind) {
    case TOKEN_IDENTIFIER: return parse_undeclared_name(p);
    case TOKEN_STRING: return parse_string_literal(p);
    case TOKEN_CHARACTER:
        if (!literal_character(p->cx, &p->token, &value))
            return sema_error_expr(p->sema, advance(p));
        return sema_integer(p->sema, TYPE_INT, (uint64_t)(int64_t)value, advance(p));
    case TOKEN_TRUE:
    case TOKEN_FALSE: return sema_integer(p->sema, TYPE_BOOL, (uint64_t)value, advance(p));
    case TOKEN_FUNCTION_NAME: return sema_function_name(p->sema, advance(p));
    case TOKEN_GENERIC_SELECTION: return parse_intrinsic(p, INTRINSIC_COUNT);
    case TOKEN_CARET: return parse_block_literal(p);
    default: parser_expected(p, "an expression"); return error_here(p);
    }
}

Expr *parse_primary(Parser *p) {
    Expr *e;
    Decl *decl;
    if (at(p, TOKEN_IDENTIFIER) && (decl = sema_lookup(p->sema, p->token.ident))) {
        e = sema_name(p->sema, decl, p->token.loc);
        MENTION(p->mentions, DECL, ROLE_USE, p->token.loc, decl,
                e->kind == EXPR_VARIABLE ? e : NULL);
    } else if (at(p, TOKEN_NUMBER)) {
        e = sema_number(p->sema, &p->token);
    } else {
        enter_nesting(p);
        e = parse_rare_primary(p);
        leave_nesting(p);
        return e;
    }
    advance(p);
    return e;
}
