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

static void close_conditional(Preprocessor *pp) {
    lex_end_directive(pp, "endif");
    Ident *guard = LIST_POP(&pp->conditionals).guard;
    if (!guard) return;
    Lexer rest = pp->lexer;
    rest.in_directive = false;
    if (lexer_peek(&rest) == rest.end) LIST_LAST(&pp->files).segment.file->guard = guard;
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
