// #if and its kin (C99 6.10.1), and the spotting of include guards.
#include "lex/state.h"

// `tested` receives the macro's name, if the directive takes one.
static bool read_condition(Preprocessor *pp, Directive directive, const Token *name,
                           Ident **tested) {
    if (directive == DIRECTIVE_IF || directive == DIRECTIVE_ELIF) return lex_evaluate_condition(pp);
    Token macro;
    if (!lex_read_macro_name(pp, &macro)) return false;
    *tested = macro.ident;
    lex_mention_macro(pp, &macro, ROLE_USE);
    lex_end_directive(pp, name->ident->text);
    bool wanted = directive == DIRECTIVE_IFDEF || directive == DIRECTIVE_ELIFDEF;
    return (lex_find_macro(pp, macro.ident) != NULL) == wanted;
}

static bool opens_file(const Preprocessor *pp, const Token *name) {
    const char *first = LIST_LAST(&pp->files).first_token;
    return *first == '#' &&
           name->loc == lexer_loc(&pp->lexer, first + 1 + strspn(first + 1, " \t"));
}

static bool open_conditional(Preprocessor *pp, Directive directive, const Token *name) {
    Ident *tested = NULL;
    bool is_taken = read_condition(pp, directive, name, &tested);
    Ident *guard = directive == DIRECTIVE_IFNDEF && opens_file(pp, name) ? tested : NULL;
    LIST_PUSH(pp->cx, &pp->conditionals, (OpenConditional){name->loc, is_taken, false, guard});
    return is_taken;
}

// Whether they start and end alike for half of the longer one.
static bool are_similar(const char *a, const char *b) {
    size_t a_length = strlen(a), b_length = strlen(b), shorter = MIN(a_length, b_length);
    size_t same = 0;
    while (same < shorter && a[same] == b[same]) same++;
    for (size_t back = 1; same < shorter && a[a_length - back] == b[b_length - back]; back++)
        same++;
    return 2 * same >= MAX(a_length, b_length);
}

// For a file within one #ifndef that leaves the macro undefined.
static void check_guard(Preprocessor *pp, Loc loc, const Ident *guard) {
    Lexer start = pp->lexer;
    start.cursor = LIST_LAST(&pp->files).first_token;
    start.in_directive = false;
    start.is_quiet = true;
    Token tokens[6]; // # ifndef GUARD # define NAME
    for (size_t i = 0; i < COUNT_OF(tokens); i++) lexer_next(&start, &tokens[i]);
    if (tokens[3].kind != TOKEN_HASH || tokens[4].kind != TOKEN_IDENTIFIER ||
        strcmp(tokens[4].ident->text, "define") != 0 || tokens[5].kind != TOKEN_IDENTIFIER)
        return;
    const Ident *defined = tokens[5].ident;
    if (defined != guard && are_similar(guard->text, defined->text))
        warn_at(pp->cx, WARNING_HEADER_GUARD, loc, "this guard tests '%s', but defines '%s'",
                guard->text, defined->text);
}

static void close_conditional(Preprocessor *pp) {
    lex_end_directive(pp, "endif");
    OpenConditional closed = LIST_POP(&pp->conditionals);
    Ident *guard = closed.guard;
    if (!guard) return;
    Lexer rest = pp->lexer;
    rest.in_directive = false;
    if (lexer_peek(&rest) != rest.end) return;
    SourceFile *file = LIST_LAST(&pp->files).segment.file;
    if (!file->guard && !lex_find_macro(pp, guard)) check_guard(pp, closed.loc, guard);
    file->guard = guard;
}

// Runs #elif, #else or #endif. Returns whether the lines after it are active.
static bool continue_conditional(Preprocessor *pp, Directive directive, const Token *name) {
    if (pp->conditionals.count == LIST_LAST(&pp->files).first_conditional) {
        error_at(pp->cx, name->loc, "#%s without #if", name->ident->text);
        return true;
    }
    if (directive == DIRECTIVE_ENDIF) {
        close_conditional(pp);
        return true;
    }
    OpenConditional *conditional = &LIST_LAST(&pp->conditionals);
    conditional->guard = NULL;
    if (conditional->has_else) error_at(pp->cx, name->loc, "#%s after #else", name->ident->text);
    if (directive == DIRECTIVE_ELSE) {
        conditional->has_else = true;
        lex_end_directive(pp, "else");
    }
    if (conditional->was_taken) return false;
    Ident *tested;
    conditional->was_taken = conditional->has_else || read_condition(pp, directive, name, &tested);
    return conditional->was_taken;
}

static bool is_opening(Directive directive) {
    return directive >= DIRECTIVE_IF && directive <= DIRECTIVE_IFNDEF;
}

static void note_inactive(Preprocessor *pp, Loc before, Loc after) {
    if (UNLIKELY(pp->mentions))
        LIST_PUSH(pp->cx, &pp->mentions->inactive_regions, (InactiveRegion){before, after});
}

// Skips to the next active line, or to the end of the file.
static void skip_inactive(Preprocessor *pp) {
    Lexer *lexer = &pp->lexer;
    Loc start = lexer_loc(lexer, lexer->cursor);
    for (size_t depth = 0; lex_skim_to_directive(lexer);) {
        char initial = *lexer_peek(lexer);
        if (initial != 'i' && initial != 'e') continue;
        Token name;
        lexer_next(lexer, &name);
        Directive directive = lex_directive_named(&name);
        if (is_opening(directive)) {
            depth++;
        } else if (depth) {
            depth -= directive == DIRECTIVE_ENDIF;
        } else if (directive >= DIRECTIVE_ELIF && directive <= DIRECTIVE_ENDIF) {
            note_inactive(pp, start, name.loc);
            if (continue_conditional(pp, directive, &name)) return;
            start = lexer_loc(lexer, lexer->cursor);
        }
    }
    note_inactive(pp, start, lexer_loc(lexer, lexer->cursor));
}

void lex_conditional_directive(Preprocessor *pp, Directive directive, const Token *name) {
    bool is_active = is_opening(directive) ? open_conditional(pp, directive, name)
                                           : continue_conditional(pp, directive, name);
    if (!is_active) skip_inactive(pp);
}
