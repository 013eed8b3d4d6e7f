// Initialisers (C99 6.7.8).
#include "parse/parser.h"

// designation: { . identifier | [ constant-expression [ ... constant-expression ] ] } =
static void parse_designation(Parser *p) {
    for (bool is_first = true; at(p, TOKEN_DOT) || at(p, TOKEN_LEFT_BRACKET); is_first = false) {
        if (UNLIKELY(p->mentions) && at(p, TOKEN_DOT))
            sema_mention_designator(p->sema, p->token.loc, is_first);
        if (!accept(p, TOKEN_DOT)) {
            Loc opener = advance(p);
            Expr *index = parse_conditional(p);
            Expr *last = accept(p, TOKEN_ELLIPSIS) ? parse_conditional(p) : NULL;
            close_bracket(p, TOKEN_RIGHT_BRACKET, opener);
            sema_designate_index(p->sema, index, last, is_first);
        } else if (at(p, TOKEN_IDENTIFIER)) {
            Ident *name = p->token.ident;
            sema_designate_member(p->sema, name, advance(p), is_first);
        } else {
            parser_expected(p, "a member's name");
        }
    }
    accept(p, TOKEN_ASSIGN);
}

// { [ [designation] initializer { , [designation] initializer } [ , ] ] }
static void parse_list(Parser *p) {
    Loc opener = advance(p);
    enter_nesting(p);
    while (!at(p, TOKEN_RIGHT_BRACE)) {
        if (at(p, TOKEN_DOT) || at(p, TOKEN_LEFT_BRACKET)) {
            parse_designation(p);
        } else if (at(p, TOKEN_IDENTIFIER) && parser_peek(p, 1)->kind == TOKEN_COLON) {
            Ident *name = p->token.ident; // GNU's old form, name: value
            sema_designate_member(p->sema, name, advance(p), true);
            advance(p);
        }
        if (at(p, TOKEN_LEFT_BRACE)) {
            sema_open_brace(p->sema, p->token.loc);
            parse_list(p);
            sema_close_brace(p->sema, p->previous);
        } else {
            sema_list_value(p->sema, parse_assignment(p));
        }
        if (!accept(p, TOKEN_COMMA)) break;
    }
    leave_nesting(p);
    if (!close_bracket(p, TOKEN_RIGHT_BRACE, opener))
        sema_list_value(p->sema, sema_error_expr(p->sema, opener));
}

// initializer: assignment-expression | list
Expr *parse_initializer(Parser *p, const Type *type, const Decl *typedef_decl) {
    if (!at(p, TOKEN_LEFT_BRACE))
        return sema_initial_value(p->sema, type, typedef_decl, parse_assignment(p));
    sema_begin_list(p->sema, type, p->token.loc);
    parse_list(p);
    return sema_end_list(p->sema, p->previous);
}
