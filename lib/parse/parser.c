// The token stream, recovery from syntax errors, and the translation unit.
#include "parse/parser.h"

#include "parse/parse.h"
#include "source/source.h"

void parser_advance_slowly(Parser *p) {
    if (p->has_failed) return;
    p->previous = p->token.loc;
    p->token = p->ahead[0];
    p->ahead[0] = p->ahead[1];
    p->ahead_count--;
}

const Token *parser_peek(Parser *p, unsigned distance) {
    if (p->has_failed) return &p->token;
    while (p->ahead_count < distance) preprocessor_next(p->pp, &p->ahead[p->ahead_count++]);
    return &p->ahead[distance - 1];
}

void parser_fail(Parser *p) {
    if (p->has_failed) return;
    p->has_failed = true;
    p->failed_token = p->token;
    p->token.kind = TOKEN_END;
}

// At the true end of the file there is nothing to resume with, and nothing more to report.
static bool resume(Parser *p) {
    if (p->failed_token.kind == TOKEN_END) return false;
    p->has_failed = false;
    p->token = p->failed_token;
    return true;
}

void parser_skip_failed_token(Parser *p) {
    if (!resume(p)) return;
    advance(p);
    parser_fail(p);
}

void parser_expected(Parser *p, const char *what) {
    if (p->has_failed) return;
    if (at(p, TOKEN_END) && p->previous)
        error_at(p->cx, loc_after_token(p->cx, p->previous), "expected %s at the end of the file",
                 what);
    else if (token_is_keyword(p->token.kind))
        error_at(p->cx, p->token.loc, "expected %s, but '%s' is a keyword", what,
                 p->token.ident->text);
    else
        error_at(p->cx, p->token.loc, "expected %s", what);
    parser_fail(p);
}

bool parser_expect(Parser *p, TokenKind kind) {
    if (accept(p, kind)) return true;
    parser_expected(p, arena_format(&p->cx->arena, "'%s'", token_kind_text(kind)));
    return false;
}

static bool starts_line(const Parser *p) {
    return source_place(p->cx, p->previous).line != source_place(p->cx, p->token.loc).line;
}

void parser_expect_semicolon(Parser *p, const char *after) {
    if (LIKELY(accept(p, TOKEN_SEMICOLON)) || p->has_failed) return;
    error_at(p->cx, loc_after_token(p->cx, p->previous), "expected ';' after %s", after);
    // Most likely it was just left out, and what follows is sound.
    if (at(p, TOKEN_RIGHT_BRACE) || starts_line(p) || token_is_keyword(p->token.kind))
        diagnostic_insert_after(p->cx, p->previous, ";");
    else
        parser_fail(p);
}

static bool at_opener(const Parser *p) {
    return at(p, TOKEN_LEFT_PAREN) || at(p, TOKEN_LEFT_BRACKET) || at(p, TOKEN_LEFT_BRACE);
}

static bool at_closer(const Parser *p) {
    return at(p, TOKEN_RIGHT_PAREN) || at(p, TOKEN_RIGHT_BRACKET) || at(p, TOKEN_RIGHT_BRACE);
}

// Braces are trusted over other brackets, so that one left open cannot swallow a function's end.
void parser_skip_brackets(Parser *p) {
    size_t braces = 0, others = 0;
    do {
        if (at(p, TOKEN_LEFT_BRACE)) {
            braces++;
        } else if (braces) {
            braces -= at(p, TOKEN_RIGHT_BRACE);
        } else if (at(p, TOKEN_RIGHT_BRACE)) {
            return;
        } else {
            others += at_opener(p);
            others -= at_closer(p);
        }
        advance(p);
    } while ((braces || others) && !at(p, TOKEN_END));
}

bool parser_recover_at_bracket(Parser *p, TokenKind closer, Loc opener) {
    if (!p->has_failed) {
        parser_expect(p, closer);
        note_at(p->cx, opener, "to match this '%s'", token_kind_text(closer - 1));
    }
    if (!resume(p)) return false;
    while (!at(p, TOKEN_END) && !at_closer(p) && !at(p, TOKEN_SEMICOLON)) {
        // A condition or a parameter list that was left open ends where the body starts.
        if (closer == TOKEN_RIGHT_PAREN && at(p, TOKEN_LEFT_BRACE)) return false;
        if (at_opener(p))
            parser_skip_brackets(p);
        else
            advance(p);
    }
    if (!accept(p, closer)) parser_fail(p);
    return false;
}

void parser_recover_at_statement(Parser *p) {
    if (!resume(p)) return;
    while (!at(p, TOKEN_RIGHT_BRACE)) {
        if (at(p, TOKEN_END)) {
            parser_fail(p);
            return;
        }
        bool is_last = at(p, TOKEN_SEMICOLON) || at(p, TOKEN_LEFT_BRACE);
        if (at_opener(p))
            parser_skip_brackets(p);
        else
            advance(p);
        if (is_last && !accept(p, TOKEN_ELSE)) return;
    }
}

void parser_nested_too_deeply(Parser *p) {
    fatal_at(p->cx, p->token.loc, "code is nested deeper than the limit of %d levels", MAX_NESTING);
}

// A scope that a syntax error cuts short still holds the unfinished code.
static Loc position(const void *parser) {
    const Parser *p = parser;
    return p->has_failed ? p->token.loc : p->previous;
}

static void parse_top_level(Parser *p, const Unit *unit) {
    if (p->mentions) mention_begin_top_level(p->mentions, unit, p->token.loc);
    if (at(p, TOKEN_RIGHT_BRACE))
        error_at(p->cx, advance(p), "extraneous closing brace");
    else if (!accept(p, TOKEN_SEMICOLON))
        parse_declaration(p, NULL, NULL);
}

// translation-unit: { declaration | function-definition | ; }
void parse_into(Unit *unit, Builtins *builtins, Preprocessor *pp) {
    Context *cx = unit->cx;
    Parser parser = {.cx = cx, .pp = pp, .types = &unit->types}, *p = &parser;
    p->sema = sema_create(unit, builtins, pp);
    p->mentions = preprocessor_mentions(pp);
    if (p->mentions) {
        p->mentions->parser = p;
        p->mentions->position = position;
    }
    // Empty ranges of these are passed on, and C allows no arithmetic on a null pointer.
    LIST_RESERVE(cx, &p->expressions, 1);
    LIST_RESERVE(cx, &p->declarations, 1);

    for (advance(p); !at(p, TOKEN_END) || p->postponed;) {
        if (p->postponed)
            parse_postponed_function(p, unit);
        else
            parse_top_level(p, unit);
        if (p->has_failed) parser_recover_at_statement(p);
        if (p->mentions) mention_end_top_level(p->mentions, p->previous, p->token.loc);
    }
    sema_finish(p->sema);
}

Unit *parse_create_unit(Context *cx) {
    Unit *unit = ARENA_NEW(&cx->arena, Unit);
    unit->cx = cx;
    types_init(&unit->types, cx);
    unit->builtins = builtins_create(&unit->types);
    return unit;
}

Unit *parse_unit(Context *cx, Preprocessor *pp, Builtins **builtins) {
    Unit *unit = parse_create_unit(cx);
    *builtins = unit->builtins;
    parse_into(unit, *builtins, pp);
    return unit;
}
