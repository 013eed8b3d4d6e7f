// Statements (C99 6.8).
#include "parse/parser.h"

static void parse_statement(Parser *p, StmtList *list, Expr **result);

static bool at_local_labels(const Parser *p) {
    return at(p, TOKEN_IDENTIFIER) && !p->token.ident->decl &&
           ident_is(p->token.ident, "__label__");
}

// { __label__ identifier { , identifier } ; }, at the start of a block. Gives how many they are.
static COLD size_t parse_local_labels(Parser *p) {
    size_t count = 0;
    while (at_local_labels(p)) {
        do {
            advance(p);
            if (!at(p, TOKEN_IDENTIFIER)) {
                parser_expected(p, "a label");
                break;
            }
            sema_local_label(p->sema, p->token.ident);
            count++;
            advance(p);
        } while (at(p, TOKEN_COMMA));
        parser_expect_semicolon(p, "a label's declaration");
        if (p->has_failed) parser_recover_at_statement(p);
    }
    return count;
}

Loc parse_braced_statements(Parser *p, StmtList *list, Expr **result) {
    PragmaState *pragmas = preprocessor_pragmas(p->pp);
    Contraction outer_contraction = pragmas->contraction;
    Loc opener = advance(p);
    size_t local_labels = at_local_labels(p) ? parse_local_labels(p) : 0;
    while (!at(p, TOKEN_RIGHT_BRACE) && !at(p, TOKEN_END)) {
        parse_statement(p, list, result);
        if (UNLIKELY(p->has_failed)) parser_recover_at_statement(p);
    }
    sema_end_local_labels(p->sema, local_labels);
    pragmas->contraction = outer_contraction;
    Loc end = p->token.loc;
    close_bracket(p, TOKEN_RIGHT_BRACE, opener);
    return end;
}

static Stmt *parse_substatement(Parser *p) {
    StmtList list = {0};
    if (at(p, TOKEN_RIGHT_BRACE)) parser_expected(p, "a statement");
    if (p->has_failed) return NULL;
    sema_enter_scope(p->sema);
    if (at(p, TOKEN_LEFT_BRACE)) {
        enter_nesting(p);
        parse_braced_statements(p, &list, NULL);
        leave_nesting(p);
    } else {
        parse_statement(p, &list, NULL);
    }
    sema_leave_scope(p->sema);
    return list.first;
}

// The statement that the keyword at `loc` controls.
static Stmt *parse_body(Parser *p, TokenKind keyword, Loc loc, Loc else_loc) {
    LintBody body = {.keyword = keyword,
                     .keyword_loc = loc,
                     .else_loc = else_loc,
                     .header_end = p->previous,
                     .first = p->token.kind,
                     .first_loc = p->token.loc};
    Stmt *list = parse_substatement(p);
    body.last_loc = p->previous;
    body.next = p->token.kind;
    body.next_loc = p->token.loc;
    if (keyword != TOKEN_DO) lint_body(sema_lint(p->sema), &body);
    return list;
}

// ( expression )
static Expr *parse_parenthesized(Parser *p) {
    Loc opener = p->token.loc;
    if (!parser_expect(p, TOKEN_LEFT_PAREN)) return sema_error_expr(p->sema, opener);
    Expr *e = parse_expression(p);
    return close_bracket(p, TOKEN_RIGHT_PAREN, opener) ? e : sema_error_expr(p->sema, opener);
}

// if ( expression ) statement { else if ( expression ) statement } [ else statement ]
static void parse_if(Parser *p, StmtList *list) {
    for (Stmt *previous = NULL;;) {
        StmtList chained = {0};
        Loc else_loc = previous ? p->previous : NO_LOC, loc = advance(p);
        Stmt *stmt = sema_if(p->sema, previous ? &chained : list, parse_parenthesized(p), loc);
        if (previous) previous->branch.otherwise = stmt;
        stmt->branch.then = parse_body(p, TOKEN_IF, loc, else_loc);
        if (!accept(p, TOKEN_ELSE)) return;
        if (!at(p, TOKEN_IF)) {
            stmt->branch.otherwise = parse_body(p, TOKEN_ELSE, p->previous, NO_LOC);
            return;
        }
        previous = stmt;
    }
}

// switch ( expression ) statement
static void parse_switch(Parser *p, StmtList *list) {
    Enclosure enclosure;
    Loc loc = advance(p);
    sema_begin_switch(p->sema, list, &enclosure, parse_parenthesized(p), loc);
    sema_end_switch(p->sema, parse_body(p, TOKEN_SWITCH, loc, NO_LOC));
}

// [ declaration | expression ; | ; ], the first clause of a for loop
static void parse_for_start(Parser *p, StmtList *list) {
    if (parser_starts_specifiers(p, 0)) {
        parse_declaration(p, list, NULL);
    } else if (!accept(p, TOKEN_SEMICOLON)) {
        sema_expression_statement(p->sema, list, parse_expression(p));
        parser_expect(p, TOKEN_SEMICOLON);
    }
}

// [ expression ] ; [ expression ] )
static void parse_for_rest(Parser *p, Loop *loop, Loc opener) {
    if (!at(p, TOKEN_SEMICOLON)) loop->condition = sema_condition(p->sema, parse_expression(p));
    if (parser_expect(p, TOKEN_SEMICOLON) && !at(p, TOKEN_RIGHT_PAREN))
        loop->step = sema_value(p->sema, parse_expression(p));
    // Recovery stops at a semicolon, and two of them belong here.
    for (int semicolons = 0; !close_bracket(p, TOKEN_RIGHT_PAREN, opener); semicolons++) {
        if (!p->has_failed || semicolons == 2 || p->failed_token.kind != TOKEN_SEMICOLON) return;
        parser_skip_failed_token(p);
    }
}

// for ( ... ) statement | while ( expression ) statement | do statement while ( expression ) ;
static void parse_loop(Parser *p, StmtList *list, int32_t unroll) {
    Sema *s = p->sema;
    TokenKind kind = p->token.kind;
    Loc loc = advance(p);
    if (kind == TOKEN_FOR) parse_attributes(p, &(Attributes *){NULL});
    Loc opener = p->token.loc;
    if (kind == TOKEN_FOR && !parser_expect(p, TOKEN_LEFT_PAREN)) return;
    sema_enter_scope(s);
    if (kind == TOKEN_FOR) parse_for_start(p, list);
    Loop *loop = sema_loop(s, list, loc);
    loop->unroll = unroll;
    loop->tests_first = kind != TOKEN_DO;

    Enclosure enclosure;
    sema_begin_loop(s, &enclosure, list->last);
    if (kind == TOKEN_FOR) parse_for_rest(p, loop, opener);
    if (kind == TOKEN_WHILE) loop->condition = sema_condition(s, parse_parenthesized(p));
    enclosure.is_in_header = false;
    loop->body = parse_body(p, kind, loc, NO_LOC);
    if (kind == TOKEN_FOR) lint_for(sema_lint(s), loop);
    enclosure.is_in_header = true;
    if (kind == TOKEN_DO && parser_expect(p, TOKEN_WHILE)) {
        loop->condition = sema_condition(s, parse_parenthesized(p));
        parser_expect_semicolon(p, "a do-while loop");
    }
    sema_end_loop(s);
    sema_leave_scope(s);
}

static bool at_loop(const Parser *p) {
    return at(p, TOKEN_FOR) || at(p, TOKEN_WHILE) || at(p, TOKEN_DO);
}

static int32_t parse_unroll_pragma(Parser *p) {
    int32_t unroll = at(p, TOKEN_PRAGMA_UNROLL) ? UNROLL_ENABLE : UNROLL_NEVER;
    advance(p);
    if (!at(p, TOKEN_PRAGMA_END)) unroll = sema_unroll_count(p->sema, parse_conditional(p), true);
    if (!at(p, TOKEN_PRAGMA_END) && !p->has_failed)
        warn_at(p->cx, WARNING_IGNORED_PRAGMA, p->token.loc,
                "ignoring what follows the unroll count");
    while (!at(p, TOKEN_PRAGMA_END) && !at(p, TOKEN_END)) advance(p);
    advance(p);
    return unroll;
}

// Attributes and pragmas, and what they stand before. Gives false if that is an ordinary statement.
static bool parse_annotated(Parser *p, StmtList *list) {
    Loc loc = p->token.loc;
    Attributes *attributes = NULL;
    int32_t unroll = UNROLL_UNSPECIFIED;
    while (at_attributes(p) || at(p, TOKEN_PRAGMA_UNROLL) || at(p, TOKEN_PRAGMA_NOUNROLL)) {
        if (at_attributes(p))
            parse_attributes(p, &attributes);
        else
            unroll = parse_unroll_pragma(p);
    }
    if (has_attribute(attributes, ATTRIBUTE_OPENCL_UNROLL_HINT)) unroll = attributes->unroll;
    if (at_loop(p)) {
        parse_loop(p, list, unroll);
        return true;
    }
    if (unroll && !p->has_failed)
        error_at(p->cx, loc, "an unroll hint must stand before a for, while or do loop");
    if (!parser_starts_specifiers(p, 0)) return false;
    parse_declaration(p, list, attributes);
    return true;
}

// identifier : | case constant-expression [ ... constant-expression ] : | default :
static bool parse_label(Parser *p, StmtList *list) {
    Loc loc = p->token.loc;
    if (at(p, TOKEN_IDENTIFIER)) {
        if (LIKELY(parser_peek(p, 1)->kind != TOKEN_COLON)) return false;
        sema_label(p->sema, list, p->token.ident, loc);
        advance(p);
    } else if (accept(p, TOKEN_CASE)) {
        Expr *value = parse_conditional(p);
        sema_case(p->sema, list, value, accept(p, TOKEN_ELLIPSIS) ? parse_conditional(p) : NULL,
                  loc);
    } else if (accept(p, TOKEN_DEFAULT)) {
        sema_case(p->sema, list, NULL, NULL, loc);
    } else {
        return false;
    }
    return parser_expect(p, TOKEN_COLON);
}

// goto identifier ; | break ; | continue ; | return [ expression ] ;
static void parse_jump(Parser *p, StmtList *list) {
    TokenKind kind = p->token.kind;
    Loc loc = advance(p);
    if (kind == TOKEN_RETURN) {
        sema_return(p->sema, list, at(p, TOKEN_SEMICOLON) ? NULL : parse_expression(p), loc);
    } else if (kind != TOKEN_GOTO) {
        sema_jump(p->sema, list, kind == TOKEN_BREAK ? STMT_BREAK : STMT_CONTINUE, loc);
    } else if (at(p, TOKEN_IDENTIFIER)) {
        Ident *name = p->token.ident;
        sema_goto(p->sema, list, name, advance(p));
    } else {
        parser_expected(p, "a label");
    }
    parser_expect_semicolon(p, kind == TOKEN_RETURN ? "a return statement" : "a jump");
}

// T *p, where T is not declared, is far more likely a declaration than a product.
static bool at_declaration(Parser *p) {
    if (parser_starts_specifiers(p, 0) || at(p, TOKEN_STATIC_ASSERT)) return true;
    if (at(p, TOKEN_EXTENSION)) return parser_starts_specifiers(p, 1);
    return at(p, TOKEN_IDENTIFIER) && !p->token.ident->decl &&
           parser_peek(p, 1)->kind == TOKEN_STAR;
}

static void parse_simple_statement(Parser *p, StmtList *list, Expr **result) {
    if (at_declaration(p)) {
        parse_declaration(p, list, NULL);
        return;
    }
    Expr *e = parse_expression(p);
    parser_expect_semicolon(p, "an expression");
    while (result && accept(p, TOKEN_SEMICOLON)) continue;
    if (result && at(p, TOKEN_RIGHT_BRACE))
        *result = e;
    else
        sema_expression_statement(p->sema, list, e);
}

static void parse_statement(Parser *p, StmtList *list, Expr **result) {
    while (parse_label(p, list)) continue;
    enter_nesting(p);
    switch (p->token.kind) {
    case TOKEN_LEFT_BRACE:
        sema_enter_scope(p->sema);
        parse_braced_statements(p, list, NULL);
        sema_leave_scope(p->sema);
        break;
    case TOKEN_IF: parse_if(p, list); break;
    case TOKEN_SWITCH: parse_switch(p, list); break;
    case TOKEN_FOR:
    case TOKEN_WHILE:
    case TOKEN_DO: parse_loop(p, list, UNROLL_UNSPECIFIED); break;
    case TOKEN_GOTO:
    case TOKEN_BREAK:
    case TOKEN_CONTINUE:
    case TOKEN_RETURN: parse_jump(p, list); break;
    case TOKEN_ASM: parse_assembly(p, list); break;
    case TOKEN_LEFT_BRACKET:
        if (!at_attributes(p))
            parser_expected(p, "a statement");
        else if (!parse_annotated(p, list))
            parse_statement(p, list, result);
        break;
    case TOKEN_ATTRIBUTE:
    case TOKEN_PRAGMA_UNROLL:
    case TOKEN_PRAGMA_NOUNROLL:
        if (!parse_annotated(p, list)) parse_statement(p, list, result);
        break;
    case TOKEN_SEMICOLON: advance(p); break;
    case TOKEN_RIGHT_BRACE: break; // a label may end a block
    default:
        if (UNLIKELY(parser_at_plain_asm(p)))
            parse_assembly(p, list);
        else
            parse_simple_statement(p, list, result);
    }
    leave_nesting(p);
}
