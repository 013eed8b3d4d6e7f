// Declarations and function definitions (C99 6.7 and 6.9).
#include "parse/parser.h"

// _Static_assert ( constant-expression [ , string ] ) ;
void parse_static_assert(Parser *p) {
    Loc loc = advance(p), opener = p->token.loc;
    if (!parser_expect(p, TOKEN_LEFT_PAREN)) return;
    Expr *condition = parse_conditional(p);
    Buffer message = {0};
    if (accept(p, TOKEN_COMMA)) parse_strings(p, &message);
    if (close_bracket(p, TOKEN_RIGHT_PAREN, opener))
        sema_static_assert(p->sema, condition, buffer_finish(p->cx, &message), loc);
    parser_expect_semicolon(p, "a static assertion");
}

static void parse_function_body(Parser *p, Decl *decl, const Declarator *declarator) {
    StmtList body = {0};
    sema_begin_function(p->sema, decl, declarator);
    Loc end = parse_braced_statements(p, &body, NULL);
    sema_end_function(p->sema, body.first, end);
}

static Role role_of(const Parser *p, const Specifiers *specifiers, const Decl *decl) {
    bool is_prototype = decl->kind == DECL_FUNCTION || specifiers->storage == TOKEN_EXTERN;
    return !is_prototype || at(p, TOKEN_LEFT_BRACE) || at(p, TOKEN_ASSIGN) ? ROLE_DEFINITION
                                                                           : ROLE_DECLARATION;
}

static Decl *declare(Parser *p, const Specifiers *specifiers, const Declarator *declarator) {
    Decl *decl = sema_declare(p->sema, specifiers, declarator);
    MENTION(p->mentions, DECL, role_of(p, specifiers, decl), declarator->loc, decl, NULL);
    return decl;
}

// __auto_type name = value: the type comes from the value, so that is read before the name is
// known.
static void parse_inferred(Parser *p, const Specifiers *specifiers, Declarator *declarator,
                           StmtList *list) {
    if (!parser_expect(p, TOKEN_ASSIGN)) return;
    Expr *value = sema_value(p->sema, parse_assignment(p));
    if (declarator->type != specifiers->type)
        error_at(p->cx, declarator->loc, "'__auto_type' needs a plain name as its declarator");
    declarator->type = type_variant(p->types, value->type, specifiers->type->qualifiers,
                                    specifiers->type->space, 0);
    Decl *decl = declare(p, specifiers, declarator);
    sema_finish_declaration(p->sema, specifiers, decl, declarator->loc,
                            sema_initial_value(p->sema, declarator->type, NULL, value), list);
}

typedef struct PostponedFunction {
    Specifiers specifiers;
    Declarator declarator;
    Token brace;
} PostponedFunction;

// A definition that starts a line is not meant to be nested: a brace is missing before it. The file
// seems to end here until all that is open has been closed.
static COLD bool postpone(Parser *p, const Specifiers *specifiers, const Declarator *declarator,
                          Loc before) {
    if (source_place(p->cx, specifiers->loc).column != 1 || declarator->type->kind != TYPE_FUNCTION)
        return false;
    error_at(p->cx, loc_after_token(p->cx, before), "expected '}' before the definition of '%s'",
             declarator->name->text);
    PostponedFunction function = {*specifiers, *declarator, p->token};
    p->postponed = arena_copy(&p->cx->arena, &function, sizeof function);
    p->previous = before;
    p->token.kind = TOKEN_END;
    parser_fail(p);
    return true;
}

void parse_postponed_function(Parser *p, const Unit *unit) {
    const PostponedFunction *function = p->postponed;
    p->postponed = NULL;
    p->has_failed = false;
    p->token = function->brace;
    if (p->mentions) mention_begin_read_top_level(p->mentions, unit, function->specifiers.loc);
    parse_function_body(p, declare(p, &function->specifiers, &function->declarator),
                        &function->declarator);
}

// init-declarator: declarator [ = initializer ]. Gives false if it was a function's definition.
// `before` is the token before the specifiers.
static bool parse_init_declarator(Parser *p, const Specifiers *specifiers, StmtList *list,
                                  bool is_first, Loc before) {
    Declarator declarator;
    parse_declarator(p, specifiers, NAME_REQUIRED, &declarator);
    if (!declarator.name) {
        parser_fail(p);
        return true;
    }
    if (specifiers->is_auto_type) {
        parse_inferred(p, specifiers, &declarator, list);
        return true;
    }
    bool has_body = at(p, TOKEN_LEFT_BRACE) && declarator.parameters && is_first;
    if (has_body && list && postpone(p, specifiers, &declarator, before)) return false;
    Decl *decl = declare(p, specifiers, &declarator);
    if (has_body) {
        if (list) error_at(p->cx, p->token.loc, "a function cannot be defined inside another");
        if (list || declarator.type->kind != TYPE_FUNCTION)
            parser_skip_brackets(p);
        else
            parse_function_body(p, decl, &declarator);
        return false;
    }
    Expr *initializer = NULL;
    if (accept(p, TOKEN_ASSIGN))
        initializer = parse_initializer(
            p, decl->kind == DECL_VARIABLE ? decl->type : type_basic(p->types, TYPE_ERROR),
            decl->typedef_decl);
    else if (p->has_failed)
        initializer = sema_error_expr(p->sema, declarator.loc);
    sema_finish_declaration(p->sema, specifiers, decl, declarator.loc, initializer, list);
    return true;
}

// declaration: specifiers [ init-declarator { , init-declarator } ] ;
void parse_declaration(Parser *p, StmtList *list, Attributes *attributes) {
    Loc before = p->previous;
    while (accept(p, TOKEN_EXTENSION)) continue;
    if (at(p, TOKEN_STATIC_ASSERT)) {
        parse_static_assert(p);
        return;
    }
    if (!attributes && !at(p, TOKEN_IDENTIFIER) && !parser_starts_specifiers(p, 0) &&
        !at_attributes(p)) {
        parser_expected(p, "a declaration");
        return;
    }
    Specifiers specifiers = {.attributes = attributes};
    parse_specifiers(p, &specifiers);
    if (at(p, TOKEN_SEMICOLON) || (specifiers.defined_tag && token_is_keyword(p->token.kind))) {
        sema_empty_declaration(p->sema, &specifiers);
    } else {
        if (!parse_init_declarator(p, &specifiers, list, true, before)) return;
        while (accept(p, TOKEN_COMMA)) parse_init_declarator(p, &specifiers, list, false, before);
    }
    parser_expect_semicolon(p, "a declaration");
}
